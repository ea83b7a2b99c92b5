"""Which cells of a check's rows are the inputs of its kind."""

from itertools import product
from typing import Any

from smallprint.checks import evaluation, headings
from smallprint.checks.catalogue import Field
from smallprint.checks.context import Context
from smallprint.checks.inputs import NUMERIC, Items
from smallprint.checks.provenance import Assumption, Provenance
from smallprint.checks.tables import Cell, Column, Table
from smallprint.expressions import language, percentages
from smallprint.expressions.values import words
from smallprint.printed import Number, PercentBound
from smallprint.problems import Location, placed


def cells(context: Context, table: Table) -> Table:
    """Each input from its entry under `columns`, or else from the column of its name."""
    check, kind = context.check, context.kind
    mapped = [kind.input_called(name) for name in check.columns]
    unmapped = [name for name in table.columns if kind.input_called(name) not in mapped]
    with context.at("kind"):
        supplied = headings.match(kind, [*check.columns, *unmapped])
    inputs = Table({}, {id: row._replace(cells={}) for id, row in table.rows.items()})
    for name, column in supplied.items():
        field, found = kind.inputs[name], table.cells(column)
        if formula := check.columns.get(column):
            with context.at("columns", column):
                found = _from_formula(context, table, formula, field)
        filled = {id: cell for id, cell in found.items() if cell.value is not None}
        if field.type != "row" and (filled or field.required):
            inputs = inputs.with_column(name, Column(field.label), filled)
    return inputs


def _from_formula(context: Context, table: Table, formula: str, field: Field) -> dict[str, Cell]:
    """A number that names no cell was only typed, so it is an assumption, as under `given`."""
    found = evaluation.each_row(formula, table, context.find, several=field.is_list)
    if field.type not in NUMERIC or language.names(language.read(formula)):
        return found
    assumed = Provenance((Assumption(field.label, formula),))
    return {id: cell.resting_on(assumed) for id, cell in found.items()}


def with_shares(context: Context, inputs: Table) -> Table:
    """The inputs as the kind reads them: under "Prevalence (%)", 0.9 becomes 0.9%."""
    shares = [k for k, field in context.kind.inputs.items() if field.is_share]
    rows = dict(inputs.rows)
    for (id, row), name in product(inputs.rows.items(), shares):
        cell, scale_is_given = row.cell(name), row.cell("percent").value is not None
        if isinstance(value := cell.value, Number | PercentBound) and not scale_is_given:
            with placed(place(context, name, id), *inputs.naming(id)):
                share = percentages.as_share(value) if isinstance(value, Number) else f"{value}%"
            rows[id] = rows[id].with_cells({name: cell._replace(value=share)})
    return Table(inputs.columns, rows)


def values(context: Context, inputs: Table) -> dict[str, list[Any]]:
    """The inputs as the engine takes them, with the files of each pool and source."""
    locate = {"pool": context.resources.pool, "source": context.resources.source}
    cases: dict[str, list[Any]] = {name: [] for name in inputs.columns}
    for id, row in inputs.rows.items():
        orders: dict[frozenset[str], list[str]] = {}
        for name, column in cases.items():
            value: Any = row.cell(name).value
            field = context.kind.inputs.get(name)
            if isinstance(value, dict):  # Lists with the same row ids go in the same order.
                order = orders.setdefault(frozenset(value), list(value))
                value = Items(tuple(words(value[k]) for k in order))
            elif field and field.type in locate and value is not None:
                with placed(place(context, name, id)):
                    value = locate[field.type](words(value))
            column.append(value)
    return cases


def place(context: Context, name: str, row: str) -> Location:
    """Where in the check's file this row's input comes from."""
    check = context.check
    if name in check.cases.get(row, ()) and name not in check.columns:
        return check.at("cases", row, name)
    for field in ("columns", "given", "vary"):
        if name in getattr(check, field):
            return check.at(field, name)
    return check.at("cases", row) if row in check.cases else check.at("table")
