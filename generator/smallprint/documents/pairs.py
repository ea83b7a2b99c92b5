"""What a comma between two numbers means.

It may part the ends of an interval, or two other figures such as degrees of freedom. It may also
stand inside one number, as in "12, 342". Only the words around the cell can tell.
"""

import re
from collections.abc import Iterable, Sequence
from typing import Literal

from smallprint.documents.headings import Heading
from smallprint.printed.parts import COUNT_AND_PERCENT

_INTERVAL = re.compile(
    r"\b(?:Cr?Is?|UI|IQR|HDI|HPD|LL|Q1|P25)\b"
    r"|(?i:interval|\brange|quartile|percentile|\bmin\W+max|\blower\b|\blimits\b|\bbounds\b)"
)
_DEGREES_OF_FREEDOM = re.compile(r"(?i)\bd\.? ?f[\ds]?\b|degrees of freedom")
_F = re.compile(r"\AF(?:[ -](?i:value|ratio|test|stat\w*))?(?: ?\(.*)?\Z")
_STATISTIC = r"(?:SD|SEM?|[nNpP]|%)"
_TWO_STATISTICS = re.compile(rf"[(\[]{_STATISTIC} ?[,;]|[,;] ?{_STATISTIC}[)\]]")
_ASIDE = re.compile(r"(?<=\w) ?[(\[].*?[)\]]")
_LIKE_THOUSANDS = re.compile(r"[1-9]\d{0,2}, \d{3}(?:\.\d+)?")
_LIKE_DECIMALS = re.compile(r"\d+,\d+%?")


def holds_two_dfs(heading: Heading, printed: Sequence[Heading], texts: Iterable[str]) -> bool:
    """Whether a column gives an F test's degrees of freedom, so that "1,342" is 1 and 342."""
    return (
        any(map(_DEGREES_OF_FREEDOM.search, heading))
        and any(_F.match(level) for each in printed for level in each)
        and all("," in text for text in texts if re.search(r"\d", text))
    )


def meaning(
    pair: str, context: tuple[str, ...], stands_alone: bool, encloses_first: bool
) -> Literal["ends", "two figures", "unknown"]:
    """`context` is the column's headings and the row's label.

    A pair that does not stand alone is in brackets, perhaps after a first figure.
    """
    # "Median (IQR)" describes what is in brackets, and says nothing of a pair without them.
    about_the_pair = [_ASIDE.sub("", text) for text in context] if stands_alone else context
    if any(map(_INTERVAL.search, about_the_pair)):
        return "ends"
    if any(_DEGREES_OF_FREEDOM.search(text) or _F.match(text) for text in context):
        return "two figures"
    may_be_one = _LIKE_THOUSANDS.fullmatch(pair) or _LIKE_DECIMALS.fullmatch(pair)
    if any(_TWO_STATISTICS.search(text) or COUNT_AND_PERCENT.search(text) for text in context):
        return "unknown" if may_be_one else "two figures"
    return "unknown" if stands_alone or (may_be_one and not encloses_first) else "ends"
