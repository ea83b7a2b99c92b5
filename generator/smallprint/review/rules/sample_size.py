"""An announcement that miscopies the number of people in the study, as 4,182 for 4,812.

Any other number that the paper lacks may be a subgroup's, or another study's, and is left alone.
"""

import re
from collections.abc import Iterator

from smallprint.review.lead import Lead
from smallprint.review.prose.quoted import ANYBODY, QuotedFigure, cited, quoted_in
from smallprint.review.sources import ReviewedDocument, Sources

_WHO = f"{ANYBODY} women men children infants babies adolescents teenagers students mothers"
_WHO += " physicians doctors nurses workers residents veterans Americans Britons"
_PEOPLE = re.compile(rf" (?:(?!of |in |and )[\w()-]+ ){{0,3}}?(?:{'|'.join(_WHO.split())})\b")
_STUDIED = re.compile(
    r"""(?ix) \b(?: (?:study|trial|survey|sample|cohort|analysis|total|records),?\ of
    | data\ (?:from|on)
    | (?<!has\ )(?:involv|includ|enroll?|recruit|survey|follow|track|analy[sz]|examin|question
        |interview|randomi[sz]|assign|assess)(?:ed|ing) | studied | conducted\ in | drew\ on )
    \ (?:(?:more\ than|over|nearly|almost|about|around|some|just)\ )*$"""
)
_TOOK_PART = re.compile(
    r"[^.,;\d]{0,80}\b(?:took part|participated|were (?:enrolled|recruited|included|random\w+))"
)
_WHOLE_NUMBER = re.compile(r"\d{1,3}(?:[,\s] ?\d{3})+(?!\d)|\d+")
_TRIED = ("rounding", "every other number in the paper")


def leads(sources: Sources) -> Iterator[Lead]:
    for figure in _sample_sizes(sources.announcement) if sources.announcement else ():
        meant = (each for each in _sample_sizes(sources.paper) if _is_miscopied(figure, each))
        if (sample := next(meant, None)) and not _is_printed(figure, sources.paper.document.text):
            excerpt, size = sample.sentence.excerpt, sample.quantity.text
            place, words = cited(excerpt, size)
            yield figure.lead(f"{place} has {size}: {words}", excerpt, sample.number, _TRIED)


def _sample_sizes(source: ReviewedDocument) -> Iterator[QuotedFigure]:
    for sentence in (each for each in source.sentences if _PEOPLE.search(each.text)):
        for figure in quoted_in(sentence):
            is_people = not figure.quantity.unit and _PEOPLE.match(figure.after)
            is_studied = _STUDIED.search(figure.before) or _TOOK_PART.match(figure.after)
            if is_people and is_studied and figure.is_a_finding:
                yield figure


def _is_miscopied(stated: QuotedFigure, sample: QuotedFigure) -> bool:
    """Whether two neighbouring digits are swapped. With only two, that may well be chance."""
    ours, theirs = (f"{each.quantity.value:.0f}" for each in (stated, sample))
    swaps = (ours[:at] + ours[at + 1] + ours[at] + ours[at + 2 :] for at in range(len(ours) - 1))
    return len(ours) > 2 and theirs in swaps and not stated.quantity.allows(sample.quantity.value)


def _is_printed(figure: QuotedFigure, text: str) -> bool:
    numbers = {re.sub(r"\D", "", each) for each in _WHOLE_NUMBER.findall(text)}
    return f"{figure.quantity.value:.0f}" in numbers
