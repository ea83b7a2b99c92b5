"""Finds the cell of a table that an estimate in the prose repeats, and questions its companions."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from smallprint.review import names, wording
from smallprint.review.grid import FigureGrid, GridLine
from smallprint.review.lead import CellFigure, Discrepancy, Lead
from smallprint.review.prose.sentences import Sentence

_VAGUE = names.stems("mean the and for with all yes not")
_TRIED = ("rounding", "every other row that has the same estimate", "a row with another name")


class TableFigure(NamedTuple):
    grid: FigureGrid
    row: GridLine
    column: GridLine
    figure: CellFigure

    def is_named(self, text: str, wholly: bool) -> bool:
        """Whether the text has its row's whole label, or else any word of its headings."""
        label = self.row.label if wholly else f"{self.row.title} {self.column.title}"
        words = {w for w in names.stems(names.without_brackets(label)) if len(w) > 2} - _VAGUE
        shared = words & names.stems(text)
        return bool(shared) and (shared == words or not wholly)


def by_size(grids: Iterable[FigureGrid]) -> dict[float, list[TableFigure]]:
    """Every figure under its absolute value, since prose may put the sign into words."""
    found = defaultdict(list)
    for grid in grids:
        for (row, column), figure in grid.figures.items():
            found[abs(figure.value)].append(TableFigure(grid, row, column, figure))
    return dict(found)


def lead(sentence: Sentence, offset: int, stated: str, what: str, figure: CellFigure) -> Lead:
    """`what` says which figure `stated` is, as in "the SD that goes with 12.4"."""
    place = figure.place
    objection = f"{wording.where(place)} has {figure.text} as {what}, for {wording.cell(place)}."
    found = Discrepancy(sentence.excerpt, stated, "same", (figure,), figure.number)
    return sentence.lead(stated, offset, objection, found, _TRIED)
