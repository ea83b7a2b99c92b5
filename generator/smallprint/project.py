"""The whole pipeline, for the terminal and the MkDocs plugin to share."""

import datetime
from pathlib import Path
from typing import TYPE_CHECKING

from smallprint.cache import Cache
from smallprint.evidence.gather import Progress, gather, quietly
from smallprint.evidence.record import Evidence
from smallprint.evidence.views import contents
from smallprint.history import corrections, timeline
from smallprint.problems import Problems
from smallprint.site import links

if TYPE_CHECKING:
    from smallprint.edition import Edition
    from smallprint.site.tree import Tree


def examine(
    root: Path, problems: Problems, progress: Progress = quietly, preview: bool = False
) -> Evidence:
    """All of a build's checking. Only a preview holds the draft claims."""
    evidence = gather(root.resolve(), problems, progress, preview)
    with problems.at(None):
        past = timeline.past(root)
        corrections.check(root, evidence, past, problems)
        corrections.check_dates(evidence, past, datetime.date.today(), problems, warning=True)
    if not problems.errors:  # What could not be read would only add noise to these.
        timeline.check_uncommitted(root, evidence, past, problems)
        links.check(contents.of(evidence), Cache(root), problems)
    return evidence


def render(
    root: Path,
    evidence: Evidence,
    name: str,
    url: str | None,
    progress: Progress = quietly,
    edition: "Edition | None" = None,
) -> "Tree":
    """The site's files. Without an `edition`, it is the working version as it stands in `root`."""
    from smallprint.edition import of as edition_of
    from smallprint.evidence.views import build
    from smallprint.site import tree
    from smallprint.starters import blanks

    site = tree.Site(name, url, edition or edition_of(root), timeline.of(root, evidence))
    return tree.write(
        build.site(evidence, root.resolve(), blanks.claim), site, Cache(root), progress
    )
