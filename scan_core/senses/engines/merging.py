"""From the vectors of some uses to their senses: many small clusters, merged until all that are left differ in meaning.

Clustering alone cannot tell a second meaning from a second topic, since both separate well. A rule that was learned on
labelled words does that. Throughout, `points` are (N, S) unit vectors, and `labels` (N,) count clusters from 0.
"""

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.sparse import csr_array
from scipy.special import logit

from scan_core.arrays import Floats, Ints
from scan_core.encoder.space import Rule
from scan_core.targets.snippets import Bags

# The probability of differing from which two clusters stay apart. It is under a half, since an editor can merge two
# senses more easily than find one that is hidden in another.
KEPT_APART = 0.45
LEAST_USES = 3  # of a cluster
_USES_A_CLUSTER = 8  # at the start, as far as the next two allow
_FEWEST_CLUSTERS = 4
_MOST_CLUSTERS = 40
_CHANCE_OVERLAP = 0.05  # added to that of a cluster's words, over its size, since few uses show too little of it
# Where the encoder does not know a word, its clusters are scattered, and their words count too. The log-odds that two
# differ then fall by up to `_SAME_COMPANY`, as their spread and their `same_company` go through these ranges.
_SAME_COMPANY = 3.0
_SCATTERED = 0.25, 0.45
_COMPANY = 0.5, 0.8
_TINY = 1e-3  # the floor of a measure that is divided by, or whose log is taken


def small_clusters(points: Floats, senses: int = 1) -> Ints:
    """Labels by Ward's method, for more clusters than a word has senses, and at least twice `senses`."""
    if len(points) < 2:
        return np.zeros(len(points), np.int64)
    usual_count = int(np.clip(len(points) // _USES_A_CLUSTER, _FEWEST_CLUSTERS, _MOST_CLUSTERS))
    squared_distances = np.maximum(2 - 2 * points @ points.T, 0)[np.triu_indices(len(points), 1)]
    tree = linkage(np.sqrt(squared_distances), "ward")
    return renumbered(fcluster(tree, max(usual_count, 2 * senses), "maxclust"))


def pair_features(points: Floats, labels: Ints) -> Floats:
    """(C, C, 5) what the rule knows of each pair of clusters: a constant, and four measures.

    - distance: the log of the cosine distance between their means, less what few uses add to it by chance
    - spread: the log of the mean cosine distance between two uses of one cluster
    - gap: the log of the distance between their means, in standard deviations along the line that joins them
    - smallness: the root of the sum of one over each size, since small clusters lie far apart by luck
    """
    sizes, means = _sizes_and_means(points, labels)
    across = means @ means.T  # the mean cosine of a use in one cluster to a use in another
    # The same within a cluster, without each use's cosine to itself.
    within = np.maximum((sizes * across.diagonal() - 1) / np.maximum(sizes - 1, 1), _TINY)
    distance = 1 - across / np.sqrt(np.outer(within, within))
    spread = 1 - (within[:, None] + within) / 2

    projections = points @ means.T
    # The variance of each cluster's uses along the line to each other mean.
    along = projections[np.arange(len(points)), labels, None] - projections
    along -= (across.diagonal()[:, None] - across)[labels]
    variances = _sizes_and_means(along**2, labels)[1]
    gap = _squared_distances(means) / np.sqrt((variances + variances.T) / 2 + _TINY**2)

    logs = np.log(np.maximum([distance, spread, gap], _TINY))
    smallness = np.sqrt(1 / sizes[:, None] + 1 / sizes)
    return np.stack([np.ones_like(across), *logs, smallness], axis=-1)


def word_profiles(bags: Bags) -> csr_array:
    """(N, V) each use's window words at length one, weighed by how few of these uses have them."""
    words = bags.pruned(min_count=2, max_size=len(bags.vocabulary)).matrix
    words.sum_duplicates()
    words.data = np.log(len(bags) / np.bincount(words.indices))[words.indices].astype(np.float32)
    words.data /= np.repeat(np.sqrt((words**2).sum(axis=1)) + _TINY, np.diff(words.indptr))
    return words


def same_company(words: csr_array, labels: Ints) -> Floats:
    """(C, C) about 1 where the uses of two clusters share words as those of one do, and 0 where they share none."""
    sizes = np.maximum(np.bincount(labels), 1)
    owners = np.repeat(labels, np.diff(words.indptr))
    cells = owners * words.shape[1] + words.indices
    sums = np.bincount(cells, words.data, len(sizes) * words.shape[1]).reshape(len(sizes), -1)
    across = sums @ sums.T
    within = (across.diagonal() - np.bincount(owners, words.data**2, len(sizes))) / np.maximum(sizes * (sizes - 1), 1)
    within = np.maximum(within, 0) + _CHANCE_OVERLAP / sizes
    return across / np.outer(sizes, sizes) / np.sqrt(np.outer(within, within))


def merged(
    points: Floats, labels: Ints, rule: Rule, senses: int | None, confirmed: Ints, words: csr_array | None = None
) -> Ints:
    """The labels once every two clusters differ by the rule or, with `senses`, once that many are left.

    `confirmed` (N,) gives the sense of the uses that an editor confirmed, and -1 for the others. Clusters that hold two
    different confirmed senses are never merged. `words` are the uses' `word_profiles`.
    """
    while labels.max() >= (senses or 1):
        sizes = np.bincount(labels)
        claims = np.full(len(sizes), -1)  # the confirmed sense in each cluster
        np.maximum.at(claims, labels, confirmed)
        allowed = ~np.eye(len(sizes), dtype=bool) & ((claims[:, None] < 0) | (claims < 0))
        if not allowed.any():
            break
        too_small = (sizes < LEAST_USES) & (claims < 0)
        if too_small.any():
            allowed &= too_small[:, None]
            costs = _squared_distances(_sizes_and_means(points, labels)[1])
        else:
            features = pair_features(points, labels)
            costs = features @ np.array(rule.distinctness)
            scatter = np.interp(np.exp(features[..., 2]), _SCATTERED, (0, 1))
            if words is not None and scatter.any():
                costs -= _SAME_COMPANY * scatter * np.interp(same_company(words, labels), _COMPANY, (0, 1))
            if costs[allowed].min() > logit(KEPT_APART):
                if senses is None:
                    break
                # Fewer senses are wanted than there are. Ward's cost gives up the rare ones first.
                costs = _squared_distances(_sizes_and_means(points, labels)[1]) / (1 / sizes[:, None] + 1 / sizes)
        first, second = np.unravel_index(np.where(allowed, costs, np.inf).argmin(), costs.shape)
        labels = renumbered(np.where(labels == first, second, labels))
    return labels


def distinct(vectors: Ints | Floats, uses: Ints) -> Ints:
    """Some uses in their order, less those that repeat the vector of an earlier one."""
    as_bytes = np.ascontiguousarray(vectors[uses]).view(f"V{vectors[0].nbytes}")  # one item a vector
    return uses[np.sort(np.unique(as_bytes, return_index=True)[1])]


def renumbered(labels: Ints) -> Ints:
    """The same clusters, numbered from 0 without gaps."""
    return np.unique(labels, return_inverse=True)[1]


def _sizes_and_means(points: Floats, labels: Ints) -> tuple[Ints, Floats]:
    sizes = np.bincount(labels)
    members = np.eye(len(sizes), dtype=points.dtype)[labels]
    return sizes, (members.T @ points) / sizes[:, None].astype(points.dtype)


def _squared_distances(means: Floats) -> Floats:
    products = means @ means.T
    return np.maximum(products.diagonal()[:, None] + products.diagonal() - 2 * products, 0)
