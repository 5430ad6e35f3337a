"""Words against each other: their order, their false-discovery rates, and a word's percentile among its peers.

Scores compare only between models of one context and one encoder or language model.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, Self

import numpy as np

from scan_core.arrays import Ints
from scan_core.change.novelty import Score

Order = Literal["change", "relevance"]
PEERS = 40  # the words of like frequency against which one is measured
LEAST_PEERS = 5


@dataclass(frozen=True)
class Standing:
    """What ranking needs of a word."""

    change: float | None
    p_value: float | None
    relevance: float

    @classmethod
    def of(cls, score: Score) -> Self:
        return cls(score.shift.change, score.shift.p_value, score.relevance)


def best_first(standings: Sequence[Standing], order: Order) -> list[int]:
    """The places of some words, the highest score first. Those that have no score come last."""
    scores = [getattr(standing, order) for standing in standings]
    scored = [place for place, score in enumerate(scores) if score is not None]
    unscored = [place for place, score in enumerate(scores) if score is None]
    return sorted(scored, key=lambda place: -scores[place]) + unscored


def q_values(standings: Sequence[Standing]) -> list[float | None]:
    """Benjamini and Hochberg's false-discovery rate down to each word's p-value. None for a word that has none."""
    from scipy.stats import false_discovery_control  # it is slow to import, and little else needs it

    tested = [place for place, standing in enumerate(standings) if standing.p_value is not None]
    rates = false_discovery_control([standings[place].p_value for place in tested])
    rate_at = dict(zip(tested, rates.tolist(), strict=True))
    return [rate_at.get(place) for place in range(len(standings))]


def nearest_in_frequency(uses: int, uses_of_others: Ints) -> Ints:
    """The places of a word's peers: the others whose number of uses is nearest to its own, as a ratio."""
    return np.argsort(np.abs(np.log(uses_of_others / uses)), kind="stable")[:PEERS]


def percentile(change: float | None, peers: Sequence[Standing]) -> float | None:
    """From 0 to 100: how many of its peers changed less than a word, with a tie as a half. None if they are too few."""
    changes = np.array([peer.change for peer in peers if peer.change is not None])
    if change is None or len(changes) < LEAST_PEERS:
        return None
    return round(float(50 * (np.mean(changes < change) + np.mean(changes <= change))), 1)
