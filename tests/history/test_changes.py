import json

import pytest

from tests.projects import edit, write
from tests.repositories import (
    AUDIT,
    CLAIM,
    append,
    command,
    commit,
    committed,
    correct,
    git,
    kettle,
    succeed,
    withdraw,
)


@pytest.fixture
def root(tmp_path):
    succeed(kettle(tmp_path), "release", "1.0")
    return committed(tmp_path)


def changes(root, ref):
    lines = succeed(root, "diff", ref, "--json").splitlines()
    return [tuple(json.loads(line).values())[1:6] for line in lines]


@pytest.mark.parametrize("ref", ["1.0", "v1.0", "HEAD", "main"])
def test_layout_is_not_substance(root, ref):
    edit(root, CLAIM, "The paper says so, and", "The paper says so,\n  and")
    edit(root, CLAIM, "verdict: supported", "# A note.\nverdict: Supported")
    assert changes(root, ref) == []


@pytest.mark.parametrize("ref", ["1.0", "HEAD"])
def test_reports_verdicts_quotations_and_withdrawals(root, ref):
    edit(root, CLAIM, "verdict: supported", "verdict: contradicted")
    edit(root, CLAIM, "faster than the old one\n\nverdict", "faster\n\nverdict")
    withdraw(root)
    quote = "The new kettle boiled significantly faster"
    assert [(claim, kind, *sides) for claim, kind, _, *sides in changes(root, ref)] == [
        ("boils-faster", "verdict", "supported", "contradicted"),
        ("boils-faster", "quotation", f"{quote} than the old one", None),
        ("boils-faster", "quotation", None, quote),
        ("half-the-wait", "withdrawn", "overstated", None),
        ("half-the-wait", "correction", None, "<i>Another</i> model."),
        (None, "text", "[claim half-the-wait]", None),
    ]


def test_follows_a_cell_into_results_and_prose(root):
    edit(root, "example/paper.md", "171.0", "153.0")
    edit(root, "data/kettle/times.csv", "171.0", "153.0")
    succeed(root, "pin", "kettle", "paper", "example/paper.md", "--replace")
    found = changes(root, "HEAD")
    assert found == changes(root, "1.0")
    assert (None, "number", "times.new.mean", "171.0", "153.0") in found
    assert ("half-the-wait", "number", "time_saved.new.share", "16%", "25%") in found
    cut = ("… cuts the wait by 16%.", "… cuts the wait by 25%.")
    assert ("half-the-wait", "text", "Fair wording", *cut) in found
    assert [kind for _, kind, *_ in found].count("source") == 1


def test_the_terminal_says_whether_a_cell_came_or_went(root):
    table = "tables:\n  own: {file: own.csv, title: Ours, origin: We timed it.}\n"
    edit(root, AUDIT, "tables:\n", table)
    commit(write(root, {"data/kettle/own.csv": "id,n\na,1\nb,2\n"}))
    write(root, {"data/kettle/own.csv": "id,n\na,3\nc,2\n"})
    lines = ["own.a.n: 1 -> 3", "own.b.n removed: 2", "own.c.n added: 2"]
    assert set(lines) <= set(map(str.strip, succeed(root, "diff", "HEAD").splitlines()))


def test_reading_a_commit_runs_nothing_and_leaves_the_tree_alone(root):
    mark = root / "ran"
    hook = f"open({str(mark)!r}, 'w')"
    write(root, {"hook.py": hook, ".gitattributes": "claims export-ignore\n*.yml filter=mark\n"})
    edit(root, "mkdocs.yml", "theme:", "hooks: [hook.py]\ntheme:")
    commit(root)
    git(root, "config", "filter.mark.smudge", f"touch {mark}; cat")
    edit(root, CLAIM, "title: It boils faster", "title: Faster")
    status = git(root, "status", "--porcelain")
    assert changes(root, "HEAD") == [("boils-faster", "text", "Title", "It boils faster", "Faster")]
    assert git(root, "status", "--porcelain") == status
    assert not mark.exists()


def test_compares_a_project_in_a_folder_with_a_commit_before_it(tmp_path):
    committed(tmp_path)
    root = kettle(tmp_path / "audits")
    commit(tmp_path)
    assert changes(root, "HEAD") == []
    assert [kind for _, kind, *_ in changes(root, "HEAD^")] == ["added", "added"]


def test_says_when_the_commit_is_broken(root):
    edit(root, CLAIM, "verdict:", "verdikt:")
    commit(root)
    edit(root, CLAIM, "verdikt:", "verdict:")
    assert "HEAD has problems of its own" in succeed(root, "diff", "HEAD")


def test_an_edited_record_is_caught(root):
    edit(root, "data/releases/1.0.json", '"supported"', '"contradicted"')
    status, output = command(root, "diff", "HEAD")
    assert status == 1 and "data/releases/1.0.json: this release's record was edited" in output


@pytest.mark.parametrize("ref", ["2.0", "--output=x", "HEAD:claims"])
def test_an_unknown_ref_is_refused(root, ref):
    status, output = command(root, "diff", "--", ref)
    assert status == 1 and "The releases are 1.0." in output


REPLY = """replies:
  - by: A. Author
    url: https://example.org/1
    text: |
      We disagree.

      See our erratum.
"""


@pytest.mark.parametrize("ref", ["1.1", "HEAD"])
@pytest.mark.parametrize(
    ("name", "old", "new", "what"),
    [
        (CLAIM, "example.org/1", "example.org/2", "Address and date of reply by A. Author"),
        (CLAIM, "our erratum", "nothing", "Reply by A. Author"),
        (
            CLAIM,
            "source: paper\n",
            "source: paper\n    where: Results\n",
            "Place of “The new kettle",
        ),
        (AUDIT, "summary: >\n ", "summary: >\n  Sadly,", "Summary"),
        ("docs/kettle/index.md", "# ", "# Oh, ", "Article"),
    ],
)
def test_smaller_edits_show(root, ref, name, old, new, what):
    append(root, CLAIM, REPLY)
    succeed(root, "release", "1.1")
    commit(root)
    edit(root, name, old, new)
    ((_, kind, said, before, after),) = changes(root, ref)
    assert kind == ("reply" if "reply by" in what.lower() else "text")
    assert said.startswith(what) and before != after


def test_a_reply_keeps_its_paragraphs(root):
    append(root, CLAIM, REPLY)
    assert changes(root, "1.0")[0][3:] == (None, "We disagree.\n\nSee our erratum.")


def test_each_edit_to_an_article_is_shown_apart(root):
    append(root, "docs/kettle/index.md", "\nOne is red.\n\nTwo stays.\n\nThree is blue.\n")
    commit(root)
    edit(root, "docs/kettle/index.md", "red.\n\nTwo stays.\n\nThree is blue", "pink.\n\nTwo\nstays")
    assert [change[2:] for change in changes(root, "HEAD")] == [
        ("Article", "One is red.", "One is pink."),
        ("Article, paragraph removed", "Three is blue.", None),
    ]


def test_cells_that_are_added_as_evidence_are_reported_in_words(root):
    edit(root, CLAIM, "evidence:\n", "evidence:\n  - {table: times, columns: mean}\n")
    assert "Cells given as evidence added" in succeed(root, "diff", "1.0")
    succeed(root, "release", "1.1")
    edit(root, "data/releases/1.1.json", "Cells given", "CellTexts given")
    assert changes(root, "1.1") == []


def test_diff_compares_with_the_latest_release_unless_told_otherwise(tmp_path):
    root = kettle(tmp_path)
    assert "Nothing is released. Nothing is committed" in command(root, "diff")[1]
    succeed(root, "release", "1.0")
    correct(root)
    succeed(root, "release", "1.1")
    assert "Nothing of substance" in succeed(root, "diff")
    assert "supported -> contradicted" in succeed(root, "diff", "v1")
