import pytest

from tests.review.written import leads, printed, table

GAINS = """
Task | Base | Ours | {}
A | 50.0 | 56.0 | {}
B | 40.0 | 50.0 | {}
C | 80.0 | 82.0 | {}
D | 25.0 | 40.0 | {}
"""


@pytest.mark.parametrize("flip", [False, True])
@pytest.mark.parametrize(
    ("column", "wrong"),
    [
        (["Δ", "+6.0", "+10.0", "+2.0", "+15.0"], "+12.5"),
        (["Improvement", "12.0%", "25.0%", "2.5%", "60.0%"], "45.0%"),
        (["Speedup", "1.120×", "1.250×", "1.025×", "1.600×"], "1.900"),
    ],
)
def test_each_sort_of_comparison_is_learnt(column, wrong, flip):
    assert not leads(table(GAINS.format(*column), flip=flip))
    assert printed(leads(table(GAINS.format(*column[:-1], wrong), flip=flip))) == [wrong]


def test_a_line_may_be_turned_round_where_lower_is_better():
    assert not leads(table(GAINS.format("Δ", "+6.0", "+10.0", "+2.0", "-15.0")))


def test_a_gain_on_a_baseline_row():
    rows = ["M | Score | Gain", "Base | 50.0 | -", "a | 54.0 | +4.0", "b | 61.5 | +11.5"]
    assert printed(leads(table([*rows, "c | 70.1 | +20.1", "d | 58.0 | +9.0"]))) == ["+9.0"]


def test_a_gain_in_brackets():
    ours = "Ours | 56.0 (+6.0) | 50.0 (+10.0) | 82.0 (+2.0) | 40.0 (+13.0)"
    found = leads(table(["M | A | B | C | D", "Base | 50.0 | 40.0 | 80.0 | 25.0", ours]))
    assert printed(found) == ["+13.0"]


def test_speed_ups_and_savings_against_a_baseline_row():
    text = """
    Method | Seconds | Speed-up | Reduction
    Plain | 84.20 | - | -
    a | 61.30 | 1.37x | 27.2%
    b | 47.90 | {} | 43.1%
    c | 30.40 | 2.77x | {}
    d | 22.60 | 3.73x | 73.2%
    e | 12.10 | 6.96x | 85.6%
    """
    assert not leads(table(text.format("1.76x", "63.9%")))
    assert printed(leads(table(text.format("1.96x", "66.9%")))) == ["1.96", "66.9%"]


@pytest.mark.parametrize(("last", "wrong"), [("+8.4", []), ("+9.4", ["+9.4"])])
def test_gains_in_brackets_down_one_column(last, wrong):
    rows = ["M | Score", "Crane | 61.3", "Crane tuned | 66.4 (+5.1)", "Finch | 45.1"]
    rows += ["Finch tuned | 49.8 (+4.7)", "Stork | 70.2", "Stork tuned | 73.0 (+2.8)"]
    assert printed(leads(table([*rows, "Wren | 30.4", f"Wren tuned | 38.8 ({last})"]))) == wrong


def test_figures_near_one_are_no_ratio_of_equal_cells():
    ps = ["1.00", "0.98", "0.41", "0.99", "1.00", "0.99", "0.98", "1.00"]
    assert not leads(
        table(["Pair | df | t.ratio p", *(f"Pair {n} | 38 | {p}" for n, p in enumerate(ps))])
    )
