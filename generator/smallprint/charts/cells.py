"""A grid of cells that hold text."""

import textwrap
from collections.abc import Sequence
from itertools import chain, cycle

from smallprint.charts import layers, style
from smallprint.charts.layers import LINE_HEIGHT, Spec
from smallprint.charts.points import Point, as_records, grouped


def grid(points: Sequence[Point]) -> Spec:
    """Cells of text, by row and series. Cells with the same text share a colour."""
    colours = dict(zip(filter(None, grouped(points, "text")), cycle(style.SERIES)))
    colours[""] = style.PAPER
    lines = {text: textwrap.wrap(text, 14) for text in colours}
    records = [
        {"row": p.at, "column": p.series, "lines": lines[p.text], "colour": colours[p.text]}
        for p in points
    ]
    guide = {"title": None, "labelColor": style.INK, "labelAngle": 0}
    band = {"type": "nominal", "sort": None, "axis": guide}
    x = band | {"field": "column", "scale": {"padding": 0.04}, "axis": guide | {"orient": "top"}}
    y = band | {"field": "row", "scale": {"padding": 0.08}}
    shared = {"x": x, "y": y, "color": layers.unscaled("colour", "nominal")}
    text = {
        "type": "text",
        "fontSize": layers.UNMEASURED,
        "fontWeight": "bold",
        "lineHeight": LINE_HEIGHT,
        "dy": {"expr": f"{layers.BASELINE} + {LINE_HEIGHT / 2} * (1 - length(datum.lines))"},
    }
    rows = [str(at) for at in grouped(points, "at")]
    columns = list(grouped(points, "series"))
    widest = 1.1 * layers.width_of(*map(str, columns), *chain(*lines.values()))  # Some is bold.
    about = {"stretches": True, "narrowest": len(columns) * widest}
    return {
        "layer": [
            layers.layer({"type": "rect", "opacity": 0.1, "cornerRadius": 4}, records, **shared),
            layers.layer(text, records, text={"field": "lines", "type": "nominal"}, **shared),
        ],
        "width": style.WIDTH - 16 - layers.width_of(*rows),
        "height": max(62, 12 + LINE_HEIGHT * max(map(len, lines.values()))) * len(rows),
        "usermeta": about | {"records": as_records("grid", points, [])},
    }
