"""A score in bold although a better one is not.

Nothing is said if bold often marks something other than the best, or if the better score belongs
to a line that seems to be there only for reference. Underlining for second place is read in the
same way.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from smallprint.english import listed
from smallprint.review import names, wording
from smallprint.review.bolding import BoldContest, contests_by_table, usual_direction
from smallprint.review.comparisons import Loss, beats
from smallprint.review.faults import Fault, leads_of
from smallprint.review.figures import FLOAT_ERROR
from smallprint.review.grid import FigureGrid, GridLine
from smallprint.review.lead import CellFigure, Lead
from smallprint.review.sources import Sources

_SAYS_SECOND = re.compile(r"(?i)underlin[^.]{0,80}(?:second|2nd)|(?:second|2nd)[^.]{0,80}underlin")
_SPEAKS_OF_TIES = re.compile(r"(?i)bold|same level|\btie[sd]?\b|equivalent|considered|regarded")
_TIE_RULE = re.compile(
    r"(?i)(?:within|(?:gap|difference|margin)s?\b[^.\d]{0,40})\s*(\d*\.\d+|\d)(?![\d.]*[BKM])"
)
_TRIED = (
    "bold by row and by column, and within groups",
    "lower being better",
    "a stated rule for ties",
    "rivals shown only for reference",
)


def leads(sources: Sources) -> Iterator[Lead]:
    for source in sources:
        legends = [grid.legend for grid in source.grids]
        margin, named = _tie_margin(legends), set()
        for contests in sources.bold_contests[source]:
            upsets = _few_upsets(contests, margin)
            named |= {upset.theirs.place for upset in upsets}
            yield from _leads(upsets, contests, "bold", "best")
        if any(map(_SAYS_SECOND.search, legends)):
            for contests in contests_by_table(
                list(map(_runners_up, source.grids)), sources.paper.is_own
            ):
                # A score that should be bold is bound to beat the underlined one too.
                upsets = [u for u in _few_upsets(contests, margin) if u.theirs.place not in named]
                yield from _leads(upsets, contests, "underlined", "second best")


def _tie_margin(legends: Sequence[str]) -> float:
    """A rule for ties is often stated in the first table's caption alone."""
    rules = (_TIE_RULE.search(legend) for legend in legends if _SPEAKS_OF_TIES.search(legend))
    return max((float(rule[1]) + FLOAT_ERROR for rule in rules if rule), default=0)


def _runners_up(grid: FigureGrid) -> FigureGrid:
    """The table without its bold scores, and with its underlined ones in bold."""
    figures = {
        position: replace(figure, bold=grid.cell(*position).underlined)
        for position, figure in grid.figures.items()
        if not figure.bold
    }
    return replace(grid, figures=figures)


def _few_upsets(contests: Sequence[BoldContest], margin: float) -> list[Loss]:
    """No upset at all if there are so many that the table has probably been misread."""
    upsets = [u for u in _upsets(contests) if abs(u.theirs.value - u.ours.value) > margin]
    return upsets if len({upset.ours for upset in upsets}) <= max(1, len(contests) / 3) else []


def _upsets(contests: Sequence[BoldContest]) -> Iterator[Loss]:
    usual = usual_direction(contests)
    has_one_winner = sum(contest.has_one_winner for contest in contests) >= 0.8 * len(contests)
    for contest in contests:
        better, scores = _direction(contest, contests, usual), contest.scores
        # Labels that repeat betray groups, whose names may have been misread.
        is_one_group = has_one_winner and len({row.label for row in scores}) == len(scores)
        # A lone footnote may say why a score does not count. Many say where scores came from.
        noted = [row for row, score in scores.items() if score.has_note or row.has_note]
        for row, score in scores.items():
            if score.bold or noted == [row]:
                continue
            marked = contest.bold if is_one_group else _nearest_bold(contest, row)
            beaten = [figure for figure in marked if beats(score, figure, better)]
            if beaten and (is_one_group or beaten == marked):
                best = max(beaten, key=lambda figure: better * figure.value)
                yield Loss(row, contest.measure, score, best, better)


def _direction(contest: BoldContest, contests: Sequence[BoldContest], usual: int) -> int:
    """1 if higher is better, and -1 if lower is."""
    title = contest.measure.title
    if "↑" in title or "↓" in title:
        return names.better(title)
    siblings = [c for c in contests if c.measure is contest.measure and c is not contest]
    if len(siblings) > 1 and all(c.is_won(usual_direction(siblings)) for c in siblings):
        return usual_direction(siblings)
    if contest.is_in_order:
        return usual if contest.is_won(usual) or names.better(title) == usual == 1 else -usual
    return names.better(title) or usual


def _nearest_bold(contest: BoldContest, row: GridLine) -> list[CellFigure]:
    """Where groups are only ruled off, a line competes with the bold above or the bold below."""
    above = [f for line, f in contest.scores.items() if f.bold and line.index < row.index]
    below = [f for line, f in contest.scores.items() if f.bold and line.index > row.index]
    return above[-1:] + below[:1]


def _leads(
    upsets: Sequence[Loss], contests: Sequence[BoldContest], mark: str, rank: str
) -> Iterator[Lead]:
    by_bold: dict[CellFigure, list[Loss]] = defaultdict(list)
    for upset in sorted(upsets, key=lambda each: -each.margin):
        by_bold[upset.ours].append(upset)
    faults = []
    for bold, losses in by_bold.items():
        rivals = [f"{wording.name(each.rival.name)} has {each.theirs.text}" for each in losses[:2]]
        words = f"{wording.cell(bold.place)} is {mark} at {bold.text}, but {listed(rivals)}"
        weight = (0.5 if mark == "bold" else 0.2) + min(0.3, 3 * losses[0].margin)
        faults.append(Fault(words, weight, [each.discrepancy for each in losses]))
    end = f"It is the {rank} in {sum(c.is_in_order for c in contests)} other comparisons there."
    return leads_of("bold", f"the {mark} score is not the {rank}", faults, _TRIED, end)
