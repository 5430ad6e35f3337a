"""The word forms and pairs of one pack, counted in each document. It is made once, and serves every later version."""

import hashlib
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np
import pyarrow.compute as pc

from scan_core.arrays import Bools, Floats, Ints, kernel, ranges
from scan_core.index.index import Index
from scan_core.index.names import read_only
from scan_core.index.pack import Pack
from scan_core.index.rows import PlacedPack
from scan_core.text.pipeline import Pipeline
from scan_core.text.tokens import HYPHEN

_SECOND = 0xFFFFFFFF  # the bits of a pair's key that hold its second form


class Habits(NamedTuple):
    """(U,) how units are written, as counts of their occurrences. A (HABITS, U) table has these as its rows."""

    total: Ints
    hyphenated: Ints  # with a hyphen inside
    bound: Ints  # as a piece of a longer hyphenated word
    first_plural: Ints  # with a plural as the first word
    last_plural: Ints


HABITS = len(Habits._fields)


def pair_keys(first_forms: Ints, second_forms: Ints) -> Ints:
    """One number for each pair of word forms. The keys sort as the pairs do."""
    return first_forms << 32 | second_forms


def forms_of_pairs(keys: Ints) -> tuple[Ints, Ints]:
    """The first and the second form of each pair."""
    return keys >> 32, keys & _SECOND


@dataclass(frozen=True)
class Tally:
    """A pack's U units are its word forms, and then its pairs. Removed documents are counted too."""

    content: Bools  # (types,) those that count
    is_plural: Bools  # (types,)
    pairs: Ints  # rising: see `pair_keys`
    habits: Ints  # (HABITS * U,)
    bounds: Ints  # (documents + 1,) into `units` and `counts`
    units: Ints
    counts: Ints

    @classmethod
    def of(cls, index: Index, part: PlacedPack) -> Self:
        """A pack's tally. All uses of a word form count or none, so that its count is that of its concordance."""
        content = read_only(index.content_forms[part.forms])
        variant = hashlib.sha256(np.packbits(content).tobytes()).hexdigest()[:16]
        return part.pack.annex.get("tally", cls, lambda: cls._count(part.pack, content, index.pipeline), variant)

    @classmethod
    def _count(cls, pack: Pack, content: Bools, pipeline: Pipeline) -> Self:
        """A tally made from the pack's tokens. `content` (types,) says which of them count."""
        words, pair_firsts, keys = _candidates(pack, content, np.arange(len(pack)))
        pairs, places = np.unique(keys, return_inverse=True)
        size = len(pack.forms.names) + len(pairs)
        word_units = pack.forms.codes[pack.types[words]]
        pair_units = (len(pack.forms.names) + places).astype(np.int32)
        is_plural = _plural_types(pack, pipeline)
        habits = _habits(pack, is_plural, words, word_units, size, is_pair=False)
        habits += _habits(pack, is_plural, pair_firsts, pair_units, size, is_pair=True)
        word_bounds = np.searchsorted(words, pack.bounds)
        pair_bounds = np.searchsorted(pair_firsts, pack.bounds)
        bounds, units, counts = _by_document(word_units, word_bounds, pair_units, pair_bounds, size)
        return cls(*map(read_only, (content, is_plural, pairs, habits.ravel(), bounds, units, counts)))

    def __len__(self) -> int:
        return len(self.habits) // HABITS

    @property
    def form_count(self) -> int:
        return len(self) - len(self.pairs)

    def occurrences(self, part: PlacedPack, documents: Ints, wanted: Bools | None = None) -> tuple[Ints, Ints]:
        """The first token and the unit of each occurrence in some documents, of all units or of those `wanted`."""
        pack = part.pack
        words, pair_firsts, keys = _candidates(pack, self.content, documents)
        word_units = pack.forms.codes[pack.types[words]]
        if wanted is None:
            pair_units = np.searchsorted(self.pairs, keys)
        else:
            is_wanted = wanted[word_units]
            words = words[is_wanted]
            word_units = word_units[is_wanted]
            wanted_pairs = np.flatnonzero(wanted[self.form_count :])
            places = pc.index_in(keys, pc.take(self.pairs, wanted_pairs)).fill_null(-1).to_numpy()
            pair_firsts = pair_firsts[places >= 0]
            pair_units = wanted_pairs[places[places >= 0]]
        return np.concatenate([words, pair_firsts]), np.concatenate([word_units, self.form_count + pair_units])

    def holders(self, wanted: Bools) -> Bools:
        """(documents,) those that hold any of some units."""
        entries = np.flatnonzero(wanted[self.units])
        return np.diff(np.searchsorted(entries, self.bounds)) > 0

    def living_habits(self, part: PlacedPack) -> "LivingHabits":
        removed_documents = np.flatnonzero(~part.index.alive[part.rows])
        firsts, units = self.occurrences(part, removed_documents)
        removed, places = np.unique(units, return_inverse=True)
        lost = _habits(part.pack, self.is_plural, firsts, places, len(removed), units >= self.form_count)
        return LivingHabits(self.habits.reshape(HABITS, -1), removed, lost)

    def add_by_group(self, documents: Ints, groups: Ints, columns: Ints, table: Floats, presence: bool) -> None:
        """Add each document's counts, or ones for `presence`, to its group's row. A unit in column -1 is left out."""
        most = 1 if presence else np.iinfo(np.int32).max
        _add_by_group(self.bounds, self.units, self.counts, documents, groups, columns, most, table)

    def add_weighted(self, documents: Ints, weights: Floats, columns: Ints, table: Floats) -> None:
        """Add to a (columns, 2) table each document's counts times its weight, and a one for holding the unit."""
        _add_weighted(self.bounds, self.units, self.counts, documents, weights, columns, table)

    def entries(self, columns: Ints) -> tuple[Ints, Ints, Ints]:
        """The document, column and count of each entry whose unit has a column."""
        places = np.flatnonzero((columns >= 0)[self.units])
        documents = np.searchsorted(self.bounds, places, "right") - 1
        return documents, columns[self.units[places]], self.counts[places]


@dataclass(frozen=True)
class LivingHabits:
    """A tally's habits, less those in removed documents."""

    whole: Ints  # (HABITS, U)
    removed: Ints  # the rising units that removed documents hold
    lost: Ints  # (HABITS, removed)

    def totals(self, start: int, stop: int) -> Ints:
        """How often each unit of a range occurs."""
        totals = Habits(*self.whole).total[start:stop].astype(np.int64)
        inside = slice(*np.searchsorted(self.removed, [start, stop]))
        totals[self.removed[inside] - start] -= Habits(*self.lost).total[inside]
        return totals

    def add_to(self, table: Ints, columns: Ints) -> None:
        """Add the units that have a column to a (HABITS, columns) table."""
        kept = np.flatnonzero(columns >= 0)
        table[:, columns[kept]] += self.whole[:, kept]
        is_kept = columns[self.removed] >= 0
        table[:, columns[self.removed[is_kept]]] -= self.lost[:, is_kept]


def _candidates(pack: Pack, content: Bools, documents: Ints) -> tuple[Ints, Ints, Ints]:
    """In some documents: the content tokens, the first token of each pair, and each pair's key."""
    tokens = ranges(pack.bounds[documents], np.diff(pack.bounds)[documents])
    firsts, keys = _pairs(tokens, pack.types, pack.gaps, pack.forms.codes, content)
    return tokens[content[pack.types[tokens]]], firsts, keys


def _plural_types(pack: Pack, pipeline: Pipeline) -> Bools:
    """(types,) those that end in an s which their word form lacks."""
    casefold = pipeline.casefold
    ends_in_s = pc.ends_with(pack.spellings.names.arrow, "s").to_numpy(zero_copy_only=False)
    types = np.flatnonzero(ends_in_s[pack.spellings.codes])
    spellings = pack.spellings.names.take(pack.spellings.codes[types])
    forms = pack.forms.names.take(pack.forms.codes[types])
    is_plural = np.zeros(len(pack.content), bool)
    is_plural[types] = [casefold(spelling) != form for spelling, form in zip(spellings, forms, strict=True)]
    return is_plural


def _habits(pack: Pack, is_plural: Bools, firsts: Ints, units: Ints, size: int, is_pair: Bools | bool) -> Ints:
    """(HABITS, size) the habits of some occurrences."""
    lasts = np.where(is_pair, firsts + 1, firsts)
    has_next = lasts + 1 < len(pack.gaps)
    precedes_hyphen = has_next & (pack.gaps[np.minimum(lasts + 1, len(pack.gaps) - 1)] == HYPHEN)
    follows_hyphen = pack.gaps[firsts] == HYPHEN

    def count(some_units: Ints) -> Ints:
        return np.bincount(some_units, minlength=size)

    habits = Habits(
        total=count(units),
        hyphenated=count(units[pack.gaps[lasts] == HYPHEN]),
        bound=count(units[follows_hyphen | precedes_hyphen]),
        first_plural=count(units[is_plural[pack.types[firsts]]]),
        last_plural=count(units[is_plural[pack.types[lasts]]]),
    )
    return np.stack(habits, dtype=np.int32)


@kernel
def _pairs(tokens: Ints, types: Ints, gaps: Ints, forms: Ints, content: Bools) -> tuple[Ints, Ints]:
    """The pairs that begin at some tokens, and their keys. *Very very very* is one pair, as it is in a concordance."""
    firsts = np.empty(len(tokens), np.int64)
    keys = np.empty(len(tokens), np.int64)
    count = 0
    for at in tokens:
        if at + 1 == len(types) or gaps[at + 1] > HYPHEN:
            continue
        first = types[at]
        second = types[at + 1]
        is_prefix = gaps[at + 1] == HYPHEN  # as in *to-day*
        if content[second] and (content[first] or is_prefix):
            firsts[count] = at
            keys[count] = np.int64(forms[first]) << 32 | forms[second]
            overlaps = count > 0 and firsts[count - 1] == at - 1 and keys[count - 1] == keys[count]
            if not overlaps:
                count += 1
    return firsts[:count].copy(), keys[:count].copy()


@kernel
def _by_document(words: Ints, word_bounds: Ints, pairs: Ints, pair_bounds: Ints, size: int) -> tuple[Ints, Ints, Ints]:
    """The bounds, units and counts of a sparse table, from the units of each document's words and of its pairs."""
    bounds = np.zeros(len(word_bounds), np.int64)
    units = np.empty(len(words) + len(pairs), np.int32)
    counts = np.zeros(len(units), np.int32)
    latest_entry = np.full(size, -1, np.int32)
    filled = 0
    for document in range(len(bounds) - 1):
        for occurrences, edges in ((words, word_bounds), (pairs, pair_bounds)):
            for unit in occurrences[edges[document] : edges[document + 1]]:
                if latest_entry[unit] < bounds[document]:  # it is new to this document
                    latest_entry[unit] = filled
                    units[filled] = unit
                    filled += 1
                counts[latest_entry[unit]] += 1
        bounds[document + 1] = filled
    return bounds, units[:filled].copy(), counts[:filled].copy()


@kernel
def _add_by_group(
    bounds: Ints, units: Ints, counts: Ints, documents: Ints, groups: Ints, columns: Ints, most: int, table: Floats
) -> None:
    for place, document in enumerate(documents):
        row = table[groups[place]]
        for at in range(bounds[document], bounds[document + 1]):
            column = columns[units[at]]
            if column >= 0:
                row[column] += min(counts[at], most)


@kernel
def _add_weighted(
    bounds: Ints, units: Ints, counts: Ints, documents: Ints, weights: Floats, columns: Ints, table: Floats
) -> None:
    for place, document in enumerate(documents):
        for at in range(bounds[document], bounds[document + 1]):
            column = columns[units[at]]
            if column >= 0:
                table[column, 0] += counts[at] * weights[place]
                table[column, 1] += 1
