import datetime
import io
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
import sqlalchemy as sa
from fastapi.testclient import TestClient
from typer.testing import CliRunner

from app.cli import cli
from app.corpora import staging
from app.corpora.corpus import open_corpus
from app.corpora.tables import segments
from app.jobs import files
from app.main import create_app
from app.state.db import metadata
from app.state.runtime import Runtime
from app.state.settings import Settings
from app.upkeep import pruning, transfer
from scan_core import Document
from tests import corpora, stored
from tests.client import Corpus, ok, refusal, result


def command(url, *arguments):
    return CliRunner().invoke(cli, list(map(str, arguments)), env={"SENSESCAN_DATABASE_URL": url})


def test_an_etag_holds_until_the_model_the_edits_or_the_corpus_change(corpus):
    def read(tag=""):
        return corpus.request("GET", "/words/mouse/timeline", headers={"If-None-Match": tag})

    corpus.upload(corpora.mouse())
    corpus.train("mouse")
    for change in (
        lambda: corpus.train("mouse", seed=1),
        lambda: ok(corpus.post("/words/mouse/edits", action="name", version=0, sense="s1", name="animal")),
        lambda: corpus.upload(corpora.dated("mouse", [1950])),
        lambda: ok(corpus.request("DELETE", f"/models/{read().json()['model']}")),
    ):
        tag = read().headers["etag"]
        assert (read(tag).status_code, read(tag).content) == (304, b"")
        change()
        assert read(tag).status_code == 200


def test_an_idempotency_key_gives_one_job(corpus):
    def send(text, key="k"):
        return corpus.request("POST", "/files", files={"file": ("1900.txt", text)}, headers={"Idempotency-Key": key})

    with ThreadPoolExecutor(4) as pool:
        [job] = {ok(response)["id"] for response in pool.map(send, ["A mouse."] * 4)}
    assert result(corpus.client, send("A mouse."))["added"] == 1 and ok(send("A mouse.", "other"))["id"] != job
    assert "another request" in refusal(send("A cat."), 422)


def test_metrics_name_routes_not_urls_and_answers_carry_the_request_id(mouse):
    assert (
        mouse.request("GET", "/words/mouse/timeline", headers={"X-Request-ID": "a-1"}).headers["x-request-id"] == "a-1"
    )
    text = mouse.client.get("/metrics").text
    assert 'route="/v1/corpora/{corpus}/words/{word}/timeline",status="200"' in text and mouse.name not in text
    assert "sensescan_workers 1.0" in text and ok(mouse.client.get("/readyz"))["workers"] == 1


def test_export_and_import_move_everything_between_databases(corpus, runtime, tmp_path):
    stored.fill(corpus)
    here = runtime.settings.database_url
    there = f"sqlite:///{tmp_path}/other.db"
    assert (
        command(here, "export", corpus.name, tmp_path / "a").exit_code
        == command(there, "import", tmp_path / "a").exit_code
        == 0
    )
    assert "exists" in command(there, "import", tmp_path / "a").output
    with closing(Runtime.open(Settings(database_url=there))) as other:
        client = TestClient(create_app(other, with_worker=False), base_url="http://127.0.0.1")
        assert stored.readings(Corpus(client, corpus.name)) == stored.readings(corpus)
    command(there, "export", corpus.name, tmp_path / "b")
    command(here, "import", tmp_path / "b", "--name", copy := f"{corpus.name}-copy")
    expected = stored.readings(corpus)
    ok(corpus.request("DELETE"))
    assert stored.readings(Corpus(corpus.client, copy)) == expected


def test_an_export_leaves_out_no_table_of_a_corpus():
    assert set(metadata.tables) - {table.name for table in transfer.TABLES} == {
        "jobs",
        "job_parts",
        "speeds",
        "file_chunks",
        "workers",
        "api_keys",
        "novelties",
        "survey_pieces",
    }


def test_pruning_keeps_the_newest_models_the_pinned_ones_and_the_edits(corpus, runtime):
    stored.fill(corpus)
    expected = stored.readings(corpus)
    url = runtime.settings.database_url
    assert "Removed 1 models" in command(url, "prune", "--keep-models", 1, "--corpus", corpus.name).output
    assert stored.readings(corpus) == expected


def test_old_jobs_are_pruned(database_url):
    with closing(Runtime.open(Settings(database_url=database_url))) as opened:
        corpus = Corpus.create(TestClient(create_app(opened, with_worker=False), base_url="http://127.0.0.1"))
        ended, waiting = (
            ok(corpus.post("/documents", documents=corpora.dated("cat", [year]))) for year in (1901, 1902)
        )
        ok(corpus.client.post(f"/v1/jobs/{ended['id']}/cancel"))
        assert "Removed 0" in command(database_url, "prune", "--keep-job-days", 1).output
        command(database_url, "prune", "--keep-job-days", 0)
        assert [job["id"] for job in ok(corpus.client.get("/v1/jobs"))["items"]] == [waiting["id"]]


def test_what_a_dead_process_left_is_cleared(corpus, runtime, monkeypatch):
    opened = open_corpus(runtime, corpus.name)
    with runtime.db.write() as connection:
        staging.stage(
            connection,
            opened,
            "dead/1",
            staging.PreparedSegment.of(opened, [Document.from_record({"text": "a", "date": 1})]),
        )
    files.store(runtime.db, "orphan", io.BytesIO(b"a"))
    pruning.clear_leftovers(runtime)
    assert not runtime.db.all(sa.select(segments).filter_by(corpus_id=opened.id)) and list(
        files.chunks(runtime.db, "orphan")
    )
    monkeypatch.setattr(pruning, "_UNCLAIMED", datetime.timedelta(0))
    pruning.clear_leftovers(runtime)
    assert not list(files.chunks(runtime.db, "orphan"))


@pytest.mark.parametrize("wal", [True, False])
def test_a_newer_database_is_refused_untouched(tmp_path, wal):
    path = tmp_path / "new.db"
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.executescript(
            "PRAGMA journal_mode=WAL;" * wal + "CREATE TABLE alembic_version AS SELECT '9999' AS version_num"
        )
    before = path.read_bytes()
    refused = command(f"sqlite:///{path}", "keys", "list")
    assert refused.exit_code == 1 and "newer sensescan" in refused.output and path.read_bytes() == before


def test_the_service_will_not_listen_beyond_loopback_without_a_key(tmp_path, monkeypatch):
    monkeypatch.setattr("uvicorn.Server.run", lambda server: pytest.fail("it listened"))
    assert "--allow-open" in command(f"sqlite:///{tmp_path}/a.db", "serve", "--host", "0.0.0.0").output


def test_keys_are_managed_from_the_command_line(database_url):
    assert command(database_url, "keys", "create", "front-end", "--role", "edit", "--corpus", "news").stdout.startswith(
        "ssk_"
    )
    assert command(database_url, "keys", "list").stdout.startswith("front-end\tedit\tnews")
    assert [command(database_url, "keys", "revoke", "front-end").exit_code for _ in range(2)] == [0, 1]
