"""Puts an audit's questions to one document. The answers can be stored without the document."""

from collections.abc import Collection
from typing import TYPE_CHECKING

from pydantic import Field

from smallprint.registry.models import Source
from smallprint.sources.lock import Match
from smallprint.sources.question import Question, RowMiss
from smallprint.stored import Stored
from smallprint.word_diff import WordDiff

if TYPE_CHECKING:
    from smallprint.documents import Document, Passage

MOST_MATCHES = 100
_MOST_REPEATS = 10
_LONGEST_TO_PASTE = 160
_WORDS_AROUND = 5


class Answers(Stored):
    """Each dictionary is by the question's key."""

    found: dict[str, tuple[Match, ...]] = Field(default_factory=dict)
    """A quotation's or row's place, and every match of a term that is not too common."""
    closest: dict[str, WordDiff | None] = Field(default_factory=dict)
    row_misses: dict[str, RowMiss] = Field(default_factory=dict)
    to_paste: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    """For each match of a term, words that would list it as unrelated."""
    unreadable_pages: tuple[int, ...] = ()
    unread_files: tuple[str, ...] = ()
    words: int = 0
    doubt: str | None = None
    """Why the copy may not be the source at all, so that no search of it would prove anything."""


def ask(
    document: "Document", source: Source, suffix: str, questions: Collection[Question]
) -> Answers:
    from smallprint.sources import recognition

    answers = Answers()
    for question in questions:
        if question.kind == "quotation":
            _find(document, source.url, question, answers)
        elif question.is_row:
            _find_row(document, source.url, question, answers)
    doubt = None if answers.found else recognition.doubt(document, source, suffix)
    passages = [each for each in questions if each.kind in ("quotation", "unrelated")]
    for question in questions:
        if question.kind == "term" and not doubt:
            _search(document, source.url, question, passages, answers)
    about_the_copy = {
        "unreadable_pages": tuple(document.unreadable_pages),
        "unread_files": tuple(document.unread_files),
        "words": len(document.text.split()),
        "doubt": doubt,
    }
    return answers.model_copy(update=about_the_copy)


def still_holds(document: "Document", question: Question) -> bool:
    """Whether the words are anywhere in a later copy, whose tables may have been renumbered."""
    from smallprint.sources.row_proof import prove

    if question.kind == "cells":
        return not isinstance(prove(document, question._replace(where="")), RowMiss)
    if question.kind == "row":
        return bool(document.find_row(question.text.split("\t")))
    return bool(document.find(question.text))


def _find_row(document: "Document", url: str | None, row: Question, into: Answers) -> None:
    from smallprint.documents.rows import passage_of
    from smallprint.sources.row_proof import prove

    found = prove(document, row)
    if isinstance(found, RowMiss):
        into.row_misses[row.key] = found
        return
    facts: dict[str, object] = {
        "sentence": None,
        "table": found.table,
        "headings_proved": found.headings_proved,
        "namesakes": found.namesakes,
        "printed_at": found.printed_at if found.namesakes else (),
    }
    if found.table:  # Outside a table, nothing is known of a cell's type.
        facts["bold"] = tuple(at for at, cell in enumerate(found.cells) if cell.bold)
        facts["underlined"] = tuple(at for at, cell in enumerate(found.cells) if cell.underlined)
    into.found[row.key] = (_match(passage_of(found.cells), url).model_copy(update=facts),)


def _find(document: "Document", url: str | None, quotation: Question, into: Answers) -> None:
    """Records the quotation's first place and, if it repeats, the place that `where` chooses."""
    bare = quotation.bare
    if not (passages := document.find_all(quotation.text)):
        into.closest[bare.key] = document.closest(quotation.text)
        return
    first, *repeats = passages
    pages = dict.fromkeys(each.page for each in repeats if each.page and each.page != first.page)
    repeated = {"repeats": len(repeats), "other_pages": tuple(pages)[:_MOST_REPEATS]}
    into.found[bare.key] = (_match(first, url).model_copy(update=repeated),)
    if repeats and quotation.where and (chosen := document.choose(passages, quotation.where)):
        into.found[quotation.key] = (_match(chosen, url),)


def _search(
    document: "Document", url: str | None, term: Question, passages: list[Question], into: Answers
) -> None:
    from smallprint.documents.folding import key

    hits = document.search(term.text)
    if len(hits) > MOST_MATCHES:
        return
    # A passage has to show the term: one that an ellipsis leaves out is not accounted for.
    wanted = key(term.text)
    showing = {p.bare.key: _places(document, p) for p in passages if wanted in key(p.text)}
    into.found[term.key] = tuple(
        _match(hit, url, sorted(k for k, places in showing.items() if _in(hit, places)))
        for hit in hits
    )
    into.to_paste[term.key] = tuple(_to_paste(document, hit) for hit in hits)


def _places(document: "Document", passage: Question) -> list["Passage"]:
    """Where the passage stands. An unrelated one may be in hidden text, and a quotation may not."""
    hidden = document.find_hidden(passage.text) if passage.kind == "unrelated" else []
    return document.find_all(passage.text) + hidden


def _in(hit: "Passage", places: list["Passage"]) -> bool:
    return any(p.hidden == hit.hidden and p.start <= hit.start <= hit.end <= p.end for p in places)


def _to_paste(document: "Document", hit: "Passage") -> str:
    """Words to list the hit as unrelated: its sentence if short, or else the words around it."""
    if hit.hidden:
        return hit.sentence.strip("… ")
    before = document.text[max(0, hit.start - _LONGEST_TO_PASTE) : hit.start].split(" ")
    after = document.text[hit.end : hit.end + _LONGEST_TO_PASTE].split(" ")
    choices = [hit.sentence] if len(hit.sentence) <= _LONGEST_TO_PASTE else []
    for count in range(_WORDS_AROUND + 1, 0, -1):
        start = hit.start - len(" ".join(before[-count:]).rpartition("\f")[2])
        end = hit.end + len(" ".join(after[:count]).partition("\f")[0])
        choices.append(document.passage(start, end).text)
    return next((text for text in choices if _in(hit, document.find_all(text))), hit.sentence)


def _match(passage: "Passage", url: str | None, within: Collection[str] = ()) -> Match:
    from smallprint.documents import deep_link

    return Match(
        page=passage.page,
        line=passage.line,
        position=passage.position,
        parts=passage.parts,
        sentence=passage.sentence,
        link=deep_link(url, passage) if url else None,
        within=tuple(within),
        hidden=passage.hidden,
    )
