"""Documents that are copies or near copies of each other, found by min-hashes of their runs of five words."""

from dataclasses import dataclass
from functools import partial
from itertools import pairwise

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from scan_core.arrays import Bools, Ints, bounds_of, kernel
from scan_core.corpus.index import Index, by_date, by_part
from scan_core.corpus.pack import Pack

_RUN = 5
_BINS = 32
_BANDS = 8
_LEAST_TOKENS = 8
_LEAST_OVERLAP = 0.75
_PRIME = 16777619  # FNV's
_SCATTER = 0x5851F42D4C957F2D  # Knuth's multiplier, which spreads a number over all 64 bits
_EMPTY = (1 << 31) - 1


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
    pairs = _sharing_a_band(list(prints.values()), eligible, index.years[eligible])
    if not pairs.size:
        return []
    suspects, pairs = _involved(eligible, pairs)
    hashes = [prints[pack].hashes.reshape(-1, _BINS)[documents] for pack, _, documents in by_part(index, suspects)]
    rows, links = _involved(suspects, pairs[:, _are_alike(np.concatenate(hashes), pairs)])
    if not len(rows):
        return []
    labels = connected_components(coo_array((np.ones(links.shape[1]), links), (len(rows),) * 2), directed=False)[1]
    order = by_date(index, rows)
    _, oldest, groups, sizes = np.unique(labels[order], return_index=True, return_inverse=True, return_counts=True)
    grouped = rows[order[np.lexsort((oldest[groups], -sizes[groups]))]]
    return [grouped[start:stop] for start, stop in pairwise(bounds_of(-np.sort(-sizes)).tolist())]


def _sharing_a_band(prints: list[_Prints], rows: Ints, years: Ints) -> Ints:
    """(2, pairs) the place among some rows of each that shares a whole band, and that of the oldest with this band."""
    digests = np.concatenate([held.digests for held in prints])[rows]
    place_bits = len(rows).bit_length()
    pairs = []
    for band in range(_BANDS):
        keys = np.concatenate([held.bands.reshape(_BANDS, -1)[band] for held in prints])[rows]
        tagged = np.sort(keys >> place_bits << place_bits | np.arange(len(rows)))  # far quicker than an argsort
        pairs.append(_with_oldest(tagged >> place_bits, tagged & (1 << place_bits) - 1, years, digests))
    return np.concatenate(pairs, axis=1)


def _involved(rows: Ints, pairs: Ints) -> tuple[Ints, Ints]:
    """The rows that are in some pairs of places, and the same pairs as places among those."""
    is_involved = np.zeros(len(rows), bool)
    is_involved[pairs] = True
    return rows[is_involved], (np.cumsum(is_involved) - 1)[pairs]


def _prints(pack: Pack) -> _Prints:
    """Bands with no run at all would be alike in all short documents, so each of those has the document's digest."""
    terms = pack.terms.names
    hashes = _min_hashes(pack.types, _name_hashes(terms.letters, terms.bounds)[pack.terms.codes], pack.bounds)
    bands = np.split(hashes, _BANDS, axis=1)
    keys = np.stack([band @ _SCATTER ** np.arange(1, band.shape[1] + 1) for band in bands])
    digests = keys.sum(axis=0)
    is_empty = np.stack([(band == _EMPTY).all(axis=1) for band in bands])
    return _Prints(hashes.ravel(), np.where(is_empty, digests, keys).ravel(), digests)


@kernel
def _with_oldest(keys: Ints, places: Ints, years: Ints, digests: Ints) -> Ints:
    """(2, pairs) in each run of equal keys, every other place with the oldest. Within a year, the digest decides."""
    pairs = np.empty((2, len(keys)), np.int64)
    count = start = 0
    for stop in range(1, len(keys) + 1):
        if stop < len(keys) and keys[stop] == keys[start]:
            continue
        oldest = places[start]
        for at in range(start + 1, stop):
            if (years[places[at]], digests[places[at]]) < (years[oldest], digests[oldest]):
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
        filled = shared = 0
        for at in range(_BINS):
            filled += one[at] != _EMPTY or other[at] != _EMPTY
            shared += one[at] != _EMPTY and one[at] == other[at]
        alike[pair] = shared >= _LEAST_OVERLAP * filled
    return alike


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
