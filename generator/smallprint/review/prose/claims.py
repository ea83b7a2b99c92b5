"""Finds where a sentence claims that something is better, or best."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from smallprint.review.prose.clauses import Clause, clause_around
from smallprint.review.prose.mentions import MASK, Lexicon, Mention, lists_of
from smallprint.review.prose.quantities import COUNTS
from smallprint.review.prose.sentences import Sentence

_BETTER = r"""
      (?:outperform|surpass|exceed|beat|outscor|outpac|outstrip|outclass)(?:e?s|ed|ing|e|en)?\b
        (?!\ \d)
    | superior\ (?:(?:performance|results)\ )?(?:to|over|than|compared\ (?:to|with))
    | (?:better|stronger)\ (?:(?:performance|results|scores)\ )?than
    | (?:higher\ (?:scores|accuracy)|(?<=scores\ )higher)\ than
    | (?:(?:better|superior)\ (?:performance|results)|consistent\ (?:improvements|gains))
        (?=\ (?:on|in|across)\ )
    | ahead\ of | improv(?:es|ing)\ (?:over|upon) | advantages?\ over | tops"""
_BEST = r"""
      (?:achiev|attain|obtain|deliver|yield|record|establish|set|ha[sd]|is|are|scor|perform|rank
        |reach|demonstrat|show|exhibit|secur|gain|get|it(?=\ the)|as(?=\ the))\w*
        \ (?:the\ |a\ )?(?:new\ )?
        (?:best|highest|strongest|top|first|leading|state[- ]of[- ]the[- ]art|sota)(?:-performing)?
        # It must be best at scoring, and not at "improvement" or "balance".
        (?=[.,;]|\ (?:(?-i:[A-Z(])|overall|average|(?:\w+\ )?(?:perf|result|score|accura)
          |pass@|precision|recall|among|across
          |(?:open[- ]\w+\ model|model|on|in|at)\b))
    | (?:demonstrat|show|exhibit)\w*\ (?:\w+\ )?superiority
    | is\ the\ most\ accurate | takes\ the\ lead | wins(?=\ on) | leads(?!\ to)"""
_CLAIM = re.compile(rf"(?ix)\b(?: (?P<better>{_BETTER} | leads(?=\ (?-i:{MASK}))) | {_BEST} )\b")
_PASSIVE = re.compile(r"(?i)\b(?:is|are|was|were|been?|being) (?:\w+ )?\w+e[dn]$|\w+e[dn] by \D$")
_EVERY = re.compile(
    r"(?i)\b(?:across the board"
    r"|(?:on|in|terms of|across|at|for|under) (?:all|every|each)\b(?! (?:other )?models))"
)
_EARLIER_CLAIM = re.compile(rf"{_EVERY.pattern}(?=.* and (?:\w+ )?$)")
_OPENING = re.compile(r"\W*(?:On|In|For) [^,;]+(?=,[^;]*$)")
_MOST = re.compile(r"(?i)\b(?:most|majority|(?:almost|nearly) all)\b")
NUMERAL = rf"(\d{{1,3}}|{'|'.join(word for word, n in COUNTS.items() if 2 <= n <= 12)})"
_COUNT = re.compile(rf"(?<![\w.])(?<!only ){NUMERAL}(?: out of | of |/)(?:the )?{NUMERAL}\b")
_OR_EQUAL = re.compile(
    r"(?i)\b(?:match\w*|comparable(?: to)?|on par with) or\b|\bor (?:match\w*|is on par with)"
)
_HEDGE = re.compile(
    r"""(?ix)\b(?: mostly | (?:almost|nearly)(?!\ all) | generally | often | typically | usually
    | can(?!\ be\ (?:seen|observed)) | sometimes | one\ of | second | latter | former
    | (?:many|several|some|certain)
      (?![\w\ -]{0,30}(?:benchmark|task|dataset)s,?\ (?:including|such\ as|like)\b)
    | comparable\ (?:to|with|perf|res)\w* | competitive | on\ par | match\w* | rival(?:s|ing)
    | trail\w* | behind | efficiency | cost | speed | throughput | latency | trade-?off
    | Fig(?:ure|\.) )\b"""
)
_EXCEPTION = re.compile(
    r"(?i)\b(?:except(?:ing|ions?)?|excluding|barring|besides(?!,)|save|trailing|other than"
    rf"|(?:apart|aside) from|but (?:one|{NUMERAL}))\b"
)


class BestClaim(NamedTuple):
    sentence: Sentence
    verb: re.Match[str]
    """In the masked sentence."""
    clause: Clause

    @property
    def after_verb(self) -> str:
        return self.clause.sentence[self.verb.end() : self.clause.end]

    @property
    def names_rivals(self) -> bool:
        """As "outperforms" does, and "is best" does not."""
        return bool(self.verb["better"])

    @property
    def is_on_every_test(self) -> bool:
        return bool(_EVERY.search(self.clause.text))

    @property
    def is_on_most_tests(self) -> bool:
        return bool(_MOST.search(self.clause.text))

    @property
    def says_consistently(self) -> bool:
        return bool(re.search(r"(?i)consistently|uniformly", self.clause.text))

    @property
    def is_against_all(self) -> bool:
        return self.names_rivals and bool(re.match(r"(?i)\W*(?:all|every)\b", self.after_verb))

    @property
    def allows_ties(self) -> bool:
        """As "matches or exceeds" does."""
        return bool(_OR_EQUAL.search(self.clause.text))

    @property
    def wins(self) -> tuple[int, int] | None:
        """The two numbers of a claim such as "on 9 of 12 benchmarks"."""
        if not (count := _COUNT.search(self.clause.text)):
            return None
        won, of = (int(n) if n.isdigit() else COUNTS[n] for n in count.groups())
        return won, of

    def listed_after(self, mentions: Sequence[Mention]) -> list[Mention]:
        """The first list of these names that follows the verb in its clause."""
        after = [each for each in mentions if self.verb.start() <= each.start < self.clause.end]
        return lists_of(after, self.sentence.text)[0] if after else []

    def named_tests(self, tests: Sequence[Mention]) -> list[Mention]:
        """The list of tests that follows the verb, or else the one that leads up to it."""
        before = [each for each in tests if self.clause.start <= each.start < self.verb.start()]
        # A participle such as "exceeding" comments on all that went before.
        if before and not self.verb[0].endswith("ing"):
            before = lists_of(before, self.sentence.text)[-1]
        # "On MMLU, it is small but beats all others" is about MMLU throughout.
        opening = None if self.is_on_every_test else _OPENING.match(self.sentence.text)
        fronted = [each for each in tests if opening and each.end <= opening.end()]
        return self.listed_after(tests) or before or fronted


def claims_in(sentence: Sentence, lexicon: Lexicon) -> Iterator[BestClaim]:
    """Without those that are hedged, denied or passive, or that admit exceptions."""
    if not _CLAIM.search(sentence.text) or _EXCEPTION.search(sentence.text):
        return
    text = lexicon.masked(sentence.text)
    for verb in _CLAIM.finditer(text):
        clause = clause_around(verb.string, *verb.span())
        # In "beats A on all tests and exceeds B", "all" is no part of the second claim.
        if earlier := _EARLIER_CLAIM.search(text, clause.start, verb.start()):
            blanked = text[: earlier.start()].ljust(earlier.end()) + text[earlier.end() :]
            clause = clause._replace(sentence=blanked)
        is_passive = any(_PASSIVE.search(text, clause.start, verb.end() + more) for more in (0, 5))
        is_hedged = _HEDGE.search(_OR_EQUAL.sub("", clause.text))
        if clause.is_asserted and not (is_passive or is_hedged):
            yield BestClaim(sentence, verb, clause)
