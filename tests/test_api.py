import doctest
import json
import re
import subprocess
import sys

import pandas as pd
import pytest
from typer.testing import CliRunner

import smallprint
from smallprint.cli import app
from tests.projects import edit, small_project
from tests.repositories import kettle
from tests.sites import ROOT


def test_the_examples_in_the_manual(tmp_path, monkeypatch):
    monkeypatch.chdir(kettle(tmp_path))
    text = re.sub(r"```\w*", "", (ROOT / "docs/manual/python.md").read_text())
    examples = doctest.DocTestParser().get_doctest(text, {}, "python.md", None, 0)
    failed, tried = doctest.DocTestRunner().run(examples)
    assert (failed, tried > 10) == (0, True)


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("grim", "mean,n,items\n5.19,28,\n5.21,28,2\n5.19,28,\n"),
        ("welch", "Mean A,sd_a,n_a,mean_b,sd_b,n_b\n1.70,0.7,9,2.8,1.4,9\n"),
        ("adjust", "p\n0.02\n<.001\n0.02\n"),
    ],
)
def test_python_and_the_command_give_the_same_table(tmp_path, kind, text):
    (path := tmp_path / "in.csv").write_text(text)
    printed = CliRunner().invoke(app, ["run", kind, str(path), "--json"]).stdout
    expected = pd.DataFrame(map(json.loads, printed.splitlines()))
    pd.testing.assert_frame_equal(smallprint.run(kind, pd.read_csv(path, dtype=str)), expected)


def test_a_float_never_claims_more_digits_than_it_has():
    rows = pd.DataFrame({"sd": [2.0, 2.5], "n": [9.0, 9.0]}, index=["a", "b"])
    found = smallprint.run("mean_interval", rows)
    assert (found.half_width_low / found.half_width).to_dict() == pytest.approx(
        {"a": 1.5 / 2, "b": 2.45 / 2.5}
    )


def test_a_number_given_as_a_count_carries_its_range():
    found = smallprint.run("proportion", [{"k": smallprint.Number(8, 4, 8), "n": 8}])
    assert found.loc[0, ["p", "p_high"]].tolist() == pytest.approx([2 / 256, 1])


def test_refused_rows_can_be_kept():
    found = smallprint.run("grim", [{"mean": "3.11", "n": 9}, {"mean": "3.11"}], keep_errors=True)
    assert (found.possible[0], found.error[1]) == (True, "n is blank")


def test_an_ignored_setting_is_a_warning():
    with pytest.warns(UserWarning, match='"tails" is ignored'):
        smallprint.run("adjust", [{"p": "0.02", "tails": 1}])


@pytest.mark.parametrize(
    "call",
    [
        lambda: smallprint.run("grimm", []),
        lambda: smallprint.run("grim", "means.csv"),
        lambda: smallprint.run("grim", None),
        lambda: smallprint.run("grim", [{"mean": "3.1"}]),
        lambda: smallprint.run("grim", [{"mean": "3.1"}], keep_errors=True),
        lambda: smallprint.run("grim", [{"mean": float("inf"), "n": 9}]),
        lambda: smallprint.run("grim", [{"mean": "1", "Mean": "2", "n": 9}]),
        lambda: smallprint.parse(None),
        lambda: smallprint.read("no-such-paper.pdf"),
        lambda: smallprint.load("no-such-project"),
    ],
)
def test_there_is_one_error(call):
    with pytest.raises(smallprint.InputError):
        call()


def test_a_verdict_that_no_longer_holds_stops_a_load(tmp_path):
    edit(small_project(tmp_path), "claims/a/calmer.yml", "stress.p < 0.05", "stress.p < 0.001")
    with pytest.raises(smallprint.InputError, match=r"calmer\.yml:\d+: .* no longer holds"):
        smallprint.load(tmp_path)


def test_importing_the_package_loads_no_library():
    code = "import sys, smallprint.cli; print({'pandas', 'numpy', 'pydantic'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


def test_a_dict_can_hold_columns_whose_floats_have_errors():
    found = smallprint.run("grim", {"mean": [0.1 + 0.2, "5.19"], "n": [10, 28]})
    assert found.possible.tolist() == [True, False]


def test_a_number_can_be_an_exponent():
    assert (2 ** smallprint.parse("1.0")).triple == pytest.approx((2, 2**0.95, 2**1.05))


def test_one_dict_is_one_row():
    found = smallprint.run("risk", {"events_a": 1, "n_a": 10, "events_b": 4, "n_b": 20})
    assert found.risk_ratio.tolist() == [0.5]


@pytest.mark.parametrize(
    ("given", "ends"), [(0.8, (0.75, 0.85)), (3.0, (2.5, 3.5)), (" 3 ", (2.5, 3.5))]
)
def test_parse_reads_what_run_reads(given, ends):
    assert smallprint.parse(given).triple[1:] == ends


def test_a_notebook_is_shown_which_names_there_are(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(kettle(tmp_path)))
    paper, audits = smallprint.read("~/example/paper.md"), smallprint.load("~")
    assert "tables ['Table 1']" in repr(paper)
    assert "2 claims, tables ['times'], checks ['time_saved']" in repr(audits)
    for named, slip, meant in [
        (paper.tables, 1, "Table 1"),
        (audits, "Kettle", "kettle"),
        (audits["kettle"].checks, "saved", "time_saved"),
    ]:
        with pytest.raises(KeyError, match=meant):
            named[slip]
