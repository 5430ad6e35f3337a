"""Senses that are too rare to show among all uses, but stand out in a few periods.

They are sought among the uses that fit the known senses worst. Every word has such strays, so they must also crowd
into a short stretch of time, as a meaning that comes or goes does.
"""

from dataclasses import dataclass

import numpy as np
from scipy.special import bdtrc, expit

from scan_core.arrays import Bools, Floats, Ints, bounds_of, unit
from scan_core.encoder.space import Rule
from scan_core.senses.engines.merging import pair_features, renumbered
from scan_core.senses.likeness import centroids

_FEWEST_MISFITS = 4  # the worst so many uses are tried, then twice as many, and so on
_MISFITS = 0.1  # up to this part of all
_WIDEST = 0.25  # the part of the time axis that a short stretch may take
_PROMISED_USES = 30  # as many as further reading may find of a kind
_MOST_COMPARED = 500  # of a kind's uses


@dataclass(frozen=True)
class RareKind:
    uses: Ints
    in_stretch: Bools  # (T,) the periods into which it is crowded
    chance: float  # that uses drawn without regard to time would crowd into those as much
    share: float  # of the uses in those periods
    differs: float  # the probability that it is another meaning than the nearest sense
    may_differ: float  # the same, if there were more uses like these


def rare_kinds(points: Floats, use_periods: Ints, clustered: Ints, members: Floats, rule: Rule) -> list[RareKind]:
    """Kinds of use among `points` (N, S) that may be senses, the most crowded first. They may overlap.

    The known senses are `members` (M, K) among the `clustered` (M,) points.
    """
    nearness = (points @ centroids(points[clustered], members).T).max(axis=1)
    worst_first = np.argsort(nearness, kind="stable")
    period_sizes = np.bincount(use_periods)
    kinds = []
    count = _FEWEST_MISFITS
    while count <= _MISFITS * len(points):
        misfits = worst_first[:count]
        count *= 2
        in_stretch, _, _ = _crowding(use_periods[misfits], period_sizes)
        seeds = misfits[in_stretch[use_periods[misfits]]]
        uses = np.flatnonzero(points @ unit(points[seeds].sum(axis=0)) > nearness)
        is_known = members.any(axis=1) & ~np.isin(clustered, uses)
        if len(uses) < 2 or not is_known.any():
            continue
        compared = thinned(uses, _MOST_COMPARED)
        labels = renumbered(np.append(members[is_known].argmax(axis=1), [members.shape[1]] * len(compared)))
        features = pair_features(points[np.append(clustered[is_known], compared)], labels)[-1, :-1]
        differs = expit((features @ rule.distinctness).min())
        features[:, -1] = np.minimum(features[:, -1], _PROMISED_USES**-0.5)
        may_differ = expit((features @ rule.distinctness).min())
        kinds.append(RareKind(uses, *_crowding(use_periods[uses], period_sizes), differs, may_differ))
    return sorted(kinds, key=lambda kind: kind.chance)


def thinned(uses: Ints, most: int) -> Ints:
    """At most so many of some uses, evenly spaced."""
    return uses[np.linspace(0, len(uses) - 1, min(len(uses), most)).astype(int)]


def _crowding(use_periods: Ints, period_sizes: Ints) -> tuple[Bools, float, float]:
    """The run of 1, 2, 4 or more periods in which the number of some uses is least likely by chance.

    With it come that chance, and their share of all the uses there.
    """
    periods = len(period_sizes)
    widths = 2 ** np.arange(int(np.log2(max(_WIDEST * periods, 1))) + 1)
    firsts = np.tile(np.arange(periods), len(widths))
    stops = np.minimum(firsts + np.repeat(widths, periods), periods)
    own, everyone = bounds_of(np.bincount(use_periods, minlength=periods)), bounds_of(period_sizes)
    counts, sizes = own[stops] - own[firsts], everyone[stops] - everyone[firsts]
    chances = bdtrc(counts - 1, len(use_periods), sizes / everyone[-1])
    best = np.lexsort((-counts, chances))[0]
    in_stretch = (np.arange(periods) >= firsts[best]) & (np.arange(periods) < stops[best])
    return in_stretch, float(chances[best]), float(counts[best] / max(sizes[best], 1))
