"""Many workers, many clients, and requests beyond the limits."""

import asyncio
import gzip
import hashlib
import os
import random
import resource
import subprocess
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import httpx

from app.processes import demo
from benchmarks.faults import postgres
from benchmarks.measure import Table, memory_mb, scratch_server
from tests.client import Corpus, free_port, ok, process, result, server, until

BARE = """
import sys, fastapi, uvicorn
app, body = fastapi.FastAPI(), sys.stdin.buffer.read()
@app.get("/")
async def bare():
    return fastapi.Response(body, media_type="application/json")
uvicorn.run(app, port=int(sys.argv[1]), log_level="error")
"""


def _demo(client: httpx.Client) -> Corpus:
    corpus = Corpus.create(client)
    corpus.upload(list(demo.documents()))
    return corpus


def workers() -> Table:
    """Each worker is pinned to a core. Postgres and the API share those two cores."""
    yield "one-core workers on Postgres", "seconds for 300 words", "speed-up", "same models"
    found = []
    with postgres() as (url, _), server(url, "--no-worker") as client, ExitStack() as stack:
        for count, core in enumerate(sorted(os.sched_getaffinity(0))[:2], 1):
            os.sched_setaffinity(stack.enter_context(process(url, "worker", SENSESCAN_THREADS="1")).pid, {core})
            until(lambda count=count: ok(client.get("/readyz"))["workers"] == count)
            corpus = _demo(client)
            result(client, corpus.post("/models", top=30, min_count=3, context="window"))
            for model in corpus.every("/models"):
                corpus.request("DELETE", f"/models/{model['id']}")
            start, models = (
                time.perf_counter(),
                result(client, corpus.post("/models", top=300, context="window"), 600, 0.25)["models"],
            )
            taken = time.perf_counter() - start
            arrays = (corpus.get(f"/models/{own['id']}/parameters", format="json") for own in models[::10])
            found.append((taken, hashlib.sha256(repr([(own["phi"], own["psi"]) for own in arrays]).encode()).digest()))
            yield count, taken, found[0][0] / taken, found[0][1] == found[-1][1]


async def _rate(port: int, path: str, length: int) -> float:
    """Requests a second over eight bare connections, since an HTTP client would be the slower side."""

    async def one() -> None:
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        for _ in range(2000):
            writer.write(f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n".encode())
            assert (await reader.readuntil(b"\r\n\r\n")).startswith(b"HTTP/1.1 200")
            await reader.readexactly(length)
        writer.close()

    start = time.perf_counter()
    await asyncio.gather(*(one() for _ in range(8)))
    return 16_000 / (time.perf_counter() - start)


def reads() -> Table:
    with scratch_server() as client, tempfile.TemporaryFile() as file:
        (corpus := _demo(client)).train("power")
        path, port = f"/v1/corpora/{corpus.name}/words/power/timeline", free_port()
        file.write(body := client.get(path).content)
        file.seek(0)
        with subprocess.Popen([sys.executable, "-c", BARE, str(port)], stdin=file) as bare:
            time.sleep(4)
            rates = [
                max(asyncio.run(_rate(*own, len(body))) for _ in range(2))
                for own in ((port, "/"), (client.base_url.port, path))
            ]
            bare.kill()
    yield "requests a second", "bare FastAPI", "timeline", "ratio"
    yield f"{len(body):,} bytes, SQLite", *map(round, rates), rates[1] / rates[0]


def mixed() -> Table:
    """Fifty clients for five minutes, while batches train one after another."""
    words, statuses, memory = demo.WORDS.split()[:12], Counter(), []

    def act(number: int) -> None:
        rng = random.Random(number)
        while time.monotonic() < end:
            word = rng.choice(words)
            paths = [f"/words/{word}/{own}" for own in ("timeline", "uses?limit=20", "edits", "concordance?limit=20")]
            paths += [f"/frequency?term={word}", f"/search?q={word}&limit=5", "/models?limit=5"]
            response = own_client.request("GET", path := rng.choice(paths))
            statuses[response.status_code] += 1
            if path.endswith("edits") and rng.random() < 0.2:
                response = own_client.post(
                    path, action="name", version=response.json()["total"], sense="s1", name=str(number)
                )
            elif rng.random() < 0.1:
                response = own_client.post("/dates", snippets=[{"text": f"The {word} of the nation."}])
            elif rng.random() < 0.02:
                response = notes.post("/documents", documents=[{"text": f"Note {rng.random()}", "date": 2000}])
            else:
                continue
            statuses[response.status_code] += 1

    with tempfile.TemporaryFile("w+") as log, scratch_server(log=log) as client, ThreadPoolExecutor(50) as pool:
        own_client, notes, job = _demo(client), Corpus.create(client), None
        own_client.train(*words)
        end = time.monotonic() + 300
        clients = pool.map(act, range(50))
        while time.monotonic() < end:
            if job is None or ok(client.get(f"/v1/jobs/{job['id']}"))["finished_at"]:
                job = ok(own_client.post("/models", top=500, context="window"))
            time.sleep(5)
            memory.append(memory_mb(client, "VmRSS"))
        list(clients)
        failed = ok(client.get("/v1/jobs", params={"status": "failed"}))["total"]
        log.seek(0)
        yield "answers by status", "failed jobs", "“database is locked”", "MB after each minute"
        yield (
            dict(sorted(statuses.items())),
            failed,
            log.read().count("locked"),
            memory[len(memory) // 5 - 1 :: len(memory) // 5],
        )


def limits() -> Table:
    """The server may hold no more than 1.5 GB of data."""
    yield "beyond the limit on", "answer", "seconds"
    with scratch_server(SENSESCAN_MAX_UPLOAD_MB="100", SENSESCAN_MAX_QUEUED_JOBS="3") as client:
        (corpus := _demo(client)).train("power")
        resource.prlimit(client.process.pid, resource.RLIMIT_DATA, (1500 << 20,) * 2)
        as_json, bomb = (
            {"Content-Type": "application/json"},
            gzip.compress(b"text,date\n" + b" " * 2**20 + b"\n") + gzip.compress(b" " * 2**20 + b"\n") * 2000,
        )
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
            start, status = time.perf_counter(), send().status_code
            yield name, status, time.perf_counter() - start


TABLES = [workers, reads, mixed, limits]
