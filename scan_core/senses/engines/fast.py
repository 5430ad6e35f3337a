"""The `fast` engine: short chains find the senses, and Newton's method gives them SCAN's φ and ψ."""

import numpy as np

from scan_core.corpus.snippets import Snippets
from scan_core.periods import Periods
from scan_core.progress import Progress
from scan_core.senses.engines.chains import run_chains
from scan_core.senses.engines.choice import claims, merge_clusters
from scan_core.senses.engines.consensus import aligned, regrouped
from scan_core.senses.engines.shares import settle
from scan_core.senses.engines.timing import Found, timed_model
from scan_core.senses.model import SenseModel
from scan_core.senses.options import FitOptions

AUTO_CLUSTERS = 16
FEW_CLUSTERS = 4  # fewer senses than this are found by folding this many clusters


def find_senses(snippets: Snippets, periods: Periods, options: FitOptions, progress: Progress) -> Found:
    """Cluster the uses without their dates, then fold the clusters into senses.

    Confirmed uses only steer the folding. Pinned inside the chains, they are too few to lead, and worsen the clusters.
    """
    senses, free = None if options.senses == "auto" else int(options.senses), np.full(len(snippets), -1)
    anchors = free if snippets.anchors is None else snippets.anchors
    clusters = max(AUTO_CLUSTERS if senses is None else FEW_CLUSTERS, (senses or 0) + int(anchors.max()) + 1)
    chains = run_chains(snippets.bags, clusters, options.priors, free, np.random.default_rng(options.seed), progress)
    versions = aligned(chains.probabilities)
    if senses != clusters:
        groups, mean = periods.of(snippets.years), versions.mean(axis=0)
        walks, timed = settle(mean, groups, (1, periods.count), options.priors)
        claimed = claims(mean, anchors)
        folding = merge_clusters(timed, walks.by_group, groups, senses, claimed)
        versions = versions @ folding
        if folding.shape[1] < clusters:
            again = regrouped(chains.probabilities, versions.mean(axis=0))
            # Chains divide a sense in different ways, so each is mapped afresh. A sense that this starves is in no
            # chain, only in their mean, and is dropped unless it was asked for.
            fed = again.mean(axis=0).sum(axis=0) > 0.5 * versions.mean(axis=0).sum(axis=0)
            if fed.all():
                versions = again
            elif senses is None and (claimed < 0).all():
                versions = regrouped(chains.probabilities, versions.mean(axis=0)[:, fed])
        for cluster in np.flatnonzero(claimed >= 0):
            versions[:, anchors == claimed[cluster]] = folding[cluster]
        for sense in np.setdiff1d(anchors[anchors >= 0], claimed):  # no cluster is like it, so it has only its own uses
            versions = np.pad(versions, ((0, 0), (0, 0), (0, 1)))
            versions[:, anchors == sense] = np.eye(versions.shape[2])[-1]
    diagnostics = {"chains": len(versions), "sweeps": chains.sweeps, "converged": chains.converged}
    return Found(versions, chains.probabilities, diagnostics)


def fit_fast(snippets: Snippets, periods: Periods, options: FitOptions, progress: Progress) -> SenseModel:
    found = find_senses(snippets, periods, options, progress)
    return timed_model(found, snippets, periods, options, drop_empty=options.senses == "auto")
