"""How near a use is to a sense, in an encoder's space."""

import numpy as np

from scan_core.arrays import Floats, Ints, unit
from scan_core.encoder.space import Rule


def directions(vectors: Floats | Ints) -> Floats:
    """(N, S) stored vectors at length one."""
    return unit(vectors.astype(np.float32))


def centroids(vectors: Floats | Ints, probabilities: Floats) -> Floats:
    """(K, S) the mean direction of each sense's uses."""
    return unit(probabilities.T.astype(np.float32) @ directions(vectors))


def vector_evidence(vectors: Floats | Ints, senses: Floats, rule: Rule) -> Floats:
    """(N, K) the log-likelihood of each use under each of the centroids `senses`, up to a constant."""
    return rule.sharpness * (directions(vectors) @ senses.T).astype(float)
