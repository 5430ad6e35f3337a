"""Many workers, many clients, and requests beyond the limits."""

import asyncio
import gzip
import hashlib
import itertools
import os
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from functools import partial

import httpx

from app.access.keys import create_key
from app.processes import demo
from app.state.db import Database
from benchmarks.faults import postgres
from benchmarks.measure import Table, cap_memory, memory_mb, other_clients, processor_seconds, scratch_server, seconds
from tests.client import Corpus, free_port, ok, process, result, server, until

_BARE_SERVER = """
import sys, fastapi, uvicorn
app, body = fastapi.FastAPI(), sys.stdin.buffer.read()
@app.get("/")
async def bare():
    return fastapi.Response(body, media_type="application/json")
uvicorn.run(app, port=int(sys.argv[1]), log_level="error")
"""
_CONNECTIONS = 8
_REQUESTS_A_CONNECTION = 2000
_FLOOD_BATCHES = 44
_FLOOD_SECONDS = 6
_MIXED_CLIENTS = 50
_MIXED_MINUTES = 5
# The chances of a further request after a read. Each is tried only if the one before did not come up.
_EDIT_CHANCE = 0.2  # only after a read of the edits
_DATING_CHANCE = 0.1
_UPLOAD_CHANCE = 0.02


def _demo(client: httpx.Client) -> Corpus:
    corpus = Corpus.create(client)
    corpus.upload(list(demo.documents()))
    return corpus


def workers() -> Table:
    """How much a second worker speeds up a batch. Each is pinned to a core, and Postgres and the API share those."""
    yield "one-core workers on Postgres", "seconds for 300 words", "speed-up", "same models"
    times = []
    digests = []
    cores = sorted(os.sched_getaffinity(0))[:2]
    with postgres() as (url, _), server(url, "--no-worker") as client, ExitStack() as stack:
        for count, core in enumerate(cores, 1):
            worker = stack.enter_context(process(url, "worker", SENSESCAN_THREADS="1"))
            os.sched_setaffinity(worker.pid, {core})
            until(lambda count=count: ok(client.get("/readyz"))["workers"] == count)
            corpus = _demo(client)
            result(client, corpus.post("/models", top=30, min_count=3, context="window"))  # warms the workers up
            for model in corpus.every("/models"):
                corpus.request("DELETE", f"/models/{model['id']}")
            start = time.perf_counter()
            training = result(client, corpus.post("/models", top=300, context="window"), seconds=600, pause=0.25)
            times.append(time.perf_counter() - start)
            digests.append(_digest_of(corpus, training["models"][::10]))
            yield count, times[-1], times[0] / times[-1], digests[0] == digests[-1]


def flood() -> Table:
    """One read key posts batches of disambiguations and hangs up. Meanwhile another key reads."""
    yield f"{_FLOOD_BATCHES} batches, given up after {_FLOOD_SECONDS} s", "slowest /healthz", "slowest concordance"
    with scratch_server() as client, other_clients(client, _FLOOD_BATCHES) as flooders:
        corpus = _demo(client)
        corpus.train("bank", context="meanings")
        uses = corpus.get("/words/the/concordance", limit=1000, width=400)["items"]
        snippets = [{"text": f"{use['left']} bank {use['right']}"} for use in uses]
        with closing(Database(f"sqlite:///{client.folder}/bench.db")) as db:
            greedy, other = (create_key(db, name, "read") for name in ("greedy", "other"))
        client.headers["Authorization"] = f"Bearer {other}"
        until(lambda: flooders[0].get("/v1/corpora").status_code == 401)
        offsets = itertools.count()  # so that no answer is cached

        def post(flooder: httpx.Client) -> None:
            flooder.headers["Authorization"] = f"Bearer {greedy}"
            flooder.timeout = httpx.Timeout(_FLOOD_SECONDS)
            with suppress(httpx.TimeoutException):
                Corpus(flooder, corpus.name).post("/words/bank/disambiguations", snippets=snippets)

        def slowest_reads() -> list[str]:
            times = []
            deadline = time.monotonic() + _FLOOD_SECONDS
            while time.monotonic() < deadline:
                read = partial(corpus.get, "/words/power/concordance", width=next(offsets) % 400 + 1)
                times.append((seconds(lambda: ok(client.get("/healthz"))), seconds(read)))
            return [f"{max(column):.2f} s" for column in zip(*times, strict=True)]

        yield "before", *slowest_reads()
        with ThreadPoolExecutor(_FLOOD_BATCHES) as pool:
            posted = pool.map(post, flooders)
            yield "meanwhile", *slowest_reads()
            list(posted)
        yield "afterwards", *slowest_reads()
        yield "processor time in the next second", f"{processor_seconds(client, lambda: time.sleep(1)):.2f} s", ""


def _digest_of(corpus: Corpus, models: list[dict]) -> bytes:
    """A hash of the shares and the words of some models."""
    parameters = [corpus.get(f"/models/{model['id']}/parameters", format="json") for model in models]
    return hashlib.sha256(repr([(arrays["phi"], arrays["psi"]) for arrays in parameters]).encode()).digest()


async def _rate(port: int, path: str, length: int) -> float:
    """Requests a second over a few bare connections, since an HTTP client would be the slower side."""

    async def ask_repeatedly() -> None:
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        for _ in range(_REQUESTS_A_CONNECTION):
            writer.write(f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n".encode())
            assert (await reader.readuntil(b"\r\n\r\n")).startswith(b"HTTP/1.1 200")
            await reader.readexactly(length)
        writer.close()

    start = time.perf_counter()
    await asyncio.gather(*(ask_repeatedly() for _ in range(_CONNECTIONS)))
    return _CONNECTIONS * _REQUESTS_A_CONNECTION / (time.perf_counter() - start)


def _best_rate(port: int, path: str, length: int) -> float:
    return max(asyncio.run(_rate(port, path, length)) for _ in range(2))


def reads() -> Table:
    """The rate of a cached timeline, against that of a bare FastAPI route that answers with the same bytes."""
    with scratch_server() as client, tempfile.TemporaryFile() as file:
        corpus = _demo(client)
        corpus.train("power")
        path = f"/v1/corpora/{corpus.name}/words/power/timeline"
        body = client.get(path).content
        file.write(body)
        file.seek(0)
        bare_port = free_port()
        with subprocess.Popen([sys.executable, "-c", _BARE_SERVER, str(bare_port)], stdin=file) as bare_server:
            time.sleep(4)  # for it to start
            bare_rate = _best_rate(bare_port, "/", len(body))
            timeline_rate = _best_rate(client.base_url.port, path, len(body))
            bare_server.kill()
    yield "requests a second", "bare FastAPI", "timeline", "ratio"
    yield f"{len(body):,} bytes, SQLite", round(bare_rate), round(timeline_rate), timeline_rate / bare_rate


def _act_as_client(
    corpus_name: str, notes_name: str, words: list[str], end: float, client: httpx.Client, number: int
) -> Counter[str]:
    """Read at random until a moment, with an edit, a dating or an upload now and then, and count the outcomes."""
    corpus = Corpus(client, corpus_name)
    notes = Corpus(client, notes_name)
    rng = random.Random(number)
    outcomes: Counter[str] = Counter()
    while time.monotonic() < end:
        word = rng.choice(words)
        paths = [f"/words/{word}/{view}" for view in ("timeline", "uses?limit=20", "edits", "concordance?limit=20")]
        paths += [f"/frequency?term={word}", f"/search?q={word}&limit=5", "/models?limit=5"]
        path = rng.choice(paths)
        response = corpus.request("GET", path)
        outcomes[_outcome(response)] += 1
        if path.endswith("edits") and rng.random() < _EDIT_CHANCE:
            version = response.json()["total"]
            response = corpus.post(path, action="name", version=version, sense="s1", name=str(number))
        elif rng.random() < _DATING_CHANCE:
            response = corpus.post("/dates", snippets=[{"text": f"The {word} of the nation."}])
        elif rng.random() < _UPLOAD_CHANCE:
            response = notes.post("/documents", documents=[{"text": f"Note {rng.random()}", "date": 2000}])
        else:
            continue
        outcomes[_outcome(response)] += 1
    return outcomes


def _outcome(response: httpx.Response) -> str:
    """The status of an answer. A 5xx has the end of its path beside it."""
    route = response.url.path.rpartition("/")[2]
    return f"{response.status_code} {route}" if response.is_server_error else str(response.status_code)


def mixed() -> Table:
    """Fifty clients for five minutes, while batches train one after another."""
    words = demo.WORDS.split()[:12]
    with (
        tempfile.TemporaryFile("w+") as log,
        scratch_server(log=log) as client,
        other_clients(client, _MIXED_CLIENTS) as clients,
        ThreadPoolExecutor(_MIXED_CLIENTS) as pool,
    ):
        corpus = _demo(client)
        notes = Corpus.create(client)
        corpus.train(*words)
        end = time.monotonic() + 60 * _MIXED_MINUTES
        act = partial(_act_as_client, corpus.name, notes.name, words, end)
        outcomes_by_client = pool.map(act, clients, range(_MIXED_CLIENTS))
        job = None
        memory = []
        while time.monotonic() < end:
            if job is None or ok(client.get(f"/v1/jobs/{job['id']}"))["finished_at"]:
                job = ok(corpus.post("/models", top=500, context="window", seed=time.time_ns()))
            time.sleep(5)
            memory.append(memory_mb(client, "VmRSS"))
        outcomes = sum(outcomes_by_client, Counter())
        failed = ok(client.get("/v1/jobs", params={"status": "failed"}))["total"]
        log.seek(0)
        samples_a_minute = len(memory) // _MIXED_MINUTES
        memory_by_minute = memory[samples_a_minute - 1 :: samples_a_minute]
        yield "answers by status", "failed jobs", "“database is locked”", "MB after each minute"
        yield dict(sorted(outcomes.items())), failed, log.read().count("locked"), memory_by_minute


def limits() -> Table:
    """The answer to a request beyond each limit, and the most memory that the server has held by then."""
    yield "beyond the limit on", "answer", "seconds", "peak MB"
    with scratch_server(SENSESCAN_MAX_UPLOAD_MB="100", SENSESCAN_MAX_QUEUED_JOBS="3") as client:
        corpus = _demo(client)
        corpus.train("power")
        cap_memory(client)
        as_json = {"Content-Type": "application/json"}
        blank_line = b" " * 2**20 + b"\n"
        bomb = gzip.compress(b"text,date\n" + blank_line) + gzip.compress(blank_line) * 2000
        slow = {"words": ["power"], "engine": "gibbs", "iterations": 100_000}
        cases = {
            "a JSON body": lambda: corpus.request("POST", "/documents", content=b" " * (129 << 20), headers=as_json),
            "a file": lambda: corpus.send("a.csv", bytes(101 << 20)),
            "expansion": lambda: corpus.send("a.csv.gz", bomb),
            "a line": lambda: corpus.send("a.jsonl", b'{"text": "' + b"a" * 41_000_000),
            "a document": lambda: corpus.post("/documents", documents=[{"text": "a" * 20_000_001, "date": 1}]),
            "nesting": lambda: corpus.request("POST", "/documents", content=b"[" * 100_000, headers=as_json),
            "words": lambda: corpus.post("/models", words=["a"] * 100_001),
            "senses": lambda: corpus.post("/models", words=["power"], senses=51),
            "periods": lambda: corpus.post("/models", words=["power"], interval_years=1, start_year=0),
            "snippets": lambda: corpus.post("/dates", snippets=[{"text": "a"}] * 1001),
            "a page": lambda: corpus.request("GET", "/documents?limit=1001"),
            "a query": lambda: corpus.request("GET", "/search", params={"q": "power " * 21}),
            "queued jobs": lambda: [corpus.post("/models", **slow) for _ in range(4)][-1],
        }
        for name, send in cases.items():
            start = time.perf_counter()
            status = send().status_code
            yield name, status, time.perf_counter() - start, memory_mb(client)


TABLES = [flood, workers, reads, mixed, limits]
