"""Usages: kinds of use that are born or die inside a meaning, too near to it for distance alone to part them.

The uses before a date show what the meaning was. Those after it are a mixture of that and, perhaps, of something new.
Topics come and go as well, but the encoder was trained to ignore them, so a usage must also lie some way off.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.special import expit, logit

from scan_core.arrays import Bools, Floats, Ints, unit
from scan_core.senses.engines.choice import anchors_of
from scan_core.senses.engines.histories import alternation, birth, document_weights
from scan_core.senses.engines.merging import distinct, pair_features
from scan_core.senses.engines.subsenses import Subsense, WordUses
from scan_core.senses.engines.timing import UndatedSenses

_LEAST_DOCUMENTS = 12  # of a usage, and of the meaning's uses from before it
_LEAST_EVIDENCE = 10  # of its birth,
_CLEAR_DISTANCE = 0.2  # at this distance from the rest of its meaning. At half of it, four times as much is needed
_LEAST_DISTANCE = 0.12
_MOST_ALTERNATION = 0.4  # with that rest
_TRIES = 2  # Each is blind to the direction of the one before, in case a topic or a construction hides a usage.
_ROUNDS = 12  # of expectation maximisation. The date may move in the second half
_CLEARLY_NEW = 1.5  # the log likelihood ratio of the uses that date a birth. Old ones reach into the others
_MOST_NEW = 0.95  # the part of the later uses that the new kind may be expected to have


@dataclass(frozen=True)
class _Uses:
    """The distinct read uses of a meaning, in order of time."""

    points: Floats
    days: Ints  # negative, if time runs backwards
    spots: Ints
    weights: Floats


class _Kind(NamedTuple):
    """A kind that may be new. A use's log-odds of it are its product with `direction`, plus `level`."""

    direction: Floats
    level: float
    has: Bools  # the uses that are nearer to it than to the old ones
    later: int  # the first use after its birth
    evidence: float


def usages(uses: WordUses, senses: UndatedSenses) -> Iterator[Subsense]:
    """The finder: in each meaning, a kind that is born, or else one that dies. A death is a birth backwards."""
    snippets = uses.snippets
    read = snippets.read_uses
    likeliest = senses.probabilities[read].argmax(axis=1)
    for sense, branch in enumerate(senses.tree):
        own: Ints = np.flatnonzero(likeliest == sense)
        if branch.wording or len(own) < 2 * _LEAST_DOCUMENTS or (anchors_of(snippets)[read[own]] >= 0).any():
            continue
        own = distinct(uses.points, own)
        for days in snippets.dates.days, -snippets.dates.days:
            own = own[np.argsort(days[read[own]], kind="stable")]
            rows = read[own]
            weights = document_weights(snippets.documents[rows])
            if kind := _usage(_Uses(uses.points[own], days[rows], snippets.spots[rows], weights)):
                yield Subsense(sense, "usage", None, expit(uses.points @ kind.direction + kind.level))
                break


def _usage(uses: _Uses) -> _Kind | None:
    """The usage that is born among some uses, if there is one."""
    points = uses.points
    for _ in range(_TRIES):
        kind = _new_kind(points, uses.days, uses.weights)
        if kind is None or _is_usage(kind, uses):
            return kind
        direction = unit(kind.direction)
        points = points - np.outer(points @ direction, direction)
    return None


def _is_usage(kind: _Kind, uses: _Uses) -> bool:
    """Whether a kind is surely born, and is neither a mere topic nor a mere construction."""
    if kind.evidence < _LEAST_EVIDENCE or min(uses.weights @ kind.has, uses.weights @ ~kind.has) < _LEAST_DOCUMENTS:
        return False
    labels = kind.has.astype(int)
    distance = np.exp(pair_features(uses.points, labels)[0, 1, 1])
    return bool(
        distance >= _LEAST_DISTANCE
        and kind.evidence >= _LEAST_EVIDENCE * (_CLEAR_DISTANCE / distance) ** 2
        and alternation(uses.spots[kind.later :], labels[kind.later :], 2)[0, 1] <= _MOST_ALTERNATION
    )


def _new_kind(points: Floats, days: Ints, weights: Floats) -> _Kind | None:
    """The kind that best accounts for the greatest shift of some uses' vectors. None if it dwindles to a few uses."""
    later = _greatest_shift(points, days, weights)
    if later is None:
        return None
    order = np.arange(len(points))
    own_parts = (points * (points - points.mean(axis=0))).sum(axis=1)
    is_new = (order >= later) / 2
    for step in range(_ROUNDS):
        old, new = weights * (order < later), weights * is_new
        if new.sum() < _LEAST_DOCUMENTS / 2:
            return None
        share, later_share = new.sum() / weights.sum(), min(new.sum() / weights[later:].sum(), _MOST_NEW)
        old, new = old / old.sum(), new / new.sum()
        direction = (new - old).astype(np.float32) @ points
        places = points @ direction - (new - old) * own_parts  # as if each use had no part in the direction
        old_place, new_place = old @ places, new @ places
        variance = (old @ (places - old_place) ** 2 + new @ (places - new_place) ** 2) / 2
        slope = max(new_place - old_place, 0) / max(variance, 1e-12)
        middle = (old_place + new_place) / 2
        log_ratios = slope * (places - middle)
        if step >= _ROUNDS // 2:
            found = birth(log_ratios > max(-logit(share), _CLEARLY_NEW), days, weights)
            if found.evidence and weights[: found.later].sum() >= _LEAST_DOCUMENTS:
                later = found.later
        is_new = np.where(order >= later, expit(log_ratios + logit(later_share)), 0)
    has = log_ratios > max(-logit(share), 0)
    return _Kind(np.float32(slope) * direction, logit(share) - slope * middle, has, *found)


def _greatest_shift(points: Floats, days: Ints, weights: Floats) -> int | None:
    """The first use after the date at which the mean of the vectors moves most, with enough uses on each side."""
    totals = np.cumsum(weights)
    cuts = np.flatnonzero(np.diff(days))
    cuts = cuts[np.minimum(totals[cuts], totals[-1] - totals[cuts]) >= _LEAST_DOCUMENTS]
    if not len(cuts):
        return None
    sums = np.cumsum(points * weights[:, None].astype(np.float32), axis=0)
    sums = sums[cuts] - np.outer(totals[cuts] / totals[-1], sums[-1])
    return int(cuts[((sums**2).sum(axis=1) / (totals[cuts] * (totals[-1] - totals[cuts]))).argmax()]) + 1
