"""Joining the clusters that are one meaning after all.

The encoder scatters the uses of a meaning that it never learned, such as a new one, by their syntax. Such pieces lie as
far apart as meanings do, so they must be told by other signs.
"""

from dataclasses import replace
from itertools import combinations

import numpy as np

from scan_core.arrays import Bools, Floats, Ints, normalise
from scan_core.senses.engines.choice import anchors_of
from scan_core.senses.engines.clustering import Clustering
from scan_core.senses.engines.consensus import stability
from scan_core.senses.engines.histories import alternation, birth, document_weights, outbreak
from scan_core.senses.engines.merging import same_company, word_profiles
from scan_core.senses.engines.subsenses import WordUses
from scan_core.targets.snippets import Snippets

_LEAST_STABILITY = 0.15  # of a meaning. One that any rerun finds has more
_FREE_ALTERNATION = 0.55
_TWINS_COMPANY = 0.35  # see `same_company`
_TWINS_ORDER = 0.3  # the least probability that a use of either comes before one of the other
_TWINS_EVIDENCE = 6  # of their birth


def joined(found: Clustering, clusterings: Floats, uses: WordUses) -> Clustering:
    """The senses once no two are pieces of one. `clusterings` (runs, R, clusters) are those of parts of the uses."""
    snippets = uses.snippets
    is_confirmed = anchors_of(snippets)[snippets.read_uses[found.clustered]] >= 0
    while True:
        classes = found.sense_classes
        is_open = found.members[is_confirmed].sum(axis=0) == 0
        is_open[len(classes) - found.rare_senses :] = False  # they have passed a stricter test
        may_join = is_open[:, None] & (classes[:, None] == classes) & ~np.eye(len(classes), dtype=bool)
        if not may_join.any():
            return found
        probabilities = found.probabilities()
        pair = (
            _alternating(snippets, uses.for_all(probabilities).argmax(axis=1), may_join)
            or _twins(snippets, probabilities.argmax(axis=1), may_join)
            or _accident(clusterings, probabilities, may_join)
        )
        if pair is None:
            return found
        members = found.members.copy()
        members[:, pair[1]] += members[:, pair[0]]
        found = replace(found, members=np.delete(members, pair[0], axis=1))


def _alternating(snippets: Snippets, senses: Ints, may_join: Bools) -> tuple[int, int] | None:
    """Two senses that writers take for one. All the uses count, since a sample has few that share a passage."""
    is_free = alternation(snippets.spots, senses, len(may_join)) >= _FREE_ALTERNATION
    pairs = np.argwhere(may_join & is_free)
    return tuple(pairs[0]) if len(pairs) else None


def _twins(snippets: Snippets, senses: Ints, may_join: Bools) -> tuple[int, int] | None:
    """Two senses that break out together beside older ones, and have like words around them."""
    read = snippets.read_uses[np.argsort(snippets.dates.days[snippets.read_uses], kind="stable")]
    senses = senses[snippets.read_uses.searchsorted(read)]
    days, weights = snippets.dates.days[read], document_weights(snippets.documents[read])
    dates = {sense: days[senses == sense] for sense in np.unique(senses).tolist()}

    def break_out(pair: tuple[int, int]) -> bool:
        has = np.isin(senses, pair)
        start = outbreak(days[has], days[~has])
        if start is None:
            return False
        compared = has | np.isin(senses, [sense for sense, own in dates.items() if own[len(own) // 4] < start])
        return birth(has[compared], days[compared], weights[compared], by_odds=True).evidence >= _TWINS_EVIDENCE

    def are_together(first: int, second: int) -> bool:
        before = sum(dates[first].searchsorted(dates[second], side).mean() for side in ("left", "right"))
        return bool(_TWINS_ORDER <= before / (2 * len(dates[first])) <= 1 - _TWINS_ORDER)

    pairs = [pair for pair in combinations(dates, 2) if may_join[pair] and are_together(*pair) and break_out(pair)]
    if not pairs:
        return None
    company = same_company(word_profiles(snippets.bags.take(read)), senses)
    best = max(pairs, key=lambda pair: company[pair])
    return best if company[best] >= _TWINS_COMPANY else None


def _accident(clusterings: Floats, probabilities: Floats, may_join: Bools) -> tuple[int, int] | None:
    """A sense that the reruns do not find, and the one with which they put its uses."""
    stabilities = np.where(may_join.any(axis=1), stability(clusterings, probabilities), 1)
    weakest = int(stabilities.argmin())
    if stabilities[weakest] >= _LEAST_STABILITY:
        return None
    shares = normalise(probabilities.T @ clusterings)  # (runs, K, clusters) where each run puts each sense's uses
    together = np.einsum("rc,rkc->k", shares[:, weakest], shares)
    return weakest, int(np.where(may_join[weakest], together, -1).argmax())
