"""A lead's draft makes the lead's own point, and builds where the sources are not at hand."""

import json
import random
import re
import shutil
from html import escape

import pytest
import yaml
from scipy import stats

from smallprint import embeddings
from smallprint.starters.drafting.checks import arithmetic
from tests.cli.test_draft import claim_files, judge_all, run
from tests.projects import edit, examine, rendered, write
from tests.review import test_generated_tables as generated
from tests.review.test_shares import BY_ROW, SAMPLE
from tests.review.written import RESULTS, table

STUDY = """We followed 4,812 adults for ten years, of whom 2,630 were women.
Daily walking was associated with a lower risk of stroke (hazard ratio 0.72, 95% CI 0.61 to 0.85).
Overall, 37.6% of participants had insomnia."""
TRAITS = table(
    "Trait | n (%)\nCurrent smoker | 876 (18.2)\nDiabetes | 544 (11.3)\nGout | 111 (2.3)"
)
PANELS = """
 | Death | Death | Stroke | Stroke
 | HR (95% CI) | p | HR (95% CI) | p
Model 1 | 4.18 (3.26–5.35) | <0.001 | 6.30 (4.56–8.70) | <0.001
Model 2 | 2.96 (2.30–3.82) | <0.001 | 4.52 (3.25–6.30) | <0.001
 | Infection | Infection | Relapse | Relapse
Model 1 | 3.05 (3.62–5.73) | 0.001 | 1.66 (1.04–2.65) | 0.03
Model 2 | 2.05 (1.08–3.90) | 0.03 | 1.60 (1.00–2.55) | 0.05
"""


def page(parts):
    """HTML, from paragraphs and tables."""

    def cell(each, tag):
        text = f"<b>{escape(each.text)}</b>" if each.bold else escape(each.text)
        return f"<{tag}>{text}</{tag}>"

    def row(cells, tag):
        if len(set(cells)) == 1:
            return f"<tr><td colspan={len(cells)}>{escape(cells[0].text)}</td></tr>"
        return f"<tr>{''.join(cell(each, tag) for each in cells)}</tr>"

    def block(part):
        if isinstance(part, str):
            return f"<p>{escape(part)}</p>"
        rows = (row(r, "th" if n < part.header_rows else "td") for n, r in enumerate(part.rows))
        return f"<table><caption>{part.label}: {part.caption}</caption>{''.join(rows)}</table>"

    return "\n".join(["<h1>Heron: a small model</h1>", *map(block, parts)])


@pytest.fixture
def drafted(tmp_path, monkeypatch):
    """Drafts and judges every lead, and examines the audit without its sources."""
    monkeypatch.setattr(embeddings, "is_installed", lambda: False)
    monkeypatch.chdir(tmp_path)

    def draft(paper, announcement=()):
        write(tmp_path, {"paper.html": page(paper), "post.html": page(announcement)})
        (tmp_path / "claims").mkdir()
        post = ["post.html"] * bool(announcement)
        run("new", "audit", "a", "--paper", "paper.html", *["--announcement"] * len(post), *post)
        found = map(json.loads, run("review", "paper.html", *post, "--json").stdout.splitlines())
        numbers = [str(each["number"]) for each in found if each["type"] == "lead"]
        assert run("draft", "a", "--take", *numbers).exit_code == 0
        judge_all(tmp_path)
        for folder in (".sources", ".cache"):
            shutil.rmtree(tmp_path / folder)
        evidence, problems = examine(tmp_path)
        report = evidence.reports["a"]
        assert not problems and len(report.claims) == len(numbers)
        assert not any(each.provisional for each in report.claims.values())
        return report

    return draft


def only_claim(report):
    (judged,) = report.claims.values()
    return judged.claim


def conditions(report):
    return [each.expression for each in only_claim(report).holds_if]


def results(report, column):
    (check,) = report.results.values()
    return [row.cells[column].value.value for row in check.table.rows.values()]


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("make", ["averages", "differences", "percentages", "bold", "copies"])
def test_a_planted_error_is_the_cell_in_question_and_its_conditions_hold(drafted, make, seed):
    for attempt in range(100 * seed, 100 * seed + 100):
        tables, announced, figure = getattr(generated, make)(random.Random(attempt), True)
        if generated.leads(*tables, announced=announced):
            break
    report = drafted(tables, announced)
    cells = only_claim(report).cells
    words = report.audit.tables[cells.table].in_words(cells.rows, cells.columns)
    assert words.endswith(f": {figure}") and len(cells.rows) == len(cells.columns) == 1
    assert conditions(report) and not any(
        each.startswith("exact") and "!=" in each for each in conditions(report)
    )


@pytest.mark.parametrize(
    ("sentence", "p"),
    [
        ("Noise differed, t(28) = 1.10, p = .01.", 2 * stats.t.sf(1.1, 28)),
        ("Noise differed (F[2, 40] = 1.10, p < .001).", stats.f.sf(1.1, 2, 40)),
        ("In a one-tailed test it rose, t(28) = 1.10, p = .01.", stats.t.sf(1.1, 28)),
        ("It differed, χ²(2) = 9.21, p = 1.0 × 10⁻³.", stats.chi2.sf(9.21, 2)),
        ("It rose in the north, t(28)=1.10,p=.01.", 2 * stats.t.sf(1.1, 28)),
    ],
)
def test_a_p_value_in_prose_is_recomputed_from_its_recorded_words(drafted, sentence, p):
    report = drafted(["Elsewhere it fell, z = 0.50, p = .62.", sentence])
    assert results(report, "p") == [pytest.approx(p)] and conditions(report)


@pytest.mark.parametrize(
    "sentence",
    [
        "A paired t-test found it, t(11.8) = 2.50, p = .028.",
        "Tea scored more (5.00 ± 1.00) than milk (4.00 ± 2.00), t(38) = 9.00, p < .001.",
    ],
)
def test_a_finding_that_needs_its_sentence_gets_it(drafted, sentence):
    (condition,) = conditions(drafted([sentence]))
    assert condition.endswith('status == "inconsistent"')


def test_edited_words_no_longer_pass_for_the_papers(drafted, tmp_path):
    drafted(["Noise differed, t(28) = 1.10, p = .01."])
    edit(tmp_path, next(tmp_path.glob("data/a/*.csv")), "1.10", "1.20")
    (claim,) = examine(tmp_path)[0].reports["a"].claims.values()
    assert claim.provisional


@pytest.mark.parametrize(
    ("headings", "right", "wrong", "p"),
    [
        ("z | p", "1.96 | 0.05", "0.50 | 0.03", 2 * stats.norm.sf(0.5)),
        ("p | t", "<0.001 | 9.10", "<0.001 | −0.50", 2 * stats.norm.sf(0.5)),
        ("t | df | p", "2.20 | 28 | .036", "1.10 | 28 | .01", 2 * stats.t.sf(1.1, 28)),
        ("F(2, 40) | p", "9.90 | <.001", "1.10 | <.001", stats.f.sf(1.1, 2, 40)),
        ("B | SE | p", "0.98 | 0.50 | .05", "0.20 | 0.40 | .002", 2 * stats.norm.sf(0.5)),
        ("OR | 95% CI | p", "2.05 | 1.08–3.90 | .03", "1.00 | 0.50–2.00 | .002", 1),
    ],
)
@pytest.mark.parametrize("errors", [1, 2])
def test_a_p_value_in_a_table_is_recomputed_from_its_cells(
    drafted, headings, right, wrong, p, errors
):
    rows = [f"{name} | {right}" for name in ("Age", "Sex", "Diet")]
    rows += [f"{name} | {wrong}" for name in ("Dose", "Work")[:errors]]
    report = drafted(["See the p values.", table([f"Term | {headings}", *rows])])
    assert results(report, "p") == [pytest.approx(p)] * errors
    assert only_claim(report).cells.columns == ["p"] and len(conditions(report)) == errors


def test_an_estimate_under_a_second_row_of_headings_keeps_those_headings(drafted, tmp_path):
    report = drafted([table(PANELS, header_rows=2)])
    claim = only_claim(report)
    assert claim.title == "Table 1: Model 1 (2), Infection / HR (95% CI)"
    assert claim.cells.columns == ["infection_hr", "infection_hr_low", "infection_hr_high"]
    assert results(report, "estimate") == [3.05]
    assert results(report, "outside") == [pytest.approx(3.62 - 3.05)]
    name = f"claims/{claim_files(tmp_path)[0].stem}"
    (page,) = (
        text for path, text in rendered(tmp_path).items() if re.search(rf"{name}\b.*md$", path)
    )
    assert b"Infection" in page and b"Death" not in page


def test_an_estimate_in_prose_is_set_beside_its_interval(drafted):
    report = drafted(["Sleep fell (mean difference −1.76, 95% CI −1.42 to −0.99)."])
    assert results(report, "outside") == [pytest.approx(1.76 - 1.42)]


def test_figures_whose_roundings_touch_are_not_said_to_differ_by_more(drafted):
    report = drafted(["Gout was rare, as in 111 (2.2%) of the people.", TRAITS])
    (condition,) = only_claim(report).holds_if
    assert "rounding could" in condition.says and "2.2%" in only_claim(report).title


@pytest.mark.parametrize(
    ("rows", "total", "cells"),
    [
        (f"{SAMPLE}Home\nOwned | 500 | 61.0\nRented | 220 | 29.0\nOther | 80 | 48.0", 138, (3, 1)),
        (BY_ROW.format("13.9"), 83, (1, 3)),
    ],
)
def test_shares_are_added_up(drafted, rows, total, cells):
    report = drafted([table(rows)])
    claim = only_claim(report)
    assert results(report, "computed") == [pytest.approx(total)] and "shares" in claim.title
    assert (len(claim.cells.rows), len(claim.cells.columns)) == cells


@pytest.mark.parametrize(
    ("sentence", "stated", "computed"),
    [
        ("The researchers found that 13.1 per cent had diabetes.", 13.1, 11.3),
        ("Snoring raised the odds of depression by 240%.", 240, 140),
        ("In all, 31% of participants had insomnia.", 31, 37.6),
        ("The team followed 4,182 people.", 4182, 4812),
        ("Daily walkers had a 72% lower risk of stroke.", 72, 28),
        ("Walking daily cut the risk of stroke by 28 percentage points.", 28, 28),
    ],
)
def test_a_releases_figure_is_set_beside_the_papers(drafted, sentence, stated, computed):
    odds = table("Habit | Odds ratio for depression\nSnoring | 2.40\nTea | 1.10", "Table 2")
    report = drafted([STUDY, TRAITS, odds], [sentence])
    assert only_claim(report).claim.strip() == sentence
    assert results(report, "stated") == [stated]
    assert results(report, "computed") == [pytest.approx(computed)]
    assert conditions(report)[0].startswith("agrees" if stated == computed else "not agrees")


def test_a_loss_where_lower_is_better_is_not_left_out(drafted):
    rows = RESULTS.replace("6.28", "8.00").replace("66.2", "69.9")
    report = drafted(["Heron-7B outperforms Crane-8B on all benchmarks.", table(rows)])
    assert results(report, "margin") == pytest.approx([1, 3.2, 6.3, 3.4, -0.48])
    assert conditions(report)[0].endswith("wer.margin < 0")


def test_a_tie_is_about_the_tied_cells_and_their_bold(drafted):
    rows = """Model | A | B | C | D | E
        Finch | 61.3 | 52.4 | 30.8 | 44.6 | 20.5
        Crane | *68.9 | 71.7 | 41.5 | *61.7 | 28.7
        Heron | 66.2 | *74.9 | *41.5 | *61.7 | *33.1"""
    level, bold = conditions(drafted([table(rows)]))
    assert level.endswith("c.margin) == 0")
    assert bold == "bold(table_1.heron.c) and not bold(table_1.crane.c)"


def test_a_mixed_average_is_shown_to_match_the_mixture(drafted):
    rows = """Model | A | B | Avg
        Finch | 40.0 / 44.0 | 56.0 / 50.0 | 50.0
        Crane | 61.0 / 52.0 | 60.0 / 65.0 | 63.0
        Heron | 30.0 / 35.0 | 41.0 / 22.0 | 38.0"""
    report = drafted([table(rows)])
    assert results(report, "computed") == [50, 63, 38]
    assert [each[:6] for each in conditions(report)] == ["agrees"] * 3


def test_a_claim_names_no_cell_that_its_lead_does_not_question(drafted):
    copy = RESULTS.replace("52.4", "57.4").replace("58.3", "53.8")
    report = drafted([table(RESULTS)], [table(copy)])
    cells = only_claim(report).cells
    assert (cells.rows, cells.columns) == (["finch_7b"], ["gsm8k"])
    assert results(report, "computed") == [52.4, 58.3]


def test_a_lead_without_a_check_is_still_drafted_and_says_so(drafted, tmp_path):
    report = drafted([table(RESULTS)], [table(RESULTS.replace("88.1", "-"))])
    assert not conditions(report) and not report.results
    assert "No check could be written" in claim_files(tmp_path)[0].read_text()


def test_a_check_whose_conditions_fail_is_not_kept(drafted, tmp_path, monkeypatch):
    monkeypatch.setattr(arithmetic.formulas, "sides", lambda *_: ["table_1.finch_7b.mmlu"] * 2)
    drafted([table(RESULTS)], [table(RESULTS.replace("52.4", "57.4"))])
    assert "holds_if" not in yaml.safe_load(claim_files(tmp_path)[0].read_text())
    assert not list(tmp_path.glob("claims/a/checks/*"))
