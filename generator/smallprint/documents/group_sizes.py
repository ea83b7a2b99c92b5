"""The group that a heading such as "Drug (n = 120)" names, and its size."""

import re
from collections.abc import Sequence

from smallprint.documents.headings import GROUP_SIZE, Heading
from smallprint.printed.parts import COUNT_AND_PERCENT

_WHOLE_NUMBER = re.compile(r"\d+|\d{1,3}(?:[,'’\s]\d{3})+|\d\d?(?:,\d\d)+,\d{3}")
_SPACED_THOUSANDS = re.compile(r"\d{1,3}(?:,\s\d{3})+")


def group_size(heading: Heading, printed: Sequence[Heading] = ()) -> str:
    """The number in "Drug (n = 1,200)", from the lowest level that has one. Empty if in doubt.

    "N = 12, 342" could be two sizes. It is one if those of the `printed` headings add up to it.
    """
    sizes = next(filter(None, map(GROUP_SIZE.findall, reversed(heading))), [])
    if len(sizes) != 1:
        return ""
    digits = re.sub(r"\D", "", sizes[0])
    if _SPACED_THOUSANDS.fullmatch(sizes[0]):
        groups = {sized_levels(other) for other in printed}
        return digits if sum(int(group_size(each) or 0) for each in groups) == int(digits) else ""
    return digits if _WHOLE_NUMBER.fullmatch(sizes[0]) else ""


def sized_levels(heading: Heading) -> Heading:
    """The levels down to the lowest that gives a group's size. Together they name that group."""
    sized = (at for at, text in enumerate(heading, 1) if GROUP_SIZE.search(text))
    return heading[: max(sized, default=0)]


def group_name(heading: str) -> str:
    """Such as "Drug", from "Drug (n = 120), n (%)"."""
    bare = COUNT_AND_PERCENT.sub("", GROUP_SIZE.sub("", heading))
    return " ".join(bare.split()).strip(" ,;/")
