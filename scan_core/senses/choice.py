"""From many small clusters to senses: fold together those that the words cannot tell apart.

The separation of two clusters is 1 - H(cluster | words, period) / H(cluster | period) over their uses: the share
of the doubt left by the date that the words remove. Duplicates score low because the chains divide them
differently. The eras of one drifting sense score low because, at any one time, they look alike.
"""

from itertools import combinations

import numpy as np

from scan_core.arrays import Floats, Ints, kernel

SEPARATE = 0.47  # the least separation of two senses
MIN_SHARE, MIN_USES = 0.01, 3.0  # a smaller cluster is not a sense


def fold(timed: Floats, shares: Floats, groups: Ints, senses: int | None, fixed: int = 0) -> Floats:
    """A (clusters, K) matrix of 0 and 1 that sums clusters into senses.

    `timed` (N, clusters) holds the uses' probabilities, and `shares` (groups, clusters) what their group alone
    predicts. Without `senses`, folding stops by itself. No two of the first `fixed` clusters are joined.
    """
    own, prior = dict(enumerate(timed.T.astype(np.float32))), dict(enumerate(shares.T.astype(np.float32)))
    members = {cluster: [cluster] for cluster in own}
    least = max(MIN_USES, MIN_SHARE * len(timed))
    scores: dict[tuple[int, int], float] = {}
    while len(own) > max(senses or 1, fixed):
        pairs = [pair for pair in combinations(own, 2) if pair[1] >= fixed]
        for a, b in pairs:
            if (a, b) not in scores:
                scores[a, b] = _separation(own[a], own[b], prior[a], prior[b], groups)
        small = {cluster for cluster in own if cluster >= fixed and own[cluster].sum() < least}
        a, b = min([pair for pair in pairs if small & set(pair)] or pairs, key=scores.__getitem__)
        if senses is None and not small and scores[a, b] >= SEPARATE:
            break
        own[a], prior[a] = own[a] + own.pop(b), prior[a] + prior.pop(b)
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
