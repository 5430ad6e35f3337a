"""Whether one term's time ends where another's begins."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from scan_core.arrays import Bools, Floats, Ints
from scan_core.terms.change_points import Histories
from scan_core.terms.trends import signed_g2

_LEAST_STRENGTH = 6  # G², for about p = .01
_CLEAR_STRENGTH = 20  # G², for the list of a whole corpus
_LEAST_ORDER = 0.1  # the `order` that a fall needs
_LEAST_FALL = 0.1  # the part of its rate that the old one must lose
_MOST_SHORTFALL = 4  # a larger `shortfall` counts as this
_TIE = 1e-3  # in G²: periods that part a pair within this of the best do so equally well
_FADING = 6  # a period's weight falls by a factor of e over the corpus's time divided by this
_LEAST_FADING_PERIODS = 2
_TAIL = 0.1  # of a term's documents: the first or last, which do not count towards its time


@dataclass(frozen=True)
class Transitions:
    """P pairs of an old and a new unit, counted in documents.

    A pair's change point is the period that best parts the two. So a term may have dwindled long before it is renamed.
    """

    change_points: Ints
    order: Floats  # from 0 to 1: the share of the old one that lies before the change, less that of the new one
    share_before_change: Floats  # the new one's share of the two, before the change
    takeover: Floats  # and after it
    shortfall: Floats  # log(the rate that the old one lost / the new one's rate after the change), and at least 0
    gaps: Floats  # the time between the two, as a share of the corpus's
    strengths: Floats  # G², for the old one coming first
    has_fallen: Bools  # the old one

    @classmethod
    def of(cls, histories: Histories, olds: Ints, news: Ints) -> Self:
        old = histories.holding[:, olds]  # (T + 1, P) the documents before each period
        new = histories.holding[:, news]
        change_points, strengths = _best_change_points(old, new)

        old_rate = _rates(histories, old, change_points, after=False)
        rate_lost = old_rate - _rates(histories, old, change_points, after=True)
        rate_taken = _rates(histories, new, change_points, after=True)
        shortfall = np.log(np.maximum(rate_lost, 1e-9) / np.maximum(rate_taken, 1e-9))

        pairs = np.arange(len(olds))
        old_before = old[change_points, pairs]
        new_before = new[change_points, pairs]
        order = old_before / np.maximum(old[-1], 1) - new_before / np.maximum(new[-1], 1)
        new_begins = (new <= _TAIL * new[-1]).sum(axis=0)
        old_ends = (old < (1 - _TAIL) * old[-1]).sum(axis=0)
        return cls(
            change_points=change_points,
            order=order,
            share_before_change=_smoothed_share(new_before, old_before),
            takeover=_smoothed_share(new[-1] - new_before, old[-1] - old_before),
            shortfall=np.clip(shortfall, 0, _MOST_SHORTFALL),
            gaps=np.maximum(new_begins - old_ends, 0) / histories.periods.count,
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
        return 1 - self.takeover < (1 - self.share_before_change) / 2


def nearness(period_count: int, change_points: Ints, after: bool) -> Floats:
    """(T, P) a weight for the periods on one side of each of P change points, which fades with their distance."""
    lags = np.arange(period_count)[:, None] - change_points + 0.5
    weights = np.exp(-np.abs(lags) / max(period_count / _FADING, _LEAST_FADING_PERIODS))
    is_on_side = lags > 0 if after else lags < 0
    return np.where(is_on_side, weights, 0)


def _best_change_points(old: Floats, new: Floats) -> tuple[Ints, Floats]:
    """(P,) the period that best parts each pair, and the G² with which it does so.

    Where neither term is used for a time, all of its periods part them equally well, and the middle one is taken.
    """
    share_before = (old + new) / np.maximum(old[-1] + new[-1], 1)
    partings = signed_g2(old, old[-1], share_before) - signed_g2(
        new, new[-1], share_before
    )  # if the old one comes first
    strengths = partings.max(axis=0)
    is_best = partings >= strengths - _TIE
    first_best = is_best.argmax(axis=0)
    after_last_best = len(is_best) - is_best[::-1].argmax(axis=0)
    return (first_best + after_last_best) // 2, strengths


def _rates(histories: Histories, holding: Floats, change_points: Ints, after: bool) -> Floats:
    """(P,) each unit's documents for the amount of text, near its change and on one side of it."""
    weights = nearness(histories.periods.count, change_points, after)
    documents = (weights * np.diff(holding, axis=0)).sum(axis=0)
    text = np.diff(histories.shares) @ weights
    return documents / (text + 1e-9)


def _smoothed_share(documents: Floats, others: Floats) -> Floats:
    """One term's share of the documents of two, with half a document added to each."""
    return (documents + 0.5) / (documents + others + 1)
