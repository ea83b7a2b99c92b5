"""`data/<audit>/sources.lock`: which copy of each source was read, and what it was found to say."""

import datetime
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

from pydantic import Field, ValidationError, model_validator

from smallprint import files
from smallprint.problems import InputError, Location
from smallprint.registry.models import Source
from smallprint.sources.question import Question, QuestionKind
from smallprint.stored import Stored, refuse_later_format

FORMAT = 2
"""Format 2 only adds fields to format 1, so both are read alike."""
LARGEST = 20 * files.MEGABYTE
SUFFIX = r"^\.[a-z][a-z0-9]{0,9}$"
_Link = Annotated[str, Field(pattern=r'^https?://[^\s<>"]+$')]


class Match(Stored):
    """A place in a source."""

    page: int | None = None
    line: int | None = None
    position: Annotated[float, Field(ge=0, le=1)] = 0
    parts: tuple[str, ...] = ()
    """For a quotation, the source's words: those that it keeps and those it leaves out, in turn."""
    sentence: str | None = None
    sentence_hash: str | None = None
    """In place of a sentence that the lock has no room for."""
    link: _Link | None = None
    within: tuple[str, ...] = ()
    """For a term's match: the keys of the quotations and unrelated passages that hold it."""
    hidden: bool = False
    repeats: int = 0
    """How many more times the same words occur."""
    other_pages: tuple[int, ...] = ()
    table: str | None = None
    """For a row: the name of its table, and whether its headings were matched too."""
    headings_proved: bool = False
    bold: tuple[int, ...] | None = None
    """Which of a row's cells are so, counting from its label. Format 1 does not say."""
    underlined: tuple[int, ...] | None = None
    namesakes: dict[int, str] = Field(default={})
    """Where a table's labels repeat: the section of each row with this label, by its index."""
    printed_at: tuple[int, ...] = ()
    """Those of them that print these cells."""

    @model_validator(mode="after")
    def _is_among_its_namesakes(self) -> "Match":
        if bool(self.namesakes) != bool(self.printed_at) or self.printed_at - self.namesakes.keys():
            raise ValueError('"printed_at" must list some of the "namesakes"')
        return self


class Entry(Stored):
    """A question that the source answered."""

    kind: QuestionKind
    text: str
    where: str = ""
    date: datetime.date
    gone: datetime.date | None = None
    found: tuple[Match, ...]
    """Empty for a term that is absent, and for a row that software cannot read."""

    @property
    def question(self) -> Question:
        """Without a row's column names, which only its key holds, so that the lock stays small."""
        return Question(self.kind, self.text, self.where)


class Pin(Stored):
    url: str | None = None
    commit: str | None = None
    sha256: Annotated[str, Field(pattern="^[0-9a-f]{64}$")]
    text_sha256: str | None = None
    """Of the extracted text, which stays the same when only a page's scripts or tokens change."""
    paper: _Link | None = None
    """Where the copy was found, if `url` is a page about it. For arXiv it names the version."""
    size: int
    suffix: Annotated[str, Field(pattern=SUFFIX)]
    pinned: datetime.date
    extractor: str
    pages: int | None = None
    words: int | None = None
    unreadable_pages: tuple[int, ...] = ()
    unread_files: tuple[str, ...] = ()
    landmarks: str = ""
    """The copy's fingerprint, by which `recognition` knows an edited copy from another page."""
    records: dict[str, Entry] = Field({})

    def is_of(self, source: Source) -> bool:
        return (self.url, self.commit) == (source.url, source.commit)


class _Lock(Stored):
    format: Annotated[int, Field(ge=1, le=FORMAT)]
    sources: dict[str, Pin]


def name(audit_id: str) -> str:
    return f"data/{audit_id}/sources.lock"


def read(root: Path, audit_id: str) -> dict[str, Pin]:
    file = name(audit_id)
    path = files.inside(root, file)
    if not path.exists():
        return {}
    text = files.read_text(path, file, LARGEST)
    refuse_later_format(text, file, FORMAT)
    try:
        return _Lock.model_validate_json(text).sources
    except ValidationError as invalid:
        raise _explain(text, audit_id, invalid) from None


@contextmanager
def editing(root: Path, audit_id: str) -> Iterator[dict[str, Pin]]:
    """The pins, to change. Other commands wait their turn, and an error saves nothing."""
    from filelock import FileLock

    guard = files.inside(root, f".sources/{audit_id}/.turn")
    guard.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(guard):
        before = read(root, audit_id)
        pins = dict(before)
        yield pins
        if pins != before:
            lock = _Lock(format=FORMAT, sources=dict(sorted(pins.items())))
            files.write(files.inside(root, name(audit_id)), lock.as_file())


def _explain(text: str, audit_id: str, invalid: ValidationError) -> InputError:
    file, again = name(audit_id), f'run "smallprint pin {audit_id}"'
    if mark := re.search(r"^(<{7}|={7}|>{7})", text, re.MULTILINE):
        remedy = f'Keep either side whole ("git checkout --theirs {file}"), then {again}.'
        place = Location(file, text.count("\n", 0, mark.start()) + 1)
        return InputError("the lock has a merge conflict", remedy, place)
    error = invalid.errors()[0]
    line = re.search(r"at line (\d+)", error["msg"])
    detail = ": ".join(filter(None, [".".join(map(str, error["loc"])), error["msg"]]))
    remedy = f'Restore it ("git restore {file}"), or delete it and pin each source again.'
    return InputError(
        "the lock is damaged", remedy, Location(file, line and int(line[1])), [detail]
    )
