"""The names of months and weekdays in some forty languages, and in Latin."""

import re
from collections.abc import Collection
from functools import cache
from itertools import product

import regex
from babel import Locale, localedata

WORD = regex.compile(r"[\p{L}\p{M}]+")
_LANGUAGES = """
ar bg ca cs cy da de el en es et fa fi fr ga gl he hi hr hu id is it ja ko la lt lv nb nl pl pt ro ru sk sl sq sr sv tr
uk zh
"""
_LATIN_STEMS = "[ij]anuar februar mart april ma[ij] [ij]un [ij]ul august septemb octob novemb decemb"
_LATIN_MONTH = re.compile(f"(?:{'|'.join(f'({stem})' for stem in _LATIN_STEMS.split())})[ijusrea]*")
_OTHER_ABBREVIATIONS = {"febr": 2, "sept": 9}
_NAME_FORMS = list(product(("format", "stand-alone"), ("wide", "abbreviated")))


def is_calendar_word(word: str) -> bool:
    if _LATIN_MONTH.fullmatch(word):
        return True
    return any(word in calendar_words(language) for language in _LANGUAGES.split())


def months_named(words: Collection[str]) -> dict[str, int]:
    """The words that name months, each with its month, in the languages that have all of some words.

    A word on which those disagree is left out: *listopad* is November in Polish and October in Croatian.
    """
    foreign = [word for word in words if word not in _OTHER_ABBREVIATIONS]
    languages = [language for language in _LANGUAGES.split() if calendar_words(language).issuperset(foreign)]
    named = {}
    for word in words:
        months = {month for language in languages for month in _months(language).get(word, ())}
        if word in _OTHER_ABBREVIATIONS:
            months = {_OTHER_ABBREVIATIONS[word]}
        elif not months and (latin := _LATIN_MONTH.fullmatch(word)) and latin.lastindex:
            months = {latin.lastindex}
        if len(months) == 1:
            named[word] = months.pop()
    return named


def english_months(words: Collection[str]) -> dict[str, int]:
    return {word: month for word in words for month in _months("en").get(word, ())}


@cache
def calendar_words(language: str) -> frozenset[str]:
    """The names of months and days, and the words for year and day in a written date."""
    if not localedata.exists(language):
        return frozenset()
    locale = Locale(language)
    names = [name for context, width in _NAME_FORMS for name in locale.days[context][width].values()]
    names += regex.findall(r"\p{Han}|\p{Hangul}", locale.date_formats["long"].pattern)
    return frozenset(word for name in names for word in WORD.findall(name.lower())).union(_months(language))


@cache
def _months(language: str) -> dict[str, set[int]]:
    """The months in whose names each word stands. One such as Catalan *de* stands in many."""
    months: dict[str, set[int]] = {}
    if localedata.exists(language):
        for context, width in _NAME_FORMS:
            for month, name in Locale(language).months[context][width].items():
                for word in WORD.findall(name.lower()):
                    months.setdefault(word, set()).add(month)
    return months
