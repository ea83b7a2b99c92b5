"""What the second figure of `12.3 (0.4)` is, as far as its table says.

An SE taken for an SD would spoil every check, so any doubt leaves it as just "second".
"""

import re
from collections.abc import Sequence

from smallprint.documents.layout import BodyRow, Layout
from smallprint.printed.parts import COUNT_AND_PERCENT

UNNAMED = "second"
_SPREADS = {
    "SD": r"S\.? ?D\.?|std\.?(?: dev\.?)?|standard deviations?",
    "SE": r"S\.? ?E\.?(?:M\.?)?|standard errors?(?: of the means?)?",
}
_OF_A_TOTAL = re.compile(r"\b(?:n ?/ ?N|(?i:no\.?|events) ?/ ?(?i:total))\b")
_OTHER_FIGURE = re.compile(r"(?i)IQR|\brange\b|\bCI\b|\b[pt][- ](?:val|stat)")


def name(layout: Layout, column: int, rows: Sequence[BodyRow]) -> str:
    """One of "SD", "SE", "percent" and "total" if it holds for all these rows, or else "second"."""
    heading, around = " ".join(layout.headings[column]), layout.table
    names = {
        _of_cell(text, f"{row.group} {row.name}", heading, f"{around.caption} {around.notes}")
        for row in rows
        if "second" in layout.reader.figures(text := row.cells[column].text)
    }
    return names.pop() if len(names) == 1 else UNNAMED


def _of_cell(cell: str, row: str, heading: str, caption: str) -> str:
    """The row's own label decides if it can, then the column's heading, then the caption."""
    cell = cell.replace("+/-", "±")
    if "/" in cell:
        is_share = re.search(r"%[)\]]", cell) or _OF_A_TOTAL.search(f"{row} {heading} {caption}")
        return "total" if is_share else UNNAMED
    may_be_a_count = bool(re.match(r"[\d,]+ ?[(\[][^±]*\Z", cell))
    for text in (row, heading, caption):
        named = {
            name for name, words in _SPREADS.items() if re.search(rf"(?i)\b(?:{words})\b", text)
        }
        if may_be_a_count and "%" in text:
            is_certain = text is not caption and COUNT_AND_PERCENT.search(text)
            named.add("percent" if is_certain else UNNAMED)
        if "±" not in cell and _OTHER_FIGURE.search(text):
            named.add(UNNAMED)
        if named:
            only = named.pop() if len(named) == 1 else UNNAMED
            return only if only not in _SPREADS or _is_given_as(only, cell, text) else UNNAMED
    return UNNAMED


def _is_given_as(spread: str, cell: str, text: str) -> bool:
    """Whether the text says that this spread is what follows the cell's ± or bracket."""
    words, opening = _SPREADS[spread], r"[(±]" if "±" in cell else r"[(\[]"
    in_brackets = rf"\b(?:{words}) [\w ]{{0,20}}in (?:par|brack)"
    return bool(re.search(rf"(?i){opening} ?(?:{words})(?!\w)|{in_brackets}", text))
