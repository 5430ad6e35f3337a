"""Dividing a meaning into sub-senses: as many as a desk dictionary would have, or as many as an editor asks for.

Each use is first drawn towards its nearest neighbours, which takes out much of what is peculiar to its sentence. A tree
of those points is cut, and the uses of branches too small for a sense join the nearest that is large enough.
"""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.special import softmax

from scan_core.arrays import Floats, Ints, unit
from scan_core.encoder.space import Rule
from scan_core.senses.engines.choice import anchors_of
from scan_core.senses.engines.consensus import stability
from scan_core.senses.engines.merging import renumbered
from scan_core.senses.engines.subsenses import Subsense, WordUses
from scan_core.senses.engines.timing import UndatedSenses
from scan_core.senses.likeness import centroids

_MOST_CLUSTERED = 500  # distinct uses of a sense
_NEIGHBOURS = 8  # towards which a use is drawn,
_NEIGHBOURS_SHARE = 0.08  # or this part of all, if that is more
_LEAST_USES = 3  # distinct ones, of a fine sense,
_LEAST_DOCUMENTS = 3  # in so many documents,
_LEAST_SHARE = 0.025  # and as a part of the word's read uses
_LEAST_PART = 0.25  # of an equal part, that each part of an editor's division should have
_REFINEMENTS = 3  # times that each use is moved to its nearest part
_CONFIDENCE = 0.85  # the mean probability that a part has for its own uses
_SHARPNESSES = 8 * 1.5 ** np.arange(16)  # of which the first is taken that gives it
_RERUNS = 3  # on a part of the uses, which measure stability
_RERUN_SHARE = 0.7  # that part
_Clusterer = Callable[[Floats], Ints]


class Parts(NamedTuple):
    """The K parts of a sense with N uses, the largest first."""

    probabilities: Floats  # (N, K)
    reruns: Floats  # (runs, N, K) each rerun's version of them

    @property
    def stability(self) -> Floats:
        return stability(self.reruns, self.probabilities)


def fine_senses(uses: WordUses, senses: UndatedSenses) -> Iterator[Subsense]:
    """The finder of the grain `fine`. A meaning keeps its largest part, and the others stand under it."""
    snippets = uses.snippets
    if uses.options.grain != "fine" or snippets.space is None:
        return
    read = snippets.read_uses
    likeliest = senses.probabilities[read].argmax(axis=1)
    is_free = anchors_of(snippets)[read] < 0
    for sense, branch in enumerate(senses.tree):
        inside = likeliest == sense
        if branch.kind != "meaning" or inside.sum() < 2 * _LEAST_USES:
            continue
        clusterer = partial(_by_distance, rule=snippets.space.rule, share=_LEAST_SHARE / inside.mean())
        parts = _parts(uses.points, np.flatnonzero(inside), clusterer, uses.options.seed)
        labels = parts.probabilities.argmax(axis=1)
        versions = np.concatenate([parts.probabilities[None], parts.reruns])
        left = np.ones(versions.shape[:2])
        for part in range(1, versions.shape[2]):
            if len(np.unique(snippets.documents[read[inside & (labels == part)]])) >= _LEAST_DOCUMENTS:
                shares = np.minimum(versions[..., part] / np.maximum(left, 1e-9), 1) * is_free
                left -= versions[..., part]
                yield Subsense(sense, "meaning", None, shares[0], reruns=shares[1:])


def divided(points: Floats, count: int, seed: int) -> Parts:
    """Some uses' points (N, S) in `count` parts, or in fewer if they are too much alike."""
    return _parts(points, np.arange(len(points)), partial(_by_count, count=count), seed)


def _parts(points: Floats, own: Ints, clusterer: _Clusterer, seed: int) -> Parts:
    """All points in the parts that a clusterer finds among a sense's `own`. Reprints count once."""
    rng = np.random.default_rng(seed)
    as_bytes = np.ascontiguousarray(points[own]).view(f"V{points[0].nbytes}")
    clustered = rng.permutation(own[np.unique(as_bytes, return_index=True)[1]])[:_MOST_CLUSTERED]

    def probabilities(chosen: Ints, sharpness: float | None = None) -> tuple[Floats, float]:
        labels = clusterer(points[chosen]) if len(chosen) > 1 else np.zeros(1, int)
        members = np.eye(labels.max() + 1)[labels]
        cosines = points @ centroids(points[chosen], members).T
        sharpness = sharpness or _sharpness(cosines[chosen], members)
        return softmax(sharpness * cosines, axis=1), sharpness

    found, sharpness = probabilities(clustered)
    found = found[:, np.argsort(-np.bincount(found[own].argmax(axis=1), minlength=found.shape[1]), kind="stable")]
    reruns = []
    for _ in range(_RERUNS if found.shape[1] > 1 else 0):
        rerun, _ = probabilities(rng.permutation(clustered)[: int(np.ceil(_RERUN_SHARE * len(clustered)))], sharpness)
        reruns.append(rerun @ np.eye(found.shape[1])[(rerun[own].T @ found[own]).argmax(axis=1)])
    return Parts(found, np.stack(reruns or [found]))


def _by_distance(points: Floats, rule: Rule, share: float) -> Ints:
    """Labels for the groups that lie apart, by average linkage, and have some share of the points.

    The more widely a meaning's uses are spread, the further apart its sub-senses must lie.
    """
    spread = max(1 - float(np.square(points.mean(axis=0)).sum()), 0)  # the mean distance between two uses
    tree = linkage(_distances(_smoothed(points)), "average")
    labels = fcluster(tree, rule.fine * np.sqrt(spread), "distance")
    return _refined(points, labels, max(_LEAST_USES, share * len(points)))


def _by_count(points: Floats, count: int) -> Ints:
    """Labels for so many groups by Ward's method, which favours even ones. Strays are one only for want of others."""
    tree = linkage(np.sqrt(_distances(_smoothed(points))), "ward")
    least = _LEAST_PART * len(points) / count
    for branches in range(count, 4 * count):
        labels = fcluster(tree, branches, "maxclust")
        if np.count_nonzero(np.bincount(labels) >= least) == count:
            labels = _refined(points, labels, least)
            if labels.max() + 1 == count:
                return labels
    return _refined(points, fcluster(tree, count, "maxclust"), 1)


def _distances(points: Floats) -> Floats:
    """The cosine distance of each pair, as `linkage` takes them."""
    return np.maximum(1 - points @ points.T, 0)[np.triu_indices(len(points), 1)]


def _smoothed(points: Floats) -> Floats:
    count = min(max(_NEIGHBOURS, int(_NEIGHBOURS_SHARE * len(points))), len(points) // 2)
    likeness = points @ points.T
    np.fill_diagonal(likeness, -1)
    links = np.zeros_like(likeness)
    np.put_along_axis(links, np.argpartition(-likeness, count - 1, axis=1)[:, :count], 1 / count, axis=1)
    return unit(points + links @ points)


def _refined(points: Floats, labels: Ints, least: float) -> Ints:
    """The labels, from 0, once each point has moved to the nearest group that has `least` points or is the largest."""
    for _ in range(_REFINEMENTS):
        sizes = np.bincount(labels)
        members = labels[:, None] == np.flatnonzero(sizes >= min(least, sizes.max()))
        labels = (points @ centroids(points, members).T).argmax(axis=1)
    return renumbered(labels)


def _sharpness(cosines: Floats, members: Floats) -> float:
    """The factor that turns the cosines (M, K) of some points to their parts into sure enough probabilities."""
    for sharpness in _SHARPNESSES:
        confidence = (members * softmax(sharpness * cosines, axis=1)).sum(axis=0) / members.sum(axis=0)
        if confidence.min() >= _CONFIDENCE:
            break
    return float(sharpness)
