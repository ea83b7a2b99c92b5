from tests.review.written import leads, printed, table


def ratings(*means):
    rows = [f"Item {n} | {mean} ± 0.9" for n, mean in enumerate(means)]
    columns = [f"{row} | {other} ± 1.1" for row, other in zip(rows, NINTHS, strict=True)]
    return table(["Item | Before (n = 9) | After (n = 9)", *columns])


NINTHS = [f"{total / 9:.2f}" for total in (28, 31, 35, 40)]


def test_a_mean_that_nine_ratings_cannot_have():
    (lead,) = leads(ratings("3.22", "2.78", "3.17", "4.11"))
    assert printed([lead]) == ["3.17"]
    assert "3.111 or 3.222" in lead.summary


def test_one_missing_answer_is_innocent():
    assert not leads(ratings("3.22", "2.78", "3.25", "4.11"))


def test_measurements_are_not_whole_numbers():
    assert not leads(ratings("3.17", "2.71", "3.49", "4.06"))


def test_a_measurement_is_not_whole_though_one_of_its_means_may_look_so():
    rows = [
        "Item | Mean A (n = 20) | Mean B (n = 20)",
        "Age | 41.35 | 39.80",
        "Visits | 2.45 | 3.10",
    ]
    rows += ["Mood | 3.15 | 3.60", "Pain | 4.05 | 2.95"]
    assert not leads(table([*rows, "Weight (kg) | 71.25 | 73.43"]))
    assert leads(table([*rows, "Errors | 71.25 | 73.43"]))
