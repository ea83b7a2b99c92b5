"""A table's column headings on their levels, each with the columns that it spans."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from operator import itemgetter

from smallprint.documents.grouping import grouped
from smallprint.documents.pdf.tables.columns import Columns, spans_around
from smallprint.documents.pdf.tables.drafts import DraftCell, DraftGrid, drafts
from smallprint.documents.pdf.tables.layout import PageLayout
from smallprint.documents.pdf.tables.phrases import PhraseLine
from smallprint.documents.pdf.tables.rules import Rule
from smallprint.documents.pdf.tables.wording import starts_midway


def arrange(lines: Sequence[PhraseLine], columns: Columns, layout: PageLayout) -> DraftGrid:
    """The rows of headings. One that has no heading under it spans down to the body."""
    headings = _Headings(columns, layout)
    for line in reversed(lines):
        headings.add(line)
    stacks: list[list[DraftCell | None]] = [[] for _ in columns.each]
    for cell in reversed(headings.placed):
        depth = max(len(stacks[c]) for c in cell.columns)
        for c in cell.columns:
            stacks[c] += [None] * (depth - len(stacks[c])) + [cell]
    depth = max(map(len, stacks))
    lowest = [stack[-1] if stack else None for stack in stacks]
    for stack, last in zip(stacks, lowest, strict=True):
        is_leaf = last and all(lowest[c] is last for c in last.columns)
        stack += [last if is_leaf else None] * (depth - len(stack))
    return [list(row) for row in zip(*stacks, strict=True)]


class _Headings:
    """Places headings from the lowest line up, since a heading's span depends on those under it."""

    def __init__(self, columns: Columns, layout: PageLayout) -> None:
        self.columns, self.layout = columns, layout
        self.placed: list[DraftCell] = []
        self.highest: dict[int, DraftCell] = {}
        """For each column, the highest heading so far."""

    def add(self, line: PhraseLine) -> None:
        cells = list(drafts(line, self.columns.under_headings(line)))
        starts = [*(cell.columns.start for cell in cells), len(self.columns)]
        is_sparse = len(cells) > 1 and all(b - a > 1 for a, b in pairwise(starts))
        tiles = self._tiles(cells)
        for at, cell in enumerate(cells):
            start = cells[at - 1].columns.stop if at else 0
            free = range(start, starts[at + 1])
            cell.columns = self._span(cell, free, is_sparse, tiles.get(cell))
        for cell in cells:
            under = self._wrapped_into(cell)
            if under and sum(other.columns.start in under.columns for other in cells) == 1:
                under.lines[:0] = cell.lines
            else:
                self.placed.append(cell)
                self.highest.update(dict.fromkeys(cell.columns, cell))

    def _tiles(self, cells: Sequence[DraftCell]) -> dict[DraftCell, range]:
        """Spans of several columns, end to end, that have each heading at their middle or left.

        One heading may be centred over many spans by chance, but a whole line of them seldom is.
        """
        cells = [cell for cell in cells if cell.columns.start]
        if len(cells) < 2 or any(map(self._runs_on, cells)):
            return {}
        starts = [*(cell.columns.start for cell in cells), len(self.columns)]
        spans = [range(start, stop) for start, stop in pairwise(starts)]
        is_flush = all(self._is_flush(cell, cell.columns.start) for cell in cells)
        is_off_centre = any(self._off_centre(cell, cell.columns) > 0.3 for cell in cells)
        if not (is_flush and is_off_centre and all(map(self._has_several_headings, spans))):
            spans = self._centred_spans(cells, starts)
        return dict(zip(cells, spans, strict=False))

    def _centred_spans(self, cells: Sequence[DraftCell], starts: Sequence[int]) -> list[range]:
        """A span centred on each cell, or none. `starts` has the cells' columns and the end."""
        # By the column at which they stop: the best spans so far, and how far off centre they are.
        best: dict[int, tuple[float, list[range]]] = dict.fromkeys(range(1, starts[0] + 1), (0, []))
        for cell, limit in zip(cells, starts[1:], strict=True):
            longer = [
                (error + off, [*spans, span])
                for start, (error, spans) in best.items()
                for span in (range(start, stop) for stop in range(cell.columns.stop, limit + 1))
                if start <= cell.columns.start and self._has_several_headings(span)
                if (off := self._off_centre(cell, span)) < 1
            ]
            best = {way[1][-1].stop: way for way in sorted(longer, key=itemgetter(0), reverse=True)}
        return min(best.values(), key=itemgetter(0), default=(0, []))[1]

    def _has_several_headings(self, span: range) -> bool:
        return all(column in self.highest for column in span) and len(self._under(span)) > 1

    def _runs_on(self, cell: DraftCell) -> bool:
        """Whether it is surely the first line of the heading under it."""
        rest = self._wrapped_into(cell)
        return rest is not None and (cell.is_drawn_just_before(rest) or starts_midway(rest.text))

    def _under(self, span: range) -> list[DraftCell]:
        return list(dict.fromkeys(self.highest[c] for c in span if c in self.highest))

    def _wrapped_into(self, cell: DraftCell) -> DraftCell | None:
        """The heading whose first line this one could be."""
        under = self._under(cell.columns)
        if len(under) != 1 or not set(cell.columns) <= set(under[0].columns):
            return None
        above, below = cell.lines[-1], under[0].lines[0]
        if self.layout.horizontal.crossing(above.level, below.level, cell.middle):
            return None
        is_close = below.y - above.y < 1.5 * above.size
        return under[0] if is_close or cell.columns == under[0].columns else None

    def _span(self, cell: DraftCell, free: range, is_sparse: bool, tile: range | None) -> range:
        """The columns that a heading spans: by a rule, by walls, by its line, or by alignment.

        `free` is the columns between the cell's neighbours.
        `is_sparse` says that every heading on its line has spare columns to its right.
        """
        own = cell.columns
        rest = self._wrapped_into(cell)
        is_first_line = rest and (cell.is_drawn_just_before(rest) or rest.text[0] in "([")
        if is_first_line or cell.phrases[0].height:
            return own
        whole = range(len(self.columns))
        if free == whole and not self.placed and self._off_centre(cell, whole) < 0.8:
            return whole
        walled = self._between_walls(cell)
        room = self._room(cell, free, walled or free)
        return (
            self._over_rule(cell, free, room)
            or (walled if walled == room and self._fills(cell, room) else None)
            or (tile if tile and set(tile) <= set(room) else None)
            or (self._by_alignment(cell, room, is_sparse) if own != range(1) else None)
            or own
        )

    def _between_walls(self, cell: DraftCell) -> range | None:
        left, right = self.columns.each[0].left - 50, self.columns.each[-1].right + 50
        walls = [rule.at for rule in self.layout.vertical.crossing(left, right, cell.level)]
        left = max((x for x in walls if x < cell.middle), default=left)
        right = min((x for x in walls if x > cell.middle), default=right)
        return self.columns.within(left, right) if walls else None

    def _room(self, cell: DraftCell, free: range, walled: range) -> range:
        """The columns that it could span. A heading that is nearly level with it is a neighbour."""
        own, line = cell.columns, cell.lines[0]
        beside = [c for c, h in self.highest.items() if h.lines[0].y - line.y < 0.8 * line.size]
        starts = (free.start, min(walled.start, own.start), *(c + 1 for c in beside if c < own[0]))
        stops = (free.stop, max(walled.stop, own.stop), *(c for c in beside if c > own[-1]))
        return range(max(starts), min(stops))

    def _fills(self, cell: DraftCell, room: range) -> bool:
        """Whether it stands for all the columns between two vertical rules."""
        is_aligned = self._off_centre(cell, room) < 1 or self._is_flush(cell, room.start)
        own = self.columns.extent(cell.columns)
        is_last = cell.columns.start > room.start and cell.columns.stop == room.stop
        has_own_column = is_last and own.misalignment(cell.phrases[0]) < 0.1
        return is_aligned and not has_own_column and len(room) < len(self.columns)

    def _over_rule(self, cell: DraftCell, free: range, room: range) -> range | None:
        """The columns of a short rule under it, or its share of one that several headings have."""
        under = self._under(cell.columns) or self._under(room)
        depth = min((other.lines[0].level for other in under), default=cell.level)
        for rule in self.layout.horizontal.crossing(cell.level, depth, cell.middle):
            ruled = self.columns.within(rule.start, rule.end)
            if 0 < len(ruled) < len(self.columns):
                if not ruled.start and 0 not in self.highest and cell.columns.start:
                    ruled = ruled[1:]
                is_own = set(ruled) <= set(free)
                return ruled if is_own else self._share(cell, rule, ruled, room)
        return None

    def _share(self, cell: DraftCell, rule: Rule, ruled: range, room: range) -> range | None:
        """The heading's share of a rule: from its neighbour's, and flush with or centred on it."""
        own, each = cell.columns, self.columns.each
        start, stop = max(ruled.start, room.start), min(ruled.stop, room.stop)
        if (group := self._repeated_group(own)) and start <= group.start and group.stop <= stop:
            return group
        if not start <= own.start < stop:
            return None
        if stop == ruled.stop:
            return range(start, stop)
        is_first = not start or each[start - 1].middle < rule.start
        left = rule.start if is_first else (each[start - 1].right + each[start].left) / 2
        end = self.columns.within(left, 2 * cell.middle - left).stop
        return range(start, min(stop, max(end, own.stop)))

    def _by_alignment(self, cell: DraftCell, room: range, is_sparse: bool) -> range | None:
        """For a heading with no rule: the columns that it is centred over or flush with."""
        own = cell.columns
        room = range(max(room.start, min(1, own.start)), room.stop)
        spans = [s for s in spans_around(own, room) if all(c in self.highest for c in s)]
        centred = [span for span in spans if self._off_centre(cell, span) < 0.8]
        is_first_line = self._wrapped_into(cell) and self._off_centre(cell, own) < 0.15
        if (group := self._repeated_group(own)) in spans and not is_first_line:
            return group
        is_flush = self._is_flush(cell, own.start)
        rest = self._wrapped_into(cell)
        is_upper = is_sparse and is_flush and not (rest and starts_midway(rest.text))
        if rest and not is_upper and (own in centred or is_flush):
            everything = range(1, len(self.columns))
            return everything if everything in centred and len(everything) > 2 else own
        flush = [span for span in spans if span.start == own.start and is_flush]
        wide = [span for span in centred if len(span) > 1]
        return max(wide or flush or centred, key=len, default=None)

    def _repeated_group(self, own: range) -> range | None:
        """If the headings below repeat, as in "n, %, n, %", the repeat that holds these columns."""
        below = self._under(range(len(self.columns)))
        counts = Counter(heading.text for heading in below)
        repeated = (heading for heading in below if counts[heading.text] > 1)
        groups = grouped(repeated, lambda group, new: all(new.text != old.text for old in group))
        spans = (range(g[0].columns.start, g[-1].columns.stop) for g in groups if len(g) > 1)
        return next((span for span in spans if set(own) <= set(span)), None)

    def _off_centre(self, cell: DraftCell, span: range) -> float:
        return cell.off_centre(self.columns.extent(span))

    def _is_flush(self, cell: DraftCell, column: int) -> bool:
        line = cell.lines[0]
        return abs(line.left - self.columns.each[column].left) < 0.3 * line.size
