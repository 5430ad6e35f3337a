"""Tests with real `sensescan` processes."""

import json
from contextlib import ExitStack

import pytest

from tests import annotated, corpora
from tests.client import Corpus, ended, ok, process, server, until
from tests.stored import promised, unpacked
from tests.tour import SPANS

pytestmark = pytest.mark.slow


def test_a_model_outlives_a_restart_and_does_not_depend_on_process_or_upload_order(database_url):
    def reading(corpus):
        model = corpus.get("/words/mouse/timeline")["model"]
        novelty = corpus.get("/words/mouse/novelty", **SPANS)
        return (
            corpus.get(f"/models/{model}/parameters", format="json"),
            corpus.get("/words/mouse/uses"),
            novelty["change"],
        )

    documents = corpora.mouse()
    with server(database_url, PYTHONHASHSEED="1", SENSESCAN_THREADS="1") as client:
        first = Corpus.create(client, "first")
        first.upload(documents)
        first.train("mouse", senses=4)
        expected = reading(first)
    with server(database_url, PYTHONHASHSEED="2", SENSESCAN_THREADS="3") as client:
        assert reading(Corpus(client, "first")) == expected
        second = Corpus.create(client, "second")
        second.upload(documents[:150:-1])
        second.upload(documents[150::-1])
        second.train("cat", "mouse", senses=4)
        assert reading(second) == expected


def test_processes_start_together_and_outlive_each_other(database_url, tmp_path):
    def job():
        return ok(client.get(f"/v1/jobs/{slow['id']}"))

    def worker():
        settings = {
            "SENSESCAN_WORKER_TIMEOUT_SECONDS": "2",
            "SENSESCAN_DRAIN_SECONDS": "0",
            "SENSESCAN_LOG_LEVEL": "info",
        }
        return stack.enter_context(process(database_url, "worker", log=log, SENSESCAN_THREADS="1", **settings))

    with ExitStack() as stack, (tmp_path / "log").open("w") as log:
        first = worker()
        others = [stack.enter_context(process(database_url, "keys", "list")) for _ in range(2)]
        client = stack.enter_context(server(database_url, "--no-worker"))
        assert [other.wait() for other in others] == [0, 0]
        corpus = Corpus.create(client)
        corpus.upload(corpora.mouse())
        corpus.train("trap")  # compiling its kernels could outlast the slow job
        slow = ok(
            corpus.post("/models", words=["mouse", "cat"], engine="gibbs", senses=8, iterations=2500, interval_years=2)
        )
        until(lambda: job()["progress"] > 0)
        assert corpus.train("trap", seed=1)["models"]
        assert job()["status"] == "running", "one word waits behind no batch"

        first.kill()
        second = worker()
        before = job()["progress"]
        until(lambda: job()["progress"] != before)
        second.terminate()
        assert second.wait(30) == 0 and job()["status"] == "running"
        worker()
        assert ended(client, slow)["status"] == "succeeded"
        assert sorted(model["word"] for model in corpus.every("/models")) == ["cat", "mouse", "trap", "trap"]
        client.process.terminate()
        assert client.process.wait(30) == 0
    lines = [json.loads(line) for line in (tmp_path / "log").read_text().splitlines()]
    assert slow["id"] in {line.get("job_id") for line in lines}


def test_indexing_again_survives_a_kill(tmp_path):
    def job():
        return ok(client.get(f"/v1/jobs/{job_id}"))

    url = unpacked("annotated-0001", tmp_path)
    patience = {"SENSESCAN_WORKER_TIMEOUT_SECONDS": "2"}
    with server(url, "--no-worker") as client:
        corpus = Corpus(client, "stored")
        job_id = corpus.get()["indexing_job"]
        with process(url, "worker", **patience):  # leaving this block kills it
            until(lambda: job()["status"] == "running")
        assert job()["status"] == "running"
        assert corpus.request("GET", "/words").status_code == 503

        with process(url, "worker", **patience):
            assert ended(client, job())["status"] == "succeeded"
            assert annotated.readings(corpus) == promised("annotated-0001")
