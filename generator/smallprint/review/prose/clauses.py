"""Finds the part of a sentence that makes one statement.

These patterns expect text in which `Lexicon.masked` has hidden the names from the tables.
"""

import re
from typing import NamedTuple

_BREAK = re.compile(
    r"(?i);|\b(?:and (?:even|it|we)|but(?! also)|while|whereas|(?:al)?though|despite|however|yet)\b"
)
_CONCESSION = re.compile(r"(?i)(?:while|(?:al)?though|despite)\b[^,]*,")
_NEW_PREDICATE = re.compile(
    r"""(?x)
      ,\ (?:which|where|thereby|thus|with
        | (?:(?:[a-z]+ly|further|even|also)\ )? (?!(?:includ|excell|cod|reason|us)ing)[a-z]+ing\ )
    | \ and\ (?:(?:also|even|[a-z]+ly|[A-Z]\S+)\ )?(?:
        (?:is|are|was|has|the\ gap|comes?|(?:approach|match|reach)(?:es|ing)?
          |(?:achiev|attain|obtain|scor|remain|rank|perform|show|narrow|deliver|demonstrat|exhibit
            |outperform|surpass|exceed|beat|rival|trail|lag)(?:e?s|e|ing))\b
      | \d+\.\d+%?\ on )"""
)
_NOT_ASSERTED = re.compile(
    r"(?i)\b(?:not(?! only)|never|neither|nor|no|none|cannot|rarely|seldom|hardly|yet to"
    r"|fail(?:s|ed|ing|ure to)?|struggl\w+|(?:close to|short of) [a-z]+ing"
    r"|unable|may|might|could|would|should|will|if|whether|expect\w*|aims?|hope|future)\b|n['’]t\b"
)


class Clause(NamedTuple):
    sentence: str
    start: int
    end: int
    sequel: str
    """What the sentence then adds about the same subject, as in ", scoring 71.2 on MMLU"."""

    @property
    def text(self) -> str:
        return self.sentence[self.start : self.end]

    @property
    def is_asserted(self) -> bool:
        """Whether it is neither denied, doubted nor merely hoped for."""
        return not _NOT_ASSERTED.search(self.text)


def clause_around(text: str, first: int, last: int) -> Clause:
    """The clause that holds `text[first:last]`, such as a verb or a figure."""
    breaks = [each.start() for each in _BREAK.finditer(text)]
    start = max((at for at in breaks if at <= first), default=0)
    stop = min((at for at in breaks if at > first), default=len(text))
    is_opening = not re.search(r"\w$", text[:start].rstrip(", "))
    if is_opening and (concession := _CONCESSION.match(text, start, first)):
        start = concession.end()
    new = _NEW_PREDICATE.search(text, last, stop)
    end = new.start() if new else stop
    return Clause(text, start, end, text[end:stop])
