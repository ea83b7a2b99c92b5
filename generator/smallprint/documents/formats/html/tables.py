"""A page's tables: its own, those made with CSS or ARIA, and those typed in a <pre>."""

import re
from collections.abc import Iterator
from itertools import groupby, takewhile
from unicodedata import normalize

from smallprint.documents.formats import aligned, captions, grid
from smallprint.documents.formats.grid import SpanningCell
from smallprint.documents.formats.html.layout import HEADINGS, ElementSpan, HtmlLayout
from smallprint.documents.table_text import opens_note
from smallprint.documents.tables import PrintedCell, PrintedTable

_ALPHANUMERIC = re.compile(r"[^\W_]")
_MOST_PARTS = 100
"""A <figure> with more tables and captions is a page that lacks a closing tag."""
_BOLD_DIGIT = re.compile("[𝟎-𝟗𝟬-𝟵]")


def read(layout: HtmlLayout) -> list[PrintedTable]:
    text = layout.shown.text
    found: list[captions.TableInText] = []
    heading = ""
    for box in layout.boxes:
        if box.kind in HEADINGS:
            heading = text[box.start : box.end].strip().rstrip("¶#")
        elif box.kind == "pre":
            tables = aligned.tables("".join(box.verbatim), box.line)
            found += [captions.TableInText(each, (box.start, box.end), heading) for each in tables]
        elif box.kind == "table" and (table := _table(layout, text, box)):
            found.append(captions.TableInText(table, (box.start, box.end), heading))
    return captions.described(text, found)


def _table(layout: HtmlLayout, text: str, box: ElementSpan) -> PrintedTable | None:
    rows = [child for child in box.children if child.kind == "row"]
    rows.sort(key=lambda row: {"thead": 0, "tfoot": 2}.get(_section(row), 1))
    notes: list[str] = []
    title = ""
    if len(rows) > 1 and captions.is_caption(_lone_text(text, rows[0])):
        title = _lone_text(text, rows.pop(0))
    while len(rows) > 1 and _is_note(text, rows[-1]):
        row = rows.pop()
        notes.insert(0, text[row.start : row.end])
    cells = grid.lay_out(list(_spanning_cells(layout, text, rows)))
    marked = len(list(takewhile(lambda row: _is_heading(text, row), rows)))
    cells, marked = grid.trimmed(cells, marked)
    if not cells or len(cells[0]) < 2 or (len(cells) < 2 and _is_in_cell(box)):
        return None
    header_rows = grid.count_headings(cells, marked)
    if "ltx_guessed_headers" in (box.node.attributes.get("class") or ""):
        header_rows = max(1, grid.count_headings(cells))  # LaTeXML's guess may take in results.
    caption, notes_in_figure = _caption_and_notes(text, box)
    notes.append(notes_in_figure)
    table = PrintedTable(cells, header_rows, notes=" ".join(notes).strip(), line=box.line)
    return captions.captioned(table, f"{title} {caption}")


def _spanning_cells(
    layout: HtmlLayout, text: str, rows: list[ElementSpan]
) -> Iterator[list[SpanningCell]]:
    for _, grouped in groupby(rows, key=lambda row: row.node.parent and row.node.parent.mem_id):
        group = list(grouped)
        for number, row in enumerate(group):
            left = len(group) - number  # A span ends with its <thead> or <tbody>.
            spans = ((box, _span(box, "colspan"), _span(box, "rowspan")) for box in _cells(row))
            yield [
                SpanningCell(_cell(layout, text, box), across or 1, min(down or left, left))
                for box, across, down in spans
            ]


def _cells(row: ElementSpan) -> list[ElementSpan]:
    return [box for box in row.children if box.kind == "cell"]


def _cell(layout: HtmlLayout, text: str, box: ElementSpan) -> PrintedCell:
    """A cell is bold or underlined if its first letter or digit is, as in **88.3** ± 0.2."""
    words = " ".join(text[box.start : box.end].split())
    first = _ALPHANUMERIC.search(text, box.start, box.end)
    bold, underlined = layout.emphasis(first.start()) if first else (False, False)
    if first and _BOLD_DIGIT.match(first[0]):
        words, bold = _BOLD_DIGIT.sub(lambda digit: normalize("NFKC", digit[0]), words), True
    return PrintedCell(words, bold, underlined, line=box.line)


def _span(box: ElementSpan, name: str) -> int:
    attributes = box.node.attributes
    value = attributes.get(name) or attributes.get(f"aria-{name}") or ""
    if not value and "ltx_" in (classes := attributes.get("class") or ""):
        value = classes.partition(f"ltx_{name}_")[2]
    digits = re.match(r"\s*(\d{1,9})", value) if value else None
    return int(digits[1]) if digits else 1


def _section(row: ElementSpan) -> str:
    parent = row.node.parent
    if parent is None:
        return ""
    return "thead" if "ltx_thead" in (parent.attributes.get("class") or "") else parent.tag or ""


def _is_heading(text: str, row: ElementSpan) -> bool:
    if _section(row) == "thead":
        return True
    cells = _cells(row)
    filled = [box.node for box in cells if text[box.start : box.end].strip()]
    marked = all(n.tag == "th" or n.attributes.get("role") == "columnheader" for n in filled)
    is_group = len(filled) == 1 and text[cells[0].start : cells[0].end].strip()
    return marked and not is_group


def _is_note(text: str, row: ElementSpan) -> bool:
    is_footer = len(_cells(row)) == 1 and _section(row) == "tfoot"
    return is_footer or opens_note(_lone_text(text, row))


def _lone_text(text: str, row: ElementSpan) -> str:
    """The text of the row's first cell, if no other cell has any."""
    first, *rest = [text[box.start : box.end].strip() for box in _cells(row)] or [""]
    return "" if any(rest) else first


def _ancestors(box: ElementSpan) -> Iterator[ElementSpan]:
    while box.parent:
        yield (box := box.parent)


def _is_in_cell(box: ElementSpan) -> bool:
    return any(ancestor.kind == "cell" for ancestor in _ancestors(box))


def _caption_and_notes(text: str, table: ElementSpan) -> tuple[str, str]:
    """The table's own caption and those of the figures around it, and what they hold below it."""
    parts: list[str] = []
    notes = ""
    figures = takewhile(lambda box: box.kind != "cell", _ancestors(table))
    holders = (box for box in figures if box.kind == "figure" and len(box.children) < _MOST_PARTS)
    for holder in (table, *holders):
        titles = [box for box in holder.children if box.kind in ("caption", "figcaption")]
        tables = [box for box in holder.children if box.kind == "table"]
        if len(titles) > 1 and len(titles) == len(tables) and table in tables:
            titles = [titles[tables.index(table)]]  # Several tables share one figure.
        parts[:0] = [text[title.start : title.end] for title in titles[:1]]
        if holder is table.parent:
            start = max(box.end for box in tables)
            after = [box for box in holder.children if box.start >= start and box.kind != "table"]
            cuts = [start, *(at for box in after for at in (box.start, box.end)), holder.end]
            notes = " ".join(text[a:b] for a, b in zip(cuts[::2], cuts[1::2], strict=True))
    return " ".join(parts), notes
