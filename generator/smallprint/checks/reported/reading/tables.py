"""Finds the tests and estimates in a table, from what its columns are called."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from smallprint.checks.reported.reading import estimates, p_values
from smallprint.checks.reported.reading.degrees import degrees
from smallprint.checks.reported.reading.headings import HeadedColumn, columns_of, reheaded
from smallprint.checks.reported.reading.notation import (
    SIGNED,
    GarbledError,
    normalised,
    numbers,
)
from smallprint.checks.reported.reading.statistics import require_possible
from smallprint.checks.reported.results import Estimate, InTable, StatedP, Statistic
from smallprint.documents.tables import PrintedTable
from smallprint.printed import Number

ANY_DF = Number(10**6, 2, 10**6)
"""For a t whose degrees of freedom are not printed."""

_MARKS = r"(?:[\s*∗⁎†‡§#+]|\^\w+|\b[a-d]\b)*+"
_FIGURES = re.compile(
    rf"""(?P<value>{SIGNED}) \s?%? {_MARKS}
    (?: [(\[,;] \s* (?:(?:9[059]\s?%\s?)?CI[\s:,=]*)? (?: {estimates.ENDS} | (?P<inside>{SIGNED}) )
        \s?%? \s* [)\]]? {_MARKS} )?""",
    re.VERBOSE,
)
_INTERVAL = re.compile(rf"[(\[]? \s* {estimates.ENDS} \s?%? \s* [)\]]? {_MARKS}", re.VERBOSE)
_WITH_DF = re.compile(rf"(?P<value>{SIGNED}){_MARKS}(?:\((?P<df>[^()]+)\){_MARKS})?")
_RUN_TOGETHER = re.compile(r"-?[0-9.]+ [<-]?[0-9]*[.e][0-9e-]+")
_OTHER_TEST = re.compile(
    r"\b[pP]\b[^.]{0,60}\b(?:interaction|trend|heterogeneity|non.?inferiority|global|overall)"
)


class _ResultColumns(NamedTuple):
    """The columns that make up one result in each row."""

    lead: HeadedColumn
    """The statistic or the estimate."""
    others: dict[str, HeadedColumn]
    """By role."""
    doubt: str = ""


def results(table: PrintedTable) -> Iterator[InTable]:
    """Column by column, and each from the top down."""
    columns = columns_of(table)
    for layout in _result_columns(columns):
        for row in range(table.header_rows, len(table.rows)):
            layout = layout._replace(lead=reheaded(layout.lead, table.rows[row]))
            try:
                if found := _read_row(table, row, layout):
                    yield found
            except GarbledError:
                continue


def count_p_values(table: PrintedTable) -> int:
    """How many cells of the table's columns of p values hold one, without saying "p" itself."""
    body = table.rows[table.header_rows :]
    cells = {row[column.at] for column in columns_of(table) if column.role == "p" for row in body}
    return sum(
        bool(p_values.read_cell(normalised(c.text))) and c.text[0] not in "pP" for c in cells
    )


def _result_columns(columns: list[HeadedColumn]) -> Iterator[_ResultColumns]:
    """A p value belongs to a statistic, or else to an estimate, under the same upper heading."""
    for group in dict.fromkeys(column.group for column in columns):
        own = [column for column in columns if column.group == group]
        leads = [
            _ResultColumns(column, _companions(column, own))
            for column in own
            if column.role in ("statistic", "estimate")
        ]
        ps = [column for column in own if column.role == "p"]
        p_first = bool(ps and leads and ps[0].at < leads[0].lead.at)
        tested = []
        for p in ps:
            if layout := _tested_by(p, ps, leads, p_first):
                tested.append(layout.lead)
                yield layout._replace(
                    others={**layout.others, "p": p}, doubt=_doubt(layout, p, own)
                )
        yield from (
            each for each in leads if each.lead.role == "estimate" and each.lead not in tested
        )


def _companions(lead: HeadedColumn, columns: list[HeadedColumn]) -> dict[str, HeadedColumn]:
    """The columns after a statistic or an estimate that complete it, up to the next of its sort."""
    wanted = ("df", "df2") if lead.role == "statistic" else ("interval", "lower", "upper", "se")
    found: dict[str, HeadedColumn] = {}
    at = columns.index(lead)
    for column in columns[at + 1 :]:
        if column.role == lead.role or not column.role:
            break
        role = "df2" if column.role == "df" and "df" in found else column.role
        if role in wanted:
            found.setdefault(role, column)
    if lead.role == "statistic" and not found:
        # Analyses of variance put the degrees of freedom first.
        earlier = [column for column in columns[max(0, at - 3) : at] if column.role == "df"]
        alone = sum(column.role == "statistic" for column in columns[max(0, at - 4) : at]) == 0
        found = dict(zip(wanted, earlier, strict=False)) if alone else {}
    return found


def _tested_by(
    p: HeadedColumn, ps: list[HeadedColumn], leads: list[_ResultColumns], p_first: bool
) -> _ResultColumns | None:
    """Of the results between this p column and the next, the nearest that says most."""
    side = 1 if p_first else -1
    limit = min((d for other in ps if (d := side * (other.at - p.at)) > 0), default=10**9)
    near = [each for each in leads if 0 < side * (each.lead.at - p.at) < limit]
    near.sort(key=lambda each: abs(each.lead.at - p.at))
    if not near:
        return None
    # With `B, SE, t, p` the estimate says more than a t without degrees of freedom.
    complete = (r for r in near[:3] if r.others or r.lead.inside or r.lead.name == "z")
    return next(complete, near[0])


def _doubt(layout: _ResultColumns, p: HeadedColumn, columns: list[HeadedColumn]) -> str:
    first, last = sorted((layout.lead.at, p.at))
    between = [column for column in columns if first < column.at < last]
    if p.name:
        return f'the p value is labelled "{p.name}"'
    if any(not c.role or c.name not in ("", "t", "z", "beta") for c in between):
        return "the p value may belong to a column in between"
    return ""


def _read_row(table: PrintedTable, row: int, layout: _ResultColumns) -> InTable | None:
    cells, lead = table.rows[row], layout.lead
    used = sorted([lead, *layout.others.values()], key=lambda column: column.at)
    texts = {role: normalised(cells[column.at].text) for role, column in layout.others.items()}
    value, p = normalised(cells[lead.at].text), p_values.read_cell(texts.get("p", ""))
    result: Statistic | Estimate | None
    if lead.role == "statistic":
        result = _statistic(lead, value, texts, p) if p else None
    else:
        level = next((column.level for column in used if column.level), None)
        result = _estimate(lead, value, texts, estimates.level_of(level), p)
    if not result:
        return None
    if p:
        doubt = layout.doubt or _shared(table, row, layout) or result.doubt
        result = result._replace(doubt=doubt)
    figures = ", ".join(f"{c.heading} {cells[c.at].text}" for c in used if cells[c.at].text)
    label = ", ".join(filter(None, (table.label, _row_label(table, row, used), lead.group)))
    heading = layout.others.get("p", lead).heading
    text = f"{label}: {figures}" if label else figures
    return InTable(table, row, tuple(column.at for column in used), heading, text, result)


def _statistic(
    lead: HeadedColumn, text: str, texts: dict[str, str], p: StatedP
) -> Statistic | None:
    if not (cell := _WITH_DF.fullmatch(text)):
        return None
    [value] = numbers(cell["value"])
    require_possible(lead.name, value)
    if lead.inside == "df":
        df = cell["df"] or ""
    else:
        beside = ", ".join(texts[role].strip("()") for role in ("df", "df2") if role in texts)
        df = lead.inside or beside.replace("/", ", ")
    if lead.name == "t" and not df:
        return Statistic("t", [(ANY_DF,)], "=", value, p)
    dfs, doubt = degrees(lead.name, df)
    return Statistic(lead.name, dfs, "=", value, p, doubt)


def _estimate(
    lead: HeadedColumn, text: str, texts: dict[str, str], level: float, p: StatedP | None
) -> Estimate | None:
    if not (cell := _FIGURES.fullmatch(text)):
        return None
    ratio = lead.name.endswith("ratio")
    own = cell["upper"] and (lead.inside == "interval" or (ratio and not lead.inside))
    apart = texts.get("interval") or f"{texts.get('lower')} to {texts.get('upper')}"
    value, ends = numbers(cell["value"])[0], None
    if found := cell if own else _INTERVAL.fullmatch(apart):
        value, ends = estimates.with_ends(cell["value"], found)
    error = cell["inside"] if lead.inside == "se" else texts.get("se", "").strip("()")
    se = numbers(cell["value"], error)[1] if error and re.fullmatch(SIGNED, error) else None
    return Estimate(lead.name, value, ends, level, se, p) if ends or se else None


def _shared(table: PrintedTable, row: int, layout: _ResultColumns) -> str:
    """Why the p value in this row might be for several rows, or for another question."""
    at, lead = layout.others["p"].at, layout.lead.at
    own = table.rows[row]
    if any(_RUN_TOGETHER.fullmatch(cell.text) for cell in own):
        return "two of the row's cells have run together, so others may be out of place"
    for other in table.rows[max(table.header_rows, row - 1) : row + 2]:
        spans = other is not own and other[at] is own[at] and other[lead] is not own[lead]
        if spans or (not other[at].text and _has_result(other[lead].text)):
            return "the p value may be for several rows together"
    if layout.lead.role == "estimate" and _OTHER_TEST.search(f"{table.caption}. {table.notes}"):
        return "the table speaks of p values for another question"
    return ""


def _has_result(text: str) -> bool:
    """A reference level's 1.00 is not one."""
    cell = _FIGURES.fullmatch(normalised(text))
    return bool(cell and (cell["upper"] or not re.fullmatch(r"[01](?:\.0+)?", cell["value"])))


def _row_label(table: PrintedTable, row: int, used: Sequence[HeadedColumn]) -> str:
    cells = dict.fromkeys(table.rows[row][: min(2, used[0].at)])
    words = [cell.text for cell in cells if not _FIGURES.fullmatch(normalised(cell.text))]
    return " ".join(filter(None, words)) or f"row {row + 1}"
