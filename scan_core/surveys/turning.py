"""When a word turned: the likelihood of each cut through time, and the date and interval that follow."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy.special import softmax, xlogy

from scan_core.arrays import Floats, Ints
from scan_core.surveys.axis import Axis
from scan_core.surveys.evidence import ReadUses

_QUANTILES = 0.5, 0.05, 0.95
_STRAYS = 0.05  # the part of a side's uses that may be like any of the word's
_PRIOR_USES = 2  # so that a side of a few uses is not taken at its word


@dataclass(frozen=True)
class Since:
    """The first period after a turning point, and its 90% interval, by their labels."""

    date: str
    lower: str
    upper: str

    @classmethod
    def of(cls, axis: Axis, cuts: Ints) -> Self:
        return cls(*(axis.periods[cut].label for cut in cuts.tolist()))


def likely_cuts(cuts: Ints, log_likelihoods: Floats) -> Ints:
    """(3,) the median of some cuts, and the ends of its interval."""
    return cuts[np.searchsorted(softmax(log_likelihoods).cumsum(), _QUANTILES)]


def turn_of_uses(axis: Axis, uses: ReadUses, likeness: Floats) -> Ints:
    """`likely_cuts` for some uses of two times or more, given (N, N) how alike each two are.

    A cut is likely if each use is more like the others of its side than like all. Its own document has no say in that,
    so where nothing changed no cut stands out, and the interval is wide.
    """
    cuts = axis.cuts[(axis.cuts > uses.times.min()) & (axis.cuts <= uses.times.max())]
    apart = (uses.rows[:, None] != uses.rows).astype(np.float32)
    others = apart.sum(axis=1, keepdims=True)
    weights = likeness * apart + 1e-20 * apart
    weights *= others / weights.sum(axis=1, keepdims=True)  # so that their mean is 1 for each use
    is_later = uses.times[:, None] >= cuts

    def on_its_side(table: Floats) -> Floats:
        later = table @ is_later
        return np.where(is_later, later, others - later)

    ratios = (on_its_side(weights) + _PRIOR_USES) / (on_its_side(apart) + _PRIOR_USES)
    return likely_cuts(cuts, 1 / (len(uses) - others[:, 0]) @ np.log(_STRAYS + (1 - _STRAYS) * ratios))


def rate_likelihoods(axis: Axis, uses_before: Ints) -> Floats:
    """(cuts,) the log-likelihood that a word with these uses (T + 1,) has one rate before each, and one after."""
    uses = np.stack([uses_before[axis.cuts], uses_before[-1] - uses_before[axis.cuts]])
    tokens = np.stack([axis.tokens_before[axis.cuts], axis.tokens_before[-1] - axis.tokens_before[axis.cuts]])
    return xlogy(uses, uses / tokens).sum(axis=0)
