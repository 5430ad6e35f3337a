"""ψ given the senses of the uses: each word's logit follows a random walk through the periods."""

import numpy as np

from scan_core.arrays import Floats, Ints, kernel
from scan_core.corpus.snippets import Bags

_MAX_STEPS = 30
_TOLERANCE = 0.02


def word_counts(bags: Bags, groups: Ints, group_count: int, probabilities: Floats) -> Floats:
    """(K, groups, V) how often each word is expected to occur with each sense in each group of uses."""
    counts = np.zeros((probabilities.shape[1], group_count, len(bags.vocabulary)), np.float32)
    _add_counts(counts, bags.words, bags.bounds, groups, np.ascontiguousarray(probabilities))
    return counts


def smooth_words(counts: Floats, word_prior: Floats, precision: float) -> Floats:
    """(T, K, V) the most probable ψ for counts (K, T, V).

    The walk has no level of its own. `word_prior` (V,) gives it one: those pseudo-counts join each sense,
    spread over the periods in proportion to its words.
    """
    psi = np.empty((counts.shape[1], len(counts), counts.shape[2]), np.float32)
    for sense, own in enumerate(counts):
        psi[:, sense] = _smooth(own, word_prior.astype(np.float32), np.float32(precision))
    return psi


@kernel
def _add_counts(counts: Floats, words: Ints, bounds: Ints, groups: Ints, probabilities: Floats) -> None:
    for sense in range(len(counts)):
        for use in range(len(groups)):
            for at in range(bounds[use], bounds[use + 1]):
                counts[sense, groups[use], words[at]] += probabilities[use, sense]


@kernel
def _smooth(counts: Floats, prior: Floats, precision: np.float32) -> Floats:
    """Newton steps with the softmax's normaliser held still: one tridiagonal solve along time for each word.

    A step d multiplies ψ by (2 + d) / (2 - d), which is exp(d) to second order and much cheaper. Only the
    differences of neighbouring logits matter, so they are kept and the logits themselves are not.
    """
    periods, size = counts.shape
    one, two = np.float32(1), np.float32(2)
    sizes = np.array([counts[period].sum() + 1e-6 for period in range(periods)])
    portions = (sizes / sizes.sum()).astype(np.float32)
    level = prior.copy()
    for period in range(periods):
        level += counts[period]
    mass = np.float32(level.sum())
    psi = np.empty((periods, size), np.float32)
    psi[:] = level / mass
    rises = np.zeros((periods + 1, size), np.float32)  # rises[t] = logit[t] - logit[t - 1]
    carry = np.zeros((periods + 1, size), np.float32)
    steps = np.zeros((periods + 2, size), np.float32)
    for _ in range(_MAX_STEPS if periods > 1 else 0):
        for t in range(periods):
            portion, total = portions[t], portions[t] * mass
            left = precision if t else np.float32(0)
            right = precision if t < periods - 1 else np.float32(0)
            excess, new_excess, pulled, new_pulled = carry[t], carry[t + 1], steps[t], steps[t + 1]
            seen, now, rise, next_rise = counts[t], psi[t], rises[t], rises[t + 1]
            for word in range(size):
                expected = total * now[word]
                slope = seen[word] + portion * prior[word] - expected + precision * (next_rise[word] - rise[word])
                own = expected + left * excess[word] + np.float32(1e-9)
                inverse = one / (own + right)
                new_excess[word] = own * inverse
                new_pulled[word] = (slope + left * pulled[word]) * inverse
        for t in range(periods - 1, 0, -1):
            step, later, excess = steps[t], steps[t + 1], carry[t]
            for word in range(size):
                step[word] += (one - excess[word]) * later[word]
        moving = 0
        for t in range(periods):
            step, earlier, now, rise = steps[t + 1], steps[t], psi[t], rises[t]
            for word in range(size):
                change = min(max(step[word], -one), one)
                moving += 1 if abs(change) > _TOLERANCE else 0
                now[word] *= (two + change) / (two - change)
                square = change * change
                step[word] = change * (one + square * (np.float32(1 / 12) + square * np.float32(0.0153)))
            if t:
                for word in range(size):
                    rise[word] += step[word] - earlier[word]
                rise -= rise.mean()  # a step that all words take changes nothing but the prior
            now /= now.sum()
        if not moving:
            break
    return psi
