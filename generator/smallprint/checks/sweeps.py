"""Reruns a check at each value of one assumption, for a chart's slider or horizontal axis."""

import itertools
import re
from collections.abc import Callable
from typing import NamedTuple

from smallprint import printed
from smallprint.charts.points import Slider
from smallprint.checks import cases, supply, tables
from smallprint.checks.context import Context
from smallprint.checks.provenance import Assumption, Provenance
from smallprint.checks.tables import ONLY_ROW, Cell, Row, RowName, Table, Variation
from smallprint.expressions.percentages import has_sign, in_unit_of
from smallprint.expressions.values import Value, words
from smallprint.printed import Number
from smallprint.problems import InputError
from smallprint.registry.checks import ChartEntry, without_supplier

MOST_POINTS = 2_000

Rerun = Callable[[Context, Table], Table]
"""Gets a check's results for other rows."""


class Sweep(NamedTuple):
    table: Table
    """The results of each row to draw, at each value."""
    slider: Slider
    provenance: Provenance
    """The values tried, unless the check already lists that input as assumed."""


def run(entry: ChartEntry, context: Context, rerun: Rerun) -> Sweep:
    ((name, typed),), check = entry.sweep.items(), context.check
    assumed = check.given | check.vary
    in_cases = [each for case in check.cases.values() for each in case]
    tables.pick(name, [*context.kind.inputs, *assumed, *in_cases], "assumption")
    freed = _without(context, name)
    fixed = cases.of_check(freed)
    chosen = fixed.only(entry.only).rows or fixed.rows
    needed = chosen if context.kind.independent else fixed.rows

    own, values = _own_value(context, name, entry.only), cases.steps(typed)
    first = next(filter(None, typed)).partition(" to ")[0]
    start = words(own) if printed.is_number(words(own)) else first
    if entry.form != "lines":
        values.append(start)
    ordered = [text for _, text in sorted({printed.parse(v).value: v for v in values}.items())]
    if len(needed) * len(ordered) > MOST_POINTS:
        message = f"this sweep makes more than {MOST_POINTS:,} points"
        raise InputError(message, 'Choose rows with "only", or sweep fewer values.')
    stops = [_in_place_of(own, cases.assumed(context, name, text)) for text in ordered]

    label = cases.label(context, name)
    rows = _at_each_stop(needed, name, stops)
    not_drawn = rows.keys() - {f"{id}_{index}" for id in chosen for index in range(len(stops))}
    swept = rerun(freed, Table(fixed.columns | {name: tables.Column(label)}, rows))
    drawn = {  # A formula under "columns" may have replaced the value that was swept.
        id: row.with_cells({name: stops[int(row.variation.choices[name].id)]})
        for id, row in swept.rows.items()
        if row.variation and id not in not_drawn
    }
    format = printed.percent_format([start, *re.findall(r"[\d.]+%?", " ".join(typed))])
    slider = Slider(label, printed.parse(start).value, format)
    is_listed = name in assumed and printed.is_number(assumed[name][0].partition(" ")[0])
    tried = () if is_listed else (Assumption(label, ", ".join(typed)),)
    return Sweep(Table(swept.columns, drawn), slider, Provenance(tried))


def _at_each_stop(rows: dict[str, Row], name: str, stops: list[Cell]) -> dict[str, Row]:
    """A copy of each row for each value. Its id and its variation end in that value's index."""
    copies = {}
    for (id, row), (index, stop) in itertools.product(rows.items(), enumerate(stops)):
        label = "" if id == ONLY_ROW else row.label
        base, choices = row.variation or (RowName(id, label), {})
        variation = Variation(base, choices | {name: RowName(str(index), "")})
        copies[f"{id}_{index}"] = Row(label, row.cells | {name: stop}, None, variation)
    return copies


def _without(context: Context, name: str) -> Context:
    """The check, with nothing left that gives this name a value."""
    check = context.check
    fields = {"columns": without_supplier(check.columns, name)} | {
        field: {k: v for k, v in getattr(check, field).items() if k != name}
        for field in ("given", "vary")
    }
    return context._replace(check=check.model_copy(update=fields))


def _own_value(context: Context, name: str, only: list[str]) -> Value:
    """What the check itself uses: the first value that it varies, or one that its rows share."""
    check, field = context.check, context.kind.inputs.get(name)
    if name in check.vary:
        return tables.read(cases.steps(check.vary[name])[0], rounded=False)
    table = cases.of_check(context)
    table = table.only(only) if only else table
    is_read_by_formula = name in without_supplier(check.columns, name)
    if field and not is_read_by_formula:
        table = supply.with_shares(context, supply.cells(context, table))
    default = tables.read(field.default if field else "", rounded=False)
    first, *others = (cell.value or default for cell in table.cells(name).values())
    return first if all(words(other) == words(first) for other in others) else None


def _in_place_of(own: Value, cell: Cell) -> Cell:
    """In place of a percentage that has no sign, a number without one is a percentage too."""
    if isinstance(own, Number) and isinstance(cell.value, Number) and not has_sign(cell.value):
        return cell._replace(value=in_unit_of(cell.value, own))
    return cell
