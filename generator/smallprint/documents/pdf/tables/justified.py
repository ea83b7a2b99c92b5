"""Puts together the words of a justified cell, whose spaces may be as wide as a column's gap."""

from collections.abc import Iterable, Iterator

from smallprint.documents.grouping import grouped
from smallprint.documents.majority import at_least_half
from smallprint.documents.pdf.tables.phrases import Phrase
from smallprint.documents.pdf.tables.wording import is_value

_MOST_LINES = 30


def rejoined(phrases: Iterable[Phrase]) -> Iterator[Phrase]:
    """The phrases, with each justified line made one.

    Such a cell's lines are drawn one under another, and then the next cell starts higher up.
    """
    lines = grouped(
        phrases, lambda line, p: abs(p.y - line[-1].y) < 0.1 and p.left > line[-1].right
    )
    for at, line in enumerate(lines):
        start = _start_of_cell(line, lines[at + 1 : at + _MOST_LINES]) if len(line) > 1 else None
        yield from line[:start]
        if start is not None:
            yield Phrase.of([run for part in line[start:] for run in part.runs], line[start].first)


def _start_of_cell(line: list[Phrase], following: list[list[Phrase]]) -> int | None:
    """Which of the line's phrases opens a cell that takes up the rest of it."""
    left = following[0][0].left if following else 0
    start = next((at for at, phrase in enumerate(line[:-1]) if abs(phrase.left - left) < 0.5), None)
    if start is None or at_least_half(is_value(phrase.text) for phrase in line[start + 1 :]):
        return None
    y, right, em = line[0].y, line[-1].right, line[0].size
    for later in following:
        is_inside = abs(later[0].left - left) < 0.5 and later[-1].right < right + 0.3 * em
        if not (is_inside and 0 < later[0].y - y < 1.6 * em):
            return start if later[0].left > right and later[0].y < y - 0.3 * em else None
        y = later[0].y
    return None
