"""A region of a page to a grid of cells."""

from collections.abc import Callable
from typing import NamedTuple

from smallprint.documents.boxes import around
from smallprint.documents.pdf.runs import Run
from smallprint.documents.pdf.tables import (
    gutters,
    header,
    headings,
    phrases,
    rows,
    tall_cells,
    wide_cells,
    wrapping,
)
from smallprint.documents.pdf.tables.columns import Columns
from smallprint.documents.pdf.tables.drafts import DraftCell, DraftGrid
from smallprint.documents.pdf.tables.layout import PageLayout
from smallprint.documents.pdf.tables.phrases import PhraseLine
from smallprint.documents.pdf.tables.region import Region
from smallprint.documents.table_text import is_number
from smallprint.documents.tables import PrintedCell, PrintedTable


class TablePart(NamedTuple):
    """As much of a table as one region holds."""

    table: PrintedTable
    region: Region
    columns: Columns
    heading_lines: int


def read(
    region: Region, columns: Columns | None = None, heading_lines: int | None = None
) -> TablePart:
    """The table, as yet without its caption and notes."""
    layout = region.layout
    count = header.count_lines(region) if heading_lines is None else heading_lines
    heading, body = _heading_and_body(region, count)
    heading, body = gutters.split_at_narrow_gutters(heading, body)
    columns = columns or gutters.find_columns(heading, body, layout.vertical)
    heading = [
        line if _heads_groups(line, heading[-1], region) else columns.split(line)
        for line in heading
    ]
    body = list(map(columns.split, body))

    grid = headings.arrange(heading, columns, layout)
    depth = len(grid)
    grid += _body(body, columns, layout)

    cells = {draft: _cell(draft, layout) for draft in {d for row in grid for d in row if d}}
    page = layout.page.number
    table = tuple(tuple(cells[d] if d else PrintedCell("", page=page) for d in row) for row in grid)
    return TablePart(PrintedTable(table, depth, page=page), region, columns, count)


def _heading_and_body(region: Region, count: int) -> tuple[list[PhraseLine], list[PhraseLine]]:
    """The first `count` lines and the rest, each with the sideways text that is among them."""
    heading, body = region.lines[:count], region.lines[count:]
    sideways = region.sideways
    if not sideways:
        return heading, body
    if heading and all(phrase.bottom < heading[0].level for phrase in sideways):
        body = region.lines  # All the headings are sideways.
    upright = region.phrases
    border = body[0].phrases[0].top
    return (
        phrases.lines(p for p in (*upright, *sideways) if p.level < border),
        phrases.lines(p for p in (*upright, *sideways) if p.level >= border),
    )


def _heads_groups(line: PhraseLine, lowest: PhraseLine, region: Region) -> bool:
    """Whether each of a line's headings has a rule under it, and so may well span columns."""
    rules = region.layout.horizontal
    return all(rules.crossing(line.level, lowest.level, p.middle) for p in line.phrases)


def _body(lines: list[PhraseLine], columns: Columns, layout: PageLayout) -> DraftGrid:
    cells = wrapping.cells(lines, columns, layout)
    levels = rows.arrange(cells, layout.horizontal)
    grid: DraftGrid = [[None] * len(columns) for _ in levels]
    for cell in sorted(cells, key=lambda cell: len(cell.rows) * len(cell.columns)):
        _put(grid, cell)
    groups = wide_cells.spread(grid, levels, columns, layout)
    tall_cells.spread(grid, levels, columns, layout.horizontal, groups)
    return grid


def _put(grid: DraftGrid, cell: DraftCell) -> None:
    """Places the cell, shrinking it to the free places. If none is free, it joins the holder."""
    rows = [r for r in cell.rows if not any(grid[r][c] for c in cell.columns)]
    if rows != list(cell.rows):
        blank = [(r, c) for r in cell.rows for c in cell.columns if not grid[r][c]]
        if not blank and (holder := grid[cell.rows.start][cell.columns.start]):
            holder.lines = sorted([*holder.lines, *cell.lines], key=lambda line: line.y)
            return
        row, column = (rows[0], None) if rows else blank[0]
        cell.rows = range(row, row + 1)
        cell.columns = cell.columns if column is None else range(column, column + 1)
    for row in cell.rows:
        grid[row][cell.columns.start : cell.columns.stop] = [cell] * len(cell.columns)


def _cell(draft: DraftCell, layout: PageLayout) -> PrintedCell:
    box = around(phrase.box for phrase in draft.phrases).turned(-layout.turns)
    bold = _is_marked(draft, lambda run: run.bold)
    underlined = _is_marked(draft, lambda run: id(run) in layout.underlined)
    return PrintedCell(layout.joined(draft.lines), bold, underlined, layout.page.number, box)


def _is_marked(draft: DraftCell, has_mark: Callable[[Run], bool]) -> bool:
    """Whether the cell is bold or underlined: by its first number, or else most of its letters."""
    runs = draft.runs
    if is_number(draft.text):
        return has_mark(next((run for run in runs if any(map(str.isdigit, run.text))), runs[0]))
    return 2 * sum(len(run.text) for run in runs if has_mark(run)) > sum(len(r.text) for r in runs)
