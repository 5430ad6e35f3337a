"""The `independent` engine, the paper's SCAN-NOT: each period is fitted alone, and senses are matched afterwards."""

import numpy as np
from scipy.optimize import linear_sum_assignment
from scipy.special import betaincinv

from scan_core.arrays import jensen_shannon, normalise
from scan_core.corpus.snippets import Snippets
from scan_core.periods import Periods
from scan_core.progress import Progress
from scan_core.senses.engines.chains import run_chains
from scan_core.senses.engines.consensus import aligned, stability
from scan_core.senses.engines.fast import find_senses
from scan_core.senses.engines.smoothing import word_counts
from scan_core.senses.model import SenseModel
from scan_core.senses.options import FitOptions


def fit_independent(snippets: Snippets, periods: Periods, options: FitOptions, progress: Progress) -> SenseModel:
    """Each period's senses are matched one to one with the last period's, by least Jensen-Shannon divergence.

    A period without uses keeps the prior. When K is `auto`, the `fast` engine chooses it.
    """
    anchors = np.full(len(snippets), -1) if snippets.anchors is None else snippets.anchors
    if options.senses == "auto":
        senses = find_senses(snippets, periods, options, lambda done: progress(0)).versions.shape[2]
    else:
        senses = max(int(options.senses), int(anchors.max()) + 1)
    priors, groups, rng = options.priors, periods.of(snippets.years), np.random.default_rng([options.seed, 3])
    size = len(snippets.bags.vocabulary)
    psi = np.full((periods.count, senses, size), 1 / size, np.float32)
    sizes, probabilities = np.zeros((periods.count, senses)), np.zeros((len(snippets), senses))
    steadiness, runs, last = np.zeros(senses), [], None
    for period in np.unique(groups).tolist():
        own = groups == period
        bags = snippets.bags.take(own)
        chains = run_chains(bags, senses, priors, anchors[own], rng, lambda _, at=period: progress(at / len(psi)))  # type: ignore[misc]
        mean = normalise(aligned(chains.probabilities).mean(axis=0, dtype=float))
        words = normalise(word_counts(bags, np.zeros(len(bags), np.int64), 1, mean)[:, 0] + priors.word_concentration)
        order = np.arange(senses) if last is None else linear_sum_assignment(jensen_shannon(last[:, None], words))[1]
        last = psi[period] = words[order]
        probabilities[own], sizes[period] = mean[:, order], mean.sum(axis=0)[order]
        steadiness += sizes[period] * stability(chains.probabilities, mean)[order]
        runs.append(chains)
    posterior = sizes + priors.share_concentration
    phi, rest = normalise(posterior), posterior.sum(axis=1, keepdims=True) - posterior
    lower, upper = (betaincinv(posterior, rest, level) if senses > 1 else phi for level in (0.05, 0.95))
    undated = normalise(probabilities / phi[groups] * probabilities.mean(axis=0))
    diagnostics = {
        "chains": len(runs[0].probabilities),
        "sweeps": max(run.sweeps for run in runs),
        "converged": all(run.converged for run in runs),
    }
    steadiness /= sizes.sum(axis=0) + 1e-9
    return SenseModel(periods, snippets, phi, lower, upper, psi, probabilities, undated, steadiness, None, diagnostics)
