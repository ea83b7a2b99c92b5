"""Cuts a sequence into groups of neighbours, such as words into lines."""

from collections.abc import Callable, Iterable
from typing import TypeVar

_Item = TypeVar("_Item")


def grouped(
    items: Iterable[_Item], belongs: Callable[[list[_Item], _Item], bool]
) -> list[list[_Item]]:
    """Each item joins the group before it if it `belongs` there, or else starts a new one."""
    groups: list[list[_Item]] = []
    for item in items:
        if groups and belongs(groups[-1], item):
            groups[-1].append(item)
        else:
            groups.append([item])
    return groups


def merged(spans: Iterable[tuple[float, float]], gap: float) -> list[tuple[float, float]]:
    """The stretches that these (start, end) pairs cover, bridging any break narrower than `gap`."""
    stretches: list[tuple[float, float]] = []
    for start, end in sorted(spans):
        if stretches and start - stretches[-1][1] < gap:
            stretches[-1] = stretches[-1][0], max(stretches[-1][1], end)
        else:
            stretches.append((start, end))
    return stretches
