"""The `gibbs` engine: the blocked sampler of Frermann and Lapata (2016), exact.

Each logit is drawn by the auxiliary variables of Mimno et al. (2008), against a normaliser that is always current.
"""

import math
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from scipy.special import softmax

from scan_core.arrays import Floats, Ints, kernel, normalise
from scan_core.corpus.snippets import Bags, Snippets
from scan_core.periods import Periods
from scan_core.progress import Progress
from scan_core.senses.engines.consensus import stability
from scan_core.senses.engines.fast import find_senses
from scan_core.senses.engines.shares import interval
from scan_core.senses.engines.smoothing import word_counts
from scan_core.senses.engines.truncated import truncated_normal
from scan_core.senses.model import SenseModel
from scan_core.senses.options import FitOptions, Priors

PRECISION_FROM, PRECISION_EVERY = 150, 50  # the paper's schedule for κφ
KEPT = 100  # draws, from the second half of the chain


@dataclass
class State:
    share_logits: Floats  # (T, K)
    word_logits: Floats  # (K, T, V)
    share_precision: float

    @classmethod
    def initial(cls, bags: Bags, senses: Ints, shape: tuple[int, int], priors: Priors) -> Self:
        """The same in all periods: the centred logs of the counts under some assignment. `shape` is (T, K)."""
        chosen = np.eye(shape[1])[senses]
        words = np.log(word_counts(bags, np.zeros(len(bags), np.int64), 1, chosen) + priors.word_concentration)
        words = np.repeat(words - words.mean(axis=2, keepdims=True), shape[0], axis=1).astype(float)
        return cls(np.zeros(shape), words, priors.share_precision)


def step(
    state: State, bags: Bags, groups: Ints, anchors: Ints, priors: Priors, rng: np.random.Generator, precision: bool
) -> Floats:
    """One iteration, in place; κφ is redrawn if `precision` is set. Returns the uses' probabilities (N, K)."""
    logits = state.share_logits, state.word_logits
    probabilities, sizes, counts = _draw_senses(*logits, bags.words, bags.bounds, groups, anchors, rng)
    _draw_logits(state.share_logits, sizes, state.share_precision, priors.first_variance, rng)
    for own, seen in zip(state.word_logits, counts, strict=True):
        _draw_logits(own, seen, priors.word_precision, priors.first_variance, rng)
    if precision:
        steps = np.diff(state.share_logits, axis=0)
        rate = priors.share_precision_rate + (steps**2).sum() / 2
        state.share_precision = rng.gamma(priors.share_precision_shape + steps.size / 2, 1 / rate)
    return probabilities


def fit_gibbs(snippets: Snippets, periods: Periods, options: FitOptions, progress: Progress) -> SenseModel:
    """The short chains of `fast` choose K when it is `auto`, and are what stability is measured against."""
    found = find_senses(snippets, periods, options, lambda done: progress(0.05 * done))
    bags, priors, senses = snippets.bags, options.priors, found.versions.shape[2]
    rng, groups = np.random.default_rng([options.seed, 2]), periods.of(snippets.years)
    anchors = np.full(len(bags), -1) if snippets.anchors is None else snippets.anchors
    anchors = np.where(anchors >= 0, found.undated.argmax(axis=1), -1)
    state = State.initial(bags, rng.integers(senses, size=len(bags)), (periods.count, senses), priors)
    kept = set(np.linspace(options.iterations // 2, options.iterations - 1, KEPT).astype(int).tolist())
    shares, precisions = [], []
    psi, timed, undated = np.zeros(state.word_logits.shape), *np.zeros((2, len(bags), senses))
    for iteration in range(options.iterations):
        phi = softmax(state.share_logits, axis=1)
        redraw = iteration >= PRECISION_FROM and iteration % PRECISION_EVERY == 0
        probabilities = step(state, bags, groups, anchors, priors, rng, redraw)
        if iteration in kept:
            shares.append(phi)
            precisions.append(state.share_precision)
            psi += softmax(state.word_logits, axis=2)
            timed += probabilities
            undated += normalise(probabilities / phi[groups] * probabilities.mean(axis=0))
        progress(0.05 + 0.95 * iteration / options.iterations)
    draws = np.array(shares)
    undated /= len(draws)
    phi, r_hat = draws.mean(axis=0), _split_r_hat(draws)
    diagnostics = {
        "chains": 1,
        "sweeps": options.iterations,
        "r_hat": r_hat,
        "converged": r_hat is not None and r_hat < 1.1,
        "share_precision": float(np.mean(precisions)),
    }
    words = normalise(psi).transpose(1, 0, 2).astype(np.float32, order="C")
    steadiness = stability(found.clusterings, undated)
    model = SenseModel(periods, snippets, phi, *interval(draws, phi), words, normalise(timed), undated, steadiness)
    return replace(model, diagnostics=diagnostics)


def _split_r_hat(draws: Floats) -> float | None:
    """The Gelman-Rubin statistic of the two halves of draws (S, T, K), at its 90th percentile over the shares."""
    half = len(draws) // 2
    if half < 2:
        return None
    halves = np.stack([draws[:half], draws[-half:]])
    within, between = halves.var(axis=1, ddof=1).mean(axis=0), halves.mean(axis=1).var(axis=0, ddof=1)
    return float(np.percentile(np.sqrt((half - 1) / half + between / (within + 1e-30)), 90))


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
    senses, periods, _ = word_logits.shape
    normalisers = np.log(np.exp(word_logits).sum(axis=2))
    probabilities = np.empty((len(groups), senses))
    sizes, counts = np.zeros((periods, senses)), np.zeros(word_logits.shape)
    for use in range(len(groups)):
        period, row = groups[use], probabilities[use]
        for sense in range(senses):
            row[sense] = share_logits[period, sense] - (bounds[use + 1] - bounds[use]) * normalisers[sense, period]
            for at in range(bounds[use], bounds[use + 1]):
                row[sense] += word_logits[sense, period, words[at]]
        top = row.max()
        for sense in range(senses):
            row[sense] = math.exp(row[sense] - top) if anchors[use] < 0 else 1.0 * (sense == anchors[use])
        row /= row.sum()
        sense, left = 0, rng.random() - row[0]
        while left >= 0 and sense < senses - 1:
            sense += 1
            left -= row[sense]
        sizes[period, sense] += 1
        for at in range(bounds[use], bounds[use + 1]):
            counts[sense, period, words[at]] += 1
    return probabilities, sizes, counts


@kernel
def _draw_logits(logits: Floats, counts: Floats, precision: float, variance: float, rng: np.random.Generator) -> None:
    """Redraw logits (T, M) that have counts (T, M).

    With p = e^x / total, the largest of n uniforms on (0, p) is p exp(-E / n) for an exponential E, and
    likewise for the smallest of the others on (p, 1). Those two bound the new p.
    """
    periods, size = logits.shape
    for period in range(periods):
        weights, draws = np.exp(logits[period]), counts[period].sum()
        total = weights.sum()
        tightness = (precision if period else 1 / variance) + (precision if period < periods - 1 else 0.0)
        deviation = tightness**-0.5
        for at in range(size):
            pull = (logits[period - 1, at] if period else 0.0) + (logits[period + 1, at] if period < periods - 1 else 0)
            mean, count, others = pull * precision / tightness, counts[period, at], total - weights[at]
            if others < 1e-6 * total:  # the subtraction has lost its digits
                others = weights[:at].sum() + weights[at + 1 :].sum()
            low, high = -np.inf, np.inf
            if count > 0 and size > 1:
                kept = weights[at] * math.exp(-rng.standard_exponential() / count)
                low = math.log(others * kept / (others + weights[at] - kept))
            if count < draws:
                high = math.log(weights[at] + total * math.expm1(rng.standard_exponential() / (draws - count)))
            logits[period, at] = mean + deviation * truncated_normal(
                rng, (low - mean) / deviation, (high - mean) / deviation
            )
            weights[at] = math.exp(logits[period, at])
            total = others + weights[at]
