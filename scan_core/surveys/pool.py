"""The words that a survey screens, and for each the uses from which its samples are drawn.

A *cell* is one word on one side. Its number is twice the word's place in the pool, plus the side.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import numpy as np

from scan_core.arrays import Bools, Floats, Ints, bounds_of, kernel, rank_within_group
from scan_core.change.keywords import is_absent
from scan_core.index.index import Index
from scan_core.index.rows import PlacedPack, placed_packs
from scan_core.surveys.sides import NEITHER, Sides
from scan_core.targets.stream import Stream
from scan_core.text.english import NUMERALS

POOL_USES = 160  # about so many of a word's uses on each side can be drawn
LEAST_DOCUMENTS = 3  # on each side
_LEAST_USES = 12  # on each side, however small the corpus
_LEAST_PER_MILLION = 4  # so the number of words, and with it the time, stops growing with the text


def cell_of(words: Any, sides: Any) -> Any:
    """The cell of a word on a side, or those of arrays of both."""
    return 2 * words + sides


def words_of(cells: Ints) -> Ints:
    return cells // 2


@dataclass(frozen=True)
class Counts:
    """How much each term of the vocabulary is used as a content word on each side."""

    sides: Sides
    uses: Ints  # (2, vocabulary) the eligible ones
    documents: Ints  # (2, vocabulary)

    @classmethod
    def of(cls, sides: Sides, seed: int) -> Self:
        index = sides.index
        uses = np.zeros((2, len(index.vocabulary)), np.int64)
        documents = np.zeros_like(uses)
        for part in placed_packs(index):
            _count(part.pack.types, part.pack.bounds, part.words, *_of_documents(sides, part), seed, uses, documents)
        is_content = index.content_terms
        return cls(sides, np.where(is_content, uses, 0), np.where(is_content, documents, 0))

    def only_on(self, side: int) -> Bools:
        """(vocabulary,) the terms that one side has and the other all but lacks."""
        tokens = self.sides.tokens
        other = 1 - side
        return is_absent(self.uses[other], self.uses[side], int(tokens[other]), int(tokens[side]))


def usual_least_uses(sides: Sides) -> Ints:
    """(2,) the uses that a word needs on each side, unless a user says otherwise."""
    tokens = np.full(2, sides.tokens.sum()) if sides.axis else sides.tokens  # either side may be nearly all the text
    return np.maximum(np.ceil(_LEAST_PER_MILLION * tokens / 1e6), _LEAST_USES).astype(np.int64)


def words_to_screen(counts: Counts, least_uses: Ints) -> Ints:
    """The rising ids of the terms that have enough uses, in enough documents, on both sides.

    Along a time axis a word's sides are not known yet, so it needs enough for two.
    """
    spare = np.stack([counts.uses - least_uses[:, None], counts.documents - LEAST_DOCUMENTS])
    has_enough = (spare.sum(axis=1) if counts.sides.axis else spare.min(axis=1)) >= 0
    return without_numerals(counts.sides.index, np.flatnonzero(has_enough.all(axis=0)))


def without_numerals(index: Index, terms: Ints) -> Ints:
    return terms[~np.isin(terms, index.vocabulary.find_all(list(NUMERALS)))]


@dataclass(frozen=True)
class Pool:
    """Some uses of W words. Those of cell c are `positions[bounds[c]:bounds[c + 1]]`.

    They come in the order of drawing, in which authors take turns, and so do each author's documents.
    """

    sides: Sides
    stream: Stream
    seed: int
    terms: Ints  # (W,) into the vocabulary
    counts: Ints  # (W, 2) all eligible uses
    positions: Ints
    bounds: Ints

    @classmethod
    def of(cls, counts: Counts, terms: Ints, seed: int) -> Self:
        sides = counts.sides
        index = sides.index
        stream = Stream(index)
        word_of_term = places_of(terms, len(index.vocabulary))
        uses = counts.uses[:, terms].T
        rates = np.minimum(POOL_USES / np.maximum(uses, 1), 1).ravel()  # of each cell's uses, the part that is pooled
        tables: list[Ints] = [np.zeros((2, 0), np.int64)]
        for part in placed_packs(index):
            words = word_of_term[part.words]
            tokens, cells = _pooled(part.pack.types, part.pack.bounds, words, *_of_documents(sides, part), seed, rates)
            tables.append(np.stack([stream.pack_starts[part.place] + tokens, cells]))
        positions, cells = np.concatenate(tables, axis=1)
        order = _order_of_drawing(sides, stream, positions, cells, seed)
        bounds = bounds_of(np.bincount(cells, minlength=2 * len(terms)))
        return cls(sides, stream, seed, terms, uses, positions[order], bounds)

    @cached_property
    def uses_before(self) -> Ints:
        """(W, T + 1) each word's uses before each cut."""
        axis = self.sides.axis
        return axis.uses_before(self.terms) if axis else np.pad(self.counts.cumsum(axis=1), ((0, 0), (1, 0)))

    @property
    def nbytes(self) -> int:
        counts = 4 * len(self.terms) * len(self.sides.tokens_before)
        return self.positions.nbytes + counts + self.stream.nbytes + 50 * len(self.sides.of_rows)

    def of_cell(self, cell: int) -> Ints:
        """The positions of one word's uses on one side."""
        return self.positions[self.bounds[cell] : self.bounds[cell + 1]]

    def lots_at(self, rows: Ints, positions: Ints) -> Floats:
        return _lots_at(self.sides, self.stream, rows, positions, self.seed)

    def cells_at(self, positions: Ints) -> Ints:
        """The cell of each token of some passages (P, width), or -1 if it is no eligible use of a screened word."""
        stream = self.stream
        words = places_of(self.terms, len(stream.index.vocabulary))[stream.words[stream.types_at(positions)]]
        rows = stream.rows_at(positions[:, :1])
        lots = self.lots_at(rows, positions)
        return np.where((words >= 0) & (lots < self.sides.chances[rows]), cell_of(words, self.sides.of_rows[rows]), -1)


def _of_documents(sides: Sides, part: PlacedPack) -> tuple[Ints, Floats, Ints]:
    """The side, the chance and the key of each of a pack's documents, as the kernels take them."""
    return sides.of_rows[part.rows], sides.chances[part.rows], sides.keys[part.rows]


def places_of(terms: Ints, vocabulary: int) -> Ints:
    """(vocabulary + 1,) each term's place among some, or -1. The last entry serves for no term."""
    places = np.full(vocabulary + 1, -1, np.int32)
    places[terms] = np.arange(len(terms))
    return places


def _order_of_drawing(sides: Sides, stream: Stream, positions: Ints, cells: Ints, seed: int) -> Ints:
    """The order of some uses: cell by cell, and in each at random, but with authors and documents taking turns."""
    rows = stream.rows_at(positions)
    sources = sides.sources[rows] + len(sides.of_rows)  # so that no code is negative
    order = np.argsort(_lots_at(sides, stream, rows, positions, seed) / sides.chances[rows], kind="stable")
    for groups in (rows, sources):
        cell_and_group = cells << 33 | groups
        order = order[np.argsort(rank_within_group(cell_and_group[order]), kind="stable")]
    return order[np.argsort(cells[order], kind="stable")]


def _lots_at(sides: Sides, stream: Stream, rows: Ints, positions: Ints, seed: int) -> Floats:
    keys = np.broadcast_to(sides.keys[rows], positions.shape).flatten()
    return _lots(keys, (positions - stream.bounds[rows]).ravel(), seed).reshape(positions.shape)


@kernel
def _lot(key: int, offset: int, seed: int) -> float:
    """A token's random number from 0 to 1, by SplitMix64.

    It is a hash of the document's id and the token's place in it, so no other document has a say in it.
    """
    state = np.uint64(key << 32 | offset & 0xFFFFFFFF) + np.uint64(seed + 1) * np.uint64(0x9E3779B97F4A7C15)
    state = (state ^ state >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    state = (state ^ state >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return float(state >> np.uint64(11)) / 2.0**53


@kernel
def _lots(keys: Ints, offsets: Ints, seed: int) -> Floats:
    lots = np.empty(len(keys))
    for token in range(len(keys)):
        lots[token] = _lot(keys[token], offsets[token], seed)
    return lots


@kernel
def _count(
    types: Ints,
    bounds: Ints,
    terms: Ints,
    sides: Ints,
    chances: Floats,
    keys: Ints,
    seed: int,
    uses: Ints,
    documents: Ints,
) -> None:
    """Add a pack's eligible uses, and the documents that hold them, to two (2, vocabulary) tables."""
    seen_in = np.full(uses.shape[1], -1, np.int32)
    for document in np.flatnonzero(sides != NEITHER):
        for at in range(bounds[document], bounds[document + 1]):
            term = terms[types[at]]
            if term >= 0 and _lot(keys[document], at - bounds[document], seed) < chances[document]:
                uses[sides[document], term] += 1
                if seen_in[term] != document:
                    documents[sides[document], term] += 1
                    seen_in[term] = document


@kernel
def _pooled(
    types: Ints, bounds: Ints, words: Ints, sides: Ints, chances: Floats, keys: Ints, seed: int, rates: Floats
) -> Ints:
    """(2, uses) the token and the cell of each use that its lot puts in the pool."""
    table = np.empty((2, min(len(types), 2 * POOL_USES * len(rates))), np.int64)
    count = 0
    for document in np.flatnonzero(sides != NEITHER):
        for at in range(bounds[document], bounds[document + 1]):
            cell = 2 * words[types[at]] + sides[document]  # negative if it is no screened word
            if cell < 0 or count == table.shape[1]:
                continue
            if _lot(keys[document], at - bounds[document], seed) < chances[document] * rates[cell]:
                table[0, count] = at
                table[1, count] = cell
                count += 1
    return table[:, :count].copy()
