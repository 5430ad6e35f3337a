"""Time-smoothed models of words and characters: how much likelier each feature is in each period."""

import numpy as np

from scan_core.arrays import Floats, Ints, kernel
from scan_core.dating.axis import blur
from scan_core.dating.grams import FAMILIES, Features

_LEVELS = ((4.0, 2.0), (1.0, 4.0))  # (width in periods, pseudo-count), coarse to fine


def fit_rates(features: Features, training: Ints, documents: Ints, shares: Floats, families: Ints) -> Floats:
    """(F, T) the log of each feature's rate in each period over its overall rate, in the texts of `training`.

    `documents` (N,) has each text's document, and `shares` (N, T) spreads it over its periods.
    """
    table = _count(features.columns, features.bounds, training, documents, shares, len(families))
    for family in FAMILIES:
        first, stop = np.searchsorted(families, [family, family + 1])
        table[first:stop] = np.log(_smoothed_ratios(table[first:stop]))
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
