"""`data/releases/`: one frozen snapshot for each version."""

import datetime
import re
from pathlib import Path

from pydantic import ValidationError

from smallprint import files
from smallprint.cache import Cache
from smallprint.edition import LATEST
from smallprint.history.snapshot import Snapshot
from smallprint.problems import InputError, Location
from smallprint.stored import Stored, refuse_later_format

FORMAT = 2
"""Format 2 only adds fields to format 1, so both are read alike."""
FOLDER = "data/releases"
LARGEST = 100 * files.MEGABYTE
VERSION = re.compile(r"[0-9]{1,8}(\.[0-9]{1,8}){0,3}")


class Release(Stored):
    format: int
    version: str
    date: datetime.date
    audits: Snapshot


def name(version: str) -> str:
    return f"{FOLDER}/{version}.json"


def version_in(text: str) -> str:
    """A tag's `v` is not part of the version."""
    if not VERSION.fullmatch(version := text.removeprefix("v")):
        raise InputError(f'"{text}" is not a version', "Use numbers and dots, as in 1.0 or 2027.1.")
    return version


def rank(version: str) -> list[int]:
    """1.10 comes after 1.9, and 1.0 is 1."""
    return [int(part) for part in f"{version}.0.0.0".split(".")[:4]]


def versions(root: Path) -> list[str]:
    """Oldest first."""
    found = [path.stem for path in files.inside(root, FOLDER).glob("[!.]*.json")]
    for stem in found:
        if not VERSION.fullmatch(stem):
            remedy = 'Move it away. Only "smallprint release" writes here.'
            raise InputError("this file is not named after a version", remedy, Location(name(stem)))
    return sorted(found, key=lambda version: (rank(version), version))


def find(root: Path, name: str) -> str | None:
    """The released version that a name such as `1.0`, `v1` or `latest` stands for."""
    known, version = versions(root), name.removeprefix("v")
    if name != LATEST:
        known = [
            each for each in known if VERSION.fullmatch(version) and rank(each) == rank(version)
        ]
    return known[-1] if known else None


def in_words(root: Path) -> str:
    """A sentence that lists the releases."""
    known = versions(root)
    return f"The releases are {', '.join(known)}." if known else "Nothing is released."


def read(root: Path, version: str) -> Release:
    file = name(version)
    text = files.read_text(files.inside(root, file), file, LARGEST)
    refuse_later_format(text, file, FORMAT)
    remedy = f'Restore it, with "git restore {file}". A release is never edited.'
    try:
        release = Release.model_validate_json(text)
    except ValidationError as invalid:
        details = [invalid.errors()[0]["msg"]]
        raise InputError("the record is damaged", remedy, Location(file), details) from None
    if release.version != version:
        raise InputError(f"this is the record of version {release.version}", remedy, Location(file))
    return release


def ensure_next(root: Path, version: str) -> None:
    known = versions(root)
    if version in known:
        remedy = "A release is never replaced. Choose a later version."
        raise InputError(f"version {version} is already released", remedy, Location(name(version)))
    if known and rank(version) <= rank(known[-1]):
        raise InputError(f"{version} does not come after {known[-1]}", "Choose a later version.")


def freeze(root: Path, version: str, date: datetime.date, audits: Snapshot) -> None:
    from filelock import FileLock

    data = Release(format=FORMAT, version=version, date=date, audits=audits).as_file()
    if len(data) > LARGEST:
        message = f"the record would be over the limit of {LARGEST // files.MEGABYTE} MB"
        raise InputError(message, "Split the site.")
    with FileLock(Cache(root).folder / "release.turn"):
        ensure_next(root, version)
        files.write(files.inside(root, name(version)), data)
