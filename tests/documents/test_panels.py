"""Headings in the middle of a table, sizes in headings, and commas between numbers."""

import pytest

from smallprint.documents.panels import PanelLayout
from tests.documents.test_cells import POINTS, table


def over_last_row(*rows, header_rows=1):
    layout = PanelLayout(table(*rows, header_rows=header_rows))
    last = layout.rows[-1]
    return [name for at, name in enumerate(layout.column_names) if at and layout.governs(at, last)]


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ("|PSNR|SSIM; a|1|2; |mIoU|mAcc; b|3|4", "mIoU; mAcc"),
        ("Model|Maths|Code; a|1|2; Model|Law|Art; b|3|4", "Law; Art"),
        ("Day|Maths|Code; a|1|2; Night|Law|Art; a|3|4", "Law; Art"),
        ("Maths|GSM|MATH; a|1.5|2.5; Code|MBPP|CRUX; b|3.5|4.5", "MBPP; CRUX"),
        ("|Drug|Sham|p; a|1|2|.5; Counts|n (%)|n (%)|; b|3|4|.6", "p; Drug / n (%); Sham / n (%)"),
        ("Country|2019|2020; a|1.5|2.5; Country|2021|2022; a|3.5|4.5", "2021; 2022"),
        ("Country|2019|2020; a|15|25; Country|2021|2022; a|35|45", "2021; 2022"),
        ("|2019|2020; a|15|25; |2021|2022; a|35|45", "2021; 2022"),
        ("|(1)|(2); a|1.5|2.5; |(3)|(4); a|3.5|4.5", "(3); (4)"),
        ("|7B|13B; a|1.5|2.5; |34B|70B; a|3.5|4.5", "34B; 70B"),
        ("|Week 1|Week 2; a|1|2; |Week 3|Week 4; a|3|4", "Week 3; Week 4"),
        ("|Short|Avg.; a|1|2; |8k|Avg.; a|3|4", "Avg.; 8k"),
        ("|A|B; a|1|2; |C|D; a|3|4; |A|B; a|5|6", "A; B"),
        ("|A|B|C; a|1|2|3; |D||; a|4||", "B; C; D"),
        ("|Men|Women; a|1|2; |Yes|No; a|3|4", "Yes; No"),
        ("|Men; a|1; |Women; a|3", "Women"),
    ],
)
def test_later_headings_govern_the_rows_below(rows, expected):
    assert over_last_row(*rows.split("; ")) == expected.split("; ")


def test_later_headings_are_no_row_but_their_label_names_a_group():
    layout = PanelLayout(table("Day|Maths|Code", "a|1|2", "Night|Law|Art", "a|3|4"))
    assert layout.row_names == ["a", "Night, a"]
    assert [layout.column_name(row, 2) for row in (1, 3)] == ["Code", "Art"]


@pytest.mark.parametrize(
    ("later", "expected"),
    [
        ("|Stroke|<|Fall|<", "Stroke / HR; Stroke / p; Fall / HR; Fall / p"),
        ("|Stroke||Fall|", "Stroke / HR; Stroke / p; Fall / HR; Fall / p"),
        ("|Stroke||Fall|; |HR|p|HR|p", "Stroke / HR; Stroke / p; Fall / HR; Fall / p"),
        ("^|Stroke|<|Fall|<", "Stroke / HR; Stroke / p; Fall / HR; Fall / p"),
        ("|OR|q|OR|q", "Death / OR; Death / q; Cancer / OR; Cancer / q"),
        ("|Stroke|<|Fall|<; |OR|q|RR|p", "Stroke / OR; Stroke / q; Fall / RR; Fall / p"),
        ("|HR|p|HR|p", "Death / HR; Death / p; Cancer / HR; Cancer / p"),
        ("Women|<|<|<|<", "Death / HR; Death / p; Cancer / HR; Cancer / p"),
    ],
)
def test_later_headings_replace_only_their_own_level(later, expected):
    rows = "|Death|<|Cancer|<", "|HR|p|HR|p", "a|1|2|3|4", *later.split("; "), "b|5|6|7|8"
    assert over_last_row(*rows, header_rows=2) == expected.split("; ")


@pytest.mark.parametrize("later", ["|Stroke|<", "Stroke|<|<"])
def test_one_heading_over_all_columns_is_replaced_when_the_rows_start_again(later):
    rows = "|Death|<", "|HR|p", "a|1|2", later
    assert over_last_row(*rows, "a|3|4", header_rows=2) == ["Stroke / HR", "Stroke / p"]


@pytest.mark.parametrize(
    "row",
    [
        "Optimiser|Adam|SGD",
        "Never|Reference|Reference",
        "Controls|Yes|No",
        "|NA|NA",
        "Adults|<|<",
        "|3.5|4.5",
        "|12|14",
        "|(0.3)|(0.4)",
        "Winner|Wren|Wren",
        "Week 2|n = 4|n = 5",
    ],
)
def test_a_row_of_words_or_without_a_label_is_not_always_a_heading(row):
    assert over_last_row("|Wren|Lark", "Batch|32|64", row, "Rate|0.1|0.2") == ["Wren", "Lark"]


@pytest.mark.parametrize(
    ("headings", "size"),
    [
        ("All N = 12, 342|A N = 6171|B N = 6171", "12342"),
        ("Both (n = 120, 118)", ""),
        ("(n = 12’342)", "12342"),
        ("(n = 1,23,456)", "123456"),
        ("(n = 120, 45%)", "120"),
        ("(n = 120) 12 weeks", "120"),
        ("(n = 12,34)", ""),
        ("(n = 12,3456)", ""),
        ("(n = 1.234)", ""),
        ("(n = 1·2 million)", ""),
        ("(n = 12–15)", ""),
        ("(n = 12 to 15)", ""),
        ("(n = 12 + 13)", ""),
        ("(n = 2 × 30)", ""),
        ("(n = 5k)", ""),
        ("(n = 10⁵)", ""),
        ("(n = 12\ufffd342)", ""),
    ],
)
def test_a_size_in_a_heading_is_never_cut_short(headings, size):
    layout = PanelLayout(table(f"|{headings}", "a" + "|1" * len(headings.split("|"))))
    assert layout.group_size(1, layout.rows[0]) == size


def test_a_headings_size_does_not_hold_for_rows_that_have_their_own():
    rows = "All|9", "Treated (n=43)|8", "Age|7", "Week 2|n = 50", "Pain|6"
    layout = PanelLayout(table("|Drug (n = 79)", *rows))
    assert [layout.group_size(1, row) for row in layout.rows] == ["79", "", "79", "", ""]


@pytest.mark.parametrize(
    ("heading", "text", "figures"),
    [
        ("df", "3, 44.5", "first=3 second=44.5"),
        ("d.f.", "(1, 342)", "first=1 second=342"),
        ("df1, df2", "2,57", "first=2 second=57"),
        ("F (df)", "5.85 (3, 44.5)", ""),
        ("F", "5.85 (3, 44.5)", ""),
        ("Mean (SD, n)", "12.3 (4.5, 30)", ""),
        ("n (%)", "45 (12,50)", ""),
        ("Drug", "45 (12,5)", ""),
        ("Drug", "12, 342", ""),
        ("Median (IQR)", "12, 342", ""),
        ("Mean (SD)", "5120 (1, 234)", ""),
        ("Drug", "120 (100, 150)", "first=120 low=100 high=150"),
        ("Drug", "3.05 (3.62, 5.73)", "first=3.05 low=3.62 high=5.73"),
        ("95% CI", "0.12, 0.45", "low=0.12 high=0.45"),
        ("Min, max", "12, 342", "low=12 high=342"),
        ("M", "3.05 (2.62, 5.73)", "first=3.05 low=2.62 high=5.73"),
        ("F1", "3.05 (2.62, 5.73)", "first=3.05 low=2.62 high=5.73"),
        ("Female", "3.05 (2.62, 5.73)", "first=3.05 low=2.62 high=5.73"),
    ],
)
def test_a_comma_parts_an_intervals_ends_only_where_nothing_else_is_meant(heading, text, figures):
    found = POINTS.figures(text, (heading,))
    assert " ".join(f"{part}={each}" for part, each in found.items()) == figures


@pytest.mark.parametrize(
    ("rows", "figures"),
    [
        ("|F|df; a|5.1|1,342; b|0.2|2,342", ["1", "342"]),
        ("|p|F (df); a|.1|0.5 (1,342)", []),
        ("|F|df; Residual||1,342; Dose|0.2|2", ["1342"]),
        ("|t|df; a|5.1|1,342", ["1342"]),
    ],
)
def test_an_f_tests_two_degrees_of_freedom_are_not_read_as_thousands(rows, figures):
    layout = PanelLayout(table(*rows.split("; ")))
    assert list(layout.figures(2, layout.rows[0]).values()) == figures
