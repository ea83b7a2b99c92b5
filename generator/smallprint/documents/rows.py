"""Finds a row that someone typed: a label, then every cell after it, each of them whole."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain, islice, zip_longest
from typing import NamedTuple

from smallprint.documents import folding
from smallprint.documents.cells import without_emphasis
from smallprint.documents.extract import UNKNOWN
from smallprint.documents.panels import PanelLayout
from smallprint.documents.passage import Passage
from smallprint.documents.tables import PrintedCell, PrintedTable, by_name
from smallprint.word_diff import Edit, WordDiff

AND_MORE = ("...", "…")
"""As a last cell: the printed row goes on."""
_MOST_COMPARED = 30
_LINE_OF_CELLS = re.compile(r"^[^\n\t]*\S *\t.*", re.MULTILINE)


class RowTail(NamedTuple):
    """A printed row, from a cell that could be its label."""

    table: str | None
    """The table's name. None for a line of cells that is in no table that could be made out."""
    layout: PanelLayout
    printed_at: int
    """Its index among the table's rows."""
    start: int

    @property
    def row(self) -> tuple[PrintedCell, ...]:
        return self.layout.table.rows[self.printed_at]


class RowMatch(NamedTuple):
    tail: RowTail
    columns: tuple[int, ...]
    """For each typed cell, the printed column that it stands in."""

    @property
    def cells(self) -> list[PrintedCell]:
        return [self.tail.row[column] for column in self.columns]

    @property
    def passage(self) -> Passage:
        return passage_of(self.cells)


def passage_of(cells: Sequence[PrintedCell]) -> Passage:
    """The last cell gives the place, since a label may span several rows."""
    text = " ".join(cell.text for cell in cells if cell.text)
    return Passage(cells[-1].page, cells[-1].line, text, text, 0, len(text), 0)


class SameLabelRows:
    """The rows that have one label. There may be thousands, so they are looked up by a figure."""

    def __init__(self, tails: list[RowTail]) -> None:
        self.tails = tails

    def likely(self, cells: Sequence[str]) -> list[RowTail]:
        """The rows worth comparing with these cells: those that print the rarest of them."""
        if len(self.tails) <= _MOST_COMPARED:
            return self.tails
        having = (self._by_digits.get(_digits(cell)) for cell in cells)
        return min(filter(None, having), key=len, default=[])

    @cached_property
    def unreadable(self) -> list[RowTail]:
        return [tail for tail in self.tails if any(UNKNOWN in cell.text for cell in tail.row)]

    @cached_property
    def tables(self) -> set[str | None]:
        return {tail.table for tail in self.tails}

    @cached_property
    def _by_digits(self) -> dict[str, list[RowTail]]:
        found = defaultdict(list)
        for tail in self.tails:
            texts = {cell.text for cell in tail.row[tail.start :]}
            for digits in set(map(_digits, texts | set(map(tail.layout.reader.unmarked, texts)))):
                found[digits].append(tail)
        return found


class RowIndex:
    """A document's rows, by every cell that could be a label."""

    def __init__(
        self, tables: Iterable[PrintedTable], text: str, passage: Callable[[int, int], Passage]
    ) -> None:
        self.layouts = {name: PanelLayout(table) for name, table in by_name(tables).items()}
        self._text, self._passage = text, passage
        self._rows_by_typed_label: dict[str, SameLabelRows] = {}

    def find(self, typed: Sequence[str], unreadable: bool = False) -> Iterator[RowMatch]:
        """The printed rows that match.

        With `unreadable`, only rows with an unknown glyph are tried, and it matches anything.
        """
        cells = [without_emphasis(cell) for cell in typed]
        goes_on = bool(cells) and cells[-1] in AND_MORE
        cells = cells[: len(cells) - goes_on]
        if sum(map(bool, cells)) < 2 or not any(character.isalnum() for character in cells[0]):
            return
        candidates = self.labelled(cells[0])
        for tail in candidates.unreadable if unreadable else candidates.likely(cells[1:]):
            if tail.table is None and "" in cells:  # A line of text does not show its blanks.
                continue
            for columns in _alignments(tail, past_blanks=all(cells)):
                printed = [tail.row[column].text for column in columns]
                rest = printed[len(cells) :]
                if len(printed) < len(cells) or any(rest) != goes_on:
                    continue
                reader, pairs = tail.layout.reader, zip(printed[1:], cells[1:], strict=False)
                if all(reader.says(*p) or (unreadable and reader.may_say(*p)) for p in pairs):
                    yield RowMatch(tail, columns[: len(cells)])
                    break

    def labelled(self, label: str) -> SameLabelRows:
        """The rows with this label. A note mark may be left out, unless it tells rows apart."""
        if label not in self._rows_by_typed_label:
            key = _label_key(without_emphasis(label))
            tails = [
                tail
                for tail in self._by_label.get(key, [])
                if tail.layout.reader.says(tail.row[tail.start].text, label)
            ]
            exact = [each for each in tails if _label_key(each.row[each.start].text) == key]
            have_it_bare = {each.table for each in exact}
            marked = [each for each in tails if each.table not in have_it_bare]
            self._rows_by_typed_label[label] = SameLabelRows(exact + marked)
        return self._rows_by_typed_label[label]

    def closest(
        self, typed: Sequence[str], tables: Iterable[str | None] | None = None
    ) -> WordDiff | None:
        """The most similar row, and how it differs."""
        from rapidfuzz import fuzz, process

        typed = [cell for cell in typed if cell not in AND_MORE]
        if not typed:
            return None
        allowed = {*self.layouts, None} if tables is None else set(tables)
        candidates = self.labelled(typed[0])
        nearest = chain(candidates.likely(typed[1:]), candidates.tails)
        tails = list(islice((each for each in nearest if each.table in allowed), _MOST_COMPARED))
        if not tails:
            label, known = _label_key(typed[0]), list(self._by_label)
            like = process.extract(label, known, scorer=fuzz.ratio, score_cutoff=60, limit=20)
            tails = [t for key, *_ in like for t in self._by_label[key] if t.table in allowed]
        compared = [_compared(typed, tail) for tail in tails[:_MOST_COMPARED]]
        return min(compared, key=_cells_that_differ, default=None)

    @cached_property
    def _by_label(self) -> dict[str, list[RowTail]]:
        found = defaultdict(list)
        for name, layout in [*self.layouts.items(), (None, self._loose_lines())]:
            for index, row in enumerate(layout.table.rows):
                first = next((cell for cell in row if cell.text), None)
                for at, cell in enumerate(row[:-1]):
                    # A group's name may stand before a label, but a figure in mid-row is no label.
                    is_label = cell is first or any(map(str.isalpha, cell.text))
                    if is_label and not (at and cell is row[at - 1]):
                        unmarked = layout.reader.unmarked(cell.text)
                        for key in {_label_key(cell.text), _label_key(unmarked)}:
                            found[key].append(RowTail(name, layout, index, at))
        return found

    def _loose_lines(self) -> PanelLayout:
        """Lines of cells that belong to no table, so that a table that was missed still counts."""
        tables = (layout.table for layout in self.layouts.values())
        known = defaultdict(list)
        for row in (row for table in tables for row in table.rows):
            known[row[-1].page].append(_joined(cell.text for cell in dict.fromkeys(row)))
        rows_on = {page: "\n".join(rows) for page, rows in known.items() if page}
        lines = []
        for line in _LINE_OF_CELLS.finditer(self._text):
            page = self._passage(line.start(), line.start() + 1).page
            if page is None:  # Other formats mark their tables, so none is missed.
                break
            if _joined(texts := line[0].split("\t")) not in rows_on.get(page, ""):
                lines.append(tuple(PrintedCell(text.strip(), page=page) for text in texts))
        return PanelLayout(PrintedTable(tuple(lines), header_rows=0))


def _label_key(text: str) -> str:
    return "" if UNKNOWN in text else folding.key(text)


def _digits(text: str) -> str:
    """A cell's digits, as a key for looking it up. Zeros are left out, since .5 is 0.5."""
    return re.sub("x10|[^1-9]", "", folding.key(text))


def _joined(texts: Iterable[str]) -> str:
    return "\t".join(folding.key(text) for text in texts if text.strip())


def _alignments(tail: RowTail, past_blanks: bool = False) -> Iterator[tuple[int, ...]]:
    """The columns to compare. A cell that spans several may be typed once, or once for each.

    With `past_blanks`, blank cells may be skipped where the table shows them only as space.
    """
    row, every = tail.row, tuple(range(tail.start, len(tail.row)))
    once = tuple(at for at in every if at == tail.start or row[at] is not row[at - 1])
    yield once
    if once != every:
        yield (tail.start, *(at for at in every if row[at] is not row[tail.start]))
    if past_blanks and tail.layout.table.is_spaced:
        yield tuple(at for at in once if row[at].text)


def _compared(typed: Sequence[str], tail: RowTail) -> WordDiff:
    printed = [tail.row[column].text for column in next(_alignments(tail))]
    cells = (
        theirs if tail.layout.reader.says(theirs, yours) else Edit(yours, theirs)
        for yours, theirs in zip_longest(typed, printed, fillvalue="")
    )
    return WordDiff(tuple(cells), " | ")


def _cells_that_differ(row: WordDiff) -> int:
    return sum(bool(side) for edit in row.edits for side in edit)
