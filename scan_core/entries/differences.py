"""How the senses of two models of one word differ."""

from dataclasses import dataclass

import numpy as np

from scan_core.arrays import Floats, Ints
from scan_core.entries.identity import Partition, jaccard
from scan_core.entries.view import View


@dataclass(frozen=True)
class Difference:
    ids: list[str]  # (U,) the senses of the new view, then those that only the old one has
    shared: Floats  # (U, U) the uses that had the first sense and now have the second
    moved: Ints  # the uses of the new view that had another sense
    former: Ints  # like `moved`: that sense, as its place in `ids`

    @classmethod
    def of(cls, old: View, new: View) -> "Difference":
        ids = list(dict.fromkeys([*new.ids, *old.ids]))
        before, after = (
            Partition(
                view.model.snippets.spots, np.array([ids.index(sense) for sense in view.ids])[view.model.likeliest], ids
            )
            for view in (old, new)
        )
        _, then, now = np.intersect1d(before.spots, after.spots, return_indices=True)
        changed = np.flatnonzero(before.senses[then] != after.senses[now])
        changed = changed[np.argsort(now[changed])]
        return cls(ids, before.shared(after), now[changed], before.senses[then[changed]])

    @property
    def overlaps(self) -> Floats:
        """(U,) Jaccard's, of each sense with its former self."""
        return jaccard(self.shared).diagonal()
