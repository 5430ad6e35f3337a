"""Years that a text names. It was mostly written in such a year or soon after it, and seldom before."""

import numpy as np

from scan_core.arrays import Floats, Ints
from scan_core.dating.texts import Texts
from scan_core.periods import Periods

SHAPES = 6


def named_years(texts: Texts, grid: Periods) -> tuple[Ints, Ints]:
    """The tokens that are years near the corpus's own, and those years."""
    values = np.array([int(form) if len(form) == 4 and form.isdecimal() else -99_999 for form in texts.forms], int)
    values = values[texts.types]
    tokens = np.flatnonzero((values >= max(grid.start - 100, 1000)) & (values <= grid.span.end + 30))
    return tokens, values[tokens]


def year_shapes(years: Ints, grid: Periods) -> Floats:
    """(G, SHAPES) curves over the grid for the years that one text names. Calibration weighs them."""
    lags = (np.arange(grid.count)[:, None] - (years - grid.start) // grid.width) * grid.width
    latest, after, distance = lags.min(axis=1), lags >= 0, np.abs(lags)
    curves = [lags == 0, *(after * np.exp(-distance / scale) for scale in (3, 15)), ~after * np.exp(-distance / 3)]
    return np.stack(
        [*(curve.max(axis=1) for curve in curves), latest >= 0, (latest >= 0) * np.exp(-np.abs(latest) / 40)], axis=1
    )
