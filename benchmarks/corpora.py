"""Uploading and indexing at size."""

import gzip
import json
import re
import tempfile
from functools import partial

import httpx
import numpy as np

from benchmarks import data
from benchmarks.measure import Table, database_mb, memory_mb, scratch_server, seconds
from tests.client import Corpus, result

_WORDS = "bank", "power", "energy", "development", "climate change"  # whose concordances are timed
_PATIENCE = 1800  # seconds that an upload may take
_POLLING = 0.2  # seconds between two looks at its job


def uploaded(client: httpx.Client, copies: int = 1) -> tuple[Corpus, float]:
    """The UN debates, some times over under other ids, and the seconds from sending them to their index."""
    corpus = Corpus.create(client)
    corpus.upload([{"text": "A first text, so that the kernels are loaded.", "date": 1950}])
    with tempfile.TemporaryFile() as file:
        with gzip.open(file, "wt", compresslevel=1) as lines:
            for copy in range(copies):
                for record in data.ungdc_records():
                    lines.write(json.dumps(record | {"id": f"{record['id']}-{copy}"}) + "\n")
        file.seek(0)
        return corpus, seconds(lambda: result(client, corpus.send("ungdc.jsonl.gz", file), _PATIENCE, _POLLING))


def _row(copies: int, regex_seconds: float, text_mb: float) -> tuple:
    """The figures for some copies of the debates, given how long a regex takes over one, and how large one is."""
    with scratch_server() as client:
        corpus, upload_seconds = uploaded(client, copies)
        peak_mb = memory_mb(client)
        stored_mb = database_mb(client)
        corpus.get("/words/peace/concordance", limit=1)  # opens the index
        concordances = [seconds(partial(corpus.get, f"/words/{word}/concordance")) for word in _WORDS]
        one_more = seconds(lambda: corpus.upload([{"text": "One more text.", "date": 2000}]))
        return (
            f"{corpus.get()['tokens'] / 1e6:.0f}M",
            round(upload_seconds),
            upload_seconds / copies / regex_seconds,
            peak_mb,
            stored_mb / copies / text_mb,
            np.median(concordances),
            one_more,
        )


def upload() -> Table:
    texts = [record["text"] for record in data.ungdc_records()]
    regex_seconds = seconds(lambda: sum(len(re.findall(r"\w+", text)) for text in texts))
    text_mb = sum(map(len, texts)) / 2**20
    yield "words", "seconds", "over a regex pass", "peak MB", "database over text", "concordance, s", "one more, s"
    yield from (_row(copies, regex_seconds, text_mb) for copies in (1, 10))


TABLES = [upload]
