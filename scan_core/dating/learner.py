"""Fitting a dater's tables to some of a corpus's passages."""

from collections.abc import Iterator
from typing import TypeVar

import numpy as np
from scipy.sparse import csr_array

from scan_core.arrays import Floats, Ints
from scan_core.dating.axis import Axis
from scan_core.dating.dater import SVMS, Linear, svm_features
from scan_core.dating.familiarity import Wording
from scan_core.dating.grams import Features, Grams
from scan_core.dating.holdout import Passages
from scan_core.dating.linear import fit_linear
from scan_core.dating.named_years import named_years, years_ahead
from scan_core.dating.rates import Rates
from scan_core.dating.scan import SenseTable
from scan_core.dating.texts import Texts, damping
from scan_core.index.index import Index
from scan_core.progress import Progress, checkpoint

_RIDGE_PENALTY = 1.0
_RIDGE_PASSES = 3
_SVM_PENALTY = 2.0
_BATCH = 500  # passages
_Item = TypeVar("_Item")


class Learner:
    """N passages as features, ready for fits on any part of them."""

    def __init__(self, index: Index, passages: Passages, axis: Axis, senses: int) -> None:
        self.pipeline = index.pipeline
        self.passages = passages
        self.axis = axis
        self.dates = index.dates[passages.rows]
        self.everything = np.arange(len(passages.rows))
        self._shares = axis.shares(axis.steps_of(self.dates.days))
        batches = list(self.batches(self.everything))
        self.grams = Grams.learn(((texts, passages.rows[members]) for texts, members in _checked(batches)), senses)
        self.features = Features.joined([self.grams.of(texts)[0] for texts, _ in _checked(batches)])
        self.wording = Wording.joined([Wording.of(texts) for texts, _ in _checked(batches)])
        self.lengths = self.wording.lengths
        self.years_ahead = np.concatenate([years_ahead(texts, axis.grid) for texts, _ in batches])
        self.named_years = {
            int(members[text]): years
            for texts, members in batches
            for text, years in named_years(texts, axis.grid).items()
        }

    def batches(self, passages: Ints) -> Iterator[tuple[Texts, Ints]]:
        """Some passages, tokenised a batch at a time, each batch with its members."""
        for members in _in_batches(passages):
            yield Texts([self.passages.texts[at] for at in members], self.pipeline), members

    def fit_rates(self, training: Ints) -> Rates:
        return Rates.fit(self.features, training, self.passages.rows, self._shares, self.grams.families)

    def fit_ridge(self, training: Ints, progress: Progress) -> Linear:
        targets = self._shares - self._shares[training].mean(axis=0)
        weights = _inverse_frequencies(self.features, training, len(self.grams.buckets))
        table = fit_linear(self.features, training, weights, targets, _RIDGE_PENALTY, False, _RIDGE_PASSES, progress)
        return Linear(table, weights)

    def signals(self, training: Ints, tested: Ints, progress: Progress) -> Floats:
        """(tested, signals, T) those of the rates and then the ridge's, once both are fitted on `training`."""
        ridge = self.fit_ridge(training, progress)
        rates = self.fit_rates(training)
        scales = ridge.scales(self.features, self.lengths)
        parts = []
        for members in _in_batches(tested):
            present = self.features.take(members)
            shape = len(members), len(ridge.table)
            weighted = csr_array((ridge.weights[present.columns], present.columns, present.bounds), shape)
            of_rates = rates.sums(present) * damping(self.lengths[members])[:, None, None]
            of_ridge = weighted @ ridge.table * scales[members, None]
            parts.append(np.concatenate([of_rates, of_ridge[:, None]], axis=1).astype(np.float16))
        return np.concatenate(parts)

    def fit_svms(self, senses: SenseTable, training: Ints, progress: Progress) -> dict[str, Linear]:
        """The paper's classifier, and the same with senses alone."""
        parts = []
        for texts, _ in self.batches(self.everything):
            features, tokens = self.grams.of(texts)
            parts.append(svm_features(features, tokens, senses.read(texts)[1], texts, self.grams.svm_columns)[0])
        features = Features.joined(parts)
        sense_count = len(senses.log_phi)
        weights = _inverse_frequencies(features, training, sense_count + int((self.grams.svm_columns >= 0).sum()))
        signs = np.full(self._shares.shape, -1, np.float32)  # 1 for a passage's own period
        signs[self.everything, self.axis.periods.of(self.dates)] = 1
        return {
            name: Linear(fit_linear(features, training, kept, signs, _SVM_PENALTY, True, progress=progress), kept)
            for name, kept in zip(SVMS, (weights, weights * (np.arange(len(weights)) < sense_count)), strict=True)
        }


def _in_batches(passages: Ints) -> Iterator[Ints]:
    return _checked([passages[start : start + _BATCH] for start in range(0, len(passages), _BATCH)])


def _checked(items: list[_Item]) -> Iterator[_Item]:
    for item in items:
        checkpoint()
        yield item


def _inverse_frequencies(features: Features, training: Ints, size: int) -> Floats:
    """(F,) each feature's inverse document frequency in the training passages, or 0 if they lack it."""
    counts = features.counts(training, size)
    smoothed = 1 + np.log((1 + len(training)) / (1 + counts))
    return np.where(counts > 0, smoothed, 0).astype(np.float32)
