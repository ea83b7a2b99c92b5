"""What a printed cell says: the figures in it, and whether a typed cell says the same."""

import re
from unicodedata import normalize

from smallprint.documents import folding, pairs
from smallprint.documents.extract import UNKNOWN
from smallprint.documents.folding import DASHES, RAISED_DIGITS
from smallprint.documents.omissions import omissions
from smallprint.documents.sense import is_same
from smallprint.documents.tables import PrintedTable
from smallprint.printed.parts import PARTS, Part

_FIGURE = r"[<>≤≥]?\ ?[-−–+]?\ ?(?:\d+(?:\.\d+)?|\.\d+)(?:[eE][-−+]?\d+)?(?:\ ?%)?"
_RANGE = rf"(?P<low>{_FIGURE}) \ ?(?P<between>[{DASHES},;~]|to)\ ? (?P<high>{_FIGURE})"
_OPEN, _CLOSE = r"\ ?[(\[]\ ?", r"\ ?[)\]]"
_AS_STORED = str.maketrans("−–", "--", " ")
_FORMS = (
    rf"(?P<first>{_FIGURE})",
    rf"(?P<first>{_FIGURE}) \ ?(?:±|\+/-)\ ? (?P<second>{_FIGURE})",
    rf"(?P<first>{_FIGURE}) {_OPEN} (?<!%\ .) (?<!%.) (?P<percent>{_FIGURE})(?<=%) {_CLOSE}",
    rf"(?P<first>{_FIGURE}) {_OPEN} (?:±\ ?)? (?P<second>{_FIGURE}) {_CLOSE}",
    rf"(?P<first>{_FIGURE}) \ ?/\ ? (?P<second>{_FIGURE})"
    rf"(?:{_OPEN} (?P<percent>{_FIGURE}) {_CLOSE})?",
    rf"(?P<first>{_FIGURE}) {_OPEN} (?:(?:\d\d\ ?%\ ?)?(?:CI|IQR)[:,]?\ ?)? {_RANGE} {_CLOSE}",
    rf"{_OPEN} {_RANGE} {_CLOSE}",
    _RANGE,
)
"""Each is compiled when it is first tried, since most cells are of the first form."""
_LONGEST_FIGURES = 80
_YEARS_OR_MONTH = re.compile(r"(?:19|20)\d\d[-–/]\d\d")
_COMMA_IN_BRACKETS = re.compile(r"(\d+(?:\.\d+)?) ?[(\[](\d{1,3}),(\d{3})[)\]]")
_TIMES_TEN = re.compile(rf"(?<=\d) ?[×x·] ?10([⁻⁺]?[{RAISED_DIGITS}]{{1,3}})(?![{RAISED_DIGITS}])")
_BLANK = re.compile(rf"[{DASHES}\s]*")
_THOUSANDS = re.compile(r"(?<![\d.,])[1-9]\d{0,2}(?:[,\u2009\u202f ]\d{3})+(?![\d]|,\d)")
_DECIMAL_COMMA = re.compile(r"(?<![\d.,])(?:\d+,(?:\d\d?|\d{4,})|0,\d{3})(?![\d]|[.,]\d)")
_MARK = re.compile(
    r"""
      (?<=\S) \ ? (?:[*∗†‡§¶↑↓▲▼]+|\^\#\d*|(?<=\d)\#) (?!\w|\.\d)
    | (?: (?<=[\d)\]%]) (?<!\b2)(?<!\b10) | \ ) \^(?:[a-h]{1,3}(?:,[a-h])*|ns|NS) \b  # Not 2^a.
    """,
    re.VERBOSE,
)
_RAISED_MARK = re.compile(rf"(?:(?<=\d\.\d)|(?<=[\d.]\d\d)) ?([{RAISED_DIGITS}])(?!\S)")
_EMPHASIS = re.compile(r"(\*{1,3}|_{1,3}|`)(.+)\1")


class CellReader:
    """Reads cells by the conventions of their table: its decimal mark, and its note marks."""

    def __init__(self, table: PrintedTable) -> None:
        self._known: dict[str, dict[str, str]] = {}
        self._notes = f"{table.caption} {table.notes}"
        body = table.rows[table.header_rows :]
        texts = {cell.text for row in body for cell in row[1:]}
        figures = [text for text in texts if not re.search(r"[^\W\d]{3}", text)]
        # "[1,5]" is an interval, so a comma inside brackets decides nothing.
        outside = "\t".join(re.sub(r"[(\[].*", "", text) for text in figures)
        has_points = re.search(r"\d\.(?!\d{3}\b)\d|\b0\.\d", outside)
        self._decimal_comma = bool(_DECIMAL_COMMA.search(outside)) and not has_points

    def unmarked(self, text: str) -> str:
        """The text without note marks and numbered citations.

        A citation such as "(2024)" stays, since it may be all that tells two rows apart.
        """
        for start, end in sorted(omissions(text), reverse=True):
            # After a bare figure, as in "45 [12, 60]", brackets hold more figures.
            is_citation = text[start] == "[" and any(map(str.isalpha, text[:start]))
            if is_citation or text[start] not in "([":
                text = text[:start].rstrip() + text[end:]
        text = _RAISED_MARK.sub(lambda mark: "" if self._has_note(mark[1]) else mark[0], text)
        return _MARK.sub("", text).strip()

    def figures(self, text: str, context: tuple[str, ...] = ()) -> dict[Part, str]:
        """The cell's figures, each as a CSV file would hold it. Empty if it holds anything else.

        `context` is its column's headings and its row's label.
        """
        if text not in self._known:
            self._known[text] = _pieces(self._with_points(self.unmarked(text)))
        found = self._known[text]
        if found.get("between") in (",", ";"):
            found = _with_pair_read(found, text, context)
        return {part: found[part] for part in PARTS if part in found}

    def says(self, printed: str, typed: str) -> bool:
        """Whether the typed cell is the printed one, but for typography and note marks."""
        is_verbatim, typed = typed == printed, without_emphasis(typed)
        if is_verbatim or typed == printed or (is_blank(typed) and is_blank(printed)):
            return UNKNOWN not in printed
        return UNKNOWN not in printed and any(
            is_same(each, typed)
            or is_same(_plain_numbers(self._with_points(each)), _plain_numbers(typed))
            for each in {printed, self.unmarked(printed)}
        )

    def has_part(self, printed: str, part: Part, typed: str, context: tuple[str, ...] = ()) -> bool:
        """Whether `typed` is that figure of the cell. A cell of words is its own first part."""
        if part == "first" and (typed == printed or not self.figures(printed, context)):
            return self.says(printed, typed)
        if UNKNOWN in printed:
            return False
        figure = self.figures(printed, context).get(part, "")
        return _is_same_figure(figure, typed) or (part == "first" and self.says(printed, typed))

    def may_say(self, printed: str, typed: str, part: Part | None = None) -> bool:
        """Whether the cell has glyphs that cannot be read, and agrees in all those that can."""
        if UNKNOWN not in printed:
            return False
        for glyph in ("", *"-<>=±≤≥.*+x0123456789"):
            guess = printed.replace(UNKNOWN, glyph)
            if self.has_part(guess, part, typed) if part else self.says(guess, typed):
                return True
        pieces = (re.escape(folding.key(piece)) for piece in printed.split(UNKNOWN))
        return bool(re.fullmatch(".{0,3}".join(pieces), folding.key(typed)))

    def _has_note(self, mark: str) -> bool:
        return bool(re.search(rf"(?<!\S){mark} ?[^\W\d]", self._notes))

    def _with_points(self, text: str) -> str:
        text = re.sub(r"(?<=\d)·(?=\d)(?!10[⁻^⁰-⁹¹²³])", ".", text)  # As The Lancet prints them.
        if self._decimal_comma:
            text = re.sub(r"(?<=\d)\.(?=\d{3}\b)", "", text)
            return re.sub(r"(?<=\d),(?=\d)", ".", text)
        return text


def is_blank(text: str) -> bool:
    """Whether a cell is empty, or has only the dash that tables print for a blank."""
    return bool(_BLANK.fullmatch(text))


def without_emphasis(typed: str) -> str:
    return emphasised[2] if (emphasised := _EMPHASIS.fullmatch(typed.strip())) else typed.strip()


def _pieces(text: str) -> dict[str, str]:
    """The groups of the first form that fits."""
    if len(text) > _LONGEST_FIGURES or _YEARS_OR_MONTH.fullmatch(text) or _is_ambiguous(text):
        return {}
    text = " ".join(_as_typed(text).split())
    matches = (re.fullmatch(form, text, re.VERBOSE | re.ASCII) for form in _FORMS)
    parts = next((match.groupdict() for match in matches if match), {})
    return {part: each.translate(_AS_STORED) for part, each in parts.items() if each}


def _with_pair_read(found: dict[str, str], text: str, context: tuple[str, ...]) -> dict[str, str]:
    """The pieces of a cell in which a comma or semicolon parts two figures."""
    low, high = found["low"], found["high"]
    pair = low + found["between"] + " " * bool(re.search(r"[,;]\s", text)) + high
    sizes = [float(found.get(part, "nan").strip("<>≤≥%")) for part in ("low", "first", "high")]
    encloses = sizes[0] <= sizes[1] <= sizes[2] or "[" in text
    match pairs.meaning(pair, (*context, text), not re.search(r"[(\[]", text), encloses):
        case "ends":
            return found
        case "two figures" if "first" not in found:
            return {"first": low, "second": high}
    return {}


def _is_ambiguous(text: str) -> bool:
    """Whether a comma could mark either a range or thousands, as in "120 (100,150)"."""
    match = _COMMA_IN_BRACKETS.fullmatch(text)
    return match is not None and int(match[2]) <= float(match[1]) <= int(match[3])


def _is_same_figure(figure: str, typed: str) -> bool:
    if typed == figure or is_blank(typed):
        return is_blank(typed) == (not figure)
    return is_same(_plain_numbers(figure), _plain_numbers(typed))


def _as_typed(text: str) -> str:
    """1,820 as 1820, and 2.5 × 10⁻³ as 2.5e-3."""
    text = _TIMES_TEN.sub(lambda power: "e" + normalize("NFKC", power[1]).replace("−", "-"), text)
    return _THOUSANDS.sub(lambda number: re.sub(r"\D", "", number[0]), text)


def _plain_numbers(text: str) -> str:
    """One spelling for numbers that people type in two: 1,820 and 1820, .5 and 0.5, +3 and 3."""
    text = text.replace("+/-", "±").replace("<=", "≤").replace(">=", "≥")
    text = re.sub(r"(?<![\w.])\.(?=\d)", "0.", _as_typed(text))
    return re.sub(r"(?:\A|(?<=[(\[]))\+(?=\d)", "", text)
