"""The words around some uses: for sorting lines, and for keeping those that have a word nearby."""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, Self

import numpy as np

from scan_core.arrays import Bools, Ints, ranges
from scan_core.targets.stream import NOTHING, Stream
from scan_core.targets.uses import Uses

Side = Literal["left", "right"]
Sides = Literal["left", "right", "both"]
REACH = 5  # how many words away "nearby" is, unless a user says otherwise
_SORTED_WORDS = 4  # words beside a use that decide its place in an order
_USES_AT_ONCE = 100_000


@dataclass(frozen=True)
class Lines:
    """N uses, as runs of positions in a stream."""

    stream: Stream
    rows: Ints
    firsts: Ints
    stops: Ints

    @classmethod
    def of_uses(cls, stream: Stream, uses: Uses, chosen: Ints | Bools | slice = slice(None)) -> Self:
        """Some uses as lines: all of them, or the `chosen` ones."""
        rows = uses.rows[chosen]
        pack_starts = stream.pack_starts[np.searchsorted(stream.index.firsts, rows, "right") - 1]
        return cls(stream, rows, pack_starts + uses.firsts[chosen], pack_starts + uses.stops[chosen])

    @classmethod
    def of_places(cls, stream: Stream, numbers: Ints, starts: Ints, ends: Ints) -> Self:
        """The uses at some places, given as documents' numbers and offsets in their text."""
        rows = stream.index.rows_of(numbers)
        return cls(stream, rows, *stream.runs_at(rows, starts, ends))

    def __len__(self) -> int:
        return len(self.rows)

    def take(self, selection: Ints | Bools | slice) -> "Lines":
        return Lines(self.stream, self.rows[selection], self.firsts[selection], self.stops[selection])

    def in_batches(self) -> Iterator["Lines"]:
        """The lines, some at a time. There is at least one batch, even if there is no line."""
        for start in range(0, max(len(self), 1), _USES_AT_ONCE):
            yield self.take(slice(start, start + _USES_AT_ONCE))

    def around(self, sides: Sides, reach: int) -> Ints:
        """(N, reach) for each side: the positions beside each use in its sentence, the nearest first."""
        positions = []
        if sides in ("left", "both"):
            positions.append(self.stream.before(self.firsts, self.rows, reach))
        if sides in ("right", "both"):
            positions.append(self.stream.after(self.stops, self.rows, reach))
        return np.hstack(positions)

    def near(self, others: "Lines", sides: Sides, reach: int) -> Bools:
        """(N,) whether each use has a word of one of some others within `reach` words, in its sentence."""
        wanted = ranges(others.firsts, others.stops - others.firsts)
        wanted = np.append(wanted, np.iinfo(np.int64).max)  # so that every search ends inside the array
        is_near = []
        for batch in self.in_batches():
            positions = batch.around(sides, reach)
            is_wanted = wanted[np.searchsorted(wanted, positions)] == positions
            is_near.append(is_wanted.any(axis=1))
        return np.concatenate(is_near)

    def order_by(self, side: Side) -> Ints:
        """The alphabetical order of the words on one side, going outwards, whatever their case. Ties keep their order.

        A use at the edge of its sentence comes first.
        """
        stream = self.stream
        types = np.empty((_SORTED_WORDS, len(self)), np.int32)
        is_present = np.zeros(len(stream.is_content), bool)
        for at, batch in enumerate(self.in_batches()):
            around = stream.types_at(batch.around(side, _SORTED_WORDS))
            types[:, at * _USES_AT_ONCE : (at + 1) * _USES_AT_ONCE] = around.T
            is_present[around] = True
        present = np.append(np.flatnonzero(is_present[:-1]), NOTHING)
        keys = list(map(_alphabetical_key, stream.spellings(present)))
        rank_of_key = {key: rank for rank, key in enumerate(sorted(set(keys)))}
        type_ranks = np.zeros(len(is_present), np.int32)
        type_ranks[present] = [rank_of_key[key] for key in keys]
        for words in types:  # in place, since there may be millions
            words[:] = type_ranks[words]
        return np.lexsort(types[::-1])  # it goes by its last key first


def _alphabetical_key(spelling: str) -> tuple[str, str]:
    """The key by which a word is sorted. Accents only break ties, so *école* comes before *eden*."""
    letters = unicodedata.normalize("NFKD", spelling).casefold()
    return "".join(letter for letter in letters if not unicodedata.combining(letter)), letters
