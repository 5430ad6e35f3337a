"""The one time coordinate: days, counted from 1 January 1970 in the Gregorian calendar, as NumPy counts them.

The calendar reaches back before AD 1, through a year 0.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, Self

import numpy as np

from scan_core.arrays import Bools, Ints, end_to_end

YEAR = 366  # the most days that a year has
MEAN_YEAR = 365.2425
MONDAY = 4  # the first one
_FIRST_MONTH = 1970 * 12


def first_day_of_month(months: Any) -> Any:
    """The day on which a month begins, or each of an array. Months are counted from January of the year 0."""
    return np.asarray(months - _FIRST_MONTH, np.int64).astype("datetime64[M]").astype("datetime64[D]").astype(np.int64)


def month_of(days: Any) -> Any:
    """The month of a day, or of each of an array, counted from January of the year 0."""
    return np.asarray(days, np.int64).astype("datetime64[D]").astype("datetime64[M]").astype(np.int64) + _FIRST_MONTH


def year_of(days: Any) -> Any:
    return _year_of_day(days) if isinstance(days, int) else month_of(days) // 12


@lru_cache(maxsize=1 << 14)
def _year_of_day(day: int) -> int:
    return int(month_of(day)) // 12


@lru_cache(maxsize=1 << 14)
def day_of(year: int, month: int = 1, day: int = 1) -> int:
    """The day of a date. Its month and day may run over, so month 13 is the next January."""
    return int(first_day_of_month(12 * year + month - 1)) + day - 1


def monday_of(year: int, week: int) -> int:
    """The first day of an ISO week. A year's first week is the one that holds 4 January."""
    fourth = day_of(year, 1, 4)
    return fourth - (fourth - MONDAY) % 7 + 7 * (week - 1)


def week_of(day: int) -> tuple[int, int]:
    """The year and number of a day's ISO week."""
    thursday = day - (day - MONDAY) % 7 + 3
    year = int(year_of(thursday))
    return year, (thursday - day_of(year)) // 7 + 1


@lru_cache(maxsize=1 << 14)
def iso(day: int) -> str:
    """A day in ISO form.

    >>> iso(day_of(2020, 3, 16)), iso(day_of(-43, 3, 15))
    ('2020-03-16', '-0043-03-15')
    """
    year, month = divmod(int(month_of(day)), 12)
    return f"{'-' * (year < 0)}{abs(year):04}-{month + 1:02}-{day - day_of(year, month + 1) + 1:02}"


@dataclass(frozen=True, eq=False)
class Dates:
    """N dates, each a run of days: one day, a week, a month or a year. A range of years stands as its middle year."""

    days: Ints  # (N,) the middle day, by which a date is placed
    lengths: Ints  # (N,) from 1 to `YEAR`

    @classmethod
    def between(cls, first_days: Ints | Sequence[int], last_days: Ints | Sequence[int]) -> Self:
        firsts = np.asarray(first_days, np.int32)
        lengths = np.asarray(last_days, np.int32) - firsts + 1
        return cls(firsts + (lengths - 1) // 2, lengths)

    @classmethod
    def of_years(cls, years: Ints | Sequence[int]) -> Self:
        months = 12 * np.asarray(years, np.int64)
        return cls.between(first_day_of_month(months), first_day_of_month(months + 12) - 1)

    @classmethod
    def joined(cls, parts: Iterable["Dates"]) -> Self:
        parts = list(parts)
        return cls(end_to_end(part.days for part in parts), end_to_end(part.lengths for part in parts))

    def __len__(self) -> int:
        return len(self.days)

    def __getitem__(self, chosen: Ints | Bools | slice | list[int]) -> "Dates":
        return Dates(self.days[chosen], self.lengths[chosen])

    @property
    def first_days(self) -> Ints:
        return self.days - (self.lengths - 1) // 2

    @property
    def last_days(self) -> Ints:
        return self.days + self.lengths // 2

    @cached_property
    def years(self) -> Ints:
        return year_of(self.days)

    @property
    def nbytes(self) -> int:
        return self.days.nbytes + self.lengths.nbytes
