"""The corpus's words and two-word terms, counted in each document. Trends and lexical change start from this."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Self

import numpy as np
from scipy.sparse import csc_array

from scan_core.arrays import Bools, Floats, Ints
from scan_core.errors import InputError, TooLittleDataError
from scan_core.index.counting import commonest
from scan_core.index.index import Index
from scan_core.index.rows import PlacedPack, dates_of, placed_packs
from scan_core.periods import Periods
from scan_core.targets.targets import Target
from scan_core.terms.tallies import HABITS, Habits, LivingHabits, Tally, forms_of_pairs, pair_keys
from scan_core.text.english import NUMERALS
from scan_core.text.tokens import HYPHEN

MAX_WORDS = 100_000
MAX_PAIRS = 150_000
NO_FORM = -1  # the second form of a single word
_SUMMED_AT_ONCE = 2_000_000  # pairs, over all packs
_LEAST_PAIR_COUNT = 2
# The shares of its occurrences above which a unit counts as written in some way.
_HYPHENATED_SHARE = 0.5
_BOUND_SHARE = 0.8
_PLURAL_SHARE = 0.9
_ONE_PAIR_SHARE = 0.9  # a word with so many of its occurrences in one pair is only a piece of that


@dataclass(frozen=True)
class _PlacedTally:
    """A pack's tally, as part of a lexicon."""

    part: PlacedPack
    tally: Tally
    columns: Ints  # the lexicon's unit for each of the tally's, or -1

    def documents_among(self, rows: Ints) -> tuple[slice, Ints]:
        """Which of some rising rows the pack has, and their places in it."""
        in_pack = slice(*np.searchsorted(rows, [self.part.rows.start, self.part.rows.stop]))
        return in_pack, rows[in_pack] - self.part.first


@dataclass(frozen=True)
class _LivingTally:
    """A pack's tally, and how its units are written in the living documents."""

    part: PlacedPack
    tally: Tally
    habits: LivingHabits

    @classmethod
    def of(cls, index: Index, part: PlacedPack) -> Self:
        tally = Tally.of(index, part)
        return cls(part, tally, tally.living_habits(part))

    @property
    def form_ids(self) -> Ints:
        """The index's id for each of the pack's word forms."""
        return self.part.index.form_ids.of_names(self.part.place)


@dataclass(frozen=True)
class Lexicon:
    """U units: first the content words, then pairs of content words and hyphenated pairs such as *under-developed*.

    Methods take documents as rising rows.
    """

    index: Index
    words: Ints  # (W,) sorted, into the index's word forms
    pairs: Ints  # (U - W,) sorted: see `pair_keys`
    totals: Ints  # (U,) in living documents
    hyphenated: Bools  # (U,) whether a pair is mostly written with a hyphen
    bound: Bools  # (U,) whether it is mostly a piece of a longer hyphenated word, as *co* and *the-art* are
    plural: Bools  # (2, U) whether its first and its last word are nearly always plural
    tallies: list[_PlacedTally]

    @classmethod
    def of(cls, index: Index) -> Self:
        """The commonest words and pairs of an index's living documents."""
        if not index.date_totals().during(index.span).tokens.any():
            raise TooLittleDataError("The corpus has no words yet. Upload some text first.")
        packs = [_LivingTally.of(index, part) for part in placed_packs(index)]
        words = _commonest_words(index, packs)
        pairs = _commonest_pairs(index, packs)
        tallies = [_PlacedTally(pack.part, pack.tally, _columns(pack, words, pairs)) for pack in packs]
        habits = _summed_habits(packs, tallies, len(words) + len(pairs))

        occurrences = np.maximum(habits.total, 1)
        is_plural = np.stack([habits.first_plural, habits.last_plural]) / occurrences > _PLURAL_SHARE
        knows_plurals = index.pipeline.language == "en" and not index.pipeline.verbatim
        return cls(
            index=index,
            words=words,
            pairs=pairs,
            totals=habits.total.copy(),  # so that the other habits can be freed
            hyphenated=habits.hyphenated / occurrences > _HYPHENATED_SHARE,
            bound=habits.bound / occurrences > _BOUND_SHARE,
            plural=is_plural & knows_plurals,
            tallies=tallies,
        )

    def __len__(self) -> int:
        return len(self.words) + len(self.pairs)

    @property
    def nbytes(self) -> int:
        return 40 * len(self) + 4 * len(self.index.forms) + sum(placed.columns.nbytes for placed in self.tallies)

    def is_pair(self, units: Ints) -> Bools:
        return units >= len(self.words)

    @cached_property
    def parts(self) -> Ints:
        """(U, 2) each unit's word forms. A single word has `NO_FORM` for its second."""
        singles = np.stack([self.words, np.full(len(self.words), NO_FORM)], axis=1)
        return np.concatenate([singles, np.stack(forms_of_pairs(self.pairs), axis=1)])

    def word_units(self, units: Ints) -> Ints:
        """(units, 2) the unit of each word of some units, or -1."""
        return self._unit_of_form[self.parts[units]]

    @cached_property
    def _unit_of_form(self) -> Ints:
        """(forms + 1,) each form's unit, or -1. The last entry serves for `NO_FORM`."""
        units = np.full(len(self.index.forms) + 1, -1, np.int32)
        units[self.words] = np.arange(len(self.words))
        return units

    @cached_property
    def fragments(self) -> Bools:
        """(U,) what is no term by itself: a bound piece, a numeral, or a word that nearly always stands in one pair."""
        return self.bound | self._has_numeral() | self._stands_in_one_pair()

    def _has_numeral(self) -> Bools:
        """(U,) whether any of a unit's words is a numeral."""
        numerals = self.index.forms.find_all(list(NUMERALS))
        is_numeral = np.zeros(len(self.index.forms) + 1, bool)  # the last entry serves for `NO_FORM`
        is_numeral[numerals[numerals >= 0]] = True
        firsts, seconds = self.parts.T
        return is_numeral[firsts] | is_numeral[seconds]

    def _stands_in_one_pair(self) -> Bools:
        """(U,) whether nearly all of a word's occurrences are in one pair that is not bound itself."""
        pairs = np.arange(len(self.words), len(self))
        pair_totals = np.where(self.bound[pairs], 0, self.totals[pairs])
        in_commonest_pair = np.zeros(len(self) + 1, np.int64)  # the last entry serves for words that are no unit
        for words in self.word_units(pairs).T:
            np.maximum.at(in_commonest_pair, words, pair_totals)
        return in_commonest_pair[:-1] >= _ONE_PAIR_SHARE * self.totals

    def name(self, unit: int) -> str:
        """A unit as it is mostly written: with a hyphen or a space, and with the words that are plural as plurals."""
        words = [
            self._plural(form) if self.plural[place, unit] else form for place, form in enumerate(self._forms(unit))
        ]
        joint = "-" if self.hyphenated[unit] else " "
        return joint.join(words)

    def _forms(self, unit: int) -> tuple[str, ...]:
        return tuple(self.index.forms[form] for form in self.parts[unit].tolist() if form != NO_FORM)

    def _plural(self, singular: str) -> str:
        """A word form's commonest plural, if that would be read as the same form."""
        index = self.index
        spellings = Counter[str]()
        for placed in self.tallies:
            pack = placed.part.pack
            types = pack.forms.items_named(singular)
            types = types[placed.tally.is_plural[types]]
            for kind, count in zip(types.tolist(), pack.frequencies(types).tolist(), strict=True):
                spellings[index.pipeline.casefold(pack.spellings[kind])] += count
        plural = max(sorted(spellings), key=spellings.__getitem__, default=singular)
        if Target.exactly(plural, index).forms == ((singular,),):
            return plural
        return singular

    def target(self, unit: int) -> Target:
        """The target whose uses are a unit's occurrences."""
        forms = self._forms(unit)
        needs_hyphen = not self.index.content_forms[self.parts[unit, 0]]
        return Target(" ".join(forms), (forms,), exact=True, gaps=((HYPHEN,),) if needs_hyphen else ())

    def find(self, words: str) -> int | None:
        """The unit that some typed words mean, if there is one."""
        target = Target.exactly(words, self.index)
        if target.has_wildcards:
            raise InputError(f"{words!r} stands for many terms. Give one term, without *.")
        forms = target.forms[0]
        if len(forms) > 2 or any(form not in self.index.form_ids for form in forms):
            return None
        ids = [self.index.form_ids[form] for form in forms]
        parts = ids if len(ids) == 2 else [*ids, NO_FORM]
        units = np.flatnonzero((self.parts == parts).all(axis=1))
        return int(units[0]) if len(units) else None

    def by_period(self, periods: Periods, rows: Ints, units: Ints | None = None, presence: bool = False) -> Floats:
        """(T, units) how often some units, or all, occur in some documents. With `presence`, in how many."""
        width = len(self) if units is None else len(units)
        table = np.zeros((periods.count, width), np.float32 if presence else float)
        period_of_row = periods.of(dates_of(self.index, rows))
        for placed, columns in self._columns_among(units):
            in_pack, documents = placed.documents_among(rows)
            placed.tally.add_by_group(documents, period_of_row[in_pack], columns, table, presence)
        return table

    def weighted(self, rows: Ints, weights: Floats) -> tuple[Floats, Floats]:
        """(U,) the sum of some documents' counts, each times its weight, and (U,) how many of them hold each unit."""
        table = np.zeros((len(self), 2))
        for placed in self.tallies:
            in_pack, documents = placed.documents_among(rows)
            placed.tally.add_weighted(documents, weights[in_pack], placed.columns, table)
        return table[:, 0], table[:, 1]

    def holding(self, rows: Ints) -> Floats:
        """(U,) how many of some documents hold each unit."""
        one_period = Periods(0, 1, 1)  # all dates go to it, since it is the nearest
        return self.by_period(one_period, rows, presence=True)[0]

    def by_document(self, units: Ints) -> csc_array:
        """(rows, units) how often some distinct units occur in each living document."""
        tables: list[Ints] = [np.zeros((3, 0), np.int64)]
        for placed, columns in self._columns_among(units):
            documents, places, counts = placed.tally.entries(columns)
            rows = placed.part.first + documents
            tables.append(np.stack([rows, places, counts])[:, self.index.alive[rows]])
        rows, places, counts = np.concatenate(tables, axis=1)
        return csc_array((counts, (rows, places)), (len(self.index.keys), len(units)))

    def occurrences(self, units: Ints) -> Iterator[tuple[PlacedPack, Ints, Ints]]:
        """Pack by pack, each living occurrence of some distinct units: its first token, and its place among them."""
        for placed, columns in self._columns_among(units):
            is_wanted = columns >= 0
            documents = np.flatnonzero(self.index.alive[placed.part.rows] & placed.tally.holders(is_wanted))
            firsts, pack_units = placed.tally.occurrences(placed.part, documents, is_wanted)
            yield placed.part, firsts, columns[pack_units]

    def _columns_among(self, units: Ints | None) -> Iterator[tuple[_PlacedTally, Ints]]:
        """Each tally, with the place of each of its units among some of the lexicon's, or -1. None stands for all."""
        if units is None:
            return ((placed, placed.columns) for placed in self.tallies)
        places = np.full(len(self) + 1, -1, np.int32)
        places[units] = np.arange(len(units))
        return ((placed, places[placed.columns]) for placed in self.tallies)


def _commonest_words(index: Index, packs: Sequence[_LivingTally]) -> Ints:
    """The rising ids of the commonest word forms."""
    totals = np.zeros(len(index.forms), np.int64)
    for pack in packs:
        totals[pack.form_ids] += pack.habits.totals(0, pack.tally.form_count)
    return np.sort(commonest(totals, MAX_WORDS))


def _commonest_pairs(index: Index, packs: Sequence[_LivingTally]) -> Ints:
    """The rising keys of the commonest pairs that occur twice or more.

    To bound the memory, they are summed for one range of first forms at a time, and only the best so far are kept.
    """
    rounds = 1 + sum(len(pack.tally.pairs) for pack in packs) // _SUMMED_AT_ONCE
    best_keys: Ints = np.zeros(0, np.int64)
    best_counts: Ints = np.zeros(0, np.int64)
    for first, stop in pairwise(np.linspace(0, len(index.forms), rounds + 1).astype(np.int64)):
        keys = [best_keys]
        counts = [best_counts]
        for pack in packs:
            pack_keys, pack_counts = _pairs_opening_with(pack, first, stop)
            keys.append(pack_keys)
            counts.append(pack_counts)
        summed_keys, sums = _summed(np.concatenate(keys), np.concatenate(counts))
        kept = np.sort(commonest(sums, MAX_PAIRS, _LEAST_PAIR_COUNT))
        best_keys = summed_keys[kept]
        best_counts = sums[kept]
    return best_keys


def _pairs_opening_with(pack: _LivingTally, first_form: int, stop_form: int) -> tuple[Ints, Ints]:
    """The keys and counts of a pack's pairs whose first form lies in a range. Forms go by the index's ids."""
    tally = pack.tally
    form_ids = pack.form_ids.astype(np.int64)
    range_in_pack = np.searchsorted(form_ids, [first_form, stop_form])
    start, stop = np.searchsorted(tally.pairs, pair_keys(range_in_pack, np.zeros(2, np.int64)))
    firsts, seconds = forms_of_pairs(tally.pairs[start:stop])
    counts = pack.habits.totals(tally.form_count + start, tally.form_count + stop)
    return pair_keys(form_ids[firsts], form_ids[seconds]), counts


def _summed(keys: Ints, counts: Ints) -> tuple[Ints, Ints]:
    """The distinct keys, rising, and the sum of each one's counts."""
    order = np.argsort(keys, kind="stable")
    keys = keys[order]
    firsts = np.flatnonzero(np.diff(keys, prepend=-1))
    return keys[firsts], np.add.reduceat(counts[order], firsts)


def _columns(pack: _LivingTally, words: Ints, pairs: Ints) -> Ints:
    """The lexicon's unit for each of a tally's, or -1."""
    tally = pack.tally
    form_in_pack = np.full(len(pack.part.index.forms), -1, np.int64)
    form_in_pack[pack.form_ids] = np.arange(tally.form_count)
    columns = np.full(len(tally), -1, np.int32)
    shared_words = np.flatnonzero(form_in_pack[words] >= 0)
    columns[form_in_pack[words[shared_words]]] = shared_words
    if len(tally.pairs):
        firsts, seconds = forms_of_pairs(pairs)
        keys = pair_keys(form_in_pack[firsts], form_in_pack[seconds])  # negative if the pack lacks either form
        places = np.minimum(np.searchsorted(tally.pairs, keys), len(tally.pairs) - 1)
        shared_pairs = np.flatnonzero(tally.pairs[places] == keys)
        columns[tally.form_count + places[shared_pairs]] = len(words) + shared_pairs
    return columns


def _summed_habits(packs: Sequence[_LivingTally], tallies: Sequence[_PlacedTally], unit_count: int) -> Habits:
    """How each of a lexicon's units is written in all living documents."""
    table = np.zeros((HABITS, unit_count), np.int64)
    for pack, placed in zip(packs, tallies, strict=True):
        pack.habits.add_to(table, placed.columns)
    return Habits(*table)
