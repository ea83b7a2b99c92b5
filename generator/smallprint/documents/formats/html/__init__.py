"""HTML as a reader sees it. Most other formats are read by converting them to HTML."""

from pathlib import Path

from selectolax.lexbor import LexborHTMLParser

from smallprint import files
from smallprint.documents.extract import Extract
from smallprint.documents.formats import dollars, plain
from smallprint.documents.formats.html.layout import HtmlLayout
from smallprint.documents.formats.html.lines import numbered
from smallprint.documents.tables import PrintedTable
from smallprint.problems import InputError

_AS_BROWSERS = {code: bytes([code]).decode("cp1252", "replace") for code in range(0x80, 0xA0)}
"""The HTML Standard reads ISO-8859-1 as Windows-1252, which has curly quotes at these codes."""


def extract(path: Path) -> Extract:
    html = _decoded(files.read_bytes(path, str(path), plain.LARGEST))
    return from_html(numbered(html.replace("\r\n", "\n").replace("\r", "\n")))


def _decoded(data: bytes) -> str:
    try:
        return LexborHTMLParser(data, encoding=True).raw_html.decode().translate(_AS_BROWSERS)
    except UnicodeDecodeError:
        message = "the page is not UTF-8, and declares no other charset"
        raise InputError(message, "Open it in a browser, and save it from there.") from None


def with_formulas_typeset(text: str) -> str:
    """A typed quotation as a page would show it: `$p \\leq .05$` gives `p ≤ .05`."""
    return from_html(dollars.typeset(text)).text


def from_html(html: str) -> Extract:
    """Read HTML whose tags carry their lines in the source file, as `lines` writes them."""
    layout = HtmlLayout(LexborHTMLParser(html, scripting=False))
    hidden = Extract(layout.hidden.text, layout.hidden.anchors) if layout.hidden.length else None

    def tables() -> list[PrintedTable]:
        from smallprint.documents.formats.html.tables import read

        return read(layout)

    return Extract(layout.shown.text, layout.shown.anchors, tables=tables, hidden=hidden)
