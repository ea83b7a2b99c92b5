"""A document's text, and the questions that an audit asks of it.

Each way of searching is imported when it is first used, since its patterns are slow to compile.
"""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import accumulate, pairwise, starmap
from typing import TYPE_CHECKING

from smallprint.documents import places, sentences
from smallprint.documents.extract import Extract, Highlight, Span
from smallprint.documents.passage import Passage
from smallprint.documents.tables import PrintedTable
from smallprint.word_diff import WordDiff

if TYPE_CHECKING:
    from smallprint.documents.index import Index
    from smallprint.documents.rows import RowIndex


class Document:
    def __init__(self, extract: Extract) -> None:
        self._extract = extract
        self.text = extract.text
        self.pages = extract.pages
        self.page_boxes = extract.page_boxes
        self.unreadable_pages = list(extract.unreadable_pages)
        self.unread_files = list(extract.unread_files)

    @cached_property
    def tables(self) -> Sequence[PrintedTable]:
        return self._extract.tables()

    @cached_property
    def rows(self) -> "RowIndex":
        from smallprint.documents.rows import RowIndex

        return RowIndex(self.tables, self.text, self.passage)

    def find(self, quote: str) -> Passage | None:
        return next(self._quotations(quote), None)

    def find_all(self, quote: str) -> list[Passage]:
        return _by_page(self._quotations(quote))

    def find_hidden(self, quote: str) -> list[Passage]:
        """As `find_all`, in the text that the file does not show."""
        return _marked_hidden(self._hidden.find_all(quote)) if self._hidden else []

    def highlights(self, passage: Passage) -> list[Highlight]:
        """Where a PDF prints the words that a quotation keeps, line by line."""
        spans = passage.kept or [(passage.start, passage.end)]
        filled = (span for span in spans if span[0] < span[1])
        return [each for span in filled for each in self._extract.highlights(span)]

    def choose(self, passages: Sequence[Passage], where: str) -> Passage | None:
        """The one that stands at a place such as "page 3", "Section 2.1" or "Discussion"."""
        return places.choose(passages, where, self.text, self.passage)

    def find_row(self, cells: Sequence[str]) -> Passage | None:
        """A label and all its cells, unless the last is `...`, in any of the tables."""
        return next((match.passage for match in self.rows.find(cells)), None)

    def closest(self, quote: str) -> WordDiff | None:
        """The most similar passage, and how it differs."""
        from smallprint.documents.suggestions import closest

        return closest(self._index, quote)

    def search(self, term: str) -> list[Passage]:
        """Every place where the term may stand, even as part of a word or in hidden text."""
        from smallprint.documents import terms

        hidden = _marked_hidden(self._hidden.search(term)) if self._hidden else []
        return _by_page(starmap(self.passage, terms.find(self._index, term))) + hidden

    def sentences(self) -> list[Passage]:
        return _by_page(starmap(self.passage, sentences.split(self.text, self._gaps)))

    def passage(self, start: int, end: int) -> Passage:
        """`text[start:end]`, with its place and sentence."""
        anchors = self._extract.anchors
        anchor = anchors[max(0, bisect_right(anchors, start, key=lambda a: a.offset) - 1)]
        if self.pages:
            page, line = anchor.number, None
            position = (page - 1 + anchor.depth) / self.pages
        else:
            below = bisect_right(self._lines, start) - bisect_right(self._lines, anchor.offset)
            page, line = None, anchor.number + below
            position = start / len(self.text)
        words = sentences.tidy(self.text[start:end])
        sentence = sentences.around(self.text, self._gaps, start, end)
        return Passage(page, line, words, sentence, start, end, round(position, 4))

    def _quotations(self, quote: str) -> Iterator[Passage]:
        from smallprint.documents import quotations

        return map(self._quoted, quotations.find(self._index, quote))

    def _quoted(self, pieces: list[Span]) -> Passage:
        cuts = [offset for piece in pieces for offset in piece]
        parts = [""]
        for number, (start, end) in enumerate(pairwise(cuts)):
            words = self.text[start:end]
            is_left_out = number % 2 == 1 and bool(words.strip())
            parts += [words, ""] if is_left_out else [parts.pop() + words]
        passage = self.passage(cuts[0], cuts[-1])
        return passage._replace(parts=sentences.tidy_parts(parts), kept=tuple(pieces))

    @cached_property
    def _hidden(self) -> "Document | None":
        hidden = self._extract.hidden
        return Document(hidden) if hidden and hidden.text else None

    @cached_property
    def _index(self) -> "Index":
        from smallprint.documents.index import Index

        return Index(self.text)

    @cached_property
    def _gaps(self) -> list[Span]:
        return list(sentences.breaks(self.text))

    @cached_property
    def _lines(self) -> list[int]:
        return list(accumulate(len(line) + 1 for line in self.text.split("\n")))


def _by_page(passages: Iterable[Passage]) -> list[Passage]:
    """Footnotes and floats come last in a PDF's text, whatever their pages."""
    return sorted(passages, key=lambda each: each.page or 0)


def _marked_hidden(passages: list[Passage]) -> list[Passage]:
    return [passage._replace(hidden=True) for passage in passages]
