"""Corpora of awkward shapes, each in a database of its own that servers can be started on."""

import gzip
import json
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import Any

import numpy as np

from app.processes import demo
from benchmarks import data
from benchmarks.measure import memory_mb, seconds
from tests.client import Corpus, ok, result, server

RARE_WORDS = [f"quokka{letter}x" for letter in "abcdefghijklmnopqrstu"]  # planted in the short documents
DAYS = 400
_DOCUMENTS_A_DAY = 10
_USES_OF_A_RARE_WORD = 20
_SHORT_TEXT_WORDS = 20
_NOISE = 0.1  # the share of the short documents' words that are garbled


@dataclass(frozen=True)
class Stored:
    """A database with one corpus."""

    folder: tempfile.TemporaryDirectory
    seconds: float = 0  # that filling it took
    peak_mb: int = 0  # meanwhile

    @property
    def url(self) -> str:
        return f"sqlite:///{self.folder.name}/bench.db"

    def disk_mb(self, name: str) -> int:
        path = Path(self.folder.name, name)
        return sum(file.stat().st_size for file in [path, *path.rglob("*")]) >> 20

    @contextmanager
    def served(self, **environment: str) -> Iterator[Corpus]:
        """The corpus on a new server without a worker, so that its processor time is that of the requests.

        Another corpus is read first, which loads the kernels and the dictionary.
        """
        with server(self.url, "--no-worker", **environment) as client:
            for path in ("/words/peace/concordance", "/search?q=world peace", "/statistics", "/trends", "/documents"):
                ok(Corpus(client, "first").request("GET", path))
            yield Corpus(client, "bench")


def stored(fill: Callable[[Corpus], Any]) -> Stored:
    """A new database whose corpus `bench` a function has filled. A small corpus `first` lies beside it."""
    empty = Stored(tempfile.TemporaryDirectory())
    with server(empty.url) as client:
        Corpus.create(client, "first").upload(list(demo.documents())[:3])
        taken = seconds(partial(fill, Corpus.create(client, "bench")))
        return Stored(empty.folder, taken, memory_mb(client))


def send(records: Iterable[dict[str, Any]], corpus: Corpus) -> None:
    """Upload some records as one compressed file, and wait for the job."""
    with tempfile.TemporaryFile() as file:
        with gzip.open(file, "wt", compresslevel=1) as lines:
            lines.writelines(json.dumps(record) + "\n" for record in records)
        file.seek(0)
        result(corpus.client, corpus.send("corpus.jsonl.gz", file), seconds=3600, pause=0.2)


@cache
def debates(copies: int) -> Stored:
    """The UN debates, some times over under other ids."""
    records = (record | {"id": f"{record['id']}-{copy}"} for copy in range(copies) for record in data.ungdc_records())
    return stored(partial(send, records))


@cache
def short_documents(count: int) -> Stored:
    return stored(partial(send, _short_records(count)))


def _demo_words() -> list[str]:
    return [word for record in demo.documents() for word in record["text"].split()]


def _short_records(count: int) -> Iterator[dict[str, Any]]:
    """Short texts of words drawn from the State of the Union.

    Each tenth word is misread as by OCR, and each hundredth text is a reprint of the one before.
    """
    rng = np.random.default_rng(0)
    words = _demo_words()
    rare_uses = RARE_WORDS * _USES_OF_A_RARE_WORD
    numbers = rng.choice(count, len(rare_uses), replace=False).tolist()
    planted = dict(zip(numbers, rare_uses, strict=True))
    text = ""
    for number in range(count):
        is_reprint = number % 100 == 1
        if not is_reprint:
            drawn = [words[place] for place in rng.integers(len(words), size=_SHORT_TEXT_WORDS).tolist()]
            text = " ".join(_misread(word, rng) if rng.random() < _NOISE else word for word in drawn)
        year = int(rng.integers(1900, 2020))
        yield {"id": f"{rng.integers(1 << 60):x}", "text": f"{text} {planted.get(number, '')}", "date": year}


def _misread(word: str, rng: np.random.Generator) -> str:
    """The word with two random letters in place of one."""
    cut = rng.integers(len(word))
    letters = "".join(map(chr, rng.integers(ord("a"), ord("z") + 1, size=2)))
    return word[:cut] + letters + word[cut + 1 :]


def _days() -> list[list[dict[str, Any]]]:
    """1.4M words of the State of the Union, as ten documents a day."""
    words = _demo_words()[:1_400_000]
    document_count = _DOCUMENTS_A_DAY * DAYS
    size = len(words) // document_count
    texts = [" ".join(words[start : start + size]) for start in range(0, len(words), size)]
    records = [{"id": str(number), "text": text, "date": 1900 + number // 40} for number, text in enumerate(texts)]
    return [records[start : start + _DOCUMENTS_A_DAY] for start in range(0, document_count, _DOCUMENTS_A_DAY)]


def grown_daily() -> Stored:
    """A corpus that had an upload each day, and then a correction of one of that day's documents."""

    def fill(corpus: Corpus) -> None:
        for first, *others in _days():
            corpus.upload([first | {"text": first["text"][:-40]}, *others])
            ok(corpus.request("PUT", f"/documents/{first['id']}", json=first))

    return stored(fill)


def uploaded_at_once() -> Stored:
    """The same documents as `grown_daily` ends with, in one upload."""
    return stored(partial(send, (record for day in _days() for record in day)))


@cache
def trained(words: int) -> Stored:
    """The State of the Union with a model of each of its commonest words."""

    def fill(corpus: Corpus) -> None:
        corpus.upload(list(demo.documents()))
        result(corpus.client, corpus.post("/models", top=words, context="window"), seconds=3600, pause=0.5)

    return stored(fill)


def with_common_word() -> Stored:
    """The UN debates with a model of *nation*, one of their commonest words."""

    def fill(corpus: Corpus) -> None:
        send(data.ungdc_records(), corpus)
        result(
            corpus.client, corpus.post("/models", words=["nation"], context="window", senses=3), seconds=3600, pause=0.5
        )

    return stored(fill)
