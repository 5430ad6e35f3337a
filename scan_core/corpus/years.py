"""How much text each year has."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from scan_core.arrays import Floats, Ints
from scan_core.periods import Span


@dataclass(frozen=True)
class YearTotals:
    years: Ints  # rising, each with at least one document
    documents: Ints
    tokens: Ints
    squares: Floats  # the sum of the squares of the documents' sizes

    @classmethod
    def of(cls, years: Ints, sizes: Ints, sign: int = 1) -> Self:
        """The totals of some documents. With `sign` -1, they take those documents away from a sum."""
        return cls._by_year(years, np.full(len(years), sign), sign * sizes, sign * sizes.astype(float) ** 2)

    @classmethod
    def summed(cls, parts: Sequence["YearTotals"]) -> Self:
        return cls._by_year(*map(np.concatenate, zip(*(vars(part).values() for part in parts), strict=True)))

    @classmethod
    def _by_year(cls, years: Ints, documents: Ints, tokens: Ints, squares: Floats) -> Self:
        first = years.min() if len(years) else 0
        sums = [np.bincount(years - first, weights).astype(float) for weights in (documents, tokens, squares)]
        filled = np.flatnonzero(sums[0])
        return cls(first + filled, sums[0][filled].astype(np.int64), sums[1][filled].astype(np.int64), sums[2][filled])

    @property
    def span(self) -> Span:
        return Span(int(self.years[0]), int(self.years[-1]))

    def during(self, span: Span) -> "YearTotals":
        inside = span.holds(self.years)
        return YearTotals(*(values[inside] for values in vars(self).values()))
