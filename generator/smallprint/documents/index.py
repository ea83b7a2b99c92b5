"""Exact matching of words against a text, whatever its format."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from heapq import merge
from unicodedata import combining

from smallprint.documents import folding, sense
from smallprint.documents.extract import UNKNOWN, Span
from smallprint.documents.folding import DASHES
from smallprint.documents.omissions import omissions

_WORD = rf"[\w\u0300-\u036f\xad{UNKNOWN}⁺⁻]"
_HYPHEN = "[-‐‑\xad]"
_SIGN = "[-‐‑‒–−﹣－±]"
_THOUSANDS, _THOUSANDS_AND_SPACE = (
    "(?:{})".format("|".join(rf"(?<=(?<![^\s($€£])\d{{{n}}}{space})" for n in (1, 2, 3)))
    for space in ("", "[ \xa0]")
)
_INSIDE_A_WORD_OR_NUMBER = re.compile(
    "|".join(
        (
            rf"(?<={_WORD})(?:{_WORD}|{_HYPHEN}\n?{_WORD}|{_HYPHEN}\n\n[a-z])",
            rf"(?<={_WORD}{_HYPHEN}\n\n)[a-z]",
            rf"(?:(?<={_WORD}{_HYPHEN})|(?<={_WORD}{_HYPHEN}\n)){_WORD}",
            rf"(?:(?<=\b[Nn]on[–\s])|(?<=\b[Aa]nti–)){_WORD}",
            r"(?<=\s[-−])[^\W\d]|(?<=[A-Z]{2})[-−+]\s",  # -alpha, and ER- patients
            r"(?<=[^\W\d])\+(?![\w(])",  # HumanEval+
            rf"{_THOUSANDS}[ \xa0]\d{{3}}(?!\d)",  # 12 500, before its space
            rf"{_THOUSANDS_AND_SPACE}\d{{3}}(?!\d)",
            r"(?<=n)['’]t\b|(?<=n['’])t\b",
            rf"(?:(?<={_SIGN})|(?<=[−{UNKNOWN}][^\S\t])|(?<=[=<>(]\s{_SIGN}\s)|(?<={UNKNOWN}))[$€£]?\.?\d",
            rf"(?<={_SIGN}[$€£])\d",
            r"(?<=\d)[·'’]\d|(?<=\d[·'’])\d",  # 12·5 and 1’200
            r"(?<=\d[eE])[-−+]\d|(?<=\d[eE]\+)\d",
            r"(?<=[<>≤≥])[$€£]?\.?\d|(?<=[<>!=])=",
            r"(?<=\d),\u2009\d|(?<=\d,)\u2009\d|(?<=\d,\u2009)\d",
            rf"(?<=\d)(?:[.,:/–−\u2009\u202f]\d|[^\S\t\n]?[%‰]|\^[-−\w]|\s?[×x·]\s?10[⁰¹²³⁴⁵⁶⁷⁸⁹⁻^−]|{UNKNOWN})",
            r"(?:(?<=\d[.,:/^\u2009\u202f])|(?<=[^\w)]\.)|(?<=\A\.))\d",
        )
    )
)
_LEADING_DASH = re.compile(rf"[{DASHES}]+\s?\Z")
_TRAILING_DASH = re.compile(rf"\s?[{DASHES}]+")
_ANCHOR = 12


def _is_unspaced_script(character: str) -> bool:
    """Chinese and Japanese put no spaces between words, so a quotation may start anywhere."""
    return "\u2e80" <= character <= "\u9fff"


class Words:
    """Words to look for, with the folded forms that matching needs."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.key = "" if UNKNOWN in text else folding.key(text)
        self.normal = folding.normal(text)


class Index:
    """A text, prepared for searching.

    Searches run over its key. A *fork* is a place in the key where something omissible starts, so
    that a match may either read on through it or jump past it.
    """

    def __init__(self, text: str) -> None:
        self.text = text
        self.key = folding.key(text)
        self._offsets = folding.key_offsets(text)
        self.omissible = dict(omissions(text))
        self._jumps = {self._offsets[start]: (start, end) for start, end in self.omissible.items()}
        self._forks = sorted(self._jumps)
        self._before_forks: dict[str, list[int]] = {}
        for fork in self._forks:
            for start in range(max(0, fork - _ANCHOR + 1), fork):
                self._before_forks.setdefault(self.key[start:fork], []).append(start)

    def span(self, start: int, end: int) -> Span:
        """The text that a stretch of the key stands for."""
        return bisect_right(self._offsets, start) - 1, bisect_left(self._offsets, end)

    def splits(self, offset: int) -> bool:
        """Whether to start or stop here would cut a word or a number."""
        return bool(
            _INSIDE_A_WORD_OR_NUMBER.match(self.text, offset)
            and not any(map(_is_unspaced_script, self.text[max(0, offset - 1) : offset + 1]))
            and offset not in self.omissible
            and not self._opens_a_footnote(offset)
        )

    def _opens_a_footnote(self, offset: int) -> bool:
        """Whether this is the first word of a footnote, which may touch its raised number."""
        before = self.text[max(0, offset - 4) : offset]
        return self.text[offset].isalpha() and bool(re.search(r"\s[⁰¹²³⁴⁵⁶⁷⁸⁹]+\Z", f" {before}"))

    def occurrences(
        self, words: Words, start: int = 0, last: int | None = None
    ) -> Iterator[list[Span]]:
        """Where the words stand, in order, beginning between `start` and `last`.

        Each match is a list of spans, split at any note marks or citations that the words leave
        out. It never starts inside a word or number. The caller checks where it ends.
        """
        if not words.key:
            return
        low = self._offsets[start]
        high = self._offsets[-1 if last is None else min(last, len(self.text))]
        for first in self._candidates(words.key, low, high):
            if pieces := self._match(words, first):
                yield pieces

    def interrupted(self, wanted: str) -> Iterator[Span]:
        """Stretches of the key that read `wanted` once something omissible is left out."""
        for first in self._candidates(wanted, 0, len(self.key)):
            yield from ((first, last) for last, omitted in self._walks(wanted, first) if omitted)

    def _candidates(self, wanted: str, low: int, high: int) -> Iterator[int]:
        anchor = wanted[:_ANCHOR]
        interrupted = {
            start
            for length in range(1, len(anchor))
            for start in self._before_forks.get(anchor[:length], ())
            if low <= start <= high and not self.key.startswith(anchor, start)
        }
        return merge(self._starts(anchor, low, high), sorted(interrupted))

    def _starts(self, wanted: str, low: int, high: int) -> Iterator[int]:
        while (low := self.key.find(wanted, low, high + len(wanted))) >= 0:
            yield low
            low += 1

    def _match(self, words: Words, first: int) -> list[Span] | None:
        for last, omitted in self._walks(words.key, first):
            start, end = self.span(first, last)
            if words.normal[0] == "-" and (
                dash := _LEADING_DASH.search(self.text, max(0, start - 4), start)
            ):
                start = dash.start()
            if self.splits(start):
                break
            if words.normal[-1] == "-" and (dash := _TRAILING_DASH.match(self.text, end)):
                end = dash.end()
            while combining(self.text[end : end + 1] or " ") and not folding.key(self.text[end]):
                end += 1
            cuts = [start, *(offset for span in omitted for offset in span), end]
            pieces = list(zip(cuts[::2], cuts[1::2], strict=True))
            kept = " ".join(self.text[a:b] for a, b in pieces)
            if sense.is_same(kept, words.text):
                return pieces
        return None

    def _walks(self, wanted: str, first: int) -> Iterator[tuple[int, tuple[Span, ...]]]:
        """Each way to read `wanted` from `first` on: where it ends, and what it leaves out."""
        pending: list[tuple[int, int, tuple[Span, ...]]] = [(first, 0, ())]
        seen = set()
        while pending:
            at, done, omitted = pending.pop()
            end = at + len(wanted) - done
            if self.key.startswith(wanted[done:], at):
                yield end, omitted
            forks = self._forks[bisect_left(self._forks, at) : bisect_left(self._forks, end)]
            for fork in forks:
                reached = done + fork - at
                if not self.key.startswith(wanted[done:reached], at):
                    break
                span = self._jumps[fork]
                if reached and (fork, reached) not in seen:
                    seen.add((fork, reached))
                    pending.append((self._offsets[span[1]], reached, (*omitted, span)))
