"""A pair of years, with month and day where known."""

import calendar
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from scan_core.days import Dates, day_of, year_of
from scan_core.errors import InputError

LAST_YEAR = 2999  # a later date is taken for a typo
_COMMON_YEAR = 2001  # any year that is no leap year


@dataclass(frozen=True)
class Date:
    first_year: int
    last_year: int
    month: int | None = None
    day: int | None = None
    written: str = ""
    days: int | None = None  # how many it has from its first, if it is a week, a quarter or a range within about a year

    @property
    def year(self) -> int:
        """The year in which the document counts: the midpoint of a range, rounded down."""
        if self.days is None:
            return (self.first_year + self.last_year) // 2
        return int(year_of(sum(self.first_and_last_day) // 2))

    @property
    def first_and_last_day(self) -> tuple[int, int]:
        """The days in which the document counts. Those of a range of years are its middle year's."""
        year = self.year if self.days is None else self.first_year
        return _first_and_last_day(year, self.month, self.day, self.days)


@lru_cache(maxsize=1 << 16)
def _first_and_last_day(year: int, month: int | None, day: int | None, days: int | None) -> tuple[int, int]:
    first = day_of(year, month or 1)
    last = day_of(year, (month or 12) + 1) - 1
    if day:
        first = last = min(first + day - 1, last)  # a Julian leap day may be one that this calendar lacks
    return first, first + days - 1 if days else last


def as_array(dates: Iterable[Date]) -> Dates:
    ends = np.array([date.first_and_last_day for date in dates], np.int32).reshape(-1, 2)
    return Dates.between(*ends.T)


def may_be_same(one: Date, other: Date) -> bool:
    """Whether two dates agree as far as both are known."""
    if one.first_year != other.first_year or one.last_year != other.last_year:
        return False
    return _may_be_equal(one.month, other.month) and _may_be_equal(one.day, other.day)


def _may_be_equal(one: int | None, other: int | None) -> bool:
    return one is None or other is None or one == other


def checked(date: Date) -> Date:
    """The same date. One that the calendar lacks is refused."""
    if date.last_year < date.first_year:
        raise InputError(f"The date {date.written!r} runs backwards. Write the earlier year first.")
    if date.last_year > LAST_YEAR:
        raise InputError(f"The date {date.written!r} lies after the year {LAST_YEAR}. Check it for a typo.")
    if date.month is not None and not 1 <= date.month <= 12:
        raise InputError(f"The date {date.written!r} has no month {date.month}. Write it as 1891-06-02.")
    if date.month is None or date.day is None:
        return date
    if not 1 <= date.day <= _days_in_month(date.first_year, date.month):
        raise InputError(f"The date {date.written!r} has no day {date.day}. Write it as 1891-06-02.")
    return date


def _days_in_month(year: int, month: int) -> int:
    """The length of a month. Every fourth year is a leap year here, since old documents follow the Julian calendar."""
    if month == 2 and year % 4 == 0:
        return 29
    _, days = calendar.monthrange(_COMMON_YEAR, month)
    return days
