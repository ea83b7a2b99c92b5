"""Joins the parts of a table that continues on another page or in another column."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from smallprint.documents.pdf.tables import grid
from smallprint.documents.pdf.tables.columns import Columns
from smallprint.documents.pdf.tables.grid import TablePart
from smallprint.documents.pdf.tables.margins import ends_page, opens_page
from smallprint.documents.pdf.tables.region import Region
from smallprint.documents.pdf.tables.wording import is_pointer, is_value, says_continued
from smallprint.documents.tables import PrintedCell, PrintedTable


def joined(parts: Sequence[TablePart], tables: Container[Region]) -> Iterator[PrintedTable]:
    """Whole tables. A part whose region is not in `tables` may only start or end another."""
    chains: list[list[TablePart]] = []
    for before, part in zip([None, *parts], parts, strict=False):
        if chains and (rest := _as_continuation(part, chains[-1][0], chains[-1][-1])):
            chains[-1].append(rest)
        elif part.region in tables and before and _heads(before, part):
            heading = before._replace(table=replace(before.table, header_rows=1), heading_lines=1)
            chains.append([heading, _read_again(part, None, 0)])
        elif part.region in tables:
            chains.append([part])
    return map(_whole, chains)


def is_heading_at_foot(part: TablePart) -> bool:
    """Whether it is one line of words at the foot of a page, as a table's headings may be left."""
    region = part.region
    return len(region.lines) == 1 and not _count_figures(part.table.rows[0]) and ends_page(region)


def _heads(heading: TablePart, part: TablePart) -> bool:
    """Whether a heading left on the page before belongs to this part, which opens with figures."""
    first = part.table.rows[0]
    return (
        is_heading_at_foot(heading)
        and part.region.layout.page.number == heading.region.layout.page.number + 1
        and opens_page(part.region)
        and len(part.columns) == len(heading.columns)
        and _fits(heading, part)
        and 2 * _count_figures(first) >= len(first)
    )


def _as_continuation(part: TablePart, first: TablePart, previous: TablePart) -> TablePart | None:
    """The part, read again as the previous one's continuation. None if it is another table."""
    repeated = _count_repeated_lines(part, first)
    if not _follows(part, first, previous, repeats=bool(repeated)):
        return None
    has_same_columns = len(part.columns) == len(first.columns)
    if repeated:
        part = _read_again(part, None, repeated)
    elif _opens_with_data(part.table, previous.table):
        part = _read_again(part, None, 0)
    elif not (part.table.label and has_same_columns):
        return None
    fewer, more = sorted((part, first), key=lambda each: len(each.columns))
    return part if _fits(fewer, more) else None


def _fits(part: TablePart, model: TablePart) -> bool:
    """Whether it has the model's columns, but for a few that are blank on its own page."""
    columns = _columns_like(model, part).each
    em = part.region.lines[0].size
    is_in_line = all(min(map(own.distance, columns)) < em for own in part.columns.each)
    return is_in_line and 2 * len(part.columns) > len(columns)


def _columns_like(model: TablePart, part: TablePart) -> Columns:
    return model.columns.moved(part.region.left - model.region.left)


def _read_again(part: TablePart, columns: Columns | None, heading_lines: int) -> TablePart:
    again = grid.read(part.region, columns, heading_lines)
    table = replace(part.table, rows=again.table.rows, header_rows=again.table.header_rows)
    return again._replace(table=table)


def _follows(part: TablePart, first: TablePart, previous: TablePart, repeats: bool) -> bool:
    """Whether its label, its place or a pointer says that it continues."""
    table, region = part.table, part.region
    pages_on = region.layout.page.number - previous.region.layout.page.number
    if pages_on > 1:
        return False
    if table.label and first.table.label:
        says_so = says_continued(table.caption)
        return table.label == first.table.label and (says_so or (repeats and pages_on > 0))
    if table.label and not repeats:
        return False
    at_the_break = f"{previous.table.notes[-60:]} {table.rows[table.header_rows][0].text}"
    if repeats and says_continued(at_the_break):
        return True
    is_next_column = bool(first.table.label) and region.left > previous.region.right
    is_next = pages_on or is_next_column
    is_alike = len(part.columns) == len(first.columns) or _is_as_wide(region, previous.region)
    is_alike |= repeats
    return bool(is_next) and is_alike and ends_page(previous.region) and opens_page(region)


def _count_repeated_lines(part: TablePart, first: TablePart) -> int:
    """How many of the first part's lines of headings it opens with."""
    pairs = zip(first.region.lines[: first.heading_lines], part.region.lines[:-1], strict=False)
    same = [line for line, _ in takewhile(lambda pair: pair[0].text == pair[1].text, pairs)]
    is_all = len(same) == first.heading_lines or len(same) == part.heading_lines
    return len(same) if is_all else 0


def _is_as_wide(one: Region, other: Region) -> bool:
    """Whether ruled regions are equally wide. Without rules, width says nothing."""
    return not (one.rules and other.rules) or abs(one.width - other.width) < 6


def _opens_with_data(table: PrintedTable, previous: PrintedTable) -> bool:
    """Whether its first row has about as many figures as the rows before, and is not bold."""
    first = table.rows[0]
    if not any(map(_count_figures, previous.rows[-3:])):
        return len(first) == len(previous.rows[0]) and not first[-1].bold
    enough = min(_count_figures(row) or 1 for row in previous.rows[-2:]) / 2
    if not table.header_rows or first[0] is first[-1] or not any(cell.text for cell in first[1:]):
        return any(_count_figures(row) >= enough for row in table.rows[:3])
    return _count_figures(first) >= enough and not all(cell.bold for cell in first if cell.text)


def _count_figures(row: Sequence[PrintedCell]) -> int:
    return sum(is_value(cell.text) for cell in row[1:])


def _whole(chain: Sequence[TablePart]) -> PrintedTable:
    model = max(chain, key=lambda part: len(part.columns))
    tables = [
        part.table
        if len(part.columns) == len(model.columns)
        else _read_again(part, _columns_like(model, part), part.heading_lines).table
        for part in chain
    ]
    first, *rest = tables
    rows = [*first.rows, *(row for table in rest for row in table.rows[table.header_rows :])]
    named = next((table for table in tables if table.label), first)
    notes = dict.fromkeys(t.notes for t in tables if t.notes and not is_pointer(t.notes))
    kept = tuple(row for row in rows if not _is_pointer_row(row))
    return replace(
        first, rows=kept, label=named.label, caption=named.caption, notes=" ".join(notes)
    )


def _is_pointer_row(row: Sequence[PrintedCell]) -> bool:
    texts = {cell.text for cell in row if cell.text}
    return len(texts) == 1 and is_pointer(texts.pop())
