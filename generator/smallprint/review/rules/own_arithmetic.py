"""A gain that the two figures in its own sentence do not give.

As in "from 61.2 to 66.9, a gain of 4.7 points". It needs no table. A gain that is far from their
difference is taken to be about something else.
"""

import re
from collections.abc import Iterator

from smallprint.review import wording
from smallprint.review.comparisons import gives_gain
from smallprint.review.figures import is_near
from smallprint.review.lead import Discrepancy, Lead
from smallprint.review.sources import Sources

NEAR = 0.25
"""How far from the difference, as a share of it, the gain may lie."""
_AGAINST = re.compile(r"(?i) to |[^\d;]{0,50}\b(?:vs\.?|versus|compared (?:to|with)) [^\d;]{0,20}")
_ESTIMATED = re.compile(r"(?i)adjusted|\bCI\b|interval|median|\b(?:mean|average|up to) (?:\w+ )?of")
_TRIED = ("rounding", "absolute and relative gains, either way round")


def leads(sources: Sources) -> Iterator[Lead]:
    for sentence, figures in zip(sources.sentences, sources.stated, strict=True):
        gains, scores = ([f for f in figures if f.is_gain is wanted] for wanted in (True, False))
        if len(gains) != 1 or len(scores) != 2 or _ESTIMATED.search(sentence.text):
            continue
        (gain,), (a, b) = gains, scores
        is_a_pair = _AGAINST.fullmatch(sentence.text, a.match.end(), b.match.start())
        gap = abs(a.number - b.number)
        is_meant = is_a_pair and is_near(gain.number.value, gap.value, NEAR)
        if is_meant and not gives_gain(a.number, b.number, gain.number):
            size = wording.like(gap, gain.text)
            objection = f"its own figures, {a.text} and {b.text}, differ by {size}"
            found = Discrepancy(sentence.excerpt, gain.text, "difference", computed=gap)
            yield gain.lead(found, objection, _TRIED)
