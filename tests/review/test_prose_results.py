import pytest

from tests.review.written import RESULTS, leads, printed, table


@pytest.mark.parametrize("flip", [False, True])
@pytest.mark.parametrize(
    ("sentence", "wrong"),
    [
        ("Heron-7B scores 75.9 on GSM8K and 41.5 on MATH-500.", ["75.9"]),
        ("Heron does well on MMLU (66.2) and HumanEval (62.7).", ["62.7"]),
        ("On MMLU and GSM8K, our model gets 66.2% and 73.1%, respectively.", ["73.1"]),
        ("As Table 1 shows, Heron-7B reaches 42.1%.", ["42.1"]),
        ("Crane-8B gets 69.8 on MMLU.", ["69.8"]),
        ("Heron-7B scores 74.9 on GSM8K, a WER of 6.3 and 0.415 on MATH-500.", []),
        ("Heron-7B scores about 75.5 on GSM8K.", []),
        ("With majority voting, Heron-7B scores 79.0 on GSM8K.", []),
        ("Heron-7B scores 63.0 on BBH, and does well on MMLU.", []),
        ("On GSM8K, Heron-7B is close to Egret-9B (75.6).", []),
        ("Heron-7B scores 47.9 on GSM8K.", ["47.9"]),
        ("With only 7B parameters, Heron-7B scores 75.9 on GSM8K.", ["75.9"]),
        ("With two examples, Heron-7B scores 71.0 on GSM8K.", []),
        ("Removing the filter takes Heron-7B to 71.0 on GSM8K.", []),
        ("Students reach 70.0 on GSM8K, a little below Heron-7B.", []),
        ("Heron-7B scores 79.0 on GSM8K with eight samples.", []),
        ("With a GSM8K score of 75.9, Heron-7B comes second.", ["75.9"]),
        ("Heron-7B has a refusal rate of 70.2% on GSM8K.", []),
        ("Heron-7B answers 70.2% of the long questions in GSM8K.", []),
        ("Heron-7B scores 70.2 on the hard subset of GSM8K.", []),
        ("Our first checkpoint scored 70.2 on GSM8K.", []),
        ("Pruned to half its size, Heron-7B scores 70.2 on GSM8K.", []),
        ("Heron-7B writes 70.2% fewer words on GSM8K.", []),
        ("At half precision, Heron-7B scores 70.2 on GSM8K.", []),
        ("A longer prompt takes Heron-7B to 77.3 on GSM8K.", []),
        ("In mathematics, Heron-7B scores 75.9 on GSM8K.", ["75.9"]),
        ("Notably, Heron-7B scores 77.3 on GSM8K.", ["77.3"]),
        ("Heron-1B scores 70.2 on GSM8K.", []),
    ],
)
def test_scores(sentence, wrong, flip):
    assert printed(leads(table(RESULTS, flip=flip), prose=sentence)) == wrong


def test_a_rating_is_a_whole_number_but_a_round_one_is_approximate():
    ratings = table(["Model | Codeforces | MMLU", "Crane | 1134 | 61.0", "Heron | 1824 | 66.2"])
    assert printed(leads(ratings, prose="Heron reaches 1,842 on Codeforces.")) == ["1,842"]
    assert not leads(ratings, prose="Heron reaches 1,800 on Codeforces.")


def test_the_announcement_is_held_to_the_papers_table():
    (lead,) = leads(table(RESULTS), announcement="Heron-7B scores 76.9% on GSM8K.")
    assert lead.place.role == "announcement"
    assert "has 76.9%" in lead.summary and "gives 74.9 for Heron-7B, GSM8K" in lead.summary


@pytest.mark.parametrize(
    ("sentence", "wrong"),
    [
        ("On GSM8K, Heron-7B improves on Crane-8B by 5.2 points.", ["5.2"]),
        ("Heron-7B is 8.3 points higher than Crane-8B on MATH-500.", ["8.3"]),
        ("Heron-7B shows a gain of 4.4 on HumanEval over the second-best model.", ["4.4"]),
        ("Heron-7B gains by 3.2 and 9.9 points on GSM8K and MATH-500, respectively.", ["9.9"]),
        ("On GSM8K, Heron-7B improves on Crane-8B by 5 points.", ["5"]),
        ("Against Crane-8B, Heron-7B gains 4.5 points on GSM8K.", ["4.5"]),
        ("On GSM8K, Heron-7B improves on Crane-8B by 3 points.", []),
        ("Heron-7B beats Crane-8B by 3.2 GSM8K and 4.4 HumanEval.", ["4.4"]),
        ("Heron-7B trails Crane-8B on MMLU by 2.7 points and beats it on GSM8K.", []),
        ("Heron-7B tops Crane-8B in logic (+4.9) and GSM8K (+3.2).", []),
        ("Heron-7B's GSM8K gains on Crane-8B range from +3.2 to +9.9.", []),
        ("On GSM8K, Heron-7B cuts the mistakes of Finch-7B and Crane-8B by 91.3%.", []),
        ("Heron-7B improves upon Crane-8B by 4.2 points on GSM8K.", ["4.2"]),
        ("On GSM8K, Heron-7B improves on Crane-8B by 3.2 points.", []),
        ("On GSM8K, Heron-7B improves on Crane-8B by 3.3 points.", []),
        ("On GSM8K, Heron-7B improves on Crane-8B by 4.5%.", []),
        ("On GSM8K, Heron-7B improves by 12.3 points during training.", []),
    ],
)
def test_gains(sentence, wrong):
    assert printed(leads(table(RESULTS), prose=sentence)) == wrong


def fractions(label, ours):
    return table(
        ["Method | Recall | Precision", "Crane | 0.3120 | 0.550", f"Heron | {ours} | 0.571"], label
    )


def test_points_between_fractions_are_held_to_the_nearest_of_several_tables():
    tables = fractions("Table 1", "0.6350"), fractions("Table 2", "0.4170")
    assert not leads(*tables, prose="Heron beats Crane by 32.30% in recall.")
    (lead,) = leads(*tables, prose="Heron beats Crane by 11.20% in recall.")
    assert "Table 2" in lead.summary and "a difference of 10.50 points" in lead.summary


def test_gains_listed_respectively_need_as_many_tests():
    sentence = "On GSM8K, Heron-7B beats Crane-8B by 4.1 and 5.6 points in two runs, respectively."
    assert not leads(table(RESULTS), prose=sentence)


def test_one_lead_for_a_gain_that_both_documents_give():
    sentence = "On GSM8K, Heron-7B improves on Crane-8B by 5.2 points."
    (lead,) = leads(table(RESULTS), prose=sentence, announcement=sentence)
    assert [each.role for each in lead.statements] == ["paper", "announcement"]


@pytest.mark.parametrize(
    ("sentence", "wrong"),
    [
        ("Once tuned, the net gets 74.9 on GSM8K and 43.5 on MATH-500.", ["43.5"]),
        ("Once tuned, Heron gains on Crane in GSM8K (+3.2) and HumanEval (+3.9).", ["3.9"]),
        ("The net gets 74.9 on GSM8K and 43.5 on MATH-500 with voting.", []),
        ("The net gets 74.9 on GSM8K, while another gets 43.5 on MATH-500.", []),
        ("The net gets 74.9 on GSM8K and Egret-9B 43.5 on MATH-500.", []),
    ],
)
def test_another_figure_of_the_sentence_shows_which_row_is_meant(sentence, wrong):
    assert printed(leads(table(RESULTS), prose=sentence)) == wrong


@pytest.mark.parametrize(
    "sentence",
    [
        "Heron-7B scores 77.3 on GSM8K and 45.0 on MATH-500.",
        "Heron-7B scores 81.3 on GSM8K.",
        "As Table 4 shows, Heron-7B scores 75.9 on GSM8K.",
        "Egret-2B-Heron scores 75.9 on GSM8K.",
        "In Table 1, Heron-7B passes all the large models of one survey, like Egret-70B (62.0%).",
    ],
)
def test_results_from_a_table_that_was_not_read(sentence):
    assert not leads(table(RESULTS), prose=sentence)


def test_a_gain_is_not_worked_out_from_other_gains():
    rows = ["Model | MMLU | Avg. gain", "Crane | 61.0 | 1.50%", "Heron | 66.2 | 9.80%"]
    assert not leads(table(rows), prose="In Table 1, Heron beats Crane on average by 8.05%.")


def test_a_gain_of_the_tuned_models_is_not_held_to_the_base_models():
    base = table(["Model | MMLU | BBH", "Crane | 70.5 | 50.1", "Heron | 73.4 | 55.0"])
    tuned = table(["Model | MMLU", "Crane Inst. | 74.1", "Heron Inst. | 76.2"], "Table 2")
    assert not leads(base, tuned, prose="On MMLU, our model beats Crane by 2.1%.")


def test_among_thousands_of_pairs_of_rows_no_gain_is_questioned():
    variants = [f"Heron-v{n} | {60 + n / 100:.2f}" for n in range(60)]
    sentence = "In Table 1, our model beats Crane by 12.75 on MMLU."
    assert leads(table(["Model | MMLU", "Crane | 50.00", *variants[:3]]), prose=sentence)
    assert not leads(table(["Model | MMLU", "Crane | 50.00", *variants]), prose=sentence)


ZERO = "Model | GPQA | AIME | BBH\nCrane | 77.3 | 74.4 | 80.9\nHeron-Zero | 73.3 | 71.0 | 64.8"
FULL = "Model | GPQA | AIME | DROP\nCrane | 60.0 | 63.6 | 83.9\nHeron | 71.5 | 79.8 | 92.2"


@pytest.mark.parametrize("variant", ["Heron-Zero", "Heron-Base"])
@pytest.mark.parametrize(
    ("sentence", "compared"),
    [
        ("On GPQA, Heron scores 75.1%.", ["71.5"]),
        ("On GPQA, {} scores 71.9%.", ["73.3"]),
        ("Heron scores 65.3% on BBH.", []),
        ("Heron outperforms Crane on BBH.", []),
        ("Heron Pro scores 92.6% on DROP.", []),
    ],
)
def test_a_model_is_not_held_to_the_figures_of_its_variant(sentence, compared, variant):
    tables = table(ZERO.replace("Heron-Zero", variant)), table(FULL, "Table 2")
    found = leads(*tables, announcement=sentence.format(variant))
    assert [lead.discrepancies[0].operands[0].text for lead in found] == compared
