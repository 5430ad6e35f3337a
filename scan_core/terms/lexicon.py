"""The corpus's words and two-word terms, counted in each document. Trends and lexical change start from this."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
from scipy.sparse import csr_array, vstack

from scan_core.arrays import Bools, Floats, Ints, kernel
from scan_core.corpus.index import Index, Segment, content_forms
from scan_core.corpus.segment import SegmentBody, spellings_of
from scan_core.corpus.targets import Target
from scan_core.periods import Periods
from scan_core.text.english import NUMERAL
from scan_core.text.pipeline import rules_of
from scan_core.text.tokens import HYPHEN

MAX_WORDS, MAX_PAIRS = 100_000, 150_000
_HELD_PAIRS = 4_000_000  # while counting; beyond this the rarest are forgotten


@dataclass(frozen=True)
class Lexicon:
    """U units: first the content words, then pairs of content words and hyphenated pairs such as *under-developed*."""

    index: Index
    words: Ints  # (W,) sorted, into the index's word forms
    pairs: Ints  # (U - W,) sorted: first form << 32 | second form
    counts: csr_array  # (rows, U)
    hyphenated: Bools  # (U,) whether a pair is mostly written with a hyphen
    bound: Bools  # (U,) whether it is mostly a piece of a longer hyphenated word, as *co* and *the-art* are
    plural: Bools  # (2, U) whether its first and its last word are nearly always plural
    plurals: dict[int, str]  # a word form's plural

    @classmethod
    def of(cls, index: Index) -> Self:
        totals = np.zeros(len(index.forms), np.int64)
        held: Ints = np.zeros((2, 0), np.int64)
        for segment in index.segments:
            body = segment.body()
            alive = np.repeat(index.alive[segment.rows], np.diff(segment.bounds))
            np.add.at(
                totals,
                segment.forms,
                np.bincount(body.types[alive], minlength=len(segment.forms)) * _content(index, segment),
            )
            places, keys = _pair_keys(index, segment, body)
            own = np.stack([keys, np.ones_like(keys)])[:, alive[places]]
            held = _summed(np.concatenate([held, _summed(own)], axis=1))
            if held.shape[1] > _HELD_PAIRS:
                held = held[:, _commonest(held[1], _HELD_PAIRS // 2, 2)]
        words, pairs = _commonest(totals, MAX_WORDS, 1), held[0, _commonest(held[1], MAX_PAIRS, 2)]
        fold = rules_of(index.pipeline).fold
        size, plurals = len(words) + len(pairs), dict[int, str]()
        blocks, habits = [csr_array((0, size), dtype=np.float32)], np.zeros((5, size))
        for segment, body, firsts, units in occurrences(index, words, pairs):
            rows, lasts = segment.rows_of(firsts) - segment.first, firsts + (units >= len(words))
            shape = len(segment.bounds) - 1, size
            blocks.append(csr_array((np.ones(len(rows), np.float32), (rows.astype(np.int32), units)), shape))
            spellings = zip(spellings_of(body, segment.lengths), segment.forms.tolist(), strict=True)
            folded = [
                fold(own) if own.endswith("s") and fold(own) != index.forms[form] else "" for own, form in spellings
            ]
            plurals |= {form: own for own, form in zip(folded, segment.forms.tolist(), strict=True) if own}
            hyphens, many = np.append(body.gaps == HYPHEN, False), np.array(folded, bool)[body.types]
            marks = hyphens[lasts], hyphens[firsts] | hyphens[lasts + 1], many[firsts], many[lasts], slice(None)
            habits += [np.bincount(units[mark], minlength=size) for mark in marks]
        shares = habits[:4] / np.maximum(habits[4], 1)
        in_english = index.pipeline.language == "en" and not index.pipeline.verbatim
        return cls(
            index,
            words,
            pairs,
            vstack(blocks, "csr"),
            shares[0] > 0.5,
            shares[1] > 0.8,
            (shares[2:] > 0.9) & in_english,
            plurals,
        )

    def __len__(self) -> int:
        return len(self.words) + len(self.pairs)

    @property
    def nbytes(self) -> int:
        return 12 * self.counts.nnz + 40 * len(self)

    @cached_property
    def presence(self) -> csr_array:
        """(rows, U) 1 where a document holds a unit."""
        return csr_array((np.ones_like(self.counts.data), self.counts.indices, self.counts.indptr), self.counts.shape)

    @cached_property
    def totals(self) -> Floats:
        return self.counts.T @ np.ones(self.counts.shape[0], np.float32)

    @cached_property
    def parts(self) -> Ints:
        """(U, 2) each unit's word forms. A single word has -1 for its second."""
        singles = np.stack([self.words, np.full(len(self.words), -1)], axis=1)
        return np.concatenate([singles, np.stack([self.pairs >> 32, self.pairs & 0xFFFFFFFF], axis=1)])

    @cached_property
    def unit_of_form(self) -> Ints:
        """(forms + 1,) each form's unit, or -1."""
        units = np.full(len(self.index.forms) + 1, -1, np.int32)
        units[self.words] = np.arange(len(self.words))
        return units

    @cached_property
    def fragments(self) -> Bools:
        """(U,) what is no term by itself: a bound piece, a numeral, or a word that nearly always stands in one pair."""
        largest = np.zeros(len(self) + 1)
        for side in self.parts[len(self.words) :].T:
            np.maximum.at(largest, self.unit_of_form[side], (self.totals * ~self.bound)[len(self.words) :])
        numerals = np.array([bool(NUMERAL.fullmatch(form)) for form in self.index.forms] + [False])
        return (largest[:-1] >= 0.9 * self.totals) | self.bound | numerals[self.parts].any(axis=1)

    def name(self, unit: int) -> str:
        forms = [form for form in self.parts[unit].tolist() if form >= 0]
        words = (self._spelled(form, many) for form, many in zip(forms, self.plural[:, unit], strict=False))
        return ("-" if self.hyphenated[unit] else " ").join(words)

    def _spelled(self, form: int, is_plural: bool) -> str:
        """A word form, or its plural if that would be read as the same form."""
        singular, index = self.index.forms[form], self.index
        if is_plural and (
            index.pipeline.rules == 1 or Target.exactly(self.plurals[form], index).forms == ((singular,),)
        ):
            return self.plurals[form]
        return singular

    def target(self, unit: int) -> Target:
        forms = tuple(self.index.forms[form] for form in self.parts[unit].tolist() if form >= 0)
        return Target(" ".join(forms), (forms,), exact=True)

    def find(self, words: str) -> int | None:
        ids = [self.index.form_ids.get(form, -2) for form in Target.exactly(words, self.index).forms[0]]
        found = np.flatnonzero((self.parts == [*ids, -1][:2]).all(axis=1))
        return int(found[0]) if len(found) and len(ids) <= 2 else None

    def by_period(self, matrix: csr_array, periods: Periods, chosen: Bools) -> csr_array:
        """(T, U) the sums of `counts` or `presence` over some documents."""
        rows = np.flatnonzero(chosen).astype(np.int32)
        groups = periods.of(self.index.years[rows]).astype(np.int32)
        return csr_array((np.ones(len(rows), np.float32), (groups, rows)), (periods.count, len(chosen))) @ matrix


def occurrences(index: Index, words: Ints, pairs: Ints) -> Iterator[tuple[Segment, SegmentBody, Ints, Ints]]:
    """Segment by segment, the first token and the unit of every occurrence in a living document."""
    unit_of_form = np.full(len(index.forms), -1, np.int32)
    unit_of_form[words] = np.arange(len(words))
    for segment in index.segments:
        body = segment.body()
        singles = np.where(_content(index, segment), unit_of_form[segment.forms], -1)[body.types]
        firsts, keys = _pair_keys(index, segment, body)
        found = np.searchsorted(pairs, keys)
        known = np.append(pairs, -1)[found] == keys
        places = np.concatenate([np.flatnonzero(singles >= 0), firsts[known]])
        units = np.concatenate([singles[singles >= 0], len(words) + found[known]]).astype(np.int32)
        alive = np.repeat(index.alive[segment.rows], np.diff(segment.bounds))[places]
        yield segment, body, places[alive], units[alive]


def _content(index: Index, segment: Segment) -> Bools:
    """(types,) those that count. All uses of a word form do or none, so that its count is that of its concordance."""
    return segment.content if index.pipeline.rules == 1 else content_forms(index)[segment.forms]


def _pair_keys(index: Index, segment: Segment, body: SegmentBody) -> tuple[Ints, Ints]:
    """Where each pair begins, and its key. *Very very very* is one pair, as it is one use in a concordance."""
    content, may_overlap = _content(index, segment), index.pipeline.rules == 1
    return _pairs(body.types, body.gaps, segment.forms, content, segment.lengths, may_overlap)


@kernel
def _pairs(types: Ints, gaps: Ints, forms: Ints, content: Bools, lengths: Ints, may_overlap: bool) -> tuple[Ints, Ints]:
    places, keys, count = np.empty(len(types), np.int64), np.empty(len(types), np.int64), 0
    for at in range(len(types) - 1):
        first, second, gap = types[at], types[at + 1], gaps[at + 1]
        if gap <= HYPHEN and content[second] and (content[first] or (gap == HYPHEN and lengths[first] > 2)):
            places[count], keys[count] = at, np.int64(forms[first]) << 32 | forms[second]
            overlaps = count > 0 and places[count - 1] == at - 1 and keys[count - 1] == keys[count]
            count += may_overlap or not overlaps
    return places[:count], keys[:count]


def _summed(table: Ints) -> Ints:
    """One column for each distinct key in row 0, with the sums of the other rows."""
    table = table[:, np.argsort(table[0], kind="stable")]
    firsts = np.flatnonzero(np.diff(table[0], prepend=-1))
    return np.vstack([table[0, firsts], np.add.reduceat(table[1:], firsts, axis=1)])


def _commonest(counts: Ints, limit: int, least: int) -> Ints:
    top = np.argsort(-counts, kind="stable")[:limit]
    return np.sort(top[counts[top] >= least])
