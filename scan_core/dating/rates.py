"""Time-smoothed models of words and characters: how much likelier each feature is in each period.

A plain sum of those log ratios would trust a rare feature as it does a common one. So the sum is taken apart into
signals, which calibration weighs. Words, pairs and character n-grams each have one for every band of frequency, and
two that stress the extremes: a feature that has not yet appeared or has vanished, and one that is at its height.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np

from scan_core.arrays import Floats, Ints, kernel
from scan_core.dating.axis import blur
from scan_core.dating.grams import FAMILIES, SHORT, Features
from scan_core.progress import checkpoint

_LEVELS = ((4.0, 2.0), (1.0, 4.0))  # (width in periods, pseudo-count), coarse to fine
_BAND_EDGES = 10, 60, 400  # passages
_BANDS = len(_BAND_EDGES) + 1
_KINDS = SHORT + 1  # all character n-grams are of one
_LINEAR = _KINDS * _BANDS  # the signals of the bands, which come before those of the extremes
SIGNALS = [f"rates {number}" for number in range(_LINEAR + 2 * _KINDS)]


@dataclass(frozen=True)
class Rates:
    logs: Floats  # (F, T) the log of each feature's rate in each period over its overall rate
    bands: Ints  # (F,) the signal of its kind and frequency

    @classmethod
    def fit(cls, features: Features, training: Ints, documents: Ints, shares: Floats, families: Ints) -> Self:
        """Those of the texts in `training`.

        `documents` (N,) has each text's document, and `shares` (N, T) spreads it over its periods.
        """
        table = _count(features.columns, features.bounds, training, documents, shares, len(families))
        bands = np.minimum(families, SHORT) * _BANDS + np.digitize(table.sum(axis=1), _BAND_EDGES)
        for family in FAMILIES:
            checkpoint()
            first, stop = np.searchsorted(families, [family, family + 1])
            table[first:stop] = np.log(_smoothed_ratios(table[first:stop]))
        return cls(table, bands)

    def sums(self, features: Features) -> Floats:
        """(N, signals, T) each signal, summed over the features of each text."""
        return _sums(features.columns, features.bounds, self.logs, self.bands, len(SIGNALS))

    def blended(self, smoothers: Floats) -> Floats:
        """(F, T) one table for all signals, each multiplied by its matrix in `smoothers` (signals, T, T)."""
        table = np.empty_like(self.logs)
        for band in np.unique(self.bands):
            logs = self.logs[self.bands == band]
            lows, highs = smoothers[_LINEAR + 2 * (band // _BANDS) :][:2]
            extremes = np.minimum(logs, 0) ** 2 @ lows + np.maximum(logs, 0) ** 2 @ highs
            table[self.bands == band] = logs @ smoothers[band] + extremes
        return table


def _smoothed_ratios(counts: Floats) -> Floats:
    """(F, T) how many times as often as expected the features of one family occur in each period.

    A finely smoothed ratio is drawn towards a coarsely smoothed one, and that towards 1. So a rare feature says
    little, and says it vaguely.
    """
    exposure = counts.sum(axis=0) / (counts.sum() + 1e-9)  # each period's share of the text
    totals = counts.sum(axis=1, keepdims=True)
    ratios: Floats = np.ones((), np.float32)
    for width, pseudo_count in _LEVELS:
        nearness = blur(len(exposure), width)
        observed = counts @ nearness
        expected = totals * (exposure @ nearness)
        ratios = (observed + pseudo_count * ratios) / (expected + pseudo_count)
    return ratios


@kernel
def _count(columns: Ints, bounds: Ints, training: Ints, documents: Ints, shares: Floats, size: int) -> Floats:
    """(F, T) the passages of each period that have each feature.

    A document that repeats a feature is still one witness, so the k-th of its passages with it counts 1 / √k.
    """
    counts = np.zeros((size, shares.shape[1]), np.float32)
    last_documents = np.full(size, -1, np.int32)
    repeats = np.zeros(size, np.float32)
    for text in training:
        periods = np.flatnonzero(shares[text])
        for column in columns[bounds[text] : bounds[text + 1]]:
            if last_documents[column] != documents[text]:
                last_documents[column] = documents[text]
                repeats[column] = 0
            repeats[column] += 1
            for period in periods:
                counts[column, period] += shares[text, period] / np.sqrt(repeats[column])
    return counts


@kernel
def _sums(columns: Ints, bounds: Ints, logs: Floats, bands: Ints, signals: int) -> Floats:
    sums = np.zeros((len(bounds) - 1, signals, logs.shape[1]), np.float32)
    zero = np.float32(0)
    for text in range(len(sums)):
        for column in columns[bounds[text] : bounds[text + 1]]:
            row = logs[column]
            plain = sums[text, bands[column]]
            lows = sums[text, _LINEAR + 2 * (bands[column] // _BANDS)]
            highs = sums[text, _LINEAR + 2 * (bands[column] // _BANDS) + 1]
            for period in range(len(row)):
                plain[period] += row[period]
            for period in range(len(row)):
                low = min(row[period], zero)
                high = row[period] - low
                lows[period] += low * low
                highs[period] += high * high
    return sums
