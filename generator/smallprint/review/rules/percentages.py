"""Percentages that their counts do not give.

A percentage is accepted if any denominator in sight gives it: a stated sample size, or the total of
its row, or of neighbouring rows. It is questioned only where most of its column shares one source
of denominators, and missing data could not explain it.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from smallprint.printed import Number, exact
from smallprint.review import names, wording
from smallprint.review.faults import Fault, leads_of
from smallprint.review.figures import overlap, step
from smallprint.review.grid import FigureGrid, GridLine
from smallprint.review.lead import CellFigure, Discrepancy, Lead
from smallprint.review.percents import MOST_CATEGORIES, TablePercent
from smallprint.review.sources import Sources

MOST_MISSING = 0.3
_TRIED = (
    "rounding, and digits cut off",
    "each sample size that the table states",
    "row and group totals",
    "missing data",
)


class CountWithPercent(NamedTuple):
    cell: TablePercent
    tally: CellFigure

    @property
    def percent(self) -> CellFigure:
        return self.cell.percent

    def of(self, n: int) -> Number:
        return exact(100 * self.tally.value / n)

    def fits(self, n: int) -> bool:
        printed = self.percent.number
        # It may have been rounded twice, or had its digits cut off.
        allowed = printed.replace(
            low=printed.low - step(printed) / 20, high=printed.value + step(printed)
        )
        return n > 0 and overlap(allowed, self.of(n))


def leads(sources: Sources) -> Iterator[Lead]:
    for grid, percents in sources.percents.items():
        columns = defaultdict(list)
        for each in percents:
            if each.tally:
                columns[each.column].append(CountWithPercent(each, each.tally))
        faults = [
            _fault(share, n)
            for column, shares in columns.items()
            for share, n in (*_wrong_fractions(shares), *_wrong_shares(grid, column, shares))
        ]
        yield from leads_of("percentage", "a percentage does not match its count", faults, _TRIED)


def _wrong_fractions(shares: Sequence[CountWithPercent]) -> list[tuple[CountWithPercent, int]]:
    pairs = [(share, share.cell.out_of) for share in shares if share.cell.out_of]
    # In `12/28 (30%)` the two may be the counts of yes and no.
    wrong = [(s, n) for s, n in pairs if not s.fits(n) and not s.fits(n + int(s.tally.value))]
    return wrong if 2 * len(wrong) < len(pairs) else []


def _wrong_shares(
    grid: FigureGrid, column: GridLine, shares: list[CountWithPercent]
) -> Iterator[tuple[CountWithPercent, int]]:
    shares = [share for share in shares if not share.cell.out_of]
    if len(shares) < 3:
        return
    stated = names.sample_sizes(
        " ".join([column.title, grid.legend, *(r.title for r in grid.rows)])
    )
    counts = [int(share.tally.value) for share in shares]
    common = [*stated, sum(counts), max(counts), *_commonest_total(shares)]
    options = [_denominators(grid, share, common) for share in shares]
    votes = Counter(
        source
        for share, each in zip(shares, options, strict=True)
        for source, n in each.items()
        if share.fits(n) and share.tally.value
    )
    source, agreeing = votes.most_common(1)[0] if votes else (None, 0)
    if agreeing < max(3, 0.6 * len(shares)):
        return
    for at, (share, each) in enumerate(zip(shares, options, strict=True)):
        n = each.get(source, 0)
        if n < max(1, share.tally.value) or share.tally.has_note:
            continue
        if any(map(share.fits, each.values())) or not share.cell.is_a_share:
            continue
        groups = [(sum(counts[span]), shares[span]) for span in _spans(at, len(shares))]
        if any(all(s.fits(total) for s in group) for total, group in groups):
            continue
        # If its categories account for everybody, nobody is missing.
        is_complete = any(
            total == n and sum(not s.fits(n) for s in group) == 1 for total, group in groups
        )
        if is_complete or not _missing_data_explains(share, n):
            yield share, n


def _denominators(
    grid: FigureGrid, share: CountWithPercent, common: Sequence[int]
) -> dict[object, int]:
    """Each under a key that names its source, so that sources can be counted down a column."""
    row = {c: int(f.value) for c, f in grid.across(share.cell.row).items() if f.text.isdigit()}
    paired = {c: n for c, n in row.items() if len(grid.figures[share.cell.row, c].parts) > 1}
    options: dict[object, int] = {n: n for n in common}
    options.update(row.items())
    options["row"], options["row of shares"] = sum(row.values()), sum(paired.values())
    for size in names.sample_sizes(share.cell.row.title):
        options["label"] = size
    return options


def _commonest_total(shares: Sequence[CountWithPercent]) -> list[int]:
    """The total on which runs of categories that add up to 100% most often agree."""
    totals = Counter[int]()
    for start in range(len(shares)):
        percent = count = 0.0
        for share in shares[start : start + MOST_CATEGORIES]:
            percent, count = percent + share.percent.value, count + share.tally.value
            if abs(percent - 100) <= 1:
                totals[int(count)] += 1
    return [total for total, _ in totals.most_common(1)]


def _spans(at: int, length: int) -> Iterator[slice]:
    for start in range(max(0, at - MOST_CATEGORIES + 1), at + 1):
        for end in range(max(at + 1, start + 2), min(length, start + MOST_CATEGORIES) + 1):
            yield slice(start, end)


def _missing_data_explains(share: CountWithPercent, n: int) -> bool:
    percent = share.percent.value
    implied = 100 * share.tally.value / percent if percent > 0 else 0
    candidates = (int(implied), int(implied) + 1)
    return any((1 - MOST_MISSING) * n <= each <= n and share.fits(each) for each in candidates)


def _fault(share: CountWithPercent, n: int) -> Fault:
    figure, computed = share.percent, share.of(n)
    percent = figure.text.rstrip("%")
    arithmetic = f"{share.tally.text} of {n} is {wording.like(computed, percent)}%"
    words = f"{wording.cell(figure.place)} has {percent}%, but {arithmetic}"
    found = Discrepancy(figure.place, figure.text, "percentage", (share.tally,), computed, n=n)
    return Fault(words, 0.35 + min(0.3, abs(computed.value - figure.value) / 20), [found])
