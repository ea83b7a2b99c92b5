"""A speed-up in the prose that is not among those printed on the figure that it cites.

Only labels such as `2.2×` are compared, since any other number on a chart may be a tick on an axis.
"""

import re
from collections.abc import Iterator

from smallprint.review.figures import number_of
from smallprint.review.lead import CitedPassage, Discrepancy, Lead
from smallprint.review.sources import ReviewedDocument, Sources

NEAR = 0.1
_REACH = 1500
_CITATION = re.compile(r"\bFig(?:ure|\.) ?(\d{1,3}) ?\(?([a-h])?\b")
_FACTOR = re.compile(r"(?<![\w.])([0-9]{1,4}\.[0-9]{1,3}) ?[×x](?!\w| ?10)")
_LABEL = re.compile(rf"(?m)^{_FACTOR.pattern}$")
_PANEL = re.compile(r"(?m)^\(([a-h])\)")
_TRIED = ("every label of that panel", "the figure's caption", "rounding to other places")


def leads(sources: Sources) -> Iterator[Lead]:
    paper = sources.paper
    for sentence in paper.sentences:
        cited, factors = _CITATION.findall(sentence.text), list(_FACTOR.finditer(sentence.text))
        if len(cited) != 1 or len(factors) != 1 or _CITATION.match(sentence.text):
            continue
        stated, (number, panel) = factors[0][1], cited[0]
        labels = [
            label for label in _labels(paper, number, panel, stated) if len(label[1]) == len(stated)
        ]
        label = min(labels, key=lambda each: abs(float(each[1]) - float(stated)), default=None)
        if not label or not 0 < abs(float(label[1]) - float(stated)) <= NEAR * float(stated):
            continue
        seen = CitedPassage("paper", paper.document.passage(*label.span()))
        chart = f"Figure {number}{panel} (page {seen.page})"
        objection = f"the nearest label on {chart} is {label[1]}×."
        found = Discrepancy(sentence.excerpt, stated, "same", computed=number_of(label[1]))
        yield sentence.lead(f"{stated}×", factors[0].start(), objection, found, _TRIED, seen)


def _labels(paper: ReviewedDocument, number: str, panel: str, stated: str) -> list[re.Match[str]]:
    """Those printed before the caption, back to the last prose, in that panel if it is lettered."""
    text = paper.document.text
    caption = re.search(rf"(?m)^Fig(?:ure|\.) ?{number}[:.|].*", text)
    if not caption or not paper.document.pages or stated in caption[0]:
        return []
    start, end = max(0, caption.start() - _REACH), caption.start()
    for prose in re.compile(r"(?m)^.{120,}$").finditer(text, start, end):
        start = prose.end()
    if panel:
        for letter in _PANEL.finditer(text, start, end):
            if letter[1] == panel:
                return list(_LABEL.finditer(text, start, letter.start()))
            start = letter.end()
        return []
    return list(_LABEL.finditer(text, start, end))
