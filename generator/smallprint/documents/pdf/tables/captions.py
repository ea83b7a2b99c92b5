"""The caption that goes with each table, and the notes under it."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from smallprint.documents.majority import at_least_half
from smallprint.documents.pdf.tables.layout import PageLayout
from smallprint.documents.pdf.tables.margins import opens_page
from smallprint.documents.pdf.tables.paragraphs import Paragraph
from smallprint.documents.pdf.tables.phrases import Phrase, PhraseLine
from smallprint.documents.pdf.tables.region import Region
from smallprint.documents.table_text import label, opens_note

_FARTHEST = 4.5
"""In ems, from a caption to its table."""


class Caption(NamedTuple):
    opening: Paragraph
    lines: list[PhraseLine]
    distance: float
    """In ems."""
    is_above: bool

    @property
    def label(self) -> str:
        assert self.opening.label
        return label(self.opening.label)

    def text(self, layout: PageLayout) -> str:
        """Without the label."""
        assert self.opening.label
        return layout.joined(self.lines)[self.opening.label.end() :].strip()


def near(region: Region) -> list[Caption]:
    """The captions, of tables or of figures, that could be the region's."""
    return [caption for caption in (_above(region), _below(region), _beside(region)) if caption]


def assign(choices: dict[Region, list[Caption]]) -> dict[Region, Caption]:
    """Gives each caption to one table: the nearest, favouring the side that is usual here."""
    own = {r: [c for c in near if c.opening.is_table_caption] for r, near in choices.items()}
    sides = [near[0].is_above for near in own.values() if len(near) == 1]
    is_usually_above = at_least_half(sides)

    def cost(pair: tuple[Region, Caption]) -> float:
        region, caption = pair
        is_unusual = caption.is_above != is_usually_above
        return caption.distance + 2 * is_unusual + 3 * (not region.is_enclosed)

    chosen: dict[Region, Caption] = {}
    used = set()
    for region, caption in sorted(((r, c) for r in own for c in own[r]), key=cost):
        if region not in chosen and caption.opening not in used:
            chosen[region] = caption
            used.add(caption.opening)
    return chosen


def shared(tables: Sequence[Region], chosen: dict[Region, Caption]) -> dict[Region, Caption]:
    """`chosen`, and the same caption for each uncaptioned panel beside a table that has one."""
    known = dict(chosen)
    for one, other in [*pairwise(tables), *pairwise(reversed(tables))]:
        if one in known and other not in known and _are_panels(one, other, known[one]):
            known[other] = known[one]
    return known


def _are_panels(one: Region, other: Region, caption: Caption) -> bool:
    if one.layout is not other.layout:
        return False
    if one.top < other.bottom and other.top < one.bottom:
        return caption.opening.overlaps(other)
    upper, lower = (one, other) if caption.is_above else (other, one)
    between = [p for p in _under(upper) if p.top < lower.top and not p.label]
    is_near = 0 < lower.top - upper.bottom < 6 * lower.lines[0].size
    return is_near and one.overlaps(other) and not any(paragraph.is_prose for paragraph in between)


def left_behind(
    layouts: Sequence[PageLayout], tables: Iterable[Region], chosen: dict[Region, Caption]
) -> dict[Region, Caption]:
    """Captions at the foot of a page, for the tables that start at the top of the next."""
    used = {caption.opening for caption in chosen.values()}
    waiting = {
        layout.page.number + 1: Caption(p, p.lines, 0, True)
        for layout in layouts
        for p in layout.paragraphs
        if p.is_table_caption and p not in used and p.top > layout.bottom - 0.18 * layout.height
    }
    return {
        region: waiting[region.layout.page.number]
        for region in tables
        if region not in chosen and region.layout.page.number in waiting and opens_page(region)
    }


def notes(region: Region, caption: Caption | None, taken: set[Phrase]) -> list[PhraseLine]:
    """Text close under the table that opens as a note does, or is in small type.

    `taken` is the text of all the tables.
    """
    prose = [p.size for p in region.layout.paragraphs if p.is_prose and len(p.lines) > 3]
    usual_size = max(region.lines[0].size, *prose, 0)
    found: list[PhraseLine] = []
    bottom = region.lines[-1].y
    for paragraph in _under(region):
        text = paragraph.lines[0].text
        gap = (paragraph.top - max(bottom, region.bottom)) / paragraph.size
        is_note = (
            opens_note(text)
            or paragraph.size < 0.93 * usual_size
            or (gap < 0.9 and paragraph.size <= region.lines[0].size)
        )
        if not (caption and paragraph is caption.opening):
            if paragraph.label or paragraph.lines[0].phrases[0] in taken:
                break
            if not is_note or gap > (1.2 if found else 2.2):
                break
            found += paragraph.lines
        bottom = max(bottom, paragraph.bottom)
    return found


def _is_in_line(paragraph: Paragraph, region: Region) -> bool:
    """Whether it is over or under the region. A short caption may be further left, at a margin."""
    width = region.layout.width
    is_short_caption = paragraph.label and paragraph.width < 0.25 * width
    is_at_margin = is_short_caption and region.left - 0.3 * width < paragraph.left < region.right
    return bool(is_at_margin) or paragraph.overlaps(region)


def _under(region: Region) -> list[Paragraph]:
    last = region.lines[-1].y
    under = (p for p in region.layout.paragraphs if p.top > last and _is_in_line(p, region))
    return sorted(under, key=lambda p: (round(p.top), p.left))


def _above(region: Region) -> Caption | None:
    """The caption over the region, with any title that stands between its label and the table."""
    first = region.lines[0].level
    over = [p for p in region.layout.paragraphs if p.lines[-1].y < first and _is_in_line(p, region)]
    lines: list[PhraseLine] = []
    top, distance = region.top, 0.0
    for paragraph in sorted(over, key=lambda p: -p.bottom)[:4]:
        gap = (top - paragraph.bottom) / paragraph.size
        if gap > (2 if lines else _FARTHEST):
            break
        distance += max(0, gap)
        lines[:0] = paragraph.lines
        if paragraph.label:
            return Caption(paragraph, lines, distance, True)
        top = paragraph.top
    return None


def _below(region: Region) -> Caption | None:
    """The caption under the region, perhaps beyond the table's notes."""
    bottom, distance = region.bottom, 0.0
    for passed, paragraph in enumerate(_under(region)[:5]):
        gap = (paragraph.top - bottom) / paragraph.size
        if gap > (2 if passed else _FARTHEST):
            break
        distance += max(0, gap)
        if paragraph.label:
            return Caption(paragraph, paragraph.lines, distance, False)
        bottom = max(bottom, paragraph.bottom)
    return None


def _beside(region: Region) -> Caption | None:
    """A narrow caption in the margin, level with the table's top, as some journals print it."""
    for p in region.layout.paragraphs:
        is_in_margin = 0 < region.left - p.right < 0.2 * region.layout.width
        if p.is_table_caption and is_in_margin and abs(p.top - region.top) < 1.5 * p.size:
            return Caption(p, p.lines, _FARTHEST, True)
    return None
