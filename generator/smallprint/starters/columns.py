"""The columns of a CSV file that holds a printed table, with one figure in each cell."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from smallprint.documents import group_sizes
from smallprint.documents.cells import is_blank
from smallprint.documents.layout import LEVELS, BodyRow
from smallprint.documents.panels import PanelLayout
from smallprint.printed.parts import PARTS, Part
from smallprint.starters import ids, second_figures

_COUNT = re.compile(r"(?i:n|no\.|count|number|frequency|(?:no\.?|number) of .*) ?(?:[(/].*)?")
_ENDS = {"low": "lower end", "high": "upper end"}


class ImportedColumn(NamedTuple):
    id: str
    heading: str
    part: Part
    label: str | None
    """Only where the heading alone would not say which of a cell's figures it holds."""
    is_count: bool
    cells: list[str]


def of(layout: PanelLayout, rows: Sequence[BodyRow]) -> list[ImportedColumn]:
    """Every column but that of the rows' labels, with the cells of those that it governs."""
    places = [at for at in range(len(layout.headings)) if at != layout.label_column]
    spellings = [_spellings(layout, at) for at in places]
    split = [
        column
        for at, id in zip(places, ids.distinct(spellings, "column", ["id", "label"]), strict=True)
        if any(layout.governs(at, row) for row in rows)
        for column in _split(layout, at, rows, id)
    ]
    split += _group_sizes(layout, split, rows)
    unique = ids.numbered((column.id for column in split), ["id", "label"])
    return [column._replace(id=id) for column, id in zip(split, unique, strict=True)]


def _group_sizes(
    layout: PanelLayout, columns: list[ImportedColumn], rows: Sequence[BodyRow]
) -> list[ImportedColumn]:
    """A column of counts for each heading such as "Drug (n = 120)", so that a check can name it."""
    sizes: dict[tuple[str, ...], ImportedColumn] = {}
    for column in columns:
        at = layout.column_names.index(column.heading)
        levels = group_sizes.sized_levels(layout.headings[at])
        if levels and any(cells := [layout.group_size(at, row) for row in rows]):
            group = group_sizes.group_name(LEVELS.join(levels))
            id, label = ids.slug(f"{group} n"), f"{group or 'Group'}: size"
            sizes.setdefault(
                (group, *cells),
                ImportedColumn(id, column.heading, "group_size", label, True, cells),
            )
    return list(sizes.values())


def _spellings(layout: PanelLayout, at: int) -> list[str]:
    """From short to long. Under an upper heading that only some columns share, that comes too."""
    path = [_for_an_id(layout.reader.unmarked(level)) for level in layout.headings[at]]
    if not path:
        return ["group" if at < layout.label_column else ""]
    others = [each for n, each in enumerate(layout.headings) if n != layout.label_column]
    if path[1:] and all(each[:1] == layout.headings[at][:1] for each in others):
        path = path[1:]
    short = [words for level in path if (words := ids.gist(level))] or path
    return [" ".join(short[-2:]), " ".join(path[-2:]), " ".join(short), " ".join(path)]


def _for_an_id(level: str) -> str:
    """With "∆" as the Greek letter, which an id spells out, and "12, 342" as one number."""
    return re.sub(r"(?<=\d),?\s(?=\d{3}\b)", ",", level.replace("\N{INCREMENT}", "Δ"))


def _split(layout: PanelLayout, at: int, rows: Sequence[BodyRow], id: str) -> list[ImportedColumn]:
    texts = [layout.text(at, row) for row in rows]
    figures = [layout.figures(at, row) for row in rows]
    printed = sum(not is_blank(text) for text in texts)
    if 2 * sum(map(bool, figures)) < printed or at < layout.label_column:
        figures = [{} for _ in texts]  # A column of words, in which "1-2" is not a range.
    cells = {part: [each.get(part, "") for each in figures] for part in PARTS}
    for n, text in enumerate(texts):
        if not (figures[n] or is_blank(text)):
            cells["first"][n] = text
    words: dict[Part, str] = {part: part for part in PARTS if any(cells[part])} or {"first": ""}
    if "second" in words:
        words["second"] = second_figures.name(layout, at, rows)
    is_count = _is_count(layout.headings[at], figures, words)
    heading, columns = layout.column_names[at], []
    for part, word in words.items():
        is_exact = is_count and (part == "first" or word == "total")
        if part == "first":
            label = None if layout.headings[at] or at > layout.label_column else "Group"
            columns.append(ImportedColumn(id, heading, part, label, is_exact, cells[part]))
        else:
            subject = group_sizes.group_name(heading) if word == "percent" else heading
            name, label = f"{id}_{ids.slug(word)}", f"{subject or heading}: {_ENDS.get(word, word)}"
            columns.append(ImportedColumn(name, heading, part, label, is_exact, cells[part]))
    return columns


def _is_count(
    heading: Sequence[str], figures: list[dict[Part, str]], words: dict[Part, str]
) -> bool:
    """Whether the first figures are exact: by their heading, or since each has its percentage."""
    filled = [each for each in figures if each]
    are_whole = all(each.get("first", "").isdecimal() for each in filled)
    if not (filled and are_whole) or "low" in words:
        return False
    shares = {"percent", "second"} if words.get("second") in ("percent", "total") else {"percent"}
    return bool(_COUNT.fullmatch("".join(heading[-1:]))) or all(shares & set(f) for f in filled)
