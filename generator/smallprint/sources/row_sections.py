"""Finds rows that hold the figures of a row with the same label in another section.

It works from the facts that the lock records, so it needs no copy of the source.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby, pairwise
from typing import NamedTuple

from smallprint.documents import headings
from smallprint.documents.headings import NEGATIONS
from smallprint.documents.layout import LEVELS
from smallprint.problems import Problems
from smallprint.registry.tables import BRACKETED, CsvTable, TableRow
from smallprint.sources.lock import Match
from smallprint.sources.question import Asked
from smallprint.sources.status import SourceState

_REMEDY = "Correct the cells. If they are the ones that you mean, name their section in the id."
_IS_A_NAME = re.compile(r"\S+(?: \S+){0,3}")
_ROW_NUMBER = re.compile(r"\Ar(?:ow)?_?\d+\b")
_ENDING = re.compile(r"(?<=\w{4})(?:ing|ers?|e[ds]|ics?|ion|ive)\Z")


class PlacedRow(NamedTuple):
    row: TableRow
    label: str
    """As the source prints it."""
    remarks: str
    """What else may name its section: its unchecked cells, and a heading above it in the file."""
    match: Match

    @property
    def sections(self) -> list[str]:
        """Those that print its figures."""
        return [self.match.namesakes[at] for at in self.match.printed_at]


def misplaced(
    table: CsvTable, asked: Mapping[str, list[Asked]], state: SourceState, problems: Problems
) -> Iterator[str]:
    """The id of each row whose names, or else whose place in the file, put it elsewhere."""
    rows = list(_placed(table, asked, state))
    ids = defaultdict(list)
    for each in rows:
        ids[each.label].append(each.row.id)
    ordered = [
        section
        for _, in_one_table in groupby(rows, lambda each: each.match.table)
        for section in _sections_by_order(list(in_one_table), ids)
    ]
    common = {label: _in_all(alike) for label, alike in ids.items()}
    for each, by_order in zip(rows, ordered, strict=True):
        by_name = _named_section(each, common[each.label])
        meant = by_order if by_name is None and not table.entry.headings else by_name
        if meant is not None and meant not in each.sections:
            own, other = (f'"{s}"' if s else "no heading" for s in (each.sections[0], meant))
            message = f"these cells are under {own} in {each.match.table}, and not under {other}"
            problems.add(each.row.place, f'in "{table.entry.source}", {message}', _REMEDY)
            yield each.row.id


def _placed(
    table: CsvTable, asked: Mapping[str, list[Asked]], state: SourceState
) -> Iterator[PlacedRow]:
    """The rows that were found once, in a table whose labels repeat."""
    heading = ""
    for row in table.rows:
        if not any(text for text in row.cells.values() if text != row.label):
            heading = row.label
        found = [(each, m) for each in asked[row.id] for m in state.matches(each.question) or ()]
        found = [(each, match) for each, match in found if match.namesakes]
        if len(found) == 1:  # One that gathers several printed rows may span their sections.
            ((each, match),) = found
            compared = {"label", *(column for in_cell in each.columns for column in in_cell)}
            own = (text for column, text in row.cells.items() if column not in compared)
            remarks = " ".join([heading, *filter(_IS_A_NAME.fullmatch, own)])
            label = each.question.text.partition("\t")[0]
            if table.entry.headings:  # As in "Men, Yes", which already fits one row alone.
                label = label.rpartition(", ")[2]
                yield PlacedRow(replace(row, label=label), label, "", match)
            else:
                yield PlacedRow(row, label, remarks, match)


def _in_all(ids: Sequence[str]) -> set[str]:
    """The words that several rows' ids all have, which so cannot be what names their sections."""
    return set.intersection(*(set(headings.words(id)) for id in ids)) if ids[1:] else set()


def _named_section(placed: PlacedRow, common: set[str]) -> str | None:
    """The section that its label or id names. If they disagree, the one that it is not in."""
    sections = list(dict.fromkeys([*placed.sections, *placed.match.namesakes.values()]))
    names = (placed.row.label, f"{placed.row.id} {placed.remarks}")
    named = [_fittest(_without(placed.label, name), sections, common) for name in names]
    found = [section for section in named if section is not None]
    return min(found, key=lambda section: section in placed.sections, default=None)


def _without(label: str, name: str) -> list[str]:
    """The name's words, less those that spell or abbreviate the label, as "m1" does "Model 1"."""
    left = list(headings.words(_ROW_NUMBER.sub("", name)))
    for word in headings.words(label):
        starts = [each for each in left if each.isalpha() and word.startswith(each)]
        if word in left or starts:
            left.remove(word if word in left else starts[0])
    return left


def _fittest(words: Sequence[str], sections: Sequence[str], common: set[str]) -> str | None:
    """The section that the words name, or None if in doubt. The first is the row's own.

    One word may resemble another section by chance. So the words must give a whole heading of
    that section, or say nothing else but `common` words, and must have none that only the row's
    own section has.
    """

    def fit(section: str) -> tuple[int, int, bool]:
        shared = _shared(words, section)
        in_full = shared.intersection(headings.words(section))
        return len(shared), len(in_full), _is_whole(words, section) and says_no_more(section)

    def says_no_more(section: str) -> bool:
        return {word for word in words if len(word) > 1} <= _shared(words, section) | common

    own, best = sections[0], max(sections, key=fit)
    if best == own:
        return own if fit(own) > min(map(fit, sections)) else None
    if not _shared(words, own) <= _shared(words, best):
        return own
    only_there = set(best.split(LEVELS)) - set(own.split(LEVELS))
    is_denied = NEGATIONS.intersection(words) and NEGATIONS.isdisjoint(headings.words(best))
    is_clear = says_no_more(best) or any(_is_whole(words, level) for level in only_there)
    return best if only_there and _shared(words, best) and is_clear and not is_denied else None


def _shared(words: Sequence[str], section: str) -> set[str]:
    """The words that the section has. A letter or number counts only with the word beside it."""
    printed = [_stem(word) for word in headings.words(section)]

    def counts(word: str) -> bool:
        if not re.fullmatch(r"\w|\d{1,3}", word):
            return headings.among(_stem(word), printed)
        pairs = (pair for pair in pairwise(printed) if word in pair)
        others = tuple(_stem(other) for other in words if other != word)
        return any(each != word and each.startswith(others) for pair in pairs for each in pair)

    return set(filter(counts, words))


def _is_whole(words: Sequence[str], heading: str) -> bool:
    """Whether the words have all of the heading but what it has in brackets."""
    stems = [_stem(word) for word in _shared(words, heading)]
    printed = headings.words(BRACKETED.sub("", heading))
    return bool(printed) and all(headings.among(_stem(word), stems) for word in printed)


def _stem(word: str) -> str:
    """So that "smoker" names "Smoking"."""
    return _ENDING.sub("", word)


def _sections_by_order(rows: Sequence[PlacedRow], ids: Mapping[str, list[str]]) -> list[str | None]:
    """Each row's section, if the file's labels follow the printed ones and that leaves no choice.

    Rows may be typed in any order, so more is needed than that. The file must have every row with
    this label. Then either their ids count up, or half of all rows, and at least two, are in their
    printed places, among them one beside this row in that section.
    """
    earliest = _walk(sorted(each.match.namesakes) for each in rows)
    latest = _walk(sorted(-at for at in each.match.namesakes) for each in reversed(rows))
    if len(earliest) < len(rows):
        return [None] * len(rows)
    places = [at if at == -late else None for at, late in zip(earliest, latest[::-1], strict=True)]
    sections = [None if at is None else rows[n].match.namesakes[at] for n, at in enumerate(places)]
    in_place = {n for n, at in enumerate(places) if at in rows[n].match.printed_at}

    def is_shown(n: int) -> bool:
        has_neighbour = any(sections[m] == sections[n] for m in in_place & {n - 1, n + 1})
        return len(ids[rows[n].label]) >= len(rows[n].match.namesakes) and (
            _count_up(ids[rows[n].label])
            or (has_neighbour and 2 * len(in_place) >= max(4, len(rows)))
        )

    return [section if is_shown(n) else None for n, section in enumerate(sections)]


def _walk(choices: Iterable[Sequence[int]]) -> list[int]:
    """The first of each row's places that follows the last one chosen, for as long as one does."""
    chosen: list[int] = []
    for places in choices:
        if not (later := [at for at in places if not chosen or at > chosen[-1]]):
            break
        chosen.append(later[0])
    return chosen


def _count_up(ids: Sequence[str]) -> bool:
    """Whether they go `yes`, `yes_2`, `yes_3`, or start with `yes_1`."""
    stem = ids[-1].removesuffix(str(len(ids)))
    numbered = [f"{stem}{n}" for n in range(1, len(ids) + 1)]
    return ids[0] in (numbered[0], stem.rstrip("_")) and list(ids[1:]) == numbered[1:]
