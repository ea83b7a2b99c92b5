"""Numbers as a paper prints them: a value, and the range that its rounding allows."""

from smallprint.printed.display import (
    FORMAT,
    USUAL_ALPHA,
    decimal,
    percent_format,
    show,
    show_range,
)
from smallprint.printed.number import Number, Percentage, PercentBound, agreement, enclose, exact
from smallprint.printed.parsing import HOW_TO_WRITE, bound, digits, ends, is_number, parse

__all__ = [
    "FORMAT",
    "HOW_TO_WRITE",
    "USUAL_ALPHA",
    "Number",
    "PercentBound",
    "Percentage",
    "agreement",
    "bound",
    "decimal",
    "digits",
    "enclose",
    "ends",
    "exact",
    "is_number",
    "parse",
    "percent_format",
    "show",
    "show_range",
]
