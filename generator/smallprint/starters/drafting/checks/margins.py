"""The check of a comparison: by how much one entry leads the best of its rivals, test by test."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import Any

from smallprint.review import wording
from smallprint.review.figures import number_of
from smallprint.review.lead import CellFigure, CellPlace, Discrepancy, Place
from smallprint.review.statements import contests
from smallprint.review.statements.statement import Contest
from smallprint.starters.drafting.cells import Figures
from smallprint.starters.drafting.checks.check import (
    MOST_CASES,
    MOST_CONDITIONS,
    Condition,
    DraftCheck,
    plain,
    row_ids,
)

_MARGINS = {
    (1,): ("ours - rival", "A higher figure is better in each test."),
    (-1,): ("rival - ours", "A lower figure is better in each test."),
    (-1, 1): ("better * (ours - rival)", "A lower figure is better only in the tests marked −1."),
}


def of(
    id: str, found: Sequence[Contest], figures: Figures, lost: Collection[Place] = ()
) -> DraftCheck | None:
    """`lost` are the subject's cells that a lead questions. They are never left out for room."""
    pairs = {
        each: {"ours": ours.expression, "rival": theirs.expression}
        for each in found
        if each.better
        and (ours := figures.number(each.ours))
        and (theirs := figures.number(contests.closest_rival(each)))
    }
    kept = sorted(pairs, key=lambda each: each.ours.place not in lost)[:MOST_CASES]
    if not (tests := [each for each in pairs if each in kept]):
        return None
    subjects, rivals = zip(*map(_entries, tests), strict=True)
    subject, rival = _only(subjects) or "The entry in question", _only(rivals) or "the best rival"
    ways = tuple(sorted({each.better for each in tests}))
    margin, assumes = _MARGINS[ways]
    ids = row_ids([[each.test] for each in tests], "ours", "rival", "margin", "better")
    rows = dict(zip(ids, tests, strict=True))
    cases: dict[str, dict[str, object]] = {}
    for (row, test), own, other in zip(rows.items(), subjects, rivals, strict=True):
        label = f"{own}, " * (not _only(subjects)) + wording.short(test.test)
        label += f", against {wording.short(other, 32)}" * (not _only(rivals))
        cases[row] = {"label": label, **pairs[test]} | ({"better": test.better} if ways[1:] else {})
    fields = {
        "title": f"{subject} against {rival} in {plain(wording.where(tests[0].ours.place))}",
        "cases": cases,
        "formulas": {"margin": margin},
        "labels": {"ours": subject, "rival": _only(rivals) or "Best rival"},
        "assumes": assumes,
        "charts": {"margins": _chart(id, subject, rival, len(rows))},
    }
    by_margin = sorted(rows, key=lambda row: contests.margin(rows[row]))
    losses = [row for row in by_margin if rows[row].ours.place in lost]
    conditions = [_loss(f"{id}.{row}.margin", rows[row]) for row in losses[:MOST_CONDITIONS]]
    if len(conditions) < len(rows):
        conditions.append(_score(f"{id}.margin", subject, rival, tests))
    results = [f"count({id}.margin > 0)", f"count({id}.margin)"]
    results += [f"{id}.{(losses or by_margin)[0]}.{each}" for each in ("ours", "rival", "margin")]
    return DraftCheck(fields, conditions, results)


def contests_in(found: Sequence[Discrepancy]) -> list[Contest]:
    """Just the comparisons that these discrepancies make."""
    by_figure: dict[tuple[CellPlace, str, int], list[CellFigure]] = defaultdict(list)
    for each in found:
        if isinstance(each.place, CellPlace):
            better = 1 if each.operation == "higher" else -1
            by_figure[each.place, each.printed, better] += each.operands
    return [
        Contest(
            place.row_name if place.row == rivals[0].place.row else place.column_name,
            CellFigure(place, text, number_of(text)),
            tuple(rivals),
            better,
        )
        for (place, text, better), rivals in by_figure.items()
    ]


def emphasis(found: Sequence[Contest], figures: Figures) -> dict[str, str]:
    """Conditions on how the source prints the subject's figures, and does not print its rivals'."""
    conditions = {}
    for each in found[:MOST_CONDITIONS]:
        pair = each.ours, contests.closest_rival(each)
        ours, theirs = map(figures.number, pair)
        own, other = (figures.as_printed(figure.place) for figure in pair)
        mark = "bold" if own.bold else "underlined"
        if ours and theirs and getattr(own, mark) and not getattr(other, mark):
            subject, rival = _entries(each)
            says = f"In {plain(each.test)}, the figure for {subject} is {mark}, and not {rival}'s."
            conditions[f"{mark}({ours.name}) and not {mark}({theirs.name})"] = says
    return conditions


def _chart(id: str, subject: str, rival: str, tests: int) -> dict[str, Any]:
    if tests == 1:
        return {"title": f"{subject} beside {rival}", "values": ("ours", "rival")}
    score = f"{{{{ count({id}.margin > 0) }}}} of these {{{{ count({id}.margin) }}}}"
    return {
        "title": f"{subject} is ahead of {rival} in {score}",
        "values": "margin",
        "sort": "ascending",
        "axis": f"Margin over {rival}",
    }


def _loss(margin: str, contest: Contest) -> Condition:
    (subject, rival), test = _entries(contest), plain(contest.test)
    return {
        f"{margin} < 0": f"{subject} is behind {rival} in {test}.",
        f"exact({margin}) < 0": f"As printed, {subject} is just behind {rival} in {test}.",
        f"exact({margin}) == 0": f"As printed, {subject} is level with {rival} in {test}.",
    }


def _score(margins: str, subject: str, rival: str, tests: Sequence[Contest]) -> Condition:
    """How many tests it wins. Where rounding could change that, it goes by the printed figures."""
    wins = sum(contests.margin(each) > 0 for each in tests)
    share = {0: "none of the tests shown", len(tests): "each test shown"}
    says = f"{subject} is ahead of {rival} in {share.get(wins, 'only some of the tests shown')}"
    return {
        f"count({margins} > 0) == {wins}": f"{says}.",
        f"count(exact({margins}) > 0) == {wins}": f"{says}, going by the figures as printed.",
    }


def _entries(contest: Contest) -> tuple[str, str]:
    """The names of the subject and of its best rival."""
    ours, theirs = contest.ours, contests.closest_rival(contest)
    return plain(contests.entry(ours, contest)), plain(contests.entry(theirs, contest))


def _only(names: Sequence[str]) -> str | None:
    """The name, if they are all the same."""
    return names[0] if len(set(names)) == 1 else None
