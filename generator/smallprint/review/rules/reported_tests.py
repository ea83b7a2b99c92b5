"""Tests, intervals and p values that disagree, as `scan` finds them in prose and in tables."""

from collections import defaultdict
from collections.abc import Iterator

from smallprint.checks.reported.findings import Comparison, Consistency, ScanFinding
from smallprint.checks.reported.reading.notation import normalised
from smallprint.checks.reported.reading.p_values import read_cell
from smallprint.checks.reported.results import InTable
from smallprint.documents.panels import PanelLayout
from smallprint.documents.tables import by_name
from smallprint.english import listed
from smallprint.printed import show_range
from smallprint.review import wording
from smallprint.review.figures import find
from smallprint.review.lead import CellPlace, CitedPassage, Discrepancy, Lead, Place
from smallprint.review.sources import ReviewedDocument, Sources

_WHAT = {
    Comparison.P_VALUE: ("p_value", "a p value does not follow from the figures beside it"),
    Comparison.INTERVAL: ("interval", "an estimate lies outside its own interval"),
    Comparison.MEANS: ("test_statistic", "a t does not follow from its means and SDs"),
    Comparison.DESIGN: ("test_design", "a test's degrees of freedom do not fit its name"),
}


def leads(sources: Sources) -> Iterator[Lead]:
    for source in sources:
        together: dict[object, list[tuple[Place, ScanFinding]]] = defaultdict(list)
        for finding in source.scan.findings:
            if finding.status.accuses and not _is_quoted(finding):
                place = _place(source, finding)
                cause = place.table if isinstance(place, CellPlace) else finding.place.text
                together[cause, finding.comparison].append((place, finding))
        yield from map(_lead, together.values())


def _is_quoted(finding: ScanFinding) -> bool:
    """A result that stands alone in quotation marks is an example, or somebody else's."""
    at = finding.place
    return not isinstance(at, InTable) and any(
        f"{opening}{at.text}{closing}" in at.sentence for opening, closing in ("“”", '""')
    )


def _place(source: ReviewedDocument, finding: ScanFinding) -> Place:
    at = finding.place
    if not isinstance(at, InTable):
        return CitedPassage(source.role, at)
    name = next(name for name, each in by_name(source.document.tables).items() if each is at.table)
    layout, column = PanelLayout(at.table), _in_question(at, finding.comparison)
    label = at.table.rows[at.row][0].text
    row = next((each.name for each in layout.rows if each.printed_at == at.row), label)
    heading = layout.column_name(at.row, column)
    return CellPlace(source.role, name, at.row, column, row, heading, at.page, at.line)


def _in_question(at: InTable, comparison: Comparison) -> int:
    """The column of the p value if that is what does not follow, and otherwise the estimate's."""
    texts = {column: normalised(at.table.rows[at.row][column].text) for column in at.columns}
    if comparison is Comparison.P_VALUE:
        meant = (column for column in reversed(texts) if read_cell(texts[column]) == at.result.p)
    else:
        meant = (column for column in texts if find(texts[column], at.result.value.text))
    return next(meant, at.columns[0])


def _lead(found: list[tuple[Place, ScanFinding]]) -> Lead:
    places, findings = zip(*found, strict=True)
    kind, what = _WHAT[findings[0].comparison]
    flips = any(finding.status is Consistency.DECISION_ERROR for finding in findings)
    start = f"In {listed(list(dict.fromkeys(map(wording.where, places)))[:3])}, {what}:"
    end = "That changes whether it is significant." if flips else ""
    return Lead(
        kind,
        wording.summary(start, list(dict.fromkeys(map(_item, findings))), end),
        0.85 if flips else 0.45 if kind == "p_value" else 0.6,
        tuple(Discrepancy(at, f.place.text, "test", computed=f.recomputed) for at, f in found),
        tuple(dict.fromkeys(each for f in findings for each in ("rounding", *f.tried))),
        tuple(dict.fromkeys(place for place in places if isinstance(place, CitedPassage))),
    )


def _item(finding: ScanFinding) -> str:
    place = finding.place
    if isinstance(place, InTable):
        # The figures come last, so it is the headings before them that are cut.
        words = place.text.removeprefix(f"{place.table.label}, ")
        text = words if len(words) <= 200 else f"{words[:60]}…{words[-130:]}"
    else:
        text = f"“{wording.short(place.text, 200)}”"
    if finding.recomputed and finding.comparison is Comparison.P_VALUE:
        text += f" gives a p of {show_range(finding.recomputed, outward=True)}"
    has_news = finding.note and finding.comparison is not Comparison.INTERVAL
    return f"{text} ({finding.note})" if has_news else text
