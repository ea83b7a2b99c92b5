"""Where sentences begin and end, and how to show them."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import pairwise
from operator import itemgetter

from smallprint.documents.extract import Span

CONTEXT = 300
"""The most characters shown on either side of a passage."""

_BREAK = re.compile(
    r"""
      (?=[.!?。！？\n\f]) (?:  # Looking ahead first saves time.
      (?P<stop> [.!?][)\]"'”’]*[⁰¹²³⁴⁵⁶⁷⁸⁹,]*(?<!,) ) \s+ (?=[(\["'“‘]?[^\W_a-zα-ω])
    | (?P<wide> [。！？] )
    | \n[ \t]*\n\s* | \f\s* | \n(?=[^\n\t]{0,200}\t|[ ]*[-•]\ ) )
    """,
    re.VERBOSE,
)
_ABBREVIATION = re.compile(
    r"(?:\b(?:al|e\.g|i\.e|cf|vs|Figs?|Eqs?|Sec|Tab|Refs?|No|Vol|pp?|Dr|Prof|Mrs?|Ms|St|approx|ca)"
    r"|\b(?:Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sept?|Oct|Nov|Dec)|(?<![\w-])[A-Z]|\A\s*\d{1,2}|\n\s*\d{1,2})\Z"
)
_BROKEN_WORD = re.compile(r"\n(?<=\w-\n)(?=\w)|\xad\n?")
_COMMENT_SIGN = re.compile(r"\n[ \t]*(?:#+|//[/!]?)(?=\s)")


def breaks(text: str) -> Iterator[Span]:
    """The gaps between sentences."""
    for gap in _BREAK.finditer(text):
        at = gap.start()
        in_paragraph = gap["stop"] and gap[0].count("\n") < 2
        if not (in_paragraph and _ABBREVIATION.search(text, max(0, at - 8), at)):
            yield at + len(gap["stop"] or gap["wide"] or ""), gap.end()


def is_unclosed(text: str) -> bool:
    """Whether it opens a bracket and does not close it."""
    return text.count("(") + text.count("[") > text.count(")") + text.count("]")


def split(text: str, gaps: list[Span]) -> Iterator[Span]:
    for (_, start), (end, _) in pairwise([(0, 0), *gaps, (len(text), len(text))]):
        words = text[start:end]
        if any(character.isalnum() for character in words):
            yield end - len(words.lstrip()), start + len(words.rstrip())


def around(text: str, gaps: list[Span], start: int, end: int) -> str:
    """The whole sentences that hold a passage, cut short with an ellipsis if they run on."""
    earlier = bisect_right(gaps, start, key=itemgetter(1))
    later = bisect_left(gaps, end, key=itemgetter(0))
    first = gaps[earlier - 1][1] if earlier else 0
    last = gaps[later][0] if later < len(gaps) else len(text)
    before = text[max(first, start - CONTEXT) : start]
    after = text[end : min(last, end + CONTEXT)]
    if start - first > CONTEXT:
        before = "… " + before.split(" ", 1)[-1]
    if "\t" in text[start:end] and "\n" in after:  # A table's row is its own sentence.
        after = after.partition("\n")[0]
    elif last - end > CONTEXT:
        after = after.rsplit(" ", 1)[0] + " …"
    return " ".join("".join(map(_unwrapped, (before, text[start:end], after))).split())


def tidy(text: str) -> str:
    """Text on one line."""
    return " ".join(_unwrapped(text).split())


def tidy_parts(parts: list[str]) -> tuple[str, ...]:
    """Consecutive parts of a text, on one line, with one space wherever a gap parts two."""
    tidied = [re.sub(r"\s+", " ", _unwrapped(part)) for part in parts]
    ends_in_space = True
    for number, part in enumerate(tidied):
        tidied[number] = part.lstrip() if ends_in_space else part
        ends_in_space = part.endswith(" ") if part else ends_in_space
    return tuple(tidied)


def _unwrapped(text: str) -> str:
    return _BROKEN_WORD.sub("", _COMMENT_SIGN.sub(" ", text))
