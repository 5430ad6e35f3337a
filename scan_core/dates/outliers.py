"""Years that are likely mistakes: those far from the rest of a corpus, and those that are yet to come."""

import datetime
from collections.abc import Collection, Mapping

import numpy as np

from scan_core.spans import Span

# The strays at each end are no more than ten documents or a twentieth of all, and never over a quarter.
_FEW_STRAYS = 10
_STRAY_SHARE = 0.05
_MOST_STRAY_SHARE = 0.25
_FIRST_CENTURY = range(100)
_ANCIENT_BEFORE = 1000


def usual_span(documents_by_year: Mapping[int, int]) -> Span:
    """The years that default periods cover: all but those of a few documents far from the rest, or in the future.

    >>> str(usual_span({195: 1, 1900: 20, 1999: 20}))
    '1900..1999'
    """
    years = sorted(documents_by_year)
    totals = np.cumsum([documents_by_year[year] for year in years])
    strays = min(max(_FEW_STRAYS, _STRAY_SHARE * totals[-1]), _MOST_STRAY_SHARE * totals[-1])
    first = int(np.searchsorted(totals, strays, "right"))
    last = int(np.searchsorted(totals, totals[-1] - strays))
    if not is_future(years[last]):
        years = [year for year in years if not is_future(year)]
    while True:
        reach = _longest_gap(years[last] - years[first])
        if first > 0 and years[first] - years[first - 1] <= reach:
            first -= 1
        elif last < len(years) - 1 and years[last + 1] - years[last] <= reach:
            last += 1
        else:
            return Span(years[first], years[last])


def _longest_gap(span: int) -> int:
    """How far a year may lie from others that span so many years, and still belong with them."""
    return max(2 * span, min(max(10 * span, 50), 100))


def is_future(year: int) -> bool:
    """Whether a year lies after the next. What is forthcoming often bears next year's date."""
    return year > datetime.date.today().year + 1


def doubtful_years(arriving: Mapping[int, int], stored: Mapping[int, int]) -> dict[int, str]:
    """The years of some new documents that may be typos, each with why. Both give the documents of each year."""
    if not arriving:
        return {}
    together = {year: arriving.get(year, 0) + stored.get(year, 0) for year in (*arriving, *stored)}
    usual = usual_span(together)
    is_ancient = _any_ancient(stored) or _any_ancient([year for year in arriving if year not in _FIRST_CENTURY])
    doubts = {}
    for year in sorted(arriving):
        if is_future(year):
            doubts[year] = f"The year {year} lies in the future."
        elif not usual.start <= year <= usual.end:
            doubts[year] = f"The year {year} lies far from the corpus's {usual}."
        elif year in _FIRST_CENTURY and not is_ancient:
            doubts[year] = f"The year {year} would be read as the first century AD."
    return doubts


def _any_ancient(years: Collection[int]) -> bool:
    return any(year < _ANCIENT_BEFORE for year in years)
