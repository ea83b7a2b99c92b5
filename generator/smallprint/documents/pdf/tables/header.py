"""Where a table's headings end and its body begins."""

import re
from collections.abc import Sequence
from itertools import pairwise

from smallprint.documents.majority import at_least_half
from smallprint.documents.pdf.tables.phrases import PhraseLine
from smallprint.documents.pdf.tables.region import Region
from smallprint.documents.pdf.tables.wording import is_decimal, is_value
from smallprint.documents.table_text import is_number

_MOST_LINES = 12
_MEASUREMENT = re.compile(
    r"\S*\d\S* ?(?:± ?[\d.]+|[(\[][^a-zA-Z]+[)\]])|\D?(?:0?\.0*[1-9]\d{3,}|\d\d+\.\d\d+)"
)
"""A figure with its spread, or with many decimals."""
_COLUMN_NUMBERS = re.compile(r"\D*\(1\)(?: \(\d+\))+")
"""As regression tables head their models."""


def count_lines(region: Region) -> int:
    """How many of the region's first lines are headings."""
    lines = region.lines
    if len(lines) == 1:
        return 0
    stub = _stub_edge(region)
    ruled = [_ruled_share(region, *pair) for pair in pairwise(lines)]
    if _is_measured(lines[0]) and (_is_data(lines[0], stub) or ruled[0] > 0.93):
        return 0
    breaks = [at for at, share in enumerate(ruled, 1) if share > 0.93]
    for at, following in pairwise([*breaks, len(lines)]):
        data = sum(_is_data(line, stub) for line in lines[:at])
        if at > _MOST_LINES or data > (1 if at < 4 else 2):
            break
        if _has_unruled_level(lines, at, following, stub):
            break
        if following == len(lines) or not _is_lower_level(lines, at, following, stub):
            return at
    if not any(_is_data(line, stub) for line in lines[1:]):
        return next((at for at, share in enumerate(ruled[:_MOST_LINES], 1) if share > 0.5), 1)
    end = next(at for at in range(1, len(lines)) if _opens_body(lines, at, stub))
    figures = min(
        (p.left for p in lines[end].phrases if p.left > stub and is_value(p.text)), default=stub
    )
    while end > 1 and _is_first_label(lines[end - 1], lines[: end - 1], figures, stub):
        end -= 1
    return end if end <= _MOST_LINES else 1


def _stub_edge(region: Region) -> float:
    """The right edge of the stub, which is the column of row labels."""
    ends = sorted(line.phrases[0].right for line in region.lines if len(line.phrases) > 1)
    margin = min(line.left for line in region.lines) + 0.06 * region.width
    return max(margin, ends[len(ends) // 4])


def _ruled_share(region: Region, above: PhraseLine, below: PhraseLine) -> float:
    rules = region.layout.horizontal.between(above.level, below.level)
    inside = (min(rule.end, region.right) - max(rule.start, region.left) for rule in rules)
    return sum(length for length in inside if length > 0) / region.width


def _is_data(line: PhraseLine, stub: float) -> bool:
    rest = line.phrases[1:]
    return line.left < stub and bool(rest) and at_least_half(is_value(p.text) for p in rest)


def _is_measured(line: PhraseLine) -> bool:
    """Whether its figures look measured. Numbers that head columns are plain, and in order."""
    rest = [phrase.text for phrase in line.phrases[1:]]
    if not rest or not all(map(is_value, rest)) or _COLUMN_NUMBERS.fullmatch(line.text):
        return False
    if len(rest) == 1:
        return is_number(rest[0]) and not rest[0].isdecimal()
    decimals = [text for text in rest if is_decimal(text)]
    is_in_order = decimals in (sorted(decimals), sorted(decimals, reverse=True))
    return not is_in_order or any(map(_MEASUREMENT.fullmatch, rest))


def _opens_body(lines: Sequence[PhraseLine], at: int, stub: float) -> bool:
    """Whether the line has figures, and a label that is level with them or wraps around them."""
    line = lines[at]
    values = [p.text for p in line.phrases if p.left > stub and is_value(p.text)]
    around = lines[at - 1 : at + 2 : 2]
    is_wrapped = all(other.left < stub and abs(other.y - line.y) < line.size for other in around)
    is_labelled = bool(values) and (line.left < stub or is_wrapped)
    return is_labelled or _is_data(line, stub) or any("." in text for text in values)


def _is_first_label(
    line: PhraseLine, above: Sequence[PhraseLine], figures: float, stub: float
) -> bool:
    """Whether it is a group's heading or the start of a label, drawn after all the headings."""
    is_drawn_after = line.phrases[0].first > max(other.phrases[-1].last for other in above)
    is_lone = line.left < stub and len(line.phrases) == 1
    return is_drawn_after and (is_lone or line.right < figures)


def _named(lines: Sequence[PhraseLine], stub: float) -> int:
    """How many columns, not counting the row labels', these lines give headings to."""
    return max(sum(phrase.right > stub for phrase in line.phrases) for line in lines)


def _has_unruled_level(lines: Sequence[PhraseLine], start: int, stop: int, stub: float) -> bool:
    """Whether a line of more headings comes between the rule and the first row of figures."""
    cells = [phrase.text for phrase in lines[start].phrases if phrase.left > stub]
    is_more = _named(lines[:start], stub) < len(cells) and not any(map(is_value, cells))
    following = lines[start + 1 : start + 3]
    return is_more and stop - start > 2 and all(_is_data(line, stub) for line in following)


def _is_lower_level(lines: Sequence[PhraseLine], start: int, stop: int, stub: float) -> bool:
    """Whether the lines between two rules are more headings, for columns that still lack one."""
    above, band = lines[:start], lines[start:stop]
    fullest = max(band, key=lambda line: len(line.phrases))
    cells = [phrase.text for phrase in fullest.phrases if phrase.left > stub]
    labelled = [line for line in band if line.left < stub and line.text[0] not in "(["]
    rows = [line for line in labelled if len(line.phrases) == len(fullest.phrases)]
    if len(band) == 1 and not labelled and len(cells) > 1 and not any(map(is_value, cells)):
        return True  # Units, or the like.
    if len(band) > 4 or len(rows) > 1 or _named(above, stub) >= len(cells):
        return False
    if not at_least_half(map(is_number, cells)):
        return True
    # Whole numbers over decimals are headings, such as years or numbers of shots.
    are_whole = not any("." in text for text in cells)
    heads_decimals = are_whole and any(is_decimal(p.text) for p in lines[stop].phrases[1:])
    return len(band) == 1 and (not rows or heads_decimals)
