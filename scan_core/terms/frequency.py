"""How often a target occurs in each period."""

from dataclasses import dataclass

import numpy as np
from scipy.special import gammaincinv

from scan_core.arrays import Bools, Ints
from scan_core.corpus.index import Index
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


def frequency(index: Index, uses: Ints, periods: Periods, rows: Bools | None = None) -> list[PeriodCount]:
    """`uses` (rows,) is the count in each document, and `rows` a mask of those to look at.

    A word comes in bursts, so the Poisson interval is widened by how much the documents scatter about the rate.
    """
    chosen = (index.alive if rows is None else rows) & periods.span.holds(index.years)
    years, sizes, uses = index.years[chosen], index.sizes[chosen], uses[chosen]
    groups, counts, tokens = periods.of(years), periods.tally(years, uses), periods.tally(years, sizes)
    per_token = 1 / np.maximum(tokens, 1)
    scatter = np.bincount(groups, (uses - (counts * per_token)[groups] * sizes) ** 2, periods.count)
    bursts = np.maximum(scatter / np.maximum(counts, 1), 1)
    lower = np.where(counts > 0, gammaincinv(np.maximum(counts, 1) / bursts, 0.05), 0) * bursts
    rates = 1e6 * per_token * np.stack([counts, lower, gammaincinv(counts / bursts + 1, 0.95) * bursts])
    columns = counts.tolist(), tokens.tolist(), periods.tally(years[uses > 0]).tolist(), rates.T.round(4).tolist()
    return [
        PeriodCount(span.start, span.end, count if size else None, size, holding, *(own if size else [None] * 3))
        for span, count, size, holding, own in zip(periods, *columns, strict=True)
    ]
