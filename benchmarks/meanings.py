"""The context `meanings` on whole corpora: planted births, and speed.

The ratios to BERT depend on VNNI, the instructions for 8-bit arithmetic. With those they may be twice as high.
"""

import os
import tempfile
import time
from functools import cache, partial

import numpy as np

from app.processes import demo
from benchmarks import data, encoding
from benchmarks.change import BIRTH_SPANS, birth_pairs
from benchmarks.encoding import encoded, in_text
from benchmarks.measure import Table, memory_mb, scratch_server, seconds
from benchmarks.words import chosen_halves
from scan_core import Periods, Snippets, Target, extract_snippets, fit
from scan_core.change.keywords import SpanCounts
from scan_core.change.shift import shift
from scan_core.senses.contexts.contract import UseInText
from scan_core.text.passages import sentence_of
from scan_core.text.pipeline import Pipeline
from tests.client import Corpus, ok, until

BIRTH_USES = 400  # of a host and its donor together, drawn at random
USUAL_CHANGE = 0.95  # the quantile of the hosts' own change that a planted birth should exceed
BERT_BATCH = 16  # sentences
SPEED_WORDS = {"small": "energy", "large": "race"}


@cache
def texts(corpus: str) -> list[str]:
    return [record["text"] for record in (demo.documents() if corpus == "sotu" else data.ungdc_records())]


def planted(host: str, donor: str, year: int) -> tuple[Snippets, np.ndarray]:
    """A sample of the host's uses and of the donor's from a year on, written as the host, and which are the donor's."""
    index = data.index("ungdc")
    both = extract_snippets(index, Target(host, ((host,), (donor,))))
    is_donor = ~np.isin(both.spots, extract_snippets(index, Target.of_term(host)).spots)
    allowed = np.flatnonzero(~is_donor | (both.dates.years >= year))
    sample = np.sort(np.random.default_rng(0).permutation(allowed)[:BIRTH_USES])
    snippets = both.take(sample)
    is_donor = is_donor[sample]
    uses = in_text(snippets, texts("ungdc"))
    for number in np.flatnonzero(is_donor):
        text, start, end = uses[number]
        uses[number] = UseInText(text[:start] + host + text[end:], start, start + len(host))
    return encoded(snippets, uses, "small"), is_donor


def births() -> Table:
    """How often a planted birth is found: a sense is `born`, and most of its uses are the donor's."""
    index = data.index("ungdc")
    pairs = birth_pairs()[0]
    axis = Periods.covering(index.span)
    compared = SpanCounts(index, *BIRTH_SPANS)
    yield (
        "half",
        "found",
        f"dated within {axis.interval.years} years",
        "`change` above 95% of the hosts alone",
        "missed",
    )
    for half, hosts in chosen_halves(pairs).items():
        dated = 0
        missed = []
        changes = []
        host_changes = []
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
            if any(abs(since - year) <= axis.interval.years for since in born):
                dated += 1
            if not born:
                missed.append(f"{host} + {donor}")
            changes.append(moved.change)
            host_changes.append(shift(fit(snippets.take(~is_donor), axis), compared).change)
        above = np.mean(np.array(changes) > np.quantile(host_changes, USUAL_CHANGE))
        yield half, 1 - len(missed) / len(hosts), dated / len(hosts), above, ", ".join(missed)


def _bert_seconds(sentences: list[str]) -> float:
    """The time of one pass of BERT over some sentences, on all cores and in batches of like length, once loaded."""
    import torch
    import transformers

    torch.set_num_threads(os.cpu_count() or 1)
    name = "google-bert/bert-base-uncased"
    tokeniser = transformers.AutoTokenizer.from_pretrained(name)
    model = transformers.AutoModel.from_pretrained(name)
    ordered = sorted(sentences, key=lambda sentence: len(tokeniser.tokenize(sentence)))
    start = time.perf_counter()
    with torch.inference_mode():
        for first in range(0, len(ordered), BERT_BATCH):
            model(**tokeniser(ordered[first : first + BERT_BATCH], padding=True, truncation=True, return_tensors="pt"))
    return time.perf_counter() - start


def _train_and_read(corpus: Corpus, word: str, size: str) -> None:
    corpus.train(word, context="meanings", encoder=size)
    corpus.get(f"/words/{word}/timeline")


def speed() -> Table:
    """From POST to timeline on a warm server, against BERT on the uses' sentences and on the passages that we read."""
    from scan_core.encoder.catalogue import SMALL_ENGLISH
    from scan_core.encoder.checkpoint import Checkpoint
    from scan_core.encoder.fetching import fetch
    from scan_core.encoder.pooling import focus_on

    index = data.index("sotu")
    checkpoint = Checkpoint(fetch(SMALL_ENGLISH), SMALL_ENGLISH.embeddings)
    yield "encoder", "uses", "seconds", "times as fast as BERT on the sentences", "on our passages", "peak MB"
    with scratch_server() as client:
        corpus = Corpus.create(client)
        corpus.upload(list(demo.documents()))
        for size in encoding.SIZES:
            word = SPEED_WORDS[size]
            _train_and_read(corpus, "corn", size)  # loads the encoder
            ours = seconds(partial(_train_and_read, corpus, word, size))
            snippets = extract_snippets(index, Target.of(word, index))
            sentences = [sentence_of(*use, Pipeline()) for use in in_text(snippets, texts("sotu"))]
            passages = {
                checkpoint.tokeniser.decode(focus_on(checkpoint, *sentence[:3]).pieces) for sentence in sentences
            }
            on_sentences = _bert_seconds(list({sentence.text for sentence in sentences}))
            on_passages = _bert_seconds(list(passages))
            yield size, len(snippets), ours, on_sentences / ours, on_passages / ours, memory_mb(client)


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


TABLES = [births, speed, demo_start]
