"""The fields of a check. The docstrings become hints in editors and in errors."""

import re
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from smallprint.printed import FORMAT
from smallprint.registry.fields import (
    Line,
    Name,
    Record,
    Several,
    Title,
    YamlRecord,
    matching,
)

Format = Annotated[str, matching(FORMAT.pattern, "a format", "Write p, 0, 0.00, +0.0, 0% or 0.0×.")]


class Formula(Record):
    expression: Line = Field(alias="is")
    """The formula."""
    label: Line | None = None
    format: Format = ""
    printed: Line | None = None
    """The source's own value, to compare with."""


class ChartEntry(Record):
    title: Line
    """The one point that the chart makes."""
    form: Literal["dots", "bars", "lines", "grid"] | None = None
    """Left out, it is bars. With no values either, the kind draws its own chart."""
    values: Several[str] = []
    """The columns to draw."""
    at: str = "label"
    """The column that places each row: its label, or for lines the horizontal axis."""
    by: str | None = None
    """The column that sorts rows into series."""
    only: Several[str] = []
    """The rows to draw."""
    filter: Line = ""
    """A condition that the rows to draw must meet."""
    sort: Literal["ascending", "descending"] | None = None
    """Order the rows by their first value."""
    highlight: Line = ""
    """A condition, or a row's id. The other rows are drawn in grey."""
    error: Several[Line] = Field([], max_length=2)
    """Error bars: a margin to each side, or a lower and an upper end."""
    axis: Line | None = None
    """What the values measure, with the unit."""
    log: bool = False
    rule: Line = ""
    """A value to mark with a dashed line: a number, or a formula that names a result."""
    rule_label: Line = ""
    below: Line = ""
    """Words for a value under the rule."""
    above: Line = ""
    """Words for a value on or over the rule."""
    sweep: dict[Name, Several[Line]] = Field({}, max_length=1)
    """One assumption to move, as in "beta: 0.5 to 3 by 0.1". Dots and bars get a slider."""
    alt: Line | None = None
    """What the chart shows, for readers who cannot see it."""

    def expressions(self) -> list[str]:
        """Each text that may name a column."""
        single = (self.at, self.by, self.rule, self.filter, self.highlight)
        return [*self.values, *self.error, *filter(None, single)]


def _spelt_out(given: Any) -> Any:
    return {"is": given} if isinstance(given, str) else given


_NOT_INHERITED = {"title", "about", "charts", "only_if_used"}
_MERGED = {"columns", "formulas", "labels"}


def _into_value(given: Any) -> Any:
    return given if isinstance(given, dict) else {"value": given}


class Check(YamlRecord):
    title: Title
    """The question that the check answers."""
    kind: str = "formula"
    """What to compute, such as welch. "smallprint kinds" lists them."""
    like: str | None = None
    """Another check, whose fields this one takes unless it gives its own."""
    about: str | None = None
    """What the result means, in Markdown."""
    table: Several[str] = Field([], max_length=20)
    """A table or another check, or several to stack. The check runs once for each row."""
    only: Several[str] = []
    """The rows of that table to use."""
    join: Several[str] = Field([], max_length=20)
    """Tables whose columns to add, matching rows by id."""
    compare: Several[str] = Field([], max_length=20)
    """A table to compare with, cell by cell. Each number becomes a row."""
    transpose: Several[Line] = []
    """Columns to turn into rows, as in "aime to gpqa". The rows become columns."""
    melt: Annotated[dict[Name, Several[Line]], BeforeValidator(_into_value)] = {}
    """Columns to stack into one, called value, or lists of them by the name of each new column."""
    filter: Line = ""
    """A condition that the rows to use must meet."""
    group: Several[str] = []
    """Columns to group by. Each group becomes a row, whose cells hold all the group's values."""
    cases: dict[Name, dict[Name, Several[str]]] = {}
    """Further rows by id, or more cells for the table's: assumed values or other results."""
    columns: dict[Name, Line] = {}
    """For an input of the kind, the column or formula that supplies it."""
    given: dict[Name, Several[str]] = Field({}, max_length=100)
    """Values that are the same in every row."""
    vary: dict[Name, Several[Line]] = Field({}, max_length=20)
    """Values that the source does not report. The check runs once for each."""
    formulas: dict[Name, Annotated[Formula, BeforeValidator(_spelt_out)]] = Field(
        {}, max_length=100
    )
    """New columns."""
    labels: dict[str, Line] = {}
    """Headings for readers, by column."""
    show: Several[str] = []
    """The columns of the table of results. The download has them all."""
    assumes: Several[str] = []
    """What the check takes for granted."""
    assumes_in: dict[Line, str] = {}
    """By the id of a row, or as "first to last", what only those rows take for granted."""
    charts: dict[Name, ChartEntry] = Field({}, max_length=20)
    optional: bool = False
    """If its pool or source is not at hand, say that it was not run, and go on."""
    only_if_used: bool = False
    """Leave it off the site unless a finished claim, a page or a published check names it."""

    def based_on(self, other: "Check") -> "Check":
        """This check, with what it leaves out taken from the other. Mappings merge by name."""
        taken = other.model_fields_set - self.model_fields_set - _NOT_INHERITED
        fields = {name: getattr(other, name) for name in taken}
        fields |= {name: getattr(other, name) | getattr(self, name) for name in _MERGED}
        for name, rival in (("given", self.vary), ("vary", self.given)):
            inherited = {k: v for k, v in getattr(other, name).items() if k not in rival}
            fields[name] = inherited | getattr(self, name)
        for name in self.given.keys() | self.vary.keys():
            fields["columns"] = without_supplier(fields["columns"], name) | self.columns
        return self.model_copy(update=fields)


def without_supplier(columns: dict[str, str], name: str) -> dict[str, str]:
    """Without the entry for this input, unless its formula is made from the value of that name."""
    return {k: v for k, v in columns.items() if k != name or name in re.findall(r"\w+", v)}
