"""Whether one term's time ends where another's begins."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from scan_core.arrays import Bools, Floats, Ints
from scan_core.terms.steps import Movements
from scan_core.terms.trends import surplus

_LEAST_STRENGTH = 6  # G², for about p = .01
_CLEAR_STRENGTH = 20  # G², for the list of a whole corpus
_LEAST_ORDER = 0.1  # the `order` that a fall needs
_LEAST_FALL = 0.1  # the part of its rate that the old one must lose
_MOST_SHORTFALL = 4  # a larger `shortfall` counts as this
_TIE = 1e-3  # in G²: turns that part a pair within this of the best do so equally well
_FADING = 6  # a period's weight falls by a factor of e over the corpus's time divided by this
_LEAST_FADING_PERIODS = 2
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
        old = movements.holding[:, olds]  # (T + 1, P) the documents before each period
        new = movements.holding[:, news]
        turns, strengths = _best_turns(old, new)

        old_rate = _rates(movements, old, turns, after=False)
        rate_lost = old_rate - _rates(movements, old, turns, after=True)
        rate_taken = _rates(movements, new, turns, after=True)
        shortfall = np.log(np.maximum(rate_lost, 1e-9) / np.maximum(rate_taken, 1e-9))

        pairs = np.arange(len(olds))
        old_before = old[turns, pairs]
        new_before = new[turns, pairs]
        order = old_before / np.maximum(old[-1], 1) - new_before / np.maximum(new[-1], 1)
        new_begins = (new <= _TAIL * new[-1]).sum(axis=0)
        old_ends = (old < (1 - _TAIL) * old[-1]).sum(axis=0)
        return cls(
            turns=turns,
            order=order,
            foothold=_smoothed_share(new_before, old_before),
            takeover=_smoothed_share(new[-1] - new_before, old[-1] - old_before),
            shortfall=np.clip(shortfall, 0, _MOST_SHORTFALL),
            gaps=np.maximum(new_begins - old_ends, 0) / movements.periods.count,
            strengths=strengths,
            has_fallen=(order > _LEAST_ORDER) & (rate_lost > _LEAST_FALL * old_rate),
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
    weights = np.exp(-np.abs(lags) / max(period_count / _FADING, _LEAST_FADING_PERIODS))
    is_on_side = lags > 0 if after else lags < 0
    return np.where(is_on_side, weights, 0)


def _best_turns(old: Floats, new: Floats) -> tuple[Ints, Floats]:
    """(P,) the period that best parts each pair, and the G² with which it does so.

    Where neither term is used for a time, all of its periods part them equally well, and the turn is the middle one.
    """
    share_before = (old + new) / np.maximum(old[-1] + new[-1], 1)
    partings = surplus(old, old[-1], share_before) - surplus(new, new[-1], share_before)  # if the old one comes first
    strengths = partings.max(axis=0)
    is_best = partings >= strengths - _TIE
    first_best = is_best.argmax(axis=0)
    after_last_best = len(is_best) - is_best[::-1].argmax(axis=0)
    return (first_best + after_last_best) // 2, strengths


def _rates(movements: Movements, holding: Floats, turns: Ints, after: bool) -> Floats:
    """(P,) each unit's documents for the amount of text, near its turn and on one side of it."""
    weights = nearness(movements.periods.count, turns, after)
    documents = (weights * np.diff(holding, axis=0)).sum(axis=0)
    text = np.diff(movements.shares) @ weights
    return documents / (text + 1e-9)


def _smoothed_share(documents: Floats, others: Floats) -> Floats:
    """One term's share of the documents of two, with half a document added to each."""
    return (documents + 0.5) / (documents + others + 1)
