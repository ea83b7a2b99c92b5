"""A table as a grid of figures, which a rule can read by rows or, flipped, by columns."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby

from smallprint.documents.tables import PrintedCell, PrintedTable
from smallprint.review import names
from smallprint.review.lead import CellFigure, CellPlace, Role


@dataclass(frozen=True, eq=False)
class GridLine:
    """A row or a column."""

    index: int
    name: str
    path: tuple[str, ...]
    """The groups or upper headings that it stands under, and then its own label."""

    @property
    def label(self) -> str:
        return self.path[-1]

    @property
    def group(self) -> tuple[str, ...]:
        return self.path[:-1]

    @cached_property
    def title(self) -> str:
        return " ".join(self.path)

    @property
    def has_note(self) -> bool:
        return bool(re.search(r"[*∗†‡§¶]", self.name))

    @cached_property
    def is_setting(self) -> bool:
        return names.is_setting(self.label)

    @cached_property
    def is_summary(self) -> bool:
        """Whether it is called an average or a total, by itself or by the heading over it."""
        return any(names.is_average(each) or names.is_total(each) for each in self.path[-2:])


@dataclass(frozen=True, eq=False)
class FigureGrid:
    role: Role
    name: str
    table: PrintedTable
    rows: Sequence[GridLine]
    columns: Sequence[GridLine]
    """Like `rows`, only those that hold a figure."""
    figures: dict[tuple[GridLine, GridLine], CellFigure]
    upright: "FigureGrid | None" = None
    """The grid as it is printed, if this one is flipped."""

    @cached_property
    def flipped(self) -> "FigureGrid":
        figures = {(column, row): figure for (row, column), figure in self.figures.items()}
        return self.upright or replace(
            self, rows=self.columns, columns=self.rows, figures=figures, upright=self
        )

    @property
    def is_flipped(self) -> bool:
        return self.upright is not None

    @property
    def both_ways(self) -> tuple["FigureGrid", "FigureGrid"]:
        return self, self.flipped

    @property
    def legend(self) -> str:
        return f"{self.table.caption} {self.table.notes}"

    @cached_property
    def stems(self) -> frozenset[str]:
        """Of every word in its caption, notes and headings."""
        titles = (line.title for line in (*self.rows, *self.columns))
        return names.stems(" ".join([self.legend, *titles]))

    @cached_property
    def sections(self) -> dict[GridLine, tuple[GridLine, ...]]:
        """For each row, the unbroken run of rows in its group. A group's name may be used twice."""
        runs = (tuple(run) for _, run in groupby(self.rows, lambda row: row.group))
        return {row: run for run in runs for row in run}

    def at(self, row: GridLine, column: GridLine) -> CellFigure | None:
        return self.figures.get((row, column))

    def down(self, column: GridLine) -> dict[GridLine, CellFigure]:
        return self._by_column[column]

    def across(self, row: GridLine) -> dict[GridLine, CellFigure]:
        return self.flipped.down(row)

    def next_column(self, column: GridLine) -> GridLine | None:
        return next((each for each in self.columns if each.index == column.index + 1), None)

    def headed_columns(self, fits: Callable[[str], bool]) -> list[GridLine]:
        """The table's columns whose lowest heading fits, even if they hold no plain figure."""
        headings = self.table.rows[max(0, self.table.header_rows - 1)]
        return [GridLine(at, c.text, (c.text,)) for at, c in enumerate(headings) if fits(c.text)]

    def cell(self, row: GridLine, column: GridLine) -> PrintedCell:
        row, column = (column, row) if self.is_flipped else (row, column)
        return self.table.rows[row.index][column.index]

    def place(self, row: GridLine, column: GridLine) -> CellPlace:
        cell = self.cell(row, column)
        row, column = (column, row) if self.is_flipped else (row, column)
        position = cell.page or self.table.page, cell.line or self.table.line
        return CellPlace(
            self.role, self.name, row.index, column.index, row.name, column.name, *position
        )

    @cached_property
    def _by_column(self) -> dict[GridLine, dict[GridLine, CellFigure]]:
        columns: dict[GridLine, dict[GridLine, CellFigure]] = {
            column: {} for column in self.columns
        }
        for (row, column), figure in self.figures.items():
            columns[column][row] = figure
        return columns
