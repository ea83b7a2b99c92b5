"""A chart as SVG for the page, and the files that go with it."""

import json
import re
import textwrap
from typing import NamedTuple

from markupsafe import Markup, escape

from smallprint.cache import Cache
from smallprint.charts import style, svg
from smallprint.charts.points import Drawing
from smallprint.evidence.views.records import AuditView, ChartView, Frame, SourceLine
from smallprint.problems import placed
from smallprint.site import addresses, downloads


class DrawnChart(NamedTuple):
    sizes: list[Markup]
    """For a phone and, if the chart can be stretched, for a wide column."""
    stem: str
    """The address of its files, without their endings."""
    download: str
    """The name that they are saved under."""
    files: dict[str, bytes]


def draw(audit: AuditView, chart: ChartView, cache: Cache) -> DrawnChart:
    check = chart.source.check
    name = f"{check.id}-{chart.name}" if check else chart.name
    stem = f"{audit.id}/claims/{chart.name}"
    if check:
        stem = f"{addresses.of_check(audit.id, check.id)}charts/{chart.name}"
    with placed(chart.place):
        sizes = json.loads(cache.remember((name, chart.drawing), lambda: _svg(chart.drawing, name)))
    whole = _standalone(sizes[-1], chart, _credit(audit, chart.source))
    files = {f"{stem}.csv": downloads.as_csv(chart.frames[chart.start].data)}
    saved_as = f"{audit.id}-{name}"
    if chart.drawing.slider:
        frames = [_for_script(frame, saved_as) for frame in chart.frames]
        everything = {"sizes": sizes, "standalone": whole, "frames": frames}
        files[f"{stem}.json"] = json.dumps(everything, separators=(",", ":")).encode()
        whole, *sizes = (svg.at_frame(drawn, chart.start) for drawn in (whole, *sizes))
        saved_as = frames[chart.start]["name"]
    files[f"{stem}.svg"] = whole.encode()
    return DrawnChart(list(map(Markup, sizes)), stem, saved_as, files)


def _for_script(frame: Frame, saved_as: str) -> dict[str, str]:
    """What what-if.js needs at one position of a slider, besides the marks."""
    return {
        "description": frame.description,
        "csv": downloads.as_csv(frame.data).decode(),
        "name": f"{saved_as}-at-{frame.setting.replace('−', 'minus-')}",
    }


def _svg(drawing: Drawing, name: str) -> bytes:
    return json.dumps(svg.draw(svg.specification_of(drawing), name)).encode()


def _credit(audit: AuditView, source: SourceLine) -> str:
    if not source.check:
        return f"Source: the audit of {audit.topic}."
    named = [f"from {table.full_name} ({table.status})" for table in source.tables if table.status]
    named += [f"from the pool {pool}" for pool in source.pools]
    if source.has_assumptions:
        named.append("with assumptions")
    return ", ".join([f"Computed for the audit of {audit.topic}", *named]) + "."


def _standalone(drawn: str, chart: ChartView, credit: str) -> str:
    """The chart with its title, setting and source, in colours that any editor understands."""
    width, height = svg.size(drawn)
    texts, top = [], 8

    def write(line: str, size: int, attributes: str = "") -> None:
        texts.append(f'<text{attributes} x="14" y="{top}" font-size="{size}">{escape(line)}</text>')

    for line in textwrap.wrap(str(chart.title), int(width / 8.5)):
        top += 20
        write(line, 15, ' font-weight="bold"')
    if slider := chart.drawing.slider:
        top += 20
        for index, frame in enumerate(chart.frames):
            write(f"{slider.label}: {frame.setting}", 13, f' data-frame="{index}"')
    placed_chart = f'<g transform="translate(10,{top + 8})">{drawn}</g>'
    top += int(height) + 11
    for line in textwrap.wrap(credit, int(width / 6)):
        top += 15
        write(line, 11)
    size = f'width="{width + 20:g}" height="{top + 14}"'
    whole = (
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="{style.FONT}">'
        f'<rect {size} fill="#fff"/>{"".join(texts)}{placed_chart}</svg>'
    )
    return re.sub(r"var\(--[\w-]+, (#\w+)\)", r"\1", whole)
