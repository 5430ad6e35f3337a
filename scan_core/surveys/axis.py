"""The time axis of a survey without spans. A *cut* is the number of the first period after a turning point."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import numpy as np

from scan_core.arrays import Bools, Floats, Ints, bounds_of, kernel
from scan_core.errors import TooLittleDataError
from scan_core.index.index import Index
from scan_core.index.rows import placed_packs
from scan_core.periods import MAX_PERIODS, Periods
from scan_core.spans import Span

OFF_AXIS = -1


@dataclass(frozen=True)
class Axis:
    index: Index
    periods: Periods
    of_rows: Ints  # (rows,) each document's period, or `OFF_AXIS`
    span: Span  # that of the periods, less what the user left out

    @classmethod
    def of(cls, index: Index, rows: Bools, years: Span | None = None) -> Self:
        """The finest periods by which the corpus goes, over some of its documents."""
        if not rows.any():
            raise TooLittleDataError("There are no documents to survey. Widen `where` or `years`, or upload some.")
        periods = index.periods(span=index.date_totals(rows).usual_span, about=MAX_PERIODS)
        of_rows = np.where(rows & periods.holds(index.dates), periods.of(index.dates), OFF_AXIS)
        axis = cls(index, periods, of_rows, periods.span.within(years) if years else periods.span)
        if np.count_nonzero(np.diff(axis.tokens_before)) < 2:
            raise TooLittleDataError(
                "All the text is of one time, so no word has a turning point. Compare two subcorpora instead."
            )
        return axis

    @cached_property
    def tokens_before(self) -> Ints:
        """(T + 1,) the words of text before each cut."""
        inside = self.of_rows != OFF_AXIS
        return bounds_of(np.bincount(self.of_rows[inside], self.index.sizes[inside], self.periods.count).astype(int))

    @cached_property
    def cuts(self) -> Ints:
        """Each period with text, but for the first."""
        return np.flatnonzero(np.diff(self.tokens_before))[1:]

    @cached_property
    def middle(self) -> int:
        """The cut that comes nearest to halving the text."""
        return int(self.cuts[np.abs(2 * self.tokens_before[self.cuts] - self.tokens_before[-1]).argmin()])

    def spans(self, cut: int) -> tuple[Span, Span]:
        """The time before a cut, and the time from it on."""
        day = int(self.periods.edges[cut])
        return Span.of_days(self.span.first_day, day - 1), Span.of_days(day, self.span.last_day)

    def uses_before(self, terms: Ints) -> Ints:
        """(terms, T + 1) the uses of each term as a content word before each cut."""
        places = np.full(len(self.index.vocabulary) + 1, -1, np.int32)
        places[terms] = np.arange(len(terms))
        uses = np.zeros((len(terms), self.periods.count + 1), np.int32)
        for part in placed_packs(self.index):
            _tally(part.pack.types, part.pack.bounds, places[part.words], self.of_rows[part.rows], uses)
        return uses.cumsum(axis=1, out=uses)


def around(before: Ints | Floats, cuts: Ints | int) -> Any:
    """(2, cuts) how much lies before some cuts and how much after, given (T + 1,) how much lies before each."""
    return np.stack([before[cuts], before[-1] - before[cuts]])


@kernel
def _tally(types: Ints, bounds: Ints, words: Ints, periods: Ints, uses: Ints) -> None:
    for document in np.flatnonzero(periods != OFF_AXIS):
        for at in range(bounds[document], bounds[document + 1]):
            if words[types[at]] >= 0:
                uses[words[types[at]], periods[document] + 1] += 1
