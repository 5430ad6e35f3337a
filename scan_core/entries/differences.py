"""How the senses of two models of one word differ."""

from dataclasses import dataclass, replace

import numpy as np

from scan_core.arrays import Floats, Ints
from scan_core.entries.identity import Partition
from scan_core.entries.view import View
from scan_core.targets.snippets import Place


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


def changed_places(before: View, after: View) -> list[Place]:
    """The uses that two views of one model show in another sense or at another date, or that only one shows."""
    old, new = before.model.snippets, after.model.snippets
    _, old_rows, new_rows = np.intersect1d(old.spots, new.spots, return_indices=True)
    old_senses = np.array(before.ids)[before.model.likeliest[old_rows]]
    new_senses = np.array(after.ids)[after.model.likeliest[new_rows]]
    is_same = (old_senses == new_senses) & (old.dates.days[old_rows] == new.dates.days[new_rows])
    changed = np.setdiff1d(np.arange(len(new)), new_rows[is_same])
    gone = np.setdiff1d(np.arange(len(old)), old_rows)
    return [*new.places(changed), *old.places(gone)]


def _partition(view: View, ids: list[str]) -> Partition:
    """A view's uses, with its senses numbered as in `ids`."""
    columns = np.array([ids.index(sense) for sense in view.ids])
    return Partition(view.model.snippets.spots, columns[view.model.likeliest], ids)
