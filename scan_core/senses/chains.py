"""Collapsed Gibbs sampling for a mixture whose senses keep their words through time."""

import numpy as np

from scan_core.arrays import Floats, Ints, kernel
from scan_core.corpus.snippets import Bags


class Chain:
    """One chain. `groups` (N,) puts each use in a period, whose sense counts inform its prior."""

    def __init__(
        self,
        bags: Bags,
        groups: Ints,
        senses: int,
        word_prior: Floats,
        share_prior: float,
        rng: np.random.Generator,
    ) -> None:
        self._data = bags.words, bags.bounds, groups, word_prior, share_prior
        self._rng = rng
        self.assignments = rng.integers(senses, size=len(bags))
        self._sums = np.zeros((len(bags), senses))

    def run(self, sweeps: int, record: bool) -> None:
        """Advance the chain. With `record`, the sweeps count towards `undated`."""
        _sweep(*self._data, self.assignments, self._sums, record, sweeps, self._rng)

    @property
    def undated(self) -> Floats:
        """(N, K) each use's mean leave-one-out probabilities, under the overall shares of the senses."""
        return self._sums / self._sums.sum(axis=1, keepdims=True)


@kernel
def _sweep(
    words: Ints,
    bounds: Ints,
    groups: Ints,
    word_prior: Floats,
    share_prior: float,
    assignments: Ints,
    sums: Floats,
    record: bool,
    sweeps: int,
    rng: np.random.Generator,
) -> None:
    uses, senses = sums.shape
    word_counts = np.empty((len(word_prior), senses))
    for word in range(len(word_prior)):
        word_counts[word] = word_prior[word]
    totals = np.full(senses, word_prior.sum())
    sizes = np.full(senses, share_prior)
    group_counts = np.full((groups.max() + 1, senses), share_prior)
    for use in range(uses):
        sense = assignments[use]
        for at in range(bounds[use], bounds[use + 1]):
            word_counts[words[at], sense] += 1
        totals[sense] += bounds[use + 1] - bounds[use]
        sizes[sense] += 1
        group_counts[groups[use], sense] += 1
    scales = 1 / totals
    weights = np.empty(senses)
    for _ in range(sweeps):
        for use in range(uses):
            first, stop, group, sense = bounds[use], bounds[use + 1], groups[use], assignments[use]
            for at in range(first, stop):
                word_counts[words[at], sense] -= 1
            totals[sense] -= stop - first
            scales[sense] = 1 / totals[sense]
            sizes[sense] -= 1
            group_counts[group, sense] -= 1
            weights[:] = 1.0
            for at in range(first, stop):
                for k in range(senses):
                    weights[k] *= word_counts[words[at], k] * scales[k]
                if (at - first) & 31 == 31:
                    weights /= weights.max()
            total, undated_total = 0.0, 0.0
            for k in range(senses):
                undated_total += weights[k] * sizes[k]
                total += weights[k] * group_counts[group, k]
            if record:
                for k in range(senses):
                    sums[use, k] += weights[k] * sizes[k] / undated_total
            left, sense = rng.random() * total, 0
            while sense < senses - 1:
                left -= weights[sense] * group_counts[group, sense]
                if left < 0:
                    break
                sense += 1
            assignments[use] = sense
            for at in range(first, stop):
                word_counts[words[at], sense] += 1
            totals[sense] += stop - first
            scales[sense] = 1 / totals[sense]
            sizes[sense] += 1
            group_counts[group, sense] += 1
