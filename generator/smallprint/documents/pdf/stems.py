"""Tells a bold font by its strokes, where its name does not say so."""

from itertools import pairwise
from typing import Any

import pypdfium2.raw as raw

from smallprint.documents.pdf.objects import end_point

_UPRIGHT_STROKES = "li1"
_HEIGHT = 0.3
"""In ems from the baseline: above any serifs, and below the dot of an i."""
THICKEST_REGULAR = 0.11
"""In ems. Journals' regular faces measure up to 0.10, and their bold ones from 0.115."""
_THICKEST_BOLD = 0.19
"""Anything wider is the hook of an italic letter, or the box that stands for a missing one."""


def width(font: Any) -> float | None:
    """Of the font's upright strokes, in ems. None if it has no letter to measure."""
    widths = (_width(font, letter) for letter in _UPRIGHT_STROKES)
    return min((each for each in widths if each and each < _THICKEST_BOLD), default=None)


def _width(font: Any, letter: str) -> float | None:
    """How wide the letter's ink is at `_HEIGHT`. None if the font lacks it."""
    points = _outline(font, letter)
    crossings = [
        x + (next_x - x) * (_HEIGHT - y) / (next_y - y)
        for (x, y), (next_x, next_y) in pairwise(points)
        if (y < _HEIGHT) != (next_y < _HEIGHT)
    ]
    return max(crossings) - min(crossings) if len(crossings) > 1 else None


def _outline(font: Any, letter: str) -> list[tuple[float, float]]:
    path = raw.FPDFFont_GetGlyphPath(font, ord(letter), 1)
    count = raw.FPDFGlyphPath_CountGlyphSegments(path) if path else 0
    return [end_point(raw.FPDFGlyphPath_GetGlyphPathSegment(path, at)) for at in range(count)]
