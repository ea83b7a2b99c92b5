"""A table's layout in which every column has one heading, all the way down."""

import re
from dataclasses import replace
from functools import cached_property

from smallprint.documents import headings, later_headings, pairs
from smallprint.documents.headings import GROUP_SIZE, Heading
from smallprint.documents.layout import BodyRow, Layout
from smallprint.documents.tables import PrintedCell
from smallprint.printed.parts import Part


class PanelLayout(Layout):
    """Headings in the middle of a table start a new panel, whose columns come after the others.

    A row is blank in the columns of other panels.
    """

    @cached_property
    def headings(self) -> list[Heading]:
        return [heading for _, heading in self._columns]

    @cached_property
    def rows(self) -> list[BodyRow]:
        if not self.later_heading_rows:
            return self._printed.rows
        return [row._replace(cells=self._spread(row)) for row in self._printed.rows]

    def headings_over(self, cells: tuple[PrintedCell, ...]) -> list[Heading]:
        """The headings of a printed row's cells."""
        return self._over.get(cells, self._printed.headings)

    def column_name(self, row: int, column: int) -> str:
        """The name of the column that a printed cell is in, under the headings of its own panel."""
        heading = self.headings_over(self.table.rows[row])[column]
        return self.column_names[self._columns.index((column, heading))]

    def other_headings(self, at: int, heading: Heading) -> list[Heading]:
        """What stands over the same printed column in other panels."""
        return [other for place, other in self._columns if place == at and other != heading]

    def governs(self, column: int, row: BodyRow) -> bool:
        """Whether the row is printed under this column's heading."""
        at, heading = self._columns[column]
        return self.headings_over(self.table.rows[row.printed_at])[at] == heading

    def heading_cell(self, column: int, row: BodyRow) -> PrintedCell:
        """The nearest heading above the row's cell."""
        above = [at for at in self.later_heading_rows if at < row.printed_at]
        return self.table.rows[max(above, default=self.table.header_rows - 1)][
            self._columns[column][0]
        ]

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
        return headings.group_size(self.headings[column], self.headings)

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
        found, is_below_sizes, last = set(), False, 0
        for row in self.rows:
            texts = [cell.text for cell in row.cells[self.label_column + 1 :] if cell.text]
            is_below_sizes &= not self.later_heading_rows.intersection(range(last, row.printed_at))
            is_below_sizes |= bool(texts) and all(map(GROUP_SIZE.fullmatch, texts))
            words, last = [row.group, *(cell.text for cell in row.cells)], row.printed_at
            if is_below_sizes or any(map(GROUP_SIZE.search, words)):
                found.add(row.printed_at)
        return found

    @cached_property
    def _printed(self) -> Layout:
        return Layout(self.table)

    @cached_property
    def _over(self) -> dict[tuple[PrintedCell, ...], list[Heading]]:
        """The headings over each row that is not in the first panel."""
        over: dict[tuple[PrintedCell, ...], list[Heading]] = {}
        current, pending = self._printed.headings, []
        for at in range(min(self.later_heading_rows, default=0), len(self.table.rows)):
            if at in self.later_heading_rows:
                pending.append(self.table.rows[at])
            elif pending or over:
                if pending:
                    current = later_headings.applied(current, pending, self.label_column)
                over[self.table.rows[at]], pending = current, []
        return over

    @cached_property
    def _columns(self) -> list[tuple[int, Heading]]:
        """Each heading, with the printed column that it stands over."""
        panels = (self._printed.headings, *self._over.values())
        return list(dict.fromkeys(column for panel in panels for column in enumerate(panel)))

    def _spread(self, row: BodyRow) -> tuple[PrintedCell, ...]:
        return tuple(
            row.cells[at] if self.governs(column, row) else replace(row.cells[at], text="")
            for column, (at, _) in enumerate(self._columns)
        )
