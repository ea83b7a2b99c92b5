"""How an element looks, as far as that changes what is read, given the CSS that applies to it."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from tinycss2.color3 import parse_color

Properties = Mapping[str, str]

_LENGTH = re.compile(r"([-+]?\d*\.?\d+)(px|pt|r?em|ex|ch|%|v[wh]|in|cm|mm|)")
_PIXELS = {"pt": 4 / 3, "em": 16, "rem": 16, "ex": 8, "ch": 8, "%": 0.16, "vw": 12.8, "vh": 8}
_PIXELS |= {"in": 96, "cm": 37.8, "mm": 3.78, "px": 1, "": 1}
_FAR = 999
"""Text that is moved this many pixels is off the screen."""
_SMALLEST_FONT = 2
_EMPTY_CLIP = re.compile(
    r"rect\((?:[01](?:px)?[ ,]*){4}\)|inset\((?:[5-9]\d|100)%\)|circle\(0\w*\)"
)
_FLATTENED = re.compile(r"scale[xy]?\(0(?:\.0+)?[,)]")
_MOVED = re.compile(r"translate[xy]?\(([^,)]+)")
_TRANSPARENT = "transparent"
_INHERITS = ("inherit", "unset")


class Style(NamedTuple):
    display: str = "block"
    raised: bool = False
    lowered: bool = False
    bold: bool = False
    underlined: bool = False
    preformatted: bool = False
    removed: bool = False
    """Not shown, or struck out, together with all that it holds."""
    invisible: bool = False
    """Not shown, though an element inside it may be. The same goes for `tiny` and the colours."""
    tiny: bool = False
    colour: str | None = None
    background: str | None = None
    """None where it is not known, as under a picture or a linked style sheet."""

    @property
    def hidden(self) -> bool:
        unseen_colour = self.colour is not None and self.colour in (_TRANSPARENT, self.background)
        return self.removed or self.invisible or self.tiny or unseen_colour


def computed(parent: Style, own: Properties) -> Style:
    display = own.get("display", "inline")
    align, decoration = own.get("vertical-align", ""), own.get("text-decoration", "")
    is_inline = display.startswith("inline")
    shift = _shift(own)
    visibility, spaces = own.get("visibility", "inherit"), own.get("white-space", "inherit")
    return Style(
        display=parent.display if display == "inherit" else display,
        raised=is_inline and (align == "super" or (shift > 0 and align != "sub")),
        lowered=is_inline and (align == "sub" or shift < 0),
        bold=_is_bold(own, parent.bold),
        underlined=parent.underlined or "underline" in decoration,
        preformatted=parent.preformatted if spaces in _INHERITS else spaces == "pre",
        removed=parent.removed or "line-through" in decoration or is_removed(own),
        invisible=parent.invisible if visibility in _INHERITS else is_invisible(own),
        tiny=_is_tiny(own, parent.tiny),
        colour=_text_colour(own, parent.colour),
        background=_background(own, parent.background),
    )


def pixels(length: str) -> float | None:
    match = _LENGTH.fullmatch(length)
    return float(match[1]) * _PIXELS[match[2]] if match else None


def is_invisible(own: Properties) -> bool:
    return own.get("visibility") in ("hidden", "collapse")


def is_removed(own: Properties) -> bool:
    if own.get("display") == "none" or own.get("content-visibility") == "hidden":
        return True
    if "animation" in own or "transition" in own or "will-change" in own:
        return _is_off_screen(own)  # It may start small or clear, and then appear.
    is_clear = pixels(own.get("opacity", "")) == 0 and "transform" not in own
    return is_clear or _is_off_screen(own) or _has_no_area(own)


def _is_off_screen(own: Properties) -> bool:
    offsets = [own.get("margin-left"), own.get("margin-top")]
    if own.get("position") in ("absolute", "fixed", "relative"):
        offsets += [own.get("left"), own.get("top"), own.get("right")]
    if not _is_inline(own):
        offsets += [own.get("text-indent"), *_MOVED.findall(own.get("transform", ""))]
    return any((pixels(offset) or 0) <= -_FAR for offset in offsets if offset)


def _has_no_area(own: Properties) -> bool:
    if _EMPTY_CLIP.fullmatch(own.get("clip-path", "")):
        return True
    if _is_inline(own):
        return False
    if _is_positioned(own) and _EMPTY_CLIP.fullmatch(own.get("clip", "")):
        return True
    if own.get("scale") == "0" or _FLATTENED.search(own.get("transform", "")):
        return True
    sizes = (own.get(name, "") for name in ("width", "height", "max-width", "max-height"))
    is_small = any(re.fullmatch(r"0[a-z%]*|1px", size) for size in sizes)
    return is_small and own.get("overflow") in ("hidden", "clip")


def _is_positioned(own: Properties) -> bool:
    return own.get("position") in ("absolute", "fixed")


def _is_inline(own: Properties) -> bool:
    """Whether it flows with the text, in which case sizes and transforms have no effect on it."""
    floats = own.get("float", "none") != "none"
    return own.get("display", "inline") == "inline" and not (floats or _is_positioned(own))


def _shift(own: Properties) -> int:
    """1 for small text that is set above its line, -1 for such text below it, and otherwise 0."""
    size, align = own.get("font-size", ""), own.get("vertical-align", "")
    is_smaller = size.endswith(("small", "smaller")) or (pixels(size) or 16) < 14
    if not is_smaller or own.get("display", "inline") != "inline":
        return 0
    height = 3.0 if align in ("top", "text-top") else pixels(align) or 0
    if own.get("position") == "relative":
        height -= pixels(own.get("top", "")) or 0
    return (height >= 3) - (height <= -3)


def _is_bold(own: Properties, inherited: bool) -> bool:
    weight = own.get("font-weight") or own.get("font", "inherit")
    return inherited if weight in _INHERITS else bool(re.search(r"bold|\b[6-9]00\b", weight))


def _is_tiny(own: Properties, inherited: bool) -> bool:
    size = own.get("font-size") or own.get("font", "inherit").partition("/")[0].partition(" ")[0]
    if size in _INHERITS:
        return inherited
    is_relative = size.endswith(("%", "em")) and not size.endswith("rem")
    height = pixels(size)
    return (inherited and is_relative) or (height is not None and height < _SMALLEST_FONT)


def _text_colour(own: Properties, inherited: str | None) -> str | None:
    if own.get("background-clip") == "text" or "text-shadow" in own or "-webkit-text-stroke" in own:
        return None  # The letters are drawn by other means.
    value = own.get("-webkit-text-fill-color") or own.get("color", "inherit")
    return inherited if value in (*_INHERITS, "currentcolor") else _colour(value)


def _background(own: Properties, behind: str | None) -> str | None:
    if own.get("background-image", "none") != "none":
        return None
    value = own.get("background", "none")
    colour = _TRANSPARENT if value == "none" else _colour(value)
    if colour != _TRANSPARENT:
        return colour
    return behind if own.get("position", "static") == "static" else None


@lru_cache(maxsize=1000)
def _colour(value: str) -> str | None:
    colour = parse_color(value)
    if colour is None or isinstance(colour, str) or 0 < colour.alpha < 1:
        return None
    channels = bytes(min(255, max(0, round(255 * part))) for part in colour[:3])
    return f"#{channels.hex()}" if colour.alpha else _TRANSPARENT
