"""A score, or a gain of one score on another, that is near its table's but not the same.

Accepting a figure takes little: any table may give it, for any test that the sentence names.
Questioning it takes a sentence that shows which cells it means, by naming them or by quoting
another figure from the same rows. Several misses in one sentence suggest another experiment.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby
from statistics import mean

from smallprint.printed import exact
from smallprint.review import wording
from smallprint.review.figures import is_near, is_slip, step
from smallprint.review.lead import Discrepancy, Lead
from smallprint.review.prose.placing import CellResult, Placing
from smallprint.review.prose.stated import StatedNumber
from smallprint.review.prose.topics import mentions_in
from smallprint.review.sources import Sources

NEAR, VERY_NEAR = 0.15, 0.04
"""How far a score may lie from the table's, as a share of it, if the table is certain or not."""
_TRIED = (
    "rounding, and fractions printed as percentages",
    "the same test in every table",
    "absolute, relative and mean gains",
    "a condition in the sentence",
)


def leads(sources: Sources) -> Iterator[Lead]:
    for at, figures in enumerate(sources.stated):
        sentence = sources.sentences[at]
        placings = [
            Placing(sources, at, named)
            for table in (sources.grids if figures else ())
            for named in mentions_in(sources, sentence, table)
        ]
        misses = [miss for stated in figures if (miss := _miss(stated, figures, placings))]
        if len(misses) == 1 and _is_close(misses[0]):
            yield _lead(misses[0])
        elif all(is_near(each.stated.number.value, each.value, VERY_NEAR / 2) for each in misses):
            yield from map(_lead, misses)


def _miss(
    stated: StatedNumber, figures: Sequence[StatedNumber], placings: Sequence[Placing]
) -> CellResult | None:
    """What the figure seems to be meant for, if no table gives it."""
    if stated.is_gain and any(each.has_too_many_gains for each in placings):
        return None
    is_announced = stated.sentence.excerpt.role == "announcement"
    held = [each for each in placings if is_announced or each.grid.role == "paper"]
    meant = [result for each in held for result in each.as_neighbours_show(stated)]
    meant = meant or [
        result
        for each in held
        for result in each.as_named(stated)
        if not each.is_of_another(result)
    ]
    is_vague = all(test.is_summary for each in placings for test in each.tests(stated))
    if not meant or any(each.has_exactly(stated, on_any_test=is_vague) for each in placings):
        return None
    certain = {each.cells[0].place.table for each in meant if each.is_certain}
    if any(
        each.has_roughly(stated) for each in placings if each.grid.name in certain or not certain
    ):
        return None
    values, value = [each.number.value for each in figures], stated.number.value
    # The sentence may quote both scores itself, or give the mean of several gains.
    is_own_gap = value in {round(a - b, 9) for a in values for b in values}
    if stated.is_gain and (is_own_gap or _is_mean(stated, meant)):
        return None
    # A result that the sentence also quotes is not the one that this figure stands for.
    meant = [each for each in meant if round(each.value, 9) not in values]
    return min(meant, key=lambda each: (not each.is_certain, abs(each.value - value)), default=None)


def _is_mean(gain: StatedNumber, meant: Sequence[CellResult]) -> bool:
    tables = (list(each) for _, each in groupby(meant, lambda r: r.cells[0].place.table))
    means = (mean(result.value for result in each) for each in tables if len(each) > 1)
    return any(abs(each - gain.number.value) <= step(gain.number) for each in means)


def _is_close(result: CellResult) -> bool:
    """A figure of quite another size, such as a cut in the error, measures something else."""
    stated, value = result.stated, result.stated.number.value
    if not stated.is_gain:
        is_mistyped = is_slip(stated.text, result.cells[0].text.rstrip("%"))
        return is_mistyped or is_near(value, result.value, NEAR if result.is_certain else VERY_NEAR)
    return result.value / 2 - 1 <= value <= 2 * result.value + 1


def _lead(result: CellResult) -> Lead:
    stated, (score, *others) = result.stated, result.cells
    objection = f"{wording.where(score.place)} gives {score.text} for {wording.cell(score.place)}"
    found = Discrepancy(stated.sentence.excerpt, stated.text, "same", (score,), score.number)
    for other in others:
        gap = wording.like(exact(result.value), stated.text) + " points" * (result.scale > 1)
        rival = wording.name(result.owners[1].name)
        objection += f" and {other.text} for {rival}, a difference of {gap}"
        computed = abs(score.number - other.number)
        found = found._replace(operation="difference", operands=(score, other), computed=computed)
    return stated.lead(found, objection, _TRIED)
