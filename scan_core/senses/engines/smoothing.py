"""ψ given the senses of the uses: each word's logit follows a random walk through the periods."""

import numpy as np

from scan_core.arrays import Floats, Ints, kernel
from scan_core.progress import checkpoint
from scan_core.senses.options import steps_a_stretch
from scan_core.targets.snippets import Bags

_MAX_STEPS = 30  # of Newton's method
_TOLERANCE = 0.02  # a step in which no logit moves further is the last

# For a step d of at most 1, log((2 + d) / (2 - d)) is close to d + _CUBIC d³ + _QUINTIC d⁵. The series has 1 / 80 for
# the last. With this larger value the two sides agree at d = 1.
_CUBIC = np.float32(1 / 12)
_QUINTIC = np.float32(0.0153)

# A plain literal would turn a kernel's float32 arithmetic into float64.
_ZERO = np.float32(0)
_ONE = np.float32(1)
_TWO = np.float32(2)


def word_counts(bags: Bags, groups: Ints, group_count: int, probabilities: Floats) -> Floats:
    """(K, groups, V) how often each word is expected to occur with each sense in each group of uses."""
    counts = np.zeros((probabilities.shape[1], group_count, len(bags.vocabulary)), np.float32)
    _add_counts(counts, bags.words, bags.bounds, groups, np.ascontiguousarray(probabilities))
    return counts


def overall_word_counts(bags: Bags, probabilities: Floats) -> Floats:
    """(K, V) how often each word is expected to occur with each sense, over all the uses."""
    return word_counts(bags, np.zeros(len(bags), np.int64), 1, probabilities)[:, 0]


def smooth_words(counts: Floats, word_prior: Floats, precision: float) -> Floats:
    """(T, K, V) the most probable ψ for counts (K, T, V). `precision` is κψ, as in `Priors`.

    The walk has no level of its own. `word_prior` (V,) gives it one: those pseudo-counts join each sense,
    spread over the periods in proportion to its words.
    """
    senses, periods, vocabulary_size = counts.shape
    step_precision = np.float32(precision * steps_a_stretch(periods))
    psi = np.empty((periods, senses, vocabulary_size), np.float32)
    for sense, sense_counts in enumerate(counts):
        checkpoint()
        psi[:, sense] = _smooth(sense_counts, word_prior.astype(np.float32), step_precision)
    return psi


@kernel
def _add_counts(counts: Floats, words: Ints, bounds: Ints, groups: Ints, probabilities: Floats) -> None:
    for sense in range(len(counts)):
        for use in range(len(groups)):
            for at in range(bounds[use], bounds[use + 1]):
                counts[sense, groups[use], words[at]] += probabilities[use, sense]


@kernel
def _smooth(counts: Floats, prior: Floats, precision: np.float32) -> Floats:
    """(T, V) the most probable ψ of one sense, from its counts (T, V) and the prior's pseudo-counts (V,).

    It takes Newton steps with the softmax's normaliser held still, so each is one tridiagonal solve along time for each
    word. Only the differences of neighbouring logits matter, so they are kept and the logits themselves are not.

    Its parts are inner functions, which numba inlines. As kernels of their own they took a third longer.
    """
    periods, vocabulary_size = counts.shape
    period_totals = np.array([counts[period].sum() + 1e-6 for period in range(periods)])
    portions = (period_totals / period_totals.sum()).astype(np.float32)
    pooled_counts = prior.copy()
    for period in range(periods):
        pooled_counts += counts[period]
    total = np.float32(pooled_counts.sum())
    psi = np.empty((periods, vocabulary_size), np.float32)
    psi[:] = pooled_counts / total
    if periods == 1:
        return psi

    # These have rows of zeros at their ends, so that the first and last periods need no case of their own.
    rises = np.zeros((periods + 1, vocabulary_size), np.float32)  # rises[t] = logit[t] - logit[t - 1]
    stiffness = np.zeros((periods + 1, vocabulary_size), np.float32)  # period t is in row t + 1
    steps = np.zeros((periods + 2, vocabulary_size), np.float32)  # likewise

    def eliminate_forwards() -> None:
        """Fill in `steps` and `stiffness` by the first half of the tridiagonal solve.

        A period's step is then the one that it would take if the next period stood still. Its stiffness, from 0 to 1,
        is the part of the next period's step that it does not follow.
        """
        for period in range(periods):
            portion = portions[period]
            period_total = portion * total
            link_before = precision if period > 0 else _ZERO
            link_after = precision if period < periods - 1 else _ZERO
            period_counts = counts[period]
            period_psi = psi[period]
            rise = rises[period]
            next_rise = rises[period + 1]
            previous_stiffness = stiffness[period]
            period_stiffness = stiffness[period + 1]
            previous_step = steps[period]
            step = steps[period + 1]
            for word in range(vocabulary_size):
                expected = period_total * period_psi[word]
                bend = next_rise[word] - rise[word]
                slope = period_counts[word] + portion * prior[word] - expected + precision * bend
                curvature = expected + link_before * previous_stiffness[word] + np.float32(1e-9)
                inverse_pivot = _ONE / (curvature + link_after)
                period_stiffness[word] = curvature * inverse_pivot
                step[word] = (slope + link_before * previous_step[word]) * inverse_pivot

    def substitute_backwards() -> None:
        """Finish the solve: from the last period to the first, each step follows a part of the next one."""
        for row in range(periods - 1, 0, -1):
            step = steps[row]
            next_step = steps[row + 1]
            period_stiffness = stiffness[row]
            for word in range(vocabulary_size):
                step[word] += (_ONE - period_stiffness[word]) * next_step[word]

    def take_steps() -> int:
        """Apply the steps, each cut to at most 1, to `psi` and `rises`. Returns how many were above the tolerance.

        A step d multiplies ψ by (2 + d) / (2 - d), which is exp(d) to second order and much cheaper. The log of that
        factor then replaces d in `steps`, so that the rises stay true to ψ.
        """
        large_steps = 0
        for period in range(periods):
            step = steps[period + 1]
            period_psi = psi[period]
            for word in range(vocabulary_size):
                change = min(max(step[word], -_ONE), _ONE)
                large_steps += 1 if abs(change) > _TOLERANCE else 0
                period_psi[word] *= (_TWO + change) / (_TWO - change)
                square = change * change
                step[word] = change * (_ONE + square * (_CUBIC + square * _QUINTIC))
            if period > 0:
                rise = rises[period]
                previous_step = steps[period]
                for word in range(vocabulary_size):
                    rise[word] += step[word] - previous_step[word]
                rise -= rise.mean()  # a step that all words take changes nothing but the prior
            period_psi /= period_psi.sum()
        return large_steps

    for _ in range(_MAX_STEPS):
        eliminate_forwards()
        substitute_backwards()
        if take_steps() == 0:
            break
    return psi
