"""Rising and falling terms, and the terms most characteristic of each period."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
from scipy.special import xlogy

from scan_core.arrays import Bools, Floats, Ints
from scan_core.corpus.index import year_totals
from scan_core.errors import TooLittleDataError
from scan_core.periods import Periods
from scan_core.terms.lexicon import Lexicon

Fit = Literal["least_squares", "robust"]
LISTED = 1000
THIN = 0.05  # a period with under this part of the mean period's text is left out, since its rates are noise


@dataclass(frozen=True)
class Trend:
    unit: int
    slope: float  # per million tokens, a year
    count: int
    documents: int
    first_per_million: float  # in the first and the last third of the periods
    last_per_million: float


def trends(
    lexicon: Lexicon, periods: Periods, rows: Bools, rising: bool, ngram: int | None, fit: Fit, min_documents: int
) -> list[Trend]:
    """Terms by the slope of a line through their rates. `robust` is the median slope between periods (Theil-Sen)."""
    sign = 1 if rising else -1
    text = year_totals(lexicon.index, rows)
    tokens = periods.tally(text.years, text.tokens)
    used = np.flatnonzero(tokens > THIN * tokens.sum() / max(np.count_nonzero(tokens), 1))
    if len(used) < 2:
        raise TooLittleDataError("A trend needs text in two periods. Widen the years, or lower interval_years.")
    years = periods.starts[used].astype(float)
    weights = np.zeros(periods.count)  # of a period's count in the slope
    weights[used] = (years - years.mean()) / ((years - years.mean()) ** 2).sum() * 1e6 / tokens[used]
    chosen = np.flatnonzero(rows)
    slopes, documents = lexicon.weighted(chosen, weights[periods.of(lexicon.index.years[chosen])])
    units = _ranked(sign * slopes, _eligible(lexicon, ngram) & (documents >= min_documents), 2 * LISTED)
    counts = lexicon.by_period(periods, chosen, units)
    totals = counts.sum(axis=0)
    rates = counts[used] * 1e6 / tokens[used, None]
    slopes = slopes[units]
    if fit == "robust":
        early, late = np.triu_indices(len(used), 1)
        early, late = (own[:: 1 + len(own) // 4000] for own in (early, late))
        slopes = np.median((rates[late] - rates[early]) / (years[late] - years[early])[:, None], axis=0)
    third = max(len(used) // 3, 1)
    first, last = rates[:third].mean(axis=0), rates[-third:].mean(axis=0)
    return [
        Trend(int(units[at]), float(slopes[at]), int(totals[at]), int(documents[units[at]]), first[at], last[at])
        for at in _ranked(sign * slopes, np.ones(len(units), bool), LISTED)
    ]


def characteristic(
    lexicon: Lexicon, periods: Periods, rows: Bools, ngram: int | None, min_documents: int, count: int
) -> list[list[tuple[int, float, int]]]:
    """For each period, (unit, log-likelihood ratio G², documents), by how many documents hold a term there."""
    chosen = np.flatnonzero(rows)
    groups = periods.of(lexicon.index.years[chosen])
    totals = lexicon.holding(chosen).astype(float)
    eligible = _eligible(lexicon, ngram)
    found = []
    for period in range(periods.count):
        here = lexicon.holding(chosen[groups == period])
        units = np.flatnonzero(eligible & (here >= min_documents))
        scores = surplus(here[units], totals[units], here.sum(dtype=float) / max(totals.sum(), 1))
        top = _ranked(scores, np.ones(len(units), bool), count)
        found.append([(int(units[at]), float(scores[at]), int(here[units[at]])) for at in top])
    return found


def surplus(here: Floats, totals: Floats, share: Floats | float) -> Floats:
    """G² for `here` of `totals` where chance gives `share` of them. It is negative for a shortfall."""
    expected, rest = totals * share, np.maximum(totals - here, 0)
    ratio = xlogy(here, here / (expected + 1e-9)) + xlogy(rest, rest / (totals - expected + 1e-9))
    return 2 * ratio * np.sign(here - expected)


def _eligible(lexicon: Lexicon, ngram: int | None) -> Bools:
    if ngram is None:
        return ~lexicon.fragments
    return ((np.arange(len(lexicon)) < len(lexicon.words)) == (ngram == 1)) & ~lexicon.bound


def _ranked(scores: Floats, allowed: Bools, count: int) -> Ints:
    places = np.flatnonzero(allowed & (scores > 1e-6))
    return places[np.argsort(-scores[places], kind="stable")[:count]]
