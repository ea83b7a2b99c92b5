"""What readers were told, without the layout of the files that said it.

A field that records of format 1 lack is None in them, and is then left out of comparisons.
"""

import datetime
import re
from collections.abc import Iterator
from typing import Literal

from pydantic import field_validator

from smallprint.checks.tables import Table
from smallprint.evidence.prose import Embed, Prose, Shown
from smallprint.evidence.record import Evidence, Judged, Quotation, Report
from smallprint.expressions.values import words
from smallprint.problems import Problems
from smallprint.registry.models import VerdictOrDraft
from smallprint.sources.findings import Finding
from smallprint.stored import Stored

Standing = Literal["found", "gone from the live source", "attested", "unchecked"]
"""`verified` and `recorded` differ only in what one computer has at hand, so both are `found`."""
CellTexts = dict[str, dict[str, str]]
"""As readers see them, by row and column."""

_CELLS = "Cells given as evidence"
_PROSE = {
    "why": "Reasoning",
    "fair_wording": "Fair wording",
    "caveat": "Caveat",
    "needs": "What would settle it",
}


class Quote(Stored):
    source: str
    text: str
    """As typed."""
    standing: Standing
    printed: str | None = None
    """The source's own words, where they differ."""
    where: str | None = None
    """The section or table that it is said to be in."""

    @property
    def shown(self) -> str:
        return self.printed or self.text


class Note(Stored):
    date: datetime.date
    note: str

    @property
    def wording(self) -> tuple[datetime.date, str]:
        """The same however its lines are wrapped."""
        return self.date, " ".join(self.note.split())


class ReplyState(Stored):
    by: str
    text: str
    url: str | None = None
    date: datetime.date | None = None


class ClaimState(Stored):
    title: str
    verdict: VerdictOrDraft
    provisional: bool | None = None
    statement: Quote
    quotes: list[Quote] = []
    texts: dict[str, str] = {}
    """By the heading under which a change is reported. Records hold these, so none is renamed."""
    numbers: dict[str, str] = {}
    """Those in its reasoning and its conditions, by expression."""
    corrections: list[Note] = []
    replies: list[ReplyState] | None = None
    """Format 1 has them as one of the texts."""

    @field_validator("texts")
    @classmethod
    def _mend_heading(cls, texts: dict[str, str]) -> dict[str, str]:
        """Some records misspell one heading, and a record is never edited."""
        return {_CELLS if k == "CellTexts given as evidence" else k: v for k, v in texts.items()}

    @property
    def is_provisional(self) -> bool:
        """For a record of format 1, it is worked out from what was unchecked."""
        if self.provisional is not None:
            return self.provisional
        standings = {quote.standing for quote in (self.statement, *self.quotes)}
        return "unchecked" in standings or "Paraphrases" in self.texts


class AuditState(Stored):
    title: str
    texts: dict[str, str] | None = None
    """Its summary, articles and the like, by the heading under which a change is reported."""
    claims: dict[str, ClaimState] = {}
    withdrawn: dict[str, Note] = {}
    corrections: list[Note] = []
    sources: dict[str, str] = {}
    """The start of each pinned copy's hash."""
    tables: dict[str, CellTexts] = {}
    checks: dict[str, CellTexts | None] = {}
    """None for an optional one, whose results depend on what one computer has at hand."""


Snapshot = dict[str, AuditState]


def take(evidence: Evidence) -> Snapshot:
    return {id: _audit(report, evidence.pages) for id, report in evidence.reports.items()}


def check_locked(evidence: Evidence, problems: Problems) -> None:
    """A record may call a quotation found only if a clone without the sources would agree."""
    for id, report in evidence.reports.items():
        for judged in report.claims.values():
            if any(each.status == "verified" and not each.date for _, each, _ in judged.quotations):
                message = "this claim cannot be released until its quotations are in the lock"
                problems.add(judged.claim.at(), message, f'Run "smallprint pin {id}".')


def _audit(report: Report, pages: dict[str, Prose]) -> AuditState:
    file, checks, sources = report.audit.file, report.audit.checks, report.findings.sources
    return AuditState(
        title=file.title,
        texts={label: text for label, text in _audit_texts(report, pages) if text},
        claims={id: _claim(report.claims[id], report) for id in sorted(report.claims)},
        withdrawn={id: Note(date=c.date, note=c.note) for id, c in file.withdrawn.items()},
        corrections=[Note(date=c.date, note=c.note) for c in file.corrections],
        sources={id: found.sha256[:12] for id, found in sources.items() if found.sha256},
        tables={
            id: {row.id: dict(row.cells) for row in table.rows}
            for id, table in report.audit.tables.items()
        },
        checks={
            id: None if checks[id].optional else _cells(result.table, result.computed)
            for id, result in report.results.items()
        },
    )


def _audit_texts(report: Report, pages: dict[str, Prose]) -> Iterator[tuple[str, str | None]]:
    file = report.audit.file
    yield "Byline", file.by
    for label, text in (("Summary", file.summary), ("Disclosure", file.disclosure)):
        yield label, text and _wording(report.prose[text])
    for id, source in file.sources.items():
        yield f"Address of {id}", source.url
    for path, page in pages.items():
        folder, _, name = path.partition("/")
        if folder == report.audit.id:
            yield "Article" if name == "index.md" else f"Article {name}", _wording(page)


def _wording(prose: Prose) -> str:
    """A line for each paragraph, with its placeholders named and not filled in.

    Their values are compared with their checks, and some depend on what one computer has at hand.
    """

    def named(part: str | Shown | Embed) -> str:
        if isinstance(part, Embed):
            return f"[{' '.join([part.what, *part.arguments])}]"
        return f"[{part.expression.strip()}]" if isinstance(part, Shown) else part

    paragraphs = re.split(r"\n\s*\n", "".join(map(named, prose.parts)).strip())
    return "\n".join(" ".join(paragraph.split()) for paragraph in paragraphs)


def _cells(table: Table, columns: list[str]) -> CellTexts:
    return {
        id: {name: words(row.cells[name].value) for name in columns if name in row.cells}
        for id, row in table.rows.items()
    }


def _claim(judged: Judged, report: Report) -> ClaimState:
    claim = judged.claim
    quotes = [_quote(item) for item in judged.evidence if item.excerpt.quote]
    prose = [report.prose[text] for name in _PROSE if (text := getattr(claim, name))]
    shown = {p.expression: p.cell for text in prose for p in text.parts if isinstance(p, Shown)}
    tested = {".".join(ref): cell for c in judged.conditions for ref, cell in c.cells.items()}
    return ClaimState(
        title=claim.title,
        verdict=claim.verdict,
        provisional=judged.provisional,
        statement=_quote(judged.statement),
        quotes=quotes,
        texts={label: " ".join(text.split()) for label, text in _texts(judged, report) if text},
        numbers={name: words(cell.value) for name, cell in (shown | tested).items()},
        corrections=[Note(date=c.date, note=c.note) for c in claim.corrections],
        replies=[
            ReplyState(by=r.by, text=r.text.strip(), url=r.url, date=r.date) for r in claim.replies
        ],
    )


def _texts(judged: Judged, report: Report) -> Iterator[tuple[str, str]]:
    def filled(*texts: str | None) -> str:
        return " ".join(str(report.prose[text]) for text in texts if text)

    claim = judged.claim
    for name, label in _PROSE.items():
        yield label, filled(getattr(claim, name))
    yield "Paraphrases", filled(*(item.paraphrase for item in claim.evidence))
    cited = (" ".join([e.table, *e.rows, *e.columns]) for e in claim.evidence if e.table)
    yield _CELLS, "; ".join(cited)
    yield "Notes on the evidence", filled(*(item.note for item in claim.evidence))
    lines = (c.expression + " (fragile)" * c.fragile for c in judged.conditions)
    yield "Conditions", "; ".join(sorted(lines))
    if search := claim.searched:
        yield "Search", f"{', '.join(search.terms)} in {', '.join(search.sources)}"


def _quote(quotation: Quotation) -> Quote:
    source, typed = quotation.excerpt.source, quotation.excerpt.quote or quotation.cells
    printed = None if quotation.text == typed else quotation.text
    standing, where = _standing(quotation.finding), quotation.excerpt.where or ""
    return Quote(source=source, text=typed, standing=standing, printed=printed, where=where)


def _standing(finding: Finding) -> Standing:
    if finding.status == "attested" or finding.status == "unchecked":
        return finding.status
    return "gone from the live source" if finding.gone else "found"
