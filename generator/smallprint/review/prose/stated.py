"""The figures that a sentence states as results, and the test that each stands beside."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from smallprint.printed import Number
from smallprint.review.figures import number_of
from smallprint.review.grid import GridLine
from smallprint.review.lead import Discrepancy, Lead
from smallprint.review.prose.clauses import clause_around
from smallprint.review.prose.mentions import MASK, Lexicon, Mention, lists_of
from smallprint.review.prose.sentences import Sentence

MOST_FIGURES = 24
"""A sentence with more is probably a table or a chart that was read as prose."""
_FIGURE = re.compile(
    r"""(?x) (?<![\w.,@/=<>≤≥±~≈∼–−-]) \+?
    ( [0-9]{1,6}\.[0-9]{1,6} | (?!(?:19|20)\d\d)[1-9](?:,?[0-9])?[0-9][1-9]
    | [0-9]{1,2}(?=\ (?:percentage\ )?points) )
    (?! (?!-point)[\w–-] | [.,]\d | \ [BKMT]\b ) (?:\ ?[%×])?"""
)
"""A decimal, a rating such as 1,824 that is not round and no year, or so many whole points."""
_NOT_A_RESULT = re.compile(
    r"(?i)(?:\b(?:about|around|approximately|approx\.|nearly|almost|roughly|over|than|up to|least"
    r"|section|sec\.|figure|fig\.|table|version|temperature(?: of)?|set to|above|below)"
    r"|[§=<>±~≈∼])\s*$"
)
_GAIN_BEFORE = re.compile(
    r"(?i)(?:\bby|(?:gain|improvement|margin|increase|lead|boost|drop|gap|reduction)s? of"
    r"|\b(?:gain|improv)(?:e?s|ed|ing))"
    r"\s+(?:an? \w+ )?(?:[\d.%]+(?: points)?(?: (?:in |on |for )?[^\s,]+)?(?:,? and|,) )*$"
)
_GAIN_AFTER = re.compile(
    r"(?i)[- ]?(?:(?:absolute|relative|percentage|performance|accuracy|average) )?"
    r"(?:points? )?(?:pp|drop|decrease|higher|lower|better|gain|improvement|increase"
    r"|ahead|above|lead)\b"
)
_POINTS = re.compile(r"[- ]?(?:percentage )?points?\b")
_ELSEWHERE = re.compile(
    r"(?i)\b(?:initial\w*|self-reported|independent|third-party|Fig(?:ure)?s?)\b"
)
_RANGE = re.compile(r"\brang(?:e[sd]?|ing)\b|\bbetween\b|\bby [\d.%]+ to \d")
_FIGURE_THEN_TEST = re.compile(
    r" ?(?:(?!and )[^\d,;()]){0,20}(?:[Pp]ass@\d+ )?(?:\w+ )?\b(?:on|in|for) (?:the )?"
    r"(?:[a-z]+ly )?(?:[a-z]+ )?"
)
_TEST_THEN_FIGURE = re.compile(r"[^\d;.()]{0,50}\(?")
_REACH = 100


class StatedNumber(NamedTuple):
    sentence: Sentence
    match: re.Match[str]
    """In the masked sentence."""
    is_gain: bool

    @property
    def text(self) -> str:
        return self.match[1]

    @property
    def number(self) -> Number:
        return number_of(self.text)

    @property
    def is_in_points(self) -> bool:
        """So it is a difference, and no relative gain."""
        return bool(_POINTS.match(self.sentence.text, self.match.end()))

    def tests(
        self, columns: Sequence[Mention], among: Sequence["StatedNumber"]
    ) -> Sequence[GridLine]:
        """Of the tests that the sentence names, its own: "55.4 on AIME", or "AIME (55.4)"."""
        text, (start, end) = self.match.string, self.match.span()
        mentions = [each for each in columns if not each.is_group or len(each.lines) <= 3]
        if "respectively" in text:
            fitting = [each for each in lists_of(mentions, text) if len(each) == len(among)]
            return fitting[-1][among.index(self)].lines if fitting else []
        later = [each for each in mentions if each.start >= end]
        for each in later:
            if each.start <= end + 1 or _FIGURE_THEN_TEST.fullmatch(text, end, each.start):
                return each.lines
        other = _FIGURE_THEN_TEST.match(text, end)
        if other and text[other.end() :][:1].isupper():
            return []
        for each in reversed(mentions):
            if each.end <= start and _TEST_THEN_FIGURE.fullmatch(text, each.end, start):
                return each.lines
        # The only test that is named will do, unless it stands with a later figure.
        is_taken = later and among[-1].match.start() > later[0].end
        return mentions[0].lines if len(mentions) == 1 and not is_taken else []

    def lead(self, found: Discrepancy, objection: str, tried: tuple[str, ...]) -> Lead:
        return self.sentence.lead(self.match[0], self.match.start(), f"{objection}.", found, tried)


def stated_in(sentence: Sentence, lexicon: Lexicon) -> Iterator[StatedNumber]:
    """Without approximate figures, version numbers, ranges of gains, and what is only hoped for."""
    count = len(_FIGURE.findall(sentence.text))
    if not 0 < count <= MOST_FIGURES or _ELSEWHERE.search(sentence.text):
        return
    text = lexicon.masked(sentence.text)
    for match in _FIGURE.finditer(text):
        before = text[max(0, match.start() - _REACH) : match.start()]
        is_version = len(match[0]) == 3 and re.search(r"\b[A-Z][\w-]* $", before)
        # "70% of X" is a share of its questions or of its score, and is no score on X.
        is_share = re.match(rf"% of (?:the )?{MASK}", text[match.end() - 1 :])
        if is_version or is_share or _NOT_A_RESULT.search(before):
            continue
        is_gain = bool(
            match[0][0] == "+"
            or _GAIN_BEFORE.search(before)
            or _GAIN_AFTER.match(text, match.end())
        )
        clause = clause_around(match.string, *match.span())
        if clause.is_asserted and not (is_gain and _RANGE.search(text)):
            yield StatedNumber(sentence, match, is_gain)
