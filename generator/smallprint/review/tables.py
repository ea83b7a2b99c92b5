"""Turns a printed table into grids of figures, with a name for each row and column."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from smallprint.documents.cells import CellReader, is_blank
from smallprint.documents.layout import Layout
from smallprint.documents.panels import PanelLayout
from smallprint.documents.tables import PrintedTable
from smallprint.printed.parts import Part
from smallprint.review import names
from smallprint.review.figures import is_figure, number_of
from smallprint.review.grid import FigureGrid, GridLine
from smallprint.review.lead import CellFigure, Role

_WITH_GAIN = re.compile(r"([-+−]?\d+(?:\.\d+)?%?) ?(?:[×x]|\^?[(\[]? ?[-+−↑↓] ?\d*\.\d+ ?%?[)\]]?)")
_WITH_REMARK = re.compile(r"(\d+\.\d+%?|\d+%) ?\((?:[^()]*[^\W\d]{3}[^()]*|\d+/\d+)\)")
_ARROW = re.compile(r"\(?([↑↓]) ?(\d+(?:\.\d+)?%?)\)?")
_MODEL = re.compile(r"(?i)^(?:model|method|system|模型)s?(?: name)?$")
_NOTE = re.compile(r"[*∗†‡§¶^]|[^\W\d]{3}")


def grids(role: Role, name: str, table: PrintedTable) -> Iterator[FigureGrid]:
    """The table's grid, or one for each part if new column headings appear further down."""
    panels = PanelLayout(table)
    layout = panels.as_printed
    reader, first = layout.reader, layout.label_column + 1
    columns = [
        _line(at, layout.column_names[at], layout.headings[at], reader)
        for at in range(first, len(table.rows[0]))
    ]
    rows = list(rows_of(layout))
    whole = FigureGrid(role, name, table, rows, columns, {})
    rows, columns = _with_sizes(whole), _with_sizes(whole.flipped)
    grid = FigureGrid(role, name, table, [], columns, {})
    over = layout.headings
    for row in rows:
        cells = table.rows[row.index]
        if panels.headings_over(row.index) != over:
            yield from [_trimmed(grid)] if grid.figures else []
            over = panels.headings_over(row.index)
            columns = [
                _line(c.index, panels.column_name(row.index, c.index), over[c.index], reader)
                for c in columns
            ]
            grid = FigureGrid(role, name, table, [], columns, {})
        elif grid.figures and _is_heading(grid, row):
            yield _trimmed(grid)
            texts = {column.index: cells[column.index].text for column in columns}
            columns = [_line(at, text, [text], reader) for at, text in texts.items()]
            grid = FigureGrid(role, name, table, [], columns, {})
        for column in columns:
            cell = cells[column.index]
            if cell is not cells[column.index - 1] and (parts := _parts(cell.text, reader)):
                text, has_note = parts["first"], bool(_NOTE.search(cell.text))
                place, number = grid.place(row, column), number_of(text)
                figure = CellFigure(place, text, number, cell.text, parts, cell.bold, has_note)
                grid.figures[row, column] = figure
    if grid.figures:
        yield _trimmed(grid)


def _parts(text: str, reader: CellReader) -> dict[Part, str]:
    """The cell's figures. Only the first, if it is followed by a gain, a × or a remark."""
    if not re.match(r"\W{0,3}\d", text):
        return {}
    if arrow := _ARROW.fullmatch(text):
        return {"first": ("+" if arrow[1] == "↑" else "-") + arrow[2]}
    if with_gain := _WITH_GAIN.fullmatch(text):
        is_range = re.fullmatch(r"[\d.]+ ?[-−] ?[\d.]+", text)
        return {} if is_range else {"first": with_gain[1].replace("−", "-")}
    parts = reader.figures(text)
    if not parts and (remarked := _WITH_REMARK.fullmatch(text)):
        parts = {"first": remarked[1]}
    return parts if is_figure(parts.get("first", "")) else {}


def _line(index: int, name: str, path: Sequence[str], reader: CellReader) -> GridLine:
    # Arrows say which way is better, so they stay.
    clean = [text if re.search("[↑↓]", text) else reader.unmarked(text) for text in path if text]
    return GridLine(index, name, tuple(dict.fromkeys(clean)) or (name,))


def rows_of(layout: Layout) -> Iterator[GridLine]:
    """One for each of `layout.rows`."""
    is_model_first = layout.label_column and _MODEL.search(" ".join(layout.headings[0]))
    for row in layout.rows:
        above, own = row.outer, row.cells[layout.label_column].text
        # A bare size or setting means little without the model that it stands beside.
        is_bare = above and not re.search(r"[^\W\d]{2}", own) and row.name == own
        name = f"{above[-1]} {own}".strip() if is_bare else row.name
        if is_model_first and above[0] not in name:
            name = f"{above[0]} {name}"
        yield _line(row.printed_at, name, [row.group, *above, own], layout.reader)


def _with_sizes(grid: FigureGrid) -> list[GridLine]:
    """Its rows. Where a model's name repeats, a column of sizes completes each, as in "Wren 8B"."""
    sizes = next((column for column in grid.columns if names.is_size(column.label)), None)
    if not sizes or len({row.path for row in grid.rows}) == len(grid.rows):
        return list(grid.rows)
    rows = []
    for row in grid.rows:
        size = grid.cell(row, sizes).text
        if names.billions(size) and not names.billions(row.label):
            name = row.name if row.name.endswith(row.label) else row.label
            row = GridLine(row.index, f"{name} {size}", (*row.group, f"{row.label} {size}"))
        rows.append(row)
    return rows


def _is_heading(grid: FigureGrid, row: GridLine) -> bool:
    """Whether the row holds mostly words, and so starts a new part of the table."""
    texts = [grid.cell(row, column).text for column in grid.columns]
    worded = {text for text in texts if re.match(r"[^\W\d]{2}", text)}
    return len(worded) >= 2 and 2 * len(worded) > sum(not is_blank(text) for text in texts)


def _trimmed(grid: FigureGrid) -> FigureGrid:
    """With only the rows and columns that hold a figure."""
    rows, columns = (dict.fromkeys(lines) for lines in zip(*grid.figures, strict=True))
    return replace(grid, rows=list(rows), columns=[c for c in grid.columns if c in columns])
