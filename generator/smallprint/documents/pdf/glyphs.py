"""A page's glyphs, gathered into runs.

PDFium's own text drops glyphs that it cannot name, and its line breaks are guesses, so this goes
through the interface for single characters.
"""

import ctypes
import math
import re
import struct
import sys
import unicodedata
from collections import Counter
from functools import partial
from itertools import compress, pairwise, repeat
from typing import Any, NamedTuple

import pypdfium2.raw as raw

from smallprint.documents.boxes import Box
from smallprint.documents.extract import UNKNOWN
from smallprint.documents.pdf import native, objects, shapes
from smallprint.documents.pdf.fonts import Font, Fonts, Glyph
from smallprint.documents.pdf.runs import Run
from smallprint.documents.pdf.visibility import Visibility

_LINE_END_HYPHEN = "\x02"
# A word is measured whole, which saves most of the time. Anything else goes glyph by glyph.
_PIECE = re.compile(r"( *)([A-Za-z]{2,}|[\ud800-\udbff][\udc00-\udfff]|[^ ])")
_COMBINING = "\u0301\u0300\u0308\u0302\u0303\u0304\u0306\u0307\u030a\u030b\u030c\u0327\u0328"
_ACCENTS = dict(zip("´`¨ˆ˜¯˘˙˚˝ˇ¸˛", _COMBINING, strict=True))
_BOX = struct.Struct("4f")
_SMALLEST = 1.5
"""In points. Nobody would know that smaller type was there to be read."""
_TIGHTEST_SPACE, _TIGHT_SPACE = 0.1, 0.16
"""In ems: the spaces of a justified line that has been squeezed."""
_WATERMARK_SIZE = 28
_SAMPLE_STEP = 37
"""One glyph in so many is enough to tell which way a page's text runs."""


class PageRuns(NamedTuple):
    shown: list[Run]
    unseen: list[Run]
    slanted: list[Run]
    """Set at an angle. Their positions are along and across their own direction."""
    watermarks: list[Run]
    """Large, pale and level."""


class _Style(NamedTuple):
    """How the glyphs of one text object are set."""

    baseline: float
    size: float
    turns: int
    font: Font
    runs: list[Run]
    """The list that they go in, unless they turn out to be hidden."""
    doubtful: bool
    angle: float
    """In radians, or 0 for any multiple of a right angle."""


class TextPage:
    """PDFium's list of a page's glyphs."""

    def __init__(self, page: Any, index: int, fonts: Fonts) -> None:
        self._page, self._index, self._fonts = page, index, fonts
        self._text_page = _upright_text_page(page)  # The page closes it.
        self._handle = handle = self._text_page.raw
        places = range(raw.FPDFText_CountChars(handle))
        codes = list(map(native.glyph_code, repeat(handle), places))
        if max(codes, default=0) > sys.maxunicode or min(codes, default=0) < 0:
            codes = [code if 0 <= code <= sys.maxunicode else ord(UNKNOWN) for code in codes]
        self._text = "".join(map(chr, codes))
        self._unmapped = bytes(map(native.glyph_is_unmapped, repeat(handle), places))
        self._owners = list(map(native.glyph_owner, repeat(handle), places))
        self.owners = set(compress(self._owners, map((32).__ne__, codes)))
        """The addresses of the text objects that hold more than spaces."""
        self._styles: dict[int, _Style] = {}
        self._page_fonts: dict[int, Font] = {}
        self._found = PageRuns([], [], [], [])
        self._accents: list[Run] = []
        self._box = (ctypes.c_float * 4)()
        self._matrix = (ctypes.c_float * 6)()
        self._doubles = native.Four(ctypes.c_double)

    def runs(self, visibility: Visibility) -> PageRuns:
        self._visibility = visibility
        owners, unmapped, styles = self._owners, self._unmapped, self._styles
        if 1 in unmapped:
            self._measure_unmapped()
        spaced = self._is_tight = False
        for match in _PIECE.finditer(self._text):
            start, end = match.span(2)
            piece, owner = match[2], owners[start]
            spaced = spaced or start > match.start()
            if piece.isspace() and not unmapped[start]:
                spaced = spaced or piece not in "\r\n"
                self._is_tight = False
            elif owner:
                style = styles.get(owner) or self._style(start)
                if end - start == 1:
                    self._add_glyph(piece, start, style, spaced)
                elif not self._add_word(piece, start, end - 1, style, spaced):
                    missed = self._missed_spaces(start, end - 1, style)
                    for at in range(start, end):
                        style = styles.get(owners[at]) or self._style(at)
                        is_apart = spaced if at == start else at in missed
                        self._add_glyph(self._text[at], at, style, is_apart)
                spaced = False
        for accent in self._accents:
            _place_accent(accent, self._found.shown)
        return self._found

    def _add_word(self, word: str, first: int, last: int, style: _Style, spaced: bool) -> bool:
        """Adds the word whole, unless its glyphs have to be looked at one by one."""
        if word[0] > "z":  # The two halves of one character.
            character = word.encode("utf-16", "surrogatepass").decode("utf-16")
            self._add_glyph(character, first, style, spaced)
            return True
        is_trusted = style.font.keyboard is None and 1 not in self._unmapped[first : last + 1]
        if not is_trusted or self._owners[first] != self._owners[last]:
            return False
        if style.doubtful and not (self._shows(first) and self._shows(last)):
            return False
        left, right = self._extent(first, style)[0], self._extent(last, style)[1]
        if not 0 < right - left < len(word) * style.size * 0.85:
            return False
        style.font.sets_words |= len(word) > 2
        if spaced and style.runs and (before := style.runs[-1]).text[-1] != "f":
            self._is_tight |= _TIGHTEST_SPACE < (left - before.right) / style.size < _TIGHT_SPACE
        if self._missed_spaces(first, last, style):
            return False
        is_squashed = right - left < len(word) * _SMALLEST / 5
        runs = self._found.unseen if is_squashed else style.runs
        _extend(runs, word, left, right, style, spaced)
        return True

    def _missed_spaces(self, first: int, last: int, style: _Style) -> list[int]:
        """The letters that start a word, in a line so tight that PDFium runs its words together."""
        if not self._is_tight:
            return []
        extents = (self._extent(at, style) for at in range(first, last + 1))
        gaps = [(after[0] - before[1]) / style.size for before, after in pairwise(extents)]
        if 2 * sum(gap <= 0 for gap in gaps) < len(gaps):  # The letters are spaced out.
            return []
        return [at for at, gap in enumerate(gaps, first + 1) if gap > _TIGHTEST_SPACE]

    def _add_glyph(self, claim: str, at: int, style: _Style, spaced: bool) -> None:
        baseline, size, _, font, runs, doubtful, _ = style
        left, right = self._extent(at, style)
        if doubtful and not self._shows(at):
            runs = self._found.unseen
        unmapped = self._unmapped[at]
        if claim == _LINE_END_HYPHEN and not unmapped:
            claim = "-"
        if runs is not self._found.shown and not unmapped:
            character = claim if claim.isprintable() else UNKNOWN
        else:
            key = claim, unmapped, round((right - left) / size, 1)
            if key not in font.readings:
                font.readings[key] = self._read(claim, at, style)
            character, is_raised = font.readings[key]
            if is_raised:
                style = style._replace(baseline=baseline + 0.35 * size, size=0.7 * size)
        if character in _ACCENTS and runs is self._found.shown:
            runs.append(Run(character, left, right, baseline, size, style.turns, -1, True))
            self._accents.append(runs[-1])
        elif not character.isspace():
            _extend(runs, character, left, right, style, spaced)

    def _read(self, claim: str, at: int, style: _Style) -> tuple[str, bool]:
        if len(claim) == 1 and "\ud800" <= claim <= "\udfff":
            return UNKNOWN, False
        look = partial(shapes.sign, self._page, self._ink(at), style.turns)
        glyph = Glyph(claim, not self._unmapped[at], self._ink_in_ems(at, style), look)
        return self._fonts.read(style.font, glyph, self._index)

    def _measure_unmapped(self) -> None:
        for at in compress(range(len(self._text)), self._unmapped):
            style = self._styles.get(self._owners[at]) or self._style(at)
            if self._text[at] not in style.font.unmapped_ink and not style.angle:
                style.font.unmapped_ink[self._text[at]] = self._ink_in_ems(at, style)

    def _extent(self, at: int, style: _Style) -> tuple[float, float]:
        """Where the glyph starts and ends along its line."""
        native.glyph_box(self._handle, at, self._box)
        left, top, right, bottom = _BOX.unpack(self._box)
        if style.angle:
            x, y = (left + right) / 2, (top + bottom) / 2
            middle = x * math.cos(style.angle) + y * math.sin(style.angle)
            return middle - 0.45 * style.size, middle + 0.45 * style.size
        if style.turns:
            return ((bottom, top), (-right, -left), (-top, -bottom))[style.turns - 1]
        return left, right

    def _ink(self, at: int) -> Box:
        native.glyph_ink(self._handle, at, *self._doubles.pointers)
        left, right, bottom, top = self._doubles.values
        return Box(left, bottom, right, top)

    def _shows(self, at: int) -> bool:
        return self._visibility.shows(self._ink(at))

    def _ink_in_ems(self, at: int, style: _Style) -> Box:
        if style.angle:
            return Box(0, 0, 0, 0)
        return shapes.in_ems(self._ink(at).turned(style.turns), style.baseline, style.size)

    def _style(self, at: int) -> _Style:
        handle, owner = self._handle, self._owners[at]
        native.glyph_matrix(handle, at, self._matrix)
        native.glyph_origin(handle, at, *self._doubles.pointers[:2])
        (a, b, c, d), (x, y) = self._matrix[:4], self._doubles.values[:2]
        angle = math.atan2(b, a)
        turns = round(angle / (math.pi / 2))
        if abs(angle - turns * math.pi / 2) < 0.1:
            angle, turns = 0, turns % 4
            baseline, scale = (y, -x, -y, x)[turns], abs(c if turns % 2 else d)
        else:
            turns, baseline, scale = 0, y * math.cos(angle) - x * math.sin(angle), math.hypot(c, d)
        size = abs(native.glyph_size(handle, at)) * scale
        if size < 2 and self._ink(at).height > 3 * size:
            size = 10  # A bitmap font gives its size in units of its own.
        pointer = ctypes.c_void_p(owner)
        address = native.object_font(pointer)
        if address not in self._page_fonts:
            self._page_fonts[address] = self._fonts.load(address)
        if size < _SMALLEST or owner in self._visibility.unpainted:
            runs = self._found.unseen
        elif angle:
            runs = self._found.slanted
        elif size >= _WATERMARK_SIZE and _is_pale(objects.fill_colour(pointer)):
            runs = self._found.watermarks
        else:
            runs = self._found.shown
        doubtful = owner in self._visibility.doubtful
        font, size = self._page_fonts[address], max(round(size, 1), 0.1)
        self._styles[owner] = _Style(round(baseline, 2), size, turns, font, runs, doubtful, angle)
        return self._styles[owner]


def _upright_text_page(page: Any) -> Any:
    """PDFium sorts glyphs as the page is displayed, and scrambles text that is then not upright.

    So the page is first turned, in memory, to suit most of its text.
    """
    text_page = page.get_textpage()
    sample = range(0, text_page.count_chars(), _SAMPLE_STEP)
    turns = Counter(quarter_turns(text_page, at) for at in sample).most_common(1)
    if not turns or 90 * turns[0][0] == page.get_rotation():
        return text_page
    page.set_rotation(90 * turns[0][0])
    return page.get_textpage()


def quarter_turns(text_page: Any, at: int) -> int:
    """How far anticlockwise from upright the glyph is printed."""
    clockwise: float = max(0, raw.FPDFText_GetCharAngle(text_page.raw, at))
    return -round(clockwise / (math.pi / 2)) % 4


def _is_pale(colour: list[int]) -> bool:
    return colour[3] < 200 or 140 < min(colour[:3]) < 250


def _extend(
    runs: list[Run], text: str, left: float, right: float, style: _Style, spaced: bool
) -> None:
    """Adds the text to the last run if it carries straight on from it, or else starts a run."""
    baseline, size, turns, font = style[:4]
    if runs and not spaced:
        run = runs[-1]
        alike = run.baseline == baseline and run.size == size and run.font == font.number
        if alike and -size < left - run.right < 0.2 * size:
            run.text += text
            run.right = right
            return
    runs.append(Run(text, left, right, baseline, size, turns, font.number, spaced, font.bold))


def _place_accent(accent: Run, found: list[Run]) -> None:
    """TeX draws an accent as a glyph of its own, which PDFium may list well after its letter."""
    at = next(index for index, run in enumerate(found) if run is accent)
    middle = (accent.left + accent.right) / 2
    for run in found[max(0, at - 30) : at + 3]:
        is_level = abs(run.baseline - accent.baseline) < run.size / 2
        if not (is_level and run.left < middle < run.right) or run.text in _ACCENTS:
            continue
        guess = (middle - run.left) / (run.right - run.left) * len(run.text) - 0.5
        mark = _ACCENTS[accent.text]
        letters = {
            place: unicodedata.normalize("NFC", letter.replace("ı", "i") + mark)
            for place, letter in enumerate(run.text)
        }
        place = min(letters, key=lambda p: abs(p - guess) + 2 * (len(letters[p]) - 1))
        run.text = run.text[:place] + letters[place] + run.text[place + 1 :]
        del found[at]
        return
