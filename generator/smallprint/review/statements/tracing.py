"""Traces each number of a statement to the sentence or the cell that it comes from.

A paper holds so many numbers that almost any can be found in it, or made from two of them. So the
fewer digits a number has, and the more arithmetic it needs, the closer its origin must be to the
statement's subject.
"""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, combinations, pairwise, permutations, product
from typing import NamedTuple

from smallprint.review.lead import CellFigure, CellPlace
from smallprint.review.prose.quantities import Quantity, quantities
from smallprint.review.statements import contests
from smallprint.review.statements.paper import Paper, PaperSentence, PaperTable
from smallprint.review.statements.ranking import Ranking
from smallprint.review.statements.statement import Origin, Trace
from smallprint.review.statements.words import concepts

_NEAR_SENTENCES, _NEAREST_SENTENCES, _NEAR_TABLES = 8, 3, 3
"""How many of a statement's likeliest pieces are searched. Sums use only the nearest."""
_MOST_NAMED_CELLS, _MOST_NAMED_ROWS = 8, 3
"""A statement that names more than these points to none in particular."""
_TELLING_FIGURES = 3
"""A number with this many significant digits is seldom found by chance."""
_REACH = 80
"""How many characters on either side of a number say what it is."""
_RATIO = re.compile(r"\b(?:ratios?|relative risk|a?[OHR]R|IRR)\b")
_NO_SHARE = re.compile(r"(?i)\bp[- ]value|(?:odds|hazard) ratio|β|\((?:h|min|years|kg|[cm]m)\)")
"""A heading under which 0.35 is not 35%."""
_LARGEST_ROUNDING = 0.12
"""As a share of the stated number, so that 2.4 does not pass for 2."""


class Printed(NamedTuple):
    """A number in a paper."""

    quantity: Quantity
    origin: Origin
    context: str
    """Its sentence, or the names of its row and column."""
    may_be_share: bool = True

    @property
    def is_cell(self) -> bool:
        return isinstance(self.origin.place, CellPlace)

    def shares(self, topic: set[str]) -> int:
        """How many of the topic's words are in its headings, or close to it in its sentence."""
        around = self.context[max(0, self.quantity.end - _REACH) : self.quantity.end + _REACH]
        return len(topic.intersection(concepts(self.context if self.is_cell else around)))


Pair = tuple[Printed, Printed]


class Nearby(NamedTuple):
    """The numbers in the likeliest evidence for one statement."""

    topic: set[str]
    """The words that say what the statement is about."""
    closest: list[Printed]
    """From the sentence that most nearly says what it does."""
    with_all: list[Printed]
    """From sentences that have all of its numbers."""
    nearest: list[Printed]
    near: list[Printed]
    tabled: list[Printed]
    """Cells that the statement points to less plainly. A figure must be in one as printed."""
    pairs: list[Pair]
    """Those that could have been compared: neighbours in a sentence, or cells in a column."""


class Tracer:
    def __init__(self, papers: Sequence[Paper]) -> None:
        self._of_table = {t: list(_in_table(t)) for paper in papers for t in paper.tables.values()}
        self._own_words = {word for paper in papers for word in paper.own_words}
        self._by_value: dict[str, list[Printed]] = defaultdict(list)
        in_prose = (each for paper in papers for s in paper.sentences for each in _in_sentence(s))
        for each in (*in_prose, *(cell for cells in self._of_table.values() for cell in cells)):
            self._by_value[_key(each.quantity.value)].append(each)

    def traces(self, statement: str, ranking: Ranking) -> list[Trace]:
        stated = list({each.text: each for each in quantities(statement)}.values())
        if not stated:
            return []
        nearby = self._nearby(statement, stated, ranking)
        traces = {number: self._trace(number, nearby) for number in stated}
        for number in stated:
            if (figure := _restated(number, stated)) and traces[figure].origins:
                traces[number] = Trace(number.text, traces[figure].origins, "rounded")
        return list(traces.values())

    def _nearby(self, statement: str, stated: list[Quantity], ranking: Ranking) -> Nearby:
        sentences = [list(_in_sentence(each)) for each in ranking.sentences[:_NEAR_SENTENCES]]
        nearest, tables = sentences[:_NEAREST_SENTENCES], ranking.tables[:_NEAR_TABLES]
        by_closeness = sorted(ranking.sentences, key=lambda each: ranking.closeness[each])
        closest = list(_in_sentence(by_closeness[-1])) if by_closeness else []
        # One number may be in a sentence by chance, but hardly two.
        with_all = [each for each in nearest if len(stated) > 1 and _has_all(stated, each)]
        # The "B" of "7B" says nothing of the subject.
        topic = {word for word in concepts(statement) if word.isalpha() and len(word) > 1}
        return Nearby(
            topic=topic - self._own_words,
            closest=closest,
            with_all=[*chain(*with_all)],
            nearest=[*chain(*nearest)],
            near=[*closest, *chain(*sentences), *self._cells_about(statement, tables)],
            tabled=[*self._under_captions(topic, tables)],
            pairs=[*chain(*map(pairwise, nearest)), *_compared_cells(statement, tables)],
        )

    def _trace(self, number: Quantity, nearby: Nearby) -> Trace:
        topic = nearby.topic

        def is_credible(each: Printed) -> bool:
            is_sure = each in nearby.closest or each in nearby.with_all
            return not _is_commonplace(number) or is_sure or _is_on(topic, each)

        near = [each for each in nearby.near if is_credible(each)]
        tabled = nearby.tabled if number.figures >= _TELLING_FIGURES else []
        # Of two places that print a number, the one among the statement's words is meant.
        near.sort(key=lambda each: (each not in nearby.with_all, -each.shares(topic)))
        if found := _found(number, near, [*self._elsewhere(topic, number), *tabled]):
            return found
        on_topic = [each for each in nearby.near if _is_on(topic, each, words=1)]
        nearest = [each for each in nearby.nearest if is_credible(each)]
        pairs = [(a, b) for a, b in nearby.pairs if a.is_cell or is_credible(a)]
        derived = chain(_from_ratios(number, on_topic), _derived(number, nearest, pairs))
        return next(derived, Trace(number.text))

    def _cells_about(self, statement: str, tables: Sequence[PaperTable]) -> list[Printed]:
        """Those whose row and column have the most words in common with the statement."""
        words = set(concepts(statement))
        cells = [cell for table in tables for cell in self._of_table[table]]
        # A place begins with its document, table, row and column.
        named = {place[:4] for table in tables for place in contests.named_cells(statement, table)}
        shared = [len(words.intersection(concepts(cell.context))) for cell in cells]
        least = max(1, max(shared, default=0))
        is_pinpointed = len(named) <= _MOST_NAMED_CELLS
        return [
            cell
            for cell, count in zip(cells, shared, strict=True)
            if count >= least or (is_pinpointed and cell.origin.place[:4] in named)
        ]

    def _under_captions(self, topic: set[str], tables: Sequence[PaperTable]) -> Iterator[Printed]:
        """The cells of each table that have most of the topic, in their headings or caption."""
        for table in tables:
            caption, cells = concepts(table.printed.caption), self._of_table[table]
            shared = [len(topic & {*caption, *concepts(cell.context)}) for cell in cells]
            most = max([1, *shared])
            yield from (cell for cell, count in zip(cells, shared, strict=True) if count == most)

    def _elsewhere(self, topic: set[str], stated: Quantity) -> list[Printed]:
        """The same value anywhere in the papers, if the words around it are the statement's."""
        if stated.figures > _TELLING_FIGURES or stated.value >= 1000:
            needed = 0
        else:
            needed = 3 if stated.figures == _TELLING_FIGURES or stated.unit else 4
        keys = dict.fromkeys(map(_key, (stated.value, stated.value / stated.unit_size)))
        same = [each for key in keys for each in self._by_value.get(key, [])]
        return [each for each in same if len(topic.intersection(concepts(each.context))) >= needed]


def _restated(number: Quantity, stated: list[Quantity]) -> Quantity | None:
    """For the "a third" of "a third (32%)", the figure that it puts into words."""
    figures = (each for each in stated if each.text[0].isdigit() and each.unit == number.unit)
    return next((n for n in figures if number.text[0].isalpha() and number.allows(n.value)), None)


def _has_all(stated: Iterable[Quantity], sentence: list[Printed]) -> bool:
    """Whether each stated number has an origin of its own in the sentence."""
    found = [_found(each, sentence, []) for each in stated]
    return all(found) and len({each.origins for each in found if each}) == len(found)


def _is_commonplace(stated: Quantity) -> bool:
    """Any page of results has a figure that rounds to a whole percentage."""
    return stated.unit == "percent" and stated.value < 100 and not stated.value % 1


def _is_on(topic: set[str], printed: Printed, words: int = 2) -> bool:
    """Whether a cell's headings have one of the topic's words, or a sentence has so many."""
    needed = 1 if printed.is_cell else min(words, len(topic))
    return printed.shares(topic) >= needed


def _found(stated: Quantity, near: list[Printed], elsewhere: list[Printed]) -> Trace | None:
    """As printed in either list, or else rounded from one that is near."""
    for each in (*near, *elsewhere):
        if any(math.isclose(value, stated.value) for value in _readings(each, stated)):
            return Trace(stated.text, (each.origin,), "as printed")
    # "About 1.5" allows 1.4, but more likely stands for a 1.46 further down the list.
    for bounds in (*quantities(stated.text), stated):
        for each in near:
            if any(_rounds_to(bounds, value) for value in _readings(each, stated)):
                return Trace(stated.text, (each.origin,), "rounded")
    return None


def _rounds_to(stated: Quantity, value: float) -> bool:
    return stated.allows(value) and abs(value - stated.value) <= _LARGEST_ROUNDING * stated.value


def _key(value: float) -> str:
    return f"{value:.9g}"


def _in_sentence(sentence: PaperSentence) -> Iterator[Printed]:
    for each in sentence.quantities:
        origin = Origin(sentence.paper.id, each.text, sentence.passage)
        yield Printed(each, origin, sentence.text)


def _in_table(table: PaperTable) -> Iterator[Printed]:
    for place, text in table.cells:
        for each in quantities(text):
            context = f"{place.row_name} {place.column_name}"
            # The 30 of "30 to 45 years" or of "30 (48%)" is no percentage.
            is_count = not each.value % 1 and re.search(r"%|[a-z]{4}", text)
            origin = Origin(table.paper.id, each.text, place)
            yield Printed(each, origin, context, not (is_count or _NO_SHARE.search(context)))


def _readings(printed: Printed, stated: Quantity) -> Iterator[float]:
    """Its value in the statement's unit.

    Either may give the unit elsewhere: in a heading, or just once in "56.3 ± 15.7 vs 46.2 years".
    """
    value, unit = printed.quantity.value, printed.quantity.unit
    is_telling = stated.figures >= _TELLING_FIGURES
    if unit == stated.unit:
        yield value
    elif stated.unit == "percent" and not printed.may_be_share:
        return
    elif not unit and (printed.is_cell or is_telling or (stated.unit == "times" and value % 1)):
        yield value * stated.unit_size
    elif not stated.unit and is_telling:
        yield value / printed.quantity.unit_size
    if (unit, stated.unit) == ("", "percent") and value < 1:
        yield 100 * value


def _compared_cells(statement: str, tables: Iterable[PaperTable]) -> Iterator[Pair]:
    """For a test that is named: two entries that are named, or the subject and its best rival."""

    def printed(table: PaperTable, figure: CellFigure) -> list[Printed]:
        origin = Origin(table.paper.id, figure.text, figure.place)
        return [Printed(each, origin, "") for each in quantities(figure.text)]

    for table in tables:
        named = contests.named_lines(statement, table)
        pairs = [
            (each.ours, contests.closest_rival(each))
            for each in contests.contests(statement, table)
            if any(line.name == each.test for line in named)
        ]
        for way in (way for grid in table.grids for way in grid.both_ways):
            for test in (column for column in way.columns if column in named):
                figures = [figure for row, figure in way.down(test).items() if row in named]
                pairs += combinations(figures, 2) if len(figures) <= _MOST_NAMED_ROWS else ()
        for a, b in pairs:
            yield from product(printed(table, a), printed(table, b))


def _from_ratios(stated: Quantity, near: list[Printed]) -> Iterator[Trace]:
    """As a hazard ratio of 0.62 gives "38% lower"."""
    for each in filter(_is_ratio, near):
        if stated.unit == "percent" and stated.allows(100 * abs(each.quantity.value - 1)):
            yield Trace(stated.text, (each.origin,), "a ratio, as a change")


def _is_ratio(printed: Printed) -> bool:
    """The first figure after a ratio's name is one, and the ends of its interval are not."""
    quantity, name = printed.quantity, printed.context
    start = quantity.end - len(quantity.text)
    if not printed.is_cell:
        name = re.split(r"\d", name[:start])[-1]
    is_first = not (printed.is_cell and start)
    return quantity.unit == "times" or bool(is_first and quantity.value % 1 and _RATIO.search(name))


def _derived(stated: Quantity, nearest: list[Printed], pairs: list[Pair]) -> Iterator[Trace]:
    for a, b in chain.from_iterable(map(permutations, pairs)):
        for how, value in _arithmetic(stated, a.quantity, b.quantity):
            if _rounds_to(stated, value):
                yield Trace(stated.text, (a.origin, b.origin), how)
    # The parts of a total are often given in different sentences.
    for a, b in combinations([each for each in nearest if each.quantity.value >= 100], 2):
        is_sum = math.isclose(a.quantity.value + b.quantity.value, stated.value)
        if is_sum and a.quantity.unit == b.quantity.unit == stated.unit:
            yield Trace(stated.text, (a.origin, b.origin), "the sum")


def _arithmetic(stated: Quantity, a: Quantity, b: Quantity) -> Iterator[tuple[str, float]]:
    if a.unit != b.unit or not b.value:
        return
    if stated.unit == "times":
        yield "the ratio", a.value / b.value
    elif stated.unit == a.unit or {stated.unit, a.unit} == {"", "percent"}:
        yield "the difference", a.value - b.value
    if stated.unit == "percent":
        yield "the relative change", 100 * abs(a.value / b.value - 1)
        if a.value < b.value and not (a.unit or a.value % 1 or b.value % 1):
            yield "the one as a share of the other", 100 * a.value / b.value
