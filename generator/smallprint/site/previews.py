"""The picture that stands for a claim where a link to it is shared."""

import functools
import io
import re
from importlib.resources import files
from typing import Any, NamedTuple

from smallprint.cache import Cache
from smallprint.evidence.views.records import AuditView, ClaimView

WIDTH, HEIGHT = 1200, 630
_MARGIN, _BAND = 64, 124
_TONES = {
    "supported": (11, 102, 168),
    "overstated": (154, 74, 7),
    "contradicted": (163, 25, 91),
    "no counterpart": (91, 79, 181),
    "cannot check": (89, 99, 110),
}
_BLACK, _WHITE = (31, 35, 40), (255, 255, 255)
# A palette image is several times quicker to compress. Its indexes run from ink to paper, and on
# from paper to the verdict's colour, so that smoothed letters blend rightly on both.
_INK, _MUTED, _PAPER, _TONE = 0, 36, 128, 255
_DRAWABLE = re.compile(r"[ -\u052f\u1e00-\u1fff\u2010-\u209f€™−≈≠≤≥∞√←→]*")
"""The characters that the font has."""


class Preview(NamedTuple):
    verdict: str
    ruling: str
    title: str
    statement: str
    after: str
    """What follows the statement: why the verdict is provisional, or else a fair wording."""
    footer: str


def of(audit: AuditView, claim: ClaimView, site_name: str, cache: Cache) -> bytes:
    fair = claim.fair_wording and f"A fair wording: {claim.fair_wording}"
    texts = (
        claim.title,
        claim.statement.quoted,
        claim.provisional or fair or "",
        f"{site_name} · The audit of {audit.topic}",
    )
    drawable = (" ".join(text.split()) for text in texts)
    legible = (text if _DRAWABLE.fullmatch(text) else "" for text in drawable)
    preview = Preview(claim.verdict, claim.ruling.capitalize(), *legible)
    return cache.remember(preview, lambda: _draw(preview))


def _draw(preview: Preview) -> bytes:
    from PIL import Image, ImageDraw

    image = Image.new("L", (WIDTH, HEIGHT), _PAPER)
    pen = ImageDraw.Draw(image)
    pen.rectangle((0, 0, WIDTH, _BAND), _TONE)
    pen.text((_MARGIN, _BAND / 2), preview.ruling, _PAPER, _font("bold", 58), "lm")
    top, floor = _BAND + 36, HEIGHT - 84
    for text, weight, size, ink, keep_free in (
        (preview.title, "bold", 50, _INK, 250),
        (preview.statement, "normal", 42, _INK, 100 if preview.after else 0),
        (preview.after, "normal", 32, _MUTED, 0),
    ):
        pitch = round(1.28 * size)
        lines = _wrapped(text, weight, size, (floor - keep_free - top) // pitch)
        # A statement that is cut short could say something that its source does not.
        if text == preview.statement and lines[-1:] and lines[-1].endswith(" …"):
            size, pitch = 26, 33
            lines = _wrapped(text, weight, size, (floor - top) // pitch)
        for line in lines:
            pen.text((_MARGIN, top), line, ink, _font(weight, size))
            top += pitch
        top += 18
    for line in _wrapped(preview.footer, "bold", 26, 1):
        pen.text((_MARGIN, HEIGHT - 66), line, _MUTED, _font("bold", 26))
    image.putpalette([*_ramp(_BLACK, _WHITE), *_ramp(_WHITE, _TONES[preview.verdict])])
    image.save(png := io.BytesIO(), "PNG", compress_level=2)
    return png.getvalue()


def _wrapped(text: str, weight: str, size: int, most: int) -> list[str]:
    lines, room = list[str](), 0.0
    for word in text.split():
        width = _width(f" {word}", weight, size)
        if width <= room:
            lines[-1] += f" {word}"
        elif len(lines) < most:
            lines.append(word)
            room = WIDTH - 2 * _MARGIN - size
        else:
            return [*lines[:-1], *(f"{last} …" for last in lines[-1:])]
        room -= width
    return lines


@functools.cache
def _width(word: str, weight: str, size: int) -> float:
    return float(_font(weight, size).getlength(word))


@functools.cache
def _font(weight: str, size: int) -> Any:
    """Lato, which MkDocs installs, so that every machine draws the same picture."""
    from PIL import ImageFont

    path = files("mkdocs") / f"themes/readthedocs/css/fonts/lato-{weight}.woff"
    return ImageFont.truetype(str(path), size, layout_engine=ImageFont.Layout.BASIC)


def _ramp(start: tuple[int, ...], end: tuple[int, ...]) -> list[int]:
    return [
        a + (b - a) * step // 127 for step in range(128) for a, b in zip(start, end, strict=True)
    ]
