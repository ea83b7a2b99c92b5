"""Spaces, dashes and capitals that folding ignores, in the places where they carry meaning."""

import re

from smallprint.documents import folding
from smallprint.documents.folding import DASHES

_NEGATING_WORD = re.compile(r"(?<!\S)(a|in|no|not|now) (?=([^\W\d]{3,}))")
_UNIT = re.compile(r"(?<=\d)\s?(m(?:[wbvajgms]|wh|hz|pa|ev)?|p[wbjga]|[kgt]b)\b", re.IGNORECASE)
_GAP_WITH_A_DASH = re.compile(rf"(?<=[^{DASHES}\s])\s*[{DASHES}][{DASHES}\s]*+(?=.)")
_LOOSE_DASH = re.compile(rf"\s[{DASHES}]|[{DASHES}] |[−—―]|--")
_JOINING = re.compile(r"[-‐‑–—―]+(?:\s*\n\s*)?")
_SIGN = re.compile(r"\s+[-‐‑–−]|−")
_PAUSE = re.compile(r"[—―]|--+|\s+[-–—―]+\s+")


def is_same(printed: str, typed: str) -> bool:
    """Whether two texts differ only in typography that changes no meaning."""
    if printed == typed:
        return True
    tests = (_joins_a_negation, _changes_a_unit, _changes_a_sign)
    is_alike = folding.normal(printed) == folding.normal(typed)
    return is_alike and not any(differs(printed, typed) for differs in tests)


def _joins_a_negation(one: str, other: str) -> bool:
    """Whether a space changes the sense, as between "a typical" and "atypical"."""
    these, those = (set(re.findall(r"\w+", text.lower())) for text in (one, other))
    pairs = _NEGATING_WORD.findall(f"{one}\n{other}".lower())
    return not (these ^ those).isdisjoint(map("".join, pairs))


def _changes_a_unit(one: str, other: str) -> bool:
    """Whether a capital changes a unit, as between 5 mW and 5 MW."""
    pairs = zip(_UNIT.findall(one), _UNIT.findall(other), strict=False)
    return any(this != that and this.lower() == that.lower() for this, that in pairs)


def _changes_a_sign(one: str, other: str) -> bool:
    """Whether only one has a minus, as with "-score" and "score", or "rose -5" and "rose—5"."""
    if not _LOOSE_DASH.search(f"{one}\n{other}"):
        return False
    key, these, those = folding.key(one), _dashes(one), _dashes(other)
    for text, own, dashes in ((other, those, these), (one, these, those)):
        for at, gap in dashes.items():
            before, after = key[at - 1 : at], key[at : at + 1]
            if at in own:
                turned = _SIGN.fullmatch(gap) and _PAUSE.fullmatch(own[at])
                if turned and before.isalpha() and after.isdigit():
                    return True
            elif at in _gaps(text, r"\n\s*\n") and gap.strip() == "-":
                continue  # The mark of a list's item, copied from Markdown.
            # "approxi- mately" is one word, broken at a line's end, but "ER- patients" is two.
            elif not _JOINING.fullmatch(gap) and (gap[0].isspace() or at in _gaps(text, r"\s")):
                return True
    return False


def _dashes(text: str) -> dict[int, str]:
    """Each gap that holds a dash, by its place in the text's key."""
    text = folding.without_comment_dashes(text)
    offsets = folding.key_offsets(text)
    return {offsets[gap.start()]: gap[0] for gap in _GAP_WITH_A_DASH.finditer(text)}


def _gaps(text: str, pattern: str) -> set[int]:
    """The places in the text's key at which it has such white space."""
    offsets = folding.key_offsets(text)
    return {offsets[space.start()] for space in re.finditer(pattern, text)}
