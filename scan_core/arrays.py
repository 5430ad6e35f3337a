"""Array types, small functions of arrays, and the decorator of kernels."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.special import entr

from scan_core.compilation import kernel as kernel

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]
Bools = NDArray[np.bool_]

_LEAST_LEAD = 1e-3  # of one probability over another, so that it still leads when both are stored in 16 bits
_TINY_LENGTH = 1e-12  # added to a vector's length, so that a zero vector can be divided by it


def normalise(weights: Floats, axis: int = -1) -> Floats:
    """Scale to sum to one along an axis. All-zero slices stay zero."""
    total = weights.sum(axis=axis, keepdims=True)
    return weights / np.where(total > 0, total, 1)


def led_by(probabilities: Floats, choices: Ints) -> Floats:
    """Probabilities (N, K) in which each row's choice is the likeliest, by enough to survive storage in 16 bits."""
    is_chosen = np.eye(probabilities.shape[1], dtype=bool)[choices]
    best_other = probabilities.max(axis=1, where=~is_chosen, initial=0, keepdims=True)
    return normalise(np.where(is_chosen, np.maximum(probabilities, best_other + _LEAST_LEAD), probabilities))


def unit(vectors: Floats) -> Floats:
    """Scale to length one along the last axis."""
    return vectors / (np.linalg.norm(vectors, axis=-1, keepdims=True) + _TINY_LENGTH)


def group_sums(groups: Ints, values: Floats, count: int) -> Floats:
    """Sum the rows of `values` (N, K) by `groups` (N,), giving (count, K)."""
    width = values.shape[1]
    cells = (groups.astype(np.int64)[:, None] * width + np.arange(width)).ravel()
    return np.bincount(cells, values.ravel(), count * width).reshape(count, width).astype(np.float64)


def bounds_of(lengths: Any) -> Ints:
    """The N + 1 boundaries of N consecutive runs with these lengths."""
    return np.concatenate([[0], np.cumsum(lengths, dtype=np.int64)]).astype(np.int64)


def end_to_end(arrays: Iterable[Ints]) -> Ints:
    """Some arrays as one of 64-bit integers. There may be none."""
    return np.concatenate([np.zeros(0, np.int64), *arrays])


def ranges(starts: Ints, lengths: Ints) -> Ints:
    """The concatenation of `arange(start, start + length)` for each pair."""
    bounds = bounds_of(lengths)
    return np.repeat(starts - bounds[:-1], lengths) + np.arange(bounds[-1])


def rank_within_group(groups: Ints) -> Ints:
    """For each entry, how many earlier ones are in the same group."""
    order = np.argsort(groups, kind="stable")
    sorted_groups = groups[order]
    group_starts = np.searchsorted(sorted_groups, sorted_groups)
    earlier = np.empty(len(groups), np.int64)
    earlier[order] = np.arange(len(groups)) - group_starts
    return earlier


def jensen_shannon(first: Floats, second: Floats) -> Floats:
    """The Jensen–Shannon divergence of two distributions in bits, along the last axis."""
    nats = (entr((first + second) / 2) - (entr(first) + entr(second)) / 2).sum(axis=-1)
    return np.maximum(nats, 0) / np.log(2)
