"""Accuracy, calibration and speed of dating."""

import re
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace

import numpy as np

from app.processes import demo
from benchmarks import data
from benchmarks.measure import Table, memory_mb, p95_ms, scratch_server, seconds
from scan_core import Document, Index, InputError, Periods, Span, Target, extract_snippets, fit
from scan_core.dating.answers import DatingQuery, answer
from scan_core.dating.dater import METHODS, Dater
from scan_core.dating.training import PERIODS, SENSE_OPTIONS, WORDS, train_dater
from tests.client import Corpus, ok, result

LOSS = np.array([0, 0.1, 0.15, 0.2, 0.4, 0.5, 0.6, 0.8, 0.9, 0.99])  # SemEval's, by intervals off
GRAINS = "fine", "medium", "coarse"


def demo_split() -> tuple[list[dict], list[dict], np.ndarray]:
    """The addresses of years not ending in 2 or 7; and passages of the others that name no year, with their years."""
    training, snippets, years, rng = [], [], [], np.random.default_rng(0)
    for record in demo.documents():
        year, words = int(str(record["date"])[:4]), record["text"].split()
        if year % 5 != 2:
            training.append(record)
            continue
        for length in rng.integers(40, 101, 40):
            text = " ".join(words[(start := rng.integers(len(words) - length)) : start + length])
            if not re.search(r"\b\d{4}\b", text):
                snippets.append({"text": text})
                years.append(year)
    return training, snippets, np.array(years)


def demo_corpus() -> Table:
    training, snippets, years = demo_split()
    with scratch_server() as client:
        corpus = Corpus.create(client)
        corpus.upload(training)
        taken = seconds(lambda: result(client, corpus.post("/dater", holdout="document"), 900, 0.5))
        peak = memory_mb(client)

        def dates(own: list[dict], **options: object) -> list[dict]:
            return ok(corpus.post("/dates", snippets=own, **options))["items"]

        yield f"{len(years):,} passages", "mean error, years", "80% interval holds"
        yield "constant", np.abs(years - np.median(years)).mean(), ""
        for method in ("scan", "svm", "ensemble"):
            found = dates(snippets[:1000], method=method) + dates(snippets[1000:], method=method)
            lower, year, upper = np.array(
                [[item[name] or 1900 for name in ("lower", "year", "upper")] for item in found]
            ).T
            yield method, np.abs(year - years).mean(), np.mean((lower <= years) & (years <= upper))
        start = time.perf_counter()
        count = sum(len(dates(snippets[at : at + 500])) for at in range(0, len(snippets), 500))
        yield "snippets a second, in batches of 500", round(count / (time.perf_counter() - start)), ""
        yield "one snippet, p95, ms", p95_ms([seconds(lambda own=own: dates([own])) for own in snippets[:300]]), ""
        yield "MB, serving and at the peak of training", f"{memory_mb(client, 'VmRSS')}, {peak}", ""
        yield "training, seconds", round(taken), ""


def _dater(records: list[dict], engine: str) -> Dater:
    documents = [Document.from_record({"id": at, "text": r["text"], "date": r["year"]}) for at, r in enumerate(records)]
    index, options = Index.build(documents), replace(SENSE_OPTIONS, engine=engine)
    periods = Periods.covering(index.span, about=PERIODS)

    def modelled(word: str) -> tuple | None:
        with suppress(InputError):
            return word, 5, fit(extract_snippets(index, Target.of_term(word)), periods, options)

    with ThreadPoolExecutor(2) as pool:
        models = filter(None, pool.map(modelled, index.most_frequent(WORDS)))
        return train_dater(index, lambda own: ((at, documents[at].text) for at in own), models, periods, options)[0]


def semeval() -> Table:
    """The paper's Table 4. An answer is the interval that holds its `year`; abstaining costs 0.99."""
    yield "task", "method", *(f"{measure}, {grain}" for measure in ("score", "precision") for grain in GRAINS)
    for task in (2, 1):
        records = [record for part in ("train", "test") for record in data.records(f"dte/task{task}_{part}.jsonl.gz")]
        rng, offs = np.random.default_rng(0), defaultdict(lambda: defaultdict(list))
        folds = rng.permutation(len(records)) % 5
        for fold in range(5):
            training = [r for r, own in zip(records, folds, strict=True) if own != fold and r["text"].strip()]
            test = [r for r, own in zip(records, folds, strict=True) if own == fold]
            dater, unlinked = _dater(training, "fast"), _dater(training, "independent")
            for grain in GRAINS:
                queries = [DatingQuery(r["text"], [Span(*pair) for pair in r[grain]["intervals"]]) for r in test]
                years = {
                    "random": [rng.choice(query.intervals).start for query in queries],
                    "constant": [np.median([r["year"] for r in training])] * len(test),
                    "scan over independent": [item.year for item in answer(unlinked, "scan", queries)],
                    **{method: [item.year for item in answer(dater, method, queries)] for method in METHODS},
                }
                for method, own in years.items():
                    offs[method][grain] += [_off(r[grain], year) for r, year in zip(test, own, strict=True)]
        for method, by_grain in offs.items():
            off = np.array(list(by_grain.values()))
            yield (
                task,
                method,
                *(1 - LOSS[np.nan_to_num(off, nan=9).astype(int)].mean(axis=1)),
                *((off == 0).sum(axis=1) / np.isfinite(off).sum(axis=1)),
            )


def _off(grain: dict, year: float | None) -> float:
    if year is None:
        return np.nan
    return min(abs(max(sum(start <= year for start, _ in grain["intervals"]) - 1, 0) - grain["gold_index"]), 9)


TABLES = [demo_corpus, semeval]
