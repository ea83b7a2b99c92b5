"""Which lines of a table's body are the later lines of a cell.

The order of drawing settles most. For the rest there are the wording, the spacing and the rules.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from statistics import median

from smallprint.documents.grouping import grouped
from smallprint.documents.pdf.tables import drawing_order
from smallprint.documents.pdf.tables.columns import Columns
from smallprint.documents.pdf.tables.drafts import DraftCell, drafts
from smallprint.documents.pdf.tables.layout import PageLayout
from smallprint.documents.pdf.tables.phrases import PhraseLine
from smallprint.documents.pdf.tables.wording import is_unfinished, is_value, starts_midway

Lines = Sequence[Sequence[DraftCell]]
"""For each printed line, its share of each cell."""


def cells(printed: Sequence[PhraseLine], columns: Columns, layout: PageLayout) -> list[DraftCell]:
    """The body's cells, with the lines of each one brought together."""
    lines = [list(drafts(line, map(columns.under, line.phrases))) for line in printed]
    body = _Body(lines, columns, layout)
    for at in range(1, len(lines)):
        body.later_lines.update(body.carried_on(at))
    whole: dict[DraftCell, DraftCell] = {}
    for line in lines:
        for cell in line:
            if cell in body.later_lines:
                whole[cell] = whole[body.above[cell]]
                whole[cell].lines += cell.lines
            else:
                whole[cell] = DraftCell(list(cell.lines), cell.columns)
    return list(dict.fromkeys(whole.values()))


class _Body:
    def __init__(self, lines: Lines, columns: Columns, layout: PageLayout) -> None:
        self.lines, self.columns, self.layout = lines, columns, layout
        self.line_of = {cell: line for line in lines for cell in line}
        self.above: dict[DraftCell, DraftCell] = {}
        """The cell that each could be a later line of: close above it, with no rule between."""
        self.figures: set[DraftCell] = set()
        latest: dict[int, DraftCell] = {}
        spanning = drawing_order.labels_of_several_rows(self.line_of)
        for cell in self.line_of:
            upper = latest.get(cell.columns.start)
            if upper and cell not in spanning and self._may_stack(upper, cell):
                self.above[cell] = upper
            if cell.columns.start and _is_figure(cell, upper):
                self.figures.add(cell)
            latest.update(dict.fromkeys(cell.columns, cell))
        self.later_lines = set(drawing_order.later_lines(self.line_of, self.above))
        self.is_drawn_by_cell = bool(self.later_lines)

        self.ruled_row = self._ruled_rows()
        steps = [(a, b, b[0].level - a[0].level) for a, b in pairwise(lines)]
        before = [step for _, line, step in steps if self._opens_row(line)]
        after = [step for line, _, step in steps if self._opens_row(line)]
        self.row_spacing = max(median(before or [0]), median(after or [0]))
        """From one row's last line to the next row's first."""

    def carried_on(self, at: int) -> list[DraftCell]:
        """Those of a line's cells that carry on the cells above them."""
        cells = [cell for cell in self.lines[at] if cell not in self.later_lines]
        joinable = [cell for cell in cells if cell in self.above]
        if not joinable:
            return []
        if (row := self.ruled_row.get(cells[0])) is not None:
            inside = [cell for cell in joinable if self.ruled_row.get(self.above[cell]) == row]
            return [cell for cell in inside if not self._is_under_group_heading(cell)]
        if figures := self.figures.intersection(cells):
            if all(cell in self.above and is_unfinished(self.above[cell].text) for cell in figures):
                return joinable
            return joinable[:1] if self._is_end_of_label(joinable[0], at) else []
        return cells if joinable == cells and self._is_end_of_row(cells) else []

    def _ruled_rows(self) -> dict[DraftCell, int]:
        """The band between rules or shades that each cell is in, if nearly all are single rows."""
        together = grouped(self.lines, lambda band, line: not self._are_parted(band[-1], line))
        bands = [[cell for line in band for cell in line] for band in together]
        single = [band for band in bands if self._is_one_row(band)]
        is_ruled = len(bands) > 2 and len(single) >= 0.8 * len(bands)
        return {cell: at for at, band in enumerate(single) for cell in band} if is_ruled else {}

    def _is_one_row(self, band: list[DraftCell]) -> bool:
        openings = [cell for cell in band if cell not in self.later_lines]
        figures = Counter(
            cell.columns.start
            for cell in self.figures.intersection(openings)
            if not (cell in self.above and is_unfinished(self.above[cell].text))
        )
        lines = Counter(cell.level for cell in openings if not starts_midway(cell.text))
        full = sum(count >= max(2, len(self.columns) - 1) for count in lines.values())
        return max(figures.values(), default=0) < 2 and full < 2

    def _is_under_group_heading(self, cell: DraftCell) -> bool:
        upper = self.above[cell]
        if len(self.line_of[upper]) > 1 or upper in self.later_lines or starts_midway(cell.text):
            return False
        return _cannot_follow(upper, cell) or not self._is_full(upper, cell)

    def _is_end_of_label(self, cell: DraftCell, at: int) -> bool:
        """Whether a label beside figures began on the line above, which is no group's heading."""
        first = upper = self.above[cell]
        while first in self.later_lines:
            first = self.above[first]
        has_own_figures = not self.figures.isdisjoint(self.line_of[first])
        if cell.columns.start or has_own_figures or not upper.is_styled_like(cell):
            return False
        if self.is_drawn_by_cell and not upper.is_drawn_just_before(cell):
            return False
        if is_unfinished(upper.text) or self._is_tight(upper, cell):
            return True
        sibling = self._next_below(cell, at)
        if not self._is_full(upper, cell) or (sibling and starts_midway(sibling.text)):
            return False
        return starts_midway(cell.text)

    def _is_end_of_row(self, cells: list[DraftCell]) -> bool:
        """Whether a line that has no figures of its own belongs to the row above."""
        pairs = [(self.above[cell], cell) for cell in cells]
        if self.is_drawn_by_cell and not any(
            upper.is_drawn_just_before(lower) or starts_midway(lower.text) for upper, lower in pairs
        ):
            return False
        if any(is_unfinished(upper.text) for upper, _ in pairs):
            return all(upper.is_bold == lower.is_bold for upper, lower in pairs)
        if any(_cannot_follow(upper, lower) for upper, lower in pairs):
            return False
        if len(pairs) == len(self.columns):
            return all(starts_midway(b.text) and not starts_midway(a.text) for a, b in pairs)
        upper, lower = pairs[0]
        if all(is_value(cell.text) for cell in cells):
            return len(cells) == 1 and bool(lower.columns.start) and self._is_tight(upper, lower)
        signs = max(
            starts_midway(b.text) + (b.text[0] == "(") + self._is_full(a, b) + self._is_tight(a, b)
            for a, b in pairs
        )
        return signs >= (3 if self.is_drawn_by_cell else 2)

    def _opens_row(self, line: Sequence[DraftCell]) -> bool:
        own = [cell for cell in line if cell not in self.later_lines]
        return not self.figures.isdisjoint(own) or len(own) == len(self.columns)

    def _next_below(self, cell: DraftCell, at: int) -> DraftCell | None:
        following = (other for line in self.lines[at + 1 : at + 2] for other in line)
        return next((other for other in following if self.above.get(other) is cell), None)

    def _are_parted(self, upper: Sequence[DraftCell], lower: Sequence[DraftCell]) -> bool:
        where = upper[-1].level, lower[-1].level, lower[-1].middle
        return bool(self.layout.horizontal.crossing(*where) or self.layout.shading.crossing(*where))

    def _may_stack(self, upper: DraftCell, lower: DraftCell) -> bool:
        """Whether they touch in one column, and are not a group's heading over a figure."""
        is_lone = len(self.line_of[upper]) == 1 and bool(upper.columns.start)
        is_title = is_lone and upper.text[0].isupper() and upper.text[-1].isalpha()
        is_heading = is_value(lower.text) and (is_title or len(upper.columns) > len(lower.columns))
        in_one_column = upper.columns.start == lower.columns.start
        return in_one_column and not is_heading and self._touch(upper, lower)

    def _touch(self, upper: DraftCell, lower: DraftCell) -> bool:
        """Whether they are close, with no rule or whole stripe between. Word shades each line."""
        where = upper.level, lower.level, lower.middle
        if lower.level - upper.level > 2.6 * lower.size:
            return False
        shades = self.layout.shading.crossing(*where)
        is_shaded_apart = any(edge.length > 0.9 * self.columns.width for edge in shades)
        return not is_shaded_apart and not self.layout.horizontal.crossing(*where)

    def _is_full(self, upper: DraftCell, lower: DraftCell) -> bool:
        """Whether the lower line's first word would not have fitted on the upper."""
        line, word = upper.lines[0], lower.phrases[0].runs[0]
        room = self.columns.extent(upper.columns)
        needed = line.width + 0.3 * line.size + word.right - word.left
        return needed > room.width

    def _is_tight(self, upper: DraftCell, lower: DraftCell) -> bool:
        return lower.level - upper.level < 0.92 * self.row_spacing


def _is_figure(cell: DraftCell, upper: DraftCell | None) -> bool:
    """Whether it starts a new figure. One in brackets, under one without, is that one's error."""
    is_bracketed = cell.text[0] in "([±"
    return is_value(cell.text) and (not is_bracketed or not upper or upper.text[0] == cell.text[0])


def _cannot_follow(upper: DraftCell, lower: DraftCell) -> bool:
    """Whether the lower cell is too unlike the upper to be its next line."""
    if upper.columns.start and is_value(upper.text):
        return lower.text[0] not in "(["
    is_outdented = lower.lines[0].left < upper.lines[0].left - 2
    return not starts_midway(lower.text) and (upper.is_bold != lower.is_bold or is_outdented)
