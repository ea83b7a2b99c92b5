"""Finds the statistical results that a document reports, and checks each against itself.

A report such as `t(28) = 2.20, p = .036` says the same thing twice, because the p value follows
from the statistic and its degrees of freedom. So does `OR 1.20, 95% CI 0.80 to 1.80, p = .38`. The
check reads t, F, r, chi-square, z, Q and rank tests, and ratios, differences and coefficients that
have an interval or a standard error, in prose and in tables. It works out the range of p that the
rounding of those figures allows.

A result is *consistent* if the reported p can lie in that range, and *inconsistent* if it cannot.
It is a *decision error* if the reported p and the whole range also lie on opposite sides of the
threshold. `ns` means above the threshold; a p equal to it counts as significant. An interval gives
p only approximately, so there a mismatch counts only when no usual method could reconcile the two.
The check also reports an estimate outside its own interval, a t that the means and SDs beside it
do not give, and a "paired" test with fractional degrees of freedom.

It never accuses on a guess. A mismatch is *undecided* if the text could be read in another way, or
if the paper declares, anywhere, a method that would explain it: one-sided tests, a correction for
multiple tests or for sphericity, or a permutation test, for instance. A test whose figures are
damaged is *unreadable*, and so is a page without text. Two well-known kinds of damage are read
through, with a note: `¼` for `=`, and `l` for `1` in degrees of freedom.

A last row says how many p values were seen and *not judged*, because too little stands beside them.
Results in figures are not seen. Most mismatches are typing slips, and a consistent test may still
be the wrong test.

In place of a whole `document`, the check can read one result as `text`. The source then need not be
at hand, but what it declares elsewhere is not seen. For a result in a table, the text names the
inputs that hold its figures, as in `t({df}) = {value}, p = {reported_p}`.

The idea is that of statcheck: Nuijten, M. B., Hartgerink, C. H. J., van Assen, M. A. L. M.,
Epskamp, S. and Wicherts, J. M. (2016). The prevalence of statistical reporting errors in psychology
(1985–2013). *Behavior Research Methods*, 48(4), 1205–1226.
"""

import re
from typing import Annotated, NamedTuple

from smallprint import documents
from smallprint.checks.kind import DocumentFile, Input, Output
from smallprint.checks.reported.findings import Comparison, Consistency, ScanFinding
from smallprint.checks.reported.results import Statistic
from smallprint.documents.extract import Anchor, Extract
from smallprint.printed import Number
from smallprint.problems import InputError

_FIGURE = re.compile(r"\{(value|df|df2|lower|upper|standard_error|reported_p)\}")


class Inputs(NamedTuple):
    document: Annotated[DocumentFile | None, Input("Document")] = None
    alpha: Annotated[float, Input("Threshold", least=0, most=1)] = 0.05
    text: Annotated[str | None, Input("Text")] = None
    value: Annotated[Number | None, Input("Statistic or estimate")] = None
    df: Annotated[Number | None, Input("Degrees of freedom")] = None
    df2: Annotated[Number | None, Input("Degrees of freedom for error")] = None
    lower: Annotated[Number | None, Input("From")] = None
    upper: Annotated[Number | None, Input("To")] = None
    standard_error: Annotated[Number | None, Input("Standard error")] = None
    reported_p: Annotated[Number | None, Input("Reported p", least=0, most=1)] = None


class Outputs(NamedTuple):
    page: Annotated[int | None, Output("Page")]
    line: Annotated[int | None, Output("Line")]
    test: Annotated[str | None, Output("Test")]
    reported: Annotated[str | None, Output("As reported")]
    p: Annotated[Number | None, Output("Recomputed p", "p")]
    status: Annotated[str, Output("Status")]
    note: Annotated[str | None, Output("Note")]


def compute(case: Inputs) -> dict[str, Outputs]:
    from smallprint.checks.reported.scanning import scan  # Slow to load, and seldom run.

    if (case.document is None) == (case.text is None):
        raise InputError("there must be one thing to scan", 'Give either "document" or "text".')
    document = documents.read(case.document) if case.document else as_document(_filled(case))
    findings, not_judged = scan(document, case.alpha)
    rows = {f"test_{number}": as_row(finding) for number, finding in enumerate(findings, 1)}
    if case.text and not rows:
        remedy = 'Give a whole result, such as "t(28) = 2.20, p = .036".'
        raise InputError("the text holds no result that can be checked", remedy)
    if case.text:
        return {name: row._replace(line=None) for name, row in rows.items()}
    for page in document.unreadable_pages:
        note = "the page has no readable text"
        rows[f"page_{page}"] = Outputs(
            page, None, None, None, None, Consistency.UNREADABLE.value, note
        )
    if not_judged:
        note = f"p values with too little beside them to be recomputed: {not_judged:,}"
        rows["not_judged"] = Outputs(None, None, None, None, None, "not judged", note)
    return rows


def as_document(text: str) -> documents.Document:
    return documents.Document(Extract(text, [Anchor(0, 1)]))


def _filled(case: Inputs) -> str:
    """The text, with each figure that it names as that was printed."""

    def figure(name: re.Match[str]) -> str:
        if (number := getattr(case, name[1])) is None:
            raise InputError(f"the text names {name[1]}, which is blank", "Give that input too.")
        return str(number)

    return _FIGURE.sub(figure, case.text or "")


def as_row(finding: ScanFinding) -> Outputs:
    place, result, comparison, status, recomputed, note, _ = finding
    if isinstance(result, Statistic) and result.repairs:
        note = "; ".join(filter(None, [note, *result.repairs]))
    p = recomputed if comparison is Comparison.P_VALUE else None
    return Outputs(place.page, place.line, result.name, place.text, p, status.value, note or None)
