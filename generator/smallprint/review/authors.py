"""Finds what the authors call their own model or method."""

import re
from collections import Counter
from collections.abc import Collection

from smallprint.review import names

_TITLE_LENGTH, _ABSTRACT_LENGTH = 160, 5000
_OURS = re.compile(r"(?i)\b(?:ours?|proposed|this (?:work|paper))\b")
_NAME = r"[A-Z][\w.-]*\w(?: [A-Z\d][\w.-]*){0,2}"
_INTRODUCED = re.compile(
    rf"""(?x) \b(?:[Ww]e\ (?:\w+\ )?|report\ )
    (?:introduce|present|propose|release|trained|develop)s? \s+ (?:the\ )?
    ((?>{_NAME.replace(" ", "[ ]")})) (?!,\ an?\ (?:[\w-]+\ ){{0,3}}(?:benchmark|dataset))"""
)
_ABBREVIATED = re.compile(
    r"\b(?:introduce|present|propose)s? (?:[a-z]+ ){0,2}(?:[A-Z][\w-]* ){2,8}\((\w\S+)\)"
)
_IN_TITLE = re.compile(
    rf"({_NAME}):|(?i:(.{{2,30}}) technical report)|(\S*(?:[A-Za-z]\d|[a-z][A-Z])\S*)"
)
_SIZE = re.compile(r"(?i)[- ](?:\d+x)?[\d.]+b\b.*")
_TWO_CAPITALS = re.compile(r"^([A-Z])[a-z]+([A-Z])[a-z]+(?=-)")
"""Tables may print only these, as in DS-Coder for DeepSeek-Coder."""
_CAPITALISED = re.compile(r"\b[A-Z][a-z]\w+")
_COMPETES = re.compile(r"(?i)outperform|surpass|state-of-the-art")

OwnNames = set[tuple[str, ...]]
"""Each name as its `names.words`."""


def own_names(text: str, headings: Collection[str]) -> OwnNames:
    """The names that the title coins or the abstract introduces, as far as tables print them."""
    opening = text[:_ABSTRACT_LENGTH]
    title = opening.lstrip()[:_TITLE_LENGTH].partition("\n\n")[0]
    coined = _INTRODUCED.findall(opening)
    if in_title := _IN_TITLE.match(title):
        coined += filter(None, in_title.groups())
    whole = {names.words(_SIZE.sub("", name)) for name in coined + _ABBREVIATED.findall(opening)}
    found = {_as_printed(name, headings) for name in whole} - {()}
    shortened = {
        names.words(_TWO_CAPITALS.sub(r"\1\2", n)) for n in coined if _TWO_CAPITALS.match(n)
    }
    found |= {name for name in shortened if any(names.contains(h, name) for h in headings)}
    # Tables that say "ours" need not print the name, and leave nothing to guess.
    if any(map(says_ours, headings)):
        return found or whole
    return found or {names.words(name) for name in _most_repeated(opening, headings) if not coined}


def is_own(heading: str, own: OwnNames) -> bool:
    return says_ours(heading) or is_named(heading, own)


def says_ours(heading: str) -> bool:
    return bool(_OURS.search(heading))


def is_named(text: str, own: OwnNames) -> bool:
    return any(names.contains(text, name) for name in own)


def _most_repeated(opening: str, headings: Collection[str]) -> list[str]:
    """In a paper that compares methods, the name from its tables that its opening repeats most."""
    starts = {names.words(heading)[:1] for heading in headings}
    counts = Counter(
        word
        for word in _CAPITALISED.findall(opening)
        if names.words(word)[:1] in starts and word.lower() not in opening
    )
    return [word for word, n in counts.most_common(1) if n > 3 and _COMPETES.search(opening)]


def _as_printed(words: tuple[str, ...], headings: Collection[str]) -> tuple[str, ...]:
    """Tables may shorten a name, so this is the longest start of it that a heading has."""
    starts = (words[:end] for end in range(len(words), 0, -1))
    return next((start for start in starts if any(names.contains(h, start) for h in headings)), ())
