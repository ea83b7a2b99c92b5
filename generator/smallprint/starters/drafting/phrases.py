"""Finds a figure in a sentence, and the few words around it by which a build finds it again."""

import re

from smallprint.checks.reported.reading.notation import normalised
from smallprint.documents import Document
from smallprint.review.figures import find, number_of

_DIGITS = r"(?:\d+(?:,\d{3})*(?:\.\d+)?|\.\d+)"
_WORD = r"[^\s{}|\[\]…�]"


def bare(printed: str) -> str | None:
    """31, of "31%" or "31 per cent". None for what is no plain figure, such as "a third"."""
    found = re.fullmatch(rf"([-+]?{_DIGITS})(?:[ -]?(?:%|per ?cent))?", normalised(printed))
    return found[1] if found else None


def figures_in(sentence: str) -> list[str]:
    return re.findall(rf"(?<![\w.]){_DIGITS}", sentence)


def figure_for(sentence: str, value: float) -> str | None:
    """This value as the sentence prints it."""
    return next((each for each in figures_in(sentence) if number_of(each).value == value), None)


def around(document: Document, sentence: str, figure: str) -> str | None:
    """The figure's place, as `{value}`, among a few words. None if they would not prove it."""
    if not (found := find(sentence, figure)):
        return None
    before = re.search(rf"(?:{_WORD}+ ){{0,4}}{_WORD}*\Z", sentence[: found.start()])
    after = re.match(rf"{_WORD}*(?: {_WORD}+){{0,2}}", sentence[found.end() :])
    assert before and after  # Both can match nothing.
    places = len(document.find_all(words := f"{before[0]}{figure}{after[0]}"))
    is_proof = places == 1 or (places and " " in words)  # A lone figure may recur by chance.
    return f"{before[0]}{{value}}{after[0]}" if is_proof else None
