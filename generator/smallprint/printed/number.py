"""A number with a range, and the arithmetic that carries the range through."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache
from itertools import product, starmap
from typing import Any

from smallprint.printed.display import decimal, show
from smallprint.problems import InputError

Operation = Callable[[int, int, int, int], float]


@dataclass(frozen=True, eq=False)
class Percentage:
    """The `quantity` of a number that has no % sign, but stands under a heading that has."""

    power: int = 1
    """2 for the product of two such numbers."""
    is_sure: bool = True
    """False if its table leaves that in doubt, or if a division may have made it a share."""


class PercentBound(str):
    """A cell such as `<0.1` that stands under a heading with a % sign."""


@dataclass(frozen=True, slots=True)
class Number:
    """A value, and the closed range in which the unrounded value lies.

    `+ - * / **` and `abs` give the range of every result that the operands' ranges allow. A plain
    `int` or `float` beside a `Number` is exact. Two operands vary independently, unless they
    are the same quantity.
    """

    value: float
    low: float
    high: float
    text: str = ""
    """As printed or typed, if it was."""
    format: str = ""
    """How to show a computed value: `p`, or a pattern such as `+0.0` or `0%`."""
    threshold: float | None = None
    """Where a conclusion flips: alpha for a p value, zero for a difference."""
    quantity: object = field(default=None, compare=False, repr=False)
    """Shared by numbers that stand for the very same unrounded value, such as one table cell.
    Two cells that merely print the same have different quantities."""

    @property
    def triple(self) -> tuple[float, float, float]:
        return self.value, self.low, self.high

    @property
    def has_range(self) -> bool:
        return self.low != self.high

    @property
    def fragile(self) -> bool:
        return self.threshold is not None and self.low < self.threshold < self.high

    def replace(self, **changes: Any) -> "Number":
        fields = {name: getattr(self, name) for name in self.__match_args__}
        if not changes.keys().isdisjoint(("value", "low", "high")):
            fields["quantity"] = None
        return Number(**fields | changes)

    def same_quantity(self, other: "Number | float") -> bool:
        return self.quantity is not None and self.quantity is _as_number(other).quantity

    def __str__(self) -> str:
        return self.text or show(self.value, self.format, self.threshold)

    def __add__(self, other: "Number | float") -> "Number":
        return _combine(lambda a, b, c, d: (a * d + c * b) / (b * d), self, other)

    def __sub__(self, other: "Number | float") -> "Number":
        if self.same_quantity(other):
            return exact(0)
        return _combine(lambda a, b, c, d: (a * d - c * b) / (b * d), self, other)

    def __rsub__(self, other: float) -> "Number":
        return exact(other) - self

    def __mul__(self, other: "Number | float") -> "Number":
        return _combine(lambda a, b, c, d: (a * c) / (b * d), self, other)

    def __truediv__(self, other: "Number | float") -> "Number":
        divisor = _as_number(other)
        if divisor.low <= 0 <= divisor.high:
            message = f"cannot divide by {divisor}, which may be zero"
            raise InputError(message, "Use a difference instead.")
        if self.same_quantity(other):
            return exact(1)
        return _combine(lambda a, b, c, d: (a * d) / (b * c), self, divisor)

    def __rtruediv__(self, other: float) -> "Number":
        return exact(other) / self

    def __pow__(self, other: "Number | float") -> "Number":
        base, exponent = self, _as_number(other)
        if not exponent.has_range and exponent.value % 2 == 0:
            base = abs(base)
        elif exponent.value % 1 and base.low < 0 <= base.value:
            base = base.replace(low=0)  # A variance printed as 0.0 is not below zero.
        if exponent.high < 0:
            base, exponent = 1 / base, -exponent
        if base.low < 0 and exponent.has_range:
            raise InputError("a negative number has no power that is a range", "Check the formula.")
        return _combine(_power, base, exponent)

    def __rpow__(self, other: float) -> "Number":
        return exact(other) ** self

    def __neg__(self) -> "Number":
        threshold = self.threshold and -self.threshold
        return Number(-self.value, -self.high, -self.low, "", self.format, threshold)

    def __abs__(self) -> "Number":
        threshold = None if self.threshold is None else abs(self.threshold)
        low, high = max(0, self.low, -self.high), max(-self.low, self.high)
        return Number(abs(self.value), low, high, "", self.format.lstrip("+"), threshold)

    __radd__ = __add__
    __rmul__ = __mul__


def exact(value: float) -> Number:
    return Number(value, value, value)


def enclose(
    function: Callable[..., float],
    *numbers: Number,
    turns: Sequence[float] = (),
    threshold: float | None = None,
) -> Number:
    """Apply a function to numbers, and give the result the range that their ranges allow.

    The function is tried at both ends of each range. If it changes direction anywhere, as x² does
    at 0, list those inputs as `turns`, and it is tried at those that lie inside a range too.
    """
    value = function(*[number.value for number in numbers])
    stops = [
        (n.low, n.high, *[turn for turn in turns if n.low < turn < n.high])
        if n.low < n.high
        else (n.low,)
        for n in numbers
    ]
    found = [value, *starmap(function, product(*stops))]
    return Number(value, min(found), max(found), threshold=threshold)


def agreement(computed: Number, printed: Number) -> str:
    """How a recomputed value compares with the source's own."""
    if printed.low <= computed.value <= printed.high:
        return "matches"
    overlap = computed.low <= printed.high and printed.low <= computed.high
    return "within rounding" if overlap else "differs"


def _as_number(value: Number | float) -> Number:
    return value if isinstance(value, Number) else exact(value)


def _combine(operation: Operation, x: Number, y: Number | float) -> Number:
    """Works on fractions a / b and c / d, so that 0.59 - 0.48 is 0.11 and 1 / 3 * 3 is 1."""
    y = _as_number(y)
    try:
        value = operation(*_fraction(x.value), *_fraction(y.value))
        if not (x.has_range or y.has_range):
            return Number(value, value, value)
        corners = [
            operation(*_fraction(left), *_fraction(right))
            for left in {x.low, x.high}
            for right in {y.low, y.high}
        ]
    except (ArithmeticError, ValueError):
        message = "the result is too large or not a real number"
        raise InputError(message, "Check the formula.") from None
    return Number(value, min(corners), max(corners))


def _power(a: int, b: int, c: int, d: int) -> float:
    small_and_whole = d == 1 and 0 <= c <= 64
    return float(a**c / b**c) if small_and_whole else math.pow(a / b, c / d)


@lru_cache(maxsize=1 << 14)
def _fraction(value: float) -> tuple[int, int]:
    """The simple number that a float stands for: 0.1 is a tenth, and 0.333...3 is a third."""
    written = decimal(value).as_integer_ratio()
    if float(f"{value:.14g}") == value:
        return written
    simple = Fraction(*written).limit_denominator(10**7).as_integer_ratio()
    return simple if simple[0] / simple[1] == value else written
