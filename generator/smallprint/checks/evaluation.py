"""Evaluates expressions against tables, keeping track of the cells that each one reads."""

from collections.abc import Iterable
from typing import NamedTuple

from smallprint.checks.provenance import Provenance, Ref, merge
from smallprint.checks.tables import Cell, FindTable, Row, Table
from smallprint.expressions import language
from smallprint.expressions.language import HeldFixed, Name
from smallprint.expressions.truth import Truth, certain
from smallprint.expressions.values import Value, scalars
from smallprint.printed import Number
from smallprint.problems import InputError, placed

MOST_PAIRS = 100_000


class Evaluation(NamedTuple):
    """An expression's result, and each cell that it looked at."""

    cell: Cell
    cells: dict[Ref, Cell]


def evaluate(text: str, find: FindTable, several: bool = False) -> Evaluation:
    """The expression's one value, or with `several` a whole column too."""
    term, held = language.read(text), list[HeldFixed]()
    known, cells = _look_up(language.names(term), find)
    value = language.value(term, known, held)
    if not several:
        _require_single(value)
    return Evaluation(Cell(value, _provenance(cells.values(), held)), cells)


def each_row(text: str, table: Table, find: FindTable, several: bool = False) -> dict[str, Cell]:
    """The expression's result in each row, where a bare name is a cell of that row."""
    term, held = language.read(text), list[HeldFixed]()
    names = language.names(term)
    own = {name: table.pick_columns(name.path) for name in names if name.is_bare}
    known, cells = _look_up([name for name in names if name not in own], find)
    term = language.simplify(term, known, held)  # What all rows share is worked out once.
    shared = [_provenance(cells.values(), held)] if cells else []
    whole = sum(len(leaf) for leaf in language.leaves(term) if isinstance(leaf, dict))
    if whole * len(table.rows) > MOST_PAIRS:
        message = f"setting each row against a whole column makes more than {MOST_PAIRS:,} pairs"
        raise InputError(message, 'Choose rows with "only".')

    results = {}
    for id, row in table.rows.items():
        with placed(None, *table.naming(id)):
            found = {name: {k: row.cell(k) for k in columns} for name, columns in own.items()}
            known, held = {name: _value(name, cells) for name, cells in found.items()}, []
            value = language.value(term, known, held)
            read = [cell for cells in found.values() for cell in cells.values()]
            if not (several or any(isinstance(cell.value, dict) for cell in read)):
                _require_single(value)
        results[id] = Cell(value, merge([_provenance(read, held), *shared]))
    return results


def columns_read(text: str, table: Table) -> list[str]:
    names = language.names(language.read(text))
    return table.pick_columns(name.path[0] for name in names if name.is_bare)


def truths(condition: str, table: Table, find: FindTable) -> dict[str, Cell]:
    """As `each_row`, for an expression that must be true, false or blank in every row."""
    tests = each_row(condition, table, find)
    if not all(isinstance(test.value, Truth | None) for test in tests.values()):
        remedy = "Compare a column with something, as in sd == 0.05."
        raise InputError(f'"{condition}" is not true or false', remedy)
    return tests


def where(condition: str, table: Table, find: FindTable) -> Table:
    """The rows for which the condition is true. Rounding must not decide which they are."""
    tests = truths(condition, table, find)
    require_firm(tests, table, f"whether {condition}")
    read = [cell for k in columns_read(condition, table) for cell in table.cells(k).values()]
    basis = basis_of_choice(read, merge(test.provenance for test in tests.values()))
    kept = {
        id: table.rows[id].resting_on(merge([test.provenance, *basis]))
        for id, test in tests.items()
        if isinstance(test.value, Truth) and test.value.as_printed
    }
    return Table(table.columns, kept)


def require_firm(deciding: dict[str, Cell], table: Table, what: str) -> None:
    """Refuses to choose or group rows by a result that rounding could change."""
    for id, (value, *_) in deciding.items():
        is_in_doubt = isinstance(value, Number) and value.has_range and not value.text
        if is_in_doubt or (isinstance(value, Truth) and value.fragile):
            remedy = "To go by the numbers as they are printed, wrap them in exact( )."
            raise InputError(f"rounding decides {what}", remedy, None, table.naming(id))


def basis_of_choice(read: list[Cell], chosen_by: Provenance) -> list[Provenance]:
    """What a chosen row takes from the others, if printed numbers were `read` to choose it.

    Another row's assumed numbers are left out, since they may be just another variation.
    """
    values = (value for cell in read for value in scalars(cell.value))
    if not (chosen_by.cells and any(isinstance(value, Number | Truth) for value in values)):
        return []
    held, stated = chosen_by.held_fixed, chosen_by.stated
    return [Provenance((*chosen_by.cells, *held, *stated), chosen_by.checks)]


def shorter_names(table: Table, condition: str) -> list[tuple[str, Row]]:
    """The rows by id, without any varied column that the condition has left with one value.

    Among the rows whose correlation is 0.5, `stress_correlation_0_5` is just `stress`.
    """
    choices = [row.variation.choices if row.variation else {} for row in table.rows.values()]
    read = columns_read(condition, table)
    settled = {name for name in read if len({each.get(name) for each in choices}) == 1}
    renamed = []
    for id, row in table.rows.items():
        if row.variation and settled & row.variation.choices.keys():
            left = {k: v for k, v in row.variation.choices.items() if k not in settled}
            renamed.append(row.varied(row.variation._replace(choices=left)))
        else:
            renamed.append((id, row))
    return renamed


def _provenance(cells: Iterable[Cell], held: list[HeldFixed]) -> Provenance:
    return merge(
        [*(cell.provenance for cell in cells), *([Provenance(tuple(held))] if held else [])]
    )


def _require_single(value: Value) -> None:
    if isinstance(value, dict):
        raise InputError(
            "this is a whole column, not one value",
            "Name one row, as in check.row.column, or use mean, min, max, count, all or any. "
            'To use another table\'s row of the same id, add "join".',
        )


def _look_up(names: list[Name], find: FindTable) -> tuple[dict[Name, Value], dict[Ref, Cell]]:
    known, cells = dict[Name, Value](), dict[Ref, Cell]()
    for name in names:
        found = _cells(name, find)
        known[name] = _value(name, {key: cell for key, (_, cell) in found.items()})
        cells.update(found.values())
    return known, cells


def _value(name: Name, cells: dict[str, Cell]) -> Value:
    values = {key: cell.value for key, cell in cells.items()}
    if name.style:
        marks = {key: getattr(cell, name.style) for key, cell in cells.items()}
        if any(marks[key] is None and value is not None for key, value in values.items()):
            message = f"it is not known whether {'.'.join(name.path)} is {name.style}"
            remedy = 'Name cells that were read from a pinned source, and run "smallprint pin".'
            raise InputError(message, remedy)
        values = {key: value and certain(marks[key]) for key, value in values.items()}
    if len(values) == 1:
        return next(iter(values.values()))
    if any(isinstance(value, dict) for value in values.values()):
        raise InputError(f"{'.'.join(name.path)} holds several lists", "Name just one of them.")
    return values  # type: ignore[return-value]


def _cells(name: Name, find: FindTable) -> dict[str, tuple[Ref, Cell]]:
    """The cells that a name stands for, each under the id of its row, or else its column."""
    owner, *rest = name.path
    if name.is_bare:
        remedy = f'Name a result, as in check.row.column. If it is a word, write "{owner}".'
        raise InputError(f"{owner} is not a value", remedy)
    table, full_ids = find(owner), {}
    if name.condition:
        kept = where(name.condition, table, find)
        renamed = shorter_names(kept, name.condition)
        table = Table(table.columns, dict(renamed))
        full_ids = {short: id for id, (short, _) in zip(kept.rows, renamed, strict=True)}
    match rest:
        case [column] if column in table.columns or column not in table.rows:
            rows = table.rows
        case [column, row] if column not in table.rows and row in table.rows:
            raise InputError("the row comes before the column", f"Write {owner}.{row}.{column}.")
        case [row, column]:
            rows = table.only([row], owner).rows
        case _:
            remedy = f"Name a row, then one of the columns: {', '.join(table.columns)}."
            raise InputError(f"{'.'.join(name.path)} is not a value", remedy)
    columns = table.pick_columns([column], owner)
    keys = {(id, k): k if len(rows) == 1 else f"{id}.{k}" for id in rows for k in columns}
    return {
        key if columns[1:] else id: (Ref(owner, full_ids.get(id, id), k), rows[id].cell(k))
        for (id, k), key in keys.items()
    }
