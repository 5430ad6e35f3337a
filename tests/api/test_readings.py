"""Vectors are stored once, and every model keeps finding its own."""

import threading

import numpy as np
import pytest
import sqlalchemy as sa

from app.corpora.corpus import open_corpus
from app.jobs.tables import job_parts
from app.jobs.tasks import run_part
from app.main import JOB_KINDS
from app.senses import blobs, planning, store
from app.senses.readings import positions_in
from app.senses.tables import model_arrays, models, readings
from app.upkeep.pruning import erase_texts, prune_models, prune_readings
from app.upkeep.transfer import export_corpus, import_corpus
from scan_core.encoder.encoder import SenseEncoder
from scan_core.senses.storage import model_from_bytes, model_to_bytes
from tests import sentences, stored
from tests.client import Corpus, ok

FILLER = "Nothing happened on that day. " * 50
CATS = " ".join(f"The cat saw a mouse in the {place}." for place in ("barn", "hay", "loft", "yard", "field"))
DIARY = {"id": "diary", "date": 1950, "text": f"A mouse ate the grain. {FILLER}{CATS}"}
DIARY_USES = 6
USES = len(sentences.mouse()[::3]) + DIARY_USES


class Service:
    """A service of its own, whose jobs are done by the test, part by part."""

    def __init__(self, corpus):
        self.corpus = corpus
        self.runtime = corpus.client.app.state.runtime
        self.db = self.runtime.db

    def parts(self, job):
        return self.db.all(job_parts.select().filter_by(job_id=job["id"]).order_by(job_parts.c.number))

    def run(self, job, parts=slice(None)):
        for part in self.parts(job)[parts]:
            run_part(self.runtime, JOB_KINDS, job["id"], part.number, threading.Event())
        return ok(self.corpus.client.get(f"/v1/jobs/{job['id']}"))

    def done(self, path, **body):
        job = self.run(ok(self.corpus.post(path, **body)))
        assert job["status"] == "succeeded", job
        return job["result"]

    def train(self, *words, **options):
        return self.done("/models", words=words, **options)

    def stored_readings(self):
        return sum(len(row.places) for row in self.db.all(readings.select()))

    def answers(self, corpus=None, **query):
        """What rests on the vectors and the ψ of *mouse*, from a model that is loaded afresh."""
        corpus = corpus or self.corpus
        self.db.execute(sa.text("UPDATE corpora SET erasures = erasures + 1, stamp = stamp + 1"))
        novelty = corpus.get("/words/mouse/novelty", reference="1900..1949", focus="1970..1999", **query)
        senses = corpus.get("/words/mouse/timeline", **query)["senses"]
        return novelty["change"], [[item["word"] for item in sense["words"]] for sense in senses]


@pytest.fixture
def service(require_encoder, database_url, monkeypatch):
    require_encoder()
    monkeypatch.delenv("SENSESCAN_ENCODER_FOLDER")
    with stored.served(database_url) as corpus:
        started = Service(Corpus.create(corpus.client, corpus.name))
        started.done("/documents", documents=[*sentences.mouse()[::3], DIARY])
        yield started


@pytest.fixture
def read(monkeypatch):
    """A list that grows by each sentence that the encoder reads."""
    given = []
    real = SenseEncoder.from_states
    monkeypatch.setattr(SenseEncoder, "from_states", lambda *call: given.extend(call[-1]) or real(*call))
    return given


def test_places_are_found_by_all_three_of_their_numbers():
    known = np.array([[1, 0, 4], [1, 0, 9], [256, 0, 0], [-1, -5, 7], [1, 0, 4]])
    wanted = np.array([[1, 0, 9], [1, 0, 5], [-1, -5, 7], [1, 0, 4], [256, 0, 0], [2, 0, 4]])
    assert positions_in(known, wanted).tolist() == [1, -1, 3, 0, 2, -1]


def test_a_blob_has_neither_vectors_nor_psi_and_opens_as_it_was_fitted(service, monkeypatch):
    fitted = []
    monkeypatch.setattr(store, "to_blob", lambda model: fitted.append(model) or blobs.to_blob(model))
    [trained] = service.train("mouse")["models"]
    in_blob = model_from_bytes(service.db.first(model_arrays.select()).data)
    assert in_blob.snippets.vectors is None
    assert in_blob.psi.size == 0
    loaded = store.get_model(open_corpus(service.runtime, "stored"), trained["id"]).load()
    assert np.array_equal(loaded.snippets.vectors, fitted[0].snippets.vectors)
    assert loaded.psi == pytest.approx(fitted[0].psi, rel=0.01)


def test_other_settings_and_a_part_of_speech_store_no_second_vector(service, read):
    service.train("mouse")
    service.train("mouse", senses=1)
    assert service.train({"word": "mouse", "pos": "NOUN"})["models"]
    assert len(read) == USES
    assert service.stored_readings() == USES


def test_a_retraining_that_changes_nothing_gives_the_model_that_there_is(service):
    first = service.train("mouse")
    again = service.train("mouse")
    assert again == {"models": first["models"], "replaced": [], "unchanged": ["mouse"], "skipped": []}
    assert service.corpus.get("/models")["total"] == 1


@pytest.mark.parametrize("change", ["settings", "text", "edit"])
def test_any_other_retraining_stores_a_model(service, change):
    service.train("mouse", context="window")
    if change == "text":  # the word's rate is another now
        service.done("/documents", documents=[{"text": "The owl flew off.", "date": 1950}])
    if change == "edit":
        ok(service.corpus.post("/words/mouse/edits", version=0, action="review"))
    again = service.train("mouse", context="window", seed=int(change == "settings"))
    assert (again["replaced"], again["unchanged"]) == (["mouse"], [])


def test_a_correction_is_read_only_where_the_passage_changed(service, read):
    service.train("mouse")
    read.clear()
    ok(service.corpus.request("PUT", "/documents/diary", json=DIARY | {"text": "Today a" + DIARY["text"][1:]}))
    service.train("mouse")
    assert [sentence.text.lower() for sentence in read] == ["today a mouse ate the grain."]


def test_pruning_and_moving_leave_each_model_its_vectors_and_no_others(service, tmp_path):
    [old] = service.train("mouse")["models"]
    of_old = service.answers()
    ok(service.corpus.request("PUT", "/documents/diary", json=DIARY | {"text": "Today a" + DIARY["text"][1:]}))
    service.train("mouse")
    of_new = service.answers()
    [cat] = service.train("cat")["models"]
    ok(service.corpus.request("DELETE", f"/models/{cat['id']}"))

    export_corpus(service.db, "stored", tmp_path / "export")
    assert prune_readings(service.db) == 1
    assert erase_texts(service.runtime).revisions == 0
    assert service.stored_readings() == USES + DIARY_USES
    assert service.answers(model=old["id"]) == of_old
    assert prune_models(service.db, keep=1) == 1
    assert erase_texts(service.runtime).revisions == 1
    assert service.stored_readings() == USES
    assert service.answers() == of_new

    import_corpus(service.db, tmp_path / "export", "copy")
    assert service.stored_readings() == 2 * USES + DIARY_USES
    assert service.answers(Corpus(service.corpus.client, "copy")) == of_new


@pytest.mark.parametrize("holds_its_vectors", [False, True])
def test_a_deleted_text_loses_its_vectors_and_the_model_keeps_the_others(service, monkeypatch, holds_its_vectors):
    if holds_its_vectors:  # as the models of earlier releases do
        monkeypatch.setattr(store, "to_blob", model_to_bytes)
    service.train("mouse")
    if holds_its_vectors:
        service.db.execute(models.update().values(reader=None, readings_word=None))
    ok(service.corpus.request("DELETE", "/documents/diary"))
    change, _ = service.answers()
    prune_readings(service.db)
    erase_texts(service.runtime)
    assert service.stored_readings() == (0 if holds_its_vectors else USES - DIARY_USES)
    assert service.answers()[0] == change


def test_a_deleted_text_leaves_a_model_that_only_set_its_word_aside(service):
    def set_aside():
        return len(model_from_bytes(service.db.first(model_arrays.select()).data).snippets.set_aside.spots)

    service.done("/documents", documents=[{"id": "verb", "text": "Our cats will mouse all night.", "date": 1950}])
    service.train({"word": "mouse", "pos": "NOUN"})
    before = set_aside()
    ok(service.corpus.request("DELETE", "/documents/verb"))
    erase_texts(service.runtime)
    assert set_aside() == before - 1


def test_readings_that_go_during_a_fit_are_made_again(service, monkeypatch):
    def pruned_once(model):
        monkeypatch.setattr(store, "to_blob", blobs.to_blob)
        service.db.execute(readings.delete())
        return blobs.to_blob(model)

    monkeypatch.setattr(store, "to_blob", pruned_once)
    service.train("mouse")
    assert service.stored_readings() == USES


def test_daily_crumbs_are_merged(service):
    for day in range(10):
        service.done("/documents", documents=[{"text": f"The cat caught mouse {day}.", "date": 1950}])
        service.train("mouse", senses=1)
    assert len(service.db.all(readings.select())) == 2
    assert service.stored_readings() == USES + 10


def test_an_inventorys_examples_are_read_once(service, read):
    examples = [{"text": f"The cat ate {count} mice."} for count in ("two", "three", "four")]
    for given in (examples[:2], examples):
        ok(service.corpus.request("PUT", "/words/mouse/inventory", json={"senses": [{"id": "1", "examples": given}]}))
        service.train("mouse")
    assert len(read) == USES + 3


def test_a_batch_stores_each_word_when_it_is_done_and_what_its_passages_hold_of_the_next(service, read):
    job = ok(service.corpus.post("/models", words=["mouse", "cat"]))
    running = service.run(job, slice(1))
    assert running["status"] == "running"
    assert [model["word"] for model in running["result"]["models"]] == ["mouse"]
    cancelled = ok(service.corpus.client.post(f"/v1/jobs/{job['id']}/cancel"))
    assert cancelled["result"] == running["result"]
    read.clear()
    assert service.train("cat")["models"]
    assert read == []


def test_a_long_word_is_read_in_stretches_by_several_parts(service, read, monkeypatch):
    monkeypatch.setattr(planning, "_QUICK_COST", 0)
    monkeypatch.setattr(planning, "_MEDIUM_COST", 0)
    monkeypatch.setattr(planning, "_READING_PART_COST", 1000)
    job = ok(service.corpus.post("/models", words=["mouse"]))
    service.run(job, slice(-1))
    assert USES / 2 < len(read) < USES
    assert service.run(job, slice(-1, None))["status"] == "succeeded"
    assert len(read) == USES


def test_a_job_that_an_earlier_release_queued_ends_well(service):
    job = ok(service.corpus.post("/models", words=["mouse"]))
    service.db.execute(job_parts.update().values(number=1, stage=1, queue="batch"))
    reading = {"share": 0, "shares": 1, "group": 0}
    part = {"number": 0, "stage": 0, "queue": "batch", "weight": 0, "progress": 0, "done": False, "payload": reading}
    service.db.execute(job_parts.insert().values(job_id=job["id"], **part))
    assert [model["word"] for model in service.run(job)["result"]["models"]] == ["mouse"]


def test_an_estimate_counts_only_what_is_still_to_be_read(service):
    def unread(**options):
        return ok(service.corpus.post("/models/estimate", words=["mouse"], **options))["uses_to_read"]

    assert unread() == USES
    service.train("mouse", end=1949)
    assert unread(end=1949) == 0
    assert unread() == USES - service.stored_readings()
    assert unread(encoder="large") == USES
