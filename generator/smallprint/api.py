"""smallprint from Python: kinds, documents and audits as pandas DataFrames."""

import os
import warnings
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

import pandas as pd

from smallprint import documents, printed
from smallprint.checks import catalogue, evaluation, standalone
from smallprint.checks.tables import Table, pick
from smallprint.documents.tables import PrintedTable, by_name
from smallprint.expressions.truth import Truth
from smallprint.expressions.values import Value, words
from smallprint.printed import Number
from smallprint.problems import InputError, Location, Problems, did_you_mean
from smallprint.registry import csvfile

__all__ = ["InputError", "Number", "load", "parse", "read", "run"]

Case = Mapping[str, object]
T = TypeVar("T")


class Named(dict[str, T]):
    """A dict whose KeyError says which names it does have."""

    def __missing__(self, name: object) -> T:
        raise KeyError(f'there is no "{name}". {did_you_mean(str(name), self)}')


def parse(text: str, rounded: bool = True) -> Number:
    """Read `"0.80"` as 0.795 to 0.805, or as just 0.8 if it was not `rounded`."""
    return printed.parse(str(_cell(text)), rounded)


def run(
    kind: str, rows: pd.DataFrame | Iterable[Case] | Case, *, keep_errors: bool = False
) -> pd.DataFrame:
    """Run a kind of check on each row, and return the columns of `smallprint run --json`.

    Give printed numbers as text, since the float 5.10 has lost the zero that says how precise it
    is. A row that has no answer raises `InputError`, or with `keep_errors` fills a column `error`.
    """
    signature, problems = catalogue.signature(kind), Problems()
    if isinstance(rows, Mapping) and _are_columns(rows, signature):
        rows = pd.DataFrame({name: pd.Series(cells, dtype=object) for name, cells in rows.items()})
    if not isinstance(rows, pd.DataFrame):
        listed = [rows] if isinstance(rows, Mapping) or not isinstance(rows, Iterable) else [*rows]
        if not all(isinstance(row, Mapping) for row in listed):
            remedy = "Give a DataFrame or dicts. For a file, use pandas.read_csv(path, dtype=str)."
            raise InputError("these are not rows", remedy)
        rows = pd.DataFrame(listed, dtype=object)
    names = [csvfile.column_name(str(name)) for name in rows.columns]
    if len(set(names)) < len(names):
        raise InputError("two columns have the same name", "Rename one.")
    if rows.empty:
        return pd.DataFrame(columns=list(signature.outputs))
    cells = [[_cell(value) for value in column.to_numpy()] for _, column in rows.items()]

    def place_of(row: int | None) -> Location | None:
        return None if row is None else Location(f"row {rows.index[row]}")

    cases = dict(zip(names, cells, strict=True))
    (results,) = standalone.run(signature, cases, place_of, problems)
    _raise_or_warn(problems, keep_errors)
    outputs, answers = standalone.as_plain(results, signature)
    frame = pd.DataFrame(answers, columns=outputs)
    if results.errors:
        frame["error"] = pd.Series({k: e.problem.message for k, e in results.errors.items()})
    index = rows.index[list(results.case)]
    if any(results.name):
        index = pd.MultiIndex.from_arrays([index, list(results.name)])
    return frame.set_axis(index)


@dataclass(frozen=True, repr=False)
class DocumentContents:
    """What `read` finds in a document."""

    document: documents.Document

    def __repr__(self) -> str:
        return f"<document with text of {len(self.text):,} characters, tables {[*self.tables]}>"

    @property
    def text(self) -> str:
        return self.document.text

    @cached_property
    def tables(self) -> dict[str, pd.DataFrame]:
        """Each table by its name, such as "Table 2", with its cells as the text that is printed."""
        tables = by_name(self.document.tables)
        return Named({name: _printed_frame(table) for name, table in tables.items()})


def read(path: str | os.PathLike[str]) -> DocumentContents:
    """Read a paper or a page, in any format that `smallprint find` takes."""
    return DocumentContents(documents.read(Path(path).expanduser()))


@dataclass(frozen=True, repr=False)
class LoadedAudit:
    """One audit of a project that `load` has checked."""

    claims: pd.DataFrame
    """A row for each claim, with the fields that it has in evidence.json."""
    tables: dict[str, pd.DataFrame]
    """Cells as the text that is printed."""
    checks: dict[str, pd.DataFrame]
    """Inputs and results, where a range is NAME_low and NAME_high."""
    _all: dict[str, Table]

    def __repr__(self) -> str:
        contents = f"tables {[*self.tables]}, checks {[*self.checks]}"
        return f"<audit with {len(self.claims)} claims, {contents}>"

    def evaluate(self, expression: str) -> Value:
        """The value of an expression such as `spread.new.upper`. A column is a dict by row id."""

        def find(name: str) -> Table:
            return self._all[pick(name, self._all, "check or table")]

        return evaluation.evaluate(expression, find, several=True).cell.value


def load(project: str | os.PathLike[str] = ".") -> dict[str, LoadedAudit]:
    """Do all that `smallprint check` does, and return each audit by its id."""
    from smallprint.evidence.export import export
    from smallprint.project import examine

    problems = Problems()
    evidence = examine(Path(project).expanduser(), problems)
    _raise_or_warn(problems)
    loaded = Named[LoadedAudit]()
    for audit in export(evidence)["audits"]:
        report = evidence.reports[audit["id"]]
        tables = {t["id"]: pd.DataFrame.from_dict(t["rows"], "index") for t in audit["tables"]}
        loaded[audit["id"]] = LoadedAudit(
            pd.DataFrame(audit["claims"], [claim["id"] for claim in audit["claims"]]),
            Named(tables),
            Named({id: _result_frame(result.table) for id, result in report.results.items()}),
            report.tables,
        )
    return loaded


def _are_columns(given: Case, kind: catalogue.Signature) -> bool:
    """A dict of lists, and not one row in which some inputs take a list."""
    takes_lists = all((f := kind.input_called(name)) and f.is_list for name in given)
    return all(map(pd.api.types.is_list_like, given.values())) and not takes_lists


def _cell(value: Any) -> Any:
    """A Python value as the engine takes it. The float 5.0 may have been printed as just 5."""
    if isinstance(value, str | Number):
        return value.strip() if isinstance(value, str) else value
    if pd.api.types.is_list_like(value):
        return "|".join(map(str, value))
    if pd.isna(value):
        return ""
    if pd.api.types.is_float(value):  # 0.1 + 0.2 has an error in its seventeenth digit.
        return str(float(f"{float(str(value)):.15g}")).removesuffix(".0")
    return str(value)


def _raise_or_warn(problems: Problems, keep_errors: bool = False) -> None:
    errors = Problems(problems.errors).in_order()
    if errors and not keep_errors:
        first, more = errors[0], [str(problem) for problem in errors[1:20]]
        remedy = "\n".join([first.remedy, *more])
        raise InputError(first.message, remedy, first.place, first.details)
    for problem in problems:
        if problem.warning:
            warnings.warn(str(problem._replace(warning=False)), stacklevel=3)


def _printed_frame(table: PrintedTable) -> pd.DataFrame:
    """Headings that take several rows are joined, from the top one down."""
    head, body = table.rows[: table.header_rows], table.rows[table.header_rows :]
    columns = [
        " ".join(cell.text for cell in dict.fromkeys(cells) if cell.text)
        for cells in zip(*head, strict=True)
    ]
    frame = pd.DataFrame([[cell.text for cell in row] for row in body], columns=columns or None)
    frame.attrs = {"caption": table.caption, "notes": table.notes, "page": table.page}
    return frame


def _result_frame(table: Table) -> pd.DataFrame:
    records = []
    for row in table.rows.values():
        record: dict[str, object] = {"label": row.label}
        for name, (value, *_) in row.cells.items():
            if isinstance(value, Number):
                record |= dict(
                    zip((name, f"{name}_low", f"{name}_high"), value.triple, strict=True)
                )
            elif value is not None:
                record[name] = value.as_printed if isinstance(value, Truth) else words(value)
        records.append(record)
    return pd.DataFrame(records, list(table.rows))
