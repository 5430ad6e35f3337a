"""What the service adds to the bare fits, with window words."""

import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from app.processes import demo
from benchmarks import data
from benchmarks.measure import Table, database_mb, memory_mb, p95_ms, scratch_server, seconds
from scan_core import Periods, Target, extract_snippets, fit
from tests.client import Corpus, ok, result


def one_word() -> Table:
    yield "window words", "seconds"
    with scratch_server() as client:
        corpus = Corpus.create(client)
        corpus.upload(list(demo.documents()))
        times = [seconds(lambda: (corpus.train("power"), corpus.get("/words/power/timeline"))) for _ in range(5)]
        yield "*power* (3,057 uses), POST to timeline", float(np.median(times))


def batch() -> Table:
    index = data.index("sotu")
    words = index.most_frequent(1000)
    snippets = [extract_snippets(index, Target.of_term(word)) for word in words]

    def bare(at: int) -> None:
        fit(snippets[at], Periods.covering(index.span))

    bare(0)
    with ThreadPoolExecutor(2) as pool:
        fits = seconds(lambda: list(pool.map(bare, range(len(words)))))
    yield "1,000 words", "seconds", "ratio", "peak MB", "database MB", "timeline p95, ms"
    yield "bare fits, two threads", fits, "", "", "", ""
    two = _job(2, words, read=False)
    yield "job, two threads (ratio to bare fits)", two[0], two[0] / fits, *two[1:]
    one = _job(1, words, read=False)
    yield "job, one thread (ratio to two)", one[0], one[0] / two[0], *one[1:]
    busy = _job(2, words, read=True)
    yield "job, two threads, read 20 times a second", busy[0], busy[0] / fits, *busy[1:]


def _job(threads: int, words: list[str], read: bool) -> tuple[float, int, int, float | str]:
    with scratch_server(SENSESCAN_THREADS=str(threads)) as client:
        corpus = Corpus.create(client)
        corpus.upload(list(demo.documents()))
        corpus.train(*words[:40])
        start, reads = time.perf_counter(), []
        response = corpus.post("/models", top=len(words), context="window")
        while read and ok(client.get(response.headers["location"]))["status"] in ("queued", "running"):
            for word in words[:40]:
                reads.append(seconds(lambda word=word: corpus.get(f"/words/{word}/timeline")))
                time.sleep(0.05)
        assert len(result(client, response, 900, 0.2)["models"]) == len(words)
        p95 = p95_ms(reads) if read else ""
        return time.perf_counter() - start, memory_mb(client), database_mb(client), p95


TABLES = [one_word, batch]
