"""The parts of a table that starts again, further down, with headings of its own."""

import re
from dataclasses import replace
from typing import NamedTuple

from smallprint.documents.layout import Layout
from smallprint.documents.tables import PrintedCell
from smallprint.problems import InputError
from smallprint.review.tables import rows_of
from smallprint.starters import tables
from smallprint.starters.tables import ImportedTable

_Row = tuple[PrintedCell, ...]


class Panel(NamedTuple):
    rows: range
    """Its rows of data, by their indexes in the whole table."""
    layout: Layout
    """Of the panel as a table by itself."""


def panel_of(whole: Layout, row: int) -> Panel:
    """The part that holds this row. In most tables, that is all of it."""
    table = whole.table
    body = range(table.header_rows, len(table.rows))
    breaks = [at for at in body if _is_heading(whole, table.rows[at])]
    start = max((at + 1 for at in breaks if at < row), default=body.start)
    rows = range(start, min((at for at in breaks if at > row), default=body.stop))
    if not breaks or row in breaks or breaks[0] == body.start:
        return Panel(body, whole)
    first = start
    while first - 1 in breaks:
        first -= 1
    own, top = table.rows[first:start], table.rows[: table.header_rows]
    # A heading over several columns leaves them the lower headings that they had.
    spans = not own or len({cell.text for cell in own[-1]}) < len(own[-1]) - whole.label_column
    headings = (*own, *(top[len(own) :] if spans else ()))
    panel = replace(table, rows=(*headings, *table.rows[start : rows.stop]))
    return Panel(rows, Layout(replace(panel, header_rows=len(headings))))


def imported(where: str, whole: Layout, panel: Panel) -> ImportedTable:
    """Readers see the panel's own headings, and a build finds its cells by the top ones."""
    table = tables.of(where, whole)
    if panel.layout is whole:
        return table
    labels = zip(rows_of(whole), table.rows.values(), strict=True)
    kept = [label for row, label in labels if row.index in panel.rows]
    own = tables.of(where, panel.layout)
    if len(own.rows) != len(kept) or panel.layout.label_column != whole.label_column:
        raise InputError(f"a part of {where} cannot be read as a table", "Type it by hand.")
    on_top = dict(zip(panel.layout.column_names, whole.column_names, strict=True))
    columns = [
        each._replace(heading=on_top[each.heading], label=each.label or each.heading)
        for each in own.columns
        if each.part != "group_size" or on_top[each.heading] == each.heading
    ]
    return own._replace(rows=dict(zip(own.rows, kept, strict=True)), columns=columns)


def _is_heading(layout: Layout, row: _Row) -> bool:
    """Whether it holds only words, and has no label, or else the one that heads the labels."""
    at = layout.label_column
    texts = {cell.text for cell in row[at + 1 :]} - {""}
    is_unlabelled = not row[at].text or row[at].text in layout.headings[at]
    is_worded = all(re.search(r"[^\W\d]", t) and not layout.reader.figures(t) for t in texts)
    return is_unlabelled and is_worded and len(texts) > 1 and _has_figures_under(layout, row)


def _has_figures_under(layout: Layout, row: _Row) -> bool:
    """Words in a column of words are the rest of the row above, and no heading."""
    columns = [at for at, cell in enumerate(row) if cell.text and at > layout.label_column]
    return all(
        any(layout.reader.figures(each.cells[at].text) for each in layout.rows)
        for at in columns[:1]
    )
