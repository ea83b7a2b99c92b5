"""Which reader a file goes to. Each is a module with `extract(path)`, loaded only when needed."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from smallprint.documents.document import Document
from smallprint.documents.extract import Extract
from smallprint.documents.formats import refusals
from smallprint.documents.tables import PrintedTable
from smallprint.problems import InputError, Location

REVISION = 6
"""Goes up whenever a change to this package changes the text that a file gives."""


class _Reader(NamedTuple):
    module: str
    libraries: tuple[str, ...] = ()
    is_text: bool = True


_HTML = ("selectolax", "tinycss2")
_MARKDOWN = ("markdown-it-py", "mdit-py-plugins", *_HTML)
_PLAIN = _Reader(".plain")
_WORKBOOK = _Reader(".workbook", ("python-calamine",), is_text=False)
_READERS = {
    ".pdf": _Reader("..pdf", ("pypdfium2",), is_text=False),
    **dict.fromkeys((".html", ".htm", ".xhtml"), _Reader(".html", _HTML)),
    **dict.fromkeys((".md", ".markdown"), _Reader(".markdown", _MARKDOWN)),
    ".ipynb": _Reader(".notebook", _MARKDOWN),
    **dict.fromkeys((".xml", ".nxml", ".jats"), _Reader(".jats", _HTML)),
    **dict.fromkeys((".tex", ".ltx"), _Reader(".latex", ("pylatexenc", *_HTML))),
    **dict.fromkeys((".csv", ".tsv"), _Reader(".delimited")),
    **dict.fromkeys((".docx", ".docm"), _Reader(".word", ("mammoth", *_HTML), is_text=False)),
    ".xls": _WORKBOOK._replace(libraries=(*_WORKBOOK.libraries, "xlrd")),
    **dict.fromkeys((".xlsx", ".xlsm", ".ods"), _WORKBOOK),
}
_PINNED_AS_TEXT = re.compile(r"smallprint documents [12]")
"""Before revision 3, an extractor that named no library had read its file as plain text."""


def read(path: Path, pinned_with: str = "", name: str = "") -> Document:
    """`pinned_with` is the `extractor` that a lock holds for this file, if it has been pinned.

    `name` is what errors call the file, if its path would mean nothing to the user.
    """
    with _naming(name or str(path)):
        extract = _extract(path, pinned_with)

    def tables() -> Sequence[PrintedTable]:
        with _naming(name or str(path)):
            return extract.tables()

    return Document(extract._replace(tables=tables))


@contextmanager
def _naming(file: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        place = error.problem.place
        error.problem = error.problem._replace(place=Location(file, place.line if place else None))
        raise


def _extract(path: Path, pinned_with: str) -> Extract:
    reader = _PLAIN
    if not _stays_plain(path, pinned_with):
        reader = _reader(path)
        refusals.check(path, reader.is_text)
    try:
        extract: Extract = import_module(reader.module, __name__).extract(path)
    except RecursionError:
        remedy = "Look for a bracket or tag that is not closed, or download it again."
        raise InputError("the file is nested too deeply", remedy) from None
    if not extract.text.strip():
        raise InputError("the file has no text", "Save or download it again.")
    return extract


def extractor(path: Path, pinned_with: str = "") -> str:
    """The names and versions of what turns this file into text."""
    from importlib.metadata import version

    if _stays_plain(path, pinned_with):
        return pinned_with
    libraries = [f"{name} {version(name)}" for name in _reader(path).libraries]
    return ", ".join([f"smallprint documents {REVISION}", *libraries])


def _stays_plain(path: Path, pinned_with: str) -> bool:
    """Whether the copy was pinned as plain text, so that quotations from it may hold markup."""
    return bool(_PINNED_AS_TEXT.fullmatch(pinned_with)) and path.suffix not in (".csv", ".tsv")


def _reader(path: Path) -> _Reader:
    return _READERS.get(path.suffix.lower(), _PLAIN)
