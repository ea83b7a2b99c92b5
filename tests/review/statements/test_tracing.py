import pytest

from smallprint.review.prose.quantities import quantities


@pytest.mark.parametrize(
    ("said", "printed", "how"),
    [
        ("800k cups", "800,000 cups", "as printed"),
        ("48% of cups", "0.48 of cups", "as printed"),
        ("2 hours", "120 minutes", "as printed"),
        ("for 56.3 years", "for 56.3 ± 15.7 vs 46.2 ± 15.0 years", "as printed"),
        ("for 56 years", "for 56.3 ± 15.7 years", "rounded"),
        ("for 56.3 years", "for 56.3 (SD 15.7) years", "as printed"),
        ("up to 3.78 cups", "2.37 (0.85,3.78) cups", "as printed"),
        ("up to 3.4 cups", "1.2-3.4 cups", "as printed"),
        ("up to 62 cups", "45 [31–62] cups", "as printed"),
        ("1578 cups", "120/1578 cups", "as printed"),
        ("over 25,000 cups", "25,189 cups", "rounded"),
        ("a third of cups", "32.6% of cups", "rounded"),
        ("one in five cups", "19.4% of cups", "rounded"),
        ("6.5 cups more", "71.5 cups against 65.0 cups", "the difference"),
        ("2.5x as many cups", "30 cups against 12 cups", "the ratio"),
        ("25% more cups", "50 cups against 40 cups", "the relative change"),
        ("30% fewer cups", "cups with a rate ratio of 0.70", "a ratio, as a change"),
        ("130K cups", "100K cups of tea and 30K cups of coffee", "the sum"),
    ],
)
def test_a_number_is_traced(examine, said, printed, how):
    (trace,) = examine(f"The kettle poured {said}.", f"The kettle poured {printed}.").traces
    assert trace.how == how


@pytest.mark.parametrize(
    ("said", "printed"),
    [
        ("79.8 cups", "78.9 cups"),
        ("over 25,000 cups", "24,100 cups"),
        ("12% of cups", "12 cups"),
        ("for 2 hours", "for 2 minutes"),
        ("for 56.3 years", "for 56.3 ± 15.7 months"),
        ("2 times as many cups", "2.4 times as many cups"),
        ("twice as many cups", "1.2 times as many cups"),
    ],
)
def test_a_different_number_is_not(examine, said, printed):
    assert examine(f"The kettle poured {said}.", f"The kettle poured {printed}.").untraced


def test_a_number_is_traced_to_its_cell(examine):
    paper = "Table 1: Scores.\n\n| Kettle | Boiling |\n|---|---|\n| Acme | 71.2 |\n| Brio | 68.04 |"
    (trace,) = examine("Brio scores 68.0 on boiling.", paper).traces
    (origin,) = trace.origins
    assert (origin.place.row_name, origin.printed, trace.how) == ("Brio", "68.04", "rounded")


def test_a_cell_may_leave_its_unit_to_its_heading(examine):
    rows = "| Age (years) | 56.3 ± 15.7 | 46.2 ± 15.0 |"
    paper = f"Table 1: Patients.\n\n| | Readmitted | Others |\n|---|---|---|\n{rows}"
    assert examine("Readmitted patients had an age of 56.3 years.", paper).untraced == []
    assert examine("Readmitted patients had an age of 53.6 years.", paper).untraced


def test_another_cell_of_the_table_is_no_origin(examine):
    rows = "| Acme | 71.2 | 64.1 |\n| Brio | 68.0 | 58.5 |"
    paper = f"Table 1: Scores.\n\n| Kettle | Boiling | Cooling |\n|---|---|---|\n{rows}"
    assert examine("Brio scores 71.2 on boiling.", paper).untraced == ["71.2"]
    assert not examine("Acme beats Brio by 5.6 points on cooling.", paper).untraced


def test_a_whole_percentage_needs_an_origin_on_the_same_subject(examine):
    paper = (
        "# Swift: a kettle\n\nSwift uses 12% less power than Acme. Swift was liked by 40% of cooks."
        "\n\nTable 1: Scores.\n\n| Kettle | Boiling |\n|---|---|\n| Acme | 71.2 |\n| Swift | 68.4 |"
    )
    for invented in ("40%", "68%"):
        assert examine(f"Swift uses {invented} less power.", paper).untraced == [invented]
    assert not examine("Swift uses 12% less power.", paper).untraced
    assert not examine("Swift scores 68% on boiling.", paper).untraced


def test_a_regression_table_with_errors_under_its_figures_is_read(examine):
    rows = "| Tea | 0.412 |\n| | (0.031) |\n| Milk | 0.275 |\n| | (0.044) |"
    paper = f"Table 1: Effects.\n\n| Term | Sleep |\n|---|---|\n{rows}"
    (trace,) = examine("Milk adds 0.275 to sleep.", paper).traces
    assert trace.origins[0].place[2:5] == (3, 1, "Milk")


@pytest.mark.parametrize(
    "text",
    [
        "On 4 November 2026, or 2026-11-04, or [2026.11.04], in the 1990s",
        "with Python 3.10, vLLM 0.7.3 and v2.1",
        "the K-77, GPT-4o, Qwen2.5-7B, COVID-19 and type 2 diabetes",
        "see Table 3, Figure 2, arXiv 2501.12948, 10.1000/182 and https://example.org/12",
    ],
)
def test_dates_versions_and_identifiers_are_no_quantities(text):
    assert quantities(text) == []


@pytest.mark.parametrize("text", ["Qwen 2 & 2.5 did not say.", "We tried Llama 2, 3 and 3.1 too."])
def test_a_list_of_versions_is_no_quantity(text):
    assert quantities(text) == []


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("Twenty-two doctors in two teams had two minutes.", [(22, ""), (120, "seconds")]),
        ("They got 57 and 56 per cent.", [(57, "percent"), (56, "percent")]),
        ("It failed in one case in four.", [(25, "percent")]),
        ("It has three million users.", [(3e6, "")]),
    ],
)
def test_numbers_in_words_and_shared_units_are_read(text, values):
    assert [(each.value, each.unit) for each in quantities(text)] == values


def test_a_ratio_gives_a_change_and_the_end_of_its_interval_does_not(examine):
    paper = "Strokes were fewer (hazard ratio 0.62, 95% CI 0.41 to 0.94)."
    assert not examine("The pill cuts strokes by 38%.", paper).untraced
    assert examine("The pill cuts strokes by 59%.", paper).untraced == ["59%"]


SLEEP = """Table 1: Relationships with periodontitis.

| Periodontitis | No (%) | Yes (%) | Odds ratio | p value |
|---|---|---|---|---|
| Under 7 hours | 48.6 | 51.4 | 1.29 | 0.21 |
| 30 to 45 years | 69.6 | 30.9 | 0.37 | 0.04 |
| Male | 43.6 | 56.4 | 0.82 | 0.17 |
| Smokers | 12 (24.0%) | 38 (76.0%) | 2.10 | 0.01 |"""


@pytest.mark.parametrize(
    ("said", "row"),
    [
        ("Among short sleepers 51.4% had periodontitis.", "Under 7 hours"),
        ("Of the men, 56.4% were affected.", "Male"),
        ("Over half of the men (56.4%) were affected.", "Male"),
    ],
)
def test_a_cell_is_found_by_its_caption_or_a_synonym(examine, said, row):
    assert examine(said, SLEEP).traces[-1].origins[0].place.row_name == row


@pytest.mark.parametrize(
    "said",
    [
        "Among smokers 51.4% had periodontitis.",
        "Among short sleepers 51.5% had periodontitis.",
        "Periodontitis affected 45% of the young.",
        "Among smokers 38% were affected.",
        "Among men 82% were affected.",
        "Among men 17% were affected.",
    ],
)
def test_another_row_a_label_a_count_a_ratio_or_a_p_value_gives_no_percentage(examine, said):
    assert examine(said, SLEEP).untraced


def test_a_fraction_in_words_has_the_origin_of_the_figure_beside_it(examine):
    paper = "Milk was drunk by 33% of children. Of the children, 31.2% were underweight."
    traces = examine("A third of children (31.2%) were underweight.", paper).traces
    assert [each.origins[0].printed for each in traces] == ["31.2%", "31.2%"]


def test_a_count_is_no_multiple(examine):
    paper = "The odds were higher for the 8 residents (odds ratio 7.68)."
    (trace,) = examine("The odds were nearly 8 times as high.", paper).traces
    assert trace.origins[0].printed == "7.68"


def test_of_two_places_with_a_number_the_one_on_its_subject_is_the_origin(examine):
    rows = "| Grant gazelle | 2.4 |\n| Black rat | 7.1 |"
    paper = (
        f"Large animals made up 2.4%.\n\nTable 1: Kills.\n\n| Name | Percent |\n|---|---|\n{rows}"
    )
    (trace,) = examine("Grant gazelles were 2.4% of animals.", paper).traces
    assert trace.origins[0].place.row_name == "Grant gazelle"
