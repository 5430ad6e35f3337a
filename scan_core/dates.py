"""A document's date: a pair of years, with month and day where known."""

import calendar
import datetime
import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import PurePosixPath

from dateutil import parser

from scan_core.errors import InputError

LAST_YEAR = 2999
_TIME = r"(?:[t ,]+\d\d?:\d\d.*)?"
_ISO = re.compile(r"(-?\d{3,4})(?:[-/]|\.(?=\d+\.))(\d\d?)(?:[-/.](\d\d?)" + _TIME + ")?")
_COMPACT = re.compile(r"([12]\d{3})(0[1-9]|1[0-2])([0-3]\d)(?:t\d{4,6}z?)?")
_NUMERIC = re.compile(r"(?:(\d\d?) ?[-/.] ?)?(\d\d?) ?[-/.] ?(\d{4})" + _TIME)
_SHORT = re.compile(r"(?:(?:\d\d?|[a-z]{3,9})(?:st|nd|rd|th)?[-/., ]+){1,2}'?\d\d?s?" + _TIME + r"|'?\d0'?s")
_YEAR = re.compile(r"(-?\d{1,4}|[12][,. ']\d{3}(?<!000))(?:[.,]0+)?")
_DECADE = re.compile(r"(?:the )?(\d{2,3})(0'?s|[-x_u])")
_CENTURY = re.compile(r"(?:the )?(\d\d?)(?:st|nd|rd|th)[ -]?(?:century|cent\.?|c\.?)")
_JOINT = re.compile(r"\s*\.\.\s*|\s+(?:to|and|-)\s+|(?<=[\d.sce])\s*[-/]\s*(?=\d)")
_ROUGHLY = re.compile(r"^(?:circa|about|around|between|approx\.?|ca?\.?(?=[ \d])|~)\s*|[\[\]()?]")
_BEFORE_ERA = re.compile(r"\s*(?<![a-z])b\.? ?c\.?(?: ?e\.?)?$")
_COMMON_ERA = re.compile(r"^a\.?d\.?\s*|\s*(?<![a-z])(?:a\.? ?d|c\.?e)\.?$")
_OPEN_ENDED = re.compile(r"\b(?:before|after|since|until|pre|post|ante|not|or|a\.?h)\b|[<>]")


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
    """Read a date as people write it. What is ambiguous is refused, or left out if it does not touch the year."""
    written = value.isoformat() if isinstance(value, datetime.date) else str(value).strip()
    text = " ".join(unicodedata.normalize("NFKC", written[:100]).lower().split())
    text = re.sub("[\u2010-\u2015\u2212]", "-", text).replace("’", "'").lstrip("'")
    found = (
        None if len(written) > 100 or "\0" in text else _single(text, written) or _range(text, written) or _worded(text)
    )
    if found:
        return _checked(replace(found, written=written))
    if _SHORT.fullmatch(text):
        raise InputError(f"The date {written!r} is ambiguous: its year has two digits. Write the year in full.")
    if re.fullmatch(r"\d{5}(\.\d+)?", text):
        raise InputError(f"{written!r} is not a date. If it is a spreadsheet's day number, format the cell as a date.")
    raise InputError(f"{written[:40]!r} is not a date. Write it as 1891, 1891-06-02, 1590..1610 or 430 BC.")


def date_in_name(path: str) -> str | None:
    """The date that a file's name holds, or else the nearest folder's."""
    for part in reversed(PurePosixPath(path).parts):
        year = r"(?:1\d|20)\d\d"
        whole = rf"{year}(?:[-_]?(?:0[1-9]|1[0-2])[-_]?(?:0[1-9]|[12]\d|3[01])|-{year}|(?<=[1-9]0)s(?![a-z]))?"
        found = {date.replace("_", "-") for date in re.findall(rf"(?<!\d){whole}(?!\d)", part)}
        found = {date for date in found if len(date) >= 8} or found  # a whole date outweighs a stray number
        if len(found) > 1:
            raise InputError(f"The name {part!r} holds several years. Give the date in a metadata table.")
        if found:
            return found.pop()
    return None


def _single(text: str, written: str) -> Date | None:
    text = _COMMON_ERA.sub("", _ROUGHLY.sub("", text).strip())
    if _BEFORE_ERA.search(text):
        found = _single(_BEFORE_ERA.sub("", text), written)
        return (
            replace(found, first_year=-found.last_year, last_year=-found.first_year)
            if found and found.year > 0
            else None
        )
    if match := _YEAR.fullmatch(text):
        return Date(year := int(re.sub("[,. ']", "", match[1])), year)
    if match := _ISO.fullmatch(text) or _COMPACT.fullmatch(text):
        year, month, day = (int(group or 0) for group in match.groups())
        if match[3] or month <= 12 or month <= year % 100:  # else it is a range, such as 1843-44
            return Date(year, year, month or None, day or None)
    if match := _NUMERIC.fullmatch(text):
        first, second, year = (int(group or 0) for group in match.groups())
        month, day = sorted((first, second)) if first else (second, 0)
        return Date(year, year) if month < day <= 12 else Date(year, year, month, day or None)
    if (match := _DECADE.fullmatch(text)) and len(match[1]) == 3:
        if match[1].endswith("0") and match[2].endswith("s"):
            start = f"{match[1]}0"
            raise InputError(f"{written!r} is ambiguous: a decade or a century. Write it as {start}..{match[1]}9.")
        return Date(int(match[1]) * 10, int(match[1]) * 10 + 9)
    if match := _CENTURY.fullmatch(text):
        return Date(int(match[1]) * 100 - 99, int(match[1]) * 100)
    return None


def _range(text: str, written: str) -> Date | None:
    text = _ROUGHLY.sub("", text).strip()
    for joint in _JOINT.finditer(text):
        left, right = text[: joint.start()], text[joint.end() :]
        if _BEFORE_ERA.search(right) and not _BEFORE_ERA.search(left):
            left += " bc"
        elif re.fullmatch(r"\d{4}", left) and re.fullmatch(r"\d\d", right):
            right = left[:2] + right
        elif _SHORT.fullmatch(text) and ".." not in joint[0]:
            return None
        first, last = (_single(side, written) or _worded(side) for side in (left, right))
        if first and last and (len(left) > 2 or len(right) < 4 or ".." in joint[0] or not left.isdecimal()):
            return Date(first.first_year, last.last_year)
    return None


def _worded(text: str) -> Date | None:
    """One full year among words, such as *3 May 1843* or *printemps 1843*. Only English months are read."""
    years = re.findall(r"\d{3,}", re.sub(r"\d\d?:\d\d.*?(?= \d{4}$|$)", "", text))
    if len(years) != 1 or len(years[0]) != 4 or not re.search(r"[^\W\d_]", text):
        return None
    if len(text.split()) > 7 or _OPEN_ENDED.search(text) or _BEFORE_ERA.search(text) or re.search(r"\d{4}'?s", text):
        return None
    year = int(years[0])
    with suppress(ValueError, OverflowError):
        one, two = (parser.parse(text, default=datetime.datetime(4, at, at), ignoretz=True) for at in (1, 3))
        if one.year == year and one.month == two.month:
            return Date(year, year, one.month, one.day if one.day == two.day else None)
    return Date(year, year)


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
