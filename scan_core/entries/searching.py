"""Searching a model's uses for an editor: for early ones of a sense, and for those that are like a given one."""

from collections.abc import Sequence

import numpy as np

from scan_core.arrays import Floats, Ints
from scan_core.entries.assignment import Assignment
from scan_core.senses.model import SenseModel


def best_case_for(model: SenseModel, family: Sequence[int], resorted: Assignment) -> Floats:
    """(N,) the highest probability with which each use has one of some senses, judged in three ways.

    The first is the model's own. An early date makes the model doubt a late sense, so the second is without the use's
    date. The third is without it too, once an editor's confirmed uses have `resorted` the others.
    """
    judgements = model.probabilities, model.undated, resorted.undated
    return np.max([probabilities[:, list(family)].sum(axis=1) for probabilities in judgements], axis=0)


def by_similarity(points: Floats, use: int, among: Ints) -> tuple[Ints, Floats]:
    """The other uses among some, those most like `use` first, and their cosines to it. All are rows of `points`."""
    others = among[among != use]
    cosines = (points @ points[use])[others]
    order = np.argsort(-cosines, kind="stable")
    return others[order], cosines[order]
