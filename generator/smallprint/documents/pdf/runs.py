"""The unit of a page's text."""

import marshal
from collections.abc import Sequence
from dataclasses import dataclass, fields
from itertools import groupby
from operator import attrgetter, itemgetter

from smallprint.documents.boxes import Box
from smallprint.documents.extract import UNKNOWN, raised

SPACE = 0.15
"""In ems: a narrower gap lies inside a word."""
TALL_SIGNS = UNKNOWN + "√∑∏∫"
"""TeX hangs these, and its large brackets, from well above the line."""


@dataclass(slots=True)
class Run:
    """Glyphs that share a font and a baseline, with no space between them.

    Positions are in points, with the page turned so that the run reads from left to right.
    """

    text: str
    left: float
    right: float
    baseline: float
    size: float
    turns: int
    """Quarter turns anticlockwise from upright."""
    font: int
    after_space: bool
    bold: bool = False

    def page_box(self) -> Box:
        """Roughly where its ink lies, in the page's own coordinates."""
        box = Box(self.left, self.baseline, self.right, self.baseline + 0.7 * self.size)
        return box.turned(-self.turns)


def spell(runs: Sequence[Run], size: float, baseline: float) -> str:
    """The text of runs on one line. Spaces and superscripts are judged by `size` and `baseline`."""
    pieces: list[tuple[bool, str]] = []
    for before, run in zip([None, *runs], runs, strict=False):
        rise = (run.baseline - baseline) / size
        least_rise = 0.15 if run.size < 0.9 * size else 0.25
        is_raised = rise > least_rise and run.text[0] not in TALL_SIGNS
        if before:
            gap = (run.left - before.right) / size
            # The hook of an f reaches over the space after it.
            narrowest = -0.1 if before.text[-1] == "f" and run.text[0].isalnum() else 0.05
            is_spaced = gap > (narrowest if run.after_space else SPACE)
            if is_spaced or (not (is_raised or pieces[-1][0]) and _are_two_numbers(before, run)):
                pieces.append((False, " "))
        pieces.append((is_raised, run.text))
    line = ""
    for is_raised, group in groupby(pieces, itemgetter(0)):
        text = "".join(map(itemgetter(1), group))
        line += raised(text) if is_raised else text
    return line


def _are_two_numbers(run: Run, following: Run) -> bool:
    """Whether digits that touch are two numbers, like a mean and the spread in its subscript."""
    if not (run.text[-1].isdecimal() and following.text.removeprefix(".")[:1].isdecimal()):
        return False
    smaller, larger = sorted((run.size, following.size))
    return smaller < 0.88 * larger or run.baseline - following.baseline > 0.04 * larger


_VALUES = attrgetter(*(field.name for field in fields(Run)))


def pack(runs: list[Run]) -> bytes:
    """The runs in a fifth of the memory, for keeping until the document's tables are wanted."""
    return marshal.dumps(list(map(_VALUES, runs)))


def unpack(packed: bytes) -> list[Run]:
    return [Run(*values) for values in marshal.loads(packed)]
