"""A pair of years, with month, day and length where known."""

import calendar
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Self

import numpy as np

from scan_core.days import Dates, day_of, month_of, year_of
from scan_core.errors import InputError
from scan_core.spans import Span

LAST_YEAR = 2999  # a later date is taken for a typo
_LONGEST_RUN = 365  # days. A longer one would fit in no common year, so it is a range of years
_COMMON_YEAR = 2001  # any year that is no leap year


@dataclass(frozen=True)
class Date:
    first_year: int
    last_year: int
    month: int | None = None
    day: int | None = None
    written: str = ""
    days: int | None = None  # how many it has from its first, if it is a week, a quarter or a range of up to a year

    @classmethod
    def of_days(cls, first: int, last: int) -> Self:
        """The date from one day to another, in its plainest form: the days of one month are that month."""
        year, earlier_months = divmod(int(month_of(first)), 12)
        month = earlier_months + 1
        day = first - day_of(year, month) + 1
        last_year = int(year_of(last))
        if last - first >= _LONGEST_RUN:
            return cls(year, last_year)
        plain = cls(year, year), cls(year, year, month), cls(year, year, month, day)
        run = cls(year, last_year, month, day, days=last - first + 1)
        return next((date for date in plain if date.first_and_last_day == (first, last)), run)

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

    @property
    def extent(self) -> Span:
        """All the days on which it may lie. For a range of years, those are more than the days in which it counts."""
        return Span.of_days(*self.first_and_last_day) if self.month else Span(self.first_year, self.last_year)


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
    if not (one.month and other.month):
        return True
    (first, last), (other_first, other_last) = one.first_and_last_day, other.first_and_last_day
    return first <= other_first <= other_last <= last or other_first <= first <= last <= other_last


def between(first: Date, last: Date, written: str) -> Date:
    """The range from one date to another. It keeps their months and days if both have some, and it is short."""
    if first.month is None or last.month is None:
        return Date(first.first_year, last.last_year)
    first_day, _ = checked(replace(first, written=written)).first_and_last_day
    _, last_day = checked(replace(last, written=written)).first_and_last_day
    if last_day < first_day:
        raise InputError(f"The date {written!r} runs backwards. Write the earlier date first.")
    return Date.of_days(first_day, last_day)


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
