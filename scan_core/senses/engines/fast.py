"""The `fast` engine: short chains find the senses, and Newton's method gives them SCAN's φ and ψ."""

import numpy as np

from scan_core.arrays import Floats, Ints
from scan_core.periods import Periods
from scan_core.progress import Progress
from scan_core.senses.engines.bursts import use_weights
from scan_core.senses.engines.chains import run_chains
from scan_core.senses.engines.choice import anchors_of, cluster_claims, merge_clusters
from scan_core.senses.engines.consensus import aligned, regrouped
from scan_core.senses.engines.shares import settle
from scan_core.senses.engines.timing import UndatedSenses, timed_model
from scan_core.senses.model import SenseModel
from scan_core.senses.options import FitOptions, fixed_senses
from scan_core.targets.snippets import Snippets

AUTO_CLUSTERS = 16  # from which the chains start when the number of senses is not given
FEW_CLUSTERS = 4  # fewer senses than this are found by merging this many clusters
_LEAST_RETAINED = 0.5  # the part of its uses that a sense must keep when each chain is mapped afresh


def fit_fast(snippets: Snippets, periods: Periods, options: FitOptions, progress: Progress) -> SenseModel:
    senses = find_senses(snippets, periods, options, progress)
    return timed_model(senses, snippets, periods, options, drop_empty=options.senses == "auto")


def find_senses(snippets: Snippets, periods: Periods, options: FitOptions, progress: Progress) -> UndatedSenses:
    """Cluster the uses without their dates, then merge the clusters into senses.

    Confirmed uses only steer the merging. Pinned inside the chains, they are too few to lead, and worsen the clusters.
    """
    senses = fixed_senses(options)
    anchors = anchors_of(snippets)
    clusters = _cluster_count(senses, confirmed_senses=int(anchors.max()) + 1)

    no_anchors = np.full(len(snippets), -1)
    rng = np.random.default_rng(options.seed)
    chains = run_chains(snippets.bags, clusters, options.priors, no_anchors, rng, progress)
    versions = aligned(chains.probabilities)
    if senses != clusters:
        groups = periods.of(snippets.dates)
        consensus = versions.mean(axis=0)
        walks, timed = settle(consensus, use_weights(snippets, consensus), groups, (1, periods.count), options.priors)
        claims = cluster_claims(consensus, anchors)
        merging = merge_clusters(timed, walks.by_group, groups, senses, claims)
        versions = versions @ merging
        if merging.shape[1] < clusters:
            may_drop = senses is None and bool((claims < 0).all())
            versions = _mapped_afresh(chains.probabilities, versions, may_drop)
        versions = _with_confirmed_uses(versions, anchors, claims, merging)
    diagnostics = {"chains": len(versions), "sweeps": chains.sweeps, "converged": chains.converged}
    return UndatedSenses(versions, chains.probabilities, diagnostics)


def _cluster_count(senses: int | None, confirmed_senses: int) -> int:
    """How many clusters the chains have. There is room for each confirmed sense."""
    if senses is None:
        return max(AUTO_CLUSTERS, confirmed_senses)
    return max(FEW_CLUSTERS, senses + confirmed_senses)


def _mapped_afresh(chains: Floats, versions: Floats, may_drop: bool) -> Floats:
    """(chains, N, K) the `versions` of the senses, with each chain's clusters given to the senses that they overlap.

    Chains divide a sense in different ways, so one merging does not suit them all. A sense that loses most of its uses
    by this is in no chain, only in their mean. It is dropped if `may_drop`. Otherwise the versions stay as they were.
    """
    consensus = versions.mean(axis=0)
    remapped = regrouped(chains, consensus)
    is_retained = remapped.mean(axis=0).sum(axis=0) > _LEAST_RETAINED * consensus.sum(axis=0)
    if is_retained.all():
        return remapped
    if may_drop:
        return regrouped(chains, consensus[:, is_retained])
    return versions


def _with_confirmed_uses(versions: Floats, anchors: Ints, claims: Ints, merging: Floats) -> Floats:
    """The versions (chains, N, K) with each confirmed use wholly in its sense. They may be changed in place.

    A confirmed sense that claims no cluster is added as a sense that has only its confirmed uses.
    """
    for cluster in np.flatnonzero(claims >= 0):
        versions[:, anchors == claims[cluster]] = merging[cluster]
    for sense in np.setdiff1d(anchors[anchors >= 0], claims):
        versions = np.pad(versions, ((0, 0), (0, 0), (0, 1)))
        versions[:, anchors == sense] = 0
        versions[:, anchors == sense, -1] = 1
    return versions
