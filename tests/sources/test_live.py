"""Sources whose addresses never give the same bytes twice."""

import json
from itertools import count

import pytest

from smallprint.sources import store
from tests.sources.project import BLOG, STATEMENT, Project
from tests.web import Reply, html, redirect

POST = "https://blog.example/kettle"
TRUE, INVENTED = "The handle stays cool", "The handle stays cold"


def with_a_nonce(text):
    nonces = count()
    return lambda _: html(text, csrf=next(nonces))


@pytest.fixture
def project(tmp_path, web):
    """A fresh clone."""
    web[POST] = with_a_nonce(BLOG)
    project = Project(tmp_path, POST)
    assert project.run("pin", "kettle", "blog").exit_code == 0
    project.clone()
    return project


def fetch(project, *options):
    (outcome,) = map(json.loads, project.run("fetch", "--json", *options).stdout.splitlines())
    return outcome["state"], [alert["kind"] for alert in outcome["alerts"]]


def judge(project, words):
    project.claim("cool", claim=words)
    findings, problems = project.verify()
    return findings.statements["cool"].status, "\n".join(map(str, problems))


def test_the_same_text_is_the_same_copy(project):
    lock = project.lock.read_bytes()
    assert fetch(project) == ("restored", [])
    assert fetch(project) == ("at hand", [])
    assert fetch(project, "--live") == ("unchanged", [])
    assert project.lock.read_bytes() == lock
    assert "is not in" in judge(project, INVENTED)[1]
    assert judge(project, TRUE)[0] == "verified"


@pytest.mark.parametrize("commands", [[["fetch"], ["pin", "kettle"]], [["pin", "kettle", "blog"]]])
def test_records_can_be_added_from_it_and_the_pin_stays(project, commands):
    before = json.loads(project.lock.read_text())["sources"]["blog"]
    project.claim("cool", claim=TRUE)
    assert [project.run(*command).exit_code for command in commands] == [0] * len(commands)
    after = json.loads(project.lock.read_text())["sources"]["blog"]
    assert after | {"records": None} == before | {"records": None}
    assert judge(project, TRUE) == ("verified", "")
    project.clone()
    assert judge(project, TRUE) == ("recorded", "")


def test_a_changed_copy_refutes_a_new_quotation_and_never_verifies_one(project, web):
    web[POST] = html(BLOG + "Read by 1,204 people.")
    assert fetch(project) == ("changed", [])
    assert not store.at_hand(project.root, project.load(), "blog")
    status, said = judge(project, INVENTED)
    assert "[-cold-]{+cool+}" in said and "warning" not in said
    status, said = judge(project, "Read by 1,204 people")
    assert status == "unchecked" and 'warning: this quotation is unchecked: the live "blog"' in said
    assert project.verify()[0].statements["fast"].status == "recorded"


def test_a_teaser_refutes_nothing(project, web):
    web[POST] = html(f"{STATEMENT}\nSubscribe to read on.")
    fetch(project)
    assert "is not in" not in judge(project, TRUE)[1].replace("is not in the lock", "")


@pytest.mark.parametrize(
    ("page", "state", "kinds"),
    [
        (Reply(status=404), "unreachable", ["deleted"]),
        (Reply(status=410), "unreachable", ["deleted"]),
        (Reply(status=403), "unreachable", ["unreachable"]),
        (Reply(status=503), "unreachable", []),
        (redirect("/"), "unrecognised", ["replaced"]),
        (html("This post has been withdrawn."), "unrecognised", ["withdrawn"]),
        (html("This post has been retracted.\n" + BLOG), "changed", ["withdrawn"]),
        (html("We have retracted this article.\n" + BLOG), "changed", ["withdrawn"]),
        (
            html(BLOG.replace("twice as", "Subscribe now to keep reading.")),
            "changed",
            ["not found"],
        ),
        (html(BLOG.replace("Our kettle", "No kettle")), "changed", ["reworded"]),
        (html(BLOG.replace("twice as", "<i hidden>twice as fast</i>")), "changed", ["not found"]),
    ],
)
def test_what_the_watch_reports_without_saying_gone(project, web, page, state, kinds):
    web[POST], web["https://blog.example/"] = page, html("Welcome to our home page.")
    lock = project.lock.read_bytes()
    assert fetch(project, "--live") == (state, kinds)
    assert project.lock.read_bytes() == lock


def test_words_that_go_and_come_back_are_each_reported_once(project, web):
    web[POST] = html(BLOG.replace("twice as", "nearly as"))
    assert [fetch(project, "--live")[1] for _ in "12"] == [["gone"], []]
    web[POST] = html(BLOG)
    assert [fetch(project, "--live")[1] for _ in "12"] == [["back"], []]


def test_a_text_capture_is_checked_against_the_page_but_never_called_gone(project, web):
    assert project.pin("blog", BLOG, "--replace", suffix=".txt").exit_code == 0
    project.clone()
    lock = project.lock.read_bytes()
    assert "still holds all that is quoted" in project.run("fetch").output
    assert "[-cold-]{+cool+}" in judge(project, INVENTED)[1]
    web[POST] = html(BLOG.replace("twice", "2×"))
    assert fetch(project, "--live") == ("changed", ["not found"])
    assert "a .txt file was pinned and the url gives .html" in project.run("fetch").output
    assert project.lock.read_bytes() == lock
