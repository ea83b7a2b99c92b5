import pytest

from tests.review.written import leads, printed, table

SCORES = """
Model | A | B | C | D | E
Finch | 61.3 | 52.4 | 30.8 | 44.6 | 20.5
Crane | *68.9 | 71.7 | {} | 58.3 | 28.7
Heron | 66.2 | *74.9 | *41.5 | *61.7 | *33.1
"""


@pytest.mark.parametrize("flip", [False, True])
def test_bold_over_a_higher_rival(flip):
    assert not leads(table(SCORES.format("35.2"), flip=flip))
    (lead,) = leads(table(SCORES.format("43.0"), flip=flip))
    assert "is bold at 41.5, but Crane has 43.0" in lead.summary
    assert [(each.row, each.column) for each in lead.cells] == [(3, 3), (3, 2) if flip else (2, 3)]


def test_the_lowest_may_be_best_with_no_arrow():
    assert not leads(table(SCORES.format("35.2").replace("*33.1", "*13.1")))


def test_an_arrow_says_which_way_is_better():
    assert printed(leads(table(SCORES.format("35.2").replace("| E", "| E ↓")))) == ["33.1"]


@pytest.mark.parametrize("heading", [["Large"], []])
def test_bold_within_groups_whether_named_or_only_ruled_off(heading):
    small = ["a | 41.1 | *38.2 | 20.3", "b | *45.4 | 33.5 | *26.6"]
    large = ["c | *71.7 | 60.8 | 55.9", "d | 69.1 | *64.2 | *58.3"]
    assert not leads(table(["M | A | B | C", *["Small"] * len(heading), *small, *heading, *large]))


def test_bold_within_pairs_of_columns():
    rows = ["M | Small | Small | Large | Large", "M | Base | Ours | Base | Ours"]
    rows += ["A | 41.1 | *45.4 | 69.1 | *71.7", "B | *38.2 | 33.5 | 60.8 | *64.2"]
    assert not leads(table([*rows, "C | 20.3 | *26.6 | 55.9 | *58.3"], header_rows=2))


def test_a_stronger_model_shown_for_reference_does_not_compete():
    assert not leads(table(SCORES.format("35.2") + "Giant | 88.0 | 91.2 | 70.4 | 60.1 | 64.0"))


def test_bold_may_just_mark_the_authors_row():
    ours = SCORES.format("35.2").replace("*68.9", "68.9").replace("66.2", "*66.2")
    assert not leads(table(ours))
    assert printed(leads(table(ours, caption="The best results are in bold."))) == ["66.2"]


def test_a_rule_for_ties_in_another_caption():
    rule = table("M | A\nx | 1.0", "Table 2", "Scores within 0.3 of the best are bold too.")
    assert not leads(table(SCORES.format("41.7")), rule)
    assert leads(table(SCORES.format("41.7")))


def test_one_side_of_a_tie_only_where_other_ties_are_shared():
    assert not leads(table(SCORES.format("41.5")))
    (lead,) = leads(table(SCORES.format("41.5").replace("58.3", "*61.7")))
    assert lead.kind == "bold_tie"


def test_bold_may_be_among_open_models_or_among_small_ones():
    closed = (
        SCORES.format("43.0").replace("Crane | *68.9", "GPT-4o | 60.9").replace("66.2", "*66.2")
    )
    assert leads(table(closed, caption="The best result is bold."))
    assert not leads(table(closed, caption="The best open result is bold."))
    large = closed.replace("GPT-4o", "Crane-70B").replace("Heron", "Heron-7B")
    assert not leads(table(large, caption="The best result is bold."))


def test_bold_along_the_authors_row_where_other_tables_mark_the_best():
    ours = SCORES.format("35.2").replace("*68.9", "68.9").replace("66.2", "*66.2")
    other = table(["M | F | G | H", "Crane | *12.5 | 20.1 | 7.7", "Heron | 11.0 | *22.4 | *9.3"])
    assert printed(leads(table(ours, "Table 2"), other)) == ["66.2"]


def test_underlining_that_is_not_on_the_second_best():
    text = """
    Model | A | B | C | D
    Egret | 50.5 | 41.2 | 22.9 | 39.0
    Finch | _61.3 | 52.4 | {} | _58.6
    Crane | 58.9 | _71.7 | _35.2 | 44.3
    Heron | *66.2 | *74.9 | *41.5 | *61.7
    """
    caption = "The best is bold, and the second best is underlined."
    assert not leads(table(text.format("30.8"), caption=caption))
    (lead,) = leads(table(text.format("36.8"), caption=caption))
    assert "is underlined at 35.2, but Finch has 36.8" in lead.summary
    (lead,) = leads(table(text.format("46.8"), caption=caption))
    assert "is bold at 41.5" in lead.summary


def test_a_closed_model_above_classes_that_are_only_ruled_off():
    small = ["a | 41.1 | *38.2 | 20.3", "b | *45.4 | 33.5 | *26.6"]
    large = ["c | *71.7 | 60.8 | 55.9", "d | 69.1 | *64.2 | *58.3"]
    assert not leads(table(["M | A | B | C", "GPT-4o | 40.0 | 31.0 | 29.9", *small, *large]))


@pytest.mark.parametrize(
    "caption",
    [
        "In-domain results are in bold.",
        "Four layers are the best trade-off. The default is in bold.",
        "The highest factor loadings are in bold.",
    ],
)
def test_a_caption_may_give_bold_another_meaning(caption):
    assert not leads(table(SCORES.format("43.0"), caption=caption))


@pytest.mark.parametrize("measure", ["Bias", "Coverage", "Diversity →"])
def test_some_measures_aim_at_a_value(measure):
    assert not leads(table(SCORES.format("43.0").replace("| C |", f"| {measure} |")))


def test_a_lone_footnote_on_the_rival_may_rule_it_out():
    assert not leads(table(SCORES.format("43.0").replace("Crane", "Crane†")))


def test_two_contests_of_three_will_do_if_the_caption_says_best():
    rows = ["M | A | B | C", "a | 73.8 | 45.1 | 56.7", "b | *75.9 | 47.4 | 62.6"]
    rows += ["Heron | 75.4 | *48.5 | *61.6"]
    assert not leads(table(rows))
    assert printed(leads(table(rows, caption="Best in bold."))) == ["61.6"]


def test_pairs_of_sizes_are_not_read_along_their_rows():
    small = ["Crane-3B | 53.8 | 35.1 | 46.7 | *23.3", "Heron-3B | *55.4 | *38.5 | *51.6 | 21.9"]
    large = ["Crane-7B | 73.8 | 45.1 | 62.6 | *33.3", "Heron-7B | *75.4 | *48.5 | *61.6 | 31.9"]
    assert printed(leads(table(["M | A | B | C | D", *small, *large]))) == ["61.6"]


def test_a_column_of_precisions_is_not_one_of_p_values():
    rows = ["Model | P | R | F1 | EM", "Crane | 80.1 | 40.2 | 53.5 | *44.0"]
    rows += ["Finch | 50.2 | 50.2 | 50.2 | 31.9", "Heron | *70.3 | *66.0 | *68.1 | 41.5"]
    assert printed(leads(table(rows, caption="The best is in bold."))) == ["70.3"]
