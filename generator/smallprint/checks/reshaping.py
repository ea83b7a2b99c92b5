"""Turns a check's table into the rows that the check needs.

pandas decides where each cell goes, in `layouts`, but sees only the tables' shapes. So a cell keeps
its range and provenance, and since a layout is cached, a rebuild does not import pandas.
"""

import json
from collections.abc import Sequence
from typing import Any

from smallprint.checks import evaluation, matching, tables
from smallprint.checks.context import Context
from smallprint.checks.provenance import merge
from smallprint.checks.tables import BLANK, Cell, Column, Row, RowName, Table, Variation
from smallprint.expressions import comparisons, language, percentages
from smallprint.expressions.truth import certain
from smallprint.expressions.values import Value, words
from smallprint.printed import Number
from smallprint.problems import InputError
from smallprint.registry.tables import MOST_ROWS

MOST_CELLS = 1_000_000
Layout = list[tuple[Any, dict[str, Cell]]]
"""Each new row's key, which is an id or a row and a column, with its cells."""


def table_of(context: Context) -> Table:
    """The check's table after each reshaping that it asks for. Their order is fixed."""
    check = context.check
    with context.at("table"):
        table = _stacked(context, check.table)
    steps = {"only": _only, "join": _join, "compare": _compare, "transpose": _transpose}
    steps |= {"melt": _melt, "filter": _filter, "group": _group}
    for field in (field for field in steps if getattr(check, field)):
        with context.at(field):
            if not check.table:
                remedy = f'Add "table", or leave out "{field}".'
                raise InputError("there is no table to take rows from", remedy)
            if not (table := steps[field](context, table)).rows:
                raise InputError("this leaves no rows", "Choose others, or leave the check out.")
    return table


def limit(rows: int) -> None:
    if rows > MOST_ROWS:
        raise InputError(f"this makes more than {MOST_ROWS:,} rows", "Use fewer rows or values.")


def _stacked(context: Context, names: list[str]) -> Table:
    """Several tables, one under the other."""
    found = [context.find(name) for name in names]
    columns = {name: column for table in found for name, column in table.columns.items()}
    return _table(columns, [row for table in found for row in table.rows.items()])


def _only(context: Context, table: Table) -> Table:
    return table.only(context.check.only, ", ".join(context.check.table))


def _filter(context: Context, table: Table) -> Table:
    condition = context.check.filter
    named = {name.path[0] for name in language.names(language.read(condition)) if name.is_bare}
    later = {*context.check.formulas, *context.kind.outputs, *context.check.vary}
    if early := sorted(named & later - table.columns.keys()):
        remedy = f'Put the filter in a second check, with "table: {context.id}".'
        raise InputError(f'rows are filtered before there is a column "{early[0]}"', remedy)
    kept = evaluation.where(condition, table, context.find)
    return _table(table.columns, evaluation.shorter_names(kept, condition))


def _join(context: Context, table: Table) -> Table:
    """Adds the other table's columns. One whose name is taken gets that table's name in front."""
    for name in context.check.join:
        other = context.find(name)
        if missing := [id for id in table.rows if id not in other.rows]:
            remedy = 'Give matching rows the same id, or list the shared rows under "only".'
            details = [f"{name} has {', '.join(list(other.rows)[:20])}"]
            raise InputError(f'{name} has no row "{missing[0]}"', remedy, None, details)
        matching.check(table.rows, other.rows, "row")
        added = {f"{name}_{k}" if k in table.columns else k: k for k in other.columns}
        columns = _extended(table, {new: other.columns[k] for new, k in added.items()})
        layout = _arrange(context, "join", [table, other], list(added))
        table = Table(columns, {id: table.rows[id]._replace(cells=cells) for id, cells in layout})
    return table


def _compare(context: Context, table: Table) -> Table:
    """One row for each number that either table has in a column that both have."""
    other = _stacked(context, context.check.compare)
    both = Table(other.columns | table.columns, other.rows | table.rows)
    shared = [name for name in table.columns if name in other.columns]
    matching.check(table.rows, other.rows, "row")
    matching.check(table.columns, other.columns, "column")
    if not table.rows.keys() & other.rows:
        raise InputError("the tables have no row id in common", "Give matching rows the same id.")
    others = {k: row for k, row in other.rows.items() if k in table.rows or not context.check.only}
    layout = []
    for key, cells in _arrange(context, "compare", [table, Table(other.columns, others)], shared):
        first, second = (cells.get(name, BLANK) for name in ("first", "second"))
        basis = merge([context.provenance, first.provenance, second.provenance])
        cells |= {k: Cell(v, basis) for k, v in _compared(first.value, second.value).items()}
        if comparisons.figure(first.value) or comparisons.figure(second.value):
            layout.append((key, cells))
    names = ("first", "second", "same", "difference")
    return _long_table(both, {name: Column(tables.heading(name)) for name in names}, layout)


def _compared(a: Value, b: Value) -> dict[str, Value]:
    """Two numbers have a difference. A bound such as `<.001` can only be the same or not."""
    if isinstance(a, Number) and isinstance(b, Number):
        if percentages.has_sign(a) != percentages.has_sign(b):
            a, b = percentages.as_share(a), percentages.as_share(b)
        return {"same": certain(a.value == b.value), "difference": b - a}
    first, second = comparisons.figure(a), comparisons.figure(b)
    return {"same": certain(first.triple == second.triple)} if first and second else {}


def _transpose(context: Context, table: Table) -> Table:
    chosen = table.pick_columns(context.check.transpose)
    layout = _arrange(context, "transpose", [table], chosen)
    rows = [(name, Row(table.columns[name].label, cells)) for name, cells in layout]
    return _table({id: Column(row.label) for id, row in table.rows.items()}, rows)


def _melt(context: Context, table: Table) -> Table:
    """One row for each row and listed column. The other columns are repeated."""
    groups = {name: table.pick_columns(listed) for name, listed in context.check.melt.items()}
    if len({len(set(columns)) for columns in groups.values()} | {*map(len, groups.values())}) > 1:
        raise InputError("these lists do not match", "Give each as many different columns.")
    matching.check_order(list(groups.values()))
    limit(len(table.rows) * max(map(len, groups.values())))
    melted = {name for columns in groups.values() for name in columns} | {"label"}
    kept = Table({k: column for k, column in table.columns.items() if k not in melted})
    columns = _extended(kept, {name: Column(tables.heading(name)) for name in groups})
    # zero_precision and zero_recall, melted side by side, make the rows that are called zero.
    sets = list(zip(*groups.values(), strict=True))
    ids = [_shared_words(names, "_") for names in sets]
    labels = [_shared_words([table.columns[k].label for k in names], " ") for names in sets]
    if len(set(ids)) < len(sets) or len(set(labels)) < len(sets):
        ids, labels = [names[0] for names in sets], [table.columns[k[0]].label for k in sets]
    layout = _arrange(context, "melt", [table], groups, ids, list(kept.columns))
    named = Table(dict(zip(ids, map(Column, labels), strict=True)), table.rows)
    return _long_table(named, columns, layout)


def _shared_words(names: Sequence[str], space: str) -> str:
    first, *others = (name.split(space) for name in names)
    return space.join(word for word in first if all(word in each for each in others)) or names[0]


def _group(context: Context, table: Table) -> Table:
    """One row for each value of the named columns. Every other cell holds its group's values."""
    by = table.pick_columns(context.check.group)
    keys = [", ".join(words(row.cell(name).value) for name in by) for row in table.rows.values()]
    for name in by:
        evaluation.require_firm(table.cells(name), table, f"which group a row is in, by {name}")
    read = [cell for name in by for cell in table.cells(name).values()]
    basis, rows = evaluation.basis_of_choice(read, merge(cell.provenance for cell in read)), []
    layout = _layout(context, "group", [table], keys)
    for label, (ids,) in zip(layout["index"], layout["data"], strict=True):
        members, cells = table.only(ids), {}
        for name in table.columns:
            found = members.cells(name)
            values: Any = {id: cell.value for id, cell in found.items()}
            if any(isinstance(value, dict) for value in values.values()):
                raise InputError(f'"{name}" already holds lists', "Group the ungrouped table.")
            provenance = merge(cell.provenance for cell in found.values())
            cells[name] = found[ids[0]] if name in by else Cell(values, provenance)
        own = [cell.provenance for name in by for cell in members.cells(name).values()]
        row = Row(label, cells, None, _variation_of_group(table.rows[ids[0]], by))
        rows.append((_group_id(label, by), row.resting_on(merge([*own, *basis]))))
    return _table(table.columns, rows)


def _variation_of_group(member: Row, by: list[str]) -> Variation | None:
    """A group that holds one value of what was varied is still that variation."""
    choices = member.variation.choices if member.variation else {}
    label = ", ".join(words(member.cell(name).value) for name in by if name not in choices)
    kept = {name: choice for name, choice in choices.items() if name in by}
    return Variation(RowName(label and _group_id(label, by), label), kept) if kept else None


def _group_id(label: str, by: list[str]) -> str:
    id = tables.as_id(label).strip("_").lower()
    return id if id[:1].isalpha() else f"{by[0]}_{id}"


def _layout(context: Context, reshaping: str, given: list[Table], *arguments: Any) -> Any:
    """The `index`, `columns` and `data` of the DataFrame that the reshaping makes."""
    shapes = [(list(table.rows), list(table.columns)) for table in given]
    if sum(len(rows) * len(columns) for rows, columns in shapes) > MOST_CELLS:
        message = f"this reshapes more than {MOST_CELLS:,} cells"
        raise InputError(message, 'Choose rows with "only".')

    def lay_out() -> bytes:
        from smallprint.checks import layouts

        return layouts.apply(reshaping, shapes, *arguments).encode()

    return json.loads(context.cache.remember(("layout", reshaping, shapes, arguments), lay_out))


def _arrange(context: Context, reshaping: str, given: list[Table], *arguments: Any) -> Layout:
    """The tables' cells, each in the place that the reshaping gives it."""
    layout = _layout(context, reshaping, given, *arguments)
    cells = [row.cell(name) for t in given for row in t.rows.values() for name in t.columns]
    rows = (zip(layout["columns"], numbers, strict=True) for numbers in layout["data"])
    filled = ({name: cells[number] for name, number in row if number is not None} for row in rows)
    return list(zip(layout["index"], filled, strict=True))


def _long_table(source: Table, columns: dict[str, Column], layout: Layout) -> Table:
    """Rows that each stand for one cell of `source`, which the columns `row` and `column` name."""
    rows = []
    for (id, name), cells in layout:
        row, column = source.rows[id], source.columns[name].label
        cells = {"row": Cell(row.label), "column": Cell(column), **cells}
        part = Row(f"{row.label}, {column}", cells, row.place, row.variation_of_part(name))
        rows.append((f"{id}_{name}", part))
    names = Table({"row": Column("Row"), "column": Column("Column")})
    return _table(_extended(names, columns), rows)


def _extended(table: Table, added: dict[str, Column]) -> dict[str, Column]:
    if taken := sorted(added.keys() & table.columns):
        raise InputError(f'two columns would be called "{taken[0]}"', "Rename one of them.")
    return table.columns | added


def _table(columns: dict[str, Column], rows: list[tuple[str, Row]]) -> Table:
    limit(len(rows))
    table = Table(columns)
    for id, row in rows:
        if id in table.rows:
            raise InputError(f'two rows would have the id "{id}"', "Rename one of them.")
        table.rows[id] = row
    return table
