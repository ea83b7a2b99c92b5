"""Icon arrays: a risk drawn as so many people out of a crowd."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from smallprint.charts import style

MOST_PANELS = 6
ACROSS = {100: 20, 1000: 50}
"""How many icons stand in a row, for each size of crowd that is drawn."""


class Crowd(NamedTuple):
    label: str
    before: float
    after: float
    """The share of people affected, without and with some change."""


def icon_arrays(crowds: Sequence[Crowd]) -> Any:
    """A panel for each crowd, or None if no change shows among 1,000 people."""
    import altair as alt

    shown = crowds[:MOST_PANELS]
    if all(round(1000 * (crowd.after - crowd.before)) == 0 for crowd in shown):
        return None
    # A hundred is easier to picture, but rounding to it would distort a small change or risk.
    least = min(min(abs(c.after - c.before), c.before, c.after) for c in shown)
    people = 100 if least >= 0.05 else 1000
    panels = [_panel(crowd, people) for crowd in shown]
    records = [
        {"Row": label, "Out of": people, "Before": people * before, "After": people * after}
        for label, before, after in shown
    ]
    more = f"The first {len(shown)} of {len(crowds)} rows" if len(crowds) > len(shown) else None
    return alt.vconcat(
        *panels, spacing=16, title=more or alt.Undefined, usermeta={"records": records}
    )


def _panel(crowd: Crowd, people: int) -> Any:
    import altair as alt

    anyway = round(people * min(crowd.before, crowd.after))
    changed = min(round(people * abs(crowd.after - crowd.before)), people - anyway)
    direction = "more" if crowd.after > crowd.before else "fewer"
    change = f"{changed or 'under 1'} {direction}" if crowd.after != crowd.before else "no change"
    groups = [
        (anyway, f"{anyway} affected either way", style.SERIES[0]),
        (changed, change, style.SERIES[1]),
        (people - anyway - changed, f"out of {people:,}", style.MUTED),
    ]
    width, across = style.WIDTH - 16, ACROSS[people]
    step = width / across
    # One dotted line stands for a whole run of icons, which keeps the SVG small.
    runs, names, start, left = [], [], 0, 0.0
    for number, (count, words, colour) in enumerate(groups):
        for row in range(start // across, -(-(start + count) // across) if count else 0):
            first, end = max(start - row * across, 0), min(start + count - row * across, across)
            ends = {"x": (first + 0.5) * step, "x2": (end - 0.4) * step, "y": (row + 0.5) * step}
            runs.append({**ends, "colour": style.FAINT if number == 2 else colour})
        names.append({"x": left, "text": words, "colour": colour})
        start, left = start + count, left + 7 * len(words) + 14
    x, colour_of = alt.X("x:Q", scale=None, axis=None), alt.Color("colour:N", scale=None)
    icons = alt.Chart({"values": runs}).mark_rule(
        strokeWidth=0.75 * step, strokeCap="round", strokeDash=[0, round(step, 2)]
    )
    key = alt.Chart({"values": names}).mark_text(align="left", y=-10, fontWeight="bold")
    return alt.layer(
        icons.encode(
            x=x, x2=alt.X2("x2:Q"), y=alt.Y("y:Q", scale=None, axis=None), color=colour_of
        ),
        key.encode(x=x, text=alt.Text("text:N"), color=colour_of),
        title=crowd.label or alt.Undefined,
        width=width,
        height=step * people / across,
    )
