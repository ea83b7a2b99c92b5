"""The phrases from which the rules build their summaries."""

import textwrap
from collections.abc import Sequence

from smallprint.english import plural
from smallprint.printed import Number, digits, is_number, show
from smallprint.review.lead import CellPlace, CitedPassage, Place

LONGEST_SUMMARY = 600


def where(place: Place) -> str:
    """Such as "Table 2 (page 5)", or "the announcement (line 12)"."""
    position = f"page {place.page}" if place.page else f"line {place.line}"
    if isinstance(place, CitedPassage):
        return f"the {place.role} ({position})"
    if place.table.casefold().startswith("tab"):
        owner = "" if place.role == "paper" else "the announcement's "
        return f"{owner}{place.table} ({position})"
    return f"the {place.role}'s table ({position})"


def opening(place: Place) -> str:
    """`where`, to start a sentence."""
    words = where(place)
    return words[0].upper() + words[1:]


def cell(place: CellPlace) -> str:
    return f"{name(place.row_name)}, {name(place.column_name)}"


def name(text: str, width: int = 48) -> str:
    """That of a row or column. If it is too long, its upper headings go before its own label."""
    while len(text) > width and " / " in text:
        text = text.partition(" / ")[2]
    return short(text, width)


def short(text: str, width: int = 48) -> str:
    shortened = textwrap.shorten(text, width, placeholder="…")
    return text[: width - 1] + "…" if shortened == "…" else shortened


def around(sentence: str, offset: int, width: int = 160) -> str:
    """The part of a sentence near an offset, in quotation marks."""
    start = max(0, min(offset - width // 3, len(sentence) - width))
    if start:
        sentence = "…" + sentence[start:].partition(" ")[2]
    return f"“{short(sentence.lstrip('•- '), width)}”"


def like(number: Number, printed: str) -> str:
    """A computed number, to as many places as the printed one. A fraction gets at least one."""
    bare = printed.rstrip("%×x")
    fewest = 1 if number.value % 1 else 0
    places = min(max(digits(bare).places, fewest), 10) if is_number(bare) else 1
    return show(number.value, f"{0:.{places}f}")


def count(number: int, noun: str) -> str:
    return f"{number:,} {plural(noun, number)}"


def summary(start: str, items: Sequence[str], end: str = "") -> str:
    """`start`, then as many items as there is room for, then `end` if there is still room."""
    for kept in range(min(len(items), LONGEST_SUMMARY // 10), 0, -1):
        more = [f"and {len(items) - kept} more"] * (kept < len(items))
        text = f"{start} {'; '.join([*items[:kept], *more])}."
        if len(text) <= LONGEST_SUMMARY:
            whole = f"{text} {end}".strip()
            return whole if len(whole) <= LONGEST_SUMMARY else text
    return short(f"{start} {items[0]}.", LONGEST_SUMMARY)
