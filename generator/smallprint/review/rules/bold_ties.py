"""One of two equal scores in bold, in a document that elsewhere marks both sides of a tie."""

from collections.abc import Iterator, Sequence

from smallprint.review import wording
from smallprint.review.bolding import BoldContest
from smallprint.review.comparisons import Loss
from smallprint.review.faults import Fault, leads_of
from smallprint.review.figures import is_distinctive
from smallprint.review.lead import Lead
from smallprint.review.sources import Sources

_TRIED = ("bold by row and by column, and within groups", "rivals shown only for reference")
_PROBLEM = "only one of two equal scores is bold"
_END = "Elsewhere both sides of a tie are bold. Digits that are not printed may decide this one."


def leads(sources: Sources) -> Iterator[Lead]:
    for tables in sources.bold_contests.values():
        if any(len(c.bold) > 1 and c.has_one_winner for contests in tables for c in contests):
            for contests in tables:
                faults = list(map(_fault, _unmarked_ties(contests)))
                yield from leads_of("bold_tie", _PROBLEM, faults, _TRIED, _END)


def _unmarked_ties(contests: Sequence[BoldContest]) -> list[Loss]:
    # A line that is bold throughout may just be the one that the authors chose.
    not_always = {row for each in contests for row, f in each.scores.items() if not f.bold}
    return [
        Loss(row, contest.measure, score, bold[0], better=1)
        for contest in contests
        if len(bold := contest.bold) == 1 and is_distinctive(bold[0].text)
        if contest.is_in_order and contest.scores.keys() <= not_always
        for row, score in contest.scores.items()
        if score.printed == bold[0].printed and not score.bold
    ]


def _fault(tie: Loss) -> Fault:
    rival = wording.name(tie.rival.name)
    words = f"{wording.cell(tie.ours.place)} is bold at {tie.ours.text}, but {rival} is not"
    return Fault(words, 0.2, [tie.discrepancy])
