"""Dates that are bare numbers, whose column shows what they count: years, a spreadsheet's days, or Unix time.

A year that is typed into a date cell shows as a day around 1905. Several such cells are read as years, unless the
column has other days near them. A spreadsheet's bare day numbers are refused.
"""

import datetime
import re
from contextlib import suppress
from dataclasses import dataclass, field, replace

from scan_core.dates.date import Date
from scan_core.dates.figures import DAY_SECONDS, unix_day, unix_unit
from scan_core.dates.parsing import parse_date
from scan_core.errors import InputError

_NUMBER = re.compile(r"(-?\d{1,19})(?:\.\d+)?")
_YEARS = range(1000, datetime.date.today().year + 2)  # that may have been typed into a date cell
_DAY_NUMBERS = range(3000, 60_000)  # a spreadsheet's, as far as they are no years: 1908 to 2064
_NEAR = 11  # years
_FEWEST_TICKS = 1_000_000  # a smaller number is no Unix time, unless it is 0
_MILLISECONDS = 1000


class DateCell(str):
    """The day in a spreadsheet's date cell, with the number that is stored there. Typing 1843 gives 1905-01-16."""

    number: int


def date_cell(day: str, number: float) -> str:
    """A day as written, which is a `DateCell` if its number may be a year."""
    if number not in _YEARS:
        return day
    cell = DateCell(day)
    cell.number = int(number)
    return cell


def is_number(value: object) -> bool:
    return isinstance(value, DateCell) or _whole(value) is not None


def _whole(value: object) -> int | None:
    match = _NUMBER.fullmatch(str(value).strip())
    return int(match[1]) if match else None


@dataclass
class Numbers:
    """What a column shows about its bare numbers."""

    times: dict[int, int] = field(default_factory=dict)  # each large number, and the unit that its length suggests
    small: set[int] = field(default_factory=set)  # the numbers that may be years or day numbers
    cells: set[DateCell] = field(default_factory=set)
    years_with_months: set[int] = field(default_factory=set)  # of the other dates

    def note(self, value: object) -> None:
        number = _whole(value)
        if isinstance(value, DateCell):
            self.cells.add(value)
        elif number is None:
            with suppress(InputError):
                if (date := parse_date(value)).month:
                    self.years_with_months.add(date.year)
        elif abs(number) >= _FEWEST_TICKS:
            self.times[number] = unix_unit(str(number)) or 0
        elif 0 < number < _DAY_NUMBERS.stop:
            self.small.add(number)

    def settle(self) -> "NumberReading":
        unit = max(self.times.values(), default=0)
        if unit <= 1 and len(self.times) > 1 and not any(time % (_MILLISECONDS * DAY_SECONDS) for time in self.times):
            unit = _MILLISECONDS
        earliest = min((time for time, own in self.times.items() if own == unit), default=0)
        day_numbers = sum(number in _DAY_NUMBERS for number in self.small)
        cell_years = {int(cell[:4]) for cell in self.cells}
        has_days = any(abs(year - other) <= _NEAR for year in cell_years for other in self.years_with_months)
        return NumberReading(
            unit,
            nears_1970=earliest < _NEAR * 365 * DAY_SECONDS * unit,
            has_day_numbers=day_numbers > 1 and 4 * day_numbers >= len(self.small),
            cells_are_days=has_days,
            cells_are_years=not has_days and len(self.cells) > 1,
        )


@dataclass(frozen=True)
class NumberReading:
    """How a column's bare numbers are read."""

    unit: int = 0  # ticks in a second, if it has Unix times
    nears_1970: bool = False
    has_day_numbers: bool = False
    cells_are_days: bool = False
    cells_are_years: bool = False  # with neither, a lone `DateCell` may be either

    def read(self, value: object) -> Date | None:
        """The date of a number, or None if the column adds nothing to it."""
        if isinstance(value, DateCell):
            return parse_date(value.number) if self.cells_are_years else None
        number = _whole(value)
        if number is not None and self.has_day_numbers and 0 < number < _DAY_NUMBERS.stop:
            raise InputError(
                f"The date {number} is ambiguous: its column seems to hold a spreadsheet's day numbers. "
                "Format those cells as dates, or write a year with its era, as 1843 AD."
            )
        return self._time(number, str(value).strip()) if self.unit and number is not None else None

    def doubt_about(self, value: object) -> str | None:
        if not isinstance(value, DateCell) or self.cells_are_days:
            return None
        if self.cells_are_years:
            return (
                "Date cells that show days around 1905 were read as the years that were typed into them ({rows}): "
                "1843 shows as 1905-01-16. If they are days, write them as text."
            )
        return f"The date {value} ({{rows}}) may be the year {value.number}, typed into a date cell."

    def _time(self, ticks: int, written: str) -> Date | None:
        """A Unix time in the column's unit. Close to 1970, it is too short to show that unit itself."""
        own_unit = unix_unit(str(ticks))
        if own_unit == self.unit or 0 < abs(ticks) < _FEWEST_TICKS:
            return None
        if not own_unit and ticks:
            with suppress(InputError):
                return parse_date(written)  # such as 18430503
        is_midnight = ticks % (self.unit * DAY_SECONDS) == 0
        if self.nears_1970 or (ticks and is_midnight):
            date = unix_day(ticks, self.unit)
            return date and replace(date, written=written)
        raise InputError(
            f"The date {written} is ambiguous: in the unit of its column's other Unix times it is far from them, "
            "about 1970. Write it as a day, such as 1970-01-15."
        )
