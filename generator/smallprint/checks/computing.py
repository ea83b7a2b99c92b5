"""Runs a check's kind over its rows, and remembers the answers by content."""

import json
import math
from typing import Any, NamedTuple

from smallprint.checks import catalogue, engine, reruns, scenarios, supply
from smallprint.checks.catalogue import Field
from smallprint.checks.context import Context
from smallprint.checks.inputs import BadCell, Columns
from smallprint.checks.kind import Result, Series
from smallprint.checks.provenance import Provenance, merge
from smallprint.checks.tables import Cell, Column, Row, RowName, Table, heading
from smallprint.expressions.truth import Truth, certain
from smallprint.expressions.values import Scalar
from smallprint.printed import Number
from smallprint.problems import InputError, placed

MOST_TRIALS = 100_000_000


class Computed(NamedTuple):
    table: Table
    """The rows, with the kind's inputs and outputs as further columns."""
    inputs: Table
    outputs: list[str]
    series: dict[str, Series]
    spec: dict[str, Any] | None
    """The kind's own chart, if it was asked for."""


class _StoredRow(NamedTuple):
    id: str
    label: str
    source: str
    """The id of the row that it came from."""
    part: str | None
    """The name that the kind gave it."""
    outputs: dict[str, Any]


def run(context: Context, table: Table, chart: bool = False) -> Computed:
    kind, inputs = context.kind, supply.cells(context, table)
    if any(field.type == "row" for field in kind.inputs.values()):
        inputs = table | inputs
    as_read = supply.with_shares(context, inputs)
    cases = supply.values(context, as_read)
    contents = {k: list(map(context.resources.fingerprint, cells)) for k, cells in cases.items()}
    labels = [(id, row.label) for id, row in table.rows.items()]
    groups = [] if kind.independent else scenarios.of(table)
    key = (kind.name, catalogue.version(kind.name), labels, contents, groups, chart)
    data = context.cache.remember(key, lambda: _compute(context, table, cases, groups, chart))
    stored, spec = json.loads(data)
    answers = [_StoredRow(*answer) for answer in stored]

    filled = {k: f for k, f in kind.outputs.items() if any(k in a.outputs for a in answers)}
    series = {name: _series(name, answers) for name, f in filled.items() if f.type == "series"}
    columns = {k: Column(f.label, f.simulated) for k, f in filled.items() if k not in series}
    provenances = _provenances(context, inputs, groups)
    rows = {}
    for id, label, source, part, outputs in answers:
        row = table.rows[source]
        # A blank result must not let a typed cell of the same name pass for computed.
        cells = {k: cell for k, cell in row.cells.items() if k not in columns}
        cells |= inputs.rows[source].cells
        for name in filter(outputs.__contains__, columns):
            cells[name] = Cell(_restored(outputs[name], filled[name]), provenances[source])
        rows[id] = Row(label, cells, row.place, row.variation_of_part(part))
    whole = Table(inputs.columns | table.columns | columns, rows)
    return Computed(whole, as_read, list(columns), series, spec)


def _provenances(context: Context, inputs: Table, groups: list[list[int]]) -> dict[str, Provenance]:
    """What each row's results rest on: its own inputs, or those of all the rows in its group."""
    ids = list(inputs.rows)
    each = {
        id: merge([context.provenance, *(cell.provenance for cell in row.cells.values())])
        for id, row in inputs.rows.items()
    }
    for group in ([ids[index] for index in group] for group in groups):
        each |= dict.fromkeys(group, merge(each[id] for id in group))
    return each


def _series(name: str, answers: list[_StoredRow]) -> Series:
    return [
        {"row": answer.label, **record} if len(answers) > 1 else record
        for answer in answers
        for record in answer.outputs.get(name, ())
    ]


def _compute(
    context: Context, table: Table, cases: Columns, groups: list[list[int]], chart: bool
) -> bytes:
    """As JSON: the rows of results, and the chart."""
    kind, ids = context.kind, list(table.rows)
    results = engine.run(kind, cases, range(len(ids)), MOST_TRIALS, groups)
    _raise_first_error(context, table, results)
    stored = []
    for case, name, outputs in zip(results.case, results.name, results.outputs, strict=True):
        id = source = ids[case]
        label = table.rows[id].label
        if name and groups[1:] and (variation := table.rows[id].variation):
            id, renamed = table.rows[id].varied(
                variation._replace(base=RowName(name, heading(name)))
            )
            label = renamed.label
        elif name and (kind.together or len(ids) == 1):
            id, label = name, heading(name)
        elif name:
            id, label = f"{id}_{name}", f"{label}, {heading(name)}"
        filled = {k: v for k, v in zip(kind.outputs, outputs, strict=True) if v is not None}
        if any(map(_has_nan, filled.values())):
            row = () if kind.together else table.naming(source)
            message = "the result is undefined for these values"
            raise InputError(message, "Check the inputs.", context.check.at("kind"), row)
        own_row = kind.together and id in table.rows
        stored.append(_StoredRow(id, label, id if own_row else source, name, filled))
    spec = _chart(context, results, [row.label for row in stored]) if chart and stored else None
    return json.dumps((stored, spec), default=_as_json).encode()


def _raise_first_error(context: Context, table: Table, results: engine.Results) -> None:
    """A bad cell comes first, since it can be the reason that other rows have no answer."""
    for index in sorted(results.errors, key=lambda i: type(results.errors[i]) is not BadCell):
        error, id = results.errors[index], list(table.rows)[results.case[index]]
        place, of_all_rows = context.check.at("kind"), context.kind.together
        if isinstance(error, BadCell):
            place = supply.place(context, error.input, id)
            of_all_rows = error.input in context.check.given
        with placed(place, *(() if of_all_rows else table.naming(id))):
            raise error


def _chart(context: Context, results: engine.Results, labels: list[str]) -> dict[str, Any] | None:
    """The kind's own chart. It gets the types that it declared, without the ranges of reruns."""
    from smallprint.charts.svg import specification

    def as_declared(value: Any, field: Field) -> Any:
        if isinstance(value, Number) and field.type != "printed number":
            return value.value
        return value.as_printed if isinstance(value, Truth) else value

    module, rows = catalogue.load(context.kind.name), []
    for label, case, outputs in zip(labels, results.case, results.outputs, strict=True):
        inputs = (reruns.as_printed(column[case]) for column in results.inputs.values())
        declared = map(as_declared, outputs, context.kind.outputs.values())
        rows.append(Result(label, module.Inputs(*inputs), module.Outputs(*declared)))
    chart = module.chart(rows)
    return None if chart is None else specification(chart)


def _has_nan(value: Any) -> bool:
    if isinstance(value, list):
        return any(_has_nan(part) for record in value for part in record.values())
    parts = value.triple if isinstance(value, Number) else [value]
    return any(isinstance(part, float) and math.isnan(part) for part in parts)


def _as_json(value: Any) -> Any:
    if isinstance(value, Number):
        return [*value.triple, value.format, value.threshold]
    return value.item()  # One of NumPy's numbers.


def _restored(stored: Any, field: Field) -> Scalar:
    if field.type == "yes or no":
        return Truth(*stored) if isinstance(stored, list) else certain(stored)
    if isinstance(stored, str):
        return stored
    if not isinstance(stored, list):
        stored = [stored, stored, stored, "", None]
    value, low, high, format, threshold = stored
    format = format or field.format or ("0" if isinstance(value, int) and low == high else "")
    return Number(value, low, high, "", format, threshold, quantity=object())
