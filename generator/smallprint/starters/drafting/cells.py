"""Gives each figure that a draft needs a name in the audit, importing its table if need be."""

from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from smallprint import printed
from smallprint.documents import Document
from smallprint.documents.panels import PanelLayout
from smallprint.documents.tables import PrintedCell, by_name
from smallprint.printed.parts import Part
from smallprint.problems import InputError
from smallprint.registry.audits import Audit
from smallprint.review.figures import is_figure, number_of
from smallprint.review.lead import CellFigure, CellPlace, CitedPassage, Place, Role
from smallprint.starters import ids, tables
from smallprint.starters.columns import ImportedColumn
from smallprint.starters.drafting import phrases
from smallprint.starters.tables import ImportedTable


class NamedCell(NamedTuple):
    table: str
    row: str
    column: str
    text: str
    position: int = 0
    """Its column's, in the table."""
    part: Part = "first"
    is_count: bool = False

    @property
    def is_number(self) -> bool:
        return printed.is_number(self.text)

    @property
    def name(self) -> str:
        return f"{self.table}.{self.row}.{self.column}"

    @property
    def expression(self) -> str:
        """Its value as it is printed: 48 for 48%, since other cells may leave the sign out."""
        return f"(100 * {self.name})" if self.text.endswith("%") else self.name

    def says(self, figure: str) -> bool:
        are_figures = is_figure(self.text) and is_figure(figure)
        return are_figures and number_of(self.text).triple == number_of(figure).triple


class _InAudit(NamedTuple):
    """A printed table, under the ids that the audit has for it."""

    name: str
    rows: dict[int, tuple[int, str]]
    """By its index in the printed table: a row's index in the columns' cells, and its id."""
    columns: list[ImportedColumn]


class CellNames:
    def __init__(self, root: Path, audit: Audit, documents: Mapping[str, Document]) -> None:
        self._root, self._audit, self._documents = root, audit, documents
        self._layout = cache(lambda id, where: PanelLayout(by_name(documents[id].tables)[where]))
        self._table = cache(self._find_or_import)
        self.written: list[str] = []

    def table(self, source: str, where: str) -> str | None:
        return table.name if (table := self._table(source, where)) else None

    def parts(self, source: str, place: CellPlace) -> list[NamedCell]:
        """One for each figure that the printed cell holds."""
        if not (table := self._table(source, place.table)) or place.row not in table.rows:
            return []
        index, row = table.rows[place.row]
        heading = self._layout(source, place.table).column_name(place.row, place.column)
        return [
            NamedCell(table.name, row, each.id, each.cells[index], at, each.part, each.is_count)
            for at, each in enumerate(table.columns)
            if each.heading == heading and (each.cells[index] or each.part == "first")
        ]

    def as_printed(self, source: str, place: CellPlace) -> PrintedCell:
        return self._layout(source, place.table).table.rows[place.row][place.column]

    def in_prose(
        self, source: str, excerpt: CitedPassage, figures: Mapping[str, str]
    ) -> list[NamedCell]:
        """A table of these figures, so that each is proved in its sentence and keeps its rounding.

        Each is given under its label. Empty unless all of them can be found.
        """
        document, sentence = self._documents[source], excerpt.passage.text
        found = [phrases.around(document, sentence, figure) for figure in figures.values()]
        return self._typed(source, excerpt, figures, found) if all(found) else []

    def words(self, source: str, excerpt: CitedPassage, text: str) -> NamedCell | None:
        """A table whose one cell holds these words of the passage."""
        if not self._documents[source].find(text):
            return None
        return self._typed(source, excerpt, {"As reported": text}, ["{value}"])[0]

    def _typed(
        self,
        source: str,
        excerpt: CitedPassage,
        cells: Mapping[str, str],
        layouts: list[str | None],
    ) -> list[NamedCell]:
        rows = [(ids.slug(label), label, text) for label, text in cells.items()]
        where = f"page {excerpt.page}" if excerpt.page else f"line {excerpt.line}"
        name = tables.free_name(self._root, self._audit, source, f"stated on {where}")
        entry = {
            "file": f"{name}.csv",
            "title": f"Figures in the text of the {excerpt.role}",
            "source": source,
            "where": where,
            "decimals": "as printed",
            "printed": {row[0]: layout for row, layout in zip(rows, layouts, strict=True)},
        }
        header = ("id", "label", "value")
        self.written.append(tables.add(self._root, self._audit, name, entry, [header, *rows]))
        return [NamedCell(name, id, "value", text) for id, _, text in rows]

    def _find_or_import(self, source: str, where: str) -> _InAudit | None:
        layout = self._layout(source, where)
        try:
            table = tables.of(where, layout)
        except InputError:  # It is too large, or has no rows. The draft does without it.
            return None
        if known := self._already_there(source, table):
            name, table = known
        else:
            name = tables.free_name(self._root, self._audit, source, where)
            self.written.append(tables.write(self._root, self._audit, source, name, table))
        rows = zip(layout.rows, enumerate(table.rows), strict=True)
        return _InAudit(name, {row.printed_at: named for row, named in rows}, table.columns)

    def _already_there(self, source: str, table: ImportedTable) -> tuple[str, ImportedTable] | None:
        """A whole import of the same table, with the ids that it has now."""
        for name, old in self._audit.tables.items():
            rows = {row.label: row.id for row in old.rows}
            columns = {(each.heading, each.part): id for id, each in old.entry.headings.items()}
            if (
                (old.entry.source, old.entry.where) == (source, table.where)
                and all(label in rows for label in table.rows.values())
                and [columns.get((each.heading, each.part)) for each in table.columns]
                == [column for column in old.columns if column != "label"]
            ):
                return name, table._replace(
                    rows={rows[label]: label for label in table.rows.values()},
                    columns=[c._replace(id=columns[c.heading, c.part]) for c in table.columns],
                )
        return None


class Figures(NamedTuple):
    """The audit's names for the figures of a lead or a statement, which knows only their roles."""

    names: CellNames
    sources: Mapping[Role, str]

    def parts(self, place: Place) -> list[NamedCell]:
        """Each figure of a cell, without the size of its group."""
        return [cell for cell in self._all_parts(place) if cell.part != "group_size"]

    def cell(self, place: Place, figure: str = "") -> NamedCell | None:
        """The part of the cell that is `figure`, or its first if none is given."""
        return next((cell for cell in self.parts(place) if not figure or cell.says(figure)), None)

    def number(self, figure: CellFigure) -> NamedCell | None:
        return self.cell(figure.place, figure.text)

    def shown(self, place: Place, figure: str) -> list[NamedCell]:
        """The part that is `figure`, or else the whole cell."""
        return [cell] if (cell := self.cell(place, figure)) else self.parts(place)

    def total(self, place: Place, n: int) -> NamedCell | None:
        """The count's denominator, if its cell or its heading prints that."""
        totals = (each for each in self._all_parts(place) if each.part in ("second", "group_size"))
        return next((cell for cell in totals if cell.says(str(n))), None)

    def as_printed(self, place: CellPlace) -> PrintedCell:
        return self.names.as_printed(self.sources[place.role], place)

    def in_prose(self, excerpt: CitedPassage, figures: Mapping[str, str]) -> list[NamedCell]:
        return self.names.in_prose(self.sources[excerpt.role], excerpt, figures)

    def words(self, excerpt: CitedPassage, text: str) -> NamedCell | None:
        return self.names.words(self.sources[excerpt.role], excerpt, text)

    def _all_parts(self, place: Place) -> list[NamedCell]:
        if isinstance(place, CitedPassage):
            return []
        return self.names.parts(self.sources[place.role], place)


def by_table(cells: Iterable[NamedCell | None]) -> list[dict[str, Any]]:
    """The fields by which a claim shows these cells, for each table that they are in."""
    found = [cell for cell in cells if cell]
    return [
        {
            "table": table,
            "rows": tuple(dict.fromkeys(cell.row for cell in found if cell.table == table)),
            "columns": tuple(dict.fromkeys(cell.column for cell in found if cell.table == table)),
        }
        for table in dict.fromkeys(cell.table for cell in found)
    ]


def rectangle(cells: list[NamedCell]) -> dict[str, Any]:
    """As many of these cells as a claim can name by rows and columns, without naming any other."""
    first = cells[0]
    held = {(cell.row, cell.column) for cell in cells if cell.table == first.table}
    columns = [cell.column for cell in cells if cell[:2] == first[:2]]
    whole = (cell for cell in cells if all((cell.row, column) in held for column in columns))
    return by_table(cell for cell in whole if cell.table == first.table and cell.column in columns)[
        0
    ]
