"""Array types, small functions of arrays, and the decorator of kernels."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.special import entr

from scan_core.compilation import kernel as kernel

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]
Bools = NDArray[np.bool_]


def normalise(weights: Floats, axis: int = -1) -> Floats:
    """Scale to sum to one along an axis. All-zero slices stay zero."""
    total = weights.sum(axis=axis, keepdims=True)
    return weights / np.where(total > 0, total, 1)


def led_by(probabilities: Floats, choices: Ints) -> Floats:
    """Probabilities (N, K) in which each row's choice is the likeliest, by enough to survive storage in 16 bits."""
    is_chosen = np.eye(probabilities.shape[1], dtype=bool)[choices]
    best_other = probabilities.max(axis=1, where=~is_chosen, initial=0, keepdims=True)
    return normalise(np.where(is_chosen, np.maximum(probabilities, best_other + 1e-3), probabilities))


def unit(vectors: Floats) -> Floats:
    """Scale to length one along the last axis."""
    return vectors / (np.linalg.norm(vectors, axis=-1, keepdims=True) + 1e-12)


def group_sums(groups: Ints, values: Floats, count: int) -> Floats:
    """Sum the rows of `values` (N, K) by `groups` (N,), giving (count, K)."""
    width = values.shape[1]
    cells = (groups.astype(np.int64)[:, None] * width + np.arange(width)).ravel()
    return np.bincount(cells, values.ravel(), count * width).reshape(count, width).astype(np.float64)


def bounds_of(lengths: Any) -> Ints:
    """The N + 1 boundaries of N consecutive runs with these lengths."""
    return np.concatenate([[0], np.cumsum(lengths, dtype=np.int64)]).astype(np.int64)


def ranges(starts: Ints, lengths: Ints) -> Ints:
    """The concatenation of `arange(start, start + length)` for each pair."""
    bounds = bounds_of(lengths)
    return np.repeat(starts - bounds[:-1], lengths) + np.arange(bounds[-1])


def turns(groups: Ints) -> Ints:
    """For each entry, how many earlier ones are in the same group."""
    order, places = np.argsort(groups, kind="stable"), np.empty(len(groups), np.int64)
    places[order] = np.arange(len(groups)) - np.searchsorted(groups[order], groups[order])
    return places


def jensen_shannon(first: Floats, second: Floats) -> Floats:
    """The divergence in bits, along the last axis."""
    nats = (entr((first + second) / 2) - (entr(first) + entr(second)) / 2).sum(axis=-1)
    return np.maximum(nats, 0) / np.log(2)
