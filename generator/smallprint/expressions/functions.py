"""The closed list of operators and functions, over single values and whole columns."""

import ast
import math
import operator
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from smallprint.english import plural
from smallprint.expressions import truth
from smallprint.expressions.truth import Truth, certain, less
from smallprint.expressions.values import Scalar, ShownRange, Value, Values, scalars
from smallprint.printed import Number, Percentage, agreement, enclose, exact, percent_format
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
    """Apply to single values, or to columns row by row."""

    def once(values: Sequence[Any]) -> Scalar:
        blank = any(value is None for value in values)
        return None if blank else function(*(_expect(kind, value) for value in values))

    def apply(*values: Value) -> Value:
        if arity and len(values) != arity:
            message = f"this function takes {arity} {plural('value', arity)}, not {len(values)}"
            raise InputError(message, "Check its commas.")
        if not (columns := [value for value in values if isinstance(value, dict)]):
            return once(values)
        rows = _shared_rows(columns)
        return {id: once([v[id] if isinstance(v, dict) else v for v in values]) for id in rows}

    return apply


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
    return truth.equal(_expect(Number, a), _expect(Number, b))


def _less(a: Number, b: Number) -> Truth:
    """A share is below 50 whatever it is, so whoever compares the two has left out a % sign."""
    for share, typed in ((a, b), (b, a)):
        is_share = (share.text or share.format).endswith("%") and abs(share.value) <= 1
        is_typed_whole = isinstance(typed.value, int) and typed == exact(typed.value)
        if is_share and is_typed_whole and typed.value > 2:
            message = f"{share} is a percentage, but {typed} is not"
            raise InputError(message, f"Write {typed}%, or {typed}00% if that is what you mean.")
    return less(a, b)


def _keep_percent(result: Number, parts: Sequence[Number]) -> Number:
    """A sum, difference or mean of percentages is one too, and is shown as they are."""
    format = percent_format([part.text or part.format for part in parts])
    return _keep_unit(result.replace(format=format) if format else result, parts)


def _keep_unit(result: Number, parts: Sequence[Number]) -> Number:
    """What is made from cells under a heading with a % sign is in the same unit."""
    in_percent = any(isinstance(part.quantity, Percentage) for part in parts)
    return result.replace(quantity=Percentage()) if in_percent else result


def _times(a: Number, b: Number) -> Number:
    """A multiple of a percentage is one too. But `x * 0.01` is a way to make it a share."""
    factors = [each for each in (a, b) if not isinstance(each.quantity, Percentage)]
    return _keep_unit(a * b, (a, b)) if len(factors) == 1 and factors[0].value != 0.01 else a * b


def _divided(a: Number, b: Number) -> Number:
    """As `_times`, for `(x + y) / 2`. Any other divisor may hold the 100 that makes a share."""
    is_average = b == exact(b.value) and b.value in range(2, 100)
    return _keep_unit(a / b, [a]) if is_average else a / b


def _sum(numbers: list[Number]) -> Number:
    return _keep_percent(sum(numbers, exact(0)), numbers)


def _mean(numbers: list[Number]) -> Number:
    mean = _keep_percent(_sum(numbers) / len(numbers), numbers)
    return mean.replace(threshold=numbers[0].threshold)


def _extreme(pick: Callable[..., Any], numbers: list[Number]) -> Number:
    """The least or the greatest. If it wins whatever the rounding, it is that very quantity."""
    best: Number = pick(numbers, key=lambda number: number.value)
    rivals = (number for number in numbers if not number.same_quantity(best))
    if all(rival.high <= best.low or best.high <= rival.low for rival in rivals):
        return best
    low, high = pick(n.low for n in numbers), pick(n.high for n in numbers)
    return _keep_unit(best.replace(low=low, high=high), [best])


def _range(numbers: list[Number]) -> ShownRange:
    """From the lowest value that any of the numbers allows to the highest."""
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
    return _keep_unit(fixed, [number])


def chain(links: Sequence[Function], *sides: Value) -> Value:
    """As in `a < b < c`."""
    return OPERATORS[ast.And](*(link(*sides[i : i + 2]) for i, link in enumerate(links)))


OPERATORS: dict[type[ast.AST], Function] = {
    ast.Add: _each(lambda a, b: _keep_percent(a + b, (a, b))),
    ast.Sub: _each(lambda a, b: _keep_percent(a - b, (a, b))),
    ast.Mult: _each(_times),
    ast.Div: _each(_divided),
    ast.Pow: _each(operator.pow),
    ast.USub: _each(lambda a: _keep_unit(-a, [a])),
    ast.UAdd: _each(lambda a: a),
    ast.Lt: _each(_less),
    ast.Gt: _each(lambda a, b: _less(b, a)),
    ast.LtE: _each(lambda a, b: ~_less(b, a)),
    ast.GtE: _each(lambda a, b: ~_less(a, b)),
    ast.Eq: _each(_equal, object),
    ast.NotEq: _each(lambda a, b: ~_equal(a, b), object),
    ast.Not: _each(operator.invert, Truth),
    ast.And: _each(lambda *truths: truth.every(truths), Truth),
    ast.Or: _each(lambda *truths: truth.some(truths), Truth),
}

FUNCTIONS: dict[str, Function] = {
    "mean": _over(_mean),
    "sum": _over(_sum),
    "min": _over(partial(_extreme, min)),
    "max": _over(partial(_extreme, max)),
    "count": _over(_count, object, of_none=exact(0)),
    "all": _over(truth.every, Truth),
    "any": _over(truth.some, Truth),
    "abs": _each(lambda a: _keep_unit(abs(a), [a]), arity=1),
    "sqrt": _each(lambda a: a**0.5, arity=1),
    "log": _each(_log, arity=1),
    "exp": _each(_exp, arity=1),
    "agrees": _each(lambda a, b: certain(agreement(a, b) != "differs"), arity=2),
    "exact": _each(lambda a: _fixed(a, a.value), arity=1),
    "low": _each(lambda a: _fixed(a, a.low), arity=1),
    "high": _each(lambda a: _fixed(a, a.high), arity=1),
    "range": _over(_range),
    "round": _formatted("", ""),
    "signed": _formatted("+", ""),
    "percent": _formatted("", "%"),
}
