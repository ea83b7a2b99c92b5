import re

import pytest

from tests.review.written import RESULTS, leads, printed, table


def test_a_copy_that_agrees_to_fewer_places_is_no_lead():
    assert not leads(table(RESULTS), announced=[table(RESULTS.replace("9.14", "9.1"))])


def test_a_cell_through_transposing_reordering_renaming_and_translation():
    copy = """
    模型 | 代码 | 知识 | 数学一 | 数学二
    我们的 | 61.7 | 66.2 | 74.9 | 41.5
    Crane | 58.3 | 68.9 | 35.2 | 35.2
    Finch | 44.6 | 61.3 | 52.4 | 30.8
    Stork | 50.2 | 79.5 | 88.1 | 33.9
    """
    (lead,) = leads(table(RESULTS), announced=[table(copy, None, flip=True)])
    assert "35.2 against 71.7" in lead.summary and "belongs to MATH-500" in lead.summary
    assert [(cell.role, cell.row, cell.column) for cell in lead.cells] == [
        ("announcement", 3, 2),
        ("paper", 2, 2),
    ]


def test_a_rivals_cell_left_blank():
    (lead,) = leads(table(RESULTS), announced=[table(RESULTS.replace("88.1", "-"))])
    assert "blank against 88.1" in lead.summary


def test_two_tables_of_the_paper():
    again = table(RESULTS.replace("58.3", "57.1"), "Table 2")
    assert printed(leads(table(RESULTS), again)) == ["57.1"]


def test_the_authors_row_repeated_in_an_ablation():
    rows = ["Variant | MMLU | GSM8K | MATH-500 | HumanEval", "Full | 66.2 | 74.9 | 41.5 | 60.4"]
    ablation = table([*rows, "Less | 60.1 | 70.3 | 38.8 | 55.5"], "Table 2")
    assert printed(leads(table(RESULTS), ablation)) == ["60.4"]


def test_base_and_chat_rows_may_share_a_label():
    chat = RESULTS.replace("66.2 | 74.9 | 41.5 | 61.7 | 6.28", "67.0 | 80.3 | 49.1 | 70.4 | 6.02")
    assert not leads(table(RESULTS), table(chat, "Table 2"))
    assert not leads(table(RESULTS), table(chat, "Table 2"), announced=[table(chat)])


def test_an_announcement_whose_whole_row_is_not_the_papers():
    newer = RESULTS.replace("66.2 | 74.9 | 41.5 | 61.7 | 6.28", "67.0 | 80.3 | 49.1 | 70.4 | 6.02")
    (lead,) = leads(table(RESULTS), announced=[table(newer)])
    assert len(lead.discrepancies) == 5


def test_figures_of_two_digits_under_a_heading_that_sounds_like_a_setting():
    rows = ["M | Name | Parameter | Value", "a | 0.61 | 0.42 | 0.35", "b | 0.78 | {} | 0.49"]
    text = "\n".join([*rows, "c | 0.83 | 0.66† | 0.52", "d | 0.91 | 0.74 | 0.58"])
    paper = table(text.format("0.57"))
    assert printed(leads(paper, announced=[table(text.format("0.49"))])) == ["0.49"]
    without_its_mark = table(text.format("0.57").replace("0.66†", "0.69"))
    assert printed(leads(paper, announced=[without_its_mark])) == ["0.69"]


def test_a_copy_may_cut_digits_off():
    assert not leads(table(RESULTS), announced=[table(RESULTS.replace("6.28", "6.2"))])


def test_two_rivals_whose_figures_have_changed_places():
    more = (
        "Egret-9B | 57.7 | 48.1 | 25.6 | 39.9 | 9.87\nWren-3B | 49.2 | 33.6 | 18.4 | 30.5 | 11.3\n"
    )
    whole = RESULTS + more + "Ibis-1B | 40.8 | 21.9 | 12.7 | 22.3 | 14.6"
    swapped = (
        whole.replace("Finch-7B", "?").replace("Crane-8B", "Finch-7B").replace("?", "Crane-8B")
    )
    found = leads(table(whole), announced=[table(swapped)])
    assert {"61.3", "68.9"} <= set(printed(found))


def test_a_column_that_the_announcement_says_is_another_setting():
    rows = ["Model | MMLU (0-shot) | GSM8K | MATH-500 | HumanEval"]
    rows += ["Finch-7B | 58.0 | 52.4 | 30.8 | 44.6", "Crane-8B | 64.1 | 71.7 | 35.2 | 58.3"]
    rows += ["Stork-70B | 77.2 | 88.1 | 33.9 | 50.2", "Heron-7B | 63.5 | 74.9 | 41.5 | 61.7"]
    assert not leads(table(RESULTS), announced=[table(rows)])


@pytest.mark.parametrize(("scale", "places"), [(1, 0), (0.01, 3), (0.01, 2)])
def test_a_copy_in_whole_numbers_or_on_another_scale(scale, places):
    def copied(text):
        scaled = re.sub(r"\d\d\.\d", lambda m: f"{float(m[0]) * scale:.{places}f}", text)
        return leads(table(RESULTS), announced=[table(scaled)])

    assert not copied(RESULTS)
    assert printed(copied(RESULTS.replace("71.7", "69.0"))) == [f"{69 * scale:.{places}f}"]


def test_two_rivals_of_one_paper_may_share_scores_by_chance():
    first = table(RESULTS)
    second = RESULTS.replace("Finch-7B | 61.3", "Box prompts | 60.8")
    assert not leads(first, table(second, "Table 2"))
    assert printed(leads(first, table(second.replace("Box prompts", "Finch"), "Table 2"))) == [
        "60.8"
    ]


def test_tables_with_no_caption_may_be_two_runs_of_one_program():
    assert not leads(table(RESULTS, None), table(RESULTS.replace("61.3", "60.8"), None))
