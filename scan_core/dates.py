"""A document's date: a pair of years, with month and day where known."""

import calendar
import datetime
import re
from dataclasses import dataclass

from scan_core.errors import InputError

LAST_YEAR = 2999
_ISO = re.compile(r"(-?\d{3,4})(?:[-/]|\.(?=\d+\.))(\d\d?)(?:[-/.](\d\d?)(?:[T ]\d\d?:\d\d.*)?)?")
_YEAR = re.compile(r"(-?\d{1,4})(?:\.0+)?")
_RANGE = re.compile(r"(-?\d{1,4})\s*\.\.\s*(-?\d{1,4})")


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


def parse_date(value: object) -> Date:
    """Read a year, an ISO date or a range of years."""
    written = value.isoformat() if isinstance(value, datetime.date) else str(value).strip()
    if match := _YEAR.fullmatch(written):
        return _checked(Date(int(match[1]), int(match[1]), written=written))
    if match := _RANGE.fullmatch(written):
        return _checked(Date(int(match[1]), int(match[2]), written=written))
    if match := _ISO.fullmatch(written):
        day = int(match[3]) if match[3] else None
        return _checked(Date(int(match[1]), int(match[1]), int(match[2]), day, written))
    raise InputError(f"{written[:40]!r} is not a date. Write it as 1891, 1891-06-02, 1590..1610 or -430.")


def _checked(date: Date) -> Date:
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
