"""Single dates in figures: years, ISO dates and weeks, quarters, day and month in any order, Unix times, numerals."""

import datetime
import re
from itertools import pairwise

from scan_core.dates.date import Date
from scan_core.days import day_of, monday_of, week_of
from scan_core.errors import InputError

TIME = r"(?:[t ,]+\d\d?:\d\d.*)?"
DAY_AND_MONTH = re.compile(r"(?:(?P<first>\d\d?) ?[-/.] ?)?(?P<second>\d\d?) ?[-/.] ?(?P<year>\d{4})" + TIME)
YEAR_AND_MONTH = re.compile(r"(?:1\d|20)(?P<year_in_century>\d\d)(?P<month>0[1-9]|1[0-2])")
_YEAR = re.compile(r"(-?\d{1,4}|[12][,. ']\d{3}(?<!000))(?:[.,]0+)?|(\d{4})[.,]\d+")
_ISO = re.compile(r"(-?\d{3,4})(?:[-/]|\.(?=\d+\.))(\d\d?|[xu]{2})(?:[-/.](\d\d?|[xu]{2})" + TIME + ")?")
_COMPACT = re.compile(r"([12]\d{3})(0\d|1[0-2])([0-3]\d)(?:[t _]?(?:[01]\d|2[0-3])[0-5]\d(?:[0-5]\d)?z?)?")
_SEASON = re.compile(r"(\d{4})-(2[1-4])")  # in EDTF, 2001-21 is the spring of 2001
_WEEK = r"(?:w|wk\.?|week|kw) ?(?P<number>\d\d?)"
_WEEKS = (
    re.compile(rf"(?P<year>\d{{4}}),?[ /_-]?{_WEEK}(?:-?(?P<weekday>[1-7]){TIME})?"),
    re.compile(rf"{_WEEK}(?:,? |[/_-]| of )(?P<year>\d{{4}})"),
)
_MONTHS_IN_UNIT = {"m": 1, "q": 3, "quarter": 3, "quartal": 3, "t": 3, "trimestre": 3, "h": 6, "half": 6, "halbjahr": 6}
_UNIT = f"(?P<unit>{'|'.join(_MONTHS_IN_UNIT)})"
_PARTS_OF_A_YEAR = (
    re.compile(r"(?P<year>\d{4}),?[ /_-]?(?P<unit>[mqh]|quarter) ?(?P<number>\d\d?)"),
    re.compile(r"(?P<unit>[qth]|quarter) ?(?P<number>\d)(?:,? |[/_-]| of )?(?P<year>\d{4})"),
    re.compile(rf"(?P<number>\d)(?:st|nd|rd|th|er|e|\.)? ?{_UNIT}(?:,? |[/_-]| of | de )?(?P<year>\d{{4}})"),
)
_UNIX = re.compile(r"(-?[1-9]\d{8,18})(?:\.\d+)?")
_ROMAN = re.compile(r"m{1,2}(?:cm|cd|d?c{0,4})(?:xc|xl|l?x{0,4})(?:ix|iv|v?i{0,4})")
_ROMAN_VALUES = {"i": 1, "v": 5, "x": 10, "l": 50, "c": 100, "d": 500, "m": 1000}
_LONGEST_SHORTENED_RANGE = 10  # years, where it could be a season: 1919-21 is a range, and 1901-21 a spring
_EPOCH = datetime.date(1970, 1, 1)
DAY_SECONDS = 86_400
_MOST_UNIX_DAYS = 700_000  # from 1970. Python's dates begin a little further back, in the year 1
_UNIX_YEARS_AFTER = 1000  # a number that gives an earlier year is no Unix time
_EARLIEST_ROMAN_YEAR = 1100
_FEWEST_ROMAN_LETTERS = 3


def may_be_month(number: int) -> bool:
    return 1 <= number <= 12


def in_figures(text: str) -> Date | None:
    """The date that a text in lower case is. Where day and month could be swapped, it has only the year."""
    return (
        _year_alone(text)
        or _season(text)
        or _year_first(text)
        or _year_last(text)
        or _year_and_month(text)
        or _week(text)
        or _part_of_a_year(text)
        or _unix_time(text)
    )


def _year_alone(text: str) -> Date | None:
    """A year such as 1843, 1,843 or 1843.75."""
    match = _YEAR.fullmatch(text)
    if not match:
        return None
    year = int(re.sub("[,. ']", "", match[1] or match[2]))
    return Date(year, year)


def is_like_a_season(text: str) -> bool:
    return bool(_SEASON.fullmatch(text))


def may_be_range(text: str) -> bool:
    """Whether what looks like a season is likelier a range of years, as 2020-21 is."""
    match = _SEASON.fullmatch(text)
    return bool(match and 0 < int(match[2]) - int(match[1]) % 100 <= _LONGEST_SHORTENED_RANGE)


def _season(text: str) -> Date | None:
    """The year of a season such as 2001-21. Its months depend on the hemisphere, which is not known."""
    return Date(int(text[:4]), int(text[:4])) if is_like_a_season(text) and not may_be_range(text) else None


def _year_first(text: str) -> Date | None:
    """A date such as 1843-05-03, 1843-05 or 18430503."""
    match = _ISO.fullmatch(text) or _COMPACT.fullmatch(text.removesuffix(".0"))
    if not match:
        return None
    year, month, day = map(_number_or_zero, match.groups())
    has_day = bool(match[3])
    if not has_day and month > 12 and month > year % 100:  # it is a range, such as 1843-44
        return None
    if month == 0:
        return Date(year, year)
    return Date(year, year, month, day or None)


def _number_or_zero(figures: str | None) -> int:
    """The number in one part of a date, or 0 if that is missing or is written as unknown, as *xx* is."""
    return int(figures) if figures and figures[-1].isdigit() else 0


def _year_last(text: str) -> Date | None:
    """A date such as 13/5/1843, 5/13/1843 or 5/1843."""
    match = DAY_AND_MONTH.fullmatch(text)
    if not match:
        return None
    first, second, year = map(_number_or_zero, match.groups())
    if first == 0:
        return Date(year, year, second or None)
    month, day = sorted((first, second))
    if month < day <= 12:  # either may be the month
        return Date(year, year)
    return Date(year, year, month or None, day)


def _year_and_month(text: str) -> Date | None:
    """A month such as 184305. 190503 is none, since it may be 3 May 2019."""
    match = YEAR_AND_MONTH.fullmatch(text)
    if not match or may_be_month(int(match["year_in_century"])):
        return None
    year = int(text[:4])
    return Date(year, year, int(match["month"]))


def _week(text: str) -> Date | None:
    """An ISO week such as 2020-W14, or a day of one, such as 2020-W14-3."""
    match = next(filter(None, (pattern.fullmatch(text) for pattern in _WEEKS)), None)
    if not match:
        return None
    year, week = int(match["year"]), int(match["number"])
    monday = monday_of(year, week)
    if week_of(monday) != (year, week):
        raise InputError(f"The year {year} has no ISO week {week}. Write the date as 2020-W14 or 2020-03-30.")
    if weekday := match.groupdict().get("weekday"):
        return Date.of_days(monday + int(weekday) - 1, monday + int(weekday) - 1)
    return Date.of_days(monday, monday + 6)


def _part_of_a_year(text: str) -> Date | None:
    """A numbered quarter, half or month, such as 2020-Q2, H1 2020 or 2020M03."""
    match = next(filter(None, (pattern.fullmatch(text) for pattern in _PARTS_OF_A_YEAR)), None)
    if not match:
        return None
    year, number, months = int(match["year"]), int(match["number"]), _MONTHS_IN_UNIT[match["unit"]]
    if not may_be_month(number * months):
        raise InputError(f"A year has no {match['unit'].upper()}{number}. Write the date as 2020-Q2 or 2020-04.")
    return Date.of_days(day_of(year, (number - 1) * months + 1), day_of(year, number * months + 1) - 1)


def roman_number(letters: str) -> int:
    values = [_ROMAN_VALUES[letter] for letter in letters]
    return sum(-value if value < following else value for value, following in pairwise([*values, 0]))


def roman_year(text: str) -> Date | None:
    """A year as title pages print it, such as *m.dc.xxv*. *MD* and *mix* are likelier to be something else."""
    letters = re.sub(r"[\s.,]", "", text).replace("j", "i")
    if len(letters) < _FEWEST_ROMAN_LETTERS or not _ROMAN.fullmatch(letters):
        return None
    year = roman_number(letters)
    return Date(year, year) if year >= _EARLIEST_ROMAN_YEAR else None


def _unix_time(text: str) -> Date | None:
    unit = unix_unit(text)
    return unix_day(int(text.partition(".")[0]), unit) if unit else None


def unix_unit(text: str) -> int | None:
    """The ticks in a second that the length of a time since 1970 suggests, or None if a text is no such time."""
    match = _UNIX.fullmatch(text)
    if not match or _COMPACT.fullmatch(text):
        return None
    ticks = int(match[1])
    digits = len(str(abs(ticks)))
    if digits == 11 and ticks < 0 and ticks % (1000 * DAY_SECONDS):
        return None  # seconds before 1653, or milliseconds in the late 1960s
    if digits == 14 and ticks > 0:
        return None
    unit = _ticks_per_second(digits)
    return unit if unix_day(ticks, unit) else None


def unix_day(ticks: int, unit: int) -> Date | None:
    """The day of a time since 1970, unless that is ancient or in the future."""
    days = ticks // (unit * DAY_SECONDS)
    day = _EPOCH + datetime.timedelta(days=min(max(days, -_MOST_UNIX_DAYS), _MOST_UNIX_DAYS))
    if not _UNIX_YEARS_AFTER < day.year <= datetime.date.today().year + 1:
        return None
    return Date(day.year, day.year, day.month, day.day)


def _ticks_per_second(digits: int) -> int:
    """The unit of a Unix time of so many digits. Eleven would be over 300 years of seconds."""
    if digits <= 10:
        return 1
    if digits <= 14:
        return 10**3
    if digits <= 16:
        return 10**6
    return 10**9
