"""Works out the weights of an average that a table does not state, by least squares."""

from collections.abc import Mapping, Sequence

from smallprint.review.figures import step
from smallprint.review.formulas.conventions import weighted_sum
from smallprint.review.grid import GridLine
from smallprint.review.lead import CellFigure

MOST_ROWS = 60

AveragedCells = Mapping[GridLine, Sequence[CellFigure]]


def fitting(
    cells: AveragedCells, averages: Mapping[GridLine, CellFigure], spare: int
) -> list[float] | None:
    """Positive weights that give every row's average, with so many rows to spare as a test."""
    if not cells or len(cells) < len(next(iter(cells.values()))) + spare:
        return None
    import numpy as np

    values = np.array([[figure.value for figure in row] for row in cells.values()])
    wanted = np.array([averages[row].value for row in cells])
    # Measured from the last column, the weights add up to one.
    fitted = np.linalg.lstsq(values[:, :-1] - values[:, -1:], wanted - values[:, -1])[0]
    weights = [*map(float, fitted), 1 - float(fitted.sum())]
    fits = all(_steps_off(cells[row], averages[row], weights) <= 1 for row in cells)
    return weights if fits and min(weights) > 0 else None


def fitting_all_but_one(
    cells: AveragedCells, averages: Mapping[GridLine, CellFigure]
) -> list[float] | None:
    """Weights that all rows obey but one, which misses by far more than their uncertainty."""
    if len(cells) > MOST_ROWS or fitting(cells, averages, spare=0):
        return None
    found = [
        (row, weights)
        for row in cells
        if (weights := fitting({r: c for r, c in cells.items() if r is not row}, averages, spare=4))
    ]
    if len(found) != 1:
        return None
    ((row, weights),) = found
    return weights if _steps_off(cells[row], averages[row], weights) > 5 else None


def _steps_off(cells: Sequence[CellFigure], average: CellFigure, weights: Sequence[float]) -> float:
    """In units of the last place of the coarsest figure."""
    unit = max(step(each.number) for each in (*cells, average))
    return abs(average.value - weighted_sum(cells, weights).value) / (unit or 1)
