"""What a training is said to take, and the queue that it gets for that."""

import pytest

from app.corpora.corpus import open_corpus
from app.jobs.tables import job_parts, workers
from app.senses import speeds, workloads
from app.senses.schemas import ModelSettings
from app.senses.tables import speeds as speeds_table
from tests import corpora, stored
from tests.client import Corpus, ok, refusal

FLOODS = [{"text": "The river flooded the town. " * 1000, "date": 1950 + year} for year in range(10)]


@pytest.fixture
def waiting(database_url):
    """A corpus with 10,000 uses of *river* and a few of *mouse*, whose service has no worker."""
    with stored.served(database_url) as served:
        corpus = Corpus.create(served.client, served.name)
        ok(corpus.post("/documents", documents=[*corpora.mouse()[::4], *FLOODS]))
        stored.run_jobs(corpus)
        yield corpus


def runtime_of(corpus):
    return corpus.client.app.state.runtime


def estimate(corpus, **asked):
    return ok(corpus.post("/models/estimate", **asked))


def test_the_202_has_the_estimate_that_can_be_asked_for_without_a_job(waiting):
    asked = {"words": ["mouse", "river"], "read_all": True}
    told = estimate(waiting, **asked)
    assert ok(waiting.client.get("/v1/jobs", params={"kind": "train"}))["total"] == 0
    job = ok(waiting.post("/models", **asked))
    assert job["estimate"] == told
    assert (told["words"], told["uses"], told["uses_to_read"]) == (2, 10_100, 10_100)
    assert job["seconds_left"] == told["seconds"]


def test_it_counts_the_uses_that_the_training_would_take(waiting):
    assert estimate(waiting, words=["river"], start=1955)["uses"] == 5000
    assert estimate(waiting, words=["river town"])["uses"] == 0
    assert estimate(waiting, words=["river"], context="window")["uses_to_read"] == 0
    assert estimate(waiting, words=["river"])["uses_to_read"] < 2000


def test_very_many_words_are_counted_from_their_frequencies(waiting, monkeypatch):
    searched = estimate(waiting, top=30)
    monkeypatch.setattr(workloads, "_MOST_SEARCHED_WORDS", 0)
    assert estimate(waiting, top=30) == searched


def test_it_refuses_what_a_training_would(waiting):
    assert "lacks 'unicorn'" in refusal(waiting.post("/models/estimate", words=["unicorn"]), 422)


def test_its_time_follows_the_measured_speed_and_the_workers_threads(waiting):
    runtime = runtime_of(waiting)
    asked = {"words": ["river"], "read_all": True}
    runtime.db.execute(workers.insert().values(id="first", beats=0, threads=1))
    usual = estimate(waiting, **asked)["seconds"]
    stopwatch = speeds.Stopwatch(open_corpus(runtime, waiting.name))
    work = speeds.reading(ModelSettings(encoder="small"))
    stopwatch.costs[work], stopwatch.seconds[work] = 3_500_000, 1000  # half the usual speed
    with runtime.db.write() as connection:
        stopwatch.save(connection)
    assert estimate(waiting, **asked)["seconds"] == pytest.approx(2 * usual, rel=0.05)
    runtime.db.execute(workers.insert().values(id="second", beats=0, threads=3))
    assert estimate(waiting, **asked)["seconds"] == pytest.approx(usual / 2, rel=0.05)


def test_a_training_records_its_speed(waiting):
    ok(waiting.post("/models", words=["mouse"], context="window"))
    stored.run_jobs(waiting)
    assert [row.work for row in runtime_of(waiting).db.all(speeds_table.select())] == ["fitting window with fast"]


def queues(corpus, **asked):
    job = ok(corpus.post("/models", **asked))
    return {part.queue for part in runtime_of(corpus).db.all(job_parts.select().filter_by(job_id=job["id"]))}


def test_a_job_shares_its_queue_only_with_those_of_its_size(waiting):
    assert queues(waiting, words=["mouse", "cat", "cheese"]) == {"quick"}
    assert queues(waiting, words=["river"]) == {"medium"}
    assert queues(waiting, words=["river"], read_all=True) == {"batch"}
    assert queues(waiting, words=["river"], context="window") == {"quick"}
    assert queues(waiting, words=["river"], context="window", engine="gibbs") == {"medium"}


def test_the_examples_of_an_inventory_count_as_far_as_they_are_read(waiting):
    sense = {"id": "1", "examples": [{"text": "A mouse ran."}] * 1000}
    ok(waiting.request("PUT", "/words/mouse/inventory", json={"senses": [sense]}))
    assert queues(waiting, words=["mouse"]) == {"quick"}
    ok(waiting.request("PUT", "/words/mouse/inventory", json={"senses": [sense | {"id": n} for n in range(10)]}))
    assert queues(waiting, words=["mouse"]) == {"medium"}
