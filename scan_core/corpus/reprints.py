"""Documents that are copies or near copies of each other, found by min-hashes of their runs of five words."""

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from scan_core.arrays import Ints, kernel
from scan_core.corpus.index import Index

_RUN, _BINS, _BAND = 5, 32, 4
_LEAST_TOKENS, _LEAST_OVERLAP = 8, 0.75
_EMPTY = (1 << 31) - 1


def reprints(index: Index) -> list[Ints]:
    """Groups of rows that share about three quarters of their runs: the largest group first, its oldest row first."""
    rows = np.flatnonzero(index.alive & (index.sizes >= _LEAST_TOKENS))
    if not len(rows):
        return []
    rows = rows[np.argsort(index.ranks[rows])]
    prints = np.concatenate([_min_hashes(s.body().types, s.terms, s.bounds) for s in index.segments])[rows]
    pairs = []
    for band in np.split(prints.astype(np.int64), _BINS // _BAND, axis=1):
        _, firsts, groups = np.unique(band @ 1_000_003 ** np.arange(_BAND), return_index=True, return_inverse=True)
        later = np.flatnonzero(firsts[groups] != np.arange(len(rows)))
        one, two = prints[later], prints[firsts[groups[later]]]
        filled = (one != _EMPTY) | (two != _EMPTY)
        later = later[((one == two) & filled).sum(axis=1) >= _LEAST_OVERLAP * filled.sum(axis=1)]
        pairs.append(np.stack([later, firsts[groups[later]]]))
    links = np.concatenate(pairs, axis=1)
    labels = connected_components(coo_array((np.ones(links.shape[1]), links), (len(rows),) * 2), directed=False)[1]
    copied = np.flatnonzero(np.bincount(labels)[labels] > 1)
    copied = copied[np.argsort(labels[copied], kind="stable")]
    found = np.split(rows[copied], np.flatnonzero(np.diff(labels[copied])) + 1) if len(copied) else []
    return sorted(found, key=len, reverse=True)


@kernel
def _min_hashes(types: Ints, terms: Ints, bounds: Ints) -> Ints:
    least = np.full((len(bounds) - 1, _BINS), _EMPTY, np.int32)
    for document in range(len(least)):
        for at in range(bounds[document], bounds[document + 1] - _RUN + 1):
            digest = 0
            for step in range(_RUN):
                digest = ((digest ^ terms[types[at + step]]) * 16777619 + 12345) & 0xFFFFFFFFF
            own = (digest >> 31) % _BINS
            least[document, own] = min(least[document, own], digest & 0x3FFFFFFF)
    return least
