"""A document's sentences, each with the tables that it may be about."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from smallprint.documents import Document
from smallprint.review import wording
from smallprint.review.grid import FigureGrid
from smallprint.review.lead import CitedPassage, Discrepancy, Lead, Role

LONGEST_SENTENCE = 700
CITATION_REACH = 1200
"""For how many characters, on the same page, prose is taken to go on about a table it cited."""
_TABLE = re.compile(r"\bTab(?:les?|s?\.)\s*([A-Z]?\d+|[IVX]+)\b(?:,? (?:and|&) (\d+)\b)?")


class Sentence(NamedTuple):
    excerpt: CitedPassage
    tables: tuple[str, ...]
    """The numbers of the tables that it cites, or else that the prose just before it does."""
    cites: bool
    """It cites them itself, or is part of their caption."""

    @property
    def text(self) -> str:
        return self.excerpt.passage.text

    @property
    def is_prominent(self) -> bool:
        return self.excerpt.role == "announcement" or self.excerpt.page == 1

    def is_about(self, grid: FigureGrid) -> bool:
        number = (grid.table.label or "").rpartition(" ")[2]
        return grid.role == self.excerpt.role and number in self.tables

    def lead(
        self,
        figure: str,
        offset: int,
        objection: str,
        found: Discrepancy,
        tried: tuple[str, ...],
        *others: CitedPassage,
    ) -> Lead:
        """About the figure at this offset. `others` are passages that the objection quotes."""
        words = wording.around(self.text, offset)
        summary = f"{wording.opening(self.excerpt)} has {figure} in {words} But {objection}"
        summary = wording.short(summary, wording.LONGEST_SUMMARY)
        weight = 0.7 if self.is_prominent else 0.55
        return Lead("prose_number", summary, weight, (found,), tried, (self.excerpt, *others))


def sentences_of(role: Role, document: Document) -> Iterator[Sentence]:
    """Those of the prose and the captions, without the rows of tables."""
    text = document.text
    cited: tuple[str, ...] = ()
    cited_at = 0
    for passage in sorted(document.sentences(), key=lambda each: each.start):
        if "\t" in text[passage.start : passage.end] or len(passage.text) > LONGEST_SENTENCE:
            continue
        own = tuple(number for match in _TABLE.findall(passage.text) for number in match if number)
        if own:
            cited, cited_at = own, passage.end
        elif passage.start - cited_at > CITATION_REACH or "\f" in text[cited_at : passage.start]:
            cited = ()
        is_caption = cited and any(passage.text in table.caption for table in document.tables)
        yield Sentence(CitedPassage(role, passage), cited, bool(own or is_caption))
