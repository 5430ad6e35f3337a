"""Which passages a survey reads. A passage is chosen for one use, and serves other screened words in it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from scan_core.arrays import Bools, Ints
from scan_core.surveys.passages import Passages
from scan_core.surveys.pool import Pool, cell_of, words_of
from scan_core.surveys.sides import SIDES
from scan_core.targets.stream import NOTHING, Stream

_MOST_USES = 32  # of a word on one side, beyond which it takes no more from the passages of others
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

    def in_full(self, stream: Stream) -> "Sample":
        """Every content word that its passages serve, in the order of the text. They have no cells."""
        passages = Passages.around(stream, self.positions)
        _, distinct = np.unique(passages.served[:, 0], return_index=True)
        served = passages.served[distinct]
        is_word = stream.is_content[stream.types_at(served)]
        owners = distinct[np.nonzero(is_word)[0]]
        return Sample(np.full(len(owners), NOTHING), served[is_word], passages.firsts[owners], passages.lasts[owners])

    def of_words(self, words: Ints) -> "Sample":
        return self.take(np.isin(words_of(self.cells), words))


@dataclass(frozen=True)
class _Candidates:
    """The passages of P uses of one cell."""

    centres: Ints  # (P,) the positions of those uses
    firsts: Ints
    lasts: Ints
    positions: Ints  # (P, width) of the tokens that each serves
    cells: Ints  # (P, width) -1 where there is no use of a word that is being read


def screening_sample(pool: Pool, words: Ints, uses: int, earlier: Sample) -> Sample:
    """Further uses, so that each of some words has `uses` on each side, from as few passages as is easy.

    Rare words choose first, since their passages bring uses of the common ones along. Each takes the passages that
    hold the most other rare words. Their worth does not depend on what was chosen before, or one more document would
    upset all later choices.
    """
    chooser = _Chooser(pool, earlier)
    wanted = _wanted(pool, words, uses)
    counts = pool.counts.ravel()
    worth = np.append(np.sqrt(np.minimum(wanted / np.maximum(counts, 1), 1)), 0)
    cells = _cells_of(words)
    rarest_first = cells[np.argsort(counts[cells], kind="stable")]
    for cell, candidates in _candidates_of(pool, rarest_first, _CHOICES * wanted):
        for passage in np.argsort(-worth[candidates.cells].sum(axis=1), kind="stable").tolist():
            if chooser.sizes[cell] >= wanted[cell]:
                break
            chooser.choose(candidates, passage)
    return chooser.sample()


def drawn_sample(pool: Pool, words: Ints, uses: int, earlier: Sample) -> Sample:
    """Further uses, so that each of some words has the first `uses` of its pool on each side.

    Unlike those of a screening, these do not lean towards passages that are full of rare words.
    """
    chooser = _Chooser(pool, earlier)
    for _, candidates in _candidates_of(pool, _cells_of(words), _wanted(pool, words, uses)):
        for passage in range(len(candidates.cells)):
            chooser.choose(candidates, passage)
    return chooser.sample()


class _Chooser:
    """Collects the uses of the passages that are chosen. No use is taken twice."""

    def __init__(self, pool: Pool, earlier: Sample) -> None:
        self.sizes = np.bincount(earlier.cells, minlength=pool.counts.size).tolist()
        self._taken = set(earlier.positions.tolist())
        self._uses: list[tuple[int, int, int, int]] = []  # the fields of a `Sample`

    def choose(self, candidates: _Candidates, passage: int) -> None:
        """Take a passage, unless the use for which it stands is taken already."""
        centre = int(candidates.centres[passage])
        if centre in self._taken:
            return
        edges = int(candidates.firsts[passage]), int(candidates.lasts[passage])
        for position, cell in zip(
            candidates.positions[passage].tolist(), candidates.cells[passage].tolist(), strict=True
        ):
            if cell < 0 or position in self._taken:
                continue
            if position == centre or self.sizes[cell] < _MOST_USES:
                self._taken.add(position)
                self.sizes[cell] += 1
                self._uses.append((cell, position, *edges))

    def sample(self) -> Sample:
        """The new uses, in the order of the text."""
        sample = Sample(*np.array(self._uses, np.int64).reshape(-1, 4).T)
        return sample.take(np.argsort(sample.positions))


def _cells_of(words: Ints) -> Ints:
    """Both cells of each of some words."""
    return cell_of(words[:, None], np.array(SIDES)).ravel()


def _wanted(pool: Pool, words: Ints, uses: int) -> Ints:
    """(cells,) the uses to read of some words. One side makes up for what the other lacks."""
    wanted = np.zeros_like(pool.counts)
    wanted[words] = np.maximum(uses, 2 * uses - pool.counts[words, ::-1])
    return wanted.ravel()


def _candidates_of(pool: Pool, cells: Ints, counts: Ints) -> Iterator[tuple[int, _Candidates]]:
    """Each of some cells with the passages of its first uses. `counts` says for every cell how many."""
    for start in range(0, len(cells), _CELLS_AT_ONCE):
        batch = cells[start : start + _CELLS_AT_ONCE].tolist()
        drawn = [pool.of_cell(cell)[: counts[cell]] for cell in batch]
        centres = np.concatenate(drawn)
        passages = Passages.around(pool.stream, centres)
        served = pool.cells_at(passages.served)
        columns = centres, passages.firsts, passages.lasts, passages.served, np.where(counts[served] > 0, served, -1)
        first = 0
        for cell, of_cell in zip(batch, drawn, strict=True):
            yield cell, _Candidates(*(column[first : first + len(of_cell)] for column in columns))
            first += len(of_cell)
