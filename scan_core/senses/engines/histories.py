"""What dates and documents tell about kinds of use, whatever their vectors say."""

from typing import NamedTuple

import numpy as np
from scipy.special import xlogy

from scan_core.arrays import Bools, Floats, Ints

STRAYS = 0.1  # a kind's share before its birth, as a part of that after it
_PASSAGE = 400  # characters, within which a word is expected to keep its meaning
_LEAST_ALTERNATIONS = 10  # times that a passage must go from one kind to another, for them to be one,
_FREELY = 0.4  # and as a part of what chance would give


class Birth(NamedTuple):
    later: int  # the first of some uses that comes after it
    evidence: float  # the log of its likelihood ratio. 0 if there is none


def birth(has: Bools, days: Ints, weights: Floats) -> Birth:
    """The likeliest birth of a kind that some of N uses have. They are in order of time."""
    cuts = np.flatnonzero(np.diff(days))
    if not len(cuts):
        return Birth(0, 0)
    hits, totals = np.cumsum(weights * has), np.cumsum(weights)
    early, late = (hits[cuts], totals[cuts]), (hits[-1] - hits[cuts], totals[-1] - totals[cuts])
    evidence = _log_likelihood(*early) + _log_likelihood(*late) - _log_likelihood(hits[-1], totals[-1])
    evidence *= early[0] / early[1] <= STRAYS * late[0] / late[1]
    return Birth(int(cuts[evidence.argmax()]) + 1, float(evidence.max()))


def _log_likelihood(hits: Floats, totals: Floats) -> Floats:
    share = np.clip(hits / totals, 1e-9, 1 - 1e-9)
    return xlogy(hits, share) + xlogy(totals - hits, 1 - share)


def document_weights(documents: Ints) -> Floats:
    """(N,) weights under which each document counts once, since it tends to keep to one kind of use."""
    _, codes, sizes = np.unique(documents, return_inverse=True, return_counts=True)
    return 1 / sizes[codes]


def alternate(spots: Ints, kinds: Ints, count: int) -> Bools:
    """(`count`, `count`) whether passages go from one of two kinds to the other about as freely as they keep to either.

    A passage seldom has two meanings of one word, so such kinds differ only in syntax.
    """
    order = np.argsort(spots)
    is_near = np.diff(spots[order]) < _PASSAGE
    pairs = np.zeros((count, count))
    np.add.at(pairs, (kinds[order[:-1][is_near]], kinds[order[1:][is_near]]), 1)
    pairs += pairs.T
    ends = pairs.diagonal()[:, None] + pairs  # of each kind, in the pairs that have no third
    by_chance = ends * ends.T / np.maximum(ends + ends.T, 1)
    return (pairs >= _LEAST_ALTERNATIONS) & (pairs >= _FREELY * by_chance)
