"""Rivals, or tests, that the announcement leaves out of a table although the authors lose to them.

Announcements shorten tables. So a rival counts only if it wins most of the tests, or takes away a
first place that the announcement shows. Tests count only if they go worse than the rest.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from math import log

from smallprint.review import names, wording
from smallprint.review.alignment import Alignment, same_result
from smallprint.review.comparisons import Loss, losses_of
from smallprint.review.grid import GridLine
from smallprint.review.lead import CellFigure, Lead
from smallprint.review.sources import Sources

LEAST_COPIED = 0.6
_MOST_ITEMS = 12
_TRIED = ("the line under another name", "the announcement's other tables", "lower being better")


def leads(sources: Sources) -> Iterator[Lead]:
    announced = [a for a in sources.alignments if a.is_announced]
    covered: set[CellFigure] = set()
    for alignment in sorted(announced, key=lambda each: -each.agreement):
        # An announcement's table may join several of the paper's. Each cell has one original.
        copied = {
            copy
            for _, _, copy, original in alignment.pairs()
            if copy and same_result(copy, original)
        }
        if 2 * len(copied & covered) > len(copied):
            continue
        covered |= copied
        shown = {
            line
            for each in announced
            if each.original.table is alignment.original.table
            for line in (*each.rows.values(), *each.columns.values())
        }
        for way in (alignment, alignment.flipped):
            if own := [row for row in way.rows.values() if sources.paper.is_own(row)]:
                # It repeats this table only if most of its models come from there.
                if len(way.rows) >= LEAST_COPIED * len(way.copy.rows):
                    yield from _dropped(sources, way, own, shown)
                break


def _dropped(
    sources: Sources, alignment: Alignment, own: Sequence[GridLine], shown: set[GridLine]
) -> Iterator[Lead]:
    """The alignment has a model in each row. `shown` is the paper's lines that any copy has."""
    grid, rivals = alignment.original, sources.rival_rows(alignment.original)
    if not (kept := [row for row in rivals if row in shown]):
        return
    tests = [column for column in grid.columns if not column.is_setting]
    kept_tests = [test for test in tests if test in alignment.columns.values()]
    lost = {loss.test for loss in losses_of(grid, own, kept, kept_tests)}

    # A rival may have gone with the larger of the authors' models that it was there to meet.
    family = sources.own_rows(grid)
    gone = [r for r in rivals if r not in kept and _nearest_in_size(r, [*own, *family]) in own]
    losses = losses_of(grid, family, gone, kept_tests)
    wins = Counter(loss.rival for loss in losses)
    strong = {x.rival for x in losses if x.test not in lost or 2 * wins[x.rival] > len(kept_tests)}
    if losses := [loss for loss in losses if loss.rival in strong]:
        weight = 0.5 + 0.4 * _share(losses, kept_tests)
        yield _lead("dropped_rival", alignment, "a rival that beats its model", losses, weight)

    gone = [test for test in tests if test not in shown and not test.is_summary]
    losses = losses_of(grid, own, kept, gone)
    if (
        losses
        and kept_tests
        and _share(losses, gone) >= max(0.6, len(lost) / len(kept_tests) + 0.4)
    ):
        yield _lead("dropped_test", alignment, "tests that its model loses", losses, 0.5)


def _nearest_in_size(rival: GridLine, family: Sequence[GridLine]) -> GridLine:
    """The first, if sizes are not known."""
    if not (size := names.billions(rival.title)):
        return family[0]
    return min(family, key=lambda row: abs(log((names.billions(row.title) or size) / size)))


def _share(losses: Sequence[Loss], tests: Sequence[GridLine]) -> float:
    return len({loss.test for loss in losses}) / len(tests)


def _lead(kind: str, alignment: Alignment, what: str, losses: list[Loss], weight: float) -> Lead:
    losses = sorted(losses, key=lambda loss: (not loss.test.is_summary, -loss.margin))
    by_rival: dict[GridLine, list[str]] = defaultdict(list)
    for rival, test, theirs, ours, _ in losses:
        name = wording.name(names.without_brackets(test.name), 32)
        scores = f"{theirs.text} on {name}, against {ours.text}"
        by_rival[rival].append(
            scores if by_rival[rival] else f"{wording.name(rival.name)} has {scores}"
        )
    # Every rival is named, even if there is no room for all that it wins.
    each = max(1, _MOST_ITEMS // len(by_rival))
    items = [item for scores in by_rival.values() for item in scores[:each]]
    copy = next(iter(alignment.copy.figures.values())).place
    start = (
        f"{wording.opening(copy)} repeats {wording.where(losses[0].ours.place)}, "
        f"but leaves out {what}:"
    )
    discrepancies = tuple(loss.discrepancy for loss in losses)
    return Lead(kind, wording.summary(start, items), weight, discrepancies, _TRIED)
