import math
from decimal import Decimal
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from smallprint.printed import Number, agreement, bound, digits, is_number, parse, show, show_range
from smallprint.problems import InputError


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("0.80", (0.8, 0.795, 0.805)),
        ("0.8", (0.8, 0.75, 0.85)),
        ("−3", (-3, -3.5, -2.5)),
        ("+11", (11, 10.5, 11.5)),
        (".05", (0.05, 0.045, 0.055)),
        ("48%", (0.48, 0.475, 0.485)),
        ("48\u00a0%", (0.48, 0.475, 0.485)),
        ("1,820", (1820, 1819.5, 1820.5)),
        ("1\u202f820.5", (1820.5, 1820.45, 1820.55)),
        ("5.1e-10", (5.1e-10, 5.05e-10, 5.15e-10)),
        ("1.2E+03", (1200, 1150, 1250)),
        ("1e-300", (1e-300, 5e-301, 1.5e-300)),
    ],
)
def test_a_printed_number_stands_for_all_that_rounds_to_it(text, meant):
    assert parse(text).triple == meant
    assert parse(text, rounded=False).triple == (meant[0],) * 3
    assert str(parse(text)) == text


@pytest.mark.parametrize(
    "text",
    ["", ".", "-", "%", "e5", "1,82", "0,820", "1.2.3", "nan", "inf", "1e300", "３", "9" * 41],
)
def test_what_is_no_number_is_refused(text):
    assert not is_number(text)
    with pytest.raises(InputError, match="not a number"):
        parse(text)


@given(st.text("0123456789", max_size=20), st.text("0123456789.,eE-−+% ", max_size=8))
def test_any_text_is_a_finite_range_or_no_number(start, end):
    if is_number(text := start + end):
        number, (units, places) = parse(text), digits(text)
        assert -math.inf < number.low <= number.value <= number.high < math.inf
        assert number.value == float(units / Fraction(10) ** places)


@pytest.mark.parametrize(
    ("value", "format", "threshold", "shown"),
    [
        (2436.845, "0.00", None, "2,436.85"),
        (5.1e-10, "p", 0.05, "5.1e−10"),
        (5.1e-10, "", None, "5.1e−10"),
        (0.0496, "p", 0.05, "0.0496"),
        (0.0496, "p", None, "0.0496"),
        (0.05004, "p", 0.05, "0.05004"),
        (0.0499999999999, "p", 0.05, "0.0499999999999"),
        (4.96e-8, "p", 5e-8, "4.96e−8"),
        (0.05, "p", 0.05, "0.050"),
        (0.0004, "p", 0.05, "0.0004"),
        (0.9996, "0%", None, "99.96%"),
        (0.0004, "0%", None, "0.04%"),
        (1.87e-19, "0.0%", None, "2e−17%"),
        (-3.2e-9, "+0.00", 0, "−3e−9"),
        (3.2e-9, "+0.00", None, "0.00"),
        (-0.004, "+0.0", None, "0.0"),
        (-0.004, "+0.0", 0, "−0.004"),
        (11, "+0", None, "+11"),
        (1.25, "0.0×", None, "1.3×"),
        (-math.inf, "0.0", None, "−∞"),
    ],
)
def test_showing(value, format, threshold, shown):
    assert show(value, format, threshold) == shown


@given(st.floats(1e-12, 0.5), st.floats(-0.01, 0.01), st.sampled_from(["", "p", "0.0"]))
def test_what_is_shown_stays_on_its_side_of_the_threshold(alpha, nudge, format):
    alpha = float(f"{alpha:.1e}")
    value = float(f"{alpha * (1 + nudge):.3e}")
    shown = Decimal(show(value, format, alpha).replace("−", "-"))
    assert (shown < Decimal(repr(alpha))) == (value < alpha)


def test_a_range_is_shown_in_the_units_of_its_number():
    assert show_range(parse("0.80")) == "0.795 to 0.805"
    assert show_range(parse("48%")) == "47.5% to 48.5%"
    assert show_range(parse("5.1e-10")) == "5.05e−10 to 5.15e−10"
    assert show_range(Number(0.5, 0.456, 0.544, format="0.0"), outward=True) == "0.4 to 0.6"


def test_agreement_with_a_printed_value():
    gain = Number(0.11, 0.10, 0.12)
    verdicts = [agreement(gain, parse(text)) for text in ("0.11", "0.1", "0.12", "0.13")]
    assert verdicts == ["matches", "matches", "within rounding", "differs"]


def test_the_ends_of_a_range_get_enough_digits_to_differ():
    assert show_range(Number(21, 20.96, 21.04, format="0")) == "20.96 to 21.04"
    assert show_range(Number(0.5, 0.49996, 0.5003)) == "0.5000 to 0.5003"
    assert show_range(Number(21, 21, 21, format="0")) == "21 to 21"


def test_numbers_do_arithmetic_on_their_ranges():
    assert (parse("0.8") + parse("0.1")).triple == (0.9, 0.8, 1.0)
    assert (1 - parse("0.8") * 2).triple == (-0.6, -0.7, -0.5)
    assert (3 / parse("2")).triple == (1.5, 1.2, 2)
    assert abs(parse("0.1") - parse("0.1")).triple == (0, 0, 0.1)
    assert (parse("-2") ** -2).triple == pytest.approx((1 / 4, 1 / 2.5**2, 1 / 1.5**2))


@given(st.integers(1, 3000), st.integers(1, 3000))
def test_division_is_undone_exactly(k, n):
    assert (parse(str(k), rounded=False) / n * n - k).triple == (0, 0, 0)


def test_a_bound_reaches_to_the_limit_of_what_it_measures():
    assert bound("<.001", 0, 1).triple == (0.001, 0, 0.001)
    assert bound("≥ 99%", 0, 1).triple == (0.99, 0.99, 1)
    assert bound("<5", None, None) is bound("<a", 0, 1) is bound("5", 0, 9) is None
