"""What the service adds to the bare fits, with window words."""

import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import NamedTuple

import numpy as np

from app.processes import demo
from benchmarks import data
from benchmarks.measure import Table, database_mb, memory_mb, p95_ms, scratch_server, seconds
from scan_core import Periods, Target, extract_snippets, fit
from scan_core.targets.snippets import Snippets
from tests.client import Corpus, ok, result

_WORDS_READ = 40  # that are trained beforehand, so that their timelines can be read during a job


class _JobCost(NamedTuple):
    seconds: float
    peak_mb: int
    database_mb: int
    timeline_p95_ms: int | str  # empty unless timelines were read meanwhile

    def cells(self, baseline_seconds: float) -> tuple:
        """The cells of its row in the table, with the ratio of its time to another."""
        return self.seconds, self.seconds / baseline_seconds, self.peak_mb, self.database_mb, self.timeline_p95_ms


def one_word() -> Table:
    """How long a user waits for one word's timeline, as the median of five trainings."""
    yield "window words", "seconds"
    with scratch_server() as client:
        corpus = Corpus.create(client)
        corpus.upload(list(demo.documents()))

        def train_and_read(seed: int) -> None:
            corpus.train("power", seed=seed)
            corpus.get("/words/power/timeline")

        times = [seconds(partial(train_and_read, seed)) for seed in range(5)]
        yield "*power* (3,057 uses), POST to timeline", float(np.median(times))


def batch() -> Table:
    """A job that trains the 1,000 commonest words, against the same fits without the service."""
    index = data.index("sotu")
    words = index.most_frequent(1000)
    snippets = [extract_snippets(index, Target.of_term(word)) for word in words]

    def bare_fit(word_snippets: Snippets) -> None:
        fit(word_snippets, Periods.covering(index.span))

    bare_fit(snippets[0])  # loads the kernels
    with ThreadPoolExecutor(2) as pool:
        bare_seconds = seconds(lambda: list(pool.map(bare_fit, snippets)))
    yield "1,000 words", "seconds", "ratio", "peak MB", "database MB", "timeline p95, ms"
    yield "bare fits, two threads", bare_seconds, "", "", "", ""
    two_threads = _job_cost(2, words, with_reads=False)
    yield "job, two threads (ratio to bare fits)", *two_threads.cells(bare_seconds)
    one_thread = _job_cost(1, words, with_reads=False)
    yield "job, one thread (ratio to two)", *one_thread.cells(two_threads.seconds)
    while_read = _job_cost(2, words, with_reads=True)
    yield "job, two threads, read 20 times a second", *while_read.cells(bare_seconds)


def _job_cost(threads: int, words: list[str], with_reads: bool) -> _JobCost:
    """What training some words costs a new server, whose timelines may be read meanwhile."""
    with scratch_server(SENSESCAN_THREADS=str(threads)) as client:
        corpus = Corpus.create(client)
        corpus.upload(list(demo.documents()))
        corpus.train(*words[:_WORDS_READ])
        read_times = []
        start = time.perf_counter()
        response = corpus.post("/models", top=len(words), context="window")
        while with_reads and ok(client.get(response.headers["location"]))["status"] in ("queued", "running"):
            for word in words[:_WORDS_READ]:
                read_times.append(seconds(lambda word=word: corpus.get(f"/words/{word}/timeline")))
                time.sleep(0.05)
        assert len(result(client, response, seconds=900, pause=0.2)["models"]) == len(words)
        p95 = p95_ms(read_times) if with_reads else ""
        return _JobCost(time.perf_counter() - start, memory_mb(client), database_mb(client), p95)


TABLES = [one_word, batch]
