"""A pair of years, with month and day where known."""

import calendar
from dataclasses import dataclass

from scan_core.errors import InputError

LAST_YEAR = 2999


@dataclass(frozen=True)
class Date:
    first_year: int
    last_year: int
    month: int | None = None
    day: int | None = None
    written: str = ""

    @property
    def year(self) -> int:
        """The year in which the document counts: the midpoint of a range, rounded down."""
        return (self.first_year + self.last_year) // 2


def may_be_same(one: Date, other: Date) -> bool:
    """Whether two dates agree as far as both are known."""
    parts = (one.month, other.month), (one.day, other.day)
    same_years = (one.first_year, one.last_year) == (other.first_year, other.last_year)
    return same_years and all(None in pair or pair[0] == pair[1] for pair in parts)


def checked(date: Date) -> Date:
    """The date, unless the calendar lacks it."""
    if date.last_year < date.first_year:
        raise InputError(f"The date {date.written!r} runs backwards. Write the earlier year first.")
    if date.last_year > LAST_YEAR:
        raise InputError(f"The date {date.written!r} lies after the year {LAST_YEAR}. Check it for a typo.")
    if date.month is not None and not 1 <= date.month <= 12:
        raise InputError(f"The date {date.written!r} has no month {date.month}. Write it as 1891-06-02.")
    if date.month is not None and date.day is not None:
        # Every fourth year is a leap year here, since old documents follow the Julian calendar.
        days = calendar.monthrange(2000 if date.first_year % 4 == 0 else 2001, date.month)[1]
        if not 1 <= date.day <= days:
            raise InputError(f"The date {date.written!r} has no day {date.day}. Write it as 1891-06-02.")
    return date
