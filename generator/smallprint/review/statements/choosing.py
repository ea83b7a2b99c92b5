"""Chooses the three pieces of evidence that together have the best chance to decide a statement."""

from dataclasses import replace

from smallprint.review import wording
from smallprint.review.prose.quantities import quantities
from smallprint.review.statements import contests
from smallprint.review.statements.paper import PaperSentence, PaperTable, Piece
from smallprint.review.statements.ranking import Ranking
from smallprint.review.statements.statement import Counterpart
from smallprint.review.statements.words import stems

MOST_PIECES = 3
LONGEST_PASSAGE = 590
_LEAST_CHANCE = 0.002
_AFTER_A_TABLE = 0.5
"""If one table does not decide a statement, the others are less likely to."""
_LEAST_SHARE_OF_TABLE = 0.03
"""A passage is shown with the table that it discusses only if it adds this much to its chance."""


def choose(statement: str, ranking: Ranking) -> list[Counterpart]:
    """What could decide the statement comes first, and a mere repetition of it last."""
    left = _with_captions_in_tables(ranking.chances)
    chosen: list[Counterpart] = []
    taken: set[Piece] = set()
    while left and len(chosen) < MOST_PIECES:
        needs_prose = sum(not each.passage for each in chosen) == MOST_PIECES - 1
        options = [
            _shown_with(piece, left, taken)
            for piece in left
            if isinstance(piece, PaperSentence) or not needs_prose
        ]
        best = max(options, key=lambda each: sum(left.get(piece, 0) for piece in each), default=[])
        chance = sum(left.pop(piece, 0) for piece in best)
        if not best or (chance < _LEAST_CHANCE and any(each.passage for each in chosen)):
            break
        taken.update(best)
        if isinstance(best[-1], PaperTable):
            for piece in left:
                if isinstance(piece, PaperTable):
                    left[piece] *= _AFTER_A_TABLE
        chosen.append(_counterpart(statement, best))
    # A table decides a comparison. For anything else, it is background to the prose.
    is_described = ranking.bearing == "close" and not contests.compares(statement)
    return sorted(chosen, key=lambda each: (each.repeats, is_described and not each.passage))


def _with_captions_in_tables(chances: dict[Piece, float]) -> dict[Piece, float]:
    """A caption is shown with its table, so the table takes its chance."""
    merged: dict[Piece, float] = {}
    for piece, chance in chances.items():
        whole = piece.table if isinstance(piece, PaperSentence) and piece.is_caption else None
        merged[whole or piece] = merged.get(whole or piece, 0) + chance
    return merged


def _shown_with(piece: Piece, chances: dict[Piece, float], taken: set[Piece]) -> list[Piece]:
    """The piece, then the sentences that fit beside it and the table that it discusses."""
    if isinstance(piece, PaperTable):
        return [piece]
    run = piece.paper.run_of(piece)
    first = last = run.index(piece)
    shown: list[Piece] = [piece]
    while options := [
        at
        for at in (last + 1, first - 1)
        if 0 <= at < len(run) and run[at] not in taken
        if _length(run[min(at, first)], run[max(at, last)]) <= LONGEST_PASSAGE
    ]:
        at = max(options, key=lambda at: chances.get(run[at], 0))
        first, last = min(at, first), max(at, last)
        shown.append(run[at])
    # The likeliest of them is the one that the reader is pointed to.
    shown.sort(key=lambda each: -chances.get(each, 0))
    table, own = piece.table, sum(chances.get(each, 0) for each in shown)
    if table and table not in taken and own >= _LEAST_SHARE_OF_TABLE * chances.get(table, 0):
        shown.append(table)
    return shown


def _length(first: PaperSentence, last: PaperSentence) -> int:
    return last.passage.end - first.passage.start


def _counterpart(statement: str, shown: list[Piece]) -> Counterpart:
    key, last = shown[0], shown[-1]
    if isinstance(key, PaperTable):
        return _of_table(statement, key)
    sentences = [each for each in shown if isinstance(each, PaperSentence)]
    if key.section == "summary":  # What stands beside a repetition there is seldom to the point.
        key = next((each for each in sentences if repeats(statement, each)), key)
    passages = [each.passage for each in sentences]
    start, end = min(each.start for each in passages), max(each.end for each in passages)
    passage = key.paper.document.passage(start, end)
    piece = Counterpart(key.paper.id, passage.text, passage.page, passage.line, passage, key.text)
    if isinstance(last, PaperTable):
        table = _of_table(statement, last)
        return replace(piece, table=table.table, cells=table.cells, contests=table.contests)
    return replace(piece, repeats=repeats(statement, key))


def _of_table(statement: str, table: PaperTable) -> Counterpart:
    found = contests.contests(statement, table) if contests.compares(statement) else []
    figures = contests.describe(found) if found else ""
    caption = wording.short(table.printed.caption, LONGEST_PASSAGE - len(figures))
    caption = caption and f"“{caption}”"
    return Counterpart(
        table.paper.id,
        f"{caption} {figures}".strip() or wording.short(table.description),
        table.printed.page,
        table.printed.line,
        key_sentence=table.printed.caption,
        table=table.name,
        cells=tuple(contests.cells(found) or contests.named_cells(statement, table)),
        contests=tuple(found),
    )


def repeats(statement: str, sentence: PaperSentence) -> bool:
    """Whether it has much the same words, and no figure of its own."""
    said, found = set(stems(statement)), set(stems(sentence.text))
    stated = quantities(statement)
    adds = any(all(each.value != own.value for each in stated) for own in sentence.quantities)
    return not adds and len(said & found) >= 0.7 * max(len(said), len(found))
