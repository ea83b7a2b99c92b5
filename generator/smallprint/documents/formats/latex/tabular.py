"""LaTeX's tabular environments as HTML tables."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from smallprint.documents.formats import grid
from smallprint.documents.formats.html.lines import LINE
from smallprint.documents.formats.latex.tokens import Stream, Token, nesting, source

_ROW_ENDS = ("\\\\", r"\tabularnewline", r"\cr")
_RULES = (r"\midrule", r"\hline", r"\Xhline", r"\specialrule")
_SECTION_ENDS = (r"\endfirsthead", r"\endhead", r"\endfoot", r"\endlastfoot")
_MOST_HEADINGS = 3
_JOINTS = {".": ".", ",": ",", "–": "–", "/": "/", "±": " ± "}

Typeset = Callable[[list[Token]], str]


@dataclass
class _Cell:
    html: str
    line: int
    column: int
    columns: int
    rows: int
    """Negative for a cell that reaches upwards."""
    covered: bool = False


def to_html(columns: list[Token], tokens: list[Token], line: int, typeset: Typeset) -> str:
    """`columns` is the argument that lists them, such as `l|rr`, and `tokens` the content."""
    joints = _joints(columns, typeset)
    rows: list[list[_Cell]] = []
    caption, headings = "", 0
    for cells in _rows(_printed_once(tokens)):
        commands = {token.text for token in cells[0]}
        if r"\caption" in commands:
            caption += typeset(cells[0])
            continue
        if rows and not headings and not commands.isdisjoint(_RULES):
            headings = len(rows)
        row = _cells(cells, joints, typeset)
        if len(row) > 1 or _text(row[0].html):
            rows.append(row)
    if headings > _MOST_HEADINGS or headings == len(rows):
        headings = 0
    _fill_short_rows(rows)
    _merge_rows(rows)
    body = "".join(_row(row, "th" if at < headings else "td") for at, row in enumerate(rows))
    table = f"<table {LINE}={line}>{body}</table>"
    return f"<figure>{caption}{table}</figure>" if caption else table


def _printed_once(tokens: list[Token]) -> list[Token]:
    """A long table's first head, body and last foot, without what it repeats on each page."""
    sections: dict[str, list[Token]] = {}
    start = 0
    for at, token in enumerate(tokens):
        if token.text in _SECTION_ENDS:
            sections[token.text], start = tokens[start:at], at + 1
    head = sections.get(r"\endfirsthead", sections.get(r"\endhead", []))
    return head + tokens[start:] + sections.get(r"\endlastfoot", [])


def _rows(tokens: list[Token]) -> Iterator[list[list[Token]]]:
    stream, depth = Stream(tokens), 0
    cells: list[list[Token]] = [[]]
    for token in stream:
        depth += nesting(token)
        if depth == 0 and token.text in _ROW_ENDS:
            stream.arguments("*[" if stream.peek() != " " else "")
            yield cells
            cells = [[]]
        elif depth == 0 and token.text == "&":
            cells.append([])
        else:
            cells[-1].append(token)
    yield cells


def _joints(columns: list[Token], typeset: Typeset) -> dict[int, str]:
    """The sign that is printed before a column in place of a gap, as the point is in `r@{.}l`."""
    stream, joints, count = Stream(columns), {}, 0
    for token in stream:
        if token.text == "*":
            times, repeated = stream.arguments("{{")
            if re.fullmatch(r"\d\d?", source(times)) and "*" not in source(repeated):
                stream.put_back(repeated * int(source(times)))
        elif token.text.endswith("@"):
            count += sum(map(str.isalpha, token.text))
            if (sign := _text(typeset(stream.argument()))) in _JOINTS:
                joints[count] = _JOINTS[sign]
        elif token.text in ("{", "["):  # The width of a column, or its style.
            stream.until("}" if token.text == "{" else "]", token.text)
        else:
            count += sum(map(str.isalpha, token.text))
    return joints


def _cells(row: list[list[Token]], joints: dict[int, str], typeset: Typeset) -> list[_Cell]:
    cells: list[_Cell] = []
    column, line = 0, 1
    for tokens in row:
        line = next((token.line for token in reversed(tokens) if token.text != " "), line)
        across = max(1, _span(tokens, r"\multicolumn"))
        cell = _Cell(typeset(tokens), line, column, across, _span(tokens, r"\multirow"))
        if column in joints and cells and across == cells[-1].columns == 1:
            cells[-1].columns = 2
            if _text(cell.html):
                cells[-1].html = cells[-1].html.rstrip() + joints[column] + cell.html.lstrip()
        else:
            cells.append(cell)
        column += across
    return cells


def _span(cell: list[Token], command: str) -> int:
    depth = 0
    for at, token in enumerate(cell):
        depth += nesting(token) if len(token.text) > 1 else 0
        if token.text == command and not depth:  # Not that of a table inside the cell.
            number = re.match(r"-?\d{1,4}", source(Stream(cell[at + 1 :]).arguments("[{")[1]))
            return int(number[0]) if number else 1
    return 1


def _text(html: str) -> str:
    return re.sub("<[^>]*>", "", html).strip()


def _fill_short_rows(rows: list[list[_Cell]]) -> None:
    ends = [row[-1].column + row[-1].columns for row in rows]
    width = max(ends, default=0)
    grid.check_size(width * len(rows))
    for row, end in zip(rows, ends, strict=True):
        row += [_Cell("", row[-1].line, column, 1, 1) for column in range(end, width)]


def _merge_rows(rows: list[list[_Cell]]) -> None:
    r"""Marks the empty cells that a \multirow covers, which LaTeX has and HTML leaves out."""
    places = {(at, cell.column): cell for at, row in enumerate(rows) for cell in row}
    for (at, column), cell in places.items():
        step, wanted = (1 if cell.rows > 0 else -1), abs(cell.rows)
        joined = [cell]
        while len(joined) < wanted and (other := places.get((at + step * len(joined), column))):
            if other.covered or other.columns != cell.columns or _text(other.html):
                break
            joined.append(other)
        first, *rest = joined[::step]
        first.html, first.rows = cell.html, len(joined)
        for other in rest:
            other.covered = True


def _row(cells: list[_Cell], tag: str) -> str:
    return "<tr>" + "".join(
        f"<{tag} {LINE}={cell.line} colspan={cell.columns} rowspan={cell.rows}>{cell.html}</{tag}>"
        for cell in cells
        if not cell.covered
    )
