"""A page turned so that some of its text is upright, with y growing downwards."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise
from typing import NamedTuple

from smallprint.documents.boxes import Box
from smallprint.documents.pdf import hyphens
from smallprint.documents.pdf.drawing import DrawnShapes
from smallprint.documents.pdf.runs import Run
from smallprint.documents.pdf.tables import justified, paragraphs, phrases
from smallprint.documents.pdf.tables.phrases import Phrase, PhraseLine
from smallprint.documents.pdf.tables.rules import Rule, Rules

_FEWEST_RUNS = 4
_SHORTEST_RULE = 3.5


class ParsedPage(NamedTuple):
    number: int
    box: Box
    runs: list[Run]
    """What a reader can see, in drawing order, without stamps and line numbers."""
    drawing: DrawnShapes


class PageLayout:
    def __init__(self, page: ParsedPage, turns: int, words: Counter[str]) -> None:
        self.page, self.turns, self._words = page, turns, words
        edges = page.box.turned(turns)
        self.width, self.height = edges.width, edges.height
        self.top, self.bottom = -edges.top, -edges.bottom

        strokes = [box.turned(turns) for box in page.drawing.rules]
        self.vertical = Rules(
            Rule((box.left + box.right) / 2, -box.top, -box.bottom)
            for box in strokes
            if box.height > max(_SHORTEST_RULE, box.width)
        )
        across = Rules(
            Rule(-(box.top + box.bottom) / 2, box.left, box.right)
            for box in strokes
            if box.width > max(_SHORTEST_RULE, box.height)
        )
        self.shading = Rules(
            Rule(-y, box.left, box.right)
            for box in (fill.turned(turns) for fill in page.drawing.fills)
            for y in (box.top, box.bottom)
        )
        """The upper and lower edges of filled rectangles."""

        self.phrases = list(justified.rejoined(self._phrases(turns)))
        self.sideways = [
            self._laid_flat(phrase, other % 4)
            for other in (turns + 1, turns + 3)
            for phrase in self._phrases(other % 4)
        ]
        underlines = {p: found for p in self.phrases if (found := _underlines(p, across))}
        self.underlined = {
            id(run)
            for phrase, rules in underlines.items()
            for run in phrase.runs
            if any(rule.covers((run.left + run.right) / 2) for rule in rules)
        }
        """The ids of underlined runs."""
        self.horizontal = Rules(set(across.all).difference(*underlines.values()))
        self.paragraphs = paragraphs.group(self.phrases)
        lines = ((line, paragraph) for paragraph in self.paragraphs for line in paragraph.lines)
        self.paragraph_of = {phrase: each for line, each in lines for phrase in line.phrases}

    def joined(self, lines: Sequence[PhraseLine]) -> str:
        """Their text, without the hyphens that only broke a word. "GPT-" keeps its own."""
        texts = [line.text for line in lines]
        ended = [
            text
            if text.endswith("-") and following[0].isupper()
            else hyphens.ended(text, following, self._words)
            for text, following in pairwise(texts)
        ]
        return "".join([*ended, *texts[-1:]])

    def is_running_text(self, phrase: Phrase, width: float) -> bool:
        """Whether it is in a paragraph of prose that is wider than this."""
        paragraph = self.paragraph_of[phrase]
        return paragraph.width > width and paragraph.is_prose

    def _phrases(self, turns: int) -> Iterator[Phrase]:
        runs = [run for run in self.page.runs if run.turns == turns and run.text.strip()]
        return phrases.gather(runs, self.vertical if turns == self.turns else Rules([]))

    def _laid_flat(self, phrase: Phrase, turns: int) -> Phrase:
        """A sideways phrase, as if it were one upright letter at its own centre."""
        left, bottom, right, top = phrase.box.turned(self.turns - turns)
        y = -(top + bottom) / 2 + 0.3 * phrase.size
        return replace(phrase, left=left, right=right, y=y, height=top - bottom, first=-9, last=-9)


def layouts(pages: Sequence[ParsedPage]) -> Iterator[PageLayout]:
    """One for each direction in which each page has text, the commonest first."""
    words = hyphens.vocabulary(
        " ".join(run.text for run in line)
        for page in pages
        for _, line in groupby(page.runs, lambda run: run.baseline)
    )
    for page in pages:
        for turns, count in Counter(run.turns for run in page.runs).most_common():
            if count >= _FEWEST_RUNS:
                yield PageLayout(page, turns, words)


def _underlines(phrase: Phrase, horizontal: Rules) -> list[Rule]:
    return [
        rule
        for rule in horizontal.between(phrase.y, phrase.y + 0.38 * phrase.size)
        if rule.start > phrase.left - 1.5 and rule.end < phrase.right + 1.5
    ]
