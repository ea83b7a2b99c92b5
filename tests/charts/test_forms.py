import random
import re
import subprocess
import sys
from xml.etree import ElementTree

import altair as alt
import pytest

from smallprint.charts import curves, forms, rows, style, svg
from smallprint.charts.classifiers import Classifier, Scores, precision_against_recall
from smallprint.charts.histograms import Bin, Histogram, stacked
from smallprint.charts.p_values import p_chart
from smallprint.charts.points import Axis, Point
from smallprint.charts.scales import Scale
from smallprint.printed import exact
from smallprint.problems import InputError

ROWS = [Point("One", 2, "A", 1, 3), Point("One", -1, "B"), Point("Two", 4, "A")]
CURVES = [Point(x, x**power, f"Power {power}") for power in (1, 2) for x in (1, 2, 3)]
CHARTS = {
    "dots": lambda: forms.dots(ROWS, Axis("Size", rule=1, rule_label="Limit")),
    "bars": lambda: forms.bars(ROWS, Axis("Size", "+0")),
    "lines": lambda: forms.lines(
        CURVES, Axis("x"), Axis("y", log=True, rule=2, rule_label="Limit")
    ),
    "grid": lambda: forms.grid([Point("Row", 0, "Column", text="Cell")]),
}


def drawn(chart):
    return svg.draw(svg.specification(chart))[0]


def words(chart):
    return list(ElementTree.fromstring(drawn(chart)).itertext())


@pytest.mark.parametrize("form", CHARTS)
def test_each_form_is_valid_vega_lite_and_is_drawn_the_same_twice(form):
    chart = CHARTS[form]()
    alt.LayerChart.validate(svg.specification(chart))
    assert drawn(chart) == drawn(CHARTS[form]())


@pytest.mark.parametrize("form", CHARTS)
def test_each_form_fits_a_phone_and_a_wide_column(form):
    widths = [svg.size(size)[0] for size in svg.draw(svg.specification(CHARTS[form]()))]
    assert widths == pytest.approx([style.WIDTH, style.WIDE], abs=15)


def test_a_form_is_the_same_chart_in_altair_and_can_be_combined_there():
    bars, dots = CHARTS["bars"](), CHARTS["dots"]()
    assert drawn(bars) == drawn(rows.bars(ROWS, Axis("Size", "+0")))
    note = alt.Chart({"values": [{"x": 3}]}).mark_text(text="A note").encode(x="x:Q")
    assert {"+2", "A note", "Above"} <= set(words((bars + note).properties(title="Above")))
    lines = CHARTS["lines"]()
    assert sorted(words(bars & dots & lines)) == sorted(words(bars) + words(dots) + words(lines))


@pytest.mark.parametrize("seed", range(4))
def test_charts_of_one_shape_are_each_drawn_as_if_compiled_alone(seed):
    pick = random.Random(seed)
    points = [
        Point(at, value, series, value * pick.random(), value * 2)
        for at in range(1, pick.randint(3, 12))
        for series in "AB"[: pick.randint(1, 2)]
        for value in [pick.random() * 10 ** pick.randint(-2, 3)]
    ]
    axis = Axis(f"Size {seed}", pick.choice(["0%", "0.0"]), log=seed == 3, rule=pick.random())
    for spec in (rows.dots(points, axis), curves.lines(points, Axis(f"Step {seed}"), axis)):
        assert svg.draw(spec) == svg.draw(spec | {"description": "compiled alone"})


def test_a_chart_reads_no_file(tmp_path):
    (secret := tmp_path / "secret.json").write_text('[{"word": "secret"}]')
    chart = {"mark": "text", "data": {"url": str(secret)}, "encoding": {"text": {"field": "word"}}}
    with pytest.raises(InputError, match="cannot be drawn"):
        svg.draw(chart)


def test_a_tiny_p_value_is_drawn_where_it_lies():
    spec = p_chart([("Tiny", "", exact(6.5e-27)), ("Zero", "", exact(0))], 0.05)
    assert [dot["x"] for dot in spec["layer"][1]["data"]["values"]] == [6.5e-27, 6.5e-27]


def test_years_are_whole():
    points = [Point(year, year - 2000) for year in (2019, 2020)]
    wide = svg.draw(curves.lines(points, Axis("Year"), Axis("Count")))[1]
    assert re.findall(r">(20\d\d[.\d]*)<", wide) == ["2019", "2020"]


def test_years_take_no_comma():
    points = [Point(year, 3 * year) for year in (2000, 2020)]
    assert {"2010", "6,020"} <= set(words(forms.lines(points, Axis("Year"), Axis("Count"))))


def test_the_other_built_in_charts_are_valid_vega_lite():
    moved = Classifier("Model", Scores(0.5, 0.4), Scores(0.6, 0.7))
    histogram = Histogram("Row", [Bin(0, 1, 0.25), Bin(1, 2, 0.75)], 1, "Most")
    for spec, word in (
        (precision_against_recall([moved]), "Model"),
        (precision_against_recall([moved._replace(baseline=None)]), "F1 0.8"),
        (stacked([histogram], Scale(Axis("Lead"), 0, 2)), "Most"),
    ):
        alt.LayerChart.validate(spec)
        assert word in words(spec)


def test_an_authors_words_are_not_tidied_away():
    typed = '<b class="x"> id="y" 0.12345'
    assert typed in words(rows.dots([Point("Row", 1, text=typed)], Axis("Size")))


@pytest.mark.parametrize("value", [0, 1e-300, 1, -1e150, 1e150])
def test_one_value_of_any_size_is_drawn(value):
    for log in {False, value > 0}:
        axis = Axis("Size", log=log)
        assert "here" in words(forms.bars([Point("Row", value, text="here")], axis))
        assert "here" in words(forms.lines([Point(value, value, "here")], axis, axis))


def test_series_keep_their_order_in_every_group():
    points = [
        Point("One", 4, "A"),
        Point("Two", 3, "B"),
        Point("One", 2, "B"),
        Point("Two", 1, "A"),
    ]
    names = [word for word in words(rows.bars(points, Axis("Size"))) if word in ("A", "B")]
    assert names == ["A", "B", "A", "B"]


def test_bars_are_as_long_as_their_values():
    bars = re.findall(r'<line [^>]*x2="([-\d.]+)"[^>]*stroke-width="14"', drawn(CHARTS["bars"]()))
    lengths = [float(length) for length in bars]
    assert [length / lengths[0] for length in lengths] == pytest.approx([1, -0.5, 2], abs=0.001)


def test_values_and_series_are_labelled_directly():
    assert {"+2", "−1", "+4", "A", "B", "One", "Two"} <= set(words(CHARTS["bars"]()))
    assert {"Power 1", "Power 2", "Limit"} <= set(words(CHARTS["lines"]()))


def test_a_frame_holds_only_the_marks_for_one_position_of_the_slider():
    points = [Point("Row", when, text=f"at {when}", when=when) for when in (1, 2)]
    frame = svg.at_frame(drawn(forms.bars(points, Axis("Size"))), 1)
    shown = list(ElementTree.fromstring(frame).itertext())
    assert frame.count('stroke-width="14"') == 1
    assert "at 2" in shown and "at 1" not in shown


@pytest.mark.parametrize("field", ["vlaue", "a.b"])
def test_a_field_with_no_data_is_refused(field):
    chart = alt.Chart({"values": [{"value": 1, "a.b": 2}]}).mark_bar().encode(x=f"{field}:Q")
    with pytest.raises(InputError, match=field):
        svg.specification(chart)


def test_ids_belong_to_their_figure():
    chart = alt.Chart({"values": [{"x": 1}]}).mark_bar(clip=True).encode(x="x:Q")
    first, second = (svg.draw(svg.specification(chart), "mine")[0] for _ in range(2))
    assert first == second and 'id="mine-0"' in first and "url(#mine-0)" in first


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the limit")
def test_a_limit_on_virtual_memory_is_explained_and_does_not_crash():
    code = (
        "import resource; from smallprint.charts import svg;"
        "resource.setrlimit(resource.RLIMIT_AS, (2**34, 2**34)); svg.draw({'mark': 'point'})"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)
    assert (done.returncode, "ulimit -v" in done.stderr) == (1, True)


def test_a_grid_of_many_columns_keeps_room_for_their_headings():
    points = [Point("row", 0, f"Column heading {number}", text="x") for number in range(6)]
    phone, _ = svg.draw(svg.specification(forms.grid(points)))
    assert svg.size(phone)[0] > 6 * 100  # Each heading is 103 pixels wide.
