"""From many small clusters to senses: fold together those that the words cannot tell apart.

The separation of two clusters is 1 - H(cluster | words, period) / H(cluster | period) over their uses: the share
of the doubt left by the date that the words remove. Duplicates score low because the chains divide them
differently. The eras of one drifting sense score low because, at any one time, they look alike.
"""

from itertools import combinations

import numpy as np

from scan_core.arrays import Floats, Ints, group_sums, kernel

SEPARATE = 0.47  # the least separation of two senses
MIN_SHARE, MIN_USES = 0.01, 3.0  # a smaller cluster is not a sense
_LEAST_VOTES = 1.5  # confirmed uses that a cluster must hold before it is claimed


def claims(probabilities: Floats, anchors: Ints) -> Ints:
    """(clusters,) the confirmed sense whose uses fill each cluster, or -1. `anchors` (N,) is -1 for the other uses."""
    votes = group_sums(anchors + 1, probabilities, max(int(anchors.max()), 0) + 2)[1:]
    return np.where(votes.max(axis=0) >= np.maximum(_LEAST_VOTES, 0.75 * votes.sum(axis=0)), votes.argmax(axis=0), -1)


def merge_clusters(timed: Floats, shares: Floats, groups: Ints, senses: int | None, claimed: Ints) -> Floats:
    """A (clusters, K) matrix of 0 and 1 that sums clusters into senses.

    `timed` (N, clusters) holds the uses' probabilities, and `shares` (groups, clusters) what their group alone
    predicts. Without `senses`, folding stops by itself. Clusters that are `claimed` by one confirmed sense are joined
    first, and those claimed by two are never joined.
    """
    own, prior = dict(enumerate(timed.T.astype(np.float32))), dict(enumerate(shares.T.astype(np.float32)))
    members, owners = {cluster: [cluster] for cluster in own}, claimed.tolist()
    least = max(MIN_USES, MIN_SHARE * len(timed))
    scores: dict[tuple[int, int], float] = {}
    while len(own) > (senses or 1):
        pairs = [(a, b) for a, b in combinations(own, 2) if min(owners[a], owners[b]) < 0 or owners[a] == owners[b]]
        for a, b in pairs:
            if (a, b) not in scores:
                scores[a, b] = _separation(own[a], own[b], prior[a], prior[b], groups) - (owners[a] == owners[b] >= 0)
        small = {cluster for cluster in own if owners[cluster] < 0 and own[cluster].sum() < least}
        best = min([pair for pair in pairs if small & set(pair)] or pairs, key=scores.__getitem__, default=None)
        if best is None or (senses is None and not small and scores[best] >= SEPARATE):
            break
        a, b = best
        own[a], prior[a], owners[a] = own[a] + own.pop(b), prior[a] + prior.pop(b), max(owners[a], owners[b])
        members[a] += members.pop(b)
        scores = {pair: score for pair, score in scores.items() if a not in pair and b not in pair}
    return np.stack([np.isin(np.arange(timed.shape[1]), group) for group in members.values()], axis=1).astype("f")


@kernel
def _separation(first: Floats, second: Floats, first_shares: Floats, second_shares: Floats, groups: Ints) -> float:
    """Entropy is taken in its quadratic form, p (1 - p), which needs no logarithm."""
    shares = first_shares / (first_shares + second_shares)
    before = after = 0.0
    for use in range(len(first)):
        both = first[use] + second[use] + 1e-12
        before += both * shares[groups[use]] * (1 - shares[groups[use]])
        after += first[use] * second[use] / both
    return 1 - after / (before + 1e-9)
