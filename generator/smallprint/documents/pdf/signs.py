"""Signs that stand before a number and that the page's text leaves out or gives as a digit."""

import re
from collections import defaultdict
from dataclasses import replace
from itertools import pairwise
from typing import Any

from smallprint.documents.boxes import Box
from smallprint.documents.extract import UNKNOWN
from smallprint.documents.pdf import native, objects, shapes
from smallprint.documents.pdf.objects import PageObject
from smallprint.documents.pdf.runs import Run

_NUMBER = re.compile(r"[$€£]?\.?\d")
_WIDEST = 24
_CELL = 12
"""Marks are filed by squares of this side, so that only neighbours are compared."""


def restored(page: Any, runs: list[Run], painted: list[PageObject], read: set[int]) -> list[Run]:
    """The runs, with each minus that is drawn as a rule and each sign that claims to be a space."""
    for run, following in pairwise(runs):
        if len(run.text) == 1 and _is_false_digit(run, following):
            run.text = UNKNOWN
    marks = [each for each in painted if _may_be_a_sign(each, read)]
    if not marks:
        return runs
    squares = defaultdict(list)
    for turns in {run.turns for run in runs}:
        for mark in marks:
            box = mark.box.turned(turns)
            squares[turns, box.right // _CELL, box.bottom // _CELL].append(mark)
    found: list[Run] = []
    for run in runs:
        if _NUMBER.match(run.text):
            column, row = run.left // _CELL, run.baseline // _CELL
            near = [(run.turns, column + x, row + y) for x in (-1, 0, 1) for y in (-1, 0, 1)]
            for mark in (mark for square in near for mark in squares.get(square, ())):
                if (sign := _sign(page, mark, run)) and _stands_alone(mark, runs, painted):
                    found.append(sign)
                    run.after_space = run.after_space and mark.kind == objects.TEXT
                    break
        found.append(run)
    return found


def _is_false_digit(run: Run, following: Run) -> bool:
    """Whether a digit is really a sign that its font misnames. No number changes font part-way."""
    return (
        run.text.isdecimal()
        and run.font != following.font
        and (run.size, run.baseline) == (following.size, following.baseline)
        and not following.after_space
        and abs(following.left - run.right) < 0.15 * run.size
        and bool(_NUMBER.match(following.text))
    )


def _may_be_a_sign(each: PageObject, read: set[int]) -> bool:
    thin, long = sorted((each.box.width, each.box.height))
    if each.kind == objects.TEXT:
        return thin > 0.1 and long < _WIDEST and native.address(each.handle) not in read
    return 1.5 < long < _WIDEST and thin < long / 2


def _sign(page: Any, mark: PageObject, number: Run) -> Run | None:
    box = _ink(mark).turned(number.turns)
    gap = (number.left - box.right) / number.size
    if not -0.15 < gap < (0.6 if mark.kind == objects.TEXT else 0.3):
        return None
    ink = shapes.in_ems(box, number.baseline, number.size)
    if mark.kind != objects.TEXT and shapes.is_flat(ink):
        text = "−"
    elif mark.kind == objects.TEXT and -0.25 < ink.bottom < 0.35 and shapes.has_ink(page, mark.box):
        text = shapes.sign(page, mark.box, number.turns) or UNKNOWN
    else:
        return None
    right = number.left if gap < 0.3 else box.right
    return replace(number, text=text, left=box.left, right=right, font=-1)


def _ink(mark: PageObject) -> Box:
    """The box of the mark's ink. PDFium's box for a stroke is twice as thick as the stroke."""
    if mark.kind != objects.PATH or not objects.filled_and_stroked(mark.handle)[1]:
        return mark.box
    return mark.box.grown(-min(mark.box.width, mark.box.height) / 4)


def _stands_alone(mark: PageObject, runs: list[Run], painted: list[PageObject]) -> bool:
    """Whether the mark is visible and touches nothing, unlike an axis's tick or a strike-out."""
    if mark.kind == objects.PATH:
        filled, stroked = objects.filled_and_stroked(mark.handle)
        colour = (objects.stroke_colour if stroked else objects.fill_colour)(mark.handle)
        if not (filled or stroked) or min(colour[:3]) > 240 or not colour[3]:
            return False
    length = max(mark.box.width, mark.box.height)

    def covered(box: Box) -> float:
        """How much of the mark's length the box covers."""
        shared = box.intersection(mark.box)
        return max(shared.width, shared.height) if box.overlap(mark.box) > 0 else 0

    drawn = (each.box for each in painted if each.kind != objects.TEXT and each.box != mark.box)
    # Whatever covers all of it is its background.
    if any(box.overlap(mark.box) > -0.3 and covered(box) < length for box in drawn):
        return False
    return not any(covered(run.page_box()) > length / 2 for run in runs)
