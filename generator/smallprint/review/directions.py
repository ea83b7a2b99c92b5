"""Which way is better in a table's column: 1 for higher, -1 for lower, and 0 if nothing shows it.

Where it is 0, no entry is ahead or behind.
"""

import re
from functools import lru_cache

from smallprint.review import names
from smallprint.review.grid import FigureGrid, GridLine

_OF_SCORES = re.compile(r"(?i)\b(?:scores?|benchmarks?|performance of [^.]*models on)\b")
_COINED = re.compile(r"[A-Z]\w*[A-Z\d]|\w\.$")
_AFTER_MEASURE = re.compile(r"\. | (?:on|at|for|with|across|between|under|after|trained) ")
"""A caption names its measure before these, as "Tokens used on five benchmarks" does."""


def better(grid: FigureGrid, row: GridLine, test: GridLine) -> int:
    """For this row's figure. A direction that is only inferred must not put the row last."""
    if sum(each.label == row.label for each in grid.rows) > 1 and _is_measure(row.label):
        return names.better(row.label)  # Each model has a row for each measure.
    if (shown := _shown(grid, test)) or names.is_amount(test.title):
        return shown
    way = _by_caption(grid)
    if way is None and names.is_benchmark(test.title):
        return 1
    if way is None and not (way := _by_other_columns(grid)):
        return int(_seems_a_score(grid, test) and not _is_last(grid, row, test, 1, among=2))
    is_stated = names.better(grid.legend) > 0 or names.said_better(grid.legend)
    return way if is_stated or not _is_last(grid, row, test, way, among=5) else 0


def _seems_a_score(grid: FigureGrid, test: GridLine) -> bool:
    """As a coined name beside a benchmark's does, or any column in a table of one kind of score."""
    is_of_scores = bool(_OF_SCORES.search(grid.legend)) or names.is_benchmark(grid.legend)
    if _COINED.search(test.label) or test.is_summary:
        return is_of_scores or any(names.is_benchmark(each.title) for each in grid.columns)
    return is_of_scores and not _has_several_measures(grid)


def _is_last(grid: FigureGrid, row: GridLine, test: GridLine, way: int, among: int) -> bool:
    """Of at least so many. Among small figures, which are often errors, nearly last will do."""
    values = [figure.value for figure in grid.down(test).values()]
    behind = sum(way * value < way * grid.figures[row, test].value for value in values)
    if max(values) < 15:
        return behind < len(values) / 4 and (len(values) >= among or max(values) > 1)
    return not behind and len(values) >= among


def _is_measure(name: str) -> bool:
    return bool(names.better(name) or names.is_amount(name))


def _shown(grid: FigureGrid, test: GridLine) -> int:
    """By the column's heading, or else by its bold."""
    return names.better(test.label) or names.better(test.title) or _by_bold(grid, test)


def _by_bold(grid: FigureGrid, test: GridLine) -> int:
    figures = grid.down(test).values()
    values, bold = [f.value for f in figures], [f.value for f in figures if f.bold]
    return (max(values) in bold) - (min(values) in bold)


@lru_cache(maxsize=64)
def _by_caption(grid: FigureGrid) -> int | None:
    """None if it names no measure that could be that of every column."""
    if said := names.said_better(grid.legend):
        return said
    if _has_several_measures(grid):
        return None
    if _is_measure(measure := _AFTER_MEASURE.split(grid.legend)[0]):
        return names.better(measure)
    if "score" in measure.casefold():
        return 1
    # Further on, a word such as "time" or "error" may or may not be the measure.
    return {1: 1, -1: 0}.get(names.better(grid.legend))


@lru_cache(maxsize=64)
def _by_other_columns(grid: FigureGrid) -> int:
    """If the bold of several agrees, and they all have one measure."""
    marks = [way for test in grid.columns if (way := _by_bold(grid, test))]
    return marks[0] if marks[1:] and len(set(marks)) == 1 and not _has_several_measures(grid) else 0


@lru_cache(maxsize=64)
def _has_several_measures(grid: FigureGrid) -> bool:
    """Where headings name measures, such as "Accuracy" or "Cost", one says nothing of the next."""
    tests = (test for test in grid.columns if not (test.is_setting or test.is_summary))
    return any(_is_measure(test.title) and not names.is_benchmark(test.title) for test in tests)
