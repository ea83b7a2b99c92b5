"""What a font calls the glyphs for which PDFium finds no character.

PDFium does not show a font's dictionary, so pypdf reads it. Few documents need that.
"""

import io
import logging
from collections.abc import Iterator
from functools import cached_property
from typing import Any

import pypdfium2.raw as raw

from smallprint.documents.pdf import symbols


class Encodings:
    def __init__(self, pdf: Any) -> None:
        self._pdf = pdf

    def characters(self, page_index: int, font: str) -> dict[int, str]:
        """The character for each code, unless two of the page's fonts of this name disagree."""
        found: dict[int, set[str | None]] = {}
        try:
            for dictionary in _fonts(self._pages[page_index], set()):
                if untagged(str(dictionary.get("/BaseFont", "/"))[1:]) == untagged(font):
                    for code, name in _glyph_names(dictionary):
                        found.setdefault(code, set()).add(symbols.named(font, name))
        except Exception:  # A damaged font can raise anything. Its glyphs then stay unknown.
            return {}
        return {code: only for code, (only, *rivals) in found.items() if only and not rivals}

    @cached_property
    def _pages(self) -> Any:
        import pypdf

        for library in ("pypdf", "fontTools"):
            logging.getLogger(library).setLevel(logging.CRITICAL)
        # A PDF that forbids copying or printing is encrypted, though it opens with no password.
        self._pdf.save(decrypted := io.BytesIO(), flags=raw.FPDF_REMOVE_SECURITY)
        return pypdf.PdfReader(decrypted).pages


def untagged(font: str) -> str:
    """The font's name, without the six letters and plus sign that mark a subset."""
    return font[7:] if font[6:7] == "+" else font


def _entries(dictionary: Any, *keys: str) -> Any:
    for key in keys:
        dictionary = dictionary[key] if isinstance(dictionary, dict) and key in dictionary else {}
    return dictionary


def _fonts(holder: Any, seen: set[int]) -> Iterator[Any]:
    """The fonts of a page or a form, and of the forms within it."""
    for font in _entries(holder, "/Resources", "/Font").values():
        yield font.get_object()
    for reference in _entries(holder, "/Resources", "/XObject").values():
        if reference.idnum not in seen:
            seen.add(reference.idnum)
            yield from _fonts(reference.get_object(), seen)


def _glyph_names(font: Any) -> Iterator[tuple[int, str]]:
    code = 0
    for entry in _entries(font, "/Encoding", "/Differences"):
        if isinstance(entry, int):
            code = entry
        else:
            yield code, entry[1:]
            code += 1
    for descendant in _entries(font, "/DescendantFonts"):
        inner = descendant.get_object()
        program = _entries(inner, "/FontDescriptor", "/FontFile2")
        by_index = inner.get("/CIDToGIDMap", "/Identity") == "/Identity"
        if hasattr(program, "get_data") and by_index and font["/Encoding"] == "/Identity-H":
            from fontTools.ttLib import TTFont

            yield from enumerate(TTFont(io.BytesIO(program.get_data())).getGlyphOrder())
