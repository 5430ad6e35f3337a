"""Sixteen collapsed Gibbs chains on a mixture whose words and shares do not depend on time.

With φ and ψ integrated out, a use draws cluster k with weight (m[k] + α) times the product over its words of
(n[k, w] + β) / (n[k] + V β), all counted without that use. The chains run in the lanes of one vector.
"""

from dataclasses import dataclass

import numpy as np
from scipy.special import gammaln

from scan_core.arrays import Bools, Floats, Ints, kernel
from scan_core.corpus.snippets import Bags
from scan_core.progress import Progress
from scan_core.senses.engines.lanes import LANES, differ, equal, larger, less, load, smaller, store, uniform
from scan_core.senses.options import Priors

SWEEPS_A_ROUND = 10
MIN_ROUNDS, MAX_ROUNDS = 5, 20
RECORDED_ROUNDS = 4
TOLERANCE = 4e-4  # a gain in log probability, for each word and round, that counts as none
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
    """Sweep until the chains' mean log probability levels off, then record. A use with an anchor stays there."""
    size, beta = len(bags.vocabulary), priors.word_concentration
    start = np.where(anchors[:, None] >= 0, anchors[:, None], rng.integers(clusters, size=(len(bags), LANES)))
    state = _tally(bags.words, bags.bounds, start.astype(np.float32), size, clusters)
    frequencies = np.bincount(bags.words, minlength=size)
    rarity = ((len(bags.words) + size * beta) / (frequencies + beta)).astype(np.float32)[bags.words]
    copies, earlier = _repeats(bags.words, bags.bounds, size)
    data = bags.words, bags.bounds, copies, earlier + np.float32(beta), rarity, anchors >= 0
    seeds = rng.integers(1, 2**32, LANES, dtype=np.uint32)
    sums = np.zeros((len(bags), clusters, LANES), np.float32)
    log_gammas = gammaln(np.arange(frequencies.max(initial=0) + 1) + beta)

    def sweep(record: bool, done: float) -> None:
        for _ in range(SWEEPS_A_ROUND):
            _sweep(*data, *state, size * beta, priors.share_concentration, seeds, sums, record)
            progress(done / (MAX_ROUNDS + RECORDED_ROUNDS))

    trace: list[float] = []
    converged = False
    while not converged and len(trace) < MAX_ROUNDS:
        sweep(False, len(trace))
        _, counts, totals, sizes = state
        shares = gammaln(sizes.astype(float) + priors.share_concentration) - gammaln(totals.astype(float) + size * beta)
        trace.append((_looked_up(counts.ravel(), log_gammas) + shares.sum()) / LANES)
        converged = len(trace) >= MIN_ROUNDS and (trace[-1] - trace[-4]) / 3 <= TOLERANCE * len(bags.words) + 1
    for number in range(RECORDED_ROUNDS):
        sweep(True, MAX_ROUNDS + number)
    probabilities = np.ascontiguousarray(sums.transpose(2, 0, 1)) / np.float32(RECORDED_ROUNDS * SWEEPS_A_ROUND)
    return Chains(probabilities, (len(trace) + RECORDED_ROUNDS) * SWEEPS_A_ROUND, bool(converged))


@kernel
def _looked_up(counts: Floats, table: Floats) -> float:
    total = 0.0
    for count in counts:
        total += table[int(count)]
    return total


@kernel
def _tally(
    words: Ints, bounds: Ints, chosen: Floats, size: int, clusters: int
) -> tuple[Floats, Floats, Floats, Floats]:
    counts = np.zeros((size, clusters, LANES), np.float32)
    totals = np.zeros((clusters, LANES), np.float32)
    sizes = np.zeros((clusters, LANES), np.float32)
    for use in range(len(chosen)):
        for lane in range(LANES):
            cluster = int(chosen[use, lane])
            sizes[cluster, lane] += 1
            totals[cluster, lane] += bounds[use + 1] - bounds[use]
            for at in range(bounds[use], bounds[use + 1]):
                counts[words[at], cluster, lane] += 1
    return chosen, counts, totals, sizes


@kernel
def _repeats(words: Ints, bounds: Ints, size: int) -> tuple[Floats, Floats]:
    """For each entry: how often its word is in its bag, and how often before it."""
    copies, earlier = np.zeros(len(words), np.float32), np.zeros(len(words), np.float32)
    seen = np.zeros(size, np.float32)
    for use in range(len(bounds) - 1):
        for at in range(bounds[use], bounds[use + 1]):
            earlier[at] = seen[words[at]]
            seen[words[at]] += 1
        for at in range(bounds[use], bounds[use + 1]):
            copies[at] = seen[words[at]]
        for at in range(bounds[use], bounds[use + 1]):
            seen[words[at]] = 0
    return copies, earlier


@kernel
def _sweep(
    words: Ints,
    bounds: Ints,
    copies: Floats,
    pseudo: Floats,
    rarity: Floats,
    anchored: Bools,
    chosen: Floats,
    counts: Floats,
    totals: Floats,
    sizes: Floats,
    mass: float,
    alpha: float,
    seeds: Ints,
    sums: Floats,
    record: bool,
) -> None:
    """Draw each use's cluster anew, in all chains at once. Arrays that `load` reads have a lane for each chain.

    `words[bounds[use] : bounds[use + 1]]` is a use's bag. For each place in it, `copies` is how often the bag has that
    word, `pseudo` is β plus its earlier copies, and `rarity` is one over its overall frequency. That last keeps the
    products within float32, and cancels between clusters.

    The state is changed in place: `chosen` (N,) holds each use's cluster, `counts` (V K,) each word's count in each
    cluster, `totals` (K,) the words of each and `sizes` (K,) its uses. `mass` is V β. With `record`, each use's
    probabilities are added to `sums` (N K,). An `anchored` use keeps its cluster.
    """
    clusters = len(totals)
    weights = np.empty((clusters, LANES), np.float32)
    for use in range(len(chosen)):
        first = bounds[use]
        stop = bounds[use + 1]
        length = stop - first
        former = load(chosen, use)

        # The probability of each cluster, with this use taken out of the counts.
        for start in range(first, max(stop, first + 1), _WORDS_AT_ONCE):
            total = former * 0.0
            for cluster in range(clusters):
                here = equal(former, cluster)
                inverse = 1.0 / (load(totals, cluster) - here * length + (mass + max(length - 1, 0) / 2))
                weight = load(sizes, cluster) - here + alpha if start == first else load(weights, cluster)
                for at in range(start, min(start + _WORDS_AT_ONCE, stop)):
                    count = load(counts, words[at] * clusters + cluster) - here * copies[at] + pseudo[at]
                    weight = weight * (count * (inverse * rarity[at]))
                weight = smaller(larger(weight, _LEAST_WEIGHT), _MOST_WEIGHT)
                store(weights, cluster, weight)
                total = total + weight
            scale = 1.0 / total
            for cluster in range(clusters):
                store(weights, cluster, larger(load(weights, cluster) * scale, _LEAST_WEIGHT))

        # The draw: the number of clusters that a uniform number outlasts.
        drawn = former * 0.0
        left = uniform(seeds)
        for cluster in range(clusters - 1):
            left = left - load(weights, cluster)
            drawn = drawn + less(0.0, left)
        if anchored[use]:
            drawn = former

        # The counts follow the use, in the chains where it moved.
        for cluster in range(clusters):
            if record:
                share = equal(former, cluster) if anchored[use] else load(weights, cluster)
                store(sums, use * clusters + cluster, load(sums, use * clusters + cluster) + share)
            step = equal(drawn, cluster) - equal(former, cluster)
            if differ(step, step * 0.0):
                store(sizes, cluster, load(sizes, cluster) + step)
                store(totals, cluster, load(totals, cluster) + step * length)
                for at in range(first, stop):
                    cell = words[at] * clusters + cluster
                    store(counts, cell, load(counts, cell) + step)
        store(chosen, use, drawn)
