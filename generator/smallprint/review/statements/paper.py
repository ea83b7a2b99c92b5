"""A paper as evidence: its sentences and its tables, ready to be matched with statements."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import groupby

from smallprint.documents import Document, Passage
from smallprint.documents.panels import PanelLayout
from smallprint.documents.tables import PrintedTable, by_name, name_key
from smallprint.review.grid import FigureGrid
from smallprint.review.lead import CellPlace
from smallprint.review.prose.mentions import Lexicon
from smallprint.review.prose.quantities import Quantity, quantities
from smallprint.review.sources import ReviewedDocument
from smallprint.review.statements import prose, strength
from smallprint.review.statements.sections import Section, sections
from smallprint.review.statements.words import concepts
from smallprint.review.tables import rows_of

_CAPTION = re.compile(r"(?:Table|Fig(?:ure|\.)) ?[A-Z]?\d+ ?[.:|]?\s+(?![a-z])")
_CITED_TABLE = re.compile(r"\bTab(?:les?|\.) ?([A-Z]?\d+|[IVX]+)\b")
_ENDS = re.compile(r"[.!?][\W\d]*$")
_TITLE_REACH = 300
_LONGEST_DESCRIPTION = 1500


@dataclass(frozen=True, eq=False)
class PaperSentence:
    paper: "Paper"
    passage: Passage
    paragraph: int
    section: Section
    heading: str
    """The last one before it."""
    is_caption: bool
    table: "PaperTable | None"
    """The table that it cites or whose caption it is in, or else one that its paragraph cites."""

    @property
    def text(self) -> str:
        return self.passage.text

    @cached_property
    def quantities(self) -> list[Quantity]:
        return quantities(self.text)


@dataclass(frozen=True, eq=False)
class PaperTable:
    paper: "Paper"
    name: str
    printed: PrintedTable
    grids: list[FigureGrid]

    @cached_property
    def description(self) -> str:
        """Its caption, then the words of its cells."""
        cells = dict.fromkeys(cell.text for row in self.printed.rows for cell in row)
        words = ", ".join(text for text in cells if re.search(r"[^\W\d]{2}", text))
        return f"{self.printed.caption} {words[:_LONGEST_DESCRIPTION]} {self.printed.notes}"

    @property
    def quantities(self) -> list[Quantity]:
        return [each for _, text in self.cells for each in quantities(text)]

    @property
    def cells(self) -> Iterator[tuple[CellPlace, str]]:
        """Every cell of the body, including those such as "48B" that are no plain figures."""
        table, panels = self.printed, PanelLayout(self.printed)
        layout = panels.as_printed
        for line, row in zip(rows_of(layout), layout.rows, strict=True):
            for at, cell in enumerate(row.cells):
                heading = panels.column_name(line.index, at)
                position = cell.page or table.page, cell.line or table.line
                place = CellPlace("paper", self.name, line.index, at, line.name, heading, *position)
                yield place, cell.text


Piece = PaperSentence | PaperTable


class Paper:
    def __init__(self, id: str, document: Document) -> None:
        self.id, self.document = id, document
        self.source = ReviewedDocument("paper", document)
        self.lexicon = Lexicon(self.source.grids)
        self.tables = {
            name: PaperTable(self, name, table, [g for g in self.source.grids if g.name == name])
            for name, table in by_name(document.tables).items()
        }
        names = (" ".join(name) for name in self.source.own_names)
        self.own_words = {word for name in names for word in concepts(name)}
        """The words in the name of the authors' model or method, which is on every page."""
        self.times_named = cache(document.text.count)
        self._by_key = {name_key(name): table for name, table in self.tables.items()}
        self.sentences = list({each.text: each for each in self._sentences()}.values())
        self._runs: dict[PaperSentence, list[PaperSentence]] = {}
        run: list[PaperSentence] = []
        for sentence in sorted(self.sentences, key=lambda each: each.passage.start):
            if not (run and self._follows(run[-1], sentence)):
                run = []
            run.append(sentence)
            self._runs[sentence] = run

    def run_of(self, sentence: PaperSentence) -> list[PaperSentence]:
        """The unbroken prose that it is part of."""
        return self._runs[sentence]

    def _follows(self, before: PaperSentence, after: PaperSentence) -> bool:
        if before.paragraph == after.paragraph:
            return True
        between = self.document.text[before.passage.end : after.passage.start]
        is_prose = not (before.is_caption or after.is_caption) and before.heading == after.heading
        return is_prose and bool(before.heading) and not between.strip(" \n")

    @cached_property
    def design(self) -> strength.StudyDesign:
        text = self.document.text
        abstract = [each.text for each in self.sentences if each.section == "summary"]
        summary = " ".join([text[:_TITLE_REACH].strip().partition("\n\n")[0], *abstract])
        return strength.design(text, summary, bool(self.own_words))

    def _sentences(self) -> Iterator[PaperSentence]:
        found = list(prose.sentences(self.document))
        parts = dict(zip(found, sections(found), strict=True))
        heading = ""
        for start, group in groupby(found, key=lambda each: each.paragraph):
            paragraph = list(group)
            caption = _CAPTION.match(self.document.text, start)
            cited = [self._cited(caption[0] if caption else e.passage.text) for e in paragraph]
            discussed = next(filter(None, cited), None)
            for each, table in zip(paragraph, cited, strict=True):
                discussed = table or discussed
                heading = each.headings[-1] if each.headings else heading
                section = "other" if caption else parts[each]  # A caption may float anywhere.
                if caption or not (section == "back matter" or _is_fragment(each)):
                    yield PaperSentence(
                        self, each.passage, start, section, heading, bool(caption), discussed
                    )

    def _cited(self, text: str) -> PaperTable | None:
        cited = _CITED_TABLE.search(text)
        return self._by_key.get(name_key(f"Table {cited[1]}")) if cited else None


def pieces(papers: Sequence[Paper]) -> list[Piece]:
    """All that could be evidence: the sentences, and then the tables. Scores keep this order."""
    sentences = (sentence for paper in papers for sentence in paper.sentences)
    return [*sentences, *(table for paper in papers for table in paper.tables.values())]


def _is_fragment(sentence: prose.ProseSentence) -> bool:
    """Such as a title, or the words in a PDF's diagram."""
    text, start = sentence.passage.text, sentence.passage.start
    is_title = text in sentence.headings or start < _TITLE_REACH or _is_capitalised(text)
    in_diagram = sentence.passage.page and not re.search(r"^[•–-]|[:;,]$|\d%", text)
    return bool(is_title or in_diagram) and not _ENDS.search(text)


def _is_capitalised(text: str) -> bool:
    """As headings are, but for their short words."""
    return not re.search(r"(?<!\S)[a-z]{5}", text) and not re.search(r"\d%", text)
