"""Which parts of a PDF's pages to show, within limits that keep them a quotation, not a copy."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import product
from typing import NamedTuple

from smallprint.documents.boxes import Box, around
from smallprint.documents.extract import Highlight
from smallprint.documents.layout import Layout
from smallprint.documents.tables import PrintedCell, PrintedTable

MOST_OF_A_PAGE = 0.4
MOST_OF_A_DOCUMENT = 0.1
_ROW_PADDING, _WIDEST_GAP = 2, 60
"""In points."""
_TILES = 50


class Clipping(NamedTuple):
    page: int
    area: Box
    highlights: tuple[Box, ...]


def of_highlights(highlights: Iterable[Highlight], gap: float = 0) -> list[Clipping]:
    """A clipping for each column and page. Highlights up to `gap` points apart share one."""
    clippings: list[Clipping] = []
    for page, box, context in highlights:
        boxes: tuple[Box, ...] = (box,) if box else ()
        if clippings and clippings[-1].page == page and clippings[-1].area.overlap(context) >= -gap:
            earlier = clippings.pop()
            context, boxes = around([earlier.area, context]), earlier.highlights + boxes
        clippings.append(Clipping(page, context, boxes))
    return [clipping._replace(area=clipping.area.grown(1)) for clipping in clippings]


def of_cells(tables: Sequence[PrintedTable], cells: Sequence[PrintedCell]) -> list[Clipping]:
    """The cells' rows, with a row to each side of them, under their table's headings."""
    highlights = []
    for table in tables:
        wanted = [at for at, row in enumerate(table.rows) if any(cell in cells for cell in row)]
        if not wanted:
            continue
        shown = {*range(table.header_rows), *(at + step for at in wanted for step in (-1, 0, 1))}
        shown |= {at for at in Layout(table).later_heading_rows if at < wanted[-1]}
        for at in sorted(shown & set(range(len(table.rows)))):
            highlights += _row_highlights(table, at, cells)
    return of_highlights(highlights, _WIDEST_GAP)


def _row_highlights(table: PrintedTable, at: int, wanted: Sequence[PrintedCell]) -> list[Highlight]:
    row = [(cell.page, cell.box, cell) for cell in table.rows[at] if cell.page and cell.box]
    if not row:
        return []
    page, own = row[0][0], around(box for _, box, _ in row)
    whole = around(c.box for cells in table.rows for c in cells if c.box and c.page == page)
    if own.width >= own.height:
        band = Box(whole.left, own.bottom - _ROW_PADDING, whole.right, own.top + _ROW_PADDING)
    else:  # The table is printed sideways.
        band = Box(own.left - _ROW_PADDING, whole.bottom, own.right + _ROW_PADDING, whole.top)
    marked = [box.grown(2) for _, box, cell in row if cell in wanted]
    return [Highlight(page, box, band) for box in marked] or [Highlight(page, None, band)]


class Allowance:
    """Counts what has been shown of a document. What two clippings both show counts once."""

    def __init__(self, pages: Sequence[Box]) -> None:
        self._pages = pages
        self._shown: dict[int, set[tuple[int, int]]] = defaultdict(set)

    def admits(self, clippings: Sequence[Clipping]) -> bool:
        """Whether all the clippings fit within the limits. If so, they are counted as shown."""
        after = {clipping.page: set(self._shown[clipping.page]) for clipping in clippings}
        for clipping in clippings:
            after[clipping.page].update(self._tiles(clipping))
        shares = [len(tiles) / _TILES**2 for tiles in (self._shown | after).values()]
        most_in_all = max(MOST_OF_A_DOCUMENT * len(self._pages), MOST_OF_A_PAGE)
        if max(shares, default=0) > MOST_OF_A_PAGE or sum(shares) > most_in_all:
            return False
        self._shown.update(after)
        return True

    def _tiles(self, clipping: Clipping) -> Iterable[tuple[int, int]]:
        page, area = self._pages[clipping.page - 1], clipping.area

        def covered(start: float, end: float, low: float, high: float) -> range:
            first, last = (_TILES * (at - low) / (high - low) for at in (start, end))
            return range(max(0, math.floor(first)), min(_TILES, math.ceil(last)))

        across = covered(area.left, area.right, page.left, page.right)
        return product(across, covered(area.bottom, area.top, page.bottom, page.top))
