"""A corpus of an earlier release is indexed again by itself, and keeps all that it had."""

import gzip
import threading

import pytest

import sensescan
from app.corpora.corpus import open_corpus
from app.corpora.tables import corpora, documents
from app.jobs.tasks import HandedBack, run_part
from app.main import JOB_KINDS
from app.senses.requests import train
from app.senses.schemas import Training
from app.upkeep import reindexing
from app.upkeep.pruning import erase_texts
from app.upkeep.transfer import export_corpus, import_corpus
from tests import annotated
from tests.api.test_counting import total
from tests.client import Corpus, ended, ok, refusal
from tests.editing import Editor
from tests.stored import PROMISES, opened, promised, run_jobs

RELEASES = "0001", "0006"


def imported(version, client, runtime, tmp_path):
    """The corpus of an earlier release's export, as soon as it is in the tests' service."""
    (tmp_path / "export").write_bytes(gzip.decompress((PROMISES / f"annotated-{version}.db.gz").read_bytes()))
    return Corpus(client, import_corpus(runtime.db, tmp_path / "export", f"old-{tmp_path.name}"))


def indexed(corpus):
    job = ended(corpus.client, {"id": corpus.get()["indexing_job"]})
    assert job["status"] == "succeeded", job
    return job["result"]


@pytest.fixture
def first(client, runtime, tmp_path):
    """A corpus of the first release, whose rules had *embedding* under *embed*, and *LLMs* apart from *LLM*."""
    corpus = imported("0001", client, runtime, tmp_path)
    assert indexed(corpus) == {"uses_changed": ["embed"]}
    return corpus


@pytest.fixture
def waiting(tmp_path):
    """The same corpus in a service that has no worker yet."""
    with opened("annotated-0001", tmp_path) as corpus:
        yield corpus


@pytest.mark.parametrize("version", RELEASES)
def test_an_old_export_keeps_all_it_had_and_counts_as_a_new_upload(version, corpus, client, runtime, tmp_path):
    old = imported(version, client, runtime, tmp_path)
    indexed(old)
    assert annotated.readings(old) == promised(f"annotated-{version}")
    annotated.upload(corpus)
    assert old.every("/documents") == corpus.every("/documents")
    assert old.get()["tokens"] == corpus.get()["tokens"]
    counts = [{each["word"]: each["count"] for each in either.every("/words")} for either in (old, corpus)]
    counts[0].pop("llms", None)  # the key of a model
    assert counts[0] == counts[1]
    assert total(old, "shop", years="1950-04") == 0
    assert total(old, "shop", years="1950-03") == 1
    assert old.upload(list(annotated.records()))["added"] == 0


@pytest.mark.parametrize("version", RELEASES)
def test_only_what_files_brought_is_taken_for_an_annotation(version, tmp_path):
    """If this fails after a change of the rules, see `migrations/supplied_tokens.py`."""
    with opened(f"annotated-{version}", tmp_path) as corpus:
        rows = corpus.client.app.state.runtime.db.all(documents.select().where(documents.c.annotation.is_not(None)))
    assert {row.key for row in rows} == {*annotated.ANNOTATED, "treebank", "gone"}


def test_nothing_is_out_of_date_if_the_words_are_the_same(client, runtime, tmp_path):
    corpus = imported("0006", client, runtime, tmp_path)
    assert indexed(corpus) == {"uses_changed": []}
    assert not any(model["out_of_date"] for model in corpus.every("/models"))
    assert not corpus.get("/dater")["out_of_date"]


def test_a_model_says_whether_its_uses_changed(first):
    changed = {model["word"]: model["uses_changed"] for model in first.every("/models") if model["role"] == "word"}
    assert changed == {"mouse": False, "embed": True, "llms": False}
    assert first.get("/dater")["out_of_date"]
    timeline = first.get("/words/embed/timeline")
    assert timeline["uses_changed"]
    assert timeline["forms"] == [{"form": "embedding", "count": 50}, {"form": "embed", "count": 1}]
    assert total(first, "embed") == 1
    assert total(first, "embedding") == 50


def test_a_model_that_was_filed_under_another_word_is_still_found(first):
    [model] = first.every("/words/embed/models")
    assert first.every("/words/embedding/models") == [model]
    assert Editor(first, "embedding").senses()["s1"]["label"] == "first embedding"
    snippets = [{"text": "The cat and an embedding."}]
    [use] = ok(first.post("/words/embedding/disambiguations", snippets=snippets))["items"]
    assert use["sense"]
    assert first.train("embedding", senses=2)["models"][0]["word"] == "embedding"
    assert not first.get("/words/embedding/timeline")["uses_changed"]
    assert first.get("/words/embed/timeline")["model"] == model["id"]
    assert first.get("/words/embedding/timeline", model=model["id"])["model"] == model["id"]


def test_a_word_whose_key_is_now_spelled_otherwise_keeps_its_entry(first):
    [old] = first.every("/words/LLM/models")
    assert first.train("LLM", senses=2, seed=1)["models"][0]["word"] == "llms"
    ok(first.request("DELETE", f"/models/{old['id']}"))
    assert Editor(first, "LLM").senses()["s1"]["label"] == "first LLMs"


def test_reads_name_the_job_and_changes_go_on_meanwhile(waiting):
    refused = waiting.request("GET", "/frequency", params={"term": "meeting"})
    assert "being indexed again" in refusal(refused, 503)
    assert refused.headers["Retry-After"]
    assert refused.json()["job"] == waiting.get()["indexing_job"]

    ok(waiting.post("/documents", documents=[{"id": "new", "text": "A new meeting.", "date": 1960}]))
    run_jobs(waiting, kind="upload")
    ok(waiting.request("PUT", "/documents/tagged", json={"text": "Then We saw saws.", "date": 1950}))
    ok(waiting.request("DELETE", "/documents/scripts"))
    run_jobs(waiting)
    assert waiting.get()["indexing_job"] is None
    assert total(waiting, "meeting") == 2
    assert [use["start"] for use in waiting.every("/words/saw/concordance", pos="NOUN")] == [12]
    assert waiting.get()["tokens"] == sum(each["tokens"] for each in waiting.every("/documents"))


def test_a_request_that_is_refused_keeps_its_idempotency_key(waiting):
    request = {"json": {"words": ["cat"], "context": "window"}, "headers": {"Idempotency-Key": "once"}}
    refusal(waiting.request("POST", "/models", **request), 503)
    run_jobs(waiting)
    assert ok(waiting.request("POST", "/models", **request))["kind"] == "train"


def test_a_run_that_is_cut_short_is_taken_up_where_it_stopped(waiting, monkeypatch):
    stopping = threading.Event()
    made = []
    segment_of = reindexing.segment_of

    def counted(rows, pipeline):
        made.append(rows[0].segment_id)
        if len(made) == 2:
            stopping.set()
        return segment_of(rows, pipeline)

    monkeypatch.setattr(reindexing, "segment_of", counted)
    with pytest.raises(HandedBack):
        run_part(waiting.client.app.state.runtime, JOB_KINDS, waiting.get()["indexing_job"], 0, stopping)
    refusal(waiting.request("GET", "/words"), 503)
    run_jobs(waiting)
    assert made == [1, 2, 2, 3]
    assert annotated.readings(waiting) == promised("annotated-0001")


def test_a_cancelled_job_is_followed_by_another(waiting):
    cancelled = ok(waiting.client.post(f"/v1/jobs/{waiting.get()['indexing_job']}/cancel"))
    assert waiting.get()["indexing_job"] != cancelled["id"]


def test_an_erasure_needs_no_present_index_and_keeps_the_sizes(waiting, tmp_path):
    runtime = waiting.client.app.state.runtime
    export_corpus(runtime.db, "stored", tmp_path / "export")
    assert erase_texts(runtime).revisions == 1
    [erased] = runtime.db.all(documents.select().filter_by(is_erased=True))
    assert erased.annotation is None
    copy = Corpus(waiting.client, import_corpus(runtime.db, tmp_path / "export", "copy"))
    run_jobs(waiting)
    for corpus in (waiting, copy):
        assert annotated.readings(corpus) == promised("annotated-0001")
    assert runtime.db.all(documents.select().filter_by(is_erased=True))[0].tokens == erased.tokens == 3


def test_a_job_that_was_queued_before_waits_for_the_index(first, runtime):
    before = open_corpus(runtime, first.name)
    runtime.db.execute(corpora.update().filter_by(name=first.name).values(index_version=0))
    job = train(before, Training(words=["cat"], senses=1, context="window"))
    assert ended(first.client, {"id": job.id})["status"] == "succeeded"
    assert first.get()["indexing_job"] is None


@pytest.mark.usefixtures("in_process")
def test_the_client_waits_for_the_index(client, runtime, tmp_path):
    name = imported("0001", client, runtime, tmp_path).name
    corpus = sensescan.connect("http://127.0.0.1", progress=False).corpus(name)
    assert "rules for words" in corpus.timeline("embedding")._repr_html_()
