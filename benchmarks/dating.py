"""Accuracy, calibration and speed of dating."""

import re
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from functools import partial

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
MOST_OFF = len(LOSS) - 1
GRAINS = "fine", "medium", "coarse"
FOLDS = 5
ABSTENTION_YEAR = 1900  # what an abstention on the demo is scored as


def demo_split() -> tuple[list[dict], list[dict], np.ndarray]:
    """The addresses of years not ending in 2 or 7; and passages of the others that name no year, with their years."""
    training = []
    snippets = []
    years = []
    rng = np.random.default_rng(0)
    for record in demo.documents():
        year = int(str(record["date"])[:4])
        if year % 5 != 2:
            training.append(record)
            continue
        words = record["text"].split()
        for length in rng.integers(40, 101, 40):
            start = rng.integers(len(words) - length)
            text = " ".join(words[start : start + length])
            if not re.search(r"\b\d{4}\b", text):
                snippets.append({"text": text})
                years.append(year)
    return training, snippets, np.array(years)


def demo_corpus() -> Table:
    """Each method's error on held-out years, and what dating costs over HTTP."""
    training, snippets, years = demo_split()
    with scratch_server() as client:
        corpus = Corpus.create(client)
        corpus.upload(training)
        training_seconds = seconds(lambda: result(client, corpus.post("/dater", holdout="document"), 900, 0.5))
        peak = memory_mb(client)

        def dates(batch: list[dict], **options: object) -> list[dict]:
            return ok(corpus.post("/dates", snippets=batch, **options))["items"]

        yield f"{len(years):,} passages", "mean error, years", "80% interval holds"
        yield "constant", np.abs(years - np.median(years)).mean(), ""
        for method in ("scan", "svm", "ensemble"):
            answers = dates(snippets[:1000], method=method) + dates(snippets[1000:], method=method)
            lower, year, upper = (
                np.array([dated[name] or ABSTENTION_YEAR for dated in answers]) for name in ("lower", "year", "upper")
            )
            yield method, np.abs(year - years).mean(), np.mean((lower <= years) & (years <= upper))
        start = time.perf_counter()
        count = sum(len(dates(snippets[at : at + 500])) for at in range(0, len(snippets), 500))
        yield "snippets a second, in batches of 500", round(count / (time.perf_counter() - start)), ""
        yield "one snippet, p95, ms", p95_ms([seconds(partial(dates, [snippet])) for snippet in snippets[:300]]), ""
        yield "MB, serving and at the peak of training", f"{memory_mb(client, 'VmRSS')}, {peak}", ""
        yield "training, seconds", round(training_seconds), ""


def demo_by_author() -> Table:
    """The report of the demo's own dater, which holds out whole presidents."""
    with scratch_server() as client:
        corpus = Corpus.create(client)
        corpus.upload(list(demo.documents()))
        result(client, corpus.post("/dater"), 900, 0.5)
        report = corpus.get("/dater")
    yield f"{report['passages']:,} passages", "mean error, years", "80% interval holds"
    for method in report["methods"]:
        yield method["method"], method["mean_error"], method["coverage"]


def news() -> Table:
    """A dater of every tenth headline of `nyt`: its own report, and its error on headlines that were never uploaded."""
    records = list(data.records("nyt/headlines.jsonl.gz"))
    unseen = records[5::100]
    with scratch_server() as client:
        corpus = Corpus.create(client)
        corpus.upload(records[::10])
        result(client, corpus.post("/dater"), 900, 0.5)
        report = corpus.get("/dater")
        answers = []
        for start in range(0, len(unseen), 500):
            snippets = [{"text": record["text"]} for record in unseen[start : start + 500]]
            answers += ok(corpus.post("/dates", snippets=snippets))["items"]
    yield f"{report['passages']:,} passages", "mean error, months", "median", "80% interval holds", "its width"
    for method in report["methods"]:
        errors = 12 * method["mean_error"], 12 * method["median_error"]
        yield method["method"], *errors, method["coverage"], 12 * method["mean_width"]
    dates = [
        (record["date"], dated["lower_date"], dated["date"], dated["upper_date"])
        for record, dated in zip(unseen, answers, strict=True)
        if not dated["abstained"]
    ]
    truth, lower, median, upper = np.array(dates, "datetime64[D]").astype("datetime64[M]").astype(int).T
    off = np.abs(median - truth)
    holds = np.mean((lower <= truth) & (truth <= upper))
    yield f"{report['best']}, on {len(off):,} unseen", off.mean(), np.median(off), holds, np.mean(upper - lower + 1)


def _dater(records: list[dict], engine: str) -> Dater:
    """A dater that is trained on SemEval's snippets."""
    documents = [
        Document.from_record({"id": at, "text": record["text"], "date": record["year"]})
        for at, record in enumerate(records)
    ]
    index = Index.build(documents)
    options = replace(SENSE_OPTIONS, engine=engine)
    periods = Periods.covering(index.span, about=PERIODS)

    def modelled(word: str) -> tuple | None:
        with suppress(InputError):
            return word, 5, fit(extract_snippets(index, Target.of_term(word)), periods, options)

    def texts_of(numbers: list[int]) -> list[tuple[int, str]]:
        return [(number, documents[number].text) for number in numbers]

    with ThreadPoolExecutor(2) as pool:
        models = filter(None, pool.map(modelled, index.most_frequent(WORDS)))
        dater, _ = train_dater(index, texts_of, models, periods, options)
    return dater


def semeval() -> Table:
    """Frermann and Lapata's Table 4. An answer is the interval that holds its `year`; abstaining costs 0.99."""
    yield "task", "method", *(f"{measure}, {grain}" for measure in ("score", "precision") for grain in GRAINS)
    for task in (2, 1):
        records = [record for part in ("train", "test") for record in data.records(f"dte/task{task}_{part}.jsonl.gz")]
        for method, by_grain in _cross_validated(records).items():
            off = np.array(list(by_grain.values()))  # (grains, snippets)
            scores = 1 - LOSS[np.nan_to_num(off, nan=MOST_OFF).astype(int)].mean(axis=1)
            precisions = (off == 0).sum(axis=1) / np.isfinite(off).sum(axis=1)
            yield task, method, *scores, *precisions


def _cross_validated(records: list[dict]) -> dict[str, dict[str, list[float]]]:
    """For each method and grain, by how many intervals each snippet's answer is off."""
    rng = np.random.default_rng(0)
    folds = rng.permutation(len(records)) % FOLDS
    errors = defaultdict(lambda: defaultdict(list))
    for fold in range(FOLDS):
        training = [records[at] for at in np.flatnonzero(folds != fold) if records[at]["text"].strip()]
        test = [records[at] for at in np.flatnonzero(folds == fold)]
        dater = _dater(training, "fast")
        unlinked = _dater(training, "independent")
        for grain in GRAINS:
            queries = [
                DatingQuery(record["text"], [Span(*pair) for pair in record[grain]["intervals"]]) for record in test
            ]
            guesses = {
                "random": [rng.choice(query.intervals).start for query in queries],
                "constant": [np.median([record["year"] for record in training])] * len(test),
                "scan over independent": [dated.fields["year"] for dated in answer(unlinked, "scan", queries)],
                **{method: [dated.fields["year"] for dated in answer(dater, method, queries)] for method in METHODS},
            }
            for method, years in guesses.items():
                pairs = zip(test, years, strict=True)
                errors[method][grain] += [_intervals_off(record[grain], year) for record, year in pairs]
    return errors


def _intervals_off(grain: dict, year: float | None) -> float:
    """How many intervals lie between a year's and the true one, or NaN for an abstention."""
    if year is None:
        return np.nan
    interval = max(sum(start <= year for start, _ in grain["intervals"]) - 1, 0)
    return min(abs(interval - grain["gold_index"]), MOST_OFF)


TABLES = [demo_corpus, demo_by_author, news, semeval]
