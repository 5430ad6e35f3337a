"""One full year among words. The words must show that it is a date: *page 1234* and *MS Harley 2253* are none."""

import datetime
import re
from contextlib import suppress
from functools import cache
from itertools import product

import regex
from babel import Locale, localedata
from dateutil import parser

from scan_core.dates.date import Date

_FILLERS = """
in on of the at this year yeare yere day anno ann an dom domini printed imprinted reprinted published written dated
made composed issued copyright delivered probably perhaps possibly est estimated early mid late end st nd rd th d o s
n ns os q h t z a m p am pm utc gmt cet cest bst edt cst cdt mst mdt pst pdt sept febr spring summer autumn fall winter
christmas easter michaelmas lent term den der im am vom um etwa gegen jahr jahre anfang mitte ende frühjahr frühling
sommer herbst le en er vers printemps été automne hiver de del il el nel año primavera verano otoño invierno estate
autunno inverno г гг год года году около r roku
"""
_NO_DATES = re.compile(
    r"\b(?:before|after|since|until|pre|post|ante|not|or|vor|nach|avant|après|a\.?h|b\.?c\w*"
    r"|scan\w*|digiti\w*|access\w*|retriev\w*|upload\w*|releas\w*|born|died)\b|[<>]|\d{4}'?s"
)
_NUMBERED = re.compile(r"\b(?:pages?|pp?|mss?|no|nr|vol|fol|box|item|id|file|ref|lot|room|line|add|cod|issue)\b|#")
_IMPRINT = regex.compile(r"(?:\p{L}[\p{L}\p{M} .&'-]*[,:] ?)+\d{4}")  # London: Murray, 1843
_WORD = regex.compile(r"[\p{L}\p{M}]+")
_MOST_WORDS = 8  # a text with more is no date
_LONGEST_ABBREVIATION = 3  # letters; *sun* or *mar* alone does not show that the other words are a date
_LANGUAGES = """
ar bg ca cs cy da de el en es et fa fi fr ga gl he hi hr hu id is it ja ko la lt lv nb nl pl pt ro ru sk sl sq sr sv tr
uk zh
"""
_LATIN_MONTHS = r"(?:[ij]anuar|februar|mart|april|ma[ij]|[ij]u[nl]|august|septemb|octob|novemb|decemb)[ijusrea]*"


def among_words(text: str) -> Date | None:
    """The date in a text such as *3 May 1843*, *printemps 1843* or *London, 1843*. Only English months are kept."""
    without_time = re.sub(r"\d\d?:\d\d.*?(?= \d{4}$|$)", "", text)
    numbers = re.findall(r"\d{3,}", without_time)
    if len(numbers) != 1 or len(numbers[0]) != 4:
        return None
    words = _WORD.findall(without_time)
    if not words or len(words) > _MOST_WORDS or _NO_DATES.search(text):
        return None
    if not _shows_a_date(without_time, words):
        return None
    return _with_month_and_day(text, int(numbers[0]))


def _with_month_and_day(text: str, year: int) -> Date:
    """A year, with the month and day that dateutil finds in its text.

    dateutil fills what a text lacks from a default, so it is asked with two. What it gives both times is in the text.
    """
    with suppress(ValueError, OverflowError):
        one = parser.parse(text, default=datetime.datetime(4, 1, 1), ignoretz=True)
        other = parser.parse(text, default=datetime.datetime(4, 3, 3), ignoretz=True)
        if one.year == year and one.month == other.month:
            return Date(year, year, one.month, one.day if one.day == other.day else None)
    return Date(year, year)


def _shows_a_date(text: str, words: list[str]) -> bool:
    """Whether the words of a text show that its number is a year."""
    has_time_of_day = re.search(r"\d ?p\.? ?m", text)  # its p is no page
    if _NUMBERED.search(text) and not has_time_of_day:
        return False
    if _IMPRINT.fullmatch(text):
        return True
    others = [word for word in words if word not in _FILLERS.split()]
    if not others:  # fillers are enough, unless they are one letter before the number, as in A1234
        return any(len(word) > 1 or not text.startswith(word) for word in words)
    in_full = [word for word in others if len(word) > _LONGEST_ABBREVIATION or word == "may"]
    if any(word in _calendar_words("en") for word in in_full):
        return True
    return all(map(_is_calendar_word, others))


def _is_calendar_word(word: str) -> bool:
    if re.fullmatch(_LATIN_MONTHS, word):
        return True
    return any(word in _calendar_words(language) for language in _LANGUAGES.split())


@cache
def _calendar_words(language: str) -> frozenset[str]:
    """The names of months and days, and the words for year and day in a written date."""
    if not localedata.exists(language):
        return frozenset()
    locale = Locale(language)
    names: list[str] = []
    for table in (locale.months, locale.days):
        for context, width in product(("format", "stand-alone"), ("wide", "abbreviated")):
            names += table[context][width].values()
    names += regex.findall(r"\p{Han}|\p{Hangul}", locale.date_formats["long"].pattern)
    return frozenset(word for name in names for word in _WORD.findall(name.lower()))
