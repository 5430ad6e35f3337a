"""What several chains agree on. `chains` is always (chains, N, clusters): each use's probabilities in each."""

import numpy as np
from scipy.optimize import linear_sum_assignment

from scan_core.arrays import Floats


def aligned(chains: Floats) -> Floats:
    """The same chains with their clusters in one order, matched by the Hungarian method."""
    mean = chains[0].copy()
    result = np.empty_like(chains)
    for turn in range(2):
        for number, chain in enumerate(chains):
            if turn:
                mean -= result[number]
            order = linear_sum_assignment(mean.T @ chain, maximize=True)[1]
            result[number] = chain[:, order]
            if turn or number:
                mean += result[number]
    return result


def regrouped(chains: Floats, senses: Floats) -> Floats:
    """(chains, N, K) each chain's clusters summed into the sense of `senses` (N, K) that they overlap most."""
    owners = (chains.transpose(0, 2, 1) @ senses.astype(chains.dtype)).argmax(axis=2)
    return chains @ np.eye(senses.shape[1], dtype=chains.dtype)[owners]


def stability(chains: Floats, senses: Floats) -> Floats:
    """(K,) how well the chains find each sense: the mean weighted Jaccard overlap with their version of it."""
    versions = regrouped(chains, senses)
    shared = np.minimum(versions, senses.astype(versions.dtype)).sum(axis=1)
    either = versions.sum(axis=1) + senses.sum(axis=0) - shared
    return np.clip(shared / np.maximum(either, 1e-9), 0, 1).mean(axis=0)
