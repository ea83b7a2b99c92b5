"""Works out what a table's bold compares: down columns or along rows, and within which groups."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence
from itertools import takewhile
from typing import NamedTuple

from smallprint.review import names
from smallprint.review.comparisons import beats
from smallprint.review.grid import FigureGrid, GridLine
from smallprint.review.lead import CellFigure

LEAST_AGREEMENT, LEAST_IF_SAID = 0.7, 0.6
"""The share of contests that bold must win to mean "best", and the share if a caption says so."""
_BEST = re.compile(
    r"(?i)\b(?:best|highest|lowest|top|better|strongest|sota|state.of|first|1st|winn\w+|optimal"
    r"|max\w*|min\w*|leading|superior)\b"
)
_STATISTICAL = re.compile(r"(?i)significan|\bp ?[<≤]|loading")
_REFERENCE = re.compile(r"(?i)oracle|upper.bound|human|reference|teacher|ground.truth|ceiling")

IsOwn = Callable[[GridLine], bool]
"""Whether a line is the authors' own model."""
Grouping = Callable[[GridLine], Hashable]
_GROUPINGS: tuple[Grouping, ...] = (
    lambda line: (),
    lambda line: line.group[:1],
    lambda line: line.group,
    lambda line: line.label,
)


class BoldContest(NamedTuple):
    """Scores of which the best should be bold."""

    measure: GridLine
    scores: dict[GridLine, CellFigure]

    @property
    def bold(self) -> list[CellFigure]:
        return [figure for figure in self.scores.values() if figure.bold]

    def is_won(self, better: int) -> bool:
        """Whether the highest score is bold, or the lowest if `better` is -1."""
        best = max(self.bold, key=lambda figure: better * figure.value)
        return not any(beats(figure, best, better) for figure in self.scores.values())

    @property
    def is_in_order(self) -> bool:
        return self.is_won(1) or self.is_won(-1)

    @property
    def has_one_winner(self) -> bool:
        return len({figure.value for figure in self.bold}) == 1


def contests_by_table(tables: Sequence[FigureGrid], is_own: IsOwn) -> list[list[BoldContest]]:
    """For each table in which bold marks the best scores.

    Bold along a whole line may only pick that line out. It is read as a claim to be best if the
    caption says so, or if the line is the authors' and bold means best in their other tables.
    """
    readings = filter(None, (_likeliest_reading(table, is_own) for table in tables))
    found = [(grid, contests, _wholly_bold(grid, contests)) for grid, contests in readings]
    means_best = any(not lines for _, _, lines in found)
    return [
        contests
        for grid, contests, lines in found
        if not lines or _BEST.search(grid.legend) or (means_best and all(map(is_own, lines)))
    ]


def usual_direction(contests: Sequence[BoldContest]) -> int:
    """1 if bold mostly marks the highest score, and -1 if the lowest."""
    return 1 if sum(c.is_won(1) - c.is_won(-1) for c in contests) >= 0 else -1


def _likeliest_reading(
    table: FigureGrid, is_own: IsOwn
) -> tuple[FigureGrid, list[BoldContest]] | None:
    """The way round and the contests that best explain the table's bold, if any do."""
    if not any(figure.bold for figure in table.figures.values()):
        return None
    said = " ".join(part for part in re.split(r"[.;]\s", table.legend) if "bold" in part.casefold())
    if said and (_STATISTICAL.search(said) or not _BEST.search(said)):
        return None
    readings = [
        (grid, _contests(grid, grouping))
        for grid in table.both_ways
        for grouping in _GROUPINGS
        if grouping is _GROUPINGS[0] or 1 < len(set(map(grouping, grid.rows))) < len(grid.rows)
    ]
    # Bold usually compares models, and the authors' own shows which way round they lie.
    grid, contests = max(
        readings, key=lambda r: _support(r[1]) * (3 if any(map(is_own, r[0].rows)) else 1)
    )
    needed = (LEAST_IF_SAID if said else LEAST_AGREEMENT) * len(contests)
    return (grid, contests) if sum(c.is_in_order for c in contests) >= max(2, needed) else None


def _support(contests: Sequence[BoldContest]) -> float:
    """How well a reading explains the bold. Winning a contest of two proves least."""
    return sum(
        (1 - 1 / len(c.scores)) / len(c.bold) ** 0.5 if c.is_in_order else -0.5 for c in contests
    )


def _contests(grid: FigureGrid, grouping: Grouping) -> list[BoldContest]:
    groups: dict[tuple[GridLine, Hashable], dict[GridLine, CellFigure]] = defaultdict(dict)
    for (row, column), figure in grid.figures.items():
        is_precision = column.label == "P" and figure.value > 1
        has_best = is_precision or not names.has_no_best(column.label)
        if has_best and not (row.is_setting or column.is_setting):
            groups[column, grouping(row)][row] = figure
    contests = [BoldContest(column, scores) for (column, _), scores in groups.items()]
    references = _references([contest for contest in contests if contest.bold], grid.legend)
    contests = [
        BoldContest(measure, {row: f for row, f in scores.items() if row not in references})
        for measure, scores in contests
    ]
    return [contest for contest in contests if 0 < len(contest.bold) < len(contest.scores)]


def _references(contests: Sequence[BoldContest], legend: str) -> set[GridLine]:
    """The lines that are never bold, and seem to be shown only for reference."""
    winners, better = _winners(contests), usual_direction(contests)
    entered = Counter(row for contest in contests for row in contest.scores)
    wins = Counter(
        row
        for contest in contests
        for row, figure in contest.scores.items()
        if not contest.is_won(-better) and all(beats(figure, b, better) for b in contest.bold)
    )
    never_bold = entered.keys() - winners
    # Those that usually beat the bold, that are named as references, or that are far larger.
    found = {row for row in never_bold if wins[row] > max(1, entered[row] / 2)}
    found |= {row for row in never_bold if _REFERENCE.search(row.title)}
    if all(sizes := [names.billions(row.label) or 0 for row in winners]) and sizes:
        found |= {row for row in never_bold if (names.billions(row.label) or 0) > 3 * max(sizes)}
    # Those in a group that has no bold at all.
    groups = Counter(row.group[:1] for row in entered)
    apart = {group for group, size in groups.items() if size > 1 or len(groups) < len(entered) / 2}
    apart -= {row.group[:1] for row in winners}
    found |= {row for row in never_bold if wins[row] and row.group[:1] in apart}
    # Closed models, where bold compares open ones.
    closed = {row for row in entered if names.is_closed(row.title)}
    has_classes = 2 * sum(contest.has_one_winner for contest in contests) < len(contests)
    if not closed & winners and (closed & found or has_classes or "open" in legend.casefold()):
        found |= closed
    # Strong lines that stand together at one end, often behind nothing but a rule.
    lines = sorted(entered, key=lambda line: line.index)
    for inward in (lines, lines[::-1]):
        end = list(takewhile(never_bold.__contains__, inward))
        strong = list(takewhile(lambda row: wins[row] > 0, end))
        if any(wins[row] > max(1, entered[row] / 4) for row in strong):
            found.update(strong)
        found.update(end[: max((at for at, row in enumerate(end) if row in found), default=0)])
    return found


def _winners(contests: Sequence[BoldContest]) -> set[GridLine]:
    return {row for contest in contests for row, score in contest.scores.items() if score.bold}


def _wholly_bold(grid: FigureGrid, contests: Sequence[BoldContest]) -> set[GridLine]:
    """The lines that have bold, if each has it from end to end."""
    winners = _winners(contests)
    scores = (f for row in winners for c, f in grid.across(row).items() if not c.is_setting)
    return winners if all(figure.bold for figure in scores) else set()
