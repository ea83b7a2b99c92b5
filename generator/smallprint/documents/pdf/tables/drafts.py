"""A cell while its table is being worked out."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from smallprint.documents.pdf.runs import Run
from smallprint.documents.pdf.tables.columns import ColumnExtent
from smallprint.documents.pdf.tables.phrases import Phrase, PhraseLine


@dataclass(eq=False)
class DraftCell:
    lines: list[PhraseLine]
    columns: range
    rows: range = range(0)

    @property
    def phrases(self) -> list[Phrase]:
        return [phrase for line in self.lines for phrase in line.phrases]

    @property
    def runs(self) -> list[Run]:
        return [run for line in self.lines for run in line.runs]

    @property
    def place(self) -> int:
        """Where it starts in the order in which the page is drawn."""
        return self.lines[0].phrases[0].first

    @property
    def text(self) -> str:
        return " ".join(line.text for line in self.lines)

    @property
    def size(self) -> float:
        return self.lines[0].size

    @property
    def level(self) -> float:
        return (self.lines[0].level + self.lines[-1].level) / 2

    @property
    def middle(self) -> float:
        return self.lines[0].middle

    @property
    def is_bold(self) -> bool:
        return all(run.bold for run in self.runs if run.text[0].isalnum())

    def is_styled_like(self, other: "DraftCell") -> bool:
        """Whether they are alike in weight and share a font, as the lines of one cell do."""
        own, others = ({run.font for run in cell.runs} for cell in (self, other))
        return self.is_bold == other.is_bold and not own.isdisjoint(others)

    def off_centre(self, extent: ColumnExtent) -> float:
        """In ems."""
        return abs(extent.middle - self.middle) / self.size

    def is_drawn_just_before(self, other: "DraftCell") -> bool:
        return self.lines[-1].phrases[-1].last + 1 == other.place


DraftGrid = list[list[DraftCell | None]]


def drafts(line: PhraseLine, spans: Iterable[range]) -> Iterator[DraftCell]:
    """The line's cells. Phrases that share a column, as a justified label's do, make one."""
    cell: list[Phrase] = []
    span = range(0)
    for phrase, own in zip(line.phrases, spans, strict=True):
        if cell and own.start >= span.stop:
            yield DraftCell([PhraseLine(cell)], span)
            cell = []
        span = range(span.start, max(span.stop, own.stop)) if cell else own
        cell.append(phrase)
    yield DraftCell([PhraseLine(cell)], span)
