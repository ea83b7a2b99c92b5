"""Lines that are drawn one after another as a paragraph: prose, a caption, a note or a cell."""

from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from statistics import median

from smallprint.documents.grouping import grouped
from smallprint.documents.majority import at_least_half
from smallprint.documents.pdf.runs import SPACE
from smallprint.documents.pdf.tables.extents import Extent
from smallprint.documents.pdf.tables.phrases import Phrase, PhraseLine
from smallprint.documents.pdf.tables.wording import WORD, is_value
from smallprint.documents.table_text import CAPTION_LABEL, is_number


class Paragraph(Extent):
    def __init__(self, line: PhraseLine) -> None:
        self.lines = [line]
        self.left, self.right, self.size = line.left, line.right, line.size
        self.label = CAPTION_LABEL.match(line.text)
        """Set if it opens as the caption of a table or a figure does."""

    def add(self, line: PhraseLine) -> None:
        self.lines.append(line)
        self.left, self.right = min(self.left, line.left), max(self.right, line.right)

    @property
    def is_table_caption(self) -> bool:
        return bool(self.label and not self.label["other"])

    @property
    def top(self) -> float:
        return self.lines[0].y - 0.75 * self.size

    @property
    def bottom(self) -> float:
        return self.lines[-1].y + 0.2 * self.size

    @cached_property
    def is_prose(self) -> bool:
        return len(self.lines) > 1 and at_least_half(map(is_prose, self.lines))


def group(phrases: Sequence[Phrase]) -> list[Paragraph]:
    found: list[Paragraph] = []
    drawn = list(map(PhraseLine, grouped(phrases, _follows)))
    for line, following in zip(drawn, [*drawn[1:], None], strict=False):
        has_neighbour = bool(following and abs(following.y - line.y) < 0.3 * line.size)
        if found and not has_neighbour and _continues(found[-1], line):
            found[-1].add(line)
        else:
            found.append(Paragraph(line))
    return found


def is_prose(line: PhraseLine) -> bool:
    """Whether it has several words, evenly spaced. A justified line's spaces are wide but alike."""
    words = WORD.findall(text := line.text)
    if len(words) < 4 or 2 * sum(map(len, words)) < len(text):
        return False
    if len(line.phrases) == 1:
        return True
    figures = [p for p in line.phrases if p.text[0].isdigit() or is_number(p.text)]
    if 3 * len(figures) >= len(line.phrases):
        return False
    gaps = [
        gap
        for before, run in pairwise(line.runs)
        if (gap := (run.left - before.right) / line.size) > SPACE and before.text[-1] not in ".:?!"
    ]
    is_even = len(gaps) > 2 and max(gaps) < 1.7 * median(gaps)
    return is_even and at_least_half(word.islower() for word in words)


def _follows(line: list[Phrase], phrase: Phrase) -> bool:
    is_level = abs(phrase.y - line[-1].y) < 0.4 * phrase.size
    return is_level and -1 < (phrase.left - line[-1].right) / phrase.size < 1.9


def _continues(paragraph: Paragraph, line: PhraseLine) -> bool:
    above, em = paragraph.lines[-1], paragraph.size
    drop = line.y - above.y
    if abs(line.size - above.size) > 0.06 * em or not 0.7 * em < drop < 2.6 * em:
        return False
    if len(paragraph.lines) > 1 and drop > 1.2 * (above.y - paragraph.lines[-2].y):
        return False
    is_full = above.width > line.width - 3 * em
    if CAPTION_LABEL.match(line.text):
        return is_full and drop < 1.5 * em and is_prose(above) and above.text[-1].islower()
    is_centred = abs(line.middle - above.middle) < em / 2
    indent = (line.left - above.left) / em
    is_under = -4 < indent < (7 if paragraph.label else 3) and line.right <= above.right + 8 * em
    if not (is_centred or is_under):
        return False
    if _is_row(line) or (_is_row(above) and not paragraph.label):
        return False
    is_double_spaced = len(paragraph.lines) > 1 or not above.text.endswith(".")
    return drop < 1.6 * em or (is_full and is_prose(above) and is_double_spaced)


def _is_row(line: PhraseLine) -> bool:
    gaps = (b.left - a.right for a, b in pairwise(line.phrases) if a.text[-1] not in ".:?!,;")
    return max(gaps, default=0) > 0.55 * line.size and not is_prose(line)


def has_cells(line: PhraseLine) -> bool:
    return len(line.phrases) > 1 and not is_prose(line)


def has_values(line: PhraseLine) -> bool:
    return has_cells(line) and any(is_value(phrase.text) for phrase in line.phrases[1:])
