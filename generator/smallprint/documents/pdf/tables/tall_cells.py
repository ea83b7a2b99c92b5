"""Cells of a table's body that stand for more rows than their text covers."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile

from smallprint.documents.majority import mostly
from smallprint.documents.pdf.tables.columns import Columns
from smallprint.documents.pdf.tables.drafts import DraftCell, DraftGrid
from smallprint.documents.pdf.tables.rules import Rules
from smallprint.documents.pdf.tables.wording import is_value


def spread(
    grid: DraftGrid, levels: Sequence[float], columns: Columns, horizontal: Rules, groups: set[int]
) -> None:
    """Extends cells down the blanks that they span. `groups` is the rows that head groups."""
    for column, extent in enumerate(columns.each):
        parted = [bool(horizontal.crossing(*pair, extent.middle)) for pair in pairwise(levels)]
        labels = _holds_labels(grid, column, groups)
        for rows in _sections(parted, groups):
            cells = list(dict.fromkeys(cell for row in rows if (cell := grid[row][column])))
            is_boxed = all(horizontal.between(levels[row], levels[row + 1]) for row in rows[:-1])
            if len(cells) == 1 and (is_boxed or _spans_all(grid, cells[0], rows, levels, labels)):
                _extend(grid, cells[0], rows)
            elif cells:
                _share_section(grid, cells, rows, levels, labels)


def _sections(parted: list[bool], groups: set[int]) -> Iterator[range]:
    """Runs of rows with no rule or group heading among them."""
    start = 0
    for row, is_last in enumerate([*parted, True]):
        if row in groups:
            start = row + 1
        elif is_last or row + 1 in groups:
            yield range(start, row + 1)
            start = row + 1


def _holds_labels(grid: DraftGrid, column: int, groups: set[int]) -> bool:
    """Whether the column names groups of rows, each of which has a label of its own further on."""
    rows = [row for at, row in enumerate(grid) if at not in groups]
    rests = [row[column + 1 :] for row in rows if not row[column]]
    if column > 2 or column + 1 >= len(grid[0]) or 4 * len(rests) < len(rows):
        return False
    cells = [cell for row in rows if (cell := row[column])]
    has_figures = bool(column) and mostly(is_value(cell.text) for cell in cells)
    if has_figures and not any(row[0] and row[0] is below[0] for row, below in pairwise(rows)):
        return False
    return mostly(_has_label(rest, in_words=has_figures) for rest in rests)


def _has_label(rest: list[DraftCell | None], in_words: bool) -> bool:
    """Whether the rest of a row starts with a label. A number counts only in the next column."""
    first = next((cell for cell in rest if cell), None)
    if first is None or first.text[0] in "([":
        return False
    return not is_value(first.text) or (first is rest[0] and not in_words)


def _spans_all(
    grid: DraftGrid, cell: DraftCell, rows: range, levels: Sequence[float], is_label: bool
) -> bool:
    """Whether a column's only cell between two rules stands for all those rows."""
    is_centred = abs(cell.level - (levels[rows[0]] + levels[rows[-1]]) / 2) < 0.6 * cell.size
    if is_label:
        return is_centred or not cell.columns.start
    return is_centred and _is_drawn_apart(grid, cell)


def _share_section(
    grid: DraftGrid, cells: list[DraftCell], rows: range, levels: Sequence[float], are_labels: bool
) -> None:
    """Divides the rows among cells, which stand either at the top of theirs or in the middle."""
    first = cells[0]
    is_at_top = first.lines[0].level < levels[rows.start] + 0.3 * first.size
    start = rows.start
    for cell, following in zip(cells, [*cells[1:], None], strict=False):
        stop = following.rows.start if following else rows.stop
        span, in_stub = cell.rows, not cell.columns.start
        if are_labels and is_at_top:
            span = range(cell.rows.start, _next_label(grid, cell, stop))
        elif len(span) > 1 or (are_labels and (in_stub or _is_drawn_apart(grid, cell))):
            span = _centred_on(cell, range(start, stop), levels)
        _extend(grid, cell, span)
        start = max(span.stop, cell.rows.stop)


def _next_label(grid: DraftGrid, cell: DraftCell, stop: int) -> int:
    """The first row under the cell that has a new label further left, or else `stop`."""
    left = slice(cell.columns.start)
    labels = grid[cell.rows.stop - 1][left]
    rows = range(cell.rows.stop, stop)
    return next((r for r in rows if any(c and c not in labels for c in grid[r][left])), stop)


def _is_drawn_apart(grid: DraftGrid, cell: DraftCell) -> bool:
    """Whether it is drawn out of turn: not after the row above and before the rest of its own."""
    row, place = cell.rows.start, cell.place
    above = list(filter(None, grid[row - 1])) if row else []
    rest = [other for other in grid[row][cell.columns.stop :] if other]
    below = [other for line in grid[row + 1 : row + 2] for other in line if other]
    is_early = any(place < other.place for other in above[-1:])
    is_late = any(place > other.place for other in (rest or below)[-1:])
    return is_early or is_late


def _centred_on(cell: DraftCell, free: range, levels: Sequence[float]) -> range:
    """The most rows among the free ones that have the cell at their middle."""
    for start in range(free.start, cell.rows.start + 1):
        mirrored = 2 * cell.level - levels[start]
        ends = range(cell.rows.stop - 1, free.stop)
        end = min(ends, key=lambda row: abs(levels[row] - mirrored), default=None)
        if end is not None and abs(levels[end] - mirrored) < 0.9 * cell.size:
            return range(start, end + 1)
    return cell.rows


def _extend(grid: DraftGrid, cell: DraftCell, rows: range) -> None:
    """Gives the cell these rows, above and below its own, as far as its columns are blank."""
    place = slice(cell.columns.start, cell.columns.stop)
    for way in (range(cell.rows.start - 1, rows.start - 1, -1), range(cell.rows.stop, rows.stop)):
        for row in takewhile(lambda row: not any(grid[row][place]), way):
            grid[row][place] = [cell] * len(cell.columns)
