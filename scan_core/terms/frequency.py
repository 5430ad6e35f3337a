"""How often a target occurs in each period."""

from dataclasses import dataclass

import numpy as np
from scipy.special import gammaincinv

from scan_core.arrays import Bools, Floats, Ints
from scan_core.index.index import Index
from scan_core.index.rows import dates_of, sizes_of
from scan_core.periods import Periods
from scan_core.targets.uses import DocumentCounts

_INTERVAL = 0.05, 0.95  # the quantiles that bound a rate


@dataclass(frozen=True)
class PeriodCount:
    """A target in one period. The count and rates are None where there is no text."""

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
    text = index.date_totals(rows)
    text = text.take(periods.holds(text.dates))
    tokens = periods.tally(text.dates, text.tokens)
    uses = uses.among(index.alive if rows is None else rows)
    dates = dates_of(index, uses.rows)
    is_held = periods.holds(dates)
    period_of_document = np.where(is_held, periods.of(dates), periods.count)

    def tally(weights: Ints | None = None) -> Ints:
        return np.bincount(period_of_document, weights, periods.count + 1)[:-1].astype(np.int64)

    counts = tally(uses.counts)
    per_token = 1 / np.maximum(tokens, 1)
    rate = counts * per_token
    # This is the sum of (uses - rate * size)² over all documents, multiplied out so that only those with uses are read.
    scatter = (
        tally(uses.counts**2)
        - 2 * rate * tally(uses.counts * sizes_of(index, uses.rows))
        + rate**2 * np.bincount(periods.of(text.dates), text.squares, periods.count)
    )
    lower, upper = _count_interval(counts, scatter)

    def per_million(values: Floats | Ints) -> list[float | None]:
        rates = (1e6 * per_token * values).round(4).tolist()
        return [rate if size else None for rate, size in zip(rates, tokens, strict=True)]

    rates = per_million(counts)
    lower_rates = per_million(lower)
    upper_rates = per_million(upper)
    documents = tally()
    return [
        PeriodCount(
            count=int(counts[period]) if tokens[period] else None,
            tokens=int(tokens[period]),
            documents=int(documents[period]),
            per_million=rates[period],
            lower=lower_rates[period],
            upper=upper_rates[period],
        )
        for period in range(periods.count)
    ]


def _count_interval(counts: Ints, scatter: Floats) -> tuple[Floats, Floats]:
    """The lower and upper bound of each count: Poisson's, as if the uses came in bursts that explain their scatter."""
    low, high = _INTERVAL
    burst_sizes = np.maximum(scatter / np.maximum(counts, 1), 1)
    lower = np.where(counts > 0, gammaincinv(np.maximum(counts, 1) / burst_sizes, low), 0)
    upper = gammaincinv(counts / burst_sizes + 1, high)
    return lower * burst_sizes, upper * burst_sizes
