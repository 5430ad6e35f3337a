"""Choosing among the uses of a sense."""

from collections.abc import Iterator
from typing import Literal

import numpy as np

from scan_core.arrays import Bools, Ints, rank_within_group
from scan_core.days import MEAN_YEAR
from scan_core.senses.attestation import secure_uses
from scan_core.senses.model import SenseModel
from scan_core.senses.support import originals

UseOrder = Literal["earliest", "latest", "typical", "doubtful", "random", "spread"]

# Time goes in the model's steps: years, or else its periods. A silence after a sense's first uses is long if it lasts
_LEAST_PART = 0.15  # this part of the time axis
_ENOUGH_YEARS = 15  # or else these,
_GAP_RATIO = 5  # and also this many times the usual gap between the steps that follow
_LATER_GAPS = 10  # of which the usual gap is the median
_MOST_ISOLATED = 2  # documents, and steps, that can come before such a silence

_DOUBTFUL = 0.7  # a use whose sense has a lower probability is doubtful
_STRETCHES = 8  # of time, into which a spread of uses cuts the life of their sense
_STRETCH_RANKS = np.argsort([0, 7, 4, 2, 6, 1, 5, 3])  # both ends first, then the widest gap, so any few cover all


def ordered(model: SenseModel, uses: Ints, order: UseOrder, sources: Ints, seed: int = 0) -> Ints:
    """Some uses, which come in order of date, in another order. `sources` (N,) names each use's author or document."""
    match order:
        case "earliest":
            return uses
        case "latest":
            return uses[::-1]
        case "random":
            return np.random.default_rng(seed).permutation(uses)
        case "doubtful":
            return uses[np.argsort(model.probabilities[uses, model.likeliest[uses]], kind="stable")]
        case "typical":
            return _by_typicality(model, uses)
        case "spread":
            return _spread(model, _by_typicality(model, uses), sources)


def isolated(model: SenseModel) -> Bools:
    """(N,) the uses from a sense's first one or two documents, where a long silence follows them."""
    steps = model.time_steps
    interval = model.periods.interval
    steps_a_year = 1 if interval.years else MEAN_YEAR / interval.mean_days
    least_gap = min(_LEAST_PART * model.periods.count * (interval.years or 1), _ENOUGH_YEARS * steps_a_year)
    is_isolated = np.zeros(len(steps), bool)
    for sense in np.unique(model.likeliest):
        in_sense = model.likeliest == sense
        if in_sense.sum() <= _MOST_ISOLATED:
            continue
        for last_step in _steps_before_silence(np.unique(steps[in_sense]), least_gap):
            early = in_sense & (steps <= last_step)
            if len(np.unique(model.snippets.documents[early])) <= _MOST_ISOLATED:
                is_isolated |= early
    return is_isolated


def _steps_before_silence(steps: Ints, least_gap: float) -> Iterator[int]:
    """Those of the first few of some distinct, rising steps that a long silence follows."""
    gaps = np.diff(steps)
    for at, gap in enumerate(gaps[:_MOST_ISOLATED]):
        later_gaps = gaps[at + 1 :][:_LATER_GAPS]
        usual_gap = np.median(later_gaps) if len(later_gaps) else 1
        if gap >= max(least_gap, _GAP_RATIO * usual_gap):
            yield steps[at]


def _by_typicality(model: SenseModel, uses: Ints) -> Ints:
    """Some uses, with those that are most typical of their own sense first."""
    senses = model.likeliest[uses]
    typicality = np.zeros(len(uses))
    for sense in np.unique(senses):
        in_sense = senses == sense
        typicality[in_sense] = model.typicality(sense)[uses[in_sense]]
    return uses[np.argsort(-typicality, kind="stable")]


def _spread(model: SenseModel, uses: Ints, sources: Ints) -> Ints:
    """Some uses, given best first, in rounds that each take the best remaining use of each stretch of time.

    Within a stretch, a source is quoted again only after all others. Secure uses come first, and set the stretches, so
    a misread stray does not stand for a sense's beginning. Unread uses follow the read, and reprints come last.
    """
    if not len(uses):
        return uses
    is_secure = secure_uses(model)[uses]
    tiers = np.where(is_secure, 0, 1)  # the lowest come first
    tiers[~model.snippets.is_read[uses]] = 2
    tiers[model.probabilities[uses, model.likeliest[uses]] < _DOUBTFUL] = 3
    tiers[originals(model.snippets)[uses] != uses] = 4

    steps = model.time_steps[uses]
    lifetime = steps[is_secure] if is_secure.any() else steps
    stretches = np.clip((steps - lifetime.min()) * _STRETCHES // max(np.ptp(lifetime), 1), 0, _STRETCHES - 1)

    by_source = np.lexsort((rank_within_group(sources[uses]), tiers))
    stretches = stretches[by_source]
    by_round = np.lexsort((_STRETCH_RANKS[stretches], rank_within_group(stretches), tiers[by_source]))
    return uses[by_source][by_round]
