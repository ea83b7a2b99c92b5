import pytest
from scipy import stats

import smallprint
from smallprint.checks.kinds.scan import Inputs, compute
from smallprint.problems import InputError


def test_as_a_kind_it_names_its_rows(tmp_path):
    path = tmp_path / "paper.html"
    path.write_text(
        "<p>One, <i>t</i>(28) = 2.20, <i>p</i> &lt; .05.</p>\n"
        "<p>Two, χ<sup>2</sup>(2) = 9.21, <i>p</i> = 1.0 × 10<sup>−3</sup>.</p>",
        encoding="utf-8",
    )
    rows = compute(Inputs(path))
    assert {name: (row.line, row.test, row.status) for name, row in rows.items()} == {
        "test_1": (1, "t", "consistent"),
        "test_2": (2, "chi-square", "inconsistent"),
    }


def test_a_last_row_counts_the_p_values_that_were_not_judged(tmp_path):
    path = tmp_path / "paper.txt"
    path.write_text("Sleep improved (p = .02), and so did mood (P<0.001).", encoding="utf-8")
    [(name, row)] = compute(Inputs(path)).items()
    assert (name, row.status, row.note[-3:]) == ("not_judged", "not judged", ": 2")


def test_a_text_takes_its_figures_from_other_inputs():
    case = {"text": "t({df}) = {value}, p {reported_p}", "df": "28", "value": "1.10"}
    (row,) = smallprint.run("scan", [case | {"reported_p": "<.001"}]).to_dict("records")
    assert (row["reported"], row["status"]) == ("t(28) = 1.10, p <.001", "decision error")
    assert row["p"] == pytest.approx(2 * stats.t.sf(1.1, 28))


@pytest.mark.parametrize(
    ("case", "message"),
    [
        (Inputs(), "one thing to scan"),
        (Inputs(text="It rose."), "holds no result"),
        (Inputs(text="z = {value}, p = .01"), "value, which is blank"),
    ],
)
def test_a_text_must_hold_a_whole_result(case, message):
    with pytest.raises(InputError, match=message):
        compute(case)
