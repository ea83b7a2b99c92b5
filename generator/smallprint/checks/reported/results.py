"""A result as a document reports it. Each `Number` keeps its figure as printed, in `text`."""

from typing import Literal, NamedTuple

from smallprint.documents.tables import PrintedTable
from smallprint.printed import Number

StatedRelation = Literal["=", "<", ">"]


class StatedP(NamedTuple):
    relation: StatedRelation
    value: Number | None
    """None for `ns`, which means above the threshold."""


class Statistic(NamedTuple):
    """A test such as `t(28) = 2.20, p = .036`."""

    name: str
    """t, F, r, rho, z, chi-square, Q, H or U."""
    dfs: list[tuple[Number, ...]]
    """Each way of reading the degrees of freedom, the likeliest first. For U, the group sizes."""
    relation: StatedRelation
    value: Number
    p: StatedP
    doubt: str = ""
    """Why a mismatch might be the reader's fault and not the writer's."""
    repairs: tuple[str, ...] = ()


class Estimate(NamedTuple):
    """An effect with its interval or standard error, such as `OR 1.20 (0.80 to 1.80)`."""

    name: str
    """Such as "odds ratio", "difference" or "coefficient"."""
    value: Number
    ends: tuple[Number, Number] | None
    level: float
    error: Number | None
    p: StatedP | None
    doubt: str = ""
    """Why the p value might not be this estimate's."""

    @property
    def is_ratio(self) -> bool:
        return self.name.endswith("ratio")


class Unreadable(NamedTuple):
    """Something that looks like a test, but whose figures are damaged or impossible."""

    name: str
    why: str


class InText(NamedTuple):
    start: int
    end: int
    result: Statistic | Estimate | Unreadable


class InTable(NamedTuple):
    table: PrintedTable
    row: int
    columns: tuple[int, ...]
    """Those that the result was read from."""
    heading: str
    """Of the p value's column, or else the estimate's."""
    text: str
    """The row's label, and each cell after its heading."""
    result: Statistic | Estimate

    @property
    def page(self) -> int | None:
        return self.table.rows[self.row][self.columns[0]].page or self.table.page

    @property
    def line(self) -> int | None:
        return self.table.rows[self.row][self.columns[0]].line or self.table.line
