"""A result with a condition attached may be another experiment's, so it is not held to a table."""

import pytest

from tests.review.written import RESULTS, leads, printed, table

STATEMENTS = {"scores 72.8 on GSM8K": ["72.8"], "beats Crane-8B on MMLU": ["66.2"]}


@pytest.mark.parametrize("statement", STATEMENTS)
@pytest.mark.parametrize(
    "frame",
    [
        "Heron-7B {} at a temperature of zero.",
        "Heron-7B {} when given a calculator.",
        "Heron-7B {} halfway through training.",
        "Heron-7B {} per dollar spent.",
        "Heron-7B {}, using a verifier.",
        "Heron-7B with tools {}.",
        "Heron-7B in its fast mode {}.",
        "Heron-7B (no tools) {}.",
        "Heron-7B never {}.",
        "The quantized Heron-7B {}.",
        "An early checkpoint of Heron-7B {}.",
        "The original report says Heron-7B {}.",
        "Our reproduction of Heron-7B {}.",
        "Before safety tuning, Heron-7B {}.",
        "In a second run Heron-7B {}.",
        "Shrunk by half, Heron-7B {}.",
        "Adding retrieval, Heron-7B {}.",
        "We expect that Heron-7B {}.",
    ],
)
def test_a_condition_in_any_words(frame, statement):
    assert not leads(table(RESULTS), prose=frame.format(statement))


@pytest.mark.parametrize("statement", STATEMENTS)
@pytest.mark.parametrize(
    "frame",
    [
        "For instance, Heron-7B {}.",
        "With only 7B parameters, Heron-7B {}.",
        "(2) Compared with older models, Heron-7B {}.",
        "With only 1/5 active parameters, Heron-7B {}.",
        "Thanks to a careful diet of textbooks, Heron-7B {}.",
        "Although it may not be large, Heron-7B {}.",
        "On demanding reasoning benchmarks, Heron-7B {}.",
        "Under the same training recipe, Heron-7B {}.",
        "Trials with paid users show that Heron-7B {}.",
        "Our final model, Heron-7B, {}, further proving its worth in the field.",
        "Heron-7B was trained in a week and it {}.",
    ],
)
def test_words_that_set_no_condition(frame, statement):
    assert printed(leads(table(RESULTS), prose=frame.format(statement))) == STATEMENTS[statement]


def test_a_condition_that_the_caption_shares():
    sentence = "With greedy decoding, Heron-7B scores 72.8 on GSM8K."
    assert not leads(table(RESULTS), prose=sentence)
    assert leads(table(RESULTS, caption="Scores under greedy decoding."), prose=sentence)


def test_citing_the_table_vouches_for_the_opening_words_only():
    assert leads(table(RESULTS), prose="After tuning (Table 1), Heron-7B scores 72.8 on GSM8K.")
    assert not leads(table(RESULTS), prose="Beyond Table 1, Heron-7B scores 72.8 on GSM8K by vote.")
