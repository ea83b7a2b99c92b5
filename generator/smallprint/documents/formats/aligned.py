"""Tables in plain text, whose cells are parted by bars, tabs, ampersands or runs of spaces."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from smallprint.documents.formats import captions, grid
from smallprint.documents.formats.grid import SpanningCell
from smallprint.documents.table_text import is_number
from smallprint.documents.tables import PrintedCell, PrintedTable

_RULE = re.compile(r"(?=.*[-=_─━═]{2}|\s*\|\s*:?-)[-=_+|:\s─-╿]+|\s*\\(?:hline|[a-z]+rule)\s*")
_BAR = re.compile(r"(?<!\\)[|│┃║]")
_NUMBER = re.compile(r"[<>]?[-−–+]?(?:\d*+[.,])?\d++(?:e[-+]?\d+)?%?|[-–—]")
_PROMPT = re.compile(r">>> |\.\.\. +[^\s\d.]")
_BOLD = re.compile(r"\*\*([^*]+)\*\*")
_LONGEST_GROUP_HEADING = 60
_MOST_LINED_UP = 100
_LONGEST_ROW = 2000


class _Piece(NamedTuple):
    """A cell's text, and where it starts and ends in its line."""

    text: str
    start: int = 0
    end: int = 0


class _Line(NamedTuple):
    number: int
    separator: str
    """Empty for a line that is not divided into cells."""
    pieces: list[_Piece]


def tables(text: str, first_line: int = 1) -> list[PrintedTable]:
    lines = text.replace("\xa0", " ").split("\n")
    offsets = list(accumulate((len(line) + 1 for line in lines), initial=0))
    rules = {number for number, line in enumerate(lines) if _is_rule(line)}
    split = [_split(number, line) for number, line in enumerate(lines) if number not in rules]
    found = []
    for block in filter(_is_table, _blocks(split)):
        first, last = block[0].number, block[-1].number
        ruled = [at for at, line in enumerate(block[:-1][:3], 1) if line.number + 1 in rules]
        cells, marked = grid.trimmed(_lay_out(block, first_line), ruled[0] if ruled else 0)
        headings = grid.count_headings(cells, marked)
        table = PrintedTable(cells, headings, line=first_line + first, in_plain_text=True)
        span = offsets[first - (first - 1 in rules)], offsets[last + 1 + (last + 1 in rules)]
        found.append(captions.TableInText(table, span))
    return captions.described(text, found)


def _is_rule(line: str) -> bool:
    return len(line) < _LONGEST_ROW and bool(_RULE.fullmatch(line.strip()))


def _split(number: int, line: str) -> _Line:
    bare = line.strip()
    if len(bare) > _LONGEST_ROW or _PROMPT.match(bare):
        return _Line(number, "", [_Piece(bare)])
    if "\t" in bare or (line.startswith("\t") and is_number(bare)):
        separator, cells = "\t", line.split("\t")
    elif "&" in bare and (row := re.fullmatch(r"(.*)\\\\(?:\s*\\\w+)?", bare)):
        separator, cells = "&", re.split(r"(?<!\\)&", row[1])
    elif _BAR.search(bare) and ("  " not in bare or re.search(r"(?<!\S)[|│┃║]|\d\|", bare)):
        separator, cells = "|", [cell.replace("\\|", "|") for cell in _BAR.split(bare)]
        cells = cells[not cells[0] : len(cells) - (not cells[-1])]
    elif "  " in bare and not captions.is_caption(bare):
        pieces = list(_spaced(line))
        return _Line(number, " " if len(pieces) > 1 else "", pieces)
    else:
        return _Line(number, "", [_Piece(bare)] if bare else [])
    return _Line(number, separator, [_Piece(cell.strip()) for cell in cells])


def _spaced(line: str) -> Iterator[_Piece]:
    """Two spaces part cells. So does one between numbers, unless it may group their digits."""
    words = list(re.finditer(r"\S+", line))
    start = words[0].start()
    for word, following in pairwise(words):
        crowded = _NUMBER.fullmatch(word[0]) and _NUMBER.fullmatch(following[0])
        grouped = word[0][-1].isdigit() and "." not in word[0] and re.match(r"\d{3}", following[0])
        is_range = {word[0], following[0]} & set("-–—")
        joined = word[0] == "±" or following[0][0] == "±"
        wide = following.start() - word.end() > 1
        in_label = start == words[0].start() and word is not words[0]
        if (wide and not joined) or (crowded and not (grouped or is_range or in_label)):
            yield _Piece(" ".join(line[start : word.end()].split()), start, word.end())
            start = following.start()
    yield _Piece(" ".join(line[start:].split()), start, words[-1].end())


def _blocks(lines: Sequence[_Line]) -> Iterator[list[_Line]]:
    """Runs of lines that are divided in the same way, with any headings of groups among them."""
    block: list[_Line] = []
    between: list[_Line] = []
    for line in lines:
        if not line.separator:
            between.append(line)
            continue
        if block and not _continues(block[-1], between, line):
            yield block
            block = []
        block += [*(heading for heading in between if block and heading.pieces), line]
        between = []
    if block:
        yield block


def _continues(last: _Line, between: Sequence[_Line], line: _Line) -> bool:
    if line.separator != last.separator or len(between) > 2:
        return False
    if not between:
        return True
    words = [each.pieces[0].text for each in between if each.pieces]
    if len(words) > 1 or any(map(_is_prose, words)):
        return False
    if not any(is_number(piece.text) for piece in line.pieces[1:]):
        return False
    if line.separator != " ":
        return len(line.pieces) == len(last.pieces) and all(each.pieces for each in between)
    starts, ends = {p.start for p in last.pieces}, {p.end for p in last.pieces}
    lined_up = sum(piece.start in starts or piece.end in ends for piece in line.pieces[1:])
    return lined_up >= min(len(line.pieces), len(last.pieces)) - 1


def _is_prose(text: str) -> bool:
    return len(text) > _LONGEST_GROUP_HEADING or text.endswith(".") or captions.is_caption(text)


def _is_table(block: Sequence[_Line]) -> bool:
    """Whether it has figures in cells. Code and prose have bars and double spaces too."""
    rows = [[piece.text for piece in line.pieces if piece.text] for line in block]
    values = [text for row in rows for text in row[1:]]
    figures = sum(is_number(text) and text[-1] not in ",;" for text in values)
    is_even = len({len(line.pieces) for line in block}) == 1 and len(rows[0]) > 1
    if block[0].separator != " " and is_even and len(block) > 2:
        return True
    if 6 * figures < len(values):
        return False
    return figures > 1 or (figures == 1 and (len(block) > 1 or block[0].separator != " "))


def _lay_out(block: Sequence[_Line], first_line: int) -> grid.Grid:
    width = max(len(line.pieces) for line in block)
    grid.check_size(width * len(block))
    full = [line.pieces for line in block if len(line.pieces) == width]
    columns = [
        (min(piece.start for piece in column), max(piece.end for piece in column))
        for column in zip(*full, strict=True)
    ]
    rows = []
    for line in block:
        number = first_line + line.number
        if not line.separator:
            placed = [(line.pieces[0].text, width)]
        elif line.separator == " " and len(line.pieces) < width <= _MOST_LINED_UP:
            placed = _under(columns, line.pieces) or _unaligned(line, width, line is block[0])
        else:
            placed = [(piece.text, 1) for piece in line.pieces]
        rows.append([SpanningCell(_cell(text, number), across) for text, across in placed])
    return grid.lay_out(rows)


def _under(columns: Sequence[tuple[int, int]], pieces: Sequence[_Piece]) -> list[tuple[str, int]]:
    """A short row's cells and spans, with blanks where it skips columns. Empty if not lined up."""
    placed: list[tuple[str, int]] = []
    filled = 0
    for text, start, end in pieces:
        overlaps = [min(end, right) - max(start, left) for left, right in columns]
        covered = [at for at, overlap in enumerate(overlaps) if overlap > 0]
        if not covered or is_number(text):
            covered = [overlaps.index(max(overlaps))]
        if covered[0] < filled:
            return []
        placed += [("", 1)] * (covered[0] - filled) + [(text, len(covered))]
        filled = covered[-1] + 1
    return placed


def _unaligned(line: _Line, width: int, is_first: bool) -> list[tuple[str, int]]:
    """A short row that is not lined up. Headings stay in one cell, so none gets a wrong column."""
    texts = [piece.text for piece in line.pieces]
    if is_first and not any(map(is_number, texts)):
        return [(" ".join(texts), width)]
    return [(text, 1) for text in texts]


def _cell(text: str, line: int) -> PrintedCell:
    bold = _BOLD.fullmatch(text)
    return PrintedCell(bold[1] if bold else text, bold=bool(bold), line=line)
