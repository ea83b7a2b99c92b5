"""The section of a table that each row is in, which tells apart rows that have one label."""

import re
from bisect import bisect
from collections import defaultdict
from functools import cache, cached_property

from smallprint.documents import folding
from smallprint.documents.layout import LEVELS, BodyRow
from smallprint.documents.panels import PanelLayout

_MOST_LISTED = 5000
"""About how many namesakes are listed for all of a table's rows, so that the lock stays small."""
_CONTINUES_A_ROW = re.compile(r"(?i)(?:yes|no)\Z|\+|w/|with(?:out)?\b")


class Sections:
    """For rows whose labels stand in `column`."""

    def __init__(self, layout: PanelLayout, column: int) -> None:
        self._layout, self._column = layout, column
        self._rows = {row.printed_at: row for row in layout.rows}
        self._sections_of = cache(self._sections)

    def of_namesakes(self, printed_at: int) -> dict[int, str]:
        """The section of this row and of each with its label, by their index in the table.

        Empty if no label repeats in the table. In a long table, only the nearest are given.
        """
        if printed_at not in self._rows or len(self._by_label) == len(self._rows):
            return {}
        label = self._label(printed_at)
        at = bisect(namesakes := self._by_label[label], printed_at)
        reach = max(2, _MOST_LISTED // len(self._rows))
        nearest = namesakes[max(0, at - 1 - reach) : at + reach]
        return {each: self._sections_of(label)[each] for each in nearest}

    def _sections(self, label: str) -> dict[int, str]:
        namesakes = self._by_label[label]
        sections = {at: self._headings(self._rows[at]) for at in namesakes}
        if len(set(sections.values())) < len(sections) and (parents := self._parents(namesakes)):
            sections = {at: (*sections[at], parents[at]) for at in namesakes}
        return {at: LEVELS.join(dict.fromkeys(filter(None, sections[at]))) for at in namesakes}

    def _headings(self, row: BodyRow) -> tuple[str, ...]:
        """Its panel's headings, its groups and the labels before its own."""
        layout = self._layout
        over = layout.headings_over(row.printed_at)[layout.label_column + 1 :]
        panel = [heading[0] for heading in over if heading and layout.later_heading_rows]
        before = (*row.outer, row.cells[layout.label_column].text)[: self._column]
        return (*panel, self._upper_groups[row.printed_at], row.group, *before)

    def _parents(self, namesakes: list[int]) -> dict[int, str]:
        """For each row, the nearest above whose label is unique, as "Smoker" is above "Yes".

        Empty if they may belong to the rows below them instead, as they would to a total.
        """
        above = [bisect(self._unique, at) for at in namesakes]
        is_last = above[-1] == len(self._unique)
        continues = _CONTINUES_A_ROW.match(self._text(namesakes[0]))
        if 0 in above or len(set(above)) < len(above) or not (is_last or continues):
            return {}
        return {at: self._text(self._unique[n - 1]) for at, n in zip(namesakes, above, strict=True)}

    @cached_property
    def _upper_groups(self) -> dict[int, str]:
        """For each row, the last heading that stood directly above another group's heading."""
        found, upper, after_last = {}, "", self._layout.table.header_rows
        for at in self._rows:
            between = self._layout.table.rows[after_last:at]
            texts = [{cell.text for cell in cells} - {""} for cells in between]
            if len(names := [each.pop() for each in texts if len(each) == 1]) > 1:
                upper = names[-2]
            found[at], after_last = upper, at + 1
        return found

    @cached_property
    def _unique(self) -> list[int]:
        return sorted(rows[0] for rows in self._by_label.values() if len(rows) == 1)

    @cached_property
    def _by_label(self) -> dict[str, list[int]]:
        found = defaultdict(list)
        for at in self._rows:
            found[self._label(at)].append(at)
        return found

    def _label(self, at: int) -> str:
        return folding.key(self._text(at))

    def _text(self, at: int) -> str:
        return self._layout.reader.unmarked(self._layout.table.rows[at][self._column].text)
