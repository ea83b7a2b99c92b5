"""Reruns a check at each value of one assumption, for a chart's slider or horizontal axis."""

import itertools
from collections.abc import Callable
from typing import NamedTuple

from smallprint import printed
from smallprint.charts.points import Slider
from smallprint.checks import cases, evaluation, supply, tables
from smallprint.checks.context import Context
from smallprint.checks.provenance import Assumption, Provenance
from smallprint.checks.tables import ONLY_ROW, Row, RowName, Table, Variation
from smallprint.expressions.values import words
from smallprint.problems import InputError
from smallprint.registry.checks import ChartEntry

MOST_POINTS = 2_000

Rerun = Callable[[Table], Table]
"""Gets a check's results for other rows."""


class Sweep(NamedTuple):
    table: Table
    """The results of each row to draw, at each value."""
    slider: Slider
    provenance: Provenance
    """The values tried, unless the check already lists that input as assumed."""


def run(entry: ChartEntry, context: Context, rerun: Rerun) -> Sweep:
    ((name, typed),), check = entry.sweep.items(), context.check
    others = {
        field: {k: v for k, v in getattr(check, field).items() if k != name}
        for field in ("given", "vary")
    }
    fixed = cases.of_check(context._replace(check=check.model_copy(update=others)))
    assumed = check.given | check.vary
    in_cases = [each for case in check.cases.values() for each in case]
    tables.pick(name, [*context.kind.inputs, *assumed, *in_cases], "assumption")
    label, values = cases.label(context, name), cases.steps(typed)
    fixed = Table(fixed.columns | {name: tables.Column(label)}, fixed.rows)
    if (formula := check.columns.get(name)) and name not in evaluation.columns_read(formula, fixed):
        remedy = f"Sweep a name that its formula reads: {formula}."
        raise InputError(f'{name} cannot be swept, since "columns" supplies it', remedy)

    chosen = fixed.only(entry.only).rows or fixed.rows
    own = _own_value(context, name, Table(fixed.columns, chosen))
    start = own if printed.is_number(own) else values[0]
    if entry.form != "lines":
        values.append(start)
    ordered = sorted({printed.parse(text).value: text for text in values}.items())
    needed = chosen if context.kind.independent else fixed.rows
    if len(needed) * len(ordered) > MOST_POINTS:
        message = f"this sweep makes more than {MOST_POINTS:,} points"
        raise InputError(message, 'Choose rows with "only", or sweep fewer values.')

    rows, not_drawn = {}, set()
    for (id, row), (index, (_, text)) in itertools.product(needed.items(), enumerate(ordered)):
        row_label = "" if id == ONLY_ROW else row.label
        cells = row.cells | {name: cases.assumed(context, name, text)}
        base, choices = row.variation or (RowName(id, row_label), {})
        variation = Variation(base, choices | {name: RowName(str(index), "")})
        rows[f"{id}_{index}"] = Row(row_label, cells, None, variation)
        not_drawn |= set() if id in chosen else {f"{id}_{index}"}
    swept = rerun(Table(fixed.columns, rows))
    drawn = {id: row for id, row in swept.rows.items() if id not in not_drawn}
    slider = Slider(label, printed.parse(start).value, printed.percent_format(values))
    is_listed = name in assumed and printed.is_number(own)
    tried = () if is_listed else (Assumption(label, f"{ordered[0][1]} to {ordered[-1][1]}"),)
    return Sweep(Table(swept.columns, drawn), slider, Provenance(tried))


def _own_value(context: Context, name: str, rows: Table) -> str:
    """What the check itself uses, as text. It is empty if the rows differ."""
    if typed := context.check.given.get(name) or context.check.vary.get(name):
        return typed[0]
    field = context.kind.inputs.get(name)
    default = field.default if field else ""
    cells = supply.with_shares(context, rows).cells(name)
    own = {words(cell.value) or default for cell in cells.values()}
    return own.pop() if len(own) == 1 else ""
