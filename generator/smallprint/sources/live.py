"""Compares what a source's url gives today with what the lock says of the pinned copy."""

from typing import NamedTuple

from smallprint.documents import Document
from smallprint.registry.audits import Audit
from smallprint.sources import recognition
from smallprint.sources.answers import still_holds
from smallprint.sources.asking import by_source
from smallprint.sources.copies import Copy
from smallprint.sources.lock import Entry, Match, Pin
from smallprint.sources.pinning import sentence_hash


class LiveComparison(NamedTuple):
    is_recognised: bool
    """Whether most of the pinned copy's prose is still there."""
    same_format: bool
    missing: dict[str, Entry]
    """The records whose words it lacks, by key."""
    doubt: str | None
    """Why nothing may be concluded from what is missing: to say "gone" is an accusation."""
    reworded: list[Entry]
    """Quotations that are still there, in a sentence that has changed."""
    notice: str | None
    """The words with which it says that it was withdrawn."""


def compare(audit: Audit, source: str, pin: Pin, copy: Copy) -> LiveComparison:
    document, same_format = copy.document, copy.suffix == pin.suffix
    asked = {each.question.key: each.question for each in by_source(audit)[source]}
    # A table's layout does not survive a change of format as running text does.
    kinds = ("quotation", "row", "cells") if same_format else ("quotation",)
    entries = {key: e for key, e in pin.records.items() if e.kind in kinds and e.found}
    missing = {
        key: entry
        for key, entry in entries.items()
        if not still_holds(document, asked.get(key, entry.question))
    }
    edited = (match.sentence or entry.text for entry in missing.values() for match in entry.found)
    is_recognised = recognition.recognise(document, pin.landmarks, edited)
    if entries and not missing:
        doubt = None
    elif not is_recognised:
        doubt = "it is mostly other text, as a bot wall or an error page would be"
    else:
        doubt = _doubt(pin, copy, list(missing.values())) if missing else None
    kept = (e for key, e in entries.items() if e.kind == "quotation" and key not in missing)
    reworded = [entry for entry in kept if same_format and _is_reworded(entry, document)]
    notice = recognition.withdrawal_notice(document.text)
    return LiveComparison(is_recognised, same_format, missing, doubt, reworded, notice)


def _doubt(pin: Pin, copy: Copy, missing: list[Entry]) -> str | None:
    if len(copy.document.unreadable_pages) > len(pin.unreadable_pages):
        return "some of its pages have no readable text"
    if copy.suffix != pin.suffix:
        return (
            f"{len(missing)} of its quotations were not found, but a {pin.suffix} file was pinned"
            f" and the url gives {copy.suffix}, which may show the same words differently"
        )
    if sign := recognition.paywall_sign(copy.document.text):
        return f'it says "{sign}", so the quoted words may be behind a paywall'
    if any(copy.document.find_hidden(entry.text) for entry in missing):
        return "quoted words are hidden in it, perhaps only until a reader opens a section"
    return None


def _is_reworded(entry: Entry, document: Document) -> bool:
    now = (sentence_hash(Match(sentence=each.sentence)) for each in document.find_all(entry.text))
    return sentence_hash(entry.found[0]) not in (None, *now)
