"""Blocks to text in reading order.

Running heads, footnotes and floats that interrupt the prose are moved to the end of the text, so
that a sentence reads on across a column or a page and they can still be quoted and searched.
"""

import re
from collections import Counter, defaultdict
from itertools import accumulate

from smallprint.documents.extract import BARRIER, Anchor
from smallprint.documents.grouping import grouped
from smallprint.documents.pdf import hyphens
from smallprint.documents.pdf.blocks import Block, same_size

_MOST_PAGES_OF_FLOATS = 3
_NOTE = re.compile(r"[⁰¹²³⁴⁵⁶⁷⁸⁹*∗†‡§^]|\d{1,2}\b")


def text(blocks: list[Block], extras: list[tuple[int, str]]) -> tuple[str, list[Anchor]]:
    """The text and its anchors. `extras`, such as stamps, go last, each with its page's number."""
    heads = _running_heads(blocks)
    body, asides = _main_text([block for block in blocks if block not in heads])
    words = hyphens.vocabulary(line.text for block in blocks for line in block.lines)
    pieces: list[str] = []
    starts = []
    for stream in [body, *asides, *([block] for block in blocks if block in heads)]:
        for before, block in zip([None, *stream], stream, strict=False):
            first = _between(before, block) if before else f"\n{BARRIER}\n" * bool(pieces)
            starts.append((len(pieces), block.page, block.depth))
            for join, line in zip([first, *block.joins], block.lines, strict=True):
                if join == " ":
                    pieces[-1] = hyphens.ended(pieces[-1], line.text, words)
                elif pieces:
                    pieces[-1] += join
                pieces.append(line.text)
    for page, extra in extras:
        pieces += [f"\n{BARRIER}\n" * bool(pieces), extra]
        starts.append((len(pieces) - 1, page, 0))
    offsets = list(accumulate(map(len, pieces), initial=0))
    return "".join(pieces), [Anchor(offsets[at], page, depth) for at, page, depth in starts]


def _between(before: Block, block: Block) -> str:
    """A space if the block carries on the paragraph, and otherwise a blank line."""
    alike = before.is_prose and same_size(before.size, block.size)
    if not alike or block.is_table or block.is_caption:
        return "\n\n"
    if before.is_unfinished and block.opening[0].islower():
        return " "
    if len(before.lines) == 1 or not _changes_column(before, block):
        return "\n\n"
    first, *rest = block.lines
    is_indented = bool(rest) and first.left > rest[0].left + 0.5 * block.size
    if before.is_unfinished:
        return "\n\n" if is_indented and before.room_left > 3 else " "
    # A sentence ended with the column. The paragraph goes on if both lines reach their margins.
    is_flush = bool(rest) and abs(first.left - rest[0].left) < 0.5 * block.size
    is_justified = abs(before.lines[-2].right - before.lines[-1].right) < 0.15 * block.size
    return " " if is_justified and is_flush and not first.opens_in_bold else "\n\n"


def _changes_column(before: Block, block: Block) -> bool:
    """Whether the reader goes on to a new column or page."""
    return before.page != block.page or block.lines[0].baseline > before.lines[-1].baseline


def _running_heads(blocks: list[Block]) -> set[Block]:
    """Short blocks at a page's top or bottom that recur, but for their numbers, on other pages."""
    pages = defaultdict(list)
    turns = Counter(line.turns for block in blocks for line in block.lines)
    usual_turns = max(turns, key=turns.__getitem__, default=0)
    for block in blocks:
        if block.lines[0].turns == usual_turns:
            pages[block.page].append(block)
    alike = defaultdict(list)
    for on_page in pages.values():
        levels = sorted({round(block.lines[0].baseline) for block in on_page})
        outermost = {*levels[:2], *levels[-2:]}
        for block in on_page:
            level = round(block.lines[0].baseline)
            if level in outermost and len(block.lines) <= 2:
                alike[re.sub(r"[\d\s]+", "", block.opening), level].append(block)
    least = 2 if len(pages) <= 5 else 3
    recurring = (group for group in alike.values() if len({each.page for each in group}) >= least)
    heads = {block for group in recurring for block in group}
    for on_page in pages.values():
        lowest = min(on_page, key=lambda block: block.lines[-1].baseline)
        if len(lowest.lines) == 1 and lowest.opening.isdecimal():
            heads.add(lowest)
    return heads


def _main_text(blocks: list[Block]) -> tuple[list[Block], list[list[Block]]]:
    """The main text, and each group of blocks that was lifted out of it."""
    sizes: Counter[float] = Counter()
    for block in blocks:
        sizes[block.size] += len(block.lines) * block.is_prose
    main_size = max(sizes, key=sizes.__getitem__, default=0)
    asides: list[list[Block]] = []
    body, at = [], 0
    while at < len(blocks):
        body.append(blocks[at])
        resumes = _resumption(blocks, at, main_size)
        between = blocks[at + 1 : resumes]
        for part in grouped(between, lambda part, block: same_size(part[-1].size, block.size)):
            _set_aside(part, asides)
        at = resumes
    return body, asides


def _set_aside(part: list[Block], asides: list[list[Block]]) -> None:
    """Adds the part to `asides`, or to the footnote there that it continues."""
    if part[0].opening[0].islower():
        for earlier in asides[-3:]:
            note = earlier[-1]
            if _NOTE.match(note.opening) and _between(note, part[0]) == " ":
                earlier.extend(part)
                return
    asides.append(part)


def _resumption(blocks: list[Block], at: int, main_size: float) -> int:
    """The index of the block that a reader reads after the one at `at`."""
    block = blocks[at]
    if block.is_prose and not block.lines[-1].text.endswith(":"):
        if rest := _rest_of_sentence(blocks, at):
            return rest
        for later in range(at + 1, len(blocks)):
            other = blocks[later]
            if other.page > block.page + _MOST_PAGES_OF_FLOATS:
                break
            if same_size(block.size, other.size) and (other.is_prose or _is_last_line(other)):
                return later if _only_interrupt(blocks[at : later + 1]) else at + 1
            is_text = other.size > block.size or same_size(main_size, other.size)
            if is_text and other.is_prose and len(other.lines) > 1:
                break
    return at + 1


def _rest_of_sentence(blocks: list[Block], at: int) -> int | None:
    """Where a sentence that was cut off at a column's foot goes on, past sidebars and panels."""
    block = blocks[at]
    if not block.is_unfinished or len(block.lines) == 1 or block.room_left > 4:
        return None
    for later in range(at + 1, len(blocks)):
        other = blocks[later]
        if other.page > block.page + _MOST_PAGES_OF_FLOATS or _is_just_below(block, other):
            break
        if not same_size(block.size, other.size) or not (other.is_prose or _is_last_line(other)):
            continue
        if other.opening[0].islower() and _changes_column(block, other):
            is_next = later == at + 1 or not _is_just_below(blocks[later - 1], other)
            return later if is_next else None
        if other.width > 0.6 * block.width and len(other.lines) > 1 and not other.is_caption:
            break
    return None


def _is_just_below(above: Block, block: Block) -> bool:
    """Whether the block follows closely in the same column, as an equation or a list does."""
    last, first = above.lines[-1], block.lines[0]
    return (
        above.page == block.page
        and 0 < last.baseline - first.baseline < 2.6 * last.size
        and first.left < last.left + above.width
        and last.left < first.left + block.width
        and not (above.is_caption or block.is_caption or _NOTE.match(block.opening))
    )


def _is_last_line(block: Block) -> bool:
    return block.opening[0].islower() and not block.is_unfinished and not block.is_table


def _heads(heading: Block, block: Block) -> bool:
    """Whether the block opens a new section under the heading."""
    is_larger = heading.size > 1.05 * block.size and not (heading.is_caption or heading.is_table)
    return is_larger and block.opening[0].isupper() and _is_just_below(heading, block)


def _only_interrupt(stretch: list[Block]) -> bool:
    """Whether only notes and floats lie between the first block and the last."""
    block, *between, resumed = stretch
    if between and _heads(between[-1], resumed):
        return False
    mid_sentence = block.is_unfinished and (len(block.lines) > 1 or resumed.opening[0].islower())
    large = [other for other in between if other.size > 0.965 * block.size]
    if any(other.is_caption for other in between):
        outermost = {between[0], between[-1]}.intersection(large)
        has_heading = not all(other.is_caption or other.is_table for other in outermost)
        return mid_sentence or not has_heading
    # With no caption to show for it, small type in the middle of a column is part of the text.
    at_foot = between and between[-1].page == block.page and _changes_column(between[-1], resumed)
    return bool(at_foot and not large and (mid_sentence or _NOTE.match(between[0].opening)))
