"""Exact draws from a truncated standard normal, by the rejection methods of Robert (1995)."""

import math

import numpy as np

from scan_core.arrays import kernel

_NARROW = 2.0  # an interval around zero is narrow below this width. Further out, it must be narrower
_NEAR_ZERO = 0.3  # with a lower bound below this, plain normal draws land in the interval often enough


@kernel
def truncated_normal(rng: np.random.Generator, low: float, high: float) -> float:
    """A draw from (low, high). Either bound may be infinite."""
    sign = 1.0
    if high < 0 or (low < 0 and -low > high):  # mirror the interval, so that most of it is above zero
        sign = -1.0
        low, high = -high, -low

    # In a narrow interval the density is nearly flat, so uniform proposals serve.
    peak = max(low, 0.0)
    if (high - low) * max(peak, 1 / _NARROW) < 1:
        while True:
            draw = low + (high - low) * rng.random()
            if 2 * rng.standard_exponential() >= (draw - peak) * (draw + peak):
                return sign * draw

    if low < _NEAR_ZERO:
        while True:
            draw = rng.standard_normal()
            if low >= 0:
                draw = abs(draw)
            if low <= draw <= high:
                return sign * draw

    # In the tail, proposals are exponential, at the rate that Robert shows to be best.
    rate = (low + math.sqrt(low * low + 4)) / 2
    while True:
        draw = low + rng.standard_exponential() / rate
        if draw <= high and 2 * rng.standard_exponential() >= (draw - rate) ** 2:
            return sign * draw
