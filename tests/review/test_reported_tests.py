from scipy import stats

from tests.review.written import leads, table


def test_a_p_value_that_changes_the_conclusion_comes_first():
    prose = "Sleep differed, t(28) = 2.20, p = .021. Mood differed, t(28) = 1.20, p = .03."
    first, second = leads(prose=prose)
    assert "t(28) = 1.20" in first.summary and "t(28) = 2.20" in second.summary
    computed = first.discrepancies[0].computed
    assert computed.low < 2 * stats.t.sf(1.2, 28) < computed.high


def test_a_result_that_is_printed_twice_is_one_lead():
    result = "Risk rose (RR = 1.11, 95% CI 0.93–1.02)."
    (lead,) = leads(prose=f"{result}\n\nAs we said. {result}")
    assert lead.kind == "interval" and len(lead.statements) == 2


def test_an_estimate_in_a_table_keeps_its_cell():
    rows = ["Factor | OR (95% CI)", "Age | 1.40 (1.10–1.78)", "Sex | 1.20 (1.45–3.21)"]
    (lead,) = leads(
        table([*rows, "Diet | 0.80 (0.60–1.07)", "Work | 2.00 (1.25–3.20)"]), prose="OR (95% CI)"
    )
    assert [(cell.table, cell.row, cell.column) for cell in lead.cells] == [("Table 1", 2, 1)]


def test_consistent_tests_are_no_lead():
    assert not leads(prose="Sleep differed, t(28) = 2.20, p = .036.")


def test_a_result_that_is_quoted_as_an_example_is_not_the_papers():
    assert leads(prose="We found that F(2, 40) = 1.10, p < .001 in the first study.")
    assert not leads(prose="A slip such as “F(2, 40) = 1.10, p < .001” is easy to make.")


def test_a_row_whose_cells_have_run_together_may_be_out_of_place():
    rows = ["Term | z | p | Note", "Dose | 0.06 | 0.03 | {}"]
    assert leads(table([row.format("fitted") for row in rows]), prose="See the p values.")
    assert not leads(table([row.format("14 <2e-16") for row in rows]), prose="See the p values.")


def test_an_interval_lead_is_on_the_estimate_under_the_headings_of_its_own_panel():
    rows = ["Crude | 1.40 (1.10–1.78) | 0.006", "Adjusted | 2.00 (1.25–3.20) | 0.004"]
    upper = ["Death | HR (95% CI) | p", *rows]
    lower = ["Stroke | OR (95% CI) | p", "Crude | 3.05 (3.62–5.73) | 0.001", rows[1]]
    (lead,) = leads(table([*upper, *lower]), prose="HR (95% CI)")
    assert [(cell.row, cell.column_name) for cell in lead.cells] == [(4, "OR (95% CI)")]
