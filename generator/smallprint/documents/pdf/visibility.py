"""Which glyphs a reader of the page can see.

Nearly all text is dark, opaque and in the open, which is quick to establish. The rest is doubtful:
the page is rendered with it and without it, and a glyph is visible if the two pictures differ.
"""

import ctypes
import math
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from operator import sub
from typing import Any

import pypdfium2.raw as raw

from smallprint.documents.boxes import Box, around
from smallprint.documents.pdf import native, objects, raster
from smallprint.documents.pdf.clips import Clips
from smallprint.documents.pdf.objects import FormObject, PageObject

_FILLED_MODES = (raw.FPDF_TEXTRENDERMODE_FILL, raw.FPDF_TEXTRENDERMODE_FILL_STROKE)
_UNPAINTED_MODES = (raw.FPDF_TEXTRENDERMODE_INVISIBLE, raw.FPDF_TEXTRENDERMODE_CLIP)
_SIMILAR = 40
"""Colours that are closer than this in every channel, out of 255, are worth a look."""
_LEAST_CONTRAST = 14
_MOST_CAMOUFLAGE = 36
"""On a mottled background, text needs more contrast by as much as the background varies."""
_PIXELS_PER_POINT = 2
_MOST_PIXELS_ACROSS = 2400
_BAND = 16
"""Objects are filed by strips of the page this high, so that only neighbours are compared."""


class Visibility:
    def __init__(
        self, page: Any, painted: list[PageObject], read: set[int], layered_forms: bool
    ) -> None:
        """`read` holds the addresses of the text objects for which PDFium lists glyphs."""
        self._page, self._read, self._layered_forms = page, read, layered_forms
        self._edges = Box(*page.get_bbox())
        self._bands: dict[int, list[tuple[int, PageObject]]] = defaultdict(list)
        self._clips = Clips(self._edges)
        self._texts: dict[int, PageObject] = {}
        self.unpainted: set[int] = set()
        self.doubtful: set[int] = set()
        for order, each in enumerate(painted):
            if each.kind != objects.TEXT and _is_solid(each):
                for band in self._bands_of(each.box):
                    self._bands[band].append((order, each))
        for order, each in enumerate(painted):
            if each.kind == objects.TEXT:
                address = native.address(each.handle)
                self._texts[address] = each
                mode = native.text_mode(each.handle)
                if mode in _UNPAINTED_MODES:
                    self.unpainted.add(address)
                elif address in read and (mode not in _FILLED_MODES or self._doubts(order, each)):
                    self.doubtful.add(address)

    def shows(self, ink: Box) -> bool:
        """Whether a glyph of a doubtful object makes any difference to the page."""
        if ink.overlap(self._edges) < 0:
            return False
        with_text, without = self._pictures
        behind = b"".join(without.rows(ink))
        greens = behind[1 :: raster.CHANNELS] or b"\0"
        least = _LEAST_CONTRAST + min(max(greens) - min(greens), _MOST_CAMOUFLAGE)
        differences = map(abs, map(sub, b"".join(with_text.rows(ink)), behind))
        return any(difference >= least for difference in differences)

    @cached_property
    def _pictures(self) -> tuple[raster.Raster, raster.Raster]:
        box = around(self._texts[address].box for address in self.doubtful)
        box = box.intersection(self._edges).grown(1)
        width, height = (
            min(math.ceil(side * _PIXELS_PER_POINT), _MOST_PIXELS_ACROSS)
            for side in (box.width, box.height)
        )
        # Of text that is drawn twice, as over its own halo, PDFium lists only the first copy.
        self._activate(self._read & self._texts.keys() - self.doubtful, False)
        with_text = raster.render(self._page, box, width, height)
        self._activate(self._texts, False)
        without = raster.render(self._page, box, width, height)
        self._activate(self._texts, True)
        return with_text, without

    def _activate(self, addresses: Iterable[int], active: bool) -> None:
        for address in addresses:
            raw.FPDFPageObj_SetIsActive(self._texts[address].handle, active)

    def _bands_of(self, box: Box) -> range:
        bottom, top = max(box.bottom, self._edges.bottom), min(box.top, self._edges.top)
        return range(int(bottom // _BAND), int(min(top, bottom + 20_000) // _BAND) + 1)

    def _doubts(self, order: int, text: PageObject) -> bool:
        colour = objects.fill_colour(text.handle)[:3]
        if min(colour) > 255 - _SIMILAR or native.is_transparent(text.handle):
            return True
        if _is_in_a_layer(text.handle) or self._may_be_off(text.form):
            return True
        clip = self._clips.of(text.handle, text.form)
        sliver = min(2, text.box.height / 3)  # Programs clip a table's cells close to their text.
        if not clip.exact or not clip.box.grown(sliver).contains(text.box):
            return True
        left, bottom, right, top = text.box
        return bool(self._bands) and any(
            place > order or _may_match(other, colour)
            for band in self._bands_of(text.box)
            for place, other in self._bands.get(band, ())
            if other.box.left < right and left < other.box.right
            if other.box.overlap(text.box) > min(top - bottom, right - left) / 3
        )

    def _may_be_off(self, form: FormObject) -> bool:
        """Whether the form, or one around it, is faint or belongs to a layer."""
        if not form.outer:
            return False
        faint = objects.fill_colour(form.handle)[3] < 255
        optional = self._layered_forms or _is_in_a_layer(form.handle)
        return faint or optional or self._may_be_off(form.outer)


def _is_solid(each: PageObject) -> bool:
    """Whether it could cover a glyph, or be its background."""
    if min(each.box.width, each.box.height) < 3 or each.kind == objects.PLOT:
        return False
    if each.kind != objects.PATH or objects.filled_and_stroked(each.handle)[0]:
        return True
    return objects.stroke_width(each.handle) > 4


def _may_match(background: PageObject, colour: list[int]) -> bool:
    """Whether text of this colour could be lost against it. Only a plain fill can be ruled out."""
    if background.kind != objects.PATH or not objects.filled_and_stroked(background.handle)[0]:
        return True
    return bool(max(map(abs, map(sub, objects.fill_colour(background.handle), colour))) < _SIMILAR)


def _is_in_a_layer(handle: Any) -> bool:
    for index in range(native.object_marks(handle)):
        name, length = (ctypes.c_ushort * 3)(), ctypes.c_ulong()
        raw.FPDFPageObjMark_GetName(raw.FPDFPageObj_GetMark(handle, index), name, 6, length)
        if name[:] == [*b"OC\0"]:
            return True
    return False
