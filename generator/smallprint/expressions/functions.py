"""The closed list of operators and functions, over single values and whole columns."""

import ast
import math
import operator
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from smallprint.english import plural
from smallprint.expressions import comparisons, percentages, truth
from smallprint.expressions.percentages import combined, in_unit_of
from smallprint.expressions.truth import Truth, certain
from smallprint.expressions.values import Scalar, ShownRange, Value, Values, expect, scalars
from smallprint.printed import Number, enclose, exact
from smallprint.problems import InputError

Function = Callable[..., Value]


def _each(function: Callable[..., Scalar], kind: type = Number, arity: int = 0) -> Function:
    """Apply to single values, or to columns row by row. A blank gives a blank."""

    def once(*values: Scalar) -> Scalar:
        if arity and len(values) != arity:
            message = f"this function takes {arity} {plural('value', arity)}, not {len(values)}"
            raise InputError(message, "Check its commas.")
        blank = any(value is None for value in values)
        return None if blank else function(*(expect(kind, value) for value in values))

    return partial(_by_row, once)


def _by_row(function: Callable[..., Scalar], *values: Value) -> Value:
    if not (columns := [value for value in values if isinstance(value, dict)]):
        return function(*values)
    rows = _shared_rows(columns)
    return {id: function(*(v[id] if isinstance(v, dict) else v for v in values)) for id in rows}


def _shared_rows(columns: list[Values]) -> list[str]:
    first, *others = columns
    for other in others:
        if unpaired := sorted(first.keys() ^ other.keys()):
            raise InputError(
                f"columns are paired by row id, and only one has {', '.join(unpaired[:8])}",
                'Give matching rows the same id, or choose the shared rows with "only" and "join".',
            )
    return list(first)


def _over(
    function: Callable[[list[Any]], Scalar], kind: type = Number, of_none: Scalar = None
) -> Function:
    """Apply to all the values at once, leaving out blanks."""

    def apply(*values: Value) -> Value:
        present = [expect(kind, v) for value in values for v in scalars(value) if v is not None]
        return function(present) if present else of_none

    return apply


def _sum(numbers: list[Number]) -> Number:
    return combined(sum(numbers, exact(0)), numbers)


def _mean(numbers: list[Number]) -> Number:
    mean = combined(_sum(numbers) / len(numbers), numbers)
    return mean.replace(threshold=numbers[0].threshold)


def _extreme(pick: Callable[..., Any], numbers: list[Number]) -> Number:
    """The least or the greatest. If it wins whatever the rounding, it is that very quantity."""
    percentages.require_one_scale(numbers)
    best: Number = pick(numbers, key=lambda number: number.value)
    rivals = [end for n in numbers if not n.same_quantity(best) for end in (n.low, n.high)]
    if all(pick([end, *rivals]) == end for end in (best.low, best.high)):
        return best
    low, high = pick(n.low for n in numbers), pick(n.high for n in numbers)
    return in_unit_of(best.replace(low=low, high=high), best)


def _range(numbers: list[Number]) -> ShownRange:
    """From the lowest value that any of the numbers allows to the highest."""
    percentages.require_one_scale(numbers)
    low, high = min(n.low for n in numbers), max(n.high for n in numbers)
    first, *others = numbers
    return ShownRange(first.replace(low=low, high=high, text="" if others else first.text))


def _count(values: list[Scalar]) -> Number:
    """How many comparisons are true, or how many other values there are."""
    truths = [value if isinstance(value, Truth) else certain(True) for value in values]
    as_printed, always, ever = map(sum, zip(*truths, strict=True))
    return Number(as_printed, always, ever, format="0")


def _log(number: Number) -> Number:
    if number.low <= 0:
        remedy = "Only a number above zero has a logarithm."
        raise InputError(f"cannot take the logarithm of {number}, which may be 0 or less", remedy)
    return enclose(math.log, number)


def _exp(number: Number) -> Number:
    if number.high > 700:
        raise InputError("the result is too large", "Check the formula.")
    return enclose(math.exp, number)


def _formatted(plus: str, suffix: str) -> Function:
    def restyle(number: Number, places: Number) -> Number:
        if places.value not in range(13):
            raise InputError(f"cannot show {places} decimals", "Ask for 0 to 12.")
        format = f"{plus}0{'.' * (places.value > 0)}{'0' * int(places.value)}{suffix}"
        return percentages.formatted(number, format)

    each = _each(restyle, arity=2)
    return lambda *values: each(*values, *[exact(0)] * (len(values) == 1))


def _fixed(number: Number, at: float) -> Number:
    fixed = number.replace(value=at, low=at, high=at, text=number.text * (at == number.value))
    return in_unit_of(fixed, number)


def chain(links: Sequence[Function], *sides: Value) -> Value:
    """As in `a < b < c`."""
    return OPERATORS[ast.And](*(link(*sides[i : i + 2]) for i, link in enumerate(links)))


TO_SHARE = _each(percentages.to_share)

OPERATORS: dict[type[ast.AST], Function] = {
    ast.Add: _each(lambda a, b: combined(a + b, (a, b))),
    ast.Sub: _each(lambda a, b: combined(a - b, (a, b))),
    ast.Mult: _each(percentages.times),
    ast.Div: _each(percentages.divided),
    ast.Pow: _each(operator.pow),
    ast.USub: _each(lambda a: in_unit_of(-a, a)),
    ast.UAdd: _each(lambda a: a),
    ast.Lt: _each(comparisons.less, object),
    ast.Gt: _each(lambda a, b: comparisons.less(b, a), object),
    ast.LtE: _each(lambda a, b: ~comparisons.less(b, a), object),
    ast.GtE: _each(lambda a, b: ~comparisons.less(a, b), object),
    ast.Eq: _each(comparisons.equal, object),
    ast.NotEq: _each(lambda a, b: ~comparisons.equal(a, b), object),
    ast.Not: _each(operator.invert, Truth),
    ast.And: partial(_by_row, partial(comparisons.joined, truth.every, False)),
    ast.Or: partial(_by_row, partial(comparisons.joined, truth.some, True)),
}

FUNCTIONS: dict[str, Function] = {
    "mean": _over(_mean),
    "sum": _over(_sum),
    "min": _over(partial(_extreme, min)),
    "max": _over(partial(_extreme, max)),
    "count": _over(_count, object, of_none=exact(0)),
    "all": _over(truth.every, Truth),
    "any": _over(truth.some, Truth),
    "abs": _each(lambda a: in_unit_of(abs(a), a), arity=1),
    "sqrt": _each(lambda a: a**0.5, arity=1),
    "log": _each(_log, arity=1),
    "exp": _each(_exp, arity=1),
    "agrees": _each(comparisons.agrees, object, arity=2),
    "exact": _each(lambda a: _fixed(a, a.value), arity=1),
    "low": _each(lambda a: _fixed(a, a.low), arity=1),
    "high": _each(lambda a: _fixed(a, a.high), arity=1),
    "range": _over(_range),
    "round": _formatted("", ""),
    "signed": _formatted("+", ""),
    "percent": _formatted("", "%"),
}
