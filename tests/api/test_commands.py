import json

import pytest
from typer.testing import CliRunner

from app.cli import cli
from sensescan._connection import Connection
from tests import corpora, planted
from tests.client import ok

WINDOW = "--context", "window"


@pytest.fixture
def run(in_process):
    def invoke(*arguments, status=0):
        found = CliRunner().invoke(cli, [str(argument) for argument in arguments], catch_exceptions=False)
        assert found.exit_code == status, found.output
        return found.stdout if status == 0 else found.output

    return invoke


def test_a_survey_prints_its_words_with_their_quotations(run, corpus):
    corpus.upload(planted.chronicle())
    printed = run("survey", corpus.name, "--reference", "1900..1949", "--focus", "1950..1999", "--limit", 1, *WINDOW)
    assert printed.count("[mouse]") == 2 and "of 63 words" in printed
    sides = "--reference", "party:Left", "--focus", "party:Right"
    found = json.loads(run("survey", corpus.name, *sides, "--where", "genre:letter", "--train", 0, "--json", *WINDOW))
    assert (found["items"][0]["word"], found["settings"]["where"]) == ("union", {"genre": ["letter"]})
    assert ") since 19" in run("survey", corpus.name, "--years", "1920..1979", "--train", 0, "--limit", 1, *WINDOW)
    assert "no mark" in run("survey", corpus.name, *sides, "--without", "names", status=1)


def test_one_command_takes_a_folder_to_a_timeline(run, corpus, tmp_path):
    for document in corpora.mouse():
        (tmp_path / f"{document['id']}.txt").write_text(document["text"])
    assert "Would add 400" in run("upload", corpus.name, tmp_path, "--dry-run")
    assert "Would add 400" in run("upload", "unmade", tmp_path, "--dry-run")
    assert corpus.client.get("/v1/corpora/unmade").status_code == 404
    printed = run("study", tmp_path, "mice", "--corpus", corpus.name, *WINDOW)
    assert "Added 400" in printed and "1990..1999" in printed and "cursor" in printed
    assert json.loads(run("upload", corpus.name, tmp_path, "--json"))["duplicates"] == 400
    (targets := tmp_path / "targets").write_text("cat\r\n\r\nunicorn\r\n")
    assert (
        json.loads(run("train", corpus.name, "--targets", targets, "--json", *WINDOW))["skipped"][0]["word"]
        == "unicorn"
    )
    assert "born" in run("novelty", corpus.name, "--reference", "1900..1949", "--focus", "1980..1999")
    assert "born" in run("novelty", corpus.name, "mouse", "--reference", "1900..1949", "--focus", "1980..1999")
    assert json.loads(run("date", "Click the mouse.", "--corpus", corpus.name, "--json", "--force"))["year"] >= 1980
    assert "not trained" in run("timeline", corpus.name, "barn", status=1)


@pytest.fixture
def interrupt(monkeypatch):
    """A function that has Ctrl-C come during the first read whose path has some text."""
    send = Connection.send

    def during(text):
        def interrupted(self, method, path, *arguments, **options):
            if method == "GET" and text in path:
                raise KeyboardInterrupt
            return send(self, method, path, *arguments, **options)

        monkeypatch.setattr(Connection, "send", interrupted)

    return during


def test_ctrl_c_speaks_of_a_job_only_if_it_cancelled_one(run, corpus, runtime, interrupt, monkeypatch):
    corpus.upload(corpora.mouse())
    interrupt("/timeline")
    assert run("timeline", corpus.name, "mouse", status=1) == "Interrupted.\n"

    monkeypatch.setattr(runtime, "enqueue", lambda *arguments: None)  # so that the job cannot finish first
    interrupt("/v1/jobs/")
    assert run("train", corpus.name, "mouse", status=1) == "The job was cancelled.\n"
    [job] = ok(corpus.client.get("/v1/jobs", params={"corpus": corpus.name, "kind": "train"}))["items"]
    assert job["status"] == "cancelled"


def test_a_far_year_needs_insistence(run, corpus, tmp_path):
    (file := tmp_path / "a.csv").write_text(
        "text,date\n" + "".join(f"A mouse.,{year}\n" for year in [*range(1900, 1920), 195])
    )
    assert "The year 195 lies far" in run("upload", corpus.name, file, status=1)
    assert "Added 21" in run("upload", corpus.name, file, "--insist")


def test_a_refresh_tells_what_it_did_and_alerts_are_printed_and_dismissed(run, corpus):
    corpus.upload(corpora.news("mouse", corpora.ANIMAL, 0, 52))
    corpus.train("mouse")
    assert "No word's uses had changed" in run("refresh", corpus.name)
    corpus.upload(corpora.news("mouse", corpora.ANIMAL, 52, 4) + corpora.news("zorb", corpora.ANIMAL, 52, 4))
    assert run("refresh", corpus.name, "--auto").splitlines() == ["Trained 1: mouse", "New alerts: 1."]
    assert corpus.get()["auto_refresh"]
    printed = run("alerts", corpus.name, "--since", "2021-01")
    assert "“zorb” is new to the corpus, in 12 documents" in printed
    assert printed.count("[zorb]") == 3
    [alert] = json.loads(run("alerts", corpus.name, "--json"))["items"]
    run("alerts", corpus.name, "--dismiss", alert["id"])
    assert run("alerts", corpus.name) == "Alerts: 0.\n"
