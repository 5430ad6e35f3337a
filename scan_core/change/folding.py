"""Sub-senses counted with the sense that they stand under.

A meaning is judged with all its sub-senses, so it does not fall because one of them took its uses. A word is scored
with the phrases and names under a meaning folded into it, since they come and go while the meaning stays.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from scan_core.arrays import Bools, Floats
from scan_core.senses.model import SenseModel
from scan_core.senses.tree import WORDED, Branch, ancestors, families


def are_folded(tree: Sequence[Branch]) -> Bools:
    """(K,) the phrases and names that stand under another sense."""
    return np.array([branch.kind in WORDED and branch.parent is not None for branch in tree])


def folding(tree: Sequence[Branch]) -> Floats:
    """(K, K) 1 where the sense of a row is scored under that of a column."""
    is_folded = are_folded(tree)
    lines = ([sense, *ancestors(tree, sense)] for sense in range(len(tree)))
    return np.eye(len(tree))[[next(kin for kin in line if not is_folded[kin]) for line in lines]]


def with_sub_senses(model: SenseModel, sense: int) -> SenseModel:
    """The model in which a sense has the uses of its sub-senses too, both as counted and without regard to dates."""
    is_member = families(model.tree)[:, sense]
    undated = np.where(is_member, 0, model.undated)
    undated[:, sense] = model.undated[:, is_member].sum(axis=1)
    return replace(model, undated=undated, assigned=np.where(is_member[model.likeliest], sense, model.likeliest))
