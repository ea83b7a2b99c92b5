"""Tests whether several separate groups differ, from their means, SDs and sizes.

Each row is one group, and the rows that share a `family` are compared. With no `family`, that is
all the rows. A one-way analysis of variance divides the spread between the groups' means by the
spread within the groups. The result is F, and the p value is how often chance alone would make it
so large. *Eta squared* is the share of all the variation that lies between groups. Every row shows
its family's results. A standard error, as `se`, can stand in for an SD.

Each result comes with a range that holds every value which the rounding of the means and SDs
allows. Its upper end for F is a bound, which may lie a little above what any figures could reach.

The test assumes that nobody is in two groups, that people do not influence each other, and that the
groups are roughly bell-shaped and equally spread out, with SDs that use n − 1. It does not say
which groups differ. A paper's F will differ from this one if its analysis had other factors,
covariates or repeated measures. A family may hold up to 1,000 groups.

Cohen, B. H. (2002). Calculating a factorial ANOVA from means and standard deviations.
*Understanding Statistics*, 1, 191–203.
"""

from math import fsum, inf
from typing import Annotated, Any, NamedTuple

import numpy as np
from scipy import special

from smallprint.charts.points import Axis, Point
from smallprint.charts.rows import dots
from smallprint.checks.kind import Input, Output, Result
from smallprint.checks.maths.families import by_family
from smallprint.checks.maths.spread import standard_deviation
from smallprint.checks.maths.student import critical_t, t_ratio
from smallprint.printed import Number, enclose
from smallprint.problems import InputError, placed

MOST_GROUPS = 1000
LARGEST = 10**30


class Inputs(NamedTuple):
    mean: Annotated[Number, Input("Mean", -LARGEST, LARGEST)]
    sd: Annotated[Number | None, Input("SD", 0, LARGEST)]
    n: Annotated[int, Input("Group size", 2, 10**9)]
    family: Annotated[str, Input("Family")] = ""
    alpha: Annotated[float, Input("Significance level", 1e-12, 0.5)] = 0.05
    se: Annotated[Number | None, Input("Standard error", 0, LARGEST)] = None


class Outputs(NamedTuple):
    f: Annotated[Number | None, Output("F", "0.00")]
    df_between: Annotated[int, Output("Degrees of freedom between", "0")]
    df_within: Annotated[int, Output("Degrees of freedom within", "0")]
    p: Annotated[Number | None, Output("p", "p")] = None
    eta_squared: Annotated[Number | None, Output("Eta squared", "0.00")] = None
    note: Annotated[str | None, Output("Note")] = None


def compute_all(cases: list[Inputs]) -> list[Outputs]:
    return by_family(cases, lambda case: case.alpha, lambda groups: [_test(groups)] * len(groups))


def _test(groups: list[Inputs]) -> Outputs:
    if len(groups) > MOST_GROUPS:
        raise InputError(
            f"{len(groups):,} groups are past the limit of {MOST_GROUPS:,}",
            'Say which rows belong together in a column called "family".',
        )
    between, within = len(groups) - 1, sum(group.n - 1 for group in groups)
    if not between:
        return Outputs(None, between, within, note="No other group is in this family.")
    squares_within = _squares_within(groups)
    if not squares_within.value:
        return Outputs(None, between, within, note="No group varies, so there is no test.")
    ratio = enclose(t_ratio, _squares_between(groups), squares_within)
    f = enclose(lambda ratio: ratio * within / between, ratio)
    p = enclose(lambda f: float(special.fdtrc(between, within, f)), f, threshold=groups[0].alpha)
    eta_squared = enclose(lambda ratio: ratio / (1 + ratio) if ratio < inf else 1.0, ratio)
    return Outputs(f, between, within, p, eta_squared)


def _squares_within(groups: list[Inputs]) -> Number:
    terms = []
    for group in groups:
        with placed(None, f"in the group whose mean is {group.mean}"):
            sd = standard_deviation(group.sd, group.se, group.n)
        terms.append([(group.n - 1) * each**2 for each in sd.triple])
    value, low, high = map(fsum, zip(*terms, strict=True))
    return Number(value, low, high)


def _squares_between(groups: list[Inputs]) -> Number:
    """The sum of squares is the least that n × (mean − centre)² adds up to, over all centres."""
    n, mean, low, high = np.array(
        [(group.n, group.mean.value, group.mean.low, group.mean.high) for group in groups], float
    ).T
    grand = mean[0] + fsum(n * (mean - mean[0])) / n.sum()
    value = fsum(n * (mean - grand) ** 2)
    most = fsum(n * np.maximum(high - grand, grand - low) ** 2)
    # For the least, every mean comes as near to the centre as it can, and their pulls balance.
    # The net pull is straight between the ends of the ranges, so interpolation finds its zero.
    ends = np.unique([low, high])[:, None]
    centre = np.interp(0, ((ends - ends.clip(low, high)) * n).sum(axis=1), ends[:, 0])
    least = fsum(n * (np.clip(centre, low, high) - centre) ** 2)
    return Number(value, min(least, value), max(most, value))


def chart(results: list[Result[Inputs, Outputs]]) -> Any:
    """Each group's mean, and how far its true mean could be from it"""
    if len({result.outputs for result in results}) > 1:
        return None  # Different families need not share a scale.
    points = []
    for label, (mean, sd, n, _, alpha, se), _ in results:
        error = standard_deviation(sd, se, n).value / n**0.5
        margin = critical_t(alpha / 2, n - 1) * error
        points.append(
            Point(label, mean.value, "", mean.value - margin, mean.value + margin, str(mean))
        )
    return dots(points, Axis("Mean, with its confidence interval"))
