"""Hashes of where a use stands and of what stands next to it. None depends on the order of upload or on the packs."""

import numpy as np

from scan_core.arrays import Ints, kernel
from scan_core.index.index import Index
from scan_core.index.names import Column, Strings
from scan_core.index.pack import Pack
from scan_core.targets.matching import Runs

NEIGHBOUR_COLUMNS = 5
_PASSAGE_CHARACTERS = 400  # the uses in such a stretch are sampled together. It holds two or three sentences


def sampling_keys(index: Index, rows: Ints, starts: Ints) -> Ints:
    """(N,) a hash of each use's document id and passage. Samples take the lowest.

    So new documents leave a sample nearly as it was, and different words tend to choose the same passages.
    """
    distinct_rows, places = np.unique(rows, return_inverse=True)
    ids = _hashes(Strings.of(index.keys.take(distinct_rows)), np.arange(len(distinct_rows)))[places]
    return _mixed(ids << np.uint64(32) | (starts // _PASSAGE_CHARACTERS).astype(np.uint64))


def neighbours_of(pack: Pack, runs: Runs) -> Ints:
    """(N, 5) 16-bit hashes of a use's spelling, the token before it and after it, and the next token on each side.

    A token's hash takes in the separator between it and the use.
    """
    lows = pack.bounds[runs.documents]
    highs = pack.bounds[runs.documents + 1]
    last = len(pack.types) - 1
    columns = [_of_tokens(pack, pack.spellings, np.clip(runs.stops - 1, 0, last))]
    for tokens, is_before in (
        (runs.firsts - 1, True),
        (runs.stops, False),
        (runs.firsts - 2, True),
        (runs.stops + 1, False),
    ):
        gaps = pack.gaps[np.clip(tokens + is_before, 0, last)].astype(np.uint64)
        hashes = _of_tokens(pack, pack.forms, np.clip(tokens, 0, last)) + gaps
        columns.append(np.where((tokens >= lows) & (tokens < highs), hashes, 0))
    return _mixed(np.stack(columns, axis=1)).astype(np.uint16)


def _of_tokens(pack: Pack, column: Column, tokens: Ints) -> Ints:
    return _hashes(column.names, column.codes[pack.types[tokens]])


def _hashes(strings: Strings, places: Ints) -> Ints:
    return _checksums(strings.letters, strings.bounds, places.astype(np.int64)).astype(np.uint64)


@kernel
def _checksums(letters: Ints, bounds: Ints, places: Ints) -> Ints:
    """The CRC-32 of the strings at some places."""
    checksums = np.empty(len(places), np.int64)
    for at in range(len(places)):
        remainder = 0xFFFFFFFF
        for letter in letters[bounds[places[at]] : bounds[places[at] + 1]]:
            remainder ^= letter
            for _ in range(8):
                remainder = remainder >> 1 ^ 0xEDB88320 * (remainder & 1)
        checksums[at] = remainder ^ 0xFFFFFFFF
    return checksums


def _mixed(numbers: Ints) -> Ints:
    """Numbers of 64 bits through the finaliser of SplitMix64, after which each bit depends on all the others."""
    numbers = (numbers ^ numbers >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    numbers = (numbers ^ numbers >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return numbers ^ numbers >> np.uint64(31)
