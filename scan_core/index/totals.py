"""How much text each date has."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
import pyarrow as pa

from scan_core.arrays import Bools, Floats, Ints
from scan_core.dates.outliers import usual_span
from scan_core.days import YEAR, Dates
from scan_core.periods import Periods
from scan_core.spans import Span

_NEARLY_ALL = 0.9  # of the documents


@dataclass(frozen=True)
class DateTotals:
    dates: Dates  # distinct, in the order of their middles, each with at least one document
    documents: Ints
    tokens: Ints
    squares: Floats  # the sum of the squares of the documents' sizes

    @classmethod
    def of(cls, dates: Dates, sizes: Ints, sign: int = 1) -> Self:
        """The totals of some documents. With `sign` -1, they take those documents away from a sum."""
        return cls._by_date(dates, np.full(len(dates), sign), sign * sizes, sign * sizes.astype(float) ** 2)

    @classmethod
    def summed(cls, parts: Sequence["DateTotals"]) -> Self:
        return cls._by_date(
            dates=Dates.joined(part.dates for part in parts),
            documents=np.concatenate([part.documents for part in parts]),
            tokens=np.concatenate([part.tokens for part in parts]),
            squares=np.concatenate([part.squares for part in parts]),
        )

    @classmethod
    def _by_date(cls, dates: Dates, documents: Ints, tokens: Ints, squares: Floats) -> Self:
        """The totals of entries that may share a date. A date that is left with no document is dropped."""
        encoded = pa.array(dates.days.astype(np.int64) * (YEAR + 1) + dates.lengths).dictionary_encode()
        keys = encoded.dictionary.to_numpy()
        codes = encoded.indices.to_numpy()
        order = np.argsort(keys)
        document_counts = np.bincount(codes, documents)
        filled = order[document_counts[order] != 0]
        return cls(
            dates=Dates(*np.divmod(keys[filled], YEAR + 1)),
            documents=document_counts[filled].astype(np.int64),
            tokens=np.bincount(codes, tokens)[filled].astype(np.int64),
            squares=np.bincount(codes, squares)[filled].astype(float),
        )

    @property
    def span(self) -> Span:
        return Span.around(self.dates)

    @property
    def usual_span(self) -> Span:
        """The span less a few far or future years."""
        years, codes = np.unique(self.dates.years, return_inverse=True)
        documents = np.bincount(codes, self.documents).astype(np.int64)
        return self.during(usual_span(dict(zip(years.tolist(), documents.tolist(), strict=True)))).span

    @property
    def precision(self) -> int:
        """The fewest days that suffice for the dates of nine tenths of the documents."""
        up_to_length = np.cumsum(np.bincount(self.dates.lengths, self.documents, YEAR + 1))
        return int(np.searchsorted(up_to_length, _NEARLY_ALL * up_to_length[-1])) or YEAR

    def span_in(self, periods: Periods) -> Span:
        """The span, less the dates that are too coarse for some periods, unless all are."""
        is_fine = ~periods.too_coarse(self.dates)
        return Span.around(self.dates[is_fine]) if is_fine.any() else self.span

    def during(self, span: Span) -> "DateTotals":
        return self.take(span.holds(self.dates))

    def take(self, chosen: Bools) -> "DateTotals":
        return DateTotals(self.dates[chosen], self.documents[chosen], self.tokens[chosen], self.squares[chosen])
