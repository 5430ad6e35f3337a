"""Where a use stands in another revision of its document.

Two revisions are aligned once, when the later is made. What is kept of that is offsets, and no text.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from scan_core.arrays import Ints
from scan_core.targets.offsets import spot_of
from scan_core.targets.snippets import Place
from scan_core.text.revisions import OffsetMap

Stretch = tuple[int, int, int]  # its start in the earlier text, its start in the later one, and its length
_CORRECTION_BYTES = 500  # beside its stretches


def unchanged_stretches(offsets: OffsetMap) -> list[Stretch]:
    """The stretches of a text that a correction kept. A word that was only given other capitals is kept too."""
    earlier, later = offsets.old.text, offsets.new.text
    if earlier == later:
        return [(0, 0, len(earlier))]
    starts, ends = offsets.old.starts, offsets.old.ends
    shifts, is_kept = offsets.shifts(starts, ends)
    for word in np.flatnonzero(~is_kept & np.r_[True, is_kept[:-1]] & np.r_[is_kept[1:], True]):
        span = offsets.respelled(starts[word], ends[word])
        if span and later[slice(*span)].lower() == earlier[starts[word] : ends[word]].lower():
            shifts[word] = span[0] - starts[word]
            is_kept[word] = True
    kept = np.flatnonzero(is_kept)
    runs = np.split(kept, np.flatnonzero((np.diff(kept) != 1) | (np.diff(shifts[kept]) != 0)) + 1)
    return [
        (int(starts[run[0]]), int(starts[run[0]] + shifts[run[0]]), int(ends[run[-1]] - starts[run[0]]))
        for run in runs
        if len(run)
    ]


@dataclass(frozen=True)
class Correction:
    """What two revisions of a document, known by their numbers, have in common."""

    earlier: int
    later: int
    version: int  # of the corpus, from which on it has the later one
    stretches: Ints  # (S, 3) see `Stretch`

    def carried(self, offsets: Ints, forwards: bool) -> Ints:
        """Some offsets of one revision in the other. One that lies in no stretch, or is -1 already, becomes -1."""
        if not len(self.stretches):
            return np.full(len(offsets), -1)
        stretches = self.stretches if forwards else self.stretches[:, [1, 0, 2]]
        stretches = stretches[np.argsort(stretches[:, 0])]
        sources, targets, lengths = stretches[np.searchsorted(stretches[:, 0], offsets, "right") - 1].T
        return np.where((sources <= offsets) & (offsets < sources + lengths), offsets - sources + targets, -1)


class Corrections:
    """All of a corpus's corrections, which carry a use from any revision to that of some version of the corpus.

    A use whose surroundings were rewritten on the way stays in the last revision that has it.
    """

    def __init__(self, corrections: Iterable[Correction] = ()) -> None:
        self._histories: dict[int, list[Correction]] = defaultdict(list)  # each revision -> all of its document's
        for correction in sorted(corrections, key=lambda correction: correction.later):
            history = self._histories[correction.earlier]
            history.append(correction)
            self._histories[correction.later] = history
        self._numbers = np.array(list(self._histories), np.int64)

    @property
    def nbytes(self) -> int:
        return sum(_CORRECTION_BYTES + history[-1].stretches.nbytes for history in self._histories.values())

    def are_of_one_document(self, number: int, other: int) -> bool:
        """Whether corrections lead from one of two revisions to the other."""
        return number in self._histories and self._histories[number] is self._histories.get(other)

    def spots(self, spots: Ints, version: int) -> Ints:
        """Some spots in the revisions that the corpus had at a version."""
        numbers, offsets = np.divmod(spots, spot_of(1, 0))
        corrected = np.flatnonzero(np.isin(numbers, self._numbers))
        if not len(corrected):
            return spots
        carried = spots.copy()
        corrected = corrected[np.argsort(numbers[corrected], kind="stable")]
        for rows in np.split(corrected, np.flatnonzero(np.diff(numbers[corrected])) + 1):
            for number, there in self._on_the_way(int(numbers[rows[0]]), offsets[rows], version).items():
                carried[rows[there >= 0]] = spot_of(number, there[there >= 0])
        return carried

    def places(self, places: Sequence[Place], version: int) -> list[Place]:
        """Some places in the revisions that the corpus had at a version."""
        return [self._place(place, version) if place[0] in self._histories else place for place in places]

    def _place(self, place: Place, version: int) -> Place:
        number, start, end = place
        for other, (first, last) in self._on_the_way(number, np.array([start, end - 1]), version).items():
            if first >= 0:
                place = other, int(first), int(last + 1 if last >= first else first + end - start)
        return place

    def _on_the_way(self, number: int, offsets: Ints, version: int) -> dict[int, Ints]:
        """Some offsets in each revision from theirs to that of a version, in that order."""
        history = self._histories[number]
        wanted = max((step.later for step in history if step.version <= version), default=history[0].earlier)
        forwards = wanted > number
        reached = {number: offsets}
        for step in history if forwards else reversed(history):
            source, target = (step.earlier, step.later) if forwards else (step.later, step.earlier)
            if source in reached and min(number, wanted) <= target <= max(number, wanted):
                there = step.carried(reached[source], forwards)
                reached[target] = np.where(there >= 0, there, reached.get(target, -1))
        return dict(sorted(reached.items(), reverse=not forwards))
