"""An announcement that misreads a ratio: 0.72 as "72% lower", or as "28 percentage points lower".

The paper's ratio must have most of the sentence's words around it, to show that it was meant. Any
other change may be true of another dose, reference group or study, and is left alone.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, groupby, permutations
from typing import NamedTuple

from smallprint.checks.reported.reading.estimates import NAME, name_of
from smallprint.checks.reported.reading.notation import normalised
from smallprint.printed import Number, exact
from smallprint.review.figures import number_of, overlap
from smallprint.review.lead import CellFigure, CitedPassage, Lead
from smallprint.review.prose.quoted import QuotedFigure, cited, quoted_in, subject_of
from smallprint.review.prose.risks import RISK, claimed_ratio, is_in_points
from smallprint.review.sources import ReviewedDocument, Sources

SHARED_WORDS = 0.6
"""The share of the sentence's subject words that must stand with the paper's ratio."""
_FRACTION = re.compile(r"([0-9]{1,9})(?: of (?:the )?|/)([1-9][0-9]{0,9})")
_DECIMAL = re.compile(r"(?<![\d.·])\d{1,2}[.·]\d+(?!\d| ?%)")
_TRIED = (
    "rounding",
    "every other ratio in the paper, either way up",
    "a change worked out from the paper's percentages",
)


class Ratio(NamedTuple):
    name: str
    text: str
    words: str
    """Those that lead up to it in its sentence, or its headings and caption."""
    source: CellFigure | CitedPassage

    @property
    def number(self) -> Number:
        return number_of(self.text)

    @property
    def subject(self) -> frozenset[str]:
        return subject_of(self.words)


def leads(sources: Sources) -> Iterator[Lead]:
    sentences = sources.announcement.sentences if sources.announcement else []
    figures = [each for s in sentences if re.search(RISK, s.text.lower()) for each in quoted_in(s)]
    stated = [(f, ratio) for f in figures if f.is_a_finding and (ratio := claimed_ratio(f))]
    ratios = list(_ratios(sources.paper)) if stated else []
    for figure, claimed in stated:
        is_supported = not is_in_points(figure) and any(
            _gives(each.number, claimed) for each in ratios if _may_be_about(figure, each)
        )
        misread = [each for each in _meant(figure, ratios) if _is_misread(each, figure, claimed)]
        if misread and not is_supported and not _percentages_give(sources, figure, claimed):
            yield _lead(figure, misread[0])


def _is_misread(ratio: Ratio, figure: QuotedFigure, claimed: Number) -> bool:
    if is_in_points(figure):
        return overlap(ratio.number, claimed)
    return overlap(exact(100 * ratio.number.value), number_of(f"{figure.quantity.value:g}"))


def _meant(figure: QuotedFigure, ratios: Sequence[Ratio]) -> list[Ratio]:
    """Those with most of its words, the likeliest first. Cause and outcome must both be there."""
    subject = figure.subject
    parts = [*re.split(RISK, figure.before), *re.split(RISK, figure.after)]
    sides = list(filter(None, map(subject_of, parts)))
    fitting = [each for each in ratios if all(side & each.subject for side in sides)]
    fitting.sort(key=lambda each: -len(subject & each.subject))
    return [r for r in fitting if len(subject & r.subject) >= max(2, SHARED_WORDS * len(subject))]


def _may_be_about(figure: QuotedFigure, ratio: Ratio) -> bool:
    return not ratio.words or not figure.subject.isdisjoint(ratio.subject)


def _ratios(paper: ReviewedDocument) -> Iterator[Ratio]:
    """In prose, each decimal after a ratio's name counts, but for the ends of intervals."""
    for sentence in paper.sentences:
        text = normalised(sentence.text)
        if _DECIMAL.search(text) and (name := _ratio_name(text)):
            bare = re.sub(
                r"(?i)(?:CI|interval|\bp)\b\W*[\d.·]+(?:(?:\W+|\Wto\W+)[\d.·]+)?", "", text
            )
            for each in _DECIMAL.finditer(bare, name.start()):
                words = bare[: each.start()] + re.split(r"[,;\d]", bare[each.end() :])[0]
                yield Ratio(name_of(name), each[0].replace("·", "."), words, sentence.excerpt)
    for grid in paper.grids:
        for (row, column), figure in grid.figures.items():
            if name := _ratio_name(f"{column.title} {row.title}"):
                words = f"{row.title} {column.title} {grid.table.caption}"
                yield Ratio(name_of(name), figure.text, words, figure)
            elif "low" in figure.parts and (name := _ratio_name(grid.legend)):
                yield Ratio(name_of(name), figure.text, "", figure)


def _ratio_name(text: str) -> re.Match[str] | None:
    return next((each for each in NAME.finditer(text) if name_of(each).endswith("ratio")), None)


def _gives(ratio: Number, claimed: Number) -> bool:
    return overlap(ratio, claimed) or (ratio.low > 0 and overlap(1 / ratio, claimed))


def _percentages_give(sources: Sources, figure: QuotedFigure, claimed: Number) -> bool:
    """Whether the paper has the same figure on this subject, or two percentages that give it."""
    subject, is_points = figure.subject, is_in_points(figure)
    lists: list[Sequence[Number]] = []
    for sentence in sources.paper.sentences:
        if re.search(r"\d", sentence.text) and subject & subject_of(sentence.text):
            found = list(quoted_in(sentence))
            if any(_says_the_same(each, figure) for each in found):
                return True
            lists.append([each.number for each in found if each.quantity.unit == "percent"])
            fractions = _FRACTION.findall(sentence.text.replace(",", ""))
            lists.append([exact(100 * int(a) / int(b)) for a, b in fractions])
    for row, cells in groupby(chain(*sources.percents.values()), lambda each: each.row):
        if subject & subject_of(row.title):
            lists.append([each.percent.number for each in cells])
    pairs = [(a, b) for each in lists for a, b in permutations(each[:8], 2) if b.low > 0]
    is_a_gap = any(overlap(a - b, figure.number) for a, b in pairs)
    is_a_ratio = any(overlap(exact(a.value / b.value), claimed) for a, b in pairs)
    return is_a_gap or (is_a_ratio and not is_points)


def _says_the_same(printed: QuotedFigure, stated: QuotedFigure) -> bool:
    if not stated.quantity.allows(printed.quantity.value):
        return False
    if is_in_points(stated):
        return bool(re.search(r"points?\b|absolute|difference", printed.sentence.text))
    return printed.quantity.unit == stated.quantity.unit


def _lead(figure: QuotedFigure, ratio: Ratio) -> Lead:
    (place, words), change = cited(ratio.source, ratio.text), 100 * (ratio.number.value - 1)
    verdict = (
        "that is a relative change, and not one in percentage points"
        if is_in_points(figure)
        else "no ratio in the paper gives that"
    )
    objection = (
        f"{verdict}. The {ratio.name} in {place} is {ratio.text}, or {abs(change):.0f}% "
        f"{'higher' if change > 0 else 'lower'}: {words}"
    )
    return figure.lead(objection, ratio.source, ratio.number, _TRIED, "reworded ratio")
