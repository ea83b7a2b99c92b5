"""Tells whether a statement has a condition attached, and so may be about another experiment.

No list of conditions could be complete, so it works the other way round. English attaches one with
a preposition or a participle: "with eight samples", "on the harder questions", "Pruned by half,".
Each such phrase counts as a condition unless its words are known to be harmless, or the table's
own headings and caption have them.
"""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from smallprint.review.grid import FigureGrid
from smallprint.review.names import stems
from smallprint.review.prose.clauses import clause_around
from smallprint.review.prose.mentions import MASK
from smallprint.review.prose.sentences import Sentence

_SETTINGS = "with without under using given after before during via through per plus when once upon"
"""Words that usually say how a result was got. Every word of their phrase must be harmless."""
_TOPICS = "on in at for across among amongst of over to than by from as like including against"
"""Words that usually say what a result is about. Only their phrase's last word must be harmless."""
_OPENER = re.compile(rf"(?i)(?<![\w-])({'|'.join(f'{_SETTINGS} {_TOPICS}'.split())}) ")
_PUNCTUATION = re.compile(r"[,:] |[()]")
_BULLET = re.compile(r"^[•*\s-]*(?:\(?(?:\d|[ivx]+|[a-e])\) )?")
_WORD = re.compile(r"[^\W_][\w@.'’-]*")
_FILLER = re.compile(
    r"""(?ix) an?|the|its|our|their|th[ie]se?|that|those|both|all|and|or|is|only|just|even|also|such
    | \w+ly|much|well|too|far|alike|vs|versus|compared|up|out|next|achieved|obtained
    | two|three|four|five|six|seven|eight|nine|ten|eleven|twelve
    | impressive|remarkable|striking|outstanding|strong"""
)
_HARMLESS = stems(
    """score performance result accuracy average mean overall total rating elo percentile pass@1
    margin gain improvement increase boost drop decrease point pp lead gap advantage superiority
    higher lower better best ahead above par win-rate success resolved
    model baseline method system approach llm vlm mllm counterpart competitor peer other rival
    it them ours final proposed new full size scale parameter class family
    state-of-the-art sota date benchmark task dataset test suite metric evaluation experiment
    category comparison board table scenario aspect range variety array majority most each every
    dimension terms particular addition contrast summary fact general paper work report
    capability ability domain area field understanding comprehension reasoning generation knowledge
    recognition perception coding code math mathematics language"""
)
"""Words for scores, for models, for benchmarks and for their fields."""
_PARTICIPLE = re.compile(r"(?i)[a-z-]{3,}(?:ed|ing)\b")
_COMMENT = re.compile(
    r"(?i)(?:as|for example|for instance|thanks|due|owing|unlike|regarding|benefit\w+|building"
    r"|(?:when )?compared|(?-i:an?)"
    r"|(?:achiev|attain|scor|reach|obtain|outperform|surpass|exceed|beat|improv|increas)ing)\b"
)
"""Starts a remark that explains, compares or adds a result, and sets no condition."""
_VARIANT = re.compile(
    rf"\b(?:[Tt]he|[Oo]ur) (\w+ed) {MASK}|^((?:An?|The) [^,:]*?) {MASK}"
    rf"|{MASK} \(([A-Za-z][a-z /-]*)\)"
    r"|\b[Oo]ur ((?:[a-z-]+ ){1,2})(?:model|method|approach|system)\b(?! [A-Z])"
)
"""As in "the quantized X", "A longer prompt takes X", "X (no tools)" or "our first model"."""


class ConditionPhrase(NamedTuple):
    stems: frozenset[str]
    """Of the words that are not known to be harmless."""
    comes_first: bool


class Conditions(NamedTuple):
    sentence: Sentence
    found: list[ConditionPhrase]

    @property
    def later(self) -> "Conditions":
        """Without those of its opening words, for when the table is certain."""
        return Conditions(self.sentence, [each for each in self.found if not each.comes_first])

    def allow(self, grid: FigureGrid) -> bool:
        """Whether the statement can be held to this table.

        A sentence that cites the table may describe its experiment in any opening words.
        """
        cites = self.sentence.cites and self.sentence.is_about(grid)
        return all(each.stems <= grid.stems for each in (self.later if cites else self).found)


def conditions_on(sentence: Sentence, word: re.Match[str]) -> Conditions:
    """Those of the statement made by `word`: a verb or a figure in the masked sentence."""
    clause, text = clause_around(word.string, *word.span()), word.string
    before = text[clause.start : word.start()].rpartition(" that ")[2]
    before = _BULLET.sub("", before)
    found = [ConditionPhrase(_unknown(each), True) for each in _before(before)]
    found += [
        ConditionPhrase(_unknown(each), False) for each in _after(text[word.end() : clause.end])
    ]
    return Conditions(sentence, found)


def opening_conditions(sentence: Sentence) -> Conditions:
    """Only those that the sentence opens with, as in "After adjustment for age,"."""
    opening, comma, _ = sentence.text.partition(", ")
    phrases = _before(opening + comma) if comma and _OPENER.match(opening) else ()
    return Conditions(sentence, [ConditionPhrase(_unknown(each), True) for each in phrases])


def _before(text: str) -> Iterator[str]:
    """The words that may set a condition, among those that lead up to the verb or figure."""
    yield from ("".join(variant) for variant in _VARIANT.findall(text))
    *parts, last = _PUNCTUATION.split(text)
    if _PARTICIPLE.match(text) and not _COMMENT.match(text):
        yield _phrases([*parts, last][0])[0][1]
    for part in (part for part in parts if not _COMMENT.match(part)):
        yield from _in_phrases(_phrases(part))
    *phrases, (opener, words) = _phrases(last)
    yield from _in_phrases([*phrases, (opener, "")])
    # The last phrase runs on into the subject or the verb: "X with tools scores".
    if opener not in ("", "of", "to", "by", "from", "than", "over"):
        yield words.partition(MASK)[0]


def _in_phrases(phrases: list[tuple[str, str]]) -> Iterator[str]:
    for (_, words), (opener, _) in pairwise(phrases):
        if opener == "of":
            yield _measure(words)
    # After a name, the words may be the verb's: "its score on X rises".
    for opener, words in phrases[1:]:
        yield _limiting(opener, "".join(words.partition(MASK)[:2]))


def _after(text: str) -> Iterator[str]:
    """Likewise, among the words that follow the verb or figure."""
    for at, part in enumerate(_PUNCTUATION.split(text)):
        # What directly follows a comma or a bracket only lists or describes something.
        for opener, words in _phrases(part)[bool(at) :]:
            yield _limiting(opener, words)


def _phrases(text: str) -> list[tuple[str, str]]:
    """Each opening word with the words that follow it. The first phrase has no opening word."""
    pieces = ["", *_OPENER.split(text)]
    return list(zip(map(str.casefold, pieces[::2]), pieces[1::2], strict=True))


def _limiting(opener: str, phrase: str) -> str:
    """Nothing if the phrase ends in a harmless word, as "on hard maths benchmarks" does."""
    words = _content(phrase)
    if not words or re.search(r"\b(?:same|identical|fair|margins?)\b", phrase):
        return ""
    is_topic = opener not in _SETTINGS.split() or re.search(
        r"\b(?:scores?|only .*parameters)\b", phrase
    )
    is_part = re.search(r"\b(?:hard|easi|long|short)e(?:r|st)\b", phrase)
    return "" if is_topic and not (is_part or _unknown(words[-1])) else phrase


def _measure(phrase: str) -> str:
    """What stands before "of": "a refusal rate of" and "a checkpoint of" are not "a score of"."""
    return " ".join([word for word in _content(phrase) if not word.startswith("rate")][-1:])


def _content(phrase: str) -> list[str]:
    words = (word.rstrip(".") for word in _WORD.findall(phrase))
    return [word for word in words if not _FILLER.fullmatch(word)]


def _unknown(phrase: str) -> frozenset[str]:
    """Names from the tables, figures and models' sizes are all known."""
    words = (w for w in _content(phrase) if MASK not in w and not re.fullmatch(r"v?[\d.]+B?", w))
    return stems(" ".join(words)) - _HARMLESS
