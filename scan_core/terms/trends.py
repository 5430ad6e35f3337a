"""Rising and falling terms, and the terms most characteristic of each period."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np
from scipy.special import xlogy

from scan_core.arrays import Bools, Floats
from scan_core.days import MEAN_YEAR
from scan_core.errors import TooLittleDataError
from scan_core.periods import Periods
from scan_core.terms.highest import highest
from scan_core.terms.lexicon import Lexicon

Fit = Literal["least_squares", "robust"]
LISTED = 1000
TREND_PERIODS = 400  # the most by default: rates are taken year by year, or more finely, unless that makes more
THIN = 0.05  # a period with under this part of the mean period's text is left out, since its rates are noise
_SHORTLISTED = 2 * LISTED  # by least squares, before a robust fit orders them anew
_MOST_PERIOD_PAIRS = 4000  # over which a robust slope is the median
_LEAST_SCORE = 1e-6  # a slope or G² up to this is only rounding
_DOCUMENTS_A_HOLDER = 5  # by default, a term must be in one document of so many, in a small corpus
TREND_DOCUMENTS = 5  # and in a larger one, in so many documents
PERIOD_DOCUMENTS = 3  # or in so many of one period's, to be typical of that


@dataclass(frozen=True)
class Trend:
    unit: int
    slope: float  # per million tokens, a year
    count: int
    documents: int
    first_per_million: float  # in the first and the last third of the periods
    last_per_million: float


class TypicalTerm(NamedTuple):
    unit: int
    score: float  # the log-likelihood ratio G² against the other periods
    documents: int  # that hold it in the period


def usual_min_documents(rows: Bools, most: int) -> int:
    """How many of some documents must hold a term, unless a user says otherwise: a fifth, from 1 to `most`."""
    return min(max(int(np.count_nonzero(rows)) // _DOCUMENTS_A_HOLDER, 1), most)


def trends(
    lexicon: Lexicon, periods: Periods, rows: Bools, rising: bool, ngram: int | None, fit: Fit, min_documents: int
) -> list[Trend]:
    """Terms by the slope of a line through their rates. `robust` is the median slope between periods (Theil-Sen)."""
    sign = 1 if rising else -1
    outside = np.flatnonzero(rows & ~lexicon.index.during(periods))  # they count, but have no part in the line
    rows = rows & lexicon.index.during(periods)
    text = lexicon.index.date_totals(rows)
    tokens = periods.tally(text.dates, text.tokens)
    used = np.flatnonzero(tokens > THIN * tokens.sum() / max(np.count_nonzero(tokens), 1))
    if len(used) < 2:
        raise TooLittleDataError("A trend needs text in two periods. Widen the years, or shorten the interval.")
    years = used * (periods.interval.months / 12 + periods.interval.days / MEAN_YEAR)  # since the first period
    weights = np.zeros(periods.count)  # of a period's count in the least-squares slope
    centred = years - years.mean()
    weights[used] = centred / (centred**2).sum() * 1e6 / tokens[used]

    documents = np.flatnonzero(rows)
    all_slopes, holding = lexicon.weighted(documents, weights[periods.of(lexicon.index.dates[documents])])
    eligible = np.flatnonzero(_is_eligible(lexicon, ngram) & (holding >= min_documents))
    units = eligible[highest(sign * all_slopes[eligible], _SHORTLISTED, above=_LEAST_SCORE)]

    counts = lexicon.by_period(periods, documents, units)
    counts_outside, holding_outside = lexicon.weighted(outside, np.ones(len(outside)))
    totals = counts.sum(axis=0) + np.rint(counts_outside[units])
    rates = counts[used] * 1e6 / tokens[used, None]
    slopes = _median_slopes(rates, years) if fit == "robust" else all_slopes[units]
    third = max(len(used) // 3, 1)
    first_rates = rates[:third].mean(axis=0)
    last_rates = rates[-third:].mean(axis=0)
    return [
        Trend(
            unit=int(units[place]),
            slope=float(slopes[place]),
            count=int(totals[place]),
            documents=int(holding[units[place]] + holding_outside[units[place]]),
            first_per_million=float(first_rates[place]),
            last_per_million=float(last_rates[place]),
        )
        for place in highest(sign * slopes, LISTED, above=_LEAST_SCORE)
    ]


def characteristic(
    lexicon: Lexicon, periods: Periods, rows: Bools, ngram: int | None, min_documents: int, count: int
) -> list[list[TypicalTerm]]:
    """The `count` terms that are most typical of each period, by how many documents hold them there."""
    documents = np.flatnonzero(rows & lexicon.index.during(periods))
    period_of_document = periods.of(lexicon.index.dates[documents])
    totals = lexicon.holding(documents).astype(float)
    is_eligible = _is_eligible(lexicon, ngram)
    by_period = []
    for period in range(periods.count):
        holding = lexicon.holding(documents[period_of_document == period])
        share_of_text = holding.sum(dtype=float) / max(totals.sum(), 1)
        units = np.flatnonzero(is_eligible & (holding >= min_documents))
        scores = signed_g2(holding[units], totals[units], share_of_text)
        best = highest(scores, count, above=_LEAST_SCORE)
        by_period.append([TypicalTerm(int(units[at]), float(scores[at]), int(holding[units[at]])) for at in best])
    return by_period


def signed_g2(here: Floats, totals: Floats, share: Floats | float) -> Floats:
    """G² for `here` of `totals` where chance gives `share` of them. It is negative for a shortfall."""
    expected = totals * share
    rest = np.maximum(totals - here, 0)
    log_ratio = xlogy(here, here / (expected + 1e-9)) + xlogy(rest, rest / (totals - expected + 1e-9))
    return 2 * log_ratio * np.sign(here - expected)


def _median_slopes(rates: Floats, years: Floats) -> Floats:
    """(units,) the median slope of (T, units) rates over pairs of periods. Very many pairs are thinned evenly."""
    early, late = np.triu_indices(len(years), 1)
    stride = 1 + len(early) // _MOST_PERIOD_PAIRS
    early = early[::stride]
    late = late[::stride]
    return np.median((rates[late] - rates[early]) / (years[late] - years[early])[:, None], axis=0)


def _is_eligible(lexicon: Lexicon, ngram: int | None) -> Bools:
    """(U,) the units that may be listed: those of `ngram` words, or else all that are terms by themselves."""
    if ngram is None:
        return ~lexicon.fragments
    is_pair = lexicon.is_pair(np.arange(len(lexicon)))
    has_length = ~is_pair if ngram == 1 else is_pair
    return has_length & ~lexicon.bound
