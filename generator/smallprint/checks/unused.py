"""Values that a check is given and does not use, so that nothing else is used in silence."""

import re
from collections.abc import Iterable

from smallprint.checks import headings
from smallprint.checks.context import Context
from smallprint.checks.tables import Table
from smallprint.problems import AlreadyReported, InputError, Problems

_LEVEL = re.compile(r"(?i)(\d\d(?:\.\d+)?) ?% ?(?:C[IL]\b|CrI|confidence|credible)")


def report(context: Context, rows: Table, problems: Problems) -> None:
    """An unused name in the check is an error. A setting in its table draws a warning."""
    check, kind = context.check, context.kind
    read = _names_in(check.columns.values())
    read |= _names_in(f"{f.expression} {f.printed}" for f in check.formulas.values())
    read |= _names_in(text for chart in check.charts.values() for text in chart.expressions())
    inherited = {name: context.find(name).columns for name in check.table}
    known = read.union(_names_in([*check.show, *check.labels, "label"]), *inherited.values())

    typed = [(key, name) for key in ("given", "vary") for name in getattr(check, key)]
    cased = [("cases", id, name) for id, case in check.cases.items() for name in case]
    paths = [path for path in (*typed, *cased) if path[-1] not in known]
    paths += [("columns", name) for name in check.columns]
    unknown = [path for path in paths if not kind.input_called(path[-1])]
    for path in unknown:
        slip = headings.likely_slip(path[-1], kind.inputs, 0.6)
        remedy = f'Did you mean "{slip}"?' if slip else f"Choose from: {', '.join(kind.inputs)}."
        problems.add(check.at(*path), f'the kind "{kind.name}" has no input "{path[-1]}"', remedy)
    replaced = _replaced_by_columns(context, [path for path in typed if path[1] not in read])
    for key, name in replaced:
        problems.add(check.at(key, name), f'"columns" supplies {name} instead of this', "Keep one.")
    if unknown or replaced:
        raise AlreadyReported

    # The columns of another check were meant for that check's kind.
    read = read.union(*(v for k, v in inherited.items() if k in context.resources.audit.checks))
    columns = [name for name in rows.columns if kind.input_called(name) or name not in read]
    for message, remedy in headings.ignored(kind, [*columns, *check.columns]):
        problems.add(check.at("table"), message, remedy, warning=True)


def _replaced_by_columns(context: Context, typed: list[tuple[str, str]]) -> list[tuple[str, str]]:
    """The values in the check's own file for which its kind would get a column instead."""
    kind, own = context.kind, context.resources.audit.checks[context.id]
    mapped = [kind.input_called(name) for name in context.check.columns]
    return [
        (key, n) for key, n in typed if n in getattr(own, key) and kind.input_called(n) in mapped
    ]


def require_printed_level(context: Context, inputs: Table) -> None:
    """Refuses to take an interval that is headed "99% CI" at the kind's default level."""
    if not ((level := context.kind.inputs.get("level")) and level.default):
        return
    for row in (row for row in inputs.rows.values() if "level" not in row.cells):
        for ref in row.cell("lower").provenance.cells[:1]:
            said = _LEVEL.search(context.find(ref.table).columns[ref.column].label)
            if said and float(said[1]) / 100 != float(level.default):
                message = f'the interval is headed "{said[0]}", but no level is given'
                raise InputError(message, f'Add "level: {said[1]}%" under "given".')


def _names_in(texts: Iterable[str]) -> set[str]:
    return {word for text in texts for word in re.findall(r"\w+", text)}
