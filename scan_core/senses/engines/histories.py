"""What dates and documents tell about kinds of use, whatever their vectors say."""

from typing import NamedTuple

import numpy as np
from scipy.special import xlogy

from scan_core.arrays import Bools, Floats, Ints
from scan_core.senses.options import STRETCHES

STRAYS = 0.1  # a kind's share before its birth, as a part of that after it
LEAST_EVIDENCE = 14  # the log likelihood ratio at which something recent is news, however often one looks
LEAST_DOCUMENTS = 6  # that must show it
_OUTBREAK = 0.25  # the part of its uses that a sudden kind has at once
_PASSAGE = 400  # characters, within which a word is expected to keep its meaning
_LEAST_ALTERNATIONS = 10  # times that passages must go from one kind to another, for that to count

Numbers = Floats | Ints


class Birth(NamedTuple):
    later: int  # the first of some uses that comes after it
    evidence: float  # the log of its likelihood ratio. 0 if there is none


def birth(has: Bools, days: Ints, weights: Floats, by_odds: bool = False) -> Birth:
    """The likeliest birth of a kind that some of N uses have. They are in order of time.

    Its share must grow as `STRAYS` says or, `by_odds`, its odds. Those can even if it was never scarce.
    """
    cuts = np.flatnonzero(np.diff(days))
    if not len(cuts):
        return Birth(0, 0)
    hits, totals = np.cumsum(weights * has), np.cumsum(weights)
    early, late = (hits[cuts], totals[cuts]), (hits[-1] - hits[cuts], totals[-1] - totals[cuts])
    evidence = two_shares(*early, *late)
    evidence *= early[0] * (late[1] - by_odds * late[0]) <= STRAYS * late[0] * (early[1] - by_odds * early[0])
    return Birth(int(cuts[evidence.argmax()]) + 1, float(evidence.max()))


def outbreak(own: Ints, others: Ints) -> int | None:
    """The day from which a kind is suddenly common, while the word's other uses show that there was text before.

    Both are given by their sorted days. Suddenly is within a tenth of the time that they cover.
    """
    reach = np.ptp(np.concatenate([own, others])) // STRETCHES
    firsts = own[: int(STRAYS * len(own)) + 1]
    before, at, after = (own.searchsorted(firsts + offset) for offset in (-reach, 0, reach))
    has_past = others.searchsorted(firsts) > others.searchsorted(firsts - 2 * reach)
    is_sudden = has_past & (at - before <= STRAYS / 2 * (after - at)) & (after - at >= _OUTBREAK * len(own))
    return int(firsts[is_sudden][0]) if is_sudden.any() else None


def two_shares(hits: Numbers, totals: Numbers, other_hits: Numbers, other_totals: Numbers) -> Floats:
    """The log likelihood ratio of a share for each of two samples, against one for both."""
    together = _log_likelihood(hits + other_hits, totals + other_totals)
    return _log_likelihood(hits, totals) + _log_likelihood(other_hits, other_totals) - together


def _log_likelihood(hits: Numbers, totals: Numbers) -> Floats:
    share = np.clip(hits / np.maximum(totals, 1e-9), 1e-9, 1 - 1e-9)
    return xlogy(hits, share) + xlogy(totals - hits, 1 - share)


def document_weights(documents: Ints) -> Floats:
    """(N,) weights under which each document counts once, since it tends to keep to one kind of use."""
    _, codes, sizes = np.unique(documents, return_inverse=True, return_counts=True)
    return 1 / sizes[codes]


def successive(spots: Ints) -> Ints:
    """(pairs, 2) the uses that follow each other in one passage."""
    order = np.argsort(spots)
    return np.stack([order[:-1], order[1:]], axis=1)[np.diff(spots[order]) < _PASSAGE]


def alternation(spots: Ints, kinds: Ints, count: int) -> Floats:
    """(`count`, `count`) how often a passage goes from one of two kinds to the other, as a part of what chance gives.

    A passage seldom has two meanings of one word, so kinds that near 1 differ only in syntax.
    """
    pairs = np.zeros((count, count))
    np.add.at(pairs, tuple(kinds[successive(spots)].T), 1)
    pairs += pairs.T
    ends = pairs.diagonal()[:, None] + pairs  # of each kind, in the pairs that have no third
    by_chance = ends * ends.T / np.maximum(ends + ends.T, 1)
    return np.where(pairs >= _LEAST_ALTERNATIONS, pairs / np.maximum(by_chance, 1), 0)
