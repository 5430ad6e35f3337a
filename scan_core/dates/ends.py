"""The first and the last of some dates, each at its own precision."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from scan_core.arrays import Ints
from scan_core.days import YEAR, Dates
from scan_core.spans import Span

_LENGTHS = YEAR + 1


@dataclass(frozen=True)
class Ends:
    """For each of G groups, the date that begins first and the one that ends last. Of equals, they are the finest."""

    _firsts: Ints  # (G,) the first day and the length in one number
    _lasts: Ints  # likewise, with the last day negated

    @classmethod
    def of(cls, dates: Dates, groups: Ints, count: int) -> Self:
        def least(days: Ints) -> Ints:
            keys = np.full(count, np.iinfo(np.int64).max)
            np.minimum.at(keys, groups, days.astype(np.int64) * _LENGTHS + dates.lengths)
            return keys

        return cls(least(dates.first_days), least(-dates.last_days))

    def __getitem__(self, group: int) -> tuple[Span, Span]:
        """The two dates of a group, which must have some."""
        first_day, first_length = divmod(int(self._firsts[group]), _LENGTHS)
        negated, last_length = divmod(int(self._lasts[group]), _LENGTHS)
        return Span.of_days(first_day, first_day + first_length - 1), Span.of_days(1 - negated - last_length, -negated)


def first_and_last(dates: Dates) -> tuple[Span, Span]:
    """The earliest and the latest of some dates, of which there must be one."""
    return Ends.of(dates, np.zeros(len(dates), np.int64), 1)[0]
