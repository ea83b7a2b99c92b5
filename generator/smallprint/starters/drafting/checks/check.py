"""A drafted check, and the names for its rows."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from smallprint.review import wording
from smallprint.review.lead import CellPlace, Place
from smallprint.starters import ids

MOST_CASES = 30
MOST_CONDITIONS = 4

Condition = dict[str, str]
"""Ways to make one point, the strongest first: each an expression, with a sentence for readers."""


class DraftCheck(NamedTuple):
    fields: dict[str, Any]
    conditions: list[Condition]
    results: list[str]
    """Values that the reasoning may want to name."""


def row_ids(names: Sequence[Sequence[str]], *columns: str) -> list[str]:
    """Each row has its names from short to long. No id may be a column's."""
    spellings = [[ids.gist(each[0]), *each] for each in names]
    return ids.distinct(spellings, "row", ["label", *columns])


def rows_for(places: Sequence[Place], *columns: str) -> dict[str, str]:
    """The id and the label of a row for each place."""
    cells = [each for each in places if isinstance(each, CellPlace)]
    if not cells:
        labels = [f"In {wording.where(each)}" for each in places]
        return dict(zip(row_ids([["text"]] * len(places), *columns), labels, strict=True))
    labels = [plain(wording.cell(each), 100) for each in cells]
    if len({(each.role, each.table) for each in cells}) > 1:
        labels = [f"{a}, in {wording.where(b)}" for a, b in zip(labels, cells, strict=True)]
    is_one_row = len(cells) > 1 and len({each.row_name for each in cells}) == 1
    names = [[c.column_name if is_one_row else c.row_name, wording.cell(c)] for c in cells]
    return dict(zip(row_ids(names, *columns), labels, strict=True))


def plain(text: str, width: int = 48) -> str:
    """Without what would be read as a placeholder or as Markdown."""
    return wording.short(re.sub(r"[{}\[\]*_`\\]|<(?=[^\W\d])", "", text), width)
