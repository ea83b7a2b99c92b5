"""What each of a check's charts is drawn from."""

import itertools
import math
from collections.abc import Collection
from typing import Any, NamedTuple

from smallprint import printed
from smallprint.charts.points import Axis, Drawing, Point
from smallprint.checks import evaluation, sweeps, tables
from smallprint.checks.context import Context
from smallprint.checks.provenance import Provenance, merge
from smallprint.checks.sweeps import MOST_POINTS, Rerun
from smallprint.checks.tables import ONLY_ROW, Cell, Row, Table
from smallprint.expressions import percentages
from smallprint.expressions.truth import Truth, less
from smallprint.expressions.values import Value, words
from smallprint.printed import Number
from smallprint.problems import InputError
from smallprint.registry.checks import ChartEntry

MOST_MARKS = 100
_FORM_ONLY = {"form", "sweep", "filter", "sort", "highlight", "error"}


class Figure(NamedTuple):
    title: str
    alt: str | None
    drawing: Drawing
    provenance: Provenance = tables.BLANK.provenance
    """Of its rule, error bars and sweep, which may come from outside the check's results."""


def of_check(
    context: Context, results: Table, spec: dict[str, Any] | None, rerun: Rerun
) -> dict[str, Figure]:
    """The charts that the check lists, or else the kind's own, which is `spec`."""
    check, find, drawn = context.check, context.find, {}
    if spec and not check.charts:
        title = context.kind.chart_title or check.title
        return {"chart": Figure(title, None, Drawing(None, spec=spec))}
    context = context._replace(find=lambda name: results if name == context.id else find(name))
    for name, entry in check.charts.items():
        with context.at("charts", name):
            if entry.values:
                entry = entry.model_copy(update={"form": entry.form or "bars"})
                drawn[name] = _figure(entry, context, results, rerun)
            elif spec and not entry.model_fields_set & _FORM_ONLY:
                drawn[name] = Figure(entry.title, entry.alt, Drawing(None, spec=spec))
            else:
                raise InputError("this chart has nothing to draw", 'List columns under "values".')
    return drawn


def _figure(entry: ChartEntry, context: Context, results: Table, rerun: Rerun) -> Figure:
    if entry.sweep and entry.form == "grid":
        raise InputError("a grid cannot have a slider", 'Remove "sweep", or draw dots or bars.')
    sweep = sweeps.run(entry, context, rerun) if entry.sweep else None
    slider = sweep.slider if sweep and entry.form != "lines" else None
    if slider:
        context = _without_own_results(context)
    table = sweep.table if sweep else results.only(entry.only) if entry.only else results
    if entry.filter:
        table = evaluation.where(entry.filter, table, context.find)
    swept, values = next(iter(entry.sweep), ""), table.pick_columns(entry.values)
    at = swept if swept and entry.form == "lines" else entry.at
    table.pick_columns(filter(None, (entry.by, None if at == "label" else at)))
    if len(table.rows) * len(values) > MOST_POINTS:
        raise _too_full()
    if entry.error and len(values) > 1:
        raise InputError("error bars fit one column of values", 'Draw one, or use "melt" and "by".')
    if list(table.rows) == [ONLY_ROW] and len(values) > 1:  # The series' names say it all.
        table = Table(table.columns, {ONLY_ROW: table.rows[ONLY_ROW]._replace(label="")})

    rule_cell = _rule(entry.rule, table if slider else results, context)
    rule = _number(rule_cell.value, entry.rule) if entry.rule else None
    errors = [evaluation.each_row(text, table, context.find) for text in entry.error]
    highlighted = _highlighted(entry.highlight, table, context)
    points, format = [], ""
    for id, name in itertools.product(_in_order(table, values[0], entry.sort), values):
        row = table.rows[id]
        series = _series(entry, row, table.columns[name].label if len(values) > 1 else "")
        place = _number_in(row, at).value if entry.form == "lines" else _text(row, at)
        if entry.form == "grid":
            points.append(Point(place, 0, series, text=words(row.cell(name).value)))
        elif row.cell(name).value is not None:
            number = _number_in(row, name)
            format = format or number.format
            low, high = _whisker(number, [error[id].value for error in errors], row)
            when = _number_in(row, swept).value if slider else None
            label, muted = _label(number, rule, entry), id not in highlighted
            points.append(Point(place, number.value, series, low, high, label, when, muted))

    title = entry.axis or ("Value" if values[1:] else table.columns[values[0]].label)
    axis = _value_axis(entry, title, format, rule)
    _check(points, entry, axis)
    axes: tuple[Axis, ...] = (axis,)
    if entry.form == "lines":
        axes = (Axis(table.columns[at].label, sweep.slider.format if sweep else ""), axis)
    read = [rule_cell, *(cell for error in errors for cell in error.values())]
    if entry.form != "grid":
        drawn = [*read, *(cell for name in values for cell in table.cells(name).values())]
        percentages.require_one_scale(c.value for c in drawn if isinstance(c.value, Number))
    provenance = merge(
        [*(cell.provenance for cell in read), *([sweep.provenance] if sweep else [])]
    )
    drawing = Drawing(entry.form, tuple(points), axes, slider)
    return Figure(entry.title, entry.alt, drawing, provenance)


def _without_own_results(context: Context) -> Context:
    """A check's results are those at its own assumption, so they would not follow a slider."""

    def find(name: str) -> Table:
        if name == context.id:
            raise InputError(
                f"the results of {name} would stay as they are while the slider moves",
                "Name a column by itself, or a value from another table or check.",
            )
        return context.find(name)

    return context._replace(find=find)


def _rule(text: str, table: Table, context: Context) -> Cell:
    if not text or printed.is_number(text):
        return Cell(tables.read(text, rounded=False))
    cells = list(evaluation.each_row(text, table, context.find).values())
    if len({words(cell.value) for cell in cells}) > 1:
        remedy = f"Name one value, as in {context.id}.row.column, or use mean, min or max."
        raise InputError(f"the rule {text} differs from row to row", remedy)
    return cells[0] if cells else tables.BLANK


def _value_axis(entry: ChartEntry, title: str, format: str, rule: Number | None) -> Axis:
    """A rule that has no label shows its value, unless that is zero, which explains itself."""
    label = entry.rule_label
    if rule and rule.value and not label:
        label = f"p = {rule}" if format == "p" else str(rule)
        if format.endswith("%") and not label.endswith("%"):
            label = f"{printed.show(100 * rule.value)}%"
    return Axis(title, format, entry.log, rule.value if rule else None, label, bool(entry.error))


def _highlighted(text: str, table: Table, context: Context) -> Collection[str]:
    """The rows named, or those for which a condition is true as printed."""
    if not text:
        return table.rows
    if text.isidentifier() and text not in table.columns:
        return table.only([text]).rows
    tests = evaluation.truths(text, table, context.find)
    return {id for id, (test, *_) in tests.items() if isinstance(test, Truth) and test.as_printed}


def _in_order(table: Table, column: str, sort: str | None) -> list[str]:
    def key(id: str) -> float:
        value = table.rows[id].cell(column).value
        sign = -1 if sort == "descending" else 1
        return sign * value.value if isinstance(value, Number) else math.inf

    return sorted(table.rows, key=key) if sort else list(table.rows)


def _whisker(number: Number, error: list[Value], row: Row) -> tuple[float, float]:
    """The ends of the error bar, or else of the number's range."""
    if not error or None in error:
        return number.low, number.high
    ends = [_number(end, f'the error bar of "{row.label}"') for end in error]
    lower, upper = ends if ends[1:] else (number - abs(ends[0]), number + abs(ends[0]))
    if lower.low > number.high or upper.high < number.low:
        remedy = "Give the lower end first, in the units of the value."
        raise InputError(f'the error bar of "{row.label}" does not reach its value', remedy)
    return lower.value, upper.value


def _series(entry: ChartEntry, row: Row, heading: str) -> str:
    named_by_row = row.label if entry.form == "lines" and entry.sweep else ""
    return ", ".join(filter(None, (_text(row, entry.by) if entry.by else named_by_row, heading)))


def _text(row: Row, column: str) -> str:
    return row.label if column == "label" else words(row.cell(column).value)


def _number_in(row: Row, column: str) -> Number:
    return _number(row.cell(column).value, f'"{column}" in the row "{row.label}"')


def _number(value: Value, what: str) -> Number:
    if not isinstance(value, Number) or max(-value.low, value.high) > 1e150:
        remedy = 'Draw columns of numbers. For lines, give "at" or "sweep" too.'
        raise InputError(f"{what} is not a finite number", remedy)
    return value


def _label(number: Number, rule: Number | None, entry: ChartEntry) -> str:
    """The value, and the conclusion that it leads to."""
    if rule is None or not (entry.below or entry.above):
        return f"{number}{' fragile' * number.fragile}"
    below = less(number, rule)
    side = "fragile" if below.fragile else entry.below if below.as_printed else entry.above
    return f"{number.replace(threshold=rule.value)} {side}".strip()


def _check(points: list[Point], entry: ChartEntry, axis: Axis) -> None:
    places = [(point.at, point.series, point.when) for point in points]
    marks = 0 if entry.form == "lines" else len({place[:2] for place in places})
    if not points:
        raise InputError("every value of this chart is blank", "Draw another column.")
    if marks > MOST_MARKS:
        raise _too_full()
    if len(set(places)) < len(places):
        remedy = 'Tell them apart with "by", or choose rows with "only".'
        raise InputError("two values of this chart fall in the same place", remedy)
    lowest = min(point.value if point.low is None else point.low for point in points)
    if entry.log and min(lowest, 1 if axis.rule is None else axis.rule) <= 0:
        raise InputError("a logarithmic axis cannot reach zero", 'Remove "log".')


def _too_full() -> InputError:
    message = f"a chart holds at most {MOST_MARKS} labelled marks and {MOST_POINTS:,} points"
    return InputError(message, 'Choose rows with "only", or sweep fewer values.')
