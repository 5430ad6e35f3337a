"""Surveys through the API: the best words of real corpora, and what it all costs."""

import gzip
import json
import tempfile
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from app.processes import demo
from benchmarks import data
from benchmarks.change import BIRTH_SPANS
from benchmarks.measure import Table, database_mb, memory_mb, processor_seconds, scratch_server
from tests.client import Corpus, ok, result, until

Record = dict[str, Any]
UNGDC_SPANS = {"reference": str(BIRTH_SPANS[0]), "focus": str(BIRTH_SPANS[1])}


NYT = "nyt/headlines.jsonl.gz"
_PATIENCE = 3600, 1.0  # seconds to wait for a job, and between two looks at it


def _upload(corpus: Corpus, records: Iterable[Record]) -> None:
    with tempfile.TemporaryFile() as file:
        with gzip.open(file, "wt", compresslevel=1) as lines:
            lines.writelines(json.dumps(record) + "\n" for record in records)
        file.seek(0)
        result(corpus.client, corpus.send("corpus.jsonl.gz", file), *_PATIENCE)


@contextmanager
def served(records: Iterable[Record]) -> Iterator[Corpus]:
    with scratch_server() as client:
        corpus = Corpus.create(client)
        _upload(corpus, records)
        yield corpus


def _best_words(records: Iterable[Record]) -> Table:
    """The top 20 of a survey without spans, for a person to read."""

    def line(usage: Record) -> str:
        return " ".join("{date}: {left}**{match}**{right}".format(**usage["quotation"]).replace("|", " ").split())

    with served(records) as corpus:
        survey = result(corpus.client, corpus.post("/surveys", train=0), *_PATIENCE)["id"]
        best = corpus.get(f"/surveys/{survey}/words", limit=20, width=60)
    yield f"of {best['total']:,}", "score", "since", "summary", "earlier", "later"
    for word in best["items"]:
        since = "{since_date} ({since_lower_date} to {since_upper_date})".format(**word)
        yield word["word"], word["score"], since, word["summary"], line(word["reference"]), line(word["focus"])


def best_of_nyt() -> Table:
    return _best_words(data.records(NYT))


def best_of_demo() -> Table:
    return _best_words(demo.documents())


COSTS = "words", "passages", "read", "trained", "screened, CPU s", "all, CPU s", "all, s", "peak, MB", "database, MB"


def costs(corpus: Corpus, **settings: Any) -> tuple[int, ...]:
    """Those of a survey, with any training."""
    client = corpus.client
    Path(f"/proc/{client.process.pid}/clear_refs").write_text("5")  # forget the upload's peak
    start = time.perf_counter()
    job = corpus.post("/surveys", **settings)
    path = f"/surveys/{ok(job)['id']}"
    screening = processor_seconds(client, lambda: until(lambda: not corpus.get(path)["provisional"], *_PATIENCE))
    training = processor_seconds(client, lambda: result(client, job, *_PATIENCE))
    times = screening, screening + training, time.perf_counter() - start
    counts = [corpus.get(path)[name] for name in ("screened", "passages", "passages_read")]
    return *counts, len(result(client, job)["models"]), *map(round, times), memory_mb(client), database_mb(client)


def monthly_cost() -> Table:
    """A survey of `nyt` without its last month, and another once that has come."""
    yield "up to", *COSTS
    with served(record for record in data.records(NYT) if record["date"] < "2021-12") as corpus:
        yield "2021-11", *costs(corpus)
        _upload(corpus, (record for record in data.records(NYT) if record["date"] >= "2021-12"))
        yield "2021-12", *costs(corpus)


def large_cost(copies: int = 10) -> Table:
    """Two spans of many copies of `ungdc`. `min_uses` grows with the copies, which keeps the vocabulary of one."""
    yield "copies", *COSTS
    records = (record | {"id": f"{record['id']}-{copy}"} for copy in range(copies) for record in data.ungdc_records())
    with served(records) as corpus:
        yield copies, *costs(corpus, **UNGDC_SPANS, min_uses=30 * copies)


TABLES = [best_of_nyt, best_of_demo, monthly_cost, large_cost]
