"""Figures from medical tables must reach a kind on the scale at which they are printed."""

import pytest
from scipy import stats

from smallprint.cache import Cache
from smallprint.checks.runner import Runner
from smallprint.problems import InputError, Problems
from smallprint.registry import audits
from tests.checks.reading import cell, said, shown
from tests.projects import AUDIT, FILES, write

TABLE = """\
  t:
    file: t.csv
    title: Outcomes
    source: paper
    where: Table 3
    headings:
      drug: Drug, n (%)
      drug_percent: {heading: "Drug, n (%)", part: second}
      other: Other
      other_second: {heading: Other, part: second}
      rr: RR (99% CI)
      rr_low: {heading: RR (99% CI), part: low}
      rr_high: {heading: RR (99% CI), part: high}
      plain: Plain
      p_value: Events (%) / P value
"""
ROWS = """\
id,label,drug,drug_percent,other,other_second,rr,rr_low,rr_high,plain,p_value
stroke,Stroke,36,1.8,16,0.8,0.62,0.36,1.07,0.5,0.02
rash,Rash (%),1,<0.1,2,0.1,0.50,0.10,2.50,0.5,0.04
"""


@pytest.fixture
def check(tmp_path):
    def check(text):
        own = {"claims/a/audit.yml": AUDIT + TABLE, "data/a/t.csv": ROWS}
        write(tmp_path, FILES | own | {"claims/a/checks/c.yml": f"title: C\n{text}"})
        problems = Problems()
        runner = Runner(tmp_path, *audits.load(tmp_path, problems), Cache(tmp_path), problems)
        runner.results()
        return runner

    return check


def doubled(check, baseline):
    return check(f"kind: absolute_risk\ngiven: {{measure: rr, ratio: 2, baseline: {baseline}}}")


@pytest.mark.parametrize(
    ("baseline", "share"),
    [
        ("t.stroke.drug_percent", 0.018),
        ("t.rash.drug_percent", 0.001),
        ("t.stroke.drug / 90", 0.4),
        ("t.stroke.drug / 2000", 0.018),
        ("t.stroke.other_second / 100", 0.008),
        ("t.rash.other / 200", 0.01),
        ("t.stroke.plain", 0.5),
        ("t.rash.p_value", 0.04),
    ],
)
def test_a_share_is_read_as_its_table_says(check, baseline, share):
    assert cell(doubled(check, baseline), "c.risk").value.value == pytest.approx(2 * share)


@pytest.mark.parametrize("baseline", ["t.stroke.other_second", "t.rash.plain"])
def test_a_share_that_may_be_a_percentage_is_refused(check, baseline):
    assert "or a share of 1" in said(doubled(check, baseline))


@pytest.mark.parametrize("text", ["t.rash.drug_percent > 0.1%", "percent(t.stroke.drug_percent)"])
def test_a_percentage_is_not_used_as_a_share(check, text):
    with pytest.raises(InputError, match="is a percentage"):
        cell(check("table: t"), text)


def test_an_interval_is_not_taken_at_another_level_than_its_heading_says(check):
    text = "kind: interval\ntable: t\ncolumns: {estimate: rr, lower: rr_low, upper: rr_high}\n"
    assert 'Add "level: 99%"' in said(check(text + "given: {ratio: yes}"))
    found = cell(check(text + "given: {ratio: yes, level: 99%}"), "c.stroke.se").value.value
    assert found == pytest.approx(1.0893 / (2 * stats.norm.isf(0.005)), rel=1e-4)


def test_a_later_figure_is_not_shown_under_the_bare_heading(check):
    columns = check("table: t").table("t").columns
    assert (columns["other"].label, columns["other_second"].label) == ("Other", "Other: second")


def test_small_risks_are_shown_with_enough_digits_to_compare(check):
    runner = check("kind: risk\ngiven: {events_a: 1, n_a: 2000, events_b: 1, n_b: 2010}")
    assert (shown(runner, "c.risk_a"), shown(runner, "c.risk_b")) == ("0.050%", "0.050%")


def test_an_icon_array_offers_people_for_download(check):
    spec = doubled(check, "t.stroke.drug_percent").result("c").figures["chart"].drawing.spec
    (record,) = spec["usermeta"]["records"]
    assert [record[k] for k in ("Out of", "Before", "After")] == pytest.approx([1000, 18, 36])
