"""Which sentences of an announcement claim something that its paper could bear out.

Claims take too many forms to list, and to leave one out is worse than to list a sentence in vain.
So a sentence counts unless it is recognisably furniture, or stands under a heading such as "Usage".
"""

import re
from collections.abc import Iterator
from itertools import pairwise

from smallprint.documents import Document, Passage
from smallprint.review.prose.quantities import quantities
from smallprint.review.statements import furniture, prose
from smallprint.review.statements.relations import any_of, relations

_USAGE_HEADING = re.compile(
    r"""(?ix)
      (?:.*\ )? (?: usage | install\w* | set-?up | quick\ ?start | get(?:ting)?\ started
        | tutorials? | deploy\w* | serving | inference | requirements | prerequisites
        | dependencies | api ) \b
    | how\ to\ (?:use|run) | (?:using|running)\ """
)
_ASIDE_HEADING = re.compile(
    r"""(?ix)
      (?:.*\ )? (?: examples? | faq | downloads? | recommended | to-?do | website | demos? ) \b
    | related\ (?:stories|articles|links|news) | share\ this | join\b | community$
    | (?:the\ )?(?:main\ )?(?:authors|contributors|maintainers|team|sponsors|credits)\b
    | what.s\ next | future\ (?:work|plans) | roadmap | troubleshooting"""
)
_CLOSING_HEADING = re.compile(
    r"""(?ix)
      (?:.*\ )? (?: citations? | citing | cite | bibtex | licen[cs]es? | contacts? | [ei]nquiries
        | acknowledge?ments? | contributing | disclaimers? ) \b
    | notes?\ (?:to|for)\ editors | (?:further|more)\ information | references?$ | funding$
    | ends\W*$ | star\ history"""
)
_ABOUT_HEADING = re.compile(
    r"(?i)about (?!the (?:study|research|model|trial|paper)|\d|half|one|two|an? )"
)
_FIELD = re.compile(r"(?i)(?:licen[cs]e|demo|website|api): \S")
"""Such as "License: MIT", which heads nothing."""
_LATE = 0.4
"""From this far through an announcement, a heading such as "Contact" begins its closing matter."""
_CONTENT_HEADING = re.compile(
    r"""(?ix)\b(?: results? | evaluat\w+ | performance | benchmarks? | experiments? | ablations?
    | overview | highlights | features | summary | details | introduction | abstract | news
    | updates | architecture | design | (?:pre-?|post-?)?training | data(?:sets?)? | method\w*
    | approach | findings | limitations | analysis | comparisons? | efficiency | capabilit\w+
    | scaling | models$ )\b"""
)
_DESCRIBING_HEADING = re.compile(
    r"""(?ix)\b(?: overview | introduction | abstract | summary | highlights | features | news
    | updates | results | limitations | bias(?:es)? | risks )\b"""
)
"""Code under one of these is an example, and does not make the section one of instructions."""
_RESULT = re.compile(
    r"""(?ix) \d\ ?(?:%|×|x\b|per\ ?cent|times|-?fold|points)
    | \b(?: outperform\w* | surpass\w* | state.of.the.art | (?:faster|better|higher|lower)\ than
        | (?:linked|associated)\ (?:to|with) | (?:more|less)\ likely | risk\ of | the\ same\ \w+\ as
        | (?:study|research|trial|scientists|researchers|evaluations?|experiments?|results|we)
          \ (?:\w+\ )?(?:f[io]u?nd|show|suggest|reveal|indicate)\w*\ (?!how|using)
        | (?:according\ to|(?:find|show|suggest|reveal|report|say|conclude|indicate)s)
          \ (?:\S+\ ){0,4}?(?:study|research|trial|analysis) )\b"""
)
"""A sentence with one of these is listed, whatever else it says."""
_MERIT = any_of(
    r"""times\ as | as\ (?:fast|accurate|good|effective)\ as | on\ par | comparable\ (?:to|with)
    | compared\ (?:to|with) | (?<!rather\ )(?<!other\ )(?<!more\ )(?<!less\ )(?<!fewer\ )than
    | achiev(?:es|ed|ing) | (?:fastest|strongest|largest|highest)(?!\ way)
    | no\ (?:\w+\ )?(?:effect|impact|influence|loss)
    | (?:more|less|most)\ (?:accurate|efficient|effective|robust|sensitive|powerful|capable)
    | (?:improv|reduc|increas|boost|hurt|degrad|lower)(?:e?s|ed)\ (?:[\w-]+\ ){0,2}?
      (?:accuracy|performance|quality|sensitivity|speed|throughput|latency|memory|errors?|costs?)"""
)
"""How well something does. This is listed under any heading."""
_EVERYDAY = re.compile(
    r"""(?ix)\b(?: link | help | enabl | sav | remov | extend | facilit | encourag | prompt | mak
    | keep | giv | put | contribut | relat | lea?d | produc | modif | avoid | requir | due | foster
    | accelerat | transform | results ) | ^(?:may|might|could)\ \w+$"""
)
"""Words for a relation that are as common in instructions and credits as they are in findings."""
_LEAST_COUNT = 50
"""A smaller number with no unit may be a version, a day or a step."""
_ADDRESS = re.compile(r"https?://\S+|www\.\S+")
_NO_ASSERTION = re.compile(r"\?[\s\"'”’)]*$|\|.*\|")
_FULL_STOP = re.compile(r"[.!][\W\d]*$")
_HEADLINE_VERB = re.compile(
    r"""(?ix)\b(?: is | are | was | were | has | have | can | could | may | might | will | do | does
      | not | than | likely | found | faster | new | uses | outperforms | surpasses
      | (?: show | find | reveal | beat | achieve )s? )\b"""
)


def statements(announcement: Document) -> list[Passage]:
    """In order, and each once."""
    found: dict[str, Passage] = {}
    for passage, under_furniture in _under_headings(announcement):
        text = _ADDRESS.sub("", passage.text)
        # A table that describes what is on offer may stand under any heading.
        in_cell = announcement.text[passage.start - 1 : passage.start] == "\t"
        if _is_sentence(text) and _claims(text, under_furniture and not in_cell):
            found.setdefault(passage.text, passage)
    return sorted(found.values(), key=lambda passage: passage.position)


def _under_headings(announcement: Document) -> Iterator[tuple[Passage, bool]]:
    """Each sentence, and whether its heading is one of furniture.

    Instructions and closing matter have minor headings that could say anything, so they last until
    a heading that is plainly one of content.
    """
    lasts = is_furniture = False
    found = list(prose.sentences(announcement))
    for (passage, _, headings, _), has_code in zip(found, _in_instructions(found), strict=True):
        is_late = passage.position > _LATE
        for heading in map(prose.unnumbered, headings):
            if _FIELD.match(heading):
                continue
            if _CONTENT_HEADING.search(heading) or (_is_headline(heading) and heading[-1] != ":"):
                lasts = is_furniture = False
            elif _USAGE_HEADING.match(heading):
                lasts = is_furniture = True
            elif _CLOSING_HEADING.match(heading) or (is_late and _ABOUT_HEADING.match(heading)):
                lasts, is_furniture = lasts or is_late, True
            else:
                is_furniture = lasts or bool(_ASIDE_HEADING.match(heading))
        yield passage, is_furniture or has_code


def _in_instructions(sentences: list[prose.ProseSentence]) -> Iterator[bool]:
    """For each sentence, whether its section has code. "Training" then says how to train."""
    starts = [n for n, sentence in enumerate(sentences) if sentence.headings or not n]
    for start, end in pairwise([*starts, len(sentences)]):
        has_code = any(sentence.follows_code for sentence in sentences[start + 1 : end + 1])
        describes = not start or _DESCRIBING_HEADING.search(sentences[start].headings[-1])
        yield from [has_code and not describes] * (end - start)


def _claims(text: str, under_furniture: bool) -> bool:
    """The surer a sign is, the sooner it is asked for."""
    merit, figures = _MERIT.search(text), quantities(text)
    only_introduces = text.rstrip().endswith(":") and not (merit or figures)
    if only_introduces or _NO_ASSERTION.search(text):
        return False
    if _RESULT.search(text):
        return True
    if merit:  # "It is faster, so we recommend it" claims something, and the reverse does not.
        return not furniture.is_aside(text[: merit.end()])
    if under_furniture or furniture.is_aside(text):
        return False
    measures = any(each.unit or each.value >= _LEAST_COUNT for each in figures)
    relates = any(not _EVERYDAY.search(each.words) for each in relations(text))
    return measures or relates or not furniture.is_housekeeping(text)


def _is_headline(heading: str) -> bool:
    has_verb = _HEADLINE_VERB.search(heading) or relations(heading.rpartition(" ")[0])
    return len(heading.split()) > 2 and bool(has_verb)


def _is_sentence(text: str) -> bool:
    """Whether it is more than a title or a label. Headlines and bullets have no full stop."""
    words = re.findall(r"[^\W\d_][\w'’-]*", text)
    if len(words) < 4:
        return len(words) == 3 and bool(relations(" ".join(words[:2])))  # "Tea prevents falls"
    if _FULL_STOP.search(text) or _RESULT.search(text):
        return True
    plain = sum(word.islower() for word in words)
    may_have_a_verb = len(words) > 7 or any(re.fullmatch(r"[a-z]+(?:s|ed)", w) for w in words[1:-1])
    return _is_headline(text) or (may_have_a_verb and 2 * plain >= len(words))
