"""The check of a reported test or estimate that contradicts itself."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from smallprint.checks.kinds.scan import as_document
from smallprint.checks.reported.findings import Comparison, ScanFinding
from smallprint.checks.reported.results import Estimate, InTable, Statistic
from smallprint.checks.reported.scanning import scan
from smallprint.documents.panels import PanelLayout
from smallprint.printed import Number
from smallprint.review.lead import CellPlace, CitedPassage, Lead, Place
from smallprint.starters.drafting.cells import Figures, NamedCell
from smallprint.starters.drafting.checks.check import (
    MOST_CASES,
    MOST_CONDITIONS,
    DraftCheck,
    rows_for,
)

_SAYS = {
    Comparison.P_VALUE: "the p value does not follow from the figures beside it",
    Comparison.INTERVAL: "the estimate lies outside its own interval",
    Comparison.MEANS: "the t does not follow from the means and SDs beside it",
    Comparison.DESIGN: "the degrees of freedom do not fit a paired test",
}
_TITLE = "Does the reported result agree with its own figures?"
_USUAL = "The usual test was used, with no correction that the result's own words do not mention."
_NORMAL = "Where no degrees of freedom are printed, the normal distribution is near enough."


class Result(NamedTuple):
    finding: ScanFinding
    place: Place
    """Its passage, or else the cell in question: the estimate's or the p value's."""
    cells: list[CellPlace]
    """All that it was read from."""


def results_of(lead: Lead, scanned: Sequence[ScanFinding]) -> list[Result]:
    """What `scan` found behind each of the lead's discrepancies."""
    findings = {(f.place.text, f.recomputed): f for f in scanned if f.status.accuses}
    return [_placed(findings[d.printed, d.computed], d.place) for d in lead.discrepancies]


def _placed(finding: ScanFinding, place: Place) -> Result:
    at = finding.place
    if not (isinstance(at, InTable) and isinstance(place, CellPlace)):
        return Result(finding, place, [])
    layout = PanelLayout(at.table)
    cells = [
        place._replace(column=n, column_name=layout.column_name(at.row, n)) for n in at.columns
    ]
    return Result(finding, place, cells)


def of(id: str, results: Sequence[Result], figures: Figures) -> DraftCheck | None:
    finding, place, _ = results[0]
    in_prose = isinstance(place, CitedPassage)
    results = results[: 1 if in_prose else MOST_CASES]  # In prose, the others repeat the first.
    if finding.comparison is Comparison.INTERVAL and (check := _intervals(id, results, figures)):
        return check
    if isinstance(place, CitedPassage):
        return _passage(id, finding, place, figures)
    return _p_values(id, results, figures)


def _intervals(id: str, results: Sequence[Result], figures: Figures) -> DraftCheck | None:
    columns, usable = ("estimate", "lower", "upper"), []
    for each in results:
        estimate = each.finding.result
        assert isinstance(estimate, Estimate) and estimate.ends
        ends = sorted(estimate.ends, key=lambda end: end.value)
        numbers = dict(zip(columns, (estimate.value, *ends), strict=True))
        if len(cells := _named(each, numbers, figures)) == len(columns):
            usable.append((each.place, {name: cell.expression for name, cell in cells.items()}))
    if not usable:
        return None
    rows = rows_for([place for place, _ in usable], *columns, "outside")
    chart = {"title": "The estimate lies outside its interval", "form": "dots"}
    fields = {
        "title": "Does the estimate lie inside its own interval?",
        "cases": {
            row: {"label": label} | case
            for (row, label), (_, case) in zip(rows.items(), usable, strict=True)
        },
        "formulas": {"outside": "max(lower - estimate, estimate - upper)"},
        "labels": {"lower": "Lower end", "upper": "Upper end", "outside": "Outside by"},
        "assumes": "The interval is meant to be this estimate's, on the same scale.",
        "charts": {"interval": chart | {"values": ("lower", "estimate", "upper")}},
    }
    outside = "{0}.estimate < {0}.lower or {0}.estimate > {0}.upper"
    conditions = [
        {outside.format(f"{id}.{row}"): f"{label}: {_SAYS[Comparison.INTERVAL]}."}
        for row, label in list(rows.items())[:MOST_CONDITIONS]
    ]
    return DraftCheck(fields, conditions, [f"{id}.{next(iter(rows))}.{c}" for c in columns])


def _passage(
    id: str, found: ScanFinding, place: CitedPassage, figures: Figures
) -> DraftCheck | None:
    """Scans the result's own words, or its sentence if the finding needs that too."""
    for text in (place.passage.text, place.passage.sentence):
        rows = {_gist(f): n for n, f in enumerate(scan(as_document(text)).findings, 1)}
        if _gist(found) in rows and (cell := figures.words(place, text)):
            row = f"{id}.test_{rows[_gist(found)]}"
            fields = {"title": _TITLE, "kind": "scan", "columns": {"text": cell.name}}
            says = f"As reported, {_SAYS[found.comparison]}."
            condition = {f'{row}.status == "{found.status}"': says}
            result = "p" if found.comparison is Comparison.P_VALUE else "note"
            return DraftCheck(fields | {"assumes": _USUAL}, [condition], [f"{row}.{result}"])
    return None


def _gist(finding: ScanFinding) -> object:
    return finding.place.text, finding.comparison, finding.status, finding.recomputed


def _p_values(id: str, results: Sequence[Result], figures: Figures) -> DraftCheck | None:
    usable = [(each, case) for each in results if (case := _as_text(each, figures))]
    if not usable:
        return None
    rows = rows_for([each.place for each, _ in usable], *usable[0][1])
    cases = {
        row: {"label": label} | case
        for (row, label), (_, case) in zip(rows.items(), usable, strict=True)
    }
    # The kind names its own rows, after their case if there are several.
    names = [f"{id}.{row}_test_1" for row in rows] if len(rows) > 1 else [f"{id}.test_1"]
    says = _SAYS[Comparison.P_VALUE]
    conditions = [
        {f'{name}.status == "{each.finding.status}"': f"{label}: {says}."}
        for name, label, (each, _) in zip(names, rows.values(), usable, strict=True)
    ]
    fields = {"title": _TITLE, "kind": "scan", "cases": cases, "labels": {"reported": "Read as"}}
    is_normal = any("df" not in case for case in cases.values())
    fields |= {"show": ("reported", "p", "status"), "assumes": [_USUAL] + [_NORMAL] * is_normal}
    return DraftCheck(fields, conditions[:MOST_CONDITIONS], [f"{names[0]}.p"])


def _as_text(found: Result, figures: Figures) -> dict[str, str] | None:
    """The inputs with which the kind `scan` reads a table's result as if it were a sentence."""
    result = found.finding.result
    if not (isinstance(result, Statistic | Estimate) and result.p):
        return None
    numbers, typed = {"value": result.value}, {}
    if isinstance(result, Statistic):
        dfs = dict(zip(("df", "df2"), result.dfs[0], strict=False))
        # A t without degrees of freedom was found wrong for all of them, and so also as a z.
        name, dfs = (result.name, dfs) if all(df.text for df in dfs.values()) else ("z", {})
        text = f"{name}({', '.join(f'{{{df}}}' for df in dfs)}) = {{value}}".replace("()", "")
        # Those that only a heading prints are typed, and so are shown as assumed.
        numbers, typed = numbers | dfs, {name: df.text for name, df in dfs.items()}
    elif result.ends:
        text = f"{result.name} = {{value}}, {100 * result.level:g}% CI {{lower}} to {{upper}}"
        numbers |= dict(zip(("lower", "upper"), result.ends, strict=True))
    elif result.error:
        text = f"{result.name} = {{value}}, SE = {{standard_error}}"
        numbers["standard_error"] = result.error
    else:
        return None
    inputs = typed | {name: cell.name for name, cell in _named(found, numbers, figures).items()}
    if inputs.keys() != numbers.keys() or not (p := figures.cell(found.place)):
        return None
    text += ", p = {reported_p}" if p.is_number else ", p {reported_p}"
    return {"text": text, **inputs, "reported_p": p.name}


def _named(found: Result, numbers: Mapping[str, Number], figures: Figures) -> dict[str, NamedCell]:
    """The cells that hold these figures of the result, as far as there are any."""
    if isinstance(found.place, CitedPassage):
        texts = {name.capitalize(): number.text for name, number in numbers.items()}
        return dict(zip(numbers, figures.in_prose(found.place, texts), strict=False))
    spare, named = [cell for place in found.cells for cell in figures.parts(place)], {}
    for name, number in numbers.items():
        if cell := next((each for each in spare if each.says(number.text)), None):
            named[name] = spare.pop(spare.index(cell))
    return named
