"""The `fast` engine: short chains find the senses, and Newton's method gives them SCAN's φ and ψ."""

import numpy as np
from scipy.optimize import linear_sum_assignment

from scan_core.arrays import normalise
from scan_core.corpus.snippets import Snippets
from scan_core.periods import Periods
from scan_core.senses.chains import Chain
from scan_core.senses.model import SenseModel
from scan_core.senses.options import FitOptions, Progress
from scan_core.senses.shares import draw_logits, fit_logits, interval, softmax
from scan_core.senses.smoothing import smooth_words, word_counts

CHAINS = 4
ROUNDS = 16
SWEEPS_A_ROUND = 10


def fit_fast(snippets: Snippets, periods: Periods, options: FitOptions, progress: Progress) -> SenseModel:
    bags, priors, senses = snippets.bags, options.priors, options.senses
    groups = periods.of(snippets.years)
    word_prior = np.full(len(bags.vocabulary), priors.word_concentration)
    rng = np.random.default_rng(options.seed)
    undated = np.zeros((len(bags), senses))
    samples = []
    for number in range(CHAINS):
        chain = Chain(bags, groups, senses, word_prior, priors.share_concentration, rng)
        drawn = []
        for turn in range(ROUNDS):
            chain.run(SWEEPS_A_ROUND, record=turn >= ROUNDS // 2)
            drawn.append(np.bincount(groups * senses + chain.assignments, minlength=periods.count * senses))
            progress((number * ROUNDS + turn + 1) / (CHAINS * ROUNDS + 1))
        order = linear_sum_assignment(undated.T @ chain.undated, maximize=True)[1]
        undated += chain.undated[:, order] / CHAINS
        samples.append(np.reshape(drawn[ROUNDS // 2 :], (-1, periods.count, senses))[:, :, order])
    counts = np.concatenate(samples).astype(float)
    logits, precision = fit_logits(counts.mean(axis=0), priors, rng)
    phi = softmax(logits)
    probabilities = normalise(undated / (undated.mean(axis=0) + 1e-12) * phi[groups])
    lower, upper = interval(softmax(draw_logits(logits, counts, precision, priors.first_variance, rng)), phi)
    psi = smooth_words(word_counts(bags, groups, periods.count, probabilities), word_prior, priors.word_precision)
    diagnostics = {"share_precision": precision}
    return SenseModel(periods, snippets, phi, lower, upper, psi, probabilities, undated, diagnostics)
