"""SemEval-2015's task of dating, by each method."""

from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace

import numpy as np

from benchmarks import data
from benchmarks.measure import Table
from scan_core import Document, Index, InputError, Periods, Span, Target, extract_snippets, fit
from scan_core.dating.answers import DatingQuery, answer
from scan_core.dating.dater import Dater
from scan_core.dating.training import PERIODS, SENSE_OPTIONS, WORDS, train_dater

LOSS = np.array([0, 0.1, 0.15, 0.2, 0.4, 0.5, 0.6, 0.8, 0.9, 0.99])  # SemEval's, by intervals off
MOST_OFF = len(LOSS) - 1
GRAINS = "fine", "medium", "coarse"
FOLDS = 5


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
        dater, _ = train_dater(index, texts_of, periods, models, options)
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
                "scan over independent": _years(unlinked, "scan", queries),
                **{method: _years(dater, method, queries) for method in dater.blends},
            }
            for method, years in guesses.items():
                pairs = zip(test, years, strict=True)
                errors[method][grain] += [_intervals_off(record[grain], year) for record, year in pairs]
    return errors


def _years(dater: Dater, method: str, queries: list[DatingQuery]) -> list[int | None]:
    """The task asks for an answer to every snippet."""
    return [dated.fields["year"] for dated in answer(dater, method, queries, force=True)]


def _intervals_off(grain: dict, year: float | None) -> float:
    """How many intervals lie between a year's and the true one, or NaN for an abstention."""
    if year is None:
        return np.nan
    interval = max(sum(start <= year for start, _ in grain["intervals"]) - 1, 0)
    return min(abs(interval - grain["gold_index"]), MOST_OFF)


TABLES = [semeval]
