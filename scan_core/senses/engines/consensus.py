"""What several chains agree on. `chains` is always (chains, N, clusters): each use's probabilities in each."""

import numpy as np
from scipy.optimize import linear_sum_assignment

from scan_core.arrays import Floats


def aligned(chains: Floats) -> Floats:
    """The same chains with their clusters in one order, matched by the Hungarian method."""
    matched = np.empty_like(chains)

    # Each chain is matched with the sum of those before it.
    total = chains[0].copy()
    matched[0] = _matched_with(total, chains[0])
    for number in range(1, len(chains)):
        matched[number] = _matched_with(total, chains[number])
        total += matched[number]

    # Then each is matched again, with the sum of all the others.
    for number, chain in enumerate(chains):
        total -= matched[number]
        matched[number] = _matched_with(total, chain)
        total += matched[number]
    return matched


def _matched_with(reference: Floats, chain: Floats) -> Floats:
    """A chain with its clusters in the order in which they overlap most with those of `reference`."""
    _, order = linear_sum_assignment(reference.T @ chain, maximize=True)
    return chain[:, order]


def regrouped(chains: Floats, senses: Floats) -> Floats:
    """(chains, N, K) each chain's clusters summed into the sense of `senses` (N, K) that they overlap most."""
    nearest_senses = (chains.transpose(0, 2, 1) @ senses.astype(chains.dtype)).argmax(axis=2)
    return chains @ np.eye(senses.shape[1], dtype=chains.dtype)[nearest_senses]


def stability(chains: Floats, senses: Floats) -> Floats:
    """(K,) how well the chains find each sense: the mean weighted Jaccard overlap with their version of it."""
    versions = regrouped(chains, senses)
    shared = np.minimum(versions, senses.astype(versions.dtype)).sum(axis=1)
    either = versions.sum(axis=1) + senses.sum(axis=0) - shared
    return np.clip(shared / np.maximum(either, 1e-9), 0, 1).mean(axis=0)
