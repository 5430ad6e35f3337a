"""How well a dictionary covers a word: the evidence for a sense that it lacks, and its senses that fell out of use."""

import numpy as np
from scipy.special import betaincinv

from scan_core.arrays import Bools
from scan_core.senses.model import SenseModel

_CONFIDENCE = 0.95
_STRAYS = 0.05  # the part of a sense's uses that may be misread, and so come after its end
_DWINDLED = 0.1  # of a sense's former share
_LEAST_EXPECTED = 5  # documents. Where fewer would have had the sense anyway, its absence says nothing


def evidence_for(model: SenseModel, uses: Bools) -> float:
    """From 0 to 1: the share of the word's documents that hold some uses, at the least.

    It is the lower end of a one-sided 95% interval, so one odd quotation counts for little.
    """
    documents = model.snippets.documents
    hits, total = len(np.unique(documents[uses])), len(np.unique(documents))
    return float(betaincinv(hits, total - hits + 1, 1 - _CONFIDENCE)) if hits else 0.0


def last_year_in_use(model: SenseModel, uses: Bools) -> int | None:
    """The year after which a sense has only strays, if the word went on without it. Otherwise None."""
    years, documents = model.snippets.years, model.snippets.documents
    if not uses.any():
        return None
    last = int(np.quantile(years[uses], 1 - _STRAYS, method="higher"))
    later = years > last
    had, before, has, after = (len(np.unique(documents[rows])) for rows in (uses & ~later, ~later, uses & later, later))
    expected = after * had / before
    return last if expected >= _LEAST_EXPECTED and has <= _DWINDLED * expected else None
