"""Figures in plain-language prose, such as a press release's, each with the words around it."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from smallprint.printed import Number
from smallprint.review import wording
from smallprint.review.lead import CellFigure, CitedPassage, Derivation, Discrepancy, Lead
from smallprint.review.prose.clauses import clause_around
from smallprint.review.prose.quantities import Quantity, quantities
from smallprint.review.prose.sentences import Sentence
from smallprint.review.statements.words import concepts

ANYBODY = "people participants patients respondents subjects individuals volunteers adults"
_NO_SUBJECT = frozenset(
    concepts(
        f"""{ANYBODY} sample cohort group overall total surveyed reported compared cent percent
        percentage point proportion frequency number n weighted nearly almost around roughly
        risk odds chance likely likelihood hazard ratio times higher lower greater less increased
        reduced reduction cut raised linked associated given adding develop least one"""
    )
)
_OTHER_WORK = re.compile(
    r"(?i)\b(?:previous(?:ly)?|earlier|prior|past|other|another|next|separate|larger|follow-up)"
    r" (?:\w+ )?(?:stud|research|work|trial|survey|report)|\b(?:previously|known|worldwide|globally"
    r"|nationally|(?:each|every|a) year|annually|plan\w*|hop(?:es?|ing)|up to"
    r"|as (?:much|many|high) as)\b|\[\d"
)


class QuotedFigure(NamedTuple):
    sentence: Sentence
    quantity: Quantity

    @property
    def start(self) -> int:
        return self.quantity.end - len(self.quantity.text)

    @property
    def before(self) -> str:
        return self.sentence.text[: self.start]

    @property
    def after(self) -> str:
        return self.sentence.text[self.quantity.end :]

    @property
    def subject(self) -> frozenset[str]:
        return subject_of(f"{self.before} {self.after}")

    @property
    def is_a_finding(self) -> bool:
        """Whether it is plainly stated, and is not background or another study's."""
        clause = clause_around(self.sentence.text, self.start, self.start + 1)
        return clause.is_asserted and not _OTHER_WORK.search(self.sentence.text)

    @property
    def number(self) -> Number:
        """With all that it may stand for. "Over 40" is true of anything larger."""
        _, value, low, high, *_ = self.quantity
        if low == value:
            return Number(value, 0.98 * value, 100 * value)
        if high == value:
            return Number(value, 0 if "than" in self.before[-6:] else 0.8 * value, 1.02 * value)
        return Number(value, low, high)

    def lead(
        self,
        objection: str,
        source: CellFigure | CitedPassage,
        number: Number,
        tried: tuple[str, ...],
        how: Derivation = "same",
    ) -> Lead:
        """`number` is the paper's figure that this one seems meant for, and `source` its place."""
        sentence, text = self.sentence, self.quantity.text
        found = Discrepancy(sentence.excerpt, text, how, computed=number)
        if isinstance(source, CitedPassage):
            return sentence.lead(text, self.start, objection, found, tried, source)
        found = found._replace(operands=(source,))
        return sentence.lead(text, self.start, objection, found, tried)


def cited(source: CellFigure | CitedPassage, figure: str) -> tuple[str, str]:
    """Where the paper has a figure, and the headings or words that stand with it."""
    if isinstance(source, CellFigure):
        return wording.where(source.place), f"{wording.cell(source.place)}."
    text = source.passage.text
    return wording.where(source), wording.around(text, text.find(figure))


def quoted_in(sentence: Sentence) -> Iterator[QuotedFigure]:
    return (QuotedFigure(sentence, each) for each in quantities(sentence.text))


@lru_cache(maxsize=1 << 12)
def subject_of(text: str) -> frozenset[str]:
    """The words that say what a figure is about, with one for all that mean the same."""
    return frozenset(concepts(text)) - _NO_SUBJECT
