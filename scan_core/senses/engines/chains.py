"""Sixteen collapsed Gibbs chains on a mixture whose words and shares do not depend on time.

With φ and ψ integrated out, a use draws cluster k with weight (m[k] + α) times the product over its words of
(n[k, w] + β) / (n[k] + V β), all counted without that use. Here m[k] is the number of uses in the cluster, n[k, w] the
count of a word in it, and n[k] that of all its words.

The chains run in the lanes of one vector. `tests/core/test_lanes.py` has the same sweep in plain NumPy, for one chain.
"""

from dataclasses import dataclass

import numpy as np
from scipy.special import gammaln

from scan_core.arrays import Bools, Floats, Ints, kernel
from scan_core.progress import Progress
from scan_core.senses.engines.lanes import LANES, Lanes, differ, equal, larger, less, load, smaller, store, uniform
from scan_core.senses.options import Priors
from scan_core.targets.snippets import Bags

SWEEPS_A_ROUND = 10  # convergence is tested after each round
MIN_ROUNDS = 5  # before recording starts
MAX_ROUNDS = 20  # after which recording starts, converged or not
RECORDED_ROUNDS = 4  # over which the uses' probabilities are averaged
TOLERANCE = 4e-4  # a gain in log probability, for each word and round, that counts as none
_GAIN_ROUNDS = 3  # the last rounds, over which that gain is averaged
_WORDS_AT_ONCE = 12  # factors that are multiplied before the weights are normalised again
_LEAST_WEIGHT = 1e-18  # with `_MOST_WEIGHT`, about the root of what float32 holds
_MOST_WEIGHT = 1e18


@dataclass(frozen=True)
class Chains:
    probabilities: Floats  # (chains, N, K) each use's cluster, with the use left out, averaged over sweeps
    sweeps: int
    converged: bool


def run_chains(
    bags: Bags, clusters: int, priors: Priors, anchors: Ints, rng: np.random.Generator, progress: Progress
) -> Chains:
    """The uses' probabilities in each chain, recorded once the chains' mean log probability has levelled off.

    A use with an anchor stays in that cluster.
    """
    sampler = Sampler(bags, clusters, priors, anchors, rng)

    def run_round(number: int, record: bool) -> None:
        for _ in range(SWEEPS_A_ROUND):
            sampler.sweep(record)
            progress(number / (MAX_ROUNDS + RECORDED_ROUNDS))

    trace: list[float] = []
    converged = False
    while not converged and len(trace) < MAX_ROUNDS:
        run_round(len(trace), record=False)
        trace.append(sampler.log_probability())
        converged = _has_levelled_off(trace, len(bags.words))
    for number in range(RECORDED_ROUNDS):
        run_round(MAX_ROUNDS + number, record=True)

    sums_by_chain = np.ascontiguousarray(sampler.probability_sums.transpose(2, 0, 1))
    probabilities = sums_by_chain / np.float32(RECORDED_ROUNDS * SWEEPS_A_ROUND)
    return Chains(probabilities, (len(trace) + RECORDED_ROUNDS) * SWEEPS_A_ROUND, converged)


def _has_levelled_off(trace: list[float], word_count: int) -> bool:
    """Whether the log probability, of which `trace` has one value a round, has stopped rising."""
    if len(trace) < MIN_ROUNDS:
        return False
    gain = (trace[-1] - trace[-1 - _GAIN_ROUNDS]) / _GAIN_ROUNDS
    return bool(gain <= TOLERANCE * word_count + 1)


class Sampler:
    """All the chains, from a random start. The last axis of each array of their state has a lane for each chain."""

    def __init__(self, bags: Bags, clusters: int, priors: Priors, anchors: Ints, rng: np.random.Generator) -> None:
        vocabulary_size = len(bags.vocabulary)
        self._bags = bags
        self._is_anchored = anchors >= 0
        self._share_prior = priors.share_concentration  # α
        self._total_word_prior = vocabulary_size * priors.word_concentration  # V β

        # Three numbers for each entry of `bags.words`: how often its bag has the word, β plus the copies before it,
        # and one over the word's overall frequency. The last keeps products within float32, and cancels between
        # clusters.
        self._copies, earlier_copies = _repeats(bags.words, bags.bounds, vocabulary_size)
        self._pseudo_counts = earlier_copies + np.float32(priors.word_concentration)
        frequencies = np.bincount(bags.words, minlength=vocabulary_size)
        rarities = (len(bags.words) + self._total_word_prior) / (frequencies + priors.word_concentration)
        self._rarities = rarities.astype(np.float32)[bags.words]
        self._log_gammas = gammaln(np.arange(frequencies.max(initial=0) + 1) + priors.word_concentration)

        random_labels = rng.integers(clusters, size=(len(bags), LANES))
        labels = np.where(self._is_anchored[:, None], anchors[:, None], random_labels)
        self.labels = labels.astype(np.float32)  # each use's cluster
        self.word_counts = np.zeros((vocabulary_size, clusters, LANES), np.float32)  # n[k, w]
        self.word_totals = np.zeros((clusters, LANES), np.float32)  # n[k]
        self.use_counts = np.zeros((clusters, LANES), np.float32)  # m[k]
        _tally(bags.words, bags.bounds, self.labels, self.word_counts, self.word_totals, self.use_counts)
        self.random_state = rng.integers(1, 2**32, LANES, dtype=np.uint32)
        self.probability_sums = np.zeros((len(bags), clusters, LANES), np.float32)

    def sweep(self, record: bool) -> None:
        """Draw each use's cluster anew. With `record`, its probabilities are added to `probability_sums`."""
        _sweep(
            self._bags.words,
            self._bags.bounds,
            self._copies,
            self._pseudo_counts,
            self._rarities,
            self._is_anchored,
            self.labels,
            self.word_counts,
            self.word_totals,
            self.use_counts,
            self._total_word_prior,
            self._share_prior,
            self.random_state,
            self.probability_sums,
            record,
        )

    def log_probability(self) -> float:
        """The mean over the chains of the log probability of their clusters, up to a constant."""
        word_terms = _sum_of_lookups(self.word_counts.ravel(), self._log_gammas)
        use_terms = gammaln(self.use_counts.astype(float) + self._share_prior)
        total_terms = gammaln(self.word_totals.astype(float) + self._total_word_prior)
        return (word_terms + (use_terms - total_terms).sum()) / LANES


@kernel
def _sum_of_lookups(counts: Floats, table: Floats) -> float:
    total = 0.0
    for count in counts:
        total += table[int(count)]
    return total


@kernel
def _tally(
    words: Ints, bounds: Ints, labels: Floats, word_counts: Floats, word_totals: Floats, use_counts: Floats
) -> None:
    """Add each use and its words to the counts of its cluster, in each chain."""
    for use in range(len(labels)):
        for lane in range(LANES):
            cluster = int(labels[use, lane])
            use_counts[cluster, lane] += 1
            word_totals[cluster, lane] += bounds[use + 1] - bounds[use]
            for at in range(bounds[use], bounds[use + 1]):
                word_counts[words[at], cluster, lane] += 1


@kernel
def _repeats(words: Ints, bounds: Ints, vocabulary_size: int) -> tuple[Floats, Floats]:
    """For each entry of `words`: how often its word is in its bag, and how often before it."""
    copies = np.zeros(len(words), np.float32)
    earlier_copies = np.zeros(len(words), np.float32)
    bag_counts = np.zeros(vocabulary_size, np.float32)
    for use in range(len(bounds) - 1):
        for at in range(bounds[use], bounds[use + 1]):
            earlier_copies[at] = bag_counts[words[at]]
            bag_counts[words[at]] += 1
        for at in range(bounds[use], bounds[use + 1]):
            copies[at] = bag_counts[words[at]]
        for at in range(bounds[use], bounds[use + 1]):
            bag_counts[words[at]] = 0
    return copies, earlier_copies


@kernel
def _sweep(
    words: Ints,
    bounds: Ints,
    copies: Floats,
    pseudo_counts: Floats,
    rarities: Floats,
    is_anchored: Bools,
    labels: Floats,
    word_counts: Floats,
    word_totals: Floats,
    use_counts: Floats,
    total_word_prior: float,
    share_prior: float,
    random_state: Ints,
    probability_sums: Floats,
    record: bool,
) -> None:
    """Draw each use's cluster anew, in all chains at once and in place. `Sampler` explains the arguments.

    The steps are inner functions, which numba inlines. As kernels of their own they made a sweep a tenth slower.
    """
    clusters = len(use_counts)
    probabilities = np.empty((clusters, LANES), np.float32)  # of the use at hand

    def weigh_clusters(label: Lanes, first: int, stop: int) -> None:
        """Fill in `probabilities` for the use whose bag is `words[first:stop]`, and whose cluster is now `label`.

        The use is left out by subtraction, so the counts need not be written unless it moves. The exact denominator
        grows by one with each word of the bag. Its middle value stands for all of them.
        """
        length = stop - first
        middle_prior = total_word_prior + max(length - 1, 0) / 2
        for start in range(first, max(stop, first + 1), _WORDS_AT_ONCE):  # once even for an empty bag
            total = label * 0.0
            for cluster in range(clusters):
                is_here = equal(label, cluster)
                inverse_total = 1.0 / (load(word_totals, cluster) - is_here * length + middle_prior)
                if start == first:
                    weight = load(use_counts, cluster) - is_here + share_prior
                else:
                    weight = load(probabilities, cluster)
                for at in range(start, min(start + _WORDS_AT_ONCE, stop)):
                    cell = words[at] * clusters + cluster
                    count = load(word_counts, cell) - is_here * copies[at] + pseudo_counts[at]
                    weight = weight * (count * (inverse_total * rarities[at]))
                weight = smaller(larger(weight, _LEAST_WEIGHT), _MOST_WEIGHT)
                store(probabilities, cluster, weight)
                total = total + weight
            scale = 1.0 / total
            for cluster in range(clusters):
                store(probabilities, cluster, larger(load(probabilities, cluster) * scale, _LEAST_WEIGHT))

    def draw_cluster() -> Lanes:
        """A random cluster in each chain: how many running sums of the probabilities a uniform number exceeds."""
        remainder = uniform(random_state)
        label = remainder * 0.0
        for cluster in range(clusters - 1):
            remainder = remainder - load(probabilities, cluster)
            label = label + less(0.0, remainder)
        return label

    def move_counts(old_label: Lanes, new_label: Lanes, first: int, stop: int) -> None:
        """Move the use whose bag is `words[first:stop]` from its old cluster's counts to its new one's."""
        for cluster in range(clusters):
            change = equal(new_label, cluster) - equal(old_label, cluster)  # 1 where it comes, and -1 where it leaves
            if differ(change, change * 0.0):
                store(use_counts, cluster, load(use_counts, cluster) + change)
                store(word_totals, cluster, load(word_totals, cluster) + change * (stop - first))
                for at in range(first, stop):
                    cell = words[at] * clusters + cluster
                    store(word_counts, cell, load(word_counts, cell) + change)

    for use in range(len(labels)):
        old_label = load(labels, use)
        weigh_clusters(old_label, bounds[use], bounds[use + 1])
        new_label = draw_cluster()
        if is_anchored[use]:
            new_label = old_label
            for cluster in range(clusters):
                store(probabilities, cluster, equal(old_label, cluster))
        if record:
            for cluster in range(clusters):
                cell = use * clusters + cluster
                store(probability_sums, cell, load(probability_sums, cell) + load(probabilities, cluster))
        move_counts(old_label, new_label, bounds[use], bounds[use + 1])
        store(labels, use, new_label)
