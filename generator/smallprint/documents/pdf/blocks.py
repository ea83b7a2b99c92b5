"""Lines to blocks: paragraphs, headings, captions, notes and tables."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise

from smallprint.documents.pdf.lines import Line
from smallprint.documents.table_text import CAPTION_LABEL

_STOP = re.compile(r"[.!?:][)\]\"'”’]*[⁰¹²³⁴⁵⁶⁷⁸⁹,⁻]*(?<!,)\Z")


class Block:
    def __init__(self, page: int, depth: float, line: Line) -> None:
        self.page = page
        self.depth = depth
        self.lines = [line]
        self.joins: list[str] = []
        """What stands between each line and the next: a space, a tab or a new line."""
        self.size = line.size
        self.is_caption = False

    def add(self, line: Line, join: str) -> None:
        self.lines.append(line)
        self.joins.append(join)
        # A paragraph that opens with a heading takes the size of the lines after it.
        if join == " " and len(self.lines) <= 4 and abs(line.size - self.size) < 0.12 * self.size:
            self.size = sorted(each.size for each in self.lines)[len(self.lines) // 2]

    @property
    def opening(self) -> str:
        return self.lines[0].text

    @property
    def is_unfinished(self) -> bool:
        return not _STOP.search(self.lines[-1].text)

    @property
    def width(self) -> float:
        return max(line.right - line.left for line in self.lines[-4:])

    @property
    def room_left(self) -> float:
        """How far the last line ends short of the lines above it, in ems."""
        return (max(line.right for line in self.lines[-4:]) - self.lines[-1].right) / self.size

    @cached_property
    def is_table(self) -> bool:
        cells = sum("\t" in line.text for line in self.lines) + self.joins.count("\t")
        is_numbered_heading = cells == 1 and re.fullmatch(r"[A-Z\d][\d.]*\t[^\t]+", self.opening)
        return 2 * cells > len(self.lines) and not is_numbered_heading

    @cached_property
    def is_prose(self) -> bool:
        words = max(len(re.findall(r"[^\W\d]{2,}", line.text)) for line in self.lines)
        return words >= 4 and not self.is_table and not self.is_caption


def group(pages: list[list[Line]]) -> list[Block]:
    pitches = _usual_pitches(pages)
    blocks = [b for page, lines in enumerate(pages, 1) for b in _on_page(page, lines, pitches)]
    labels = {block: label for block in blocks if (label := CAPTION_LABEL.match(block.opening))}
    # Where captions go "Table 2: ...", a column that opens with "Table 2. The ..." is prose.
    punctuated = [block for block, label in labels.items() if label["separator"]]
    for block in punctuated if 2 * len(punctuated) > len(labels) else labels:
        block.is_caption = True
    return blocks


def same_size(one: float, other: float) -> bool:
    return abs(one - other) <= 0.035 * one


def _usual_pitches(pages: list[list[Line]]) -> dict[float, float]:
    """For each size of type, the commonest distance from one line to the next."""
    seen: dict[float, Counter[float]] = defaultdict(Counter)
    for lines in pages:
        for above, below in pairwise(lines):
            pitch = above.baseline - below.baseline
            if same_size(above.size, below.size) and 0.8 < pitch / above.size < 2.6:
                seen[above.size][round(pitch)] += len(above.text)
    return {size: pitches.most_common(1)[0][0] for size, pitches in seen.items()}


def _on_page(page: int, lines: list[Line], pitches: dict[float, float]) -> Iterator[Block]:
    total, done = sum(len(line.text) for line in lines), 0
    block = None
    for line in lines:
        if block and (join := _join(block, line, pitches.get(block.size, 1.2 * block.size))):
            block.add(line, join)
        else:
            block = Block(page, done / total, line)
            yield block
        done += len(line.text)


def _join(block: Block, line: Line, pitch: float) -> str | None:
    """What joins the line to the block, unless it starts a new one."""
    above, em = block.lines[-1], line.size
    drop = above.baseline - line.baseline
    is_alike = same_size(block.size, em) or _keeps_spacing(block, line, pitch)
    if line.turns != above.turns or not is_alike:
        return None
    if line.left > above.right and -4 * em < drop < 2 * em:
        # The next cell, after one that ran to several lines.
        return None if drop < 0 and _are_columns(block, line) else "\t"
    if not 0 < drop < 1.25 * pitch or line.right < above.left or line.left > above.right:
        return None
    if _parts_float_from_prose(block, line):
        return None
    if "\t" in above.text:
        return " " if _runs_on(above, line) else "\n"
    if "\t" in line.text:
        return " " if line.left > above.left - em / 3 and _continues_a_label(above, line) else "\n"
    if block.joins[-1:] == ["\t"] and line.left < above.left - em:
        return "\n"
    if above.text.endswith(":") and abs(above.right - line.right) < 0.5:
        return " "  # Both lines are full, so an indent is a hanging one.
    ends_short = above.right < line.right - 3 * em or line.left > above.left + 0.7 * em
    return None if ends_short and not block.is_unfinished and not line.text[0].islower() else " "


def _keeps_spacing(block: Block, line: Line, pitch: float) -> bool:
    """Whether a line in another size, such as code, keeps the block's spacing and margin."""
    above = block.lines[-1]
    is_aligned = abs(line.right - above.right) < 2
    if len(block.lines) > 1:
        pitch = block.lines[-2].baseline - above.baseline
        is_similar = abs(line.size - block.size) < 0.15 * block.size
        is_aligned |= is_similar and block.room_left < 1 and abs(line.left - above.left) < 1
    return block.is_unfinished and is_aligned and abs(above.baseline - line.baseline - pitch) < 0.6


def _are_columns(block: Block, line: Line) -> bool:
    """Whether two short columns of prose stand side by side, as they do over a float."""
    width = line.right - line.left
    if "\t" in block.lines[-1].text + line.text or min(block.width, width) < 18 * line.size:
        return False
    return line.text[0].islower() or not block.is_unfinished or abs(width - block.width) < 1


def _parts_float_from_prose(block: Block, line: Line) -> bool:
    """Whether a table or caption starts or ends here. Double spacing leaves no wider gap."""
    above = block.lines[-1]
    if "\t" in above.text:
        return bool(CAPTION_LABEL.match(line.text))
    if line.text.count("\t") >= 2:
        return len(above.text.split()) >= 7
    is_short = above.right - above.left < line.right - line.left - 2 * line.size
    return is_short and not block.is_unfinished and bool(CAPTION_LABEL.match(block.opening))


def _runs_on(above: Line, line: Line) -> bool:
    """Whether the line continues the last cell above, or prose whose one wide gap was a space."""
    if "\t" in line.text:
        return False
    is_prose = above.text.count("\t") == 1 and above.text.count(" ") >= 5
    return line.left > above.last_cell - line.size or (is_prose and line.left < above.left + 1)


def _continues_a_label(above: Line, line: Line) -> bool:
    """Whether the row's label began on the line above, as "Non-native" does over "speakers"."""
    return bool(re.match(r"[a-z(]", line.text)) and not _STOP.search(above.text)
