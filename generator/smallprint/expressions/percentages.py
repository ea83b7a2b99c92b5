"""Keeps apart the two ways of writing a percentage.

`70%` is the share 0.7. Under the heading "Sensitivity (%)", `70` is the number 70, and its
`quantity` is a `Percentage`. Arithmetic passes that mark on, so that a kind gets the right share.
"""

from collections.abc import Iterable, Sequence

from smallprint.printed import Number, Percentage, agreement, exact, percent_format
from smallprint.problems import InputError

_HUNDREDS = {100: 1, 10_000: 2}


def has_sign(number: Number) -> bool:
    return (number.text or number.format).endswith("%")


def require_one_scale(numbers: Iterable[Number]) -> None:
    """Refuses to set 70 under a heading with a % sign against 95%, which is 0.95."""
    plain = signed = None
    for number in numbers:
        if isinstance(number.quantity, Percentage):
            plain = number
        elif has_sign(number):
            signed = number
    if plain and signed:
        raise InputError(
            f"{plain} is a percentage without its sign, but {signed} is a share of 1",
            "Use one scale: divide the first by 100, or write the second as a plain number.",
        )


def require_sign(a: Number, b: Number) -> None:
    """A share is below 50 whatever it is, so whoever compares the two has left out a % sign."""
    for share, typed in ((a, b), (b, a)):
        is_share = has_sign(share) and abs(share.value) <= 1
        is_typed_whole = isinstance(typed.value, int) and typed == exact(typed.value)
        if is_share and is_typed_whole and typed.value > 2:
            message = f"{share} is a percentage, but {typed} is not"
            raise InputError(message, f"Write {typed}%, or {typed}00% if that is what you mean.")


def require_printed_scale(result: Number, printed: Number) -> None:
    """Refuses a result that would be the printed percentage, but for a factor of 100."""
    if _power(printed) > _power(result) and agreement(result * 100, printed) != "differs":
        message = f"{result} is a share of 1, but the source prints {printed} per cent"
        raise InputError(message, "Multiply the formula by 100.")
    if has_sign(printed) and not has_sign(result) and agreement(result / 100, printed) != "differs":
        message = f"{result} is a number of per cent, but the source's {printed} is a share of 1"
        raise InputError(message, "Leave out the formula's factor of 100.")


def formatted(number: Number, format: str) -> Number:
    """A format with % is for a share: it would show the 70 of "Sensitivity (%)" as 7,000%."""
    if format.endswith("%") and isinstance(unit := number.quantity, Percentage) and unit.is_sure:
        raise InputError(f"{number} is a percentage already", "Divide it by 100 first.")
    return number.replace(text="", format=format)


def combined(result: Number, parts: Sequence[Number]) -> Number:
    """A sum, difference or mean of percentages is one too, and is shown as they are."""
    require_one_scale(parts)
    format = percent_format([part.text or part.format for part in parts])
    return in_unit_of(result.replace(format=format) if format else result, *parts)


def in_unit_of(result: Number, *parts: Number) -> Number:
    return _marked(result, max(map(_power, parts)), parts)


def times(a: Number, b: Number) -> Number:
    """A multiple of a percentage is one too. But `x * 0.01` is a way to make it a share."""
    makes_share = exact(0.01).triple in (a.triple, b.triple)
    return _marked(a * b, _power(a) + _power(b) - makes_share, (a, b))


def divided(a: Number, b: Number) -> Number:
    """A sum of percentages over a small count is one too, as in `(x + y) / 2`.

    Any other divisor may be a percentage itself, or hold a factor of 100, as `100 * n` does.
    """
    require_one_scale((a, b))
    is_mean = not (a.text or b.has_range) and b.value in range(1, 100)
    return _marked(a / b, _power(a) - _power(b), (a, b), is_sure=is_mean or _power(b) > 0)


def to_share(number: Number, hundreds: Number) -> Number:
    """For `x / 100` and `x / 10000` as typed, and not for a divisor that happens to be 100."""
    return _marked(number / hundreds, _power(number) - _HUNDREDS[int(hundreds.value)], [number])


def as_share(number: Number) -> Number:
    """Under the heading "Prevalence (%)", 0.9 means 0.9%, and not 90%."""
    if not isinstance(unit := number.quantity, Percentage):
        return number
    if unit.power > 1 or not unit.is_sure:
        raise InputError(
            f"{number} could mean {number}%, or a share of 1",
            'Divide each percentage by 100 where it is read, as in "columns: {risk: risk / 100}".',
        )
    return (number / 100).replace(text=number.text and f"{number.text}%")


def _power(number: Number) -> int:
    return number.quantity.power if isinstance(number.quantity, Percentage) else 0


def _marked(result: Number, power: int, parts: Sequence[Number], is_sure: bool = True) -> Number:
    if power < 1:
        return result
    units = [part.quantity for part in parts if isinstance(part.quantity, Percentage)]
    return result.replace(quantity=Percentage(power, is_sure and all(u.is_sure for u in units)))
