"""The columns of a table, once they are known."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise

from smallprint.documents.pdf.tables.extents import Extent
from smallprint.documents.pdf.tables.phrases import Phrase, PhraseLine
from smallprint.documents.pdf.tables.wording import is_unfinished


@dataclass(order=True)
class ColumnExtent(Extent):
    """How far a column's text reaches, leaving aside cells that span other columns too."""

    left: float
    right: float

    @classmethod
    def around(cls, parts: Iterable[Extent]) -> "ColumnExtent":
        lefts, rights = zip(*((part.left, part.right) for part in parts), strict=True)
        return cls(min(lefts), max(rights))

    def misalignment(self, phrase: Phrase) -> float:
        """In ems, how far the phrase is from being flush left, flush right or centred."""
        offsets = (phrase.left - self.left, phrase.right - self.right, phrase.middle - self.middle)
        return min(map(abs, offsets)) / phrase.size


@dataclass(frozen=True)
class Columns:
    each: list[ColumnExtent]

    def __len__(self) -> int:
        return len(self.each)

    @property
    def width(self) -> float:
        return self.each[-1].right - self.each[0].left

    def extent(self, span: range) -> ColumnExtent:
        return ColumnExtent(self.each[span[0]].left, self.each[span[-1]].right)

    def moved(self, by: float) -> "Columns":
        return Columns([ColumnExtent(each.left + by, each.right + by) for each in self.each])

    def under(self, phrase: Phrase) -> range:
        """The columns that the phrase reaches well into, or else the nearest one."""
        left, right = phrase.left, phrase.right
        first = bisect_right(self.each, left + 0.5, key=lambda column: column.right)
        end = bisect_left(self.each, right - 0.5, key=lambda column: column.left)
        if first >= end:
            near = range(max(0, end - 1), min(len(self), first + 1))
            at = min(near, key=lambda c: phrase.distance(self.each[c]))
            return range(at, at + 1)
        if end - first > 1 and len(core := self.within(left, right)) == 1:
            return core if self.each[core.start].misalignment(phrase) < 0.15 else range(first, end)
        return range(first, end)

    def under_headings(self, line: PhraseLine) -> list[range]:
        """The columns of each heading. As many headings as columns get one each, aligned or not."""
        spans = [self.under(phrase) for phrase in line.phrases]
        skipped = len(self) - len(spans)
        is_near = all(span.start - 1 <= c <= span.stop for c, span in enumerate(spans, skipped))
        lacks_only_stub = skipped == 1 and spans[0].stop > 1 and len(spans) > 1
        if is_near and (skipped == 0 or lacks_only_stub):
            return [range(c, c + 1) for c in range(skipped, len(self))]
        return spans

    def within(self, left: float, right: float) -> range:
        """The columns whose middles lie in this stretch."""
        middles = [column.middle for column in self.each]
        return range(bisect_left(middles, left), bisect_right(middles, right))

    def split(self, line: PhraseLine) -> PhraseLine:
        """Parts cells that are set so close together that they were taken for one phrase."""
        return PhraseLine(part for phrase in line.phrases for part in self._parts(phrase))

    def _parts(self, phrase: Phrase) -> Iterator[Phrase]:
        span = self.under(phrase)
        # A long number may run up to a word that is too short to count as in the next column.
        may_go_on = phrase.runs[0].text.isdecimal() and span.stop < len(self)
        if (len(span) > 1 or may_go_on) and not phrase.height:
            own, following = self.each[span.start : span.start + 2]
            for at, (before, run) in enumerate(pairwise(phrase.runs), 1):
                gap = (run.left - before.right) / phrase.size
                if gap < 0.2 or run.left < own.right or before.right > following.left:
                    continue
                head, rest = phrase.cut(at)
                tail = list(self._parts(rest))
                fits = max(own.misalignment(head), following.misalignment(tail[0])) < 0.05
                if fits and not is_unfinished(head.text):
                    yield from (head, *tail)
                    return
        yield phrase


def spans_around(own: range, room: range) -> list[range]:
    """Every run of columns within `room` that takes in `own`."""
    starts, stops = range(room.start, own.start + 1), range(own.stop, room.stop + 1)
    return [range(start, stop) for start in starts for stop in stops]
