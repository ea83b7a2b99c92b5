"""Gives each row of an audit's table its status."""

from dataclasses import replace

from smallprint.problems import Location, Problems
from smallprint.registry.audits import Audit
from smallprint.registry.tables import CsvTable, TableRow
from smallprint.sources import printed_rows
from smallprint.sources.findings import Finding, Findings, RowFinding, least_checked
from smallprint.sources.lock import Match
from smallprint.sources.question import Asked
from smallprint.sources.status import CANNOT_BE_ATTESTED, SourceState


def of_rows(
    audit: Audit, table: CsvTable, state: SourceState, problems: Problems
) -> dict[str, RowFinding]:
    printed_rows.check_layouts(audit, table, problems)
    asked = {row.id: list(printed_rows.questions(table, row)) for row in table.rows}
    every = [each for questions in asked.values() for each in questions if each.question.is_row]
    is_legible = any(state.matches(each.question) for each in every)
    entry_place = audit.file.at("tables", table.id)

    def finding(each: Asked) -> Finding:
        if not each.question.is_row or state.matches(each.question):
            return state.finding(each, problems)
        return _not_found(each, state, is_legible, entry_place, problems)

    found = {id: least_checked(map(finding, questions)) for id, questions in asked.items()}
    if any(m.namesakes for each in every for m in state.matches(each.question) or ()):
        from smallprint.sources import row_sections  # It loads the readers of documents.

        for id in row_sections.misplaced(table, asked, state, problems):
            found[id] = Finding("unchecked")
    return {row.id: _of_row(row, asked[row.id], found[row.id], state) for row in table.rows}


def with_emphasis(audit: Audit, findings: Findings) -> Audit:
    """The audit, with each row knowing which of its cells the source prints bold or underlined."""
    tables = dict(audit.tables)
    for id, found in findings.rows.items():
        rows = [
            replace(row, bold=found[row.id].bold, underlined=found[row.id].underlined)
            for row in tables[id].rows
        ]
        tables[id] = replace(tables[id], rows=rows)
    return replace(audit, tables=tables)


def _not_found(
    asked: Asked, state: SourceState, is_legible: bool, entry: Location, problems: Problems
) -> Finding:
    """A row is attested only if software cannot read it. `is_legible` says that it read others."""
    attested = Finding("attested", attested_by=asked.attested_by)
    if not state.answers:
        # A lock of format 1, which has no count of words, does not record unreadable rows.
        may_be_unreadable = state.record(asked.question) or state.words is None
        return attested if asked.attested_by and may_be_unreadable else Finding("unchecked")
    miss = state.answers.row_misses[asked.question.key]
    remedy = miss.remedy
    if asked.attested_by:
        if miss.cause == "unreadable" or (miss.cause == "absent" and not is_legible):
            return attested
        remedy = CANNOT_BE_ATTESTED
    place = entry if miss.whole_table else asked.place
    problems.add(place, f'in "{asked.source}", {miss.message}', remedy, miss.details)
    return Finding("unchecked")


def _of_row(row: TableRow, asked: list[Asked], finding: Finding, state: SourceState) -> RowFinding:
    if finding.status == "unchecked":
        return RowFinding(finding, frozenset())
    compared = {column for each in asked for in_cell in each.columns for column in in_cell}
    blank = {column for column, text in row.cells.items() if not text}
    in_tables = [
        (each, match)
        for each in asked
        if each.question.is_row
        for match in state.matches(each.question) or ()
    ]
    return RowFinding(
        finding,
        frozenset(row.cells.keys() & (compared | blank)),
        cells_only=not all(match.headings_proved for _, match in in_tables),
        bold=_emphasised(in_tables, "bold"),
        underlined=_emphasised(in_tables, "underlined"),
    )


def _emphasised(found: list[tuple[Asked, Match]], how: str) -> frozenset[str] | None:
    marked = [(asked.columns, getattr(match, how)) for asked, match in found]
    if not marked or any(cells is None for _, cells in marked):
        return None
    return frozenset(name for columns, cells in marked for at in cells for name in columns[at])
