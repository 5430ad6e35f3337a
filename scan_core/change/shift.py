"""How far the shares of the senses moved between two spans, and whether chance explains it."""

from dataclasses import dataclass

import numpy as np

from scan_core.arrays import group_sums, jensen_shannon, normalise
from scan_core.periods import Span
from scan_core.senses.model import SenseModel

SHUFFLES = 999


@dataclass(frozen=True)
class Shift:
    change: float | None  # None if either span has no use
    p_value: float | None


def shift(model: SenseModel, reference: Span, focus: Span) -> Shift:
    """The divergence of the spans' sense shares, less its mean when the documents' dates are shuffled."""
    years = model.snippets.years
    chosen = reference.holds(years) | focus.holds(years)
    _, firsts, documents = np.unique(model.snippets.documents[chosen], return_index=True, return_inverse=True)
    order = np.argsort(firsts)  # the order of the uses, which does not depend on that of uploading
    sums = group_sums(documents, model.undated[chosen], len(firsts))[order]
    dates = years[chosen][firsts[order]]
    if not reference.holds(dates).any() or not focus.holds(dates).any():
        return Shift(None, None)
    rng = np.random.default_rng(0)
    dealt = np.stack([dates, *(rng.permutation(dates) for _ in range(SHUFFLES))])
    distances = jensen_shannon(normalise(reference.holds(dealt) @ sums), normalise(focus.holds(dealt) @ sums))
    excess = max(distances[0] - distances[1:].mean(), 0)
    return Shift(float(np.sqrt(excess)), float(np.mean(distances >= distances[0] - 1e-12)))
