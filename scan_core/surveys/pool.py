"""The words that a survey screens, and for each the uses from which its samples are drawn."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from scan_core.arrays import Bools, Floats, Ints, bounds_of, kernel, turns
from scan_core.change.keywords import is_absent
from scan_core.corpus.index import Index, content_terms, parts_of
from scan_core.corpus.stream import Stream
from scan_core.surveys.sides import NEITHER, Sides
from scan_core.text.english import NUMERAL

POOL_USES = 160  # about so many of a word's uses on each side can be drawn
LEAST_DOCUMENTS = 3  # on each side
_LEAST_USES = 12  # on each side, however small the corpus
_LEAST_PER_MILLION = 4  # so the number of words, and with it the time, stops growing with the text


@dataclass(frozen=True)
class Counts:
    """How much each term of the vocabulary is used as a content word on each side."""

    sides: Sides
    uses: Ints  # (2, vocabulary) the eligible ones
    documents: Ints  # (2, vocabulary)

    @classmethod
    def of(cls, sides: Sides, seed: int) -> Self:
        index = sides.index
        uses, documents = np.zeros((2, 2, len(index.vocabulary)), np.int64)
        for part in parts_of(index):
            pack = part.pack
            rows = sides.of_rows[part.rows], sides.chances[part.rows], index.ranks[part.rows]
            _count(pack.types, pack.bounds, part.words, *rows, seed, uses, documents)
        is_word = content_terms(index)
        return cls(sides, uses * is_word, documents * is_word)

    def only_on(self, side: int) -> Bools:
        """(vocabulary,) the terms that one side has and the other all but lacks."""
        tokens = self.sides.tokens
        return is_absent(self.uses[1 - side], self.uses[side], int(tokens[1 - side]), int(tokens[side]))


def usual_least_uses(sides: Sides) -> Ints:
    """(2,) the uses that a word needs on each side, unless a user says otherwise."""
    return np.maximum(np.ceil(_LEAST_PER_MILLION * sides.tokens / 1e6), _LEAST_USES).astype(np.int64)


def words_to_screen(counts: Counts, least_uses: Ints) -> Ints:
    """The rising ids of the terms that have enough uses, in enough documents, on both sides."""
    has_enough = (counts.uses >= least_uses[:, None]) & (counts.documents >= LEAST_DOCUMENTS)
    return without_numerals(counts.sides.index, np.flatnonzero(has_enough.all(axis=0)))


def without_numerals(index: Index, terms: Ints) -> Ints:
    return terms[np.array([not NUMERAL.fullmatch(word) for word in index.vocabulary.take(terms)], bool)]


@dataclass(frozen=True)
class Pool:
    """Some uses of W words. Those of word w on side s are `positions[bounds[2w + s]:bounds[2w + s + 1]]`.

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
        sides, index = counts.sides, counts.sides.index
        stream = Stream(index)
        word_of_term = _places_of(terms, len(index.vocabulary))
        uses = counts.uses[:, terms].T
        rates = np.minimum(POOL_USES / np.maximum(uses, 1), 1).ravel()
        tables: list[Ints] = [np.zeros((2, 0), np.int64)]
        for part in parts_of(index):
            pack = part.pack
            rows = sides.of_rows[part.rows], sides.chances[part.rows], index.ranks[part.rows]
            tables.append(_pooled(pack.types, pack.bounds, word_of_term[part.words], *rows, seed, rates))
            tables[-1][0] += stream.pack_starts[part.place]
        positions, cells = np.concatenate(tables, axis=1)
        order = _order_of_drawing(sides, stream, positions, cells, seed)
        bounds = bounds_of(np.bincount(cells, minlength=2 * len(terms)))
        return cls(sides, stream, seed, terms, uses, positions[order], bounds)

    @property
    def nbytes(self) -> int:
        return self.positions.nbytes + self.stream.nbytes + 30 * len(self.sides.of_rows)

    def of_cell(self, cell: int) -> Ints:
        """The uses of the word `cell // 2` on the side `cell % 2`."""
        return self.positions[self.bounds[cell] : self.bounds[cell + 1]]

    def cells_at(self, positions: Ints) -> Ints:
        """The cell of each token, or -1 if it is no eligible use of a screened word."""
        stream = self.stream
        words = _places_of(self.terms, len(stream.index.vocabulary))[stream.words[stream.types_at(positions)]]
        rows = stream.rows_at(positions)
        is_eligible = _lots_at(stream, positions, self.seed) < self.sides.chances[rows]
        return np.where((words >= 0) & is_eligible, 2 * words + self.sides.of_rows[rows], -1)


def _places_of(terms: Ints, vocabulary: int) -> Ints:
    """(vocabulary + 1,) each term's place among some, or -1. The last entry serves for no term."""
    places = np.full(vocabulary + 1, -1, np.int32)
    places[terms] = np.arange(len(terms))
    return places


def _order_of_drawing(sides: Sides, stream: Stream, positions: Ints, cells: Ints, seed: int) -> Ints:
    rows = stream.rows_at(positions)
    order = np.argsort(_lots_at(stream, positions, ~seed), kind="stable")
    for groups in (rows, sides.sources[rows] + len(sides.of_rows)):
        order = order[np.argsort(turns((cells << 33 | groups)[order]), kind="stable")]
    return order[np.argsort(cells[order], kind="stable")]


def _lots_at(stream: Stream, positions: Ints, seed: int) -> Floats:
    rows = stream.rows_at(positions).ravel()
    return _lots(stream.index.ranks[rows], positions.ravel() - stream.bounds[rows], seed).reshape(positions.shape)


@kernel
def _lot(rank: int, offset: int, seed: int) -> float:
    """A token's random number from 0 to 1, by SplitMix64. It does not depend on the order of uploading."""
    state = np.uint64(rank << 32 | offset & 0xFFFFFFFF) + np.uint64(seed + 1) * np.uint64(0x9E3779B97F4A7C15)
    state = (state ^ state >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    state = (state ^ state >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return float(state >> np.uint64(11)) / 2.0**53


@kernel
def _lots(ranks: Ints, offsets: Ints, seed: int) -> Floats:
    lots = np.empty(len(ranks))
    for token in range(len(ranks)):
        lots[token] = _lot(ranks[token], offsets[token], seed)
    return lots


@kernel
def _count(
    types: Ints,
    bounds: Ints,
    terms: Ints,
    sides: Ints,
    chances: Floats,
    ranks: Ints,
    seed: int,
    uses: Ints,
    documents: Ints,
) -> None:
    seen_in = np.full(uses.shape[1], -1, np.int32)
    for document in np.flatnonzero(sides != NEITHER):
        for at in range(bounds[document], bounds[document + 1]):
            term = terms[types[at]]
            if term >= 0 and _lot(ranks[document], at - bounds[document], seed) < chances[document]:
                uses[sides[document], term] += 1
                documents[sides[document], term] += seen_in[term] != document
                seen_in[term] = document


@kernel
def _pooled(
    types: Ints, bounds: Ints, words: Ints, sides: Ints, chances: Floats, ranks: Ints, seed: int, rates: Floats
) -> Ints:
    """(2, uses) the token and the cell of each use that its lot puts in the pool."""
    table = np.empty((2, min(len(types), 2 * POOL_USES * len(rates))), np.int64)
    count = 0
    for document in np.flatnonzero(sides != NEITHER):
        for at in range(bounds[document], bounds[document + 1]):
            cell = 2 * words[types[at]] + sides[document]
            if cell < 0 or count == table.shape[1]:
                continue
            if _lot(ranks[document], at - bounds[document], seed) < chances[document] * rates[cell]:
                table[0, count] = at
                table[1, count] = cell
                count += 1
    return table[:, :count].copy()
