import pytest

from smallprint.review.authors import own_names

HEADINGS = ["Crane-8B", "Heron-7B-Base", "QuizBench", "MMLU"]


@pytest.mark.parametrize(
    "opening",
    [
        "Heron: a small model\n\nIt is open.",
        "Heron Technical Report\n\nIt is open.",
        "Small models\n\nWe introduce Heron 7B, which is open.",
        "Heron: a small model\n\nWe develop QuizBench, a harder benchmark.",
        "Small models\n\nHeron is open. Heron is small. Heron outperforms Crane. Try Heron.",
    ],
)
def test_the_authors_model_without_its_size(opening):
    assert own_names(opening, HEADINGS) == {("heron",)}


def test_a_name_that_is_only_repeated_is_nobodys():
    assert not own_names("Birds\n\nHeron nests. Heron eggs. Heron chicks. Heron food.", HEADINGS)


def test_an_abbreviation_that_the_abstract_introduces():
    opening = "Small models\n\nWe introduce a novel Greedy Layer Pruning (GLP) method."
    assert own_names(opening, ["Crane", "GLP"]) == {("glp",)}


def test_a_much_repeated_rival_is_not_guessed_where_a_row_says_ours():
    opening = "Birds\n\nCrane is open. Crane is small. We outperform Crane. Try Crane."
    assert not own_names(opening, ["Crane", "Ours"])
