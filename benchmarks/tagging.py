"""Whether tagging knows a sense that the model has never seen.

The word is trained on three quarters of the uses of its other senses, and the last quarter gives the false alarms.
"""

from itertools import chain

import numpy as np

from benchmarks.judgments import HOMONYMS
from benchmarks.measure import Table
from benchmarks.words import chosen_halves
from scan_core import Periods, fit
from scan_core.arrays import Bools
from scan_core.senses.unknown import are_unknown, farthest_known

FOLDS = 4


def _alarms(word: str) -> list[tuple[Bools, Bools]]:
    """With each sense left out in turn, which of its uses are unknown, and which unseen uses of the other senses."""
    uses = HOMONYMS.uses(word, "small")
    gold = np.array([HOMONYMS.records[use]["sense"] for use in uses.documents])
    folds = np.arange(len(uses)) % FOLDS
    alarms = []
    for sense in np.unique(gold):
        is_other = gold != sense
        if is_other.sum() < 2 * FOLDS:  # too few are left to train on
            continue
        is_unknown = np.zeros(len(uses), bool)
        for fold in range(FOLDS):
            model = fit(uses.take(is_other & (folds != fold)), Periods(2000, 1, 1))
            is_unknown[folds == fold] = are_unknown(model, uses.take(folds == fold), farthest_known(model))
        alarms.append((is_unknown[~is_other], is_unknown[is_other]))
    return alarms


def unknown_senses() -> Table:
    yield "half", "left-out uses that are `none_of_these`", "as a mean over senses", "false alarms"
    by_half = {
        half: [alarms for word in words for alarms in _alarms(word)]
        for half, words in chosen_halves(HOMONYMS.index.marks).items()
    }
    for half, alarms in (by_half | {"all": list(chain.from_iterable(by_half.values()))}).items():
        caught, false = zip(*alarms, strict=True)
        yield half, np.concatenate(caught).mean(), np.mean(list(map(np.mean, caught))), np.concatenate(false).mean()


TABLES = [unknown_senses]
