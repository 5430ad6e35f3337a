"""How terms are used: the words beside them, the words near them, and who uses them."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.sparse import csr_array

from scan_core.arrays import Bools, Floats, Ints, kernel, turns
from scan_core.corpus.index import Index, parts_of
from scan_core.terms.steps import Movements
from scan_core.text.tokens import PUNCTUATION, SENTENCE

_TOPIC_WORDS = 6  # a side
_EXAMPLES = 8  # of a unit


@dataclass(frozen=True)
class Profiles:
    """S units. The rows of each table have length one."""

    frames: csr_array  # the two tokens on each side, by position
    topics: csr_array  # the content words nearby
    sources: csr_array
    usual_sources: Floats  # (S,) the cosine of each one's sources with those of the whole corpus
    examples: Ints  # (4, N) a few uses of each, from as many documents as may be: its place here, row, start and end

    @property
    def nbytes(self) -> int:
        return 12 * (self.frames.nnz + self.topics.nnz + self.sources.nnz) + self.examples.nbytes

    def take(self, chosen: slice) -> "Profiles":
        """Some units, without examples."""
        tables = self.frames[chosen], self.topics[chosen], self.sources[chosen]
        return Profiles(*tables, self.usual_sources[chosen], self.examples[:, :0])

    def likeness(self, others: "Profiles") -> Floats:
        """(S, others) from 0 to 1: the geometric mean of the cosines of frames and of topics."""
        return np.sqrt(_cosines(self.frames, others.frames) * _cosines(self.topics, others.topics))

    def shared_sources(self, others: "Profiles") -> Floats:
        """(S, others) from 0 to 1: how much more alike their sources are than those of an ordinary term would be."""
        return np.maximum(_cosines(self.sources, others.sources) - self.usual_sources[:, None], 0)


@dataclass(frozen=True)
class Profiler:
    movements: Movements
    sources: Ints  # (rows,) a code for whoever wrote each document, or a negative number

    def profiles(self, units: Ints, weights: Floats, uses: int) -> Profiles:
        """Those of distinct units, from about so many `uses` of each. `weights` (T, S) favour some periods."""
        lexicon, periods = self.movements.lexicon, self.movements.periods
        index, size = lexicon.index, len(lexicon.index.forms) + 2
        counts = lexicon.by_period(periods, np.flatnonzero(index.alive), units)
        chances = weights * uses / ((weights * counts).sum(axis=0) + 1e-9)
        entries: list[Ints] = [np.zeros((2, 0), np.int32)]
        drawn: list[Ints] = [np.zeros((4, 0), np.int64)]
        for part, firsts, places in lexicon.occurrences(units):
            pack, rows = part.pack, part.rows_of(firsts)
            kept = _lots(index, rows, pack.starts[firsts]) < chances[periods.of(index.years[rows]), places]
            firsts, places, rows = firsts[kept], places[kept], rows[kept]
            lasts = firsts + (units[places] >= len(lexicon.words))
            spans = np.stack([firsts, lasts, pack.bounds[rows - part.first], pack.bounds[rows - part.first + 1]])
            entries.append(_contexts(pack.types, pack.gaps, part.forms, pack.content, spans, places, size))
            ends = pack.starts[lasts] + pack.lengths[pack.types[lasts]]
            drawn.append(np.stack([places, rows, pack.starts[firsts], ends]))
        owners, features = np.concatenate(entries, axis=1)
        contexts = _tallied(owners, features, (len(units), 5 * size))
        sample = np.concatenate(drawn, axis=1)
        sources = _unit_rows(self._by_source(sample[0], sample[1], len(units)))
        return Profiles(
            frames=_unit_rows(contexts[:, size:].sqrt() * np.tile(self._rarity, 4)),
            topics=_unit_rows(contexts[:, :size].sqrt() * self._rarity**2),
            sources=sources,
            usual_sources=_cosines(sources, self._all_sources)[:, 0],
            examples=_examples(index, sample),
        )

    def _by_source(self, places: Ints, rows: Ints, count: int) -> csr_array:
        codes = self.sources[rows]
        return _tallied(places[codes >= 0], codes[codes >= 0], (count, self.sources.max(initial=0) + 1))

    @cached_property
    def _all_sources(self) -> csr_array:
        rows = np.flatnonzero(self.movements.lexicon.index.alive)
        return _unit_rows(self._by_source(np.zeros(len(rows), np.int64), rows, 1))

    @cached_property
    def _rarity(self) -> Floats:
        """(forms + 2,) the weight of each word form, and of the two kinds of punctuation."""
        index = self.movements.lexicon.index
        counts = np.zeros(len(index.forms), np.int64)
        for part in parts_of(index):
            np.add.at(counts, part.forms, part.pack.type_counts(index.alive[part.rows]))
        return np.append(np.log(counts.sum() / (counts + 1)) / 4, [1, 1])


def _lots(index: Index, rows: Ints, starts: Ints) -> Floats:
    """A number from 0 to 1 for each use, which does not depend on the order of uploading."""
    return (index.ranks[rows] * 0.754877666 + starts * 0.569840291) % 1


def _examples(index: Index, sample: Ints) -> Ints:
    places, rows, starts, _ = sample
    order = np.argsort(_lots(index, rows, starts) * 1009 % 1, kind="stable")  # a lot apart from that which drew it
    order = order[np.argsort(turns((places << 32 | rows)[order]), kind="stable")]
    return sample[:, order[turns(places[order]) < _EXAMPLES]]


def _tallied(rows: Ints, columns: Ints, shape: tuple[int, int]) -> csr_array:
    return csr_array((np.ones(len(rows), np.float32), (rows, columns)), shape)


def _cosines(first: csr_array, second: csr_array) -> Floats:
    if second.shape[0] < first.shape[0]:  # the right-hand table is transposed, which takes the longer the larger it is
        return (first @ second.T).toarray()
    return (second @ first.T).toarray().T


def _unit_rows(matrix: csr_array) -> csr_array:
    return csr_array(matrix * (1 / (np.sqrt(matrix.power(2).sum(axis=1)) + 1e-9))[:, None], dtype=np.float32)


@kernel
def _contexts(types: Ints, gaps: Ints, forms: Ints, content: Bools, spans: Ints, owners: Ints, size: int) -> Ints:
    """(2, entries) a use's owner and one of its features. `spans` has its first and last token, and its text's ends."""
    entries, count = np.empty((2, len(owners) * (4 + 2 * _TOPIC_WORDS)), np.int32), 0
    for use in range(len(owners)):
        first, last, low, high = spans[0, use], spans[1, use], spans[2, use], spans[3, use]
        for side, step, at, limit in ((1, -1, first - 1, low - 1), (3, 1, last + 1, high)):
            for distance in range(2):
                place = at + distance * step
                gap = SENTENCE if place == limit else gaps[place + (step < 0)]
                form = size - 1 - (gap == SENTENCE) if gap >= PUNCTUATION else forms[types[place]]
                entries[0, count] = owners[use]
                entries[1, count] = (side + distance) * size + form
                count += 1
                if gap >= PUNCTUATION:
                    break
            taken = 0
            while at != limit and taken < _TOPIC_WORDS:
                if content[types[at]]:
                    entries[0, count] = owners[use]
                    entries[1, count] = forms[types[at]]
                    count += 1
                    taken += 1
                at += step
    return entries[:, :count].copy()
