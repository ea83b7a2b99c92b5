"""The passage that a missed quotation was probably meant to be. Never a verification."""

import re

from rapidfuzz import fuzz
from rapidfuzz.distance import Indel

from smallprint.documents.folding import key, normal
from smallprint.documents.index import Index
from smallprint.documents.sentences import tidy
from smallprint.word_diff import Edit, WordDiff

_LEAST_SIMILARITY = 60
_LONGEST_COMPARED = 400
_SLACK = 40


def closest(index: Index, quote: str) -> WordDiff | None:
    wanted = key(quote)
    if not any(character.isalnum() for character in wanted):
        return None
    best = fuzz.partial_ratio_alignment(
        wanted[:_LONGEST_COMPARED], index.key, score_cutoff=_LEAST_SIMILARITY
    )
    if best is None:
        return None
    last = min(len(index.key), best.dest_end + max(0, len(wanted) - _LONGEST_COMPARED))
    start, end = index.span(best.dest_start, last)
    nearby = index.text[max(0, start - _SLACK) : end + _SLACK]
    return _compared(quote.split(), tidy(nearby).split())


def _compared(yours: list[str], theirs: list[str]) -> WordDiff:
    steps = Indel.opcodes([_bare(word) for word in yours], [_bare(word) for word in theirs])
    same = [(s.src_start, s.src_end, s.dest_start, s.dest_end) for s in steps if s.tag == "equal"]
    if not same:
        return WordDiff((_change(yours, theirs),))
    shown = []
    mine, source = 0, max(0, same[0][2] - same[0][0])
    for my_start, my_end, start, end in same:
        shown.append(_change(yours[mine:my_start], theirs[source:start]))
        for at, word in enumerate(theirs[start:end], my_start):
            # A quotation may start or stop short of the punctuation around a word.
            is_cut = at in (0, len(yours) - 1) and normal(yours[at]) in normal(word)
            shown.append(word if is_cut else _change([yours[at]], [word]))
        mine, source = my_end, end
    shown.append(_change(yours[mine:], theirs[source : source + len(yours) - mine]))
    return WordDiff(tuple(filter(None, shown)))


def _bare(word: str) -> str:
    return re.sub(r"^[('\[]+|[.,;:)'\]]+$", "", normal(word))


def _change(yours: list[str], theirs: list[str]) -> str | Edit:
    typed, printed = " ".join(yours), " ".join(theirs)
    return printed if normal(typed) == normal(printed) else Edit(typed, printed)
