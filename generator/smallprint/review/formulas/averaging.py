"""The formulas by which a table may have worked out an average or a total."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby, islice
from typing import NamedTuple

from smallprint.review import names, wording
from smallprint.review.figures import is_figure, overlap
from smallprint.review.formulas import conventions, weights
from smallprint.review.formulas.conventions import Convention, Derived, RowFormula, weighted_sum
from smallprint.review.grid import FigureGrid, GridLine
from smallprint.review.lead import CellFigure

MOST_OPERANDS = 80
_SAMPLE_SIZE = re.compile(r"(?i)(?:\bn ?= ?|\()([1-9][\d,]{0,12})\b(?!\.)")
_COUNT = re.compile(r"(?i)^(?:n|#.*|num.*|count|support|samples|size|weights?)$")

ColumnSets = Sequence[Sequence[GridLine]]
"""The columns of an average, in sets that each count once."""


class AverageColumn(NamedTuple):
    """A column that may hold averages or totals, with its formula if one was found."""

    grid: FigureGrid
    target: GridLine
    convention: Convention | None


def average_columns(table: FigureGrid) -> Iterator[AverageColumn]:
    for grid in table.both_ways:
        for target in (column for column in grid.columns if not column.is_setting):
            printed = _printed(grid, target)
            if target.is_summary and len(printed) > 1:
                found = conventions.learn(printed, list(_formulas(grid, target)))
                yield AverageColumn(grid, target, found or _by_fitted_weights(grid, target))
            elif target is grid.columns[-1] and len(printed) > 4 and len(grid.columns) > 3:
                # Under a heading such as "Score", only a plain mean is convincing.
                found = conventions.learn(printed, list(islice(_formulas(grid, target), 1)))
                yield AverageColumn(grid, target, found)


def _printed(grid: FigureGrid, target: GridLine) -> dict[GridLine, CellFigure]:
    return {row: figure for row, figure in grid.down(target).items() if not row.is_setting}


def _formulas(grid: FigureGrid, target: GridLine) -> Iterator[RowFormula]:
    """The likeliest first."""
    sets = [each for each in dict.fromkeys(_column_sets(grid, target)) if len(each) > 1]
    for columns in sets:
        yield RowFormula(f"the mean of {_span(columns)}", partial(_mean, grid, columns, ()))
        if names.is_total(target.title):
            yield RowFormula(f"the sum of {_span(columns)}", partial(_sum, grid, columns))
    for columns in sets[:8]:
        parts, mean = [[column] for column in columns], f"the mean of {_span(columns)}"
        nested = [list(part) for _, part in groupby(columns, lambda c: c.group or c)]
        for how, shares in _weightings(grid, columns, nested):
            if len(set(shares)) > 1:
                yield RowFormula(f"{mean}, {how}", partial(_mean, grid, columns, shares))
        best = f"{mean}, taking the better of"
        if 1 < len(nested) < len(columns):
            yield RowFormula(f"{best} each group", partial(_mean_of_best, grid, nested), True)
        if any(len(_results(f)) > 1 for column in columns for f in grid.down(column).values()):
            yield RowFormula(f"{best} each pair", partial(_mean_of_best, grid, parts), True)


def _column_sets(grid: FigureGrid, target: GridLine) -> Iterator[tuple[GridLine, ...]]:
    near = sorted(grid.columns, key=lambda c: abs(c.index - target.index))[: MOST_OPERANDS + 1]
    others = [c for c in grid.columns if c in near and c is not target and not c.is_setting]
    plain = tuple(column for column in others if not column.is_summary)
    before = tuple(column for column in plain if column.index < target.index)
    after = plain[len(before) :]
    siblings = tuple(column for column in plain if column.group == target.group)
    yield from (siblings, plain, before, after)
    # Each block of tests may end with its own average.
    ends = [c.index for c in others if c.is_summary and c.index < target.index]
    yield tuple(column for column in before if column.index > max(ends, default=0))
    yield tuple(column for column in plain if column.label == target.label)
    yield tuple(column for column in others if column.is_summary)
    summed_up = {column.group for column in others if column.is_summary} - {()}
    yield tuple(c for c in others if c.is_summary or c.group not in summed_up)
    yield tuple(c for c in plain if all(f.value <= 100 for f in grid.down(c).values()))
    for label in dict.fromkeys(column.label for column in plain):
        yield tuple(column for column in plain if column.label == label)
    for group in dict.fromkeys(column.group[:1] for column in plain):
        yield tuple(column for column in plain if column.group[:1] == group)
    yield from (before[start:] for start in range(len(before)))
    yield from (after[:end] for end in range(len(after)))
    for whole in (siblings, plain):
        yield from (whole[:at] + whole[at + 1 :] for at in range(len(whole)))


def _weightings(
    grid: FigureGrid, columns: Sequence[GridLine], nested: ColumnSets
) -> Iterator[tuple[str, tuple[float, ...]]]:
    """Each way of weighting them that the table suggests, with what each is multiplied by."""
    yield "each group counting once", _shares([1 / len(part) for part in nested for _ in part])
    sizes = [size[1] for column in columns if (size := _SAMPLE_SIZE.search(column.title))]
    stated = [[float(size.replace(",", "")) for size in sizes]]
    for row in (row for row in grid.rows if _COUNT.match(row.label)):
        stated.append([figure.value for figure in _cells(grid, columns, row)])
    for counts in (each for each in stated if len(each) == len(columns) and min(each) > 0):
        yield "weighted by size", _shares(counts)
    yield "each out of 100", tuple(_to_percent(grid, c) / len(columns) for c in columns)


def _mean(
    grid: FigureGrid, columns: Sequence[GridLine], shares: tuple[float, ...], row: GridLine
) -> Derived | None:
    figures = _cells(grid, columns, row)
    return _mean_of(figures, shares) if figures else None


def _cells(grid: FigureGrid, columns: Sequence[GridLine], row: GridLine) -> list[CellFigure]:
    """None of them if any is blank."""
    figures = [figure for column in columns if (figure := grid.at(row, column))]
    return figures if len(figures) == len(columns) else []


def _shares(counts: Sequence[float]) -> tuple[float, ...]:
    total = sum(counts)
    return tuple(count / total for count in counts)


def _mean_of(figures: Sequence[CellFigure], shares: tuple[float, ...] = ()) -> Derived:
    """With no `shares`, all count equally."""
    values = [figure.value for figure in figures]
    spread = (max(values) - min(values)) / len(values) ** 0.5
    number = weighted_sum(figures, shares or _shares([1] * len(figures)))
    return Derived("mean", tuple(figures), number, spread, shares if len(set(shares)) > 1 else ())


def _to_percent(grid: FigureGrid, column: GridLine) -> float:
    """What turns a score out of 1, 10 or 1,000 into one out of 100."""
    top = max(figure.value for figure in grid.down(column).values())
    return next((100 / most for most in (1, 10, 100, 1000) if top <= most), 1)


def _sum(grid: FigureGrid, columns: Sequence[GridLine], row: GridLine) -> Derived | None:
    figures = _cells(grid, columns, row)
    number = weighted_sum(figures, [1] * len(figures))
    return Derived("sum", tuple(figures), number, abs(number.value)) if figures else None


def _mean_of_best(grid: FigureGrid, parts: ColumnSets, row: GridLine) -> Derived | None:
    choices = [[each for c in part for each in _results(grid.at(row, c))] for part in parts]
    if not all(choices):
        return None
    return _mean_of([max(each, key=lambda f: f.value) for each in choices])


def _results(figure: CellFigure | None) -> list[CellFigure]:
    """A cell such as `71.2 / 68.0` or `71.2 (68.0)` holds two."""
    if figure and "±" not in figure.printed and is_figure(second := figure.parts.get("second", "")):
        return [figure, figure.with_text(second)]
    return [figure] if figure else []


def mixed_rows(
    grid: FigureGrid, target: GridLine, convention: Convention | None
) -> dict[GridLine, Derived]:
    """Those that are averaged over two lines, unless so few fit that it may be luck."""
    printed = _printed(grid, target)
    if convention and convention.operation == "mean":
        row, derived = next(iter(convention.kept.items()))
        columns = [column for column, f in grid.across(row).items() if f in derived.operands]
        rows, needed = [r for r in printed if r not in convention.kept], len(convention.broken) / 2
    elif not convention and names.is_average(target.title):
        columns = list(_likeliest_columns(grid, target))
        rows, needed = list(printed), max(2, len(printed) / 2)
    else:
        return {}
    mixed = {r: found for r in rows if (found := _with_neighbour(grid, columns, r, printed[r]))}
    return mixed if len(mixed) >= needed else {}


def _with_neighbour(
    grid: FigureGrid, columns: Sequence[GridLine], row: GridLine, figure: CellFigure
) -> Derived | None:
    """The mean of the better of this row and the same model's next, if that is the figure."""
    at, own = grid.rows.index(row), list(grid.across(row).values())
    for other in grid.rows[max(0, at - 1) : at + 2]:
        if names.words(other.name)[:1] != names.words(row.name)[:1]:
            continue
        pairs = [[f for each in (row, other) if (f := grid.at(each, c))] for c in columns]
        best = [max(pair, key=lambda each: each.value) for pair in pairs if pair]
        if len(best) == len(columns) > 2 and 0 < sum(each in own for each in best) < len(best):
            derived = _mean_of(best)
            if overlap(figure.number, derived.number):
                return derived
    return None


def _likeliest_columns(grid: FigureGrid, target: GridLine) -> Sequence[GridLine]:
    return next((each for each in _column_sets(grid, target) if len(each) > 1), ())


def _by_fitted_weights(grid: FigureGrid, target: GridLine) -> Convention | None:
    columns, printed = _likeliest_columns(grid, target), _printed(grid, target)
    if not columns or not names.is_average(target.label):
        return None
    cells = {row: figures for row in printed if (figures := _cells(grid, columns, row))}
    if not (fitted := weights.fitting_all_but_one(cells, printed)):
        return None
    mean = partial(_mean, grid, columns, tuple(fitted))
    return conventions.learn(printed, [RowFormula(f"a weighted mean of {_span(columns)}", mean)])


def _span(columns: Sequence[GridLine]) -> str:
    first, last = (wording.name(column.name, 30) for column in (columns[0], columns[-1]))
    return (
        f"{first} and {last}" if len(columns) == 2 else f"{len(columns)} cells, {first} to {last}"
    )
