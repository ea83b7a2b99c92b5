"""A draft claim's title: the words or the cells that are in question."""

import re

from smallprint.documents.layout import LEVELS
from smallprint.problems import single_line
from smallprint.review import wording
from smallprint.review.figures import find
from smallprint.review.lead import CellPlace, CitedPassage, Lead
from smallprint.review.statements.statement import Statement
from smallprint.starters import ids

_LENGTH = 64
_OF_CELLS = {
    "bold": "the emphasis on {cell}",
    "bold_tie": "the emphasis on {cell}",
    "shares": "the shares for {shared}",
    "dropped_rival": "rivals that the announcement leaves out",
    "dropped_test": "tests that the announcement leaves out",
}


def of(item: Lead | Statement) -> str:
    if isinstance(item, Statement):
        return _of_sentence(item.text)
    if statement := statement_of(item):
        return _of_sentence(statement.passage.text, item.discrepancies[0].printed)
    place, operands = item.place, [each.place for each in item.discrepancies[0].operands]
    assert isinstance(place, CellPlace)
    row, column, last = _name(place.row_name), _name(place.column_name), (operands or [place])[-1]
    shared = row if last.row == place.row else f"{row} to {_name(last.row_name)}"
    more = " and others" * (len({each.place for each in item.discrepancies}) > 1)
    words = _OF_CELLS.get(item.kind, "{cell}").format(cell=f"{row}, {column}{more}", shared=shared)
    return _plain(f"{wording.opening(place).rpartition(' (')[0]}: {words}")


def statement_of(lead: Lead) -> CitedPassage | None:
    """The sentence in question. The announcement's, if it has one, is what readers were told."""
    return min(lead.statements, key=lambda each: each.role != "announcement", default=None)


def _of_sentence(sentence: str, printed: str = "") -> str:
    """Its first words, or those around the figure in question if that stands further on."""
    words = _plain(re.sub(r"^(?:\W*(?:\[.*?\]|\(\w\)))?\W*", "", sentence).rstrip("."))
    figure = find(words, printed) if printed else None
    if figure and len(words) <= _LENGTH + 16:
        return words
    if figure and figure.start() > 0 and figure.end() > _LENGTH - 8:
        words = wording.around(words, figure.start(), _LENGTH).strip("“”")
        words = re.sub(r"^…(?:[^\w\s]+ )+", "…", words)
    return re.sub(r"(?: \S+-|[,;:])…$", "…", wording.short(words, _LENGTH))  # Not half a word.


def _name(heading: str) -> str:
    """A row's or a column's. A long one keeps its two lowest levels, without their asides."""
    if len(heading) > 32:
        heading = LEVELS.join([*filter(None, map(ids.gist, heading.split(LEVELS)))][-2:]) or heading
    return wording.short(heading, 40)


def _plain(text: str) -> str:
    return re.sub("[{}]", "", single_line(text))
