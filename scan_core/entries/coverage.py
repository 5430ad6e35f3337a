"""How well a dictionary covers a word: the evidence for a sense that it lacks, and its senses that fell out of use."""

import numpy as np
from scipy.special import betaincinv

from scan_core.arrays import Bools, Ints
from scan_core.senses.model import SenseModel
from scan_core.spans import Span

_CONFIDENCE = 0.95  # of the interval whose lower end is the evidence for a sense
_STRAYS = 0.05  # the part of a sense's uses that may be misread, and so come after its end
_DWINDLED = 0.1  # a sense with no more than this part of its former share is out of use
_LEAST_EXPECTED = 5  # documents. Where fewer would have had the sense anyway, its absence says nothing


def evidence_for(model: SenseModel, uses: Bools) -> float:
    """From 0 to 1: the share of the word's documents that hold some uses, at the least.

    It is the lower end of a one-sided 95% interval, so one odd quotation counts for little.
    """
    documents = model.snippets.documents
    hits = _distinct(documents[uses])
    if not hits:
        return 0.0
    misses = _distinct(documents) - hits
    return float(betaincinv(hits, misses + 1, 1 - _CONFIDENCE))


def last_in_use(model: SenseModel, uses: Bools) -> Span | None:
    """The year, or shorter period, after which a sense has only strays, if the word went on without it."""
    if not uses.any():
        return None
    steps = model.time_steps
    documents = model.snippets.documents
    last_step = int(np.quantile(steps[uses], 1 - _STRAYS, method="higher"))
    later = steps > last_step

    # The later documents that would have the sense, had it kept its share, and those that have it.
    expected = _distinct(documents[later]) * _distinct(documents[uses & ~later]) / _distinct(documents[~later])
    observed = _distinct(documents[uses & later])
    if expected >= _LEAST_EXPECTED and observed <= _DWINDLED * expected:
        return model.step_span(last_step)
    return None


def _distinct(documents: Ints) -> int:
    return len(np.unique(documents))
