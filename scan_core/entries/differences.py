"""How the senses of two models of one word differ."""

from dataclasses import dataclass, replace

import numpy as np

from scan_core.arrays import Floats, Ints
from scan_core.entries.identity import Partition
from scan_core.entries.view import View


@dataclass(frozen=True)
class Difference:
    ids: list[str]  # (U,) the senses of the new view, then those that only the old one has
    shared: Floats  # (U, U) the uses that had the first sense and now have the second
    moved: Ints  # the uses of the new view that had another sense
    former: Ints  # like `moved`: that sense, as its place in `ids`

    @classmethod
    def of(cls, old: View, new: View, old_spots: Ints) -> "Difference":
        """`old_spots` are those of the old view's uses, in the revisions that the new one has."""
        ids = list(dict.fromkeys([*new.ids, *old.ids]))
        before = replace(_partition(old, ids), spots=old_spots)
        after = _partition(new, ids)
        _, old_rows, new_rows = np.intersect1d(before.spots, after.spots, return_indices=True)
        changed = np.flatnonzero(before.senses[old_rows] != after.senses[new_rows])
        changed = changed[np.argsort(new_rows[changed])]
        return cls(ids, before.shared(after), moved=new_rows[changed], former=before.senses[old_rows[changed]])

    @property
    def overlaps(self) -> Floats:
        """(U,) the Jaccard overlap of each sense with its former self."""
        both = self.shared.diagonal()
        return both / np.maximum(self.shared.sum(axis=0) + self.shared.sum(axis=1) - both, 1)


def _partition(view: View, ids: list[str]) -> Partition:
    """A view's uses, with its senses numbered as in `ids`."""
    columns = np.array([ids.index(sense) for sense in view.ids])
    return Partition(view.model.snippets.spots, columns[view.model.likeliest], ids)
