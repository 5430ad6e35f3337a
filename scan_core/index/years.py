"""How much text each year has."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from scan_core.arrays import Floats, Ints
from scan_core.dates.outliers import usual_span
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
        return cls._by_year(
            years=np.concatenate([part.years for part in parts]),
            documents=np.concatenate([part.documents for part in parts]),
            tokens=np.concatenate([part.tokens for part in parts]),
            squares=np.concatenate([part.squares for part in parts]),
        )

    @classmethod
    def _by_year(cls, years: Ints, documents: Ints, tokens: Ints, squares: Floats) -> Self:
        """The totals of entries that may share a year. A year that is left with no document is dropped."""
        first_year = years.min() if len(years) else 0

        def by_year(amounts: Ints | Floats) -> Floats:
            return np.bincount(years - first_year, amounts).astype(float)

        document_counts = by_year(documents)
        filled = np.flatnonzero(document_counts)
        return cls(
            years=first_year + filled,
            documents=document_counts[filled].astype(np.int64),
            tokens=by_year(tokens)[filled].astype(np.int64),
            squares=by_year(squares)[filled],
        )

    @property
    def span(self) -> Span:
        return Span(int(self.years[0]), int(self.years[-1]))

    @property
    def usual_span(self) -> Span:
        return usual_span(dict(zip(self.years.tolist(), self.documents.tolist(), strict=True)))

    def during(self, span: Span) -> "YearTotals":
        inside = span.holds(self.years)
        return YearTotals(self.years[inside], self.documents[inside], self.tokens[inside], self.squares[inside])
