"""One full year among words. The words must show that it is a date: *page 1234* and *MS Harley 2253* are none."""

import datetime
import re
from contextlib import suppress
from functools import cache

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
_MOST_WORDS = 8
_LANGUAGES = """
ar bg ca cs cy da de el en es et fa fi fr ga gl he hi hr hu id is it ja ko la lt lv nb nl pl pt ro ru sk sl sq sr sv tr
uk zh
"""
_LATIN_MONTHS = r"(?:[ij]anuar|februar|mart|april|ma[ij]|[ij]u[nl]|august|septemb|octob|novemb|decemb)[ijusrea]*"


def among_words(text: str) -> Date | None:
    """The date in a text such as *3 May 1843*, *printemps 1843* or *London, 1843*. Only English months are kept."""
    without_time = re.sub(r"\d\d?:\d\d.*?(?= \d{4}$|$)", "", text)
    years, words = re.findall(r"\d{3,}", without_time), _WORD.findall(without_time)
    if len(years) != 1 or len(years[0]) != 4 or not words or len(words) > _MOST_WORDS or _NO_DATES.search(text):
        return None
    if not _shows_a_date(without_time, words):
        return None
    year = int(years[0])
    with suppress(ValueError, OverflowError):
        one, two = (parser.parse(text, default=datetime.datetime(4, at, at), ignoretz=True) for at in (1, 3))
        if one.year == year and one.month == two.month:
            return Date(year, year, one.month, one.day if one.day == two.day else None)
    return Date(year, year)


def _shows_a_date(text: str, words: list[str]) -> bool:
    telling = [word for word in words if len(word) > 1 or not text.startswith(word)]
    others = [word for word in words if word not in _FILLERS.split()]
    if _NUMBERED.search(text) and not re.search(r"\d ?p\.? ?m", text):
        return False
    if (telling and not others) or _IMPRINT.fullmatch(text):
        return True
    if any(word in _calendar_words("en") for word in others if len(word) > 3 or word == "may"):
        return True
    return bool(others) and all(
        re.fullmatch(_LATIN_MONTHS, word) or any(word in _calendar_words(code) for code in _LANGUAGES.split())
        for word in others
    )


@cache
def _calendar_words(language: str) -> frozenset[str]:
    """The names of months and days, and the words for year and day in a written date."""
    if not localedata.exists(language):
        return frozenset()
    locale = Locale(language)
    tables = (table[use] for table in (locale.months, locale.days) for use in ("format", "stand-alone"))
    names = [name for table in tables for width in ("wide", "abbreviated") for name in table[width].values()]
    names += regex.findall(r"\p{Han}|\p{Hangul}", locale.date_formats["long"].pattern)
    return frozenset(word for name in names for word in _WORD.findall(name.lower()))
