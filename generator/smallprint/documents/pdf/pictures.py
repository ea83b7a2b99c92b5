"""A picture of part of a page, with some of it highlighted."""

import io
import math
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

from PIL import Image, ImageChops, ImageDraw

from smallprint.documents.boxes import Box
from smallprint.documents.pdf import glyphs, opened, raster

PIXELS_PER_POINT = 3
LONGEST_SIDE = 1600
HIGHLIGHT = (255, 226, 96)
_COLOURS = 32


def draw(path: Path, number: int, area: Box, highlights: Sequence[Box]) -> bytes:
    """As PNG, turned so that the highlighted words read from left to right."""
    scale = min(PIXELS_PER_POINT, LONGEST_SIDE / max(area.width, area.height))
    size = math.ceil(area.width * scale), math.ceil(area.height * scale)
    with opened(path) as pdf, closing(pdf[number - 1]) as page:
        pixels = raster.render(page, area, *size).pixels
        turns = _turns(page, highlights[0] if highlights else area)
    marker = Image.new("RGB", size, "white")
    for left, bottom, right, top in highlights:
        corners = left - area.left, area.top - top, right - area.left, area.top - bottom
        ImageDraw.Draw(marker).rectangle([round(scale * at) for at in corners], HIGHLIGHT)
    marked = ImageChops.multiply(Image.frombytes("RGB", size, pixels, "raw", "BGRX"), marker)
    upright = marked.rotate(-90 * turns, expand=True)
    upright.quantize(_COLOURS, Image.Quantize.MAXCOVERAGE).save(png := io.BytesIO(), "PNG")
    return png.getvalue()


def _turns(page: Any, box: Box) -> int:
    """How many quarter turns anticlockwise from upright the text in the box is printed."""
    middle = (box.left + box.right) / 2, (box.bottom + box.top) / 2
    with closing(page.get_textpage()) as text:
        index = text.get_index(*middle, box.width, box.height)
        return 0 if index is None else glyphs.quarter_turns(text, index)
