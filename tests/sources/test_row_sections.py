"""Where labels repeat, a row is verified only in the section that the audit puts it in."""

import pytest

from tests.sources.test_tables import outcome

MODELS = "Men||; Model 1|1.1|.1; Model 2|1.2|.2; Women||; Model 1|2.1|.3; Model 2|2.2|.4"
IN_A_COLUMN = "Men|Model 1|1.1; |Model 2|1.2; Women|Model 1|2.1; |Model 2|2.2"


def errors(project, table, typed, columns="id,label,hr", **fields):
    lines = ["Name|HR|p", "-|-|-", *table.split("; ")]
    if table is IN_A_COLUMN:
        lines[0] = "Sex|Name|HR"
    elif "headings" not in fields:
        fields.setdefault("printed", "{label} | {hr} | ...")
    project.table("\n".join([columns, *typed.split("; "), ""]), where="Table 1", **fields)
    project.pin("paper", "Table 1. Risks.\n\n" + "".join(f"|{line}|\n" for line in lines))
    statuses, found = outcome(project, "times")
    assert not found or "unchecked" in statuses.values()
    return [error.message for error in found]


def sections(first, second, label="Model 1"):
    return f"{first}||; {label}|1.1|.1; Other|1.2|.2; {second}||; {label}|2.1|.3; Other|2.2|.4"


@pytest.mark.parametrize(
    ("printed", "row"),
    [
        (MODELS, "men_model_1,Model 1"),
        (MODELS, "m1_men,Model 1"),
        (MODELS, "men_crude,Model 1"),
        (IN_A_COLUMN, "men_m1,Model 1"),
        (sections("Study 1", "Study 2"), "study_1_model_1,Model 1"),
        (sections("Study 2", "Study 1"), "s2_m1,Model 1"),
        (sections("Panel A", "Panel B"), "panel_a,Model 1"),
        (sections("2019", "2020"), "m1_2019,Model 1"),
        (sections("Smokers", "Non-smokers"), "smokers,Model 1"),
        (sections("Non-smokers", "Smokers"), "non_smokers,Model 1"),
        (sections("Current smoking", "Diabetes", "No"), "smoker_no,No"),
        ("Smoker|9|.1; Yes|1.1|.1; Diabetes|8|.1; Yes|2.1|.3; Age|7|.5", "smoker_yes,Yes"),
        ("Wren|9|.1; Tuned|1.1|.1; Lark|8|.1; Tuned|2.1|.3", "wren_tuned,Tuned"),
        ("Men||; Smoker||; Yes|1.1|.1; Women||; Smoker||; Yes|2.1|.3", "men_smoker,Yes"),
    ],
)
def test_a_row_verifies_only_in_the_section_that_its_id_names(project, printed, row):
    assert not errors(project, printed, f"{row},1.1")
    assert ", and not under " in errors(project, printed, f"{row},2.1")[0]


def test_a_label_or_an_unchecked_cell_or_a_heading_in_the_file_may_name_the_section(project):
    wrong = ['in "paper", these cells are under "Women" in Table 1, and not under "Men"']
    layouts = {"*": "Model 1 | {hr} | ...", "top": []}
    for hr, said in (("1.1", []), ("2.1", wrong)):
        assert errors(project, MODELS, f"a,Model 1 (men),{hr}", printed=layouts["*"]) == said
        assert errors(project, MODELS, f"a,Model 1,{hr},Men", "id,label,hr,sex") == said
        assert errors(project, MODELS, f"top,Men,; a,Model 1,{hr}", printed=layouts) == said


def test_a_word_that_all_the_ids_have_does_not_hide_the_one_that_names_a_section(project):
    table = sections("Any cause", "Stroke or embolism")
    assert not errors(project, table, "stroke_raw,Model 1,2.1; death_raw,Model 1,1.1")
    assert len(errors(project, table, "stroke_raw,Model 1,1.1; death_raw,Model 1,2.1")) == 1


def test_a_panels_headings_name_its_section(project):
    table = "Crude|1.1|.1; Age|1.2|.2; |Stroke|Fall; Crude|2.1|.3"
    fields = {"columns": "id,label,x", "printed": "{label} | {x} | ..."}
    assert not errors(project, table, "stroke,Crude,2.1", **fields)
    assert errors(project, table, "stroke,Crude,1.1", **fields)


def test_an_imported_rows_id_must_not_name_another_section(project):
    for id, count in (("women_1", 0), ("mine", 0), ("men_model_1", 1)):
        row = f'{id},"Women, Model 1",2.1'
        assert len(errors(project, MODELS, row, headings={"hr": "HR"})) == count


@pytest.mark.parametrize(
    ("typed", "count"),
    [
        ("a,Model 1,1.1; b,Model 2,1.2; c,Model 1,2.1; d,Model 2,2.2", 0),
        ("a,Model 1,2.1; b,Model 2,1.2; c,Model 1,1.1; d,Model 2,2.2", 2),
        ("a,Model 1,1.1; b,Model 2,1.2; c,Model 1,1.1; d,Model 2,2.2", 1),
        ("m,Model 1,2.1; m_2,Model 1,1.1", 2),
        ("a,Model 1,2.1; b,Model 2,2.2; c,Model 1,1.1; d,Model 2,1.2", 0),
        ("a,Model 1,2.1; b,Model 1,1.1; c,Model 2,2.2; d,Model 2,1.2", 0),
        ("women_1,Model 1,2.1; b,Model 2,1.2; men_1,Model 1,1.1; d,Model 2,2.2", 0),
        ("a,Model 1,2.1; b,Model 2,1.2", 0),
    ],
)
def test_rows_in_the_printed_order_keep_to_it_and_any_other_order_is_allowed(project, typed, count):
    assert len(errors(project, MODELS, typed)) == count
    project.clone()
    assert len(outcome(project, "times")[1]) == count


@pytest.mark.parametrize(
    ("printed", "row"),
    [
        (sections("Smoker", "Type 2 diabetes", "Yes"), "yes_2,Yes"),
        (sections("Week 6", "Month 1"), "m1,Model 1"),
        (sections("Controls", "Diabetes"), "no_diabetes,Model 1"),
        (sections("Cardiovascular mortality", "All-cause death"), "cvd_death,Model 1"),
        (sections("Drug", "Placebo"), "drug_vs_placebo,Model 1"),
        (sections("Cardiac death", "Death"), "heart_m1,Model 1"),
        ("Men||; Age|1.1|.1; Women||; Age|1.1|.1", "women_age,Age"),
        ("All|9|.1; Ours|1.1|.1; Wren|8|.1; Ours|2.1|.3; Lark|7|.5", "ours_wren,Ours"),
    ],
)
def test_a_chance_resemblance_to_another_section_is_no_fault(project, printed, row):
    assert not errors(project, printed, f"{row},1.1")
