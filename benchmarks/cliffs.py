"""What reads cost as a corpus grows, changes or outgrows the cache. Times are the server's processor time."""

import shutil
import time
from collections import Counter
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import httpx
import numpy as np

from benchmarks import shapes
from benchmarks.measure import Table, memory_mb, other_clients, outcome, p95_ms, processor_seconds, seconds
from tests.client import Corpus, ok, server

_COMMON_WORDS = ["government", "people", "law", "power", "public", "peace", "country"]
_THOUSAND_USE_WORDS = [
    "carbon",
    "famine",
    "hurricane",
    "patience",
    "tariff",
    "scheme",
    "rural",
    "province",
    "son",
    "rank",
]
_SEARCHED_WORDS = ["state", "war", "year", "nation", "act", "time"]
_NOVELTY = "/novelty?reference=1790..1880&focus=1940..2020"


def _median_ms(corpus: Corpus, paths: Iterable[str]) -> float:
    """The median processor time of some reads, in milliseconds."""
    times = [processor_seconds(corpus.client, partial(_read, corpus, path)) for path in paths]
    return round(1000 * float(np.median(times)), 1)


def _read(corpus: Corpus, path: str) -> None:
    ok(corpus.request("GET", path))


def _concordances(words: Iterable[str]) -> list[str]:
    return [f"/words/{word}/concordance" for word in words]


def _searches(words: list[str]) -> list[str]:
    """A search for each two words in a row."""
    return [f"/search?q={one} {other}" for one, other in zip(words[::2], words[1::2], strict=False)]


def _compared(first: dict[str, float], second: dict[str, float]) -> Table:
    """A row for each cost: in the first case, in the second, and the ratio."""
    for name in first:
        yield name, f"{first[name]:g}", f"{second[name]:g}", f"{second[name] / first[name]:.1f}"


def many_documents() -> Table:
    """Reads of 100,000 and of a million documents. Each word is asked for once, so nothing about it is cached."""

    def costs(count: int) -> dict[str, float]:
        with shapes.short_documents(count).served() as corpus:
            return {
                "the first read after a start, ms": _median_ms(corpus, _concordances(["war"])),
                "concordance of a common word, ms": _median_ms(corpus, _concordances(_COMMON_WORDS)),
                "concordance of a rare word, ms": _median_ms(corpus, _concordances(shapes.RARE_WORDS[:7])),
                "search for two common words, ms": _median_ms(corpus, _searches(_SEARCHED_WORDS)),
                "search for a rare word, ms": _median_ms(
                    corpus, (f"/search?q={word}" for word in shapes.RARE_WORDS[7:14])
                ),
                "frequency of a rare word, ms": _median_ms(
                    corpus, (f"/frequency?term={w}" for w in shapes.RARE_WORDS[14:])
                ),
                "the first statistics, ms": _median_ms(corpus, ["/statistics"]),
                "the first trends, ms": _median_ms(corpus, ["/trends"]),
                "the first list of words, ms": _median_ms(corpus, ["/words"]),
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
    """Reads of one copy of a corpus and of ten. The words have about 1,000 uses in one, and so 10,000 in ten."""

    def costs(copies: int) -> dict[str, float]:
        with shapes.debates(copies).served() as corpus:
            return {
                "concordance, ms": _median_ms(corpus, _concordances(_THOUSAND_USE_WORDS[:5])),
                "search, ms": _median_ms(corpus, (f"/search?q={word}" for word in _THOUSAND_USE_WORDS[5:])),
            }

    yield "`ungdc`", "one copy", "ten copies", "ratio"
    yield from _compared(costs(1), costs(10))


def small_cache() -> Table:
    """Reads with the usual cache and a tiny one. All are made in turn, four times; the first round is not counted."""
    reads = {
        "concordance, ms": _concordances(_COMMON_WORDS),
        "search, ms": _searches(_COMMON_WORDS),
        "frequency, ms": [f"/frequency?term={word}" for word in _COMMON_WORDS],
        "statistics, ms": ["/statistics"],
        "trends, ms": ["/trends"],
    }

    def costs(cache_mb: int) -> dict[str, float]:
        with shapes.debates(1).served(SENSESCAN_CACHE_MB=str(cache_mb)) as corpus:
            rounds = [[_median_ms(corpus, paths) for paths in reads.values()] for _ in range(4)]
            medians = np.median(rounds[1:], axis=0)
            return dict(zip(reads, medians, strict=True)) | {"peak MB": memory_mb(corpus.client)}

    costs(700)  # makes the files that both then find
    yield "`ungdc`", "cache of 700 MB", "cache of 5 MB", "ratio"
    yield from _compared(costs(700), costs(5))


def small_change() -> Table:
    """The first read after a document was corrected, against the same read repeated."""
    reads = {"concordance": "/words/power/concordance", "search": "/search?q=nuclear power", "trends": "/trends"}
    yield "`ungdc`", "warm, ms", "first after a change, ms", "ratio"
    with shapes.debates(1).served() as corpus:
        for name, path in reads.items():
            _read(corpus, path)
            first = []
            warm = []
            for number in range(7):
                text = f"Correction {number} on {name}: the peaceful use of nuclear power."
                ok(corpus.request("PUT", "/documents/corrected", json={"text": text, "date": 2000}))
                first.append(_median_ms(corpus, [path]))
                warm.append(_median_ms(corpus, [path]))
            yield from _compared({name: np.median(warm)}, {name: np.median(first)})


def daily_uploads() -> Table:
    """Reads of a corpus that was uploaded at once, and of the same corpus grown day by day."""

    def costs(database: shapes.Stored) -> dict[str, float]:
        with database.served() as corpus:
            return {
                "the first read after a start, ms": _median_ms(corpus, _concordances(["war"])),
                "concordance, ms": _median_ms(corpus, _concordances(_COMMON_WORDS)),
                "search, ms": _median_ms(corpus, _searches(_SEARCHED_WORDS)),
                "frequency, ms": _median_ms(corpus, (f"/frequency?term={word}" for word in _THOUSAND_USE_WORDS)),
                "the first statistics, ms": _median_ms(corpus, ["/statistics"]),
                "the first trends, ms": _median_ms(corpus, ["/trends"]),
                "trends again, ms": _median_ms(corpus, ["/trends"] * 3),
            }

    yield "1.4M words", "uploaded at once", f"{shapes.DAYS} uploads and corrections", "ratio"
    yield from _compared(costs(shapes.uploaded_at_once()), costs(shapes.grown_daily()))


def stored_novelty() -> Table:
    """What ranking all trained words costs at first, and once their novelties are stored."""
    yield "`GET ~/novelty` over 3,000 words", "ms"
    with shapes.trained(3000).served() as corpus:
        yield "the first time", round(_median_ms(corpus, [_NOVELTY]))
        ok(corpus.request("PUT", "/documents/new", json={"text": "A new text on power.", "date": 2000}))
        yield "after a new document", round(_median_ms(corpus, [_NOVELTY]))
        ok(corpus.post("/words/power/edits", action="name", version=0, sense="s1", name="might"))
        yield "after an edit", round(_median_ms(corpus, [_NOVELTY]))
    with shapes.trained(3000).served() as corpus:
        yield "after a restart", round(_median_ms(corpus, [_NOVELTY]))


def crowd() -> Table:
    """How light reads fare while forty clients ask for heavy ones.

    Each asks for the novelty of 3,000 words between spans of its own, and gives up after 5 s.
    """

    def ask(client: httpx.Client, number: int) -> int | str:
        path = f"/novelty?reference=1790..{1830 + number}&focus=1950..2020"
        try:
            return Corpus(client, corpus.name).request("GET", path, timeout=5).status_code
        except httpx.TimeoutException:
            return "gave up"

    with (
        shapes.trained(3000).served() as corpus,
        other_clients(corpus.client, 40) as clients,
        ThreadPoolExecutor(len(clients)) as pool,
    ):
        light = {"/readyz": [], "/v1/corpora/bench/words/power/concordance?limit=20": []}
        for path in light:
            ok(corpus.client.get(path))
        asking = [pool.submit(ask, client, number) for number, client in enumerate(clients)]
        while not all(future.done() for future in asking):
            for path, times in light.items():
                times.append(seconds(lambda path=path: ok(corpus.client.get(path))))
        time.sleep(1)
        busy_cores = processor_seconds(corpus.client, lambda: time.sleep(3)) / 3
    yield "the forty", "`/readyz` p95, ms", "concordance p95, ms", "cores busy a second after they left"
    outcomes = Counter(future.result() for future in asking)
    yield dict(outcomes), *map(p95_ms, light.values()), busy_cores


def export() -> Table:
    """How soon the export of a very common word begins and ends, and the memory that it takes."""
    yield "CSV export", "first byte, s", "last byte, s", "file MB", "memory added, MB"
    with shapes.with_common_word().served() as corpus:
        uses = corpus.get("/words/nation/uses", limit=1)["total"]
        before = memory_mb(corpus.client)
        start = time.perf_counter()
        arrivals = []
        size = 0
        with corpus.client.stream("GET", "/v1/corpora/bench/words/nation/export") as response:
            for piece in response.raise_for_status().iter_bytes():
                arrivals.append(time.perf_counter() - start)
                size += len(piece)
        yield f"{uses:,} uses", arrivals[0], arrivals[-1], size >> 20, memory_mb(corpus.client) - before


def sizing() -> Table:
    """The time, disk and memory that corpora of three sizes take.

    Memory is the peak of a server that reads a concordance, a search, the statistics and the trends.
    """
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
            rebuild_seconds = round(_median_ms(corpus, _concordances(["people"])) / 1000)
        yield name, words, round(database.seconds), database.peak_mb, *disk, memory, rebuild_seconds


def broad_targets() -> Table:
    """What a target with millions of uses costs a new server, beyond the memory that it held before."""
    variants = "|".join(f"*{letter}*" for letter in "etaoinshrdlu")
    phrases = "|".join(f"*e* *{letter}*" for letter in "etaoinshrdlu")
    reads = [
        "*e*/concordance?order=left",
        "*e*/collocates",
        "peace/concordance?near=*e*",
        f"{variants}/concordance",
        f"{phrases}/concordance",
        "*s/concordance?order=left",
        "*s/collocates",
        "*s/phrases",
        "the/concordance?order=left",
    ]
    requests = {read.replace(variants, "12 patterns").replace(phrases, "12 phrases"): read for read in reads}
    yield "`ungdc`", "answer", "processor seconds", "further MB"
    for name, read in requests.items():
        with shapes.debates(1).served() as corpus:
            yield name, *_cost(corpus, partial(corpus.request, "GET", f"/words/{read}"))
    for word in ("*e*", "*ing"):
        with server(shapes.debates(1).url) as client:
            corpus = Corpus(client, "bench")
            corpus.train("tariff")
            yield f"training {word}", *_cost(corpus, partial(corpus.post, "/models", words=[word], context="window"))


def _cost(corpus: Corpus, send: Callable[[], httpx.Response]) -> tuple[int | str, float, int]:
    """How a request or its job ends, its processor seconds, and the megabytes by which it raises the peak."""
    before = memory_mb(corpus.client, "VmRSS")
    answers: list[int | str] = []
    cost = processor_seconds(corpus.client, lambda: answers.append(outcome(corpus.client, send())))
    return answers[0], cost, memory_mb(corpus.client) - before


TABLES = [
    broad_targets,
    many_documents,
    ten_copies,
    small_cache,
    small_change,
    daily_uploads,
    stored_novelty,
    crowd,
    export,
    sizing,
]
