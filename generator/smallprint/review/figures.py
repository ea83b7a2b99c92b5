"""Printed figures: reading them, and telling whether two can be the same result."""

import re

from smallprint import printed
from smallprint.checks.reported.reading.notation import normalised
from smallprint.printed import Number

FLOAT_ERROR = 1e-9


def number_of(text: str) -> Number:
    """48% is read as 48, since tables often leave the sign out."""
    return printed.parse(text.rstrip("%"))


def is_figure(text: str) -> bool:
    return printed.is_number(text.rstrip("%"))


def step(number: Number) -> float:
    """The width of its range. For a printed figure, that is one unit of its last place."""
    return number.high - number.low


def overlap(a: Number, b: Number) -> bool:
    """Whether rounding allows the two to be equal."""
    slack = FLOAT_ERROR * abs(a.value)
    return a.low <= b.high + slack and b.low <= a.high + slack


def agree(a: Number, b: Number) -> bool:
    """Whether two printed figures are the same, or one rounds to the other."""
    coarse, fine = (a, b) if step(a) > step(b) else (b, a)
    return overlap(coarse, printed.exact(fine.value))


def is_cut_short(short: Number, full: Number, steps: float = 1) -> bool:
    """Whether `short` is `full` with its further digits dropped, to within so many last places."""
    return -FLOAT_ERROR <= abs(full.value) - abs(short.value) < steps * step(short) - FLOAT_ERROR


def relative_gap(a: float, b: float) -> float:
    """As a share of the larger."""
    return abs(a - b) / max(abs(a), abs(b))


def is_near(value: float, target: float, share: float) -> bool:
    return abs(value - target) <= share * abs(target)


def is_slip(a: str, b: str) -> bool:
    """Whether a typing slip turns one figure into the other: one wrong digit, or two swapped."""
    if len(a) != len(b):
        return False
    changed = sum(x != y for x, y in zip(a, b, strict=True))
    return changed == 1 or (changed == 2 and sorted(a) == sorted(b))


def significant_digits(text: str) -> int:
    return len(text.replace(".", "").rstrip("%").lstrip("-−–+0"))


def is_distinctive(text: str, digits: int = 3) -> bool:
    """Whether a figure is long enough that two results would seldom share it by chance."""
    return significant_digits(text) >= digits and number_of(text).value not in (1, 100)


def find(sentence: str, figure: str) -> re.Match[str] | None:
    """Where the figure stands by itself, and not as part of a longer one."""
    alone = rf"(?<![\w.])(?<!\d,(?=\d{{3}})){re.escape(figure)}(?!\.?\d|,\d{{3}})"
    return re.search(alone, normalised(sentence))
