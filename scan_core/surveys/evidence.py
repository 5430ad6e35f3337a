"""What a survey knows of the uses that it has read, word by word."""

from dataclasses import dataclass, fields
from functools import cached_property
from typing import Self

import numpy as np

from scan_core.arrays import Bools, Floats, Ints, bounds_of, rank_within_group
from scan_core.encoder.grammar import PARTS_OF_SPEECH
from scan_core.senses.likeness import directions
from scan_core.surveys.pool import Pool, words_of
from scan_core.surveys.sampling import Sample
from scan_core.targets.stream import NOTHING, Stream
from scan_core.text.tokens import HYPHEN, SENTENCE

# Where more of the content words of running text have capitals, as German nouns do, capitals mark no names.
_MOST_CAPITALISED = 1 / 3
_TESTED_FOR_CAPITALS = 5000  # uses of a pool, about
_TITLE_TOKENS = 8  # a use is in a title if no content word among so many tokens before it is in lower case
_FEW_IN_LOWER_CASE = 0.5  # a side with a smaller share leaves the other no room for a clear surplus of capitals
_COPIED_TOKENS = (
    5  # two uses are copies if they have so many in common on one side, as in reprints and standing notices
)
_MOST_COPIES = 2
OPEN_CLASSES = "NOUN", "VERB", "ADJ", "ADV"
OTHER_CLASS = len(OPEN_CLASSES)  # of a use with any other part of speech, or with none that is known
_COUNTED_AS = {"PROPN": "NOUN", "AUX": "VERB"}
_CLASS_OF_TAG = np.array(
    [(*OPEN_CLASSES, tag).index(_COUNTED_AS.get(tag, tag)) for tag in PARTS_OF_SPEECH] + [OTHER_CLASS], np.int8
)


@dataclass(frozen=True)
class ReadUses:
    """N uses that have been read."""

    vectors: Ints  # (N, S)
    positions: Ints
    rows: Ints
    times: Ints  # see `Sides.times`
    sources: Ints  # see `Sides.sources`
    strata: Ints
    before: Ints  # the content word that stands directly before it, or `NOTHING`
    after: Ints
    is_name: Bools  # it is a proper noun, or has a capital inside a sentence of running text
    is_capitalised: Bools  # for whatever reason, in a corpus whose capitals mark names
    classes: Ints  # into `OPEN_CLASSES`, or `OTHER_CLASS`

    def __len__(self) -> int:
        return len(self.times)

    @classmethod
    def of(cls, pool: Pool, sample: Sample, vectors: Ints, pos: Ints) -> Self:
        """`pos` has the encoder's code into `PARTS_OF_SPEECH` for each use, or `NOTHING`. A file's own tag wins."""
        stream = pool.stream
        positions = sample.positions
        rows = stream.rows_at(positions)
        following = np.minimum(positions + 1, sample.lasts)
        has_before = (positions > sample.firsts) & (stream.gaps_at(positions) <= HYPHEN)
        has_after = (positions < sample.lasts) & (stream.gaps_at(following) <= HYPHEN)
        has_capital = has_inner_capital(stream, positions) & _in_running_text(stream, positions)
        marks_names = _capitals_mark_names(pool)
        supplied = stream.pos[stream.types_at(positions)]
        pos = np.where(supplied == NOTHING, pos, supplied)
        return cls(
            vectors=vectors,
            positions=positions,
            rows=rows,
            times=pool.sides.times[rows],
            sources=pool.sides.sources[rows],
            strata=pool.sides.strata[rows],
            before=stream.words[stream.types_at(np.where(has_before, positions - 1, NOTHING))],
            after=stream.words[stream.types_at(np.where(has_after, following, NOTHING))],
            is_name=(pos == PARTS_OF_SPEECH.index("PROPN")) | (has_capital & marks_names),
            is_capitalised=stream.is_capitalised[stream.types_at(positions)] & marks_names,
            classes=_CLASS_OF_TAG[pos],
        )

    @cached_property
    def points(self) -> Floats:
        """(N, S) the vectors at length one."""
        return directions(self.vectors)

    def name_shares(self, sides: Floats) -> Floats:
        """(R,) the larger of the two sides' shares of names, in each of R divisions (N, R).

        Headlines hide which capitals are those of names, so a side's surplus of capitals counts too.
        """
        members = np.stack([1 - sides, sides]).astype(np.float32)
        names, capitals = (marks @ members / members.sum(axis=1) for marks in (self.is_name, self.is_capitalised))
        return np.maximum(names, (capitals - capitals[::-1]) / np.maximum(1 - capitals[::-1], _FEW_IN_LOWER_CASE)).max(
            axis=0
        )

    def take(self, uses: slice | Ints) -> "ReadUses":
        return ReadUses(*(getattr(self, field.name)[uses] for field in fields(self)))


@dataclass(frozen=True)
class Evidence:
    """The read uses of a pool's W words."""

    pool: Pool
    uses: ReadUses
    bounds: Ints  # (W + 1,) into the uses

    @classmethod
    def of(cls, pool: Pool, sample: Sample, vectors: Ints, pos: Ints) -> Self:
        kept = _without_copies(pool, sample)
        positions, cells = sample.positions[kept], sample.cells[kept]
        order = kept[np.lexsort((positions, pool.sides.index.ranks[pool.stream.rows_at(positions)], cells))]
        uses = ReadUses.of(pool, sample.take(order), vectors[order], pos[order])
        uses_of_words = np.bincount(words_of(cells), minlength=len(pool.terms))
        return cls(pool, uses, bounds_of(uses_of_words))

    @property
    def words(self) -> Ints:
        """Those that have uses."""
        return np.flatnonzero(np.diff(self.bounds))

    def of_word(self, word: int) -> ReadUses:
        return self.uses.take(slice(*self.bounds[word : word + 2]))


def _without_copies(pool: Pool, sample: Sample) -> Ints:
    """The uses of a sample that are left when all but two of each set of copies are dropped, by lot."""
    stream = pool.stream
    rows = stream.rows_at(sample.positions)
    kept = np.argsort(pool.lots_at(rows, sample.positions), kind="stable")
    for direction in (-1, 1):
        positions = sample.positions[kept]
        digests = words_of(sample.cells[kept])
        is_inside = np.ones(len(kept), bool)
        for step in range(1, _COPIED_TOKENS + 1):
            near = positions + direction * step
            is_inside &= (near >= stream.bounds[rows[kept]]) & (near < stream.bounds[rows[kept] + 1])
            digests = digests * 1_000_003 + stream.terms[stream.types_at(np.where(is_inside, near, NOTHING))]
        kept = kept[~is_inside | (rank_within_group(digests) < _MOST_COPIES)]
    return kept


def places_at(stream: Stream, positions: Ints) -> Ints:
    """(N, 3) each token's document number, start and end."""
    numbers = stream.index.numbers[stream.rows_at(positions)]
    return np.column_stack([numbers, stream.starts_at(positions), stream.ends_at(positions)])


def has_inner_capital(stream: Stream, positions: Ints) -> Bools:
    """Whether each token has a capital that the start of a sentence does not explain."""
    return stream.is_capitalised[stream.types_at(positions)] & (stream.gaps_at(positions) != SENTENCE)


def _in_running_text(stream: Stream, positions: Ints) -> Bools:
    """Whether each token is outside a title, in which any word may have a capital."""
    rows = stream.rows_at(positions)
    found = np.zeros(len(positions), bool)
    for step in range(1, _TITLE_TOKENS + 1):
        types = stream.types_at(np.where(positions - step >= stream.bounds[rows], positions - step, NOTHING))
        found |= stream.is_content[types] & ~stream.is_capitalised[types]
    return found


def _capitals_mark_names(pool: Pool) -> bool:
    """The whole pool decides, since the words that a round reads are no fair sample of it."""
    positions = pool.positions[:: len(pool.positions) // _TESTED_FOR_CAPITALS + 1]
    has_capital = has_inner_capital(pool.stream, positions[_in_running_text(pool.stream, positions)])
    return bool(np.count_nonzero(has_capital) < _MOST_CAPITALISED * len(has_capital))
