"""What reads cost as a corpus grows, changes or outgrows the cache. Times are the server's processor time."""

import shutil
import time
from collections import Counter
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path

import httpx
import numpy as np

from benchmarks import shapes
from benchmarks.measure import Table, memory_mb, p95_ms, processor_seconds, seconds
from tests.client import Corpus, ok

_COMMON = ["government", "people", "law", "power", "public", "peace", "country"]
_OF_A_THOUSAND = ["carbon", "famine", "hurricane", "patience", "tariff", "scheme", "rural", "province", "son", "rank"]
_NOVELTY = "/novelty?reference=1790..1880&focus=1940..2020"


def _ms(corpus: Corpus, paths: Iterable[str]) -> float:
    """The median cost of some reads."""
    reads = (partial(_read, corpus, path) for path in paths)
    return round(1000 * float(np.median([processor_seconds(corpus.client, read) for read in reads])), 1)


def _read(corpus: Corpus, path: str) -> None:
    ok(corpus.request("GET", path))


def _concordances(words: Iterable[str]) -> list[str]:
    return [f"/words/{word}/concordance" for word in words]


def _searches(words: list[str]) -> list[str]:
    return [f"/search?q={one} {other}" for one, other in zip(words[::2], words[1::2], strict=False)]


def _compared(first: dict[str, float], second: dict[str, float]) -> Table:
    return ((name, f"{first[name]:g}", f"{second[name]:g}", f"{second[name] / first[name]:.1f}") for name in first)


def many_documents() -> Table:
    """Each word is asked for once, so nothing about it is cached."""

    def costs(count: int) -> dict[str, float]:
        with shapes.short_documents(count).served() as corpus:
            return {
                "the first read after a start, ms": _ms(corpus, _concordances(["war"])),
                "concordance of a common word, ms": _ms(corpus, _concordances(_COMMON)),
                "concordance of a rare word, ms": _ms(corpus, _concordances(shapes.RARE_WORDS[:7])),
                "search for two common words, ms": _ms(
                    corpus, _searches(["state", "war", "year", "nation", "act", "time"])
                ),
                "search for a rare word, ms": _ms(corpus, (f"/search?q={word}" for word in shapes.RARE_WORDS[7:14])),
                "frequency of a rare word, ms": _ms(corpus, (f"/frequency?term={w}" for w in shapes.RARE_WORDS[14:])),
                "the first statistics, ms": _ms(corpus, ["/statistics"]),
                "the first trends, ms": _ms(corpus, ["/trends"]),
                "the first list of words, ms": _ms(corpus, ["/words"]),
                "paging through all documents, ms": _paging_ms(corpus),
                "peak MB": memory_mb(corpus.client),
            }

    yield "short, noisy documents", "100,000", "1,000,000", "ratio"
    yield from _compared(costs(100_000), costs(1_000_000))


def _paging_ms(corpus: Corpus) -> int:
    def page_through() -> None:
        page = corpus.get("/documents", limit=1000)
        while page["next"]:
            page = corpus.get("/documents", limit=1000, cursor=page["next"])

    return round(1000 * processor_seconds(corpus.client, page_through))


def ten_copies() -> Table:
    """The words have about 1,000 uses in one copy, and so 10,000 in ten."""

    def costs(copies: int) -> dict[str, float]:
        with shapes.debates(copies).served() as corpus:
            return {
                "concordance, ms": _ms(corpus, _concordances(_OF_A_THOUSAND[:5])),
                "search, ms": _ms(corpus, (f"/search?q={word}" for word in _OF_A_THOUSAND[5:])),
            }

    yield "`ungdc`", "one copy", "ten copies", "ratio"
    yield from _compared(costs(1), costs(10))


def small_cache() -> Table:
    """All reads are made in turn, four times over. The first round is not counted."""
    reads = {
        "concordance, ms": _concordances(_COMMON),
        "search, ms": _searches(_COMMON),
        "frequency, ms": [f"/frequency?term={word}" for word in _COMMON],
        "statistics, ms": ["/statistics"],
        "trends, ms": ["/trends"],
    }

    def costs(cache_mb: int) -> dict[str, float]:
        with shapes.debates(1).served(SENSESCAN_CACHE_MB=str(cache_mb)) as corpus:
            rounds = [[_ms(corpus, paths) for paths in reads.values()] for _ in range(4)]
            return dict(zip(reads, np.median(rounds[1:], axis=0), strict=True)) | {"peak MB": memory_mb(corpus.client)}

    costs(700)  # makes the files that both then find
    yield "`ungdc`", "cache of 700 MB", "cache of 5 MB", "ratio"
    yield from _compared(costs(700), costs(5))


def small_change() -> Table:
    """Each read is the first after a document was corrected, and is then repeated."""
    reads = {"concordance": "/words/power/concordance", "search": "/search?q=nuclear power", "trends": "/trends"}
    yield "`ungdc`", "warm, ms", "first after a change, ms", "ratio"
    with shapes.debates(1).served() as corpus:
        for name, path in reads.items():
            _read(corpus, path)
            first, warm = [], []
            for number in range(7):
                text = f"Correction {number} on {name}: the peaceful use of nuclear power."
                ok(corpus.request("PUT", "/documents/corrected", json={"text": text, "date": 2000}))
                first.append(_ms(corpus, [path]))
                warm.append(_ms(corpus, [path]))
            yield from _compared({name: np.median(warm)}, {name: np.median(first)})


def daily_uploads() -> Table:
    def costs(database: shapes.Stored) -> dict[str, float]:
        with database.served() as corpus:
            return {
                "the first read after a start, ms": _ms(corpus, _concordances(["war"])),
                "concordance, ms": _ms(corpus, _concordances(_COMMON)),
                "search, ms": _ms(corpus, _searches(["state", "war", "year", "nation", "act", "time"])),
                "frequency, ms": _ms(corpus, (f"/frequency?term={word}" for word in _OF_A_THOUSAND)),
                "the first statistics, ms": _ms(corpus, ["/statistics"]),
                "the first trends, ms": _ms(corpus, ["/trends"]),
                "trends again, ms": _ms(corpus, ["/trends"] * 3),
            }

    yield "1.4M words", "uploaded at once", f"{shapes.DAYS} uploads and corrections", "ratio"
    yield from _compared(costs(shapes.uploaded_at_once()), costs(shapes.grown_daily()))


def stored_novelty() -> Table:
    yield "`GET ~/novelty` over 3,000 words", "ms"
    with shapes.trained(3000).served() as corpus:
        yield "the first time", round(_ms(corpus, [_NOVELTY]))
        ok(corpus.request("PUT", "/documents/new", json={"text": "A new text on power.", "date": 2000}))
        yield "after a new document", round(_ms(corpus, [_NOVELTY]))
        ok(corpus.post("/words/power/edits", action="name", version=0, sense="s1", name="might"))
        yield "after an edit", round(_ms(corpus, [_NOVELTY]))
    with shapes.trained(3000).served() as corpus:
        yield "after a restart", round(_ms(corpus, [_NOVELTY]))


def crowd() -> Table:
    """Forty clients each ask for the novelty of 3,000 words between spans of their own, and give up after 5 s."""

    def ask(number: int) -> int | str:
        with suppress(httpx.TimeoutException):
            return corpus.request(
                "GET", f"/novelty?reference=1790..{1830 + number}&focus=1950..2020", timeout=5
            ).status_code
        return "gave up"

    with shapes.trained(3000).served() as corpus, ThreadPoolExecutor(40) as pool:
        light = {"/readyz": [], "/v1/corpora/bench/words/power/concordance?limit=20": []}
        for path in light:
            ok(corpus.client.get(path))
        asking = [pool.submit(ask, number) for number in range(40)]
        while not all(future.done() for future in asking):
            for path, times in light.items():
                times.append(seconds(lambda path=path: ok(corpus.client.get(path))))
        time.sleep(1)
        afterwards = processor_seconds(corpus.client, lambda: time.sleep(3))
    yield "the forty", "`/readyz` p95, ms", "concordance p95, ms", "cores busy a second after they left"
    yield dict(Counter(future.result() for future in asking)), *map(p95_ms, light.values()), afterwards / 3


def export() -> Table:
    yield "CSV export", "first byte, s", "last byte, s", "file MB", "memory added, MB"
    with shapes.with_common_word().served() as corpus:
        uses = corpus.get("/words/nation/uses", limit=1)["total"]
        before = memory_mb(corpus.client)
        start = time.perf_counter()
        with corpus.client.stream("GET", "/v1/corpora/bench/words/nation/export") as response:
            pieces = [(time.perf_counter() - start, len(piece)) for piece in response.raise_for_status().iter_bytes()]
        size = sum(length for _, length in pieces) >> 20
        yield f"{uses:,} uses", pieces[0][0], pieces[-1][0], size, memory_mb(corpus.client) - before


def sizing() -> Table:
    """Memory is the peak of a server that reads a concordance, a search, the statistics and the trends."""
    databases = {
        "`ungdc`": partial(shapes.debates, 1),
        "ten copies of it": partial(shapes.debates, 10),
        "a million short documents": partial(shapes.short_documents, 1_000_000),
    }
    yield "corpus", "words", "upload, s", "its peak MB", "database MB", "index MB", "reading, MB", "index again, s"
    for name, make in databases.items():
        database = make()
        with database.served() as corpus:
            for path in ("/words/people/concordance", "/search?q=world peace", "/statistics", "/trends"):
                _read(corpus, path)
            words = f"{corpus.get()['tokens'] / 1e6:.0f}M"
            memory = memory_mb(corpus.client)
        disk = database.disk_mb("bench.db"), database.disk_mb("bench.db-index")
        shutil.rmtree(Path(database.folder.name, "bench.db-index"))
        with database.served() as corpus:
            again = round(_ms(corpus, _concordances(["people"])) / 1000)
        yield name, words, round(database.seconds), database.peak_mb, *disk, memory, again


TABLES = [many_documents, ten_copies, small_cache, small_change, daily_uploads, stored_novelty, crowd, export, sizing]
