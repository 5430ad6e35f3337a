"""Training a dater: fit every method without some documents, calibrate on those, then fit on all."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from scipy.ndimage import gaussian_filter1d
from scipy.special import softmax

from scan_core.arrays import Floats, Ints, turns
from scan_core.corpus.index import Index
from scan_core.dating.calibration import Axis, Blend, TextScores, calibrate, quantiles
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
_ENOUGH_TESTED = 4000  # held-out passages
_TESTED_FROM_A_DOCUMENT = 60
_DENSITY_PERIODS = 1.5  # the deviation over which the amount of text is smoothed
_DENSITY_FLOOR = 0.01  # of the mean amount, so that a year in a gap is not ruled out
_SIGNALS = sorted({name for names in METHODS.values() for name in names})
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
    """A dater, and how it did on held-out text.

    `models` gives each word with its window and its model, fitted on `periods` with `options`.
    """
    axis = Axis.of(index.span, periods)
    folds, held_by = folds_of(index, holdout, options.seed)
    passages = passages_of(index, texts_of, options.seed)
    passage_folds = folds[passages.rows]
    tests = _test_passages(passages, passage_folds)
    whole_tables, fold_tables = _word_tables(index, models, periods, folds, len(tests), options, progress)
    if not whole_tables:
        raise TooLittleDataError("No word has enough uses for a model. Add documents.")
    learner = _Learner(index, passages, axis, senses=sum(len(table.log_phi) for table in whole_tables))

    fit_count = len(tests) + 1
    scores = []
    for fold, test in enumerate(tests):
        step = within(progress, fold / fit_count, (fold + 1) / fit_count)
        # Each fold's tables and dater are let go as soon as they have served, since they are large.
        dater = learner.fit(SenseTable.of(fold_tables.pop(0)), np.flatnonzero(passage_folds != fold), step)
        scores += [dater.read(texts, _SIGNALS).scores(axis.grid) for texts, _ in learner.batches(test)]
        del dater

    last_step = within(progress, len(tests) / fit_count, 1)
    true_years = learner.years[np.concatenate(tests)]
    blends, answers = _calibrated(_joined(scores), true_years, axis, _density(learner.years, axis), last_step)
    senses = SenseTable.of(whole_tables)
    del whole_tables
    dater = learner.fit(senses, np.arange(len(passages.rows)), last_step)
    return replace(dater, blends=blends), HeldOut(held_by, true_years, answers)


def _test_passages(passages: Passages, passage_folds: Ints) -> list[Ints]:
    """The passages that are tested in each fold, for only as many folds as it takes to have enough."""
    is_tested = turns(passages.rows) < _TESTED_FROM_A_DOCUMENT
    tests: list[Ints] = [np.flatnonzero((passage_folds == fold) & is_tested) for fold in range(FOLDS)]
    so_far = np.cumsum([len(test) for test in tests])
    return tests[: 1 + int(np.searchsorted(so_far, _ENOUGH_TESTED))]


def _word_tables(
    index: Index,
    models: Iterable[tuple[str, int, SenseModel]],
    periods: Periods,
    folds: Ints,
    fold_count: int,
    options: FitOptions,
    progress: Progress,
) -> tuple[list[WordTable], list[list[WordTable]]]:
    """Each word's table from all its uses; and for each fold, its table without that fold's documents."""
    whole = []
    by_fold: list[list[WordTable]] = [[] for _ in range(fold_count)]
    for word, window, model in models:
        progress(0)
        whole.append(WordTable.of(word, window, model, periods))
        use_folds = folds[index.rows_of(model.snippets.documents)]
        for fold, tables in enumerate(by_fold):
            tables.append(WordTable.from_some(word, window, model, use_folds != fold, options))
    return whole, by_fold


def _density(years: Ints, axis: Axis) -> Floats:
    """(G,) the log of how many passages lie around each year."""
    counts = axis.grid.tally(years).astype(float)
    smoothed = gaussian_filter1d(counts, _DENSITY_PERIODS * axis.periods.width / axis.grid.width)
    return np.log(smoothed + _DENSITY_FLOOR * counts.mean())


def _calibrated(
    scores: TextScores, years: Ints, axis: Axis, density: Floats, progress: Progress
) -> tuple[dict[str, Blend], dict[str, Ints]]:
    """Each method's blend; and its answers for the held-out passages, beside those of a constant guess."""
    constant = np.quantile(years, [0.1, 0.5, 0.9]).astype(int)
    answers = {"constant": np.repeat(constant[:, None], len(years), axis=1)}
    blends = {}
    for method, signals in METHODS.items():
        progress(0)
        blends[method] = calibrate(scores, years, signals, method.startswith("ensemble"), axis, density)
        answers[method] = axis.years_at(quantiles(softmax(blends[method].logits(scores, axis), axis=1)))
    return blends, answers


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


def _joined(parts: Sequence[TextScores]) -> TextScores:
    firsts = np.cumsum([0, *(len(part.lengths) for part in parts)]).tolist()
    return TextScores(
        {name: np.concatenate([part.signals[name] for part in parts]) for name in parts[0].signals},
        np.concatenate([part.lengths for part in parts]),
        {first + text: own for first, part in zip(firsts, parts, strict=False) for text, own in part.named.items()},
    )
