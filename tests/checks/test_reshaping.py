import json
import random
import re
import subprocess
import sys

import pytest

from smallprint.checks.provenance import Ref
from smallprint.registry import yamlfile
from tests.checks.reading import cell, said, shown
from tests.sites import ROOT

PAGE = (ROOT / "docs/manual/reshaping.md").read_text()
TABLES = dict(re.findall(r"```csv data/kettle/(\w+)\.csv\n(.*?)```", PAGE, re.DOTALL))
EXAMPLES = {
    name: yamlfile.load(text, name)[0]
    for name, text in re.findall(r"```yaml (\w+)\.yml\n(.*?)```", PAGE, re.DOTALL)
}


def test_the_examples_in_the_manual(run):
    runner = run(tables=TABLES, **EXAMPLES)
    assert cell(runner, "mean(best.time)").value.value == pytest.approx((171 + 186 + 190) / 3)
    assert len(shown(runner, "long.value")) == 8
    assert shown(runner, "long.eco_hard.column") == "Hard"
    assert list(runner.table("slips").rows) == ["old_hard"]
    assert cell(runner, "slips.difference").value.triple == (10, 9.9, 10.1)
    assert cell(runner, "families.new.average").value.value == 175.75
    assert shown(runner, "families.modes") == {"new": "2", "old": "1"}
    assert cell(runner, "mean(modes.old.soft to salted)").value.value == 209.5


@pytest.mark.parametrize("seed", range(5))
def test_each_cell_arrives_with_its_own_provenance(run, seed):
    chance = random.Random(seed)
    rows = [f"r{i}" for i in range(chance.randint(1, 5))]
    columns = [f"c{i}" for i in range(chance.randint(2, 5))]
    texts = {(r, c): chance.choice(["", "1.0", "2.5", "7.0"]) for r in rows for c in columns}

    def csv(order):
        lines = [["id", *columns], *([r, *(texts[r, c] for c in columns)] for r in order)]
        return "\n".join(map(",".join, lines))

    every = f"c0 to {columns[-1]}"
    runner = run(
        tables={"t": csv(rows), "u": csv(chance.sample(rows, len(rows)))},
        turned={"table": "t", "transpose": every},
        long={"table": "t", "melt": every},
        joined={"table": "t", "join": "u"},
        compared={"table": "t", "compare": "u"},
    )
    for (r, c), text in texts.items():
        names = {f"turned.{c}.{r}": "t", f"long.{r}_{c}.value": "t", f"joined.{r}.u_{c}": "u"}
        names |= {f"compared.{r}_{c}.second": "u"} if text else {}
        for name, table in names.items():
            assert shown(runner, name) == text
            assert cell(runner, name).provenance.cells == (Ref(table, r, c),)


def test_several_sets_of_columns_melt_side_by_side(run):
    melt = {"mean": ["new", "old"], "sd": ["new_sd", "old_sd"]}
    runner = run(c={"kind": "grimmer", "table": "survey", "melt": melt, "given": {"n": 9}})
    assert [shown(runner, f"c.stress_old.{k}") for k in ("mean", "sd")] == ["3.00", "1.41"]
    assert runner.table("c").rows["stress_old"].label == "Stress, Old"


def test_a_comparison_keeps_cells_that_only_one_table_has(run):
    tables = {"t": "id,x,y\na,1.0,2.0\nb,3.0,-\n", "u": "id,x,y\nc,9.0,\na,1.0,2.1\n"}
    runner = run(tables=tables, c={"table": "t", "compare": "u"})
    assert shown(runner, "c.same") == {"a_x": "yes", "a_y": "no", "b_x": "", "c_x": ""}


@pytest.mark.parametrize("reshaping", ["join", "compare"])
def test_one_id_for_two_things_is_refused(run, reshaping):
    tables = {"t": "id,label,x\nheron,Heron (fast),1\n", "u": "id,label,x\nheron,Heron (slow),2\n"}
    assert "Heron (slow)" in said(run(tables=tables, c={"table": "t", reshaping: "u"}))
    chosen = {name: text.replace("heron", "best") for name, text in tables.items()}
    assert run(tables=chosen, c={"table": "t", reshaping: "u"}).table("c").rows


def test_two_ids_for_one_thing_are_refused(run):
    tables = {"t": "id,label,x\na,A,1\nb_1,B,2\n", "u": "id,label,x\na,A,1\nb,B,9\n"}
    assert '"B" is b_1 in one table' in said(run(tables=tables, c={"table": "t", "compare": "u"}))


def test_groups_rest_on_the_numbers_that_made_them(run):
    tables = {"t": "id,dose,x\na,5,1.0\nb,5,2.0\nc,9,3.0\n"}
    runner = run(tables=tables, c={"table": "t", "group": "dose", "formulas": {"m": "max(x)"}})
    cells = runner.table("c").rows["dose_5"].cell("m").provenance.cells
    assert {("t", "c", "dose"), ("t", "a", "x")} <= set(cells)


def test_a_varied_assumption_is_a_column_to_filter(run):
    varied = {
        "table": "survey",
        "vary": {"k": [1, 2], "j": [0, 5]},
        "formulas": {"x": "k * new + j"},
    }
    runner = run(v=varied, c={"table": "v", "filter": "k == 2 and j == 0"})
    assert shown(runner, "c.x") == {"stress": "3.34", "frustration": "3.56"}
    assert runner.table("c").rows["stress"].label == "Stress"
    assert shown(runner, "v[k == 2].stress_j_5.x") == "8.34"
    assert shown(runner, "count(v.stress.x)") == "4"
    assert shown(runner, "all(v[k == 2].x > v[k == 1].x)") == "yes"
    assert shown(runner, "count(v[k > 2].x)") == "0"


def test_rows_rest_on_the_printed_numbers_that_chose_them(run):
    assert (
        Ref("survey", "frustration", "old") in cell(run(), "survey[old > 2.5].new").provenance.cells
    )


def test_cases_add_cells_to_the_rows_of_a_table(run):
    sizes = {"stress": {"n": 2}, "frustration": {"n": 3, "label": "Upset"}}
    runner = run(c={"table": "survey", "cases": sizes, "formulas": {"x": "n * old"}})
    assert shown(runner, "c.x") == {"stress": "6", "frustration": "6.99"}
    assert runner.table("c").rows["frustration"].label == "Upset"


@pytest.mark.parametrize(
    ("check", "message"),
    [
        ({"filter": "new > 1.67"}, "rounding decides whether new > 1.67"),
        ({"filter": "new"}, "not true or false"),
        ({"filter": "new > 5"}, "leaves no rows"),
        ({"melt": "old to new"}, "Write new to old"),
        ({"melt": {"a": ["new", "old"], "b": ["new_sd"]}}, "do not match"),
        ({"melt": {"old": "new"}}, 'two columns would be called "old"'),
        ({"transpose": "nwe"}, 'Did you mean "new"'),
        ({"join": "t"}, 't has no row "stress"'),
        ({"compare": "t"}, "no row id in common"),
        ({"table": ["survey", "survey"]}, 'two rows would have the id "stress"'),
        ({"table": [], "group": "new"}, "no table"),
        ({"cases": {"stress": {"new": 1}}}, "already has a value"),
        ({"formulas": {"x": "mean(new)"}}, "only one value"),
    ],
)
def test_mistakes(run, check, message):
    assert message in said(run(tables={"t": "id,new\na,1\n"}, c={"table": "survey"} | check))


def test_pandas_is_imported_only_to_work_out_a_new_layout(run, tmp_path):
    def imports_pandas():
        code = (
            "import sys, pathlib; from smallprint import problems;"
            "from smallprint.evidence import gather;"
            "gather.gather(pathlib.Path.cwd(), problems.Problems()); print('pandas' in sys.modules)"
        )
        return subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path) == b"True\n"

    run(c={"table": "survey", "filter": "new > 1"})
    assert not imports_pandas()
    check = {"title": "t", "table": "survey", "transpose": "new"}
    (tmp_path / "claims/a/checks/c.yml").write_text(json.dumps(check))
    assert [imports_pandas(), imports_pandas()] == [True, False]


def test_a_filter_on_the_checks_own_result_is_told_where_to_go(run):
    runner = run(c={"table": "survey", "formulas": {"gap": "new - old"}, "filter": "gap < 0"})
    assert 'second check, with "table: c"' in said(runner)
