"""Differences, relative changes and ratios that their cells do not give.

They stand in a line of their own, such as "Δ" or "Speedup", or in brackets, as in `65.3 (+2.1)`.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from smallprint.review import names, wording
from smallprint.review.comparisons import CONTRASTS, gives_gain
from smallprint.review.faults import Fault, leads_of
from smallprint.review.formulas import contrasts, conventions
from smallprint.review.formulas.conventions import Convention, Derived
from smallprint.review.grid import FigureGrid, GridLine
from smallprint.review.lead import CellFigure, CellPlace, Lead
from smallprint.review.sources import Sources

_GAIN = re.compile(r"\d%? ?\^?[(\[]? ?([-+−↑↓]) ?([0-9]{0,9}\.?[0-9]{1,9}%?)[)\]]?$")
_TRIED = (
    "rounding",
    "absolute and relative differences, and ratios",
    "other baselines",
    "the opposite sign",
)

FiguresByRow = Mapping[GridLine, CellFigure]


def leads(sources: Sources) -> Iterator[Lead]:
    for table in sources.grids:
        learnt = [
            each
            for grid in table.both_ways
            for target in grid.columns
            for each in _conventions(grid, target)
        ]
        # A gain in brackets is read along its row and down its column, and either may explain it.
        settled = {each.printed[row].place for each in learnt for row in each.kept}
        for convention in learnt:
            yield from _leads(convention, settled)
            settled |= {figure.place for figure in convention.printed.values()}


def _conventions(grid: FigureGrid, target: GridLine) -> Iterator[Convention]:
    figures = grid.down(target)
    # An estimate with an interval comes from a model, and not from its neighbours.
    if any("low" in figure.parts for figure in figures.values()):
        return
    is_derived = names.is_contrast(target.title) or _is_signed(figures)
    for printed, in_brackets in ((figures if is_derived else {}, False), (_gains(figures), True)):
        if len(printed) < 3:
            continue
        compared = {row for row, figure in printed.items() if figure.value not in (0, 1)}
        formulas = list(contrasts.formulas_for(grid, target, compared, in_brackets))
        # A reduction is a relative change that is printed without its minus.
        negated = {row: replace(each, number=-each.number) for row, each in printed.items()}
        found = conventions.learn(printed, formulas) or conventions.learn(negated, formulas)
        # A formula that always gives 0, or 1, fits any figures that happen to lie there.
        is_varied = found and any(each.number.value not in (0, 1) for each in found.kept.values())
        if found and is_varied and len(found.kept) >= 2 * len(found.broken):
            yield found


def _is_signed(figures: FiguresByRow) -> bool:
    """Whether every figure has a sign, and some have a plus."""
    signs = {figure.text[0] for figure in figures.values() if figure.value}
    return "+" in signs and signs <= {"+", "-"}


def _gains(figures: FiguresByRow) -> FiguresByRow:
    gains = {}
    for row, figure in figures.items():
        if gain := _GAIN.search(figure.printed):
            text = ("+" if gain[1] in "+↑" else "-") + gain[2]
            gains[row] = replace(figure.with_text(text), has_note=False)
    return gains


def _leads(convention: Convention, settled: set[CellPlace]) -> Iterator[Lead]:
    ways = [how for how in CONTRASTS if how == convention.operation]
    found = []
    for row, derived in conventions.exceptions(convention).items():
        figure, (a, b) = convention.printed[row], derived.operands
        # Where lower is better, a table may turn the comparison round for that line alone.
        if figure.place not in settled and not gives_gain(a.number, b.number, figure.number, ways):
            found.append(_fault(figure, derived))
    end = f"In {len(convention.kept)} other places it is {convention.formula.description}."
    return leads_of("difference", f"a {convention.operation} does not follow", found, _TRIED, end)


def _fault(figure: CellFigure, derived: Derived) -> Fault:
    (a, b), computed = derived.operands, wording.like(derived.number, figure.text)
    arithmetic = f"{a.text} against {b.text} gives {computed}"
    words = f"{wording.cell(figure.place)} is {figure.text}, but {arithmetic}"
    return Fault(words, 0.55, [conventions.discrepancy(figure, derived)])
