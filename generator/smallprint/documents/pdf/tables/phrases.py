"""Runs to phrases, which are words with no more than a space between them, and phrases to lines."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from smallprint.documents.boxes import Box
from smallprint.documents.grouping import grouped
from smallprint.documents.pdf.runs import SPACE, TALL_SIGNS, Run, spell
from smallprint.documents.pdf.tables.extents import Extent
from smallprint.documents.pdf.tables.rules import Rules
from smallprint.documents.pdf.tables.wording import is_decimal

_WIDEST_SPACE, _WIDEST_SPACE_AFTER_A_STOP = 0.48, 0.65
"""In ems."""
_BRACKETED_ABBREVIATION = re.compile(r"[(\[]\w*[a-z]\.\Z")
"""As in "(Acc. %)", where TeX takes the stop for the end of a sentence."""
_ALPHANUMERIC = re.compile(r"[^\W_]")
_THOUSANDS = re.compile(r"\d{1,3}(?:, \d{3})+")
"""TeX puts a thin space after each comma of a number that is set as mathematics."""


@dataclass(eq=False, slots=True)
class Phrase(Extent):
    runs: Sequence[Run]
    text: str
    left: float
    right: float
    y: float
    """The baseline, measured downwards."""
    size: float
    first: int
    last: int
    """The places of its first and last runs in the order in which the page is drawn."""
    height: float = 0
    """How far it reaches up the page if it is printed sideways, centred on `y`. Otherwise 0."""

    @classmethod
    def of(cls, runs: Sequence[Run], first: int) -> "Phrase":
        worded = [run for run in runs if _ALPHANUMERIC.search(run.text)]
        main = max(worded or runs, key=lambda run: (run.size if worded else 0, len(run.text)))
        left, right = min(run.left for run in runs), max(run.right for run in runs)
        last = first + len(runs) - 1
        return cls(runs, _text(runs, main), left, right, -main.baseline, main.size, first, last)

    def cut(self, at: int) -> tuple["Phrase", "Phrase"]:
        """The runs before this index, and the rest."""
        return Phrase.of(self.runs[:at], self.first), Phrase.of(self.runs[at:], self.first + at)

    @property
    def top(self) -> float:
        return self.y - 0.75 * self.size - self.height / 2

    @property
    def bottom(self) -> float:
        return self.y + 0.2 * self.size + self.height / 2

    @property
    def box(self) -> Box:
        """With y growing upwards again, as a page's does."""
        return Box(self.left, -self.bottom, self.right, -self.top)

    @property
    def level(self) -> float:
        """The y of the middle of its letters."""
        return self.y - 0.3 * self.size


class PhraseLine(Extent):
    """Phrases on one baseline, from left to right."""

    def __init__(self, phrases: Iterable[Phrase]) -> None:
        self.phrases = sorted(phrases, key=lambda phrase: phrase.left)
        main = max(self.phrases, key=lambda phrase: phrase.size)
        self.y, self.size, self.level = main.y, main.size, main.level
        self.left = self.phrases[0].left
        self.right = max(phrase.right for phrase in self.phrases)

    @property
    def text(self) -> str:
        return " ".join(phrase.text for phrase in self.phrases)

    @property
    def runs(self) -> list[Run]:
        return [run for phrase in self.phrases for run in phrase.runs]


def gather(runs: Sequence[Run], vertical: Rules) -> Iterator[Phrase]:
    start = 0
    while start < len(runs):
        end = _phrase_end(runs, start, vertical)
        yield Phrase.of(runs[start:end], start)
        start = end


def _phrase_end(runs: Sequence[Run], start: int, vertical: Rules) -> int:
    main = runs[start]
    right, is_formula = main.right, False
    for at in range(start + 1, len(runs)):
        before, run = runs[at - 1], runs[at]
        size = max(run.size, main.size)
        offset = abs(run.baseline - main.baseline) / size
        if offset > 0.5 and (run.text[0] in TALL_SIGNS or main.text[0] in TALL_SIGNS):
            is_formula = True
        if is_formula:
            fits = offset < 2.3 and runs[start].left - size < run.left < right + 0.8 * size
            is_next_line = offset > 0.9 and run.size == size and run.left < right - 3 * size
            if not fits or is_next_line:
                return at
        elif (
            offset > (0.5 if run.size == main.size else 0.62)
            or run.left < before.left - size
            or _is_break(before, run, right, size, vertical)
        ):
            return at
        right = max(right, run.right)
        if run.text[0] not in TALL_SIGNS and (run.size > main.size or main.text[0] in TALL_SIGNS):
            main = run
    return len(runs)


def _is_break(before: Run, run: Run, right: float, size: float, vertical: Rules) -> bool:
    """Whether the gap from `right` to the run is more than a space between words."""
    gap = (run.left - right) / size
    if gap >= _WIDEST_SPACE:
        return gap >= _WIDEST_SPACE_AFTER_A_STOP or not _BRACKETED_ABBREVIATION.match(before.text)
    if gap <= SPACE:
        return False
    if is_decimal(run.text) and is_decimal(before.text) and run.size == before.size:
        return True
    return bool(vertical.crossing(right, run.left, -run.baseline - 0.3 * size))


def _text(runs: Sequence[Run], main: Run) -> str:
    if len(runs) == 1:
        return main.text
    text = spell(runs, main.size, main.baseline)
    is_thinly_spaced = all(b.left - a.right < 0.2 * main.size for a, b in pairwise(runs))
    return text.replace(" ", "") if is_thinly_spaced and _THOUSANDS.fullmatch(text) else text


def lines(phrases: Iterable[Phrase]) -> list[PhraseLine]:
    """From top to bottom."""
    downwards = sorted(phrases, key=lambda phrase: phrase.y)
    return list(map(PhraseLine, grouped(downwards, _is_level)))


def _is_level(line: list[Phrase], phrase: Phrase) -> bool:
    return phrase.y - line[0].y < 0.3 * max(phrase.size, line[0].size)
