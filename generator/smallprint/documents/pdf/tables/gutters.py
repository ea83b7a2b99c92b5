"""Finds a table's columns: the gaps that run down its body, checked against its headings."""

from bisect import bisect_left, insort
from collections.abc import Sequence
from itertools import accumulate, pairwise, starmap
from math import inf
from statistics import median

from smallprint.documents.grouping import merged
from smallprint.documents.majority import at_least_half
from smallprint.documents.pdf.runs import Run
from smallprint.documents.pdf.tables.columns import ColumnExtent, Columns
from smallprint.documents.pdf.tables.phrases import Phrase, PhraseLine
from smallprint.documents.pdf.tables.rules import Rules
from smallprint.documents.pdf.tables.wording import is_value, starts_midway
from smallprint.documents.sentences import is_unclosed
from smallprint.documents.table_text import is_number

_NARROWEST_GUTTER = 0.36
"""In ems. A space between words is about a third of one, or less."""


def find_columns(
    heading: Sequence[PhraseLine], body: Sequence[PhraseLine], vertical: Rules
) -> Columns:
    rows = [line for line in body if len(line.phrases) > 1] or body
    lone = [line.phrases[0] for line in body if len(line.phrases) == 1]
    titles = [phrase for line in heading for phrase in line.phrases]

    columns = _between(_borders(rows), rows)
    for phrase in lone:  # A label that spans rows may be printed between their lines.
        if not any(column.overlaps(phrase) for column in columns):
            columns = sorted([*columns, ColumnExtent.around([phrase])])
    for phrase in titles:
        if _heads_blank_column(phrase, columns, titles):
            columns = sorted([*columns, ColumnExtent.around([phrase])])
    return Columns(_widened(_rejoined(Columns(columns), heading, body, vertical), titles))


def split_at_narrow_gutters(
    heading: list[PhraseLine], body: list[PhraseLine]
) -> tuple[list[PhraseLine], list[PhraseLine]]:
    """Parts columns that are hardly more than a space apart, in a table that was squeezed to fit.

    Such a gap is a gutter if it runs through every row, beside figures and before a heading.
    """
    rows = [line for line in body if len(line.phrases) > 1]
    if not (heading and rows):
        return heading, body
    above, below = ([run for line in part for run in line.runs] for part in (heading, rows))
    spans = [(run.left, run.right) for run in heading[-1].runs + below]
    inked = merged(spans, _NARROWEST_GUTTER * rows[0].size)

    def words_in(stretch: tuple[float, float], runs: list[Run]) -> list[str]:
        return [run.text for run in runs if stretch[0] <= run.left < stretch[1]]

    borders = [
        (before[1] + after[0]) / 2
        for before, after in pairwise(inked)
        if words_in(before, below) and words_in(after, above)
        if any(map(is_value, words_in((before[0], after[1]), below)))
    ]

    def split(line: PhraseLine) -> PhraseLine:
        return PhraseLine(part for phrase in line.phrases for part in _parts(phrase, borders))

    body = [split(line) if len(line.phrases) > 1 else line for line in body]
    return [*heading[:-1], split(heading[-1])], body


def _parts(phrase: Phrase, borders: list[float]) -> list[Phrase]:
    for at, (before, run) in enumerate(pairwise(phrase.runs), 1):
        is_across = bisect_left(borders, before.left) < bisect_left(borders, run.left)
        if is_across and not phrase.height and run.text[0] not in "([±":
            head, tail = phrase.cut(at)
            return [head, *_parts(tail, borders)]
    return [phrase]


def _is_beside(phrase: Phrase, levels: list[float], reach: float) -> bool:
    """Whether the phrase is within `reach` of the baseline of one of the rows."""
    return bisect_left(levels, phrase.y - reach) < bisect_left(levels, phrase.y + reach)


def _borders(rows: Sequence[PhraseLine]) -> list[float]:
    """Places that part more rows' cells than they cut through. The clearest are chosen first."""
    edges = sorted(
        edge for line in rows for p in line.phrases for edge in ((p.left, 1), (p.right, -1))
    )
    depths = accumulate(step for _, step in edges)
    valleys = [
        (depth, left - right, (left + right) / 2)
        for depth, ((left, closes), (right, opens)) in zip(depths, pairwise(edges), strict=False)
        if closes < 0 < opens
    ]
    gaps = [pair for line in rows for pair in pairwise(line.phrases)]
    borders = [-inf, inf]
    for crossing, _, x in sorted(valleys):
        at = bisect_left(borders, x)
        low, high = borders[at - 1], borders[at]
        across = ((a, b) for a, b in gaps if a.right < x < b.left) if crossing else ()
        parted = [(a, b) for a, b in across if low < a.left and b.right < high]
        if not crossing or len(parted) > crossing or any(starmap(_are_two_cells, parted)):
            insort(borders, x)
    return borders


def _are_two_cells(left: Phrase, right: Phrase) -> bool:
    """Whether two neighbours are separate cells, and not the words of a justified line."""
    gap = (right.left - left.right) / right.size
    are_numbers = is_number(left.text) and is_number(right.text)
    is_drawn_apart = left.last + 1 != right.first
    return gap > 0.8 and (is_drawn_apart or are_numbers)


def _between(borders: list[float], rows: Sequence[PhraseLine]) -> list[ColumnExtent]:
    cells: list[list[Phrase]] = [[] for _ in borders[1:]]
    for line in rows:
        for phrase in line.phrases:
            at = bisect_left(borders, phrase.left)
            if phrase.right <= borders[at]:
                cells[at - 1].append(phrase)
    return [ColumnExtent.around(column) for column in cells if column]


def _heads_blank_column(title: Phrase, columns: list[ColumnExtent], titles: list[Phrase]) -> bool:
    """Whether a heading has nothing under it, and is level with its neighbours' headings."""
    if any(column.overlaps(title) for column in columns):
        return False
    others = [other for other in titles if other is not title]
    level = (other for other in others if abs(other.y - title.y) < 2)
    if any(title.distance(other) < 0.5 * title.size for other in level):
        return False
    at = bisect_left(columns, title.left, key=lambda column: column.left)
    neighbours = [
        [other.y for other in others if column.overlaps(other) and not title.overlaps(other)]
        for column in columns[max(1, at - 1) : at + 1]
    ]
    return all(neighbours) and any(min(ys) - 1 < title.y < max(ys) + 1 for ys in neighbours)


def _rejoined(
    columns: Columns, heading: Sequence[PhraseLine], body: Sequence[PhraseLine], vertical: Rules
) -> list[ColumnExtent]:
    """Joins neighbours that are parts of one column, as "12.3" and "± 0.4" are."""
    cells: list[list[Phrase]] = [[] for _ in columns.each]
    for phrase in (phrase for line in body for phrase in line.phrases):
        if len(span := columns.under(phrase)) == 1:
            cells[span.start].append(phrase)
    named = {s.start for line in heading for s in columns.under_headings(line) if len(s) == 1}
    rows = [line for line in body if len(line.phrases) > 1] or body
    reach = max(0.9 * body[0].size, 0.6 * median([b.y - a.y for a, b in pairwise(rows)] or [0]))

    whole, start = [columns.each[0]], 0
    for at, column in enumerate(columns.each[1:], 1):
        left = sorted((p for part in cells[start:at] for p in part), key=lambda p: p.y)
        walls = vertical.between(whole[-1].right, column.left)
        is_walled = any(wall.covers(line.level) for wall in walls for line in body)
        both_named = at in named and not named.isdisjoint(range(start, at))
        if not (is_walled or both_named) and _are_parts(left, cells[at], reach, bool(heading)):
            whole[-1] = ColumnExtent.around([whole[-1], column])
        else:
            whole.append(column)
            start = at
    return whole


def _are_parts(left: list[Phrase], right: list[Phrase], reach: float, has_heading: bool) -> bool:
    """Whether these are the two sides of one column."""
    if not left or not right:
        return False
    levels = [phrase.y for phrase in left]
    beside = [phrase for phrase in right if _is_beside(phrase, levels, reach)]
    if not beside:
        return not any(phrase.height for phrase in left)
    ends = {phrase.last + 1: phrase for phrase in left}
    pairs = [(ends[phrase.first], phrase) for phrase in beside if phrase.first in ends]
    if 2 * len(pairs) <= len(beside):
        return False
    gap = max(b.left - a.right for a, b in pairs) / right[0].size
    has_numbers = any(is_number(a.text) for a, _ in pairs)
    is_spread = has_numbers and all(b.text[0] in "±([" for _, b in pairs)
    if has_heading and (is_spread or all(is_unclosed(a.text) for a, _ in pairs)):
        return True
    if gap < 0.62 and not at_least_half(is_number(b.text) for _, b in pairs):
        return True
    is_sparse = 3 * len(beside) <= len(left)
    return has_heading and is_sparse and all(starts_midway(p.text) for p in beside)


def _widened(columns: list[ColumnExtent], titles: list[Phrase]) -> list[ColumnExtent]:
    """The columns, each widened to hold the headings that are aligned with it alone."""
    wide = list(columns)
    for phrase in titles:
        touched = [at for at, column in enumerate(wide) if column.overlaps(phrase)]
        if len(touched) == 1 and columns[touched[0]].misalignment(phrase) < 0.5:
            wide[touched[0]] = ColumnExtent.around([wide[touched[0]], phrase])
    return wide
