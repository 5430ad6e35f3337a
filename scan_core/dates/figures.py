"""Single dates in figures: years, ISO dates, day and month in either order, Unix times and Roman numerals."""

import datetime
import re
from itertools import pairwise

from scan_core.dates.date import Date

TIME = r"(?:[t ,]+\d\d?:\d\d.*)?"
DAY_AND_MONTH = re.compile(r"(?:(\d\d?) ?[-/.] ?)?(\d\d?) ?[-/.] ?(\d{4})" + TIME)
YEAR_AND_MONTH = re.compile(r"(1\d|20)(\d\d)(0[1-9]|1[0-2])")
_YEAR = re.compile(r"(-?\d{1,4}|[12][,. ']\d{3}(?<!000))(?:[.,]0+)?|(\d{4})[.,]\d+")
_ISO = re.compile(r"(-?\d{3,4})(?:[-/]|\.(?=\d+\.))(\d\d?|[xu]{2})(?:[-/.](\d\d?|[xu]{2})" + TIME + ")?")
_COMPACT = re.compile(r"([12]\d{3})(0\d|1[0-2])([0-3]\d)(?:[t _]?(?:[01]\d|2[0-3])[0-5]\d(?:[0-5]\d)?z?)?")
_QUARTER_OR_WEEK = re.compile(r"[qh][1-4][ /-]?(\d{4})|(\d{4})[ /-]?(?:[qh][1-4]|w\d\d(?:-?[1-7])?)")
_UNIX = re.compile(r"(-?[1-9]\d{8,18})(?:\.\d+)?")
_ROMAN = re.compile(r"m{1,2}(?:cm|cd|d?c{0,4})(?:xc|xl|l?x{0,4})(?:ix|iv|v?i{0,4})")
_ROMAN_VALUES = {"i": 1, "v": 5, "x": 10, "l": 50, "c": 100, "d": 500, "m": 1000}
_SEASONS = range(21, 25)  # in EDTF, 2001-21 is the spring of 2001
_EPOCH = datetime.date(1970, 1, 1)
_DAY_SECONDS = 86_400


def in_figures(text: str) -> Date | None:
    """The date that a text in lower case is. Where day and month could be swapped, it has only the year."""
    if match := _YEAR.fullmatch(text):
        year = int(re.sub("[,. ']", "", match[1] or match[2]))
        return Date(year, year)
    if match := _ISO.fullmatch(text) or _COMPACT.fullmatch(text.removesuffix(".0")):
        year, month, day = (int(group) if group and group[-1].isdigit() else 0 for group in match.groups())
        if month in _SEASONS and month <= year % 100 and not match[3]:
            return Date(year, year)
        if match[3] or month <= 12 or month <= year % 100:  # else it is a range, such as 1843-44
            return Date(year, year, month or None, day if month and day else None)
    if match := DAY_AND_MONTH.fullmatch(text):
        first, second, year = (int(group or 0) for group in match.groups())
        month, day = sorted((first, second)) if first else (second, 0)
        return Date(year, year) if month < day <= 12 else Date(year, year, month or None, day or None)
    if (match := YEAR_AND_MONTH.fullmatch(text)) and not 1 <= int(match[2]) <= 12:  # 190503 may be 3 May 2019
        return Date(int(text[:4]), int(text[:4]), int(match[3]))
    if match := _QUARTER_OR_WEEK.fullmatch(text):
        return Date(year := int(match[1] or match[2]), year)
    if match := _UNIX.fullmatch(text):
        return _unix_day(int(match[1]))
    return None


def roman_number(letters: str) -> int:
    values = [*(_ROMAN_VALUES[letter] for letter in letters), 0]
    return sum(-value if value < following else value for value, following in pairwise(values))


def roman_year(text: str) -> Date | None:
    """A year as title pages print it, such as *m.dc.xxv*. *MD* and *mix* are likelier to be something else."""
    letters = re.sub(r"[\s.,]", "", text).replace("j", "i")
    if len(letters) < 3 or not _ROMAN.fullmatch(letters) or roman_number(letters) < 1100:
        return None
    return Date(roman_number(letters), roman_number(letters))


def _unix_day(count: int) -> Date | None:
    """A time since 1970, in the unit that its length suggests. Eleven digits would be over 300 years of seconds."""
    digits = len(str(abs(count)))
    per_second = 1 if digits <= 10 else 10**3 if digits <= 14 else 10**6 if digits <= 16 else 10**9
    if digits == 11 and count < 0 and count % (1000 * _DAY_SECONDS):
        return None  # seconds before 1653, or milliseconds in the late 1960s
    if digits == 14 and count > 0:
        return None
    day = _EPOCH + datetime.timedelta(days=max(count // (per_second * _DAY_SECONDS), -700_000))
    return Date(day.year, day.year, day.month, day.day) if 1000 < day.year <= datetime.date.today().year + 1 else None
