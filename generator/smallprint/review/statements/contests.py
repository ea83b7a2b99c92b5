"""What a table says of a statement's subject: its figures, test by test, beside its rivals'."""

import re
from collections.abc import Iterable, Sequence

from smallprint.review import directions, names, wording
from smallprint.review.grid import FigureGrid, GridLine
from smallprint.review.lead import CellFigure, CellPlace, Lead
from smallprint.review.prose.mentions import Mention
from smallprint.review.prose.scope import peers
from smallprint.review.statements.paper import PaperTable
from smallprint.review.statements.statement import Contest

_MOST_DESCRIBED = 3
_COMPARES = re.compile(
    r"""(?ix)\b(?: outperform\w* | surpass\w* | exceed\w* | beat\w* | superior | state.of.the.art
    | sota | best | better | match\w* | comparable | competitive | on\ par | rival\w* | than
    | compared | (?<!these\ )improv\w+ | boost\w* | gains? | faster | speed-?ups? | accura\w+
    | performance | leading | highest | higher | lower | (?:more|less)\ likely | reduc\w+
    | increas\w+ | associated | linked | benchmarks? | scores? )\b"""
)
_AGAINST = re.compile(
    r"(?i)\b(?:(?:outperform|surpass|exceed|beat)\w*|than"
    r"|(?P<opens>compared (?:to|with)|against))\b"
)
_LARGER = re.compile(r"(?i)\b(?:larger|bigger)\b")


def compares(statement: str) -> bool:
    """Whether it says how well something does, so that a table of results could decide it."""
    return bool(_COMPARES.search(statement))


def named_lines(statement: str, table: PaperTable) -> list[GridLine]:
    """The rows and columns that the statement names, in its order."""
    return list(dict.fromkeys(line for each in _mentions(statement, table) for line in each.lines))


def names_matched(statement: str, table: PaperTable) -> int:
    """How many names in the statement are those of the table's rows, columns or groups."""
    return len({mention.start for mention in _mentions(statement, table)})


def named_cells(statement: str, table: PaperTable) -> list[CellPlace]:
    """Those of which it names both the row and the column, or else one of the two."""
    named = set(named_lines(statement, table))
    figures = [(len(named & {*at}), f) for grid in table.grids for at, f in grid.figures.items()]
    most = max((count for count, _ in figures), default=0)
    return [figure.place for count, figure in figures if count == most > 0]


def contests(statement: str, table: PaperTable) -> list[Contest]:
    """Empty unless the table holds the authors' own entry, and others to compare it with."""
    named, beaten = named_lines(statement, table), _objects(statement, table)
    if _is_about_another(statement, table):
        return []
    for grid in (way for each in table.grids for way in each.both_ways):
        own = [row for row in grid.rows if table.paper.source.is_own(row) and row not in beaten]
        others = [row for row in grid.rows if not (row in own or row.is_setting or row.is_summary)]
        if own and others:
            likeliest = max(reversed(own), key=lambda row: table.paper.times_named(row.title))
            subject = next((line for line in named if line in own), likeliest)
            tests = [column for column in grid.columns if not column.is_setting]
            rivals = _among(others, named) or _unnamed_rivals(statement, subject, others)
            return _contests(grid, subject, rivals, _among(tests, named) or tests)
    return []


def of_lead(lead: Lead, grids: Iterable[FigureGrid]) -> list[Contest]:
    """Every test between the entries that a lead compares, including those that it leaves out.

    A lead lists only the losses, and to show those alone would be unfair.
    """
    losses = [each for each in lead.discrepancies if each.operation in ("higher", "lower")]
    ours = {each.place for each in losses}
    theirs = {rival.place for each in losses for rival in each.operands}
    for grid in (way for each in grids for way in each.both_ways):
        subjects = {row for (row, _), figure in grid.figures.items() if figure.place in ours}
        rivals = dict.fromkeys(row for (row, _), f in grid.figures.items() if f.place in theirs)
        if len(subjects) == 1 and rivals and subjects.isdisjoint(rivals):
            tests = [column for column in grid.columns if not column.is_setting]
            return _contests(grid, subjects.pop(), list(rivals), tests)
    return []


def cells(found: Iterable[Contest]) -> list[CellPlace]:
    return [figure.place for each in found for figure in (each.ours, closest_rival(each))]


def closest_rival(contest: Contest) -> CellFigure:
    """The one that does best, or the nearest if nothing shows which way is better."""
    if not contest.better:
        return min(contest.rivals, key=lambda rival: abs(rival.value - contest.ours.value))
    return max(contest.rivals, key=lambda rival: contest.better * rival.value)


def margin(contest: Contest) -> float:
    """Above zero where the subject does best, and zero if nothing shows which way is better."""
    return contest.better * (contest.ours.value - closest_rival(contest).value)


def entry(figure: CellFigure, contest: Contest) -> str:
    """The name of the model or group whose figure it is."""
    place = figure.place
    return place.column_name if place.row_name == contest.test else place.row_name


def describe(found: Sequence[Contest]) -> str:
    """How the subject stands, with the figures of the tests that are least favourable to it."""
    judged = [each for each in found if each.better]
    shown = sorted(found, key=lambda each: (not each.better, margin(each)))[:_MOST_DESCRIBED]
    figures = [
        f"{wording.name(each.test, 36)} {each.ours.text} against "
        f"{rival.text} ({wording.name(entry(rival, each), 32)})"
        for each in shown
        for rival in [closest_rival(each)]
    ]
    subject = wording.name(entry(found[0].ours, found[0]))
    if len(judged) > len(figures):
        ahead = sum(margin(each) > 0 for each in judged)
        subject += f" is ahead on {ahead} of {len(judged)}. Least favourable"
    return f"{subject}: {'; '.join(figures)}."


def _mentions(statement: str, table: PaperTable) -> list[Mention]:
    found = table.paper.lexicon.find(statement)
    return [mention for grid in table.grids for mention in found.get(grid, ())]


def _objects(statement: str, table: PaperTable) -> set[GridLine]:
    """The entries that the subject is set against. They may be the authors' own, too."""
    if not (word := _AGAINST.search(statement)):
        return set()
    mentions = sorted(_mentions(statement, table), key=lambda each: each.start)
    earlier = {line for each in mentions if each.start < word.start() for line in each.lines[:1]}
    later = [each.lines for each in mentions if each.start >= word.end()]
    # In "compared with A, B does better", only the first is an object.
    objects = later[:1] if word["opens"] else later
    return {lines[0] for lines in objects if len(lines) == 1} - earlier


def _is_about_another(statement: str, table: PaperTable) -> bool:
    """Whether it names some of the authors' entries, and none that this table has."""
    paper = table.paper
    having = {
        grid.name
        for grid, mentions in paper.lexicon.find(statement).items()
        if any(paper.source.is_own(line) for each in mentions for line in each.lines)
    }
    return bool(having) and table.name not in having


def _unnamed_rivals(statement: str, subject: GridLine, others: list[GridLine]) -> list[GridLine]:
    size = names.billions(subject.title)
    if size and _LARGER.search(statement):
        return [row for row in others if (names.billions(row.title) or 0) > 1.5 * size]
    return peers(statement, subject, others)


def _among(lines: list[GridLine], named: Sequence[GridLine]) -> list[GridLine]:
    return [line for line in lines if line in named]


def _contests(
    grid: FigureGrid, subject: GridLine, rivals: list[GridLine], tests: list[GridLine]
) -> list[Contest]:
    return [
        Contest(test.name, ours, theirs, directions.better(grid, subject, test))
        for test in tests
        if (ours := grid.at(subject, test))
        and (theirs := tuple(filter(None, (grid.at(rival, test) for rival in rivals))))
    ]
