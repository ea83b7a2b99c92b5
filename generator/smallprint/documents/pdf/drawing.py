"""The rules and filled rectangles that a page draws."""

from collections.abc import Iterator
from itertools import filterfalse, pairwise
from typing import Any, NamedTuple

import pypdfium2.raw as raw

from smallprint.documents.boxes import Box, around_points
from smallprint.documents.grouping import grouped
from smallprint.documents.pdf import objects
from smallprint.documents.pdf.clips import Clips
from smallprint.documents.pdf.objects import PageObject

_THICKEST_RULE = 2.4
_MOST_SEGMENTS = 5000
"""A path with more segments is a plot or a map, and is not searched for rules."""


class DrawnShapes(NamedTuple):
    """In the page's coordinates. A rule's box is as thick as the rule, and pieces stay apart."""

    rules: list[Box]
    fills: list[Box]


def read(page: Any) -> DrawnShapes:
    """The page's rules and fills, without those that are clipped away or painted over in white."""
    clips = Clips(Box(*page.get_bbox()))
    boxes: list[Box] = []
    for each in objects.painted(page):
        if each.kind == objects.PATH:
            drawn, blanked = list(_path_boxes(each)), _blanked(each)
        elif each.kind == objects.IMAGE and _is_thin(each.box):  # A rule, as a stretched pixel.
            drawn, blanked = [each.box], None
        else:
            continue
        if drawn or blanked:
            clip = clips.of(each.handle, each.form).box
            if blanked:
                blanked = blanked.intersection(clip)
                boxes = [box for box in boxes if not blanked.grown(-0.01).contains(box)]
            shown = (box.intersection(clip) for box in drawn)
            boxes += [box for box in shown if min(box.width, box.height) >= 0]
    return DrawnShapes(list(filter(_is_thin, boxes)), list(filterfalse(_is_thin, boxes)))


def _blanked(path: PageObject) -> Box | None:
    """The path's box, if it is an opaque white rectangle that is larger than a table's cell."""
    is_large = path.box.width > 100 and path.box.height > 60
    if is_large and raw.FPDFPath_CountSegments(path.handle) <= 5:
        filled = objects.filled_and_stroked(path.handle)[0]
        if filled and min(objects.fill_colour(path.handle)) == 255:
            return path.box
    return None


def _is_thin(box: Box) -> bool:
    return min(box.width, box.height) <= _THICKEST_RULE


def _shows(colour: list[int]) -> bool:
    """Whether it can be seen on white paper."""
    return colour[3] > 0 and min(colour[:3]) < 253


def _path_boxes(path: PageObject) -> Iterator[Box]:
    """The rectangles that a path fills, and its level and upright strokes."""
    filled, stroked = objects.filled_and_stroked(path.handle)
    filled = filled and _shows(objects.fill_colour(path.handle))
    stroked = stroked and _shows(objects.stroke_colour(path.handle))
    if not (filled or stroked):
        return
    matrix = objects.placement(path.handle, path.form)
    scale = abs(matrix.a * matrix.d - matrix.b * matrix.c) ** 0.5
    half = objects.stroke_width(path.handle) * scale / 2
    for segments in _straight_outlines(path.handle):
        points = [matrix.on_point(*objects.end_point(segment)) for segment in segments]
        whole, sides = around_points(points), [around_points(ends) for ends in pairwise(points)]
        square = [side for side in sides if min(side.width, side.height) < 0.3]
        if filled and len(points) > 3 and (square == sides or _is_thin(whole)):
            yield whole
        for left, bottom, right, top in square if stroked else ():
            if right - left > top - bottom:
                yield Box(left, bottom - half, right, top + half)
            elif top > bottom:
                yield Box(left - half, bottom, right + half, top)


def _straight_outlines(path: Any) -> list[list[Any]]:
    """The path's segments, parted wherever the pen is lifted or draws a curve."""
    count = raw.FPDFPath_CountSegments(path)
    if count > _MOST_SEGMENTS:
        return []
    outlines = grouped(
        (raw.FPDFPath_GetPathSegment(path, at) for at in range(count)),
        lambda _, segment: raw.FPDFPathSegment_GetType(segment) == raw.FPDF_SEGMENT_LINETO,
    )
    return [outline for outline in outlines if len(outline) > 1]
