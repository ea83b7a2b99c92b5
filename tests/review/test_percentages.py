import pytest

from tests.review.written import leads, printed, table

PEOPLE = """
Group | Treated (n = 80)
Women | 48 (60.0%)
Men | 32 (40.0%)
Young | 20 (25.0%)
Middle | 44 (55.0%)
Old | 16 ({})
Smokers | 12 ({})
"""


def test_a_percentage_against_its_count():
    (lead,) = leads(table(PEOPLE.format("22.0%", "15.0%")))
    assert "has 22.0%, but 16 of 80 is 20.0%" in lead.summary
    assert lead.discrepancies[0].n == 80


def test_missing_data_is_innocent_but_cannot_lower_a_percentage():
    assert not leads(table(PEOPLE.format("20.0%", "16.0%")))
    assert printed(leads(table(PEOPLE.format("20.0%", "11.0%")))) == ["11.0%"]


@pytest.mark.parametrize(("percent", "found"), [("12.5", []), ("1.3", ["1.3"])])
def test_a_column_of_percentages(percent, found):
    rows = ["Stage | Number | %", "I | 10 | 25.0", "II | 19 | 47.5", "III | 6 | 15.0"]
    assert printed(leads(table([*rows, f"IV | 5 | {percent}"]))) == found


def test_a_fraction_names_its_own_denominator():
    rows = ["Arm | Cured", "a | 12/40 (30%)", "b | 9/36 (25%)", "c | 14/35 (45%)"]
    assert printed(leads(table(rows))) == ["45%"]


def test_percentages_along_rows():
    rows = ["Age | Yes | No", "a | 10 (25%) | 30 (75%)", "b | 30 (60%) | 20 (40%)"]
    assert not leads(table([*rows, "c | 9 (10%) | 81 (90%)", "d | 7 (50%) | 7 (50%)"]))


def test_a_mean_and_its_sd_are_no_count_whatever_digits_their_unit_has():
    rows = ["Trait, n (%) | Patients (n = 200)", "Men | 90 (45.0)", "Women | 110 (55.0)"]
    rows += ["Smokers | 30 (15.0)", "Diabetes | 44 (22.0)"]
    assert not leads(table([*rows, "Filtration, mean (s.d.), per 1.73 m² | 45 (27)"]))


@pytest.mark.parametrize("form", ["{}% ({})", "{}% ({}/120)"])
def test_the_percentage_may_come_first(form):
    shares = [("55.0", 66), ("45.0", 54), ("25.0", 30), ("10.0", 12), ("12.0", 18)]
    rows = [f"Trait {n} | {form.format(*share)}" for n, share in enumerate(shares)]
    assert printed(leads(table(["Trait | Treated (n = 120)", *rows]))) == ["12.0%"]


def test_categories_have_their_own_total_though_another_run_of_rows_has_the_same():
    rows = ["Answer | Before (N=6)", "A | 2 (50.0%)", "B | 2 (50.0%)", "C | 2 (40.0%)"]
    assert not leads(table([*rows, "D | 1 (20.0%)", "E | 2 (40.0%)"]))
