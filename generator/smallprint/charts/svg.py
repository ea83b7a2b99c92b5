"""From a chart to a Vega-Lite specification, and from that to SVG."""

import re
import sys
from functools import cache
from typing import Any

from smallprint.charts import cells, compiling, curves, rows, style
from smallprint.charts.layers import Spec
from smallprint.charts.points import Drawing
from smallprint.problems import InputError

ADDRESS_SPACE = 60 * 2**30
_NARROWEST_PLOT = 90
_FRAMED = re.compile(r'<(\w+) data-frame="(?P<frame>\d+)"[^<>]*?(?:/>|>.*?</\1>)')
_FONT = f' font-family="{style.FONT}" font-size="13px"'
_IN_A_TAG = "(?=[^<>]*>)"
_IDLE = re.compile(
    r' (?:(?:class|role|aria-\w+|pointer-events|xmlns:xlink|version)="[^"<>]*"|opacity="1"'
    rf'|stroke-dasharray=""|font-weight="normal"|transform="translate\(0,0\)"|{_FONT[1:]}){_IN_A_TAG}'
)
"""Attributes that change nothing on screen, once the font is set on the whole."""


def specification(chart: Any) -> Spec:
    """Of an Altair chart, or of one that is a specification already."""
    if not isinstance(chart, dict):
        import altair as alt

        with alt.data_transformers.disable_max_rows():
            chart = chart.to_dict(validate=False)
    _check_fields(chart)
    return dict(chart)


def specification_of(drawing: Drawing) -> Spec:
    if drawing.spec:
        return drawing.spec
    if drawing.form == "grid":
        return cells.grid(drawing.points)
    if drawing.form == "lines":
        return curves.lines(drawing.points, *drawing.axes)
    return (rows.dots if drawing.form == "dots" else rows.bars)(drawing.points, *drawing.axes)


def draw(spec: Spec, prefix: str = "chart") -> list[str]:
    """The SVG in the shared style for a phone and, if the chart stretches, for a wide column."""
    import vl_convert

    _start_renderer()
    render = vl_convert.vega_to_svg
    try:
        vega = compiling.to_vega(spec)
        if not (about := spec.get("usermeta", {})).get("stretches"):
            return [_tidied(render(vega), prefix)]
        narrowest = about.get("narrowest", _NARROWEST_PLOT)  # Past it, the page shrinks the whole.
        plot = max(narrowest, vega["width"] + style.WIDE - style.WIDTH)
        wide = render(vega | {"width": plot})
        # That shows how much room the labels really take, and so what a phone has left.
        labels = size(wide)[0] - plot
        narrow = render(vega | {"width": max(narrowest, style.WIDTH - labels)})
    except (ValueError, PermissionError) as error:
        reason = str(error).splitlines()[1:2]
        raise InputError("this chart cannot be drawn", "Draw other values.", None, reason) from None
    return [_tidied(narrow, prefix), _tidied(wide, f"{prefix}-wide")]


def size(svg: str) -> tuple[float, float]:
    width, height = re.findall(r'viewBox="0 0 (\S+) ([^"]+)', svg)[0]
    return float(width), float(height)


def at_frame(svg: str, index: int) -> str:
    """A chart that holds the marks for every position of its slider, with just one position's."""
    return _FRAMED.sub(lambda mark: mark[0] if int(mark["frame"]) == index else "", svg)


def _tidied(svg: str, prefix: str) -> str:
    """Smaller, and with ids that start with `prefix`: Vega's depend on what it drew before."""
    svg = re.sub(r'(<\w+ )aria-label="frame (\d+)"', r'\1data-frame="\2"', svg)
    for number, id in enumerate(re.findall(f' id="([^"]+)"{_IN_A_TAG}', svg)):
        svg = svg.replace(f' id="{id}"', f' id="{prefix}-{number}"')
        svg = svg.replace(f"url(#{id})", f"url(#{prefix}-{number})")
    svg = re.sub(r'<path class="(?:back|fore)ground"[^>]*/>', "", svg)
    svg = _IDLE.sub("", svg.replace(' font-size="0px"', ' font-size="13px"'))
    svg = re.sub(rf"(\.\d\d)\d++(?!e){_IN_A_TAG}", r"\1", svg)
    svg = re.sub(r"<text [^<>]*/>", "", svg)
    return svg.replace("<svg ", f'<svg paint-order="stroke"{_FONT} ', 1)  # Halos go behind text.


@cache
def _start_renderer() -> None:
    """It may read no address or file that a chart names."""
    import vl_convert

    _make_room_for_v8()
    vl_convert.configure(allowed_base_urls=[], base_url=False)


def _make_room_for_v8() -> None:
    """V8 reserves far more addresses than it uses, and aborts the process if it cannot."""
    if sys.platform != "linux":
        return
    import resource

    allowed = [n % 2**64 for n in resource.getrlimit(resource.RLIMIT_AS)]  # Unlimited is -1.
    if allowed[1] < ADDRESS_SPACE:
        raise InputError(
            "charts cannot be drawn under this limit on virtual memory (ulimit -v)",
            "Their renderer reserves up to 60 GB of addresses, and uses about 200 MB. Raise the "
            "limit, or limit real memory instead, as containers and systemd's MemoryMax do.",
        )
    if allowed[0] < ADDRESS_SPACE:
        resource.setrlimit(resource.RLIMIT_AS, (resource.getrlimit(resource.RLIMIT_AS)[1],) * 2)


def _check_fields(spec: Spec) -> None:
    """Vega-Lite draws a misspelt or dotted field as an empty chart, and says nothing."""
    used: set[str] = set()
    known: set[str] = set()

    def visit(node: object) -> None:
        if isinstance(node, dict):
            known.update(node)
            made = node.get("as", [])
            known.update([made] if isinstance(made, str) else made)
            if isinstance(node.get("field"), str):
                used.add(node["field"])
        for child in node.values() if isinstance(node, dict) else node:  # type: ignore[attr-defined]
            if isinstance(child, dict | list):
                visit(child)

    visit(spec)
    if unknown := sorted(field for field in used if field not in known or "." in field):
        raise InputError(
            f'the chart has no data for "{unknown[0]}"', "Check what it is told to draw."
        )
