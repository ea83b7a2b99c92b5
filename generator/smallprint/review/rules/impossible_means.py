"""Means that no sample of whole-number answers can have, by the kind `grim`.

A table does not say that its answers are whole numbers. It shows it, when far more of its means are
possible than luck would allow. Only then are the others questioned.
"""

import re
from collections.abc import Iterator
from math import comb, prod
from typing import NamedTuple

from smallprint.checks.kinds import grim
from smallprint.printed import digits
from smallprint.review import names, wording
from smallprint.review.faults import Fault, leads_of
from smallprint.review.formulas.conventions import MOST_CHANCE
from smallprint.review.grid import FigureGrid, GridLine
from smallprint.review.lead import CellFigure, Discrepancy, Lead
from smallprint.review.sources import Sources

MOST_MEANS = 400
_MEAN = re.compile(r"\b(?:M|[Mm]eans?)\b")
_MEASURED = re.compile(r"(?i)\b(?:bmi|index|ratio|[kmµ]?g|[cm]m|ms|mmol|[md]l)\b")
"""A quantity that is seldom whole, though one of its means may look so by luck."""
_PROBLEM = "a mean cannot come from whole numbers"
_TRIED = ("rounding either way", "one missing answer", "a measure that is not in whole numbers")


class Mean(NamedTuple):
    measure: GridLine
    figure: CellFigure
    n: int

    @property
    def luck(self) -> float:
        """The share of all figures with so many decimals that are possible."""
        return float(self.n / 10 ** digits(self.figure.text).places)

    def is_possible(self, missing: int = 0) -> bool:
        return grim.compute(grim.Inputs(self.figure.number, self.n - missing)).possible


def leads(sources: Sources) -> Iterator[Lead]:
    for table in sources.grids:
        for grid in table.both_ways:
            means = [mean for mean in _means(grid) if mean.luck < 1][:MOST_MEANS]
            possible = [mean for mean in means if mean.is_possible()]
            luck = prod(mean.luck for mean in possible) * comb(len(means), len(possible))
            if luck > MOST_CHANCE or 2 * len(possible) <= len(means):
                continue
            whole = {m.measure for m in possible if not _MEASURED.search(m.measure.title)}
            wrong = [
                mean
                for mean in means
                if mean.measure in whole and not mean.is_possible() and not mean.is_possible(1)
            ]
            if wrong:
                faults, end = list(map(_fault, wrong)), f"{len(possible)} other means there can."
                yield from leads_of("impossible_mean", _PROBLEM, faults, _TRIED, end)
                break


def _means(grid: FigureGrid) -> Iterator[Mean]:
    """With a sample in each column, and a measure in each row."""
    counts = next((row for row in grid.rows if row.label.casefold() == "n"), None)
    for column in grid.columns:
        stated = names.sample_sizes(column.title) or names.sample_sizes(grid.legend)
        if counts and (count := grid.at(counts, column)):
            stated = [int(count.text)] if count.text.isdigit() else []
        if len(stated) != 1 or not 2 < stated[0] < 10_000:
            continue
        for row, figure in grid.down(column).items():
            words = f"{row.title} {column.title} {grid.legend * ('second' in figure.parts)}"
            is_mean = "±" in figure.printed or _MEAN.search(words)
            if is_mean and "." in figure.text and "%" not in figure.text and not figure.has_note:
                yield Mean(row, figure, stated[0])


def _fault(mean: Mean) -> Fault:
    _, figure, n = mean
    nearest = grim.compute(grim.Inputs(figure.number, n))
    possible = f"{n} answers give {nearest.below:.3f} or {nearest.above:.3f}"
    words = f"{wording.cell(figure.place)} is {figure.text}, but {possible}"
    return Fault(words, 0.45, [Discrepancy(figure.place, figure.text, "whole-number mean", n=n)])
