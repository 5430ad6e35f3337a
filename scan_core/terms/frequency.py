"""How often a target occurs in each period."""

from dataclasses import dataclass

import numpy as np
from scipy.special import gammaincinv

from scan_core.arrays import Bools
from scan_core.corpus.index import Index, sizes_of, year_totals, years_of
from scan_core.corpus.uses import DocumentCounts
from scan_core.periods import Periods


@dataclass(frozen=True)
class PeriodCount:
    """The count and rates are None where there is no text."""

    start: int
    end: int
    count: int | None
    tokens: int
    documents: int  # that hold the target
    per_million: float | None
    lower: float | None  # the rate's 90% interval
    upper: float | None


def frequency(index: Index, uses: DocumentCounts, periods: Periods, rows: Bools | None = None) -> list[PeriodCount]:
    """The count and rate in each period. `rows` is a mask of the documents to look at.

    A word comes in bursts, so the Poisson interval is widened by how much the documents scatter about the rate.
    """
    text = year_totals(index, rows).during(periods.span)
    tokens = periods.tally(text.years, text.tokens)
    uses = uses.among(index.alive if rows is None else rows)
    years = years_of(index, uses.rows)
    counts = periods.tally(years, uses.counts)
    per_token = 1 / np.maximum(tokens, 1)
    rate = counts * per_token
    # This is the sum of (uses - rate * size)² over all documents, multiplied out so that only those with uses are read.
    scatter = (
        periods.tally(years, uses.counts**2)
        - 2 * rate * periods.tally(years, uses.counts * sizes_of(index, uses.rows))
        + rate**2 * np.bincount(periods.of(text.years), text.squares, periods.count)
    )
    bursts = np.maximum(scatter / np.maximum(counts, 1), 1)
    lower = np.where(counts > 0, gammaincinv(np.maximum(counts, 1) / bursts, 0.05), 0) * bursts
    rates = 1e6 * per_token * np.stack([counts, lower, gammaincinv(counts / bursts + 1, 0.95) * bursts])
    columns = counts.tolist(), tokens.tolist(), periods.tally(years).tolist(), rates.T.round(4).tolist()
    return [
        PeriodCount(span.start, span.end, count if size else None, size, holding, *(own if size else [None] * 3))
        for span, count, size, holding, own in zip(periods, *columns, strict=True)
    ]
