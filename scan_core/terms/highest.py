"""The best few of some scores."""

import numpy as np

from scan_core.arrays import Floats, Ints


def highest(scores: Floats, count: int, above: float = 0) -> Ints:
    """The places of up to `count` scores that lie above a bound, the highest first. Ties keep their order."""
    places = np.flatnonzero(scores > above)
    return places[np.argsort(-scores[places], kind="stable")[:count]]
