"""Compares the names that a person gave to columns with the headings that the source prints."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from smallprint.documents import folding
from smallprint.printed.parts import COUNT_AND_PERCENT, PERCENT_AS_UNIT, Part

Heading = tuple[str, ...]
"""A printed column's headings, from the top down."""

_SPELLINGS = {
    "sd": r"s ?d|std(?: dev\w*)?(?! err| b)|st ?dev|standard deviations?",
    "se": r"s ?e(?: ?m)?|std ?err(?:or)?|standard errors?(?: of the means?)?",
    "mean": r"means|avg|average",
    "median": r"mdn|medians",
    "n": r"(?:no|num|number) of|count|number",
    "p": r"p ?val(?:ue)?s?",
    "percent": r"pct|per cent|percentage",
    "low": r"lower|lo",
    "high": r"upper|hi",
}
_SYNONYM = re.compile("|".join(rf"\b(?P<{word}>{forms})\b" for word, forms in _SPELLINGS.items()))
_GREEK = {
    chr(code): unicodedata.name(chr(code)).split()[-1].lower() for code in range(0x3B1, 0x3CA)
}
_SIGNS = {ord(sign): f" {word} " for sign, word in {"%": "percent", "+": "plus", **_GREEK}.items()}
_SAID_BY_INITIAL = {"mean", "male", "female", "precision", "recall", "beta"}
GROUP_SIZE = re.compile(
    r"""
    [(\[]? \b[nN𝑛𝑁] \s?=\s?
    (?P<size> \d++  # It takes in all that may belong to the number, so that none is cut short.
      (?: (?![,;]?\s[\d.]+\s?%) \s? (?:[-–−,.·'’/:;+×x*\ufffd]|to|and|or|vs\.?)? \s? \d++ )*+
      (?: \s?(?:[kKM]|thousand|million|billion)\b | (?<=\b10)[⁰¹²³⁴-⁹]+ )? )
    [)\]]?
    """,
    re.VERBOSE,
)
_BRACKETS = re.compile(r"[(\[±].*?(?:[)\]]|\Z)")
_PLACEHOLDER = re.compile(r"(?i)column[_ ]\d+")
_STATISTICS = {"mean", "median", "sd", "se", "n", "percent", "low", "high"}
"""A column's name may add these to its heading, as `drug_sd` does to "Drug"."""
_RIVALS = ({"sd", "se"}, {"mean", "median"})
_FIGURES: dict[str, Part] = {"mean": "first", "median": "first", "sd": "second", "se": "second"}
_FIGURES |= {"percent": "percent", "low": "low", "high": "high"}
NEGATIONS = {"no", "non", "not", "without"}
_EXACT = 1.0


class Misplaced(NamedTuple):
    name: str
    column: int
    """The printed column that its cells come from."""
    meant: int
    """The printed column that its name describes."""


def misplaced(names: Mapping[int, str], printed: Sequence[Heading]) -> Misplaced | None:
    """A name that belongs to another printed column. `names` is by the column of its cells.

    Short names often resemble another heading by chance, so resemblance is not enough. Either the
    other column must be misnamed too, as when two were swapped. Or the name must be exactly the
    other heading and nothing like its own, while no other name fits that heading. Or it must be
    for a sibling of its own heading, as "Adjusted odds" is under "Crude odds".
    """
    better = {}
    for column, name in names.items():
        if _PLACEHOLDER.fullmatch(name):
            continue
        if _reverses(name, printed[column]):
            return Misplaced(name, column, column)
        scores = [_likeness(name, heading) for heading in printed]
        if (best := max(scores)) > scores[column]:
            better[column] = meant = scores.index(best)
            rival = names.get(meant, name)
            is_free = rival == name or not _likeness(rival, printed[meant])
            is_other = (best >= _EXACT and is_free) or _is_sibling(
                name, printed[column], printed[meant]
            )
            if is_other and not scores[column] and len(name) > 1:
                return Misplaced(name, column, meant)
    swapped = (Misplaced(names[c], c, other) for c, other in better.items() if other in better)
    return next(swapped, None)


def _is_sibling(name: str, own: Heading, other: Heading) -> bool:
    """Whether the other heading says all that the name does, and its own heading says part."""
    particular = set(words(name)) - _STATISTICS
    return _supports(other, name) and not particular.isdisjoint(words(" ".join(own)))


def is_for(heading: Heading, rather_than: Heading, name: str) -> bool:
    """Whether the name has words of the first heading that the second lacks, and not vice versa."""
    first, second = ({w for level in h for w in words(level)} for h in (heading, rather_than))

    def has_any(theirs: set[str]) -> bool:
        return any(among(word, list(theirs)) for word in words(name))

    return has_any(first - second) and not has_any(second - first)


def contradicts(name: str, heading: Heading) -> bool:
    """Whether the name says SD where only SE is printed, or mean where only median is."""
    typed = set(words(name))
    printed = {word for level in heading for word in words(level)}
    named = ((rivals & typed, rivals & printed) for rivals in _RIVALS)
    return any(ours and theirs and ours.isdisjoint(theirs) for ours, theirs in named)


def parts_named(name: str, heading: Heading) -> set[Part]:
    """Which of a cell's figures the name's last word may mean, unless it repeats the heading."""
    typed, lowest = words(name.removesuffix(" end")), "".join(heading[-1:])
    unbracketed = words(_BRACKETS.sub(" ", " ".join(heading)))
    if not typed or (typed[-1] in unbracketed and typed[-1] not in ("mean", "median")):
        return set()
    if len(typed) > 1 and typed[-2:] == words(lowest)[-2:]:
        return set()
    if typed[-1] == "percent" and COUNT_AND_PERCENT.search(lowest):
        return {"percent", "second"}
    return {_FIGURES[typed[-1]]} if typed[-1] in _FIGURES else set()


def is_bare(name: str, heading: Heading) -> bool:
    """Whether the name only repeats what the heading has outside its brackets."""
    return set(words(name)) <= set(words(_BRACKETS.sub(" ", " ".join(heading)))) - _STATISTICS


def proved(names: Mapping[int, Sequence[str]], printed: Sequence[Heading]) -> bool:
    """Whether each column has a name that its heading supports, and no other fits better."""

    def score(column: int, place: int) -> float:
        return max(_likeness(name, printed[place]) for name in names[column])

    def fits_only(column: int, other: int) -> bool:
        own, there = score(column, column), score(column, other)
        if other not in names:
            return own > there
        return own + score(other, other) > there + score(other, column)

    return all(
        any(_supports(printed[column], name) for name in names[column])
        and all(fits_only(column, o) for o in range(len(printed)) if o != column)
        for column in names
    )


def says_percent(heading: Heading, part: Part) -> bool:
    """Whether this figure of a cell is a percentage by its heading, as the second is in "n (%)"."""
    text = " ".join(heading)
    if COUNT_AND_PERCENT.search(text):
        return part == "second"
    return bool(re.search(PERCENT_AS_UNIT, text))


def _likeness(name: str, heading: Heading) -> float:
    """Above 1 for the same words, 0 for unrelated ones, and between if one holds the other."""
    typed, levels = words(name), [words(level) for level in heading]
    printed = [word for level in levels for word in level]
    if not (typed and printed):
        return 0
    shared = sum(among(word, printed) for word in typed)
    share = shared / (len(typed) + len(printed) - min(shared, len(printed)) + 1)
    if _spells(typed, levels):
        return _EXACT + share
    holds_a_level = any(level and all(among(word, typed) for word in level) for level in levels)
    return share if holds_a_level or _adds_nothing(typed, printed) else 0


def _supports(heading: Heading, name: str) -> bool:
    """Whether the heading says all that the name does.

    "MMLU" does not support `mmlu_pro`, nor does "Non-smokers" support `smokers`.
    """
    typed, levels = words(name), [words(level) for level in heading]
    printed = [word for level in levels for word in level]
    return (
        _likeness(name, heading) > 0
        and (_spells(typed, levels) or _adds_nothing(typed, printed))
        and NEGATIONS.isdisjoint(typed) == NEGATIONS.isdisjoint(printed)
    )


def _spells(typed: Sequence[str], levels: Sequence[Sequence[str]]) -> bool:
    """Whether the words are those of the heading's lowest levels, however they are spaced."""
    endings = ("".join(w for level in levels[top:] for w in level) for top in range(len(levels)))
    return "".join(typed) in endings


def _adds_nothing(typed: Sequence[str], printed: Sequence[str]) -> bool:
    """Whether every typed word is printed, or else names one of the figures of a cell."""
    particular = [word for word in typed if word not in _STATISTICS]
    return all(among(word, printed) for word in particular or typed)


def _reverses(names: str, heading: Heading) -> bool:
    """Whether a cell's two figures are named in the wrong order: "sd, mean" under "Mean (SD)"."""
    typed = [word for name in names.split(", ") for word in words(name)[-1:]]
    figures = [parts_named(name, heading) for name in names.split(", ")]
    if figures[:2] == [{"second"}, {"first"}] or figures[-2:] == [{"high"}, {"low"}]:
        return True
    parts = re.split(r"[(\[±]", GROUP_SIZE.sub("", "".join(heading[-1:])), maxsplit=1)
    if len(typed) != 2 or len(parts) != 2 or not _STATISTICS.issuperset(typed):
        return False
    before, within = map(words, parts)
    return among(typed[1], before) and among(typed[0], within) and not among(typed[0], before)


@lru_cache(maxsize=2000)
def words(text: str) -> tuple[str, ...]:
    """The text's words, with one spelling for each statistic, and without a group's size."""
    pieces = re.split(r"[\s_\-‐‑–]+", GROUP_SIZE.sub(" ", text))
    folded = " ".join(map(folding.key, pieces)).translate(_SIGNS)
    plain = " ".join(re.findall(r"[^\W\d]+|\d+", folded))
    return tuple(_SYNONYM.sub(lambda found: str(found.lastgroup), plain).split())


def among(word: str, others: Sequence[str]) -> bool:
    """Whether the word, or a shorter or longer form of it, is one of the others."""
    return word in others or any(_abbreviates(*sorted((word, each), key=len)) for each in others)


def _abbreviates(short: str, word: str) -> bool:
    """Whether `short` abbreviates `word`, as "acc" does "accuracy" and "m" does "mean"."""
    is_start = len(short) >= 3 and short.isalpha() and word.startswith(short)
    return (is_start and word not in NEGATIONS) or (word in _SAID_BY_INITIAL and word[0] == short)
