"""One full year among words. The words must show that it is a date: *page 1234* and *MS Harley 2253* are none."""

import datetime
import re
from contextlib import suppress

import regex
from dateutil import parser

from scan_core.dates.date import Date, between
from scan_core.dates.figures import in_figures
from scan_core.dates.months import WORD, calendar_words, english_months, is_calendar_word, months_named

_FILLER_WORDS = """
in on of the at this year yeare yere day anno ann an dom domini printed imprinted reprinted published written dated
made composed issued copyright delivered probably perhaps possibly est estimated early mid late end st nd rd th d o s
n ns os q h t z a m p am pm utc gmt cet cest bst edt cst cdt mst mdt pst pdt sept febr spring summer autumn fall winter
christmas easter michaelmas lent term den der im am vom um etwa gegen jahr jahre anfang mitte ende frühjahr frühling
sommer herbst le en er vers printemps été automne hiver de del il el nel año primavera verano otoño invierno estate
autunno inverno г гг год года году около r roku du dal
"""
_FILLERS = frozenset(_FILLER_WORDS.split())
_NO_DATES = re.compile(
    r"\b(?:before|after|since|until|pre|post|ante|not|or|vor|nach|avant|après|a\.?h|b\.?c\w*"
    r"|scan\w*|digiti\w*|access\w*|retriev\w*|upload\w*|releas\w*|born|died)\b|[<>]|\d{4}'?s"
)
_NUMBERED = re.compile(r"\b(?:pages?|pp?|mss?|no|nr|vol|fol|box|item|id|file|ref|lot|room|line|add|cod|issue)\b|#")
_IMPRINT = regex.compile(r"(?:\p{L}[\p{L}\p{M} .&'-]*[,:] ?)+\d{4}")  # London: Murray, 1843
_MOST_WORDS = 8  # a text with more is no date
_LONGEST_ABBREVIATION = 3  # letters; *sun* or *mar* alone does not show that the other words are a date
_TIME_OF_DAY = re.compile(r"\d\d?:\d\d.*?(?= \d{4}$|$)")
_DAY = r"(?<![\d:])(\d\d?)(?!\d)"
_ORDINAL_DAY = rf"{_DAY}(?:st|nd|rd|th|er|[do.])?"
_IN_FIGURES = re.compile(r"\d{4}(?:[-/.]\d\d?){2}|(?:\d\d?[-/.]){2}\d{4}")
_EAST_ASIAN = re.compile(r"\d{4} ?[年년] ?(\d\d?) ?[月월](?: ?(\d\d?) ?[日일])?")
_JOINT = re.compile(r" ?(?:[-/&]|\.\.) ?| (?:to|and|bis|und|au?|à|al|et) ")


def among_words(text: str) -> Date | None:
    """The date in a text such as *3 May 1843*, *3 mars 2020*, *printemps 1843* or *London, 1843*."""
    year = _year_among_words(text)
    if year is None:
        return None
    if figures := _IN_FIGURES.search(text):  # as in *Tuesday 13/3/2001*
        date = in_figures(figures[0])
        return date if date and date.year == year else Date(year, year)
    month, day = _read_by_dateutil(text, year) or _month_and_day(_TIME_OF_DAY.sub("", text))
    return Date(year, year, month, day)


def range_among_words(text: str) -> Date | None:
    """Days or months that share a year, such as *3-5 May 1843*, *April 28 to May 3, 1843* or *mai/juin 1843*."""
    left, *rest = _JOINT.split(text)
    year = _year_among_words(f"{left} {rest[0]}") if len(rest) == 1 else None
    if year is None:
        return None
    right = rest[0]
    first_month, first_day = _month_and_day(left)
    last_month, last_day = _month_and_day(right)
    if last_day and (day := re.fullmatch(rf"(?:du |del |dal |vom )?{_ORDINAL_DAY}", left)):
        first_month, first_day = last_month, int(day[1])
    elif first_day and (day := re.fullmatch(rf"{_ORDINAL_DAY},? {year}", right)):
        last_month, last_day = first_month, int(day[1])
    if not first_month or not last_month or bool(first_day) != bool(last_day):
        return None
    if first_month > last_month:  # the year may be that of either end
        return Date(year, year)
    return between(Date(year, year, first_month, first_day), Date(year, year, last_month, last_day), text)


def _year_among_words(text: str) -> int | None:
    without_time = _TIME_OF_DAY.sub("", text)
    numbers = re.findall(r"\d{3,}", without_time)
    if len(numbers) != 1 or len(numbers[0]) != 4:
        return None
    words = WORD.findall(without_time)
    if not words or len(words) > _MOST_WORDS or _NO_DATES.search(text):
        return None
    return int(numbers[0]) if _shows_a_date(without_time, words) else None


def _read_by_dateutil(text: str, year: int) -> tuple[int, int | None] | None:
    """The month and day that dateutil finds in a text of some year.

    dateutil fills what a text lacks from a default, so it is asked with two. What it gives both times is in the text.
    """
    with suppress(ValueError, OverflowError):
        one = parser.parse(text, default=datetime.datetime(4, 1, 1), ignoretz=True)
        other = parser.parse(text, default=datetime.datetime(4, 3, 3), ignoretz=True)
        if one.year == year and one.month == other.month:
            return one.month, one.day if one.day == other.day else None
    return None


def _month_and_day(text: str) -> tuple[int | None, int | None]:
    """The one month that a text names, in any language, and the day that stands beside it."""
    if match := _EAST_ASIAN.match(text):
        return int(match[1]), int(match[2]) if match[2] else None
    words = [word for word in WORD.findall(text) if word not in _FILLERS or word in ("sept", "febr")]
    has_other_words = not all(word in _FILLERS or is_calendar_word(word) for word in words)
    months = english_months(words) if has_other_words else months_named(words)
    if len(months) > 1:
        months.pop("mar", None)  # Tuesday, in the Romance languages
    if len(months) != 1:
        return None, None
    [(name, month)] = months.items()
    day = re.search(rf"{_ORDINAL_DAY}[ /-]?(?:day )?(?:of |de |d')?{name}|{name}\.? (?:the )?{_DAY}", text)
    if has_other_words and not day and not re.search(rf"{name} \d{{4}}", text):
        return None, None  # it may be a printer's name
    return month, int(day[1] or day[2]) if day else None


def _shows_a_date(text: str, words: list[str]) -> bool:
    """Whether the words of a text show that its number is a year."""
    has_time_of_day = re.search(r"\d ?p\.? ?m", text)  # its p is no page
    if _NUMBERED.search(text) and not has_time_of_day:
        return False
    if _IMPRINT.fullmatch(text):
        return True
    others = [word for word in words if word not in _FILLERS]
    if not others:  # fillers are enough, unless they are one letter before the number, as in A1234
        return any(len(word) > 1 or not text.startswith(word) for word in words)
    in_full = [word for word in others if len(word) > _LONGEST_ABBREVIATION or word == "may"]
    if any(word in calendar_words("en") for word in in_full):
        return True
    return all(map(is_calendar_word, others))
