"""The kernels of Laplace's method for K random walks of logits (T, K) under a softmax.

The logits of all periods form one vector whose precision matrix is banded, with K diagonals below the main
one, so every step costs time in proportion to T. Throughout, `precision` is that of one step of a walk, and `variance`
is that of the prior on the first period's logits.
"""

import numpy as np

from scan_core.arrays import Floats, kernel

_MAX_NEWTON_STEPS = 100
_LONGEST_STEP = 1.0  # of any logit. A longer Newton step is scaled down to this
_TOLERANCE = 1e-4  # a step in which no logit moves this far is the last


@kernel
def move_to_mode(logits: Floats, counts: Floats, precision: float, variance: float) -> Floats:
    """Move `logits` to the posterior mode given counts (T, K), by Newton's method. Returns `precision_factor` there."""
    periods, senses = logits.shape
    totals = np.array([counts[period].sum() for period in range(periods)])
    for _ in range(_MAX_NEWTON_STEPS):
        factor = precision_factor(logits, totals, precision, variance)
        gradient = _gradient(logits, counts, totals, precision, variance)
        step = solve_upper(factor, solve_lower(factor, gradient))
        largest = np.abs(step).max()
        damping = max(largest / _LONGEST_STEP, 1.0)
        for period in range(periods):
            for sense in range(senses):
                logits[period, sense] += step[period * senses + sense, 0] / damping
        if largest < _TOLERANCE:
            break
    return factor


@kernel
def _gradient(logits: Floats, counts: Floats, totals: Floats, precision: float, variance: float) -> Floats:
    """(T K, 1) the gradient of the log posterior. `totals` (T,) are the sums of the counts."""
    periods, senses = logits.shape
    gradient = np.empty((periods * senses, 1))
    for period in range(periods):
        shares = _softmax(logits[period])
        for sense in range(senses):
            logit = logits[period, sense]
            slope = counts[period, sense] - totals[period] * shares[sense]
            if period == 0:
                slope -= logit / variance
            else:
                slope += precision * (logits[period - 1, sense] - logit)
            if period < periods - 1:
                slope += precision * (logits[period + 1, sense] - logit)
            gradient[period * senses + sense, 0] = slope
    return gradient


@kernel
def precision_factor(logits: Floats, totals: Floats, precision: float, variance: float) -> Floats:
    """The Cholesky factor L of the posterior precision, with L[i, i - d] at [i, d]. `totals` (T,) count the uses."""
    periods, senses = logits.shape
    band = np.zeros((periods * senses, senses + 1))
    for period in range(periods):
        shares = _softmax(logits[period])
        for sense in range(senses):
            row = period * senses + sense
            band[row, 0] = totals[period] * shares[sense]
            if period < periods - 1:
                band[row, 0] += precision
            if period == 0:
                band[row, 0] += 1 / variance
            else:
                band[row, 0] += precision
                band[row, senses] = -precision  # the same sense, one period earlier
            for other in range(sense + 1):
                band[row, sense - other] -= totals[period] * shares[sense] * shares[other]
    _factorise(band)
    return band


@kernel
def _factorise(band: Floats) -> None:
    """Overwrite a symmetric banded matrix, which has A[i, i - d] at [i, d], with its Cholesky factor."""
    bandwidth = band.shape[1] - 1
    for row in range(len(band)):
        for distance in range(min(row, bandwidth), -1, -1):
            column = row - distance
            value = band[row, distance]
            for further in range(1, min(column, bandwidth - distance) + 1):
                value -= band[row, distance + further] * band[column, further]
            if distance == 0:
                band[row, 0] = np.sqrt(max(value, 1e-12))
            else:
                band[row, distance] = value / band[column, 0]


@kernel
def _softmax(logits: Floats) -> Floats:
    """The shares of one period. A kernel cannot call SciPy's softmax."""
    weights = np.exp(logits - logits.max())
    return weights / weights.sum()


@kernel
def solve_lower(factor: Floats, columns: Floats) -> Floats:
    """Overwrite `columns` (T K, M) with the solution x of L x = columns."""
    for row in range(len(factor)):
        for distance in range(1, min(row, factor.shape[1] - 1) + 1):
            for column in range(columns.shape[1]):
                columns[row, column] -= factor[row, distance] * columns[row - distance, column]
        for column in range(columns.shape[1]):
            columns[row, column] /= factor[row, 0]
    return columns


@kernel
def solve_upper(factor: Floats, columns: Floats) -> Floats:
    """The same for the transpose of L. It turns white noise into posterior noise."""
    for row in range(len(factor) - 1, -1, -1):
        for distance in range(1, min(len(factor) - 1 - row, factor.shape[1] - 1) + 1):
            for column in range(columns.shape[1]):
                columns[row, column] -= factor[row + distance, distance] * columns[row + distance, column]
        for column in range(columns.shape[1]):
            columns[row, column] /= factor[row, 0]
    return columns


@kernel
def log_evidence(logits: Floats, counts: Floats, precision: float, variance: float) -> float:
    """The log probability of the counts under a precision, apart from a constant. It moves `logits` to their mode."""
    factor = move_to_mode(logits, counts, precision, variance)
    periods, senses = logits.shape
    total = senses * (periods - 1) * np.log(precision) / 2 - (logits[0] ** 2).sum() / (2 * variance)
    for period in range(periods):
        total += (counts[period] * np.log(_softmax(logits[period]) + 1e-300)).sum()
        if period > 0:
            total -= precision * ((logits[period] - logits[period - 1]) ** 2).sum() / 2
    return total - np.log(factor[:, 0]).sum()
