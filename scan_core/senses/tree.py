"""How the senses of a model stand to each other."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from scan_core.arrays import Bools

SenseKind = Literal["meaning", "phrase", "name", "usage"]
WORDED = "phrase", "name"  # the kinds that are known by their wording, and not by what they mean


@dataclass(frozen=True)
class Branch:
    """The place of one sense in its model's tree.

    A parent is a sense like any other, and keeps its core uses. A `usage` is a kind of use inside a meaning, told apart
    by its history. A fine sub-sense is a `meaning` with a parent.
    """

    kind: SenseKind = "meaning"
    parent: int | None = None  # a sense of the same model
    wording: str | None = None  # the text of a phrase or a name, such as "take care"


def flat(senses: int) -> tuple[Branch, ...]:
    """The tree of so many meanings, none under another."""
    return (Branch(),) * senses


def ancestors(tree: Sequence[Branch], sense: int) -> list[int]:
    """The parent of a sense, its parent, and so on."""
    parent = tree[sense].parent
    return [] if parent is None else [parent, *ancestors(tree, parent)]


def families(tree: Sequence[Branch]) -> Bools:
    """(K, K) whether the sense of a row is that of a column, or stands under it. `shares @ families` gives the sums."""
    members = np.eye(len(tree), dtype=bool)
    for sense in range(len(tree)):
        members[sense, ancestors(tree, sense)] = True
    return members


def among(tree: Sequence[Branch], kept: Iterable[int]) -> tuple[Branch, ...]:
    """The tree of some senses, in their order. One whose parent is gone hangs from the nearest that is left.

    A usage that is left under nothing is a meaning.
    """
    places = {int(sense): place for place, sense in enumerate(kept)}

    def branch(sense: int) -> Branch:
        parent = next((places[above] for above in ancestors(tree, sense) if above in places), None)
        is_orphan = parent is None and tree[sense].kind == "usage"
        return Branch() if is_orphan else replace(tree[sense], parent=parent)

    return tuple(map(branch, places))
