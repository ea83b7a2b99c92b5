"""Finds the rows and columns that two tables share.

Their figures decide, with names as support, so that the match survives reordering, transposing,
renaming, translation, rounding and a change of scale.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

from smallprint.printed import Number
from smallprint.review import names
from smallprint.review.figures import FLOAT_ERROR, agree, is_distinctive, significant_digits
from smallprint.review.grid import FigureGrid, GridLine
from smallprint.review.lead import CellFigure, Role

LEAST_SHARED = 3
MOST_REPEATS = 8
"""A value that a table prints more often than this says nothing about where a row went."""
_DIGITS_NEEDED = {"paper": 3, "announcement": 2}
"""An announcement's table is expected to be a copy, so shorter figures will do."""

Position = tuple[GridLine, GridLine]


class Alignment(NamedTuple):
    copy: FigureGrid
    """The announcement's table, or the later of a document's two."""
    original: FigureGrid
    """Flipped if need be, to lie the same way."""
    rows: dict[GridLine, GridLine]
    columns: dict[GridLine, GridLine]

    @property
    def flipped(self) -> "Alignment":
        return Alignment(self.copy.flipped, self.original.flipped, self.columns, self.rows)

    def pairs(self) -> Iterator[tuple[GridLine, GridLine, CellFigure | None, CellFigure]]:
        """Each shared row and column of the copy, with its figure and the original's."""
        for row, original_row in self.rows.items():
            for column, original_column in self.columns.items():
                if original := self.original.at(original_row, original_column):
                    yield row, column, self.copy.at(row, column), original

    @property
    def agreement(self) -> int:
        return len({b.value for _, _, a, b in self.pairs() if a and self.confirms(a, b)})

    @property
    def is_announced(self) -> bool:
        return self.copy.role != self.original.role

    def confirms(self, copy: CellFigure, original: CellFigure) -> bool:
        """Whether the two agree in a way that is unlikely to be chance."""
        is_telling = is_distinctive(copy.text, _DIGITS_NEEDED[self.copy.role])
        return is_telling and same_result(copy, original)


def on_scale_of(original: CellFigure, copy: CellFigure) -> Number:
    """The copy's figure, allowing for an announcement that prints 0.797 as 79.7, or the reverse."""
    if copy.place.role != original.place.role:
        if 0 < copy.value <= 1 and original.value > 20 * copy.value:
            return copy.number * 100
        if 0 < original.value <= 1 and copy.value > 20 * original.value:
            return copy.number / 100
    return copy.number


def same_result(copy: CellFigure, original: CellFigure) -> bool:
    return agree(on_scale_of(original, copy), original.number)


def same_name(a: GridLine, b: GridLine) -> bool:
    if names.same(a.title, b.title):
        return True
    # One table may have groups, such as "Maths", that the other does without.
    return names.same(a.label, b.label) and a.name == a.label and b.name == b.label


def alignments(grids: Sequence[FigureGrid]) -> Iterator[Alignment]:
    """For every two tables that share results. The paper's must come first in `grids`."""
    index, is_coarse = cache(_index), cache(_is_coarse)
    for original, copy in combinations(grids, 2):
        copies, originals = (index(each, copy.role, is_coarse(copy)) for each in (copy, original))
        shared = sorted(copies.keys() & originals.keys())
        if len(shared) < LEAST_SHARED:
            continue
        hits = [(a, b) for value in shared for a in copies[value] for b in originals[value]]
        turned = [(a, (column, row)) for a, (row, column) in hits]
        ways = _aligned(copy, original, hits), _aligned(copy, original.flipped, turned)
        best = max(ways, key=lambda each: each.agreement)
        if best.agreement >= LEAST_SHARED:
            yield best


def _is_coarse(copy: FigureGrid) -> bool:
    """Whether it is an announcement's, and mostly rounds to whole percentages."""
    short = sum(significant_digits(figure.text) <= 2 for figure in copy.figures.values())
    return copy.role == "announcement" and 2 * short > len(copy.figures)


def _index(grid: FigureGrid, copy_role: Role, is_coarse: bool) -> dict[float, list[Position]]:
    """Its figures, rounded and scaled so that those of a copy and its original are equal."""
    places = defaultdict(list)
    for position, figure in grid.figures.items():
        value = figure.value
        if copy_role == "announcement" and 0 < value <= 1:
            value = round(100 * value, 6)
        if value >= 10 or is_coarse:
            value = round(value + FLOAT_ERROR, 0 if is_coarse and value >= 10 else 1)
        if is_distinctive(figure.text, _DIGITS_NEEDED[copy_role]):
            places[value].append(position)
    return {value: each for value, each in places.items() if len(each) <= MOST_REPEATS}


def _aligned(
    copy: FigureGrid, original: FigureGrid, hits: Sequence[tuple[Position, Position]]
) -> Alignment:
    rows = Counter((a[0], b[0]) for a, b in hits)
    columns = Counter((a[1], b[1]) for a, b in hits)
    if max(rows.values()) < 2 and max(columns.values()) < 2:
        return Alignment(copy, original, {}, {})
    first = _matched(copy.rows, original.rows, rows)
    # Counting again, within matched lines only, drops the values that are shared by chance.
    columns = Counter((a[1], b[1]) for a, b in hits if first.get(a[0]) is b[0])
    matched = _matched(copy.columns, original.columns, columns)
    rows = Counter((a[0], b[0]) for a, b in hits if matched.get(a[1]) is b[1])
    return Alignment(copy, original, _matched(copy.rows, original.rows, rows), matched)


def _matched(
    copies: Sequence[GridLine], originals: Sequence[GridLine], votes: Counter[Position]
) -> dict[GridLine, GridLine]:
    """Pairs the lines that share the most figures. The same name counts for a figure and a half."""
    by_name = defaultdict(list)
    for line in originals:
        for text in {line.label, line.title}:
            by_name[names.key(names.without_brackets(text))].append(line)
    namesakes = [
        (line, other)
        for line in copies
        for text in (line.label, line.title)
        for other in by_name[names.key(names.without_brackets(text))][:MOST_REPEATS]
        if same_name(line, other)
    ]
    # Lines whose figures have changed places are still the lines that their names say.
    copied, named = ({pair[side] for pair in namesakes} for side in (0, 1))
    scores = {
        (line, other): float(count)
        for (line, other), count in votes.items()
        if count > 1 and not (line in copied and other in named)
    }
    scores |= {pair: votes[pair] + 1.5 for pair in namesakes}
    matched: dict[GridLine, GridLine] = {}
    taken = set()
    for line, other in sorted(scores, key=lambda pair: -scores[pair]):
        if line not in matched and other not in taken:
            matched[line] = other
            taken.add(other)
    return {line: matched[line] for line in copies if line in matched}
