"""The collocates of a word's senses in two spans, measured against the whole corpus of each.

Everything in a long corpus drifts, so nearly every word gains new topics. A new topic keeps the word's own collocates
beside its new words. A new meaning does not.
"""

from dataclasses import dataclass

import numpy as np

from scan_core.arrays import Bools, Floats, unit
from scan_core.change.keywords import SpanCounts
from scan_core.senses.model import SenseModel

_LEAST_USES = 5  # of a sense in each span, for a drift
_CLEAR_MOVE = 2.5  # standard errors by which a word's rate must move, to be listed as gained or lost
_OVER_CHANCE = 2  # times the count that chance gives: only what lies above this makes a collocate
_NOISE = 0.5  # is taken off the root of each count as well


@dataclass(frozen=True)
class Drift:
    """How the words of one sense differ between two spans."""

    score: float  # from 0 to 1: 1 - the overlap of uses across the spans over that within them
    gained: list[str]
    lost: list[str]


class SenseCollocates:
    """The words around each of a model's K senses. Row 0 of each array is the reference, row 1 the focus."""

    def __init__(self, model: SenseModel, comparison: SpanCounts) -> None:
        bags = model.snippets.around
        self._model = model
        self._vocabulary = bags.vocabulary
        self._bags = bags.matrix  # (N, V)
        self._in_span = [span.holds(model.snippets.dates) for span in comparison.spans]
        self._counts = np.stack([(self._bags[uses].T @ model.undated[uses]).T for uses in self._in_span])  # (2, K, V)
        corpus_totals = np.maximum(comparison.counts.sum(axis=1, keepdims=True), 1)
        self._corpus_rates = (comparison.counts_of(bags.vocabulary) + 1) / corpus_totals  # (2, V)

    def departures(self) -> Floats:
        """(K,) from 0 to 1: how little a sense, in the span where its share is larger, has of the other's collocates.

        The departure is 1 - the cosine of the collocates' weights, over that of the sense that shares most.
        """
        in_reference, in_focus = self._in_span
        if not in_reference.any() or not in_focus.any():
            return np.zeros(self._model.senses)
        word_counts = self._counts.sum(axis=1)
        of_senses = _collocate_weights(self._counts, self._corpus_rates[:, None])
        of_word = _collocate_weights(word_counts, self._corpus_rates)
        if not of_word.any(axis=1).all():  # the corpus is little else than these uses
            of_senses = unit(self._counts)
            of_word = unit(word_counts)
        cosines = np.einsum("skv,sv->sk", of_senses, of_word[::-1])  # with the whole word in the other span
        best = cosines.max(axis=1, keepdims=True)
        from_focus, from_reference = np.where(best > 0, 1 - cosines / (best + 1e-12), 1)
        has_grown = self._shares(in_focus) > self._shares(in_reference)
        return np.where(has_grown, from_reference, from_focus)

    def drift(self, sense: int, count: int = 5) -> Drift | None:
        """How a sense's words differ, with up to `count` gained and lost. None unless it has five uses in each span."""
        has_sense = self._model.likeliest == sense
        bags = [self._bags[uses & has_sense].astype(float) for uses in self._in_span]
        sizes = np.array([bag.shape[0] for bag in bags])
        if sizes.min() < _LEAST_USES:
            return None
        sums = np.stack([bag.sum(axis=0) for bag in bags])

        with_themselves = [bag.multiply(bag).sum() for bag in bags]
        overlaps_within = ((sums**2).sum(axis=1) - with_themselves) / (sizes * (sizes - 1))
        overlap_across = sums[0] @ sums[1] / sizes.prod()
        score = 1 - overlap_across / overlaps_within.mean() if overlaps_within.any() else 0

        pooled_rates = sums.sum(axis=0) / sizes.sum()
        standard_errors = np.sqrt(pooled_rates * (1 / sizes).sum() + 1e-12)
        rises = (sums[1] / sizes[1] - sums[0] / sizes[0]) / standard_errors
        return Drift(max(float(score), 0), self._clearest(rises, count), self._clearest(-rises, count))

    def _shares(self, uses: Bools) -> Floats:
        """(K,) each sense's share of some uses."""
        senses = self._model.likeliest[uses]
        return np.bincount(senses, minlength=self._model.senses) / len(senses)

    def _clearest(self, moves: Floats, count: int) -> list[str]:
        """Up to `count` words that moved clearly, given (V,) each one's move in standard errors."""
        furthest = np.argsort(-moves, kind="stable")[:count]
        return [self._vocabulary[word] for word in furthest if moves[word] > _CLEAR_MOVE]


def _collocate_weights(counts: Floats, corpus_rates: Floats) -> Floats:
    """Vectors of length one: how far the root of each count exceeds the root of twice the count that chance gives."""
    by_chance = corpus_rates * counts.sum(axis=-1, keepdims=True)
    return unit(np.maximum(np.sqrt(counts) - np.sqrt(_OVER_CHANCE * by_chance) - _NOISE, 0))
