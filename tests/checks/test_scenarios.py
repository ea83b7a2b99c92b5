"""Each varied value is a world of its own, also for a kind that compares its rows."""

import pytest
from scipy import stats

from tests.checks.reading import said, shown

MEANS = {"a": 6.1, "b": 6.9, "c": 5.9}
GROUPS = {"g": "id,mean,n\n" + "".join(f"{id},{mean},20\n" for id, mean in MEANS.items())}
VARIED = {"table": "g", "vary": {"sd": [1, 3]}, "formulas": {"p": "sd / mean / 100", "q": "p / 2"}}


def anova_p(sd):
    spread = stats.zscore(range(20), ddof=1) * sd
    return stats.f_oneway(*(mean + spread for mean in MEANS.values())).pvalue


def test_each_varied_value_gets_its_own_test(run):
    rows = (
        run(tables=GROUPS, c={"kind": "anova", "table": "g", "vary": {"sd": [1, 3]}})
        .table("c")
        .rows
    )
    for sd in (1, 3):
        p = rows[f"b_sd_{sd}"].cell("p")
        assert p.value.value == pytest.approx(anova_p(sd))
        assert [each.text for each in p.provenance.assumed] == [str(sd)]


def test_a_sweep_compares_all_the_rows_even_if_one_is_drawn(run):
    chart = {"title": "G", "form": "lines", "values": "p", "only": "a", "sweep": {"sd": [1, 2]}}
    check = {"kind": "anova", "table": "g", "given": {"sd": 1}, "charts": {"g": chart}}
    points = run(tables=GROUPS, c=check).result("c").figures["g"].drawing.points
    assert {p.at: p.value for p in points} == pytest.approx({sd: anova_p(sd) for sd in (1, 2)})


@pytest.mark.parametrize(
    ("fields", "tests"),
    [
        ({}, "3"),
        ({"filter": "sd == 3"}, "3"),
        ({"only": ["a_sd_1", "b_sd_3"]}, "2"),
        ({"melt": ["p", "q"], "columns": {"p": "value"}}, "6"),
    ],
)
def test_variations_of_another_check_are_not_counted_as_further_tests(run, fields, tests):
    runner = run(tables=GROUPS, v=VARIED, c={"kind": "adjust", "table": "v"} | fields)
    assert set(shown(runner, "c.tests").values()) == {tests}


def test_rows_that_are_not_varied_alike_are_refused(run):
    check = {"kind": "adjust", "table": "v", "only": ["a", "b_sd_1"]}
    assert "not all tried at the same values" in said(run(tables=GROUPS, v=VARIED, c=check))
