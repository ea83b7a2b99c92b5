"""Carries a range through a kind that takes a plain value, by running it again across that range.

No value in the range is skipped unless the kind vouches that the extremes lie at its ends.
"""

import math
from collections.abc import Callable, Sequence
from itertools import product
from typing import Any, NamedTuple

from smallprint.checks.catalogue import Field, Signature
from smallprint.expressions.truth import Truth
from smallprint.printed import Number, exact
from smallprint.problems import InputError

Compute = Callable[[list[Any]], list[Any]]

MOST_RERUNS = 20_000
HOLD_FIXED = 'List counts under "counts" in audit.yml, or hold a value fixed with exact( ).'


class RangedInput(NamedTuple):
    """An input as it is printed, and the values to try in its place."""

    as_printed: Any
    tried: Sequence[Any]
    only_ends: bool = False


def each_count(name: str, number: Number, field: Field) -> RangedInput:
    """Every whole number in the range."""
    low, high = _ends(number, field)
    if high - low > MOST_RERUNS:
        raise InputError(f"{name} could be any of more than {MOST_RERUNS:,} counts", HOLD_FIXED)
    counts = range(math.ceil(low), math.floor(high) + 1)
    allowed = [n for n in counts if str(n) in field.choices] if field.choices else counts
    return RangedInput(int(number.value), allowed)


def both_ends(name: str, number: Number, field: Field) -> RangedInput:
    """The ends of the range, which are enough only if no result turns back between them."""
    low, high = _ends(number, field)
    if not field.monotonic or math.isinf(high - low):
        raise InputError(
            f"{name} is an assumption, so it must be exact, but {number} stands for a range",
            'To assume that it is exact, wrap it in exact( ). To try several values, use "vary".',
        )
    return RangedInput(float(number.value), [low, high], only_ends=True)


def _ends(number: Number, field: Field) -> tuple[float, float]:
    low = number.low if field.least is None else max(number.low, field.least)
    return float(low), float(number.high if field.most is None else min(number.high, field.most))


def as_printed(value: Any) -> Any:
    return value.as_printed if isinstance(value, RangedInput) else value


def limit_trials(kind: Signature, cases: Sequence[Any], most: int) -> None:
    """Refuse a simulation whose trials, over all its cases and their reruns, are too many."""
    if "trials" in kind.inputs and kind.inputs["trials"].type == "whole number":
        asked = ((max(_options(case.trials)), _runs([case])) for case in cases)
        total = sum(trials * runs for trials, runs in asked if isinstance(trials, int))
        if total > most:
            message = f"these rows ask for {total:,} trials, past the limit of {most:,}"
            raise InputError(message, "Use fewer trials or fewer rows.")


def across_ranges(compute: Compute, groups: list[list[Any]], kind: Signature) -> list[list[Any]]:
    """What `compute` gives for each group of cases, widened to hold what any rerun gives."""
    if sum(runs for runs in map(_runs, groups) if runs > 1) > MOST_RERUNS:
        message = f"carrying these ranges through takes more than {MOST_RERUNS:,} runs"
        raise InputError(message, HOLD_FIXED)
    return [_rerun(compute, group, kind) for group in groups]


def _options(value: Any) -> Sequence[Any]:
    return value.tried if isinstance(value, RangedInput) else [value]


def _runs(group: list[Any]) -> int:
    """How many runs these cases take together. One that is an error stops them all."""
    if any(isinstance(case, InputError) for case in group):
        return 1
    return math.prod(len(_options(value)) for case in group for value in case)


def _rerun(compute: Compute, group: list[Any], kind: Signature) -> list[Any]:
    """The answers to cases that are computed together, widened over all their inputs' options.

    A count that the kind refuses, such as more successes than items, cannot be the true one and is
    left out. If it refuses an end of a range, nothing bounds the results, so that is an error.
    """
    printed = compute(
        [c if isinstance(c, InputError) else c._make(map(as_printed, c)) for c in group]
    )
    if _runs(group) == 1:
        return printed
    versions = (map(case._make, product(*map(_options, case))) for case in group)
    reruns = [compute(list(cases)) for cases in product(*versions)]
    only_ends = any(isinstance(v, RangedInput) and v.only_ends for case in group for v in case)
    answers = []
    for answer, *others in zip(printed, *reruns, strict=True):
        errors = [each for each in (answer, *others) if isinstance(each, InputError)]
        if errors and (only_ends or answer is errors[0]):
            answers.append(errors[0])
        else:
            answers.append(_widen(answer, [o for o in others if o not in errors], kind))
    return answers


def _widen(answer: Any, others: list[Any], kind: Signature) -> Any:
    if isinstance(answer, dict):
        return {k: _widen(v, [o[k] for o in others if k in o], kind) for k, v in answer.items()}
    outputs = dict(zip(kind.outputs, zip(answer, *others, strict=True), strict=True))
    for name, values in outputs.items():
        if kind.outputs[name].choices and len(set(values)) > 1:
            choices = " or ".join(f'"{value}"' for value in dict.fromkeys(values))
            return InputError(f"rounding decides whether {name} is {choices}", HOLD_FIXED)
    return answer._make(_widened(*values) for values in outputs.values())


def _widened(value: Any, *others: Any) -> Any:
    if isinstance(value, bool):
        facts = [value, *others]
        return Truth(value, all(facts), any(fact is not False for fact in facts))
    if not isinstance(value, Number | int | float):
        return value
    numbers = [v if isinstance(v, Number) else exact(v) for v in (value, *others) if v is not None]
    if None in others:  # Part of the range has no result, so nothing bounds this one.
        return numbers[0].replace(low=-math.inf, high=math.inf)
    return numbers[0].replace(low=min(n.low for n in numbers), high=max(n.high for n in numbers))
