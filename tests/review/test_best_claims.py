import pytest

from tests.review.written import RESULTS, leads, printed, table


@pytest.mark.parametrize("flip", [False, True])
@pytest.mark.parametrize(
    ("sentence", "behind"),
    [
        ("Heron-7B outperforms Crane-8B on all benchmarks.", ["66.2"]),
        ("Heron beats Crane-8B across the board.", ["66.2"]),
        ("Our model surpasses Stork-70B on GSM8K and MATH500.", ["74.9"]),
        ("Heron-7B achieves the best score on MMLU.", ["66.2"]),
        ("Heron-7B achieves the highest MMLU score.", ["66.2"]),
        ("Heron-7B outperforms all other models on every task.", ["66.2", "74.9"]),
        ("Heron-7B outperforms all baselines.", ["66.2", "74.9"]),
        ("Heron-7B consistently outperforms models of similar size.", ["66.2"]),
        ("We built Heron-7B. It exceeds Crane-8B on MMLU.", ["66.2"]),
        ("Finch-7B outperforms Crane-8B on most tasks.", ["30.8", "44.6", "52.4", "61.3", "9.14"]),
        ("Heron-7B scores 41.5, surpassing all other models.", []),
        ("Heron-7B beats Finch-7B, while Egret-9B exceeds Stork-70B on all tasks.", []),
        ("Heron-7B is best on 4 of 5 benchmarks.", ["66.2", "74.9"]),
        ("Heron-7B is best on 3 out of 5 benchmarks.", []),
        ("Heron-7B is best on 11 of 12 benchmarks.", []),
        ("Heron-7B outperforms Finch-7B on all benchmarks.", []),
        ("Heron-7B outperforms Crane-8B.", []),
        ("Heron-7B outperforms Crane-8B on almost all benchmarks.", []),
        ("Heron-7B outperforms Crane-8B on all benchmarks except MMLU.", []),
        ("Heron-7B does not outperform Crane-8B on MMLU.", []),
        ("Heron-7B outperforms Stork-70B on HumanEval, but is weaker on MMLU.", []),
        ("Heron-7B outperforms Stork-70B on all speech benchmarks.", []),
        ("Heron-7B achieves the best GSM8K score among models of similar size.", []),
        ("Heron-7B achieves the best WER.", []),
        ("Heron-7B outperforms Crane-8B on MMLU-Pro.", []),
        ("Heron-1B outperforms Crane-8B on MMLU.", []),
        ("Heron-7B is outperformed by Crane-8B on MMLU.", []),
        ("Heron-7B beats Crane-8B on GSM8K and is close to it on MMLU.", []),
        ("Heron-7B beats Finch-7B on MMLU, narrowing the gap with Crane-8B.", []),
        ("Heron-7B beats its forerunner on MMLU, and Crane-8B remains ahead.", []),
        ("Heron-7B achieves the best score on HumanEval and 66.2 on MMLU.", []),
        ("Heron-7B is surpassed on MMLU only by Crane-8B and Stork-70B.", []),
        ("Heron-7B outperforms other lightweight models on MMLU.", []),
        ("Heron-7B beats Crane-8B on MMLU, which shows what small models can do.", ["66.2"]),
        ("Heron-7B beats Crane-8B on several tasks, including MMLU and GSM8K.", ["66.2"]),
        ("Heron-7B is best on four of the five benchmarks.", ["66.2", "74.9"]),
        ("Heron-7B sets a new state of the art on MMLU.", ["66.2"]),
        ("Heron-7B scores higher than Crane on MMLU.", ["66.2"]),
        ("Heron-7B beats Finch-7B on MMLU and Crane-8B on GSM8K.", []),
        ("Heron-7B beats Finch-7B on MMLU, as marked by Stork-70B.", []),
        ("Heron-7B gets 66.2 on MMLU, and on GSM8K it beats Crane-8B.", []),
        ("Heron-7B achieves the highest improvement on MMLU.", []),
        ("Heron-7B beats Crane-8B in terms of all metrics.", ["66.2"]),
        ("Heron-7B beats all other models that run on a phone.", []),
        ("Heron-7B beats all other models with fewer than eight layers.", []),
        ("On MMLU, Heron-7B does well, beating Finch-7B and approaching Crane-8B.", []),
        ("We hope that Heron-7B beats Crane-8B on MMLU.", []),
        ("Heron-7B exceeds Crane-8B on all nine benchmarks.", ["66.2"]),
        ("Heron-7B exceeds 60 on MMLU, like Crane-8B.", []),
        ("Heron-7B beats Crane-8B in cost on MMLU.", []),
        ("Heron-7B matches or exceeds Crane-8B on all benchmarks.", ["66.2"]),
        ("Heron-7B beats Crane-8B on all benchmarks but one.", []),
        ("Heron-7B beats Crane-8B on all benchmarks. The exception is MMLU.", []),
        ("Heron-7B beats Finch-7B on all benchmarks and exceeds Crane-8B.", []),
        ("Heron-7B is the top-performing model on MMLU.", ["66.2"]),
        ("Heron-7B improves over Crane-8B on every task.", ["66.2"]),
        ("Neither Finch-7B nor Heron-7B beats Stork-70B on MMLU.", []),
        ("Compared with Crane-8B, Heron-7B achieves better results on all benchmarks.", ["66.2"]),
        ("Heron-7B beats all other models, including Finch-7B, on GSM8K.", ["74.9"]),
        ("Heron-7B beats Crane-8B on 5 out of 5 tasks.", ["66.2"]),
        ("As can be seen, Heron-7B stands out as the top performer on MMLU.", ["66.2"]),
        ("Finch-7B is good at sums. It even outperforms Crane-8B.", []),
        ("Our previous model beats Crane-8B on MMLU.", []),
        ("Heron-7B has the highest MMLU score among all compared models.", ["66.2"]),
        ("Unlike Finch-7B, Crane-8B outperforms Heron-7B on MMLU.", []),
    ],
)
def test_claims(sentence, behind, flip):
    assert printed(leads(table(RESULTS, flip=flip), prose=sentence)) == behind


def test_one_lead_for_a_claim_that_both_documents_make():
    claim = "Heron-7B outperforms Crane-8B on all benchmarks."
    (lead,) = leads(table(RESULTS), prose=claim, announcement=claim)
    assert [each.role for each in lead.statements] == ["paper", "announcement"]
    assert "behind Crane-8B on 1 of 5: MMLU 66.2 to 68.9" in lead.summary


def test_another_table_may_bear_the_claim_out():
    tuned = table(
        ["Model | MMLU | BBH", "Crane-8B | 70.1 | 50.5", "Heron-7B | 72.3 | 55.0"], "Table 2"
    )
    claim = "Heron-7B outperforms Crane-8B on MMLU"
    assert not leads(table(RESULTS), tuned, prose=f"{claim}.")
    assert leads(table(RESULTS), tuned, prose=f"{claim} (Table 1).")


def test_a_row_of_sizes_tells_apart_models_of_one_name():
    rows = ["Test | Crane | Heron | Crane | Heron", "# Params | 1B | 1B | 8B | 8B"]
    rows += ["MMLU | 42.9 | 55.5 | 77.5 | 75.8", "BBH | 28.3 | 49.8 | 69.4 | 76.7"]
    assert not leads(table(rows), prose="Heron-1B outperforms Crane-1B on all benchmarks.")
    (lead,) = leads(table(rows), prose="Heron-8B outperforms Crane-8B on all benchmarks.")
    assert "Heron 8B is behind Crane 8B" in lead.summary


def test_prose_may_leave_off_a_split_a_version_or_a_tuning():
    longer = table(RESULTS.replace("MMLU", "MMLUval").replace("Crane-8B", "Crane-8B-Instruct-v0.3"))
    assert printed(leads(longer, prose="Heron beats Crane-8B on MMLU.")) == ["66.2"]
    assert not leads(longer, prose="Heron beats Crane 1B on MMLU.")


@pytest.mark.parametrize("subject", ["Our model", "Heron", "Both Heron-1B and Heron-7B"])
def test_several_of_the_authors_models_get_the_benefit_of_the_best_in_each_test(subject):
    two = table(RESULTS + "Heron-1B | 50.1 | 89.0 | 20.2 | 30.3 | 9.99")
    assert not leads(two, prose=f"{subject} beat Stork-70B on GSM8K.")
    assert printed(leads(two, prose=f"{subject} beat Stork-70B on MMLU.")) == ["66.2"]


def test_a_near_tie_is_a_match():
    close = table(RESULTS.replace("68.9", "66.9"))
    assert not leads(close, prose="Heron-7B matches or exceeds Crane-8B on all benchmarks.")


def test_a_word_in_a_name_is_not_read_as_a_word():
    renamed = table(RESULTS.replace("MMLU", "IF-Eval"))
    assert leads(renamed, prose="Heron-7B beats Crane-8B on IF-Eval.")


def test_a_test_may_be_an_upper_heading_over_its_measures():
    rows = ["M | AIME 2024 | AIME 2024 | BBH", "M | pass@1 | cons@64 | BBH"]
    nested = table(
        [*rows, "Crane | 61.0 | 70.2 | 40.3", "Heron | 55.5 | 66.7 | 52.1"], header_rows=2
    )
    assert printed(leads(nested, prose="Heron beats Crane on AIME and BBH.")) == ["55.5", "66.7"]


def test_a_caption_speaks_of_its_own_table():
    claim = "Heron-7B consistently outperforms Crane-8B on short prompts."
    assert printed(leads(table(RESULTS, caption=claim), prose=f"Table 1: Scores. {claim}")) == [
        "66.2"
    ]
    assert not leads(table(RESULTS), prose=f"Table 1 has the scores. {claim}")


def test_a_model_listed_twice_meets_each_rival_in_the_rivals_section():
    rows = ["Model | GSM8K | MATH", "Open", "Finch-7B | 84.1 | 33.0", "Crane-7B | 83.2 | 31.5"]
    rows += ["Heron-7B | 82.9 | 46.8", "Closed", "Stork | 97.0 | 69.7"]
    rows += ["Open", "Wren-7B | 80.7 | 50.8", "Heron-7B | 83.7 | 57.4"]
    (lead,) = leads(table(rows), prose="Heron-7B beats all 7B counterparts.")
    assert "82.9 to Finch-7B's 84.1 and Crane-7B's 83.2" in lead.summary


@pytest.mark.parametrize(
    "line", ["Outperforms Crane-8B on all benchmarks", "Strong results: Beats Crane-8B on MMLU."]
)
def test_a_list_of_merits_is_about_the_authors_model(line):
    assert printed(leads(table(RESULTS), announcement=line)) == ["66.2"]


def test_the_authors_name_stands_for_a_row_called_ours():
    ours = table(RESULTS.replace("Heron-7B", "Ours"))
    assert printed(leads(ours, prose="Heron beats Crane-8B on MMLU.")) == ["66.2"]


def test_a_claim_about_one_measure_leaves_the_others_alone():
    rows = ["Model | P | R | F1", "Crane | 80.1 | 40.2 | 53.5", "Heron | 70.3 | 66.0 | 68.1"]
    assert not leads(table(rows), prose="In Table 1, Heron has the highest F1 on all datasets.")


def test_last_of_many_in_a_column_of_no_stated_direction_may_be_first():
    rows = ["Model | AUC | Brier", *(f"Crane-{n} | 0.7{n} | 0.3{n}" for n in range(1, 5))]
    scores = table([*rows, "Heron | 0.81 | 0.22"])
    assert not leads(scores, prose="In Table 1, Heron is the best on all metrics.")


def test_nearly_last_among_small_figures_may_be_nearly_first():
    rows = ["Model | Drift", *(f"Crane-{n} | 0.{n}5" for n in range(4, 9))]
    scores = table([*rows, "Heron | 0.31", "Heron XL | 0.27"])
    assert not leads(scores, prose="Heron beats Crane-4 on Drift.")


@pytest.mark.parametrize(
    ("prose", "behind"),
    [
        ("On HumanEval, Heron-7B reaches 61.7. It outperforms all other models.", []),
        ("On HumanEval, Heron-7B is small, but it outperforms all other models.", []),
        ("On GSM8K, Heron-7B is small, but it outperforms all other models.", ["74.9"]),
        ("On GSM8K, Heron-7B trails Stork-70B while outperforming all other models.", []),
        ("On MMLU, Heron-7B underperforms Stork-70B while beating all other models.", ["66.2"]),
        ("Heron-7B eclipses Finch-7B and beats Crane-8B on GSM8K.", []),
        ("Heron-7B beats all models of similar size on GSM8K and Stork-70B on HumanEval.", []),
        ("On GSM8K, Heron-7B outperforms Crane-8B (71.7), just shy of Stork-70B (88.1).", []),
        ("Besides Stork-70B, Heron-7B outperforms all models on GSM8K.", []),
        ("Heron-7B closes the gap to Stork-70B, which achieves the best score on MMLU.", []),
        ("Of our two models, Heron-7B achieves the best score on MMLU.", []),
        ("Heron-7B struggles to outperform Crane-8B on MMLU.", []),
        ("Heron-7B comes close to beating Crane-8B on MMLU.", []),
        ("Heron-7B is the best open-weight model on MMLU.", ["66.2"]),
        ("Our models outperform Crane-8B on all benchmarks.", ["66.2"]),
        ("Heron-7B Thinking outperforms Crane-8B on MMLU.", []),
        ("Heron-7B (Tools) outperforms Crane-8B on MMLU.", []),
        ("On MMLU, a test with questions on school subjects, Heron-7B beats Crane-8B.", ["66.2"]),
        ("Heron-7B outperforms Crane-8B in all evaluated dimensions.", ["66.2"]),
    ],
)
def test_a_claim_has_the_subject_and_scope_that_its_context_gives(prose, behind):
    assert printed(leads(table(RESULTS), prose=prose)) == behind


def test_a_long_name_loses_its_upper_heading_and_keeps_its_label():
    rows = [
        "Test | Leading Open-Weights Models | The Models Trained in This Work",
        "Test | Crane-8B-Instruct-0528 | Heron-7B-Instruct",
        "MMLU | 68.9 | 66.2",
    ]
    (lead,) = leads(table(rows, header_rows=2), prose="Heron beats Crane-8B on MMLU.")
    assert "Heron-7B-Instruct is behind Crane-8B-Instruct-0528" in lead.summary


def test_a_table_may_shorten_the_authors_name_to_its_capitals():
    scores = table(RESULTS.replace("Heron-7B", "GH-Coder"))
    prose = "We present GreyHeron-Coder. Our model beats Crane-8B on MMLU."
    assert printed(leads(scores, prose=prose)) == ["66.2"]


@pytest.mark.parametrize("heading", ["AIME 2024", "AIME24 (avg@32)"])
@pytest.mark.parametrize(("test", "behind"), [("AIME'24", 1), ("AIME 2024", 1), ("AIME25", 0)])
def test_a_year_may_have_two_digits_or_four(heading, test, behind):
    scores = table(RESULTS.replace("MMLU", heading))
    assert len(leads(scores, prose=f"Heron-7B beats Crane-8B on {test}.")) == behind
