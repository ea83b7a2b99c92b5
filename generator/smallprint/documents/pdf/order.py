"""Mends the order in which a file draws its text, where that is plainly not the reading order.

Some files draw columns line by line, side by side. Some draw a word after the rest of its line.
"""

from collections import defaultdict
from itertools import groupby, pairwise

from smallprint.documents.grouping import grouped
from smallprint.documents.majority import at_least_half
from smallprint.documents.pdf.runs import Run

_LEAST_LINES = 3
_LEAST_WORDS = 3
_MOST_ON_A_LINE = 9
"""More stretches than this on one line are a table's cells."""

Stretch = list[Run]
"""Runs that follow one another along a line, with no wide gap."""


def in_reading_order(runs: list[Run]) -> list[Run]:
    stretches = _with_gaps_filled(grouped(runs, _follows))
    starts = defaultdict(list)
    for left, right in pairwise(stretches):
        if _hops(left, right):
            starts[right[0].turns, round(right[0].left)].append(right)
    for (turns, start), lines in sorted(starts.items(), reverse=True):
        if len(lines) >= _LEAST_LINES - 1:
            stretches = _parted(stretches, turns, start - 1)
    return [run for stretch in stretches for run in stretch]


def _follows(stretch: Stretch, run: Run) -> bool:
    last = stretch[-1]
    em = last.size if last.size > run.size else run.size
    return -em < run.left - last.right < 0.9 * em and abs(run.baseline - last.baseline) < em


def _with_gaps_filled(stretches: list[Stretch]) -> list[Stretch]:
    """Moves words that were drawn out of turn into the gap that was left for them."""
    levels = defaultdict(list)
    for stretch in stretches:
        levels[stretch[0].turns, stretch[0].baseline].append(stretch)
    for left, right in pairwise(stretches):
        level = levels.get((left[-1].turns, left[-1].baseline), []) if left and right else []
        if len(level) <= _MOST_ON_A_LINE:
            for other in level:
                if other and _touches(left[-1], other[0]) and _touches(other[-1], right[0]):
                    left += other
                    other.clear()
                    break
    return list(filter(None, stretches))


def _touches(run: Run, following: Run) -> bool:
    """Whether no more than a space lies between them."""
    is_next = run.left < following.left and -0.1 < (following.left - run.right) / run.size < 0.6
    return is_next and run.baseline == following.baseline


def _hops(left: Stretch, right: Stretch) -> bool:
    """Whether the file goes from a line of words straight to another beside it."""
    return (
        min(len(left), len(right)) >= _LEAST_WORDS
        and left[-1].right < right[0].left
        and abs(left[-1].baseline - right[0].baseline) < 1.3 * right[0].size
        and left[0].turns == right[0].turns
    )


def _parted(stretches: list[Stretch], turns: int, gutter: float) -> list[Stretch]:
    """Reorders prose on either side of a gutter, so that the whole left column comes first."""

    def is_clear(stretch: Stretch) -> bool:
        return stretch[0].turns == turns and not stretch[0].left < gutter < stretch[-1].right

    ordered = []
    for clear, members in groupby(stretches, is_clear):
        group = list(members)
        hops = [pair for pair in pairwise(group) if pair[0][0].left < gutter <= pair[1][0].left]
        wordy = [pair for pair in hops if _hops(*pair)]
        is_prose = len(wordy) >= max(_LEAST_LINES, 0.6 * len(hops))
        if clear and is_prose and all(map(_runs_on, zip(*wordy, strict=True))):
            group.sort(key=lambda stretch: stretch[0].left >= gutter)
        ordered += group
    return ordered


def _runs_on(lines: tuple[Stretch, ...]) -> bool:
    """Whether most lines begin in mid-sentence, as those of prose do and cells do not."""
    return at_least_half(line[0].text[0].islower() for line in lines[1:])
