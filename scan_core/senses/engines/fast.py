"""The `fast` engine: short chains find the senses, and Newton's method gives them SCAN's φ and ψ."""

from dataclasses import dataclass

import numpy as np

from scan_core.arrays import Floats, normalise
from scan_core.corpus.snippets import Snippets
from scan_core.periods import Periods
from scan_core.senses.engines.chains import Chains, run_chains
from scan_core.senses.engines.choice import claims, fold
from scan_core.senses.engines.consensus import aligned, regrouped, stability
from scan_core.senses.engines.shares import draw_shares, interval, sample_counts, settle, softmax, with_time
from scan_core.senses.engines.smoothing import smooth_words, word_counts
from scan_core.senses.model import GenreShares, SenseModel
from scan_core.senses.options import FitOptions, Progress

AUTO_CLUSTERS = 16
FEW_CLUSTERS = 4  # fewer senses than this are found by folding this many clusters


@dataclass(frozen=True)
class Found:
    """Senses as the chains found them, before time is taken into account."""

    chains: Chains
    versions: Floats  # (chains, N, K) each chain's version of the senses

    @property
    def undated(self) -> Floats:
        return normalise(self.versions.mean(axis=0, dtype=float))

    @property
    def diagnostics(self) -> dict[str, int | bool]:
        return {"chains": len(self.versions), "sweeps": self.chains.sweeps, "converged": self.chains.converged}


def find_senses(snippets: Snippets, periods: Periods, options: FitOptions, progress: Progress) -> Found:
    """Confirmed uses steer the folding. Held still inside the chains, so few would be outvoted and do harm."""
    senses, free = None if options.senses == "auto" else int(options.senses), np.full(len(snippets), -1)
    anchors = free if snippets.anchors is None else snippets.anchors
    clusters = max(AUTO_CLUSTERS if senses is None else FEW_CLUSTERS, (senses or 0) + int(anchors.max()) + 1)
    chains = run_chains(snippets.bags, clusters, options.priors, free, np.random.default_rng(options.seed), progress)
    versions = aligned(chains.probabilities)
    if senses != clusters:
        groups, mean = periods.of(snippets.years), versions.mean(axis=0)
        walks, timed = settle(mean, groups, (1, periods.count), options.priors)
        claimed = claims(mean, anchors)
        folding = fold(timed, walks.by_group, groups, senses, claimed)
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
    return Found(chains, versions)


def fit_fast(snippets: Snippets, periods: Periods, options: FitOptions, progress: Progress) -> SenseModel:
    bags, priors = snippets.bags, options.priors
    found = find_senses(snippets, periods, options, progress)
    undated, use_periods = found.undated, periods.of(snippets.years)
    present, genres = np.unique(snippets.genres * options.by_genre, return_inverse=True)
    shape, groups = (len(present), periods.count), genres * periods.count + use_periods
    walks, probabilities = settle(undated, groups, shape, priors)

    rng = np.random.default_rng([options.seed, 1])
    samples = sample_counts(with_time(found.versions, walks.by_group[groups]), groups, shape[0] * shape[1], rng)
    draws, shares = draw_shares(walks, samples.reshape(len(samples), *shape, -1), priors, rng), softmax(walks.logits)
    mix = np.bincount(genres) / len(genres)  # the same in every period, so that make-up is not read as meaning
    phi = np.einsum("g,gtk->tk", mix, shares)
    lower, upper = interval(np.einsum("g,dgtk->dtk", mix, draws), phi)

    counts = word_counts(bags, use_periods, periods.count, probabilities)
    psi = smooth_words(counts, np.full(len(bags.vocabulary), priors.word_concentration), priors.word_precision)
    by_genre = GenreShares(present, shares, *interval(draws, shares)) if options.by_genre else None
    diagnostics = {**found.diagnostics, "share_precision": float(mix @ walks.precisions)}
    steadiness = stability(found.chains.probabilities, undated)
    return SenseModel(
        periods, snippets, phi, lower, upper, psi, probabilities, undated, steadiness, by_genre, diagnostics
    )
