"""Drawn lines, on a page that is turned so that its text is upright and y grows downwards."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from typing import NamedTuple

from smallprint.documents.grouping import grouped, merged

_SAME_LINE = 0.6
_WIDEST_BREAK = 2.6
"""In points. TeX breaks a rule by 2 where it meets a double one."""


class Rule(NamedTuple):
    at: float
    """Its y if it is horizontal, and its x if it is vertical."""
    start: float
    end: float

    @property
    def length(self) -> float:
        return self.end - self.start

    def covers(self, place: float) -> bool:
        return self.start <= place <= self.end


class Rules:
    """Parallel rules in order of position, with those that were drawn in pieces made whole."""

    def __init__(self, pieces: Iterable[Rule]) -> None:
        lines = grouped(sorted(pieces), lambda line, piece: piece.at - line[0].at <= _SAME_LINE)
        self.all = [
            Rule(line[0].at, start, end)
            for line in lines
            for start, end in merged(((piece.start, piece.end) for piece in line), _WIDEST_BREAK)
        ]
        self._positions = [rule.at for rule in self.all]

    def between(self, low: float, high: float) -> list[Rule]:
        return self.all[bisect_left(self._positions, low) : bisect_right(self._positions, high)]

    def crossing(self, low: float, high: float, place: float) -> list[Rule]:
        """The rules that are met on the way from `low` to `high`, at `place` along them."""
        return [rule for rule in self.between(low, high) if rule.covers(place)]
