"""A p value in the prose that differs from the one beside the same estimate in a table."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from smallprint import printed
from smallprint.review import names
from smallprint.review.figures import is_figure, number_of, overlap, significant_digits
from smallprint.review.grid import GridLine
from smallprint.review.lead import CellFigure, Lead
from smallprint.review.prose import estimates
from smallprint.review.prose.conditions import opening_conditions
from smallprint.review.prose.estimates import TableFigure
from smallprint.review.prose.sentences import Sentence
from smallprint.review.sources import Sources

REACH = 120
"""How many characters before a p value its estimates may stand."""
_P = re.compile(
    r"(?<!\w)[pP𝑝𝑃](?:[- ]value)? ?(?P<relation>[=<]) ?(?P<p>0?\.[0-9]{1,9})(?!\d| ?[×xeE])"
)
_ESTIMATE = re.compile(r"(?<![\w.,])[0-9]{1,9}\.[0-9]{1,9}(?!\.?\d)")


def leads(sources: Sources) -> Iterator[Lead]:
    for sentence in sources.sentences:
        start = 0
        for p in _P.finditer(sentence.text):
            quoted = _ESTIMATE.findall(sentence.text, max(start, p.start() - REACH), p.start())
            start = p.end()
            if lead := _lead(sentence, p, _rows_with_most(sources, quoted)):
                yield lead


def _rows_with_most(sources: Sources, quoted: Sequence[str]) -> list[list[TableFigure]]:
    """For each of the rows that print the most of these figures, the cells that do."""
    rows: dict[GridLine, dict[str, TableFigure]] = defaultdict(dict)
    for text in quoted:
        for cell in sources.figures_by_size.get(float(text), []):
            if cell.figure.text.strip("-+%") == text:
                rows[cell.row][text] = cell
    most = max(map(len, rows.values()), default=0)
    return [list(cells.values()) for cells in rows.values() if len(cells) == most]


def _lead(sentence: Sentence, p: re.Match[str], rows: Sequence[list[TableFigure]]) -> Lead | None:
    text = p["p"] if p["relation"] == "=" else f"< {p['p']}"
    stated = printed.bound(text, 0, 1) or number_of(text)
    if any(overlap(stated, each.number) for cells in rows for each in _p_values(cells[0])):
        return None
    for cells in rows:
        # Short figures recur by chance, so they need more of the sentence's words to place them.
        cell, digits = cells[0], sum(significant_digits(each.figure.text) for each in cells)
        is_sure = digits > 2 or sentence.is_about(cell.grid)
        is_named = digits > 8 or cell.is_named(sentence.text[: p.start()], wholly=digits < 5)
        is_allowed = opening_conditions(sentence).allow(cell.grid)
        if is_sure and is_named and is_allowed and (in_table := _p_values(cell)):
            what = f"the p value that goes with {cell.figure.text}"
            return estimates.lead(sentence, p.start(), text, what, in_table[0])
    return None


def _p_values(cell: TableFigure) -> list[CellFigure]:
    """Those of its row, the next to its right first. A bound such as <0.001 counts."""
    grid, found = cell.grid, []
    columns = grid.headed_columns(names.is_p_value)
    for column in sorted(columns, key=lambda each: each.index < cell.column.index):
        text = grid.cell(cell.row, column).text.rstrip("*∗ ")
        if number := number_of(text) if is_figure(text) else printed.bound(text, 0, 1):
            found.append(CellFigure(grid.place(cell.row, column), text, number))
    return found
