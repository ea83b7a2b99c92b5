"""Turns leads and statements into files: a draft claim, its tables, and its check."""

import textwrap
from collections.abc import Mapping
from pathlib import Path

from smallprint.documents import Document
from smallprint.problems import InputError
from smallprint.registry.audits import TALLY, Audit
from smallprint.review.lead import CitedPassage, Lead, Role
from smallprint.review.listing import Listing
from smallprint.review.statements import contests, export
from smallprint.review.statements.statement import Counterpart, Statement
from smallprint.starters import blanks, ids, yaml_text
from smallprint.starters.drafting import claims, titles
from smallprint.starters.drafting.cells import CellNames, Figures, NamedCell, by_table, rectangle
from smallprint.starters.drafting.checks import arithmetic, margins, reported, trial
from smallprint.starters.drafting.checks.check import DraftCheck
from smallprint.starters.drafting.claims import DraftClaim

_ID_LENGTH = 32
_MOST_QUOTED = 3
_EMPHASIS = ("bold", "bold_tie")
"""These leads are about single cells, and not about how two entries compare."""
_BY_HAND = 'Write this one by hand, with "smallprint new claim".'


class Drafter:
    def __init__(
        self, root: Path, audit: Audit, documents: Mapping[str, Document], listing: Listing
    ) -> None:
        """`documents` are the audit's sources by id, and `listing` was made from them."""
        self._root, self._audit, self._documents, self._listing = root, audit, documents, listing
        self._sources: dict[Role, str] = {
            source.role: id
            for source in listing.sources
            for id, document in documents.items()
            if document is source.document
        }
        self._cells = CellNames(root, audit, documents)
        self._checks: list[str] = []
        self._figures = Figures(self._cells, self._sources)
        self._items = listing.items
        self._results: dict[int, list[reported.Result]] = {}
        for number, lead in listing.leads.items():
            if lead.discrepancies[0].operation == "test":
                scan = next(each.scan for each in listing.sources if each.role == lead.place.role)
                self._results[number] = reported.results_of(lead, scan.findings)
        # Every item gets its id at once, so that the id does not depend on what else is taken.
        spellings = list(map(_spellings, self._items.values()))
        names = ids.distinct(spellings, "claim", ["audit", "checks", TALLY])
        self._ids = dict(zip(listing.items, names, strict=True))

    def file_name(self, number: int) -> str:
        return f"claims/{self._audit.id}/{self._ids[number].replace('_', '-')}.yml"

    def write(self, number: int) -> list[str]:
        """The names of the files that were written, the claim's first. None is overwritten."""
        item = self._items[number]
        self._cells.written.clear()
        self._checks.clear()
        if isinstance(item, Lead):
            claim = self._of_lead(number, item)
        else:
            claim = self._of_statement(number, item)
        name = blanks.write_new(self._root, self.file_name(number), claims.text(claim))
        return [name, *self._checks, *self._cells.written]

    def _check_id(self, item: Lead | Statement) -> str:
        folder = self._root / "claims" / self._audit.id / "checks"
        taken = [*self._audit.file.tables, *(path.stem for path in folder.glob("*"))]
        what = "margins" if isinstance(item, Statement) else item.kind
        return ids.distinct([[f"{_table_of(item)} {what}"]], "check", taken)[0]

    def _tried(
        self, number: int, id: str, check: DraftCheck | None
    ) -> tuple[dict[str, str], list[str]]:
        """Its true conditions and its results. The check is kept only if some condition holds."""
        if not check:
            return {}, []
        name = f"claims/{self._audit.id}/checks/{id}.yml"
        text = yaml_text.comment(f"Written for {Path(self.file_name(number)).name}.")
        blanks.write_new(
            self._root, name, text + yaml_text.fields({"only_if_used": True} | check.fields)
        )
        if not (holds_if := trial.holding(self._root, self._audit.id, check)):
            (self._root / name).unlink()
            return {}, []
        self._checks.append(name)
        return holds_if, check.results

    def _of_lead(self, number: int, lead: Lead) -> DraftClaim:
        figures, id, results = self._figures, self._check_id(lead), self._results.get(number, [])
        judged, tests = self._judged(lead), []
        match lead.discrepancies[0].operation:
            case "test":
                check = reported.of(id, results, figures)
            case "higher" | "lower":
                if lead.kind not in _EMPHASIS:
                    tests = contests.of_lead(lead, self._listing.sources.grids)
                tests = tests or margins.contests_in(lead.discrepancies)
                check = margins.of(
                    id, tests, figures, lost=[each.place for each in lead.discrepancies]
                )
            case "whole-number mean":
                check = arithmetic.of_whole_number_means(id, lead, figures)
            case _:
                check = arithmetic.of(id, lead, figures)
        holds_if, named = self._tried(number, id, check)
        if lead.kind in _EMPHASIS:
            holds_if |= margins.emphasis(tests, figures)

        cells = [figures.cell(place) for place in contests.cells(tests)]
        cells += [cell for each in results for place in each.cells for cell in figures.parts(place)]
        for each in lead.discrepancies:
            cells += figures.shown(each.place, each.printed)
            cells += [cell for o in each.operands for cell in figures.shown(o.place, o.text)]
        others = [each for each in lead.statements if each != titles.statement_of(lead)]
        evidence = by_table(cells) + list(filter(None, map(self._quoted, others)))[:_MOST_QUOTED]
        if [judged.get("cells")] == evidence:  # The rest of the row says more than a repeat does.
            evidence = [{key: evidence[0][key] for key in ("table", "rows")}]
        remarks = [f"The lead: {lead.summary}", f"Tried: {'; '.join(lead.tried)}."]
        if not holds_if:
            remarks.append("No check could be written for it, so compare the figures yourself.")
        return DraftClaim(titles.of(lead), judged, evidence, remarks, holds_if, named)

    def _judged(self, lead: Lead) -> dict[str, object]:
        """The fields that say which words, or else which cells, are in question."""
        if statement := titles.statement_of(lead):
            source, figure = self._sources[statement.role], lead.discrepancies[0].printed
            if quote := claims.quotation(self._documents[source], statement.passage, figure):
                return {"claim": quote, "from": source != self._audit.file.subject and source}
        elif cells := self._questioned(lead):
            return {"cells": rectangle(cells)}
        raise InputError("its words cannot be quoted, nor its table imported", _BY_HAND)

    def _questioned(self, lead: Lead) -> list[NamedCell]:
        found = [(each.place, each.printed) for each in lead.discrepancies]
        if lead.kind in ("shares", "dropped_rival"):
            found = [(o.place, o.text) for each in lead.discrepancies for o in each.operands]
        return [cell for place, figure in found for cell in self._figures.shown(place, figure)]

    def _quoted(self, excerpt: CitedPassage) -> dict[str, object] | None:
        source = self._sources[excerpt.role]
        return claims.quoted(source, self._documents[source], excerpt.passage)

    def _of_statement(self, number: int, statement: Statement) -> DraftClaim:
        quote = claims.quotation(self._documents[self._audit.file.subject], statement.passage)
        if not quote:
            raise InputError("its words cannot be quoted", _BY_HAND)
        evidence, check, id = [], None, self._check_id(statement)
        for piece in statement.evidence:
            document = self._documents[piece.source]
            if piece.passage and (quoted := claims.quoted(piece.source, document, piece.passage)):
                evidence.append(quoted)
            figures = Figures(self._cells, {"paper": piece.source})
            evidence += [each for each in _shown_cells(piece, figures) if each not in evidence]
            check = check or margins.of(id, piece.contests, figures)
        holds_if, named = self._tried(number, id, check)

        papers = [id for id in self._documents if id != self._audit.file.subject]
        absent = [
            term
            for term in statement.search
            if not any(self._documents[id].search(term) for id in papers)
        ]
        searched = {"in": tuple(papers), "for": tuple(absent)} if absent else None
        remarks = list(export.remarks(statement))
        title, judged = titles.of(statement), {"claim": quote}
        return DraftClaim(title, judged, evidence, remarks, holds_if, named, searched)


def _shown_cells(piece: Counterpart, figures: Figures) -> list[dict[str, object]]:
    if piece.cells:
        return by_table(map(figures.cell, piece.cells))
    if piece.passage or not piece.table:
        return []
    name = figures.names.table(piece.source, piece.table)
    return [{"table": name}] if name else []


def uncovered(listing: Listing, audit: Audit, subject: Document) -> dict[int, Statement]:
    """The statements of which no claim, finished or not, quotes any part."""
    own = [c for c in audit.claims.values() if c.claim and c.source in (None, audit.file.subject)]
    quoted = [passage for claim in own for passage in subject.find_all(claim.claim)]
    return {
        number: each
        for number, each in listing.statements.items()
        if not any(q.start < each.passage.end and each.passage.start < q.end for q in quoted)
    }


def _spellings(item: Lead | Statement) -> list[str]:
    """For its id: the title's first words, and then those with the table that it concerns."""
    words = textwrap.shorten(titles.of(item).replace(",", ""), _ID_LENGTH, placeholder="")
    table = _table_of(item)
    return [words, f"{textwrap.shorten(words, _ID_LENGTH - 8, placeholder='')} {table}"]


def _table_of(item: Lead | Statement) -> str:
    """The name of the table that its check would rest on."""
    if isinstance(item, Lead):
        return next((cell.table for cell in item.cells), "")
    return next((piece.table or "" for piece in item.evidence if piece.contests), "")
