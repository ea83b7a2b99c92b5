"""Which character each glyph is. What a font claims is checked wherever it may be wrong."""

import ctypes
import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import pypdfium2.raw as raw

from smallprint.documents.boxes import Box
from smallprint.documents.extract import UNKNOWN
from smallprint.documents.pdf import shapes, stems, symbols
from smallprint.documents.pdf.encodings import Encodings, untagged

_BOLD = re.compile(
    r"(?i:bold|black|heavy|demi)|Medi(?!um)|BX|CMM?I?B|[-.]BI?\b|-Bd|Lin\w+[TO]BI?\b"
)
_LARGE_OPERATORS = re.compile(r"CMEX|MathExtension|[tp]xex|FontAwesome")
_PLOTTING = re.compile("DejaVu")
"""Matplotlib draws these as Type 3 fonts, with ASCII codes. Knowing that saves reading them."""
_UNNAMED = re.compile("[\0-\x1f\x7f-\x9f\ue000-\uf8ff\ufffd-\uffff]")
_LIGATURES = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)}
_SYMBOLS = "+=<>±×÷°·µ*()[]{}|"
"""A symbol font that claims one of these has been given a true table of characters."""
_SIGN_LIKE = "-\xad_~¬¯«»*"
"""Claims that are believed without a look, since these characters resemble signs."""
# How far above the baseline, in ems, the ink starts when a font's own raised form is in use.
_RAISED_INK = {**dict.fromkeys("0123456789", 0.2), **dict.fromkeys("-−", 0.42), "+": 0.28}
_SHORT, _TALL, _DESCENDING = "acemnorsuvwxz", "bdhkl", "gpqy"


class Glyph(NamedTuple):
    claim: str
    """The character that the font gives, or else the one that has the glyph's code."""
    mapped: bool
    ink: Box
    """In ems, upright, from the baseline."""
    look: Callable[[], str | None]
    """Renders the glyph, and returns the sign that it is shaped as."""


@dataclass
class Font:
    """A font as one page uses it."""

    name: str
    number: int
    """The same on every page."""
    bold: bool
    handle: Any
    program_size: int
    """In bytes. A Type 3 font has none."""
    keyboard: dict[str, str] | None
    """For a known symbol font, the sign that each key types."""
    sets_words: bool = False
    """Whether it has been seen to spell a word, and so is no symbol font."""
    unmapped_ink: dict[str, Box] = field(default_factory=dict)
    readings: dict[tuple[str, int, float], tuple[str, bool]] = field(default_factory=dict)
    """By claim, whether it is unmapped, and width: the character, and whether it is raised."""
    named: dict[int, str] | None = None


class Fonts:
    """A document's fonts. It remembers what was slow to find out."""

    def __init__(self, pdf: Any) -> None:
        self._encodings = Encodings(pdf)
        self._numbers: dict[tuple[str, int], int] = {}
        self._bold: dict[int, bool] = {}
        self._signs: dict[tuple[int, str, float, float], str | None] = {}

    def load(self, address: int) -> Font:
        handle = ctypes.cast(address, raw.FPDF_FONT)
        buffer, length = ctypes.create_string_buffer(256), ctypes.c_size_t()
        raw.FPDFFont_GetBaseFontName(handle, buffer, len(buffer))
        raw.FPDFFont_GetFontData(handle, None, 0, length)
        name = buffer.value.decode("latin-1")
        identity = name, length.value if name else address
        number = self._numbers.setdefault(identity, len(self._numbers))
        if number not in self._bold:
            self._bold[number] = _is_bold(name, handle, is_embedded=bool(length.value))
        return Font(name, number, self._bold[number], handle, length.value, symbols.keyboard(name))

    def read(self, font: Font, glyph: Glyph, page_index: int) -> tuple[str, bool]:
        """The glyph's character, and whether it is the font's raised form of it."""
        if glyph.mapped:
            character = self._checked(font, glyph)
        else:
            character = self._identified(font, glyph, page_index)
        character = _UNNAMED.sub(UNKNOWN, character).translate(_LIGATURES)
        return character, glyph.ink.bottom > _RAISED_INK.get(character, 9)

    def _checked(self, font: Font, glyph: Glyph) -> str:
        claim = glyph.claim
        if claim > "ÿ" and not _UNNAMED.match(claim):
            return claim
        if font.keyboard is not None:
            is_symbol = font.keyboard and claim in _SYMBOLS
            known = font.keyboard.get(claim, claim if is_symbol else UNKNOWN)
            return self._sign(font, glyph) or known
        is_plain = claim.isalnum() and font.sets_words and not shapes.is_flat(glyph.ink)
        if is_plain or claim in _SIGN_LIKE:
            return claim
        sign = self._sign(font, glyph)
        if sign and not (sign == "×" and claim in "xX"):
            return sign
        believed = UNKNOWN if _contradicts_claim(glyph) else claim
        return symbols.misnamed(font.name).get(claim, believed)

    def _identified(self, font: Font, glyph: Glyph, page_index: int) -> str:
        if _LARGE_OPERATORS.search(font.name):
            return UNKNOWN
        if _PLOTTING.search(font.name) and not font.program_size and " " <= glyph.claim <= "~":
            return glyph.claim
        if font.named is None:
            has_names = not font.program_size or symbols.may_name_glyphs(font.name, _program(font))
            font.named = self._encodings.characters(page_index, font.name) if has_names else {}
            font.sets_words |= sum(name.isalpha() for name in font.named.values()) > 12
        if character := font.named.get(ord(glyph.claim)):
            named = glyph._replace(claim=character)
            return self._checked(font, named) if len(character) == 1 else character  # A ligature.
        if sign := self._sign(font, glyph):
            return sign
        return glyph.claim if _is_ascii(glyph, font.unmapped_ink) else UNKNOWN

    def _sign(self, font: Font, glyph: Glyph) -> str | None:
        if not shapes.may_be_a_sign(glyph.ink):
            return None
        key = font.number, glyph.claim, round(glyph.ink.bottom, 1), round(glyph.ink.top, 1)
        if key not in self._signs:
            self._signs[key] = glyph.look()
        is_short = glyph.ink.width < 0.4
        return "-" if self._signs[key] == "−" and is_short else self._signs[key]


def _is_bold(name: str, handle: Any, is_embedded: bool) -> bool:
    name = untagged(name)  # A random tag could contain BX, which means bold.
    if _BOLD.search(name):
        return True
    if re.search("Reg|Rom", name):
        return False
    # Ghostscript gives regular fonts a bold weight, so a font's own strokes are believed first.
    if is_embedded and (stem := stems.width(handle)):
        return stem > stems.THICKEST_REGULAR
    return bool(650 <= raw.FPDFFont_GetWeight(handle) <= 1000)


def _program(font: Font) -> bytes:
    buffer = (ctypes.c_ubyte * font.program_size)()
    raw.FPDFFont_GetFontData(font.handle, buffer, font.program_size, ctypes.c_size_t())
    return bytes(buffer)


def _contradicts_claim(glyph: Glyph) -> bool:
    """Whether the glyph's ink has the wrong shape for the digit, letter or sign that it claims."""
    if shapes.is_flat(glyph.ink):
        return glyph.claim.isalnum() or glyph.claim in ",."
    if glyph.claim in "<=>":  # Ghostscript may give these names to curly quotation marks.
        return glyph.ink.bottom > 0.4
    if glyph.claim in ",.":
        return glyph.ink.height > 0.5 and glyph.ink.width > 0.4
    return glyph.claim in "¼½¾" and glyph.ink.height < 0.45


def _is_ascii(glyph: Glyph, inks: dict[str, Box]) -> bool:
    """Whether an unnamed glyph's code is ASCII, as in TeX's bitmap fonts.

    It is, if the font's other codes are as tall and deep as the letters that they would be.
    """
    short, tall = ([inks[c].top for c in letters if c in inks] for letters in (_SHORT, _TALL))
    if len(short) < 2 or not tall or min(tall) < 1.15 * max(short):
        return False
    dip = -0.15 * max(short)
    if any((inks[c].bottom < dip) != (c in _DESCENDING) for c in _SHORT + _DESCENDING if c in inks):
        return False
    if glyph.claim in ":;=":  # In TeX's mathematical italic, these codes draw . , and /.
        return glyph.claim != "=" and glyph.ink.top > 0.7 * max(short)
    return bool(re.fullmatch(r"[!#%-;?-\[\]a-z]", glyph.claim))
