"""Whether a word's senses differ between the values of a field, such as two parties, once time is allowed for.

A use is compared only with uses of its own time, and whole documents are shuffled. The uses' probabilities are those
made without φ[t], as in `shuffles`.
"""

from dataclasses import dataclass

import numpy as np

from scan_core.arrays import Bools, Floats, Ints, group_sums, normalise
from scan_core.change.shuffles import SHUFFLES, p_value
from scan_core.change.units import Unit
from scan_core.senses.model import SenseModel

_CHANCE_SHUFFLES = 20  # the first so many shuffles are fitted in full, for `by_chance`
_FITTING_ROUNDS = 200  # at most
_SETTLED = 1e-6  # the fit ends when a round moves no share by this much


@dataclass(frozen=True)
class Contrast:
    """V values of a field, and K senses."""

    compared: Ints  # (V,) the uses of each value that have contemporaries with another value
    shares: Floats  # (V, K) as they would be if all values had the same dates. 0 for one that is not compared
    difference: float  # from 0 to 1: the share of uses that would have to change sense for two values to agree
    by_chance: float  # the mean difference when documents are shuffled
    p_value: float


@dataclass(frozen=True)
class _Documents:
    """D documents in order of time."""

    values: Ints
    strata: Ints  # rising: documents of one stratum are contemporaries
    sums: Floats  # (D, K) the probabilities of its uses
    sizes: Ints  # its number of uses

    @property
    def means(self) -> Floats:
        return self.sums / self.sizes[:, None]

    @property
    def weights(self) -> Floats:
        """(D,) the root of each one's number of uses, since the uses of one document mostly say the same."""
        return np.sqrt(self.sizes)


def contrast(model: SenseModel, values: Ints, value_count: int) -> Contrast | None:
    """How the senses differ between some values, or None if no two values share any time.

    `values` (N,) gives each use's value, or a negative number.
    """
    documents = _contemporaries(model, values)
    if documents is None:
        return None
    strata = documents.strata
    weights = documents.weights
    stratum_means = _weighted_means(strata, documents.means, weights)
    residuals = weights[:, None] * (documents.means - stratum_means[strata])

    rng = np.random.default_rng(0)
    statistics = [_scatter_between(documents.values, residuals, weights, value_count)]
    chance_differences = []
    for shuffle in range(SHUFFLES):
        shuffled = documents.values[np.argsort(strata + rng.random(len(strata)))]  # each stays in its stratum
        statistics.append(_scatter_between(shuffled, residuals, weights, value_count))
        if shuffle < _CHANCE_SHUFFLES:
            shares = _adjusted_shares(documents, shuffled, value_count)
            chance_differences.append(_difference(shares, shuffled, weights))

    shares = _adjusted_shares(documents, documents.values, value_count)
    return Contrast(
        compared=np.bincount(documents.values, documents.sizes, value_count).astype(np.int64),
        shares=shares,
        difference=_difference(shares, documents.values, weights),
        by_chance=float(np.mean(chance_differences)),
        p_value=p_value(np.array(statistics)),
    )


def _contemporaries(model: SenseModel, values: Ints) -> _Documents | None:
    """The documents that can be compared with some of another value."""
    snippets = model.snippets
    times = Unit.of(model).numbers(snippets.dates.days)
    uses = np.flatnonzero(values >= 0)
    uses = uses[_overlaps_another(values[uses], times[uses])]
    if not len(uses):
        return None
    _, firsts, document_of_use = np.unique(snippets.documents[uses], return_index=True, return_inverse=True)
    by_date = np.lexsort((firsts, snippets.dates.days[uses[firsts]]))
    first_uses = uses[firsts[by_date]]
    strata = _strata(times[first_uses], model.use_periods[first_uses], values[first_uses])
    has_stratum = strata >= 0
    if not has_stratum.any():
        return None
    kept = by_date[has_stratum]
    return _Documents(
        values=values[first_uses][has_stratum],
        strata=strata[has_stratum],
        sums=group_sums(document_of_use, model.undated[uses], len(firsts))[kept],
        sizes=np.bincount(document_of_use)[kept],
    )


def _overlaps_another(values: Ints, times: Ints) -> Bools:
    """Whether each use's value has some time in common with another. One that only follows another is time itself."""
    distinct, value_of_use = np.unique(values, return_inverse=True)
    first_times = np.full(len(distinct), np.iinfo(np.int64).max)
    last_times = np.full(len(distinct), np.iinfo(np.int64).min)
    np.minimum.at(first_times, value_of_use, times)
    np.maximum.at(last_times, value_of_use, times)
    begun_by_its_end = np.searchsorted(np.sort(first_times), last_times, "right")
    ended_before_its_start = np.searchsorted(np.sort(last_times), first_times)
    overlapping = begun_by_its_end - ended_before_its_start  # itself included
    return (overlapping > 1)[value_of_use]


def _strata(times: Ints, periods: Ints, values: Ints) -> Ints:
    """Each document's stratum: the shortest run of `times` inside a period that has two values. -1 if there is none.

    The times that are left at the end of a period join its last stratum.
    """
    strata = np.full(len(times), -1)
    count = 0
    for period in np.unique(periods):
        first, end = np.searchsorted(periods, [period, period + 1])
        start = first
        for stop in np.searchsorted(times, np.unique(times[first:end]), "right"):
            if (values[start:stop] != values[start]).any():
                strata[start:end] = count
                count += 1
                start = stop
    return strata


def _weighted_means(groups: Ints, values: Floats, weights: Floats, count: int = 0) -> Floats:
    totals = np.bincount(groups, weights, count)
    return group_sums(groups, values * weights[:, None], len(totals)) / np.maximum(totals, 1e-12)[:, None]


def _scatter_between(values: Ints, residuals: Floats, weights: Floats, value_count: int) -> float:
    """The statistic of the test: the sum of squares between the values, of the documents' weighted residuals."""
    squares = (group_sums(values, residuals, value_count) ** 2).sum(axis=1)
    sizes = np.bincount(values, weights, value_count)
    return (squares / np.maximum(sizes, 1)).sum()


def _adjusted_shares(documents: _Documents, values: Ints, value_count: int) -> Floats:
    """(V, K) each value's shares, as they would be if all values had the same dates.

    A document's shares are fitted by least squares as the sum of an effect of its stratum and one of its value.
    """
    weights = documents.weights
    means = documents.means
    strata = documents.strata
    value_effects: Floats = np.zeros((value_count, means.shape[1]))
    for _ in range(_FITTING_ROUNDS):
        previous = value_effects
        time_effects = _weighted_means(strata, means - value_effects[values], weights)[strata]
        value_effects = _weighted_means(values, means - time_effects, weights, value_count)
        if np.abs(value_effects - previous).max() < _SETTLED:
            break
    overall = np.average(time_effects, axis=0, weights=weights)
    shares = normalise(np.maximum(overall + value_effects, 0))
    shares[np.bincount(values, minlength=value_count) == 0] = 0
    return shares


def _difference(shares: Floats, values: Ints, weights: Floats) -> float:
    """The mean total variation distance between the values' shares, over pairs of uses with different values."""
    sizes = np.bincount(values, weights, len(shares))
    distances = sum(size * sizes @ np.abs(shares - row).sum(axis=1) for size, row in zip(sizes, shares, strict=True))
    pairs = sizes.sum() ** 2 - sizes @ sizes
    return float(distances / 2 / pairs)
