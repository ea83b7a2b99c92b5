"""Recognises a mathematical sign by its shape, whatever its font calls it.

The glyph is stretched to fill a square, and three upright cuts are made through it. The strokes
that each cut meets tell the signs from one another and from every letter and digit.
"""

import re
from typing import Any

from smallprint.documents.boxes import Box
from smallprint.documents.pdf import raster

_SIDE = 40
_MARGIN = 3
_CUTS = (0.15, 0.5, 0.85)


def in_ems(ink: Box, baseline: float, size: float) -> Box:
    """An upright glyph's box, measured from its left edge and the baseline."""
    return Box(0, (ink.bottom - baseline) / size, ink.width / size, (ink.top - baseline) / size)


def is_flat(ink: Box) -> bool:
    """Whether ink that is measured in ems lies where a minus does."""
    is_thin = ink.height < 0.16 and 0.25 < ink.width < 1.05
    return is_thin and 0.15 < (ink.top + ink.bottom) / 2 < 0.48


def may_be_a_sign(ink: Box) -> bool:
    is_squat = 0.36 < ink.width < 1 and 0.15 < ink.height < 1.45 * ink.width
    return is_flat(ink) or (is_squat and -0.25 < ink.bottom < 0.35)


def sign(page: Any, box: Box, turns: int) -> str | None:
    """The sign whose ink fills this box of the page, if it is one."""
    cuts = _cuts(page, box, turns)
    left, middle, right = map(_stroke_centres, cuts)
    if not (left and middle and right):
        return None
    ink = box.turned(turns)
    aspect = ink.width / ink.height
    if aspect > 2 and len(left) == len(middle) == len(right) == 1:
        tops = [cut.index("#") for cut in cuts]
        if max(tops) - min(tops) >= _SIDE / 10:
            return "∼"
        return "−" if aspect > 3 else None  # The cuts may run down the three stems of a bold m.
    if _near(left, right) and None not in left:
        if aspect > 1.25 and len(left) == 2 and _near(left, middle):
            return "="
        if _near(left, [0.5]) and middle == [None] and 0.8 < aspect < 1.25:
            return "+"
        if len(left) == 2 and _near(left[1:], [0.94]) and 0.25 < (left[0] or 0) < 0.52:
            return "±" if middle[0] is None else None
        if _near(left, [0.15, 0.85]) and _near(middle, [0.5]) and 0.9 < aspect < 1.1:
            return "×"
        return None
    for tip, mouth, strict, or_equal in ((left, right, "<", "≤"), (right, left, ">", "≥")):
        if None in (*tip, *middle, *mouth):
            break
        is_pointed = _near(tip, [0.5] * len(tip))
        if is_pointed and _near(middle, [0.27, 0.73]) and _near(mouth, [0.1, 0.9]):
            return strict
        if len(mouth) == len(middle) == 3 and _opens(tip, middle, mouth):
            return or_equal
    return None


def has_ink(page: Any, box: Box) -> bool:
    return "#" in "".join(_cuts(page, box, 0))


def _cuts(page: Any, box: Box, turns: int) -> list[str]:
    """The three cuts through the glyph, each from top to bottom, with # for ink."""
    across, down = (_MARGIN / _SIDE * side for side in (box.width, box.height))
    padded = Box(box.left - across, box.bottom - down, box.right + across, box.top + down)
    side = _SIDE + 2 * _MARGIN
    green = raster.render(page, padded, side, side).pixels[1 :: raster.CHANNELS]
    rows = [green[start : start + side] for start in range(0, side * side, side)]
    for _ in range(turns):
        rows = [bytes(column) for column in zip(*reversed(rows), strict=True)]
    paper = sorted(rows[0])[side // 2]
    contrast = max(max(green) - paper, paper - min(green), 40)
    return [
        "".join(
            "#" if abs(row[_MARGIN + int(cut * _SIDE)] - paper) > contrast / 2 else " "
            for row in rows[_MARGIN:-_MARGIN]
        )
        for cut in _CUTS
    ]


def _stroke_centres(cut: str) -> list[Any]:
    """How far down each stroke is, from 0 to 1, or None for a stem that the cut runs along."""
    return [
        None if len(stroke[0]) > 0.48 * _SIDE else sum(stroke.span()) / 2 / _SIDE
        for stroke in re.finditer("#+", cut)
    ]


def _near(these: list[Any], those: list[Any]) -> bool:
    return len(these) == len(those) and all(
        None not in pair and abs(pair[0] - pair[1]) < 0.08
        for pair in zip(these, those, strict=True)
    )


def _opens(tip: list[float], middle: list[float], mouth: list[float]) -> bool:
    """Whether two strokes spread from a point above a third, as in ≤."""
    rises = tip[0] - 0.06 > middle[0] > mouth[0] + 0.06
    return len(tip) > 1 and rises and mouth[1] > middle[1] + 0.06 and mouth[2] > 0.85
