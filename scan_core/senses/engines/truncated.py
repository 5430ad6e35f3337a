"""Exact draws from a truncated standard normal, by the rejection methods of Robert (1995)."""

import math

import numpy as np

from scan_core.arrays import kernel


@kernel
def truncated_normal(rng: np.random.Generator, low: float, high: float) -> float:
    """A draw from (low, high). Either bound may be infinite."""
    sign = 1.0
    if high < 0 or (low < 0 and -low > high):
        sign, low, high = -1.0, -high, -low
    nearest = max(low, 0.0)
    if (high - low) * max(nearest, 0.5) < 1:
        while True:
            draw = low + (high - low) * rng.random()
            if 2 * rng.standard_exponential() >= (draw - nearest) * (draw + nearest):
                return sign * draw
    if low < 0.3:
        while True:
            draw = rng.standard_normal()
            draw = abs(draw) if low >= 0 else draw
            if low <= draw <= high:
                return sign * draw
    rate = (low + math.sqrt(low * low + 4)) / 2
    while True:
        draw = low + rng.standard_exponential() / rate
        if draw <= high and 2 * rng.standard_exponential() >= (draw - rate) ** 2:
            return sign * draw
