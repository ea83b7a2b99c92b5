"""Sets two cells against each other: numbers, bounds such as `<.001`, words, or yes and no."""

import math
from collections.abc import Callable

from smallprint.expressions import percentages, truth
from smallprint.expressions.truth import Truth, certain
from smallprint.expressions.values import Scalar, expect
from smallprint.printed import Number, Percentage, PercentBound, agreement, bound
from smallprint.problems import InputError


def less(a: Scalar, b: Scalar) -> Truth:
    both = sides(a, b)
    percentages.require_sign(*both)
    return truth.less(*both)


def equal(a: Scalar, b: Scalar) -> Truth:
    if isinstance(a, str) and isinstance(b, str):
        return certain(a == b)
    for value, word in ((a, b), (b, a)):
        if isinstance(value, Truth):
            if word not in ("yes", "no"):
                raise InputError("this is already yes or no", 'Use it alone, or after "not".')
            return value if word == "yes" else ~value
        if isinstance(value, Number) and isinstance(word, str) and not any(map(str.isdigit, word)):
            return certain(False)  # As in ratio != "NR".
    return truth.equal(*sides(a, b))


def agrees(a: Scalar, b: Scalar) -> Truth:
    return certain(agreement(*sides(a, b)) != "differs")


def joined(join: Callable[[list[Truth]], Truth], settles: bool, *values: Scalar) -> Truth | None:
    """For `and`, which one false side settles, and `or`. Otherwise a blank side leaves it blank."""
    known = [expect(Truth, value) for value in values if value is not None]
    result = join(known)
    return result if len(known) == len(values) or result.as_printed == settles else None


def sides(a: Scalar, b: Scalar) -> tuple[Number, Number]:
    """The two numbers to compare."""
    both = tuple(figure(value) or expect(Number, value) for value in (a, b))
    percentages.require_one_scale(both)
    return both[0], both[1]


def figure(value: object) -> Number | None:
    """A number as it is, `<.001` as any number short of 0.001, and anything else as None."""
    if not (isinstance(value, str) and (limit := bound(value, -math.inf, math.inf))):
        return value if isinstance(value, Number) else None
    inwards = {"<": -1, ">": 1}.get(value[0], 0) * ("=" not in value)
    end = limit.value + inwards * (abs(limit.value) or 1) * 1e-12
    low, high = (end if math.isfinite(each) else each for each in (limit.low, limit.high))
    unit = Percentage() if isinstance(value, PercentBound) else None
    return Number(end, low, high, str(value), quantity=unit)
