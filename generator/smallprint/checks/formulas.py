"""The columns that a check's formulas add to its rows."""

from smallprint import printed
from smallprint.checks import evaluation, supply, tables
from smallprint.checks.computing import Computed
from smallprint.checks.context import Context
from smallprint.checks.provenance import merge
from smallprint.checks.tables import Cell, Column, FindTable, Table
from smallprint.expressions import comparisons, percentages
from smallprint.expressions.values import Value, words
from smallprint.printed import Number
from smallprint.problems import InputError, placed
from smallprint.registry.checks import Check


def apply(context: Context, typed: Table, computed: Computed) -> Table:
    """The computed table with the check's formulas. Each can read those above it.

    `typed` is the table before the kind ran. Its cells win when a source's own value is looked up,
    so that a printed `p` is never mistaken for the `p` that the kind has just computed.
    """
    table = computed.table
    only_computed = computed.outputs - (typed.columns | computed.inputs.columns).keys()
    for name, formula in context.check.formulas.items():
        with context.at("formulas", name):
            cells = evaluation.each_row(formula.expression, table, context.find)
            results = {id: _as_result(context, cell, formula.format) for id, cell in cells.items()}
            before = table
            table = _add(table, name, formula.label or tables.heading(name), results)
            if formula.printed:
                for column in evaluation.columns_read(formula.printed, before):
                    if column in only_computed:
                        raise _not_printed(f'"{column}" is computed by this check')
                sources = evaluation.each_row(formula.printed, before | typed, context.find)
                table = _add(table, f"{name}_printed", "As printed", sources)
                compared = _compared(table, name, f"{name}_printed")
                table = _add(table, f"{name}_agreement", "Comparison", compared)
    return table


def as_kind(context: Context, typed: Table) -> Computed:
    """The kind `formula` in an audit, where a row's own formula may name other tables."""
    inputs = supply.cells(context, typed)
    table = given = typed | inputs
    if "formula" in table.columns:
        values = {id: _as_result(context, of_row(table, id, context.find)) for id in table.rows}
        table = _add(table, "value", "Value", values)
        if "printed" in table.columns:
            table = _add(table, "agreement", "Comparison", _compared(table, "value", "printed"))
    outputs = [name for name in table.columns if name not in given.columns]
    return Computed(table, inputs, outputs, series={}, spec=None)


def of_row(table: Table, id: str, find: FindTable) -> Cell:
    """The result of the formula that a row holds in its column `formula`."""
    if not (text := words(table.rows[id].cell("formula").value)):
        return tables.BLANK
    cell = evaluation.each_row(text, table.only([id]), find)[id]
    if not isinstance(cell.value, Number | None):
        raise InputError(f'"{text}" does not give a number', "Leave out the comparison.")
    return cell._replace(value=cell.value and cell.value.replace(text=""))


def columns_read(check: Check, table: Table) -> set[str]:
    texts = (text for f in check.formulas.values() for text in (f.expression, f.printed) if text)
    return {name for text in texts for name in evaluation.columns_read(text, table)}


def _add(table: Table, name: str, label: str, cells: dict[str, Cell]) -> Table:
    if name in table.columns:
        raise InputError(f'there is already a column "{name}"', "Give the formula another name.")
    return table.with_column(name, Column(label), cells)


def _as_result(context: Context, cell: Cell, format: str = "") -> Cell:
    """The cell in this format, marked as computed, and fragile if its range straddles zero."""
    if isinstance(value := cell.value, Number):
        value = (percentages.formatted(value, format) if format else value).replace(
            threshold=value.threshold or (None if format == "p" else 0),
            quantity=value.quantity or object(),
        )
    return Cell(value, merge([context.provenance, cell.provenance]))


def _compared(table: Table, results: str, sources: str) -> dict[str, Cell]:
    """How each row's cell in the column `results` agrees with its cell in the column `sources`."""
    compared = {}
    for id, row in table.rows.items():
        result, source = row.cell(results), row.cell(sources)
        with placed(None, *table.naming(id)):
            verdict = _agreement(result.value, source.value)
        compared[id] = Cell(verdict, merge([result.provenance, source.provenance]))
    return compared


def _agreement(result: Value, source: Value) -> str | None:
    if result is None or source is None:
        return None
    figure = comparisons.figure(source)
    if not (isinstance(result, Number) and figure):
        remedy = "Give each number a cell of its own, without words."
        raise InputError(f'cannot compare "{words(result)}" with "{words(source)}"', remedy)
    if result.same_quantity(figure):
        raise _not_printed("both sides are the same cell")
    verdict = printed.agreement(*comparisons.sides(result, figure))
    if verdict == "differs":
        percentages.require_printed_scale(result, figure)
    return verdict


def _not_printed(why: str) -> InputError:
    remedy = 'Under "printed", name the column of a table that holds what the source prints.'
    return InputError(f"a result would be compared with itself: {why}", remedy)
