"""Excel and OpenDocument workbooks: a table for each sheet, with numbers as it shows them."""

import re
import zipfile
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from datetime import date, time
from functools import lru_cache
from io import BytesIO
from itertools import accumulate, pairwise
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import ParseError

import python_calamine as calamine

from smallprint import files
from smallprint.documents.extract import Anchor, Extract
from smallprint.documents.formats import archives, grid, number_formats, plain, sheets
from smallprint.documents.tables import PrintedCell

_KIND = "a workbook"
_ADDRESS = re.compile(rb"""\br\s*=\s*["']([A-Za-z]{0,9})(\d{1,12})["']""")
_XLSX_PIECE = re.compile(rb"<(?:\w+:)?(c|row)([\s/][^<>]*)?>")
_ODS_PIECE = re.compile(rb"<table:(table|table-row|(?:covered-)?table-cell)([\s/][^<>]*)?>")
_REPEATS = re.compile(rb"""number-(?:rows|columns)-repeated\s*=\s*["'](\d{1,12})""")
_SPANS = re.compile(rb"""number-(rows|columns)-spanned\s*=\s*["'](\d{1,9})""")

_Range = tuple[tuple[int, int], tuple[int, int]]
"""The row and column of a first cell, and of a last."""


class _Sheet(NamedTuple):
    name: str
    rows: list[list[PrintedCell]]
    """A cell's line is the number of its row in the sheet."""
    is_shown: bool


def extract(path: Path) -> Extract:
    shown, hidden = list[_Sheet](), list[_Sheet]()
    try:
        for sheet in _sheets(path):
            (shown if sheet.is_shown else hidden).append(sheet)
    except (calamine.CalamineError, ParseError):
        raise archives.unreadable(_KIND) from None
    return _text(shown)._replace(
        tables=lambda: [table for each in shown if (table := sheets.table(each.rows, each.name))],
        hidden=_text(hidden) if hidden else None,
    )


def _sheets(path: Path) -> Iterator[_Sheet]:
    is_old_excel = path.suffix.lower() == ".xls" and not zipfile.is_zipfile(path)
    if is_old_excel:
        data, parts = files.read_bytes(path, str(path), plain.LARGEST), {}
    else:
        parts = archives.unpack(path, _KIND, archives.LARGEST)
        # calamine would exhaust memory on a small file whose cells lie far apart.
        for name, part in parts.items():
            grid.check_size(_ods_area(part) if name == "content.xml" else _xlsx_area(part))
        data = archives.pack(number_formats.as_shown(parts)).getvalue()
    book = calamine.CalamineWorkbook.from_filelike(BytesIO(data))
    formatted = number_formats.shown_in_xls(data) if is_old_excel else {}
    ods_merges = _ods_merges(parts["content.xml"]) if "content.xml" in parts else None
    cells = 0
    for number, about in enumerate(book.sheets_metadata):
        if about.typ == calamine.SheetTypeEnum.WorkSheet:
            sheet = book.get_sheet_by_name(about.name, load_merged_cells=ods_merges is None)
            grid.check_size(cells := cells + sheet.height * sheet.width)
            merged = sheet.merged_cell_ranges if ods_merges is None else ods_merges[number]
            rows = _rows(sheet, merged, formatted.get(about.name, {}))
            yield _Sheet(about.name, rows, about.visible == calamine.SheetVisibleEnum.Visible)


def _xlsx_area(sheet: bytes) -> int:
    """How many cells the sheet spans. A row or cell with no address follows the one before it."""
    row = column = height = width = 0
    for kind, attributes in _XLSX_PIECE.findall(sheet):
        letters, digits = address.groups() if (address := _ADDRESS.search(attributes)) else (b"", 0)
        if kind == b"row":
            row, column = int(digits) or row + 1, 0
            continue
        column = _column_number(letters) or column + 1
        if not attributes.endswith(b"/"):  # Empty cells that only have a style do not count.
            height, width = max(height, int(digits) or row), max(width, column)
    return height * width


@lru_cache(maxsize=1000)
def _column_number(letters: bytes) -> int:
    return sum((letter - 64) * 26**at for at, letter in enumerate(reversed(letters.upper())))


def _ods_cells(content: bytes) -> Iterator[tuple[int, int, int, bytes]]:
    """Each cell's sheet, row, column and attributes. A repeated one is given at its last place."""
    sheet = row = column = -1
    for kind, attributes in _ODS_PIECE.findall(content):
        count = int(repeats[1]) if (repeats := _REPEATS.search(attributes)) else 1
        if kind == b"table":
            sheet, row = sheet + 1, -1
        elif kind == b"table-row":
            row, column = row + count, -1
        else:
            column += count
            yield sheet, row, column, attributes


def _ods_area(content: bytes) -> int:
    """How many cells the sheets span, without the empty ones that are repeated to their edges."""
    heights, widths = Counter[int](), Counter[int]()
    for sheet, row, column, attributes in _ods_cells(content):
        if b"value" in attributes or b"formula" in attributes:
            heights[sheet], widths[sheet] = row + 1, max(widths[sheet], column + 1)
    return sum(heights[sheet] * widths[sheet] for sheet in heights)


def _ods_merges(content: bytes) -> dict[int, list[_Range]]:
    """The merged cells of each sheet, which calamine does not give for OpenDocument."""
    merges = defaultdict(list)
    for sheet, row, column, attributes in _ods_cells(content):
        if spans := dict(_SPANS.findall(attributes)):
            down, across = (int(spans.get(way, 1)) - 1 for way in (b"rows", b"columns"))
            merges[sheet].append(((row, column), (row + down, column + across)))
    return merges


def _rows(
    sheet: calamine.CalamineSheet, merged: list[_Range], formatted: dict[tuple[int, int], str]
) -> list[list[PrintedCell]]:
    top, left = sheet.start or (0, 0)
    stored: Sequence[Sequence[object]] = sheet.to_python(preserve_errors=True)
    rows = [
        [
            PrintedCell(formatted.get((row, column)) or _printed(value), line=row + 1)
            for column, value in enumerate(values, left)
        ]
        for row, values in enumerate(stored, top)
    ]
    covered = 0
    for (first_row, first_column), (last_row, last_column) in merged:
        if 0 <= first_row - top < len(rows) and 0 <= first_column - left < len(rows[0]):
            cell, start = rows[first_row - top][first_column - left], first_column - left
            for row in rows[first_row - top : last_row - top + 1]:
                columns = range(start, min(last_column - left + 1, len(row)))
                grid.check_size(covered := covered + len(columns))
                row[start : start + len(columns)] = [cell] * len(columns)
    return rows


def _printed(value: object) -> str:
    match value:
        case bool():
            return str(value).upper()
        case float():
            return f"{value:.15g}"  # Spreadsheets show 15 digits; the rest is binary noise.
        case date() | time():
            return str(value).removesuffix(" 00:00:00")
        case calamine.CellError():
            return value.value
    return " ".join(str(value).split())


def _text(book: list[_Sheet]) -> Extract:
    lines = [(1, ""), *_lines(book)]
    offsets = accumulate((len(text) for _, text in lines), initial=0)
    anchors = [Anchor(offset, line) for offset, (line, _) in zip(offsets, lines, strict=False)]
    return Extract("".join(text for _, text in lines), anchors)


def _lines(book: list[_Sheet]) -> Iterator[tuple[int, str]]:
    for name, rows, _ in book:
        if rows:
            yield 1, f"{name}\n\n"
        for above, row in pairwise([list[PrintedCell](), *rows]):
            merged = set(above)
            text = "\t".join("" if cell in merged else cell.text for cell in dict.fromkeys(row))
            if text.strip():
                yield max(cell.line or 1 for cell in row), text.rstrip("\t") + "\n"
        yield 1, "\n"
