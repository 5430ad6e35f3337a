"""Surveys through the API: planted changes, shuffled dates, the best words of real corpora, and what it all costs."""

import gzip
import json
import re
import tempfile
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np

from app.processes import demo
from benchmarks import data, encoding, words
from benchmarks.change import BIRTH_SPANS, birth_pairs
from benchmarks.measure import Table, memory_mb, scratch_server, seconds
from scan_core import Target
from scan_core.arrays import rank_within_group
from scan_core.encoder.catalogue import SMALL_ENGLISH
from scan_core.surveys.evidence import Evidence
from scan_core.surveys.pool import Counts, Pool, usual_least_uses, words_to_screen
from scan_core.surveys.rounds import FIRST_USES, ROUNDS
from scan_core.surveys.sampling import Sample
from scan_core.surveys.scores import WordScores
from scan_core.surveys.sides import Sides
from scan_core.surveys.vectors import passages_of, window_vectors
from scan_core.targets.uses import count_forms
from scan_core.text.english import NUMERALS
from scan_core.text.passages import sentence_of
from scan_core.text.pipeline import Pipeline
from tests.client import Corpus, ok, result, until

Record = dict[str, Any]
UNGDC_SPANS = {"reference": str(BIRTH_SPANS[0]), "focus": str(BIRTH_SPANS[1])}


@contextmanager
def _served(records: Iterable[Record]) -> Iterator[Corpus]:
    with scratch_server() as client, tempfile.TemporaryFile() as file:
        with gzip.open(file, "wt", compresslevel=1) as lines:
            lines.writelines(json.dumps(record) + "\n" for record in records)
        file.seek(0)
        corpus = Corpus.create(client)
        result(client, corpus.send("corpus.jsonl.gz", file), 1800, 0.5)
        yield corpus


def _surveyed(corpus: Corpus, **settings: Any) -> str:
    """The path of a finished survey."""
    return f"/surveys/{result(corpus.client, corpus.post('/surveys', **settings), 3600, 0.5)['id']}"


def planted_pairs() -> dict[str, dict[str, str]]:
    """For each half, 20 hosts with their donors: common nouns of like frequency. Names are discounted by design."""
    index = data.index("ungdc")
    hosts, others = birth_pairs()

    def is_common(word: str) -> bool:
        commonest_form = next(iter(count_forms(index, Target.of_term(word))))
        return commonest_form.islower() and word not in NUMERALS

    pairs = [(host, donor) for host, (donor, _) in hosts.items()] + list(zip(others[::2], others[1::2], strict=True))
    common = [pair for pair in pairs if all(map(is_common, pair))]
    return {"tuning": dict(common[:20]), "held out": dict(common[-20:])}


def with_planted(donors: Mapping[str, str]) -> Iterator[Record]:
    """The UN debates, with each donor written as its host from the start of the focus on."""
    index = data.index("ungdc")
    swaps = {}
    for host, donor in donors.items():
        for form in count_forms(index, Target.of_term(donor)):
            is_plural = form.lower() != donor and form.endswith("s")
            swaps[form.lower()] = f"{host}s" if is_plural else host
    pattern = re.compile(rf"\b(?:{'|'.join(map(re.escape, swaps))})\b", re.IGNORECASE)

    def swapped(match: re.Match[str]) -> str:
        host = swaps[match[0].lower()]
        return host.capitalize() if match[0][0].isupper() else host

    for record in data.ungdc_records():
        is_late = record["year"] >= BIRTH_SPANS[1].start
        yield record | {"text": pattern.sub(swapped, record["text"])} if is_late else record


def planted() -> Table:
    """The ranks of planted changes. The further back the reference, the more real changes they compete with."""
    yield "hosts", "reference", "screened words", "of 20, in the top 40", "pass the cut-off", "their ranks"
    for half in words.HALVES:
        hosts = planted_pairs()[half]
        with _served(with_planted(hosts)) as corpus:
            for reference in ("1980..1999", UNGDC_SPANS["reference"]):
                path = _surveyed(corpus, reference=reference, focus=UNGDC_SPANS["focus"], train=0)
                rows = corpus.every(f"{path}/words", limit=1000, width=0)
                ranks = [rank for rank, row in enumerate(rows, 1) if row["word"] in hosts]
                passing = sum(rows[rank - 1]["passes"] for rank in ranks)
                yield half, reference, len(rows), sum(rank <= 40 for rank in ranks), passing, " ".join(map(str, ranks))


def shuffled_dates() -> Table:
    records = list(data.ungdc_records())
    years = np.random.default_rng(0).permutation([record["year"] for record in records]).tolist()
    with _served(record | {"year": year} for record, year in zip(records, years, strict=True)) as corpus:
        survey = corpus.get(_surveyed(corpus, **UNGDC_SPANS, train=0))
    yield "screened words", "pass the cut-off", "share"
    yield survey["screened"], survey["passing"], f"{survey['passing'] / survey['screened']:.2%}"


def _best_words(records: Iterable[Record], reference: str, focus: str) -> Table:
    """The top 20 for a person to read."""

    def line(usage: Record) -> str:
        return " ".join("{year}: {left}**{match}**{right}".format(**usage["quotation"]).replace("|", " ").split())

    with _served(records) as corpus:
        best = corpus.get(f"{_surveyed(corpus, reference=reference, focus=focus, train=0)}/words", limit=20, width=60)
    yield f"of {best['total']:,}", "change", "summary", "earlier", "later"
    for word in best["items"]:
        yield word["word"], word["change"], word["summary"], line(word["reference"]), line(word["focus"])


def best_of_acl() -> Table:
    return _best_words(data.records("acl/abstracts.jsonl.gz"), "2005..2014", "2020..2024")


def best_of_demo() -> Table:
    return _best_words(demo.documents(), "1800..1899", "1950..2026")


def cost() -> Table:
    """The time and memory of a survey with default settings, and so with training.

    `min_uses` grows with the copies, which fixes the vocabulary.
    """
    yield "copies", "words", "sampled uses", "trained", "first results, s", "screened, s", "all, s", "ratio", "peak, MB"
    for_one_copy = None
    for copies in (1, 10):
        records = (
            record | {"id": f"{record['id']}-{copy}"} for copy in range(copies) for record in data.ungdc_records()
        )
        with _served(records) as corpus:
            Path(f"/proc/{corpus.client.process.pid}/clear_refs").write_text("5")  # forget the upload's peak
            start = time.perf_counter()
            job = corpus.post("/surveys", **UNGDC_SPANS, min_uses=30 * copies)
            path = f"/surveys/{ok(job)['id']}"
            until(lambda corpus=corpus, path=path: corpus.get(path)["screened"], 3600, 0.5)
            early = time.perf_counter() - start
            until(lambda corpus=corpus, path=path: not corpus.get(path)["provisional"], 3600, 0.5)
            screened = time.perf_counter() - start
            trained = len(result(corpus.client, job, 3600, 0.5)["models"])
            taken = time.perf_counter() - start
            survey = corpus.get(path)
            for_one_copy = for_one_copy or taken
            times = round(early), round(screened), round(taken), taken / for_one_copy
            yield copies, survey["screened"], survey["sampled_uses"], trained, *times, memory_mb(corpus.client)


def encoder_time() -> Table:
    """The time to read every 25th passage of a survey, against that to read each of their uses in its sentence."""
    index = data.index("ungdc")
    texts = [record["text"] for record in data.ungdc_records()]
    sides = Sides.of(index, *map(index.during, BIRTH_SPANS))
    counts = Counts.of(sides, 0)
    pool = Pool.of(counts, words_to_screen(counts, usual_least_uses(sides)), 0)
    sample = Sample.joined([])
    scores = None
    for round_ in ROUNDS:
        sample = Sample.joined([sample, round_.sample(pool, sample, scores, FIRST_USES)])
        scores = WordScores.of(Evidence.of(pool, sample, window_vectors(sample, pool.stream)))
    stream = pool.stream
    bounds = sample.passage_bounds
    passage_of_use = np.repeat(np.arange(len(bounds) - 1), np.diff(bounds))
    timed = sample.take(passage_of_use % 25 == 0)
    passages = passages_of(timed, stream, lambda rows: {row: texts[row] for row in rows})
    spots = stream.rows_at(timed.positions), stream.starts_at(timed.positions), stream.ends_at(timed.positions)
    sentences = [sentence_of(texts[row], start, end, Pipeline()) for row, start, end in np.transpose(spots).tolist()]
    encoder = encoding.encoder(SMALL_ENGLISH)
    encoder.encode(sentences[:50])  # to warm it up
    together = seconds(lambda: encoder.encode_passages(passages))
    places = rank_within_group(timed.firsts)  # a batch takes one use of each passage, so that no two share a pass
    batches = [[sentences[use] for use in np.flatnonzero(places == place)] for place in np.unique(places)]
    alone = seconds(lambda: [encoder.encode(batch) for batch in batches])
    yield "sampled uses", "passages", "encoder time, against one by one"
    yield len(sample), len(bounds) - 1, together / alone


TABLES = [planted, shuffled_dates, best_of_acl, best_of_demo, cost, encoder_time]
