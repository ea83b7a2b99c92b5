"""Quick versions of the PDFium functions that are called for every glyph or object.

Checking the types of a call's arguments takes longer than these functions do, so these check none.
"""

import ctypes
from typing import Any

import pypdfium2.raw as raw


def _unchecked(function: Any, result: Any = ctypes.c_int) -> Any:
    return ctypes.PYFUNCTYPE(result)(ctypes.cast(function, ctypes.c_void_p).value or 0)


glyph_code = _unchecked(raw.FPDFText_GetUnicode)
glyph_is_unmapped = _unchecked(raw.FPDFText_HasUnicodeMapError)
glyph_owner = _unchecked(raw.FPDFText_GetTextObject, ctypes.c_void_p)
glyph_box = _unchecked(raw.FPDFText_GetLooseCharBox)
glyph_ink = _unchecked(raw.FPDFText_GetCharBox)
glyph_matrix = _unchecked(raw.FPDFText_GetMatrix)
glyph_origin = _unchecked(raw.FPDFText_GetCharOrigin)
glyph_size = _unchecked(raw.FPDFText_GetFontSize, ctypes.c_double)
page_object = _unchecked(raw.FPDFPage_GetObject, raw.FPDF_PAGEOBJECT)
form_object = _unchecked(raw.FPDFFormObj_GetObject, raw.FPDF_PAGEOBJECT)
form_size = _unchecked(raw.FPDFFormObj_CountObjects)
object_kind = _unchecked(raw.FPDFPageObj_GetType)
object_bounds = _unchecked(raw.FPDFPageObj_GetBounds)
object_fill = _unchecked(raw.FPDFPageObj_GetFillColor)
object_stroke = _unchecked(raw.FPDFPageObj_GetStrokeColor)
object_font = _unchecked(raw.FPDFTextObj_GetFont, ctypes.c_void_p)
object_marks = _unchecked(raw.FPDFPageObj_CountMarks)
object_clip = _unchecked(raw.FPDFPageObj_GetClipPath, raw.FPDF_CLIPPATH)
clip_paths = _unchecked(raw.FPDFClipPath_CountPaths)
is_transparent = _unchecked(raw.FPDFPageObj_HasTransparency)
text_mode = _unchecked(raw.FPDFTextObj_GetTextRenderMode)


class Four:
    """Somewhere for PDFium to write four numbers, such as a colour's channels."""

    def __init__(self, kind: Any) -> None:
        self.values = (kind * 4)()
        self.pointers = [ctypes.byref(self.values, at * ctypes.sizeof(kind)) for at in range(4)]


def address(pointer: Any) -> int:
    return ctypes.addressof(pointer.contents)
