"""How numbers and their ranges are written for readers."""

import re
from collections.abc import Sequence
from decimal import ROUND_CEILING, ROUND_FLOOR, ROUND_HALF_DOWN, ROUND_HALF_UP, Context, Decimal
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from smallprint.printed.number import Number

FORMAT = re.compile(r"p|(?P<plus>\+?)0(?:\.(?P<places>0{1,12}))?(?P<suffix>[%×]?)")
USUAL_ALPHA = 0.05
_WIDE = Context(prec=700)


def decimal(value: float) -> Decimal:
    """The decimal that a float stands for: 2436.845, not 2436.8449999999998."""
    return Decimal(value if isinstance(value, int) else repr(float(value)))


def show(
    value: float,
    format: str = "",
    threshold: float | None = None,
    rounding: str = ROUND_HALF_UP,
    more_places: int = 0,
) -> str:
    """Round for display, with as many more digits as it takes to stay off the threshold."""
    pattern = FORMAT.fullmatch(format)
    plus, zeros, suffix = pattern.groups("") if pattern else ("", "", "")
    scale = 100 if suffix == "%" else 1
    number = decimal(value) * scale
    if number.is_infinite():
        return "∞" if number > 0 else "−∞"
    if format == "p" and threshold is None:
        threshold = USUAL_ALPHA
    lines = [] if threshold is None else [decimal(threshold) * scale]
    if suffix == "%":  # Only certainty may read as 100%, and only nothing as 0%.
        lines += [Decimal(0), Decimal(100)]

    size = number.adjusted() if number else 0
    if format in ("", "p") and not -4 <= size <= 14:
        return f"{_rounded(number, 1 - size + more_places, lines, rounding):e}".replace("-", "−")
    if size < -6 and 0 in lines:  # It may not read as zero, and would need a long row of them.
        digits = _rounded(number, more_places - size, lines, rounding)
        return f"{plus * (number > 0)}{digits:e}{suffix}".replace("-", "−")
    if format == "p":
        places = max(3, -size)
    elif format:
        places = len(zeros)
    else:
        places = max(0, min(2 - size, -int(number.normalize().as_tuple().exponent)))
    rounded = _rounded(number, places + more_places, lines, rounding)
    sign = "−" if rounded < 0 else plus if rounded else ""
    return f"{sign}{rounded.copy_abs():,f}{suffix}"


def percent_format(texts: Sequence[str]) -> str:
    """If all these numbers or formats end in %, a format with as many places as any has."""
    if not all(text.endswith("%") for text in texts):
        return ""
    places = max(sum(map(str.isdigit, text.partition(".")[2])) for text in texts)
    return f"{0:.{min(places, 12)}f}%"


def _rounded(number: Decimal, places: int, lines: list[Decimal], rounding: str) -> Decimal:
    """To so many places, or to as many more as leave it on its own side of each line."""
    for more in range(16):
        rounded = number.quantize(Decimal(1).scaleb(-places - more), rounding, _WIDE)
        if all(rounded.compare(line) == number.compare(line) for line in lines):
            break
    return rounded


def show_range(number: "Number", outward: bool = False) -> str:
    """Both ends of the range, with enough digits to tell them apart.

    `outward` rounds so that what is shown still encloses the range.
    """
    if number.text:
        shift, suffix = (2, "%") if number.text.endswith("%") else (0, "")
        style = "e" if "e" in number.text.lower() else "f"
        ends = (decimal(end).scaleb(shift) for end in (number.low, number.high))
        return " to ".join(f"{end:{style}}{suffix}" for end in ends).replace("-", "−")
    # An end that lies on a tie goes outwards, or else 37.5 to 38.5 would read as 38 to 39.
    down = ROUND_HALF_DOWN if number.low > 0 and number.has_range else ROUND_HALF_UP
    up = ROUND_HALF_DOWN if number.high < 0 and number.has_range else ROUND_HALF_UP
    if outward:
        down, up = ROUND_FLOOR, ROUND_CEILING
    format = number.format or _shared_format(number)
    for more_places in range(16):
        low = show(number.low, format, number.threshold, down, more_places)
        high = show(number.high, format, number.threshold, up, more_places)
        if low != high or not number.has_range:
            break
    return f"{low} to {high}"


def _shared_format(number: "Number") -> str:
    """Gives both ends the same places, as in 0.10 to 0.12, unless one has an exponent."""
    ends = [show(number.low), show(number.high)]
    places = max(len(end.partition(".")[2]) for end in ends)
    return "" if "e" in "".join(ends) else f"{0:.{places}f}"
