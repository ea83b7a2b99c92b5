"""The project's history, from the committed records alone."""

import datetime
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from smallprint import files, git
from smallprint.cache import Cache
from smallprint.evidence.record import Evidence
from smallprint.history import changes, releases, snapshot
from smallprint.history.changes import Change
from smallprint.history.snapshot import ClaimState, Snapshot
from smallprint.problems import Location, Problems
from smallprint.stored import Stored


class Step(NamedTuple):
    """The changes in one release. With no version, those since the last release."""

    version: str | None
    date: datetime.date | None
    changes: list[Change]


class ReleasedClaim(NamedTuple):
    """A claim as it stood in the last release that had it."""

    version: str
    claim: ClaimState


class Past(Stored):
    steps: list[Step] = []
    last: Snapshot = {}
    dropped: dict[str, dict[str, ReleasedClaim]] = {}
    """By audit and id, the claims that some release left out after an earlier one had them."""

    @cached_property
    def claims(self) -> dict[tuple[str, str], ReleasedClaim]:
        """Every claim that was ever released."""
        found = {(a, id): each for a, audit in self.dropped.items() for id, each in audit.items()}
        for a, audit in self.last.items():
            version = self.steps[-1].version or ""
            found |= {(a, id): ReleasedClaim(version, claim) for id, claim in audit.claims.items()}
        return found


@dataclass(frozen=True)
class Timeline:
    past: Past
    steps: list[Step]
    """Newest first."""

    def of_claim(self, audit: str, id: str) -> list[Step]:
        return self._by_claim.get((audit, id), [])

    @cached_property
    def _by_claim(self) -> dict[tuple[str, str | None], list[Step]]:
        found: dict[tuple[str, str | None], list[Step]] = defaultdict(list)
        for step in self.steps:
            for change in step.changes:
                steps = found[change.audit, change.claim]
                if not steps or steps[-1].version != step.version:
                    steps.append(step._replace(changes=[]))
                steps[-1].changes.append(change)
        return found


def past(root: Path) -> Past:
    """The releases are compared once, so that a build reads only the last of them."""
    if not (versions := releases.versions(root)):
        return Past.model_construct()
    key = [(v, files.sha256(files.inside(root, releases.name(v)))) for v in versions]
    kept = Cache(root).remember(
        ("past", key), lambda: _compared(root, versions).model_dump_json().encode()
    )
    return Past.model_validate_json(kept)


def of(root: Path, evidence: Evidence) -> Timeline:
    before = past(root)
    since = changes.between(before.last, snapshot.take(evidence)) if before.steps else []
    return Timeline(before, [Step(None, None, since)] * bool(since) + before.steps[::-1])


def check_uncommitted(root: Path, evidence: Evidence, past: Past, problems: Problems) -> None:
    """Warns of edits since a record that is not yet committed: the two cannot be published."""
    version = past.steps[-1].version if past.steps else None
    if not (version and git.ask(root, "ls-files", "--others", "--", releases.name(version))):
        return
    if changes.of_substance(changes.between(past.last, snapshot.take(evidence))):
        message = "the audits were edited after this record was made, so it cannot be published"
        remedy = f'Delete it, and run "smallprint release {version}" again.'
        problems.add(Location(releases.name(version)), message, remedy, warning=True)


def _compared(root: Path, versions: list[str]) -> Past:
    steps: list[Step] = []
    last: Snapshot = {}
    dropped: dict[str, dict[str, ReleasedClaim]] = defaultdict(dict)
    for earlier, version in zip(["", *versions], versions, strict=False):
        release = releases.read(root, version)
        steps.append(Step(version, release.date, changes.between(last, release.audits)))
        for audit, id, kind, *_ in steps[-1].changes:
            if id and kind == "withdrawn":
                dropped[audit][id] = ReleasedClaim(earlier, last[audit].claims[id])
        last = release.audits
    return Past(steps=steps, last=last, dropped=dropped)
