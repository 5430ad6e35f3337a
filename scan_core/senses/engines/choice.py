"""From many small clusters to senses: merge those that the words cannot tell apart.

The separation of two clusters is 1 - H(cluster | words, period) / H(cluster | period) over their uses: the share
of the doubt left by the date that the words remove. Duplicates score low because the chains divide them
differently. The eras of one drifting sense score low because, at any one time, they look alike.
"""

from dataclasses import dataclass
from itertools import combinations

import numpy as np

from scan_core.arrays import Floats, Ints, group_sums, kernel
from scan_core.targets.snippets import Snippets

LEAST_SEPARATION = 0.47  # of two senses
LEAST_SHARE = 0.01  # a cluster with a smaller part of the uses is not a sense
LEAST_USES = 3.0  # nor is one with fewer uses
_LEAST_VOTES = 1.5  # confirmed uses of one sense that a cluster must hold before that sense claims it
_LEAST_MAJORITY = 0.75  # the part of the cluster's confirmed uses that those must be


@dataclass(frozen=True)
class _Cluster:
    """One of the chains' clusters, or several that were merged."""

    members: list[int]  # the numbers of the chains' clusters
    probabilities: Floats  # (N,) of each use
    shares: Floats  # (groups,)
    claim: int  # the confirmed sense that claims it, or -1

    def may_merge_with(self, other: "_Cluster") -> bool:
        return self.claim < 0 or other.claim < 0 or self.claim == other.claim

    def merged_with(self, other: "_Cluster") -> "_Cluster":
        return _Cluster(
            members=self.members + other.members,
            probabilities=self.probabilities + other.probabilities,
            shares=self.shares + other.shares,
            claim=max(self.claim, other.claim),
        )


def anchors_of(snippets: Snippets) -> Ints:
    """(N,) the sense that each use is confirmed to have, or -1."""
    return np.full(len(snippets), -1) if snippets.anchors is None else snippets.anchors


def cluster_claims(probabilities: Floats, anchors: Ints) -> Ints:
    """(clusters,) the confirmed sense whose uses fill each cluster, or -1. `anchors` (N,) is -1 for the other uses."""
    confirmed_senses = max(int(anchors.max()), 0) + 1
    votes = group_sums(anchors + 1, probabilities, confirmed_senses + 1)[1:]  # row 0 had the unconfirmed uses
    needed = np.maximum(_LEAST_VOTES, _LEAST_MAJORITY * votes.sum(axis=0))
    return np.where(votes.max(axis=0) >= needed, votes.argmax(axis=0), -1)


def merge_clusters(timed: Floats, shares: Floats, groups: Ints, senses: int | None, claims: Ints) -> Floats:
    """A (clusters, K) matrix of 0 and 1 that sums clusters into senses.

    `timed` (N, clusters) holds the uses' probabilities, and `shares` (groups, clusters) what their group alone
    predicts. Without `senses`, merging stops by itself. Clusters that one confirmed sense `claims` are merged
    first, and those claimed by two are never merged.
    """
    clusters = {
        number: _Cluster([number], timed[:, number].astype(np.float32), shares[:, number].astype(np.float32), claim)
        for number, claim in enumerate(claims.tolist())
    }
    least_size = max(LEAST_USES, LEAST_SHARE * len(timed))
    costs: dict[tuple[int, int], float] = {}
    while len(clusters) > (senses or 1):
        pairs = [(a, b) for a, b in combinations(clusters, 2) if clusters[a].may_merge_with(clusters[b])]
        if not pairs:
            break
        for a, b in pairs:
            if (a, b) not in costs:
                costs[a, b] = _merge_cost(clusters[a], clusters[b], groups)

        too_small = {
            number
            for number, cluster in clusters.items()
            if cluster.claim < 0 and cluster.probabilities.sum() < least_size
        }
        urgent_pairs = [pair for pair in pairs if too_small.intersection(pair)]
        a, b = min(urgent_pairs or pairs, key=lambda pair: costs[pair])
        if senses is None and not too_small and costs[a, b] >= LEAST_SEPARATION:
            break
        clusters[a] = clusters[a].merged_with(clusters.pop(b))
        costs = {pair: cost for pair, cost in costs.items() if a not in pair and b not in pair}

    merging = np.zeros((len(claims), len(clusters)), np.float32)
    for sense, cluster in enumerate(clusters.values()):
        merging[cluster.members, sense] = 1
    return merging


def _merge_cost(first: _Cluster, second: _Cluster, groups: Ints) -> float:
    """The separation of two clusters. It is lowered by 1 if one sense claims both, so that they are merged first."""
    separation = _separation(first.probabilities, second.probabilities, first.shares, second.shares, groups)
    if first.claim >= 0 and first.claim == second.claim:
        return separation - 1
    return separation


@kernel
def _separation(first: Floats, second: Floats, first_shares: Floats, second_shares: Floats, groups: Ints) -> float:
    """The separation of two clusters, from the uses' probabilities (N,) and the groups' shares in each.

    Entropy is taken in its quadratic form, p (1 - p), which needs no logarithm.
    """
    shares = first_shares / (first_shares + second_shares)
    doubt_given_date = 0.0
    doubt_given_words = 0.0
    for use in range(len(first)):
        either = first[use] + second[use] + 1e-12
        doubt_given_date += either * shares[groups[use]] * (1 - shares[groups[use]])
        doubt_given_words += first[use] * second[use] / either
    return 1 - doubt_given_words / (doubt_given_date + 1e-9)
