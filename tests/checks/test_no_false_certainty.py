"""No result may look firmer than the numbers under it."""

from dataclasses import replace

import pytest
from scipy import stats

from smallprint.checks import catalogue, reruns, supply, tables
from smallprint.checks.evaluation import evaluate
from smallprint.expressions.values import words
from smallprint.problems import InputError
from tests.checks.reading import cell, said, shown
from tests.projects import write

OURS = "id,score\nmath,50\ncode,90\n"
CLOSE = "id,ours,base\n" + "".join(f"t{i},71.3,{70 + i // 5}.3\n" for i in range(8))


def test_columns_are_paired_by_row_id(run):
    runner = run(tables={"a": OURS, "b": "id,score\ncode,40\nmath,80\n"})
    assert shown(runner, "a.score - b.score") == {"math": "−30", "code": "50"}


def test_columns_whose_ids_differ_are_not_paired(run):
    runner = run(tables={"a": OURS, "b": "id,score\ncode,40\nmaths,80\n"})
    with pytest.raises(InputError, match="only one has math, maths"):
        cell(runner, "a.score > b.score")


def test_lists_from_two_tables_reach_a_kind_in_the_same_order(run):
    given = {"pool": "p", "query": "a.word", "wanted": "b.word"}
    lists = {"a": "id,word\nx,one\ny,two\n", "b": "id,word\ny,2nd\nx,1st\n"}
    context = run(tables=lists, c={"kind": "retrieval", "given": given}).context("c")
    cells = {k: evaluate(given[k], context.find, several=True).cell for k in ("query", "wanted")}
    inputs = tables.Table(dict.fromkeys(cells), {"r": tables.Row("", cells)})
    found = supply.values(context, inputs)
    assert [found[name][0].texts for name in cells] == [("one", "two"), ("1st", "2nd")]


@pytest.mark.parametrize(
    ("p", "verdict"),
    [("0.90", "differs"), ("0.006", "matches"), ("<.01", "matches"), ("<.001", "differs")],
)
def test_a_printed_p_is_compared_with_the_computed_one(run, p, verdict):
    table = f"id,mean_a,sd_a,n_a,mean_b,sd_b,n_b,p\nr,9.9,3.48,9,4.9,3.17,9,{p}\n"
    check = {"kind": "welch", "table": "t", "formulas": {"x": {"is": "p", "printed": "p"}}}
    assert shown(run(tables={"t": table}, c=check), "c.x_agreement") == verdict


@pytest.mark.parametrize(
    "check",
    [
        {"table": "survey_test", "formulas": {"x": {"is": "p", "printed": "p"}}},
        {"table": "survey", "formulas": {"x": {"is": "new", "printed": "new"}}},
        {
            "kind": "mean_interval",
            "given": {"sd": 1, "n": 9},
            "formulas": {"x": {"is": "half_width", "printed": "1 * half_width"}},
        },
    ],
)
def test_a_result_is_never_compared_with_itself(run, check):
    assert "compared with itself" in said(run(c=check))


def test_a_count_carries_its_range_through_a_kind(run):
    given = {"k": "count(t.ours > t.base)", "n": 8}
    runner = run(tables={"t": CLOSE}, c={"kind": "proportion", "given": given})
    ps = [stats.binomtest(k, 8).pvalue for k in range(5, 9)]
    assert cell(runner, "c.p").value.triple == pytest.approx((ps[0], min(ps), max(ps)))
    assert cell(runner, "c.p < 0.05").value.fragile


def test_a_printed_count_is_still_one_number(run):
    check = {"kind": "proportion", "table": "t"}
    assert not cell(run(tables={"t": "id,k,n\na,520,1e3\n"}, c=check), "c.p").value.has_range


def test_an_assumption_carries_its_range_through_a_kind(run):
    study = {"n_a": 5, "n_b": 4, "sd_a": 1, "sd_b": 1, "trials": 0, "gap": "t.a.gap"}
    runner = run(tables={"t": "id,gap\na,1\n"}, c={"kind": "small_study", "given": study})
    expected = stats.norm.sf([1, 1.5, 0.5], scale=(1 / 5 + 1 / 4) ** 0.5)
    assert cell(runner, "c.chance_one_way").value.triple == pytest.approx(expected)


@pytest.mark.parametrize(
    ("kind", "name", "printed", "given"),
    [
        ("small_study", "gap", "1", {"n_a": 3, "n_b": 9, "sd_a": 2, "sd_b": 1, "trials": 0}),
        ("paired", "correlation", "0", {"mean_a": 3, "mean_b": 1, "sd_a": 1, "sd_b": 4, "n": 9}),
        ("power", "n", "3", {"d": 0.9, "n_b": 30}),
        ("power", "n", "12", {"power": 0.8}),
        ("power", "n_b", "40", {"d": 0.7, "power": 0.8}),
    ],
)
def test_a_carried_range_holds_the_result_at_every_point(run, kind, name, printed, given):
    points = [float(printed) - 0.5 + step / 40 for step in range(41)]
    ranged = {"kind": kind, "given": given | {name: "t.a.x"}}
    dense = {"kind": kind, "given": given, "vary": {name: points}}
    runner = run(tables={"t": f"id,x\na,{printed}\n"}, ranged=ranged, dense=dense)
    for column in set(runner.result("ranged").computed) - {"note"}:
        found, values = (
            cell(runner, f"ranged.{column}").value,
            cell(runner, f"dense.{column}").value,
        )
        values = [number.value for number in values.values()]
        assert (found.low, found.high) == pytest.approx((min(values), max(values)))


def test_a_range_is_refused_where_its_ends_need_not_bound_the_results(run):
    given = {"n_a": 2, "n_b": 9, "sd_a": "t.a.x", "sd_b": 1, "gap": 1}
    runner = run(tables={"t": "id,x\na,1\n"}, c={"kind": "small_study", "given": given})
    assert "sd_a is an assumption, so it must be exact" in said(runner)


def test_a_range_is_refused_if_one_of_its_ends_is():
    case = catalogue.load("paired").Inputs(*[1] * 5, reruns.RangedInput(0.5, [0.4, 0.6], True))

    def compute(cases):
        return [InputError("no", "") if cases[0].correlation > 0.5 else (1.0,)]

    ((answer,),) = reruns.across_ranges(compute, [[case]], catalogue.signature("paired"))
    assert isinstance(answer, InputError)


def test_a_conclusion_in_words_that_the_range_decides_is_refused(run):
    given = {"k_a": "count(t.ours > t.base)", "k_b": 0, "n": 8}
    runner = run(tables={"t": CLOSE}, c={"kind": "same_test", "given": given})
    assert 'rounding decides whether significant is "never" or "always"' in said(runner)


def test_a_yes_or_no_that_the_range_decides_is_fragile(run):
    check = {"kind": "grim", "given": {"mean": "3.11", "n": "t.a.x + t.a.y"}}
    assert cell(run(tables={"t": "id,x,y\na,4,5\n"}, c=check), "c.possible").value == (
        True,
        False,
        True,
    )


def test_a_range_too_wide_to_carry_is_refused(run):
    check = {"kind": "proportion", "given": {"k": "1000000 * t.a.x", "n": 10**8}}
    assert "more than 20,000" in said(run(tables={"t": "id,x\na,4\n"}, c=check))


@pytest.mark.parametrize(
    ("expression", "truth"),
    [
        ("t.a.x == max(t.x)", (True, True, True)),
        ("t.c.x <= min(t.x)", (True, False, True)),
        ("t.b.x == t.c.x", (True, False, True)),
        ("all(t.a.x >= t.x)", (True, True, True)),
        ("max(t.x) - t.a.x > 0", (False, False, False)),
        ("best.x == t.a.x", (True, True, True)),
        ("12 / 36 * 3 < 1", (False, False, False)),
        ("sqrt(2) ^ 2 == 2", (True, True, True)),
        ("agrees(t.a.x - t.b.x, 40.08)", (True, True, True)),
        ("agrees(t.a.x - t.b.x, 40.2)", (False, False, False)),
    ],
)
def test_only_a_true_doubt_is_fragile(run, expression, truth):
    best = {"formulas": {"x": {"is": "max(t.x)", "format": "0"}}}
    runner = run(tables={"t": "id,x\na,90.0\nb,50.0\nc,50.0\n"}, best=best)
    assert cell(runner, expression).value == truth


def test_what_is_held_fixed_is_an_assumption(run):
    runner = run(c={"table": "survey", "formulas": {"x": "2 * exact(new) + low(3)"}})
    assert [*map(str, cell(runner, "c.stress.x").provenance.assumed)] == [
        "exact(new) holds fixed what could be anything from 1.665 to 1.675"
    ]


def test_a_setting_in_a_table_is_never_ignored_in_silence(run):
    runner = run(tables={"t": "id,p,tails\na,0.02,1\n"}, c={"kind": "adjust", "table": "t"})
    assert [problem.message for problem in runner.problems] == ['the column "tails" is ignored']


def test_a_formula_in_a_column_keeps_provenance_and_ranges(run):
    runner = run(
        c={"table": "survey_test", "given": {"formula": "2 * difference"}, "only": "stress"}
    )
    assert cell(runner, "c.value").value.triple == pytest.approx((-2.66, -2.68, -2.64))
    assert len(cell(runner, "c.value").provenance.cells) == 4


def test_bold_is_as_the_source_prints_it_and_refused_where_that_is_unknown(run):
    read = run().audit.tables["survey"]
    marks = [frozenset({"new"}), None]
    rows = [replace(row, bold=bold) for row, bold in zip(read.rows, marks, strict=True)]
    table = tables.of_csv(replace(read, rows=rows))

    def value(text):
        return evaluate(text, lambda _: table, several=True).cell

    with pytest.raises(InputError, match=r"not known whether t\.new is bold"):
        value("count(bold(t.new))")
    assert words(value("bold(t.stress.new)").value) == "yes"
    assert words(value("bold(t.stress.old)").value) == "no"
    assert value("bold(t.stress.old)").provenance.cells == (("survey", "stress", "old"),)


@pytest.mark.parametrize("column", ["rate_percent", "Rate percentage"])
@pytest.mark.parametrize("printed", ["0.9", "12", "0.9%"])
def test_a_column_of_percentages_reaches_a_share_as_percentages(run, column, printed):
    name, rate = column.lower().replace(" ", "_"), float(printed.strip("%")) / 100
    given = {"sensitivity": "0.9", "specificity": "0.8"}
    check = {"kind": "screening", "table": "t", "given": given, "columns": {"prevalence": name}}
    runner = run(tables={"t": f"id,{column}\nall,{printed}\n"}, c=check)
    by_bayes = 0.9 * rate / (0.9 * rate + 0.2 * (1 - rate))
    assert evaluate("c.ppv", runner.table).cell.value.value == pytest.approx(by_bayes)


def test_a_score_under_one_percent_is_not_taken_for_a_share(run):
    check = {"kind": "proportion", "table": "t", "given": {"n": 1000}}
    check["columns"] = {"score": "solved_percent"}
    assert shown(run(tables={"t": "id,solved_percent\na,0.9\n"}, c=check), "c.share") == "0.9%"


def test_a_share_is_not_compared_with_a_percentage_that_lacks_its_sign(run):
    runner = run(tables={"t": "id,rate,gain\na,7%,350%\n"})
    with pytest.raises(InputError, match="Write 50%"):
        cell(runner, "t.a.rate < 50")
    assert shown(runner, "t.a.rate < 50% and t.a.rate < 1 and t.a.gain > 3") == "yes"


def test_a_shown_range_keeps_the_ends_that_lie_on_ties(run):
    runner = run(tables={"t": "id,x\na,0.62\n"})
    assert shown(runner, "range(percent(1 - t.a.x))") == "37% to 39%"
    assert shown(runner, "range(percent(t.a.x - 1))") == "−39% to −37%"


def test_a_file_that_the_audit_does_not_list_is_named(run, tmp_path):
    write(tmp_path, {"data/a/extra.csv": OURS})
    assert "extra.csv is not yet a table in audit.yml" in said(run(c={"table": "extra"}))


def test_two_scores_need_one_scale_unless_the_check_gives_it(run):
    tables = {"t": "id,solved_percent,other\na,0.9,0.5\n"}
    check = {"kind": "proportion", "table": "t", "given": {"n": 1000}}
    check["columns"] = {"score": "solved_percent", "score_b": "other"}
    assert "0.9% is a percentage, but 0.5 beside it is not" in said(run(tables=tables, c=check))
    check["given"]["percent"] = "yes"
    assert shown(run(tables=tables, c=check), "c.gap") == "+0.4%"


@pytest.mark.parametrize(
    ("formula", "baseline"),
    [
        ("mean(t.risk)", 0.004),
        ("exact(t.men.risk)", 0.003),
        ("low(t.men.risk)", 0.0025),
        ("(t.men.risk + t.women.risk) / 2", 0.004),
        ("t.men.risk * 2", 0.006),
        ("t.men.risk / 100", 0.003),
        ("t.men.risk * 0.01", 0.003),
        ("t.men.risk * 2 / 100", 0.006),
        ("t.men.risk / t.women.risk", 0.6),
        ("t.men.risk * t.women.risk / 100", 0.000015),
        ("t.men.risk * t.women.risk / 10000", 0.000015),
        ("sum(t.risk * t.risk) / sum(t.risk)", 0.00425),
        ("(t.men.risk * 150 + t.women.risk * 50) / 200 / 100", 0.0035),
        ("(t.men.risk / 100 * 150 + t.women.risk / 100 * 50) / 200", 0.0035),
    ],
)
def test_a_formula_keeps_the_percent_sign_of_a_heading(run, formula, baseline):
    given = {"measure": "rr", "ratio": "1.5", "baseline": formula.replace("risk", "risk_percent")}
    tables = {"t": "id,risk_percent\nmen,0.3\nwomen,0.5\n"}
    runner = run(tables=tables, c={"kind": "absolute_risk", "given": given})
    assert runner.table("c").rows["result"].cell("risk").value.value == pytest.approx(
        1.5 * baseline
    )
