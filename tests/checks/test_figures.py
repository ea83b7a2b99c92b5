import pytest
from scipy import stats

from smallprint.charts import svg
from tests.checks.reading import said

TABLE = {"t": "id,mean,sd,n\na,5.0,1.0,9\nb,9.0,2.0,9\nc,7.0,1.0,9\n"}


def chart(run, **entry):
    charts = {"g": {"title": "G", "form": "dots", "values": "mean"} | entry}
    return run(tables=TABLE, c={"kind": "mean_interval", "table": "t", "charts": charts})


def figure(run, **entry):
    found = chart(run, **entry).result("c").figures["g"].drawing
    assert "<svg" in svg.draw(svg.specification_of(found))[0]
    return found


def test_rows_are_filtered_sorted_and_highlighted(run):
    points = figure(
        run, filter="mean > 6", sort="ascending", highlight="mean == max(t.mean)"
    ).points
    assert [(point.at, point.muted) for point in points] == [("c", True), ("b", False)]


@pytest.mark.parametrize(
    ("rule", "at"), [("5%", 0.05), ("t.c.mean", 7), ("mean(c.mean)", 7), ("n", 9)]
)
def test_a_rule_can_name_a_result(run, rule, at):
    assert figure(run, rule=rule).axes[0].rule == at


def test_percentages_stay_percentages_on_a_slider_an_axis_and_a_rule(run):
    given = {"sensitivity": "90%", "specificity": "90%", "prevalence": "5%"}
    entry = {"title": "G", "values": "ppv", "rule": "0.5", "sweep": {"prevalence": ["2.5%", "5%"]}}
    charts = {form: entry | {"form": form} for form in ("bars", "lines")}
    figures = run(c={"kind": "screening", "given": given, "charts": charts}).result("c").figures
    assert figures["bars"].drawing.slider.format == "0.0%"
    across, up = figures["lines"].drawing.axes
    assert (across.format, up.rule_label) == ("0.0%", "50%")


def test_several_series_are_not_titled_as_the_first(run):
    assert figure(run, values=["mean", "sd"]).axes[0].title == "Value"


def test_a_side_of_a_rule_allows_for_the_rules_own_range(run):
    points = figure(run, rule="t.a.mean + 2", below="under", above="over").points
    assert [point.text for point in points] == ["5.0 under", "9.0 over", "7.0 fragile"]


@pytest.mark.parametrize("error", ["half_width", ["lower", "upper"]])
def test_error_bars_stand_in_place_of_the_rounding_range(run, error):
    first = figure(run, error=error).points[0]
    reach = stats.t.isf(0.025, 8) / 3
    assert (first.low, first.high) == pytest.approx((5 - reach, 5 + reach))


@pytest.mark.parametrize("tiny", ["1e-250", "1e-299 * 1e-20"])
def test_a_logarithmic_axis_takes_the_smallest_numbers(run, tiny):
    cases = {"a": {"x": "0.1"}, "b": {"x": f"{tiny} * exact(survey.stress.new)"}}
    charts = {"g": {"title": "G", "form": "dots", "values": "x", "log": "yes"}}
    found = run(c={"cases": cases, "charts": charts}).result("c").figures["g"].drawing
    assert "e−" in svg.draw(svg.specification_of(found))[0]


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ({"rule": "mean"}, "differs from row to row"),
        ({"error": ["upper", "lower"]}, "does not reach"),
        ({"highlight": "z"}, 'no row "z"'),
        ({"highlight": "mean"}, "not true or false"),
    ],
)
def test_mistakes(run, entry, message):
    assert message in said(chart(run, **entry))


def test_a_chart_of_values_is_bars_and_its_rule_is_labelled_unless_told_otherwise(run):
    charts = {"g": {"title": "G", "values": "p", "rule": "0.05"}}
    found = run(c={"table": "survey_test", "charts": charts}).result("c").figures["g"].drawing
    assert (found.form, found.axes[0].rule_label) == ("bars", "p = 0.05")
