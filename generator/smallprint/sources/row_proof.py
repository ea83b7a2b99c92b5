"""Looks for one row of an audit's table in a document's tables, and says why if it is not there."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz import fuzz, process

from smallprint import printed
from smallprint.documents import Document, headings
from smallprint.documents.cells import CellReader
from smallprint.documents.layout import BodyRow
from smallprint.documents.panels import PanelLayout
from smallprint.documents.rows import RowMatch
from smallprint.documents.sections import Sections
from smallprint.documents.tables import PrintedCell, name_key
from smallprint.printed.parts import Part
from smallprint.problems import did_you_mean
from smallprint.sources import column_names, named_tables
from smallprint.sources.question import ColumnName, Question, RowMiss

_RETYPE = (
    'Correct the cells, or give the layout in audit.yml, as in printed: "{label} | {mean} ({sd})".'
    ' End it with "| ..." to leave out the last columns. "smallprint new table" saves the typing.'
)
_UNREADABLE = 'Type what the page shows, and give the table "attested_by: your name".'
_RESAVED = (
    "A spreadsheet drops and adds zeros, which changes what a number means. Restore the file and"
    ' edit it as text, or import it again with "--row" and "--column".'
)
_sections = lru_cache(maxsize=column_names.TABLES_AT_ONCE)(Sections)


class FoundRow(NamedTuple):
    table: str | None
    cells: list[PrintedCell]
    """The label, and then the printed cell for each of the question's cells."""
    headings_proved: bool
    namesakes: dict[int, str]
    """The section of each row with its label, by its index in the table."""
    printed_at: tuple[int, ...]
    """Those of them that print its cells."""


def prove(document: Document, question: Question) -> FoundRow | RowMiss:
    if question.kind == "row":
        return _in_order(document, question)
    layouts = document.rows.layouts
    named = [name for name in layouts if name_key(name) == name_key(question.where)]
    if not named and (question.where or not layouts):
        message = f'no table "{question.where}" can be read'
        return RowMiss(message, did_you_mean(question.where, layouts), cause="absent")
    results = [_under_headings(name, layouts[name], question) for name in named or layouts]
    return next((each for each in results if isinstance(each, FoundRow)), results[0])


def _under_headings(table: str, layout: PanelLayout, question: Question) -> FoundRow | RowMiss:
    label, *values = question.text.split("\t")
    if not (row := layout.row_named(label)):
        like = process.extract(label, layout.row_names, scorer=fuzz.ratio, limit=20)
        remedy = did_you_mean(label, [name for name, *_ in like])
        return RowMiss(f'{table} has no row "{label}"', remedy)
    places = _places(table, layout, question.columns)
    if isinstance(places, RowMiss):
        return places
    found, wrong = [], []
    for at, column, typed in zip(places, question.columns, values, strict=True):
        if typed and not layout.governs(at, row):
            message = f'in {table}, the row "{label}" is not under "{column.heading}"'
            return RowMiss(message, column_names.OTHER_PANEL)
        if column.part == "group_size":
            cell, is_right = layout.heading_cell(at, row), typed == layout.group_size(at, row)
        else:
            cell, is_right = row.cells[at], _has_figure(layout, at, row, column.part, typed)
        found.append(cell)
        if not is_right:
            wrong.append((column, cell.text, typed))
    if wrong:
        return _explained(table, layout.reader, wrong)
    namesakes = _sections(layout, layout.label_column).of_namesakes(row.printed_at)
    cells = [row.cells[layout.label_column], *found]
    return FoundRow(table, cells, True, namesakes, (row.printed_at,))


def _has_figure(layout: PanelLayout, column: int, row: BodyRow, part: Part, typed: str) -> bool:
    """A percentage may be typed with its sign, though only the heading prints that."""
    text, context = layout.text(column, row), layout.context(column, row)
    return layout.reader.has_part(text, part, typed, context) or (
        headings.says_percent(layout.headings[column], part)
        and layout.reader.has_part(text, part, typed.removesuffix("%"), context)
    )


def _explained(table: str, reader: CellReader, wrong: list[tuple[ColumnName, str, str]]) -> RowMiss:
    """`wrong` has the column, the printed cell and the typed one, wherever they differ."""
    details = tuple(
        f"{column.name}: typed {typed or 'a blank'}, printed {text or 'a blank'}"
        for column, text, typed in wrong
    )
    if all(reader.may_say(text, typed, column.part) for column, text, typed in wrong):
        message = f"part of this row cannot be read in {table}"
        return RowMiss(message, _UNREADABLE, details, "unreadable")
    if all(_is_equal(reader.figures(text).get(c.part, ""), typed) for c, text, typed in wrong):
        return RowMiss(f"this row has other decimals than {table}", _RESAVED, details)
    return RowMiss(f"this row differs from {table}", "Restore the cells.", details)


def _is_equal(*texts: str) -> bool:
    return all(map(printed.is_number, texts)) and len({printed.parse(t).value for t in texts}) == 1


@lru_cache(maxsize=column_names.TABLES_AT_ONCE)
def _places(
    table: str, layout: PanelLayout, columns: tuple[ColumnName, ...]
) -> list[int] | RowMiss:
    """The printed column that each of an imported table's columns names."""
    places = []
    for column in columns:
        if (place := layout.column_named(column.heading)) is None:
            remedy = did_you_mean(column.heading, layout.column_names)
            return RowMiss(f'{table} has no heading "{column.heading}"', remedy, whole_table=True)
        places.append(place)
    return (
        column_names.of_imported(table, layout, list(zip(places, columns, strict=True))) or places
    )


def _in_order(document: Document, question: Question) -> FoundRow | RowMiss:
    typed, allowed = question.text.split("\t"), named_tables.meant(document, question.where)
    everywhere = list(document.rows.find(typed))
    results = [_with_headings(m, question.columns) for m in everywhere if allowed.holds(m)]
    if found := [each for each in results if isinstance(each, FoundRow)]:
        best = max(found, key=lambda each: each.headings_proved)
        places = {at for each in found if each.table == best.table for at in each.printed_at}
        return best._replace(printed_at=tuple(sorted(places & best.namesakes.keys())))
    if results:
        return results[0]
    closest = document.rows.closest(typed, allowed.names)
    details = (f"typed    {question}", f"closest  {closest or 'nothing is like it'}")
    if everywhere:
        other = everywhere[0].tail.table or f"a table on page {everywhere[0].passage.page}"
        message = f"this row is in {other}, and not in {question.where}"
        return RowMiss(message, 'Correct the row, or name every table under "where".', details)
    if any(map(allowed.holds, document.rows.find(typed, unreadable=True))):
        return RowMiss("part of this row cannot be read", _UNREADABLE, details, "unreadable")
    is_legible = allowed.pages or allowed.names & document.rows.labelled(typed[0]).tables
    return RowMiss(
        "this row is not printed", _RETYPE, details, "differs" if is_legible else "absent"
    )


def _with_headings(match: RowMatch, columns: Sequence[ColumnName]) -> FoundRow | RowMiss:
    table, layout, printed_at, start = match.tail
    if table is None:
        return FoundRow(None, match.cells, False, {}, ())
    named = tuple((at, c) for at, c in zip(match.columns[1:], columns, strict=False) if c.name)
    over = tuple(layout.headings_over(printed_at))
    proved = layout.table.header_rows > 0 and column_names.of_typed(table, layout, over, named)
    if isinstance(proved, RowMiss):
        return proved
    namesakes = _sections(layout, start).of_namesakes(printed_at)
    return FoundRow(table, match.cells, proved, namesakes, (printed_at,))
