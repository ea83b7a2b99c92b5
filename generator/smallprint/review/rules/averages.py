"""Averages and totals that their cells do not give.

Which cells count, and with what weights, is learnt from the table. If no formula fits at least
half of the rows, the average is taken to cover something that is not shown, and nothing is said.
"""

import re
from collections.abc import Iterator
from statistics import geometric_mean, harmonic_mean

from smallprint.review import names, wording
from smallprint.review.faults import Fault, leads_of
from smallprint.review.figures import overlap, relative_gap, step
from smallprint.review.formulas import averaging, conventions, weights
from smallprint.review.formulas.conventions import Convention, Derived, weighted_sum
from smallprint.review.grid import GridLine
from smallprint.review.lead import CellFigure, Lead
from smallprint.review.sources import Sources

_NOT_AVERAGED = re.compile(r"(?i)\b(?:sd|std|se|p|rank|median)\b|[Δ∆]")
_TRIED = (
    "rounding, and digits cut off",
    "other sets of cells",
    "weighted and nested averages",
    "another formula for a group of rows",
    "a footnote on the figure",
)


def leads(sources: Sources) -> Iterator[Lead]:
    for grid, target, convention in sources.averages:
        if not convention or _is_explained(convention, target):
            continue
        mixed = averaging.mixed_rows(grid, target, convention)
        broken = {
            row: derived
            for row, derived in conventions.exceptions(convention).items()
            if row not in mixed and _is_suspect(row, convention.printed[row], derived)
        }
        if broken and not _weights_explain(convention):
            faults = [_fault(row, convention.printed[row], each) for row, each in broken.items()]
            faults.sort(key=lambda each: -each.weight)
            kept, lines = len(convention.kept), "columns" if grid.is_flipped else "rows"
            end = f"In {kept} other {lines} it is {convention.formula.description}."
            kind = "average" if convention.operation == "mean" else "total"
            problem = f"“{wording.name(target.name)}” does not add up"
            yield from leads_of(kind, problem, faults, _TRIED, end)


def _is_explained(convention: Convention, target: GridLine) -> bool:
    """Whether the exceptions are so many that they suggest another formula."""
    printed, judged = convention.printed, convention.judged
    if convention.operation == "sum":
        # Most totals of counts exceed their parts when a category is not shown.
        counts = [row for row in judged if printed[row].text.isdigit()]
        exceeding = [row for row in counts if printed[row].value > judged[row].number.value]
        return 2 * len(exceeding) > len(judged)
    # "Overall" is often a pooled figure, which only happens to lie near the mean.
    return not names.is_average(target.title) and 3 * len(convention.broken) > len(convention.kept)


def _weights_explain(convention: Convention) -> bool:
    cells = {row: derived.operands for row, derived in convention.judged.items()}
    return convention.operation == "mean" and bool(weights.fitting(cells, convention.printed, 2))


def _is_suspect(row: GridLine, figure: CellFigure, derived: Derived) -> bool:
    if derived.operation == "sum":
        return _is_wrong_total(figure, derived)
    # A line of another sort, such as a rate among counts, is not held to the formula.
    if row.is_summary or _NOT_AVERAGED.search(row.label):
        return False
    values = [each.value for each in derived.operands]
    other_means = [mean(values) for mean in (geometric_mean, harmonic_mean) if min(values) > 0]
    return (
        abs(figure.value - derived.number.value) <= max(map(abs, values)) / 2
        and not overlap(figure.number, weighted_sum(derived.operands, [1] * len(values)))
        and all(abs(figure.value - mean) > step(figure.number) / 2 for mean in other_means)
    )


def _is_wrong_total(figure: CellFigure, derived: Derived) -> bool:
    values, total = [each.value for each in derived.operands], derived.number.value
    is_in_hundreds = all(value % 100 == 0 for value in (*values, figure.value))
    if is_in_hundreds and abs(figure.value - total) <= 50 * len(values):
        return False
    # A total far below its parts may count each thing once, as a number of species does.
    is_near = -0.2 <= (figure.value - total) / (abs(total) or 1) <= 0.5
    return is_near and not min(values) <= figure.value <= max(values)


def _fault(row: GridLine, figure: CellFigure, derived: Derived) -> Fault:
    computed = wording.like(derived.number, figure.text)
    words = f"{wording.name(row.name)} has {figure.text}, but its cells give {computed}"
    weight = 0.57 + min(0.3, 10 * relative_gap(figure.value, derived.number.value))
    return Fault(words, weight, [conventions.discrepancy(figure, derived)])
