"""A corpus that changes every day: its packs, its totals, its pages and its stored novelty."""

import errno
import math
import os
import random
import shutil
import threading
from collections import Counter
from itertools import count

import numpy as np
import pytest
import sqlalchemy as sa

from app.change import scores
from app.change.tables import novelties
from app.corpora.corpus import open_corpus
from app.dating import store
from app.dating.tables import dater_pieces
from app.jobs.tasks import Task
from app.state import shelf
from app.state.cache import Cache
from app.state.memory import Resident
from scan_core.index import pack, segment
from scan_core.index.pack_files import FileAnnex
from scan_core.progress import checking
from scan_core.targets.stream import Stream
from tests import corpora
from tests.client import Corpus, ok, refusal, result

READS = ["/words/mouse/concordance?order=latest", "/search?q=cat cursor", "/trends", "/statistics", "/words?limit=30"]
SPANS = {"reference": "1900..1949", "focus": "1980..1999"}


def answers(corpus):
    return [ok(corpus.request("GET", path)) for path in READS]


@pytest.fixture
def restart(runtime, monkeypatch):
    """Makes the process forget all that it has in memory."""

    def forget():
        monkeypatch.setattr(runtime, "cache", Cache(runtime.cache.limit))
        monkeypatch.setattr(runtime, "shelf", shelf.Shelf(runtime.shelf.folder))

    return forget


def folder_of(corpus, runtime):
    return runtime.shelf.folder / str(open_corpus(runtime, corpus.name).id)


def put(corpus, document):
    ok(corpus.request("PUT", f"/documents/{document['id']}", json=document))


def test_a_corpus_that_grew_by_changes_reads_like_one_uploaded_at_once(corpus, client, runtime):
    rng = random.Random(0)
    waiting = rng.sample(corpora.mouse(), 120)
    living = {}
    for day in range(60):
        new = [waiting.pop(), waiting.pop()]
        corpus.upload(new) if day % 10 == 0 else [put(corpus, document) for document in new]
        living |= {document["id"]: document for document in new}
        changed = living.pop(rng.choice(sorted(living)))
        if day % 3:
            living[changed["id"]] = changed | {"text": "A cat and a mouse.", "date": rng.randint(1890, 2010)}
            put(corpus, living[changed["id"]])
        else:
            ok(corpus.request("DELETE", f"/documents/{changed['id']}"))
        assert corpus.get("/documents", limit=1)["total"] == corpus.get()["documents"] == len(living)
    at_once = Corpus.create(client)
    at_once.upload(list(living.values()))
    assert answers(corpus) == answers(at_once)
    for field in ("tokens", "first_year", "last_year"):
        assert corpus.get()[field] == at_once.get()[field]
    assert (
        len(open_corpus(runtime, corpus.name).index.packs) == len(list(folder_of(corpus, runtime).glob("*.pack"))) < 8
    )


def test_a_change_reads_only_the_new_segment_from_the_database(corpus, restart, monkeypatch):
    monkeypatch.setattr(segment, "SEGMENT_DOCUMENTS", 50)
    monkeypatch.setattr(pack, "FULL_WEIGHT", 5000)
    monkeypatch.setattr(shelf, "FULL_WEIGHT", 5000)
    corpus.upload(corpora.mouse())
    restart()
    loaded = []
    original = segment.SegmentHead.from_bytes
    monkeypatch.setattr(segment.SegmentHead, "from_bytes", lambda blob: loaded.append(original(blob)) or loaded[-1])
    answers(corpus)
    put(corpus, {"id": "new", "text": "A new mouse.", "date": 2001})
    assert answers(corpus)[0]["items"][0]["document"] == "new"
    assert [head.keys for head in loaded] == [["new"]]


@pytest.mark.parametrize("damage", ["deleted", "cut short", "emptied", "no room"])
def test_the_index_folder_is_only_a_cache(damage, corpus, runtime, restart, monkeypatch):
    def no_room(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    corpus.upload(corpora.mouse())
    expected = answers(corpus)
    folder = folder_of(corpus, runtime)
    files = {path: path.read_bytes() for path in folder.iterdir()}
    assert any(path.suffix == ".pack" for path in files)
    shutil.rmtree(folder)
    for path, content in files.items() if damage in ("cut short", "emptied") else ():
        folder.mkdir(exist_ok=True)
        path.write_bytes(content[: len(content) // 2 * (damage == "cut short")])
    if damage == "no room":
        monkeypatch.setattr(os, "fsync", no_room)
    restart()
    assert answers(corpus) == expected
    assert {path: path.read_bytes() for path in folder.iterdir()} == ({} if damage == "no room" else files)


def test_files_go_with_their_corpus_and_old_strays_with_the_next_change(corpus, runtime):
    corpus.upload(corpora.dated("cat", [1900]))
    folder = folder_of(corpus, runtime)
    for name in ("0-1-old.pack", "0-1-young.pack"):
        (folder / name).touch()
    for path in set(folder.iterdir()) - {folder / "0-1-young.pack"}:
        os.utime(path, (0, 0))
    corpus.upload(corpora.dated("mouse", [1900]))
    assert len(list(folder.glob("*.pack"))) == 3 and not (folder / "0-1-old.pack").exists()
    ok(corpus.request("DELETE"))
    assert not folder.exists()


def test_documents_are_paged_in_one_order_and_changes_between_pages_skip_none(corpus):
    ids = ["b", "B", "a b", "ab", "é", "Z", "10", "9", "_", "a-c"]
    corpus.upload([{"id": key, "text": f"Text {key}.", "date": 1900 + at % 2} for at, key in enumerate(ids)])
    expected = [*sorted(ids[::2]), *sorted(ids[1::2])]
    assert [item["id"] for item in corpus.every("/documents", limit=3)] == expected
    assert [item["id"] for item in corpus.every("/documents", limit=2, years="1901")] == expected[5:]
    by_offset = corpus.get("/documents", limit=2, cursor="4")
    assert [item["id"] for item in by_offset["items"]] == expected[4:6]
    for key in expected[3:6]:
        ok(corpus.request("DELETE", f"/documents/{key}"))
    rest = corpus.get("/documents", cursor=by_offset["next"])
    assert ([item["id"] for item in rest["items"]], rest["total"], rest["next"]) == (expected[6:], 7, None)
    for cursor in ("d999", "x", "-1", ""):
        assert "cursor" in refusal(corpus.request("GET", "/documents", params={"cursor": cursor}), 422)


def test_large_meta_is_cut_in_lists_and_quotations_but_whole_in_its_document(corpus):
    meta = {"page": 7, "scan": "x" * 1_000_000, "url": "https://example.org/1"}
    many = {f"field {number}": number for number in range(50_000)}
    corpus.upload([{"id": "a", "text": "A cat. " * 500, "date": 1900, "meta": meta}])
    corpus.upload([{"id": "b", "text": "A cat. " * 500, "date": 1901, "meta": many}])
    response = corpus.request("GET", "/words/cat/concordance?limit=1000")
    assert len(response.content) < 12_000_000
    for item in (ok(response)["items"][0], corpus.get("/documents")["items"][0]):
        assert (item["meta"], item["meta_is_cut"]) == (meta | {"scan": "…"}, True)
    whole = corpus.get("/documents/a")
    assert (whole["meta"], whole["meta_is_cut"]) == (meta, False)


def test_novelty_is_worked_out_once_for_each_model_and_state_of_its_edits(corpus, runtime, restart, monkeypatch):
    corpus.upload(corpora.mouse())
    corpus.train("mouse", "cat", "trap", "cheese", "barn", "grain", "tail", senses=2)
    put(corpus, {"id": "new", "text": "A cursor and a cursor.", "date": 1901})
    ok(corpus.request("DELETE", "/documents/device-1990-0"))
    expected = corpus.get("/novelty", **SPANS)
    asked = Counter()
    for name in ("score", "novelty"):
        original = getattr(scores, name)
        monkeypatch.setattr(
            scores, name, lambda word, spans, real=original: asked.update([word.row.word]) or real(word, spans)
        )
    corpus.upload(corpora.dated("mouse", [1990] * 30))
    restart()
    assert corpus.get("/novelty", **SPANS) == expected and not asked
    ok(corpus.post("/words/mouse/edits", action="name", version=0, sense="s1", name="animal"))
    assert corpus.get("/novelty", **SPANS)["items"][0]["senses"][0]["label"] == "animal" and set(asked) == {"mouse"}

    runtime.db.execute(novelties.delete())
    restart()
    assert corpus.get("/novelty", **SPANS, edits=False) == expected, "what was stored is what would be worked out"
    scores.forget_old(runtime.db)
    assert runtime.db.all(novelties.select()), "young ones stay"
    monkeypatch.setattr(scores, "KEPT", -scores.KEPT)
    scores.forget_old(runtime.db)
    assert not runtime.db.all(novelties.select())


def test_a_dater_in_many_pieces_dates_as_one_in_a_single_piece(corpus, runtime, monkeypatch):
    def trained():
        dater = result(corpus.client, corpus.post("/dater", top=3, interval_years=25))["id"]
        [(pieces,)] = runtime.db.all(sa.select(sa.func.count()).where(dater_pieces.c.dater_id == dater))
        [dated] = ok(corpus.post("/dates", snippets=[{"text": "Click the mouse on the screen."}], force=True))["items"]
        return pieces, [dated[field] for field in ("year", "lower", "upper")]

    corpus.upload(corpora.mouse()[::4])
    pieces, expected = trained()
    monkeypatch.setattr(store, "PIECE_BYTES", 1000)
    more, dates = trained()
    assert pieces == 1 < more and dates == expected


def test_a_job_gives_back_the_pages_of_packs_as_it_goes(corpus, runtime, monkeypatch):
    corpus.upload(corpora.mouse())
    stream = Stream(open_corpus(runtime, corpus.name).index)
    releases = []
    ever_more = count(1 << 40, 1 << 40)
    monkeypatch.setattr(runtime.shelf, "_mapped_libraries", 0)
    monkeypatch.setattr(FileAnnex, "release_pages", lambda annex: releases.append(threading.current_thread()))
    monkeypatch.setattr(shelf, "resident", lambda: Resident(0, next(ever_more)))
    with checking(Task(runtime, None, None, threading.Event(), _checked_at=math.inf).check):
        stream.gaps_at(np.arange(10))
    assert threading.current_thread() in releases
