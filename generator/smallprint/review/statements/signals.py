"""The signs that a sentence or a table is the evidence for a statement, and what each is worth."""

import math
import re
from collections.abc import Callable, Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np

from smallprint.documents import Document, Passage
from smallprint.review.prose.quantities import Quantity, quantities
from smallprint.review.statements import contests, words
from smallprint.review.statements.likeness import Likeness
from smallprint.review.statements.paper import PaperSentence, PaperTable, Piece
from smallprint.review.statements.strength import TEST
from smallprint.review.statements.words import Scores, TermIndex


class Weight(NamedTuple):
    """What one unit of a signal adds to the log of the odds that a piece is the evidence."""

    by_words: float
    with_meanings: float


WEIGHTS = {
    "shares words": Weight(1.9, 1.4),
    "shares parts of words": Weight(1.4, 1.0),
    "means the same": Weight(0.0, 8.5),
    "near copy": Weight(-4.3, -6.5),
    "slogan": Weight(-5.4, -7.7),
    "fits the statements beside it": Weight(5.4, 3.5),
    "fits another statement": Weight(-5.3, -4.5),
    "its neighbours fit": Weight(16.1, 8.4),
    "its heading fits": Weight(4.2, 3.0),
    "has the numbers": Weight(0.8, 0.8),
    "has a number more exactly": Weight(1.8, 1.5),
    "gives figures": Weight(0.7, 0.8),
    "cites a chart": Weight(0.9, 0.9),
    "is commentary": Weight(-1.0, -1.1),
    "gives a test": Weight(0.2, 0.3),
    "is a caveat": Weight(0.4, 0.5),
    "rambles": Weight(-0.6, -0.4),
    "is a table": Weight(1.9, 2.3),
    "table for a comparison": Weight(1.2, 1.5),
    "table of tests": Weight(2.2, 2.0),
    "table with the names": Weight(0.5, 0.8),
    "table whose discussion fits": Weight(7.7, 8.3),
    "table in which the subject trails": Weight(0.9, 0.9),
}
"""Fitted as a conditional logit to labelled statements. After changing a signal, fit them again
with `python -m tests.benchmarks.evidence_weights`."""

_NEIGHBOURS = 6
"""How many sentences on either side, under the same heading, make up a sentence's setting."""
_USUAL_LENGTH = 250
_CAVEAT = re.compile(r"(?i)\b(?:however|although|except|only|note that|d(?:id|o|oes) not)\b")
_CHART = re.compile(r"\bFig(?:ure|\.)? ?\d")
_WHO = re.compile(r"(?i)characteristics|demographics")
_P_COLUMN = re.compile(r"(?i)p(?:[- ]?val\w*)?\W*")


class Signals:
    """Each signal has a value for every piece: first the sentences, and then the tables."""

    def __init__(
        self,
        announcement: Document,
        statements: Sequence[Passage],
        pieces: Sequence[Piece],
        likeness: Likeness,
    ) -> None:
        self._announcement, self._statements = announcement, statements
        sentences = [each for each in pieces if isinstance(each, PaperSentence)]
        tables = [each for each in pieces if isinstance(each, PaperTable)]
        self._sentences, self._tables, self._likeness = sentences, tables, likeness
        # For each text, how well its two best statements fit. A lone statement has no rival.
        self._two_best = np.sort(np.pad(likeness.topic, ((1, 0), (0, 0))), axis=0)[-2:].copy()
        self._headings = TermIndex([each.heading for each in sentences], words.concepts)
        self._settings = _settings(sentences)
        self._discussions = {
            table: [n for n, each in enumerate(sentences) if each.table is table]
            for table in tables
        }
        self._numbers = [(n, each) for n, piece in enumerate(pieces) for each in piece.quantities]
        self._values = np.array([each.value for _, each in self._numbers])
        self._is_prose = self._of_sentences(lambda _: 1)
        self._is_summary = self._of_sentences(lambda s: s.section in ("summary", "introduction"))
        self._fixed = {
            "gives figures": self._of_sentences(lambda s: bool(s.quantities)),
            "cites a chart": self._of_sentences(lambda s: bool(_CHART.search(s.text))),
            "is commentary": self._of_sentences(
                lambda s: s.section in ("introduction", "background", "discussion")
            ),
            "gives a test": self._of_sentences(lambda s: bool(TEST.search(s.text))),
            "is a caveat": self._of_sentences(
                lambda s: s.section == "limitations" or bool(_CAVEAT.search(s.text))
            ),
            "rambles": self._of_sentences(lambda s: max(0, math.log(len(s.text) / _USUAL_LENGTH))),
            "is a table": self._of_tables(lambda _: 1),
            "table of tests": self._of_tables(_tests_outcomes),
        }

    def chances(self, row: int) -> Scores:
        """That each piece is the evidence for the statement in this row of the likeness."""
        by_words = self._likeness.meaning is None
        log_odds = np.sum(
            [
                (WEIGHTS[name].by_words if by_words else WEIGHTS[name].with_meanings) * values
                for name, values in self.values(row).items()
            ],
            axis=0,
        )
        odds: Scores = np.exp(log_odds - log_odds.max())
        odds /= odds.sum()
        return odds

    def values(self, row: int) -> dict[str, Scores]:
        statement = self._statements[row].text
        return {
            **self._fixed,
            **self._fit(row),
            **self._setting(statement, row),
            **self._figures(quantities(statement)),
            **self._comparison(statement),
        }

    def _fit(self, row: int) -> dict[str, Scores]:
        coverage, wording, meaning, topics = self._likeness
        topic = topics[row]
        second, best = self._two_best
        beside, nothing = self._beside(row), np.zeros_like(topic)
        alike = nothing if meaning is None else meaning[row]
        return {
            "shares words": np.log(0.1 + coverage[row]),
            "shares parts of words": np.log(0.05 + wording[row]),
            "means the same": self._is_prose * (alike - alike.mean()),
            "near copy": wording[row] ** 2,
            "slogan": self._is_summary * wording[row],
            "fits the statements beside it": topics[beside].mean(axis=0) if beside else nothing,
            "fits another statement": np.where(topic < best, best, second),
        }

    def _beside(self, row: int) -> list[int]:
        """The statements just before and after this one, if they are in its paragraph."""

        def are_joined(first: int) -> bool:
            between = slice(self._statements[first].end, self._statements[first + 1].start)
            return "\n\n" not in self._announcement.text[between]

        others = (n for n in (row - 1, row + 1) if 0 <= n < len(self._statements))
        return [n for n in others if are_joined(min(n, row))]

    def _setting(self, statement: str, row: int) -> dict[str, Scores]:
        """A finding, or a table, often lacks words that the prose around it has."""
        wording = self._likeness.wording[row]
        starts, ends = self._settings
        totals = np.concatenate([[0], wording.cumsum()])
        return {
            "its neighbours fit": self._padded((totals[ends] - totals[starts]) / (ends - starts)),
            "its heading fits": self._padded(self._headings.cosines(statement)),
            "table whose discussion fits": self._of_tables(
                lambda table: wording[self._discussions[table]].max(initial=0)
            ),
        }

    def _figures(self, stated: Sequence[Quantity]) -> dict[str, Scores]:
        """A number tells more, the fewer places have it."""
        size = len(self._sentences) + len(self._tables)
        shared, more_exact = np.zeros((2, size), np.float32)
        for number in stated:
            in_range = np.flatnonzero((number.low <= self._values) & (self._values <= number.high))
            found = [self._numbers[at] for at in in_range]
            holders = list({n for n, each in found if number.may_be_in(each.unit)})
            shared[holders] += np.log1p(size / (1 + len(holders)))
            exact = [n for n, e in found if e.unit == number.unit and e.figures > number.figures]
            more_exact[exact] = 1
        return {
            "has the numbers": np.sqrt(shared),
            "has a number more exactly": more_exact * self._is_prose,
        }

    def _comparison(self, statement: str) -> dict[str, Scores]:
        compares = contests.compares(statement)

        def trails(table: PaperTable) -> bool:
            found = contests.contests(statement, table) if compares else []
            return any(contests.margin(each) < 0 for each in found)

        return {
            "table for a comparison": self._fixed["is a table"] * compares,
            "table with the names": self._of_tables(
                lambda table: min(4, contests.names_matched(statement, table))
            ),
            "table in which the subject trails": self._of_tables(trails),
        }

    def _of_sentences(self, value: Callable[[PaperSentence], float]) -> Scores:
        return self._padded(np.array([value(each) for each in self._sentences]))

    def _of_tables(self, value: Callable[[PaperTable], float]) -> Scores:
        values = np.array([value(each) for each in self._tables], np.float32)
        return np.pad(values, (len(self._sentences), 0))

    def _padded(self, of_sentences: Scores) -> Scores:
        return np.pad(of_sentences.astype(np.float32), (0, len(self._tables)))


def _tests_outcomes(table: PaperTable) -> bool:
    """A table of who took part may have p values too."""
    has_column = any(_P_COLUMN.fullmatch(cell.text) for row in table.printed.rows for cell in row)
    has_tests = has_column or TEST.search(table.description)
    return bool(has_tests and not _WHO.search(table.printed.caption))


def _settings(sentences: Sequence[PaperSentence]) -> np.ndarray:
    """The range of each sentence's neighbours: a row of starts, and a row of ends."""
    ranges: list[tuple[int, int]] = []
    for _, group in groupby(sentences, key=lambda each: each.heading or each.paragraph):
        start = len(ranges)
        end = start + len(list(group))
        ranges += [
            (max(start, n - _NEIGHBOURS), min(end, n + _NEIGHBOURS + 1)) for n in range(start, end)
        ]
    return np.array(ranges, int).reshape(-1, 2).T
