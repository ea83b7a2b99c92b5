"""The stretch of values that an axis covers, and that axis in Vega-Lite."""

import math
import textwrap
from collections.abc import Sequence
from typing import NamedTuple

from smallprint.charts import layers, style
from smallprint.charts.layers import LINE_HEIGHT, UNMEASURED, Spec, Stroke, Text
from smallprint.charts.points import Axis

_TICKS = 5
"""About how many a vertical axis has."""


class Scale(NamedTuple):
    axis: Axis
    low: float
    high: float

    def share(self, value: float) -> float:
        """How far along the axis a value lies, from 0 to 1."""
        at, low, high = map(math.log if self.axis.log else float, (value, self.low, self.high))
        return (at - low) / (high - low)

    def stretched(self, start: float, end: float) -> "Scale":
        """The scale that runs between two shares of this one, which may lie outside 0 to 1."""
        low, high = map(math.log10 if self.axis.log else float, (self.low, self.high))
        ends = [low + (high - low) * share for share in (start, end)]
        if self.axis.log:  # No further than a float can go.
            ends = [10 ** min(max(power, -323), 300) for power in ends]
        return Scale(self.axis, *ends)


def covering(values: Sequence[float], axis: Axis, pad: float) -> Scale:
    """A scale that holds the values and the axis's rule, with a share to spare at each end."""
    values = values if axis.rule is None else [*values, axis.rule]
    low, high = min(values), max(values)
    if low == high:
        half = max(0.5, abs(low) / 1e6)
        low, high = (low / 2, high * 2) if axis.log else (low - half, high + half)
    return Scale(axis, low, high).stretched(-pad if low else 0, 1 + pad)


def horizontal(scale: Scale, width: float, height: float, **settings: object) -> Spec:
    """The scale and axis, to add to one layer's `x` channel. `settings` are for the axis."""
    # Labels must not touch. A linear axis may get half as many ticks again as it asks for.
    pitch = (_label_width(scale, ticks=3) + 8) * (0.8 if scale.axis.log else 1.5)
    drawn = _drawn_width(width)
    count = f"min(max({4 if scale.axis.log else 3}, {drawn} / 90), {drawn} / {pitch:.0f})"
    guide = {
        "title": textwrap.wrap(scale.axis.title, 42),
        "titleAnchor": "end",
        "titlePadding": 20,
        "tickCount": {"expr": count},
        "tickSize": {"expr": f"-{height}"},
        "labelPadding": height + LINE_HEIGHT,
    }
    return _channel(scale, guide | settings)


def vertical(scale: Scale, width: float, **settings: object) -> Spec:
    """The same for `y`. The chart must leave `margin(scale)` for it."""
    guide = {
        "title": _vertical_title(scale),
        "titlePadding": _label_width(scale, _TICKS) + 10,
        "tickCount": _TICKS,
        "tickSize": {"expr": f"-{_drawn_width(width)}"},
        "labelPadding": {"expr": f"{_drawn_width(width)} + 5"},
        "labelOffset": layers.BASELINE,
    }
    return _channel(scale, guide | settings)


def margin(scale: Scale) -> float:
    """The width of a vertical axis's labels and title."""
    return _label_width(scale, _TICKS) + 12 + LINE_HEIGHT * len(_vertical_title(scale))


def overhang(scale: Scale) -> float:
    """How far a label of a horizontal axis may reach past its ends."""
    return _label_width(scale, ticks=3) / 2


def upright_rule(scale: Scale, height: float) -> tuple[list[Stroke], list[Text]]:
    """A horizontal axis's dashed line and its name, if it has one."""
    x, name = scale.axis.rule, scale.axis.rule_label
    if x is None:
        return [], []
    half = layers.width_of(name) / 2
    named = [Text([name], x, -8, align="center", colour=style.MUTED)]
    named += [layers.room(x, -LINE_HEIGHT - layers.BASELINE, dx) for dx in (-half, half)]
    return [layers.dashed(x, 0, x, height)], named if name else []


def _drawn_width(width: float) -> str:
    """Vega's `width` follows a chart that is stretched, but is 0 in one that is part of another."""
    return f"(width || {width:.0f})"


def _vertical_title(scale: Scale) -> list[str]:
    return textwrap.wrap(scale.axis.title, 36)


def _channel(scale: Scale, settings: Spec) -> Spec:
    axis = scale.axis
    guide: Spec = {
        # Ticks across the plot serve as its grid, which Vega would draw as a second axis.
        "grid": False,
        "ticks": True,
        "tickColor": style.FAINT,
        "format": "~%" if axis.format.endswith("%") else ",~g" if axis.log else ",~f",
        "labelOverlap": False,
        "labelFontSize": UNMEASURED,
        "titleFontSize": UNMEASURED,
        "titleLineHeight": LINE_HEIGHT,
    }
    if scale.low > 1500 and scale.high < 2200:  # These may be years, which take no comma.
        guide["format"] = guide["format"].removeprefix(",")
        guide["tickMinStep"] = 1 if scale.high - scale.low >= 1 else 0
    if axis.log:
        guide["values"] = _round_values(scale)
    kind = {"type": "log"} if axis.log else {"type": "linear", "zero": False}
    extent = {"domain": [scale.low, scale.high], "nice": False}
    return {"scale": kind | extent, "axis": guide | settings}


def _round_values(scale: Scale) -> list[float]:
    """For a logarithmic axis. Vega leaves out those that lie beyond its ends."""
    powers = range(math.floor(math.log10(scale.low)), math.ceil(math.log10(scale.high)) + 1)
    steps = (1, 2, 5) if scale.high < 60 * scale.low else (1,)
    ticks = [step * 10.0**power for power in powers for step in steps]
    return [tick for tick in ticks[:: 1 + len(powers) // 8] if tick > 0]


def _label_width(scale: Scale, ticks: int) -> float:
    """Of the longest label, if the axis has about so many ticks."""
    times, unit = (100, "%") if scale.axis.format.endswith("%") else (1, "")
    low, high = scale.low * times, scale.high * times
    # The finest step, whose first digit is the last that a label shows.
    step = 10 * low if scale.axis.log else 1.42 * (high - low) / ticks
    decimals = min(max(0, -math.floor(math.log10(step))), 6 if scale.axis.log else 20)
    if scale.axis.log:
        return layers.width_of(f"{0:.{decimals}f}{unit}", f"{min(high, 1e6):,.0f}{unit}")
    return layers.width_of(*(f"{end:,.{decimals}f}{unit}".replace("-", "−") for end in (low, high)))
