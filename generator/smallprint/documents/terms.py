"""Search terms. A search proves an absence, so it errs towards finding."""

import re
from collections.abc import Iterator

from smallprint.documents import folding
from smallprint.documents.extract import UNKNOWN, Span
from smallprint.documents.index import Index

_LIGATURES = re.compile("ff[il]?|f[il]")


def find(index: Index, term: str) -> Iterator[Span]:
    wanted = folding.key(term)
    if not wanted:  # Dashes have no key.
        if term.strip():
            yield from (each.span() for each in re.finditer(re.escape(term.strip()), index.text))
        return
    # Old fonts give no characters for their ligatures.
    pattern = _LIGATURES.sub(rf"(?:\g<0>|{UNKNOWN})", re.escape(wanted))
    found = {index.span(*match.span()) for match in re.finditer(pattern, index.key)}
    found |= {index.span(*span) for span in index.interrupted(wanted)}
    for start, end in sorted(found):
        # "relabel" is in "re label" and across a line's end, but not in "were labelled".
        spaces = len(re.findall(r"(?<=\w) +(?=\w)", index.text[start:end]))
        begins_word = not index.text[start - 1 : start].isalpha()
        ends_word = not index.text[end : end + 1].isalpha()
        is_spaced_alike = spaces < len(re.split(r"[-\s]+", term.strip()))
        if is_spaced_alike or (begins_word and (ends_word or len(wanted) > 5)):
            yield start, end
