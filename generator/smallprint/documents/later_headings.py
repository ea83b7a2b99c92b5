"""Finds column headings in the middle of a table, and works out what stands over the rows below."""

import re
from collections.abc import Mapping, Sequence
from itertools import groupby, pairwise, takewhile

from smallprint.documents.cells import is_blank
from smallprint.documents.headings import GROUP_SIZE, Heading
from smallprint.documents.table_text import is_number
from smallprint.documents.tables import PrintedCell, PrintedTable

_Row = Sequence[PrintedCell]
_IN_PLACE_OF_A_FIGURE = re.compile(
    r"(?i)\W*(?:ref(?:erence|erent)?|n\W?[adres]|yes|no|none|not .*|unknown|missing|oom|nan|x)?\W*"
)
_NAMES_A_STATISTIC = re.compile(
    r"(?:(?i:mean|median|n|no\.|p(?:.value)?)|a?[OHR]R|SD|SE|IQR|%|95 ?% ?CI)(?: ?[(\[±,].*)?"
)


def find(table: PrintedTable, label_column: int) -> set[int]:
    """The index of each row that gives the columns new headings, between rows of figures."""
    body, first = range(table.header_rows, len(table.rows)), label_column + 1
    figures = {at for at in body if any(is_number(cell.text) for cell in table.rows[at][first:])}
    figures -= {at for at in body if table.rows[at][0] is table.rows[at][-1]}
    if not (table.header_rows and figures):
        return set()
    found, rows = set(), table.rows
    opening = above = min(figures)
    for before, after in pairwise(sorted(figures)):
        # A row of figures may be headings too, such as years, so it is judged by the next one.
        for at in range(max(before, opening + 1), after):
            around = _Neighbours(table, first, rows[opening], rows[above], rows[after])
            is_heading = around.is_numbered_heading if at == before else around.is_heading
            if is_heading(rows[at]):
                found.add(at)
            elif at == before:
                above = at
    return found


class _Neighbours:
    """What a row is compared with: the headings, and the first, last and next rows of figures."""

    def __init__(
        self, table: PrintedTable, first: int, opening: _Row, above: _Row, below: _Row
    ) -> None:
        self._top, self._first = table.rows[: table.header_rows], first
        self._opening, self._above, self._below = opening, above, below
        self._printed_above = {cell.text for row in self._top for cell in row if cell.text}

    def is_heading(self, row: _Row) -> bool:
        """Words alone prove nothing, since "Optimiser | Adam | SGD" is a row of data."""
        cells = [cell for cell in row[self._first :] if not is_blank(cell.text)]
        texts = [cell.text for cell in cells]
        labels_repeat = self._label(self._below) == self._label(self._opening)
        if all(map(GROUP_SIZE.fullmatch, texts)):
            return False
        if all(map(_IN_PLACE_OF_A_FIGURE.fullmatch, texts)):
            return labels_repeat and not self._label(row) and len(set(texts)) > 1
        if 2 * sum(bool(_NAMES_A_STATISTIC.fullmatch(text)) for text in texts) > len(texts):
            return cells[0] is not row[0]
        if len(set(cells)) == 1:  # It names a group of rows, unless it replaces one like it.
            return labels_repeat and any(self._spans_alike(row, each) for each in self._top)
        if 2 * len(cells) < sum(is_number(cell.text) for cell in self._below[self._first :]):
            return False
        label_is_shared = row[self._first - 1] is self._above[self._first - 1]
        return (
            labels_repeat
            or self._label(row) in ("", *map(self._label, self._top))
            or (label_is_shared and len(set(cells)) < len(cells))
            or len(self._printed_above.intersection(texts)) > 1
            or (all(cell.bold for cell in cells) and not self._below[self._first - 1].bold)
            or (len(set(texts)) == len(texts) and self._is_among_results())
        )

    def is_numbered_heading(self, row: _Row) -> bool:
        """Whether it is written as a row of headings is, with other years or models' numbers."""
        if not any(self._label(row) == self._label(each) for each in self._top):
            return False
        words = [cell.text for cell in row[self._first :] if re.match(r"[^\W\d]{2}", cell.text)]
        if words and self._printed_above.intersection([self._label(row), *words]):
            return True
        shape = self._shape(row)
        return shape in map(self._shape, self._top) and shape != self._shape(self._below)

    def _is_among_results(self) -> bool:
        cells = (*self._above[self._first :], *self._below[self._first :])
        return all(is_blank(cell.text) or re.match(r"\W?\d*\.\d", cell.text) for cell in cells)

    def _spans_alike(self, row: _Row, heading: _Row) -> bool:
        over = {heading[at] for at in range(self._first, len(row)) if row[at].text}
        return len(over) == 1 and bool(over.pop().text)

    def _label(self, row: _Row) -> str:
        return row[self._first - 1].text

    def _shape(self, row: _Row) -> list[str]:
        """Its texts, with every year as Y and every other number as 0."""
        texts = (re.sub(r"\b(?:19|20)\d\d\b", "Y", cell.text) for cell in row[self._first :])
        return [re.sub(r"\d+", "0", text) for text in texts if text]


def of_columns(rows: Sequence[_Row]) -> list[Heading]:
    """For each column, what these rows print over it, from the top down."""
    texts = ((cell.text for cell in cells if cell.text) for cells in zip(*rows, strict=True))
    return [tuple(text for text, _ in groupby(column)) for column in texts]


def applied(old: Sequence[Heading], rows: Sequence[_Row], label_column: int) -> list[Heading]:
    """Each column's headings below these rows."""
    printed = of_columns([_widened(row, old) for row in rows])
    new = {at: heading for at, heading in enumerate(printed) if heading and at > label_column}
    if all(set(heading) <= set(old[at]) for at, heading in new.items()):
        return list(old)
    kept = _still_needed(old, new)
    gone = {text for at in new for text in old[at]} - {text for h in kept.values() for text in h}
    headings = list(old)
    for at, heading in enumerate(old):
        if at in new:  # The new levels stand where the first of the dropped ones stood.
            upper = takewhile(kept[at].__contains__, heading)
            headings[at] = tuple(dict.fromkeys((*upper, *new[at], *kept[at])))
        elif at > label_column:  # An upper heading ends for all its columns at once.
            headings[at] = (*(text for text in heading[:-1] if text not in gone), *heading[-1:])
    return headings


def _still_needed(old: Sequence[Heading], new: Mapping[int, Heading]) -> dict[int, Heading]:
    """The old levels without which the new headings would not tell their columns apart.

    So a new outcome keeps the "HR" and "p" that were under the last one, and "n (%)" keeps the
    "Drug" above it.
    """
    kept: dict[int, Heading] = dict.fromkeys(new, ())
    for depth in range(1, max(map(len, old)) + 1):  # From the lowest level up.
        level = {at: old[at][-depth:][:1] if depth <= len(old[at]) else () for at in new}
        so_far = {at: new[at] + kept[at] for at in new}
        for at in new:
            if any(so_far[other] == so_far[at] and level[other] != level[at] for other in new):
                kept[at] = level[at] + kept[at]
    return kept


def _widened(row: _Row, old: Sequence[Heading]) -> _Row:
    """A name that stands alone under an old upper heading spans its columns, even if flush left."""
    cells = list(row)
    for upper in {heading[:-1] for heading in old} - {()}:
        under = [at for at, heading in enumerate(old) if heading[:-1] == upper]
        names = {row[at] for at in under if row[at].text}
        if len(names) == 1 and not _NAMES_A_STATISTIC.fullmatch((name := names.pop()).text):
            cells = [name if at in under else cell for at, cell in enumerate(cells)]
    return cells
