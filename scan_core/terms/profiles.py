"""How terms are used: the words beside them, the words near them, and who uses them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.sparse import csr_array

from scan_core.arrays import Bools, Floats, Ints, kernel, rank_within_group
from scan_core.index.index import Index
from scan_core.index.rows import PlacedPack, placed_packs
from scan_core.targets.offsets import Offsets
from scan_core.terms.change_points import Histories
from scan_core.text.tokens import PUNCTUATION, SENTENCE

_FRAME_TOKENS = 2  # a side
_TOPIC_WORDS = 6  # a side
_EXAMPLES = 8  # of a unit
_PUNCTUATION_KINDS = 2  # that count as word forms in a frame: the end of a sentence, and any other mark
_PUNCTUATION_RARITY = 4  # punctuation weighs as much as a form whose log(tokens / count) is this
# One over the plastic number, and its square. The fractional parts of their multiples spread evenly from 0 to 1.
_RANK_STEP = 0.754877666
_OFFSET_STEP = 0.569840291
_SCRAMBLE = 1009  # a lot times this, less its whole part, is a second lot that has little to do with the first


@dataclass(frozen=True)
class Profiles:
    """S units. The rows of each table have length one."""

    frames: csr_array  # the two tokens on each side, by position
    topics: csr_array  # the content words nearby
    sources: csr_array
    usual_sources: Floats  # (S,) the cosine of each one's sources with those of the whole corpus
    examples: Offsets  # a few uses of each, from as many documents as may be
    example_units: Ints  # the place here of each one's unit

    @property
    def nbytes(self) -> int:
        return 12 * (self.frames.nnz + self.topics.nnz + self.sources.nnz) + 32 * len(self.examples)

    def take(self, units: slice) -> "Profiles":
        """Some units, without examples."""
        return Profiles(
            frames=self.frames[units],
            topics=self.topics[units],
            sources=self.sources[units],
            usual_sources=self.usual_sources[units],
            examples=Offsets.joined([]),
            example_units=self.example_units[:0],
        )

    def likeness(self, others: "Profiles") -> Floats:
        """(S, others) from 0 to 1: the geometric mean of the cosines of frames and of topics."""
        return np.sqrt(_cosines(self.frames, others.frames) * _cosines(self.topics, others.topics))

    def shared_sources(self, others: "Profiles") -> Floats:
        """(S, others) from 0 to 1: how much more alike their sources are than those of an ordinary term would be."""
        return np.maximum(_cosines(self.sources, others.sources) - self.usual_sources[:, None], 0)


@dataclass(frozen=True)
class _DrawnUses:
    """N uses in one pack, as tokens."""

    part: PlacedPack
    units: Ints  # places among the units that are profiled
    rows: Ints
    firsts: Ints
    lasts: Ints

    @property
    def offsets(self) -> Offsets:
        pack = self.part.pack
        ends = pack.starts[self.lasts] + pack.lengths[pack.types[self.lasts]]
        return Offsets(self.rows, pack.starts[self.firsts], ends)

    def frame_entries(self, width: int) -> Ints:
        """(2, entries) a unit, and a column for a token beside one of its uses. Each position has `width` columns."""
        pack = self.part.pack
        return _frame_entries(pack.types, pack.gaps, self.part.forms, self.units, *self._neighbours(), width)

    def topic_entries(self) -> Ints:
        """(2, entries) a unit, and the form of a content word near one of its uses."""
        pack = self.part.pack
        return _topic_entries(pack.types, pack.content, self.part.forms, self.units, *self._neighbours())

    def _neighbours(self) -> tuple[Ints, Ints]:
        """(N, 2) on the left and the right: the token next to each use, and the first that is outside its document."""
        bounds = self.part.pack.bounds
        documents = self.rows - self.part.first
        nearest = np.column_stack([self.firsts - 1, self.lasts + 1])
        return nearest, np.column_stack([bounds[documents] - 1, bounds[documents + 1]])


@dataclass(frozen=True)
class Profiler:
    histories: Histories
    sources: Ints  # (rows,) a code for whoever wrote each document, or a negative number

    def profiles(self, units: Ints, weights: Floats, uses: int) -> Profiles:
        """The profiles of distinct units, from about so many `uses` of each. `weights` (T, S) favour some periods."""
        index = self.histories.lexicon.index
        width = len(index.forms) + _PUNCTUATION_KINDS
        positions = 2 * _FRAME_TOKENS
        drawn = list(self._draw(units, weights, uses))
        frames = _count_entries([in_pack.frame_entries(width) for in_pack in drawn], (len(units), positions * width))
        topics = _count_entries([in_pack.topic_entries() for in_pack in drawn], (len(units), width))
        offsets = Offsets.joined([in_pack.offsets for in_pack in drawn])
        unit_of_use = np.concatenate([np.zeros(0, np.int64), *(in_pack.units for in_pack in drawn)])
        sources = _unit_rows(self._by_source(unit_of_use, offsets.rows, len(units)))
        examples = _choose_examples(index, offsets, unit_of_use)
        return Profiles(
            frames=_unit_rows(frames.sqrt() * np.tile(self._rarity, positions)),
            topics=_unit_rows(topics.sqrt() * self._rarity**2),
            sources=sources,
            usual_sources=_cosines(sources, self._all_sources)[:, 0],
            examples=offsets.take(examples),
            example_units=unit_of_use[examples],
        )

    def _draw(self, units: Ints, weights: Floats, uses: int) -> Iterator[_DrawnUses]:
        """Pack by pack, a sample of about so many `uses` of each unit. A use's chance goes by its period's weight."""
        lexicon = self.histories.lexicon
        periods = self.histories.periods
        index = lexicon.index
        has_period = ~periods.too_coarse(index.dates)
        counts = lexicon.by_period(periods, np.flatnonzero(index.alive & has_period), units)
        chances = weights * uses / ((weights * counts).sum(axis=0) + 1e-9)
        for part, firsts, places in lexicon.occurrences(units):
            rows = part.rows_of(firsts)
            is_drawn = (
                _random_draws(index, rows, part.pack.starts[firsts]) < chances[periods.of(index.dates[rows]), places]
            )
            is_drawn &= has_period[rows]
            firsts = firsts[is_drawn]
            places = places[is_drawn]
            lasts = np.where(lexicon.is_pair(units[places]), firsts + 1, firsts)
            yield _DrawnUses(part, places, rows[is_drawn], firsts, lasts)

    def _by_source(self, places: Ints, rows: Ints, count: int) -> csr_array:
        """(count, sources) how many of some uses each source has, given each use's place and row."""
        codes = self.sources[rows]
        entries = np.stack([places, codes])[:, codes >= 0]
        return _count_entries([entries], (count, self.sources.max(initial=0) + 1))

    @cached_property
    def _all_sources(self) -> csr_array:
        rows = np.flatnonzero(self.histories.lexicon.index.alive)
        return _unit_rows(self._by_source(np.zeros(len(rows), np.int64), rows, 1))

    @cached_property
    def _rarity(self) -> Floats:
        """(forms + 2,) the weight of each word form, and of the two kinds of punctuation."""
        index = self.histories.lexicon.index
        counts = np.zeros(len(index.forms), np.int64)
        for part in placed_packs(index):
            np.add.at(counts, part.forms, part.pack.type_counts(index.alive[part.rows]))
        return np.append(np.log(counts.sum() / (counts + 1)) / _PUNCTUATION_RARITY, np.ones(_PUNCTUATION_KINDS))


def _random_draws(index: Index, rows: Ints, starts: Ints) -> Floats:
    """A number from 0 to 1 for each use, which does not depend on the order of uploading."""
    return (index.ranks[rows] * _RANK_STEP + starts * _OFFSET_STEP) % 1


def _choose_examples(index: Index, uses: Offsets, units: Ints) -> Ints:
    """The places of a few uses of each unit, at random. No document gives a second before all have given one."""
    order = np.argsort(_random_draws(index, uses.rows, uses.starts) * _SCRAMBLE % 1, kind="stable")
    unit_and_document = units << 32 | uses.rows
    order = order[np.argsort(rank_within_group(unit_and_document[order]), kind="stable")]
    return order[rank_within_group(units[order]) < _EXAMPLES]


def _count_entries(tables: Sequence[Ints], shape: tuple[int, int]) -> csr_array:
    """How often each cell occurs in some (2, entries) tables of rows and columns."""
    rows, columns = np.concatenate([np.zeros((2, 0), np.int32), *tables], axis=1)
    return csr_array((np.ones(len(rows), np.float32), (rows, columns)), shape)


def _cosines(first: csr_array, second: csr_array) -> Floats:
    if second.shape[0] < first.shape[0]:  # the right-hand table is transposed, which takes the longer the larger it is
        return (first @ second.T).toarray()
    return (second @ first.T).toarray().T


def _unit_rows(matrix: csr_array) -> csr_array:
    lengths = np.sqrt(matrix.power(2).sum(axis=1))
    return csr_array(matrix * (1 / (lengths + 1e-9))[:, None], dtype=np.float32)


@kernel
def _frame_entries(types: Ints, gaps: Ints, forms: Ints, units: Ints, nearest: Ints, outside: Ints, width: int) -> Ints:
    """See `_DrawnUses.frame_entries`. A side ends at punctuation, which has the last two columns of its position."""
    entries = np.empty((2, len(units) * 2 * _FRAME_TOKENS), np.int32)
    count = 0
    for use in range(len(units)):
        for side, step in enumerate((-1, 1)):
            for distance in range(_FRAME_TOKENS):
                token = nearest[use, side] + distance * step
                if token == outside[use, side]:
                    gap = SENTENCE
                elif step < 0:
                    gap = gaps[token + 1]  # a gap belongs to the token after it
                else:
                    gap = gaps[token]
                if gap == SENTENCE:
                    form = width - 2
                elif gap >= PUNCTUATION:
                    form = width - 1
                else:
                    form = forms[types[token]]
                entries[0, count] = units[use]
                entries[1, count] = (side * _FRAME_TOKENS + distance) * width + form
                count += 1
                if gap >= PUNCTUATION:
                    break
    return entries[:, :count].copy()


@kernel
def _topic_entries(types: Ints, content: Bools, forms: Ints, units: Ints, nearest: Ints, outside: Ints) -> Ints:
    """See `_DrawnUses.topic_entries`."""
    entries = np.empty((2, len(units) * 2 * _TOPIC_WORDS), np.int32)
    count = 0
    for use in range(len(units)):
        for side, step in enumerate((-1, 1)):
            token = nearest[use, side]
            taken = 0
            while token != outside[use, side] and taken < _TOPIC_WORDS:
                if content[types[token]]:
                    entries[0, count] = units[use]
                    entries[1, count] = forms[types[token]]
                    count += 1
                    taken += 1
                token += step
    return entries[:, :count].copy()
