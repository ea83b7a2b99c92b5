"""A table's label, caption and notes, taken from the text around it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice, takewhile
from typing import NamedTuple

from smallprint.documents import table_text
from smallprint.documents.extract import Span
from smallprint.documents.tables import PrintedTable

_NUMBER_FIRST = re.compile(r"(S\d+\sTable)(?:[.:]\s*|\Z|\s(?![a-z]))")
"""As PLOS labels its supplements."""
_LONGEST = 3000
"""No paragraph that is farther than this from a table is its caption or note."""


class TableInText(NamedTuple):
    table: PrintedTable
    span: Span
    heading: str = ""
    """Serves as the caption of a table that has none."""


def captioned(table: PrintedTable, caption: str) -> PrintedTable:
    """The table with this caption, from which a label such as "Table 2" is split off."""
    label, rest = _split(caption)
    return replace(table, label=label or table.label, caption=rest)


def is_caption(text: str) -> bool:
    return bool(_split(text)[0])


def _is_label_alone(text: str) -> bool:
    label, rest = _split(text)
    return bool(label) and not rest


def _split(caption: str) -> tuple[str | None, str]:
    """A table's label, if the caption opens with one, and the rest."""
    caption = " ".join(caption.split())
    if (opening := table_text.CAPTION_LABEL.match(caption)) and not opening["other"]:
        return table_text.label(opening), caption[opening.end() :]
    if opening := _NUMBER_FIRST.match(caption):
        return opening[1], caption[opening.end() :]
    return None, caption


def described(text: str, found: Sequence[TableInText]) -> list[PrintedTable]:
    """The tables, with the captions and notes that stand beside them in `text`."""
    bare = [each for each in found if not (each.table.label or each.table.caption)]
    above = {each.table: span for each in bare if (span := _caption_above(text, each.span[0]))}
    below = {each.table: span for each in bare if (span := _caption_below(text, each.span[1]))}
    # A caption between two tables belongs to the side that the document uses more often.
    captions: dict[PrintedTable, Span] = {}
    for side in sorted((above, below), key=len, reverse=True):
        taken = {start for start, _ in captions.values()}
        captions = {table: span for table, span in side.items() if span[0] not in taken} | captions
    tables = []
    for table, (_, end), heading in found:
        if span := captions.get(table):
            table, end = captioned(table, text[span[0] : span[1]]), max(end, span[1])
        elif not (table.label or table.caption):
            table = captioned(table, heading)
        after = (text[slice(*each)] for each in _paragraphs(text, end, end + _LONGEST))
        notes = takewhile(table_text.opens_note, after)
        tables.append(replace(table, notes=" ".join((table.notes or " ".join(notes)).split())))
    return tables


def _caption_above(text: str, table_start: int) -> Span | None:
    """The last paragraph, or the last two where the label has a paragraph to itself."""
    before = list(_paragraphs(text, max(0, table_start - _LONGEST), table_start))
    if before and is_caption(text[slice(*before[-1])]):
        return before[-1]
    if len(before) > 1 and _is_label_alone(text[slice(*before[-2])]):
        return None if "\t" in text[slice(*before[-1])] else (before[-2][0], before[-1][1])
    return None


def _caption_below(text: str, table_end: int) -> Span | None:
    for start, end in islice(_paragraphs(text, table_end, table_end + _LONGEST), 1):
        if is_caption(text[start:end]) and not _is_label_alone(text[start:end]):
            return start, end
    return None


def _paragraphs(text: str, start: int, end: int) -> Iterator[Span]:
    for match in re.finditer(r"\S.*(?:\n[^\S\n]*\S.*)*", text[start:end]):
        yield start + match.start(), start + match.end()
