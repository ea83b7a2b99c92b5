"""What an expression can work on and give, and how that reads in a sentence."""

from typing import Any, NamedTuple

from smallprint.expressions.truth import Truth
from smallprint.printed import Number, show_range
from smallprint.problems import InputError


class ShownRange(NamedTuple):
    """A number that `range( )` has asked to show as its range."""

    number: Number


Scalar = Number | Truth | ShownRange | str | None
"""None is a blank cell. Whatever depends on a blank is blank."""
Values = dict[str, Scalar]
"""A column, a group or a list: several values, each under the id of its row."""
Value = Scalar | Values


def expect(kind: type, value: Scalar) -> Any:
    """The value, if it is of this kind."""
    if isinstance(value, kind):
        return value
    shown = {Truth: "a comparison", ShownRange: "range()"}.get(type(value), f'"{value}"')
    if kind is Truth:
        remedy = "Compare it with something, as in x < 0.05."
        raise InputError(f"{shown} is not true or false", remedy)
    remedy = "Give each number a cell of its own, without words."
    raise InputError(f"{shown} is not a number", remedy)


def words(value: Value) -> str:
    match value:
        case str():
            return str(value)
        case Truth():
            return "yes" if value.as_printed else "no"
        case ShownRange(number):
            return show_range(number)
        case dict():
            return " | ".join(filter(None, map(words, value.values())))
    return "" if value is None else str(value)


def with_range(value: Value) -> str:
    """The value's words, with its range, and a warning if a conclusion flips inside that."""
    spread = f" ({show_range(value)})" if isinstance(value, Number) and value.has_range else ""
    fragile = isinstance(value, Number | Truth) and value.fragile
    return f"{words(value)}{spread}{' fragile' * fragile}"


def scalars(value: Value) -> list[Scalar]:
    return list(value.values()) if isinstance(value, dict) else [value]
