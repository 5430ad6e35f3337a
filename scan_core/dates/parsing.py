"""Reading one date. What is ambiguous is refused, or left out if it does not touch the year."""

import datetime
import re
import unicodedata
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from scan_core.dates.date import Date, between, checked
from scan_core.dates.figures import TIME, YEAR_AND_MONTH, in_figures, roman_year
from scan_core.dates.stretches import stretch
from scan_core.dates.worded import among_words, range_among_words
from scan_core.errors import InputError

_LONGEST_DATE = 100  # characters
_LAST_DUAL_MONTH = 3  # the year once began in March, so only dates up to then were written with two years
# What programs and catalogues write where there is no date, such as 0000-00-00 and n.d.
_MISSING = re.compile(
    r"0000(?:[-/.]?00){0,2}"
    + TIME
    + r"|0?0[-/.]0?0[-/.]0+|(?:0001-01-01|0?1/0?1/0001).*|\W*(?:[ns]\. ?[da]|o\. ?j)\b.*|#?n/?a|<na>|na[nt]|null|none"
)
_WITH_SHORT_YEAR = re.compile(
    r"(?:(?:\d\d?|[a-z]{3,9})(?:st|nd|rd|th)?[-/., ]+){1,2}'?\d\d?s?" + TIME + r"|'?\d0'?s|0\d|'\d\d"
)
_CORRECTED = re.compile(r"(.*?)[\[(, ]*\b(?:i\. ?e\.?|recte|vere)[, ]*(.+)")  # 1641 [i.e. 1642]
_GLOSSED = re.compile(r"[mdclxvij.,\s]{3,}\[(\d{4})\]")  # M.DC.XXV. [1625]
_PAIR = re.compile(r"[\[(] ?(-?\d{1,4})(?:\.0)?, ?(-?\d{1,4})(?:\.0)? ?[\])]")  # [1590, 1610]
_DUAL = re.compile(r"(?P<before>.*(?:[a-z]{3}|\d[./]\d).*?)(?P<old>\d{4})/(?P<new>\d{1,4})")
_RANGE_JOINT = re.compile(r"\s*\.\.\s*|\s+(?:to|and|bis|-)\s+|(?<=[\d.scexu])\s*[-/]\s*(?=\d)|(?<=\d)/(?=-\d)")
# A time of day whose zone, or the joint after it, would be taken for part of a range of years.
_CLOCK = re.compile(r"(?<=\d)[t ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:z| ?[+-]\d\d:?\d\d)?(?=$|/\d{4}-|\.\.\d| \()")
# A zone west of Greenwich, wherever it stands. Its minus is no joint of a range.
_WESTERN_ZONE = re.compile(r"(?<=\d:\d\d)(?:\.\d+)? ?-(?:0\d|1[0-2]):?[03]0\b")
_YEAR_FIRST_WITH_STOPS = re.compile(r"^(\d{4})\. (\d\d?)(?:$|\. ?(\d\d?)(?:$|\.? \D*\d\d?:\d\d.*))")  # 1843. 05. 03.
_ROUGHLY = re.compile(
    r"^(?:circa|about|around|between|from|approx\.?|ca?\.?(?=[ \d])|cop\.|[©℗]|p(?=\d{4}))\s*|[\[\]{}()?~%]"
)
_BEFORE_ERA = re.compile(r"\s*(?<![a-z])(?:b\.? ?c\.?(?: ?e\.?)?|v\. ?chr\.?|av\. ?j\.?-?c\.?)$")
_COMMON_ERA = re.compile(r"^(?:a\.?d\.?|anno(?: dom(?:ini|\.)?)?)\s*|\s*(?<![a-z])(?:a\.? ?d|c\.?e|n\. ?chr)\.?$")


def parse_date(value: object) -> Date:
    """Read a date as people write it. What is ambiguous is refused, or left out if it does not touch the year."""
    if isinstance(value, Date):
        return value
    if isinstance(value, datetime.date):
        return _parsed(value.isoformat())
    return _parsed(str(value).strip())


def read_again(date: Date) -> Date:
    """A stored date as it is read today, if that is finer. What its column once settled is kept."""
    if date.day and not date.days:
        return date
    with suppress(InputError):
        if (new := parse_date(date.written)) != date and new.extent.length < date.extent.length:
            return new
    return date


def is_missing(value: object) -> bool:
    """Whether a value is blank, or only stands in for a date, as `n.d.` and `NA` do."""
    text = "" if value is None else tidied(str(value))
    return not text or bool(_MISSING.fullmatch(text))


def names_era(date: Date) -> bool:
    """Whether a date is written with BC, AD or a minus, which no slip of the finger gives."""
    return date.first_year < 0 or bool(_COMMON_ERA.search(tidied(date.written)))


def tidied(written: str) -> str:
    """A date in lower case, with plain dashes and spaces, and without the stop that ends a catalogue's field."""
    return _tidied(written[:_LONGEST_DATE])


@lru_cache(maxsize=4096)
def _tidied(written: str) -> str:
    text = " ".join(unicodedata.normalize("NFKC", written).lower().split())
    text = re.sub("[\u2010-\u2015\u2212]", "-", text).replace("’", "'")
    return re.sub(r"(?<!\.)[.,;:]$|^'(?!\d\d$)", "", text).strip()


@lru_cache(maxsize=4096)
def _parsed(written: str) -> Date:
    """The date that a text is. Any other text is refused, with the likeliest cause."""
    text = tidied(written)
    if _MISSING.fullmatch(text):
        raise InputError(f"The date is missing: {written[:40]!r} only stands in for one. Give one, such as 1891.")
    if len(written) <= _LONGEST_DATE and "\0" not in text and (date := _read(text)):
        return checked(replace(date, written=written))
    if _WITH_SHORT_YEAR.fullmatch(text) and not re.match(r"(?:page|vol|box|ms|no)\b", text):
        raise InputError(f"The date {written!r} is ambiguous: its year has two digits. Write the year in full.")
    if YEAR_AND_MONTH.fullmatch(text):
        example = f"{text[:4]}-{text[4:]}"
        raise InputError(f"The date {written!r} is ambiguous: its year may have two digits. Write it as {example}.")
    if re.fullmatch(r"\d{5}(\.\d+)?", text):
        raise InputError(f"{written!r} is not a date. If it is a spreadsheet's day number, format the cell as a date.")
    raise InputError(f"{written[:40]!r} is not a date. Write it as 1891, 1891-06-02, 1590..1610 or 430 BC.")


def _read(text: str) -> Date | None:
    """The date that a tidied text is, in any notation, or None. It is not yet checked against the calendar."""
    if match := _CORRECTED.fullmatch(text):
        return _read(match[2])
    if match := _GLOSSED.fullmatch(text):
        return _read(match[1])
    if match := _PAIR.fullmatch(text):
        return Date(int(match[1]), int(match[2]))
    text = _WESTERN_ZONE.sub("", _CLOCK.sub("", text))
    text = re.sub(r"(?<=\d)\?\?", "--", text)  # 17?? is 17--
    text = re.sub(r"^(\d{3})\?$", r"\1-", text)  # 178? is 178-
    text = _ROUGHLY.sub("", text).strip()
    text = tidied(_ROUGHLY.sub("", text))  # again, for a word that stood behind a bracket, as in [ca. 1640]
    if match := _YEAR_FIRST_WITH_STOPS.match(text):
        return in_figures("-".join(filter(None, match.groups())))
    if re.fullmatch(r"0\d", text):  # a year without its century
        return None
    return _single(text) or _dual(text) or range_among_words(text) or _range(text) or among_words(text)


def _single(text: str) -> Date | None:
    """One date in figures, or one decade or century, in either era."""
    text = _COMMON_ERA.sub("", _ROUGHLY.sub("", text).strip())
    if _BEFORE_ERA.search(text):
        text = _BEFORE_ERA.sub("", text)
        date = in_figures(text) or stretch(text, backwards=True)
        if date is None or date.year <= 0:
            return None
        return replace(date, first_year=-date.last_year, last_year=-date.first_year)
    return in_figures(text) or stretch(text) or roman_year(text)


def _dual(text: str) -> Date | None:
    """A date with two years, such as *11 February 1731/2*. It counts in the year that we would give it: 1732."""
    match = _DUAL.fullmatch(text)
    if not match:
        return None
    year = str(int(match["old"]) + 1)
    if not year.endswith(match["new"]):
        return None
    modern = match["before"] + year
    date = in_figures(modern) or among_words(modern)
    if date and date.month and date.month > _LAST_DUAL_MONTH:
        return None
    return date


def _range(text: str) -> Date | None:
    """The time from one date to another, such as *1590..1610*, *1843-44*, *430-420 BC* or *2020-03/2020-05*."""
    for joint in _RANGE_JOINT.finditer(text):
        left = text[: joint.start()]
        right = text[joint.end() :]
        is_surely_range = ".." in joint[0]
        if _BEFORE_ERA.search(right) and not _BEFORE_ERA.search(left):
            left += " bc"
        elif re.search(r"\d{4}$", left) and re.fullmatch(r"\d\d?", right):
            right = left[-4 : -len(right)] + right  # the digits that it leaves out are those of the first year
        elif _WITH_SHORT_YEAR.fullmatch(text) and not is_surely_range:
            return None
        first = _single(left) or among_words(left)
        last = _single(right) or among_words(right)
        may_begin_with_day = left.isdecimal() and len(left) <= 2 and len(right) >= 4
        if first and last and (is_surely_range or not may_begin_with_day):
            return between(first, last, text)
    return None
