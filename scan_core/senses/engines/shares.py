"""φ given sense counts: the posterior of K random walks under a softmax, by Laplace's method.

The logits of all periods form one vector whose precision matrix is banded, with K diagonals below the main
one, so every step costs time in proportion to T.
"""

from dataclasses import dataclass

import numpy as np
from scipy import special

from scan_core.arrays import Floats, Ints, group_sums, kernel, normalise
from scan_core.senses.options import Priors

DRAWS = 400
_PRECISION_DRAWS = 24
_PRECISION_ROUNDS = 8
_ASSIGNMENT_ROUNDS = 6
_GENRE_PULL = 0.5  # uses a period that draw a genre's shares towards those of all genres


@dataclass(frozen=True)
class Walks:
    """The sense logits of G genres over T periods. Without genres, G is 1."""

    logits: Floats  # (G, T, K)
    precisions: list[float]  # (G,) κφ

    @property
    def by_group(self) -> Floats:
        """(G T, K) the shares in each group of uses, which is numbered genre * T + period."""
        return softmax(self.logits).reshape(-1, self.logits.shape[2])


def fit_walks(counts: Floats, priors: Priors) -> Walks:
    """The most probable walks for counts (G, T, K)."""
    rng = np.random.default_rng(0)
    if len(counts) > 1:
        counts = counts + _GENRE_PULL * softmax(fit_logits(counts.sum(axis=0), priors, rng)[0])
    fits = [fit_logits(own, priors, rng) for own in counts]
    return Walks(np.stack([logits for logits, _ in fits]), [float(precision) for _, precision in fits])


def with_time(undated: Floats, shares: Floats, overall: Floats | None = None) -> Floats:
    """Exchange the overall shares in probabilities (..., N, K) for each use's own `shares` (N, K).

    Those are the mean of the probabilities, unless these are only some of a model's and `overall` (K,) is given.
    """
    overall = undated.mean(axis=-2, keepdims=True) if overall is None else overall
    return normalise(undated * (shares.astype(undated.dtype) / (overall + 1e-12)))


def settle(
    undated: Floats, groups: Ints, shape: tuple[int, int], priors: Priors, overall: Floats | None = None
) -> tuple[Walks, Floats]:
    """Walks, and the uses' probabilities under them, by expectation maximisation. `shape` is (G, T)."""
    timed = undated
    for _ in range(_ASSIGNMENT_ROUNDS):
        walks = fit_walks(group_sums(groups, timed, shape[0] * shape[1]).reshape(*shape, -1), priors)
        timed = with_time(undated, walks.by_group[groups], overall)
    return walks, timed


def draw_shares(walks: Walks, samples: Floats, priors: Priors, rng: np.random.Generator) -> Floats:
    """(DRAWS, G, T, K) posterior draws of the shares, given samples (S, G, T, K) of the counts."""
    walked = enumerate(zip(walks.logits, walks.precisions, strict=True))
    draws = [draw_logits(x, samples[:, g], precision, priors.first_variance, rng) for g, (x, precision) in walked]
    return softmax(np.stack(draws, axis=1))


def sample_counts(probabilities: Floats, groups: Ints, group_count: int, rng: np.random.Generator) -> Floats:
    """(S, groups, K) counts from one draw of each use's sense under each of `probabilities` (S, N, K)."""
    return _sampled(probabilities, groups, group_count, rng.random(probabilities.shape[:2]))


@kernel
def _sampled(probabilities: Floats, groups: Ints, group_count: int, uniforms: Floats) -> Floats:
    samples, uses, senses = probabilities.shape
    counts = np.zeros((samples, group_count, senses))
    for sample in range(samples):
        for use in range(uses):
            sense, left = 0, uniforms[sample, use] - probabilities[sample, use, 0]
            while left > 0 and sense < senses - 1:
                sense += 1
                left -= probabilities[sample, use, sense]
            counts[sample, groups[use], sense] += 1
    return counts


def softmax(logits: Floats) -> Floats:
    """SciPy's softmax, along the last axis."""
    return special.softmax(logits, axis=-1)


def fit_logits(counts: Floats, priors: Priors, rng: np.random.Generator) -> tuple[Floats, float]:
    """The most probable logits (T, K) for counts (T, K), and κφ learned by expectation maximisation."""
    periods, senses = counts.shape
    noise = rng.standard_normal((counts.size, _PRECISION_DRAWS))
    logits, precision = np.zeros(counts.shape), priors.share_precision
    for _ in range(_PRECISION_ROUNDS):
        factor = _newton(logits, counts, precision, priors.first_variance)
        squares = _squared_steps(logits, _solve_upper(factor, noise.copy()))
        shape = priors.share_precision_shape + senses * (periods - 1) / 2
        precision = shape / (priors.share_precision_rate + squares / 2)
    _newton(logits, counts, precision, priors.first_variance)
    return logits, precision


def draw_logits(logits: Floats, samples: Floats, precision: float, variance: float, rng: np.random.Generator) -> Floats:
    """(DRAWS, T, K) posterior draws, pooled over `samples` (S, T, K) of the counts.

    Pooling adds the doubt about which use has which sense to the doubt that is left when that is known.
    """
    mean = samples.mean(axis=0)
    factor = _factor(logits, mean.sum(axis=1), precision, variance)
    surplus = (samples - mean).reshape(len(samples), -1)[np.arange(DRAWS) % len(samples)]
    shifts = _solve_lower(factor, np.ascontiguousarray(surplus.T)) + rng.standard_normal((mean.size, DRAWS))
    return logits + _solve_upper(factor, shifts).T.reshape(DRAWS, *mean.shape)


def interval(draws: Floats, estimate: Floats) -> tuple[Floats, Floats]:
    """The central 90% of draws of a share, widened where need be to hold the estimate."""
    ordered = np.sort(draws, axis=0)
    tail = int(0.05 * len(draws))
    return np.minimum(ordered[tail], estimate), np.maximum(ordered[-1 - tail], estimate)


@kernel
def _shares(logits: Floats) -> Floats:
    weights = np.exp(logits - logits.max())
    return weights / weights.sum()


@kernel
def _factor(logits: Floats, totals: Floats, precision: float, variance: float) -> Floats:
    """The Cholesky factor L of the posterior precision, with L[i, i - d] at [i, d]."""
    periods, senses = logits.shape
    band = np.zeros((periods * senses, senses + 1))
    for period in range(periods):
        shares = _shares(logits[period])
        for sense in range(senses):
            row = period * senses + sense
            band[row, 0] = totals[period] * shares[sense] + (precision if period < periods - 1 else 0.0)
            band[row, 0] += precision if period else 1 / variance
            band[row, senses] = -precision if period else 0.0
            for other in range(sense + 1):
                band[row, sense - other] -= totals[period] * shares[sense] * shares[other]
    for row in range(len(band)):
        for distance in range(min(row, senses), -1, -1):
            column, value = row - distance, band[row, distance]
            for further in range(1, min(column, senses - distance) + 1):
                value -= band[row, distance + further] * band[column, further]
            band[row, distance] = value / band[column, 0] if distance else np.sqrt(max(value, 1e-12))
    return band


@kernel
def _solve_lower(factor: Floats, columns: Floats) -> Floats:
    """Overwrite `columns` (T K, M) with the solution x of L x = columns."""
    for row in range(len(factor)):
        for distance in range(1, min(row, factor.shape[1] - 1) + 1):
            for column in range(columns.shape[1]):
                columns[row, column] -= factor[row, distance] * columns[row - distance, column]
        for column in range(columns.shape[1]):
            columns[row, column] /= factor[row, 0]
    return columns


@kernel
def _solve_upper(factor: Floats, columns: Floats) -> Floats:
    """The same for the transpose of L. It turns white noise into posterior noise."""
    for row in range(len(factor) - 1, -1, -1):
        for distance in range(1, min(len(factor) - 1 - row, factor.shape[1] - 1) + 1):
            for column in range(columns.shape[1]):
                columns[row, column] -= factor[row + distance, distance] * columns[row + distance, column]
        for column in range(columns.shape[1]):
            columns[row, column] /= factor[row, 0]
    return columns


@kernel
def _newton(logits: Floats, counts: Floats, precision: float, variance: float) -> Floats:
    """Move `logits` to the posterior mode, and return the factor there."""
    periods, senses = logits.shape
    totals = np.array([counts[period].sum() for period in range(periods)])
    gradient = np.empty((periods * senses, 1))
    for _ in range(100):
        factor = _factor(logits, totals, precision, variance)
        for period in range(periods):
            shares = _shares(logits[period])
            for sense in range(senses):
                here = logits[period, sense]
                slope = counts[period, sense] - totals[period] * shares[sense]
                slope += precision * (logits[period - 1, sense] - here) if period else -here / variance
                if period < periods - 1:
                    slope += precision * (logits[period + 1, sense] - here)
                gradient[period * senses + sense, 0] = slope
        step = _solve_upper(factor, _solve_lower(factor, gradient))
        largest = np.abs(step).max()
        for row in range(len(step)):
            logits[row // senses, row % senses] += step[row, 0] / max(largest, 1.0)
        if largest < 1e-4:
            break
    return factor


@kernel
def _squared_steps(logits: Floats, noise: Floats) -> float:
    """The posterior mean of the sum of squared steps, from the mode and draws (T K, M) around it."""
    senses, flat, total = logits.shape[1], logits.ravel(), 0.0
    for row in range(senses, len(flat)):
        total += (flat[row] - flat[row - senses]) ** 2
        for draw in range(noise.shape[1]):
            total += (noise[row, draw] - noise[row - senses, draw]) ** 2 / noise.shape[1]
    return total
