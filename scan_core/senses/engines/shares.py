"""φ given sense counts: the posterior of K random walks under a softmax, by Laplace's method."""

from dataclasses import dataclass

import numpy as np
from scipy import optimize, special

from scan_core.arrays import Floats, Ints, group_sums, kernel, normalise
from scan_core.progress import checkpoint
from scan_core.senses.engines.laplace import (
    log_evidence,
    move_to_mode,
    precision_factor,
    solve_lower,
    solve_upper,
)
from scan_core.senses.options import Priors, steps_a_stretch

DRAWS = 400  # of the shares, from which their intervals are read
TAIL = 0.05  # the probability on each side of a share's 90% interval
_FURTHEST_FALL = 7  # of log κφ, below the log of its prior's mean
_PRECISION_TOLERANCE = 0.02  # of log κφ
_ASSIGNMENT_ROUNDS = 6  # of expectation maximisation for the uses' senses
_GENRE_PULL = 0.5  # uses in each tenth of the time axis that draw a genre's shares towards those of all genres


@dataclass(frozen=True)
class Walks:
    """The sense logits of G genres over T periods. Without genres, G is 1."""

    logits: Floats  # (G, T, K)
    precisions: list[float]  # (G,) of a step from period to period

    @property
    def by_group(self) -> Floats:
        """(G T, K) the shares in each group of uses, which is numbered genre * T + period."""
        return softmax(self.logits).reshape(-1, self.logits.shape[2])


def fit_walks(counts: Floats, priors: Priors) -> Walks:
    """The most probable walks for counts (G, T, K)."""
    if len(counts) > 1:
        pooled_logits, _ = fit_logits(counts.sum(axis=0), priors)
        counts = counts + _GENRE_PULL / steps_a_stretch(counts.shape[1]) * softmax(pooled_logits)
    fits = [fit_logits(genre_counts, priors) for genre_counts in counts]
    return Walks(np.stack([logits for logits, _ in fits]), [float(precision) for _, precision in fits])


def with_time(undated: Floats, shares: Floats, overall: Floats | None = None) -> Floats:
    """The probabilities (..., N, K) with each use's own `shares` (N, K) in place of the overall shares.

    The overall shares are the mean of the probabilities. If these are only some of a model's, give `overall` (K,).
    """
    overall = undated.mean(axis=-2, keepdims=True) if overall is None else overall
    return normalise(undated * (shares.astype(undated.dtype) / (overall + 1e-12)))


def without_time(timed: Floats, shares: Floats) -> Floats:
    """The probabilities (N, K) with the overall shares in place of each use's own `shares` (N, K)."""
    return normalise(timed / shares * timed.mean(axis=0))


def settle(
    undated: Floats,
    weights: Floats,
    groups: Ints,
    shape: tuple[int, int],
    priors: Priors,
    overall: Floats | None = None,
) -> tuple[Walks, Floats]:
    """Walks, and the uses' probabilities under them, by expectation maximisation.

    `weights` (N,) say what each use is worth, and `shape` is (G, T).
    """
    genres, periods = shape
    timed = undated
    for _ in range(_ASSIGNMENT_ROUNDS):
        counts = group_sums(groups, timed * weights[:, None], genres * periods)
        walks = fit_walks(counts.reshape(genres, periods, -1), priors)
        timed = with_time(undated, walks.by_group[groups], overall)
    return walks, timed


def draw_shares(walks: Walks, samples: Floats, priors: Priors, rng: np.random.Generator) -> Floats:
    """(DRAWS, G, T, K) posterior draws of the shares, given samples (S, G, T, K) of the counts."""
    draws = [
        draw_logits(logits, samples[:, genre], walks.precisions[genre], priors.first_variance, rng)
        for genre, logits in enumerate(walks.logits)
    ]
    return softmax(np.stack(draws, axis=1))


def sample_counts(
    probabilities: Floats, weights: Floats, groups: Ints, group_count: int, rng: np.random.Generator
) -> Floats:
    """(S, groups, K) weighted counts from one draw of each use's sense under each of `probabilities` (S, N, K)."""
    return _count_draws(probabilities, weights, groups, group_count, rng.random(probabilities.shape[:2]))


@kernel
def _count_draws(probabilities: Floats, weights: Floats, groups: Ints, group_count: int, uniforms: Floats) -> Floats:
    """The counts of `sample_counts`, given a uniform number (S, N) for each draw."""
    samples, uses, senses = probabilities.shape
    counts = np.zeros((samples, group_count, senses))
    for sample in range(samples):
        for use in range(uses):
            sense = 0
            remainder = uniforms[sample, use] - probabilities[sample, use, 0]
            while remainder > 0 and sense < senses - 1:
                sense += 1
                remainder -= probabilities[sample, use, sense]
            counts[sample, groups[use], sense] += weights[use]
    return counts


def softmax(logits: Floats) -> Floats:
    """SciPy's softmax, along the last axis."""
    return special.softmax(logits, axis=-1)


def fit_logits(counts: Floats, priors: Priors) -> tuple[Floats, float]:
    """The most probable logits (T, K) for counts (T, K), and the precision of a step, at the most probable log κφ."""
    steps = steps_a_stretch(len(counts))
    shape, rate = priors.share_precision_shape, priors.share_precision_rate
    logits = np.zeros(counts.shape)

    def surprise(log_precision: float) -> float:
        checkpoint()
        precision = np.exp(log_precision)
        evidence = log_evidence(logits, counts, precision * steps, priors.first_variance)
        return rate * precision - shape * log_precision - evidence

    bounds = np.log(shape / rate) - _FURTHEST_FALL, np.log((shape + counts.size / 2) / rate)
    best = optimize.minimize_scalar(surprise, bounds=bounds, options={"xatol": _PRECISION_TOLERANCE})
    step_precision = float(np.exp(best.x) * steps)
    move_to_mode(logits, counts, step_precision, priors.first_variance)
    return logits, step_precision


def draw_logits(logits: Floats, samples: Floats, precision: float, variance: float, rng: np.random.Generator) -> Floats:
    """(DRAWS, T, K) posterior draws, pooled over `samples` (S, T, K) of the counts.

    Pooling adds the doubt about which use has which sense to the doubt that is left when that is known.
    """
    mean = samples.mean(axis=0)
    factor = precision_factor(logits, mean.sum(axis=1), precision, variance)
    # The samples take turns. Each moves the mode by one Newton step for its surplus over the mean counts.
    surplus = (samples - mean).reshape(len(samples), -1)[np.arange(DRAWS) % len(samples)]
    shifts = solve_lower(factor, np.ascontiguousarray(surplus.T)) + rng.standard_normal((mean.size, DRAWS))
    return logits + solve_upper(factor, shifts).T.reshape(DRAWS, *mean.shape)


def interval(draws: Floats, estimate: Floats) -> tuple[Floats, Floats]:
    """The central 90% of draws of a share, widened where need be to hold the estimate."""
    ordered = np.sort(draws, axis=0)
    tail = int(TAIL * len(draws))
    return np.minimum(ordered[tail], estimate), np.maximum(ordered[-1 - tail], estimate)
