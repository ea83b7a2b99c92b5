import pytest
from typer.testing import CliRunner

from smallprint import project
from smallprint.cli import app
from smallprint.history import snapshot
from smallprint.problems import Problems
from tests.projects import edit, examine, rendered, small_project, write

GAP = "title: How wide is the gap?\ntable: survey\nformulas: {gap: old - new}\n"
ABOUT_CELLS = """\
title: The stress rating
cells: {table: survey, rows: stress, columns: new}
holds_if: gaps.stress.gap > 0
"""


@pytest.fixture
def root(tmp_path):
    files = {"claims/a/stress.yml": ABOUT_CELLS, "claims/a/checks/gaps.yml": GAP}
    return write(small_project(tmp_path), files)


@pytest.mark.parametrize("judgement", ["", "verdict:\nwhy:", "verdict: supported", "why: So."])
def test_a_draft_and_its_check_are_left_out_with_a_warning(root, judgement):
    write(root, {"claims/a/stress.yml": ABOUT_CELLS + judgement})
    evidence, (problem,) = examine(root)
    assert problem.warning and problem.place.file == "claims/a/stress.yml"
    assert list(evidence.reports["a"].claims) == ["calmer"]
    assert not any(
        b"How wide" in data or b"stress rating" in data for data in rendered(root).values()
    )


def test_a_check_that_the_article_shows_stays(root):
    edit(root, "docs/a/index.md", "{{ table(survey) }}", "{{ table(gaps) }}")
    assert "gaps" in examine(root)[0].reports["a"].results


def test_a_conditional_check_is_published_only_while_a_finished_claim_uses_it(root):
    write(root, {"claims/a/checks/gaps.yml": GAP + "only_if_used: true"})
    write(root, {"claims/a/stress.yml": ABOUT_CELLS + "verdict: supported\nwhy: It is lower."})
    evidence, problems = examine(root)
    assert "gaps" in evidence.reports["a"].results and not problems

    (root / "claims/a/stress.yml").unlink()
    (problem,) = examine(root)[1]
    assert problem.warning and problem.place.file == "claims/a/checks/gaps.yml"
    assert not any(b"How wide" in data for data in rendered(root).values())


def test_a_preview_shows_a_draft_as_one_even_if_it_has_a_verdict(root):
    write(root, {"claims/a/stress.yml": ABOUT_CELLS + "verdict: contradicted"})
    problems = Problems()
    evidence = project.examine(root, problems, preview=True)
    assert not problems
    page = project.render(root, evidence, "Audits", None).files["a/claims/stress/index.md"].decode()
    assert 'data-verdict="draft"' in page and "ontradicted" not in page


def test_a_draft_blocks_a_release(root):
    result = CliRunner().invoke(app, ["release", "1.0", "--dir", str(root)])
    assert result.exit_code == 1
    assert "while this claim is a draft" in result.output and "left out" not in result.output
    assert not (root / "data/releases").exists()


def test_cells_can_stand_in_place_of_a_statement(root):
    write(root, {"claims/a/stress.yml": ABOUT_CELLS + "verdict: supported\nwhy: It is lower."})
    evidence, problems = examine(root)
    assert not problems
    statement = snapshot.take(evidence)["a"].claims["stress"].statement
    assert (statement.source, statement.standing) == ("paper", "found")
    assert statement.text == "Table 2: Stress, new: 1.67"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("rows: stress", "rows: strain", 'survey has no row "strain"'),
        ("table: survey", "table: poll", 'no table "poll"'),
        ("holds_if", "claim: less stressed\nholds_if", "in place of a statement"),
    ],
)
def test_mistakes_in_cells_are_reported(root, old, new, message):
    edit(root, "claims/a/stress.yml", old, new)
    assert message in examine(root)[1][0].message


def test_a_word_in_a_sentence_does_not_publish_the_check_of_that_name(root):
    edit(root, "docs/a/index.md", "{{ table(survey) }}", "The gaps are wide. Mind the gaps.")
    assert "gaps" not in examine(root)[0].reports["a"].results
