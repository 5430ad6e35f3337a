"""Choosing among the uses of a sense."""

from collections.abc import Iterator
from typing import Literal

import numpy as np

from scan_core.arrays import Bools, Ints
from scan_core.days import MEAN_YEAR
from scan_core.senses.model import SenseModel

UseOrder = Literal["earliest", "latest", "typical", "doubtful", "random"]

# Time goes in the model's steps: years, or else its periods. A silence after a sense's first uses is long if it lasts
_LEAST_PART = 0.15  # this part of the time axis
_ENOUGH_YEARS = 15  # or else these,
_GAP_RATIO = 5  # and also this many times the usual gap between the steps that follow
_LATER_GAPS = 10  # of which the usual gap is the median
_MOST_ISOLATED = 2  # documents, and steps, that can come before such a silence


def ordered(model: SenseModel, uses: Ints, order: UseOrder, seed: int = 0) -> Ints:
    """Some uses, which come in order of date, in another order."""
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
            return by_typicality(model, uses)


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


def by_typicality(model: SenseModel, uses: Ints) -> Ints:
    """Some uses, with those that are most typical of their own sense first."""
    senses = model.likeliest[uses]
    typicality = np.zeros(len(uses))
    for sense in np.unique(senses):
        in_sense = senses == sense
        typicality[in_sense] = model.typicality(sense)[uses[in_sense]]
    return uses[np.argsort(-typicality, kind="stable")]
