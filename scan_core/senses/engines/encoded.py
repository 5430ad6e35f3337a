"""The engine of the context `meanings`: vectors say which uses belong together, and SCAN does the rest."""

from dataclasses import replace

import numpy as np
from scipy.special import softmax

from scan_core.arrays import Bools, Floats, Ints, normalise, turns
from scan_core.corpus.snippets import Snippets
from scan_core.encoder.space import Rule
from scan_core.periods import Periods
from scan_core.progress import Progress
from scan_core.senses.engines.merging import LEAST_USES, merged, renumbered, small_clusters
from scan_core.senses.engines.timing import Found, timed_model
from scan_core.senses.likeness import centroids, directions, vector_evidence
from scan_core.senses.model import SenseModel
from scan_core.senses.options import FitOptions

MOST_CLUSTERED = 1200  # uses. The others only join the senses that these give
LEAST_SHARE = 0.03  # of the clustered uses, unless a sense fills a period
RESAMPLES = 8
_FILLS = 0.5  # the part of a period's uses at which a sense fills it
_RERUNS, _RERUN_SHARE = 3, 0.7  # clusterings of a part of the uses, which measure stability
_REFINEMENTS = 3
_USUAL_SPREAD = 0.15  # the mean cosine distance of a use from its sense, in SemCor's median word, under each encoder
_LEAST_SPREAD = 0.05
_HELD = 0.75  # the mean probability that a sense which was asked for must have for its own uses
_DOUBLINGS = 6


def fit_encoded(snippets: Snippets, periods: Periods, options: FitOptions, progress: Progress) -> SenseModel:
    assert snippets.vectors is not None and snippets.space
    points, rule, rng = directions(snippets.vectors), snippets.space.rule, np.random.default_rng(options.seed)
    confirmed = np.full(len(points), -1) if snippets.anchors is None else snippets.anchors
    use_periods, senses = periods.of(snippets.years), None if options.senses == "auto" else int(options.senses)

    def senses_of(uses: Ints) -> Floats:
        return _senses(points[uses], use_periods[uses], confirmed[uses], rule, senses)

    clustered = _to_cluster(snippets.vectors, use_periods, confirmed >= 0, rng)
    members = senses_of(clustered)
    word_rule = _scaled_to_spread(rule, points[clustered], members)
    if senses is not None:
        word_rule = _sharpened(word_rule, points[clustered], members)
    snippets = replace(snippets, space=replace(snippets.space, rule=word_rule))

    def probabilities(uses: Ints, members: Floats) -> Floats:
        return _probabilities(points, points[uses], members, word_rule)

    reruns = []
    for rerun in range(_RERUNS):
        progress((rerun + 1) / (_RERUNS + 1))
        part = rng.permutation(clustered)[: int(np.ceil(_RERUN_SHARE * len(clustered)))]
        reruns.append(probabilities(part, senses_of(part)))
    widest = max(rerun.shape[1] for rerun in reruns)
    clusterings = np.stack([np.pad(rerun, ((0, 0), (0, widest - rerun.shape[1]))) for rerun in reruns])

    # A Bayesian bootstrap of the clustered uses gives the doubt about where each sense lies.
    weights = rng.exponential(size=(RESAMPLES, len(clustered), 1))
    versions = np.stack([probabilities(clustered, members * weight) for weight in weights])
    pinned = confirmed[clustered] >= 0
    versions[:, clustered[pinned]] = members[pinned]
    diagnostics = {"encoder": snippets.origin and snippets.origin.reader, "uses_clustered": len(clustered)}
    found = Found(versions, clusterings, diagnostics | {"chains": 0, "sweeps": 0, "converged": True})
    return timed_model(found, snippets, periods, options, drop_empty=True)


def _to_cluster(vectors: Ints | Floats, use_periods: Ints, confirmed: Bools, rng: np.random.Generator) -> Ints:
    """The uses from which senses are found. Periods take turns, so a thin one is not drowned by a later flood.

    Of the uses that have the same vector, as reprints do, only one is taken. All confirmed uses are.
    """
    _, firsts = np.unique(np.ascontiguousarray(vectors).view(f"V{vectors[0].nbytes}"), return_index=True)
    distinct = rng.permutation(np.sort(firsts))
    chosen = distinct[np.argsort(turns(use_periods[distinct]), kind="stable")[:MOST_CLUSTERED]]
    return np.union1d(chosen, np.flatnonzero(confirmed))


def _senses(points: Floats, use_periods: Ints, confirmed: Ints, rule: Rule, senses: int | None) -> Floats:
    """(N, K) 1 where a use belongs to a sense. The uses of a cluster that is too slight for a sense belong to none."""
    free = confirmed < 0
    labels = confirmed.copy()  # each confirmed sense starts as a cluster of its own
    labels[free] = confirmed.max() + 1 + small_clusters(points[free], senses or 1)
    labels = merged(points, renumbered(labels), rule, senses, confirmed)
    for _ in range(_REFINEMENTS):  # merging never moves a single use, so each now goes to its nearest sense
        members = _members(labels, use_periods, free, drop_slight=senses is None)
        sharp = rule if senses is None else _sharpened(rule, points, members)
        nearest = _probabilities(points, points, members, sharp).argmax(axis=1)
        moved = renumbered(np.where(free, nearest, members.argmax(axis=1)))
        if senses is None or moved.max() == labels.max():
            labels = merged(points, moved, rule, senses, confirmed)
    return _members(labels, use_periods, free, drop_slight=senses is None)


def _members(labels: Ints, use_periods: Ints, free: Bools, drop_slight: bool) -> Floats:
    members = np.eye(labels.max() + 1)[labels]
    if not drop_slight:
        return members
    counts = np.eye(use_periods.max() + 1)[use_periods].T @ members
    fills_a_period = ((counts >= LEAST_USES) & (normalise(counts) >= _FILLS)).any(axis=0)
    shares = members.mean(axis=0)
    return members[:, (shares >= min(LEAST_SHARE, shares.max())) | fills_a_period | members[~free].any(axis=0)]


def _scaled_to_spread(rule: Rule, points: Floats, members: Floats) -> Rule:
    """The rule for one word. The nearer its uses lie to their senses, the more a small distance tells."""
    spread = 1 - (points @ centroids(points, members).T).max(axis=1).mean()
    return replace(rule, sharpness=rule.sharpness * _USUAL_SPREAD / max(round(float(spread), 3), _LEAST_SPREAD))


def _sharpened(rule: Rule, points: Floats, members: Floats) -> Rule:
    """The rule, sharp enough to keep apart the senses that a user asked for, which may be finer than it knows."""
    for _ in range(_DOUBLINGS):
        held = (members * _probabilities(points, points, members, rule)).sum(axis=0) / members.sum(axis=0)
        if held.min() >= _HELD:
            break
        rule = replace(rule, sharpness=2 * rule.sharpness)
    return rule


def _probabilities(points: Floats, known: Floats, members: Floats, rule: Rule) -> Floats:
    """(N, K) the senses of `points`, given the weights `members` (M, K) of some `known` points in each."""
    evidence = vector_evidence(points, centroids(known, members), rule)
    return softmax(evidence + np.log(members.sum(axis=0)), axis=1).astype(np.float32)
