"""What has to be so before a version is published."""

import re
from pathlib import Path

from smallprint.edition import Edition, Repository
from smallprint.evidence.record import Evidence
from smallprint.git import without_credentials
from smallprint.history import changes, commits, releases, snapshot
from smallprint.problems import InputError, Location, Problems


def require_committed(edition: Edition) -> str:
    """The commit. `fetch` may have edited a lock, which is no obstacle: the commit's is used."""
    if not edition.commit:
        remedy = 'Run "git init", "git add ." and "git commit", then publish.'
        raise InputError("this project is not committed to git", remedy)
    if edited := [name for name in edition.uncommitted if not name.endswith("/sources.lock")]:
        raise InputError("there are uncommitted changes", "Commit them first.", details=edited[:10])
    return edition.commit


def missing_contacts(evidence: Evidence) -> Problems:
    """A warning for each audit whose subjects are given no address to reply to."""
    problems = Problems()
    for file in (report.audit.file for report in evidence.reports.values()):
        if not file.contact:
            message = "an author with no GitHub account is given no address to reply to"
            remedy = 'Add "contact", with an email address or a web page.'
            problems.add(file.at(), message, remedy, warning=True)
    return problems


def release_commit(root: Path, version: str) -> str:
    if not (commit := commits.of_release(root, version)):
        raise _no_record(root, version)
    return commit


def require_as_released(root: Path, evidence: Evidence, version: str) -> None:
    if version not in (known := releases.versions(root)):
        raise _no_record(root, version)
    if version != known[-1]:
        remedy = f"Tag the commit at which {version} was the newest release as v{version}."
        raise InputError(f"this commit has a later release, {known[-1]}", remedy)
    found = changes.between(releases.read(root, version).audits, snapshot.take(evidence))
    if differing := [change.what for change in changes.of_substance(found)]:
        remedy = (
            f'If the record was committed with later edits, undo what "smallprint diff {version}"\n'
            f"lists in a commit on top of that one. Tag it as v{version}, then make them again.\n"
            "If smallprint was upgraded since, give --built-by with the one that made the record."
        )
        place = Location(releases.name(version))
        raise InputError("the evidence differs from this record", remedy, place, differing[:5])


def _no_record(root: Path, version: str) -> InputError:
    remedy = f'Run "smallprint release {version}", and commit the record. {releases.in_words(root)}'
    return InputError(f"there is no record of version {version} in {releases.FOLDER}/", remedy)


def site_address(url: str) -> str:
    """The address with one slash at its end, since each version's folder is added to it."""
    if not re.fullmatch(r"https?://[^\s/?#]+[^\s?#]*", url, re.IGNORECASE):
        remedy = 'Give it in full, with no "?" or "#", as in https://example.org/audits/'
        raise InputError(f'"{without_credentials(url)}" cannot be the site\'s address', remedy)
    return url.rstrip("/") + "/"


def pages_address(repository: Repository | None) -> str:
    """Where GitHub Pages serves a repository that has no domain of its own."""
    if not repository:
        remedy = (
            'Give --url with the address that readers will use, or set "site_url" in mkdocs.yml.'
        )
        raise InputError("the site's address is not known", remedy)
    owner, name = repository.url.split("/")[-2:]
    host = f"{owner.lower()}.github.io"
    return f"https://{host}/" + ("" if name.lower() == host else f"{name}/")
