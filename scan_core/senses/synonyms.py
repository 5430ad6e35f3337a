"""The words that could stand in the place of a sense, from the substitutes of a few of its uses.

Substitutes belong to uses, not to senses. So they hold for whatever senses an editor makes of those uses.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from math import log

import numpy as np
from scipy.cluster.hierarchy import fcluster, ward

from scan_core.arrays import Bools, Floats, Ints, normalise
from scan_core.senses.likeness import directions
from scan_core.senses.model import SenseModel
from scan_core.targets.snippets import Bags, Place, Snippets

_USES_A_SENSE = 8  # that get substitutes, on average
_USES_A_WORD = (16, 48)  # the fewest, so that the parts of a divided sense have some, and the most
_LEAST_IN_SENSE = 2
_POOL = 200  # of a sense's uses, among which those are chosen
_WEIGHT_POWER = 0.75  # a use counts by the uses that are nearest to it, but no one use should decide
_WORTHLESS_RANK = 40  # a substitute is worth the log of this over its rank

Substitute = Callable[[Sequence[Place], Sequence[str | None]], list[list[str]]]  # of some uses, given their tags


def with_substitutes(model: SenseModel, substitute: Substitute) -> SenseModel:
    """A model of meanings in which a few uses from all over each sense have their substitutes."""
    uses = model.snippets
    chosen = _spread_uses(model)
    found = dict(zip(chosen.tolist(), substitute(uses.places(chosen), uses.tags(chosen)), strict=True))
    return replace(model, snippets=replace(uses, substitutes=Bags.of([found.get(use, ()) for use in range(len(uses))])))


def substitute_scores(uses: Snippets, members: Bools) -> dict[str, float]:
    """The substitutes of some uses (N,), the best first. Only those in their commonest part of speech count."""
    if uses.windows is not None:  # the context `substitutes` has them for every use
        bags = uses.bags.take(members)
        counts = np.bincount(bags.words, minlength=len(bags.vocabulary))
        best = np.argsort(-counts, kind="stable")[: min(np.count_nonzero(counts), _WORTHLESS_RANK)].tolist()
        return {bags.vocabulary[word]: counts[word] / counts.max() for word in best}
    if uses.substitutes is None or uses.vectors is None:
        return {}
    probes = np.flatnonzero(members & (uses.substitutes.lengths > 0))
    tag = uses.commonest_tag(members)
    probes = probes[[own == tag for own in uses.tags(probes)]] if len(probes) else probes
    if not len(probes):
        return {}
    points = directions(uses.vectors[members[uses.read_uses]])
    nearest = (points @ directions(uses.vectors[np.searchsorted(uses.read_uses, probes)]).T).argmax(axis=1)
    weights = np.bincount(nearest, minlength=len(probes)) ** _WEIGHT_POWER
    return pooled([uses.substitutes[probe] for probe in probes.tolist()], weights)


def pooled(lists: Iterable[Sequence[str]], weights: Floats) -> dict[str, float]:
    """The words of some ranked lists, the best first. One that leads every list scores 1."""
    scores: Counter[str] = Counter()
    for words, weight in zip(lists, normalise(weights).tolist(), strict=True):
        scores.update({word: weight * (1 - log(rank, _WORTHLESS_RANK)) for rank, word in enumerate(words, 1)})
    return dict(scores.most_common())


def _spread_uses(model: SenseModel) -> Ints:
    """The read uses that are to get substitutes. A name or a phrase needs none, since its wording says what it is."""
    uses = model.snippets
    assert uses.vectors is not None
    senses = model.likeliest[uses.read_uses]
    groups = []
    for sense, branch in enumerate(model.tree):
        rows = np.flatnonzero(senses == sense)
        tag = uses.commonest_tag(model.likeliest == sense)
        rows = rows[[own == tag for own in uses.tags(uses.read_uses[rows])]] if len(rows) else rows
        if len(rows) and not branch.wording and tag != "PROPN":
            groups.append(rows[np.linspace(0, len(rows) - 1, min(len(rows), _POOL)).astype(int)])
    if not groups:
        return np.zeros(0, np.int64)
    total = np.clip(_USES_A_SENSE * len(groups), *_USES_A_WORD)
    quotas = np.maximum(total * normalise(np.sqrt([len(rows) for rows in groups])), _LEAST_IN_SENSE).astype(int)
    chosen = [
        row
        for rows, quota in zip(groups, quotas.tolist(), strict=True)
        for row in rows[_medoids(directions(uses.vectors[rows]), quota)]
    ]
    return uses.read_uses[np.sort(np.array(chosen, np.int64))]


def _medoids(points: Floats, count: int) -> list[int]:
    """The most central point in each of so many clusters, at most."""
    if len(points) <= count:
        return list(range(len(points)))
    clusters = fcluster(ward(points), count, "maxclust")
    groups = (np.flatnonzero(clusters == cluster) for cluster in np.unique(clusters))
    return [int(group[(points[group] @ points[group].sum(axis=0)).argmax()]) for group in groups]
