"""Small inputs that could cost far more than their size, each sent to a server of its own. Linux only."""

import gzip
import io
import zipfile
from collections.abc import Callable
from functools import partial

import httpx
import pyarrow as pa
import pyarrow.parquet as pq

from benchmarks.measure import Table, cap_memory, memory_mb, outcome, processor_seconds, scratch_server
from tests import corpora
from tests.client import Corpus

Send = Callable[[Corpus], httpx.Response]
_DEEP_JSON = "[" * 40_000 + "]" * 40_000
_MARKED_LETTER = "a" + "\u0301\u0316" * 40_000


def _zipped(members: dict[str, bytes]) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file.getvalue()


def _parquet(**columns: pa.Array) -> bytes:
    """A file of dated rows with some further columns. It does not keep Arrow's schema, which would spare a reader."""
    rows = len(next(iter(columns.values())))
    file = io.BytesIO()
    table = pa.table({"text": [f"word{row}" for row in range(rows)], "date": [1900] * rows, **columns})
    pq.write_table(table, file, compression="zstd", store_schema=False)
    return file.getvalue()


def _references(length: int, count: int) -> pa.Array:
    return pa.DictionaryArray.from_arrays([0] * count, ["a" * length])


def _file(name: str, content: str | bytes, path: str = "/files", **options: bool) -> Send:
    return lambda corpus: corpus.request("POST", path, files={"file": (name, content)}, data=options)


def _documents(*documents: dict) -> Send:
    return lambda corpus: corpus.post("/documents", documents=documents)


def _ancient_model(corpus: Corpus) -> httpx.Response:
    corpus.upload(corpora.dated("mouse", range(-9999, 2000, 200)))
    return corpus.post("/models", words=["mouse"], interval_years=200, context="window")


def _cases() -> dict[str, Send]:
    """A function that sends each input, by the name of its row."""
    invalid = "text,date\n" + "a,\n" * 4_000_000
    member = gzip.compress(b"a b " * 40_000_000)
    header = '<teiHeader><creation><date when="1900"/></creation>' + "<p/>" * 20_000 + "</teiHeader>"
    return {
        "JSON nested 40,000 deep": _file("a.json", _DEEP_JSON),
        "the same in a preview": _file("a.json", _DEEP_JSON, "/files/preview"),
        "a letter with 80,000 marks": _documents({"text": _MARKED_LETTER, "date": 1900}),
        "four million invalid rows": _file("a.csv", invalid),
        "the same with `skip_invalid`": _file("a.csv", invalid, skip_invalid=True),
        "the same as a JSON body": _documents(*[{}] * 4_000_000),
        "a model from -9999 in periods of 200 years": _ancient_model,
        "150 million blank lines in gzip": _file("a.csv.gz", gzip.compress(b"text,date\n" + b"\n" * 150_000_000)),
        "300 gzip files of 160 MB in a zip": _file("a.zip", _zipped({f"{at}/1900.gz": member for at in range(300)})),
        "a Parquet list of 1,000 references to 500 kB": _file(
            "a.parquet", _parquet(notes=pa.ListArray.from_arrays([0, 1000], _references(500_000, 1000)))
        ),
        "1,000 Parquet rows that refer to 5 MB": _file("a.parquet", _parquet(notes=_references(5_000_000, 1000))),
        "200,000 spaces in a COHA text": _file("1900.txt", "@@1 a" + " " * 200_000 + "b"),
        "3,000 TEI documents under a long header": _file(
            "a.xml", f"<teiCorpus>{header}{'<TEI><text>a</text></TEI>' * 3000}</teiCorpus>"
        ),
    }


def costs() -> Table:
    """What each input costs a server whose memory is capped. The time includes that of a job."""
    yield "input", "answer", "processor seconds", "peak MB"
    for name, send in _cases().items():
        with scratch_server() as client:
            Corpus.create(client).upload(corpora.dated("café", [1900]))  # loads the dictionary and the kernels
            cap_memory(client)
            corpus = Corpus.create(client)
            answers = []
            cost = processor_seconds(client, partial(_answer, send, corpus, answers))
            yield name, *answers, cost, memory_mb(client)


def _answer(send: Send, corpus: Corpus, answers: list[int | str]) -> None:
    answers.append(outcome(corpus.client, send(corpus)))


TABLES = [costs]
