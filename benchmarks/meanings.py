"""The context `meanings` on whole corpora: words of one meaning, planted births, and speed."""

import os
import tempfile
import time
from functools import cache

import numpy as np

from app.processes import demo
from benchmarks import data, encoding
from benchmarks.change import BIRTH_SPANS, birth_pairs
from benchmarks.encoding import encoded, in_text
from benchmarks.measure import Table, memory_mb, scratch_server, seconds
from benchmarks.words import ONE_MEANING, chosen_halves
from scan_core import Periods, Snippets, Span, Target, extract_snippets, fit
from scan_core.change.keywords import SpanCounts
from scan_core.change.shift import shift
from scan_core.senses.contexts.contract import UseInText
from scan_core.text.passages import sentence_of
from tests.client import Corpus, ok, until

DEMO_SPANS = Span(1790, 1909), Span(1910, 2026)
BIRTH_USES = 400  # of a host and its donor together, drawn at random
SPEED_WORDS = {"small": "energy", "large": "race"}


@cache
def texts(corpus: str) -> list[str]:
    return [record["text"] for record in (demo.documents() if corpus == "sotu" else data.ungdc_records())]


def one_meaning() -> Table:
    """On all their uses. A word that one span lacks is born with its sense, which is counted apart."""
    index = data.index("sotu")
    compared = SpanCounts(index, *DEMO_SPANS)
    yield "encoder", "half", "one sense", "a birth or death", "the word itself is new", "words with more senses"
    for size in encoding.SIZES:
        for half, words in chosen_halves(ONE_MEANING).items():
            divided, events, new = [], 0, 0
            for word in words:
                snippets = extract_snippets(index, Target.of(word, index))
                model = fit(encoded(snippets, in_text(snippets, texts("sotu")), size), Periods.covering(index.span))
                moved = shift(model, compared)
                if model.senses > 1:
                    divided.append(f"{word} ({model.senses})")
                if moved.change is None:
                    new += 1
                else:
                    events += any(item.status in ("born", "died") for item in moved.statuses)
            yield size, half, 1 - len(divided) / len(words), events / len(words), new, ", ".join(divided)


def planted(host: str, donor: str, year: int) -> tuple[Snippets, np.ndarray]:
    """A sample of the host's uses and of the donor's from a year on, written as the host, and which are the donor's."""
    index = data.index("ungdc")
    both = extract_snippets(index, Target(host, ((host,), (donor,))))
    is_donor = ~np.isin(both.spots, extract_snippets(index, Target.of_term(host)).spots)
    allowed = np.flatnonzero(~is_donor | (both.years >= year))
    chosen = np.sort(np.random.default_rng(0).permutation(allowed)[:BIRTH_USES])
    snippets, is_donor = both.take(chosen), is_donor[chosen]
    uses = [
        UseInText(use.text[: use.start] + host + use.text[use.end :], use.start, use.start + len(host))
        if moved
        else use
        for use, moved in zip(in_text(snippets, texts("ungdc")), is_donor, strict=True)
    ]
    return encoded(snippets, uses, "small"), is_donor


def births() -> Table:
    """A birth is found if a sense is `born` and most of its uses are the donor's."""
    index, pairs = data.index("ungdc"), birth_pairs()[0]
    axis, compared = Periods.covering(index.span), SpanCounts(index, *BIRTH_SPANS)
    yield "half", "found", f"dated within {axis.width} years", "`change` above 95% of the hosts alone", "missed"
    for half, hosts in chosen_halves(pairs).items():
        dated, missed, changes, untouched = 0, [], [], []
        for host in hosts:
            donor, year = pairs[host]
            snippets, is_donor = planted(host, donor, year)
            model = fit(snippets, axis)
            moved = shift(model, compared)
            born = [
                item.since
                for sense, item in enumerate(moved.statuses)
                if item.status == "born" and is_donor[model.likeliest == sense].mean() > 0.5
            ]
            dated += any(abs(since - year) <= axis.width for since in born)
            if not born:
                missed.append(f"{host} + {donor}")
            changes.append(moved.change)
            untouched.append(shift(fit(snippets.take(~is_donor), axis), compared).change)
        above = np.mean(np.array(changes) > np.quantile(untouched, 0.95))
        yield half, 1 - len(missed) / len(hosts), dated / len(hosts), above, ", ".join(missed)


def _bert_seconds(sentences: list[str]) -> float:
    """One pass of BERT over some sentences on all cores, in batches of like length, once it is loaded."""
    import torch
    import transformers

    torch.set_num_threads(os.cpu_count() or 1)
    name = "google-bert/bert-base-uncased"
    tokeniser, model = transformers.AutoTokenizer.from_pretrained(name), transformers.AutoModel.from_pretrained(name)
    ordered = sorted(sentences, key=lambda sentence: len(tokeniser.tokenize(sentence)))
    start = time.perf_counter()
    with torch.inference_mode():
        for first in range(0, len(ordered), 16):
            model(**tokeniser(ordered[first : first + 16], padding=True, truncation=True, return_tensors="pt"))
    return time.perf_counter() - start


def speed() -> Table:
    """From POST to timeline on a warm server, against BERT on the uses' sentences and on the passages that we read."""
    from scan_core.encoder.catalogue import SMALL_ENGLISH
    from scan_core.encoder.checkpoint import Checkpoint
    from scan_core.encoder.fetching import fetch
    from scan_core.encoder.pooling import focus_on

    index, checkpoint = data.index("sotu"), Checkpoint(fetch(SMALL_ENGLISH), SMALL_ENGLISH.depth)
    yield "encoder", "uses", "seconds", "times as fast as BERT on the sentences", "on our passages", "peak MB"
    with scratch_server() as client:
        corpus = Corpus.create(client)
        corpus.upload(list(demo.documents()))
        for size in encoding.SIZES:
            word, asked = SPEED_WORDS[size], {"context": "meanings", "encoder": size}
            corpus.train("corn", **asked)
            corpus.get("/words/corn/timeline")
            ours = seconds(lambda: (corpus.train(word, **asked), corpus.get(f"/words/{word}/timeline")))  # noqa: B023
            snippets = extract_snippets(index, Target.of(word, index))
            sentences = [sentence_of(*use) for use in in_text(snippets, texts("sotu"))]
            passages = {checkpoint.tokeniser.decode(focus_on(checkpoint, *sentence).pieces) for sentence in sentences}
            ratios = (_bert_seconds(list(text)) / ours for text in ({own.text for own in sentences}, passages))
            yield size, len(snippets), ours, *ratios, memory_mb(client)


def demo_start() -> Table:
    """The first start: nothing is compiled, and the encoder is not downloaded yet."""
    yield "measure", "value"
    start = time.perf_counter()
    with (
        tempfile.TemporaryDirectory() as folder,
        scratch_server("--demo", NUMBA_CACHE_DIR=f"{folder}/kernels", HF_HUB_CACHE=f"{folder}/hub") as client,
    ):
        corpus = Corpus(client, demo.NAME)
        until(lambda: corpus.request("GET", f"/words/{demo.WORDS.split()[0]}/timeline").is_success, 300, 0.5)
        yield "seconds to the first word", time.perf_counter() - start
        until(lambda: ok(client.get("/v1/jobs", params={"kind": "dater"}))["total"], 3000, 1)
        yield "seconds to all words", time.perf_counter() - start
        yield "peak MB until then", memory_mb(client)
        until(lambda: ok(client.get("/v1/jobs", params={"kind": "dater", "status": "succeeded"}))["total"], 900, 1)
        yield "peak MB with the dater's training", memory_mb(client)


TABLES = [one_meaning, births, speed, demo_start]
