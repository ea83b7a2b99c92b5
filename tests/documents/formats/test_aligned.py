import pytest

EXPECTED = ["Arm|Mean|n", "New pill|7.1 (0.2)|12", "Sham||9"]


@pytest.mark.parametrize(
    "text",
    [
        "Arm\tMean\tn\nNew pill\t7.1 (0.2)\t12\nSham\t\t9",
        "| Arm | Mean | n |\n|---|---|---|\n| New pill | 7.1 (0.2) | 12 |\n| Sham | | 9 |",
        "Arm | Mean | n\nNew pill | 7.1 (0.2) | 12\nSham | | 9",
        "Arm       Mean        n\n-----------------------\nNew pill  7.1 (0.2)  12\n"
        "Sham                  9",
        "┌───┐\n│ Arm │ Mean │ n │\n├───┤\n│ New pill │ 7.1 (0.2) │ 12 │\n│ Sham │ │ 9 │\n└───┘",
        "Arm & Mean & n \\\\\n\\hline\nNew pill & 7.1 (0.2) & 12 \\\\\nSham & & 9 \\\\",
    ],
)
@pytest.mark.parametrize(
    ("name", "frame"), [("a.txt", "{}"), ("a.md", "```\n{}\n```"), ("a.html", "<pre>{}</pre>")]
)
def test_each_way_of_parting_cells(saved, grid, text, name, frame):
    content = f"We slept.\n\nTable 4. Sleep\n{text}\n\nNote: in hours.\n\nWe woke."
    (table,) = saved(name, frame.format(content)).tables
    assert grid(table) == EXPECTED
    assert (table.label, table.caption, table.notes) == ("Table 4", "Sleep", "Note: in hours.")
    assert table.header_rows == 1


def test_blank_lines_and_groups_stay_in_one_table(saved, grid):
    text = "      prec  rec\n\ncat   0.91  0.8\nWild\nlynx  0.55  0.7\n"
    (table,) = saved("a.txt", text).tables
    assert grid(table) == ["|prec|rec", "cat|0.91|0.8", "Wild|Wild|Wild", "lynx|0.55|0.7"]
    assert [row[0].line for row in table.rows] == [1, 3, 4, 5]


def test_one_space_parts_numbers_but_not_their_digits(saved, grid):
    (table,) = saved("a.txt", "Llama 3 8  1.5 2.5  12 500  3 - 4").tables
    assert grid(table) == ["Llama 3 8|1.5|2.5|12 500|3 - 4"]


def test_prose_and_code_hold_no_tables(saved):
    text = (
        "It rose.  Then it fell.\nWe left.  They stayed.\n\nx = a | b  # either\n\tif y:\n\t\tz()"
    )
    assert not saved("a.txt", text).tables


def test_a_listing_keeps_its_lines(saved):
    (table,) = saved("a.html", "<p>Output:\n<pre>\ncat  1  2\ndog  3  4</pre>").tables
    assert [row[0].line for row in table.rows] == [3, 4]


def test_no_break_spaces_line_up_a_table_too(saved, grid):
    text = "Arm     Mean\nDrug    12.5\nSham    3.1\n".replace(" ", "\xa0")
    assert grid(saved("a.txt", text).tables[0]) == ["Arm|Mean", "Drug|12.5", "Sham|3.1"]


def test_headings_that_cannot_be_lined_up_name_no_one_column(saved):
    output = "##   coef se(coef) robust se  z      p\n## A 0.45     0.05      0.04 12 <2e-16\n"
    ((heading, row),) = [table.rows for table in saved("a.txt", output).tables]
    assert len(set(heading)) == 1
    assert [cell.text for cell in row[-2:]] == ["12", "<2e-16"]
