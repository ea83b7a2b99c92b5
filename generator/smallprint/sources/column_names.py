"""Checks that an audit's names for a table's columns say what is printed in those columns."""

from collections.abc import Collection, Sequence
from functools import lru_cache

from smallprint.documents import group_sizes, headings
from smallprint.documents.layout import LEVELS
from smallprint.documents.panels import PanelLayout
from smallprint.printed.parts import Part
from smallprint.sources.question import ColumnName, RowMiss

TABLES_AT_ONCE = 64
"""Every row of a table has the same headings, so what is found out about them is remembered."""
OTHER_PANEL = 'The headings change partway down the table. Import it with "smallprint new table".'
_RENAME = "Put the columns in the printed order. If they are, give this one another name."
_ENDINGS: dict[str, list[Part]] = {
    **{ending: ["second"] for ending in ("SD", "SE", "total", "second")},
    "percent": ["percent", "second"],
    "lower end": ["low"],
    "upper end": ["high"],
    "size": ["group_size", "second"],
}
"""The parts of a cell that the end of a label may mean."""

_Headings = Sequence[headings.Heading]
_Placed = Sequence[tuple[int, ColumnName]]
"""An audit's columns, each with the printed column that its cells come from."""


def of_imported(table: str, layout: PanelLayout, columns: _Placed) -> RowMiss | None:
    # A second figure's name, such as "sd", says nothing of which column its cell is in.
    firsts = {at: column for at, column in columns if column.part == "first"}
    return (
        _misnamed(table, _over_cells(layout, layout.headings, firsts), firsts)
        or _contradicted(table, layout, layout.headings, columns)
        or _wrong_figure(table, layout, columns)
    )


@lru_cache(maxsize=TABLES_AT_ONCE)
def of_typed(table: str, layout: PanelLayout, over: _Headings, columns: _Placed) -> bool | RowMiss:
    """Whether the names are proved by `over`, the headings over the row that was found."""
    names = {at: (column.name, column.label) for at, column in columns}
    return (
        _in_another_panel(table, layout, over, columns)
        or _misnamed(table, _over_cells(layout, over, names), dict(columns))
        or _contradicted(table, layout, over, columns)
        or headings.proved(names, _over_cells(layout, over, names))
    )


def _over_cells(layout: PanelLayout, over: _Headings, named: Collection[int]) -> _Headings:
    """The headings, with the labels' blanked, or a column called `model` would seem misplaced."""
    return [h if at in named or at > layout.label_column else () for at, h in enumerate(over)]


def _in_another_panel(
    table: str, layout: PanelLayout, over: _Headings, columns: _Placed
) -> RowMiss | None:
    """A miss if a column is named for a heading that governs other rows of the same column."""
    for at, column in columns:
        for other in layout.other_headings(at, over[at]):
            if any(headings.is_for(other, over[at], n) for n in (column.name, column.label)):
                own, meant = LEVELS.join(over[at]), LEVELS.join(other)
                message = f'this row\'s "{column.name}" is under "{own}" in {table}'
                return RowMiss(f'{message}, and not under "{meant}"', OTHER_PANEL)
    return None


def _misnamed(table: str, over: _Headings, columns: dict[int, ColumnName]) -> RowMiss | None:
    """A miss if a column's name, which checks use, or label, which readers see, is another's."""
    names = {at: column.name for at, column in columns.items()}
    labels = {at: column.label for at, column in columns.items() if column.label}
    for given in (names, labels):
        if wrong := headings.misplaced(given, over):
            own, meant = (LEVELS.join(over[at]) for at in (wrong.column, wrong.meant))
            message = f'the cells of "{wrong.name}" are under "{own}" in {table}'
            message += ", in another order" if own == meant else f', and not under "{meant}"'
            return RowMiss(message, _RENAME, whole_table=True)
    return None


def _contradicted(
    table: str, layout: PanelLayout, over: _Headings, columns: _Placed
) -> RowMiss | None:
    """A miss if a column is named for another statistic than its heading and rows' labels give.

    For a cell's second figure, the caption or notes may be all that says which it is.
    """
    labels = tuple(f"{row.group} {row.name}" for row in layout.rows)
    around = (*labels, layout.table.caption, layout.table.notes)
    for at, column in columns:
        # An imported label repeats the heading, and then says which of its figures this is.
        endings = column.name.rpartition("_")[2], column.label.rpartition(": ")[2]
        wrong = [
            name
            for name in (column.name, column.label, endings[1])
            if headings.contradicts(name, over[at])
            and headings.contradicts(name, (*over[at], *labels))
        ]
        if column.part == "second":
            wrong += [name for name in endings if headings.contradicts(name, (*over[at], *around))]
        if wrong:
            message = f'the cells of "{wrong[0]}" are under "{LEVELS.join(over[at])}" in {table}'
            remedy = "That is another statistic. Name the column for what is printed."
            return RowMiss(message, remedy, whole_table=True)
    return None


def _wrong_figure(table: str, layout: PanelLayout, columns: _Placed) -> RowMiss | None:
    """A miss if a column such as `drug_sd` is not beside `drug`, or is not its cells' SD."""
    by_name = {column.name: (at, column) for at, column in columns}
    for at, column in columns:
        stem, _, ending = column.name.rpartition("_")
        main = by_name.get(stem) if ending.isalpha() else None
        if (
            (main and _is_apart(layout, at, column, *main))
            or _is_another_part(layout, column, at)
            or _is_mislabelled(layout, column, at)
        ):
            message = f'"{column.name}" is given the part "{column.part}" of "{column.heading}"'
            remedy = 'Correct its "heading" and "part" in audit.yml, or its name and label.'
            return RowMiss(f"{message} in {table}", remedy, whole_table=True)
    return None


def _is_apart(
    layout: PanelLayout, at: int, column: ColumnName, other: int, main: ColumnName
) -> bool:
    """Whether the column is anything but a later figure of the cells whose first is in `main`."""
    if column.part == "group_size":  # One size may stand over several columns.
        own, theirs = (group_sizes.sized_levels(layout.headings[each]) for each in (at, other))
        return bool(theirs) and own != theirs
    if column.part == "first":  # A printed column of its own, unless the two were swapped.
        return at == other
    return at != other


def _is_another_part(layout: PanelLayout, column: ColumnName, at: int) -> bool:
    """Whether its name or label asks for another of the figures that its cells hold."""
    named = (headings.parts_named(n, layout.headings[at]) for n in (column.name, column.label))
    others = {part for parts in named if column.part not in parts for part in parts}
    printed = (layout.figures(at, row).keys() for row in layout.rows if others)
    return any(column.part in parts and others & parts for parts in printed)


def _is_mislabelled(layout: PanelLayout, column: ColumnName, at: int) -> bool:
    """Whether a label such as "Drug: SD" tells readers of another heading, or another figure."""
    if column.label == column.heading:  # It has none, so a later figure would pass for the first.
        return column.part != "first" and headings.is_bare(column.name, layout.headings[at])
    subject, _, ending = column.label.rpartition(": ")
    meant = [n for n, each in enumerate(layout.headings) if subject in _subjects(each)]
    if subject and meant and at not in meant:
        return True
    if column.part == "first":  # It may be a printed column of SDs, or of sizes.
        has_size = any(group_sizes.sized_levels(layout.headings[n]) for n in meant)
        lowest = headings.words("".join(layout.headings[at][-1:]))
        return ending == "size" and has_size and {"n", "size"}.isdisjoint(lowest)
    return column.part not in _ENDINGS.get(ending, [column.part])


def _subjects(heading: headings.Heading) -> set[str]:
    """What a label may call a column: its upper levels or all, with or without a group's size."""
    paths = [LEVELS.join(heading[:depth]) for depth in range(1, len(heading) + 1)]
    return {*paths, *map(group_sizes.group_name, paths)}
