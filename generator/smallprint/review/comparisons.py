"""The ways in which one figure is set against another: by how much, and which is better."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from smallprint.printed import Number
from smallprint.review import directions
from smallprint.review.figures import agree, overlap, relative_gap
from smallprint.review.grid import FigureGrid, GridLine
from smallprint.review.lead import CellFigure, Discrepancy

Contrast = Literal["difference", "relative change", "ratio"]
CONTRASTS: tuple[Contrast, ...] = ("difference", "relative change", "ratio")


def compare(how: Contrast, top: Number, bottom: Number) -> Number | None:
    """None where a ratio would mean nothing, because a figure may be zero or less."""
    if how == "difference":
        return Number(top.value - bottom.value, top.low - bottom.high, top.high - bottom.low)
    if top.low < 0 or bottom.low <= 0:
        return None
    ratios = top.value / bottom.value, top.low / bottom.high, top.high / bottom.low
    value, low, high = ratios if how == "ratio" else (100 * (ratio - 1) for ratio in ratios)
    return Number(value, low, high)


def gives_gain(a: Number, b: Number, gain: Number, ways: Sequence[Contrast] = CONTRASTS) -> bool:
    """Whether any comparison of the two, either way round, comes to this size."""
    numbers = [compare(how, *pair) for pair in ((a, b), (b, a)) for how in ways]
    sizes = [abs(number) for number in numbers if number]
    # Scores printed as fractions differ by so many percentage points.
    if max(abs(a.value), abs(b.value)) <= 1:
        sizes.append(100 * sizes[0])
    return any(overlap(abs(gain), size) for size in sizes)


def beats(a: CellFigure, b: CellFigure, better: int) -> bool:
    """Whether `a` is the better, and not just the same result printed to more places."""
    return better * (a.value - b.value) > 0 and not agree(a.number, b.number)


class Loss(NamedTuple):
    """A test in which a rival does better."""

    rival: GridLine
    test: GridLine
    theirs: CellFigure
    ours: CellFigure
    better: int

    @property
    def margin(self) -> float:
        return relative_gap(self.theirs.value, self.ours.value)

    @property
    def discrepancy(self) -> Discrepancy:
        way: Literal["higher", "lower"] = "higher" if self.better > 0 else "lower"
        return Discrepancy(self.ours.place, self.ours.text, way, (self.theirs,))


def losses_of(
    grid: FigureGrid, own: Sequence[GridLine], rivals: Sequence[GridLine], tests: Sequence[GridLine]
) -> list[Loss]:
    """Wherever a rival beats even the best of these rows, in a test whose direction is known."""
    found = []
    for test in tests:
        scores = grid.down(test)
        ways = {row: directions.better(grid, row, test) for row in own if row in scores}
        for rival in (rival for rival in rivals if rival in scores):
            rows = [row for row in ways if is_comparable(grid, row, rival)]
            better = max((ways[row] for row in rows), key=abs, default=0)
            best = max(rows, key=lambda row: better * scores[row].value, default=None)
            if best and beats(scores[rival], scores[best], better):
                found.append(Loss(rival, test, scores[rival], scores[best], better))
    return found


def is_comparable(grid: FigureGrid, row: GridLine, rival: GridLine) -> bool:
    """Where groups repeat their labels, such as measures, only the same label is a fair match.

    Likewise, a model that is listed in several sections meets each rival in the rival's section.
    """
    section = grid.sections[rival]
    if grid.sections[row] is section or row.label == rival.label:
        return True
    return all(each.label != row.label for each in section)
