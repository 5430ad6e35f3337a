"""Dates that only their whole column can settle: 5/3/2001, 200105, and 98."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Self

from scan_core.dates.date import Date
from scan_core.dates.figures import DAY_AND_MONTH, YEAR_AND_MONTH
from scan_core.dates.parsing import parse_date, tidied
from scan_core.errors import InputError

_SMALL_YEAR = re.compile(r"(?:[1-9]?\d)(?:\.0)?")
_ENOUGH = 20_000  # dates to look at, once the order of day and month has shown


def is_small_year(value: object) -> bool:
    """Whether a date is a bare number below 100, which may be a day, or a year without its century."""
    return bool(_SMALL_YEAR.fullmatch(str(value).strip()))


def needs_column(value: object) -> bool:
    text = tidied(str(value))
    if match := DAY_AND_MONTH.fullmatch(text):
        return bool(match[1]) and int(match[1]) != int(match[2]) and all(1 <= int(match[at]) <= 12 for at in (1, 2))
    return bool((match := YEAR_AND_MONTH.fullmatch(text)) and 1 <= int(match[2]) <= 12)


@dataclass
class DateColumn:
    """What the unambiguous dates of a column show."""

    day_first: bool = False
    month_first: bool = False
    year_and_month: bool = False
    short_years: bool = False  # some six figures can only be year, month and day
    ancient: bool = False

    @classmethod
    def of(cls, values: Iterable[object]) -> Self:
        column = cls()
        for count, value in enumerate(values):
            column._note(tidied(str(value)))
            if count >= _ENOUGH and (column.day_first or column.month_first or column.ancient):
                break
        return column

    def read(self, value: object) -> Date:
        """One of the column's dates. If the column does not settle day and month, only the year is kept."""
        written = str(value).strip()
        text = tidied(written)
        if is_small_year(text) and not self.ancient:
            raise InputError(
                f"The date {written!r} is ambiguous: its year has two digits, and no other date is so early. "
                f"Write the year in full, or as {text} AD."
            )
        if YEAR_AND_MONTH.fullmatch(text) and self.year_and_month and not self.short_years:
            return Date(int(text[:4]), int(text[:4]), int(text[4:]), written=written)
        date = parse_date(value)
        if (match := DAY_AND_MONTH.fullmatch(text)) and self.day_first != self.month_first:
            day, month = (match[1], match[2]) if self.day_first else (match[2], match[1])
            return replace(date, month=int(month), day=int(day))
        return date

    def _note(self, text: str) -> None:
        if (match := DAY_AND_MONTH.fullmatch(text)) and match[1]:
            self.day_first |= int(match[1]) > 12
            self.month_first |= int(match[2]) > 12
        elif re.fullmatch(r"\d{6}", text):
            self.short_years |= not YEAR_AND_MONTH.fullmatch(text)
            self.year_and_month |= not 1 <= int(text[2:4]) <= 12
        elif not is_small_year(text):
            with suppress(InputError):
                self.ancient |= parse_date(text).first_year < 1000
