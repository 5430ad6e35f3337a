"""Whether a word's senses differ between the values of a field, such as two parties, once time is allowed for.

A use is compared only with uses of its own time, and whole documents are shuffled. The uses' probabilities are those
made without φ[t], as in `shuffles`.
"""

from dataclasses import dataclass

import numpy as np

from scan_core.arrays import Bools, Floats, Ints, group_sums, normalise
from scan_core.change.shuffles import SHUFFLES, p_value
from scan_core.senses.model import SenseModel

_CHANCE_SHUFFLES = 20
_FITTING_ROUNDS = 200
_SETTLED = 1e-6


@dataclass(frozen=True)
class Contrast:
    """V values of a field, and K senses."""

    compared: Ints  # (V,) the uses of each value that have contemporaries with another value
    shares: Floats  # (V, K) as they would be if all values had the same years. 0 for one that is not compared
    difference: float  # from 0 to 1: the share of uses that would have to change sense for two values to agree
    by_chance: float  # the mean difference when documents are shuffled
    p_value: float


@dataclass(frozen=True)
class _Documents:
    """D documents in order of time."""

    values: Ints
    strata: Ints  # rising: documents of one stratum are contemporaries
    sums: Floats  # (D, K) the probabilities of its uses
    sizes: Ints

    @property
    def means(self) -> Floats:
        return self.sums / self.sizes[:, None]


def contrast(model: SenseModel, values: Ints, value_count: int) -> Contrast | None:
    """`values` (N,) gives each use's value, or a negative number. None if no two values share any time."""
    documents = _contemporaries(model, values)
    if documents is None:
        return None
    rng = np.random.default_rng(0)
    strata = documents.strata
    weights = _weights(documents)
    residuals = weights[:, None] * (documents.means - _weighted_means(strata, documents.means, weights)[strata])
    statistics = []
    by_chance = []
    for shuffle in range(1 + SHUFFLES):
        dealt = documents.values[np.argsort(strata + rng.random(len(strata)))] if shuffle else documents.values
        squares = (group_sums(dealt, residuals, value_count) ** 2).sum(axis=1)
        statistics.append((squares / np.maximum(np.bincount(dealt, weights, value_count), 1)).sum())
        if 0 < shuffle <= _CHANCE_SHUFFLES:
            by_chance.append(_difference(documents, dealt, value_count)[1])
    shares, difference = _difference(documents, documents.values, value_count)
    compared = np.bincount(documents.values, documents.sizes, value_count).astype(np.int64)
    return Contrast(compared, shares, difference, float(np.mean(by_chance)), p_value(np.array(statistics)))


def _contemporaries(model: SenseModel, values: Ints) -> _Documents | None:
    """The documents that can be compared with some of another value."""
    snippets = model.snippets
    uses = np.flatnonzero(values >= 0)
    uses = uses[_overlaps_another(values[uses], snippets.years[uses])]
    if not len(uses):
        return None
    _, firsts, owners = np.unique(snippets.documents[uses], return_index=True, return_inverse=True)
    order = np.argsort(firsts)  # that of the uses, which is by date
    heads = uses[firsts[order]]
    strata = _strata(snippets.years[heads], model.use_periods[heads], values[heads])
    if (strata < 0).all():
        return None
    kept = order[strata >= 0]
    sums = group_sums(owners, model.undated[uses], len(firsts))
    return _Documents(values[heads][strata >= 0], strata[strata >= 0], sums[kept], np.bincount(owners)[kept])


def _overlaps_another(values: Ints, years: Ints) -> Bools:
    """Whether each use's value has years in common with another. One that only follows another is time itself."""
    present, codes = np.unique(values, return_inverse=True)
    firsts, lasts = np.full(len(present), np.iinfo(np.int64).max), np.full(len(present), np.iinfo(np.int64).min)
    np.minimum.at(firsts, codes, years)
    np.maximum.at(lasts, codes, years)
    overlapping = np.searchsorted(np.sort(firsts), lasts, "right") - np.searchsorted(np.sort(lasts), firsts)
    return (overlapping > 1)[codes]


def _strata(years: Ints, periods: Ints, values: Ints) -> Ints:
    """Each document's stratum: the shortest run of years inside a period that has two values. -1 if there is none.

    The years that are left at the end of a period join its last stratum.
    """
    strata = np.full(len(years), -1)
    count = 0
    for period in np.unique(periods):
        first, end = np.searchsorted(periods, [period, period + 1])
        start = first
        for stop in np.searchsorted(years, np.unique(years[first:end]), "right"):
            if (values[start:stop] != values[start]).any():
                strata[start:end] = count
                count += 1
                start = stop
    return strata


def _weights(documents: _Documents) -> Floats:
    """(D,) a document counts by the root of its uses, since those of one document mostly say the same."""
    return np.sqrt(documents.sizes)


def _weighted_means(groups: Ints, values: Floats, weights: Floats, count: int = 0) -> Floats:
    totals = np.bincount(groups, weights, count)
    return group_sums(groups, values * weights[:, None], len(totals)) / np.maximum(totals, 1e-12)[:, None]


def _difference(documents: _Documents, values: Ints, value_count: int) -> tuple[Floats, float]:
    """The values' shares, and their mean total variation distance over pairs of uses with different values.

    A document's shares are fitted by least squares as the sum of its stratum's and its value's.
    """
    weights, means, strata = _weights(documents), documents.means, documents.strata
    effects: Floats = np.zeros((value_count, means.shape[1]))
    for _ in range(_FITTING_ROUNDS):
        of_time = _weighted_means(strata, means - effects[values], weights)[strata]
        earlier, effects = effects, _weighted_means(values, means - of_time, weights, value_count)
        if np.abs(effects - earlier).max() < _SETTLED:
            break
    sizes = np.bincount(values, weights, value_count)
    shares = normalise(np.maximum(np.average(of_time, axis=0, weights=weights) + effects, 0)) * (sizes > 0)[:, None]
    distances = sum(size * sizes @ np.abs(shares - row).sum(axis=1) for size, row in zip(sizes, shares, strict=True))
    return shares, float(distances / 2 / (sizes.sum() ** 2 - sizes @ sizes))
