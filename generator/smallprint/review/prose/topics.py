"""What a sentence is talking about in a table: whose results, against whom, and on which tests."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from smallprint.review import authors, names
from smallprint.review.comparisons import losses_of
from smallprint.review.grid import FigureGrid, GridLine
from smallprint.review.prose.mentions import Mention
from smallprint.review.prose.sentences import Sentence
from smallprint.review.sources import Sources

_OUR_MODEL = re.compile(
    r"(?i)\bour (?:[\w.-]+ ){0,2}?(?:model|method|approach|system|framework)s?\b"
)
_NO_SUBJECT = re.compile(r"\W*(?:[\w -]{1,30}: )?(?:[A-Z][a-z]+ly )?")
"""What leads up to the verb in a list of merits, such as "Strong results: Outperforms X"."""
_IT = re.compile(r"(?i)\b(?:it|the model)\b")
_BEFORE_OBJECT = re.compile(
    r"(?i)\b(?:(?:up)?on|in|for|across|than|to|with|from|of|over|unlike|like|as|against|behind"
    r"|(?:(?:out|under)perform|surpass|exceed|beat|match|trail|lead)\w*)\s+(?:the\s+|both\s+)?$"
)
_VERB_ONLY = re.compile(r"(?: (?!(?:and|or|but|while|whereas|that|because|since|when)\b)[a-z]+)+ ")
_PROPER_NAME = re.compile(r"\b[A-Z][a-z]*[A-Z]\w*")
_MODEL_NAME = re.compile(r"[A-Z][\w.-]*\w(?: [A-Z\d][\w.-]*\w)?")
_NEW_SUBJECT = re.compile(r"(?:\b(?:while|whereas|but|and)|;) (?:the |our )?[A-Z][\w.-]* \w*\s*$")
_RELATIVE = re.compile(r"\b(?:which|that) (?:[a-z]+ly |still )?$")
_CONJUNCTION = re.compile(r"\s*(?:\([^()]*\))?\s*(?:,? and|&)\s*")


class TableMentions(NamedTuple):
    """The names that a sentence shares with a table that is turned to have a model in each row."""

    grid: FigureGrid
    rows: Sequence[Mention]
    columns: Sequence[Mention]


class Topic(NamedTuple):
    grid: FigureGrid
    subject: GridLine
    family: Sequence[GridLine]
    """Every row that the sentence's subject may stand for. `subject` is the strongest."""
    rows: Sequence[Mention]
    """The other rows that are named."""
    columns: Sequence[Mention]
    fit: float
    """How many of the sentence's names the table has."""
    follows_a_test: bool
    """The prose just before names one of the table's tests, and may still be about it."""


def mentions_in(sources: Sources, sentence: Sentence, table: FigureGrid) -> Iterator[TableMentions]:
    """For each way round in which the table may have a model in each row."""
    mentions = sources.lexicon.find(sentence.text).get(table, [])
    own = [grid for grid in table.both_ways if sources.own_rows(grid)]
    for grid in own or table.both_ways:
        rows = [mention for mention in mentions if mention.lines[0] in grid.rows]
        yield TableMentions(grid, rows, [mention for mention in mentions if mention not in rows])


def topics(sources: Sources, at: int, verb: int) -> Iterator[Topic]:
    """One for each table that has the subject of sentence `at`, whose verb is at offset `verb`."""
    sentence = sources.sentences[at]
    for table in sources.grids:
        if table.role == "announcement" and sentence.excerpt.role == "paper":
            continue
        for named in mentions_in(sources, sentence, table):
            grid, rows, columns = named
            if family := subjects_of(sources, at, verb, named):
                subject = min(family, key=lambda r: len(losses_of(grid, [r], family, grid.columns)))
                others = [mention for mention in rows if set(family).isdisjoint(mention.lines)]
                # Words such as "overall" fit many tables by chance.
                is_exact = any(mention.lines == (subject,) for mention in rows)
                fit = len(others) + sum(not c.lines[0].is_summary for c in columns) + is_exact / 2
                follows_a_test = any(
                    mention.lines[0] in grid.columns
                    for earlier in sources.sentences[max(0, at - 2) : at]
                    for mention in sources.lexicon.find(earlier.text).get(table, [])
                )
                yield Topic(grid, subject, family, others, columns, fit, follows_a_test)
                break


def likeliest(sentence: Sentence, found: Sequence[Topic]) -> list[Topic]:
    """The tables that the sentence cites, or else those that fit it best. The nearest first."""
    if sentence.cites:
        return [topic for topic in found if sentence.is_about(topic.grid)]
    most = max((topic.fit for topic in found), default=0)
    best = [topic for topic in found if topic.fit == most]
    cited = [topic for topic in best if sentence.is_about(topic.grid)]
    captioned = [topic for topic in best if is_named_by_caption(sentence, topic.grid)]
    chosen = captioned if len(captioned) == 1 else cited or best
    page = sentence.excerpt.page or 0
    return sorted(chosen, key=lambda topic: abs((topic.grid.table.page or 0) - page))


def is_named_by_caption(sentence: Sentence, grid: FigureGrid) -> bool:
    """Whether the sentence has a name, such as a benchmark's, that only the caption has."""
    shared = set(_PROPER_NAME.findall(sentence.text)) & set(
        _PROPER_NAME.findall(grid.table.caption)
    )
    return any(all(name not in row.title for row in grid.rows) for name in shared)


def _family_rows(sources: Sources, text: str, grid: FigureGrid) -> list[GridLine]:
    """The authors' rows that a shortened name in the text fits, as "X" fits "X-7B"."""
    own = [
        match
        for match in _MODEL_NAME.finditer(text)
        if authors.is_named(match[0], sources.paper.own_names)
        if not _is_object(text, match.start())
    ]
    if not own or (len(own) > 1 and _CONJUNCTION.fullmatch(text[own[-2].end() : own[-1].start()])):
        return []
    words = set(names.words(own[-1][0])) - {"our", "the"}
    rows = sources.own_rows(grid)
    fitting = [row for row in rows if words <= set(names.words(row.title))]
    is_bare = names.words(own[-1][0]) in sources.paper.own_names
    return fitting or [row for row in rows if is_bare and authors.says_ours(row.title)]


def subjects_of(sources: Sources, at: int, verb: int, named: TableMentions) -> Sequence[GridLine]:
    """The rows named last before the verb, or else those that a pronoun stands for."""
    sentence, grid = sources.sentences[at], named.grid
    text, own = sentence.text[:verb], sources.own_rows(grid)
    # In "X nears Y, which does best", it is Y that does.
    earlier_rows = [each for each in named.rows if each.end <= verb]
    if (
        len(earlier_rows) > 1
        and _RELATIVE.search(text)
        and _is_object(text, earlier_rows[-1].start)
    ):
        return []
    found = _named_subjects(sources, at, verb, grid)
    # In "Against the older model X, our method wins", X is no subject.
    if found and (set(found[-1].lines) <= set(own) or not _OUR_MODEL.search(text, found[-1].end)):
        is_joint = len(found) > 1 and _CONJUNCTION.fullmatch(text[found[-2].end : found[-1].start])
        lines = found[-2].lines + found[-1].lines if is_joint else found[-1].lines
        is_unclear = len(lines) > 1 and not set(lines) <= set(own)
        # A later clause may have a subject of its own, which this table does not have.
        return [] if is_unclear or _NEW_SUBJECT.search(text, found[-1].end) else lines
    if family := _family_rows(sources, text, grid):
        return family
    says_ours = _OUR_MODEL.search(text) or (sentence.is_prominent and _NO_SUBJECT.fullmatch(text))
    if not (says_ours or _IT.search(text)) or _names_an_own_model(sources, at, verb):
        return []
    for earlier in range(at - 1, max(-1, at - 3), -1):
        end = len(sources.sentences[earlier].text)
        found = _named_subjects(sources, earlier, end, grid)
        for mention in found if says_ours else found[:1]:
            if set(mention.lines) <= set(own):
                return mention.lines
        if (found and not says_ours) or _names_an_own_model(sources, earlier, end):
            return []
    return own if says_ours else []


def _is_object(text: str, start: int) -> bool:
    return bool(_BEFORE_OBJECT.search(text, max(0, start - 30), start))


def _named_subjects(sources: Sources, at: int, end: int, grid: FigureGrid) -> list[Mention]:
    text = sources.sentences[at].text
    found: list[Mention] = []
    for mention in sources.lexicon.find(text).get(grid.upright or grid, []):
        is_row = mention.lines[0] in grid.rows and not mention.is_group
        # In "A eclipses B", nothing between the two could start another clause.
        is_governed = found and _VERB_ONLY.fullmatch(text, found[-1].end, mention.start)
        if is_row and mention.end <= end and not (is_governed or _is_object(text, mention.start)):
            found.append(mention)
    return found


def _names_an_own_model(sources: Sources, at: int, end: int) -> bool:
    """From any table, in the sentence up to that offset."""
    return any(
        mention.end <= end and sources.paper.is_own(mention.lines[0])
        for mentions in sources.lexicon.find(sources.sentences[at].text).values()
        for mention in mentions
    )
