"""The term under which a spelling is counted.

A term is a lemma in lower case. It keeps its capitals only where lower case would be another word: *AIDS* beside
*aids*, and German *Leben* beside *leben*.
"""

from functools import cache, lru_cache

import regex

from scan_core.text import english
from scan_core.text.casefolding import casefold, lower, standardised
from scan_core.text.dictionary import CAPITAL_NOUNS, dictionary
from scan_core.text.languages import function_words
from scan_core.text.tokens import HEADLINE, OPENING, PLAIN

_HAS_LETTER = regex.compile(r"\p{L}")
_ACRONYM = regex.compile(r"(\p{Lu}[\p{Lu}\d]*\p{Lu})(s?)")
_SHORT = 3  # a content word of so few letters, all capitals, is an acronym sooner than a shout: POS, LED
_SHORT_UNKNOWN = 5  # the same for one that the dictionary lacks
_POLITE = regex.compile(r"Sie|Ihnen|Ihre?[mnrs]?|Du|Dich|Dir|Deine?[mnrs]?|Euch|Eue?re?[mnrs]?")
_SOLID_COMPOUNDS = ("da", "de", "et", "fi", "hu", "is", "lb", "nb", "nl", "nn", "sv")


Reading = tuple[str, bool]  # a term, and whether it is a content word


@lru_cache(maxsize=1 << 18)
def read(form: str, language: str, setting: int = PLAIN) -> Reading:
    """The term of a spelling, and whether it is a content word."""
    word = standardised(form, language) or form
    small = lower(word, language)
    if small == word:
        return _ordinary(word, language)
    small = dictionary(language).with_accents(small, len(word) if word.isupper() else 1)
    if setting != HEADLINE and (acronym := _acronym(word, small, language, setting)):
        folded = lower(acronym, language)
        return folded if _ordinary(folded, language) == (folded, True) else acronym, True
    if language in CAPITAL_NOUNS and _is_noun(noun := small.capitalize(), language, setting):
        return _term(dictionary(language).lemma(noun), language), True
    return _ordinary(small, language)


def verb_term(form: str, language: str) -> str:
    """The term of a spelling that is tagged as a verb."""
    small = casefold(form, language) or form
    lemma = english.overrides().get(small) if language == "en" else None
    return read(lemma or dictionary(language).listed_lemma(small), language)[0]


def noun_term(form: str, language: str) -> str:
    """The term of a spelling that is tagged as a noun. Untagged, *saw* is a form of *see*."""
    if language == "en":
        small = casefold(form, language)
        if nouns := [own for own in (small, small.removesuffix("s")) if own in english.verb_forms()]:
            return nouns[0]
    return read(form, language)[0]


def supplied_term(lemma: str, language: str) -> str:
    """The term for a lemma that a file supplies."""
    folded = casefold(lemma, language)
    if folded != lemma and (own := read(lemma, language)[0]) == standardised(lemma, language):
        return own
    return folded


def is_one_word(left: str, right: str, language: str) -> bool:
    """Whether two parts at a line's end are one word, as *govern-ment* is and *well-known* is not."""
    words = dictionary(language)
    left, right = casefold(left, language), casefold(right, language)
    if words.knows(f"{left}-{right}") and left not in _function_words(language):
        return False
    if words.knows(left + right) or not (words.knows(left) and words.knows(right)):
        return True
    return language in _SOLID_COMPOUNDS and right not in _function_words(language)


@lru_cache(maxsize=1 << 18)
def _ordinary(word: str, language: str) -> Reading:
    """The reading of a word in lower case."""
    words, listed = dictionary(language), _function_words(language)
    lemma = words.lemma(word)
    is_word = _HAS_LETTER.search(word) is not None and (len(word) > 1 or word == word.upper())
    # The English list has every form, so that *cans* and *wills* stay.
    spellings = [word] if language == "en" else [word, lemma, words.listed_lemma(word)]
    return _term(lemma, language), is_word and listed.isdisjoint(spellings)


def _term(lemma: str, language: str) -> str:
    folded = casefold(lemma, language) or lemma
    if language in CAPITAL_NOUNS and lemma[0].isupper():
        words = dictionary(language)
        if folded in words.entries and words.lemma(folded) == folded:
            return lemma
    return folded


def _acronym(word: str, small: str, language: str, setting: int) -> str | None:
    """The acronym that a word is, less a plural s. A word that is in capitals for emphasis is none."""
    found = _ACRONYM.fullmatch(word)
    if not found or found[2]:
        return found[1] if found else None
    words = dictionary(language)
    if language == "en" and word in english.ACRONYMS:
        return word if setting == PLAIN else None
    if words.entries.get(word) == word:
        return word
    longest = _SHORT if words.knows(small) else _SHORT_UNKNOWN
    return word if language == "en" and len(word) <= longest and small not in _function_words(language) else None


def _is_noun(word: str, language: str, setting: int) -> bool:
    """Whether a German word has its capital as a noun. One that opens a sentence may have it for that alone."""
    words = dictionary(language)
    noun = words.lemma(word)
    if not noun[0].isupper() or _POLITE.fullmatch(word):
        return False
    if setting == PLAIN:
        return True
    other, is_content = _ordinary(word.lower(), language)
    is_made_of_other = noun.lower() in (other, other + "er", other + "es")  # das Kommen, ein Guter
    return is_content and not (setting == OPENING and is_made_of_other)


@cache
def _function_words(language: str) -> frozenset[str]:
    return frozenset(lower(standardised(word, language), language) for word in function_words(language))
