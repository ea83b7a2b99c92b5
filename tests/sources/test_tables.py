"""Tables in an audit, imported or typed, are proved against the source's own."""

import csv
import io
import random

import pytest
import typst
import yaml

from tests.projects import edit, examine, rendered
from tests.sources.project import Project

PAPER = """\
Table 1. Boiling, as mean ± SD. All with a litre.

| Kettle | n | Seconds | Failed | Odds |
|---|---|---|---|---|
| New † | 12 | **171.0 ± 9.5** | 3 (25%) | 0.5 (0.2–1.1) |
| + lid | 12 | 180.5 ± 8.0 | – | −1.0 (−2.0 to 0.1) |
| Old | 1,200 | 204.0 ± 11.2 | 600 (50%) | 1.0 |

Table 2. Noise.

| Kettle | Mean | SD |
|---|---|---|
| New | 61 | 4 |
| Old | 70 | 5 |
"""
CSV, AUDIT = "data/kettle/table_1.csv", "claims/kettle/audit.yml"


def as_yaml(project):
    project.write(AUDIT, "# Ours.\n" + yaml.safe_dump(project.audit, sort_keys=False))
    return project


@pytest.fixture
def imported(project):
    as_yaml(project).pin("paper", PAPER)
    assert project.run("new", "table", "kettle", "paper", "Table 1").exit_code == 0
    return project


def outcome(project, table):
    findings, problems = project.verify()
    return {id: row.finding.status for id, row in findings.rows[table].items()}, problems.errors


def test_an_imported_table_has_one_figure_a_cell_and_is_ready_for_a_check(imported):
    assert (imported.root / CSV).read_text("utf-8-sig").splitlines() == [
        "id,label,n,seconds,seconds_sd,failed,failed_percent,odds,odds_low,odds_high",
        "new,New,12,171.0,9.5,3,25%,0.5,0.2,1.1",
        "plus_lid,'+ lid,12,180.5,8.0,,,-1.0,-2.0,0.1",
        "old,Old,1200,204.0,11.2,600,50%,1.0,,",
    ]
    assert (imported.root / AUDIT).read_text().startswith("# Ours.\n")
    imported.claim(holds_if=["bold(table_1.new.seconds)", "not bold(table_1.old.seconds)"])
    for status in ("verified", "recorded"):
        evidence, problems = examine(imported.root)
        report = evidence.reports["kettle"]
        assert problems == [] and report.statuses["rows"] == {status: 3}
        imported.clone()
    table = report.audit.tables["table_1"]
    assert (table.entry.title, table.entry.counts) == ("Boiling, as mean ± SD", ["n", "failed"])
    assert report.tables["table_1"].columns["seconds_sd"].label == "Seconds: SD"


def test_rows_and_columns_can_be_chosen_and_renamed(imported):
    choices = ["--name", "few", "--row", "Old=before", "--row", "new", "--column", "Seconds=mean"]
    assert imported.run("new", "table", "kettle", "paper", "1", *choices).exit_code == 0
    assert (imported.root / "data/kettle/few.csv").read_text("utf-8-sig").split() == [
        "id,label,mean,mean_sd",
        "before,Old,204.0,11.2",
        "new,New,171.0,9.5",
    ]


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["paper", "Table 9"], "It has: Table 1, Table 2."),
        (["blog", "1"], "smallprint pin kettle blog"),
        (["paper", "1", "--name", "table_1"], "already taken"),
        (["paper", "1", "--column", "second"], 'Did you mean "seconds"?'),
        (["paper", "1", "--row", "new=n"], "would name two things"),
    ],
)
def test_a_mistaken_import_writes_nothing(imported, arguments, said):
    def contents():
        return {path: path.read_bytes() for path in imported.root.glob("[cd]*/*/*")}

    before = contents()
    assert said in imported.run("new", "table", "kettle", *arguments).output
    assert contents() == before


@pytest.mark.parametrize("ending", ["tables: {}", "tables: ~  # None yet.", "tables:\r\n..."])
def test_an_import_fits_into_audit_yml_as_it_is_laid_out(project, ending):
    text = yaml.safe_dump(project.audit).replace("\n", "\r\n") + ending + "\r\n"
    project.pin("paper", PAPER)
    path = project.write(AUDIT, text)
    assert project.run("new", "table", "kettle", "paper", "2").exit_code == 0
    assert list(project.load().tables) == ["table_2"]
    assert path.read_bytes().count(b"\n") == path.read_bytes().count(b"\r\n")


def test_a_second_figure_is_called_an_sd_only_if_the_table_says_so(project):
    as_yaml(project).pin("paper", PAPER.replace("as mean ± SD", "with errors"))
    assert "seconds, seconds_second," in project.run("new", "table", "kettle", "paper", "1").output


@pytest.mark.parametrize(
    ("file", "old", "new", "said"),
    [
        (CSV, "9.5", "9.6", "seconds_sd: typed 9.6, printed 171.0 ± 9.5"),
        (CSV, "odds_low,odds_high", "odds_high,odds_low", "differs from Table 1"),
        (CSV, "171.0", "171", "A spreadsheet drops and adds zeros"),
        (CSV, "Old", "Older", 'has no row "Older"'),
        (AUDIT, "where: Table 1", "where: Table 2", "Table 2 has no"),
        (AUDIT, "    labels:\n", "    labels:\n      odds: Failed\n", 'not under "Failed"'),
    ],
)
def test_an_edit_stops_the_build_or_without_the_source_voids_the_record(
    imported, file, old, new, said
):
    edit(imported.root, file, old, new)
    assert said in "".join(map(str, outcome(imported, "table_1")[1]))
    imported.clone()
    assert "unchecked" in outcome(imported, "table_1")[0].values()


@pytest.mark.parametrize(
    ("heading", "fields", "expected"),
    [
        ("mean,sd", {}, "proved"),
        ("a,b", {"labels": {"a": "Mean", "b": "SD"}}, "proved"),
        ("loudness,spread", {}, "cells only"),
        ("kettle,spread", {}, "cells only"),
        ("mean,se", {}, 'the cells of "se" are under "SD" in Table 2'),
        ("sd,mean", {}, 'the cells of "sd" are under "Mean" in Table 2, and not under "SD"'),
        ("mean,sd", {"labels": {"mean": "SD", "sd": "Mean"}}, 'and not under "SD"'),
        ("mean,sd", {"where": "Table 1"}, "is in Table 2, and not in Table 1"),
        ("mean,sd", {"where": "Tables 1 and 2"}, "proved"),
    ],
)
def test_a_typed_table_is_proved_as_far_as_its_headings_match(project, heading, fields, expected):
    project.table(f"id,label,{heading}\nnew,New,61,4\nold,Old,70,5\n", **fields)
    project.pin("paper", PAPER)
    if errors := outcome(project, "times")[1]:
        assert expected in errors[0].message
    else:
        told = b"Only the cells were checked" in rendered(project.root)["kettle/sources/index.md"]
        assert expected == ("cells only" if told else "proved")


@pytest.mark.parametrize(
    ("where", "is_true"),
    [
        ("Table 1, page 2", False),
        ("Suppl. Table 1", True),
        ("Table 2 and supplementary table 1", True),
    ],
)
def test_a_supplements_table_is_not_the_main_one_of_its_number(project, where, is_true):
    project.table("id,label,mean,sd\nnew,New,61,4\n", where=where)
    project.pin("paper", PAPER.replace("Table 2", "Supplementary Table 1"))
    assert (not outcome(project, "times")[1]) == is_true


def test_ids_that_have_come_apart_from_their_labels_stop_the_build(project):
    project.table("id,label,mean,sd\nold,New,61,4\nnew,Old,70,5\n")
    assert 'the id "old" is on the row of "New"' in str(examine(project.root)[1])


def test_ids_that_left_out_brackets_are_also_kept_beside_their_labels(project):
    project.table("id,label,mean,sd\nold,New (2 kW),61,4\nnew,Old (3 kW),70,5\n")
    assert 'the id "old" is on the row of "New (2 kW)"' in str(examine(project.root)[1])


def test_a_label_that_repeats_its_heading_cannot_end_in_another_statistic(project):
    project.pin("paper", "Table 2. Times.\n\n| Kettle | M (SD) |\n|---|---|\n| New | 61 (4) |\n")
    for name, holds in (("SD", True), ("SE", False)):
        headings = {"m": "M (SD)", "x": {"heading": "M (SD)", "part": "second"}}
        labels = {"x": f"M (SD): {name}"}
        project.table(
            "id,label,m,x\nnew,New,61,4\n", where="Table 2", headings=headings, labels=labels
        )
        assert ("another statistic" not in str(examine(project.root)[1])) == holds


def test_the_figures_in_one_cell_keep_the_order_of_its_heading(project):
    project.table("id,label,sd,mean\nnew,New,61,4\n", printed="{label} | {sd} ({mean})")
    project.pin("paper", "| Kettle | Mean (SD) |\n|-|-|\n| New | 61 (4) |\n")
    assert "in another order" in outcome(project, "times")[1][0].message


@pytest.mark.parametrize(("heading", "is_true"), [("watts", True), ("noise", False)])
def test_a_blank_that_only_spacing_shows_may_be_passed_over(project, heading, is_true):
    project.table(f"id,label,seconds,{heading}\nnew,New,171,3000\n")
    lines = [
        "Kettle  Seconds  Noise  Watts",
        "Old     204      70     2000",
        "New     171             3000",
    ]
    project.pin("paper", "\n".join(lines), suffix=".txt")
    assert (outcome(project, "times") == ({"new": "verified"}, [])) == is_true


def test_each_of_many_rows_with_one_label_is_found(project):
    rows = "".join(f"Same,{n}.50,{n % 7}\n" for n in range(99))
    project.table("id,label,mean,sd\na,Same,0.50,0\nb,Same,98.50,0\nc,Same,98.50,1\n")
    project.pin("paper", f"Kettle,Mean,SD\n{rows}", suffix=".csv")
    statuses, (error,) = outcome(project, "times")
    assert statuses == {"a": "verified", "b": "verified", "c": "unchecked"}
    assert "98.50 | [-1-]{+0+}" in str(error)


def test_attestation_covers_and_marks_only_the_rows_that_cannot_be_read(project):
    rows = "id,label,mean,sd\nnew,New,-61,4\nold,Old,70,5\n"
    project.table(rows, attested_by="A. Reader")
    project.pin("paper", PAPER.replace("| 61 |", "| \ufffd61 |"))
    assert outcome(project, "times") == ({"new": "attested", "old": "verified"}, [])
    for wrong in (rows.replace("-61", "-62"), rows + "odd,Odd,1,2\n"):
        project.table(wrong, attested_by="A. Reader")
        assert "attested_by cannot cover it" in outcome(project, "times")[1][0].remedy
    project.clone()
    assert outcome(project, "times")[0] == {
        "new": "attested",
        "old": "recorded",
        "odd": "unchecked",
    }


def test_a_table_that_is_a_picture_can_be_attested(project):
    project.table("id,label,watts\nbig,Big,3000\n", attested_by="A. Reader", where="Table 3")
    project.pin("paper", PAPER)
    assert outcome(project, "times") == ({"big": "attested"}, [])


def test_cells_can_be_evidence(imported):
    imported.pin("blog", "It is twice as fast.")
    imported.claim(evidence=[{"table": "table_1", "rows": "new", "columns": ["seconds", "n"]}])
    page = rendered(imported.root)["kettle/claims/fast/index.md"].decode()
    assert "<b>171.0</b>" in page and "204.0" not in page and "provisional" not in page
    imported.clone()
    edit(imported.root, CSV, "171.0", "170.0")
    assert examine(imported.root)[0].reports["kettle"].claims["fast"].unchecked == {"cells": 2}
    imported.claim(evidence=[{"table": "table_1", "rows": "knew"}])
    assert 'Did you mean "new"?' in "".join(map(str, examine(imported.root)[1]))


def random_table(rng):
    """Headings, then rows. No two figures are alike, so that every corruption changes something."""
    headings = rng.sample(["Recall", "Precision", "Speed", "Memory", "Cost", "Energy"], 4)
    labels = rng.sample(["Atlas", "Atlas Large", "Birch", "Birch v2", "Cedar", "Delta"], 4)
    figures = iter(rng.sample(range(100, 999), 16))
    rows = [[label, *(f"{next(figures) / 10}" for _ in headings)] for label in labels]
    rows[rng.randrange(4)][rng.randrange(1, 5)] = ""
    return [["Model", *headings], *rows]


def printed(tables, suffix):
    if suffix == ".md":
        lines = (["|".join(["", *row, ""]) for row in table] for table in tables)
        grids = ("\n".join([head, "|-" * 5 + "|", *body]) for head, *body in lines)
        return "\n\n".join(f"Table {n}: Scores.\n\n{grid}" for n, grid in enumerate(grids, 1))
    cells = (", ".join(f"[{cell}]" for row in table for cell in row) for table in tables)
    figures = (
        f"#lorem(40)\n#figure(table(columns: 5, {each}), caption: [Scores.])" for each in cells
    )
    return typst.compile("\n#pagebreak()\n".join(figures).encode())


def corruptions(table, other, rng):
    """Each is a list of changes to the typed grid, as `(row, column, text)`."""
    r, s = rng.sample(range(1, 5), 2)
    c, d = rng.sample(range(1, 5), 2)
    filled = next(at for at in (c, d) if table[r][at])
    yield "swap cells", [(r, c, table[r][d]), (r, d, table[r][c])]
    yield "swap across rows", [(r, c, table[s][c]), (s, c, table[r][c])]
    yield "swap labels", [(r, 0, table[s][0]), (s, 0, table[r][0])]
    yield "swap headings", [(0, c, table[0][d]), (0, d, table[0][c])]
    yield "rotate headings", [(0, at, table[0][at % 4 + 1]) for at in range(1, 5)]
    yield "swap columns", [(n, a, table[n][b]) for n in range(1, 5) for a, b in ((c, d), (d, c))]
    yield "shift a row", [(r, at, [*table[r], ""][at + 1]) for at in range(1, 5)]
    yield "shift a column", [(n, c, table[n % 4 + 1][c]) for n in range(1, 5)]
    yield "drop a cell", [(r, filled, "")]
    yield "relabel a row", [(r, 0, table[r][0] + " Mini")]
    yield "row of another table", [(r, at, other[r][at]) for at in range(5)]
    yield "another table", [(n, at, other[n][at]) for n in range(1, 5) for at in range(5)]


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("suffix", [".md", ".pdf"])
@pytest.mark.parametrize("is_imported", [True, False])
def test_no_corrupted_table_verifies(tmp_path, seed, suffix, is_imported):
    rng, project = random.Random(seed), Project(tmp_path)
    table, other = random_table(rng), random_table(rng)
    project.pin("paper", printed([table, other], suffix), suffix=suffix)
    fields = {"headings": {h.lower(): h for h in table[0][1:]}} if is_imported else {}
    for name, changes in [("none", []), *corruptions(table, other, rng)]:
        grid = [list(row) for row in table]
        for row, column, text in changes:
            grid[row][column] = text
        text = io.StringIO()
        rows = [[f"r{n}", *row] for n, row in enumerate(grid[1:])]
        csv.writer(text).writerows([["id", "label", *grid[0][1:]], *rows])
        project.table(text.getvalue(), where="Table 1", **fields)
        assert bool(outcome(project, "times")[1]) == bool(changes), name


def test_a_table_that_cannot_be_read_is_reported_under_the_users_name_for_it(project):
    project.table("id,label,mean\nnew,New,61\n")
    result = project.pin("paper", 'Kettle,Mean\nNew,61\n"Old"x,70\n', suffix=".csv")
    assert "in/paper.csv:3: cannot read this row" in result.output


@pytest.mark.parametrize(
    ("cells", "is_right"),
    [
        ("36,1.8%,92%,0.6,2004", True),
        ("36%,1.8,92,0.6,2004", False),
        ("36,1.8,92,0.6%,2004", False),
        ("36,1.8,92,0.6,2040", False),
    ],
)
def test_group_sizes_and_percent_signs_are_proved_by_the_headings(project, cells, is_right):
    headings = "| Outcome | Drug (n = 2,004), n (%) | Seen (%) | Ratio (95% CI) |"
    paper = f"Table 1. Events.\n\n{headings}\n|-|-|-|-|\n| Stroke | 36 (1.8) | 92 | 0.6 |\n"
    as_yaml(project).pin("paper", paper)
    assert project.run("new", "table", "kettle", "paper", "1").exit_code == 0
    assert outcome(project, "table_1") == ({"stroke": "verified"}, [])
    edit(project.root, CSV, "36,1.8,92,0.6,2004", cells)
    assert (outcome(project, "table_1")[0] == {"stroke": "verified"}) == is_right


@pytest.mark.parametrize(
    ("label", "is_true"), [("Adjusted odds", False), ("Crude odds", True), ("Raw OR", True)]
)
def test_a_column_may_not_be_labelled_as_its_sibling(project, label, is_true):
    table = "| Kettle | Crude odds (95% CI) | Adjusted odds (95% CI) |\n|---|---|---|\n"
    project.pin("paper", f"Table 2. Odds.\n\n{table}| New | 0.9 | 0.7 |\n| Old | 1.2 | 1.4 |\n")
    labels = {"a": label, "b": "Adjusted odds (95% CI)"}
    project.table("id,label,a,b\nnew,New,0.9,0.7\n", where="Table 2", labels=labels)
    assert (not outcome(project, "times")[1]) == is_true


def test_a_note_mark_after_a_space_is_no_part_of_an_imported_figure(project):
    table = "| Kettle | p |\n|---|---|\n| New | 0.41 ¹ |\n| Old | 0.95 |\n"
    as_yaml(project).pin("paper", f"Table 1. Tests. ¹ Fisher's test.\n\n{table}")
    assert project.run("new", "table", "kettle", "paper", "Table 1").exit_code == 0
    assert "new,New,0.41" in (project.root / CSV).read_text("utf-8-sig").splitlines()
