"""When a sense is first securely attested."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from scan_core.arrays import Bools, Floats, Ints
from scan_core.senses.likeness import centroids, directions
from scan_core.senses.model import SenseModel

SECURE = 0.95  # the least probability of a secure use
SECURE_UNDATED = 0.9  # the same without its date, so that the date alone cannot make it secure
CANDIDATES = 10  # the most uses that are offered as earlier attestations
_ATYPICAL = 0.25  # the part of a sense's uses, those farthest from its centroid, that are never secure


@dataclass(frozen=True)
class Attestation:
    first: int | None  # the earliest secure use
    candidates: Ints  # the sense's earliest uses from before it


def attestations(model: SenseModel, confirmed: Sequence[int] = ()) -> list[Attestation]:
    """One for each sense. The `confirmed` uses are secure, whatever the model thinks of them."""
    secure = secure_uses(model)
    secure[list(confirmed)] = True
    by_date = np.argsort(model.snippets.dates.first_days, kind="stable")
    return [_attestation(by_date[model.likeliest[by_date] == sense], secure) for sense in range(model.senses)]


def _attestation(uses: Ints, secure: Bools) -> Attestation:
    """The attestation of the sense that has these uses, which are in order of date."""
    secure_positions = np.flatnonzero(secure[uses])
    if not len(secure_positions):
        return Attestation(None, uses[:CANDIDATES])
    first = secure_positions[0]
    return Attestation(int(uses[first]), uses[: min(first, CANDIDATES)])


def estimated(model: SenseModel, attested: Sequence[Attestation], uses: Ints, word_uses: Ints) -> Bools:
    """(T,) the periods in which the share of a sense, or of several together, rests on no use.

    They are those without the word, and those without the sense before it is attested: securely, if it ever is. So a
    doubtful stray does not vouch for the silence after it. `uses` and `word_uses` (T,) count the sense and the word.
    """
    first_period = min((model.use_periods[sense.first] for sense in attested if sense.first is not None), default=0)
    is_before = (uses.cumsum() == 0) | (np.arange(len(uses)) < first_period)
    return (is_before & (uses == 0)) | (word_uses == 0)


def secure_uses(model: SenseModel) -> Bools:
    """(N,) the uses that surely have the sense under which they are counted. None of them is unread.

    A probability only says that no other sense fits better. So where there are vectors, and other senses to mistake it
    for, a use must also be typical of its own.
    """
    rows = np.arange(len(model.snippets))
    senses = model.likeliest
    secure = (model.probabilities[rows, senses] >= SECURE) & (model.undated[rows, senses] >= SECURE_UNDATED)
    is_read = model.snippets.is_read
    secure &= is_read
    vectors = model.snippets.vectors
    if model.snippets.space and vectors is not None:
        secure[is_read] &= typical_uses(directions(vectors), model.probabilities[is_read], senses[is_read])
    return secure


def typical_uses(points: Floats, probabilities: Floats, senses: Ints) -> Bools:
    """(N,) the points (N, S) that are not among the farthest from the centre of their sense, if there are several."""
    is_typical = np.ones(len(points), bool)
    if probabilities.shape[1] > 1:
        nearness = (points @ centroids(points, probabilities).T)[np.arange(len(points)), senses]
        for sense in np.unique(senses):
            in_sense = senses == sense
            is_typical[in_sense] = nearness[in_sense] >= np.quantile(nearness[in_sense], _ATYPICAL, method="lower")
    return is_typical
