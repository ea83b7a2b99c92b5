"""Charts for readers: what each draws, its data and its description at each slider position."""

from collections.abc import Sequence

from smallprint.charts.points import Axis, Drawing, Point, as_records, by_stop
from smallprint.evidence.views import citations
from smallprint.evidence.views.records import (
    ChartView,
    Dataset,
    Frame,
    SourceLine,
    TextView,
    VerdictCount,
)
from smallprint.evidence.views.values import Explainer
from smallprint.printed import show

MOST_DESCRIBED = 40


def view(explainer: Explainer, check: str, name: str) -> ChartView:
    report, result = explainer.report, explainer.report.results[check]
    figure = result.figures[name]
    title = explainer.text(figure.title) if result.check.charts else TextView((figure.title,))
    alt = str(report.prose[figure.alt]) if figure.alt else None
    drawing = figure.drawing
    source = citations.source_line(report, check, figure.provenance)
    frames = _frames(drawing, str(title), alt)
    start = list(by_stop(drawing.points)).index(drawing.slider.start) if drawing.slider else 0
    return ChartView(name, title, drawing, frames, start, source, result.check.at("charts", name))


def of_verdicts(counts: list[VerdictCount]) -> ChartView:
    supported = sum(count.claims for count in counts if count.verdict == "supported")
    title = f"Supported as worded: {supported} of {sum(c.claims for c in counts)} claims"
    if provisional := sum(count.provisional for count in counts):
        title += f". Provisional: {provisional}"
    points = tuple(
        Point(verdict.capitalize(), n, text=f"{n} ({few} provisional)" if few else str(n))
        for verdict, n, few in counts or [VerdictCount("supported", 0, 0)]
    )
    drawing = Drawing("bars", points, (Axis("Claims", "0"),))
    data = [{"Verdict": v, "Claims": n, "Of which provisional": p} for v, n, p in counts]
    frame = Frame("", f"{title}. {_description(drawing, points)}", data)
    return ChartView("verdicts", TextView((title,)), drawing, [frame], 0, SourceLine(()))


def _frames(drawing: Drawing, title: str, alt: str | None) -> list[Frame]:
    if drawing.spec:
        return [Frame("", alt or f"{title}. Its data can be downloaded.", _data_in(drawing.spec))]
    frames = []
    for stop, points in by_stop(drawing.points).items():
        setting, data = "", as_records(drawing.form, points, drawing.axes)
        description = alt or f"{title}. {_description(drawing, points)}"
        if drawing.slider and stop is not None:
            setting = show(stop, drawing.slider.format)
            data = [{drawing.slider.label: stop, **record} for record in data]
            if stop != drawing.slider.start:
                description = f"{drawing.slider.label}: {setting}. {_description(drawing, points)}"
        frames.append(Frame(setting, description, data))
    return frames


def _data_in(node: object) -> Dataset:
    """The rows that a kind's chart offers for download, or else all that it is drawn from."""
    if isinstance(node, list):
        return [record for child in node for record in _data_in(child)]
    if not isinstance(node, dict):
        return []
    if records := node.get("usermeta", {}).get("records"):
        return list(records)
    own = [*node.get("datasets", {}).values(), node.get("data", {}).get("values", [])]
    parts = [node.get(key) for key in ("layer", "vconcat", "hconcat", "concat", "spec")]
    records = [*(record for rows in own for record in rows if record), *_data_in(parts)]
    return list({repr(record): record for record in records}.values())


def _description(drawing: Drawing, points: Sequence[Point]) -> str:
    """The chart in words: each value, or where each line starts and ends."""
    if drawing.form == "lines":
        ordered = sorted(points, key=lambda point: float(point.at))
        first, last = ({p.series: p for p in each} for each in (ordered[::-1], ordered))
        said = [
            f"{name or 'The line'} goes from {first[name].text} at {first[name].at:g} "
            f"to {end.text} at {end.at:g}"
            for name, end in last.items()
        ]
    else:
        said = [
            f"{p.at}, {p.series}: {p.text}" if p.series else f"{p.at}: {p.text}" for p in points
        ]
    measure = " against ".join(axis.title for axis in reversed(drawing.axes))
    lead = f"{measure}. " if drawing.form != "grid" else ""
    return lead + "; ".join(said[:MOST_DESCRIBED]) + "."
