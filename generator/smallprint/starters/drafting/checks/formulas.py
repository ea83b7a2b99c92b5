"""Writes what a discrepancy says that a figure should be, as a formula over the audit's cells."""

import math
import operator
from collections.abc import Callable, Sequence
from itertools import permutations

from smallprint.printed import digits
from smallprint.review.figures import number_of
from smallprint.review.lead import CitedPassage, Discrepancy, Lead
from smallprint.starters.drafting import phrases
from smallprint.starters.drafting.cells import Figures, NamedCell

_TEMPLATES = {
    "same": "{0}",
    "difference": "{0} - {1}",
    "ratio": "{0} / {1}",
    "percentage": "100 * {0} / {1}",
    "relative change": "100 * ({0} / {1} - 1)",
    "reworded ratio": "100 * abs({0} - 1)",
}
_OF_TWO: dict[str, Callable[[float, float], float]] = {
    "difference": operator.sub,
    "percentage": lambda count, total: 100 * count / total,
}


def sides(lead: Lead, found: Discrepancy, figures: Figures) -> tuple[str, str] | None:
    """Expressions for the figure in question and for what it should be. None if one is lacking."""
    if isinstance(found.place, CitedPassage):
        stated, operands = _in_prose(lead, found, found.place, figures)
    else:
        stated = figures.cell(found.place, found.printed) if found.printed else None
        operands = list(map(figures.number, found.operands))
    cells = [cell for cell in operands if cell]
    if not cells or len(cells) < len(operands):
        return None
    if found.n and (total := figures.total(found.operands[0].place, found.n)):
        cells.append(total)
    formula = _formula(found, cells)
    if formula and lead.kind == "shares":
        return found.printed, _shown_like(formula, cells[0])
    if not (formula and stated):
        return None
    formula = _as_stated(formula, found, stated, cells)
    return stated.expression, formula if found.operation == "same" else _shown_like(formula, stated)


def _shown_like(formula: str, cell: NamedCell) -> str:
    """With the cell's decimals, lest 139.1 be shown as 139."""
    places = digits(cell.text.rstrip("%")).places
    return f"round({formula}, {places})" if 0 < places < 10 else formula


def _in_prose(
    lead: Lead, found: Discrepancy, place: CitedPassage, figures: Figures
) -> tuple[NamedCell | None, list[NamedCell | None]]:
    """The sentence's figure, and its operands: cells, its own figures, or another passage's."""
    if not (stated := phrases.bare(found.printed)):
        return None, []
    own = {} if found.operands else _own_figures(found, place)
    named = figures.in_prose(place, {"As stated": stated} | own)
    operands = [*map(figures.number, found.operands), *named[1:]]
    if named and not operands and found.computed and lead.statements[1:]:
        other = lead.statements[-1]  # The paper's side of it, which the lead cites last.
        if figure := phrases.figure_for(other.passage.text, found.computed.value):
            operands += figures.in_prose(other, {"As printed": figure})
    return next(iter(named), None), operands


def _own_figures(found: Discrepancy, place: CitedPassage) -> dict[str, str]:
    """The two figures in its own sentence that give the result."""
    apply, result = _OF_TWO.get(found.operation), found.computed
    figures = [each for each in phrases.figures_in(place.passage.text) if number_of(each).value]
    for a, b in permutations(figures, 2):
        if apply and result and math.isclose(apply(*map(_value, (a, b))), result.value):
            return {"First figure": a, "Second figure": b}
    return {}


def _formula(found: Discrepancy, cells: Sequence[NamedCell]) -> str | None:
    terms = [cell.expression for cell in cells]
    if found.n:  # They are counts, even where their column does not say so.
        terms = [cell.name if cell.is_count else f"exact({cell.name})" for cell in cells]
    if found.weights:
        return " + ".join(f"{w:.10g} * {t}" for w, t in zip(found.weights, terms, strict=True))
    if found.operation in ("mean", "sum"):
        return f"{found.operation}({_listed(cells)})"
    template = _TEMPLATES.get(found.operation)
    return template and template.format(*terms, found.n)


def _as_stated(
    formula: str, found: Discrepancy, stated: NamedCell, cells: Sequence[NamedCell]
) -> str:
    """A sentence gives a gap without its sign, and a copy may turn 0.797 into 79.7, or back."""
    is_prose = isinstance(found.place, CitedPassage)
    if not (found.operation == "same" or (is_prose and found.operation == "difference")):
        return formula
    values, figure = [_value(cell.text) for cell in cells], _value(stated.text)
    value = values[0] - sum(values[1:])
    if is_prose and value < 0 < figure:
        formula, value = f"abs({formula})", -value
    if max(map(abs, values)) <= 1 and abs(100 * value - figure) < abs(value - figure):
        return f"100 * ({formula})"
    is_announced = any(each.place.role != found.place.role for each in found.operands)
    return f"({formula}) / 100" if is_announced and 0 < 20 * figure < min(20, value) else formula


def _listed(cells: Sequence[NamedCell]) -> str:
    """Neighbouring columns of one row become a range, which keeps a long average readable."""
    first, last = cells[0], cells[-1]
    places = [(cell.table, cell.row, cell.position) for cell in cells]
    in_a_run = places == [(first.table, first.row, first.position + n) for n in range(len(cells))]
    if in_a_run and len(cells) > 2 and not any(cell.text.endswith("%") for cell in cells):
        return f"{first.expression} to {last.column}"
    return ", ".join(cell.expression for cell in cells)


def _value(figure: str) -> float:
    return number_of(figure).value
