"""An announcement's percentage, such as "31% were smokers", that differs from the paper's.

Every word of the sentence's subject must stand with the paper's figure, so that a sentence about a
subgroup or another time is left alone.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from smallprint.printed import Number, exact
from smallprint.review.figures import agree, is_slip, overlap, relative_gap
from smallprint.review.grid import FigureGrid
from smallprint.review.lead import CellFigure, CitedPassage, Lead
from smallprint.review.percents import MOST_CATEGORIES, TablePercent
from smallprint.review.prose.quoted import QuotedFigure, cited, quoted_in, subject_of
from smallprint.review.sources import Sources

NEAR = 0.3
"""A percentage further than this share from the paper's is probably of something else."""
_PERCENT = re.compile(r"\d ?(?:%|per ?cent)")
_FIGURE = re.compile(r"[\d.,]+ ?(?:%|per ?cent)")
_SIZE = re.compile(r"[nN𝑛𝑁] ?= ?[\d, ]+|\d[\d,]{2,}|[𝑛𝑁]")
_OPENING = re.compile(r"(?:In|Of|At|For|With|When)\b[^,%]*,")
_CHANGE = re.compile(
    r"(?i)\b(?:by|higher|lower|increase\w*|reduc\w+|decrease\w*|(?:more|less) likely|no|not|never"
    r"|without|respectively|range[sd]?|between)\b"
)
_IS_SHARE = re.compile(r"\)? (?:of (?:(?!have |are )[\w-]+ ){1,4})?(?:were|had|said|\w+ed)\b")
"""In the past tense, since "9% of adults have diabetes" is background."""
_SUBGROUP = re.compile(r"(?i)\b(?:these|them|whom?|those(?! surveyed)|among|before|after|other)\b")
_BREAK = re.compile(r"[,;] |\b(?:and|but|while|whereas|compared|versus|vs)\b")
_TRIED = (
    "rounding",
    "every other percentage on the subject",
    "groups pooled, the counts before weighting, or the remainder",
)


class Share(NamedTuple):
    text: str
    number: Number
    name: frozenset[str]
    """The words of its row and column, or of its own part of a sentence. Empty if unclear."""
    words: frozenset[str]
    """Those, with the other headings or the rest of the sentence."""
    source: CellFigure | CitedPassage


def leads(sources: Sources) -> Iterator[Lead]:
    sentences = sources.announcement.sentences if sources.announcement else []
    plain = (s for s in sentences if len(_PERCENT.findall(s.text)) == 1)
    figures = (each for s in plain if not _CHANGE.search(s.text) for each in quoted_in(s))
    stated = list(filter(_is_a_share, figures))
    shares = _in_tables(sources) + _in_prose(sources) if stated else []
    for figure in stated:
        if share := _contradicting(figure, shares):
            place, words = cited(share.source, share.text)
            objection = f"{place} has {share.text}: {words}"
            yield figure.lead(objection, share.source, share.number, _TRIED)


def _is_a_share(figure: QuotedFigure) -> bool:
    is_percent = _PERCENT.search(figure.quantity.text) and figure.quantity.value < 100
    is_of_all = _IS_SHARE.match(figure.after) and not _SUBGROUP.search(figure.sentence.text)
    return bool(is_percent and is_of_all) and figure.is_a_finding


def _contradicting(figure: QuotedFigure, shares: Sequence[Share]) -> Share | None:
    subject, stated = figure.subject, figure.number
    meant = [each for each in shares if each.name and each.name <= subject <= each.words]
    related = [each.number for each in shares if subject & each.words]
    remainders = [100 - each.number for each in meant]
    if not meant or any(_gives(each, figure) for each in related + remainders):
        return None
    if figure.quantity.figures > 2 and any(agree(each.number, stated) for each in shares):
        return None
    values = [each.number.value for each in meant]
    is_pooled = min(values) <= stated.value <= max(values)
    nearest = min(meant, key=lambda each: abs(each.number.value - stated.value))
    is_near = relative_gap(nearest.number.value, stated.value) <= NEAR
    is_mistyped = is_slip(nearest.text.rstrip("%"), f"{stated.value:g}")
    return nearest if (is_near or is_mistyped) and not is_pooled else None


def _gives(number: Number, figure: QuotedFigure) -> bool:
    """By rounding, perhaps to the nearest five, or by dropping the decimals."""
    stated = figure.number
    is_round = stated.value % 5 == 0 and abs(stated.value - number.value) <= min(
        2.5, stated.value / 10
    )
    return overlap(number, stated) or is_round or int(number.value) == stated.value


def _in_tables(sources: Sources) -> list[Share]:
    return [
        share
        for grid in sources.paper.grids
        for cell in sources.percents[grid]
        for share in _in_cell(grid, cell)
    ]


def _in_cell(grid: FigureGrid, cell: TablePercent) -> Iterator[Share]:
    """Its percentage, and what its count gives, since a survey's percentages may be weighted."""
    row, column, percent, tally, _ = cell
    heading = _SIZE.sub("", column.title)
    title = row.title.removesuffix(" Yes")
    label, words = title if row.label == "Yes" else row.label, subject_of(f"{title} {heading}")
    # A row such as "No" or "< 30" says too little in words to be named by them.
    is_negated = _CHANGE.search(f"{label} {heading}")
    is_unclear = is_negated or re.search(r"\d", label) or not subject_of(label)
    is_of_some = _SUBGROUP.search(grid.table.caption)
    name = frozenset() if is_unclear or is_of_some else subject_of(f"{label} {heading}")
    yield Share(percent.text, percent.number, name, words, percent)
    counts = [grid.at(each, column) for each in grid.sections[row][:MOST_CATEGORIES]]
    if tally and (total := sum(each.value for each in counts if each)):
        yield Share("", exact(100 * tally.value / total), frozenset(), words, percent)


def _in_prose(sources: Sources) -> list[Share]:
    found = []
    for sentence in (each for each in sources.paper.sentences if _PERCENT.search(each.text)):
        words = subject_of(_FIGURE.sub("", sentence.text))
        opening = "".join(_OPENING.findall(sentence.text)[:1])
        is_of_all = not _SUBGROUP.search(sentence.text)
        for figure in (each for each in quoted_in(sentence) if each.quantity.unit == "percent"):
            part = f"{_BREAK.split(figure.before)[-1]} {_BREAK.split(figure.after)[0]}"
            is_clear = is_of_all and figure.is_a_finding and not _CHANGE.search(part)
            name = subject_of(f"{opening} {part}") & words if is_clear else frozenset()
            found.append(Share(figure.quantity.text, figure.number, name, words, sentence.excerpt))
    return found
