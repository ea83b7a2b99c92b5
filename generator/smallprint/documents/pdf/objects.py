"""What a page paints, in order, with forms unpacked and everything in the page's coordinates."""

import ctypes
from collections.abc import Callable, Iterable, Iterator
from itertools import repeat
from typing import Any, NamedTuple

import pypdfium2.raw as raw
from pypdfium2 import PdfMatrix

from smallprint.documents.boxes import Box, Point
from smallprint.documents.pdf import native

TEXT, PATH, IMAGE = raw.FPDF_PAGEOBJ_TEXT, raw.FPDF_PAGEOBJ_PATH, raw.FPDF_PAGEOBJ_IMAGE
PLOT = -1
"""The kind of one object that stands for a figure's thousands of paths, to save time."""

_CROWD = 1500
_EDGES = native.Four(ctypes.c_float)
_CHANNELS = native.Four(ctypes.c_uint)


class FormObject(NamedTuple):
    """A group of objects, such as an included figure. The page itself is the outermost."""

    matrix: PdfMatrix = PdfMatrix()
    handle: Any = None
    outer: "FormObject | None" = None


class PageObject(NamedTuple):
    handle: Any
    kind: int
    box: Box
    form: FormObject


def painted(page: Any) -> list[PageObject]:
    count = raw.FPDFPage_CountObjects(page)
    return list(_unpacked(map(native.page_object, repeat(page.raw), range(count)), FormObject()))


def _unpacked(handles: Iterable[Any], form: FormObject) -> Iterator[PageObject]:
    for handle in handles:
        kind = native.object_kind(handle)
        if kind == raw.FPDF_PAGEOBJ_FORM:
            count = native.form_size(handle)
            inner = list(map(native.form_object, repeat(handle), range(count)))
            if count > _CROWD and list(map(native.object_kind, inner)).count(TEXT) < count / 20:
                inner = [each for each in inner if not _is_plotted(each)]
                yield PageObject(handle, PLOT, _bounds(handle, form), form)
            yield from _unpacked(inner, FormObject(placement(handle, form), handle, form))
        else:
            yield PageObject(handle, kind, _bounds(handle, form), form)


def _is_plotted(handle: Any) -> bool:
    """Whether it is a path, or a form that holds only one, as a plot's marker is."""
    kind = native.object_kind(handle)
    if kind == raw.FPDF_PAGEOBJ_FORM and native.form_size(handle) == 1:
        kind = native.object_kind(native.form_object(handle, 0))
    return bool(kind == PATH)


def _bounds(handle: Any, form: FormObject) -> Box:
    native.object_bounds(handle, *_EDGES.pointers)
    edges = _EDGES.values[:]
    return Box(*form.matrix.on_rect(*edges)) if form.outer else Box(*edges)


def placement(handle: Any, form: FormObject) -> PdfMatrix:
    """The matrix from the object's own coordinates to the page's."""
    own = raw.FS_MATRIX()
    raw.FPDFPageObj_GetMatrix(handle, own)
    return PdfMatrix.from_raw(own).multiply(form.matrix)


def fill_colour(handle: Any) -> list[int]:
    return _colour(native.object_fill, handle)


def stroke_colour(handle: Any) -> list[int]:
    return _colour(native.object_stroke, handle)


def _colour(get: Callable[..., int], handle: Any) -> list[int]:
    """Red, green, blue and opacity, each up to 255. Black where the page sets no colour."""
    return _CHANNELS.values[:] if get(handle, *_CHANNELS.pointers) else [0, 0, 0, 255]


def stroke_width(path: Any) -> float:
    raw.FPDFPageObj_GetStrokeWidth(path, width := ctypes.c_float())
    return width.value


def filled_and_stroked(path: Any) -> tuple[bool, bool]:
    fill, stroke = ctypes.c_int(), ctypes.c_int()
    raw.FPDFPath_GetDrawMode(path, fill, stroke)
    return bool(fill.value), bool(stroke.value)


def end_point(segment: Any) -> Point:
    """In the coordinates of the segment's own path."""
    x, y = ctypes.c_float(), ctypes.c_float()
    raw.FPDFPathSegment_GetPoint(segment, x, y)
    return x.value, y.value
