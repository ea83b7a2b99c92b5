import json
import os
import re
import subprocess

import pytest

from smallprint import git as running
from smallprint.edition import Repository
from smallprint.problems import InputError
from smallprint.publishing import archive, readiness
from tests.projects import edit, write
from tests.repositories import (
    AUDIT,
    CLAIM,
    append,
    command,
    commit,
    committed,
    git,
    kettle,
    succeed,
    with_remote,
)
from tests.sites import BIN

URL = "https://example.org/audits/"


@pytest.fixture
def root(tmp_path):
    return committed(kettle(tmp_path / "work"))


@pytest.fixture
def remote(root):
    return with_remote(root)


def add(root, version, text="A page"):
    site = write(root.with_name(f"site-{version}"), {"index.html": text})
    return archive.add(root, site, version, git(root, "rev-parse", "HEAD"), "origin", URL)


def shown(remote, name):
    return git(remote, "show", f"gh-pages:{name}")


def listed(remote):
    return {each["version"]: each["aliases"] for each in json.loads(shown(remote, "versions.json"))}


def clone(remote, name):
    git(remote.parent, "clone", "--quiet", "--depth=1", remote.as_uri(), name)
    return remote.with_name(name)


def test_the_root_leads_to_dev_and_then_to_the_highest_release(root, remote):
    add(root, "dev")
    assert 'href="dev/"' in shown(remote, "index.html")
    for version in ("1.9", "1.10", "1.2", "dev"):
        add(root, version, version)
    assert listed(remote) == {"dev": [], "1.10": ["latest"], "1.9": [], "1.2": []}
    assert 'href="latest/"' in shown(remote, "index.html")
    assert shown(remote, "latest/index.html") == "1.10"
    assert f'href="{URL}latest/"' in shown(remote, "404.html")


def test_no_branch_exists_at_any_moment_for_a_killed_run_to_leave(root, remote, monkeypatch):
    run, branches = running.run, set()

    def watched(*arguments, **options):
        branches.update(git(root, "branch", "--format=%(refname:short)").split())
        return run(*arguments, **options)

    monkeypatch.setattr(running, "run", watched)
    add(root, "dev")
    add(root, "1.0")
    assert branches == {"main"} and git(root, "status", "--porcelain") == ""


def test_it_adds_to_an_archive_that_plain_mike_began(root, remote):
    git(root, "config", "user.name", "Test")
    git(root, "config", "user.email", "test@example.invalid")
    path = {"PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}"}
    deploy = [BIN / "mike", "deploy", "--push", "0.9", "latest", "stable"]
    subprocess.run(deploy, cwd=root, env=os.environ | path, check=True)
    assert "version 0.9, commit" in shown(remote, "0.9/index.html")
    add(root, "1.0", "New")
    assert listed(remote) == {"1.0": ["latest"], "0.9": ["stable"]}
    assert shown(remote, "latest/index.html") == "New"
    git(root, "branch", "--force", "gh-pages", "origin/gh-pages")
    assert "1.0 [latest]" in subprocess.check_output([BIN / "mike", "list"], cwd=root, text=True)


def test_a_release_is_never_overwritten(root, remote):
    add(root, "1.0", "As released")
    tip = git(remote, "rev-parse", "gh-pages")
    assert "already published" in add(root, "1.0", "A second run")
    commit(root)
    with pytest.raises(InputError, match="from another commit"):
        add(root, "1.0", "Rewritten")
    assert git(remote, "rev-parse", "gh-pages") == tip


@pytest.mark.parametrize("first_ever", [True, False])
def test_the_loser_of_a_race_tries_again(root, remote, monkeypatch, first_ever):
    if not first_ever:
        add(root, "0.9")
    slow, quick, run = clone(remote, "slow"), clone(remote, "quick"), running.run
    rivals = ["1.1"]

    def overtaken(where, *arguments, **options):
        if arguments[0] == "push" and rivals:
            add(quick, rivals.pop(), "The winner")
        return run(where, *arguments, **options)

    monkeypatch.setattr(running, "run", overtaken)
    add(slow, "1.0", "The loser")
    assert listed(remote) == {"1.1": ["latest"], "1.0": []} | ({} if first_ever else {"0.9": []})
    assert shown(remote, "latest/index.html") == "The winner"
    assert shown(remote, "1.0/index.html") == "The loser"


def test_a_slow_run_does_not_take_dev_backwards(root, remote):
    slow = clone(remote, "slow")
    commit(root)
    git(root, "push", "--quiet", "origin", "main")
    add(root, "dev", "Newer")
    assert "later commit" in add(slow, "dev", "Older")
    assert shown(remote, "dev/index.html") == "Newer"


def test_a_rejected_push_is_reported(root, remote):
    write(remote, {"hooks/pre-receive": "#!/bin/sh\necho Protected\nexit 1\n"})
    (remote / "hooks/pre-receive").chmod(0o755)
    with pytest.raises(InputError, match="Protected"):
        add(root, "dev")


def test_only_what_was_committed_and_recorded_is_published(root, remote):
    def error():
        status, output = command(root, "publish", "1.0", "--url", "https://example.org")
        assert status == 1
        return output

    assert "no record of version 1.0" in error()
    succeed(root, "release", "1.0")
    assert "uncommitted changes" in error()
    edit(root, CLAIM, "title: It boils faster", "title: Faster")
    commit(root)
    assert "differs from this record" in error()
    succeed(root, "release", "1.1")
    git(root, "tag", "v1.0", commit(root))
    assert "has a later release, 1.1" in error()
    assert git(remote, "branch", "--list", "gh-pages") == ""


def test_a_record_that_was_committed_with_later_edits_can_still_be_published(root, remote):
    succeed(root, "release", "1.0")
    assert "edited after this record" not in succeed(root, "check")
    edit(root, CLAIM, "title: It boils faster", "title: Faster")
    assert "edited after this record" in succeed(root, "check")
    commit(root)
    assert "edited after this record" not in succeed(root, "check")
    edit(root, CLAIM, "title: Faster", "title: It boils faster")
    git(root, "tag", "v1.0", commit(root))
    git(root, "revert", "--no-edit", "HEAD")
    succeed(root, "publish", "--url", URL)
    succeed(root, "publish", "1.0", "--url", URL)
    assert "It boils faster" in git(remote, "show", "gh-pages:1.0/evidence.json")
    assert "It boils faster" not in git(remote, "show", "gh-pages:dev/evidence.json")


def test_a_release_is_built_from_its_own_commit_and_dev_is_never_older(root, remote):
    succeed(root, "publish", "--url", URL)
    succeed(root, "release", "1.0")
    released = commit(root)
    edit(root, CLAIM, "title: It boils faster", "title: A later title")
    commit(root)
    assert succeed(root, "unpublished") == f"1.0 {released}\n"
    succeed(root, "publish", "1.0", "--url", URL)
    assert succeed(root, "unpublished") == ""
    claim = "kettle/claims/boils-faster/"
    for version, shared in (("1.0", "latest"), ("dev", "dev")):
        page = shown(remote, f"{version}/{claim}index.html")
        assert f"version {version}, commit {released[:7]}" in page and "later title" not in page
        assert f'rel="canonical" href="{URL}{shared}/{claim}"' in page
        assert f'property="og:url" content="{URL}{shared}/{claim}"' in page
        review = json.loads(re.search(r'ld\+json">(.*?)</script>', page)[1])
        assert review["url"] == f"{URL}{shared}/{claim}"


def test_it_warns_of_an_audit_with_no_address_for_replies(root, remote):
    assert "no address to reply to" in succeed(root, "publish", "--url", URL)
    append(root, AUDIT, "contact: editor@example.org\n")
    commit(root)
    assert "no address to reply to" not in succeed(root, "publish", "--url", URL)


def test_the_runs_for_a_commit_and_its_tag_race_through_the_workflow_script(root, remote):
    succeed(root, "release", "1.0")
    head = commit(root)
    git(root, "tag", "v1.0")
    git(root, "push", "--quiet", "--atomic", "origin", "main", "v1.0")
    script = ["bash", ".github/publish.sh", "https://example.org/audits", "main"]
    nobody = {k: v for k, v in os.environ.items() if not k.startswith("GIT_")}
    nobody |= {"PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}", "GIT_CONFIG_GLOBAL": os.devnull}
    runs = [subprocess.Popen(script, cwd=clone(remote, name), env=nobody) for name in "ab"]
    assert [run.wait() for run in runs] == [0, 0]
    assert listed(remote) == {"dev": [], "1.0": ["latest"]}
    assert f"version 1.0, commit {head[:7]}\n" in shown(remote, "latest/index.html")
    assert "https://example.org/audits/1.0/kettle/" in shown(remote, "1.0/sitemap.xml")


@pytest.mark.parametrize(
    ("name", "address"),
    [("Me/Audits", "https://me.github.io/Audits/"), ("Me/me.github.io", "https://me.github.io/")],
)
def test_the_address_on_pages(name, address):
    assert readiness.pages_address(Repository(f"https://github.com/{name}", "main")) == address


@pytest.mark.parametrize("url", ["example.org", "https://", "https://example.org/?page=1"])
def test_a_wrong_address_is_refused_by_name(root, remote, url):
    status, output = command(root, "publish", "--url", url)
    assert (status, output.splitlines()[0]) == (1, f'"{url}" cannot be the site\'s address')


@pytest.mark.parametrize("words", [["publish", "--url", URL], ["unpublished"]])
def test_a_missing_remote_is_explained(root, words):
    assert "git remote add origin" in command(root, *words)[1]


def test_a_release_is_published_under_its_own_spelling_and_warned_about_once(root, remote):
    assert "holds these audits: kettle" in succeed(root, "release", "1")
    commit(root)
    assert "The releases are 1." in command(root, "publish", "2", "--url", URL)[1]
    assert succeed(root, "publish", "1.0", "--url", URL).count("no address to reply to") == 1
    assert list(listed(remote)) == ["dev", "1"]
