"""Whether one term's time ends where another's begins."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from scan_core.arrays import Bools, Floats, Ints
from scan_core.terms.steps import Movements
from scan_core.terms.trends import surplus

_LEAST_STRENGTH = 6  # G², for about p = .01
_CLEAR_STRENGTH = 20
_LEAST_ORDER = _LEAST_FALL = 0.1
_MOST_SHORTFALL = 4
_TAIL = 0.1  # of a term's documents: the first or last, which do not count towards its time


@dataclass(frozen=True)
class Handovers:
    """P pairs of an old and a new unit, counted in documents.

    A pair's turn is its own: the period that best parts the two. So a term may have dwindled long before it is renamed.
    """

    turns: Ints
    order: Floats  # from 0 to 1: the share of the old one that lies before the turn, less that of the new one
    foothold: Floats  # the new one's share of the two, before the turn
    takeover: Floats  # and after it
    shortfall: Floats  # log(the rate that the old one lost / the new one's rate after the turn), and at least 0
    gaps: Floats  # the time between the two, as a share of the corpus's
    strengths: Floats  # G², for the old one coming first
    has_fallen: Bools  # the old one

    @classmethod
    def of(cls, movements: Movements, olds: Ints, news: Ints) -> Self:
        old, new = movements.holding[:, olds], movements.holding[:, news]
        each, count = np.arange(len(olds)), movements.periods.count
        early = (old + new) / np.maximum(old[-1] + new[-1], 1)
        partings = surplus(old, old[-1], early) - surplus(new, new[-1], early)  # G², if the old one comes first
        strengths = partings.max(axis=0)
        is_best = partings >= strengths - 1e-3
        turns = (is_best.argmax(axis=0) + count + 1 - is_best[::-1].argmax(axis=0)) // 2  # the middle of a silence

        def rates(holding: Floats, after: bool) -> Floats:
            weights = nearness(count, turns, after)
            return (weights * np.diff(holding, axis=0)).sum(axis=0) / (np.diff(movements.shares) @ weights + 1e-9)

        had = rates(old, after=False)
        lost, taken = had - rates(old, after=True), rates(new, after=True)
        old_before, new_before = old[turns, each], new[turns, each]
        order = old_before / np.maximum(old[-1], 1) - new_before / np.maximum(new[-1], 1)
        old_after, new_after = old[-1] - old_before, new[-1] - new_before
        silence = (new <= _TAIL * new[-1]).sum(axis=0) - (old < (1 - _TAIL) * old[-1]).sum(axis=0)
        return cls(
            turns=turns,
            order=order,
            foothold=(new_before + 0.5) / (new_before + old_before + 1),
            takeover=(new_after + 0.5) / (new_after + old_after + 1),
            shortfall=np.clip(np.log(np.maximum(lost, 1e-9) / np.maximum(taken, 1e-9)), 0, _MOST_SHORTFALL),
            gaps=np.maximum(silence, 0) / count,
            strengths=strengths,
            has_fallen=(order > _LEAST_ORDER) & (lost > _LEAST_FALL * had),
        )

    def is_possible(self, is_respelling: Bools) -> Bools:
        """Whether the old one may have given way. One spelling can do so while both grow."""
        return (self.strengths > _LEAST_STRENGTH) & (self.has_fallen | (is_respelling & self._has_dwindled))

    @property
    def is_clear(self) -> Bools:
        """Whether the new one took the lead, more clearly than chance would give among thousands of pairs."""
        return (self.strengths > _CLEAR_STRENGTH) & self._has_dwindled & (self.takeover > 0.5)

    @property
    def _has_dwindled(self) -> Bools:
        """Whether the old one's share of the two has halved."""
        return 1 - self.takeover < (1 - self.foothold) / 2


def nearness(period_count: int, turns: Ints, after: bool) -> Floats:
    """(T, turns) a weight for the periods on one side of each turn, which fades with their distance from it."""
    lags = np.arange(period_count)[:, None] - turns + 0.5
    return np.exp(-np.abs(lags) / max(period_count / 6, 2)) * ((lags > 0) == after)
