"""The shares of the senses in two spans, as they are and as they would be with the dates shuffled.

Dates are shuffled by document, since the uses in one document are not independent, and within genres if the model has
shares by genre. The uses' probabilities are those made without φ[t], since the others have already seen the dates.
"""

from dataclasses import dataclass

import numpy as np

from scan_core.arrays import Floats, Ints, group_sums, kernel, normalise
from scan_core.periods import Span
from scan_core.senses.model import SenseModel

SHUFFLES = 999


@dataclass(frozen=True)
class Shuffled:
    """Row 0 holds the real shares, and each further row those of one shuffle."""

    before: Floats  # (1 + SHUFFLES, K)
    after: Floats


def shuffled_shares(model: SenseModel, reference: Span, focus: Span) -> Shuffled | None:
    """None if either span has no use."""
    snippets = model.snippets
    sides = reference.holds(snippets.years) + 2 * focus.holds(snippets.years)
    chosen = np.flatnonzero(sides)
    if not (sides & 1).any() or not (sides & 2).any():
        return None
    places = snippets.documents[chosen] * 4 + sides[chosen]
    _, firsts, documents = np.unique(places, return_index=True, return_inverse=True)
    order = np.argsort(firsts)  # the order of the uses, which does not depend on that of uploading
    sums = group_sums(documents, model.undated[chosen], len(firsts))[order]
    heads = chosen[firsts[order]]
    genres = snippets.genres[heads] * (model.by_genre is not None)
    strata = [own for genre in np.unique(genres) if np.bitwise_or.reduce(sides[heads[own := genres == genre]]) == 3]
    shares = np.zeros((2, 1 + SHUFFLES, model.senses))
    for own in strata or [np.ones(len(heads), bool)]:
        shares += sums[own].sum() * normalise(_dealt(sums[own], sides[heads[own]]))
    return Shuffled(*normalise(shares))


def share_in_common_genres(model: SenseModel, reference: Span, focus: Span) -> float:
    """The share of a span's uses whose genre occurs in the other span, for the span where that is less."""
    earlier, later = (model.snippets.genres[span.holds(model.snippets.years)] for span in (reference, focus))
    return float(min(np.isin(earlier, later).mean(), np.isin(later, earlier).mean()))


def p_value(statistics: Floats) -> float:
    """The share of all rows whose statistic is at least that of row 0."""
    return float(np.mean(statistics >= statistics[0] - 1e-12))


def false_discovery_rates(p_values: Floats) -> Floats:
    """Benjamini and Hochberg's q-values."""
    order = np.argsort(p_values)[::-1]
    rates = np.empty(len(order))
    rates[order] = np.minimum.accumulate(p_values[order] * len(order) / np.arange(len(order), 0, -1))
    return rates


@kernel
def _dealt(sums: Floats, sides: Ints) -> Floats:
    """(2, 1 + SHUFFLES, K) sums over the documents whose side has bit 0 set, and bit 1."""
    totals = np.zeros((2, 1 + SHUFFLES, sums.shape[1]))
    state = 1
    for shuffle in range(1 + SHUFFLES):
        for document in range(len(sides)):
            if shuffle:
                state = (state * 25214903917 + 11) & 0xFFFFFFFFFFFF
                other = document + (((state >> 17) * (len(sides) - document)) >> 31)
                sides[document], sides[other] = sides[other], sides[document]
            for side in range(2):
                if sides[document] >> side & 1:
                    for sense in range(sums.shape[1]):
                        totals[side, shuffle, sense] += sums[document, sense]
    return totals
