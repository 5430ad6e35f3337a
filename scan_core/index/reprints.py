"""Documents that are copies or near copies of each other, found by min-hashes of their runs of five words.

Each run is hashed into a bin, and a document keeps the least hash in each bin. The share of bins in which two documents
agree estimates the share of runs that they have in common. Only those that agree in a whole band of bins are compared.
"""

from dataclasses import dataclass
from functools import partial
from itertools import pairwise

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from scan_core.arrays import Bools, Ints, bounds_of, kernel
from scan_core.index.index import Index
from scan_core.index.pack import Pack
from scan_core.index.rows import by_date, by_pack

_RUN = 5  # words
_BINS = 32
_BANDS = 8  # of four bins each
_LEAST_TOKENS = 8  # a shorter document is never called a reprint
_LEAST_OVERLAP = 0.75  # the share of their filled bins in which two reprints agree
_EMPTY = (1 << 31) - 1  # the hash in a bin that no run fell into

_FNV_OFFSET = 0x811C9DC5
_FNV_PRIME = 16777619
_SCATTER = 0x5851F42D4C957F2D  # Knuth's multiplier, which spreads a number over all 64 bits
# A run's digest has 36 bits. The top five choose its bin, and the lowest 30 are its hash there.
_DIGEST_MASK = (1 << 36) - 1
_BIN_SHIFT = 31
_HASH_MASK = (1 << 30) - 1
_INCREMENT = 12345  # added to a run's digest after each word


@dataclass(frozen=True)
class _Prints:
    """The min-hashes of a pack's documents."""

    hashes: Ints  # (D * bins,)
    bands: Ints  # (bands * D,) a hash of each band of them
    digests: Ints  # (D,) a hash of all of them


def reprints(index: Index) -> list[Ints]:
    """Groups of rows that share about three quarters of their runs: the largest group first, its oldest row first."""
    eligible = np.flatnonzero(index.alive & (index.sizes >= _LEAST_TOKENS))
    if not len(eligible):
        return []
    prints = {pack: pack.annex.get("prints", _Prints, partial(_prints, pack)) for pack in index.packs}
    candidates = _sharing_a_band(list(prints.values()), eligible, index.dates.days[eligible])
    if not candidates.size:
        return []
    suspects, pairs = _involved(eligible, candidates)
    hashes = [prints[pack].hashes.reshape(-1, _BINS)[documents] for pack, _, documents in by_pack(index, suspects)]
    is_alike = _are_alike(np.concatenate(hashes), pairs)
    rows, links = _involved(suspects, pairs[:, is_alike])
    if not len(rows):
        return []
    return _linked_groups(index, rows, links)


def _linked_groups(index: Index, rows: Ints, links: Ints) -> list[Ints]:
    """The groups into which (2, pairs) links between places join some rows: the largest first, each by date."""
    graph = coo_array((np.ones(links.shape[1]), links), (len(rows), len(rows)))
    _, labels = connected_components(graph, directed=False)
    order = by_date(index, rows)
    _, oldest, groups, sizes = np.unique(labels[order], return_index=True, return_inverse=True, return_counts=True)
    by_group = np.lexsort((oldest[groups], -sizes[groups]))
    grouped = rows[order[by_group]]
    bounds = bounds_of(np.sort(sizes)[::-1])
    return [grouped[start:stop] for start, stop in pairwise(bounds.tolist())]


def _sharing_a_band(prints: list[_Prints], rows: Ints, days: Ints) -> Ints:
    """(2, pairs) the place among some rows of each that shares a whole band, and that of the oldest with this band."""
    digests = np.concatenate([of_pack.digests for of_pack in prints])[rows]
    place_bits = len(rows).bit_length()
    place_mask = (1 << place_bits) - 1
    pairs = []
    for band in range(_BANDS):
        keys = np.concatenate([of_pack.bands.reshape(_BANDS, -1)[band] for of_pack in prints])[rows]
        # Each key's lowest bits are replaced by its place, because a sort is far quicker than an argsort.
        tagged = np.sort((keys & ~place_mask) | np.arange(len(rows)))
        pairs.append(_with_oldest(tagged >> place_bits, tagged & place_mask, days, digests))
    return np.concatenate(pairs, axis=1)


def _involved(rows: Ints, pairs: Ints) -> tuple[Ints, Ints]:
    """The rows that are in some pairs of places, and the same pairs as places among those."""
    is_involved = np.zeros(len(rows), bool)
    is_involved[pairs] = True
    return rows[is_involved], (np.cumsum(is_involved) - 1)[pairs]


def _prints(pack: Pack) -> _Prints:
    terms = pack.terms.names
    type_hashes = _name_hashes(terms.letters, terms.bounds)[pack.terms.codes]
    hashes = _min_hashes(pack.types, type_hashes, pack.bounds)
    bands = np.split(hashes, _BANDS, axis=1)
    multipliers = _SCATTER ** np.arange(1, _BINS // _BANDS + 1)
    keys = np.stack([band @ multipliers for band in bands])
    digests = keys.sum(axis=0)
    # Bands with no run at all would be alike in all short documents, so each of those has the document's digest.
    is_empty = np.stack([(band == _EMPTY).all(axis=1) for band in bands])
    return _Prints(hashes.ravel(), np.where(is_empty, digests, keys).ravel(), digests)


@kernel
def _with_oldest(keys: Ints, places: Ints, days: Ints, digests: Ints) -> Ints:
    """(2, pairs) in each run of equal keys, every other place with the oldest. On one day, the digest decides."""
    pairs = np.empty((2, len(keys)), np.int64)
    count = 0
    start = 0
    for stop in range(1, len(keys) + 1):
        if stop < len(keys) and keys[stop] == keys[start]:
            continue
        oldest = places[start]
        for at in range(start + 1, stop):
            if (days[places[at]], digests[places[at]]) < (days[oldest], digests[oldest]):
                oldest = places[at]
        for at in range(start, stop):
            if places[at] != oldest:
                pairs[0, count] = places[at]
                pairs[1, count] = oldest
                count += 1
        start = stop
    return pairs[:, :count].copy()


@kernel
def _are_alike(hashes: Ints, pairs: Ints) -> Bools:
    """Whether each pair of documents agrees in enough of the bins that either fills."""
    alike = np.empty(pairs.shape[1], np.bool_)
    for pair in range(len(alike)):
        one = hashes[pairs[0, pair]]
        other = hashes[pairs[1, pair]]
        filled = 0
        shared = 0
        for at in range(_BINS):
            if one[at] != _EMPTY or other[at] != _EMPTY:
                filled += 1
                if one[at] == other[at]:
                    shared += 1
        alike[pair] = shared >= _LEAST_OVERLAP * filled
    return alike


@kernel
def _name_hashes(letters: Ints, bounds: Ints) -> Ints:
    """The 32-bit FNV-1a hash of each name, which is the same in every pack."""
    hashes = np.full(len(bounds) - 1, _FNV_OFFSET, np.int64)
    for name in range(len(hashes)):
        for letter in letters[bounds[name] : bounds[name + 1]]:
            hashes[name] = (hashes[name] ^ letter) * _FNV_PRIME & 0xFFFFFFFF
    return hashes


@kernel
def _min_hashes(types: Ints, type_hashes: Ints, bounds: Ints) -> Ints:
    """(D, bins) the least hash of each document's runs in each bin."""
    least = np.full((len(bounds) - 1, _BINS), _EMPTY, np.int32)
    for document in range(len(least)):
        for at in range(bounds[document], bounds[document + 1] - _RUN + 1):
            digest = 0
            for step in range(_RUN):
                digest = ((digest ^ type_hashes[types[at + step]]) * _FNV_PRIME + _INCREMENT) & _DIGEST_MASK
            bin_of_run = (digest >> _BIN_SHIFT) % _BINS
            least[document, bin_of_run] = min(least[document, bin_of_run], digest & _HASH_MASK)
    return least
