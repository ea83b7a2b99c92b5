"""Works out which cells of a table a sentence's figures may stand for."""

import re
from collections.abc import Iterable, Sequence
from itertools import product
from typing import NamedTuple

from smallprint.printed import Number
from smallprint.review import names
from smallprint.review.comparisons import CONTRASTS, gives_gain, is_comparable
from smallprint.review.figures import agree, is_distinctive, overlap
from smallprint.review.grid import FigureGrid, GridLine
from smallprint.review.lead import CellFigure
from smallprint.review.prose.clauses import clause_around
from smallprint.review.prose.conditions import Conditions, conditions_on
from smallprint.review.prose.mentions import Mention
from smallprint.review.prose.stated import StatedNumber
from smallprint.review.prose.topics import TableMentions, is_named_by_caption, subjects_of
from smallprint.review.sources import Sources

MOST_PAIRS = 2000
_MODEL = re.compile(r"\b(?!Pass@|Top-)[A-Z][a-z]*[-A-Z\d][\w.-]*|\bo\d\b")
_CREDIT = re.compile(r"(?: \w+)? (?:of|for|by|from) (?:the )?")
"""What joins a figure to its owner in "46.4% achieved by X"."""
_POSSESSION = re.compile(r"['’]s |(?: \[\d+\])? \(| (?:at|with) ")
"""Likewise in "X's 46.4%" and "X (46.4%)"."""
_FRONTED = re.compile(r"With an? [^,]* of |(?:Scor|Achiev|Reach)ing [^,]*")
_CONTRAST = re.compile(r"\b(?:from|vs\.?|versus|against|compared (?:to|with)) (?:the )?$")
_RUNNER_UP = re.compile(r"(?i)\b(?:second|best|strongest|runner|state-of-the-art|sota)")

Owners = tuple[GridLine, ...]
"""The row that has a score, or the two whose scores give a gain."""


class CellResult(NamedTuple):
    """A score, or the gap between two, as a sentence's figure may quote it."""

    stated: StatedNumber
    owners: Owners
    test: GridLine
    cells: Sequence[CellFigure]
    is_certain: bool = False
    """Whether the sentence cites the table, or quotes another figure from these rows."""

    @property
    def scale(self) -> int:
        """Prose may give as a percentage what its table prints as a fraction."""
        stated = self.stated
        is_percent = "%" in stated.match[0] or stated.is_in_points or stated.number.value > 10
        is_fraction = all(abs(cell.value) <= 1 and "%" not in cell.printed for cell in self.cells)
        return 100 if is_percent and is_fraction else 1

    @property
    def value(self) -> float:
        first, *other = self.cells
        return self.scale * abs(first.value - sum(cell.value for cell in other))

    @property
    def is_exact(self) -> bool:
        """Whether the printed cells give the figure, with no help from their own rounding."""
        return overlap(self.stated.number, Number(self.value, self.value, self.value))

    @property
    def is_possible(self) -> bool:
        """But for its sign or scale. A gain may also be relative."""
        number, (first, *other) = self.stated.number, (cell.number for cell in self.cells)
        if other:
            ways = ("difference",) if self.stated.is_in_points else CONTRASTS
            return gives_gain(first, other[0], number, ways)
        scaled = ([by * end for end in abs(first).triple] for by in (1, 100, 0.01))
        return any(agree(number, Number(value, low, high)) for value, low, high in scaled)


class Placing:
    """One sentence, read against one table that has a model in each row."""

    def __init__(self, sources: Sources, at: int, named: TableMentions) -> None:
        self._sources, self._at, self._named = sources, at, named
        self._sentence, self._figures = sources.sentences[at], sources.stated[at]
        self.grid: FigureGrid = named.grid
        rows = [row for each in named.rows if not each.is_group for row in each.lines]
        self._mentioned = list(dict.fromkeys(rows + sources.own_rows(self.grid)))
        self._named_tests = [test for each in named.columns for test in each.lines]

    @property
    def has_too_many_gains(self) -> bool:
        """Whether so many pairs of rows could be meant that some would give any gain at all."""
        return bool(self._named_tests) and len(self._mentioned) * len(self.grid.rows) > MOST_PAIRS

    def has_roughly(self, stated: StatedNumber) -> bool:
        """Whether its test gives the figure within rounding, as any score or as a named gain."""
        tests = self.tests(stated) or self._named_tests
        owners: Iterable[Owners] = product(self.grid.rows)
        if stated.is_gain and tests:
            named = [row for each in self._named.rows for row in each.lines]
            owners = product([*named, *self._subjects(stated)], repeat=2)
        return any(each.is_possible for each in self._results(stated, owners, tests))

    def has_exactly(self, stated: StatedNumber, on_any_test: bool) -> bool:
        """Whether any plausible reading gives it, even one that goes against the words."""
        rows, tests = self.grid.rows, self._named_tests
        results = self._results(stated, product(rows), tests)
        if on_any_test:
            results += self._results(stated, product(self._mentioned), self.grid.columns)
        if stated.is_gain and tests:
            pairs = product(self._subjects(stated) or self._mentioned, rows)
            results += self._results(stated, pairs, tests)
        return stated.text in self.grid.legend or any(each.is_exact for each in results)

    def as_neighbours_show(self, stated: StatedNumber) -> list[CellResult]:
        """In the rows that give another of the sentence's figures exactly, for another test."""
        if not (tests := self.tests(stated)):
            return []
        rows = self.grid.rows
        pairs = self._named_pairs(stated) or list(product(self._mentioned, rows))
        shown = [
            result
            for other in self._figures
            if self._go_together(stated, other)
            for result in self._results(
                other, pairs if other.is_gain else product(rows), self.tests(other)
            )
            if result.is_exact and result.test not in tests
        ]
        is_plain = len({frozenset(each.owners) for each in shown}) == 1
        if not (is_plain and self._conditions(stated).later.allow(self.grid)):
            return []
        # Of a test's several measures or splits, it is the one that the other figure has.
        alike = [test for test in tests if not set(test.path).isdisjoint(shown[0].test.path)]
        owners = max(shown, key=lambda each: each.cells[0].value).owners
        return self._results(stated, [owners], alike or tests, is_certain=True)

    def as_named(self, stated: StatedNumber) -> list[CellResult]:
        """In the rows that the sentence's words give it, unless they set a condition."""
        sentence, grid, tests = self._sentence, self.grid, self.tests(stated)
        is_cited, has_own = sentence.is_about(grid), bool(self._sources.own_rows(grid))
        is_certain = is_cited and bool(tests)
        # Many tables have an average, and any has some score near a given figure.
        if not tests or tests[0].is_summary:
            if not (has_own and (is_cited or is_named_by_caption(sentence, grid))):
                return []
            if not (tests or stated.is_gain) and "." in stated.text and is_distinctive(stated.text):
                tests = [column for column in grid.columns if not column.is_setting]
        is_elsewhere = not is_cited and (sentence.cites or not has_own)
        if not tests or is_elsewhere or not self._conditions(stated).allow(grid):
            return []
        if not stated.is_gain:
            return self._results(stated, product(self._scorers(stated)), tests, is_certain)
        if self._others(stated) or not _RUNNER_UP.search(sentence.text):
            return self._results(stated, self._named_pairs(stated), tests, is_certain)
        pairs = product(self._subjects(stated), self._sources.rival_rows(grid))
        results = self._results(stated, pairs, tests, is_certain)
        return sorted(results, key=lambda each: each.cells[1].value)[-1:]

    def is_of_another(self, result: CellResult) -> bool:
        """Whether it is only taken to be meant because its row's name starts like another's."""
        lexicon, text = self._sources.lexicon, self._sentence.text
        is_other = any(lexicon.means_another(text, self.grid, row) for row in result.owners)
        return is_other and not self._sentence.is_about(self.grid)

    def _results(
        self,
        stated: StatedNumber,
        owners: Iterable[Owners],
        tests: Sequence[GridLine],
        is_certain: bool = False,
    ) -> list[CellResult]:
        found = []
        for rows, test in product(owners, tests):
            cells = [cell for row in dict.fromkeys(rows) if (cell := self.grid.at(row, test))]
            if len(cells) == len(rows) and not (len(rows) > 1 and names.is_contrast(test.label)):
                found.append(CellResult(stated, rows, test, cells, is_certain))
        return found

    def tests(self, stated: StatedNumber) -> Sequence[GridLine]:
        """Those that the sentence names for this figure."""
        alike = [each for each in self._figures if each.is_gain == stated.is_gain]
        return stated.tests(self._named.columns, alike)

    def _conditions(self, stated: StatedNumber) -> Conditions:
        return conditions_on(self._sentence, stated.match)

    def _subjects(self, stated: StatedNumber) -> Sequence[GridLine]:
        text, start = self._sentence.text, stated.match.start()
        verb = len(text) if _FRONTED.fullmatch(text, 0, start) else start
        return subjects_of(self._sources, self._at, verb, self._named)

    def _others(self, stated: StatedNumber) -> list[Mention]:
        """The rows that are named, but for the subject."""
        subjects = set(self._subjects(stated))
        return [each for each in self._named.rows if subjects.isdisjoint(each.lines)]

    def _named_pairs(self, gain: StatedNumber) -> list[Owners]:
        """The subject, with each rival that is named."""
        rivals = [row for each in self._others(gain) if not each.is_group for row in each.lines]
        pairs = product(self._subjects(gain), rivals)
        return [pair for pair in pairs if is_comparable(self.grid, *pair)]

    def _scorers(self, score: StatedNumber) -> Sequence[GridLine]:
        """The rows whose figure it may be: one that is named beside it, or else the subject."""
        text, (start, end) = self._sentence.text, score.match.span()
        for each in self._named.rows:
            if _CREDIT.fullmatch(text, end, each.start):
                return each.lines
        credit = _CREDIT.match(text, end)
        owner = credit and _MODEL.match(text, credit.end())
        nearest = [owner] if owner else list(_MODEL.finditer(text, max(0, start - 60), start))[-1:]
        if any(map(self._is_unknown, nearest)):
            return []
        for each in self._named.rows:
            if _POSSESSION.fullmatch(text, each.end, start):
                return each.lines
        if _CONTRAST.search(text, max(0, start - 20), start):
            return [each.lines[0] for each in self._others(score) if len(each.lines) == 1]
        # As in "the score of X is".
        named = [m.lines for m in self._named.rows if text[: m.start].endswith("score of ")]
        return self._subjects(score) or (named[0] if named else [])

    def _go_together(self, stated: StatedNumber, other: StatedNumber) -> bool:
        """Whether they are two items of one list, and so have the same owners."""
        first, last = sorted(each.match.start() for each in (stated, other))
        text = stated.match.string
        is_telling = other.is_gain or is_distinctive(other.text)
        return (
            stated.is_gain == other.is_gain
            and is_telling
            and clause_around(text, last, last).start <= first < last
            and not any(first < each.start < last for each in self._named.rows)
            and not any(map(self._is_unknown, _MODEL.finditer(self._sentence.text, first, last)))
            and not _CONTRAST.search(text, max(0, first - 20), stated.match.start())
        )

    def _is_unknown(self, name: re.Match[str]) -> bool:
        """Whether it is the name of some model that this table does not have."""
        mentions = (*self._named.rows, *self._named.columns)
        return not (
            any(each.start < name.end() and name.start() < each.end for each in mentions)
            or name[0] in self.grid.legend
        )
