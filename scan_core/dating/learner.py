"""Fitting a dater's tables to some of a corpus's passages."""

from collections.abc import Iterator

import numpy as np

from scan_core.arrays import Floats, Ints
from scan_core.dating.axis import Axis
from scan_core.dating.dater import Dater, svm_features
from scan_core.dating.grams import Features, Grams
from scan_core.dating.holdout import Passages
from scan_core.dating.linear import fit_linear
from scan_core.dating.rates import fit_rates
from scan_core.dating.scan import SenseTable
from scan_core.dating.texts import Texts
from scan_core.index.index import Index
from scan_core.progress import Progress, checkpoint, within

_RIDGE_PENALTY = 1.0
_SVM_PENALTY = 2.0
_BATCH = 500  # passages


class Learner:
    """The passages as features, ready for fits on any part of them."""

    def __init__(self, index: Index, passages: Passages, axis: Axis, senses: int) -> None:
        self.pipeline = index.pipeline
        self.passages = passages
        self.axis = axis
        self.dates = index.dates[passages.rows]
        self._everything = np.arange(len(passages.rows))
        with_documents = ((texts, passages.rows[members]) for texts, members in self.batches(self._everything))
        self.grams = Grams.learn(with_documents, senses)
        self.features = Features.joined([self.grams.of(texts)[0] for texts, _ in self.batches(self._everything)])

    def batches(self, passages: Ints) -> Iterator[tuple[Texts, Ints]]:
        """Some passages, tokenised a batch at a time, each batch with its members."""
        for start in range(0, len(passages), _BATCH):
            checkpoint()
            members = passages[start : start + _BATCH]
            yield Texts([self.passages.texts[at] for at in members], self.pipeline), members

    def fit(self, senses: SenseTable, training: Ints, progress: Progress) -> Dater:
        """A dater that has learned from the passages in `training`. It has no blends yet."""
        for_svm = self._svm_features(senses, progress)
        sense_count = len(senses.log_phi)
        gram_count = int((self.grams.svm_columns >= 0).sum())
        svm_weights = _inverse_frequencies(for_svm, training, sense_count + gram_count)
        sense_weights = svm_weights.copy()
        sense_weights[sense_count:] = 0
        ridge_weights = _inverse_frequencies(self.features, training, len(self.grams.buckets))
        weights = {"ridge": ridge_weights, "svm": svm_weights, "svm_senses": sense_weights}

        shares = self.axis.shares(self.axis.steps_of(self.dates.days))
        tables = {"rates": fit_rates(self.features, training, self.passages.rows, shares, self.grams.families)}
        centred = shares - shares[training].mean(axis=0)
        tables["ridge"] = fit_linear(
            self.features, training, ridge_weights, centred, _RIDGE_PENALTY, progress=within(progress, 0.2, 0.8)
        )
        signs = np.full(shares.shape, -1, np.float32)  # 1 for a passage's own period
        signs[self._everything, self.axis.periods.of(self.dates)] = 1
        for name in ("svm", "svm_senses"):
            tables[name] = fit_linear(
                for_svm, training, weights[name], signs, _SVM_PENALTY, hinge=True, progress=within(progress, 0.8, 0.8)
            )
        return Dater(self.pipeline, self.axis, senses, {}, self.grams, tables, weights)

    def _svm_features(self, senses: SenseTable, progress: Progress) -> Features:
        """The SVM's features of all passages, which depend on the senses."""
        parts = []
        for texts, _ in self.batches(self._everything):
            progress(0)
            features, tokens = self.grams.of(texts)
            _, token_senses = senses.read(texts)
            part, _ = svm_features(features, tokens, token_senses, texts, self.grams.svm_columns)
            parts.append(part)
        return Features.joined(parts)


def _inverse_frequencies(features: Features, training: Ints, size: int) -> Floats:
    """(F,) each feature's inverse document frequency in the training passages, or 0 if they lack it."""
    counts = np.zeros(size, np.int32)
    for text in training:
        counts[features.of_text(text)] += 1
    smoothed = 1 + np.log((1 + len(training)) / (1 + counts))
    return np.where(counts > 0, smoothed, 0).astype(np.float32)
