"""When a word turned: the likelihood of each cut through time, and the date and interval that follow."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy.special import softmax, xlogy

from scan_core.arrays import Floats, Ints
from scan_core.surveys.axis import Axis, around
from scan_core.surveys.evidence import ReadUses

_QUANTILES = 0.5, 0.05, 0.95
_STRAYS = 0.05  # the part of a side's uses that may be like any of the word's
_WITH_THE_RATE = 0.8  # the prior chance that a word turns when its rate does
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


def turn_of_uses(axis: Axis, uses: ReadUses, likeness: Floats, uses_before: Ints) -> Ints:
    """`likely_cuts` for some uses of two times or more, given (N, N) how alike each two are.

    A cut is likely if each use is more like the others of its side than like all. Its own document has no say in that,
    so where nothing changed no cut stands out, and the interval is wide. It is likelier beforehand where the word's
    rate takes a step, which all its uses tell of, and not only those that were read.
    """
    has_two_sides = (axis.cuts > uses.times.min()) & (axis.cuts <= uses.times.max())
    cuts = axis.cuts[has_two_sides]
    rates = rate_likelihoods(axis, uses_before)
    by_rate = softmax(rates / _burstiness(axis, uses_before, int(axis.cuts[rates.argmax()])))
    priors = _WITH_THE_RATE * by_rate[has_two_sides] + (1 - _WITH_THE_RATE) / len(axis.cuts)
    apart = (uses.rows[:, None] != uses.rows).astype(np.float32)
    others = apart.sum(axis=1, keepdims=True)
    weights = likeness * apart + 1e-20 * apart
    weights *= others / weights.sum(axis=1, keepdims=True)  # so that their mean is 1 for each use
    is_later = uses.times[:, None] >= cuts

    def on_its_side(table: Floats) -> Floats:
        later = table @ is_later
        return np.where(is_later, later, others - later)

    ratios = (on_its_side(weights) + _PRIOR_USES) / (on_its_side(apart) + _PRIOR_USES)
    parts_of_a_document = 1 / (len(uses) - others[:, 0])
    return likely_cuts(cuts, np.log(priors) + parts_of_a_document @ np.log(_STRAYS + (1 - _STRAYS) * ratios))


def _burstiness(axis: Axis, uses_before: Ints, cut: int) -> float:
    """How many times more a word's counts vary than independent uses would, around one rate on each side of a cut."""
    tokens = np.diff(axis.tokens_before)
    rates = around(uses_before, cut) / around(axis.tokens_before, cut)
    expected = tokens * rates[(np.arange(len(tokens)) >= cut).astype(int)]
    return max(float(np.mean((np.diff(uses_before) - expected) ** 2 / np.maximum(expected, 1), where=tokens > 0)), 1)


def rate_likelihoods(axis: Axis, uses_before: Ints) -> Floats:
    """(cuts,) the log-likelihood that a word with these uses (T + 1,) has one rate before each, and one after."""
    uses = around(uses_before, axis.cuts)
    return xlogy(uses, uses / around(axis.tokens_before, axis.cuts)).sum(axis=0)
