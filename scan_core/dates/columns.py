"""Dates that only their whole column can settle: 5/3/2001, 200105, 2015-21 and 98."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Self

from scan_core.dates.date import Date
from scan_core.dates.figures import DAY_AND_MONTH, YEAR_AND_MONTH, is_like_a_season, may_be_month, may_be_range
from scan_core.dates.numbers import NumberReading, Numbers
from scan_core.dates.parsing import parse_date, tidied
from scan_core.errors import InputError

_SMALL_YEAR = re.compile(r"(?:[1-9]?\d)(?:\.0)?")
_ENOUGH_DATES = 20_000  # to look at, once the order of day and month has shown
_ANCIENT_BEFORE = 1000  # a column with a year before this one may mean 98 as it stands


def is_small_year(value: object) -> bool:
    """Whether a date is a bare number below 100, which may be a day, or a year without its century."""
    return bool(_SMALL_YEAR.fullmatch(str(value).strip()))


def needs_column(value: object) -> bool:
    """Whether a date can be read in two ways, as 5/3/2001, 200105 and 2015-21 can."""
    return _is_ambiguous(tidied(str(value)))


@lru_cache(maxsize=4096)
def _is_ambiguous(text: str) -> bool:
    if match := DAY_AND_MONTH.fullmatch(text):
        if not match["first"]:
            return False
        first = int(match["first"])
        second = int(match["second"])
        return first != second and may_be_month(first) and may_be_month(second)
    if match := YEAR_AND_MONTH.fullmatch(text):
        return may_be_month(int(match["year_in_century"]))
    return may_be_range(text)


@dataclass
class DateColumn:
    """What the unambiguous dates of a column show."""

    day_first: bool = False  # some date is like 13/3/2001
    month_first: bool = False  # some date is like 3/13/2001
    year_and_month: bool = False  # some six figures can only be year and month
    short_years: bool = False  # some six figures can only be year, month and day
    ancient: bool = False  # some year is very early
    seasons: bool = False  # some date is like 2001-21, so 2015-21 is a season too
    numbers: NumberReading = field(default_factory=NumberReading)

    @classmethod
    def of(cls, values: Iterable[object]) -> Self:
        column = cls()
        numbers = Numbers()
        for count, value in enumerate(values):
            column._note(tidied(str(value)))
            if count < _ENOUGH_DATES:
                numbers.note(value)
            if count >= _ENOUGH_DATES and (column.day_first or column.month_first or column.ancient):
                break
        column.numbers = numbers.settle()
        return column

    def read(self, value: object, is_typed: bool = False) -> Date:
        """One of the column's dates. If the column does not settle day and month, only the year is kept.

        In a file that `is_typed` by a program, a small year is meant as it stands.
        """
        if number := self.numbers.read(value):
            return number
        written = str(value).strip()
        text = tidied(written)
        if is_small_year(text) and not self.ancient and not is_typed:
            raise InputError(
                f"The date {written!r} is ambiguous: its year has two digits, and no other date is so early. "
                f"Write the year in full, or as {text} AD."
            )
        if YEAR_AND_MONTH.fullmatch(text) and self.year_and_month and not self.short_years:
            return Date(int(text[:4]), int(text[:4]), int(text[4:]), written=written)
        if self.seasons and may_be_range(text):
            return Date(int(text[:4]), int(text[:4]), written=written)
        date = parse_date(value)
        match = DAY_AND_MONTH.fullmatch(text)
        if not match or self.day_first == self.month_first:
            return date
        if self.day_first:
            return replace(date, day=int(match["first"]), month=int(match["second"]))
        return replace(date, month=int(match["first"]), day=int(match["second"]))

    def _note(self, text: str) -> None:
        """Take in what one tidied date shows about its column."""
        match = DAY_AND_MONTH.fullmatch(text)
        if match and match["first"]:
            self.day_first |= int(match["first"]) > 12
            self.month_first |= int(match["second"]) > 12
        elif re.fullmatch(r"\d{6}", text):
            self.short_years |= not YEAR_AND_MONTH.fullmatch(text)
            self.year_and_month |= not may_be_month(int(text[2:4]))
        elif is_like_a_season(text):
            self.seasons |= not may_be_range(text)
        elif not is_small_year(text):
            with suppress(InputError):
                self.ancient |= parse_date(text).first_year < _ANCIENT_BEFORE
