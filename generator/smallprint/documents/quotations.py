"""Finds a quotation, with the ellipses and square brackets that an editor may put in it.

Readers are shown the source's words and never the typed ones, so no edit can mislead them. The word
lists here only tell a contributor early that the source does not say what they typed.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from smallprint.documents.extract import Span
from smallprint.documents.folding import normal
from smallprint.documents.index import Index, Words

LONGEST_ELLIPSIS = 300
LONGEST_REPLACEMENT = 40
_NEAR = 20

_DOTS = r"(?:…|\.\s?\.\s?\.(?!\s?\.(?!\d)))"
# A bracket that holds a digit or a symbol is no editor's: it has to be in the source.
_EDIT = re.compile(
    rf"((?:(?:\[\s*{_DOTS}\s*\]|\(\s*{_DOTS}\s*\)|{_DOTS}"
    r"|(?<!\w)\[[^\W\d](?:[^\W\d]|[-\s'’.,]){0,60}\](?!\w)|(?<=[^\W\d])\[(?:e?s|e?d|ing|ly)?\](?!\w))\s*)+)"
)
_MARKDOWN = re.compile(
    r"(?<!\w)(?:(?P<stars>\*\*?)(?P<emphasis>[^*\s][^*]*)(?<!\s)(?P=stars)|`(?P<code>[^`]+)`"
    r"|\[(?P<link>[^\[\]]+)\]\(http[^()\s]+\))"
)
_FORMULA = re.compile(r"\$\S[^$]*\$|\\\(")
_RECASED = re.compile(r"\[([^\W\d])\](?=\w)")
_ENDING = re.compile(r"(?:e?s|e?d|e|ing|ly)\b")
_REPLACES_NO_WORD = re.compile(r"\[(?:sic|e?s|e?d|ing|ly|)\]\s*")
_NEGATION = re.compile(
    r"\b(?:no|not|non|none|nor|neither|never|nothing|nobody|nowhere|cannot|without|hardly|barely"
    r"|scarcely|rarely|seldom|unable|unlikely|insignificant(?:ly)?|nonsignificant|fail(?:s|ed|ing|ure)?"
    r"|(?<!\ba\s)(?:little|few)|lack(?:s|ed|ing)?|absence)\b|n['’]t\b|≠",
    re.IGNORECASE,
)
_FIGURE_OR_COMPARISON = re.compile(
    r"(?<![\w-])[-−]?\d|[<>=≤≥]|\b(?:more|less|fewer|better|worse|all|most|some|few"
    r"|(?:high|low|small|strong|weak)(?:e[rs]t?)?|large(?:r|st)?|best|worst|least|same|opposite"
    r"|half|twice|two|three|four|five|six|seven|eight|nine|ten|hundred|thousand|[mb]illion"
    r"|(?:in|de)creas\w+|significant(?:ly)?)\b",
    re.IGNORECASE,
)
# What a bracket may replace: words that refer to a thing without describing it.
_NAME_OR_PRONOUN = re.compile(
    r"""(?i:the|this|that|these|those|our|my|its|their|his|her|such)(?:\ [-\w'’]+){0,3}
    | (?:\ ?(?: [-\w]*[A-Z][-\w.'’]*+ | (?:i|we|us|me|you|it|he|him|she|her|they|them|which|who
      |here|there|a|an|am|is|are|was|were|has|have|had|do|does|did)\b ))*+""",
    re.VERBOSE,
)
_BRACKET = r"\[[^\W\d][^\[\]\d]*\]"
_CLAUSE_BEFORE = re.compile(r"(?:[\w'’]+\s+){0,3}\Z")
_CLAUSE_AFTER = re.compile(r"(?:\s+[\w'’]+){0,2}")
_WORD = r"\w(?:[-\w'’]|\.(?=\w))*"
_WORDS_BEFORE = re.compile(rf"(?<![-\w'’.])(?:{_WORD}[ \n]){{0,4}}\Z")
_WORDS_AFTER = re.compile(rf"(?:[ \n]{_WORD}){{0,4}}")
_NEW_PARAGRAPH_OR_CELL = re.compile(
    r"""
      \f | \n[ \t]*\n
    | (?!(?<=[a-z]{3})[.:]\t[A-Za-z]) \S\ *\t  # But not the gap after a heading that runs in.
    | \S (?: \ {3,} | \ +\|\  | (?<![.!?:])\ {2}\S )
    """,
    re.VERBOSE,
)
ELLIPSIS_RULE = (
    f"An ellipsis stands for up to {LONGEST_ELLIPSIS} characters of one paragraph or cell, with no"
    " negation among them. Otherwise, quote each side by itself."
)

Pieces = list[Span]
"""The stretches of the source that a quotation reproduces. What lies between them is left out.

The first or the last is empty where a bracket at that end stands in for some of the source's words.
"""


class _Segment(NamedTuple):
    words: Words
    edit: str
    """The ellipsis or bracket that follows the words."""


def find(index: Index, quote: str) -> Iterator[Pieces]:
    """Where the quotation stands, read as it is typed or, failing that, as edited."""
    unmarked = _MARKDOWN.sub(lambda mark: mark["emphasis"] or mark["code"] or mark["link"], quote)
    if _FORMULA.search(unmarked):
        from smallprint.documents.formats.html import with_formulas_typeset

        unmarked = with_formulas_typeset(unmarked)
    split = _EDIT.split(_RECASED.sub(r"\1", unmarked).strip())
    if not any(character.isalnum() for character in "".join(split[::2])):
        return
    verbatim = False
    for pieces in index.occurrences(Words(quote)):
        if not index.splits(pieces[-1][1]):
            verbatim = True
            yield pieces
    if not verbatim and split != [quote.strip()]:
        yield from _find_edited(index, split)


def has_ellipsis(quote: str) -> bool:
    return bool(re.search(_DOTS, quote))


def is_edited(quote: str) -> bool:
    return bool(_EDIT.search(quote))


def _find_edited(index: Index, split: list[str]) -> Iterator[Pieces]:
    """Matches of a quotation that has ellipses or brackets. `split` alternates words and edits."""
    if any(_NEGATION.search(edit) or _FIGURE_OR_COMPARISON.search(edit) for edit in split[1::2]):
        return
    text, edits = index.text, [*split[1::2], ""]
    parts = [_Segment(Words(words), edit) for words, edit in zip(split[::2], edits, strict=True)]
    opening = "" if parts[0].words.normal else parts[0].edit
    parts = [part for part in parts if part.words.normal]
    dead_ends: set[Span] = set()

    def finish(number: int, pieces: Pieces) -> Pieces | None:
        """The pieces from part `number` on, given those of that part."""
        edit, (start, end) = parts[number].edit, pieces[-1]
        if index.splits(end):
            if not (edit.startswith("[") and (ending := _ENDING.match(text, end))):
                return None
            end = ending.end()
        pieces = [*pieces[:-1], (start, end)]
        if number + 1 == len(parts):
            last = _closing_edit_end(edit, text, end)
            return None if last is None else [*pieces, (last, last)]
        if (number, end) in dead_ends:
            return None
        for later in index.occurrences(parts[number + 1].words, end, end + LONGEST_ELLIPSIS):
            if _may_leave_out(edit, text, end, later[0][0]) and (rest := finish(number + 1, later)):
                return pieces + rest
        dead_ends.add((number, end))
        return None

    for pieces in index.occurrences(parts[0].words):
        first = _opening_edit_start(opening, text, pieces[0][0])
        if first is not None and (whole := finish(0, pieces)):
            yield [(first, first), *whole]


def _opening_edit_start(edit: str, text: str, start: int) -> int | None:
    """Where the words that an opening edit stands for begin. None if it cannot stand there."""
    if not _may_border(edit, _CLAUSE_BEFORE.search(text, max(0, start - 60), start)):
        return None
    before = _WORDS_BEFORE.search(text, max(0, start - 2 * LONGEST_REPLACEMENT), start)
    if not (_replaces_words(edit) and before and before[0]):
        return start
    starts = [before.start() + word.start() for word in re.finditer(r"\S+", before[0])]
    return next((at for at in reversed(starts) if _may_replace(edit, text[at:start])), None)


def _closing_edit_end(edit: str, text: str, end: int) -> int | None:
    """Where the words that a closing edit stands for end. None if it cannot stand there."""
    if not _may_border(edit, _CLAUSE_AFTER.match(text, end)):
        return None
    after = _WORDS_AFTER.match(text, end)
    if not (_replaces_words(edit) and after and after[0]):
        return end
    ends = [end + word.end() for word in re.finditer(r"\S+", after[0])]
    return next((at for at in reversed(ends) if _may_replace(edit, text[end:at])), None)


def _replaces_words(edit: str) -> bool:
    return bool(edit) and not re.search(_DOTS, edit) and not _REPLACES_NO_WORD.fullmatch(edit)


def _may_border(edit: str, clause: re.Match[str] | None) -> bool:
    """Whether an edit may open or close the quotation, beside this clause of the source."""
    if not (edit and clause and clause[0].strip()):
        return True
    return not (_NEGATION.search(clause[0]) or _has_like_mark(edit, clause.string, clause.span()))


def _has_like_mark(edit: str, text: str, span: Span) -> bool:
    """Whether the source has dots or a bracket of its own here, which the typed one misquotes."""
    near = text[max(0, span[0] - _NEAR) : span[1] + _NEAR]
    return any(re.search(mark, edit) and re.search(mark, near) for mark in (_DOTS, _BRACKET))


def _may_leave_out(edit: str, text: str, start: int, end: int) -> bool:
    left_out = re.sub(r"-\n(?=\w)", "", text[start:end])
    if normal(left_out) == normal(edit):  # The mark is the source's own, and in its place.
        return True
    if _NEGATION.search(left_out) or _has_like_mark(edit, text, (start, end)):
        return False
    if _leaves_paragraph_or_cell(text, start, end):
        return False
    if re.search(_DOTS, edit):
        return len(left_out) <= LONGEST_ELLIPSIS
    return _may_replace(edit, left_out) if _replaces_words(edit) else not left_out.strip()


def _leaves_paragraph_or_cell(text: str, start: int, end: int) -> bool:
    if _NEW_PARAGRAPH_OR_CELL.search(text, start - 1, end + 1):
        return True
    # From a row's last cell to the next row's first, only a line's end lies between.
    line = text[text.rfind("\n", 0, start) + 1 : start]
    return "\n" in text[start:end] and "\t" in line.lstrip()


def _may_replace(edit: str, words: str) -> bool:
    typed, printed = edit.strip("[] "), " ".join(words.split())
    if _ENDING.sub("", typed.lower()) == _ENDING.sub("", printed.lower()):
        return True
    return (
        len(printed) <= LONGEST_REPLACEMENT
        and bool(_NAME_OR_PRONOUN.fullmatch(printed))
        and not _FIGURE_OR_COMPARISON.search(printed)
        and not re.search(r"[.!?]\s", printed + " ")
    )
