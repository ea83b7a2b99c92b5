"""Where a page's tables may be.

Rules of one length, or else lines of aligned cells, give the left and right edges of a strip of the
page, which is then cut into regions.
"""

from collections.abc import Iterator, Sequence
from heapq import nlargest
from itertools import pairwise
from math import inf

from smallprint.documents.pdf.tables import phrases
from smallprint.documents.pdf.tables.layout import PageLayout
from smallprint.documents.pdf.tables.margins import opens_page
from smallprint.documents.pdf.tables.paragraphs import has_cells, has_values
from smallprint.documents.pdf.tables.phrases import Phrase
from smallprint.documents.pdf.tables.region import SAME_EDGE, Region
from smallprint.documents.pdf.tables.rules import Rule, Rules
from smallprint.documents.pdf.tables.strips import regions_in_strip
from smallprint.documents.table_text import is_number

_NARROWEST = 40
"""In points."""
_OPENING_LINES = 3
"""A page's first row may come after two lines of running head."""
_MOST_STRIPS = 80
"""A page with more lengths of rule has a drawing on it. Those with most ink are tried."""


def regions(layout: PageLayout, taken: set[Phrase]) -> Iterator[Region]:
    """Regions marked by rules, then by shading, then by alignment alone.

    None holds text that is in `taken`, which the caller adds to as it accepts them.
    """
    for rules in (layout.horizontal, layout.shading, None):
        free = [phrase for phrase in layout.phrases if phrase not in taken]
        for region in _ruled(layout, rules, free) if rules else _unruled(layout, free):
            if taken.isdisjoint(region.phrases):
                yield region
    yield from _lone_first_row(layout, [p for p in layout.phrases if p not in taken])


def _lone_first_row(layout: PageLayout, free: Sequence[Phrase]) -> list[Region]:
    """A row of figures that opens the page, and may be the last of a table on the page before."""
    rows = (
        Region(layout, line.left, line.right, [line], [])
        for line in phrases.lines(free)[:_OPENING_LINES]
        if len(line.phrases) > 2 and has_values(line)
    )
    return list(filter(opens_page, rows))


def _ruled(layout: PageLayout, rules: Rules, free: Sequence[Phrase]) -> list[Region]:
    """The regions that these rules mark out, the likeliest first. They may overlap."""
    found: list[Region] = []
    for alike in _of_one_length(rules):
        for region in regions_in_strip(layout, alike[0].start, alike[0].end, alike, free):
            if region.is_enclosed and (rest := _overflow(region)):
                own = [p for p in free if p.left < region.right] + rest
                found += regions_in_strip(
                    layout, region.left, max(p.right for p in rest), alike, own
                )
            if region.rules:
                found.append(region)
    return sorted(found, key=lambda region: (not region.is_enclosed, -region.width))


def _overflow(region: Region) -> list[Phrase]:
    """The cells to the right of its rules, if most rows have some, as in an overfull table."""
    rest: list[Phrase] = []
    for before, cell in pairwise(region.layout.phrases):
        is_beyond = cell.left >= region.right and region.top < cell.level < region.bottom
        runs_on = abs(cell.y - before.y) < 1 and before.right < cell.left
        if is_beyond and runs_on and (before.overlaps(region) or before in rest[-1:]):
            rest.append(cell)
    rows = sum(map(has_cells, region.lines))
    return rest if 2 * len(phrases.lines(rest)) > rows else []


def _unruled(layout: PageLayout, free: Sequence[Phrase]) -> list[Region]:
    """The regions that aligned cells mark out, the widest first. They may overlap."""
    found = []
    for cells in _aligned_cells(layout, free):
        left, right = min(p.left for p in cells), max(p.right for p in cells)
        in_strip = regions_in_strip(layout, left, right, [], free)
        found += [region for region in in_strip if not cells.isdisjoint(region.phrases)]
    return sorted(found, key=lambda region: -region.width)


def _of_one_length(rules: Rules) -> list[list[Rule]]:
    groups: list[list[Rule]] = []
    oldest = 0
    for rule in sorted((r for r in rules.all if r.length > _NARROWEST), key=lambda r: r.start):
        while oldest < len(groups) and rule.start - groups[oldest][0].start > SAME_EDGE:
            oldest += 1
        if alike := [each for each in groups[oldest:] if abs(each[0].end - rule.end) < SAME_EDGE]:
            alike[-1].append(rule)
        else:
            groups.append([rule])
    return nlargest(_MOST_STRIPS, groups, key=lambda group: len(group) * group[0].length)


def _aligned_cells(layout: PageLayout, free: Sequence[Phrase]) -> Iterator[set[Phrase]]:
    """Groups of phrases that stand in columns on lines near one another."""
    loose = [p for p in free if not layout.is_running_text(p, 0.22 * layout.width)]
    rows = [line for line in phrases.lines(loose) if has_cells(line)]
    groups: list[set[Phrase]] = []
    reached = -inf
    for above, below in pairwise(rows):
        pairs = [(a, b) for a in above.phrases for b in below.phrases if _are_aligned(a, b)]
        if len(pairs) > 1 and below.y - above.y < 6 * below.size:
            if above.y - reached > 6 * above.size:
                groups.append(set())
            groups[-1].update(*pairs)
            reached = below.y
    return (_with_sparse_columns(cells, loose) for cells in groups)


def _with_sparse_columns(cells: set[Phrase], loose: list[Phrase]) -> set[Phrase]:
    """Adds the text that is level with these cells and is drawn in among them."""
    top, bottom = min(p.top for p in cells), max(p.bottom for p in cells)
    first, last = min(p.first for p in cells), max(p.last for p in cells)
    return {p for p in loose if top < p.y < bottom and p.last >= first - 1 and p.first <= last + 1}


def _are_aligned(a: Phrase, b: Phrase) -> bool:
    if a.right < b.left or b.right < a.left:
        return False
    offset = min(abs(a.left - b.left), abs(a.right - b.right), abs(a.middle - b.middle))
    return offset < 1 or (is_number(a.text) and is_number(b.text))
