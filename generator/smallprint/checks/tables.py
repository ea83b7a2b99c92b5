"""Tables and results in one shape: rows of cells, each of which knows where it came from."""

import re
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from smallprint import printed
from smallprint.checks import units
from smallprint.checks.provenance import Provenance, Ref, merge
from smallprint.expressions.values import Scalar, Value
from smallprint.problems import InputError, Location, did_you_mean
from smallprint.registry.tables import CsvTable

ONLY_ROW = "result"
"""The id of the one row of a check that has no table, cases or variations."""


class Cell(NamedTuple):
    value: Value
    provenance: Provenance = Provenance()
    bold: bool | None = None
    """As the source prints it. None if the cell was not read from a source."""
    underlined: bool | None = None

    def resting_on(self, provenance: Provenance) -> "Cell":
        return self._replace(provenance=merge([self.provenance, provenance]))


class Column(NamedTuple):
    label: str
    simulated: bool = False


class RowName(NamedTuple):
    id: str
    label: str


class Variation(NamedTuple):
    """The parts of a varied row's name: the row that it was made from, and each value tried."""

    base: RowName
    choices: dict[str, RowName]


class Row(NamedTuple):
    label: str
    cells: dict[str, Cell]
    place: Location | None = None
    """The line of the CSV file that the row came from."""
    variation: Variation | None = None

    def cell(self, column: str) -> Cell:
        return self.cells.get(column, BLANK)

    def with_cells(self, cells: dict[str, Cell]) -> "Row":
        return Row(self.label, self.cells | cells, self.place, self.variation)

    def resting_on(self, provenance: Provenance) -> "Row":
        return self.with_cells({k: cell.resting_on(provenance) for k, cell in self.cells.items()})

    def variation_of_part(self, part: str | None) -> Variation | None:
        """For one of several rows that are made from this one, such as one of its melted cells."""
        if not (self.variation and part):
            return self.variation
        (id, label), choices = self.variation
        name = RowName(f"{id}_{part}".strip("_"), ", ".join(filter(None, [label, heading(part)])))
        return Variation(name, choices)

    def varied(self, variation: Variation) -> tuple[str, "Row"]:
        """The id that this variation gives the row, and the row with a label to match."""
        ids, labels = zip(variation.base, *variation.choices.values(), strict=True)
        id, label = "_".join(filter(None, ids)), ", ".join(filter(None, labels))
        return id or ONLY_ROW, self._replace(label=label or heading(ONLY_ROW), variation=variation)


@dataclass(frozen=True)
class Table:
    columns: dict[str, Column] = field(default_factory=dict)
    rows: dict[str, Row] = field(default_factory=dict)

    def __or__(self, other: "Table") -> "Table":
        """These rows, with the other table's cells in place of their own where it has some."""
        rows = {
            id: row.with_cells(other.rows[id].cells) if id in other.rows else row
            for id, row in self.rows.items()
        }
        return Table(self.columns | other.columns, rows)

    def cells(self, column: str) -> dict[str, Cell]:
        return {id: row.cell(column) for id, row in self.rows.items()}

    def with_column(self, name: str, column: Column, cells: dict[str, Cell]) -> "Table":
        return self | Table({name: column}, {k: Row("", {name: v}) for k, v in cells.items()})

    def naming(self, id: str) -> tuple[str, ...]:
        """The detail that tells, under a problem, which row has it."""
        if place := self.rows[id].place:
            return (f"in the row {id}, from {place}",)
        return () if id == ONLY_ROW else (f"in the row {id}",)

    def pick_columns(self, names: Iterable[str], owner: str = "") -> list[str]:
        """The columns named, where `aime to gpqa` stands for those two and all between."""
        return [each for name in names for each in _stretch(name, self.columns, "column", owner)]

    def only(self, names: Iterable[str], owner: str = "") -> "Table":
        """The rows named in the same way. The id of a varied row stands for all its variations."""
        ids = [id for name in names for id in self._rows_called(name, owner)]
        return Table(self.columns, {id: self.rows[id] for id in ids})

    def _rows_called(self, name: str, owner: str) -> list[str]:
        if name in self.rows:
            return [name]
        varied = [k for k, r in self.rows.items() if r.variation and r.variation.base.id == name]
        return varied or _stretch(name, self.rows, "row", owner)


FindTable = Callable[[str], Table]
"""Finds a table, or a check's results, by name."""
BLANK = Cell(None)


def of_csv(table: CsvTable) -> Table:
    entry = table.entry
    rounded = {name: bool(entry.source) and name not in entry.counts for name in table.columns}
    unit = {name: units.of_column(table, name) for name in table.columns}
    rows = {}
    for row in table.rows:
        cells = {}
        for name, text in row.cells.items():
            provenance = Provenance((Ref(table.id, row.id, name),))
            marks = (
                None if style is None else name in style for style in (row.bold, row.underlined)
            )
            cells[name] = Cell(
                read(text, rounded[name], unit[name].get(row.id)), provenance, *marks
            )
        rows[row.id] = Row(row.label, cells, row.place)
    return Table({name: Column(_label(table, name)) for name in table.columns}, rows)


def _label(table: CsvTable, name: str) -> str:
    """A cell's later figure never stands under the bare heading, as if it were the first."""
    label = table.entry.labels.get(name) or heading(table.headings[name])
    source = table.entry.headings.get(name)
    is_bare = source and source.part != "first" and label == source.heading
    return f"{label}: {source.part.replace('_', ' ')}" if source and is_bare else label


def read(text: str, rounded: bool, unit: printed.Percentage | None = None) -> Scalar:
    """What a typed cell means. A lone dash is how papers print a blank."""
    if printed.is_number(text):
        return printed.Number(*printed.parse(text, rounded).triple, text, quantity=unit or object())
    if unit and printed.bound(text, 0, 100):
        return printed.PercentBound(text)
    return text if text.strip("-–—−") else None


def heading(name: str) -> str:
    words = re.sub(r"\b(sd|se)\b", lambda match: match[0].upper(), name.replace("_", " "))
    return words[:1].upper() + words[1:]


def as_id(text: str) -> str:
    spelt = re.sub(r"^[-−]", "minus_", text).replace("%", "_percent")
    return re.sub(r"\W+", "_", spelt, flags=re.ASCII)


def pick(name: str, known: Collection[str], what: str, owner: str = "") -> str:
    """The name, if it is known. Otherwise an error that suggests the nearest."""
    if name not in known:
        subject = f"{owner} has" if owner else "there is"
        raise InputError(f'{subject} no {what} "{name}"', did_you_mean(name, known))
    return name


def _stretch(name: str, known: Collection[str], what: str, owner: str) -> list[str]:
    first, to, last = name.partition(" to ")
    if not to:
        return [pick(name, known, what, owner)]
    names = list(known)
    start, end = (names.index(pick(each, known, what, owner)) for each in (first, last))
    if end < start:
        raise InputError(f'the {what} "{last}" comes before "{first}"', f"Write {last} to {first}.")
    return names[start : end + 1]
