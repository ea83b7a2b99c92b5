"""Where a table starts and ends, when no rule closes it or notes share its frame."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise, takewhile

from smallprint.documents.pdf.tables.paragraphs import has_cells, has_values, is_prose
from smallprint.documents.pdf.tables.phrases import PhraseLine
from smallprint.documents.pdf.tables.region import LineOrRule, Region, level_of
from smallprint.documents.pdf.tables.rules import Rule
from smallprint.documents.pdf.tables.wording import is_pointer
from smallprint.documents.table_text import opens_note


def trimmed(strip: Region, stretch: list[LineOrRule]) -> Region:
    """The stretch, without the text above and below that is not shaped like the rows between."""
    anchors = [at for at, item in enumerate(stretch) if isinstance(item, Rule)]
    if not strip.rules:
        anchors = [at for at, i in enumerate(stretch) if isinstance(i, PhraseLine) and has_cells(i)]
    if not anchors:
        return replace(strip, lines=[], rules=[])
    first, last = anchors[0], anchors[-1]
    core = stretch[first : last + 1]
    inside = _lines(core)
    below = _rows_below(strip, stretch[last:], has_body=sum(map(has_values, inside)) > 1)
    opening = takewhile(lambda item: isinstance(item, PhraseLine), [*core[1:], *below])
    has_heading = bool(strip.rules) and not any(map(has_values, _lines(opening)))
    above = _rows_above(strip, stretch[first::-1], has_heading)
    rules = [item for item in core if isinstance(item, Rule)]
    return replace(strip, lines=_without_notes(strip, [*above, *inside, *below]), rules=rules)


def _lines(items: Iterable[LineOrRule]) -> list[PhraseLine]:
    return [item for item in items if isinstance(item, PhraseLine)]


def _rows_above(strip: Region, upwards: list[LineOrRule], has_heading: bool) -> list[PhraseLine]:
    """The lines over a table's first rule. `has_heading` says that its headings are under it."""
    kept: list[PhraseLine] = []
    waiting: list[PhraseLine] = []
    for item, line in pairwise(upwards):
        assert isinstance(line, PhraseLine)
        rise = (level_of(item) - line.level) / line.size
        is_near = rise < (1.7 if isinstance(item, Rule) else 3.3 if waiting else 2.3)
        is_row = is_near and _could_be_headings(strip, line, has_heading)
        is_among_rows = is_near and kept and has_values(kept[-1]) and not waiting
        if is_row or strip.is_walled(line.level, level_of(item)):
            kept += [*waiting, line]
            waiting = []
        elif is_among_rows:  # A group's heading, if the table goes on above it.
            waiting = [line]
        else:
            break
    return kept[::-1]


def _could_be_headings(strip: Region, line: PhraseLine, has_heading: bool) -> bool:
    if has_heading:
        return len(line.phrases) > 2 and has_cells(line) and not has_values(line)
    is_indented = line.left > strip.left + 0.2 * strip.width
    return has_cells(line) or (is_indented and not is_prose(line))


def _rows_below(strip: Region, downwards: list[LineOrRule], has_body: bool) -> list[PhraseLine]:
    """The rows of a table that has no rule under them, down to the last line of the last one."""
    kept: list[PhraseLine] = []
    waiting: list[PhraseLine] = []
    layout, is_closed = strip.layout, has_body and len(strip.rules) > 1
    last_drawn = downwards[0].phrases[-1].last if isinstance(downwards[0], PhraseLine) else -1
    for item, line in pairwise(downwards):
        assert isinstance(line, PhraseLine)
        drop = (line.level - level_of(item)) / line.size
        is_text = all(layout.is_running_text(p, 0.35 * layout.width) for p in line.phrases)
        if drop > (2.8 if isinstance(item, PhraseLine) else 2) or (is_text and has_cells(line)):
            break
        if is_closed and _opens_other_table(strip, level_of(item), line.level):
            break
        if kept and opens_note(line.text) and not has_cells(line):
            break
        waiting.append(line)
        is_row = has_values(line) if has_body else has_cells(line)
        is_short = line.width < 0.5 * strip.width
        is_wrapped = isinstance(item, PhraseLine) and len(waiting) == 1 and drop < 1.3 and is_short
        is_drawn_earlier = drop < 1.6 and line.phrases[0].first < last_drawn
        last_drawn = max(last_drawn, line.phrases[-1].last)
        if is_row or is_wrapped or is_drawn_earlier or strip.is_walled(level_of(item), line.level):
            kept += waiting
            waiting = []
        elif has_body and (len(waiting) > 3 or (is_prose(line) and not is_short)):
            break
    return kept + waiting if kept and _is_stranded_heading(strip, waiting, kept) else kept


def _opens_other_table(strip: Region, top: float, bottom: float) -> bool:
    """Whether there is a long rule here that does not end where the strip's own rules do."""
    return any(
        rule.length > 0.6 * strip.width and abs(rule.end - strip.right) > 2
        for rule in strip.layout.horizontal.crossing(top + 1, bottom, strip.middle)
    )


def _is_stranded_heading(strip: Region, rest: list[PhraseLine], rows: list[PhraseLine]) -> bool:
    """Whether `rest` is a group's heading at the page's foot, whose rows are on the next page."""
    layout = strip.layout
    return len(rest) == 1 and (
        rest[0].y > layout.bottom - 0.13 * layout.height
        and rest[0].size == rows[-1].size
        and abs(rest[0].left - min(line.left for line in rows)) < 1
        and rest[0].right < rows[-1].phrases[-1].left
        and not opens_note(rest[0].text)
    )


def _without_notes(strip: Region, lines: list[PhraseLine]) -> list[PhraseLine]:
    """Drops the notes that some journals print inside a table's frame, after its last row."""
    end = max((at + 1 for at, line in enumerate(lines) if has_cells(line)), default=0)
    if not end:
        return lines
    second_column = lines[end - 1].phrases[1].left
    for at, line in enumerate(lines[end:], end):
        is_at_margin = line.left < max(lines[0].left + 2 * line.size, strip.left + 10)
        is_note = opens_note(line.text) or (is_prose(line) and line.right > second_column)
        if is_pointer(line.text) or (is_at_margin and is_note):
            return lines[:at]
    return lines
