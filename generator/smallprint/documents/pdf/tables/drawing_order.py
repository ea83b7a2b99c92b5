"""What the order in which a table is drawn says about cells that wrap.

Most programs draw all the lines of one cell, and then go back up for the next cell of the row.
"""

from collections.abc import Iterable, Iterator, Mapping

from smallprint.documents.pdf.tables.drafts import DraftCell
from smallprint.documents.pdf.tables.wording import is_unfinished, starts_midway
from smallprint.documents.table_text import is_number

Stack = list[DraftCell]
"""Lines of one column that are drawn one after another, each just under the last."""


def later_lines(
    cells: Iterable[DraftCell], above: Mapping[DraftCell, DraftCell]
) -> Iterator[DraftCell]:
    """The cells that are really later lines of the cell that `above` gives for them."""
    rows: list[list[Stack]] = []
    last = None
    for cell in sorted(cells, key=lambda cell: cell.place):
        if last and above.get(cell) is last:
            rows[-1][-1].append(cell)
        elif last and cell.columns.start > last.columns.start and cell.level < _floor(rows[-1]):
            rows[-1].append([cell])
        else:
            rows.append([[cell]])
        last = cell
    for row in rows:
        if not any(map(_is_list_of_numbers, row)):
            for at, stack in enumerate(row):
                if len(stack) > 1:
                    yield from stack[_first_line(stack, row[:at], row[at + 1 :]) + 1 :]


def labels_of_several_rows(cells: Iterable[DraftCell]) -> set[DraftCell]:
    """Cells that are drawn first in their row, though they stand lower than the rest of it."""
    drawn = sorted(cells, key=lambda cell: cell.place)
    return {
        cell
        for before, cell, after in zip(drawn, drawn[1:], drawn[2:], strict=False)
        if before.columns.start > cell.columns.start < after.columns.start
        and before.level < after.level < cell.level - 0.3 * cell.size
    }


def _floor(row: list[Stack]) -> float:
    """The level below which a cell belongs to another row."""
    return max(stack[-1].level + stack[-1].size for stack in row)


def _is_list_of_numbers(stack: Stack) -> bool:
    """Whether it is a column of separate figures, in a table that is drawn column by column."""
    return len(stack) > 2 and sum(map(_is_new_figure, stack, stack[1:])) > len(stack) / 3


def _is_new_figure(upper: DraftCell, lower: DraftCell) -> bool:
    are_numbers = is_number(upper.text) and is_number(lower.text)
    return are_numbers and not (is_unfinished(upper.text) or starts_midway(lower.text))


def _first_line(stack: Stack, before: list[Stack], after: list[Stack]) -> int:
    """Where the stack's last cell starts. A group's heading may be drawn just before a label."""
    slack = 0.3 * stack[0].size
    if before and max(other[-1].level for other in before) > stack[0].level + slack:
        return 0
    if not after:
        return 0 if before and not _is_new_figure(stack[0], stack[1]) else len(stack)
    top = min(other[0].level for other in after)
    middle = (after[0][0].level + after[0][-1].level) / 2
    for at, cell in enumerate(stack):
        is_centred = (cell.level + stack[-1].level) / 2 > middle - slack
        if cell.level > top - slack or (is_centred and not _is_set_off(stack[at:])):
            return at
    return len(stack)


def _is_set_off(stack: Stack) -> bool:
    """Whether the first of three lines or more looks like a heading over the others."""
    if len(stack) < 3 or starts_midway(stack[1].text) or is_unfinished(stack[0].text):
        return False
    first, second, third = (cell.lines[0] for cell in stack[:3])
    is_farther = second.y - first.y > 1.1 * (third.y - second.y)
    return is_farther or stack[0].is_bold != stack[1].is_bold
