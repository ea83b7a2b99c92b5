"""What a chart is drawn from."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from smallprint.printed import show


class Axis(NamedTuple):
    title: str
    """What is measured, with its unit."""
    format: str = ""
    log: bool = False
    rule: float | None = None
    """A value worth a dashed line: a threshold, a base rate."""
    rule_label: str = ""
    error_bars: bool = False
    """The points' ranges are error bars, which have caps, and not what rounding allows."""


class Point(NamedTuple):
    at: str | float
    """The row's label, or in a line chart the place along the horizontal axis."""
    value: float
    series: str = ""
    low: float | None = None
    high: float | None = None
    text: str = ""
    """The label beside the mark, if it is not just the value."""
    when: float | None = None
    """The position of the chart's slider at which this point shows."""
    muted: bool = False
    """Drawn in grey, so that the others stand out."""

    @property
    def range(self) -> tuple[float, float]:
        return (
            self.value if self.low is None else self.low,
            self.value if self.high is None else self.high,
        )

    def label(self, axis: Axis) -> str:
        return self.text or show(self.value, axis.format, axis.rule)


class Slider(NamedTuple):
    label: str
    start: float
    format: str = ""


class Drawing(NamedTuple):
    """A form with its points, or else a kind's own Vega-Lite specification."""

    form: str | None
    points: tuple[Point, ...] = ()
    axes: tuple[Axis, ...] = ()
    slider: Slider | None = None
    spec: dict[str, Any] | None = None


def by_stop(points: Sequence[Point]) -> dict[float | None, list[Point]]:
    """The points at each position of a slider from left to right, or all of them under None."""
    return grouped(sorted(points, key=lambda point: point.when or 0), "when")


def grouped(
    points: Sequence[Point], field: Literal["at", "series", "text", "when"]
) -> dict[Any, list[Point]]:
    """The points under each value of one of their fields, in order of first appearance."""
    groups: dict[Any, list[Point]] = {}
    for point in points:
        groups.setdefault(getattr(point, field), []).append(point)
    return groups


def as_records(
    form: str | None, points: Sequence[Point], axes: Sequence[Axis]
) -> list[dict[str, object]]:
    """The points as rows to download, headed as the chart is."""
    has_series = any(point.series for point in points)
    has_ranges = any(point.low != point.high for point in points)
    records = []
    for point in points:
        record: dict[str, object] = {axes[0].title if form == "lines" else "Row": point.at}
        record |= {"Series": point.series} if has_series else {}
        record |= {"Text": point.text} if form == "grid" else {axes[-1].title: point.value}
        if has_ranges:
            extent = "error bar" if axes[-1].error_bars else "range"
            record |= {f"Lowest in its {extent}": point.low, f"Highest in its {extent}": point.high}
        records.append(record)
    return records
