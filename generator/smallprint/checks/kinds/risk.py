"""Compares how often something happened in two groups, in relative and in absolute terms.

Give the number of people with the event, and the size, of group A and of group B. The *risk ratio*
is A's risk divided by B's, and is what "40% lower" refers to. The *difference* is A's risk minus
B's, and one over it is the *number needed to treat*: how many people must move from one group to
the other for one event fewer, or one more. The *odds ratio* lies further from 1 than the risk
ratio, and much further when the event is common. `name_a` and `name_b` label the chart.

The interval is the risk ratio's, on the log scale, at the confidence `level`, or else at 1 −
`alpha`. It is approximate when events are few, and is left empty when a group has none. The p value
is from Fisher's exact two-sided test, so with few events the two can disagree.

For a significant result, the *fragility index* is how many more people in the group with fewer
events would need to have had one for p to reach the significance level. Set it beside the number
of people whom the study lost track of. It is left empty when that group has the higher risk.

Counts are exact, so these results have no rounding range. The check assumes that people are
independent and were followed equally long. It adjusts for nothing, so a paper's adjusted ratio or
hazard ratio will differ from it, and only a randomised study shows that the grouping was the cause.

Katz, D., Baptista, J., Azen, S. P. and Pike, M. C. (1978). Obtaining confidence intervals for the
risk ratio in cohort studies. *Biometrics*, 34, 469–474.

Walsh, M. and others (2014). The statistical significance of randomized controlled trial results is
frequently fragile: a case for a Fragility Index. *Journal of Clinical Epidemiology*, 67, 622–628.
"""

from bisect import bisect_left
from functools import cache
from math import exp, sqrt
from typing import Annotated, Any, NamedTuple

from smallprint.charts.points import Axis, Point
from smallprint.charts.rows import bars
from smallprint.checks.kind import Input, Output, Result
from smallprint.checks.maths.estimates import tail_outside
from smallprint.checks.maths.fisher import fisher_p
from smallprint.checks.maths.normal import critical_z
from smallprint.checks.maths.risks import risk_format
from smallprint.printed import Number, exact
from smallprint.problems import InputError

LARGEST = 10**8
LOOK_BACK = 100


class Inputs(NamedTuple):
    events_a: Annotated[int, Input("Events in A", 0)]
    n_a: Annotated[int, Input("Size of A", 1, LARGEST)]
    events_b: Annotated[int, Input("Events in B", 0)]
    n_b: Annotated[int, Input("Size of B", 1, LARGEST)]
    alpha: Annotated[float, Input("Significance level", 1e-12, 0.5)] = 0.05
    level: Annotated[float | None, Input("Confidence level", 0.5, 0.999999, ("confidence",))] = None
    name_a: Annotated[str, Input("Name of A")] = "Group A"
    name_b: Annotated[str, Input("Name of B")] = "Group B"


class Outputs(NamedTuple):
    risk_a: Annotated[Number, Output("Risk in A", "0.0%")]
    risk_b: Annotated[Number, Output("Risk in B", "0.0%")]
    risk_ratio: Annotated[Number | None, Output("Risk ratio", "0.00")]
    lower: Annotated[Number | None, Output("From", "0.00")]
    upper: Annotated[Number | None, Output("To", "0.00")]
    odds_ratio: Annotated[Number | None, Output("Odds ratio", "0.00")]
    difference: Annotated[Number, Output("A minus B", "+0.0%")]
    nnt: Annotated[Number | None, Output("Number needed to treat", "0.0")]
    p: Annotated[Number, Output("p", "p")]
    fragility: Annotated[int | None, Output("Fragility index", "0")]
    note: Annotated[str | None, Output("Note")]


def compute(case: Inputs) -> Outputs:
    a, n_a, b, n_b, alpha, level, *_ = case
    for events, n, group in ((a, n_a, "a"), (b, n_b, "b")):
        if events > n:
            raise InputError(
                f"{events} people with the event cannot come from a group of {n}",
                f"Check events_{group} and n_{group}. Count people, not repeated events.",
            )
    ratio = _ratio(a * n_b, b * n_a)
    lower = upper = None
    if ratio and a and (a, b) != (n_a, n_b):
        error = sqrt((1 / a - 1 / n_a) + (1 / b - 1 / n_b))
        factor = exp(critical_z(tail_outside(level, alpha)) * error)
        lower, upper = _ratio(ratio.value, factor), _ratio(ratio.value * factor, 1)
    difference = (a * n_b - b * n_a) / (n_a * n_b)
    p, format = fisher_p(a, n_a, b, n_b), risk_format(a / n_a, b / n_b)
    return Outputs(
        risk_a=exact(a / n_a).replace(format=format),
        risk_b=exact(b / n_b).replace(format=format),
        risk_ratio=ratio,
        lower=lower,
        upper=upper,
        odds_ratio=_ratio(a * (n_b - b), b * (n_a - a)),
        difference=exact(difference).replace(format=f"+{format}", threshold=0),
        nnt=exact(1 / abs(difference)) if difference else None,
        p=Number(p, p, p, threshold=alpha),
        fragility=_fragility(case) if p < alpha else None,
        note=None if lower else "With no events in a group, or only events, there is no interval.",
    )


def _ratio(above: float, below: float) -> Number | None:
    return Number(above / below, above / below, above / below, threshold=1) if below else None


def _fragility(case: Inputs) -> int | None:
    groups = [(case.events_a, case.n_a), (case.events_b, case.n_b)]
    (few, n), (many, n_other) = sorted(groups, key=lambda group: (group[0], -group[1]))
    equal_risks = -(-many * n // n_other) - few
    if equal_risks <= 0:
        return None
    p = cache(lambda more: fisher_p(few + more, n, many, n_other))
    first = more = bisect_left(range(equal_risks), case.alpha, key=p)
    # Fisher's p dips a little as it rises, so bisection may have passed the first crossing.
    while more > max(1, first - LOOK_BACK) and p(more) > case.alpha / 3:
        more -= 1
        if p(more) >= case.alpha:
            first = more
    return first


def chart(results: list[Result[Inputs, Outputs]]) -> Any:
    """The share of each group that had the event"""
    points = [
        Point(label, events / n, group, text=f"{events:,} of {n:,}")
        for label, case, _ in results
        for group, events, n in (
            (case.name_a, case.events_a, case.n_a),
            (case.name_b, case.events_b, case.n_b),
        )
    ]
    return bars(points, Axis("Risk", "0.0%"))
