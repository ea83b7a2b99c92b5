import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from smallprint.problems import InputError
from smallprint.registry.yamlfile import load


@pytest.mark.parametrize("text", ["0.80", "no", "2512.10820", "0123456", "1:7", "2026-11-04", "C#"])
def test_scalars_stay_text(text):
    assert load(f"claim: {text}", "f")[0] == {"claim": text}


@pytest.mark.parametrize(
    ("text", "said"),
    [("formulas: {a: max(x, y)}", "a comma cuts"), ("n: [1,200, 2,500]", "one number or two")],
)
def test_a_comma_within_a_value_is_explained(text, said):
    with pytest.raises(InputError, match=said):
        load(text, "f")


@pytest.mark.parametrize("text", ["[100,200,300]", "[100, 200, 300]"])
def test_a_list_may_have_spaces_or_none(text):
    assert load(f"n: {text}", "f")[0] == {"n": ["100", "200", "300"]}


def test_each_key_and_item_keeps_its_line():
    content, lines = load("# Note\na:\n  - x\n  -\n  - {b: y}\nc: ~  # none\n", "f")
    assert content == {"a": ["x", {"b": "y"}], "c": ""}
    assert lines == {("a",): 2, ("a", 0): 3, ("a", 1): 5, ("a", 1, "b"): 5, ("c",): 6}


def test_folded_text_keeps_its_paragraphs_and_its_hashes():
    assert load("why: >\n  ranked\n  #1\n\n  Next.\n", "f")[0] == {"why": "ranked #1\n\nNext."}


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        ("a: 1\nclaim: ranked #1 overall", 2, "claim: >"),
        ("claim: #1 overall", 1, "claim: >"),
        ("labels:\n  a: Item #1", 2, "cuts the text"),
        ("a: 1\nb: 2\na: 3", 3, "twice, here and on line 1"),
        ("a: 1\nwhy: {{ x }} is small", 2, "why: >"),
        ("holds_if:\n  - {{ x }} < 1", 2, "Leave out the braces"),
        ("holds_if:\n  -a < 1\n  -b < 1", 2, 'Start each with "- "'),
        ("why: >\n  Because.\n  holds_if: a < 1\n", 3, "part of the text above"),
        ('claim: "very" good', 1, "claim: >"),
        ("claim: [T]he best", 1, "claim: >"),
        ("claim: *the* best", 1, "claim: >"),
        ("claim: &c. and so on", 1, "claim: >"),
        ("title: Tools: a study", 1, "title: >"),
        ("a: 1\nb:2\nc: 3", 2, "space after the colon"),
        ("a:\u00a01\nb: 2", 1, "space after the colon"),
        ("a:\n\t- 1", 2, "tab"),
        ("a:\n  - b: 1\n  c: 2", 3, "does not fit"),
        ("why: >\nBecause.\nb: 1", 2, "Indent it"),
        ("a: {b: 1\nc: 2", 1, "brackets"),
        ("a: 1\n<<<<<<< HEAD\nb: 2\n", 2, "merge conflict"),
        ("```yaml\na: 1\n```", 1, "Delete it"),
        ("a: é\nb: e\x0cect", 2, "invisible"),
        ('a: "\\beta"', 1, "backslash"),
        ("a: 1\n---\nb: 2", 2, "second record"),
        ("a: !!python/object:os.system x", 1, "cannot start with !"),
    ],
)
def test_mistakes(text, line, said):
    with pytest.raises(InputError) as error:
        load(text, "f")
    assert error.value.problem.place.line == line
    assert said in str(error.value)


@pytest.mark.parametrize(
    "text",
    [
        "a: " + "[" * 500_000,
        "a: &a [*a]",
        "a0: &a0 x\n" + "".join(f"a{i + 1}: &a{i + 1} [*a{i}, *a{i}]\n" for i in range(60)),
        f"a: &a {'x' * 400_000}\nb: [{'*a, ' * 40_000}]",
    ],
    ids=["deep", "circular", "doubling", "long text repeated"],
)
def test_limits(text):
    with pytest.raises(InputError):
        load(text, "f")


PIECES = [
    "claim",
    "why",
    "holds_if",
    ": ",
    "\n",
    "\n  ",
    "\x85",
    "---",
    "&a ",
    "*a",
    *"-[]{}#>|'\"?,é ",
]


@settings(max_examples=400)
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_anything_typed_is_read_or_refused_at_a_line(text):
    try:
        assert isinstance(load(text, "f")[0], dict | list | str)
    except InputError as error:
        assert error.problem.place.line >= 1
