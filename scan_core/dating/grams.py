"""The words, word pairs and character n-grams of texts, as hashed features.

Stored daters depend on these hashes. A change to them needs a new format version.
"""

import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from scan_core.arrays import Floats, Ints, bounds_of, kernel
from scan_core.dating.texts import Texts

FAMILIES = WORDS, PAIRS, SHORT, LONG = range(4)  # SHORT is 1 to 3 characters, LONG 4 or 5
MAX_FEATURES = 250_000
_BITS = 22
_MASK = (1 << _BITS) - 1


@dataclass(frozen=True)
class Rows:
    """The distinct features of N texts. Text n has `columns[bounds[n]:bounds[n + 1]]`."""

    columns: Ints
    bounds: Ints

    @classmethod
    def joined(cls, parts: Sequence["Rows"]) -> Self:
        lengths = np.concatenate([np.diff(part.bounds) for part in parts])
        return cls(np.concatenate([part.columns for part in parts]), bounds_of(lengths))

    def norms(self, weights: Floats) -> Floats:
        """(N,) the length of each row, when each feature has its weight."""
        return _norms(self.columns, self.bounds, weights)


@dataclass(frozen=True)
class Grams:
    """The features that a dater knows."""

    buckets: Ints  # (F,) sorted hashes; the bits above the 22nd hold the family
    svm_columns: Ints  # (F,) each feature's column in the SVM, or -1

    @classmethod
    def learn(cls, batches: Iterable[tuple[Texts, Ints]], senses: int) -> Self:
        """Keep the features that occur in most documents, and at least two. Each batch names its texts' documents.

        The SVM's columns are the `senses`, and then the short n-grams that were seen over 20 times.
        """
        counts, last, totals = np.zeros((3, len(FAMILIES) << _BITS), np.int32)
        for texts, documents in batches:
            hashes, _, bounds = _hashed(texts)
            _count(hashes, bounds, documents + 1, counts, last, totals)
        present = np.flatnonzero(counts >= 2)
        buckets = np.sort(present[np.argsort(-counts[present], kind="stable")[:MAX_FEATURES]]).astype(np.int32)
        frequent = (buckets >> _BITS == SHORT) & (totals[buckets] > 20)
        return cls(buckets, np.where(frequent, senses + frequent.cumsum() - 1, -1).astype(np.int32))

    @cached_property
    def families(self) -> Ints:
        return self.buckets >> _BITS

    @cached_property
    def _columns(self) -> Ints:
        columns = np.full(len(FAMILIES) << _BITS, -1, np.int32)
        columns[self.buckets] = np.arange(len(self.buckets))
        return columns

    def of(self, texts: Texts) -> tuple[Rows, Ints]:
        """The known features of some texts, and the token at which each first occurs."""
        columns, tokens, bounds = _known(*_hashed(texts), self._columns, len(self.buckets))
        return Rows(columns, bounds), tokens


@kernel
def scatter(columns: Ints, tokens: Ints, weights: Floats, table: Floats, token_count: int) -> Floats:
    """(tokens, T) each token's sum of its features' rows of `table`, times their `weights`."""
    scores = np.zeros((token_count, table.shape[1]), np.float32)
    for at in range(len(columns)):
        weight = weights[columns[at]]
        if weight:
            row, total = table[columns[at]], scores[tokens[at]]
            for period in range(len(row)):
                total[period] += weight * row[period]
    return scores


def _hashed(texts: Texts) -> tuple[Ints, Ints, Ints]:
    points = np.frombuffer("".join(texts.texts).encode("utf-32-le", "surrogatepass"), np.uint32)
    words = np.array([zlib.crc32(form.encode(errors="replace")) for form in texts.folded], np.int64)[texts.types]
    return _hashes(points, bounds_of([len(text) for text in texts.texts]), words, texts.starts, texts.bounds)


@kernel
def _bucket(family: int, digest: int) -> int:
    return family << _BITS | ((digest * 0x5BD1E995) >> 24) & _MASK


@kernel
def _hashes(points: Ints, edges: Ints, words: Ints, starts: Ints, bounds: Ints) -> tuple[Ints, Ints, Ints]:
    """Every feature of every text, with its token. An n-gram belongs to the token in which it ends."""
    hashes = np.empty(5 * len(points) + 2 * len(words), np.int32)
    tokens, limits, count = np.empty(len(hashes), np.int32), np.zeros(len(edges), np.int64), 0
    for text in range(len(edges) - 1):
        token, stop = bounds[text], bounds[text + 1]
        for at in range(token, stop):
            hashes[count], tokens[count], count = _bucket(WORDS, words[at]), at, count + 1
            if at > token:
                pair = (words[at - 1] * 1000003 ^ words[at]) & 0xFFFFFFFF
                hashes[count], tokens[count], count = _bucket(PAIRS, pair), at, count + 1
        digests, seen, last = np.zeros(6, np.int64), 0, 32
        for at in range(edges[text], edges[text + 1] if stop > token else 0):
            point = int(points[at])
            point = 32 if point < 32 or point == 160 else 39 if point == 0x2019 else point
            if point == last == 32:
                continue
            while token + 1 < stop and starts[token + 1] <= at - edges[text]:
                token += 1
            seen, last = seen + 1, point
            for size in range(min(seen, 5), 0, -1):
                digests[size] = ((digests[size - 1] ^ point) * 16777619 + size) & 0xFFFFFFFF
                hashes[count], tokens[count] = _bucket(SHORT if size <= 3 else LONG, digests[size]), token
                count += 1
        limits[text + 1] = count
    return hashes[:count], tokens[:count], limits


@kernel
def _count(hashes: Ints, bounds: Ints, documents: Ints, counts: Ints, last: Ints, totals: Ints) -> None:
    for text in range(len(documents)):
        for bucket in hashes[bounds[text] : bounds[text + 1]]:
            counts[bucket] += last[bucket] != documents[text]
            last[bucket] = documents[text]
            totals[bucket] += 1


@kernel
def _known(hashes: Ints, tokens: Ints, bounds: Ints, columns: Ints, size: int) -> tuple[Ints, Ints, Ints]:
    seen_in, limits, count = np.full(size, -1, np.int32), np.zeros(len(bounds), np.int64), 0
    for at in range(len(hashes)):  # a loop of its own, so that the cache misses overlap
        hashes[at] = columns[hashes[at]]
    for text in range(len(bounds) - 1):
        for at in range(bounds[text], bounds[text + 1]):
            column = hashes[at]
            if column >= 0 and seen_in[column] != text:
                seen_in[column], hashes[count], tokens[count] = text, column, tokens[at]
                count += 1
        limits[text + 1] = count
    return hashes[:count].copy(), tokens[:count].copy(), limits


@kernel
def _norms(columns: Ints, bounds: Ints, weights: Floats) -> Floats:
    squares = np.full(len(bounds) - 1, 1e-12)
    for text in range(len(squares)):
        for column in columns[bounds[text] : bounds[text + 1]]:
            squares[text] += weights[column] ** 2
    return np.sqrt(squares)
