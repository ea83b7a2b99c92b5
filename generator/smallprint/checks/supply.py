"""Which cells of a check's rows are the inputs of its kind."""

from typing import Any

from smallprint.checks import evaluation, headings
from smallprint.checks.context import Context
from smallprint.checks.inputs import Items
from smallprint.checks.tables import Column, Table
from smallprint.expressions.values import words
from smallprint.printed import Number, Percentage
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
                found = evaluation.each_row(formula, table, context.find, several=field.is_list)
        filled = {id: cell for id, cell in found.items() if cell.value is not None}
        if field.type != "row" and (filled or field.required):
            inputs = inputs.with_column(name, Column(field.label), filled)
    return inputs


def values(context: Context, inputs: Table) -> dict[str, list[Any]]:
    """The inputs as the engine takes them, with the files of each pool and source."""
    locate = {"pool": context.resources.pool, "source": context.resources.source}
    cases: dict[str, list[Any]] = {name: [] for name in inputs.columns}
    for id, row in inputs.rows.items():
        scale_is_given = row.cell("percent").value is not None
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
            elif field and field.is_share and isinstance(value, Number) and not scale_is_given:
                value = _as_share(value)
            column.append(value)
    return cases


def _as_share(number: Number) -> Number:
    """Under the heading "Prevalence (%)", 0.9 means 0.9%, and not 90%."""
    if not isinstance(number.quantity, Percentage):
        return number
    return (number / 100).replace(text=number.text and f"{number.text}%")


def place(context: Context, name: str, row: str) -> Location:
    """Where in the check's file this row's input comes from."""
    check = context.check
    if name in check.cases.get(row, ()) and name not in check.columns:
        return check.at("cases", row, name)
    for field in ("columns", "given", "vary"):
        if name in getattr(check, field):
            return check.at(field, name)
    return check.at("cases", row) if row in check.cases else check.at("table")
