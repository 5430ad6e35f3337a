"""The `independent` engine, Frermann and Lapata's SCAN-NOT: periods are fitted alone, and matched afterwards."""

import numpy as np
from scipy.optimize import linear_sum_assignment
from scipy.special import betaincinv

from scan_core.arrays import Floats, group_sums, jensen_shannon, normalise
from scan_core.periods import Periods
from scan_core.progress import Progress
from scan_core.senses.engines.bursts import use_weights
from scan_core.senses.engines.chains import run_chains
from scan_core.senses.engines.choice import anchors_of
from scan_core.senses.engines.consensus import aligned, stability
from scan_core.senses.engines.fast import find_senses
from scan_core.senses.engines.shares import TAIL, without_time
from scan_core.senses.engines.smoothing import overall_word_counts
from scan_core.senses.model import SenseModel
from scan_core.senses.options import FitOptions
from scan_core.targets.snippets import Snippets


def fit_independent(snippets: Snippets, periods: Periods, options: FitOptions, progress: Progress) -> SenseModel:
    """A model in which each period's senses are fitted alone, and matched one to one with the last period's.

    They are matched by least Jensen-Shannon divergence. A period without uses keeps the prior. When K is `auto`, the
    `fast` engine chooses it.
    """
    anchors = anchors_of(snippets)
    if options.senses == "auto":
        senses = find_senses(snippets, periods, options, _stalled(progress, 0)).count
    else:
        senses = max(int(options.senses), int(anchors.max()) + 1)
    groups = periods.of(snippets.dates)
    rng = np.random.default_rng([options.seed, 3])
    vocabulary_size = len(snippets.bags.vocabulary)

    psi = np.full((periods.count, senses, vocabulary_size), 1 / vocabulary_size, np.float32)
    sizes = np.zeros((periods.count, senses))
    probabilities = np.zeros((len(snippets), senses))
    weighted_stability = np.zeros(senses)
    runs = []
    previous_psi = None
    for period in np.unique(groups).tolist():
        in_period = groups == period
        bags = snippets.bags.take(in_period)
        report = _stalled(progress, period / periods.count)
        chains = run_chains(bags, senses, options.priors, anchors[in_period], rng, report)
        consensus = normalise(aligned(chains.probabilities).mean(axis=0, dtype=float))
        period_psi = normalise(overall_word_counts(bags, consensus) + options.priors.word_concentration)

        order = np.arange(senses)
        if previous_psi is not None:
            _, order = linear_sum_assignment(jensen_shannon(previous_psi[:, None], period_psi))
        previous_psi = period_psi[order]
        psi[period] = period_psi[order]
        probabilities[in_period] = consensus[:, order]
        sizes[period] = consensus.sum(axis=0)[order]
        weighted_stability += sizes[period] * stability(chains.probabilities, consensus)[order]
        runs.append(chains)

    weighted = probabilities * use_weights(snippets, probabilities)[:, None]
    phi, lower, upper = _dirichlet_shares(
        group_sums(groups, weighted, periods.count) + options.priors.share_concentration
    )
    return SenseModel(
        periods=periods,
        snippets=snippets,
        phi=phi,
        lower=lower,
        upper=upper,
        psi=psi,
        probabilities=probabilities,
        undated=without_time(probabilities, phi[groups]),
        stability=weighted_stability / (sizes.sum(axis=0) + 1e-9),
        diagnostics={
            "chains": len(runs[0].probabilities),
            "sweeps": max(run.sweeps for run in runs),
            "converged": all(run.converged for run in runs),
        },
    )


def _stalled(progress: Progress, done: float) -> Progress:
    """A reporter that always reports `done`. Its reports still let a job notice that it was cancelled."""
    return lambda _: progress(done)


def _dirichlet_shares(concentrations: Floats) -> tuple[Floats, Floats, Floats]:
    """The mean shares under each period's Dirichlet distribution (T, K), and the two ends of their intervals."""
    phi = normalise(concentrations)
    if phi.shape[1] == 1:
        return phi, phi, phi
    others = concentrations.sum(axis=1, keepdims=True) - concentrations
    return phi, betaincinv(concentrations, others, TAIL), betaincinv(concentrations, others, 1 - TAIL)
