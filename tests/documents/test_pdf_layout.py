"""Where a PDF's cells, paragraphs and columns begin and end."""

import random

import pytest

from smallprint.documents import pdf
from smallprint.documents.pdf import hyphens
from tests.documents.drawn import lines, words, write
from tests.documents.papers import sentence, typeset

COLUMNS = [
    ["The young trees were", "planted in clay and", "most of them died there."],
    ["Hardy and quick is how", "the nursery had sold the", "older kind to the town."],
    ["Nobody had thought to", "ask what the soil was", "like under the square."],
]
FULL = "the wardens counted every nest along the northern shore"


@pytest.fixture
def text(tmp_path):
    return lambda *pages: pdf.extract(write(tmp_path / "a.pdf", *pages)).text


@pytest.mark.parametrize("count", [2, 3])
@pytest.mark.parametrize("stagger", [0, 4])
def test_columns_drawn_line_by_line_are_read_down(text, count, stagger):
    content = "".join(
        words(40 + 180 * number, 700 - 12 * row - stagger * number, column[row])
        for row in range(3)
        for number, column in enumerate(COLUMNS[:count])
    )
    assert text(content).split() == " ".join(map(" ".join, COLUMNS[:count])).split()


def test_a_table_of_phrases_is_read_across(text):
    rows = [(f"Trees of kind {kind}", "Planted in the spring") for kind in "ABCD"]
    content = "".join(
        words(40, 700 - 12 * at, left) + words(240, 700 - 12 * at, right)
        for at, (left, right) in enumerate(rows)
    )
    assert text(content).splitlines() == list(map("\t".join, rows))


def test_a_word_drawn_after_its_line_takes_its_place(text):
    line = words(60, 700, "It did") + words(101.5, 700, "take root")
    content = line + words(60, 688, "in the clay.") + words(84.7, 700, "not")
    assert text(content) == "It did not take root in the clay."


def test_a_smaller_cell_is_not_a_superscript(text):
    row = words(60, 700, "Silver birch") + words(200, 702, "12.5", 7) + words(300, 702, "40", 7)
    assert text(row + words(307.8, 705, "a", 5)) == "Silver birch\t12.5\t40^a"


@pytest.mark.parametrize(
    ("before", "lowered", "after", "expected"),
    [("85.3", "0.2", "", "85.3 0.2"), ("log", "10", "5", "log10 5"), ("H", "2", "O", "H2O")],
)
def test_a_subscript_stays_out_of_a_number(text, before, lowered, after, expected):
    content = f"BT 60 700 Td /F 10 Tf (So {before}) Tj /F 7 Tf -2 Ts ({lowered}) Tj "
    assert text(f"{content} /F 10 Tf 0 Ts ({after}) Tj ET") == f"So {expected}"


def test_a_justified_label_is_one_cell(text):
    row = words(60, 700, "Mean height of saplings", state="9 Tw") + words(300, 700, "1.5")
    assert text(row) == "Mean height of saplings\t1.5"


def test_a_sentence_goes_on_past_a_sidebar(text):
    sidebar = words(20, 700, "OPEN ACCESS", 14) + words(
        20, 600, "Cite this as the second report", 7
    )
    read = text(
        lines(200, 80, [FULL] * 3) + sidebar, lines(200, 700, ["and found that two were empty."])
    )
    assert "northern shore and found that" in read


def test_a_last_line_in_other_type_stays_in_its_paragraph(text):
    read = text(lines(60, 700, [FULL] * 3) + words(60, 664, "at example.org/nests.", 11))
    assert read.endswith("northern shore at example.org/nests.")


def test_a_sentence_does_not_run_on_into_a_new_section(text):
    first = lines(60, 300, [FULL] * 3) + words(60, 100, "Figure 1: The shore.")
    second = words(60, 720, "Methods", 13) + lines(60, 700, ["Boats left the harbour at dawn."])
    assert "shore Boats" not in text(first, second)


def test_an_equation_at_a_page_s_foot_is_not_skipped(text):
    read = text(
        lines(60, 100, [FULL] * 3) + words(150, 56, "n = 2k"),
        lines(60, 700, ["where k is the count of pairs."]),
    )
    assert read.index("n = 2k") < read.index("where k")


@pytest.mark.parametrize(("indent", "between"), [(0, " "), (12, "\n\n")])
def test_a_full_stop_at_a_column_s_foot_ends_a_paragraph_only_before_an_indent(
    text, indent, between
):
    following = words(320 + indent, 700, "Two of the nests were empty, and") + words(
        320, 688, "one was not."
    )
    assert f"shore.{between}Two" in text(lines(40, 90, [f"{FULL}."] * 3) + following)


@pytest.mark.parametrize("spacing", ["spacing: 1.4em", "spacing: 0.65em, first-line-indent: 1.5em"])
def test_paragraphs_end_with_a_blank_line_and_columns_do_not(tmp_path, spacing):
    rng = random.Random(3)
    paragraphs = [" ".join(sentence(rng) for _ in range(3)) for _ in range(14)]
    source = "#set page(height: 9cm, columns: 2)\n#set text(hyphenate: false)\n"
    source += f"#set par(justify: true, {spacing})\n"
    path = typeset(tmp_path / "a.pdf", source + "\n\n".join(paragraphs))
    assert pdf.extract(path).text.split("\n\n") == paragraphs


@pytest.mark.parametrize(
    ("line", "following", "joined"),
    [("out-of-", "the-box", "out-of-the-box"), ("self-super-", "vised", "self-supervised")],
)
def test_a_compound_that_breaks_at_one_of_its_hyphens_keeps_it(line, following, joined):
    words = hyphens.vocabulary(["It is one of the super ones."])
    assert hyphens.ended(line, following, words) + following == joined


def test_a_hanging_line_after_a_colon_stays_in_its_paragraph(text):
    first, second = "00 Nests on the shore:", "Nests on the shore:"
    assert text(words(40, 700, first) + words(53.9, 688, second)) == f"{first} {second}"


def test_justified_statistics_are_not_a_row(text):
    prose, statistics = "the risk was higher after adjusting for age", "HR 2.05, CI 1.08, p 0.03;"
    spread = words(40, 688, "HR 2.05,") + words(120, 688, "CI 1.08,") + words(191, 688, "p 0.03;")
    assert text(words(40, 700, prose) + spread) == f"{prose} {statistics}"
