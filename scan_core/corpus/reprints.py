"""Documents that are copies or near copies of each other, found by min-hashes of their runs of five words."""

from dataclasses import dataclass
from functools import partial

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from scan_core.arrays import Ints, kernel
from scan_core.corpus.index import Index, by_date, by_part
from scan_core.corpus.pack import Pack

_RUN = 5
_BINS = 32
_BANDS = 8
_LEAST_TOKENS = 8
_LEAST_OVERLAP = 0.75
_PRIME = 16777619  # FNV's
_EMPTY = (1 << 31) - 1


@dataclass(frozen=True)
class _Prints:
    """The min-hashes of a pack's documents."""

    hashes: Ints  # (D * bins,)
    bands: Ints  # (bands * D,) a hash of each band of them

    def of_documents(self, documents: Ints) -> Ints:
        return self.hashes.reshape(-1, _BINS)[documents]


def reprints(index: Index) -> list[Ints]:
    """Groups of rows that share about three quarters of their runs: the largest group first, its oldest row first."""
    eligible = np.flatnonzero(index.alive & (index.sizes >= _LEAST_TOKENS))
    if not len(eligible):
        return []
    prints = {pack: pack.annex.get("prints", _Prints, partial(_prints, pack)) for pack in index.packs}
    suspects = _sharing_a_band(list(prints.values()), eligible)
    if not len(suspects):
        return []
    order = by_date(index, suspects)
    rows = suspects[order]
    hashes = np.concatenate([prints[pack].of_documents(documents) for pack, _, documents in by_part(index, suspects)])
    links = _links(hashes[order])
    labels = connected_components(coo_array((np.ones(links.shape[1]), links), (len(rows),) * 2), directed=False)[1]
    copied = np.flatnonzero(np.bincount(labels)[labels] > 1)
    copied = copied[np.argsort(labels[copied], kind="stable")]
    groups = np.split(rows[copied], np.flatnonzero(np.diff(labels[copied])) + 1) if len(copied) else []
    return sorted(groups, key=len, reverse=True)


def _sharing_a_band(prints: list[_Prints], rows: Ints) -> Ints:
    """Those of some rows that agree with another in a whole band. Most rows of most corpora do not."""
    is_shared = np.zeros(len(rows), bool)
    for band in range(_BANDS):
        keys = np.concatenate([held.bands.reshape(_BANDS, -1)[band] for held in prints])[rows]
        ordered = np.sort(keys)
        repeated = ordered[1:][ordered[1:] == ordered[:-1]]
        is_shared |= pc.is_in(keys, pa.array(repeated)).to_numpy(zero_copy_only=False)
    return rows[is_shared]


def _links(hashes: Ints) -> Ints:
    """(2, links) each document that is much like the first with which it shares a band, and that first."""
    pairs = []
    for keys in _bands(hashes):
        _, firsts, groups = np.unique(keys, return_index=True, return_inverse=True)
        later = np.flatnonzero(firsts[groups] != np.arange(len(hashes)))
        copies = hashes[later]
        originals = hashes[firsts[groups[later]]]
        filled = (copies != _EMPTY) | (originals != _EMPTY)
        later = later[((copies == originals) & filled).sum(axis=1) >= _LEAST_OVERLAP * filled.sum(axis=1)]
        pairs.append(np.stack([later, firsts[groups[later]]]))
    return np.concatenate(pairs, axis=1)


def _prints(pack: Pack) -> _Prints:
    terms = pack.terms.names
    hashes = _min_hashes(pack.types, _name_hashes(terms.letters, terms.bounds)[pack.terms.codes], pack.bounds)
    return _Prints(hashes.ravel(), _bands(hashes).ravel())


def _bands(hashes: Ints) -> Ints:
    """(bands, D) a hash of each band of min-hashes.

    Bands with no run at all would be alike in all short documents, so each of those has the whole document's hash.
    """
    bands = np.split(hashes, _BANDS, axis=1)
    keys = np.stack([band @ 1_000_003 ** np.arange(band.shape[1]) for band in bands])
    is_empty = np.stack([(band == _EMPTY).all(axis=1) for band in bands])
    return np.where(is_empty, keys.sum(axis=0), keys)


@kernel
def _name_hashes(letters: Ints, bounds: Ints) -> Ints:
    """The 32-bit FNV-1a hash of each name, which is the same in every pack."""
    hashes = np.full(len(bounds) - 1, 0x811C9DC5, np.int64)
    for name in range(len(hashes)):
        for letter in letters[bounds[name] : bounds[name + 1]]:
            hashes[name] = (hashes[name] ^ letter) * _PRIME & 0xFFFFFFFF
    return hashes


@kernel
def _min_hashes(types: Ints, terms: Ints, bounds: Ints) -> Ints:
    least = np.full((len(bounds) - 1, _BINS), _EMPTY, np.int32)
    for document in range(len(least)):
        for at in range(bounds[document], bounds[document + 1] - _RUN + 1):
            digest = 0
            for step in range(_RUN):
                digest = ((digest ^ terms[types[at + step]]) * _PRIME + 12345) & 0xFFFFFFFFF
            bin_of_run = (digest >> 31) % _BINS
            least[document, bin_of_run] = min(least[document, bin_of_run], digest & 0x3FFFFFFF)
    return least
