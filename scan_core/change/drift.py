"""The company that a word keeps in two spans, measured against the whole corpus of each.

Everything in a long corpus drifts, so nearly every word gains new topics. A new topic keeps the word's own collocates
beside its new words. A new meaning does not.
"""

from dataclasses import dataclass

import numpy as np

from scan_core.arrays import Floats, unit
from scan_core.change.keywords import SpanCounts
from scan_core.senses.model import SenseModel


@dataclass(frozen=True)
class Drift:
    """How the words of one sense differ between two spans."""

    score: float  # from 0 to 1: 1 - the overlap of uses across the spans over that within them
    gained: list[str]
    lost: list[str]


class SenseCollocates:
    def __init__(self, model: SenseModel, comparison: SpanCounts) -> None:
        self.model, bags = model, model.snippets.around
        self.vocabulary, self.matrix = bags.vocabulary, bags.matrix
        self.sides = [span.holds(model.snippets.years) for span in comparison.spans]
        self.counts = np.stack([(self.matrix[side].T @ model.undated[side]).T for side in self.sides])  # (2, K, V)
        self.background = comparison.counts_of(bags.vocabulary)
        self.totals = np.maximum(comparison.counts.sum(axis=1, keepdims=True), 1)

    def departures(self) -> Floats:
        """(K,) from 0 to 1: how little a sense, in the span where its share is larger, has of the other's collocates.

        A collocate weighs by how far the root of its count exceeds the root of twice the count that chance gives.
        The departure is 1 - the cosine of these weights, over that of the sense that shares most.
        """
        if not all(side.any() for side in self.sides):
            return np.zeros(self.model.senses)
        rates = (self.background + 1) / self.totals
        senses, whole = _collocates(self.counts, rates[:, None]), _collocates(self.counts.sum(axis=1), rates)
        if not whole.any(axis=1).all():  # the corpus is little else than these uses
            senses, whole = unit(self.counts), unit(self.counts.sum(axis=1))
        shared = np.einsum("skv,sv->sk", senses, whole[::-1])
        best = shared.max(axis=1, keepdims=True)
        in_reference, in_focus = np.where(best > 0, 1 - shared / (best + 1e-12), 1)
        before, after = (np.eye(self.model.senses)[self.model.likeliest[side]].mean(axis=0) for side in self.sides)
        return np.where(after > before, in_focus, in_reference)

    def drift(self, sense: int, count: int = 5) -> Drift | None:
        """None unless the sense has five uses in each span."""
        bags = [self.matrix[side & (self.model.likeliest == sense)].astype(float) for side in self.sides]
        sizes = np.array([bag.shape[0] for bag in bags])
        if sizes.min() < 5:
            return None
        sums = np.stack([bag.sum(axis=0) for bag in bags])
        within = ((sums**2).sum(axis=1) - [bag.multiply(bag).sum() for bag in bags]) / (sizes * (sizes - 1))
        score = 1 - sums[0] @ sums[1] / sizes.prod() / within.mean() if within.any() else 0
        mean = sums.sum(axis=0) / sizes.sum()
        surplus = (sums[1] / sizes[1] - sums[0] / sizes[0]) / np.sqrt(mean * (1 / sizes).sum() + 1e-12)
        gained, lost = (
            [self.vocabulary[word] for word in np.argsort(-z, kind="stable")[:count] if z[word] > 2.5]
            for z in (surplus, -surplus)
        )
        return Drift(max(float(score), 0), gained, lost)


def _collocates(counts: Floats, rates: Floats) -> Floats:
    expected = rates * counts.sum(axis=-1, keepdims=True)
    return unit(np.maximum(np.sqrt(counts) - np.sqrt(2 * expected) - 0.5, 0))
