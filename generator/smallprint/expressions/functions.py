"""The closed list of operators and functions, over single values and whole columns."""

import ast
import math
import operator
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, cast

from smallprint.english import plural
from smallprint.expressions import percentages, truth
from smallprint.expressions.percentages import combined, in_unit_of
from smallprint.expressions.truth import Truth, certain, less
from smallprint.expressions.values import Scalar, ShownRange, Value, Values, scalars
from smallprint.printed import Number, agreement, bound, enclose, exact
from smallprint.problems import InputError

Function = Callable[..., Value]


def _expect(kind: type, value: Scalar) -> Any:
    if isinstance(value, kind):
        return value
    shown = {Truth: "a comparison", ShownRange: "range()"}.get(type(value), f'"{value}"')
    if kind is Truth:
        remedy = "Compare it with something, as in x < 0.05."
        raise InputError(f"{shown} is not true or false", remedy)
    remedy = "Give each number a cell of its own, without words."
    raise InputError(f"{shown} is not a number", remedy)


def _each(function: Callable[..., Scalar], kind: type = Number, arity: int = 0) -> Function:
    """Apply to single values, or to columns row by row. A blank gives a blank."""

    def once(*values: Scalar) -> Scalar:
        if arity and len(values) != arity:
            message = f"this function takes {arity} {plural('value', arity)}, not {len(values)}"
            raise InputError(message, "Check its commas.")
        blank = any(value is None for value in values)
        return None if blank else function(*(_expect(kind, value) for value in values))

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
        present = [_expect(kind, v) for value in values for v in scalars(value) if v is not None]
        return function(present) if present else of_none

    return apply


def _equal(a: Scalar, b: Scalar) -> Truth:
    if isinstance(a, str) and isinstance(b, str):
        return certain(a == b)
    for fact, word in ((a, b), (b, a)):
        if isinstance(fact, Truth):
            if word not in ("yes", "no"):
                raise InputError("this is already yes or no", 'Use it alone, or after "not".')
            return fact if word == "yes" else ~fact
    return truth.equal(*_sides(a, b))


def _less(a: Scalar, b: Scalar) -> Truth:
    sides = _sides(a, b)
    percentages.require_sign(*sides)
    return less(*sides)


def _agrees(a: Scalar, b: Scalar) -> Truth:
    return certain(agreement(*_sides(a, b)) != "differs")


def _sides(a: Scalar, b: Scalar) -> tuple[Number, Number]:
    """The two numbers to compare."""
    sides = _side(a), _side(b)
    percentages.require_one_scale(sides)
    return sides


def _side(value: Scalar) -> Number:
    """In a comparison, a cell that prints `<.001` is any number short of 0.001."""
    if not (isinstance(value, str) and (limit := bound(value, -math.inf, math.inf))):
        return cast(Number, _expect(Number, value))
    inwards = {"<": -1, ">": 1}.get(value[0], 0) * ("=" not in value)
    end = limit.value + inwards * (abs(limit.value) or 1) * 1e-12
    low, high = (end if math.isfinite(each) else each for each in (limit.low, limit.high))
    return limit.replace(value=end, low=low, high=high)


def _joined(join: Callable[[list[Truth]], Truth], settles: bool, *values: Scalar) -> Truth | None:
    """For `and`, which one false side settles, and `or`. Otherwise a blank side leaves it blank."""
    known = [_expect(Truth, value) for value in values if value is not None]
    result = join(known)
    return result if len(known) == len(values) or result.as_printed == settles else None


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
        return number.replace(text="", format=format)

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
    ast.Lt: _each(_less, object),
    ast.Gt: _each(lambda a, b: _less(b, a), object),
    ast.LtE: _each(lambda a, b: ~_less(b, a), object),
    ast.GtE: _each(lambda a, b: ~_less(a, b), object),
    ast.Eq: _each(_equal, object),
    ast.NotEq: _each(lambda a, b: ~_equal(a, b), object),
    ast.Not: _each(operator.invert, Truth),
    ast.And: partial(_by_row, partial(_joined, truth.every, False)),
    ast.Or: partial(_by_row, partial(_joined, truth.some, True)),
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
    "agrees": _each(_agrees, object, arity=2),
    "exact": _each(lambda a: _fixed(a, a.value), arity=1),
    "low": _each(lambda a: _fixed(a, a.low), arity=1),
    "high": _each(lambda a: _fixed(a, a.high), arity=1),
    "range": _over(_range),
    "round": _formatted("", ""),
    "signed": _formatted("+", ""),
    "percent": _formatted("", "%"),
}
