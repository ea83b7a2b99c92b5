"""Files that cannot be read as their names promise, each refused with its cause and a remedy."""

import re
from contextlib import suppress
from pathlib import Path

from smallprint.problems import InputError

_AGAIN = "Download it again."
_SAVE_AS_WORD = "Open it in Word or LibreOffice, and save it as .docx or PDF."
_EXPORT = "Export it as a PDF."
_UNPACK = "Unpack it, and name the document that is inside."
_BY_SUFFIX = {
    "doc": ("an old Word document", _SAVE_AS_WORD),
    "rtf": ("a Rich Text document", _SAVE_AS_WORD),
    "odt": ("an OpenDocument text", _SAVE_AS_WORD),
    "pages": ("a Pages document", _EXPORT),
    "ppt pptx": ("a PowerPoint presentation", _EXPORT),
    "odp": ("an OpenDocument presentation", _EXPORT),
    "xlsb numbers": ("a binary workbook", "Open it, and save it as .xlsx."),
    "epub mobi azw3": ("an e-book", "Use the PDF or web version, or convert it to HTML."),
    "ps eps dvi djvu xps": ("a page description", "Convert it to a PDF that has text."),
    "mht mhtml webarchive": ("a web archive", 'Save the page again as "HTML only".'),
    "zip tar gz tgz bz2 xz 7z rar zst": ("an archive", _UNPACK),
    "png jpg jpeg gif tif tiff webp bmp heic avif": (
        "an image",
        "Turn it into a PDF with a text layer, using an OCR program such as OCRmyPDF.",
    ),
    "mp3 mp4 m4a wav mov webm ogg": ("a recording", "Use a transcript, saved as .txt."),
    "crdownload part": ("an unfinished download", _AGAIN),
    "sav dta rds rdata sas7bdat parquet feather mat": ("a data file", "Export it as CSV."),
}
_FORMATS = {f".{end}": about for ends, about in _BY_SUFFIX.items() for end in ends.split()}
_BY_SIGNATURE = {
    rb"\s*%PDF-": ("a PDF", "Give it the ending .pdf.", (".pdf",)),
    rb"PK\x03\x04": (
        "an Office file or a zip archive",
        "Give it the ending of its format, such as .docx or .xlsx. If it is an archive, unpack it.",
        (".docx", ".docm", ".xlsx", ".xlsm", ".xls", ".ods"),
    ),
    rb"\xd0\xcf\x11\xe0": (
        "an old or password-protected Office file",
        "Open it, and save it with no password as .docx, .xlsx or PDF.",
        (".xls",),
    ),
    rb"\x1f\x8b": (*_FORMATS[".gz"], ()),
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*": (*_FORMATS[".png"], ()),
    rb"\{\\rtf": (*_FORMATS[".rtf"], ()),
}
"""By a file's first bytes: what it is, the remedy, and the endings that suit it."""
_MARKUP = re.compile(rb"(?:\xef\xbb\xbf)?\s*<")


def check(path: Path, is_text: bool) -> None:
    """Refuses a format that is not read, and a file that does not open as its format does."""
    suffix = path.suffix.lower()
    if suffix in _FORMATS:
        name, remedy = _FORMATS[suffix]
        raise InputError(f"the file is {name} ({suffix}), which is not read", remedy)
    if path.is_file():  # A pipe can be read only once.
        with suppress(OSError), path.open("rb") as file:  # The format's reader reports the error.
            _check_opening(file.read(64), suffix, is_text)


def _check_opening(opening: bytes, suffix: str, is_text: bool) -> None:
    saved = f"saved as {suffix}" if suffix else "saved with no ending"
    for signature, (name, remedy, endings) in _BY_SIGNATURE.items():
        if re.match(signature, opening) and suffix not in endings:
            raise InputError(f"the file is {name} {saved}", remedy)
    if not opening:
        raise InputError("the file is empty", "Save or download it again.")
    if not is_text and _MARKUP.match(opening):
        raise InputError(
            f"the file is a web page {saved}, perhaps an error or a login page",
            "Save the document itself from a browser. If this is it, give it the ending .html.",
        )
