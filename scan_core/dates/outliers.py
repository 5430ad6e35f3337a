"""Years that lie far from the rest of a corpus, and are likely mistakes."""

from collections.abc import Mapping

import numpy as np

_LEAST_GAP = 50  # years; a gap no longer than this parts nothing from the rest
_MOST_STRAYS = 0.25  # the share of the documents, at each end, that may be outliers
_ROUNDING = 1e-9


def outlying_years(documents_by_year: Mapping[int, int]) -> list[int]:
    """The years of a few documents that a gap parts from the rest, if it is longer than the rest's own span.

    The rest begins as the middle half of the documents, and takes in each year that is near enough.
    """
    years = sorted(documents_by_year)
    if len(years) < 2:
        return []
    counts = [documents_by_year[year] for year in years]
    shares = np.cumsum(counts) / max(sum(counts), 1)
    first = int(np.searchsorted(shares, _MOST_STRAYS, "right"))
    last = int(np.searchsorted(shares, 1 - _MOST_STRAYS - _ROUNDING))
    while True:
        reach = max(years[last] - years[first], _LEAST_GAP)
        if first > 0 and years[first] - years[first - 1] <= reach:
            first -= 1
        elif last < len(years) - 1 and years[last + 1] - years[last] <= reach:
            last += 1
        else:
            return years[:first] + years[last + 1 :]
