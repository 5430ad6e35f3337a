"""The two bodies of text that a survey compares. Side 0 is the reference, and side 1 the focus.

Along a time axis they are the halves of the text, over which samples are spread. Each word then finds its own sides.
"""

import zlib
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np

from scan_core.arrays import Bools, Floats, Ints, normalise
from scan_core.index.index import Index
from scan_core.surveys.axis import OFF_AXIS, Axis

REFERENCE = 0
FOCUS = 1
SIDES = REFERENCE, FOCUS
NEITHER = -1
_LEAST_AUTHORS = 5  # on each side, for authors to be the independent sources rather than documents


@dataclass(frozen=True)
class Sides:
    index: Index
    of_rows: Ints  # (rows,) each document's side, or `NEITHER`
    chances: Floats  # (rows,) that a use in the document is eligible. They are below 1 where a field is held constant
    strata: Ints  # (rows,) documents are shuffled only among those of one stratum
    keys: Ints  # (rows,) a hash of each document's id
    axis: Axis | None = None

    @classmethod
    def of(cls, index: Index, reference: Bools, focus: Bools) -> Self:
        """The sides of two sets of documents. A document that is in both is in neither."""
        of_rows = np.full(len(reference), NEITHER, np.int8)
        of_rows[reference & ~focus] = REFERENCE
        of_rows[focus & ~reference] = FOCUS
        hashes = (zlib.crc32(key.encode()) >> 1 for pack in index.packs for key in pack.keys)
        keys = np.fromiter(hashes, np.int64, len(of_rows))
        return cls(index, of_rows, (of_rows != NEITHER).astype(float), np.zeros(len(of_rows), np.int64), keys)

    @classmethod
    def along(cls, axis: Axis) -> Self:
        is_late = axis.of_rows >= axis.middle
        return replace(cls.of(axis.index, (axis.of_rows != OFF_AXIS) & ~is_late, is_late), axis=axis)

    @property
    def times(self) -> Ints:
        """(rows,) each document's period. Two given sides are an axis of two periods, with one place to cut it."""
        return self.axis.of_rows if self.axis else self.of_rows

    @property
    def documents(self) -> Ints:
        """(2,) the number of documents on each side."""
        return np.bincount(self.of_rows[self.of_rows != NEITHER], minlength=2)

    @cached_property
    def tokens(self) -> Floats:
        """(2,) the eligible words of text on each side."""
        has_side = self.of_rows != NEITHER
        eligible = self.index.sizes * self.chances
        return np.bincount(self.of_rows[has_side], eligible[has_side], 2).astype(float)

    @property
    def tokens_before(self) -> Ints | Floats:
        """(T + 1,) the words of text before each cut."""
        return self.axis.tokens_before if self.axis else np.cumsum([0, *self.tokens])

    @cached_property
    def sources(self) -> Ints:
        """(rows,) a code that the documents of one author share. If a side has few authors, no two share one."""
        sources = self.index.sources
        fewest = min(len(np.unique(sources[self.of_rows == side])) for side in SIDES)
        return sources if fewest >= _LEAST_AUTHORS else self.index.ranks

    def overlap(self, values: Ints) -> float:
        """From 0 to 1: how much of their make-up the sides share, given (rows,) each document's value of a field."""
        return float(self._make_up(values).min(axis=0).sum())

    def holding(self, values: Ints) -> Self:
        """The sides, thinned so that each value of a field has the same share of both. They must overlap."""
        shares = self._make_up(values)
        kept = shares.min(axis=0) / np.maximum(shares, 1e-12)
        kept /= kept.max(axis=1, keepdims=True)  # so that no more is thinned than need be
        chances = np.where(self.of_rows == NEITHER, 0, kept[self.of_rows, values])
        of_rows = np.where(chances > 0, self.of_rows, NEITHER).astype(np.int8)
        return replace(self, of_rows=of_rows, chances=chances, strata=values)

    def _make_up(self, values: Ints) -> Floats:
        """(2, values) each value's share of the text of each side."""
        tokens = [np.bincount(values, np.where(self.of_rows == side, self.index.sizes, 0)) for side in SIDES]
        return normalise(np.stack(tokens))
