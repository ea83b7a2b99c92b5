"""From two files to a built audit: `review`, `new audit`, `draft` and `check`."""

import json
import re

import pytest
import yaml
from selectolax.lexbor import LexborHTMLParser
from typer.testing import CliRunner

from smallprint import embeddings
from smallprint.cli import app
from smallprint.problems import InputError
from tests.projects import edit, examine, rendered, write
from tests.web import html

POST = """\
# Meet the Swift

4 November 2026

Swift outperforms other kettles on boiling and cooling.
It ranked #1: "faster" in 9 of 12 trials, says `<script>alert(1)</script>` too.
Limescale never accumulates inside.

## Licence

The drawings are licensed under the MIT License.
"""
PAPER = """\
# Swift: a quicker kettle

By Ada Quill and Bo Lind

We introduce Swift, a kettle. The kettle was faster in 7 of 12 trials.
Noise differed between the rooms, t(28) = 1.10, p = .01.

Table 1: Scores of the kettles.

| Kettle | Boiling | Cooling | Noise | Average |
|---|---|---|---|---|
| Acme | 71.2 | 64.0 | 50.1 | 61.8 |
| Brio | 68.0 | 58.5 | 55.3 | 60.6 |
| Cosy | 42.7 | 77.1 | 31.9 | 50.6 |
| Dart | 90.3 | 22.4 | 47.2 | 58.3 |
| Elan | 35.6 | 49.8 | 83.0 | 56.1 |
| Swift | 95.4 | 61.3 | 57.7 | 71.5 |
"""


def run(*words):
    result = CliRunner().invoke(app, words)
    if isinstance(result.exception, InputError):
        result.output_bytes += str(result.exception).encode()
    elif not isinstance(result.exception, SystemExit | None):
        raise result.exception
    return result


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(embeddings, "is_installed", lambda: False)
    monkeypatch.chdir(write(tmp_path, {"post.md": POST, "paper.md": PAPER}))
    (tmp_path / "claims").mkdir()
    return tmp_path


@pytest.fixture
def root(folder):
    assert (
        run("new", "audit", "a", "--announcement", "post.md", "--paper", "paper.md").exit_code == 0
    )
    return folder


def reviewed():
    return list(map(json.loads, run("review", "paper.md", "post.md", "--json").stdout.splitlines()))


def number_of(words):
    return next(str(r["number"]) for r in reviewed() if words in (r.get("summary") or r["text"]))


def claim_files(root):
    return sorted(path for path in root.glob("claims/a/*.yml") if path.stem != "audit")


def judge_all(root):
    """Names, in each claim's reasons, every result that its comments suggest."""
    for path in claim_files(root):
        results = " ".join(re.findall(r"#   (\{\{.*\}\})", text := path.read_text()))
        verdict = "no counterpart" if "searched:" in text else "contradicted"
        text = text.replace("verdict: \n", f"verdict: {verdict}\n")
        path.write_text(text.replace("why: >\n", f"why: >\n  See {results}."))


def test_review_lists_statements_after_the_leads_and_says_what_the_extra_adds(folder):
    records = reviewed()
    assert [record["number"] for record in records] == list(range(1, len(records) + 1))
    compared, counted, absent = (r for r in records if r["type"] == "statement")
    assert compared["evidence"][0]["table"] == "Table 1"
    assert counted["untraced"] == ["9"]
    assert absent["evidence"] == [] and "limescal" in absent["search"]
    (line,) = run("review", "paper.md", "post.md").stderr.splitlines()
    assert "smallprint[semantic]" in line


def test_review_is_not_stale_after_an_edit(folder):
    assert "9 of 12" in run("review", "paper.md", "post.md").stdout
    edit(folder, "post.md", "9 of 12", "8 of 12")
    assert "9 of 12" not in run("review", "paper.md", "post.md").stdout


def test_the_report_marks_cells_fetches_nothing_and_keeps_text_as_text(folder):
    run("review", "paper.md", "post.md", "--html", "out.html")
    page = LexborHTMLParser((folder / "out.html").read_text())
    assert "58.3" in [cell.text() for cell in page.css("td.questioned")]
    assert "Nobody has reviewed" in page.text() and "<script>alert(1)" in page.text()
    assert not page.css("script, link, [src]")
    assert run("review", "paper.md", "post.md", "--html", "paper.md").exit_code == 2
    assert (folder / "paper.md").read_text() == PAPER


def test_a_new_audit_has_its_sources_pinned_and_described(root):
    evidence, problems = examine(root)
    assert not problems and "a/index.md" in evidence.pages
    file = evidence.reports["a"].audit.file
    assert file.title == "An audit of “Meet the Swift”"
    assert file.sources["announcement"].published == "2026-11-04"
    assert file.sources["paper"].by == ["Ada Quill", "Bo Lind"]
    assert len(list(root.glob(".sources/a/*.md"))) == 2


def test_sources_may_be_addresses(folder, web):
    about = {"citation_title": "Boiling times", "citation_author": ["Doe, Jane"]}
    web["https://journal.example/1"] = html(PAPER, citation_date="2027/1/05", **about)
    result = run(
        "new", "audit", "a", "--announcement", "post.md", "--paper", "https://journal.example/1"
    )
    assert "only a page about the paper" in result.output
    evidence, problems = examine(folder)
    paper = evidence.reports["a"].audit.file.sources["paper"]
    assert (paper.title, paper.by, paper.published) == ("Boiling times", ["Jane Doe"], "2027-01-05")
    assert paper.url == "https://journal.example/1" and not problems


def test_a_missing_document_leaves_nothing_behind(folder):
    result = run("new", "audit", "a", "--announcement", "post.md", "--paper", "papre.md")
    assert "papre.md: there is no such file" in result.output
    assert not list(folder.glob("claims/*"))


def test_draft_and_review_share_their_numbers_even_once_some_are_taken(root):
    listed = run("review", "paper.md", "post.md").stdout
    assert run("draft", "a").stdout == listed
    run("draft", "a", "--take", number_of("ranked #1"))
    after = run("draft", "a").stdout
    assert "ranked #1" not in after and f"{number_of('Limescale')}. “Limescale" in after


def test_taking_everything_leaves_only_the_judgement(root):
    assert run("draft", "a", "--take", f"1-{len(reviewed())}").exit_code == 0
    evidence, problems = examine(root)
    assert [each.warning for each in problems] == [True] * len(reviewed())
    assert not evidence.reports["a"].claims and not evidence.reports["a"].results

    judge_all(root)
    evidence, problems = examine(root)
    assert not problems
    claims = evidence.reports["a"].claims.values()
    assert len(claims) == len(reviewed()) and not any(each.provisional for each in claims)
    assert rendered(root)


def test_deleting_a_draft_does_not_publish_its_check(root):
    run("draft", "a", "--take", number_of("58.3"))
    claim_files(root)[0].unlink()
    evidence, (problem,) = examine(root)
    assert problem.warning and not evidence.reports["a"].results


def test_an_average_becomes_a_claim_about_cells_that_rests_on_them(root):
    run("draft", "a", "--take", number_of("58.3"))
    (path,) = claim_files(root)
    cells = {"table": "table_1", "rows": ["dart"], "columns": ["average"]}
    assert yaml.safe_load(path.read_text())["cells"] == cells
    judge_all(root)
    (row,) = examine(root)[0].reports["a"].tables["table_1_average"].rows.values()
    assert row.cells["computed"].value.value == pytest.approx((90.3 + 22.4 + 47.2) / 3)
    edit(root, "data/a/table_1.csv", "58.3", "53.3")
    assert any("no longer holds" in each.message for each in examine(root)[1])


def test_a_lead_about_losses_is_drafted_with_the_wins_too(folder):
    write(folder, {"paper.md": PAPER + "\nSwift outperforms Cosy on all tasks.\n"})
    run("new", "audit", "a", "--paper", "paper.md")
    run("draft", "a", "--take", *re.findall(r"(\d+)\. The paper .* says", run("draft", "a").stdout))
    judge_all(folder)
    (claim,) = examine(folder)[0].reports["a"].claims.values()
    assert claim.claim.evidence[0].columns == ["boiling", "cooling", "noise", "average"]
    assert [each.expression[-4:] for each in claim.claim.holds_if] == [" < 0", "== 3"]


def test_a_table_is_imported_once_and_no_file_is_overwritten(root):
    run("draft", "a", "--take", number_of("58.3"))
    judge_all(root)
    before = {path: path.read_text() for path in claim_files(root)}
    result = run("draft", "a", "--take", f"{number_of('58.3')},{number_of('Swift outperforms')}")
    assert "is already there" in result.output
    assert all(path.read_text() == text for path, text in before.items())
    assert [path.name for path in root.glob("data/a/*.csv")] == ["table_1.csv"]


def test_write_drafts_every_statement_once(root):
    run("draft", "a", "--write")
    assert "has a claim already" in run("draft", "a", "--write").output
    assert len(claim_files(root)) == 3


@pytest.mark.parametrize("words", [["--take"], ["2"], ["--take", "1", "99"], ["--take", "two"]])
def test_a_bad_choice_writes_nothing(root, words):
    assert run("draft", "a", *words).exit_code
    assert not claim_files(root)


def test_a_paper_alone_is_audited_against_itself(folder):
    run("new", "audit", "a", "--paper", "paper.md")
    assert run("draft", "a", "--take", "1", "2").exit_code == 0
    judge_all(folder)
    evidence, problems = examine(folder)
    assert not problems and len(evidence.reports["a"].claims) == 2


@pytest.mark.parametrize(
    ("table", "kind"),
    [
        (
            "Table 1: Mean ratings from 1 to 7 (n = 10).\n\n| Item | Mean |\n|---|---|\n"
            "| Taste | 3.40 |\n| Smell | 4.70 |\n| Heat | 5.23 |\n| Look | 2.10 |\n| Cost | 6.30 |",
            "grim",
        ),
        (
            "Table 1: Owners.\n\n| Group | All (n = 80) |\n|---|---|\n| Tea | 20 (25.0%) |\n"
            "| Coffee | 34 (42.5%) |\n| Cocoa | 14 (27.5%) |\n| Soup | 12 (15.0%) |",
            "formula",
        ),
    ],
)
def test_other_arithmetic_is_drafted_and_holds(folder, table, kind):
    write(
        folder,
        {"paper.md": f"# Ratings\n\nPeople used a Likert scale.\n\n{table}"},
    )
    run("new", "audit", "a", "--paper", "paper.md")
    assert run("draft", "a", "--take", "1").exit_code == 0
    judge_all(folder)
    evidence, problems = examine(folder)
    assert not problems and rendered(folder)
    (check,) = evidence.reports["a"].audit.checks.values()
    (claim,) = evidence.reports["a"].claims.values()
    assert check.kind == kind and claim.conditions


def test_without_the_paper_statements_are_listed_and_nothing_is_called_missing(root):
    next(root.glob(".sources/a/paper*")).unlink()
    output = run("draft", "a").output
    assert "not compared: paper" in output and "Limescale" in output
    assert "Not traced" not in output and "Nothing was found" not in output
    next(root.glob(".sources/a/*.md")).unlink()
    assert '"announcement" is not at hand' in run("draft", "a").output


@pytest.mark.parametrize(
    ("sentence", "computed"),
    [
        ("Swift does well on Boiling (94.5%) in Table 1.", 95.4),
        ("Accuracy rose from 61.2% to 66.9%, a gain of 4.7 points.", 5.7),
    ],
)
def test_a_figure_in_prose_is_proved_in_its_sentence_and_checked(folder, sentence, computed):
    paper = PAPER.replace("Noise differed between the rooms, t(28) = 1.10, p = .01.", sentence)
    write(folder, {"paper.md": paper})
    run("new", "audit", "a", "--paper", "paper.md")
    leads = map(json.loads, run("review", "paper.md", "--json").stdout.splitlines())
    number = next(each["number"] for each in leads if each["kind"] == "prose_number")
    assert run("draft", "a", "--take", str(number)).exit_code == 0
    judge_all(folder)
    (file,) = claim_files(folder)
    (check,) = (folder / "claims/a/checks").iterdir()
    condition = f"  - abs({check.stem}.text.computed - {computed}) < 0.2\n"
    file.write_text(file.read_text().replace("holds_if:\n", f"holds_if:\n{condition}"))
    evidence, problems = examine(folder)
    (claim,) = evidence.reports["a"].claims.values()
    assert not problems and len(claim.conditions) == 2


def test_a_gain_in_points_is_checked_against_fractions_on_its_own_scale(folder):
    paper = (
        "# Swift: a kettle\n\nSwift improves on Acme by 9.4% in recall.\n\nTable 1: Scores.\n\n"
        "| Kettle | Recall | Precision |\n|---|---|---|\n| Acme | 0.387 | 0.146 |\n"
        "| Brio | 0.305 | 0.051 |\n| Swift | 0.483 | 0.145 |"
    )
    write(folder, {"paper.md": paper})
    run("new", "audit", "a", "--paper", "paper.md")
    assert run("draft", "a", "--take", "1").exit_code == 0
    (check,) = (folder / "claims/a/checks").iterdir()
    computed = yaml.safe_load(check.read_text())["cases"]["text"]["computed"]
    assert computed == "round(100 * (table_1.swift.recall - table_1.acme.recall), 1)"
    judge_all(folder)
    assert not examine(folder)[1]
