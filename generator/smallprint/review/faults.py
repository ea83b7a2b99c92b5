"""Gathers the faults of one kind in one table into as few leads as can name them all."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from smallprint.review import wording
from smallprint.review.lead import Discrepancy, Lead

_ROOM_FOR_WORDS = 470


class Fault(NamedTuple):
    words: str
    """With its figures as printed."""
    weight: float
    discrepancies: Sequence[Discrepancy]


def leads_of(
    kind: str, problem: str, faults: Sequence[Fault], tried: tuple[str, ...], end: str = ""
) -> Iterator[Lead]:
    """Each reads "In Table 2 (page 5), `problem`:", then its faults, then `end`."""
    for part in in_parts(faults):
        found = tuple(each for fault in part for each in fault.discrepancies)
        start = f"In {wording.where(found[0].place)}, {problem}:"
        summary = wording.summary(start, [fault.words for fault in part], end)
        yield Lead(kind, summary, max(fault.weight for fault in part), found, tried)


def in_parts(faults: Sequence[Fault]) -> list[list[Fault]]:
    parts: list[list[Fault]] = []
    for fault in faults:
        if parts and len("; ".join(each.words for each in (*parts[-1], fault))) <= _ROOM_FOR_WORDS:
            parts[-1].append(fault)
        else:
            parts.append([fault])
    return parts
