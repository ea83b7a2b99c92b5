"""The chart that the significance tests share."""

from collections.abc import Iterable

from smallprint.charts.layers import Spec
from smallprint.charts.points import Axis, Point
from smallprint.charts.rows import dots
from smallprint.printed import Number, show

FLOOR = 1e-12
"""A logarithmic axis has no zero. That is drawn here, or at the lowest p value if it is lower."""


def p_chart(rows: Iterable[tuple[str, str, Number | None]], alpha: float) -> Spec | None:
    """A dot for each label, series and p value, beside the significance level."""
    filled = [(label, series, p) for label, series, p in rows if p is not None]
    floor = min([FLOOR, *(p.value for *_, p in filled if p.value > 0)])
    points = []
    for label, series, p in filled:
        value, low, high = (max(end, floor) for end in p.triple)
        points.append(Point(label, value, series, low, high, show(p.value, "p", alpha)))
    axis = Axis(
        "p value, with its rounding range",
        "p",
        log=True,
        rule=alpha,
        rule_label=f"p = {show(alpha)}",
    )
    return dots(points, axis) if points else None
