"""Turns a relative risk into the number of people whom it affects.

"Raises the risk by 18%" says nothing until one knows the risk that it starts from. Give that
`baseline`, the `ratio` that the study reports, and its `measure`:

| Measure | Is a | Gives a risk of |
|---|---|---|
| `rr` | Risk ratio | baseline × ratio |
| `or` | Odds ratio | baseline × ratio ÷ (1 − baseline + baseline × ratio) |
| `hr` | Hazard ratio | 1 − (1 − baseline) to the power of the ratio |

The check gives the new risk, its difference from the baseline, and the *number needed to treat*:
how many people must be treated, or exposed, for one case fewer or one more. Given the `lower` and
`upper` ends of the ratio's confidence interval, it gives the risk at each. Every result comes with
the range that the rounding of the figures allows.

The baseline must be the risk of people like those studied, without the treatment or exposure, over
a stated time; the results are for that same time. A hazard ratio is taken to be constant throughout
it. The interval leaves out any doubt about the baseline. None of this shows that the exposure
causes the difference.

Zhang, J. and Yu, K. F. (1998). What's the relative risk? A method of correcting the odds ratio in
cohort studies of common outcomes. *JAMA*, 280, 1690–1691.

Altman, D. G. and Andersen, P. K. (1999). Calculating the number needed to treat for trials where
the outcome is time to an event. *BMJ*, 319, 1492–1495.
"""

from functools import partial
from math import expm1, inf, log1p, sqrt
from typing import Annotated, Any, Literal, NamedTuple

from smallprint.charts.icons import Crowd, icon_arrays
from smallprint.checks.kind import Input, Output, Result
from smallprint.checks.maths.ranges import clipped
from smallprint.checks.maths.risks import risk_format
from smallprint.printed import Number, enclose
from smallprint.problems import InputError

Measure = Literal["rr", "or", "hr"]


class Inputs(NamedTuple):
    baseline: Annotated[Number, Input("Baseline risk", 0, 1)]
    ratio: Annotated[Number, Input("Ratio", 0, 1e6)]
    measure: Annotated[Measure, Input("Measure")]
    lower: Annotated[Number | None, Input("Ratio from", 0, 1e6)] = None
    upper: Annotated[Number | None, Input("Ratio to", 0, 1e6)] = None


class Outputs(NamedTuple):
    risk: Annotated[Number, Output("New risk", "0.0%")]
    difference: Annotated[Number, Output("Change in risk", "+0.0%")]
    per_thousand: Annotated[Number, Output("Change per 1,000 people", "+0.0")]
    nnt: Annotated[Number | None, Output("Number needed to treat", "0.0")]
    risk_lower: Annotated[Number | None, Output("Risk from", "0.0%")]
    risk_upper: Annotated[Number | None, Output("Risk to", "0.0%")]


def compute(case: Inputs) -> Outputs:
    _require_possible(case)
    baseline, ratio = clipped(case.baseline, 0, 1), clipped(case.ratio)
    risk = partial(_risk, case.measure)
    difference = enclose(
        lambda baseline, ratio: risk(baseline, ratio) - baseline,
        baseline,
        ratio,
        turns=[_most_affected(case.measure, end) for end in (ratio.low, ratio.high)],
        threshold=0,
    )
    nnt = enclose(lambda size: 1 / size if size else inf, abs(difference))
    format = risk_format(baseline.value, risk(baseline.value, ratio.value))

    def at(ratio: Number) -> Number:
        return enclose(risk, baseline, clipped(ratio)).replace(format=format)

    return Outputs(
        risk=at(ratio),
        difference=difference.replace(format=f"+{format}"),
        per_thousand=enclose(lambda change: 1000 * change, difference, threshold=0),
        nnt=nnt if difference.value else None,
        risk_lower=case.lower and at(case.lower),
        risk_upper=case.upper and at(case.upper),
    )


def _require_possible(case: Inputs) -> None:
    baseline, ratio, measure, lower, upper = case
    if ratio.text.endswith("%"):
        raise InputError(
            f"the ratio {ratio} is a percentage",
            'Write "18% higher" as 1.18, and "18% lower" as 0.82.',
        )
    if measure == "rr" and baseline.value * ratio.value > 1:
        raise InputError(
            f"{ratio} times a risk of {baseline} is more than certainty",
            "Check the baseline, and whether the ratio is one of odds or of hazards.",
        )
    if (lower and lower.low > ratio.high) or (upper and upper.high < ratio.low):
        raise InputError(
            f"the ratio {ratio} lies outside its interval",
            "Give the ends of the ratio's own interval as lower and upper.",
        )


def _risk(measure: Measure, baseline: float, ratio: float) -> float:
    if ratio in (0, 1) or measure == "rr":
        return min(1.0, baseline * ratio)
    if measure == "or":
        return baseline * ratio / (1 - baseline + baseline * ratio)
    return -expm1(ratio * log1p(-baseline)) if baseline < 1 else 1.0


def _most_affected(measure: Measure, ratio: float) -> float:
    """The baseline that this ratio moves furthest."""
    if ratio in (0, 1):
        return 1.0
    if measure == "or":
        return 1 / (1 + sqrt(ratio))
    return 1 / ratio if measure == "rr" else 1 - float(ratio ** (1 / (1 - ratio)))


def chart(results: list[Result[Inputs, Outputs]]) -> Any:
    """How many people are affected, with and without the change in risk"""
    return icon_arrays(
        [Crowd(label, case.baseline.value, found.risk.value) for label, case, found in results]
    )
