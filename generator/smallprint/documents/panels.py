"""A table's layout in which every column has one heading, all the way down."""

import re
from bisect import bisect
from dataclasses import replace
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from smallprint.documents import group_sizes, later_headings, pairs
from smallprint.documents.headings import GROUP_SIZE, Heading
from smallprint.documents.layout import BodyRow, Layout
from smallprint.documents.tables import PrintedCell, PrintedTable
from smallprint.printed.parts import Part


class Panel(NamedTuple):
    heading_row: int
    """The index of its lowest row of headings."""
    headings: list[Heading]


class PanelLayout(Layout):
    """Headings in the middle of a table start a new panel, whose columns come after the others.

    A row is blank in the columns of other panels.
    """

    def __init__(self, table: PrintedTable) -> None:
        super().__init__(table)
        self.as_printed = Layout(table)
        """With only the printed columns, under the top headings."""

    @cached_property
    def headings(self) -> list[Heading]:
        return [heading for _, heading in self._columns]

    @cached_property
    def rows(self) -> list[BodyRow]:
        if not self.later_heading_rows:
            return self.as_printed.rows
        return [row._replace(cells=self._spread(row)) for row in self.as_printed.rows]

    def headings_over(self, row: int) -> list[Heading]:
        """The headings of the cells in the table's row with this index."""
        return self._panel_of(row).headings

    def column_name(self, row: int, column: int) -> str:
        """The name of the column that a printed cell is in, under the headings of its own panel."""
        heading = self.headings_over(row)[column]
        return self.column_names[self._columns.index((column, heading))]

    def other_headings(self, at: int, heading: Heading) -> list[Heading]:
        """What stands over the same printed column in other panels."""
        return [other for place, other in self._columns if place == at and other != heading]

    def governs(self, column: int, row: BodyRow) -> bool:
        """Whether the row is printed under this column's heading."""
        at, heading = self._columns[column]
        return self.headings_over(row.printed_at)[at] == heading

    def heading_cell(self, column: int, row: BodyRow) -> PrintedCell:
        """The nearest heading above the row's cell."""
        at, _ = self._columns[column]
        return self.table.rows[self._panel_of(row.printed_at).heading_row][at]

    def context(self, column: int, row: BodyRow) -> tuple[str, ...]:
        """The words that say what a cell holds: its column's headings and its row's label."""
        return (*self.headings[column], row.cells[self.label_column].text)

    def text(self, column: int, row: BodyRow) -> str:
        """The cell's text, with a space between degrees of freedom that look like one number."""
        text = row.cells[column].text
        return re.sub(r",(?=\d{3}\b)", ", ", text) if column in self._with_two_dfs else text

    def figures(self, column: int, row: BodyRow) -> dict[Part, str]:
        return self.reader.figures(self.text(column, row), self.context(column, row))

    def group_size(self, column: int, row: BodyRow) -> str:
        """The heading's "n = 120". Empty for a row that it may not hold for."""
        if row.printed_at in self._with_own_size or not self.governs(column, row):
            return ""
        return group_sizes.group_size(self.headings[column], self.headings)

    @cached_property
    def _with_two_dfs(self) -> set[int]:
        return {
            at
            for at, heading in enumerate(self.headings)
            if pairs.holds_two_dfs(heading, self.headings, (r.cells[at].text for r in self.rows))
        }

    @cached_property
    def _with_own_size(self) -> set[int]:
        """Rows whose label, group or cells give a size, and those below a row of sizes alone."""
        found = set()
        for _, rows in groupby(self.rows, lambda row: self._panel_of(row.printed_at)):
            is_below_sizes = False
            for row in rows:
                texts = [cell.text for cell in row.cells]
                data = list(filter(None, texts[self.label_column + 1 :]))
                is_below_sizes |= bool(data) and all(map(GROUP_SIZE.fullmatch, data))
                if is_below_sizes or any(map(GROUP_SIZE.search, [row.group, *texts])):
                    found.add(row.printed_at)
        return found

    @cached_property
    def _panels(self) -> list[Panel]:
        panels = [Panel(self.table.header_rows - 1, self.as_printed.headings)]
        rows = []
        for at in sorted(self.later_heading_rows):
            rows.append(self.table.rows[at])
            if at + 1 not in self.later_heading_rows:
                over = later_headings.applied(panels[-1].headings, rows, self.label_column)
                panels.append(Panel(at, over))
                rows = []
        return panels

    def _panel_of(self, row: int) -> Panel:
        """Rows of the top headings count as in the first."""
        return self._panels[bisect(self._panels, row, lo=1, key=lambda each: each.heading_row) - 1]

    @cached_property
    def _columns(self) -> list[tuple[int, Heading]]:
        """Each heading, with the printed column that it stands over."""
        return list(dict.fromkeys(each for p in self._panels for each in enumerate(p.headings)))

    def _spread(self, row: BodyRow) -> tuple[PrintedCell, ...]:
        return tuple(
            row.cells[at] if self.governs(column, row) else replace(row.cells[at], text="")
            for column, (at, _) in enumerate(self._columns)
        )
