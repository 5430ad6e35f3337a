"""An index as one long row of tokens, for looking around a use.

A position counts tokens from the start of the first document, so it does not depend on how the index is packed.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pyarrow.compute as pc
from numpy.typing import NDArray

from scan_core.arrays import Bools, Ints, bounds_of
from scan_core.encoder.grammar import PARTS_OF_SPEECH
from scan_core.index.index import Index
from scan_core.index.pack import Pack
from scan_core.index.rows import by_pack, placed_packs
from scan_core.progress import checkpoint
from scan_core.targets.matching import touched_tokens
from scan_core.text.tokens import SENTENCE

NOTHING = -1  # in place of a position, type or term that lies beyond the sentence
ABBREVIATION = 2  # a stop after so few letters, as in *Mr.* and *U.S.*, is not taken for the end of a sentence
# What a stream holds once all its tables are made.
_ROW_BYTES = 8
_TYPE_BYTES = 15


@dataclass(frozen=True)
class Stream:
    """The tokens of an index by position. Its types are those of all packs, end to end."""

    index: Index

    @cached_property
    def pack_starts(self) -> Ints:
        """(packs + 1,) the position of each pack's first token."""
        return bounds_of([len(pack.types) for pack in self.index.packs])

    @cached_property
    def bounds(self) -> Ints:
        """(rows + 1,) the position of each document's first token."""
        return bounds_of(self.index.sizes)

    @cached_property
    def terms(self) -> Ints:
        """(types + 1,) into the vocabulary. Here and below, the last entry is for `NOTHING`."""
        return np.concatenate([*(part.terms for part in placed_packs(self.index)), [NOTHING]]).astype(np.int32)

    @cached_property
    def is_content(self) -> Bools:
        """(types + 1,) whether each type is a content word."""
        return np.concatenate([*(pack.content for pack in self.index.packs), [False]])

    @cached_property
    def is_capitalised(self) -> Bools:
        """(types + 1,) whether its spelling begins with a capital."""
        return np.concatenate([*map(_capitalised, self.index.packs), [False]])

    @cached_property
    def pos(self) -> Ints:
        """(types + 1,) the part of speech that its file or pipeline gave, as a code into `PARTS_OF_SPEECH`."""
        return np.concatenate([*map(_supplied_pos, self.index.packs), [NOTHING]]).astype(np.int8)

    @cached_property
    def words(self) -> Ints:
        """(types + 1,) the term of a content word, and `NOTHING` for any other."""
        return np.where(self.is_content, self.terms, NOTHING)

    @property
    def nbytes(self) -> int:
        return _ROW_BYTES * len(self.index.keys) + _TYPE_BYTES * int(self._type_starts[-1])

    def rows_at(self, positions: Ints) -> Ints:
        return np.searchsorted(self.bounds, positions, "right") - 1

    def types_at(self, positions: Ints) -> Ints:
        return self._gathered(positions, lambda place, pack, at: self._type_starts[place] + pack.types[at])

    def gaps_at(self, positions: Ints) -> Ints:
        """What stands before each token."""
        return self._gathered(positions, lambda place, pack, at: pack.gaps[at])

    def starts_at(self, positions: Ints) -> Ints:
        """Each token's offset in its document."""
        return self._gathered(positions, lambda place, pack, at: pack.starts[at])

    def ends_at(self, positions: Ints) -> Ints:
        return self._gathered(positions, lambda place, pack, at: pack.starts[at] + pack.lengths[pack.types[at]])

    def spellings(self, types: Ints) -> list[str]:
        """How some types are written, with "" for `NOTHING`."""
        places = np.searchsorted(self._type_starts, types, "right") - 1
        spellings = []
        for kind, place in zip(types.tolist(), places.tolist(), strict=True):
            if kind == NOTHING:
                spellings.append("")
            else:
                spellings.append(self.index.packs[place].spellings[kind - self._type_starts[place]])
        return spellings

    def runs_at(self, rows: Ints, starts: Ints, ends: Ints) -> tuple[Ints, Ints]:
        """The first position that each stretch of characters touches, and the one after its last."""
        order = np.argsort(rows, kind="stable")
        firsts = np.empty(len(rows), np.int64)
        stops = np.empty(len(rows), np.int64)
        for pack, stretch, documents in by_pack(self.index, rows[order]):
            places = order[stretch]
            first_tokens, stop_tokens = touched_tokens(pack, documents, starts[places], ends[places])
            pack_start = self.bounds[rows[places]] - pack.bounds[documents]
            firsts[places] = pack_start + first_tokens
            stops[places] = pack_start + stop_tokens
        return firsts, stops

    def before(self, firsts: Ints, rows: Ints, reach: int) -> Ints:
        """(N, reach) the positions before some runs of tokens, the nearest first, as far as their sentences go."""
        positions = firsts[:, None] - np.arange(1, reach + 1)
        positions[positions < self.bounds[rows, None]] = NOTHING
        return self._up_to_break(positions, positions)

    def after(self, stops: Ints, rows: Ints, reach: int) -> Ints:
        """(N, reach) the positions after some runs of tokens, the nearest first, as far as their sentences go."""
        positions = stops[:, None] + np.arange(reach)
        positions[positions >= self.bounds[rows + 1, None]] = NOTHING
        return self._up_to_break(positions, np.maximum(positions - 1, NOTHING))

    def _up_to_break(self, positions: Ints, crossed: Ints) -> Ints:
        """Rows of positions, each with `NOTHING` from where it leaves its sentence.

        The step to each position crosses the gap after the token at `crossed`.
        """

        def ends_sentence(place: int, pack: Pack, at: Ints) -> Bools:
            has_stop = pack.gaps[np.minimum(at + 1, len(pack.gaps) - 1)] == SENTENCE
            return has_stop & (pack.lengths[pack.types[at]] > ABBREVIATION)

        is_beyond = np.logical_or.accumulate(self._gathered(crossed, ends_sentence) != 0, axis=1)
        return np.where(is_beyond, NOTHING, positions)

    @cached_property
    def _type_starts(self) -> Ints:
        return bounds_of([len(pack.content) for pack in self.index.packs])

    def _gathered(self, positions: Ints, read: Callable[[int, Pack, Ints], NDArray[Any]]) -> Ints:
        """What `read` gives for each position, from the place of its pack, that pack, and tokens in it."""
        values = np.full(positions.shape, NOTHING, np.int64)
        places = np.searchsorted(self.pack_starts, positions, "right") - 1
        counts = np.bincount(places.ravel() + 1)[1:]  # of positions in each pack; `NOTHING` has the place -1
        for place in np.flatnonzero(counts).tolist():
            checkpoint()
            inside = places == place
            values[inside] = read(place, self.index.packs[place], positions[inside] - self.pack_starts[place])
        return values


def _supplied_pos(pack: Pack) -> Ints:
    codes = [PARTS_OF_SPEECH.index(tag) if tag in PARTS_OF_SPEECH else NOTHING for tag in pack.tags.names]
    return np.array(codes, np.int8)[pack.tags.codes]


def _capitalised(pack: Pack) -> Bools:
    initials = pc.utf8_slice_codeunits(pack.spellings.names.arrow, 0, 1)
    return pc.utf8_is_upper(initials).to_numpy(zero_copy_only=False)[pack.spellings.codes]
