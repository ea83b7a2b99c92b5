"""One walk through a page, which writes out its text and notes where its tables stand."""

import re
from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import islice

from selectolax.lexbor import LexborHTMLParser, LexborNode

from smallprint.documents.formats.html import formulas, mathml
from smallprint.documents.formats.html.cascade import Cascade
from smallprint.documents.formats.html.lines import FOOTNOTE, LINE, unnumbered
from smallprint.documents.formats.html.mathml import Item
from smallprint.documents.formats.html.style import Style
from smallprint.documents.formats.html.writer import LINE_BREAK, PARAGRAPH, SPACE, Writer

HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_NOT_TEXT = frozenset(("script", "style", "iframe", "annotation", "annotation-xml"))
_BOXED = frozenset(("caption", "figcaption", "figure", "pre", *HEADINGS))
_TABLE_PARTS = {"table": "table", "inline-table": "table", "table-row": "row", "table-cell": "cell"}
_PARENTS = {"row": "table", "cell": "row"}
_PARAGRAPHS = frozenset(("block", "flex", "grid", "list-item", "flow-root", *_TABLE_PARTS))
_LONGEST_SUPERSCRIPT = 60
"""A longer one is a note in small type, or has lost its closing tag."""
_DEEPEST_TABLE = 3
_FOOTNOTES = f".ltx_note_outer, [{FOOTNOTE}]"


@dataclass(eq=False, slots=True)
class ElementSpan:
    """A table, row, cell, caption, figure, heading or <pre>, and the text that it covers."""

    kind: str
    node: LexborNode
    parent: "ElementSpan | None"
    line: int
    start: int
    end: int = 0
    children: list["ElementSpan"] = field(default_factory=list)
    verbatim: list[str] = field(default_factory=list)
    """The text of a <pre>, with its spacing."""


@dataclass(slots=True)
class _End:
    """Stands in the walk for the end of an element."""

    style: Style
    gap: str
    apart: bool
    box: ElementSpan | None


class HtmlLayout:
    def __init__(self, tree: LexborHTMLParser) -> None:
        self.shown, self.hidden = Writer(), Writer()
        self.boxes: list[ElementSpan] = []
        formulas.read_once(tree)
        self._cascade = Cascade(tree)
        self._open: ElementSpan | None = None
        self._emphasis = [(0, False, False)]
        self._last = self.shown
        self._footnotes = {node.mem_id for node in tree.css(_FOOTNOTES)}
        self._postponed: list[tuple[LexborNode, Style]] = []
        if tree.root:
            self._walk(tree.root, self._cascade.root)
        self._footnotes.clear()
        for note, style in self._postponed:
            self.shown.part(PARAGRAPH)
            self._walk(note, style)

    def emphasis(self, offset: int) -> tuple[bool, bool]:
        """Whether the shown text at this offset is bold, and whether it is underlined."""
        return self._emphasis[bisect_right(self._emphasis, (offset, True, True)) - 1][1:]

    def _walk(self, root: LexborNode, outer: Style) -> None:
        styles = [outer]
        pending: list[Item | _End] = [root]
        while pending:
            item, style = pending.pop(), styles[-1]
            if isinstance(item, LexborNode):
                if item.is_text_node:
                    self._write(item.text_content or "", style)
                elif item.is_element_node and (tag := item.tag or "") not in _NOT_TEXT:
                    if item.mem_id in self._footnotes:
                        self._postponed.append((item, style))
                        continue
                    end = self._enter(item, tag, style)
                    styles.append(end.style)
                    pending += [end, *reversed(self._content(item, tag))]
            elif isinstance(item, _End):
                self._leave(item)
                styles.pop()
            elif isinstance(item, str):
                self._write(item, style)
            else:
                item(self._writer(style))

    def _content(self, node: LexborNode, tag: str) -> list[Item]:
        if tag == "textarea":
            return [unnumbered(node.text())]
        items: Iterable[Item]
        items = mathml.content(node) if tag in mathml.TAGS else node.iter(include_text=True)
        before, after = (self._cascade.generated(node, side) for side in ("before", "after"))
        return [before, *items, after] if before or after else list(items)

    def _writer(self, style: Style) -> Writer:
        return self.hidden if style.hidden else self.shown

    def _write(self, text: str, style: Style) -> None:
        writer = self._writer(style)
        if writer is self.hidden:
            if self._last is self.shown:
                writer.part(PARAGRAPH)
            if not style.removed:  # Invisible words still take up room.
                self.shown.part(SPACE)
        else:
            if self._emphasis[-1][1:] != (style.bold, style.underlined):
                if self._emphasis[-1][0] == writer.length:
                    self._emphasis.pop()
                self._emphasis.append((writer.length, style.bold, style.underlined))
            if self._open and self._open.kind == "pre":
                self._open.verbatim.append(text)
        writer.line = self._last.line
        writer.write(text, style.preformatted)
        self._last = writer

    def _enter(self, node: LexborNode, tag: str, parent: Style) -> _End:
        attributes = node.attributes
        if (line := attributes.get(LINE)) and line.isdecimal() and len(line) < 10:
            self._last.line = int(line)
        style = self._cascade.style(node, parent)
        writer = self._writer(style)
        for aside in filter(None, map(attributes.get, ("alt", "title"))):
            self._write_hidden(unnumbered(aside))
        if tag == "template":  # Scripts often keep a closed tab's text here.
            self._write_hidden(_template_text(node))
        if style.raised and len(node.text()) > _LONGEST_SUPERSCRIPT:
            style = style._replace(raised=False, lowered=True)
        box = None if style.removed else self._open_box(node, tag, style)
        gap = _gap(tag, style, box)
        if box and box.kind == "cell":
            if box.parent and len(box.parent.children) > 1 and not self.shown.open_cells:
                self.shown.end_cell()
            self.shown.part(SPACE)
            self.shown.open_cells += 1
        elif gap:
            writer.part(gap)
        is_item = parent.display.endswith(("flex", "grid"))
        apart = tag == "a" or style.lowered or is_item or style.display.startswith("inline-")
        if apart:
            writer.keep_digits_apart()
        if style.raised:
            writer.start_superscript()
        return _End(style, gap, apart, box)

    def _leave(self, end: _End) -> None:
        writer = self._writer(end.style)
        if end.style.raised:
            writer.end_superscript()
        if end.apart:
            writer.keep_digits_apart()
        if end.box:
            end.box.end, self._open = self.shown.length, end.box.parent
            self.shown.open_cells -= end.box.kind == "cell"
        if end.gap:
            writer.part(end.gap)

    def _write_hidden(self, text: str) -> None:
        line = self._last.line
        self.hidden.part(PARAGRAPH)
        self._write(text, Style(removed=True))
        self.shown.line, self._last = line, self.shown

    def _open_box(self, node: LexborNode, tag: str, style: Style) -> ElementSpan | None:
        kind = tag if tag in _BOXED else _TABLE_PARTS.get(style.display)
        if kind is None:
            return None
        if kind in _PARENTS and (self._open is None or self._open.kind != _PARENTS[kind]):
            return None
        if kind == "table" and (self.shown.open_cells > _DEEPEST_TABLE or _only_arranges(node)):
            kind = "arrangement"
        box = ElementSpan(kind, node, self._open, self._last.line, self.shown.length)
        if self._open:
            self._open.children.append(box)
        if kind not in _PARENTS:
            self.boxes.append(box)
        self._open = box
        return box


def _template_text(template: LexborNode) -> str:
    """The parser keeps a template's content out of the tree, so it is parsed again by itself."""
    return LexborHTMLParser(re.sub(r"</?template\b", "<div", template.html or "")).text()


def _gap(tag: str, style: Style, box: ElementSpan | None) -> str:
    """What parts an element from the text around it."""
    if box and box.kind in _PARENTS:
        return LINE_BREAK if box.kind == "row" else ""
    if tag == "br":
        return LINE_BREAK
    if style.display in _PARAGRAPHS:
        return PARAGRAPH
    return SPACE if tag in ("div", "li", "p", "dd", "dt", "option") else ""


def _only_arranges(table: LexborNode) -> bool:
    """Whether a table sets out parts of the page, and holds no data of its own."""
    attributes = table.attributes
    if attributes.get("role") in ("presentation", "none"):
        return True
    classes = attributes.get("class") or ""
    if any(name in classes for name in ("ltx_eqn_table", "highlighttable")):
        return True
    if table.tag != "table":
        return False
    if table.css_first("td + td, th + td, th + th, td + th") is None:
        return True
    first_row = table.css_first("tr")
    if first_row and any(cell.tag == "th" for cell in first_row.iter()):
        return False
    if first_row and not table.css_first("tr + tr") and first_row.css_first("p + p"):
        return True  # Columns of prose.
    inner = (each for each in table.css("table") if each.mem_id != table.mem_id)
    holds_table = any(each.css_first("tr + tr > :nth-child(2)") for each in islice(inner, 20))
    return "ltx_tabular" not in classes and (holds_table or bool(table.css_first("h1, h2")))
