"""The passages in which a survey reads.

A document is cut in the same places whatever the word. So a use has one vector, which later surveys can take over.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np

from scan_core.arrays import Ints, kernel
from scan_core.index.rows import by_pack
from scan_core.targets.stream import ABBREVIATION, NOTHING, Stream
from scan_core.text.tokens import SENTENCE

WIDTH = 24  # tokens. A longer sentence is read in overlapping passages
_MARGIN = 4  # the least tokens between a use and a cut through its sentence
_LONGEST_SENTENCE = 1024  # a document is also cut at each multiple of this, since it may have no stops


@dataclass(frozen=True)
class Passages:
    """The passages of P tokens."""

    firsts: Ints  # (P,) positions
    lasts: Ints
    served: Ints  # (P, WIDTH) the positions of the tokens whose passage it is, and then `NOTHING`

    @classmethod
    def around(cls, stream: Stream, positions: Ints) -> Self:
        order = np.argsort(positions)
        rows = stream.rows_at(positions[order])
        edges = np.empty((len(positions), 4), np.int64)
        for pack, stretch, documents in by_pack(stream.index, rows):
            openings = stream.bounds[rows[stretch]]
            offsets = positions[order[stretch]] - openings
            inside = _edges(pack.types, pack.gaps, pack.lengths, pack.bounds, documents, offsets)
            edges[order[stretch]] = openings[:, None] + inside
        served = edges[:, 2:3] + np.arange(WIDTH)
        return cls(edges[:, 0], edges[:, 1], np.where(served < edges[:, 3:], served, NOTHING))


@kernel
def _edges(types: Ints, gaps: Ints, lengths: Ints, bounds: Ints, documents: Ints, offsets: Ints) -> Ints:
    """(P, 4) for a token of each document: its passage's first and last, and the first and stop of those it serves."""
    edges = np.empty((len(offsets), 4), np.int64)
    for token in range(len(offsets)):
        opening = bounds[documents[token]]
        size = bounds[documents[token] + 1] - opening

        def opens_sentence(offset: int, opening: int) -> bool:
            at = opening + offset
            return offset % _LONGEST_SENTENCE == 0 or (gaps[at] == SENTENCE and lengths[types[at - 1]] > ABBREVIATION)

        first = offsets[token]
        while not opens_sentence(first, opening):
            first -= 1
        stop = offsets[token] + 1
        while stop < size and not opens_sentence(stop, opening):
            stop += 1
        inner = stop - first - 2 * _MARGIN
        count = max(-(-inner // (WIDTH - 2 * _MARGIN)), 1)
        part = 0
        while part + 1 < count and first + _MARGIN + inner * (part + 1) // count <= offsets[token]:
            part += 1
        served = first + (_MARGIN + inner * part // count if part else 0)
        served_stop = first + _MARGIN + inner * (part + 1) // count if part + 1 < count else stop
        start = max(min((served + served_stop - WIDTH) // 2, stop - WIDTH), first)
        edges[token] = start, min(start + WIDTH, stop) - 1, served, served_stop
    return edges
