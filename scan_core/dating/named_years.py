"""Years that a text names. It was mostly written in such a year or soon after it, and seldom before."""

import numpy as np

from scan_core.arrays import Floats, Ints
from scan_core.dating.texts import Texts
from scan_core.days import year_of
from scan_core.periods import Periods

SHAPES = 6
_EARLIEST = 1000  # a year is known by its four digits
_LATEST = 2099
_YEARS_BEFORE = 100  # how far before the corpus a number is still taken for a year
_YEARS_AFTER = 30
# The years over which a curve falls to 1/e:
_SOON = 3
_A_WHILE = 15
_LONG_AFTER = 40


def named_years(texts: Texts, grid: Periods) -> dict[int, Ints]:
    """The years near the corpus's own, for each text that names some."""
    tokens, years = year_tokens(texts, grid)
    owners = texts.owners[tokens]
    return {text: years[owners == text] for text in np.unique(owners).tolist()}


def year_tokens(texts: Texts, grid: Periods) -> tuple[Ints, Ints]:
    """The tokens that are years near the corpus's own, and those years."""
    values = _values(texts)
    earliest = max(grid.span.start - _YEARS_BEFORE, _EARLIEST)
    tokens = np.flatnonzero((values >= earliest) & (values <= grid.span.end + _YEARS_AFTER))
    return tokens, values[tokens]


def years_ahead(texts: Texts, grid: Periods) -> Ints:
    """(texts,) how long after the corpus's last year the latest one is that each text names, or 0."""
    values = _values(texts)
    is_later = (values > grid.span.end) & (values >= _EARLIEST) & (values <= _LATEST)
    ahead = np.zeros(len(texts), int)
    np.maximum.at(ahead, texts.owners[is_later], values[is_later] - grid.span.end)
    return ahead


def _values(texts: Texts) -> Ints:
    """(tokens,) the value of each number of four digits, and 0 for any other word."""
    return np.array([int(form) if len(form) == 4 and form.isdecimal() else 0 for form in texts.forms], int)[texts.types]


def year_shapes(years: Ints, grid: Periods) -> Floats:
    """(G, SHAPES) curves over the grid for the years that one text names. Calibration weighs them."""
    width = grid.interval.years or 1
    place_years = year_of(grid.middles)
    first_year = grid.span.start
    # (G, years) how long after each named year. Where a place has several years, those count as one.
    lags = ((place_years[:, None] - first_year) // width - (years - first_year) // width) * width
    is_after = lags >= 0
    distances = np.abs(lags)
    in_a_named_year = (lags == 0).max(axis=1)
    soon_after_one = np.where(is_after, np.exp(-distances / _SOON), 0).max(axis=1)
    a_while_after_one = np.where(is_after, np.exp(-distances / _A_WHILE), 0).max(axis=1)
    just_before_one = np.where(is_after, 0, np.exp(-distances / _SOON)).max(axis=1)
    after_all = is_after.all(axis=1)
    fading_after_all = np.where(after_all, np.exp(-distances.min(axis=1) / _LONG_AFTER), 0)
    curves = in_a_named_year, soon_after_one, a_while_after_one, just_before_one, after_all, fading_after_all
    return np.stack(curves, axis=1)
