"""Learning senses from a few example uses, through the uses that lie nearest to each other.

Throughout, `points` are (N, S) unit vectors, one a use.
"""

from collections.abc import Callable

import numpy as np
from scipy.sparse import diags_array
from sklearn.utils.extmath import randomized_svd

from scan_core.arrays import Bools, Floats, Ints, normalise, unit
from scan_core.senses.model import SenseModel
from scan_core.senses.quick import expected_vectors, for_all_uses
from scan_core.targets.snippets import Snippets

NEIGHBOURS = 8  # that a use is linked to, or that vote on its sense. Anything from 4 to 12 did about as well
GRAPH_USES = 500  # in a larger graph, a few examples no longer reach the far side of their own kind
MOST_COMPARED = 2000  # known uses with which each other use is compared
_LEAST_READ = 20  # of some uses, from which the others' words can be judged
_WINDOW_DIMENSIONS = 30  # of a point that is made from window words
_BLOCK = 4096  # uses that are compared at a time
_FAINT = 1e-4  # the link between any two uses, so that none is cut off from all examples


def use_points(model: SenseModel) -> Floats:
    """A point for each use: its vector, or an unread use's estimate, or else its window words by latent semantics."""
    if model.snippets.vectors is not None:
        return unit(expected_vectors(model.snippets))
    counts = model.snippets.bags.matrix
    counts.sum_duplicates()
    present = counts.sign()
    rarity = np.log((1 + present.shape[0]) / np.maximum(present.sum(axis=0), 1))
    weighted = present @ diags_array(rarity)
    lengths = np.sqrt((weighted * weighted).sum(axis=1) + 1e-12)
    windows = diags_array(1 / lengths) @ weighted
    _, _, axes = randomized_svd(windows, min(_WINDOW_DIMENSIONS, *windows.shape), random_state=0)
    return unit(windows @ axes.T).astype(np.float32)


def best_known(snippets: Snippets, uses: Bools) -> Bools:
    """(N,) those of some uses whose points are to be learned from: the read ones, unless they are too few."""
    read = uses & snippets.is_read
    return read if read.sum() >= _LEAST_READ else uses


def sorted_by(sorter: Callable[[Floats], Floats], snippets: Snippets, points: Floats, uses: Bools) -> Floats:
    """(uses, K) the probabilities that a function of points gives the `best_known` of some uses. The others follow."""
    known = best_known(snippets, uses)
    probabilities = sorter(points[known])
    return probabilities if known.sum() == uses.sum() else for_all_uses(snippets.take(uses), probabilities)[1]


def sense_likeness(points: Floats, known: Floats, shares: Floats) -> Floats:
    """(N, K) the senses of `points` by the vote of their nearest `known` points, whose senses are `shares` (M, K).

    The nearest has a whole vote, the next half of one, the third a third.
    """
    compared = _stratified(shares.argmax(axis=1), MOST_COMPARED)
    known = known[compared]
    shares = shares[compared]
    vote_weights = 1 / np.arange(1, min(NEIGHBOURS, len(known)) + 1)
    votes = []
    for first in range(0, len(points), _BLOCK):
        neighbours = _nearest(points[first : first + _BLOCK] @ known.T, len(vote_weights))
        votes.append(vote_weights @ shares[neighbours])
    return normalise(np.concatenate(votes))


def propagated(points: Floats, examples: Floats, labels: Ints, incumbent: int | None = None) -> Floats:
    """(N, K) the senses of `points`, learned from `examples` (M, S) whose senses are `labels` (M,).

    Each use is linked to its nearest neighbours, and takes the mean of their senses while the examples hold still
    (Zhu, Ghahramani and Lafferty 2003). An `incumbent` sense has one more link to every use, so it loses only those
    that lie close to another's examples.
    """
    one_hot = np.eye(labels.max() + 1)
    kept_examples = _stratified(labels, GRAPH_USES)
    example_senses = one_hot[labels[kept_examples]]
    sample = points[np.sort(np.random.default_rng(0).permutation(len(points))[:GRAPH_USES])]
    nodes = np.concatenate([sample, examples[kept_examples]])

    links = _neighbour_links(nodes)[: len(sample)]
    links_to_sample = links[:, : len(sample)]
    links_to_senses = links[:, len(sample) :] @ example_senses
    degrees = links.sum(axis=1)
    if incumbent is not None:
        degrees += 1
        links_to_senses[:, incumbent] += 1
    means = np.linalg.solve(np.diag(degrees) - links_to_sample, links_to_senses)
    sample_senses = one_hot[means.argmax(axis=1)]
    return sense_likeness(points, nodes, np.concatenate([sample_senses, example_senses]))


def _neighbour_links(points: Floats) -> Floats:
    """(N, N) the weight of the link between two points: 1 for each that has the other among its nearest."""
    similarities = points @ points.T
    np.fill_diagonal(similarities, -np.inf)
    links = np.zeros(similarities.shape)
    np.put_along_axis(links, _nearest(similarities, min(NEIGHBOURS, len(points) - 1)), 1, axis=1)
    return links + links.T + _FAINT


def resemblance(points: Floats, examples: Ints) -> Floats:
    """(N,) from 0 to 1: the part of some `examples`, rows of `points`, that are less typical of the rest than a use is.

    With one example there is no rest, so its nearest neighbours have 1 and all others 0.
    """
    total = points[examples].sum(axis=0)
    nearness = points @ unit(total)
    if len(examples) == 1:
        nearest = np.sort(nearness)[-(NEIGHBOURS + 1) :]  # with the example itself
        return (nearness >= nearest[0]).astype(float)
    nearness_to_rest = (points[examples] * unit(total - points[examples])).sum(axis=1)
    return np.searchsorted(np.sort(nearness_to_rest), nearness, side="right") / len(examples)


def _nearest(similarities: Floats, count: int) -> Ints:
    """(N, count) the columns of each row's greatest values, the greatest first."""
    best = np.argpartition(-similarities, count - 1, axis=1)[:, :count]
    order = np.argsort(-np.take_along_axis(similarities, best, axis=1), axis=1, kind="stable")
    return np.take_along_axis(best, order, axis=1)


def _stratified(labels: Ints, most: int) -> Ints:
    """About `most` random rows, in which each label keeps its part, and at least a few rows."""
    rng = np.random.default_rng(0)
    rows = []
    for label in np.unique(labels):
        members = rng.permutation(np.flatnonzero(labels == label))
        rows.append(members[: max(len(members) * most // len(labels), NEIGHBOURS)])
    return np.sort(np.concatenate(rows))
