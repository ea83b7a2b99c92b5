"""Imports a printed table into an audit: its CSV file, and its entry in audit.yml."""

import re
import textwrap
from collections import Counter
from collections.abc import Sequence
from itertools import compress
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from smallprint import files, spreadsheet
from smallprint.documents import sentences
from smallprint.documents.folding import normal
from smallprint.documents.layout import BodyRow, Layout
from smallprint.documents.panels import PanelLayout
from smallprint.problems import InputError, Location, did_you_mean
from smallprint.registry import tables, yamlfile
from smallprint.registry.audits import TALLY, Audit
from smallprint.registry.fields import is_name, rename
from smallprint.starters import columns, ids
from smallprint.starters.columns import ImportedColumn

_LONGEST_TITLE = 100
_NO_TABLES = re.compile(r": +(?:\{ *\}|\[ *\]|~|null)(?= +#| *$)")


class ImportedTable(NamedTuple):
    where: str
    title: str
    rows: dict[str, str]
    """Each row's label, by its id."""
    columns: list[ImportedColumn]


def of(
    where: str, layout: Layout, kept_rows: Sequence[str] = (), kept_columns: Sequence[str] = ()
) -> ImportedTable:
    """Each choice is an id or a printed name, and may end in `=NEW_ID`. To name none keeps all."""
    layout = PanelLayout(layout.table)
    if not layout.rows or len(layout.headings) < 2:
        raise InputError(f"{where} has no rows of data", "Quote it, or choose another table.")
    labels = [_label(layout, row) for row in layout.rows]
    every = columns.of(layout, layout.rows)
    spellings = [[ids.gist(label), label] for label in labels]
    row_ids = ids.distinct(spellings, "row", ["id", "label", *(column.id for column in every)])
    rows = _choose(list(zip(row_ids, labels, strict=True)), kept_rows, "row")
    if kept_rows:  # They may all hold SDs, say, where other rows hold percentages.
        every = columns.of(layout, [layout.rows[at] for at, _ in rows])
    chosen = _choose([(c.id, c.heading) for c in every], kept_columns, "column")
    kept = [every[at]._replace(id=id.lower()) for at, id in chosen]
    if kept_columns and not kept_rows:  # The rows of other panels would be empty.
        places = [layout.column_names.index(column.heading) for column in kept]
        inside = [any(layout.governs(c, row) for c in places) for row in layout.rows]
        rows = list(compress(rows, inside))
        kept = [column._replace(cells=list(compress(column.cells, inside))) for column in kept]
    names = Counter(["id", "label", *(column.id for column in kept), *(id for _, id in rows)])
    if repeated := [name for name, count in names.items() if count > 1]:
        raise InputError(f'"{repeated[0]}" would name two things', "Give one another id.")
    if len(rows) > tables.MOST_ROWS or len(kept) >= tables.MOST_COLUMNS:
        most = f"{tables.MOST_ROWS:,} rows and {tables.MOST_COLUMNS} columns"
        raise InputError(f"a table holds at most {most}", "Keep some, with --row and --column.")
    title = _title(layout.table.caption) or where
    return ImportedTable(where, title, {id: labels[at] for at, id in rows}, kept)


def free_name(root: Path, audit: Audit, source: str, where: str) -> str:
    taken = [*_taken(audit), *(path.stem for path in root.glob(f"data/{audit.id}/*.csv"))]
    spelling = f"{source} {where}" if ids.slug(where) in taken else where
    return ids.distinct([[spelling]], "table", taken)[0]


def write(root: Path, audit: Audit, source: str, name: str, table: ImportedTable) -> str:
    """Returns the CSV file's name."""
    cells = zip(table.rows, table.rows.values(), *(c.cells for c in table.columns), strict=True)
    heading = ["id", "label", *(column.id for column in table.columns)]
    return add(root, audit, name, _entry(name, source, table), [heading, *cells])


def add(
    root: Path, audit: Audit, name: str, entry: dict[str, Any], rows: Sequence[Sequence[str]]
) -> str:
    """Returns the CSV file's name. Nothing is overwritten, and audit.yml keeps its comments."""
    if not is_name(name):
        raise InputError(f'a table cannot be called "{name}"', rename(name))
    csv_name, audit_name = f"data/{audit.id}/{name}.csv", audit.file.at().file
    if name in _taken(audit) or files.inside(root, csv_name).exists():
        raise InputError(f'"{name}" is already taken in {audit.id}', "Choose another with --name.")
    audit_path = files.inside(root, audit_name)
    edited = _with_entry(files.read_text(audit_path, audit_name), name, entry, audit_name)
    files.write(files.inside(root, csv_name), spreadsheet.to_csv(rows))
    line_end = "\r\n" if b"\r\n" in audit_path.read_bytes() else "\n"
    files.write(audit_path, edited.replace("\n", line_end).encode())
    return csv_name


def _taken(audit: Audit) -> set[str]:
    return {TALLY, *audit.file.tables, *audit.checks, *audit.broken}


def _label(layout: Layout, row: BodyRow) -> str:
    """The row's name, without its note marks if it needs none to be told from the others."""
    unmarked = layout.reader.unmarked(row.name)
    return unmarked if unmarked and layout.row_named(unmarked) is row else row.name


def _title(caption: str) -> str:
    end, _ = next(sentences.breaks(caption), (None, None))
    sentence = re.sub("[{}]", "", caption[:end]).removesuffix(".")
    return textwrap.shorten(sentence, _LONGEST_TITLE, placeholder="…")


def _choose(
    known: list[tuple[str, str]], choices: Sequence[str], what: str
) -> list[tuple[int, str]]:
    """The index and the id of each item that is kept. `known` has their ids and printed names."""

    def named(name: str) -> list[int]:
        by_print = [at for at, (_, printed) in enumerate(known) if normal(printed) == normal(name)]
        return by_print or [at for at, (id, _) in enumerate(known) if id == name]

    kept = []
    for choice in choices:
        old, _, new = (choice, "", "") if named(choice) else choice.rpartition("=")
        if not (places := named(old or choice)):
            remedy = did_you_mean(old or choice, [id for id, _ in known])
            raise InputError(f'the table has no {what} "{old or choice}"', remedy)
        if new and not is_name(new):
            raise InputError(f'a {what} cannot be called "{new}"', rename(new))
        # The figures of one printed column keep their endings: age and age_sd.
        stem = known[places[0]][0]
        kept += [(at, known[at][0].replace(stem, new or stem, 1)) for at in places]
    return kept or [(at, id) for at, (id, _) in enumerate(known)]


def _entry(name: str, source: str, table: ImportedTable) -> dict[str, Any]:
    entry = {
        "file": f"{name}.csv",
        "title": table.title,
        "source": source,
        "where": table.where,
        "headings": {
            c.id: c.heading if c.part == "first" else {"heading": c.heading, "part": c.part}
            for c in table.columns
        },
        "labels": {column.id: column.label for column in table.columns if column.label},
        "counts": [column.id for column in table.columns if column.is_count],
    }
    return {field: value for field, value in entry.items() if value}


def _with_entry(text: str, name: str, entry: dict[str, Any], file: str) -> str:
    """audit.yml with the entry as the last of its tables."""
    before, places = yamlfile.load(text, file)
    lines, tables_line = text.rstrip("\n").split("\n"), places.get(("tables",))
    if tables_line is None:
        lines += ["", "tables:"]
    else:
        lines[tables_line - 1] = _NO_TABLES.sub(":", lines[tables_line - 1], count=1)
    later = [n for path, n in places.items() if len(path) == 1 and n > (tables_line or len(lines))]
    end = min(later, default=len(lines) + 1) - 1
    while re.fullmatch(r"\s*|#.*|\.\.\.", lines[end - 1]):  # A comment goes with the next field.
        end -= 1
    sibling = next((n for path, n in places.items() if path[0] == "tables" and path[1:]), None)
    indent = re.split(r"\S", lines[sibling - 1])[0] if sibling else "  "
    dumped = yaml.safe_dump({name: entry}, allow_unicode=True, sort_keys=False, width=10_000)
    lines.insert(end, textwrap.indent(dumped, indent).rstrip("\n"))
    edited = "\n".join(lines) + "\n"
    earlier = before["tables"] if sibling else {}
    try:
        if yamlfile.load(edited, file)[0] == before | {"tables": earlier | {name: entry}}:
            return edited
    except InputError:
        pass
    remedy = (
        'Nothing was written. Put each table on lines of its own under "tables:", and try again.'
    )
    raise InputError("a table cannot be added to this layout", remedy, Location(file, tables_line))
