"""A statement of an announcement, and what the paper has that bears on it."""

from dataclasses import dataclass
from typing import NamedTuple

from smallprint.documents import Passage
from smallprint.review.lead import CellFigure, CellPlace


class Contest(NamedTuple):
    """One test in a table: the figure of the statement's subject, and those of its rivals."""

    test: str
    ours: CellFigure
    rivals: tuple[CellFigure, ...]
    better: int
    """1 if higher is better, -1 if lower is, and 0 if nothing shows which."""


@dataclass(frozen=True)
class Counterpart:
    """A piece of evidence: a passage, a table, or a passage with the table that it cites."""

    source: str
    text: str
    page: int | None
    line: int | None
    passage: Passage | None = None
    key_sentence: str = ""
    """The part of the passage that matches best, or else the table's caption."""
    table: str | None = None
    """Its name in `documents.tables.by_name`."""
    cells: tuple[CellPlace, ...] = ()
    """Those of the table that the statement is about."""
    contests: tuple[Contest, ...] = ()
    repeats: bool = False
    """It says the same again, and adds nothing that would decide it."""


class Origin(NamedTuple):
    """Where a paper prints a number."""

    source: str
    printed: str
    place: Passage | CellPlace


class Trace(NamedTuple):
    number: str
    """As the statement prints it."""
    origins: tuple[Origin, ...] = ()
    """Empty if it could not be traced."""
    how: str = ""
    """Such as "as printed", "rounded" or "the difference"."""


class Overreach(NamedTuple):
    """A way in which a statement is worded more strongly than its evidence."""

    how: str
    said: str
    """The statement's words."""
    found: str
    """The paper's words. Empty where the point is that it has none."""

    def __str__(self) -> str:
        found = f", where the paper has “{self.found}”" if self.found else ""
        return f"{self.how}: “{self.said}”{found}"


@dataclass(frozen=True)
class Statement:
    passage: Passage
    evidence: tuple[Counterpart, ...]
    """The best first."""
    traces: tuple[Trace, ...]
    stronger: tuple[Overreach, ...]
    is_loose: bool
    """There is evidence, but it has little in common with the statement."""
    search: tuple[str, ...]
    """Where nothing bears on it, the terms of a search that would back "no counterpart"."""
    leads: tuple[int, ...] = ()
    """The numbers of the leads that question it."""

    @property
    def text(self) -> str:
        return self.passage.text

    @property
    def untraced(self) -> list[str]:
        return [trace.number for trace in self.traces if not trace.origins]
