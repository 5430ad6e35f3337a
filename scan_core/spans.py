"""Spans of time, and how they are written."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Self

import numpy as np

from scan_core.arrays import Bools
from scan_core.days import MONDAY, Dates, day_of, first_day_of_month, iso, monday_of, month_of, week_of, year_of
from scan_core.errors import InputError

_YEAR = r"-?\d{1,4}|-1\d{4}"
_YEARS = re.compile(rf"({_YEAR})\s*(?:[-–]\s*({_YEAR}))?")
_PART_OF_A_YEAR = re.compile(
    r"(?P<year>-?\d{4}|-1\d{4})(?:-?W(?P<week>\d\d?)|-?Q(?P<quarter>\d)|-(?P<month>\d\d?)(?:-(?P<day>\d\d?))?)",
    re.IGNORECASE,
)
_BETWEEN_ENDS = re.compile(r"\.\.|–|\s-\s")


@dataclass(frozen=True, init=False, repr=False)
class Span:
    """The time from `start` to `end`, both included. Each is a year, or a month or day such as `"2020-03"`.

    Negative years are BCE.
    """

    first_day: int
    last_day: int

    def __init__(self, start: int | str, end: int | str) -> None:
        self._set(_days_of(start)[0], _days_of(end)[1], f"{start}..{end}")

    def _set(self, first_day: int, last_day: int, written: str = "") -> None:
        if last_day < first_day:
            written = written or f"{iso(first_day)}..{iso(last_day)}"
            raise InputError(f"The span {written} runs backwards. Write the earlier date first.")
        object.__setattr__(self, "first_day", int(first_day))
        object.__setattr__(self, "last_day", int(last_day))

    @classmethod
    def of_days(cls, first_day: int, last_day: int) -> Self:
        span = cls.__new__(cls)
        span._set(first_day, last_day)
        return span

    @classmethod
    def around(cls, dates: Dates) -> Self:
        """The shortest span that has all of some dates, of which there must be one."""
        return cls.of_days(int(dates.first_days.min()), int(dates.last_days.max()))

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read `1900..1919` or `2020-03-16..2021`, or one year, quarter, month, week or day.

        >>> Span.parse("2020-07"), Span.parse("2020-W14..2020-Q2"), Span.parse("1900-1919")
        (Span('2020-07', '2020-07'), Span('2020-03-30', '2020-06-30'), Span(1900, 1919))
        """
        text = text.strip()
        if not _PART_OF_A_YEAR.fullmatch(text) and (years := _YEARS.fullmatch(text)):
            return cls(int(years[1]), int(years[2] or years[1]))
        start, *others = _BETWEEN_ENDS.split(text, maxsplit=1)
        return cls(start.strip(), others[0].strip() if others else start)

    @classmethod
    def of(cls, value: "Years") -> "Span":
        """The span that a plain value means: `"1900..1919"`, `(1900, 1919)`, `("2020-01", "2020-03")` or `1900`."""
        if isinstance(value, Span):
            return value
        if isinstance(value, tuple | list):
            return cls.parse("..".join(map(str, value)))
        return cls.parse(str(value))

    @property
    def start(self) -> int:
        """The first year."""
        return int(year_of(self.first_day))

    @property
    def end(self) -> int:
        """The last year."""
        return int(year_of(self.last_day))

    @property
    def length(self) -> int:
        """In days."""
        return self.last_day - self.first_day + 1

    @property
    def ends(self) -> tuple[int, int] | tuple[str, str]:
        """Its start and end as years or else as months, if it consists of those, and otherwise as days."""
        if self == Span(self.start, self.end):
            return self.start, self.end
        edges = np.array([self.first_day, self.last_day + 1])
        first, last = iso(self.first_day), iso(self.last_day)
        if (first_day_of_month(month_of(edges)) == edges).all():
            return first[:-3], last[:-3]
        return first, last

    @property
    def label(self) -> str:
        """Its shortest name, which `parse` reads.

        >>> [Span.parse(text).label for text in ("1900..1900", "2020-04..2020-06", "2019-12-30..2020-01-05")]
        ['1900', '2020-Q2', '2020-W01']
        """
        return _label_of(self)

    def __str__(self) -> str:
        start, end = self.ends
        return f"{start}..{end}"

    def __repr__(self) -> str:
        return f"Span{self.ends!r}"

    def holds(self, dates: Dates) -> Bools:
        """(N,) the dates whose middle lies in it, less those that are longer than it, as a year is than a month."""
        return (dates.days >= self.first_day) & (dates.days <= self.last_day) & (dates.lengths <= self.length)

    def overlaps(self, other: "Span") -> bool:
        return self.first_day <= other.last_day and other.first_day <= self.last_day

    def includes(self, other: "Span") -> bool:
        return self.first_day <= other.first_day and other.last_day <= self.last_day

    def within(self, other: "Span") -> "Span":
        """The part of it that lies in another, which it must overlap."""
        return Span.of_days(max(self.first_day, other.first_day), min(self.last_day, other.last_day))


Years = Span | str | int | tuple[int | str, int | str]


@lru_cache(maxsize=1 << 14)
def _label_of(span: Span) -> str:
    start, end = span.ends
    if start == end:
        return str(start)
    if span.length == 7 and span.first_day % 7 == MONDAY:
        year, week = week_of(span.first_day)
        return f"{iso(day_of(year))[:-6]}-W{week:02}"
    quarter = f"{iso(span.first_day)[:-6]}-Q{int(month_of(span.first_day)) % 12 // 3 + 1}"
    return quarter if _days_of(quarter) == (span.first_day, span.last_day) else str(span)


def _days_of(end: int | str) -> tuple[int, int]:
    """The first and last day of one end of a span."""
    if not isinstance(end, str) or re.fullmatch(_YEAR, end):
        return day_of(int(end)), day_of(int(end) + 1) - 1
    match = _PART_OF_A_YEAR.fullmatch(end)
    if not match:
        raise InputError(f"{end[:40]!r} is not a span of time. Write it as 1900..1919, 2020-03 or 2020-03-16..2021.")
    year = int(match["year"])
    if match["week"]:
        first = monday_of(year, int(match["week"]))
        last, exists = first + 6, week_of(first)[0] == year
    else:
        month, months = (3 * int(match["quarter"]) - 2, 3) if match["quarter"] else (int(match["month"]), 1)
        first, last = day_of(year, month), day_of(year, month + months) - 1
        exists = 1 <= month <= 12
        if match["day"]:
            exists &= 1 <= int(match["day"]) <= last - first + 1
            first = last = first + int(match["day"]) - 1
    if not exists:
        raise InputError(f"The calendar has no {end}. Write a month as 2020-03, and years in full, as 1900..1919.")
    return first, last
