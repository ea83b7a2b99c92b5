"""No cell is imported or verified under a heading, or as a figure, that is not its own."""

import pytest
import typst

from smallprint import documents
from smallprint.documents import clippings
from tests.sources.test_tables import CSV, PAPER, as_yaml, outcome

STACKED = """\
<table><caption>Table 1. Outcomes.</caption>
<thead><tr><th><th colspan=2>Death<th colspan=2>Cancer<tr><th><th>HR<th>p<th>HR<th>p</thead>
<tr><td>Crude<td>4.18<td>0.01<td>6.30<td>0.02
<tr><td><td colspan=2>Infection<td colspan=2>Stroke
<tr><td>Crude<td>3.05<td>0.03<td>1.66<td>0.04
</table>
"""


def imported_lines(project, *choices):
    as_yaml(project).pin("paper", STACKED, suffix=".html")
    assert project.run("new", "table", "kettle", "paper", "1", *choices).exit_code == 0
    assert not outcome(project, "table_1")[1]
    return (project.root / CSV).read_text("utf-8-sig").splitlines()


def test_lower_rows_are_imported_under_their_own_headings(project):
    assert imported_lines(project) == [
        "id,label,death_hr,death_p,cancer_hr,cancer_p,infection_hr,infection_p,stroke_hr,stroke_p",
        "crude_1,Crude (1),4.18,0.01,6.30,0.02,,,,",
        "crude_2,Crude (2),,,,,3.05,0.03,1.66,0.04",
    ]


@pytest.mark.parametrize(
    ("choice", "names"),
    [
        (("--column", "stroke_hr"), "stroke_hr"),
        (("--row", "crude_2"), "infection_hr,infection_p,stroke_hr,stroke_p"),
    ],
)
def test_a_choice_from_one_panel_leaves_out_the_others(project, choice, names):
    heading, row = imported_lines(project, *choice)
    assert heading == f"id,label,{names}" and row.startswith("crude_2,")


def test_a_lower_row_is_not_verified_under_an_upper_heading(project):
    project.table("id,label,hr\na,Crude (2),3.05\n", where="Table 1", headings={"hr": "Death / HR"})
    project.pin("paper", STACKED, suffix=".html")
    assert 'is not under "Death / HR"' in outcome(project, "times")[1][0].message


@pytest.mark.parametrize(
    ("name", "figure", "said"),
    [
        ("death", "4.18", ""),
        ("infection_hr", "3.05", ""),
        ("hr", "3.05", ""),
        ("death_hr", "3.05", 'is under "Infection / HR" in Table 1, and not under "Death / HR"'),
        ("infection", "4.18", 'is under "Death / HR"'),
    ],
)
def test_a_typed_row_is_compared_with_the_headings_that_govern_it(project, name, figure, said):
    printed = f"{{label}} | {{{name}}} | ..."
    project.table(f"id,label,{name}\na,Crude,{figure}\n", where="Table 1", printed=printed)
    project.pin("paper", STACKED, suffix=".html")
    errors = outcome(project, "times")[1]
    assert said in errors[0].message if said else not errors


@pytest.mark.parametrize(
    ("name", "figure", "heading", "part", "is_true"),
    [
        ("odds_low", "0.2", "Odds", "low", True),
        ("odds_low", "1.1", "Odds", "high", False),
        ("odds_low", "0.5", "Odds", "first", False),
        ("mean", "9.5", "Seconds", "second", False),
        ("spread_sd", "9.5", "Seconds", "second", True),
        ("spread_se", "9.5", "Seconds", "second", False),
        ("time_percent", "25%", "Failed", "percent", False),
    ],
)
def test_a_column_holds_the_part_that_it_is_named_for(
    project, name, figure, heading, part, is_true
):
    headings = {"time": "Seconds", name: {"heading": heading, "part": part}}
    project.table(
        f"id,label,time,{name}\na,New,171.0,{figure}\n", where="Table 1", headings=headings
    )
    project.pin("paper", PAPER)
    assert (not outcome(project, "times")[1]) == is_true


@pytest.mark.parametrize(
    ("name", "label", "figure", "heading", "part", "is_true"),
    [
        ("x", "Drug: size", "12", "Drug (n = 12)", "group_size", True),
        ("x", "Drug: size", "14", "Sham (n = 14)", "group_size", False),
        ("x", "Drug: size", "5", "Drug (n = 12)", "first", False),
        ("x", "Drug: size", "2", "Drug (n = 12)", "low", False),
        ("x", "Drug: lower end", "12", "Drug (n = 12)", "group_size", False),
        ("x", "Drug: total", "9", "Drug (n = 12)", "high", False),
        ("x", "Drug: worst case", "9", "Drug (n = 12)", "high", True),
        ("x", "p: SD", "2", "Drug (n = 12)", "low", False),
        ("drug", "", "5", "Drug (n = 12)", "first", True),
        ("drug", "", "12", "Drug (n = 12)", "group_size", False),
    ],
)
def test_a_label_tells_readers_the_true_heading_and_figure(
    project, name, label, figure, heading, part, is_true
):
    fields = {"headings": {name: {"heading": heading, "part": part}}}
    fields |= {"labels": {name: label}} if label else {}
    project.table(f"id,label,{name}\na,Days,{figure}\n", where="Table 1", **fields)
    table = "||Drug (n = 12)|Sham (n = 14)|p|\n|-|-|-|-|\n|Days|5 (2–9)|6 (3–8)|0.4|\n"
    project.pin("paper", f"Table 1. Recovery.\n\n{table}")
    assert (not outcome(project, "times")[1]) == is_true


@pytest.mark.parametrize(("ends", "is_true"), [("low,high", True), ("high,low", False)])
def test_the_ends_of_a_typed_interval_keep_their_order(project, ends, is_true):
    printed = "{label} | {odds} ({" + ends.replace(",", "}–{") + "})"
    project.table(f"id,label,odds,{ends}\na,New,0.5,0.2,1.1\n", printed=printed)
    project.pin("paper", "| Kettle | Odds |\n|-|-|\n| New | 0.5 (0.2–1.1) |\n")
    assert (not outcome(project, "times")[1]) == is_true


def test_a_clipping_shows_the_headings_that_govern_its_cell(tmp_path):
    def panel(*names):
        rows = "".join(f"[Model {n}], [{n}.25], [{n}.50], " for n in range(1, 9))
        return f"table.hline(), [], [{names[0]}], [{names[1]}], table.hline(), {rows}"

    cells = panel("Death", "Cancer") + panel("Infection", "Stroke")
    source = f"Table 1. Outcomes.\n#table(columns: 3, stroke: none, {cells} table.hline())"
    (path := tmp_path / "paper.pdf").write_bytes(typst.compile(source.encode()))
    (table,) = documents.read(path).tables
    heading = next(cell for row in table.rows for cell in row if cell.text == "Stroke")
    shown = clippings.of_cells([table], [table.rows[-1][2]])
    assert any(each.area.bottom < heading.box.bottom < each.area.top for each in shown)
