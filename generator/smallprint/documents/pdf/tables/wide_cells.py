"""Cells of a table's body that stand for more columns than their text covers."""

from collections.abc import Sequence
from itertools import pairwise

from smallprint.documents.pdf.tables.columns import Columns, spans_around
from smallprint.documents.pdf.tables.drafts import DraftCell, DraftGrid
from smallprint.documents.pdf.tables.layout import PageLayout
from smallprint.documents.table_text import is_number


def spread(
    grid: DraftGrid, levels: Sequence[float], columns: Columns, layout: PageLayout
) -> set[int]:
    """Extends cells across the blanks that they span. Returns the rows that head groups."""
    groups = {at for at, row in enumerate(grid) if _spread_group_heading(row, columns)}
    for row, level in zip(grid, levels, strict=True):
        _spread_between_walls(row, level, columns, layout)
        _spread_if_centred(row, columns)
    return groups


def _spread_group_heading(row: list[DraftCell | None], columns: Columns) -> bool:
    cells = {cell for cell in row if cell}
    if len(cells) != 1 or len((cell := cells.pop()).rows) > 1:
        return False
    whole = range(len(columns))
    is_centred = cell.off_centre(columns.extent(whole)) < max(2, 0.05 * columns.width / cell.size)
    is_wide = is_centred or len(cell.columns) > 1
    is_heading = not cell.columns.start or (is_wide and not is_number(cell.text))
    if is_heading:
        _widen(row, cell, whole)
    return is_heading


def _spread_between_walls(
    row: list[DraftCell | None], level: float, columns: Columns, layout: PageLayout
) -> None:
    """A cell fills the blanks beside it where a vertical rule stops short of its row."""
    neighbours = list(pairwise(range(len(row))))
    for own, blank in [*neighbours, *(pair[::-1] for pair in reversed(neighbours))]:
        if (cell := row[own]) and not row[blank] and len(cell.rows) == 1:
            walls = layout.vertical.between(*sorted(columns.each[c].middle for c in (own, blank)))
            reach = 3 * cell.size
            is_near = any(wall.start - reach < level < wall.end + reach for wall in walls)
            if is_near and not any(wall.covers(level) for wall in walls):
                ends = blank, cell.columns[0], cell.columns[-1]
                _widen(row, cell, range(min(ends), max(ends) + 1))


def _spread_if_centred(row: list[DraftCell | None], columns: Columns) -> None:
    """A cell fills the blanks beside it if it is centred on them all and not set in its column."""
    for cell in dict.fromkeys(row):
        if not cell or cell is row[0] or len(cell.rows) > 1:
            continue
        own = cell.columns
        if len(own) == 1 and columns.each[own.start].misalignment(cell.phrases[0]) < 1:
            continue
        start, stop = own.start, own.stop
        while start > 1 and not row[start - 1]:
            start -= 1
        while stop < len(row) and not row[stop]:
            stop += 1
        spans = spans_around(own, range(start, stop))
        centred = [span for span in spans if cell.off_centre(columns.extent(span)) < 0.7]
        _widen(row, cell, max(centred, key=len, default=own))


def _widen(row: list[DraftCell | None], cell: DraftCell, span: range) -> None:
    cell.columns = span
    row[span.start : span.stop] = [cell] * len(span)
