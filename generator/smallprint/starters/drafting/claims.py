"""The file of a draft claim: all but its verdict and its reasons."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from smallprint.documents import Document, Passage
from smallprint.registry.models import VERDICTS
from smallprint.starters import yaml_text
from smallprint.starters.yaml_text import Folded, comment, fields

_UNQUOTABLE = re.compile(r"[�…\[\]]|\.\.\.")
_JUDGEMENT = """
{verdicts}verdict:\x20

{reasons}why: >
 \x20

# For "overstated": what could fairly have been said.
fair_wording:\x20

# For "cannot check": what would settle it.
needs:\x20
"""


class DraftClaim(NamedTuple):
    title: str
    judged: dict[str, Any]
    """The fields that say what is judged: a statement, or cells."""
    evidence: list[dict[str, Any]]
    remarks: list[str]
    """What the program noticed. They are comments, and are never published."""
    holds_if: Mapping[str, str]
    """Each condition, with its sentence for readers."""
    results: Sequence[str]
    """Values that the reasoning may want to name."""
    searched: dict[str, Any] | None = None


def quotation(document: Document, passage: Passage, figure: str = "") -> Folded | None:
    """The passage's words, or the longest part of them that the build will find again.

    A part that holds the figure comes first. A passage too short to quote gives its sentence.
    """
    pieces = sorted(_UNQUOTABLE.split(passage.text), key=lambda p: (figure not in p, -len(p)))
    candidates = (each.strip("•- ") for each in (passage.text, *pieces, passage.sentence))
    usable = (each for each in candidates if len(each.split()) > 2 and each.isprintable())
    return next((Folded(each) for each in usable if document.find(each)), None)


def quoted(source: str, document: Document, passage: Passage) -> dict[str, Any] | None:
    """The passage as an item of evidence."""
    if not (quote := quotation(document, passage)):
        return None
    where = f"page {passage.page}" if passage.page else f"line {passage.line}"
    is_repeated = len(document.find_all(quote)) > 1
    return yaml_text.without_blanks(
        {"source": source, "where": is_repeated and where, "quote": quote}
    )


def text(claim: DraftClaim) -> str:
    notice = 'A draft: it stays off the site until you fill in "verdict" and "why", at the end.'
    parts = ["".join(map(comment, [notice, *claim.remarks]))]
    parts += [fields({"title": claim.title} | claim.judged)]
    if claim.evidence:
        advice = "A program chose these. Keep those that bear on it, for or against."
        parts += [comment(advice) + fields({"evidence": claim.evidence})]
    if claim.holds_if:
        conditions = [{"is": line, "says": says} for line, says in claim.holds_if.items()]
        parts += [fields({"holds_if": conditions})]
    if claim.searched:
        advice = 'This backs "no counterpart". Add the other words that the paper might have used.'
        parts += [comment(advice) + fields({"searched": claim.searched})]
    results = [f"#   {{{{ {each} }}}}\n" for each in claim.results]
    reasons = comment("Your reasons." + " Type no result, but name it, as in:" * bool(results))
    judgement = _JUDGEMENT.format(
        verdicts=comment(f"One of: {', '.join(VERDICTS)}."), reasons=reasons + "".join(results)
    )
    return "\n".join(parts) + judgement
