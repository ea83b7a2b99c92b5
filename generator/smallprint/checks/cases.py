"""The rows that a check runs on: its table and cases, once for each varied value."""

import itertools
import re

from smallprint import printed
from smallprint.checks import evaluation, reshaping, tables
from smallprint.checks.context import Context
from smallprint.checks.inputs import NUMERIC
from smallprint.checks.provenance import Assumption, Provenance
from smallprint.checks.tables import Cell, Column, Row, RowName, Table, Variation
from smallprint.expressions.language import LONGEST
from smallprint.problems import InputError

_STEPS = re.compile(r"(\S+) to (\S+) by (\S+)")
_REFERENCE = re.compile(r"([A-Za-z]\w*)(\[.*\])?\.[A-Za-z]")


def of_check(context: Context) -> Table:
    check, table = context.check, reshaping.table_of(context)
    rows = table.rows | {id: _case(context, id, table) for id in check.cases}
    typed = {name for case in check.cases.values() for name in case}
    for field, taken in (("given", {*table.columns}), ("vary", {*table.columns, *typed})):
        for name in getattr(check, field):
            if name in taken or (field == "vary" and name in check.given):
                raise _given_twice(context, field, name)
    given = {name: _cell(context, name, texts, "given") for name, texts in check.given.items()}
    rows = {id: row._replace(cells=given | row.cells) for id, row in rows.items()}
    rows = _varied(context, rows or {"": Row("", given)})
    named = dict.fromkeys(name for row in rows.values() for name in row.cells)
    added = {name: Column(label(context, name)) for name in named if name not in table.columns}
    return Table(table.columns | added, rows)


def label(context: Context, name: str) -> str:
    field = context.kind.input_called(name)
    return context.check.labels.get(name) or (field.label if field else tables.heading(name))


def assumed(context: Context, name: str, text: str) -> Cell:
    value = tables.read(text, rounded=False)
    if isinstance(value, printed.Number):
        return Cell(value, Provenance((Assumption(label(context, name), text),)))
    return Cell(value)


def steps(typed: list[str]) -> list[str]:
    """The values listed, with `0.5 to 3 by 0.1` spelt out."""
    values: list[str] = []
    for text in filter(None, typed):
        if match := _STEPS.fullmatch(text):
            start, stop, step = (printed.decimal(printed.parse(n).value) for n in match.groups())
            if step <= 0 or stop < start:
                remedy = "Go from the lower value up, by a step."
                raise InputError(f'"{text}" never arrives', remedy)
            count = int((stop - start) / step) + 1
            reshaping.limit(len(values) + count)
            values += [f"{(start + index * step).normalize():f}" for index in range(count)]
        elif re.fullmatch(r"0\d+", text):  # What is left of 0,05 or 1,000 in a list.
            remedy = "Write numbers without commas, and with a point for decimals."
            raise InputError(f"a comma has cut {text} off a number", remedy)
        elif ", " in text and all(map(printed.is_number, text.split(", "))):
            raise InputError("these values are read as one", f"Put them in brackets: [{text}].")
        else:
            values.append(text)
    if not values:
        raise InputError("no values are listed", "List some, as in [0.05, 0.10].")
    return list(dict.fromkeys(values))


def _case(context: Context, id: str, table: Table) -> Row:
    """A new row, or the table's row of the same id with more cells."""
    typed, row = context.check.cases[id], table.rows.get(id, Row(tables.heading(id), {}))
    for name in typed:
        if name != "label" and row.cell(name).value is not None:
            raise _given_twice(context, "cases", id, name)
    cells = {name: _cell(context, name, texts, "cases", id) for name, texts in typed.items()}
    return row._replace(label=" ".join(typed.get("label", [row.label])), cells=row.cells | cells)


def _given_twice(context: Context, *path: str) -> InputError:
    message = f'"{path[-1]}" already has a value, in the table or in this check'
    return InputError(message, "Keep one.", context.check.at(*path))


def _cell(context: Context, name: str, typed: list[str], *path: str) -> Cell:
    """A typed value is a formula if it names a result, as in check.row.column."""
    field, text = context.kind.input_called(name), " | ".join(typed)
    is_list = bool(field and field.is_list)
    with context.at(*path, name):
        if len(typed) > 1 and field and not is_list:
            raise InputError(f"{name} takes one value", 'To try several, list them under "vary".')
        if len(typed) > 1:
            return Cell({str(number): item for number, item in enumerate(typed)})
        if is_list:
            reference = _REFERENCE.match(text[:LONGEST])
            is_formula = bool(reference and context.resources.has_table(reference[1]))
        else:
            is_text = name == "label" or (field and field.type not in NUMERIC)
            is_formula = not is_text and bool(_REFERENCE.search(text[:LONGEST]))
        if is_formula:
            return evaluation.evaluate(text, context.find, several=is_list).cell
        return assumed(context, name, text)


def _varied(context: Context, rows: dict[str, Row]) -> dict[str, Row]:
    check, options, count = context.check, {}, len(rows)
    for name, typed in check.vary.items():
        with context.at("vary", name):
            options[name] = steps(typed)
            reshaping.limit(count := count * len(options[name]))
    reshaping.limit(count)
    varied = {}
    for (id, row), texts in itertools.product(rows.items(), itertools.product(*options.values())):
        base, choices = row.variation or Variation(RowName(id, row.label), {})
        for name, text in zip(options, texts, strict=True):
            choice = RowName(f"{name}_{tables.as_id(text)}", f"{label(context, name)} {text}")
            choices = choices | {name: choice}
            row = row.with_cells({name: assumed(context, name, text)})
        if options or not id:
            id, row = row.varied(Variation(base, choices))
        varied[id] = row if choices else row._replace(variation=None)
    if len(varied) < count:
        message = "two of these values differ only in punctuation, so their rows share an id"
        raise InputError(message, 'Write them out under "cases".', check.at("vary"))
    return varied
