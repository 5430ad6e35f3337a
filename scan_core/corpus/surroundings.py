"""The words around some uses: for sorting lines, and for keeping those that have a word nearby."""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, Self

import numpy as np

from scan_core.arrays import Bools, Ints, ranges
from scan_core.corpus.index import by_part
from scan_core.corpus.stream import NOTHING, Stream
from scan_core.corpus.uses import Uses

Side = Literal["left", "right"]
Sides = Literal["left", "right", "both"]
_SORTED_WORDS = 4
_USES_AT_ONCE = 100_000


@dataclass(frozen=True)
class Lines:
    """N uses, as runs of positions in a stream."""

    stream: Stream
    rows: Ints
    firsts: Ints
    stops: Ints

    @classmethod
    def of_uses(cls, stream: Stream, uses: Uses) -> Self:
        offsets = np.zeros(len(uses), np.int64)
        for pack, chosen, documents in by_part(stream.index, uses.rows):
            offsets[chosen] = stream.bounds[uses.rows[chosen]] - pack.bounds[documents]
        return cls(stream, uses.rows.astype(np.int64), offsets + uses.firsts, offsets + uses.stops)

    @classmethod
    def of_places(cls, stream: Stream, numbers: Ints, starts: Ints, ends: Ints) -> Self:
        """From documents' numbers, and offsets in their text."""
        rows = stream.index.rows_of(numbers)
        return cls(stream, rows, *stream.runs_at(rows, starts, ends))

    def __len__(self) -> int:
        return len(self.rows)

    def take(self, chosen: Ints | Bools | slice) -> "Lines":
        return Lines(self.stream, self.rows[chosen], self.firsts[chosen], self.stops[chosen])

    def in_batches(self) -> Iterator["Lines"]:
        """At least one batch, even if there is no line."""
        return (self.take(slice(start, start + _USES_AT_ONCE)) for start in range(0, len(self) or 1, _USES_AT_ONCE))

    def around(self, sides: Sides, reach: int) -> Ints:
        """(N, reach) for each side: the positions beside each use in its sentence, the nearest first."""
        left = [self.stream.before(self.firsts, self.rows, reach)] if sides != "right" else []
        right = [self.stream.after(self.stops, self.rows, reach)] if sides != "left" else []
        return np.hstack([*left, *right])

    def near(self, others: "Lines", sides: Sides, reach: int) -> Bools:
        """(N,) whether each use has a word of one of some others within `reach` words, in its sentence."""
        wanted = np.append(ranges(others.firsts, others.stops - others.firsts), np.iinfo(np.int64).max)
        windows = (batch.around(sides, reach) for batch in self.in_batches())
        return np.concatenate([(wanted[np.searchsorted(wanted, window)] == window).any(axis=1) for window in windows])

    def order_by(self, side: Side) -> Ints:
        """The alphabetical order of the words on one side, going outwards, whatever their case. Ties keep their order.

        A use at the edge of its sentence comes first.
        """
        stream = self.stream
        batches = [stream.types_at(batch.around(side, _SORTED_WORDS)).astype(np.int32) for batch in self.in_batches()]
        types = np.concatenate(batches)
        present = np.unique(np.append(types, NOTHING))
        keys = list(map(_alphabetical_key, stream.spellings(present)))
        ranks = {key: rank for rank, key in enumerate(sorted(set(keys)))}
        return np.lexsort(np.array([ranks[key] for key in keys])[np.searchsorted(present, types)].T[::-1])


def _alphabetical_key(spelling: str) -> tuple[str, str]:
    """Accents only decide between words that are otherwise the same, so *école* comes before *eden*."""
    letters = unicodedata.normalize("NFKD", spelling).casefold()
    return "".join(letter for letter in letters if not unicodedata.combining(letter)), letters
