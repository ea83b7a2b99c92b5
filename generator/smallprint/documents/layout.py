"""A printed table's layout: which column labels its rows, and a name for each row and column."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from smallprint.documents import later_headings
from smallprint.documents.cells import CellReader, is_blank
from smallprint.documents.folding import normal
from smallprint.documents.majority import mostly
from smallprint.documents.table_text import is_number
from smallprint.documents.tables import PrintedCell, PrintedTable

LEVELS = " / "
"""Stands between the levels of a column's heading."""
_ANSWERS = ("yes", "no")
"""As labels, these say nothing without their group."""
_BRACKETED = re.compile(r"[(\[][^()\[\]a-zA-Z]*\d[)\]]\W{0,3}")


class BodyRow(NamedTuple):
    cells: tuple[PrintedCell, ...]
    name: str
    """Its label. Where other rows have that label too, its group comes first: "Men, Yes"."""
    group: str
    """The nearest heading above it that has no figures of its own."""
    printed_at: int
    """Its index among the table's rows."""
    outer: tuple[str, ...] = ()
    """The names of groups in the columns before its label, though printed on an earlier row."""


class Layout:
    def __init__(self, table: PrintedTable) -> None:
        self.table = table
        self.reader = CellReader(table)

    @cached_property
    def headings(self) -> list[tuple[str, ...]]:
        """For each column, its headings from the top down."""
        top = self.table.rows[: self.table.header_rows]
        return later_headings.of_columns(top) or [()] * len(self.table.rows[0])

    @cached_property
    def later_heading_rows(self) -> set[int]:
        """The rows in the middle of the table that give its columns new headings."""
        return later_headings.find(self.table, self.label_column)

    @cached_property
    def column_names(self) -> list[str]:
        """A different name for each column, such as "AIME 2024 / pass@1"."""
        joined = [LEVELS.join(path) or f"Column {n}" for n, path in enumerate(self.headings, 1)]
        return _numbered(joined)

    @cached_property
    def label_column(self) -> int:
        """The first column by which the rows can be told apart. Those before it name groups."""
        rows = [row.cells for row in self._grouped]
        best, most = 0, 0
        for at in range(len(self.table.rows[0]) - 1):
            if at and self._holds_figures(at) and not self._spans_rows(at - 1):
                break
            names = {tuple(cell.text for cell in row[: at + 1]) for row in rows if row[at].text}
            if len(names) > most:
                best, most = at, len(names)
        return best

    @cached_property
    def rows(self) -> list[BodyRow]:
        """The rows that hold data, without the headings of their groups or of later columns."""
        rows = list(self._placed())
        texts = ([row.group, *row.outer, row.cells[self.label_column].text] for row in rows)
        paths = [list(dict.fromkeys(filter(None, each))) or ["Unlabelled"] for each in texts]
        names = [
            ", ".join(path[-2:] if path[-1].lower() in _ANSWERS else path[-1:]) for path in paths
        ]
        for depth in range(2, self.label_column + 3):
            repeats = Counter(names)
            names = [
                ", ".join(path[-depth:]) if repeats[name] > 1 else name
                for name, path in zip(names, paths, strict=True)
            ]
        pairs = zip(rows, _numbered(names), strict=True)
        return [row._replace(name=name) for row, name in pairs]

    @cached_property
    def row_names(self) -> list[str]:
        return [row.name for row in self.rows]

    def row_named(self, name: str) -> BodyRow | None:
        at = self._rows_by_name.get(name, self._rows_by_name.get(normal(name)))
        return None if at is None else self.rows[at]

    def column_named(self, name: str) -> int | None:
        return self._columns_by_name.get(name, self._columns_by_name.get(normal(name)))

    @cached_property
    def _rows_by_name(self) -> dict[str, int]:
        labels = [row.cells[self.label_column].text for row in self.rows]
        return self._lookup(self.row_names, labels)

    @cached_property
    def _columns_by_name(self) -> dict[str, int]:
        return self._lookup(self.column_names, ["".join(path[-1:]) for path in self.headings])

    def _placed(self) -> Iterator[BodyRow]:
        """The rows of data, each with its groups. A row of later headings may name one too."""
        top = {cell.text for cells in self.table.rows[: self.table.header_rows] for cell in cells}
        outer, panel, replaced = ("",) * self.label_column, "", ""
        for row in self._grouped:
            *printed, own = (cell.text for cell in row.cells[: self.label_column + 1])
            outer = tuple(text or earlier for text, earlier in zip(printed, outer, strict=True))
            if row.group != replaced:
                panel, replaced = "", row.group
            if row.printed_at in self.later_heading_rows:
                panel = "" if own in top else own
            else:
                yield row._replace(group=panel or row.group, outer=outer)

    def _lookup(self, names: list[str], short_names: list[str]) -> dict[str, int]:
        """Each name's index. A short name, or one without note marks, counts if it is unique."""
        found: dict[str, int] = {}
        for spellings in (short_names, names):
            for spelt in (map(self.reader.unmarked, spellings), spellings):
                counts = Counter(keys := [normal(name) for name in spelt])
                found |= {key: at for at, key in enumerate(keys) if counts[key] == 1}
        return found | {name: at for at, name in enumerate(names)}

    @cached_property
    def _grouped(self) -> list[BodyRow]:
        """The rows, not yet named."""
        rows, group = [], ""
        for at, cells in _with_second_lines(self.table).items():
            printed = [cell for cell in dict.fromkeys(cells) if cell.text]
            if len(printed) == 1 and (cells[0].text or not self.reader.figures(printed[0].text)):
                group = printed[0].text
            elif printed:
                # A variable's heading may carry its test's p value, and no other figure.
                is_heading = len(cells) > 3 and cells[0].text and len(printed) == 2
                is_heading = is_heading and printed[1] is cells[-1]
                rows.append(BodyRow(cells, "", "" if is_heading else group, at))
                group = cells[0].text if is_heading else group
        return rows

    def _holds_figures(self, column: int) -> bool:
        texts = [row.cells[column].text for row in self._grouped if self._is_data(row)]
        texts = [text for text in texts if not is_blank(text)]
        return mostly(map(is_number, texts))

    def _is_data(self, row: BodyRow) -> bool:
        """False for a row that starts as the headings do and has no figure, so may be another."""
        corners = {"", *(cells[0].text for cells in self.table.rows[: self.table.header_rows])}
        return row.cells[0].text not in corners or any(is_number(c.text) for c in row.cells)

    def _spans_rows(self, column: int) -> bool:
        cells = [row.cells[column] for row in self._grouped if self._is_data(row)]
        return len({cell for cell in cells if cell.text}) <= len(cells) / 2


def _with_second_lines(table: PrintedTable) -> dict[int, tuple[PrintedCell, ...]]:
    """The body's rows by index. A line of errors in brackets is joined to the row above it."""
    joined: dict[int, tuple[PrintedCell, ...]] = {}
    top = table.rows[: table.header_rows]
    has_numbered_columns = any(_numbers_columns(row) for row in top)
    for at, row in enumerate(table.rows[len(top) :], len(top)):
        last, above = next(reversed(joined.items()), (at, row))
        added = {
            a: cell.text for a, cell in zip(above, row, strict=True) if cell is not a and cell.text
        }
        is_bracketed = all(a.text and _BRACKETED.fullmatch(text) for a, text in added.items())
        is_heading = has_numbered_columns and _numbers_columns(row)
        if added and above[0] not in added and is_bracketed and not is_heading:
            joined[last] = tuple(
                replace(a, text=f"{a.text} {added[a]}") if a in added else a for a in above
            )
        else:
            joined[at] = row
    return joined


def _numbers_columns(row: Sequence[PrintedCell]) -> bool:
    """Whether it counts up, as "(4) | (5) | (6)" does over a regression's models."""
    numbers = [int(found[1]) for cell in row if (found := re.fullmatch(r"\((\d\d?)\)", cell.text))]
    return len(numbers) > 1 and numbers == list(range(numbers[0], numbers[0] + len(numbers)))


def _numbered(names: Sequence[str]) -> list[str]:
    """Tells repeats apart as "Total (1)" and "Total (2)", so that the bare name fits neither."""
    totals, seen = Counter(names), Counter[str]()
    numbered = []
    for name in names:
        seen[name] += 1
        numbered.append(f"{name} ({seen[name]})" if totals[name] > 1 else name)
    return numbered
