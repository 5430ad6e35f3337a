"""The shares of the senses in two spans, as they are and as they would be with the dates shuffled.

Dates are shuffled by document, since the uses in one document are not independent, and within genres if the model has
shares by genre. The uses' probabilities are those made without φ[t], since the others have already seen the dates.
"""

from dataclasses import dataclass

import numpy as np

from scan_core.arrays import Bools, Floats, Ints, group_sums, kernel, normalise
from scan_core.senses.model import SenseModel
from scan_core.spans import Span

SHUFFLES = 999
# A use's side has a bit for each span that holds it. Spans that overlap can both do so.
_REFERENCE = 1
_FOCUS = 2
_BOTH = _REFERENCE | _FOCUS
# The linear congruential generator of drand48.
_MULTIPLIER = 25214903917
_INCREMENT = 11
_STATE_MASK = 2**48 - 1


@dataclass(frozen=True)
class Shuffled:
    """Row 0 holds the real shares, and each further row those of one shuffle."""

    before: Floats  # (1 + SHUFFLES, K)
    after: Floats


def shuffled_shares(model: SenseModel, reference: Span, focus: Span) -> Shuffled | None:
    """The senses' shares in two spans, as they are and after each shuffle. None if either span has no use."""
    snippets = model.snippets
    in_reference = reference.holds(snippets.dates)
    in_focus = focus.holds(snippets.dates)
    if not in_reference.any() or not in_focus.any():
        return None
    sides = np.zeros(len(snippets), np.int64)
    sides[in_reference] |= _REFERENCE
    sides[in_focus] |= _FOCUS
    uses = np.flatnonzero(sides)

    # A document whose uses have different dates counts once for each side that they are on.
    keys = snippets.documents[uses] * (_BOTH + 1) + sides[uses]
    _, firsts, document_of_use = np.unique(keys, return_index=True, return_inverse=True)
    order = np.argsort(firsts)  # the order of the uses, which does not depend on that of uploading
    sums = group_sums(document_of_use, model.undated[uses], len(firsts))[order]
    first_uses = uses[firsts[order]]
    document_sides = sides[first_uses]

    strata = []
    if model.by_genre is not None:
        strata = _genres_in_both_spans(snippets.genres[first_uses], document_sides)
    if not strata:
        strata = [np.ones(len(first_uses), bool)]
    shares = np.zeros((2, 1 + SHUFFLES, model.senses))
    for members in strata:
        shares += sums[members].sum() * normalise(_shuffled_totals(sums[members], document_sides[members]))
    return Shuffled(*normalise(shares))


def _genres_in_both_spans(genres: Ints, sides: Ints) -> list[Bools]:
    """The documents of each genre that occurs in both spans."""
    of_each_genre = (genres == genre for genre in np.unique(genres))
    return [members for members in of_each_genre if np.bitwise_or.reduce(sides[members]) == _BOTH]


def share_in_common_genres(model: SenseModel, reference: Span, focus: Span) -> float:
    """The share of a span's uses whose genre occurs in the other span, for the span where that is less."""
    earlier, later = (model.snippets.genres[span.holds(model.snippets.dates)] for span in (reference, focus))
    return float(min(np.isin(earlier, later).mean(), np.isin(later, earlier).mean()))


def p_value(statistics: Floats) -> float:
    """The share of all rows whose statistic is at least that of row 0."""
    return float(np.mean(statistics >= statistics[0] - 1e-12))


@kernel
def _shuffled_totals(sums: Floats, sides: Ints) -> Floats:
    """(2, 1 + SHUFFLES, K) each span's total of the documents' (D, K) sums, as it is and after each shuffle.

    `sides` is shuffled in place, by Fisher and Yates's method, in the same pass that sums. With NumPy's generator, the
    whole takes three times as long.
    """
    totals = np.zeros((2, 1 + SHUFFLES, sums.shape[1]))
    state = 1
    for shuffle in range(1 + SHUFFLES):
        for document in range(len(sides)):
            if shuffle > 0:
                state = (state * _MULTIPLIER + _INCREMENT) & _STATE_MASK
                remaining = len(sides) - document
                other = document + (((state >> 17) * remaining) >> 31)  # the top 31 bits, scaled to those that remain
                sides[document], sides[other] = sides[other], sides[document]
            if sides[document] & _REFERENCE:
                for sense in range(sums.shape[1]):
                    totals[0, shuffle, sense] += sums[document, sense]
            if sides[document] & _FOCUS:
                for sense in range(sums.shape[1]):
                    totals[1, shuffle, sense] += sums[document, sense]
    return totals
