"""Learning senses from a few example uses, through the uses that lie nearest to each other.

Throughout, `points` are (N, S) unit vectors, one a use.
"""

import numpy as np
from scipy.sparse import diags_array
from sklearn.utils.extmath import randomized_svd

from scan_core.arrays import Floats, Ints, normalise, unit
from scan_core.senses.likeness import directions
from scan_core.senses.model import SenseModel

NEIGHBOURS = 8  # anything from 4 to 12 did about as well
GRAPH_USES = 500  # in a larger graph, a few examples no longer reach the far side of their own kind
MOST_COMPARED = 2000  # known uses with which each other use is compared
_WINDOW_DIMENSIONS = 30
_BLOCK = 4096  # uses that are compared at a time
_FAINT = 1e-4  # the link between any two uses, so that none is cut off from all examples


def use_points(model: SenseModel) -> Floats:
    """A point for each use: its vector or, if it has none, its window words by latent semantic analysis."""
    if model.snippets.vectors is not None:
        return directions(model.snippets.vectors)
    present = model.snippets.bags.matrix
    present.sum_duplicates()
    present = present.sign()
    rarity = np.log((1 + present.shape[0]) / np.maximum(present.sum(axis=0), 1))
    weighted = present @ diags_array(rarity)
    windows = diags_array(1 / np.sqrt((weighted * weighted).sum(axis=1) + 1e-12)) @ weighted
    _, _, axes = randomized_svd(windows, min(_WINDOW_DIMENSIONS, *windows.shape), random_state=0)
    return unit(windows @ axes.T).astype(np.float32)


def sense_likeness(points: Floats, known: Floats, shares: Floats) -> Floats:
    """(N, K) the senses of `points` by the vote of their nearest `known` points, whose senses are `shares` (M, K).

    The nearest has a whole vote, the next half of one, the third a third.
    """
    chosen = _stratified(shares.argmax(axis=1), MOST_COMPARED)
    known, shares = known[chosen], shares[chosen]
    votes = 1 / np.arange(1, min(NEIGHBOURS, len(known)) + 1)
    blocks = (points[first : first + _BLOCK] for first in range(0, len(points), _BLOCK))
    return normalise(np.concatenate([votes @ shares[_nearest(block @ known.T, len(votes))] for block in blocks]))


def propagated(points: Floats, examples: Floats, labels: Ints, incumbent: int | None = None) -> Floats:
    """(N, K) the senses of `points`, learned from `examples` (M, S) whose senses are `labels` (M,).

    Each use is linked to its nearest neighbours, and takes the mean of their senses while the examples hold still
    (Zhu, Ghahramani and Lafferty 2003). An `incumbent` sense has one more link to every use, so it loses only those
    that lie close to another's examples.
    """
    senses = np.eye(labels.max() + 1)
    chosen = _stratified(labels, GRAPH_USES)
    examples, given = examples[chosen], senses[labels[chosen]]
    sample = points[np.sort(np.random.default_rng(0).permutation(len(points))[:GRAPH_USES])]
    nodes, free = np.concatenate([sample, examples]), len(sample)

    similarities = nodes @ nodes.T
    np.fill_diagonal(similarities, -np.inf)
    links = np.zeros(similarities.shape)
    np.put_along_axis(links, _nearest(similarities, min(NEIGHBOURS, len(nodes) - 1)), 1, axis=1)
    links = links + links.T + _FAINT
    degrees, pull = links[:free].sum(axis=1), links[:free, free:] @ given
    if incumbent is not None:
        degrees, pull = degrees + 1, pull + senses[incumbent]
    means = np.linalg.solve(np.diag(degrees) - links[:free, :free], pull)
    return sense_likeness(points, nodes, np.concatenate([senses[means.argmax(axis=1)], given]))


def resemblance(points: Floats, examples: Ints) -> Floats:
    """(N,) from 0 to 1: the part of some `examples`, rows of `points`, that are less typical of the rest than a use is.

    With one example there is no rest, so its nearest neighbours have 1 and all others 0.
    """
    total = points[examples].sum(axis=0)
    nearness = points @ unit(total)
    if len(examples) == 1:
        return (nearness >= np.sort(nearness)[-NEIGHBOURS - 1 :][0]).astype(float)
    standards = np.sort((points[examples] * unit(total - points[examples])).sum(axis=1))
    return np.searchsorted(standards, nearness, side="right") / len(examples)


def _nearest(similarities: Floats, count: int) -> Ints:
    """(N, count) the columns of each row's greatest values, the greatest first."""
    best = np.argpartition(-similarities, count - 1, axis=1)[:, :count]
    order = np.argsort(-np.take_along_axis(similarities, best, axis=1), axis=1, kind="stable")
    return np.take_along_axis(best, order, axis=1)


def _stratified(labels: Ints, most: int) -> Ints:
    """About `most` random rows, in which each label keeps its part, and at least a few rows."""
    rng, rows = np.random.default_rng(0), []
    for label in np.unique(labels):
        members = rng.permutation(np.flatnonzero(labels == label))
        rows.append(members[: max(len(members) * most // len(labels), NEIGHBOURS)])
    return np.sort(np.concatenate(rows))
