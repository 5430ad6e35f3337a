"""The vector kernel of the short chains, against a plain twin that runs one chain at a time."""

from dataclasses import dataclass

import numba
import numpy as np
import pytest

from scan_core import Priors
from scan_core.senses.engines.chains import Sampler
from scan_core.senses.engines.lanes import LANES, differ, equal, larger, less, load, smaller, store, uniform
from scan_core.targets.snippets import Bags


@dataclass
class Xorshift:
    """The generator of one lane."""

    bits: int

    def uniform(self):
        self.bits ^= (self.bits << 13) % 2**32
        self.bits ^= self.bits >> 17
        self.bits ^= (self.bits << 5) % 2**32
        return (self.bits >> 8) / 2**24


def plain_probabilities(bags, labels, use, clusters, priors):
    """The probability of each cluster for one use, from the other uses, which are counted afresh."""
    weights = []
    for cluster in range(clusters):
        members = [other for other in range(len(bags)) if other != use and labels[other] == cluster]
        words = [word for member in members for word in bags[member]]
        middle_total = len(words) + len(bags.vocabulary) * priors.word_concentration + (len(bags[use]) - 1) / 2
        weight = len(members) + priors.share_concentration
        for word in bags[use]:
            weight *= (words.count(word) + priors.word_concentration) / middle_total
            words.append(word)
        weights.append(weight)
    return np.array(weights) / sum(weights)


def plain_sweep(bags, labels, anchors, clusters, priors, generator):
    """Draw each use's label anew, in place, and return the probabilities (N, K) from which they were drawn."""
    probabilities = np.zeros((len(bags), clusters))
    for use in range(len(bags)):
        if anchors[use] >= 0:
            probabilities[use, anchors[use]] = 1
        else:
            probabilities[use] = plain_probabilities(bags, labels, use, clusters, priors)
        labels[use] = np.searchsorted(probabilities[use].cumsum(), generator.uniform())
    return probabilities


@pytest.mark.parametrize("clusters", [1, 2, 5])
def test_each_lane_is_the_chain_that_the_plain_sweep_makes(clusters):
    rng = np.random.default_rng(clusters)
    lengths = [0, 1, 12, 13, 30, *rng.integers(2, 10, 10)]  # the kernel normalises after each 12 words
    bags = Bags.of([rng.choice(list("abcdefghij"), length).tolist() for length in lengths])
    anchors = np.full(len(bags), -1)
    anchors[[5, 6]] = 0, clusters - 1
    priors = Priors(share_concentration=0.7)
    sampler = Sampler(bags, clusters, priors, anchors, rng)
    first_labels = sampler.labels.astype(int)
    seeds = sampler.random_state.tolist()
    for record in (False, True, True):
        sampler.sweep(record)

    for lane in range(LANES):
        labels = first_labels[:, lane]
        generator = Xorshift(seeds[lane])
        _, second, third = (plain_sweep(bags, labels, anchors, clusters, priors, generator) for _ in range(3))
        assert sampler.labels[:, lane].tolist() == labels.tolist()
        assert sampler.probability_sums[:, :, lane] == pytest.approx(second + third, abs=1e-5)
        members = np.eye(clusters)[labels]
        assert np.array_equal(sampler.use_counts[:, lane], members.sum(axis=0))
        assert np.array_equal(sampler.word_totals[:, lane], bags.lengths @ members)
        assert np.array_equal(sampler.word_counts[:, :, lane], bags.matrix.T @ members)


def test_each_operation_is_that_of_numpy_bit_for_bit():
    @numba.njit
    def operate(operands, random_state, outcomes):
        left = load(operands, 0)
        right = load(operands, 1)
        store(outcomes, 0, left + right)
        store(outcomes, 1, left - 3)
        store(outcomes, 2, left * right)
        store(outcomes, 3, 0.1 / right)
        store(outcomes, 4, equal(left, right))
        store(outcomes, 5, less(left, right))
        store(outcomes, 6, larger(left, right))
        store(outcomes, 7, smaller(left, right))
        store(outcomes, 8, uniform(random_state))
        return differ(left, left), differ(left, right)

    rng = np.random.default_rng(0)
    operands = rng.normal(size=(2, LANES)).astype(np.float32)
    left, right = operands
    right[::3] = left[::3]
    random_state = rng.integers(1, 2**32, LANES, dtype=np.uint32)
    expected = [
        left + right,
        left - 3,
        left * right,
        0.1 / right,
        left == right,
        left < right,
        np.maximum(left, right),
        np.minimum(left, right),
        [Xorshift(seed).uniform() for seed in random_state.tolist()],
    ]
    outcomes = np.empty((len(expected), LANES), np.float32)
    assert operate(operands, random_state, outcomes) == (False, True)
    assert np.array_equal(outcomes, expected)
