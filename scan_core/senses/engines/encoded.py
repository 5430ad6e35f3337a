"""The engine of the context `meanings`: vectors say which uses belong together, and SCAN does the rest."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.special import softmax

from scan_core.arrays import Bools, Floats, Ints, group_sums, normalise
from scan_core.encoder.space import Rule
from scan_core.periods import Periods
from scan_core.progress import Progress
from scan_core.senses.engines.choice import anchors_of
from scan_core.senses.engines.merging import LEAST_USES, merged, renumbered, small_clusters
from scan_core.senses.engines.rare import RareKind, rare_kinds, thinned
from scan_core.senses.engines.subsenses import Finder, WordUses, with_subsenses
from scan_core.senses.engines.timing import UndatedSenses, timed_model
from scan_core.senses.likeness import centroids, directions, vector_evidence
from scan_core.senses.model import SenseModel
from scan_core.senses.options import FitOptions, fixed_senses
from scan_core.senses.quick import for_all_uses
from scan_core.senses.sampling import FIRST_READS, MOST_READS, in_turns
from scan_core.senses.tree import flat
from scan_core.targets.snippets import Snippets

FINDERS: tuple[Finder, ...] = ()  # of sub-senses, in order: names and phrases, usages, fine senses
LEAST_SHARE = 0.03  # of the clustered uses that a sense must have, unless it fills a period or is crowded
RESAMPLES = 8  # of the bootstrap that gives the doubt about where each sense lies
_FILLING_SHARE = 0.5  # the part of a period's uses at which a sense fills it
# A sense with a lower share must be crowded into a few periods, and have `LEAST_SHARE` of their uses.
_CLEARLY_APART = 0.75  # the probability with which it must differ. It is high, since its uses were picked for that
_LEAST_RARE = 10  # distinct uses of it that must have been read,
_LEAST_RARE_DOCUMENTS = 4  # in so many documents
_BY_CHANCE = 1e-5  # the most that their crowding may owe to chance
_MOST_RARE_SHARE = 0.05  # of all uses. The clustering has had its say on a commoner kind
_MOST_RARE_SENSES = 4
_LEAST_INFERRED_SHARE = LEAST_SHARE / 2  # of a period. From few examples, the quick model misses up to half of a sense
_RERUNS = 3  # clusterings of a part of the uses, which measure stability
_RERUN_SHARE = 0.7  # that part
_REFINEMENTS = 3  # times that each use is moved to its nearest sense
_LEAST_CONFIDENCE = 0.75  # the mean probability that a sense which was asked for must have for its own uses
_MOST_DOUBLINGS = 6  # of the rule's sharpness, to reach that


@dataclass(frozen=True)
class Clustering:
    """The K senses that the vectors of a word's R read uses give."""

    points: Floats  # (R, S)
    clustered: Ints  # (M,) the points that define the senses
    members: Floats  # (M, K) 1 where one belongs to a sense
    rule: Rule  # as fitted to this word
    rare: Sequence[RareKind] = ()  # the kinds of use besides, which are no senses, or not yet
    rare_senses: int = 0  # how many of the senses, the last ones, were such kinds

    def probabilities(self, weights: Floats | float = 1) -> Floats:
        """(R, K) the senses of all the points. `weights` (M, 1) may say what each clustered one counts for."""
        return self.of(self.points, weights)

    def of(self, points: Floats, weights: Floats | float = 1) -> Floats:
        """The same for any points."""
        return _probabilities(points, self.points[self.clustered], self.members * weights, self.rule)


def common_senses(snippets: Snippets, periods: Periods, options: FitOptions) -> Clustering:
    """The senses in a random sample of the read uses. It is the same sample, however many more were read."""
    assert snippets.vectors is not None and snippets.space
    read = snippets.read_uses
    points = directions(snippets.vectors)
    anchors = anchors_of(snippets)[read]
    use_periods = periods.of(snippets.dates[read])
    senses = fixed_senses(options)
    clustered = np.union1d(_uses_to_cluster(snippets, use_periods, options.seed), np.flatnonzero(anchors >= 0))
    rule = snippets.space.rule
    members = _cluster_into_senses(points[clustered], use_periods[clustered], anchors[clustered], rule, senses)
    rule = _scaled_to_spread(rule, points[clustered], members)
    if senses is not None:
        rule = _sharpened(rule, points[clustered], members)
    return Clustering(points, clustered, members, rule)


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
        found = Clustering(found.points, clustered, members, found.rule, rare_senses=found.rare_senses + 1)
    return found


def _is_sense(kind: RareKind, snippets: Snippets, points: Floats) -> bool:
    """Whether a kind of use is rare, well attested, crowded, and clearly another meaning."""
    read = snippets.read_uses
    weights = np.ones(len(read)) if snippets.weights is None else snippets.weights[read]
    distinct = read[_distinct(points, kind.uses)]
    return bool(
        kind.chance <= _BY_CHANCE
        and kind.share >= LEAST_SHARE
        and kind.differs >= _CLEARLY_APART
        and weights[kind.uses].sum() <= _MOST_RARE_SHARE * weights.sum()
        and len(distinct) >= _LEAST_RARE
        and len(np.unique(snippets.documents[distinct])) >= _LEAST_RARE_DOCUMENTS
        and (anchors_of(snippets)[read[kind.uses]] < 0).all()
    )


def fit_encoded(
    snippets: Snippets, periods: Periods, options: FitOptions, progress: Progress, subsenses: bool = True
) -> SenseModel:
    """A model whose senses are clusters of the uses' vectors. Its space holds the rule as fitted to this word."""
    assert snippets.space
    found = with_rare_senses(common_senses(snippets, periods, options), snippets, periods, options)
    found = _without_overrated_senses(found, snippets, periods)
    rng = np.random.default_rng(options.seed)
    reruns = []
    for rerun in range(_RERUNS):
        progress((rerun + 1) / (_RERUNS + 2))
        reruns.append(_rerun(snippets, periods, options, found, rng))

    # A Bayesian bootstrap of the clustered uses gives the doubt about where each sense lies.
    weights = rng.exponential(size=(RESAMPLES, len(found.clustered), 1))
    versions = np.stack([found.probabilities(weight) for weight in weights])
    is_confirmed = anchors_of(snippets)[snippets.read_uses[found.clustered]] >= 0
    versions[:, found.clustered[is_confirmed]] = found.members[is_confirmed]
    uses = WordUses(replace(snippets, space=replace(snippets.space, rule=found.rule)), periods, options)
    if not snippets.is_read.all():
        undated = uses.for_all(versions.mean(axis=0))
        of_read, versions = versions, np.tile(undated.astype(np.float32), (RESAMPLES, 1, 1))
        versions[:, snippets.read_uses] = of_read

    diagnostics = {
        "encoder": snippets.origin.reader if snippets.origin else None,
        "uses_read": len(found.points),
        "uses_clustered": len(found.clustered),
        "chains": 0,
        "sweeps": 0,
        "converged": True,
    }
    senses = UndatedSenses(versions, _stacked(reruns), diagnostics, flat(versions.shape[2]))
    if subsenses and not fixed_senses(options):
        senses = with_subsenses(uses, senses, FINDERS)
    return timed_model(senses, uses.snippets, periods, options, drop_empty=True)


def _without_overrated_senses(found: Clustering, snippets: Snippets, periods: Periods) -> Clustering:
    """The senses less those rare ones that have their share of a period only because their like was sought out."""
    if not found.rare_senses or snippets.is_read.all():
        return found
    use_periods = periods.of(snippets.dates)
    timed, _ = for_all_uses(snippets, found.probabilities(), use_periods)
    is_kept = normalise(group_sums(use_periods, timed, periods.count)).max(axis=0) >= _LEAST_INFERRED_SHARE
    is_kept[: max(len(is_kept) - found.rare_senses, 1)] = True
    return replace(found, members=found.members[:, is_kept], rare_senses=found.rare_senses - int((~is_kept).sum()))


def _rerun(
    snippets: Snippets, periods: Periods, options: FitOptions, found: Clustering, rng: np.random.Generator
) -> Floats:
    """(R, clusters) the senses of the read uses by a clustering of only a part of those that gave the senses."""
    assert snippets.space
    part = rng.permutation(found.clustered)[: int(np.ceil(_RERUN_SHARE * len(found.clustered)))]
    uses = snippets.read_uses[part]
    use_periods, anchors = periods.of(snippets.dates[uses]), anchors_of(snippets)[uses]
    members = _cluster_into_senses(found.points[part], use_periods, anchors, snippets.space.rule, fixed_senses(options))
    rerun = Clustering(found.points, part, members, found.rule)
    if found.rare_senses:
        rerun = with_rare_senses(rerun, snippets, periods, options)
    return rerun.probabilities()


def _stacked(clusterings: list[Floats]) -> Floats:
    """(runs, N, clusters) several clusterings in one array. Those with fewer clusters get empty ones."""
    widest = max(clustering.shape[1] for clustering in clusterings)
    return np.stack([np.pad(clustering, ((0, 0), (0, widest - clustering.shape[1]))) for clustering in clusterings])


def _uses_to_cluster(snippets: Snippets, use_periods: Ints, seed: int) -> Ints:
    """The read uses from which the common senses are found, given the period of each (R,).

    Of the uses that have the same vector, as reprints do, only one is taken.
    """
    assert snippets.vectors is not None
    if len(snippets) <= MOST_READS:
        return _distinct(snippets.vectors, np.arange(len(use_periods)))
    keys = (
        np.random.default_rng(seed).random(len(snippets)) if snippets.sampling_keys is None else snippets.sampling_keys
    )
    in_order = in_turns(keys[snippets.read_uses], use_periods)
    first = _distinct(snippets.vectors, in_order[:FIRST_READS])
    return first if 2 * len(first) >= FIRST_READS else _distinct(snippets.vectors, in_order)[:FIRST_READS]


def _distinct(vectors: Ints | Floats, uses: Ints) -> Ints:
    """Some uses in their order, less those that repeat the vector of an earlier one."""
    as_bytes = np.ascontiguousarray(vectors[uses]).view(f"V{vectors[0].nbytes}")  # one item a vector
    return uses[np.sort(np.unique(as_bytes, return_index=True)[1])]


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
    return replace(rule, sharpness=rule.sharpness * rule.usual_spread / max(round(float(spread), 3), rule.least_spread))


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
