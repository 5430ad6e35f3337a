"""What a model can say of uses that it has not seen, beyond the probabilities of their senses."""

from collections.abc import Iterable, Mapping, Sequence

import numpy as np

from scan_core.arrays import Floats, Ints, normalise
from scan_core.entries.following import recorded_senses
from scan_core.senses.model import SenseModel


def judged_by_inventory(model: SenseModel, vectors: Ints | Floats, families: Sequence[Sequence[int]]) -> Floats:
    """(N, K) the senses of new uses by an inventory's definitions alone. They are all 0 for one that fits no sense.

    `families` has, for each recorded sense, the model's senses that stand for it: none if it is rejected.
    """
    stands_for = np.zeros((len(families), model.senses))
    for recorded_sense, family in enumerate(families):
        stands_for[recorded_sense, list(family)] = 1
    recorded_probabilities = recorded_senses(model, vectors)
    probabilities = normalise(recorded_probabilities @ normalise(stands_for))
    is_rejected = np.array([not family for family in families])
    probabilities[is_rejected[recorded_probabilities.argmax(axis=1)]] = 0
    return probabilities


def words_for_sense(words: Iterable[str], sense: int, psi: Floats, word_ids: Mapping[str, int]) -> list[str]:
    """The distinct words around a use, those first that speak most for a sense.

    A word speaks for a sense by that sense's part of its column in `psi` (K, V).
    """
    support = {}
    for word in words:
        column = psi[:, word_ids[word]]
        support[word] = column[sense] / column.sum()
    return sorted(support, key=support.__getitem__, reverse=True)
