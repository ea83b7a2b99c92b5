"""The check of a printed figure against what other figures say that it should be."""

import re
from typing import NamedTuple

from smallprint.english import listed
from smallprint.review import wording
from smallprint.review.lead import CitedPassage, Discrepancy, Lead
from smallprint.review.prose.risks import POINTS
from smallprint.starters.drafting.cells import Figures
from smallprint.starters.drafting.checks import formulas
from smallprint.starters.drafting.checks.check import (
    MOST_CASES,
    MOST_CONDITIONS,
    Condition,
    DraftCheck,
    plain,
    rows_for,
)

_AGREE = "agrees({0}.stated, {0}.computed)"


class _Question(NamedTuple):
    """What a check asks, in words."""

    title: str
    computed: str
    """The heading for what the figure should be."""
    assumes: str
    answers: Condition
    """With a slot for the row in each expression."""
    stated: str = "As printed"


def of(id: str, lead: Lead, figures: Figures) -> DraftCheck | None:
    """Of the discrepancies that share the first one's arithmetic, and whose figures are held."""
    alike = [
        each for each in lead.discrepancies if each.operation == lead.discrepancies[0].operation
    ]
    usable = [(e, sides) for e in alike[:MOST_CASES] if (sides := formulas.sides(lead, e, figures))]
    if not usable:
        return None
    question = _question(lead, [each for each, _ in usable])
    rows = rows_for([each.place for each, _ in usable], "stated", "computed", "gap")
    if lead.kind == "shares":
        rows = {"shares": "All the shares"}
    results = [f"{id}.{next(iter(rows))}.{column}" for column in ("stated", "computed", "gap")]
    chart = (
        f"{question.stated}: {{{{ {results[0]} }}}}. {question.computed}: {{{{ {results[1]} }}}}"
    )
    fields = {
        "title": question.title,
        "cases": {
            row: {"label": label, "stated": stated, "computed": computed}
            for (row, label), (_, (stated, computed)) in zip(rows.items(), usable, strict=True)
        },
        "formulas": {"gap": "stated - computed"},
        "labels": {"stated": question.stated, "computed": question.computed},
        "assumes": question.assumes,
        "charts": {
            "figures": {
                "title": chart
                if len(rows) == 1
                else "Each figure beside the one that it should fit",
                "form": "dots",
                "values": ("stated", "computed"),
            }
        },
    }
    conditions = [
        {line.format(f"{id}.{row}"): f"{label}: {says}." for line, says in question.answers.items()}
        for row, label in list(rows.items())[:MOST_CONDITIONS]
    ]
    return DraftCheck(fields, conditions, results)


def _question(lead: Lead, checked: list[Discrepancy]) -> _Question:
    found = checked[0]
    where = plain(wording.where(found.place))
    other = plain(wording.where(found.operands[0].place if found.operands else lead.statements[-1]))
    if lead.kind == "shares":
        title, assumes = f"Do the shares in {where} add up?", "These shares divide one whole."
        answers = {f"not {_AGREE}": "their sum misses the whole by more than rounding"}
        return _Question(title, "Their sum", assumes, answers, "The whole")
    if lead.kind == "mixed_average":
        title = f"What is the average in {where} an average of?"
        answers = {_AGREE: "it matches the mean of the better setting's result in each test"}
        return _Question(title, "Mean of the better results", "The match is not chance.", answers)
    if found.operation == "same":
        title, assumes = (
            f"Does {where} agree with {other}?",
            "Both are meant to be the same figure.",
        )
        return _Question(
            title, f"In {other}", assumes, _differs(f"the one in {other}"), f"In {where}"
        )
    if found.operation == "reworded ratio":
        answers = _differs(f"the change that the ratio in {other} stands for")
        if _is_in_points(found):
            answers = {_AGREE: "the figure given in percentage points matches the relative change"}
        title = f"What change does the ratio in {other} stand for?"
        assumes = "The statement is meant to put this ratio into words."
        return _Question(
            title, "Relative change, from the ratio (%)", assumes, answers, "As stated"
        )
    behind = "the cells behind it" if found.operands else "the figures beside it"
    how = f"weighted {found.operation}" if found.weights else found.operation
    assumes = f"The printed figure is meant to be the {how} of these figures."
    if found.weights:
        assumes += " The weights are inferred from the table's other rows."
    if totals := list(dict.fromkeys(f"{each.n:,}" for each in checked if each.n)):
        assumes = f"The counts are out of {listed(totals)}, as the table's other figures suggest."
    return _Question(
        f"Does {where} agree with {behind}?",
        f"From {behind}",
        assumes,
        _differs(f"what {behind} give"),
    )


def _differs(other: str) -> Condition:
    return {
        f"not {_AGREE}": f"the figure differs, by more than rounding, from {other}",
        "exact({0}.stated) != exact({0}.computed)": (
            f"the figure differs from {other}, though rounding could just account for that"
        ),
    }


def _is_in_points(found: Discrepancy) -> bool:
    sentence = found.place.passage.text if isinstance(found.place, CitedPassage) else ""
    return bool(re.search(re.escape(found.printed) + POINTS, sentence))


def of_whole_number_means(id: str, lead: Lead, figures: Figures) -> DraftCheck | None:
    found = lead.discrepancies[:MOST_CASES]
    usable = [(each, cell) for each in found if (cell := figures.cell(each.place, each.printed))]
    if not usable:
        return None
    columns = ("mean", "n", "possible", "below", "above", "example", "percent", "items")
    rows = rows_for([each.place for each, _ in usable], *columns)
    chart = {"title": "Each mean lies between two that can happen", "form": "dots"}
    fields = {
        "title": "Can whole-number answers give these means?",
        "kind": "grim",
        "cases": {
            row: {"label": label, "mean": cell.name, "n": each.n}
            for (row, label), (each, cell) in zip(rows.items(), usable, strict=True)
        },
        "assumes": "Each person gave one whole number, and nobody is missing.",
        "charts": {"nearest": chart | {"values": ("below", "mean", "above")}},
    }
    conditions = [
        {f"not {id}.{row}.possible": f"{label}: no set of whole-number answers has this mean."}
        for row, label in list(rows.items())[:MOST_CONDITIONS]
    ]
    results = [f"{id}.{next(iter(rows))}.{side}" for side in ("below", "above")]
    return DraftCheck(fields, conditions, results)
