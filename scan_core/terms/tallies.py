"""The word forms and pairs of one pack, counted in each document. It is made once, and serves every later version."""

import hashlib
from dataclasses import dataclass
from typing import Self

import numpy as np
import pyarrow.compute as pc

from scan_core.arrays import Bools, Floats, Ints, kernel, ranges
from scan_core.corpus.index import PlacedPack, content_forms
from scan_core.corpus.names import read_only
from scan_core.corpus.pack import Pack
from scan_core.text.pipeline import Pipeline, rules_of
from scan_core.text.tokens import HYPHEN

# What is counted of a unit's occurrences: all of them, those with a hyphen inside, those that are a piece of a longer
# hyphenated word, and those whose first or last word is a plural.
HABITS = 5
SECOND = 0xFFFFFFFF  # the bits of a pair's key that hold its second form


@dataclass(frozen=True)
class Tally:
    """A pack's U units are its word forms, and then its pairs. Removed documents are counted too."""

    content: Bools  # (types,) those that count
    is_plural: Bools  # (types,)
    pairs: Ints  # rising keys: first form << 32 | second form
    habits: Ints  # (HABITS * U,)
    bounds: Ints  # (documents + 1,) into `units` and `counts`
    units: Ints
    counts: Ints

    @classmethod
    def of(cls, part: PlacedPack) -> Self:
        """All uses of a word form count or none, so that its count is that of its concordance."""
        index = part.index
        content = part.pack.content if index.pipeline.rules == 1 else read_only(content_forms(index)[part.forms])
        variant = hashlib.sha256(np.packbits(content).tobytes()).hexdigest()[:16]
        return part.pack.annex.get("tally", cls, lambda: cls._count(part.pack, content, index.pipeline), variant)

    @classmethod
    def _count(cls, pack: Pack, content: Bools, pipeline: Pipeline) -> Self:
        words, pair_firsts, keys = _candidates(pack, content, np.arange(len(pack)), pipeline)
        pairs, places = np.unique(keys, return_inverse=True)
        size = len(pack.forms.names) + len(pairs)
        word_units = pack.forms.codes[pack.types[words]]
        pair_units = (len(pack.forms.names) + places).astype(np.int32)
        is_plural = _plural_types(pack, pipeline)
        habits = _habits(pack, is_plural, words, word_units, size, is_pair=False)
        habits += _habits(pack, is_plural, pair_firsts, pair_units, size, is_pair=True)
        edges = np.searchsorted(words, pack.bounds), np.searchsorted(pair_firsts, pack.bounds)
        by_document = _by_document(word_units, edges[0], pair_units, edges[1], size)
        return cls(*map(read_only, (content, is_plural, pairs, habits.ravel(), *by_document)))

    def __len__(self) -> int:
        return len(self.habits) // HABITS

    @property
    def form_count(self) -> int:
        return len(self) - len(self.pairs)

    def occurrences(self, part: PlacedPack, documents: Ints, wanted: Bools | None = None) -> tuple[Ints, Ints]:
        """The first token and the unit of each occurrence in some documents, of all units or of those `wanted`."""
        pack = part.pack
        words, pair_firsts, keys = _candidates(pack, self.content, documents, part.index.pipeline)
        word_units = pack.forms.codes[pack.types[words]]
        if wanted is None:
            pair_units = np.searchsorted(self.pairs, keys)
        else:
            words, word_units = (values[wanted[word_units]] for values in (words, word_units))
            chosen = np.flatnonzero(wanted[self.form_count :])
            places = pc.index_in(keys, pc.take(self.pairs, chosen)).fill_null(-1).to_numpy()
            pair_firsts = pair_firsts[places >= 0]
            pair_units = chosen[places[places >= 0]]
        return np.concatenate([words, pair_firsts]), np.concatenate([word_units, self.form_count + pair_units])

    def holders(self, wanted: Bools) -> Bools:
        """(documents,) those that hold any of some units."""
        return np.diff(np.searchsorted(np.flatnonzero(wanted[self.units]), self.bounds)) > 0

    def living_habits(self, part: PlacedPack) -> "LivingHabits":
        firsts, units = self.occurrences(part, np.flatnonzero(~part.index.alive[part.rows]))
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

    def entries(self, columns: Ints) -> Ints:
        """(3, N) the document, column and count of each entry whose unit has a column."""
        places = np.flatnonzero((columns >= 0)[self.units])
        documents = np.searchsorted(self.bounds, places, "right") - 1
        return np.stack([documents, columns[self.units[places]], self.counts[places]])


@dataclass(frozen=True)
class LivingHabits:
    """A tally's habits, less those in removed documents."""

    whole: Ints  # (HABITS, U)
    removed: Ints  # the rising units that removed documents hold
    lost: Ints  # (HABITS, removed)

    def totals(self, start: int, stop: int) -> Ints:
        """How often each unit of a range occurs."""
        totals = self.whole[0, start:stop].astype(np.int64)
        inside = slice(*np.searchsorted(self.removed, [start, stop]))
        totals[self.removed[inside] - start] -= self.lost[0, inside]
        return totals

    def add_to(self, table: Ints, columns: Ints) -> None:
        """Add the units that have a column to a (HABITS, columns) table."""
        kept = np.flatnonzero(columns >= 0)
        table[:, columns[kept]] += self.whole[:, kept]
        is_kept = columns[self.removed] >= 0
        table[:, columns[self.removed[is_kept]]] -= self.lost[:, is_kept]


def _candidates(pack: Pack, content: Bools, documents: Ints, pipeline: Pipeline) -> tuple[Ints, Ints, Ints]:
    """In some documents: the content tokens, the first token of each pair, and each pair's key."""
    tokens = ranges(pack.bounds[documents], np.diff(pack.bounds)[documents])
    firsts, keys = _pairs(tokens, pack.types, pack.gaps, pack.forms.codes, content, pack.lengths, pipeline.rules == 1)
    return tokens[content[pack.types[tokens]]], firsts, keys


def _plural_types(pack: Pack, pipeline: Pipeline) -> Bools:
    """(types,) those that end in an s which their word form lacks."""
    casefold = rules_of(pipeline).casefold
    ends_in_s = pc.ends_with(pack.spellings.names.arrow, "s").to_numpy(zero_copy_only=False)
    types = np.flatnonzero(ends_in_s[pack.spellings.codes])
    spellings, forms = (column.names.take(column.codes[types]) for column in (pack.spellings, pack.forms))
    is_plural = np.zeros(len(pack.content), bool)
    is_plural[types] = [casefold(spelling) != form for spelling, form in zip(spellings, forms, strict=True)]
    return is_plural


def _habits(pack: Pack, is_plural: Bools, firsts: Ints, units: Ints, size: int, is_pair: Bools | bool) -> Ints:
    """(HABITS, size) the habits of some occurrences."""
    lasts = firsts + is_pair
    follows_hyphen = pack.gaps[np.minimum(lasts + 1, len(pack.gaps) - 1)] == HYPHEN
    is_piece = (pack.gaps[firsts] == HYPHEN) | (follows_hyphen & (lasts + 1 < len(pack.gaps)))
    marks = slice(None), pack.gaps[lasts] == HYPHEN, is_piece, *(is_plural[pack.types[at]] for at in (firsts, lasts))
    return np.stack([np.bincount(units[mark], minlength=size) for mark in marks], dtype=np.int32)


@kernel
def _pairs(
    tokens: Ints, types: Ints, gaps: Ints, forms: Ints, content: Bools, lengths: Ints, by_first_rules: bool
) -> tuple[Ints, Ints]:
    """The pairs that begin at some tokens, and their keys. *Very very very* is one pair, as it is in a concordance."""
    firsts = np.empty(len(tokens), np.int64)
    keys = np.empty(len(tokens), np.int64)
    count = 0
    for at in tokens:
        if at + 1 == len(types) or gaps[at + 1] > HYPHEN:
            continue
        first = types[at]
        second = types[at + 1]
        is_prefix = gaps[at + 1] == HYPHEN and (lengths[first] > 2 or not by_first_rules)  # as in *to-day*
        if content[second] and (content[first] or is_prefix):
            firsts[count] = at
            keys[count] = np.int64(forms[first]) << 32 | forms[second]
            overlaps = count > 0 and firsts[count - 1] == at - 1 and keys[count - 1] == keys[count]
            count += by_first_rules or not overlaps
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
        for found, edges in ((words, word_bounds), (pairs, pair_bounds)):
            for unit in found[edges[document] : edges[document + 1]]:
                if latest_entry[unit] < bounds[document]:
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
