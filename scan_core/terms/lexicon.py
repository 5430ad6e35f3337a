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
from scan_core.corpus.index import Index, PlacedPack, commonest, content_forms, parts_of, years_of
from scan_core.corpus.targets import Target
from scan_core.errors import InputError
from scan_core.periods import Periods
from scan_core.terms.tallies import HABITS, SECOND, LivingHabits, Tally
from scan_core.text.english import NUMERAL
from scan_core.text.pipeline import rules_of
from scan_core.text.tokens import HYPHEN

MAX_WORDS = 100_000
MAX_PAIRS = 150_000
_SUMMED_AT_ONCE = 2_000_000  # pairs, over all packs


@dataclass(frozen=True)
class _Sheet:
    """A pack's tally, as part of a lexicon."""

    part: PlacedPack
    tally: Tally
    columns: Ints  # the lexicon's unit for each of the tally's, or -1

    def share_of(self, rows: Ints) -> tuple[slice, Ints]:
        """Which of some rising rows the pack has, and their places in it."""
        chosen = slice(*np.searchsorted(rows, [self.part.rows.start, self.part.rows.stop]))
        return chosen, rows[chosen] - self.part.first


@dataclass(frozen=True)
class Lexicon:
    """U units: first the content words, then pairs of content words and hyphenated pairs such as *under-developed*.

    Methods take documents as rising rows.
    """

    index: Index
    words: Ints  # (W,) sorted, into the index's word forms
    pairs: Ints  # (U - W,) sorted: first form << 32 | second form
    totals: Ints  # (U,) in living documents
    hyphenated: Bools  # (U,) whether a pair is mostly written with a hyphen
    bound: Bools  # (U,) whether it is mostly a piece of a longer hyphenated word, as *co* and *the-art* are
    plural: Bools  # (2, U) whether its first and its last word are nearly always plural
    sheets: list[_Sheet]

    @classmethod
    def of(cls, index: Index) -> Self:
        tallies = [(part, Tally.of(part)) for part in parts_of(index)]
        living = [tally.living_habits(part) for part, tally in tallies]
        form_totals = np.zeros(len(index.forms), np.int64)
        for (part, tally), habits in zip(tallies, living, strict=True):
            form_totals[index.form_ids.of_names(part.place)] += habits.totals(0, tally.form_count)
        words = np.sort(commonest(form_totals, MAX_WORDS))
        pairs = _commonest_pairs(index, [tally for _, tally in tallies], living)

        sheets = [_Sheet(part, tally, _columns(part, tally, words, pairs)) for part, tally in tallies]
        table = np.zeros((HABITS, len(words) + len(pairs)), np.int64)
        for sheet, habits in zip(sheets, living, strict=True):
            habits.add_to(table, sheet.columns)
        shares = table[1:] / np.maximum(table[0], 1)
        in_english = index.pipeline.language == "en" and not index.pipeline.verbatim
        plural = (shares[2:] > 0.9) & in_english
        return cls(index, words, pairs, table[0].copy(), shares[0] > 0.5, shares[1] > 0.8, plural, sheets)

    def __len__(self) -> int:
        return len(self.words) + len(self.pairs)

    @property
    def nbytes(self) -> int:
        return 40 * len(self) + 4 * len(self.index.forms) + sum(sheet.columns.nbytes for sheet in self.sheets)

    @cached_property
    def parts(self) -> Ints:
        """(U, 2) each unit's word forms. A single word has -1 for its second."""
        singles = np.stack([self.words, np.full(len(self.words), -1)], axis=1)
        return np.concatenate([singles, np.stack([self.pairs >> 32, self.pairs & SECOND], axis=1)])

    @cached_property
    def unit_of_form(self) -> Ints:
        """(forms + 1,) each form's unit, or -1."""
        units = np.full(len(self.index.forms) + 1, -1, np.int32)
        units[self.words] = np.arange(len(self.words))
        return units

    @cached_property
    def fragments(self) -> Bools:
        """(U,) what is no term by itself: a bound piece, a numeral, or a word that nearly always stands in one pair."""
        largest = np.zeros(len(self) + 1, np.int64)
        for side in self.parts[len(self.words) :].T:
            np.maximum.at(largest, self.unit_of_form[side], (self.totals * ~self.bound)[len(self.words) :])
        is_numeral = np.zeros(len(self.index.forms) + 1, bool)
        is_numeral[self.parts] = True
        used = np.flatnonzero(is_numeral[:-1])
        is_numeral[used] = list(map(bool, map(NUMERAL.fullmatch, self.index.forms.take(used))))
        is_numeral[-1] = False
        return (largest[:-1] >= 0.9 * self.totals) | self.bound | is_numeral[self.parts].any(axis=1)

    def name(self, unit: int) -> str:
        forms = [self.index.forms[form] for form in self.parts[unit].tolist() if form >= 0]
        words = (self._plural(form) if many else form for form, many in zip(forms, self.plural[:, unit], strict=False))
        return ("-" if self.hyphenated[unit] else " ").join(words)

    def _plural(self, singular: str) -> str:
        """A word form's commonest plural, if that would be read as the same form."""
        index = self.index
        spellings = Counter[str]()
        for sheet in self.sheets:
            pack = sheet.part.pack
            types = pack.forms.items_named(singular)
            types = types[sheet.tally.is_plural[types]]
            for kind, count in zip(types.tolist(), pack.frequencies(types).tolist(), strict=True):
                spellings[rules_of(index.pipeline).casefold(pack.spellings[kind])] += count
        plural = max(sorted(spellings), key=spellings.__getitem__, default=singular)
        return (
            plural if index.pipeline.rules == 1 or Target.exactly(plural, index).forms == ((singular,),) else singular
        )

    def target(self, unit: int) -> Target:
        forms = tuple(self.index.forms[form] for form in self.parts[unit].tolist() if form >= 0)
        needs_hyphen = self.index.pipeline.rules > 1 and not content_forms(self.index)[self.parts[unit, 0]]
        return Target(" ".join(forms), (forms,), exact=True, gaps=((HYPHEN,),) if needs_hyphen else ())

    def find(self, words: str) -> int | None:
        target = Target.exactly(words, self.index)
        if target.has_wildcards:
            raise InputError(f"{words!r} stands for many terms. Give one term, without *.")
        ids = [self.index.form_ids.get(form, -2) for form in target.forms[0]]
        found = np.flatnonzero((self.parts == [*ids, -1][:2]).all(axis=1))
        return int(found[0]) if len(found) and len(ids) <= 2 else None

    def by_period(self, periods: Periods, rows: Ints, units: Ints | None = None, presence: bool = False) -> Floats:
        """(T, units) how often some units, or all, occur in some documents. With `presence`, in how many."""
        table = np.zeros((periods.count, len(self if units is None else units)), np.float32 if presence else float)
        groups = periods.of(years_of(self.index, rows))
        for sheet, columns in self._narrowed(units):
            chosen, documents = sheet.share_of(rows)
            sheet.tally.add_by_group(documents, groups[chosen], columns, table, presence)
        return table

    def weighted(self, rows: Ints, weights: Floats) -> tuple[Floats, Floats]:
        """(U,) the sum of some documents' counts, each times its weight, and (U,) how many of them hold each unit."""
        table = np.zeros((len(self), 2))
        for sheet in self.sheets:
            chosen, documents = sheet.share_of(rows)
            sheet.tally.add_weighted(documents, weights[chosen], sheet.columns, table)
        return table[:, 0], table[:, 1]

    def holding(self, rows: Ints) -> Floats:
        """(U,) how many of some documents hold each unit."""
        return self.by_period(Periods(0, 1, 1), rows, presence=True)[0]

    def by_document(self, units: Ints) -> csc_array:
        """(rows, units) how often some distinct units occur in each living document."""
        tables: list[Ints] = [np.zeros((3, 0), np.int64)]
        for sheet, columns in self._narrowed(units):
            table = sheet.tally.entries(columns)
            table[0] += sheet.part.first
            tables.append(table[:, self.index.alive[table[0]]])
        rows, places, counts = np.concatenate(tables, axis=1)
        return csc_array((counts, (rows, places)), (len(self.index.keys), len(units)))

    def occurrences(self, units: Ints) -> Iterator[tuple[PlacedPack, Ints, Ints]]:
        """Pack by pack, each living occurrence of some distinct units: its first token, and its place among them."""
        for sheet, columns in self._narrowed(units):
            documents = np.flatnonzero(self.index.alive[sheet.part.rows] & sheet.tally.holders(columns >= 0))
            firsts, found = sheet.tally.occurrences(sheet.part, documents, columns >= 0)
            yield sheet.part, firsts, columns[found]

    def _narrowed(self, units: Ints | None) -> Iterator[tuple[_Sheet, Ints]]:
        """Each sheet, with the place among some units of each of its tally's, or -1."""
        if units is None:
            return ((sheet, sheet.columns) for sheet in self.sheets)
        places = np.full(len(self) + 1, -1, np.int32)
        places[units] = np.arange(len(units))
        return ((sheet, places[sheet.columns]) for sheet in self.sheets)


def _commonest_pairs(index: Index, tallies: Sequence[Tally], living: Sequence[LivingHabits]) -> Ints:
    """The rising keys of the commonest pairs that occur twice or more. They are summed range by range of keys."""
    rounds = 1 + sum(len(tally.pairs) for tally in tallies) // _SUMMED_AT_ONCE
    best_keys: Ints = np.zeros(0, np.int64)
    best_counts: Ints = np.zeros(0, np.int64)
    for first_forms in pairwise(np.linspace(0, len(index.forms), rounds + 1).astype(np.int64)):
        keys = [best_keys]
        counts = [best_counts]
        for place, (tally, habits) in enumerate(zip(tallies, living, strict=True)):
            ids = index.form_ids.of_names(place).astype(np.int64)
            start, stop = np.searchsorted(tally.pairs, np.searchsorted(ids, first_forms) << 32)
            keys.append(ids[tally.pairs[start:stop] >> 32] << 32 | ids[tally.pairs[start:stop] & SECOND])
            counts.append(habits.totals(tally.form_count + start, tally.form_count + stop))
        summed_keys, sums = _summed(np.concatenate(keys), np.concatenate(counts))
        kept = np.sort(commonest(sums, MAX_PAIRS, 2))
        best_keys = summed_keys[kept]
        best_counts = sums[kept]
    return best_keys


def _summed(keys: Ints, counts: Ints) -> tuple[Ints, Ints]:
    """The distinct keys, rising, and the sum of each one's counts."""
    order = np.argsort(keys, kind="stable")
    keys = keys[order]
    firsts = np.flatnonzero(np.diff(keys, prepend=-1))
    return keys[firsts], np.add.reduceat(counts[order], firsts)


def _columns(part: PlacedPack, tally: Tally, words: Ints, pairs: Ints) -> Ints:
    """The lexicon's unit for each of a tally's, or -1."""
    own_form = np.full(len(part.index.forms), -1, np.int64)
    own_form[part.index.form_ids.of_names(part.place)] = np.arange(tally.form_count)
    columns = np.full(len(tally), -1, np.int32)
    shared = np.flatnonzero(own_form[words] >= 0)
    columns[own_form[words[shared]]] = shared
    if len(tally.pairs):
        keys = own_form[pairs >> 32] << 32 | own_form[pairs & SECOND]  # negative if the pack lacks either form
        places = np.minimum(np.searchsorted(tally.pairs, keys), len(tally.pairs) - 1)
        shared = np.flatnonzero(tally.pairs[places] == keys)
        columns[tally.form_count + places[shared]] = len(words) + shared
    return columns
