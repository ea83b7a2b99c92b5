"""An average that takes the better of two settings in each test, so that neither earned it."""

from collections.abc import Iterator

from smallprint.review import wording
from smallprint.review.formulas import averaging, conventions
from smallprint.review.formulas.conventions import Derived
from smallprint.review.grid import GridLine
from smallprint.review.lead import CellFigure, Lead
from smallprint.review.sources import Sources

_TRIED = ("the mean of one setting", "the mean of all settings")


def leads(sources: Sources) -> Iterator[Lead]:
    for grid, target, convention in sources.averages:
        printed = grid.down(target)
        if mixed := averaging.mixed_rows(grid, target, convention):
            yield _lead(printed, mixed, "the mean of the better of two lines in each cell")
        if convention and convention.formula.is_mixture:
            # Where only some lines have two results, those are the mixtures.
            kept = convention.kept
            paired = {r: d for r, d in kept.items() if any("second" in f.parts for f in d.operands)}
            yield _lead(printed, paired or kept, convention.formula.description)


def _lead(printed: dict[GridLine, CellFigure], mixed: dict[GridLine, Derived], how: str) -> Lead:
    start = (
        f"In {wording.where(printed[next(iter(mixed))].place)}, the average is over a mixture of "
        f"settings, so no one setting earned it. It is {how}:"
    )
    items = [f"{wording.name(row.name)} has {printed[row].text}" for row in mixed]
    found = tuple(conventions.discrepancy(printed[row], derived) for row, derived in mixed.items())
    return Lead("mixed_average", wording.summary(start, items), 0.5, found, _TRIED)
