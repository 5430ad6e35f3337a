"""The words, word pairs and character n-grams of texts, as hashed features.

Stored daters depend on these hashes. A change to them needs a new format version.
"""

import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from scan_core.arrays import Bools, Floats, Ints, bounds_of, kernel, rank_within_group
from scan_core.dating.texts import Texts

FAMILIES = WORDS, PAIRS, SHORT, LONG = range(4)  # SHORT and LONG are character n-grams
_MOST_FEATURES = 50_000, 150_000, 15_000, 45_000  # of each family. Rare words and pairs tell more than rare n-grams
_LONGEST_SHORT = 3  # characters
_LONGEST = 5
_LEAST_DOCUMENTS = 2  # that have a feature
_RARE_FOR_SVM = 20  # an n-gram that is seen this often or less is left out of the SVM
_BITS = 22  # of a hash; the bits above them hold the family
_MASK = (1 << _BITS) - 1
_BUCKETS = len(FAMILIES) << _BITS
WORD_BUCKETS = SHORT << _BITS  # those of words and pairs, which come first
_LOW_32_BITS = 0xFFFFFFFF
_BUCKET_MULTIPLIER = 0x5BD1E995  # MurmurHash2's
_PAIR_MULTIPLIER = 1000003
_CHARACTER_MULTIPLIER = 16777619  # FNV's prime
_SPACE = ord(" ")
_NO_BREAK_SPACE = ord("\N{NO-BREAK SPACE}")
_APOSTROPHE = ord("'")
_CURLY_APOSTROPHE = ord("’")


@dataclass(frozen=True)
class Features:
    """The distinct features of N texts. Text n has `columns[bounds[n]:bounds[n + 1]]`."""

    columns: Ints
    bounds: Ints

    @classmethod
    def joined(cls, parts: Sequence["Features"]) -> Self:
        lengths = np.concatenate([np.diff(part.bounds) for part in parts])
        return cls(np.concatenate([part.columns for part in parts]), bounds_of(lengths))

    def take(self, texts: Ints) -> "Features":
        parts = [self.columns[self.bounds[text] : self.bounds[text + 1]] for text in texts]
        return Features(np.concatenate(parts), bounds_of(list(map(len, parts))))

    def counts(self, texts: Ints, size: int) -> Ints:
        """(F,) how many of some texts have each feature."""
        return _counts(self.columns, self.bounds, texts, size)

    def norms(self, weights: Floats) -> Floats:
        """(N,) the length of each text's vector, when each feature has its weight."""
        return _norms(self.columns, self.bounds, weights)


@dataclass(frozen=True)
class Grams:
    """The features that a dater knows."""

    buckets: Ints  # (F,) sorted hashes
    svm_columns: Ints  # (F,) each feature's column in the SVM, or -1

    @classmethod
    def learn(cls, batches: Iterable[tuple[Texts, Ints]], senses: int) -> Self:
        """The features of each family that occur in most documents. Each batch names its texts' documents.

        The SVM's columns are the `senses`, and then the frequent short n-grams.
        """
        document_counts = np.zeros(_BUCKETS, np.int32)
        last_documents = np.full(_BUCKETS, -1, np.int32)
        totals = np.zeros(_BUCKETS, np.int32)
        for texts, documents in batches:
            hashes, _, bounds = _hashed(texts)
            _count(hashes, bounds, documents, document_counts, last_documents, totals)
        candidates = np.flatnonzero(document_counts >= _LEAST_DOCUMENTS)
        by_count = candidates[np.argsort(-document_counts[candidates], kind="stable")]
        is_kept = rank_within_group(by_count >> _BITS) < np.array(_MOST_FEATURES)[by_count >> _BITS]
        buckets = np.sort(by_count[is_kept]).astype(np.int32)
        is_in_svm = (buckets >> _BITS == SHORT) & (totals[buckets] > _RARE_FOR_SVM)
        svm_columns = np.where(is_in_svm, senses + is_in_svm.cumsum() - 1, -1)
        return cls(buckets, svm_columns.astype(np.int32))

    @cached_property
    def families(self) -> Ints:
        """(F,) the family of each feature."""
        return self.buckets >> _BITS

    @cached_property
    def _columns(self) -> Ints:
        """The column of each possible hash, or -1."""
        columns = np.full(_BUCKETS, -1, np.int32)
        columns[self.buckets] = np.arange(len(self.buckets))
        return columns

    def of(self, texts: Texts) -> tuple[Features, Ints]:
        """The known features of some texts, and the token at which each first occurs."""
        columns, tokens, bounds = _known(*_hashed(texts), self._columns, len(self.buckets))
        return Features(columns, bounds), tokens

    def knows(self, texts: Texts) -> Bools:
        """(tokens,) whether each word is a feature."""
        return self._columns[word_buckets(texts)[:, WORDS]] >= 0


def word_buckets(texts: Texts) -> Ints:
    """(tokens, 2) the hashes of each word, and of the pair that it ends or else -1."""
    return _word_buckets(_word_digests(texts), texts.bounds)


@kernel
def scatter(columns: Ints, tokens: Ints, weights: Floats, table: Floats, token_count: int) -> Floats:
    """(tokens, T) each token's sum of its features' rows of `table`, times their `weights`."""
    scores = np.zeros((token_count, table.shape[1]), np.float32)
    for at in range(len(columns)):
        weight = weights[columns[at]]
        if weight:
            row = table[columns[at]]
            total = scores[tokens[at]]
            for period in range(len(row)):
                total[period] += weight * row[period]
    return scores


def _hashed(texts: Texts) -> tuple[Ints, Ints, Ints]:
    """The hash of every feature of every text, the token of each, and the bounds between the texts."""
    characters = np.frombuffer("".join(texts.texts).encode("utf-32-le", "surrogatepass"), np.uint32)
    character_bounds = bounds_of([len(text) for text in texts.texts])
    return _hashes(characters, character_bounds, word_buckets(texts), texts.starts, texts.bounds)


def _word_digests(texts: Texts) -> Ints:
    return np.array([zlib.crc32(form.encode(errors="replace")) for form in texts.folded], np.int64)[texts.types]


@kernel
def _word_buckets(digests: Ints, bounds: Ints) -> Ints:
    buckets = np.full((len(digests), 2), -1, np.int32)
    for text in range(len(bounds) - 1):
        for token in range(bounds[text], bounds[text + 1]):
            buckets[token, WORDS] = _bucket(WORDS, digests[token])
            if token > bounds[text]:
                pair = (digests[token - 1] * _PAIR_MULTIPLIER ^ digests[token]) & _LOW_32_BITS
                buckets[token, PAIRS] = _bucket(PAIRS, pair)
    return buckets


@kernel
def _hashes(
    characters: Ints, character_bounds: Ints, words: Ints, starts: Ints, token_bounds: Ints
) -> tuple[Ints, Ints, Ints]:
    """What `_hashed` gives. `starts` has each token's offset in its text."""
    hashes = np.empty(_LONGEST * len(characters) + 2 * len(words), np.int32)
    tokens = np.empty(len(hashes), np.int32)
    bounds = np.zeros(len(token_bounds), np.int64)
    count = 0
    for text in range(len(token_bounds) - 1):
        first = token_bounds[text]
        stop = token_bounds[text + 1]
        if stop > first:
            count = _add_words(words, first, stop, hashes, tokens, count)
            spelt = characters[character_bounds[text] : character_bounds[text + 1]]
            count = _add_character_grams(spelt, starts, first, stop, hashes, tokens, count)
        bounds[text + 1] = count
    return hashes[:count], tokens[:count], bounds


@kernel
def _add_words(words: Ints, first: int, stop: int, hashes: Ints, tokens: Ints, count: int) -> int:
    """The new `count`, after adding the words and pairs of tokens `first` to `stop` to `hashes` and `tokens`."""
    for token in range(first, stop):
        for bucket in words[token]:
            if bucket >= 0:
                hashes[count] = bucket
                tokens[count] = token
                count += 1
    return count


@kernel
def _add_character_grams(
    characters: Ints, starts: Ints, first: int, stop: int, hashes: Ints, tokens: Ints, count: int
) -> int:
    """The new `count`, after adding one text's n-grams. Each belongs to the token in which it ends."""
    digests = np.zeros(_LONGEST + 1, np.int64)  # of the last 0, 1, 2... characters
    token = first
    seen = 0
    previous = _SPACE
    for offset in range(len(characters)):
        character = _plain_character(int(characters[offset]))
        if character == previous == _SPACE:
            continue
        while token + 1 < stop and starts[token + 1] <= offset:
            token += 1
        seen += 1
        previous = character
        for size in range(min(seen, _LONGEST), 0, -1):
            digests[size] = ((digests[size - 1] ^ character) * _CHARACTER_MULTIPLIER + size) & _LOW_32_BITS
            hashes[count] = _bucket(SHORT if size <= _LONGEST_SHORT else LONG, digests[size])
            tokens[count] = token
            count += 1
    return count


@kernel
def _plain_character(character: int) -> int:
    """The character without what only tells how a file was typed: the kind of its spaces and apostrophes."""
    if character < _SPACE or character == _NO_BREAK_SPACE:
        return _SPACE
    if character == _CURLY_APOSTROPHE:
        return _APOSTROPHE
    return character


@kernel
def _bucket(family: int, digest: int) -> int:
    return family << _BITS | ((digest * _BUCKET_MULTIPLIER) >> 24) & _MASK


@kernel
def _count(
    hashes: Ints, bounds: Ints, documents: Ints, document_counts: Ints, last_documents: Ints, totals: Ints
) -> None:
    """Add some texts' features to `totals` and `document_counts`. The texts of a document must come together."""
    for text in range(len(documents)):
        for bucket in hashes[bounds[text] : bounds[text + 1]]:
            totals[bucket] += 1
            if last_documents[bucket] != documents[text]:
                document_counts[bucket] += 1
                last_documents[bucket] = documents[text]


@kernel
def _known(hashes: Ints, tokens: Ints, bounds: Ints, column_of: Ints, size: int) -> tuple[Ints, Ints, Ints]:
    """The columns, first tokens and bounds of each text's distinct known features. It overwrites its input."""
    columns = hashes
    for at in range(len(hashes)):  # a loop of its own, so that the cache misses overlap
        columns[at] = column_of[hashes[at]]
    last_texts = np.full(size, -1, np.int32)
    kept_bounds = np.zeros(len(bounds), np.int64)
    count = 0
    for text in range(len(bounds) - 1):
        for at in range(bounds[text], bounds[text + 1]):
            column = columns[at]
            if column >= 0 and last_texts[column] != text:
                last_texts[column] = text
                columns[count] = column
                tokens[count] = tokens[at]
                count += 1
        kept_bounds[text + 1] = count
    return columns[:count].copy(), tokens[:count].copy(), kept_bounds


@kernel
def _norms(columns: Ints, bounds: Ints, weights: Floats) -> Floats:
    squares = np.full(len(bounds) - 1, 1e-12)  # an empty text is divided by its norm too
    for text in range(len(squares)):
        for column in columns[bounds[text] : bounds[text + 1]]:
            squares[text] += weights[column] ** 2
    return np.sqrt(squares)


@kernel
def _counts(columns: Ints, bounds: Ints, texts: Ints, size: int) -> Ints:
    counts = np.zeros(size, np.int32)
    for text in texts:
        for column in columns[bounds[text] : bounds[text + 1]]:
            counts[column] += 1
    return counts
