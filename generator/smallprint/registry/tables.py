"""A table as its source prints it: rows named by an id, cells kept as text."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

from smallprint import files, printed, spreadsheet
from smallprint.problems import AlreadyReported, InputError, Location, Problems, did_you_mean
from smallprint.registry import csvfile
from smallprint.registry.fields import is_name, rename
from smallprint.registry.models import AuditFile, TableEntry

LARGEST = 2 * files.MEGABYTE
MOST_ROWS = 5_000
MOST_COLUMNS = 100
BRACKETED = re.compile(r"[(\[][^()\[\]]*[)\]]")


@dataclass(frozen=True)
class TableRow:
    id: str
    label: str
    cells: dict[str, str]
    place: Location
    bold: frozenset[str] | None = None
    """The columns whose cells the source prints in bold, once the row has been found there."""
    underlined: frozenset[str] | None = None


@dataclass(frozen=True)
class CsvTable:
    id: str
    entry: TableEntry
    columns: list[str]
    """All but `id`."""
    rows: list[TableRow]
    headings: dict[str, str]
    """Each column's heading as it was typed."""

    def part(self, rows: list[str], columns: list[str]) -> tuple[list[str], list[str]]:
        """The rows and columns that evidence shows. To name none is to choose all."""
        return rows or [row.id for row in self.rows], columns or self.columns

    def in_words(self, rows: list[str], columns: list[str]) -> str:
        """Those cells on one line, as in "Table 2: New, Mean: 180; Old, Mean: 204"."""
        rows, columns = self.part(rows, columns)
        headings = {column: each.heading for column, each in self.entry.headings.items()}
        headings = self.headings | headings | self.entry.labels
        cells = [
            f"{row.label}, {headings[column]}: {row.cells[column]}"
            for row in self.rows
            if row.id in rows
            for column in columns
            if row.cells.get(column)
        ]
        return f"{self.entry.where or self.entry.title}: {'; '.join(cells)}"


def read(root: Path, audit_id: str, audit: AuditFile, id: str, problems: Problems) -> CsvTable:
    entry = audit.tables[id]
    name = f"data/{audit_id}/{entry.file}"
    path = files.inside(root, name, "data")
    if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises on a name that is too long)
        known = [other.name for other in sorted((root / "data" / audit_id).glob("*.csv"))]
        remedy = did_you_mean(entry.file, known) if known else "Save the table there, as CSV."
        raise InputError(f"there is no file {name}", remedy)
    grid = csvfile.read(path, name, ["id"], LARGEST)
    heading, columns = Location(name, grid.heading_line), [c for c in grid.columns if c != "id"]
    if not grid.rows:
        raise InputError("the table has no rows", "Type them in.", heading)
    if len(grid.rows) > MOST_ROWS or len(columns) > MOST_COLUMNS:
        message = f"a table holds at most {MOST_ROWS:,} rows and {MOST_COLUMNS} columns"
        raise InputError(message, "Split it.", heading)

    before = len(problems)
    for column in columns:
        if not is_name(column):
            remedy = f'{rename(column)} Put the heading for readers under "labels" in audit.yml.'
            problems.add(heading, f'a column cannot be called "{column}"', remedy)
    for field in ("headings", "labels", "counts"):
        for column in getattr(entry, field):
            if column not in columns:
                place, remedy = audit.at("tables", id, field, column), did_you_mean(column, columns)
                problems.add(place, f'{name} has no column "{column}"', remedy)
    rows = _rows(grid, name, problems)
    _check_ids_against_labels(rows, problems)
    if len(problems) > before:
        raise AlreadyReported
    decimals = entry.decimals or ("as printed" if entry.headings else None)
    for column in columns:
        if entry.source and column not in entry.counts:
            _settle_precision(rows, column, decimals, problems)
    labels = {column: each.heading for column, each in entry.headings.items()} | entry.labels
    return CsvTable(id, entry.model_copy(update={"labels": labels}), columns, rows, grid.typed)


def _rows(grid: csvfile.Grid, name: str, problems: Problems) -> list[TableRow]:
    rows: dict[str, TableRow] = {}
    for line, values in zip(grid.lines, grid.rows, strict=True):
        cells = dict(zip(grid.columns, map(spreadsheet.unescape, values), strict=True))
        id, place = cells.pop("id"), Location(name, line)
        if not id:
            problems.add(place, "this row has no id", "Give it a short name, or delete it.")
        elif not is_name(id):
            remedy = f'{rename(id)} Put the words for readers in a column called "label".'
            problems.add(place, f'a row\'s id cannot be "{id}"', remedy)
        elif id in rows or id in cells:
            other = f"the row on line {rows[id].place.line}" if id in rows else "a column"
            problems.add(place, f'"{id}" already names {other}', "Choose another id.")
        else:
            # An id with capitals is a printed name, and the source must be seen to print it.
            first = next(iter(cells.values()), "") if id == id.lower() else ""
            label = cells.get("label") or ("" if printed.is_number(first) else first) or id
            rows[id] = TableRow(id, " ".join(label.split()), cells, place)
    return list(rows.values())


def _check_ids_against_labels(rows: list[TableRow], problems: Problems) -> None:
    """A row is proved by its label and used by its id, so the two must not have come apart."""

    def letters(name: str) -> str:
        return re.sub(r"[\W_]", "", name.casefold().replace("+", "plus"))

    # An imported id leaves out what its label has in brackets.
    labelled = {letters(BRACKETED.sub("", row.label)): row for row in rows}
    labelled |= {letters(row.label): row for row in rows}
    strays = [
        (row, other)
        for row in rows
        if (other := labelled.get(id := letters(row.id))) and id not in letters(row.label)
        if id not in letters(other.id)
    ]
    if len(strays) > 1:  # One may be chance.
        row, other = strays[0]
        message = f'the id "{row.id}" is on the row of "{row.label}", and not of "{other.label}"'
        problems.add(row.place, message, "Put each id beside its label. Was one column sorted?")


def _settle_precision(
    rows: list[TableRow], column: str, decimals: str | None, problems: Problems
) -> None:
    """Spreadsheets save 3.00 as 3, which would widen what the number means a hundredfold."""
    if decimals == "as printed":
        return
    places = [(row, n) for row in rows if (n := _places(row.cells[column])) is not None]
    most = max((count for _, count in places), default=0)
    if most == 0:
        return
    for row, count in places:
        cell = row.cells[column]
        if decimals is None and count < most:
            problems.add(
                row.place,
                f'{cell} has fewer decimals than other cells of "{column}"',
                f'Give the table "decimals: {most}" in audit.yml, or "decimals: as printed".',
                ["Spreadsheets drop trailing zeros, which changes what a number means."],
                warning=True,
            )
            return
        if decimals and count < int(decimals):
            number = cell.removesuffix("%").rstrip()
            zeros = "." * (count == 0) + "0" * (int(decimals) - count)
            row.cells[column] = number + zeros + cell[len(number) :]


def _places(cell: str) -> int | None:
    """How many digits follow the point of a number that has no exponent."""
    if not printed.is_number(cell) or "e" in cell.lower():
        return None
    return sum(map(str.isdigit, cell.partition(".")[2]))
