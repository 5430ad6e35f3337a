"""Time-smoothed models of words and characters: how much likelier each feature is in each period."""

import numpy as np

from scan_core.arrays import Floats, Ints, kernel
from scan_core.dating.calibration import blur
from scan_core.dating.grams import FAMILIES, Rows

_LEVELS = ((4.0, 2.0), (1.0, 4.0))  # (width in periods, pseudo-count), coarse to fine


def fit_rates(rows: Rows, chosen: Ints, documents: Ints, shares: Floats, families: Ints) -> Floats:
    """(F, T) the log of each feature's rate in each period over its overall rate.

    `shares` (N, T) spreads each text over its periods. A finely smoothed rate is drawn towards a coarsely smoothed
    one, and that towards the overall rate, so a rare feature says little, and says it vaguely.
    """
    counts = _count(rows.columns, rows.bounds, chosen, documents, shares, len(families))
    for family in FAMILIES:
        own = counts[slice(*np.searchsorted(families, [family, family + 1]))]
        exposure = own.sum(axis=0) / (own.sum() + 1e-9)
        totals, ratios = own.sum(axis=1, keepdims=True), np.float32(1)
        for width, prior in _LEVELS:
            near = blur(len(exposure), width)
            ratios = (own @ near + prior * ratios) / (totals * (exposure @ near) + prior)
        own[:] = np.log(ratios)
    return counts


@kernel
def _count(columns: Ints, bounds: Ints, chosen: Ints, documents: Ints, shares: Floats, size: int) -> Floats:
    """A document that repeats a feature is one witness, so the k-th of its passages with it counts 1 / √k."""
    counts = np.zeros((size, shares.shape[1]), np.float32)
    last, repeats = np.full(size, -1, np.int32), np.zeros(size, np.float32)
    for text in chosen:
        periods = np.flatnonzero(shares[text])
        for column in columns[bounds[text] : bounds[text + 1]]:
            repeats[column] = repeats[column] + 1 if last[column] == documents[text] else 1
            last[column] = documents[text]
            for period in periods:
                counts[column, period] += shares[text, period] / np.sqrt(repeats[column])
    return counts
