"""A word's meanings, as clusters of the vectors of its read uses."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from scipy.sparse import csr_array
from scipy.special import softmax

from scan_core.arrays import Bools, Floats, Ints, group_sums
from scan_core.encoder.space import Rule
from scan_core.periods import Periods
from scan_core.senses.engines.choice import anchors_of
from scan_core.senses.engines.merging import LEAST_USES, distinct, merged, renumbered, small_clusters, word_profiles
from scan_core.senses.engines.rare import RareKind, rare_kinds, thinned
from scan_core.senses.engines.word_classes import WordClasses, within_classes
from scan_core.senses.likeness import centroids, directions, vector_evidence
from scan_core.senses.options import FitOptions, fixed_senses
from scan_core.senses.sampling import FIRST_READS, MOST_READS, in_turns
from scan_core.targets.snippets import Snippets

LEAST_SHARE = 0.03  # of the clustered uses that a sense must have, unless it fills a period or is crowded
_FILLING_SHARE = 0.5  # the part of a period's uses at which a sense fills it
# A sense with a lower share must be crowded into a few periods, and have `LEAST_SHARE` of their uses.
_CLEARLY_APART = 0.75  # the probability with which it must differ. It is high, since its uses were picked for that
_LEAST_RARE = 10  # distinct uses of it that must have been read,
_LEAST_RARE_DOCUMENTS = 4  # in so many documents
_BY_CHANCE = 1e-5  # the most that their crowding may owe to chance
_MOST_RARE_SHARE = 0.05  # of all uses. The clustering has had its say on a commoner kind
_MOST_RARE_SENSES = 4
_REFINEMENTS = 3  # times that each use is moved to its nearest sense
_LEAST_CONFIDENCE = 0.75  # the mean probability that a sense which was asked for must have for its own uses
_MOST_DOUBLINGS = 6  # of the rule's sharpness, to reach that


@dataclass(frozen=True)
class Clustering:
    """The K senses that the vectors of a word's R read uses give."""

    points: Floats  # (R, S)
    classes: WordClasses
    chances: Floats  # (R, C) of each of those
    clustered: Ints  # (M,) the points that define the senses
    members: Floats  # (M, K) 1 where one belongs to a sense
    rule: Rule  # as fitted to this word
    rare: Sequence[RareKind] = ()  # the kinds of use besides, which are no senses, or not yet
    rare_senses: int = 0  # how many of the senses, the last ones, were such kinds

    @property
    def sense_classes(self) -> Ints:
        """(K,) the class of each sense."""
        return (self.members.T @ self.chances[self.clustered]).argmax(axis=1)

    def probabilities(self, weights: Floats | float = 1) -> Floats:
        """(R, K) the senses of all the points. `weights` (M, 1) may say what each clustered one counts for."""
        by_vectors = _probabilities(self.points, self.points[self.clustered], self.members * weights, self.rule)
        return within_classes(by_vectors, self.sense_classes, self.chances)

    def among(self, snippets: Snippets, clustered: Ints) -> Self:
        """The same senses once more uses are read. `clustered` (M,) has the new places of those that define them."""
        assert snippets.vectors is not None
        chances = self.classes.chances(snippets, snippets.read_uses)
        return replace(self, points=directions(snippets.vectors), chances=chances, clustered=clustered)


@dataclass(frozen=True)
class _Uses:
    """What the clustering knows of M uses."""

    points: Floats
    words: csr_array  # see `word_profiles`
    periods: Ints
    anchors: Ints

    def take(self, chosen: Ints) -> "_Uses":
        return _Uses(self.points[chosen], self.words[chosen], self.periods[chosen], self.anchors[chosen])


def common_senses(snippets: Snippets, periods: Periods, options: FitOptions) -> Clustering:
    """The senses in a random sample of the read uses. It is the same sample, however many more were read."""
    assert snippets.vectors is not None and snippets.space
    read = snippets.read_uses
    confirmed = np.flatnonzero(anchors_of(snippets)[read] >= 0)
    clustered = np.union1d(_uses_to_cluster(snippets, periods.of(snippets.dates[read]), options.seed), confirmed)
    senses = fixed_senses(options)
    classes = WordClasses() if senses or len(confirmed) else WordClasses.of(snippets, read[clustered])
    points, chances = directions(snippets.vectors), classes.chances(snippets, read)
    unclustered = Clustering(points, classes, chances, clustered, np.ones((len(clustered), 1)), snippets.space.rule)
    found = clustered_again(unclustered, clustered, snippets, periods, options)
    rule = _scaled_to_spread(found.rule, points[clustered], found.members)
    return replace(found, rule=rule if senses is None else sharpened(rule, points[clustered], found.members))


def clustered_again(
    found: Clustering, part: Ints, snippets: Snippets, periods: Periods, options: FitOptions
) -> Clustering:
    """The common senses that some of the read uses give. Each part of speech is clustered by itself."""
    assert snippets.space
    rows = snippets.read_uses[part]
    words = word_profiles(snippets.bags.take(rows))
    uses = _Uses(found.points[part], words, periods.of(snippets.dates[rows]), anchors_of(snippets)[rows])
    use_classes = found.chances[part].argmax(axis=1)
    by_class = []
    for word_class in np.unique(use_classes):
        own = np.flatnonzero(use_classes == word_class)
        members = _cluster_into_senses(uses.take(own), snippets.space.rule, fixed_senses(options), uses.periods)
        by_class.append(np.zeros((len(part), members.shape[1])))
        by_class[-1][own] = members
    return replace(found, clustered=part, members=np.hstack(by_class), rare=(), rare_senses=0)


def with_rare_senses(common: Clustering, snippets: Snippets, periods: Periods, options: FitOptions) -> Clustering:
    """The common senses of some snippets, and those that stand out only in a few periods, among all the read uses."""
    if fixed_senses(options):
        return common
    use_periods = periods.of(snippets.dates[snippets.read_uses])
    found = common
    for _ in range(_MOST_RARE_SENSES):
        kinds = rare_kinds(found.points, use_periods, found.clustered, found.members, found.rule)
        kind = next((kind for kind in kinds if _is_sense(kind, snippets, found.points)), None)
        if kind is None:
            return replace(found, rare=kinds)
        # Members set a sense's prior, so it gets about as many as it would have had among the clustered uses.
        uses = thinned(kind.uses, max(_LEAST_RARE, len(kind.uses) * len(common.clustered) // len(found.points)))
        clustered = np.union1d(found.clustered, uses)
        members = np.zeros((len(found.points), found.members.shape[1] + 1))
        members[found.clustered, :-1] = found.members
        members[uses] = np.eye(members.shape[1])[-1]
        members = members[clustered][:, members.any(axis=0)]
        found = replace(found, clustered=clustered, members=members, rare_senses=found.rare_senses + 1)
    return found


def _is_sense(kind: RareKind, snippets: Snippets, points: Floats) -> bool:
    """Whether a kind of use is rare, well attested, crowded, and clearly another meaning."""
    read = snippets.read_uses
    weights = np.ones(len(read)) if snippets.weights is None else snippets.weights[read]
    originals = read[distinct(points, kind.uses)]
    return bool(
        kind.chance <= _BY_CHANCE
        and kind.share >= LEAST_SHARE
        and kind.differs >= _CLEARLY_APART
        and weights[kind.uses].sum() <= _MOST_RARE_SHARE * weights.sum()
        and len(originals) >= _LEAST_RARE
        and len(np.unique(snippets.documents[originals])) >= _LEAST_RARE_DOCUMENTS
        and (anchors_of(snippets)[read[kind.uses]] < 0).all()
    )


def _uses_to_cluster(snippets: Snippets, use_periods: Ints, seed: int) -> Ints:
    """The read uses from which the common senses are found, given the period of each (R,).

    Of the uses that have the same vector, as reprints do, only one is taken.
    """
    assert snippets.vectors is not None
    if len(snippets) <= MOST_READS:
        return distinct(snippets.vectors, np.arange(len(use_periods)))
    keys = (
        np.random.default_rng(seed).random(len(snippets)) if snippets.sampling_keys is None else snippets.sampling_keys
    )
    in_order = in_turns(keys[snippets.read_uses], use_periods)
    first = distinct(snippets.vectors, in_order[:FIRST_READS])
    return first if 2 * len(first) >= FIRST_READS else distinct(snippets.vectors, in_order)[:FIRST_READS]


def _cluster_into_senses(uses: _Uses, rule: Rule, senses: int | None, all_periods: Ints) -> Floats:
    """(N, K) 1 where a use belongs to a sense. The uses of a cluster that is too slight for a sense belong to none.

    `all_periods` has those of the uses of all parts of speech, against which a cluster is measured.
    """
    points, anchors = uses.points, uses.anchors
    free = anchors < 0

    def members_of(labels: Ints) -> Floats:
        members = np.eye(labels.max() + 1)[labels]
        return members if senses else members[:, _is_substantial(members, uses, np.bincount(all_periods))]

    labels = anchors.copy()  # each confirmed sense starts as a cluster of its own
    labels[free] = anchors.max() + 1 + small_clusters(points[free], senses or 1)
    words = None if senses else uses.words
    labels = merged(points, renumbered(labels), rule, senses, anchors, words)
    for _ in range(_REFINEMENTS):  # merging never moves a single use, so each now goes to its nearest sense
        members = members_of(labels)
        sharp_rule = rule if senses is None else sharpened(rule, points, members)
        nearest = _probabilities(points, points, members, sharp_rule).argmax(axis=1)
        new_labels = renumbered(np.where(free, nearest, members.argmax(axis=1)))
        keeps_every_sense = new_labels.max() == labels.max()
        if senses is None or keeps_every_sense:
            labels = merged(points, new_labels, rule, senses, anchors, words)
    return members_of(labels)


def _is_substantial(members: Floats, uses: _Uses, period_sizes: Ints) -> Bools:
    """(K,) whether each of some clusters, `members` (N, K), is enough for a sense. The largest always is."""
    counts = group_sums(uses.periods, members, len(period_sizes))
    fills_a_period = ((counts >= LEAST_USES) & (counts >= _FILLING_SHARE * period_sizes[:, None])).any(axis=0)
    sizes = members.sum(axis=0)
    is_large = sizes >= min(LEAST_SHARE * period_sizes.sum(), sizes.max())
    return is_large | fills_a_period | members[uses.anchors >= 0].any(axis=0)


def _scaled_to_spread(rule: Rule, points: Floats, members: Floats) -> Rule:
    """The rule for one word. The nearer its uses lie to their senses, the more a small distance tells.

    It is never made blunter, or the largest sense of a scattered word would take the uses of all the others.
    """
    spread = 1 - (points @ centroids(points, members).T).max(axis=1).mean()
    spread = float(np.clip(round(float(spread), 3), rule.least_spread, rule.usual_spread))
    return replace(rule, sharpness=rule.sharpness * rule.usual_spread / spread)


def sharpened(rule: Rule, points: Floats, members: Floats) -> Rule:
    """The rule, sharp enough to keep apart some senses that are given, and may be finer than it knows."""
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
