"""Runs an audit's checks, each when it is first needed, since one may read another's results."""

from dataclasses import dataclass, field
from functools import cached_property, lru_cache, partial
from pathlib import Path

from smallprint.cache import Cache
from smallprint.checks import cases, catalogue, computing, figures, formulas, tables, unused
from smallprint.checks.catalogue import Signature
from smallprint.checks.computing import Computed
from smallprint.checks.context import Context
from smallprint.checks.figures import Figure
from smallprint.checks.kind import Series
from smallprint.checks.provenance import Provenance, StatedAssumption, merge
from smallprint.checks.resources import NotAtHand, Resources
from smallprint.checks.tables import Table
from smallprint.problems import AlreadyReported, InputError, Problems, placed
from smallprint.registry.audits import Audit
from smallprint.registry.checks import Check

LONGEST_CHAIN = 30


@dataclass(frozen=True)
class CheckResult:
    check: Check
    kind: Signature
    not_run: str | None = None
    """Why an optional check has no results."""
    table: Table = field(default_factory=Table)
    inputs: Table = field(default_factory=Table)
    shown: list[str] = field(default_factory=list)
    """The columns of its table of results."""
    computed: list[str] = field(default_factory=list)
    series: dict[str, Series] = field(default_factory=dict)
    figures: dict[str, Figure] = field(default_factory=dict)

    @cached_property
    def provenance(self) -> Provenance:
        """All that its table and its charts rest on."""
        cells = (cell for row in self.table.rows.values() for cell in row.cells.values())
        return merge(
            [*(c.provenance for c in cells), *(f.provenance for f in self.figures.values())]
        )


class Runner:
    def __init__(self, root: Path, audit: Audit, cache: Cache, problems: Problems) -> None:
        self.audit, self.cache, self.problems = audit, cache, problems
        self.resources = Resources(root, audit)
        self.tables = {id: tables.of_csv(table) for id, table in audit.tables.items()}
        self._signature = lru_cache(partial(catalogue.remembered_signature, store=cache))
        self._results: dict[str, CheckResult | None] = {}
        self._running: list[str] = []

    def results(self) -> dict[str, CheckResult]:
        """Every check that has no problem."""
        return {id: result for id in self.audit.checks if (result := self._attempt(id))}

    def result(self, id: str) -> CheckResult:
        if id in self.audit.broken:
            raise AlreadyReported
        if not (result := self._attempt(tables.pick(id, self.audit.checks, "check"))):
            raise AlreadyReported
        return result

    def table(self, name: str) -> Table:
        """A table of the audit, or a check's results."""
        if name in self.tables:
            return self.tables[name]
        if name not in self.audit.checks and name not in self.audit.broken:
            if name in (
                csv.stem for csv in self.resources.root.glob(f"data/{self.audit.id}/*.csv")
            ):
                remedy = f"List it under tables, as {name}: {{file: {name}.csv, title: ...}}."
                raise InputError(f"{name}.csv is not yet a table in audit.yml", remedy)
            tables.pick(name, [*self.audit.checks, *self.tables], "check or table")
        result = self.result(name)
        if result.not_run:
            remedy = f"Put that right. Only table({name}) can be shown without its results."
            raise NotAtHand(f"{name} was not run: {result.not_run}", remedy)
        return result.table

    def context(self, id: str) -> Context:
        check = self._inherited(id, [id])
        with placed(check.at("kind")):
            kind = self._signature(check.kind)
        return Context(id, check, kind, self.table, self.cache, self.resources)

    def _inherited(self, id: str, heirs: list[str]) -> Check:
        check = self.audit.checks[id]
        if not check.like:
            return check
        if check.like in self.audit.broken:
            raise AlreadyReported
        with placed(check.at("like")):
            if check.like in heirs or len(heirs) > LONGEST_CHAIN:
                raise InputError('this chain of "like" does not end', "Write one check in full.")
            base = tables.pick(check.like, self.audit.checks, "check")
        return check.based_on(self._inherited(base, [*heirs, base]))

    def _attempt(self, id: str) -> CheckResult | None:
        """The check's result, or None once its problem is on the list."""
        if id in self._running:
            circle = " needs ".join([*self._running[self._running.index(id) :], id])
            message = f"checks depend on each other in a circle: {circle}"
            raise InputError(message, "Break the circle.")
        if id not in self._results:
            if len(self._running) >= LONGEST_CHAIN:
                message = f"more than {LONGEST_CHAIN} checks depend on each other in a chain"
                raise InputError(message, "Put several formulas in one check.")
            self._running.append(id)
            self._results[id] = None
            with self.problems.at(self.audit.checks[id].at("kind")):
                context = self.context(id)
                try:
                    self._results[id] = _run(context, self.problems)
                except NotAtHand as absence:
                    if not context.check.optional:
                        raise
                    why = absence.problem.message
                    self._results[id] = CheckResult(context.check, context.kind, why)
            self._running.pop()
        return self._results[id]


def _run(context: Context, problems: Problems) -> CheckResult:
    check, kind = context.check, context.kind
    rows = cases.of_check(context)
    unused.report(context, rows, problems)
    own_chart = not check.charts or any(not entry.values for entry in check.charts.values())
    computed = _compute(context, rows, own_chart and kind.chart_title is not None)
    table, inputs = _with_assumptions(computed.table, rows, context), computed.inputs
    unused.require_printed_level(context, inputs)

    chosen = _chosen_columns(context, table, problems)
    shown = [name for name in chosen or computed.outputs or table.columns if name in table.columns]
    if not inputs.columns:  # Then its inputs are whatever its formulas read.
        read = formulas.columns_read(check, table).difference(computed.outputs)
        inputs = Table({k: column for k, column in table.columns.items() if k in read}, table.rows)
    drawn = figures.of_check(context, table, computed.spec, lambda c, r: _compute(c, r).table)
    return CheckResult(
        check, kind, None, table, inputs, shown, computed.outputs, computed.series, drawn
    )


def _compute(context: Context, rows: Table, chart: bool = False) -> Computed:
    """The kind's outputs for these rows, then the check's formulas, under the check's labels."""
    if context.kind.name == "formula":
        computed = formulas.as_kind(context, rows)
    else:
        computed = computing.run(context, rows, chart)
    table = formulas.apply(context, rows, computed)
    return computed._replace(
        table=_labelled(table, context.check),
        inputs=_labelled(computed.inputs, context.check),
        outputs=[*computed.outputs, *(k for k in table.columns if k not in computed.table.columns)],
    )


def _chosen_columns(context: Context, table: Table, problems: Problems) -> list[str]:
    """The columns under `show`, once every name there and under `labels` is known to exist."""
    # An output that is blank in every row has no column, but may still be named.
    known = Table(table.columns | dict.fromkeys(context.kind.outputs, tables.Column("")))
    check, before = context.check, len(problems)
    for key, names in (("show", check.show), ("labels", check.labels)):
        for name in names:
            with problems.at(check.at(key, name)):
                known.pick_columns([name])
    if len(problems) > before:
        raise AlreadyReported
    return known.pick_columns(check.show)


def _with_assumptions(table: Table, given: Table, context: Context) -> Table:
    """The table, with each sentence under `assumes_in` added to the results that use its rows."""
    for name, text in context.check.assumes_in.items():
        stated = Provenance((StatedAssumption(text),))
        with context.at("assumes_in", name):
            rows = table.only([name], context.id).rows
        if not context.kind.independent and rows.keys() & given.rows:
            rows = dict(table.rows)
        for id, row in rows.items():
            results = {k: c for k, c in row.cells.items() if context.id in c.provenance.checks}
            rows[id] = row.with_cells({k: cell.resting_on(stated) for k, cell in results.items()})
        table = Table(table.columns, table.rows | rows)
    return table


def _labelled(table: Table, check: Check) -> Table:
    columns = {k: c._replace(label=check.labels.get(k, c.label)) for k, c in table.columns.items()}
    return Table(columns, table.rows)
