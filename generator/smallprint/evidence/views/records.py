"""All that the site is given: plain records, in which every number is already worked out."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from smallprint.charts.points import Drawing
from smallprint.checks.catalogue import Signature
from smallprint.problems import Location
from smallprint.registry.models import Correction, Reply, Source
from smallprint.sources.findings import Finding, SearchFinding, SourceFinding, Status

Dataset = Sequence[Mapping[str, object]]
"""The rows of a download, each with its cells by heading."""


class TableCitation(NamedTuple):
    id: str
    name: str
    """Such as "paper, Table 2"."""
    full_name: str
    """With the source's title, for use away from the site."""
    status: Status | None
    """Of the least checked cell that is used. None if no source prints the table."""
    headings_unproved: bool


class CheckLink(NamedTuple):
    id: str
    title: str
    method: str
    """A sentence on how it computes. Empty if it has only formulas."""


class Basis(NamedTuple):
    """What a number rests on."""

    audit: str
    inputs: tuple[tuple[str, str], ...]
    """The label and printed value of the first few table cells."""
    more_inputs: int
    tables: tuple[TableCitation, ...]
    assumed_values: tuple[tuple[str, str], ...]
    assumptions: tuple[str, ...]
    checks: tuple[CheckLink, ...]


class Explanation(NamedTuple):
    label: str
    """Its row and column. Empty if it is not one cell."""
    certainty: str
    """A sentence or two on the number's range."""
    formula: str
    """In words. Empty if the number is printed, or comes straight from a method."""
    expression: str
    """The same formula as it was typed."""
    basis: Basis


class ValueView(NamedTuple):
    text: str
    fragile: bool = False
    explanation: Explanation | None = None
    bold: bool = False
    underlined: bool = False
    """As the source prints it."""
    items: tuple[str, ...] = ()
    """Its members, if it is a list too long to show at once."""


class Inset(NamedTuple):
    """Something that stands between paragraphs."""

    what: str
    audit: str
    content: "ChartView | TableView | ClaimView | QuotationView | SeriesView | NotRun | None"


class TextView(NamedTuple):
    """Markdown, with values and insets in place of its placeholders."""

    parts: tuple[str | ValueView | Inset, ...]
    path: str = "index.md"
    """The file under docs/ that its links start from."""
    place: Location = Location("")

    def __str__(self) -> str:
        parts = (part.text if isinstance(part, ValueView) else part for part in self.parts)
        return "".join(part for part in parts if isinstance(part, str))


class SourceLine(NamedTuple):
    """Where the numbers of a chart or table come from."""

    tables: tuple[TableCitation, ...]
    pools: tuple[str, ...] = ()
    has_assumptions: bool = False
    check: CheckLink | None = None


class ColumnView(NamedTuple):
    label: str
    holds_numbers: bool


class RowView(NamedTuple):
    label: str
    cells: list[ValueView]
    finding: Finding | None = None


class GridView(NamedTuple):
    columns: list[ColumnView]
    """Empty if the table's one row is set down the page, with a row for each of its cells."""
    rows: list[RowView]


class TableView(NamedTuple):
    title: str
    grid: GridView
    source: SourceLine
    file: str = ""
    """The name of its download, without an ending. Empty for a source's own table."""
    data: Dataset = ()


class Frame(NamedTuple):
    """A chart at one position of its slider."""

    setting: str
    """The slider's value. Empty for the one frame of a chart that has no slider."""
    description: str
    data: Dataset


class ChartView(NamedTuple):
    name: str
    title: TextView
    drawing: Drawing
    frames: list[Frame]
    start: int
    """The index of the frame that is shown first."""
    source: SourceLine
    place: Location | None = None


class NotRun(NamedTuple):
    check: CheckLink
    why: str


class Picture(NamedTuple):
    data: bytes
    suffix: str
    width: int
    height: int


class SeriesEntry(NamedTuple):
    cells: list[str]
    link: str | None
    """The address that its first cell links to."""
    credit: str
    picture: Picture | None


class SeriesView(NamedTuple):
    """A list that a check gives, such as a search's first hits."""

    label: str
    headings: list[str]
    groups: dict[str, list[SeriesEntry]]
    """By the label of the check's row."""
    source: SourceLine


class FormulaView(NamedTuple):
    label: str
    words: str
    expression: str


class CheckView(NamedTuple):
    link: CheckLink
    kind: Signature
    not_run: NotRun | None
    about: TextView | None
    charts: dict[str, ChartView]
    results: TableView | None
    series: list[SeriesView]
    inputs: GridView | None
    steps: list[str]
    """Sentences on how its rows were chosen and rearranged."""
    formulas: list[FormulaView]
    assumptions: list[TextView]
    claims: list[str]
    """The ids of those whose verdicts rest on it."""


class ClippingView(NamedTuple):
    """Part of a source's page, with the quoted words or cells highlighted."""

    page: int
    picture: Picture


class QuotationView(NamedTuple):
    """A statement or an item of evidence. It has one of `parts`, `cells` and `paraphrase`."""

    source: str
    where: str | None
    finding: Finding
    parts: tuple[str, ...] = ()
    """The source's words: those that the quotation keeps and those it leaves out, in turn."""
    cells: TableView | None = None
    paraphrase: TextView | None = None
    note: TextView | None = None
    clippings: Sequence[ClippingView] = ()
    text: str = ""
    """The source's words, or the cells that a claim is about in words."""

    @property
    def quoted(self) -> str:
        return f"“{self.text}”" if self.parts else self.text

    @property
    def whole_sentence(self) -> str | None:
        """Only if it says more than the quotation does."""
        sentence = self.finding.sentence
        return sentence if sentence and sentence.rstrip(".") != self.text.rstrip(".") else None


class MatchedSentence(NamedTuple):
    terms: list[str]
    matches: int
    finding: Finding
    quoted: bool
    hidden: bool


class SearchView(NamedTuple):
    terms: list[str]
    finding: SearchFinding
    pages: int | None
    sentences: list[MatchedSentence]


class ConditionView(NamedTuple):
    says: TextView | None
    """The author's sentence for it."""
    reading: list[str | ValueView]
    """A sentence made from its labels, with the values that were compared."""
    expression: str
    fragile: bool


class ClaimView(NamedTuple):
    id: str
    file: str
    title: str
    verdict: str
    ruling: str
    """The verdict in words, which say if it is provisional."""
    provisional: str
    """A sentence on what is unchecked. Empty if the verdict is not provisional."""
    fragile: bool
    statement: QuotationView
    evidence: list[QuotationView]
    searches: list[SearchView]
    why: TextView | None
    """Only a draft has none."""
    fair_wording: TextView | None
    caveat: TextView | None
    needs: TextView | None
    figure: Inset | None
    """The chart or table that shows most of what the verdict rests on."""
    conditions: list[ConditionView]
    assumptions: list[TextView]
    assumed_values: list[tuple[str, str]]
    checks: list[CheckLink]
    corrections: list[Correction]
    replies: list[Reply]

    @property
    def statuses(self) -> set[Status]:
        quoted = (item.finding.status for item in (self.statement, *self.evidence))
        return {*quoted, *(search.finding.status for search in self.searches)}


class AssumptionView(NamedTuple):
    text: TextView
    checks: list[CheckLink]
    claims: list[str]
    """The ids of those whose verdicts it reaches."""


class SourceView(NamedTuple):
    entry: Source
    finding: SourceFinding
    note: TextView | None
    quotations: Counter[Status]


class SourceTableView(NamedTuple):
    table: TableView
    source: str | None
    where: str | None
    origin: TextView | None
    note: TextView | None


class VerdictCount(NamedTuple):
    verdict: str
    claims: int
    provisional: int


class AuditView(NamedTuple):
    id: str
    title: str
    subject: str
    summary: TextView | None
    by: str | None
    disclosure: TextView | None
    contact: str | None
    corrections: list[Correction]
    withdrawn: dict[str, Correction]
    verdicts: list[VerdictCount]
    """Drafts are not counted."""
    statuses: dict[str, Counter[Status]]
    """Of its quotations, rows and searches."""
    claims: dict[str, ClaimView]
    checks: dict[str, CheckView]
    sources: dict[str, SourceView]
    tables: dict[str, SourceTableView]
    assumptions: list[AssumptionView]
    assumed_values: list[AssumptionView]
    blank_claim: str
    """A claim's file to fill in."""

    @property
    def topic(self) -> str:
        """The title, to follow the words "the audit of"."""
        return re.sub(r"(?i)^(an |the )?audit of ", "", self.title)


class SiteView(NamedTuple):
    audits: dict[str, AuditView]
    pages: dict[str, TextView]
    pictures: dict[str, bytes]
    """These two are by path under docs/."""
    kinds: dict[str, Signature]
    export: Mapping[str, object]
    """For evidence.json."""


class Contents(NamedTuple):
    """What checking a site's links needs, which is quicker to make than a `SiteView`."""

    claims: dict[str, list[str]]
    checks: dict[str, list[str]]
    """These two are ids, by audit. Withdrawn claims are included."""
    kinds: list[str]
    pages: dict[str, TextView]
    pictures: list[str]
    texts: list[TextView]
    """Those in YAML files."""
