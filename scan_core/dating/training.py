"""Training a dater: fit every method without some documents, calibrate on those, then fit on all."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from scipy.ndimage import gaussian_filter1d
from scipy.special import softmax

from scan_core.arrays import Ints, turns
from scan_core.corpus.index import Index
from scan_core.dating.calibration import Axis, Scores, calibrate, quantiles
from scan_core.dating.dater import METHODS, Dater, svm_rows
from scan_core.dating.grams import Grams, Rows
from scan_core.dating.holdout import FOLDS, Holdout, Passages, TextsOf, folds_of, passages_of
from scan_core.dating.linear import fit_linear
from scan_core.dating.rates import fit_rates
from scan_core.dating.scan import SenseTable, WordTable
from scan_core.dating.texts import Texts
from scan_core.errors import TooLittleDataError
from scan_core.periods import Periods
from scan_core.progress import Progress, no_progress, within
from scan_core.senses.model import SenseModel
from scan_core.senses.options import FitOptions

WORDS, PERIODS = 500, 50  # by default: how many words are modelled, and about how many periods the axis has
SENSE_OPTIONS = FitOptions(
    4,
    min_count=3,
    max_vocabulary=1000,
    max_uses_per_period=500,
)
_ENOUGH, _A_DOCUMENT = 4000, 60  # held-out passages: in all, and from one document
_RIDGE, _SVM = 1.0, 2.0  # penalties
_BATCH = 500


@dataclass(frozen=True)
class HeldOut:
    """How a dater did on text that it had not seen."""

    holdout: Holdout
    years: Ints  # (N,)
    answers: dict[str, Ints]  # for each method (3, N): lower end, year, upper end


def train_dater(
    index: Index,
    texts_of: TextsOf,
    models: Iterable[tuple[str, int, SenseModel]],
    periods: Periods,
    options: FitOptions = SENSE_OPTIONS,
    holdout: Holdout = "auto",
    progress: Progress = no_progress,
) -> tuple[Dater, HeldOut]:
    """`models` gives each word with its window and its model, fitted on `periods` with `options`."""
    axis, (folds, held) = Axis.of(index.span, periods), folds_of(index, holdout, options.seed)
    passages = passages_of(index, texts_of, options.seed)
    early = turns(passages.rows)
    tests = [np.flatnonzero((folds[passages.rows] == fold) & (early < _A_DOCUMENT)) for fold in range(FOLDS)]
    tests = tests[: 1 + int(np.searchsorted(np.cumsum([len(test) for test in tests]), _ENOUGH))]
    tables: list[list[WordTable]] = [[] for _ in range(len(tests) + 1)]
    for word, window, model in models:
        progress(0)
        tables[-1].append(WordTable.of(word, window, model, periods))
        own = folds[index.rows_of(model.snippets.documents)]
        for fold in range(len(tests)):
            tables[fold].append(WordTable.from_some(word, window, model, own != fold, options))
    if not tables[-1]:
        raise TooLittleDataError("No word has enough uses for a model. Add documents.")
    learner, parts = _Learner(index, passages, axis, sum(len(table.log_phi) for table in tables[-1])), []
    signals = sorted({name for names in METHODS.values() for name in names})
    for fold, test in enumerate(tests):
        step = within(progress, fold / (len(tests) + 1), (fold + 1) / (len(tests) + 1))
        dater = learner.fit(SenseTable.of(tables.pop(0)), np.flatnonzero(folds[passages.rows] != fold), step)
        parts += [dater.read(texts, signals).scores(axis.grid) for texts, _ in learner.batches(test)]
        del dater
    years, scores = learner.years[np.concatenate(tests)], _joined(parts)
    counts = axis.grid.tally(learner.years).astype(float)
    density = np.log(gaussian_filter1d(counts, 1.5 * periods.width / axis.grid.width) + 0.01 * counts.mean())
    blends, answers = (
        {},
        {"constant": np.repeat(np.quantile(years, [0.1, 0.5, 0.9]).astype(int)[:, None], len(years), 1)},
    )
    for method, names in METHODS.items():
        progress(len(tests) / (len(tests) + 1))
        blends[method] = calibrate(scores, years, names, method.startswith("ensemble"), axis, density)
        answers[method] = axis.years_at(quantiles(softmax(blends[method].logits(scores, axis), axis=1)))
    step = within(progress, len(tests) / (len(tests) + 1), 1)
    dater = learner.fit(SenseTable.of(tables.pop()), np.arange(len(passages.rows)), step)
    return replace(dater, blends=blends), HeldOut(held, years, answers)


class _Learner:
    """The passages as features, ready for fits on any part of them."""

    def __init__(self, index: Index, passages: Passages, axis: Axis, senses: int) -> None:
        self.pipeline, self.passages, self.axis = index.pipeline, passages, axis
        self.years, everything = index.years[passages.rows], np.arange(len(passages.rows))
        self.grams = Grams.learn(((texts, passages.rows[own]) for texts, own in self.batches(everything)), senses)
        self.rows = Rows.joined([self.grams.of(texts)[0] for texts, _ in self.batches(everything)])

    def batches(self, chosen: Ints) -> Iterator[tuple[Texts, Ints]]:
        for start in range(0, len(chosen), _BATCH):
            own = chosen[start : start + _BATCH]
            yield Texts([self.passages.texts[at] for at in own], self.pipeline), own

    def fit(self, senses: SenseTable, chosen: Ints, progress: Progress) -> Dater:
        grams, shares, parts = self.grams, self.axis.shares(self.years), []
        for texts, _ in self.batches(np.arange(len(shares))):
            progress(0)
            parts.append(svm_rows(*grams.of(texts), senses.read(texts)[1], texts, grams.svm_columns)[0])
        paper, count = Rows.joined(parts), len(senses.log_phi)
        tables = {"rates": fit_rates(self.rows, chosen, self.passages.rows, shares, grams.families)}
        rarity = _rarity(paper, chosen, count + int((grams.svm_columns >= 0).sum()))
        weights = {
            "ridge": _rarity(self.rows, chosen, len(grams.buckets)),
            "svm": rarity,
            "svm_senses": rarity * (np.arange(len(rarity)) < count),
        }
        targets = shares - shares[chosen].mean(axis=0)
        tables["ridge"] = fit_linear(
            self.rows, chosen, weights["ridge"], targets, _RIDGE, progress=within(progress, 0.2, 0.8)
        )
        classes = 2 * np.eye(shares.shape[1], dtype=np.float32)[self.axis.periods.of(self.years)] - 1
        for name in ("svm", "svm_senses"):
            tables[name] = fit_linear(
                paper, chosen, weights[name], classes, _SVM, True, progress=within(progress, 0.8, 0.8)
            )
        return Dater(self.pipeline, self.axis, senses, {}, grams, tables, weights)


def _rarity(rows: Rows, chosen: Ints, size: int) -> Any:
    """Inverse document frequency, and 0 for a feature that the chosen texts lack."""
    counts = np.zeros(size, np.int32)
    for text in chosen:
        counts[rows.columns[rows.bounds[text] : rows.bounds[text + 1]]] += 1
    return ((counts > 0) * (1 + np.log((1 + len(chosen)) / (1 + counts)))).astype(np.float32)


def _joined(parts: Sequence[Scores]) -> Scores:
    firsts = np.cumsum([0, *(len(part.lengths) for part in parts)]).tolist()
    return Scores(
        {name: np.concatenate([part.signals[name] for part in parts]) for name in parts[0].signals},
        np.concatenate([part.lengths for part in parts]),
        {first + text: own for first, part in zip(firsts, parts, strict=False) for text, own in part.named.items()},
    )
