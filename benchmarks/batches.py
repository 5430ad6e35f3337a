"""What trainings with the sense encoder cost a service: the wait for a batch, for a small word, and the disk."""

import sqlite3
import time
from contextlib import closing

import httpx

from app.processes import demo
from benchmarks import data
from benchmarks.measure import Table, database_mb, memory_mb, processor_seconds, scratch_server, seconds
from tests.client import Corpus, ended, ok, result, until

TOP = 200
_POLL_SECONDS = 0.5
_LONGEST_SECONDS = 7200
_DAYS = 30
_IDLE_DAYS = 5


def top_words() -> Table:
    """A job that trains the commonest words of `ungdc`, on a new server with two threads."""
    with scratch_server(SENSESCAN_THREADS="2") as client:
        corpus = Corpus.create(client)
        for file in data.ungdc_files():
            result(client, corpus.send(file.name, file.read_bytes()), _LONGEST_SECONDS, _POLL_SECONDS)
        yield f"`top: {TOP}` on `ungdc`", "result"
        yield (
            "the estimate for `top: 1000`, seconds to answer",
            seconds(lambda: ok(corpus.post("/models/estimate", top=1000))),
        )
        empty_mb = database_mb(client)
        start = time.perf_counter()
        job = ok(corpus.post("/models", top=TOP))
        yield "the 202, seconds", time.perf_counter() - start
        yield from ((f"its estimate: {name}", f"{value:,}") for name, value in job["estimate"].items())

        def words_done() -> int:
            now = ok(client.get(f"/v1/jobs/{job['id']}"))
            assert now["status"] not in ("failed", "cancelled"), now
            return len((now["result"] or {}).get("models", ()))

        first_seconds = 0.0

        def wait() -> None:
            nonlocal first_seconds
            until(words_done, _LONGEST_SECONDS, _POLL_SECONDS)
            first_seconds = time.perf_counter() - start
            ended(client, job, _LONGEST_SECONDS, _POLL_SECONDS)

        busy_seconds = processor_seconds(client, wait)
        yield "the first word, seconds", round(first_seconds)
        yield f"all {words_done()} words, seconds", round(time.perf_counter() - start)
        yield "processor seconds", round(busy_seconds)
        yield "peak MB", memory_mb(client)
        yield "database, MB more", database_mb(client) - empty_mb


def waiting() -> Table:
    """How long two small words of the demo take, and how long they wait, while large ones are read."""
    yield "two small words", "uses", "estimate, s", "wait, s", "POST to result, s"
    with scratch_server(SENSESCAN_THREADS="2") as client:
        corpus = Corpus.create(client)
        corpus.upload(list(demo.documents()))
        corpus.train("wire", context="meanings")  # loads the encoder and the kernels

        def row(*words: str) -> tuple:
            start = time.perf_counter()
            job = ok(corpus.post("/models", words=words))
            until(lambda: ok(client.get(f"/v1/jobs/{job['id']}"))["started_at"])
            wait = time.perf_counter() - start
            assert len(ended(client, job)["result"]["models"]) == len(words)
            return job["estimate"]["uses"], job["estimate"]["seconds"], wait, time.perf_counter() - start

        yield "alone", *row("crown", "cell")
        large = [
            ok(corpus.post("/models", words=["people"], read_all=True)),
            ok(corpus.post("/models", words=["government", "state"], read_all=True)),
            ok(corpus.post("/models", words=["year"])),
        ]
        until(lambda: ok(client.get(f"/v1/jobs/{large[0]['id']}"))["progress"])
        yield "behind three jobs of large words, two of which read all uses", *row("column", "mouth")
        for job in large:
            ok(client.post(f"/v1/jobs/{job['id']}/cancel"))


def growth() -> Table:
    """What it adds to the demo's database to upload a text and train *bank* again, day after day."""
    documents = list(demo.documents())
    sentences = [
        sentence for document in documents for sentence in document["text"].split(". ") if " bank " in sentence
    ]
    yield "*bank*", "new uses", "database, KB more"
    with scratch_server() as client:
        corpus = Corpus.create(client)
        corpus.upload(documents)

        def train() -> int:
            [model] = corpus.train("bank", context="meanings")["models"]
            return corpus.get(f"/models/{model['id']}")["uses"]

        first_uses = train()
        first_kb = database_kb(client)
        for day in range(1, _DAYS + 1):
            corpus.upload([{"text": f"On day {day}, {sentences[day]}.", "date": f"2025-01-{day:02}"}])
            last_uses = train()
        yield (
            f"{_DAYS} retrainings, each after an upload",
            last_uses - first_uses,
            (last_kb := database_kb(client)) - first_kb,
        )
        for _ in range(_IDLE_DAYS):
            train()
        yield f"{_IDLE_DAYS} more with no change, for the jobs' records", 0, database_kb(client) - last_kb


def database_kb(client: httpx.Client) -> int:
    """The size of the database's pages that are in use. Its file has free ones too, which hide growth for a while."""
    query = "SELECT (page_count - freelist_count) * page_size"
    with closing(sqlite3.connect(client.folder / "bench.db")) as connection:
        [(size,)] = connection.execute(f"{query} FROM pragma_page_count, pragma_freelist_count, pragma_page_size")
    return size >> 10


TABLES = [top_words, waiting, growth]
