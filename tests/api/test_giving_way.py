"""Too much work, a database that is away, and a full disk."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import closing

import pytest
import sqlalchemy as sa
from fastapi.testclient import TestClient

from app.api import spreadsheets
from app.api.work import current_work
from app.change import scores
from app.change.tables import novelties
from app.http import turns
from app.main import create_app
from app.state.runtime import Runtime
from app.state.settings import Settings
from app.upkeep.transfer import export_corpus
from scan_core.terms import trends
from tests import corpora
from tests.client import Corpus, ok, refusal, until

SPANS = "reference=1900..1949&focus=1980..1999"


def called(app, path, query, receive, send):
    """Make a request as a server would, which the test client cannot do halfway."""
    scope = {"type": "http", "http_version": "1.1", "method": "GET", "path": path, "query_string": query.encode()}
    asyncio.run(app(scope | {"headers": [(b"host", b"127.0.0.1")]}, receive, send))


def test_heavy_reads_give_way_while_health_and_light_reads_are_answered(mouse, runtime, monkeypatch):
    go_on = threading.Event()
    running = []
    monkeypatch.setattr(trends, "trends", lambda *_: running.append(1) or (go_on.wait(60) and []))
    monkeypatch.setattr(turns, "SHORT_QUEUE", 3)
    monkeypatch.setattr(turns, "IMPATIENCE_SECONDS", 0.01)
    with TestClient(create_app(runtime, False), base_url="http://127.0.0.1") as client, ThreadPoolExecutor(45) as pool:
        corpus = Corpus(client, mouse.name)
        asking = [pool.submit(corpus.request, "GET", "/trends") for _ in range(2)]
        until(lambda: len(running) == 2)
        asking += [pool.submit(corpus.request, "GET", "/trends") for _ in range(43)]
        answered = as_completed(asking, 60)
        for response in [next(answered).result() for _ in range(40)]:
            assert "busy" in refusal(response, 503) and response.headers["retry-after"]
        assert ok(client.get("/readyz")) and corpus.get("/words/mouse/concordance")["total"] and len(running) == 2
        go_on.set()
        assert [future.result().status_code for future in answered] == [200] * 5
        assert corpus.get("/trends")["total"] == 0, "no turn was lost"


def test_an_index_that_is_being_made_keeps_no_other_corpus_waiting(corpus, mouse, runtime, monkeypatch):
    corpus.upload(corpora.dated("cat", [1900]))
    mouse.get("/words/mouse/concordance")
    making = threading.Event()
    answered = threading.Event()

    def packs(*arguments, real=runtime.shelf.packs):
        making.set()
        assert answered.wait(20)
        return real(*arguments)

    monkeypatch.setattr(runtime.shelf, "packs", packs)
    with ThreadPoolExecutor(1) as pool:
        slow = pool.submit(corpus.get, "/words/cat/concordance")
        assert making.wait(20) and mouse.get("/words/mouse/concordance")["total"]
        answered.set()
        assert slow.result()["total"] == 1


def test_a_ranking_stops_when_its_client_hangs_up_and_keeps_what_it_had(corpus, runtime, monkeypatch):
    corpus.upload(corpora.mouse())
    corpus.train("mouse", "cat", "trap", "cheese", senses=1)
    scored = []
    sent = []

    def score(word, spans, real=scores.score):
        scored.append(word.row.word)
        if len(scored) == 2:
            until(lambda: current_work().is_abandoned)
        return real(word, spans)

    async def receive():
        while len(scored) < 2:
            await asyncio.sleep(0.01)
        return {"type": "http.disconnect"}

    async def send(message):
        sent.append(message)

    monkeypatch.setattr(scores, "score", score)
    monkeypatch.setattr(scores, "_SAVED_AT_ONCE", 1)
    called(create_app(runtime, False), f"/v1/corpora/{corpus.name}/novelty", SPANS, receive, send)
    assert scored == ["cat", "cheese"] and sent[0]["status"] == 503
    assert ok(corpus.request("GET", f"/novelty?{SPANS}"))["total"] == 4
    assert scored[2:] == ["cheese", "mouse", "trap"]


@pytest.mark.parametrize("format", ["csv", "dwug"])
def test_an_export_is_sent_piece_by_piece(format, mouse, runtime, monkeypatch):
    expected = mouse.request("GET", f"/words/mouse/export?format={format}").content
    monkeypatch.setattr(spreadsheets, "PIECE_CHARACTERS", 5000)
    monkeypatch.setattr("app.entries.exports._QUOTED_AT_ONCE", 20)
    pieces = []

    async def send(message):
        pieces.append(message.get("body", b""))

    path = f"/v1/corpora/{mouse.name}/words/mouse/export"
    called(create_app(runtime, False), path, f"format={format}", lambda: asyncio.Event().wait(), send)
    assert b"".join(pieces) == expected and max(map(len, pieces)) < len(expected) / 10


def test_while_the_database_is_away_the_answer_is_503(mouse, runtime, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(runtime.db, "engine", sa.create_engine("sqlite:////no/such/folder/a.db"))
        for response in (mouse.client.get("/readyz"), mouse.request("GET", "/documents")):
            assert "database" in refusal(response, 503) and response.headers["retry-after"]
        assert ok(mouse.client.get("/healthz"))
    assert ok(mouse.client.get("/readyz"))


def test_on_a_full_disk_a_write_gets_507_and_stores_nothing_and_reads_go_on(mouse, runtime, tmp_path):
    def fill_up(connection, *_):
        connection.execute("PRAGMA max_page_count = 1")  # no more than it has
        connection.execute(  # so that not even a novelty fits
            "CREATE TEMP TRIGGER IF NOT EXISTS bulky AFTER INSERT ON novelties "
            "BEGIN UPDATE novelties SET account = zeroblob(10000000); END"
        )

    export_corpus(runtime.db, mouse.name, tmp_path / "a.db")
    with closing(Runtime.open(Settings(database_url=f"sqlite:///{tmp_path}/a.db"))) as full:
        sa.event.listen(full.db.engine, "checkout", fill_up)
        corpus = Corpus(TestClient(create_app(full, False), base_url="http://127.0.0.1"), mouse.name)
        before = corpus.get()
        document = {"text": " ".join(map(str, range(100_000))), "date": 1900}
        for response in (
            corpus.request("PUT", "/documents/a", json=document),
            corpus.post("/documents", documents=[document]),
        ):
            assert "disk is full" in refusal(response, 507) and response.headers["retry-after"]
        assert ok(corpus.request("GET", f"/novelty?{SPANS}")) == ok(mouse.request("GET", f"/novelty?{SPANS}"))
        assert corpus.get() == before and not full.db.all(novelties.select())
