"""The collocates of a word: the words that stand near its uses, ranked by logDice."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal, Self

import numpy as np
from scipy.sparse import csr_array

from scan_core.arrays import Bools, Floats, Ints
from scan_core.days import Dates
from scan_core.index.index import Index
from scan_core.periods import Periods
from scan_core.targets.stream import NOTHING
from scan_core.targets.surroundings import Lines, Sides
from scan_core.targets.targets import Target
from scan_core.terms.trends import signed_g2

MIN_COUNT = 3  # of the uses that a collocate must be near, by default
ComparisonOrder = Literal["strength", "difference"]


def log_dice(together: Ints | int, uses: Ints | int, others: Ints | int) -> Floats:
    """Rychlý's logDice. It is 14 if two words never occur apart, and one less for each halving of their meetings."""
    return 14 + np.log2(np.maximum(2 * together, 1e-9) / np.maximum(uses + others, 1))


@dataclass(frozen=True)
class Cooccurrences:
    """How many of a word's uses have each term of the vocabulary nearby, in T periods.

    One more row has the uses that no period holds, since their dates are far or coarse. They count overall.
    """

    periods: Periods
    uses: Ints  # (T + 1,)
    counts: csr_array  # (T + 1, vocabulary) on the sides that were asked for
    left: Ints  # (vocabulary,) on the left, over all periods
    right: Ints

    @classmethod
    def of(cls, lines: Lines, dates: Dates, periods: Periods, sides: Sides, reach: int) -> Self:
        """The terms within `reach` words of some uses, given each use's date."""
        stream = lines.stream
        vocabulary = len(stream.index.vocabulary)
        period_of_use = _places(periods, dates)
        counts = csr_array((periods.count + 1, vocabulary), dtype=np.int64)
        left = np.zeros(vocabulary, np.int64)
        right = np.zeros(vocabulary, np.int64)
        first = 0
        for batch in lines.in_batches():
            terms = stream.terms[stream.types_at(batch.around("both", reach))]  # the left side, and then the right
            if sides == "right":
                terms[:, :reach] = NOTHING
            if sides == "left":
                terms[:, reach:] = NOTHING
            left += _rows_holding(terms[:, :reach], vocabulary)
            right += _rows_holding(terms[:, reach:], vocabulary)
            uses, nearby = _distinct_in_rows(terms)
            counts += csr_array((np.ones(len(uses), np.int64), (period_of_use[first + uses], nearby)), counts.shape)
            first += len(batch)
        return cls(periods, np.bincount(period_of_use, minlength=periods.count + 1), counts, left, right)

    @property
    def nbytes(self) -> int:
        return 16 * (self.counts.nnz + len(self.left))


@dataclass(frozen=True)
class Strength:
    """How strongly a collocate goes with the word, in one period or in all."""

    count: int  # the uses that have it nearby
    log_dice: float


@dataclass(frozen=True)
class Collocate:
    word: str
    overall: Strength
    left: int  # the uses that have it on their left
    right: int
    frequency: int  # its own count in the same text
    by_period: list[Strength]


@dataclass(frozen=True)
class PeriodCollocates:
    uses: int
    collocates: dict[str, Strength]  # the strongest first


@dataclass(frozen=True)
class CollocateTable:
    """All collocates of a target, overall and in each of T periods."""

    index: Index
    target: Target
    cooccurrences: Cooccurrences
    frequencies: Ints  # (T + 1, vocabulary) from `period_frequencies`
    function_words: bool = False  # whether prepositions and the like are listed too
    min_count: int = MIN_COUNT

    @classmethod
    def of(
        cls,
        index: Index,
        target: Target,
        lines: Lines,
        periods: Periods,
        sides: Sides,
        reach: int,
        function_words: bool = False,
        min_count: int = MIN_COUNT,
    ) -> Self:
        """The collocates of some uses of a target, measured against all living documents."""
        cooccurrences = Cooccurrences.of(lines, index.dates[lines.rows], periods, sides, reach)
        frequencies = period_frequencies(index, index.alive, periods)
        return cls(index, target, cooccurrences, frequencies, function_words, min_count)

    @property
    def uses(self) -> int:
        return int(self.cooccurrences.uses.sum())

    @cached_property
    def ranked_terms(self) -> Ints:
        """The collocates over all periods, the strongest first, as ids into the vocabulary."""
        return self._strongest(self.cooccurrences.counts.sum(axis=0), self.uses, self.frequencies.sum(axis=0))

    def totals(self, terms: Ints) -> tuple[Ints, Floats]:
        """The count and the logDice of some terms over all periods."""
        counts = self.cooccurrences.counts.sum(axis=0)[terms]
        return counts, log_dice(counts, self.uses, self.frequencies[:, terms].sum(axis=0))

    def overall(self, part: slice) -> list[Collocate]:
        """A part of the ranked list, with each collocate's figures."""
        nearby = self.cooccurrences
        terms = self.ranked_terms[part]
        collocates = []
        for term, counts in zip(terms.tolist(), nearby.counts[:, terms].toarray().T, strict=True):
            frequencies = self.frequencies[:, term]
            count = int(counts.sum())
            frequency = int(frequencies.sum())
            collocates.append(
                Collocate(
                    word=self.index.vocabulary[term],
                    overall=Strength(count, float(log_dice(count, self.uses, frequency))),
                    left=int(nearby.left[term]),
                    right=int(nearby.right[term]),
                    frequency=frequency,
                    by_period=_strengths(counts, nearby.uses, frequencies)[:-1],
                )
            )
        return collocates

    def by_period(self, count: int) -> list[PeriodCollocates]:
        """The `count` strongest collocates of each period."""
        periods = []
        for period in range(self.cooccurrences.periods.count):
            together = self.cooccurrences.counts[[period]].toarray()[0]
            uses = int(self.cooccurrences.uses[period])
            terms = self._strongest(together, uses, self.frequencies[period])[:count]
            strengths = _strengths(together[terms], uses, self.frequencies[period, terms])
            words = self.index.vocabulary.take(terms)
            periods.append(PeriodCollocates(uses, dict(zip(words, strengths, strict=True))))
        return periods

    def _strongest(self, together: Ints, uses: int, frequencies: Ints) -> Ints:
        """The terms that may be listed and are near enough of some uses, the highest logDice first."""
        terms = np.flatnonzero(self._may_be_listed & (together >= self.min_count))
        return terms[np.argsort(-log_dice(together[terms], uses, frequencies[terms]), kind="stable")]

    @cached_property
    def _may_be_listed(self) -> Bools:
        """(vocabulary,) the content words, or all words, apart from the target's own."""
        allowed = self.index.content_terms | self.function_words
        of_target = self.index.vocabulary.find_all(self.target.terms)
        allowed[of_target[of_target >= 0]] = False
        return allowed


@dataclass(frozen=True)
class Comparison:
    """The C collocates that either of two parts of a corpus lists for a word."""

    terms: Ints  # (C,) into the vocabulary
    counts: Ints  # (2, C)
    log_dice: Floats  # (2, C)
    keyness: Floats  # (C,) G², positive where more of the first part's uses have the collocate

    @classmethod
    def of(cls, first: CollocateTable, second: CollocateTable, order: ComparisonOrder) -> Self:
        """By `strength`, the highest logDice in either part comes first. By `difference`, the largest G² does."""
        terms = np.union1d(first.ranked_terms, second.ranked_terms)
        totals = first.totals(terms), second.totals(terms)
        counts = np.stack([count for count, _ in totals])
        strengths = np.stack([strength for _, strength in totals])
        keyness = signed_g2(counts[0], counts.sum(axis=0), first.uses / max(first.uses + second.uses, 1))
        merits = np.where(counts >= first.min_count, strengths, -np.inf).max(axis=0)
        ranked = (
            np.lexsort((-merits, -np.abs(keyness))) if order == "difference" else np.argsort(-merits, kind="stable")
        )
        return cls(terms[ranked], counts[:, ranked], strengths[:, ranked], keyness[ranked])


def period_frequencies(index: Index, rows: Bools, periods: Periods) -> Ints:
    """(T + 1, vocabulary) how often each term occurs in some documents, period by period and then in none."""
    places = _places(periods, index.dates)
    counts = (index.term_counts(rows & (places == place), content_only=False) for place in range(periods.count + 1))
    return np.stack([of_period.astype(np.int32) for of_period in counts])


def _places(periods: Periods, dates: Dates) -> Ints:
    """(N,) the period of each date, or T if none holds it."""
    return np.where(periods.holds(dates), periods.of(dates), periods.count)


def _strengths(together: Ints, uses: Ints | int, frequencies: Ints) -> list[Strength]:
    return list(map(Strength, together.tolist(), log_dice(together, uses, frequencies).tolist()))


def _rows_holding(terms: Ints, vocabulary: int) -> Ints:
    """(vocabulary,) how many rows have each term."""
    _, distinct = _distinct_in_rows(terms)
    return np.bincount(distinct, minlength=vocabulary)


def _distinct_in_rows(terms: Ints) -> tuple[Ints, Ints]:
    """Each row with each term that it has, once."""
    ordered = np.sort(terms, axis=1)
    rows, columns = np.nonzero(np.diff(ordered, axis=1, prepend=NOTHING))
    return rows, ordered[rows, columns]
