import pytest

from tests.review.written import leads, printed, table

CLAIM = "Heron-7B outperforms Crane-8B on all benchmarks."


@pytest.mark.parametrize("flip", [False, True])
@pytest.mark.parametrize(
    ("heading", "behind"),
    [
        *[(each, []) for each in ("Cost", "$ / task", "Output length", "Seconds", "TTFT", "Drift")],
        *[(each, []) for each in ("Energy (Wh)", "Refusal rate", "KLD", "AIME tokens", "Loss")],
        *[(each, ["41.5"]) for each in ("Accuracy", "Drift ↑", "BFCL-Bench", "GPQA", "Pass rate")],
    ],
)
def test_a_lower_figure_is_behind_only_if_higher_is_known_to_be_better(heading, behind, flip):
    rows = [f"Model | MMLU | {heading}", "Crane-8B | 61.3 | 52.4", "Heron-7B | 66.2 | 41.5"]
    assert printed(leads(table(rows, flip=flip), prose=CLAIM)) == behind


@pytest.mark.parametrize(
    ("caption", "behind"),
    [
        ("", ["41.5"]),
        ("Models at 1.2T tokens.", ["41.5"]),
        ("Average number of tokens on two benchmarks.", []),
        ("Results on two benchmarks. We report the error.", []),
        ("Latency on two benchmarks.", ["66.2"]),
    ],
)
def test_a_caption_may_name_another_measure_than_a_benchmarks_own(caption, behind):
    rows = ["Model | MMLU | GSM8K", "Crane-8B | 61.3 | 52.4", "Heron-7B | 66.2 | 41.5"]
    assert printed(leads(table(rows, caption=caption), prose=CLAIM)) == behind


def test_a_coined_name_beside_a_benchmark_is_taken_for_another():
    rows = (
        "Model | MMLU | BFCL\nFinch | 55.0 | 30.2\nCrane-8B | 61.3 | 52.4\nHeron-7B | 66.2 | 41.5"
    )
    assert printed(leads(table(rows), prose=CLAIM)) == ["41.5"]


def test_bold_shows_the_way_in_a_column_of_unknown_meaning():
    rows = "Model | Fluency | Drift\nCrane-8B | 61.3 | {}52.4\nHeron-7B | *66.2 | 41.5"
    assert printed(leads(table(rows.format("*")), prose=CLAIM)) == ["41.5"]
    assert not leads(table(rows.format("")), prose=CLAIM)


@pytest.mark.parametrize(
    ("caption", "behind"),
    [("Performance of base models on MultiPL-E.", ["41.5"]), ("Our measurements.", [])],
)
def test_a_caption_may_show_that_the_columns_are_parts_of_a_benchmark(caption, behind):
    rows = "Model | Java | Go\nFinch | 55.0 | 30.2\nCrane-8B | 61.3 | 52.4\nHeron-7B | 66.2 | 41.5"
    assert printed(leads(table(rows, caption=caption), prose=CLAIM)) == behind
