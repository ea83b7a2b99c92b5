"""Draft claims, which still lack a verdict or its reasons. They are previewed, never published."""

import re
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from smallprint import files
from smallprint.problems import Problems
from smallprint.registry.audits import Audit
from smallprint.registry.fields import YamlRecord

_REMEDY = 'Fill in "verdict" and "why", or delete the file.'
_UNUSED_REMEDY = "Delete the file. To publish the check by itself, delete only this line."
_NAME_IN_USE = re.compile(
    r"""(?x) \b(\w+) (?=\.[A-Za-z]|\[)                     # In an expression.
    | (?: \b(?:chart|table|hits)\(\W* | checks/ ) (\w+)   # Shown, or linked to.
    | "(\w+)" (?!:)                                       # A field's whole value.
    """
)
"""A check can be called "interval", and is not used by every sentence that has this word."""


def leave_out(root: Path, audit: Audit, problems: Problems) -> Audit:
    """The audit without its drafts, and without the checks that wait on a person's verdict.

    Those are the checks that only drafts use, and any marked `only_if_used` that nothing uses.
    """
    drafts = [claim for claim in audit.claims.values() if claim.is_draft]
    conditional = {id for id, check in audit.checks.items() if check.only_if_used}
    if not (drafts or conditional):
        return audit
    places = tuple(draft.at("verdict") for draft in drafts)
    for place in places:
        problems.add(place, "this draft is left out of the site", _REMEDY, warning=True)

    finished = {id: claim for id, claim in audit.claims.items() if not claim.is_draft}
    pages = (
        files.read_text(files.inside(root, path.relative_to(root)), path.name)
        for path in root.glob(f"docs/{audit.id}/**/*.md")
    )
    drafted = _checks_behind(audit, map(_text, drafts))
    others = [check for id, check in audit.checks.items() if id not in drafted | conditional]
    published = [*map(_text, [audit.file, *finished.values(), *others]), *pages]
    withheld = (drafted | conditional) - _checks_behind(audit, published)
    if not audit.broken:  # A file that could not be read may be the one that uses them.
        for id in sorted(withheld - drafted):
            message = "nothing uses this check, so it is left out of the site"
            problems.add(audit.checks[id].at("only_if_used"), message, _UNUSED_REMEDY, warning=True)
    checks = {id: check for id, check in audit.checks.items() if id not in withheld}
    return replace(audit, claims=finished, checks=checks, left_out=places)


def block_release(audits: Iterable[Audit], problems: Problems) -> None:
    """Turns the warning about each draft that was left out into an error."""
    places = [place for audit in audits for place in audit.left_out]
    problems[:] = [each for each in problems if each.place not in places or each.remedy != _REMEDY]
    for place in places:
        problems.add(place, "a release cannot be made while this claim is a draft", _REMEDY)


def _checks_behind(audit: Audit, texts: Iterable[str]) -> set[str]:
    """The checks that the texts name, and those that these name in turn."""
    found: set[str] = set()
    unread = list(texts)
    while unread:
        named = (audit.checks.keys() & map("".join, _NAME_IN_USE.findall(unread.pop()))) - found
        found |= named
        unread += [_text(audit.checks[id]) for id in named]
    return found


def _text(record: YamlRecord) -> str:
    return record.model_dump_json(exclude={"tables", "sources", "labels"}).replace("\\n", " ")
