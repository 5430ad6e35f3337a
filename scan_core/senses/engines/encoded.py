"""The engine of the context `meanings`: vectors say which uses belong together, and SCAN does the rest."""

from dataclasses import replace

import numpy as np

from scan_core.arrays import Floats, group_sums, normalise
from scan_core.periods import Periods
from scan_core.progress import Progress
from scan_core.senses.engines.choice import anchors_of
from scan_core.senses.engines.clustering import (
    LEAST_SHARE,
    Clustering,
    clustered_again,
    common_senses,
    with_rare_senses,
)
from scan_core.senses.engines.grain import fine_senses
from scan_core.senses.engines.joining import joined
from scan_core.senses.engines.subsenses import Finder, WordUses, with_subsenses
from scan_core.senses.engines.timing import UndatedSenses, timed_model
from scan_core.senses.engines.usages import usages
from scan_core.senses.engines.word_classes import within_classes
from scan_core.senses.engines.wordings import names_and_phrases
from scan_core.senses.model import SenseModel
from scan_core.senses.options import FitOptions, fixed_senses
from scan_core.senses.tree import flat
from scan_core.targets.snippets import Snippets

FINDERS: tuple[Finder, ...] = (names_and_phrases, usages, fine_senses)  # of sub-senses, in order
RESAMPLES = 8  # of the bootstrap that gives the doubt about where each sense lies
_LEAST_INFERRED_SHARE = LEAST_SHARE / 2  # of a period. From few examples, the quick model misses up to half of a sense
_RERUNS = 3  # clusterings of a part of the uses, which measure stability
_RERUN_SHARE = 0.7  # that part


def fit_encoded(
    snippets: Snippets, periods: Periods, options: FitOptions, progress: Progress, subsenses: bool = True
) -> SenseModel:
    """A model whose senses are clusters of the uses' vectors. Its space holds the rule as fitted to this word."""
    assert snippets.space
    found = with_rare_senses(common_senses(snippets, periods, options), snippets, periods, options)
    uses = WordUses(replace(snippets, space=replace(snippets.space, rule=found.rule)), periods, options)
    found = _without_overrated_senses(found, uses)
    rng = np.random.default_rng(options.seed)
    reruns = []
    for rerun in range(_RERUNS):
        progress((rerun + 1) / (_RERUNS + 2))
        reruns.append(_rerun(snippets, periods, options, found, rng))
    clusterings = _stacked(reruns)
    if not fixed_senses(options):
        found = joined(found, clusterings, uses)

    diagnostics = {
        "encoder": snippets.origin.reader if snippets.origin else None,
        "uses_read": len(found.points),
        "uses_clustered": len(found.clustered),
        "chains": 0,
        "sweeps": 0,
        "converged": True,
    }
    senses = UndatedSenses(_versions(found, uses, rng), clusterings, diagnostics, flat(found.members.shape[1]))
    if subsenses:
        senses = with_subsenses(uses, senses, [fine_senses] if fixed_senses(options) else FINDERS)
    return timed_model(senses, uses.snippets, periods, options, drop_empty=True)


def _versions(found: Clustering, uses: WordUses, rng: np.random.Generator) -> Floats:
    """(RESAMPLES, N, K) all uses' senses. A Bayesian bootstrap gives the doubt about where each sense lies."""
    snippets = uses.snippets
    weights = rng.exponential(size=(RESAMPLES, len(found.clustered), 1))
    of_read = np.stack([found.probabilities(weight) for weight in weights])
    is_confirmed = anchors_of(snippets)[snippets.read_uses[found.clustered]] >= 0
    of_read[:, found.clustered[is_confirmed]] = found.members[is_confirmed]
    if snippets.is_read.all():
        return of_read
    chances = found.classes.chances(snippets, np.arange(len(snippets)))
    undated = within_classes(uses.for_all(of_read.mean(axis=0)), found.sense_classes, chances)
    versions = np.tile(undated.astype(np.float32), (RESAMPLES, 1, 1))
    versions[:, snippets.read_uses] = of_read
    return versions


def _without_overrated_senses(found: Clustering, uses: WordUses) -> Clustering:
    """The senses less those rare ones that have their share of a period only because their like was sought out."""
    if not found.rare_senses or uses.snippets.is_read.all():
        return found
    timed, _ = uses.quick.probabilities(found.probabilities(), uses.use_periods)
    is_kept = normalise(group_sums(uses.use_periods, timed, uses.periods.count)).max(axis=0) >= _LEAST_INFERRED_SHARE
    is_kept[: max(len(is_kept) - found.rare_senses, 1)] = True
    return replace(found, members=found.members[:, is_kept], rare_senses=found.rare_senses - int((~is_kept).sum()))


def _rerun(
    snippets: Snippets, periods: Periods, options: FitOptions, found: Clustering, rng: np.random.Generator
) -> Floats:
    """(R, clusters) the senses of the read uses by a clustering of only a part of those that gave the senses."""
    part = rng.permutation(found.clustered)[: int(np.ceil(_RERUN_SHARE * len(found.clustered)))]
    rerun = clustered_again(found, part, snippets, periods, options)
    if found.rare_senses:
        rerun = with_rare_senses(rerun, snippets, periods, options)
    return rerun.probabilities()


def _stacked(clusterings: list[Floats]) -> Floats:
    """(runs, N, clusters) several clusterings in one array. Those with fewer clusters get empty ones."""
    widest = max(clustering.shape[1] for clustering in clusterings)
    return np.stack([np.pad(clustering, ((0, 0), (0, widest - clustering.shape[1]))) for clustering in clusterings])
