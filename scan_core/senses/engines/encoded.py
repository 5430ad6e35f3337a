"""The engine of the context `meanings`: vectors say which uses belong together, and SCAN does the rest."""

from dataclasses import replace

import numpy as np
from scipy.special import softmax

from scan_core.arrays import Bools, Floats, Ints, normalise, rank_within_group
from scan_core.encoder.space import Rule
from scan_core.periods import Periods
from scan_core.progress import Progress
from scan_core.senses.engines.choice import anchors_of
from scan_core.senses.engines.merging import LEAST_USES, merged, renumbered, small_clusters
from scan_core.senses.engines.timing import UndatedSenses, timed_model
from scan_core.senses.likeness import centroids, directions, vector_evidence
from scan_core.senses.model import SenseModel
from scan_core.senses.options import FitOptions, fixed_senses
from scan_core.targets.snippets import Snippets

MOST_CLUSTERED = 1200  # uses. The others only join the senses that these give
LEAST_SHARE = 0.03  # of the clustered uses that a sense must have, unless it fills a period
RESAMPLES = 8  # of the bootstrap that gives the doubt about where each sense lies
_FILLING_SHARE = 0.5  # the part of a period's uses at which a sense fills it
_RERUNS = 3  # clusterings of a part of the uses, which measure stability
_RERUN_SHARE = 0.7  # that part
_REFINEMENTS = 3  # times that each use is moved to its nearest sense
_USUAL_SPREAD = 0.15  # the mean cosine distance of a use from its sense, in SemCor's median word, under each encoder
_LEAST_SPREAD = 0.05  # a smaller spread makes a word's rule no sharper
_LEAST_CONFIDENCE = 0.75  # the mean probability that a sense which was asked for must have for its own uses
_MOST_DOUBLINGS = 6  # of the rule's sharpness, to reach that


def fit_encoded(snippets: Snippets, periods: Periods, options: FitOptions, progress: Progress) -> SenseModel:
    """A model whose senses are clusters of the uses' vectors. Its space holds the rule as fitted to this word."""
    assert snippets.vectors is not None and snippets.space
    points = directions(snippets.vectors)
    encoder_rule = snippets.space.rule
    rng = np.random.default_rng(options.seed)
    anchors = anchors_of(snippets)
    use_periods = periods.of(snippets.dates)
    senses = fixed_senses(options)

    def cluster(uses: Ints) -> Floats:
        return _cluster_into_senses(points[uses], use_periods[uses], anchors[uses], encoder_rule, senses)

    clustered = _uses_to_cluster(snippets.vectors, use_periods, anchors >= 0, rng)
    members = cluster(clustered)
    word_rule = _scaled_to_spread(encoder_rule, points[clustered], members)
    if senses is not None:
        word_rule = _sharpened(word_rule, points[clustered], members)
    snippets = replace(snippets, space=replace(snippets.space, rule=word_rule))

    reruns = []
    for rerun in range(_RERUNS):
        progress((rerun + 1) / (_RERUNS + 1))
        part = rng.permutation(clustered)[: int(np.ceil(_RERUN_SHARE * len(clustered)))]
        reruns.append(_probabilities(points, points[part], cluster(part), word_rule))

    # A Bayesian bootstrap of the clustered uses gives the doubt about where each sense lies.
    weights = rng.exponential(size=(RESAMPLES, len(clustered), 1))
    versions = np.stack([_probabilities(points, points[clustered], members * weight, word_rule) for weight in weights])
    is_confirmed = anchors[clustered] >= 0
    versions[:, clustered[is_confirmed]] = members[is_confirmed]

    diagnostics = {
        "encoder": snippets.origin.reader if snippets.origin else None,
        "uses_clustered": len(clustered),
        "chains": 0,
        "sweeps": 0,
        "converged": True,
    }
    undated = UndatedSenses(versions, _stacked(reruns), diagnostics)
    return timed_model(undated, snippets, periods, options, drop_empty=True)


def _stacked(clusterings: list[Floats]) -> Floats:
    """(runs, N, clusters) several clusterings in one array. Those with fewer clusters get empty ones."""
    widest = max(clustering.shape[1] for clustering in clusterings)
    return np.stack([np.pad(clustering, ((0, 0), (0, widest - clustering.shape[1]))) for clustering in clusterings])


def _uses_to_cluster(vectors: Ints | Floats, use_periods: Ints, confirmed: Bools, rng: np.random.Generator) -> Ints:
    """The uses from which senses are found. Periods take turns, so a thin one is not drowned by a later flood.

    Of the uses that have the same vector, as reprints do, only one is taken. All confirmed uses are.
    """
    as_bytes = np.ascontiguousarray(vectors).view(f"V{vectors[0].nbytes}")  # one item a vector
    _, firsts = np.unique(as_bytes, return_index=True)
    distinct = rng.permutation(np.sort(firsts))
    in_turns = distinct[np.argsort(rank_within_group(use_periods[distinct]), kind="stable")]
    return np.union1d(in_turns[:MOST_CLUSTERED], np.flatnonzero(confirmed))


def _cluster_into_senses(points: Floats, use_periods: Ints, anchors: Ints, rule: Rule, senses: int | None) -> Floats:
    """(N, K) 1 where a use belongs to a sense. The uses of a cluster that is too slight for a sense belong to none."""
    free = anchors < 0
    labels = anchors.copy()  # each confirmed sense starts as a cluster of its own
    labels[free] = anchors.max() + 1 + small_clusters(points[free], senses or 1)
    labels = merged(points, renumbered(labels), rule, senses, anchors)
    for _ in range(_REFINEMENTS):  # merging never moves a single use, so each now goes to its nearest sense
        members = _members(labels, use_periods, free, drop_slight=senses is None)
        sharp_rule = rule if senses is None else _sharpened(rule, points, members)
        nearest = _probabilities(points, points, members, sharp_rule).argmax(axis=1)
        new_labels = renumbered(np.where(free, nearest, members.argmax(axis=1)))
        keeps_every_sense = new_labels.max() == labels.max()
        if senses is None or keeps_every_sense:
            labels = merged(points, new_labels, rule, senses, anchors)
    return _members(labels, use_periods, free, drop_slight=senses is None)


def _members(labels: Ints, use_periods: Ints, free: Bools, drop_slight: bool) -> Floats:
    """(N, K) 1 where a use is in a cluster. With `drop_slight`, those too slight for a sense have no column."""
    members = np.eye(labels.max() + 1)[labels]
    if not drop_slight:
        return members
    counts = np.eye(use_periods.max() + 1)[use_periods].T @ members
    fills_a_period = ((counts >= LEAST_USES) & (normalise(counts) >= _FILLING_SHARE)).any(axis=0)
    shares = members.mean(axis=0)
    is_large = shares >= min(LEAST_SHARE, shares.max())  # the largest always is
    has_confirmed_use = members[~free].any(axis=0)
    return members[:, is_large | fills_a_period | has_confirmed_use]


def _scaled_to_spread(rule: Rule, points: Floats, members: Floats) -> Rule:
    """The rule for one word. The nearer its uses lie to their senses, the more a small distance tells."""
    spread = 1 - (points @ centroids(points, members).T).max(axis=1).mean()
    return replace(rule, sharpness=rule.sharpness * _USUAL_SPREAD / max(round(float(spread), 3), _LEAST_SPREAD))


def _sharpened(rule: Rule, points: Floats, members: Floats) -> Rule:
    """The rule, sharp enough to keep apart the senses that a user asked for, which may be finer than it knows."""
    for _ in range(_MOST_DOUBLINGS):
        confidence = (members * _probabilities(points, points, members, rule)).sum(axis=0) / members.sum(axis=0)
        if confidence.min() >= _LEAST_CONFIDENCE:
            break
        rule = replace(rule, sharpness=2 * rule.sharpness)
    return rule


def _probabilities(points: Floats, known: Floats, members: Floats, rule: Rule) -> Floats:
    """(N, K) the senses of `points`, given the weights `members` (M, K) of some `known` points in each."""
    evidence = vector_evidence(points, centroids(known, members), rule)
    return softmax(evidence + np.log(members.sum(axis=0)), axis=1).astype(np.float32)
