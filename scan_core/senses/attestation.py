"""When a sense is first securely attested."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from scan_core.arrays import Bools, Ints
from scan_core.senses.likeness import centroids, directions
from scan_core.senses.model import SenseModel

SECURE = 0.95  # the least probability of a secure use
SECURE_UNDATED = 0.9  # the same without its date, so that the date alone cannot make it secure
CANDIDATES = 10
_ATYPICAL = 0.25  # the part of a sense's uses, those farthest from its centroid, that are never secure


@dataclass(frozen=True)
class Attestation:
    first: int | None  # the earliest secure use
    candidates: Ints  # the sense's earliest uses from before it


def attestations(model: SenseModel, confirmed: Sequence[int] = ()) -> list[Attestation]:
    """One for each sense. The `confirmed` uses are secure, whatever the model thinks of them."""
    secure = secure_uses(model)
    secure[list(confirmed)] = True
    by_date = np.argsort(model.snippets.years, kind="stable")
    found = []
    for sense in range(model.senses):
        uses = by_date[model.likeliest[by_date] == sense]
        doubtful = int(np.argmax(np.append(secure[uses], True)))  # how many come before the first secure one
        first = int(uses[doubtful]) if doubtful < len(uses) else None
        found.append(Attestation(first, uses[: min(doubtful, CANDIDATES)]))
    return found


def secure_uses(model: SenseModel) -> Bools:
    """(N,) the uses that surely have the sense under which they are counted.

    A probability only says that no other sense fits better. So where there are vectors, and other senses to mistake it
    for, a use must also be typical of its own.
    """
    rows, senses = np.arange(len(model.snippets)), model.likeliest
    secure = (model.probabilities[rows, senses] >= SECURE) & (model.undated[rows, senses] >= SECURE_UNDATED)
    vectors = model.snippets.vectors
    if model.snippets.space and vectors is not None and model.senses > 1:
        nearness = (directions(vectors) @ centroids(vectors, model.probabilities).T)[rows, senses]
        for sense in np.unique(senses):
            own = senses == sense
            secure[own] &= nearness[own] >= np.quantile(nearness[own], _ATYPICAL, method="lower")
    return secure
