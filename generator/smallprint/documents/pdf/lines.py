"""Runs to lines: spaces, gaps between a table's cells, superscripts and line numbers."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from smallprint.documents.grouping import merged
from smallprint.documents.majority import mostly
from smallprint.documents.pdf import order
from smallprint.documents.pdf.runs import SPACE, Run, spell

_CELL_GAP = 0.7
"""In ems: wider than a typewriter's space."""
_CROWDED_CELL_GAP = 0.42
"""In ems: the narrower gap that is enough before a number, in a line that is mostly numbers."""
_WORD = re.compile("[a-z]{2}")
_NUMBER = re.compile(r"[-−+]?\.?\d")
_LIST_NUMBER = re.compile(r"\A\d+\.\t")


class Line(NamedTuple):
    text: str
    left: float
    right: float
    baseline: float
    size: float
    turns: int
    last_cell: float
    """Where the text after the last wide gap begins."""
    opens_in_bold: bool


def without_line_numbers(runs: list[Run]) -> tuple[list[Run], list[Line]]:
    """The page's runs and lines. A column of numbers beside a table's rows belongs to the table."""
    counting = [run for column in _counting_columns(runs) for run in column]
    numbers = set(map(id, counting))
    kept = [run for run in runs if id(run) not in numbers]
    lines = _lines(kept)
    levels = {round(run.baseline) + slack for run in counting for slack in (-1, 0, 1)}
    numbered = [line.text for line in lines if round(line.baseline) in levels]
    prose = sum("\t" not in text and text.count(" ") >= 3 for text in numbered)
    return (kept, lines) if not counting or 2 * prose >= len(numbered) > 0 else (runs, _lines(runs))


def plain_text(runs: list[Run]) -> str:
    return " ".join(_line(line).text for line in _split(runs))


def runs_by_line(runs: list[Run]) -> dict[tuple[float, float, int], list[Run]]:
    """The runs of each of a page's lines, by the line's left edge, baseline and turns."""
    lines = _split(order.in_reading_order(runs))
    return {(line[0].left, _main_style(line)[1], line[0].turns): line for line in lines}


def _lines(runs: list[Run]) -> list[Line]:
    return _unjustified([_line(line) for line in _split(order.in_reading_order(runs))])


def _counting_columns(runs: list[Run]) -> Iterator[list[Run]]:
    """Numbers that count up one below another, in a strip that other text keeps out of."""
    integers = [run for run in runs if run.text.isdecimal() and len(run.text) < 6]
    clear = sorted(_standing_clear(integers, runs), key=lambda run: -run.baseline)
    for left, right in merged(((run.left, run.right) for run in clear), gap=0):
        column = [run for run in clear if left <= run.left < right]
        steps = Counter(int(b.text) - int(a.text) for a, b in pairwise(column))
        if len(column) >= 3 and max(steps[1], steps[5]) >= 0.75 * (len(column) - 1):
            yield column


def _standing_clear(integers: list[Run], runs: list[Run]) -> list[Run]:
    """The integers with few words above or below them. A few are allowed, for a wide title."""
    places = {(int(run.text), run.left // 20) for run in integers}
    followed = [
        number
        for number, place in places
        if any((number + step, place + shift) in places for step in (1, 5) for shift in (-1, 0, 1))
    ]
    if len(followed) < 2:  # As on most pages, which saves the count below.
        return []
    crossings = Counter(
        step
        for run in runs
        if not run.text.isdecimal()
        for step in range(max(0, int(run.left / 2)), min(int(run.right / 2), 2000) + 1)
    )
    busy = max(crossings.values(), default=0)
    return [run for run in integers if crossings[int((run.left + run.right) / 4)] <= busy / 6]


def _split(runs: list[Run]) -> Iterator[list[Run]]:
    line: list[Run] = []
    for run in runs:
        if not line:
            main = run
        elif (
            run.turns != main.turns
            or abs(run.baseline - main.baseline) > 0.62 * max(run.size, main.size)
            or run.right < line[-1].left - main.size
            or (run.left < line[-1].right and line[-1].baseline - run.baseline > 0.95 * main.size)
        ):
            yield line
            line, main = [], run
        elif run.size > main.size:
            main = run
        line.append(run)
    if line:
        yield line


def _line(runs: list[Run]) -> Line:
    size, baseline = _main_style(runs)
    cells = _cells(runs, size)
    # Each cell of a row may have a size and a baseline of its own. A note's mark is not a cell.
    is_note = len(cells) == 2 and len(cells[0]) == 1 and len(runs[0].text) <= 2
    is_row = len(cells) > 1 and not is_note
    styles = [_main_style(cell) if is_row else (size, baseline) for cell in cells]
    text = "\t".join(spell(cell, *style) for cell, style in zip(cells, styles, strict=True))
    text = text.replace("L^ATEX", "LATEX")  # The logo's raised letter is no exponent.
    text = text.replace("‘‘", "“").replace("’’", "”")
    first, right = runs[0], max(run.right for run in runs)
    return Line(text, first.left, right, baseline, size, first.turns, cells[-1][0].left, first.bold)


def _main_style(runs: list[Run]) -> tuple[float, float]:
    """The size and baseline of the text that any superscripts and subscripts belong to."""
    weights: dict[tuple[float, float], int] = defaultdict(int)
    for run in runs:
        weights[run.size, run.baseline] += len(run.text)
    return max(weights, key=lambda style: weights[style] * style[0] ** 4)


def _cells(runs: list[Run], size: float) -> list[list[Run]]:
    gaps = [0, *((after.left - before.right) / size for before, after in pairwise(runs))]
    if max(gaps) <= _CROWDED_CELL_GAP or _is_evenly_spaced_prose(runs, gaps):
        return [runs]
    is_crowded = len(runs) > 3 and mostly(_NUMBER.match(run.text) for run in runs)
    cells: list[list[Run]] = [[]]
    for at, (run, gap) in enumerate(zip(runs, gaps, strict=True)):
        least = _CROWDED_CELL_GAP if is_crowded and _NUMBER.match(run.text) else _CELL_GAP
        if gap > least and not _is_stretched_space(runs, gaps, at):
            cells.append([])
        cells[-1].append(run)
    return cells


def _is_evenly_spaced_prose(runs: list[Run], gaps: list[float]) -> bool:
    spaces = [gap for gap in gaps if gap > SPACE]
    is_even = len(spaces) >= 3 and max(spaces) < min(2.5, min(spaces) + 0.05)
    words = sum(bool(_WORD.match(run.text)) or run.text[-1] in ",;" for run in runs)
    return is_even and 2 * words >= len(spaces) + 1


def _is_stretched_space(runs: list[Run], gaps: list[float], at: int) -> bool:
    """Whether the gap before `runs[at]` equals the next or last one, as justified spaces do."""
    return gaps[at] < 2.5 and any(
        abs(gaps[other] - gaps[at]) < 0.03
        and all(_WORD.match(runs[each].text) for each in (at, other))
        for other in (at - 1, at + 1)
        if 0 < other < len(runs)
    )


def _unjustified(lines: list[Line]) -> list[Line]:
    """Turns cell gaps back into spaces, in a line that has the margins of the prose beside it."""
    for number, line in enumerate(lines):
        neighbours = lines[max(0, number - 1) : number] + lines[number + 1 : number + 2]
        if "\t" in line.text and any(_is_prose_beside(line, other) for other in neighbours):
            figures = [w for w in line.text.split() if _NUMBER.match(w) and w[-1] not in ",;"]
            if len(figures) < len(line.text.split()) / 2:
                lines[number] = line._replace(text=line.text.replace("\t", " "))
    return lines


def _is_prose_beside(line: Line, other: Line) -> bool:
    """Whether the other line has this one's size and margins, and no gap but after a list mark."""
    return (
        "\t" not in _LIST_NUMBER.sub("", other.text)
        and abs(other.size - line.size) < 0.07 * line.size
        and abs(other.right - line.right) < 0.35 * line.size
        and abs(other.left - line.left) < 2.1 * line.size
        and abs(other.baseline - line.baseline) < 1.45 * line.size
    )
