"""Finds where a sentence names the rows, columns and groups of tables."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from smallprint.review import names
from smallprint.review.grid import FigureGrid, GridLine

MOST_WORDS = 12
MASK = "XX"
"""What every name starts with in `Lexicon.masked`."""
_QUALIFIER = re.compile(
    r"""(?ix)(?:
      [-_ ](?:base|instruct|inst\.?|chat|it|preview|(?:a|\d+x)?[\d.]+b
        |v[\d.]+|\d{4,8}|en|diamond|verified)
    | (?<=[a-z]{3})[- ]500
    | (?:[-_ ]|(?-i:(?<=[A-Z]{2})))(?:val|dev|test|testmini) )$"""
)
"""The end of a name that prose leaves off: a model's size or tuning, a test's edition or split."""
_PREPOSITION = re.compile(r"\b(?:on|in|at|by|for|from|with|to|than|across|of|behind|below)\b")
_RUNS_INTO = re.compile(r"(?:[^\W_]|[A-Z\d]\w*-)$")
"""What stands before a name that is only the end of a longer one, as Base is of X-7B-Base."""
_RUNS_ON = re.compile(
    r"\w|[-@]\w|[+⁺]|[.'’]\d| [\d.]+B\b"
    r"| (?:[Mm]ini|Nano|Lite|Flash|Turbo|Pro|Plus|Max|Ultra|Zero|Thinking)\b(?!-s)"
)
_VENDOR = re.compile(r"(?i)\b(?:openai|deepseek|ds|meta|google|anthropic)[- ]")
_METRIC = re.compile(r"(?i)\s+(?:\w+[@=]\d+|\d+-shot|rating|acc\.?|accuracy|score|em|f1)$")
_YEAR = re.compile(r"(?<=[A-Z]{3})[- '’]?(?:20)?(2\d)$")
_TEST_NAME = re.compile(r"[A-Z][a-z-]*[A-Z\d]\S*(?: v?\d+)?")
_SYNONYMS = (("math", "maths", "mathematics", "mathematical"), ("code", "coding", "programming"))
_COMMON = re.compile(
    r"(?:model|method|task|benchmark|baseline|result|score)s?|performance|base|the|all|and|with|other"
)


class Mention(NamedTuple):
    start: int
    end: int
    lines: tuple[GridLine, ...]
    """Several, if the name fits them all, as a group's does."""
    is_group: bool


class Alias(NamedTuple):
    """What a name stands for in one table."""

    grid: FigureGrid
    lines: tuple[GridLine, ...]
    is_group: bool


class Lexicon:
    """Every name by which prose may call the lines of these tables."""

    def __init__(self, grids: Sequence[FigureGrid]) -> None:
        self._known: dict[str, list[Alias]] = defaultdict(list)
        for grid in grids:
            for key, alias in _aliases(grid).items():
                self._known[key].append(alias)
        self._found: dict[str, dict[FigureGrid, list[Mention]]] = {}

    def find(self, text: str) -> dict[FigureGrid, list[Mention]]:
        """For each table, the longest names that do not overlap, in order."""
        if text not in self._found:
            self._found[text] = self._search(text)
        return self._found[text]

    def masked(self, text: str) -> str:
        """With each name overwritten by capital Xs, so that the "IF" of IF-Eval is not a word."""
        for mentions in self.find(text).values():
            for start, end, lines, is_group in mentions:
                is_ordinary_word = re.fullmatch(r"[A-Z]?[a-z]+", text[start:end])
                if not (is_group or lines[0].is_summary or is_ordinary_word):
                    text = text[:start] + "X" * (end - start) + text[end:]
        return text

    def means_another(self, text: str, grid: FigureGrid, line: GridLine) -> bool:
        """Whether the text names a variant of this line, which its document lists separately.

        A paper with both X and X-Zero does not mean one by the other, in whichever table.
        """
        in_full = {
            (mention.start, mention.end): _words(each)
            for table, mentions in self.find(text).items()
            for mention in mentions
            for each in mention.lines
            if table.role == grid.role
            and "".join(_words(each)) == names.key(text[mention.start : mention.end])
        }
        longest = {start: words for (start, _), words in sorted(in_full.items())}.values()
        return _words(line) not in longest and any(_are_variants(_words(line), w) for w in longest)

    def _search(self, text: str) -> dict[FigureGrid, list[Mention]]:
        words = list(names.WORD.finditer(text))
        found: dict[FigureGrid, list[Mention]] = defaultdict(list)
        for at, first in enumerate(words):
            before = _VENDOR.sub("", text[max(0, first.start() - 20) : first.start()])
            if _RUNS_INTO.search(before):
                continue
            key, hits = "", []
            for last in words[at : at + MOST_WORDS]:
                key += names.key(last[0])
                if key in self._known and not _runs_on(text, last.end()):
                    hits.append((last.end(), self._known[key]))
            for end, entries in reversed(hits):
                for grid, lines, is_group in entries:
                    if not found[grid] or found[grid][-1].end <= first.start():
                        found[grid].append(Mention(first.start(), end, lines, is_group))
        return dict(found)


def lists_of(mentions: Sequence[Mention], text: str) -> list[list[Mention]]:
    """The mentions, in runs that are joined as "A (71.2), B and C" are, with no preposition."""
    lists: list[list[Mention]] = []
    for mention in mentions:
        gap = re.sub(r"\([^()]*\)", "", text[lists[-1][-1].end : mention.start]) if lists else "on"
        if _PREPOSITION.search(gap):
            lists.append([])
        lists[-1].append(mention)
    return lists


def _words(line: GridLine) -> tuple[str, ...]:
    return names.words(names.without_brackets(line.label))


def _are_variants(a: tuple[str, ...], b: tuple[str, ...]) -> bool:
    """Whether one name is the other and a further word. A size or a date makes no variant."""
    short, long = sorted((a, b), key=len)
    added = (word for word in long[len(short) :] if word != "ours")
    return long[: len(short)] == short and any(len(word) > 1 and word.isalpha() for word in added)


def _runs_on(text: str, end: int) -> bool:
    """Whether the name is only the start of a longer one, as MMLU is of MMLU-Pro."""
    return bool(_RUNS_ON.match(text, end))


def _aliases(grid: FigureGrid) -> dict[str, Alias]:
    """By key. A looser form of a name counts only if no line has it as a stricter one."""
    aliases: dict[str, Alias] = {}
    for lines in (grid.rows, grid.columns):
        for forms in (_full_names, _bare_names, _short_names, _upper_names, _group_names):
            found: dict[str, dict[GridLine, None]] = defaultdict(dict)
            for line in lines:
                for key in filter(_is_specific, map(names.key, forms(line))):
                    found[key][line] = None
            for key, each in found.items():
                aliases.setdefault(key, Alias(grid, tuple(each), forms is _group_names))
    return aliases


def _is_specific(key: str) -> bool:
    is_word = len(key) > 2 and re.search(r"[^\W\d]{2}", key)
    return bool(is_word or re.fullmatch(r"[a-z]\d", key)) and not _COMMON.fullmatch(key)


def _full_names(line: GridLine) -> Iterator[str]:
    return (" ".join(line.path[start:]) for start in range(len(line.path)))


def _bare_names(line: GridLine) -> Iterator[str]:
    bare = names.without_brackets(line.label)
    yield from (bare, *_with_year(_METRIC.sub("", bare)))
    if names.is_average(line.label):
        yield "average"


def _with_year(name: str) -> tuple[str, str]:
    """Any year at its end in two digits and in four, since AIME24 is AIME 2024."""
    return _YEAR.sub(r"\1", name), _YEAR.sub(r"20\1", name)


def _short_names(line: GridLine) -> Iterator[str]:
    bare = _METRIC.sub("", names.without_brackets(line.label))
    yield from _shortened(bare)
    yield from _shortened(_VENDOR.sub("", bare))


def _shortened(name: str) -> Iterator[str]:
    """The name, and then the name without one qualifier after another."""
    yield name
    if qualifier := _QUALIFIER.search(name):
        yield from _shortened(name[: qualifier.start()])


def _upper_names(line: GridLine) -> Iterator[str]:
    """An upper heading such as "AIME 2024" names one test, with a line for each measure."""
    for heading in map(names.without_brackets, line.group):
        if _TEST_NAME.fullmatch(heading):
            yield from (*_shortened(heading), *_with_year(heading))


def _group_names(line: GridLine) -> Iterator[str]:
    for group in line.group:
        bare = re.sub(r"(?i)\s+(?:tasks?|benchmarks?)$", "", names.without_brackets(group))
        for part in (bare, *re.split(r"\s*(?:&|,| and )\s*", bare)):
            yield part
            yield from next((each for each in _SYNONYMS if part.casefold() in each), ())
