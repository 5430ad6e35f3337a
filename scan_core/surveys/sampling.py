"""Which passages a survey reads. A passage is chosen for one use, and serves every screened word in it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from scan_core.arrays import Bools, Ints
from scan_core.surveys.pool import Pool, cell_of
from scan_core.surveys.sides import SIDES
from scan_core.targets.stream import NOTHING

MOST_USES = 128  # of a word on one side, not counting those that are drawn for its own sake
_REACH = 11  # tokens on each side of the use that a passage is chosen for
_MARGIN = 3  # tokens that another use needs between itself and a cut through its sentence
_CHOICES = 5  # in screening, each passage is the most useful of so many
_CELLS_AT_ONCE = 400


@dataclass(frozen=True)
class Sample:
    """N uses. Those of one passage stand together."""

    cells: Ints  # see `pool`
    positions: Ints
    firsts: Ints  # the first position of its passage
    lasts: Ints

    def __len__(self) -> int:
        return len(self.cells)

    @classmethod
    def joined(cls, parts: Sequence["Sample"]) -> Self:
        empty = np.zeros(0, np.int64)
        return cls(
            cells=np.concatenate([empty, *(part.cells for part in parts)]),
            positions=np.concatenate([empty, *(part.positions for part in parts)]),
            firsts=np.concatenate([empty, *(part.firsts for part in parts)]),
            lasts=np.concatenate([empty, *(part.lasts for part in parts)]),
        )

    def take(self, uses: Ints | Bools | slice) -> "Sample":
        return Sample(*(values[uses] for values in vars(self).values()))

    @property
    def passage_bounds(self) -> Ints:
        """(passages + 1,) into the uses."""
        is_new = (np.diff(self.firsts, prepend=-1) != 0) | (np.diff(self.lasts, prepend=-1) != 0)
        return np.append(np.flatnonzero(is_new), len(self))


@dataclass(frozen=True)
class _Passages:
    """The passages around P uses, as rows of equal width with the use in the middle."""

    positions: Ints  # (P, width) `NOTHING` beyond the sentence
    cells: Ints  # (P, width) -1 where there is no use that the passage can serve

    @classmethod
    def around(cls, pool: Pool, centres: Ints) -> Self:
        stream = pool.stream
        rows = stream.rows_at(centres)
        # One token more than the passage takes shows whether its sentence goes on, and so is cut.
        before = stream.before(centres, rows, _REACH + 1)
        after = stream.after(centres + 1, rows, _REACH + 1)
        positions = np.hstack([np.fliplr(before[:, :_REACH]), centres[:, None], after[:, :_REACH]])
        cells = pool.cells_at(positions)
        is_cut_before = before[:, -1] != NOTHING
        is_cut_after = after[:, -1] != NOTHING
        cells[is_cut_before, :_MARGIN] = -1
        cells[is_cut_after, -_MARGIN:] = -1
        return cls(positions, cells)

    def take(self, passages: slice) -> "_Passages":
        return _Passages(self.positions[passages], self.cells[passages])


def screening_sample(pool: Pool, words: Ints, uses: int, earlier: Sample) -> Sample:
    """Further uses, so that each of some words has `uses` on each side, from as few passages as is easy.

    Rare words choose first, since their passages bring uses of the common ones along. Each takes the passages that
    hold the most words which still lack uses.
    """
    chooser = _Chooser(pool, earlier)
    wanted = np.zeros(len(chooser.sizes), np.int64)
    cells = _cells_of(words)
    wanted[cells] = uses
    rarest_first = cells[np.argsort(pool.counts.ravel()[cells], kind="stable")]
    for cell, passages in _passages_of(pool, rarest_first, _CHOICES * uses):
        gains = (chooser.sizes[passages.cells] < wanted[passages.cells]).sum(axis=1)
        for passage in np.argsort(-gains, kind="stable").tolist():
            if chooser.sizes[cell] < uses:
                chooser.choose(passages, passage)
    return chooser.sample()


def drawn_sample(pool: Pool, words: Ints, uses: int, earlier: Sample) -> Sample:
    """Further uses, so that each of some words has the first `uses` of its pool on each side.

    Unlike those of a screening, these do not lean towards passages that are full of rare words.
    """
    chooser = _Chooser(pool, earlier)
    for _, passages in _passages_of(pool, _cells_of(words), uses):
        for passage in range(len(passages.cells)):
            chooser.choose(passages, passage)
    return chooser.sample()


class _Chooser:
    """Collects the uses of the passages that are chosen. No use is taken twice."""

    def __init__(self, pool: Pool, earlier: Sample) -> None:
        self.sizes = np.bincount(earlier.cells, minlength=pool.counts.size + 1)  # the last entry is for the cell -1
        self._taken = set(earlier.positions.tolist())
        self._uses: list[tuple[int, int, int, int]] = []  # the fields of a `Sample`

    def choose(self, passages: _Passages, passage: int) -> None:
        """Take a passage, unless the use in its middle is taken already."""
        positions = passages.positions[passage].tolist()
        centre = positions[_REACH]
        if centre in self._taken:
            return
        inside = [position for position in positions if position != NOTHING]
        for position, cell in zip(positions, passages.cells[passage].tolist(), strict=True):
            if cell < 0 or position in self._taken:
                continue
            if position == centre or self.sizes[cell] < MOST_USES:
                self._taken.add(position)
                self.sizes[cell] += 1
                self._uses.append((cell, position, inside[0], inside[-1]))

    def sample(self) -> Sample:
        """The new uses, in the order of the text."""
        sample = Sample(*np.array(self._uses, np.int64).reshape(-1, 4).T)
        return sample.take(np.lexsort((sample.lasts, sample.firsts)))


def _cells_of(words: Ints) -> Ints:
    """Both cells of each of some words."""
    return cell_of(words[:, None], np.array(SIDES)).ravel()


def _passages_of(pool: Pool, cells: Ints, count: int) -> Iterator[tuple[int, _Passages]]:
    """Each cell with the passages of its first `count` uses."""
    for start in range(0, len(cells), _CELLS_AT_ONCE):
        batch = cells[start : start + _CELLS_AT_ONCE].tolist()
        centres = [pool.of_cell(cell)[:count] for cell in batch]
        passages = _Passages.around(pool, np.concatenate(centres))
        first = 0
        for cell, drawn in zip(batch, centres, strict=True):
            yield cell, passages.take(slice(first, first + len(drawn)))
            first += len(drawn)
