"""What differs between two snapshots."""

from collections import Counter
from collections.abc import Iterator, Mapping
from difflib import SequenceMatcher
from typing import Literal, NamedTuple

from smallprint.evidence.record import ruling
from smallprint.history import rewording
from smallprint.history.snapshot import AuditState, CellTexts, ClaimState, Note, Quote, Snapshot

ChangeKind = Literal[
    "added",
    "withdrawn",
    "verdict",
    "correction",
    "reply",
    "quotation",
    "status",
    "number",
    "text",
    "source",
]


class Change(NamedTuple):
    audit: str
    claim: str | None
    kind: ChangeKind
    what: str
    before: str | None = None
    after: str | None = None
    provisional: tuple[bool, bool] = (False, False)
    """Whether the claim's verdict was provisional before, and whether it is after."""

    @property
    def is_minor(self) -> bool:
        """It is an edit to words or numbers, and not a verdict, a correction or a reply."""
        return self.kind in ("text", "quotation", "number")

    @property
    def marked(self) -> list[rewording.Rewording]:
        return rewording.marked(self.before or "", self.after or "")

    @property
    def sides(self) -> tuple[str | None, str | None]:
        """`before` and `after` as plain text, in which a verdict says if it is provisional."""
        if self.kind not in ("added", "withdrawn", "verdict"):
            return self.before, self.after
        was, now = self.provisional
        return self.before and ruling(self.before, was), self.after and ruling(self.after, now)


_Found = Iterator[tuple[ChangeKind, str, str | None, str | None]]
"""The `kind`, `what`, `before` and `after` of changes."""


def between(old: Snapshot, new: Snapshot) -> list[Change]:
    changes = []
    for id in sorted(old | new):
        before, after = (each.get(id) or AuditState(title="") for each in (old, new))
        for name in sorted({*before.claims, *after.claims, *after.withdrawn}):
            was, now = (name in a.claims and a.claims[name].is_provisional for a in (before, after))
            changes += [Change(id, name, *each, (was, now)) for each in _claim(before, after, name)]
        if id in old and id in new:
            changes += [Change(id, None, *each) for each in _audit(before, after)]
    return changes


def of_substance(changes: list[Change]) -> list[Change]:
    """Leaves out those of status, which depends on which sources could be fetched today."""
    return [change for change in changes if change.kind != "status"]


def newly_unchecked(old: Snapshot, new: Snapshot) -> list[tuple[str, str, str]]:
    """The claim, source and words of each quotation that a reviewer now has to check by eye.

    That includes a new one that only the lock vouches for, because the live source lacks it.
    """
    quoted = {(id, quote.source, quote.text) for id, _, quote in _quotes(old)}
    known = {(name, q.source, q.text) for _, name, q in _quotes(old) if q.standing == "unchecked"}
    found = (
        (name, quote.source, quote.text)
        for id, name, quote in _quotes(new)
        if quote.standing == "unchecked"
        or (
            quote.standing == "gone from the live source"
            and (id, quote.source, quote.text) not in quoted
        )
    )
    return [each for each in dict.fromkeys(found) if each not in known]


def _quotes(snapshot: Snapshot) -> Iterator[tuple[str, str, Quote]]:
    """Each with its audit's id, and its claim's as `audit/claim`."""
    for id, audit in snapshot.items():
        for name, claim in audit.claims.items():
            yield from ((id, f"{id}/{name}", quote) for quote in (claim.statement, *claim.quotes))


def _claim(before: AuditState, after: AuditState, name: str) -> _Found:
    old, new = before.claims.get(name), after.claims.get(name)
    if old and new:
        yield from _edits(old, new) if old != new else ()
    elif new:
        yield "added", "Added with the verdict", None, new.verdict
    else:
        if old:
            yield "withdrawn", "Withdrawn with the verdict", old.verdict, None
        was, now = ([a.withdrawn[name]] if name in a.withdrawn else [] for a in (before, after))
        yield from _corrections(was, now)


def _corrections(old: list[Note], new: list[Note]) -> _Found:
    for note in old:
        if note.wording not in [each.wording for each in new]:
            yield "correction", f"Correction of {note.date} removed", note.note, None
    for note in new:
        if note.wording not in [each.wording for each in old]:
            yield "correction", f"Correction of {note.date}", None, note.note


def _edits(old: ClaimState, new: ClaimState) -> _Found:
    if old.verdict != new.verdict:
        yield "verdict", "Verdict", old.verdict, new.verdict
    if old.provisional is not None and old.is_provisional != new.is_provisional:
        state = "now" if new.is_provisional else "no longer"
        yield "status", f"The verdict is {state} provisional", None, None
    yield from _corrections(old.corrections, new.corrections)
    yield from _quotations(old, new)
    for name, before, after in _differing(old.numbers, new.numbers):
        if before and after:  # A number that is added or removed shows in the text around it.
            yield "number", name, before, after
    yield from _texts({"Title": old.title} | old.texts, {"Title": new.title} | new.texts)
    in_full = old.replies is not None and new.replies is not None
    for change in _texts(_replies(old, in_full), _replies(new, in_full)):
        yield "reply", *change[1:]


def _replies(claim: ClaimState, in_full: bool) -> dict[str, str]:
    """As texts by heading. Unless `in_full`, as the one text that format 1 kept."""
    if claim.replies is None:
        return {}
    if not in_full:
        return {"Replies": " ".join(" ".join(f"{r.by}: {r.text}" for r in claim.replies).split())}
    texts, seen = {}, Counter[str]()
    for reply in claim.replies:
        seen[reply.by] += 1
        which = f"{seen[reply.by]} " * (seen[reply.by] > 1) + f"by {reply.by}"
        texts[f"Reply {which}"] = reply.text
        origin = f"{reply.url or ''} {reply.date or ''}"
        texts[f"Address and date of reply {which}"] = origin.strip()
    return texts


def _texts(old: dict[str, str], new: dict[str, str]) -> _Found:
    """One change for each run of paragraphs that differs. A paragraph is a line."""
    for label, before, after in _differing(old, new):
        if not (before and after):
            what = f"{label} {'added' if after else 'removed'}"
            yield (
                "text",
                what,
                before and rewording.shortened(before),
                after and rewording.shortened(after),
            )
            continue
        was, now = before.splitlines(), after.splitlines()
        for action, i, j, k, m in SequenceMatcher(None, was, now, autojunk=False).get_opcodes():
            removed, added = "\n\n".join(was[i:j]), "\n\n".join(now[k:m])
            if action == "replace" and removed.split() != added.split():
                yield "text", label, *rewording.around_the_edits(removed, added)
            elif action == "insert" and added.strip():
                yield "text", f"{label}, paragraph added", None, rewording.shortened(added)
            elif action == "delete" and removed.strip():
                yield "text", f"{label}, paragraph removed", rewording.shortened(removed), None


def _quotations(old: ClaimState, new: ClaimState) -> _Found:
    before, after = (
        {(quote.source, quote.text): quote for quote in (claim.statement, *claim.quotes)}
        for claim in (old, new)
    )
    for key, quote in (before | after).items():
        was, now = before.get(key), after.get(key)
        if not now:
            yield "quotation", f"Quotation from {quote.source} removed", quote.shown, None
        elif not was:
            yield "quotation", f"Quotation from {quote.source} added", None, quote.shown
        else:
            if was.standing != now.standing:
                yield "status", f"Status of “{quote.shown}”", was.standing, now.standing
            if was.where != now.where and None not in (was.where, now.where):
                places = was.where or "not given", now.where or "not given"
                yield "text", f"Place of “{quote.shown}”", *places


def _audit(old: AuditState, new: AuditState) -> _Found:
    yield from _corrections(old.corrections, new.corrections)
    if old.texts is not None and new.texts is not None:
        yield from _texts({"Title": old.title} | old.texts, {"Title": new.title} | new.texts)
    for id, before, after in _differing(old.sources, new.sources):
        yield "source", f"Pinned copy of {id}", before, after
    yield from _tables("Table", old.tables, new.tables)
    yield from _tables("Check", old.checks, new.checks)


def _tables(
    what: str, old: Mapping[str, CellTexts | None], new: Mapping[str, CellTexts | None]
) -> _Found:
    for id in sorted({*old, *new}):
        if id not in old or id not in new:
            yield "number", f"{what} {id} {'added' if id in new else 'removed'}", None, None
        elif (before := old[id]) is not None and (after := new[id]) is not None:
            for row in before | after:
                for column, was, now in _differing(before.get(row, {}), after.get(row, {})):
                    yield "number", f"{id}.{row}.{column}", was, now


def _differing(
    old: dict[str, str], new: dict[str, str]
) -> Iterator[tuple[str, str | None, str | None]]:
    for key in old | new:
        before, after = old.get(key) or None, new.get(key) or None
        if before != after:
            yield key, before, after
