"""Which rivals, and which tests, of a table a claim to be better covers."""

import re
from collections.abc import Sequence

from smallprint.review import names
from smallprint.review.grid import GridLine
from smallprint.review.prose.claims import NUMERAL, BestClaim
from smallprint.review.prose.topics import Topic
from smallprint.review.sources import Sources

_ALL_RIVALS = re.compile(
    r"""(?ix)
    (?:\W*(?:all|every|the|its|of|other|both|and|existing|previous|prior|current|recent|compared
      |competing|listed|tested|evaluated|baseline|strong(?:est)?|best|performing|leading|sota|state-of-the-art
      |open|sourced?|weights?|instruct|chat|language|base
      |comparabl[ey]|similar(?:ly)?|same|sized?|scale|[\d.]+B)\b)*
    \W*(?:models?|baselines?|methods?|counterparts|competitors|approaches|systems|[A-Z]?LLMs
      |VLMs|peers|others)\b
    (?!\W*(?:such\ as|like)\b|\ \()"""
)
"""Any other adjective, as in "efficient models", picks rivals in a way that no table shows."""
_COMPARED_WITH = re.compile(r"(?i)\b(?:compar\w+|relative) (?:with|to) (?:the )?$")
_OF_ITS_SIZE = re.compile(
    r"(?i)(?:comparabl|similar|same|equivalent|equal)\w*[- ](?:\w+ )?(?:size|scale|param)"
    r"|its (?:size|scale)|\d ?B\b"
)
_OPEN = re.compile(r"(?i)\bopen[- ]?(?:source|weight|model)")
_RESTRICTED = re.compile(
    r"(?i)\b(?:among(?:st)?\b(?! all (?:the )?(?:compared |evaluated |other )?(?:model|method)s)"
    r"|trained (?:on|with)|based on|dense|same|with(?:in|out)|of (?:our|these)"
    r"|(?:model|method|baseline)s (?:with(?! a )|that|which|under|below|using))\b"
)
_ON_AVERAGE = re.compile(r"(?i)\b(?:average|overall(?: score| perf| res|\W*$))")
_SCORE = re.compile(r"(?<![\w.-])\d+\.\d+(?![\w-])")
_LIMIT = re.compile(
    r"(?i)\b(?:on|in|at|for|across|under|when|regarding)\b(?! (?:Tab|the board|comparison|average))"
)
_NO_LIMIT = re.compile(
    rf"""(?ix)\b(?:across|on|in|in\ terms\ of|at)\ (?:
      (?:(?:almost\ |nearly\ )?all|most|the\ majority|every|each|various|diverse|multiple
          |an?\ (?:\w+\ )?(?:range|variety|array)\ of)
        (?:\ (?:of|the|\w+ed|{NUMERAL}|evaluation|standard|popular|public|common|downstream))*
        \ (?:categor|task|benchmark|metric|dataset|setting|evaluation|scenario|case|aspect
          |dimension)
    | (?:the|a|its|this)\ (?:\S+\ )?(?:model\ )?(?:family|scale|size|class) )"""
)


def rivals_of(sources: Sources, claim: BestClaim, topic: Topic) -> list[GridLine]:
    """Those that it names, and all others if it is a general claim about the authors' model."""
    clause, text = claim.clause.text, claim.sentence.text
    compared = [each for each in topic.rows if _COMPARED_WITH.search(text, 0, each.start)]
    mentions = claim.listed_after(topic.rows) or compared if claim.names_rivals else []
    is_general = not claim.names_rivals or _ALL_RIVALS.match(claim.after_verb)
    # In "beats all open models on A and X on B", X belongs to a second claim.
    if is_general and mentions and text[: mentions[0].start].endswith(" and "):
        mentions = []
    named = [mention.lines[0] for mention in mentions if len(mention.lines) == 1]
    is_restricted = _RESTRICTED.search(clause) and not (_OPEN.search(clause) or _is_by_size(clause))
    if not is_general or is_restricted or not sources.paper.is_own(topic.subject):
        return named
    if named and not claim.is_against_all:
        return named
    # In "trails X but beats all others", X is none of the others.
    apart = {row for each in topic.rows if each.end < claim.verb.start() for row in each.lines[:1]}
    others = peers(clause, topic.subject, sources.rival_rows(topic.grid))
    others = [row for row in others if row not in apart or "other" not in claim.after_verb]
    return list(dict.fromkeys(named + others))


def peers(text: str, subject: GridLine, rows: Sequence[GridLine]) -> list[GridLine]:
    """Those of the subject's own group, and that are open, or of its size, if the text says so."""
    found = [row for row in rows if row.group == subject.group] or list(rows)
    if _OPEN.search(text):
        found = [row for row in found if not names.is_closed(row.title)]
    if not _is_by_size(text):
        return found
    if not (size := names.billions(subject.title)):
        return found if subject.group else []
    return [row for row in found if 2 / 3 <= (names.billions(row.title) or 0) / size <= 3 / 2]


def _is_by_size(text: str) -> bool:
    """A size that is part of a model's name does not count."""
    return bool(_OF_ITS_SIZE.search(re.sub(r"(?i)[^\W\d]\S*\d ?B\b", "", text)))


def tests_of(claim: BestClaim, topic: Topic) -> list[GridLine]:
    """None if the claim is about something that the table does not name."""
    scores = topic.grid.across(topic.subject)
    tests = dict.fromkeys(_tests_meant(claim, topic))
    return [test for test in tests if test in scores and not test.is_setting]


def _tests_meant(claim: BestClaim, topic: Topic) -> Sequence[GridLine]:
    columns, mentions = topic.grid.columns, claim.named_tests(topic.columns)
    named = [line for mention in mentions if not mention.is_group for line in mention.lines]
    in_groups = [line for mention in mentions if mention.is_group for line in mention.lines]
    if claim.wins:
        tests = [test for test in in_groups or columns if not (test.is_summary or test.is_setting)]
        return tests if len(tests) == claim.wins[1] else []
    if _ON_AVERAGE.search(claim.clause.text):
        return [test for test in columns if test.is_summary][-1:]
    if named and not (claim.is_on_every_test and in_groups):
        return named
    # In "beats it in maths on AIME", the group only describes a test that the table lacks.
    if in_groups and (
        claim.is_on_every_test or not re.search(r"\bon (?:the )?[A-Z]", claim.after_verb)
    ):
        return in_groups
    # A sentence that quotes a score is about that score's test.
    if quoted := _SCORE.findall(claim.clause.text + claim.clause.sequel):
        scores = topic.grid.across(topic.subject)
        return [test for test, score in scores.items() if score.text.rstrip("%") in quoted]
    return columns if _covers_the_table(claim, topic) else []


def _covers_the_table(claim: BestClaim, topic: Topic) -> bool:
    """Whether a claim that names no test is about all of them."""
    sentence, clause = claim.sentence, claim.clause
    is_caption = sentence.text in topic.grid.table.caption
    if (sentence.cites and claim.is_on_every_test) or (is_caption and claim.says_consistently):
        return True
    if claim.is_on_every_test or _NO_LIMIT.search(clause.text) or not claim.names_rivals:
        return not _LIMIT.search(_NO_LIMIT.sub("", clause.text))
    # In the midst of a paper, or after "even", a bare "beats X" is about the test in hand.
    stands_alone = sentence.is_prominent or sentence.cites or claim.says_consistently
    is_bare = not (_LIMIT.search(clause.text + clause.sequel) or topic.follows_a_test)
    return is_bare and (stands_alone or claim.is_against_all) and "even " not in clause.text
