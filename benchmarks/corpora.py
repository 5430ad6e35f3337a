"""Uploading and indexing at size."""

import gzip
import json
import re
import tempfile

import httpx
import numpy as np

from benchmarks import data
from benchmarks.measure import Table, database_mb, memory_mb, scratch_server, seconds
from tests.client import Corpus, result


def uploaded(client: httpx.Client, copies: int = 1) -> tuple[Corpus, float]:
    """The UN debates, some times over under other ids, and the seconds from sending them to their index."""
    corpus = Corpus.create(client)
    corpus.upload([{"text": "A first text, so that the kernels are loaded.", "date": 1950}])
    with tempfile.TemporaryFile() as file:
        with gzip.open(file, "wt", compresslevel=1) as lines:
            for copy in range(copies):
                lines.writelines(json.dumps(r | {"id": f"{r['id']}-{copy}"}) + "\n" for r in data.ungdc_records())
        file.seek(0)
        return corpus, seconds(lambda: result(client, corpus.send("ungdc.jsonl.gz", file), 1800, 0.2))


def _row(copies: int, bare: float, size: float) -> tuple:
    with scratch_server() as client:
        corpus, taken = uploaded(client, copies)
        peak, stored = memory_mb(client), database_mb(client)
        corpus.get("/words/peace/concordance", limit=1)
        words = "bank", "power", "energy", "development", "climate change"
        snippets = np.median([seconds(lambda word=word: corpus.get(f"/words/{word}/concordance")) for word in words])
        one = seconds(lambda: corpus.upload([{"text": "One more text.", "date": 2000}]))
        tokens = f"{corpus.get()['tokens'] / 1e6:.0f}M"
        return tokens, round(taken), taken / copies / bare, peak, stored / copies / size, snippets, one


def upload() -> Table:
    texts = [record["text"] for record in data.ungdc_records()]
    bare, size = seconds(lambda: sum(len(re.findall(r"\w+", text)) for text in texts)), sum(map(len, texts)) / 2**20
    yield "words", "seconds", "over a regex pass", "peak MB", "database over text", "concordance, s", "one more, s"
    yield from (_row(copies, bare, size) for copies in (1, 10))


TABLES = [upload]
