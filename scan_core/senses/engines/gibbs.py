"""The `gibbs` engine: the blocked sampler of Frermann and Lapata (2016), exact.

Each logit is drawn by the auxiliary variables of Mimno et al. (2008), against a normaliser that is always current.
"""

import math
from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy.special import softmax

from scan_core.arrays import Floats, Ints, kernel, normalise
from scan_core.periods import Periods
from scan_core.progress import Progress, within
from scan_core.senses.engines.bursts import use_weights
from scan_core.senses.engines.choice import anchors_of
from scan_core.senses.engines.consensus import stability
from scan_core.senses.engines.fast import find_senses
from scan_core.senses.engines.shares import interval, without_time
from scan_core.senses.engines.smoothing import overall_word_counts
from scan_core.senses.engines.truncated import truncated_normal
from scan_core.senses.model import SenseModel
from scan_core.senses.options import FitOptions, Priors, steps_a_stretch
from scan_core.targets.snippets import Bags, Snippets

# Frermann and Lapata's schedule for κφ.
PRECISION_FROM = 150  # the first iteration that redraws it
PRECISION_EVERY = 50  # iterations between two redraws

KEPT_DRAWS = 100  # from the second half of the chain
CONVERGED_R_HAT = 1.1  # a chain with a lower Gelman-Rubin statistic counts as converged
_R_HAT_PERCENTILE = 90  # among the statistics of all shares, the one that stands for the chain
_SHORT_CHAINS_WORK = 0.05  # their part of the reported progress
_LEAST_REMAINDER = 1e-6  # of a sum. A subtraction that leaves less has lost its digits


@dataclass
class State:
    share_logits: Floats  # (T, K) of φ
    word_logits: Floats  # (K, T, V) of ψ
    share_precision: float  # κφ

    @classmethod
    def initial(cls, bags: Bags, labels: Ints, periods: int, senses: int, priors: Priors) -> Self:
        """A state that is the same in all periods: even shares, and the centred log counts under `labels` (N,)."""
        logs = np.log(overall_word_counts(bags, np.eye(senses)[labels]) + priors.word_concentration)
        centred = logs - logs.mean(axis=1, keepdims=True)
        word_logits = np.repeat(centred[:, None], periods, axis=1).astype(float)
        return cls(np.zeros((periods, senses)), word_logits, priors.share_precision)


@dataclass
class _Draws:
    """What is kept of a chain: each draw of the small parameters, and the sums of the large ones."""

    phis: list[Floats]  # each (T, K)
    share_precisions: list[float]
    psi_sum: Floats  # (K, T, V)
    timed_sum: Floats  # (N, K) of the uses' probabilities
    undated_sum: Floats  # (N, K) of the same without their dates


def step(
    state: State,
    bags: Bags,
    groups: Ints,
    anchors: Ints,
    priors: Priors,
    rng: np.random.Generator,
    redraw_precision: bool,
) -> Floats:
    """Advance the state by one iteration, in place, and return the uses' probabilities (N, K)."""
    probabilities, use_counts, counts_by_sense = _draw_senses(
        state.share_logits, state.word_logits, bags.words, bags.bounds, groups, anchors, rng
    )
    stiffness = steps_a_stretch(len(use_counts))
    _draw_logits(state.share_logits, use_counts, stiffness * state.share_precision, priors.first_variance, rng)
    for logits, counts in zip(state.word_logits, counts_by_sense, strict=True):
        _draw_logits(logits, counts, stiffness * priors.word_precision, priors.first_variance, rng)
    if redraw_precision:
        steps = np.diff(state.share_logits, axis=0)
        rate = priors.share_precision_rate + stiffness * (steps**2).sum() / 2
        state.share_precision = rng.gamma(priors.share_precision_shape + steps.size / 2, 1 / rate)
    return probabilities


def fit_gibbs(snippets: Snippets, periods: Periods, options: FitOptions, progress: Progress) -> SenseModel:
    """A model from the mean of one long chain's draws.

    The short chains of `fast` choose K when it is `auto`, and are what stability is measured against.
    """
    short_chains = find_senses(snippets, periods, options, within(progress, 0, _SHORT_CHAINS_WORK))
    anchors = np.where(anchors_of(snippets) >= 0, short_chains.probabilities.argmax(axis=1), -1)
    draws = _run_chain(snippets, periods, short_chains.count, anchors, options, within(progress, _SHORT_CHAINS_WORK, 1))

    phis = np.array(draws.phis)
    phi = phis.mean(axis=0)
    undated = draws.undated_sum / len(phis)
    lower, upper = interval(_widened(phis, snippets, periods, undated), phi)
    r_hat = _split_r_hat(phis)
    return SenseModel(
        periods=periods,
        snippets=snippets,
        phi=phi,
        lower=lower,
        upper=upper,
        psi=normalise(draws.psi_sum).transpose(1, 0, 2).astype(np.float32, order="C"),
        probabilities=normalise(draws.timed_sum),
        undated=undated,
        stability=stability(short_chains.clusterings, undated),
        diagnostics={
            "chains": 1,
            "sweeps": options.iterations,
            "r_hat": r_hat,
            "converged": r_hat is not None and r_hat < CONVERGED_R_HAT,
            "share_precision": float(np.mean(draws.share_precisions)),
        },
    )


def _widened(phis: Floats, snippets: Snippets, periods: Periods, undated: Floats) -> Floats:
    """Draws (S, T, K) of the shares, spread by the root of the design effect. The chain takes uses as independent."""
    by_date = np.argsort(snippets.dates.days)
    weights = np.interp(periods.middles, snippets.dates.days[by_date], use_weights(snippets, undated)[by_date])
    logs = np.log(phis + 1e-300)
    mean = logs.mean(axis=0)
    return softmax(mean + (logs - mean) / np.sqrt(weights)[:, None], axis=2)


def _run_chain(
    snippets: Snippets, periods: Periods, senses: int, anchors: Ints, options: FitOptions, progress: Progress
) -> _Draws:
    """Evenly spaced draws from the second half of a chain that starts from random senses."""
    bags = snippets.bags
    groups = periods.of(snippets.dates)
    rng = np.random.default_rng([options.seed, 2])
    state = State.initial(bags, rng.integers(senses, size=len(bags)), periods.count, senses, options.priors)
    kept_iterations = set(np.linspace(options.iterations // 2, options.iterations - 1, KEPT_DRAWS).astype(int).tolist())
    draws = _Draws(
        phis=[],
        share_precisions=[],
        psi_sum=np.zeros(state.word_logits.shape),
        timed_sum=np.zeros((len(bags), senses)),
        undated_sum=np.zeros((len(bags), senses)),
    )
    for iteration in range(options.iterations):
        phi = softmax(state.share_logits, axis=1)  # the shares under which this step draws the senses
        redraw_precision = iteration >= PRECISION_FROM and iteration % PRECISION_EVERY == 0
        probabilities = step(state, bags, groups, anchors, options.priors, rng, redraw_precision)
        if iteration in kept_iterations:
            draws.phis.append(phi)
            draws.share_precisions.append(state.share_precision)
            draws.psi_sum += softmax(state.word_logits, axis=2)
            draws.timed_sum += probabilities
            draws.undated_sum += without_time(probabilities, phi[groups])
        progress(iteration / options.iterations)
    return draws


def _split_r_hat(draws: Floats) -> float | None:
    """The Gelman-Rubin statistic of the two halves of draws (S, T, K), or None if there are too few."""
    half = len(draws) // 2
    if half < 2:
        return None
    halves = np.stack([draws[:half], draws[-half:]])
    variance_within = halves.var(axis=1, ddof=1).mean(axis=0)
    variance_between = halves.mean(axis=1).var(axis=0, ddof=1)
    r_hats = np.sqrt((half - 1) / half + variance_between / (variance_within + 1e-30))
    return float(np.percentile(r_hats, _R_HAT_PERCENTILE))


@kernel
def _draw_senses(
    share_logits: Floats,
    word_logits: Floats,
    words: Ints,
    bounds: Ints,
    groups: Ints,
    anchors: Ints,
    rng: np.random.Generator,
) -> tuple[Floats, Floats, Floats]:
    """The uses' probabilities (N, K), and the counts of uses (T, K) and of words (K, T, V) in one draw from them."""
    senses, periods, _ = word_logits.shape
    normalisers = np.log(np.exp(word_logits).sum(axis=2))
    probabilities = np.empty((len(groups), senses))
    use_counts = np.zeros((periods, senses))
    counts_by_sense = np.zeros(word_logits.shape)
    for use in range(len(groups)):
        period = groups[use]
        row = probabilities[use]
        if anchors[use] >= 0:
            row[:] = 0.0
            row[anchors[use]] = 1.0
        else:
            length = bounds[use + 1] - bounds[use]
            for sense in range(senses):
                row[sense] = share_logits[period, sense] - length * normalisers[sense, period]
                for at in range(bounds[use], bounds[use + 1]):
                    row[sense] += word_logits[sense, period, words[at]]
            largest = row.max()
            for sense in range(senses):
                row[sense] = math.exp(row[sense] - largest)
            row /= row.sum()

        drawn = 0
        remainder = rng.random() - row[0]
        while remainder >= 0 and drawn < senses - 1:
            drawn += 1
            remainder -= row[drawn]

        use_counts[period, drawn] += 1
        for at in range(bounds[use], bounds[use + 1]):
            counts_by_sense[drawn, period, words[at]] += 1
    return probabilities, use_counts, counts_by_sense


@kernel
def _draw_logits(logits: Floats, counts: Floats, precision: float, variance: float, rng: np.random.Generator) -> None:
    """Redraw logits (T, M) that have counts (T, M), in place. `variance` is that of the first period's prior.

    Each is drawn from the normal distribution that its neighbours in time give it, between two bounds that its count
    gives. With p = e^x / total, the largest of n uniforms on (0, p) is p exp(-E / n) for an exponential E, and
    likewise for the smallest of the others on (p, 1). Those two bound the new p.
    """
    periods, size = logits.shape
    for period in range(periods):
        weights = np.exp(logits[period])
        total_weight = weights.sum()
        total_count = counts[period].sum()
        prior_precision = precision if period > 0 else 1 / variance
        if period < periods - 1:
            prior_precision += precision
        deviation = prior_precision**-0.5

        for at in range(size):
            neighbour_sum = logits[period - 1, at] if period > 0 else 0.0
            if period < periods - 1:
                neighbour_sum += logits[period + 1, at]
            mean = neighbour_sum * precision / prior_precision

            other_weight = total_weight - weights[at]
            if other_weight < _LEAST_REMAINDER * total_weight:
                other_weight = weights[:at].sum() + weights[at + 1 :].sum()
            count = counts[period, at]
            low = -np.inf
            if count > 0 and size > 1:
                shrunk_weight = weights[at] * math.exp(-rng.standard_exponential() / count)
                low = math.log(other_weight * shrunk_weight / (other_weight + weights[at] - shrunk_weight))
            high = np.inf
            if count < total_count:
                growth = math.expm1(rng.standard_exponential() / (total_count - count))
                high = math.log(weights[at] + total_weight * growth)

            standard_draw = truncated_normal(rng, (low - mean) / deviation, (high - mean) / deviation)
            logits[period, at] = mean + deviation * standard_draw
            weights[at] = math.exp(logits[period, at])
            total_weight = other_weight + weights[at]
