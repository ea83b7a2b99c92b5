"""Which of a table's cells are percentages, although they print no % sign."""

import re

from smallprint.printed import Percentage
from smallprint.printed.parts import COUNT_AND_PERCENT, PERCENT_AS_UNIT
from smallprint.registry.tables import CsvTable

_SAYS_PERCENT = re.compile(rf"(?i){PERCENT_AS_UNIT}|per ?cent(age)?(?![a-z])")
_P_VALUE = re.compile(r"(?i)(?<![a-z])(?:p|q|sig)(?:.?val(?:ue)?s?)?\W*$")
_NAMED_SECOND = ("_sd", "_se", "_total")
_WHOLE = re.compile(r"[\d, ]+")


def of_column(table: CsvTable, name: str) -> dict[str, Percentage]:
    """By the id of a row, the unit of each cell that is or may be a percentage.

    The column's name or heading settles it. A % in the row's label only raises a doubt, since the
    row may hold other statistics too, and so do the brackets of "8 (0.4)" if nothing explains them.
    Neither makes a whole number one, since that is more likely a count.
    """
    entry, printed = table.entry, table.entry.headings.get(name)
    label = entry.labels.get(name) or table.headings[name]
    if _P_VALUE.search(label):
        return {}
    heading = f"{label}|{printed.heading}" if printed else label
    part = printed.part if printed else "first"
    is_named, is_headed = (bool(_SAYS_PERCENT.search(text)) for text in (name, heading))
    is_sure = is_named or is_headed
    is_unexplained = part == "second" and not name.endswith(_NAMED_SECOND)

    def is_marked(text: str, row_label: str) -> bool:
        if "%" in text:
            return False
        if is_named or not _WHOLE.fullmatch(text):
            return is_sure or is_unexplained or bool(_SAYS_PERCENT.search(row_label))
        beside_percent = part == "first" and COUNT_AND_PERCENT.search(f"{heading}|{row_label}")
        return is_headed and not (name in entry.counts or beside_percent)

    marked = (row for row in table.rows if is_marked(row.cells[name], row.label))
    return {row.id: Percentage(is_sure=is_sure) for row in marked}
