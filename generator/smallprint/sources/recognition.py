"""Tells a source from a bot wall, a login form or an error page that took its place.

A source's fingerprint is the lowest few hashes of runs of words in its prose. They are a fair
sample of all the runs (Broder's min-wise sampling), and give none of the text away.
"""

import re
import zlib
from collections.abc import Iterable

from smallprint.documents import Document
from smallprint.registry.models import Source

_KEPT = 24
_RUN = 4
_SHORTEST_SENTENCE = 8
"""In words. Menus and footers, which a site's error page shares, are shorter."""
_STILL_THERE = 2 / 3
_LONGEST_WALL = 300
"""In words."""
_WALL = re.compile(
    r"(?:verify|confirm|prove|sure)\w* (?:that )?you(?: are|['’]re) (?:a )?(?:human|not a \w*bot)"
    r"|are you a (?:human|robot)|just a moment|checking (?:your browser|if the site)|captcha\b"
    r"|(?:enable|turn on) (?:javascript|js|cookies)|javascript is (?:disabled|required)"
    r"|access (?:is |has been )?denied|unusual traffic|too many requests|request (?:was )?blocked"
    r"|(?:sign|log) ?in to (?:continue|view|read|access)|page (?:was )?not found"
    r"|\b(?:40[134]|50[023])\W+(?:error|forbidden|unauthori[sz]ed|not found|bad gateway|service)",
    re.IGNORECASE,
)
_PAYWALL = re.compile(
    r"(?:subscribe|register|(?:sign|log) ?(?:in|up))\b[\w ,]{0,30}? to"
    r" (?:continue|keep reading|read (?:on|the (?:rest|full))|unlock)"
    r"|(?:rest of|full) (?:this |the )?\w+ is (?:only )?(?:for|available to) (?:paid )?"
    r"(?:subscribers|members)",
    re.IGNORECASE,
)
_THIS_WORK = (
    r"this (?:paper|article|preprint|manuscript|story|(?:blog )?post|announcement"
    r"|(?:press|news) release)"
)
_WITHDRAWAL = re.compile(
    rf"(?i:(?:a newer version of )?{_THIS_WORK} (?:has been|was) (?:withdrawn|retracted)"
    rf"|(?:have|has|are|is) (?:withdrawn|retracted|withdrawing|retracting) {_THIS_WORK})"
    r"|^(?:RETRACTED|WITHDRAWN)\b",
    re.MULTILINE,
)


def paywall_sign(text: str) -> str | None:
    """The words with which a page says that it holds back the rest."""
    return sign[0] if (sign := _PAYWALL.search(text)) else None


def withdrawal_notice(text: str) -> str | None:
    """The words with which a page says that its work was taken back."""
    return notice[0] if (notice := _WITHDRAWAL.search(text)) else None


def wall_sign(document: Document) -> str | None:
    """The words that give a short page away as a wall."""
    is_short = not document.pages and len(document.text.split()) <= _LONGEST_WALL
    return sign[0] if is_short and (sign := _WALL.search(document.text)) else None


def doubt(document: Document, source: Source, suffix: str) -> str | None:
    """Why a copy from which nothing is quoted may not be the source. None if it seems to be."""
    if sign := wall_sign(document):
        return f'its copy says "{sign}"'
    words, title = _words(document.text), set(_words(source.title))
    is_short_page = source.url and suffix == ".html" and len(words) <= _LONGEST_WALL
    if is_short_page and len(title.intersection(words)) < _STILL_THERE * len(title):
        return f"its copy is a web page of {len(words)} words that does not have its title"
    return None


def fingerprint(document: Document) -> str:
    sentences = (passage.text for passage in document.sentences())
    prose = (text for text in sentences if len(_words(text)) >= _SHORTEST_SENTENCE)
    return " ".join(f"{each:08x}" for each in sorted(_hashes(prose))[:_KEPT])


def recognise(document: Document, known: str, edited: Iterable[str]) -> bool:
    """Is this still the pinned document, leaving aside the sentences that may have been edited?"""
    expected = set(known.split()) - {f"{each:08x}" for each in _hashes(edited)}
    present = expected & {f"{each:08x}" for each in _hashes([document.text])}
    return bool(expected) and len(present) >= _STILL_THERE * len(expected)


def _words(text: str) -> list[str]:
    return re.findall(r"[\u3040-\u9fff]|[^\W\u3040-\u9fff]+", text.casefold())


def _hashes(texts: Iterable[str]) -> set[int]:
    return {
        zlib.crc32(" ".join(words[start : start + _RUN]).encode())
        for words in map(_words, texts)
        for start in range(len(words) - _RUN + 1)
    }
