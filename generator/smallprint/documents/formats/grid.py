"""Cells with spans laid out as a rectangular grid, and the headings at its top."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from smallprint.documents.majority import at_least_half
from smallprint.documents.table_text import is_number
from smallprint.documents.tables import PrintedCell
from smallprint.problems import InputError

MOST_CELLS = 2_000_000
_WIDEST_SPAN = 1000  # As in the HTML Standard.
_YEAR = re.compile(r"(?:19|20)\d\d(?:[-–/]\d\d(?:\d\d)?)?")

Grid = tuple[tuple[PrintedCell, ...], ...]


class SpanningCell(NamedTuple):
    cell: PrintedCell
    columns: int = 1
    rows: int = 1


def check_size(cells: int) -> None:
    if cells > MOST_CELLS:
        message = f"a table is over the limit of {MOST_CELLS:,} cells"
        raise InputError(message, "Save the part that you need as a file of its own.")


def lay_out(rows: Sequence[Iterable[SpanningCell]]) -> Grid:
    """Put each cell in the first free place of its row, and fill what is left with blanks."""
    placed: list[dict[int, PrintedCell]] = [{} for _ in rows]
    width = 0
    for number, row in enumerate(rows):
        column = 0
        for cell, across, down in row:
            while column in placed[number]:
                column += 1
            end = column + min(across, _WIDEST_SPAN)
            if end > width:
                width = end
                check_size(width * len(rows))
            for covered in placed[number : number + down]:
                for place in range(column, end):
                    covered.setdefault(place, cell)
            column = end
    return tuple(_filled(places, width) for places in placed)


def _filled(places: dict[int, PrintedCell], width: int) -> tuple[PrintedCell, ...]:
    line = next(reversed(places.values())).line if places else None
    return tuple(places.get(column) or PrintedCell("", line=line) for column in range(width))


def trimmed(grid: Grid, header_rows: int) -> tuple[Grid, int]:
    """Drop the rows and columns in which no text starts, and count the headings that remain.

    They are spacers, pictures, or the far end of a span that is wider than its table.
    """
    seen: set[PrintedCell] = set()
    rows, columns = set(), set()
    for number, row in enumerate(grid):
        for column, cell in enumerate(row):
            if cell.text and cell not in seen:
                seen.add(cell)
                rows.add(number)
                columns.add(column)
    kept = sorted(columns)
    cells = tuple(tuple(grid[number][column] for column in kept) for number in sorted(rows))
    return cells, sum(number < header_rows for number in rows)


def count_headings(grid: Grid, marked: int = 0) -> int:
    """How many rows are column headings, given how many the document marks as such."""
    if len(grid) < 2:
        return marked
    count = marked if 0 < marked < len(grid) else int(_reads_as_headings(grid[0]))
    while 0 < count < len(grid) - 1 and _continues_headings(grid[count - 1], grid[count], marked):
        count += 1
    return count


def _reads_as_headings(row: Sequence[PrintedCell]) -> bool:
    figures = [cell for cell in row[1:] if is_number(cell.text)]
    return (
        not at_least_half(is_number(cell.text) for cell in row[1:])
        or not row[0].text
        or all(cell.bold for cell in row)
        or all(_YEAR.fullmatch(cell.text) for cell in figures)
    )


def _continues_headings(
    above: Sequence[PrintedCell], row: Sequence[PrintedCell], marked: int
) -> bool:
    if any(upper is lower for upper, lower in zip(above, row, strict=True)):
        return True
    if marked or not any(cell.text and cell is not row[0] for cell in row):
        return False
    neighbours = zip(pairwise(above), pairwise(row), strict=True)
    divides = any(upper[0] is upper[1] and lower[0] is not lower[1] for upper, lower in neighbours)
    is_words = not any(is_number(cell.text) for cell in row)
    is_fuller = all(cell.text for cell in row) and not all(cell.text for cell in above[1:])
    fills_gaps = is_fuller or not row[0].text
    return (divides and _reads_as_headings(row)) or (is_words and fills_gaps)
