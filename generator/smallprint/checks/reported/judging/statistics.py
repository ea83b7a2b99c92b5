"""Recomputes a test's p value from its statistic and degrees of freedom."""

import re
from collections.abc import Callable, Iterator
from itertools import product
from math import inf, sqrt

from scipy import special

from smallprint.checks.maths.normal import normal_p
from smallprint.checks.maths.student import two_sided_p
from smallprint.checks.reported.findings import Consistency
from smallprint.checks.reported.judging.judgement import (
    Judgement,
    Surroundings,
    agrees,
    by_another_test,
    halved,
    mismatch,
    opposed,
    or_larger,
)
from smallprint.checks.reported.reading.methods import Method, mentions
from smallprint.checks.reported.results import Statistic
from smallprint.printed import Number, exact

SOFTWARE_FLOOR = 2.3e-16
"""R prints no p value below this, and other programs lose their digits near it."""

_SIGNED = ("t", "r", "rho", "z", "U")
_ON_RANKS = ("rho", "H", "U")
_MIXED = re.compile(r"\b(?:two|2)\W{0,3}(?:tail|sided)|\b(?:not|non|rather|unless|except)\b", re.I)
_P_VALUE = re.compile(r"\b(?:[pP]\s*[=<>≤≥¼]|ns\b)")
_SPECIAL = re.compile(r"bootstrap|monte.carlo|\bexact\b|\badjusted\W*(?:\)|$)", re.I)
_PARTIAL = re.compile(r"(?i)\b(?:partial\b|controlling).*\bn ?=")
_CORRECTED = re.compile(r"\bcorrect(?:ed|ion)|greenhouse|huynh", re.I)


def judge(test: Statistic, around: Surroundings) -> Judgement:
    plain = [_recompute(test, df, around.alpha) for df in test.dfs]
    readings = _readings(test, plain, around.sentence)
    for p, note in readings:
        if agrees(test.p, p, around.alpha):
            return Judgement(Consistency.CONSISTENT, p, note)
    p = readings[0][0]
    if doubt := test.doubt or _explanation(test, p, around):
        return Judgement(Consistency.UNDECIDED, p, doubt)
    return mismatch(test.p, p, _alternatives(test, plain[0], p, around), around)


def _readings(test: Statistic, plain: list[Number], sentence: str) -> list[tuple[Number, str]]:
    """Every p value that the test's own sentence allows, the likeliest first, with its note."""
    two_sided = [(p, "") for p in plain]
    lower = sentence.lower()  # Few sentences have these words, and looking for them is quick.
    worded = "tail" in lower or "sided" in lower or "directional" in lower
    if not (worded and _has_direction(test) and mentions(Method.ONE_SIDED, sentence)):
        return two_sided
    halves = [(halved(p), "one-sided") for p in plain]
    if test.name not in _SIGNED:  # F and chi-square use one tail already, and only some halve it.
        return two_sided + halves
    against = [(opposed(p), "one-sided, other direction") for p in plain]
    # The words may be about another test in the same sentence.
    mixed = _MIXED.search(sentence) or len(_P_VALUE.findall(sentence)) > 1
    return halves + (two_sided if mixed else []) + against


def _has_direction(test: Statistic) -> bool:
    return test.name in _SIGNED or test.dfs[0][0].value == 1


def _explanation(test: Statistic, p: Number, around: Surroundings) -> str:
    """What the test itself, or its sentence, says that would make its p differ from ours."""
    sentence, stated = around.sentence, test.p.value
    # Fractional degrees of freedom already hold a sphericity correction.
    corrected = _CORRECTED.search(sentence) and not any(df.has_range for df in test.dfs[0])
    named = any(mentions(method, sentence) for method in (Method.CORRECTION, Method.RESAMPLING))
    if named or corrected or _SPECIAL.search(sentence):
        return "its sentence speaks of a corrected, exact or resampled p value"
    if test.name in ("r", "rho") and _PARTIAL.search(sentence):
        return "a partial correlation has fewer degrees of freedom than its sample suggests"
    if "respectively" in sentence:
        return "its sentence lists results, so the p value may be another test's"
    if stated and test.p.relation == "=" and max(stated.value, p.high) < SOFTWARE_FLOOR:
        return "software cannot tell such small p values apart"
    if test.name in _ON_RANKS and agrees(test.p, by_another_test(p), around.alpha):
        return "the p value of a test on ranks depends on its ties and on how it was computed"
    return ""


def _alternatives(
    test: Statistic, plain: Number, p: Number, around: Surroundings
) -> Iterator[tuple[Method, Number]]:
    """The range of p under each method that could apply to this test."""
    if _has_direction(test):
        for method in (Method.ONE_SIDED, Method.DIRECTIONAL, Method.MARGIN):
            yield from ((method, halved(plain)), (method, opposed(plain)))
    if test.name == "F" and not any(df.has_range for df in test.dfs[0]):
        yield Method.SPHERICITY, _with_sphericity(test, around.alpha)
        yield Method.SPHERICITY, _with_rounded_df(test, around.alpha)
    if test.name in ("t", "F"):
        yield Method.ESTIMATED_DF, _with_rounded_df(test, around.alpha)
    if test.name in ("z", "r", "chi-square"):
        yield Method.RANKS, by_another_test(p)
    if test.name in ("z", "chi-square"):
        yield Method.EXACT, by_another_test(p)
    one_sided = _has_direction(test) and around.declared(Method.ONE_SIDED)
    yield Method.CORRECTION, or_larger(halved(plain) if one_sided else p)
    if test.p.value is None:
        yield Method.STRICT_THRESHOLD, or_larger(p)
    yield Method.RESAMPLING, p.replace(low=0.0, high=1.0)


def _with_sphericity(test: Statistic, alpha: float) -> Number:
    """Both degrees of freedom may shrink together, until the first is 1."""
    first, second = (df.value for df in test.dfs[0])
    scales = [first ** (-step / 8) for step in range(9)]
    ps = [_recompute(test, (exact(first * e), exact(second * e)), alpha) for e in scales]
    return ps[0].replace(low=min(p.low for p in ps), high=max(p.high for p in ps))


def _with_rounded_df(test: Statistic, alpha: float) -> Number:
    """Degrees of freedom that were estimated may have been rounded, or cut down, to whole ones."""
    dfs = [Number(df.value, max(1, df.value - 0.5), df.value + 1) for df in test.dfs[0]]
    return _recompute(test, tuple(dfs), alpha)


def _recompute(test: Statistic, dfs: tuple[Number, ...], alpha: float) -> Number:
    statistic, name = test.value, test.name
    if name == "U":
        statistic, name, dfs = _as_z(statistic, dfs[0].value, dfs[1].value), "z", ()
    least, most = max(0, statistic.low, -statistic.high), max(statistic.high, -statistic.low)
    if test.relation == "<":
        least, most = (least, inf) if statistic.value < 0 else (0, most)
    elif test.relation == ">":
        least, most = (0, inf) if statistic.value < 0 else (least, inf)
    tail, printed = _TAILS[name], [df.value for df in dfs]
    tried = {tuple(printed), *product(*map(_across, dfs))}
    low, high = min(tail(most, *df) for df in tried), max(tail(least, *df) for df in tried)
    return Number(tail(abs(statistic.value), *printed), low, high, "", "p", alpha)


def _as_z(u: Number, n_a: float, n_b: float) -> Number:
    """Mann and Whitney's normal approximation. U's range of a half is the continuity correction."""
    return (u - n_a * n_b / 2) / sqrt(n_a * n_b * (n_a + n_b + 1) / 12)


def _across(df: Number) -> list[float]:
    """An F test's p can turn round as its degrees of freedom grow, so the ends are not enough."""
    if df.low == df.high:
        return [df.value]
    return [df.low + (df.high - df.low) * step / 4 for step in range(5)]


def _r_tail(size: float, df: float) -> float:
    return two_sided_p(size * sqrt(df / (1 - size * size)), df) if size < 1 else 0.0


def _f_tail(size: float, df: float, df_error: float) -> float:
    return float(special.fdtrc(df, df_error, size)) if size < inf else 0.0


def _chi_square_tail(size: float, df: float) -> float:
    return float(special.chdtrc(df, size))


_TAILS: dict[str, Callable[..., float]] = {
    "t": two_sided_p,
    "z": normal_p,
    "F": _f_tail,
    **dict.fromkeys(("r", "rho"), _r_tail),
    **dict.fromkeys(("chi-square", "Q", "H"), _chi_square_tail),
}
