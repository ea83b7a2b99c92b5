"""Features that are each right alone must be right together."""

import itertools
import operator

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

from smallprint.checks.provenance import Ref
from smallprint.expressions.functions import FUNCTIONS
from smallprint.printed import Number
from smallprint.problems import InputError
from tests.checks.reading import cell, said, shown

ARMS = {
    "t": "id,family,mean,sd,other,n\n"
    "a,north,5.1,1.2,4.2,14\nb,north,6.3,1.5,5.0,12\nc,south,4.8,0.9,4.8,20\nd,south,7.0,2.0,–,9\n"
}
RATES = {"t": "id,rate_percent,share,n\na,70.0,80%,150\nb,0.9,5%,50\n"}
PS = {"t": "id,p\na,<.001\nb,.012\nc,≤.02\nd,>.05\ne,.050\n"}


def assumed(found):
    return list(map(str, found.provenance.assumed))


@pytest.mark.parametrize(("word", "join"), [("and", operator.and_), ("or", operator.or_)])
def test_a_blank_beside_a_comparison_follows_three_valued_logic(run, word, join):
    pairs = list(itertools.product(["1", "9", "–"], repeat=2))
    rows = "".join(f"r{index},{x},{y}\n" for index, (x, y) in enumerate(pairs))
    found = shown(run(tables={"t": f"id,x,y\n{rows}"}), f"t.x > 5 {word} t.y > 5")
    facts = {"1": False, "9": True, "–": pd.NA}
    expected = (join(facts[x], facts[y]) for x, y in pairs)
    assert list(found.values()) == ["" if e is pd.NA else "yes" if e else "no" for e in expected]


@settings(derandomize=True)
@given(st.lists(st.lists(st.integers(0, 3), min_size=3, max_size=3).map(sorted), min_size=1))
def test_an_extreme_has_the_range_of_all_its_numbers(ranges):
    numbers = [Number(value, low, high) for low, value, high in ranges]
    for pick in (min, max):
        low, value, high = map(pick, zip(*ranges, strict=True))
        assert FUNCTIONS[pick.__name__](*numbers).triple == (value, low, high)


def test_a_printed_bound_can_be_compared(run):
    runner = run(tables=PS, c={"table": "t", "only": "a to d", "filter": "p < 0.03"})
    assert list(runner.table("c").rows) == ["a", "b", "c"]
    for sure in ("t.a.p < 0.001", "t.c.p <= 0.02", "t.d.p > 0.05", "agrees(t.a.p, 0.0002)"):
        assert cell(runner, sure).value.always
    for unsure in ("t.a.p < 0.0005", "t.c.p < 0.02", "t.d.p > 0.1"):
        assert cell(runner, unsure).value.fragile


@pytest.mark.parametrize(
    "expression",
    [
        "t.a.rate_percent > 95%",
        "t.a.rate_percent - t.a.share",
        "max(t.rate_percent, t.share)",
        "agrees(t.a.rate_percent, 70%)",
        "t[rate_percent > 5%].n",
        "t.a.share / t.a.rate_percent",
    ],
)
def test_the_two_scales_of_a_percentage_are_not_mixed(run, expression):
    with pytest.raises(InputError, match="without its sign"):
        cell(run(tables=RATES), expression)


def test_percentages_on_one_scale_are_compared(run):
    expression = "t.a.rate_percent < 95 and t.a.rate_percent / 100 < t.a.share < 95%"
    assert shown(run(tables=RATES), expression) == "yes"


@pytest.mark.parametrize(
    "more",
    [
        {"charts": {"g": {"title": "G", "values": "rate_percent", "rule": "80%"}}},
        {"charts": {"g": {"title": "G", "values": ["rate_percent", "share"]}}},
        {"formulas": {"x": {"is": "share", "printed": "rate_percent"}}},
    ],
)
def test_nor_are_they_drawn_or_judged_side_by_side(run, more):
    assert "without its sign" in said(run(tables=RATES, c={"table": "t", **more}))


@pytest.mark.parametrize(
    "formula",
    [
        "sum(t.rate_percent * t.n) / sum(t.n)",
        "t.b.rate_percent * 100 / (60 + 40)",
        "t.b.rate_percent * t.b.rate_percent",
    ],
)
def test_a_share_whose_scale_is_in_doubt_is_refused(run, formula):
    inputs = {"sensitivity": "0.9", "specificity": "0.8", "prevalence": formula}
    runner = run(tables=RATES, c={"kind": "screening", "given": inputs})
    assert "or a share of 1" in said(runner)


def test_a_percentage_keeps_its_sign_among_the_inputs_and_on_a_slider(run):
    chart = {"title": "G", "values": "ppv", "sweep": {"prevalence": "0.5% to 2% by 0.5%"}}
    check = {"kind": "screening", "table": "f", "charts": {"g": chart}}
    check |= {"given": {"sensitivity": "0.9", "specificity": "0.8"}}
    renamed = {"table": "t", "formulas": {"prevalence": "rate_percent"}}
    result = run(tables={"t": "id,rate_percent\na,0.8\n"}, f=renamed, c=check).result("c")
    assert str(result.inputs.rows["a"].cell("prevalence").value) == "0.8%"
    assert result.figures["g"].drawing.slider[1:] == (0.008, "0.0%")


def test_groups_of_varied_rows_stay_apart_in_a_family_of_tests(run):
    runner = run(
        tables={"t": "id,family,p\na,x,0.010\nb,x,0.030\nc,y,0.040\n"},
        v={"table": "t", "vary": {"k": ["1", "2"]}, "formulas": {"scaled": "p * k"}},
        g={"table": "v", "group": ["family", "k"], "formulas": {"best": "min(scaled)"}},
        c={"kind": "adjust", "table": "g", "columns": {"p": "best", "family": '"all"'}},
    )
    assert set(shown(runner, "c.tests").values()) == {"2"}
    assert shown(runner, "c[k == 2].adjusted") == {"x": "0.040", "y": "0.080"}


def test_rounding_may_not_decide_a_group(run):
    flagged = {"table": "t", "only": ["b", "e"], "formulas": {"small": "p < 0.05"}}
    runner = run(tables=PS, f=flagged, c={"table": "f", "group": "small"})
    assert "rounding decides which group" in said(runner)


def test_a_group_rests_on_the_cells_that_made_it(run):
    runner = run(tables=ARMS, c={"table": "t", "group": "family", "formulas": {"x": "sum(n)"}})
    assert Ref("t", "b", "family") in cell(runner, "c.north.x").provenance.cells


def test_rows_rest_on_the_assumption_that_chose_them(run):
    flagged = {"table": "t", "given": {"cut": "10"}, "formulas": {"big": "n > cut"}}
    runner = run(tables=ARMS, f=flagged, c={"table": "f", "filter": "big"})
    assert assumed(cell(runner, "mean(c.mean)")) == ["Cut: 10"]
    assert assumed(cell(runner, "mean(f[big].mean)")) == ["Cut: 10"]


def test_what_one_row_assumes_reaches_the_rows_it_is_compared_with(run):
    check = {"table": "t", "assumes_in": {"b": "Alike."}}
    runner = run(
        tables=ARMS, joint=check | {"kind": "anova"}, each=check | {"kind": "mean_interval"}
    )
    assert assumed(cell(runner, "joint.a.p")) == ["Alike."]
    assert assumed(cell(runner, "each.a.lower")) == []


def test_a_number_under_columns_is_an_assumption(run):
    runner = run(tables=ARMS, c={"kind": "mean_interval", "table": "t", "columns": {"n": "50"}})
    found = cell(runner, "c.a.half_width")
    assert found.value.value == pytest.approx(stats.t.isf(0.025, 49) * 1.2 / 50**0.5)
    assert assumed(found) == ["Group size: 50"]


def test_melted_lists_must_not_cross_by_accident(run):
    tables = {"t": "id,a_mean,b_mean,a_sd,b_sd\nx,1,2,3,4\n"}
    melt = {"mean": ["a_mean", "b_mean"], "sd": ["a_sd", "b_sd"], "rival_sd": ["b_sd", "a_sd"]}
    runner = run(tables=tables, c={"table": "t", "melt": melt})
    assert list(shown(runner, "c.rival_sd").values()) == ["4", "3"]
    melt = {"mean": ["a_mean", "b_mean"], "sd": ["b_sd", "a_sd"]}
    assert "not in the same order" in said(run(tables=tables, c={"table": "t", "melt": melt}))


def test_a_count_that_only_looks_whole_is_explained(run):
    check = {"kind": "mean_interval", "table": "t", "columns": {"n": "round(exact(n) * 1.1, 0)"}}
    assert "n cannot be 15.4" in said(run(tables=ARMS, c=check))


def test_a_group_without_a_spread_is_named(run):
    check = {"kind": "anova", "table": "t", "columns": {"sd": "other"}}
    assert "whose mean is 7.0" in said(run(tables=ARMS, c=check))


def swept(run, more=(), **entry):
    entry = {"title": "G", "values": "half_width", "sweep": {"n": ["5", "20"]}} | entry
    check = {"kind": "mean_interval", "table": "t", "charts": {"g": entry}, **dict(more)}
    return run(tables=ARMS, c=check)


def test_a_slider_over_a_printed_cell_starts_there_and_is_an_assumption(run):
    figure = swept(run, only="b").result("c").figures["g"]
    assert figure.drawing.slider.start == 12
    assert assumed(figure) == ["Group size: 5, 20"]


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ({"rule": "mean(c.half_width)"}, "while the slider moves"),
        ({"highlight": "half_width == max(c.half_width)"}, "while the slider moves"),
        ({"rule": "half_width", "only": "a"}, "differs from row to row"),
    ],
)
def test_nothing_stays_behind_when_a_slider_moves(run, entry, message):
    assert message in said(swept(run, **entry))


def test_a_slider_takes_the_place_of_the_column_that_supplies_an_input(run):
    runner = swept(run, {"columns": {"sd": "other"}, "only": "a"}, sweep={"sd": ["1"]})
    points = runner.result("c").figures["g"].drawing.points
    per_sd = stats.t.isf(0.025, 13) / 14**0.5
    assert {p.when: p.value for p in points} == pytest.approx({1: per_sd, 4.2: 4.2 * per_sd})


def test_a_slider_moves_the_value_that_a_formula_reads(run):
    more = {"columns": {"n": "exact(n) * 2"}, "only": "b"}
    drawing = swept(run, more).result("c").figures["g"].drawing
    assert (drawing.slider.start, [p.when for p in drawing.points]) == (12, [5, 12, 20])
    assert drawing.points[0].value == pytest.approx(stats.t.isf(0.025, 9) * 1.5 / 10**0.5)


def test_a_slider_starts_at_the_cell_that_is_given(run):
    chart = {"title": "G", "values": "half_width", "sweep": {"n": ["5", "20"]}}
    check = {"kind": "mean_interval", "given": {"sd": "1", "n": "t.b.n"}, "charts": {"g": chart}}
    assert run(tables=ARMS, c=check).result("c").figures["g"].drawing.slider.start == 12


def test_a_given_value_is_never_passed_over_for_a_column(run):
    base = {"kind": "mean_interval", "table": "t", "only": "a", "columns": {"sd": "other"}}
    tables = {"t": ARMS["t"].replace(",sd,", ",spread,")}
    runner = run(tables=tables, b=base, c={"like": "b", "given": {"sd": "2"}})
    assert shown(runner, "c.a.sd") == "2"
    runner = run(tables=tables, c=base | {"given": {"sd": "2"}})
    assert '"columns" supplies sd instead' in said(runner)


def test_rows_of_words_can_be_filtered_out_of_a_column_of_numbers(run):
    tables = {"t": "id,ratio\na,0.62\nb,NR\n"}
    runner = run(tables=tables, c={"table": "t", "filter": 'ratio != "NR"'})
    assert list(runner.table("c").rows) == ["a"]


def test_bounds_are_compared_between_tables(run):
    tables = PS | {"u": "id,p\na,< 0.001\nb,<.001\nc,≤.02\nd,>.5\ne,.050\n"}
    runner = run(tables=tables, c={"table": "t", "compare": "u", "filter": "not same"})
    assert list(runner.table("c").rows) == ["b_p", "d_p"]


def test_a_percentage_is_the_same_with_or_without_its_sign(run):
    tables = {"t": "id,percent\na,0.8\n", "u": "id,percent\na,0.8%\n"}
    runner = run(tables=tables, c={"table": "t", "compare": "u"})
    assert shown(runner, "c.same and c.difference == 0") == "yes"


def test_a_percentage_over_a_threshold_can_be_shown_as_a_change(run):
    formulas = {"more": {"is": "rate_percent / 56 - 1", "format": "0%"}}
    assert shown(run(tables=RATES, c={"table": "t", "formulas": formulas}), "c.a.more") == "25%"


def test_a_column_called_sex_is_not_taken_for_a_standard_error(run):
    tables = {"t": "id,sex,mean,sd,n\na,f,5.1,1.2,14\nb,m,6.3,1.5,12\n"}
    assert not run(tables=tables, c={"kind": "anova", "table": "t"}).problems


def test_a_percentage_is_not_said_to_differ_from_its_own_share(run):
    formulas = {"x": {"is": "100 * 120 / n", "printed": "share"}}
    runner = run(tables=RATES, c={"table": "t", "only": "a", "formulas": formulas})
    assert "Leave out the formula's factor" in said(runner)


def test_a_share_is_not_said_to_differ_from_its_own_percentage(run):
    tables = {"t": "id,k,n,k_percent\na,36,2000,1.8\n"}
    formulas = {"x": {"is": "k / n", "printed": "k_percent"}}
    assert "Multiply the formula" in said(
        run(tables=tables, c={"table": "t", "formulas": formulas})
    )
