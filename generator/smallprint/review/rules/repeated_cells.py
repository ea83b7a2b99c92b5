"""The same result printed differently in two tables, of the paper or of the announcement.

A cell is compared only if the rest of its row and of its column show that both are the same in the
two tables. Within one document, a line that mostly differs, or has quite another name, is taken for
another experiment. So is a table with no caption to say what it is.
"""

import re
from collections import Counter
from collections.abc import Iterator

from smallprint.documents.cells import is_blank
from smallprint.review import names, wording
from smallprint.review.alignment import Alignment, on_scale_of, same_name, same_result
from smallprint.review.faults import Fault, in_parts
from smallprint.review.figures import is_cut_short, relative_gap, step
from smallprint.review.grid import GridLine
from smallprint.review.lead import CellFigure, CellPlace, Discrepancy, Lead, Place
from smallprint.review.sources import Sources

_TRIED = (
    "rounding to fewer places, or a change of scale",
    "reordered or renamed rows and columns",
    "another table that gives the figure",
    "a different experiment under the same name",
)


def leads(sources: Sources) -> Iterator[Lead]:
    # A cell of the announcement is right if any of the paper's tables has it.
    settled: set[Place] = {
        copy.place
        for alignment in sources.alignments
        if alignment.is_announced
        for _, _, copy, original in alignment.pairs()
        if copy and same_result(copy, original)
    }
    for alignment in sorted(sources.alignments, key=lambda each: -each.agreement):
        are_captioned = alignment.copy.table.label and alignment.original.table.label
        if not (alignment.is_announced or are_captioned):
            continue
        faults = _mismatches(alignment, sources)
        found = [each for each in faults if each.discrepancies[0].place not in settled]
        settled |= {each.discrepancies[0].place for each in found}
        yield from map(_lead, in_parts(found))


def _mismatches(alignment: Alignment, sources: Sources) -> Iterator[Fault]:
    same, different = Counter[GridLine](), Counter[GridLine]()
    for row, column, copy, original in alignment.pairs():
        if copy and not same_result(copy, original):
            different.update((row, column))
        elif copy and alignment.confirms(copy, original):
            same.update((row, column))
    if same.total() < 2 * different.total():
        return
    is_announced = alignment.is_announced
    partners = alignment.rows | alignment.columns
    models = [row for way in alignment.copy.both_ways if sources.own_rows(way) for row in way.rows]

    def is_shared(line: GridLine) -> bool:
        """Whether its other figures show that it is the same line in both tables."""
        agreeing, others = same[line], max(0, different[line] - 1)
        if same_name(line, partners[line]):
            return agreeing >= 2 and agreeing >= others
        if is_announced:
            return agreeing >= 2 and agreeing > 2 * others
        # Two rivals may share several scores by chance, where tests have few questions.
        pair = line, partners[line]
        are_rivals = line in models and not any(map(sources.paper.is_own, pair))
        is_akin = names.are_akin(line.title, partners[line].title)
        return agreeing >= 3 and agreeing > 2 * others and (is_akin or not are_rivals)

    def is_named(line: GridLine) -> bool:
        """Whether its name must do, as where the tables share a single row."""
        has_few_others = same[line] + different[line] <= 2 and different[line] <= 1
        # A bracket that the announcement adds, as in "MMLU (0-shot)", may name another setting.
        is_copied = is_announced and (
            same[line] or names.key(line.label) in names.key(partners[line].title)
        )
        return same_name(line, partners[line]) and bool(has_few_others or is_copied)

    for row, column, copy, original in alignment.pairs():
        is_setting = (row.is_setting or column.is_setting) and not _is_a_score(original)
        if is_setting or (copy and same_result(copy, original)):
            continue
        if not any(
            is_shared(a) and (is_shared(b) or (is_named(b) and same[a] >= 3))
            for a, b in ((row, column), (column, row))
        ):
            continue
        place = alignment.copy.place(row, column)
        if copy and not _is_excused(copy, original):
            yield _fault(place, copy, original, _neighbour(alignment, row, column, copy))
        elif not copy and is_announced and is_blank(alignment.copy.cell(row, column).text):
            yield _fault(place, None, original, "")


def _is_a_score(figure: CellFigure) -> bool:
    """A heading such as "Parameters" may stand over scores, which are decimals with no unit."""
    return bool(re.fullmatch(r"\d+\.\d+\W*", figure.printed))


def _is_excused(copy: CellFigure, original: CellFigure) -> bool:
    """By loose rounding, a change of scale or a footnote. An announcement may drop footnotes."""
    scaled = on_scale_of(original, copy)
    coarse, fine = sorted((scaled, original.number), key=step, reverse=True)
    is_rounded_twice = abs(coarse.value - fine.value) < 0.555 * step(coarse)
    if step(coarse) > 2 * step(fine) and (is_rounded_twice or is_cut_short(coarse, fine)):
        return True
    is_one_document = copy.place.role == original.place.role
    is_noted = copy.has_note or (original.has_note and is_one_document)
    small, large = sorted((abs(scaled.value), abs(original.value)))
    return (is_noted and copy.has_note != original.has_note) or 95 * small < large < 105 * small


def _neighbour(alignment: Alignment, row: GridLine, column: GridLine, copy: CellFigure) -> str:
    for way, fixed, moved in ((alignment, row, column), (alignment.flipped, column, row)):
        figures = way.original.across(way.rows[fixed])
        having = [line for line, figure in figures.items() if same_result(copy, figure)]
        if len(having) == 1 and abs(having[0].index - way.columns[moved].index) == 1:
            return having[0].name
    return ""


def _fault(
    place: CellPlace, copy: CellFigure | None, original: CellFigure, neighbour: str
) -> Fault:
    """`copy` is None for a blank. `neighbour` is any next line that has its figure."""
    text = f"{wording.cell(place)} is {copy.text if copy else 'blank'} against {original.text}"
    theirs = original.place.row_name, original.place.column_name
    ours = names.key(place.row_name), names.key(place.column_name)
    if renamed := [name for name in theirs if not any(names.key(name) in each for each in ours)]:
        text += f" for {wording.short(', '.join(renamed))}"
    if copy and neighbour:
        text += f" (there, {copy.text} belongs to {wording.name(neighbour)})"
    weight = 0.45
    if copy:
        gap = relative_gap(on_scale_of(original, copy).value, original.value)
        weight += 0.2 * (place.role != original.place.role) + min(0.3, 5 * gap)
    found = Discrepancy(place, copy.text if copy else "", "same", (original,), original.number)
    return Fault(text, weight, [found])


def _lead(faults: list[Fault]) -> Lead:
    found = tuple(fault.discrepancies[0] for fault in faults)
    copy, original = wording.opening(found[0].place), wording.where(found[0].operands[0].place)
    start = f"{copy} differs from {original} in {wording.count(len(found), 'cell')}:"
    items = [fault.words for fault in faults]
    summary = wording.summary(start, items, "Otherwise the tables mostly agree.")
    return Lead("repeated_cell", summary, max(fault.weight for fault in faults), found, _TRIED)
