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
from scan_core.text.tokens import Setting

_HAS_LETTER = regex.compile(r"\p{L}")
_ACRONYM = regex.compile(r"(\p{Lu}[\p{Lu}\d]*\p{Lu})(s?)")
_LONGEST_KNOWN_ACRONYM = 3  # letters. So short a content word in capitals is seldom emphasis: POS, LED
_LONGEST_UNKNOWN_ACRONYM = 5  # the same for one that the dictionary lacks
_POLITE = regex.compile(r"Sie|Ihnen|Ihre?[mnrs]?|Du|Dich|Dir|Deine?[mnrs]?|Euch|Eue?re?[mnrs]?")
# The languages that write a compound as one word.
_SOLID_COMPOUNDS = ("da", "de", "et", "fi", "hu", "is", "lb", "nb", "nl", "nn", "sv")


Analysis = tuple[str, bool]  # a term, and whether it is a content word


@lru_cache(maxsize=1 << 18)
def analyse(form: str, language: str, setting: Setting = Setting.PLAIN) -> Analysis:
    """The term of a spelling, and whether it is a content word."""
    word = standardised(form, language) or form
    lowered = lower(word, language)
    if lowered == word:
        return _analyse_lower_case(word, language)
    capitals = len(word) if word.isupper() else 1
    lowered = dictionary(language).with_accents(lowered, capitals)
    if setting != Setting.HEADLINE and (acronym := _acronym(word, lowered, language, setting)):
        return _acronym_term(acronym, language), True
    if language in CAPITAL_NOUNS:
        noun = lowered.capitalize()
        if _is_noun(noun, language, setting):
            return _term(dictionary(language).lemma(noun), language), True
    return _analyse_lower_case(lowered, language)


def standard_spelling(form: str, language: str, setting: Setting) -> str:
    """One spelling for all that are counted as the same form.

    It has capitals only where they tell words apart, or where the dictionary has the word in no other way.
    """
    words = dictionary(language)
    word = standardised(form, language) or form
    lowered = lower(word, language)
    term, _ = analyse(form, language, setting)
    if term.isupper() and term == word.removesuffix("s"):
        return word
    if lowered != word:
        lowered = words.with_accents(lowered, len(word) if word.isupper() else 1)
        if language in CAPITAL_NOUNS and _is_noun(lowered.capitalize(), language, setting):
            return words.with_sharp_s(lowered.capitalize())
    cased = (words.with_sharp_s(each) for each in (lowered, lowered.capitalize(), lowered.upper()))
    return next((each for each in cased if each in words.entries), lowered)


def verb_term(form: str, language: str) -> str:
    """The term of a spelling that is tagged as a verb."""
    folded = casefold(form, language) or form
    if language == "en" and folded in english.overrides():
        lemma = english.overrides()[folded]
    else:
        lemma = dictionary(language).listed_lemma(folded)
    term, _ = analyse(lemma, language)
    return term


def noun_term(form: str, language: str) -> str:
    """The term of a spelling that is tagged as a noun. Untagged, *saw* is a form of *see*."""
    if language == "en":
        folded = casefold(form, language)
        for noun in (folded, folded.removesuffix("s")):
            if noun in english.verb_forms():
                return noun
    term, _ = analyse(form, language)
    return term


def supplied_term(lemma: str, language: str) -> str:
    """The term for a lemma that a file supplies. It is in lower case, unless these rules keep its capitals too."""
    folded = casefold(lemma, language)
    if folded != lemma:
        term, _ = analyse(lemma, language)
        if term == standardised(lemma, language):
            return term
    return folded


def is_one_word(left: str, right: str, language: str) -> bool:
    """Whether two parts at a line's end are one word, as *govern-ment* is and *well-known* is not."""
    words = dictionary(language)
    left = casefold(left, language)
    right = casefold(right, language)
    if words.knows(f"{left}-{right}") and left not in _function_words(language):
        return False
    if words.knows(left + right) or not (words.knows(left) and words.knows(right)):
        return True
    return language in _SOLID_COMPOUNDS and right not in _function_words(language)


@lru_cache(maxsize=1 << 18)
def _analyse_lower_case(word: str, language: str) -> Analysis:
    """The term of a word in lower case, and whether it is a content word."""
    words = dictionary(language)
    lemma = words.lemma(word)
    is_word = _HAS_LETTER.search(word) is not None and (len(word) > 1 or word == word.upper())
    # The English list has every form, so that *cans* and *wills* stay.
    spellings = [word] if language == "en" else [word, lemma, words.listed_lemma(word)]
    return _term(lemma, language), is_word and _function_words(language).isdisjoint(spellings)


def _term(lemma: str, language: str) -> str:
    """A lemma in lower case. A German noun keeps its capital if it would otherwise be another lemma."""
    folded = casefold(lemma, language) or lemma
    if language in CAPITAL_NOUNS and lemma[0].isupper():
        words = dictionary(language)
        if folded in words.entries and words.lemma(folded) == folded:
            return lemma
    return folded


def _acronym_term(acronym: str, language: str) -> str:
    """An acronym in lower case. It keeps its capitals if it would otherwise be a function word, or have a lemma."""
    lowered = lower(acronym, language)
    term, is_content = _analyse_lower_case(lowered, language)
    return lowered if is_content and term == lowered else acronym


def _acronym(word: str, lowered: str, language: str, setting: Setting) -> str | None:
    """The acronym that a word is, less a plural s. A word that is in capitals for emphasis is none."""
    match = _ACRONYM.fullmatch(word)
    if not match:
        return None
    capitals, plural_ending = match.groups()
    if plural_ending:
        return capitals
    words = dictionary(language)
    if language == "en" and word in english.ACRONYMS:
        return word if setting == Setting.PLAIN else None
    if words.entries.get(word) == word:
        return word
    longest = _LONGEST_KNOWN_ACRONYM if words.knows(lowered) else _LONGEST_UNKNOWN_ACRONYM
    if language == "en" and len(word) <= longest and lowered not in _function_words(language):
        return word
    return None


def _is_noun(word: str, language: str, setting: Setting) -> bool:
    """Whether a German word has its capital as a noun. One that opens a sentence may have it for that alone."""
    words = dictionary(language)
    noun = words.lemma(word)
    if not noun[0].isupper() or _POLITE.fullmatch(word):
        return False
    if setting == Setting.PLAIN:
        return True
    other, is_content = _analyse_lower_case(word.lower(), language)
    is_made_of_other = noun.lower() in (other, other + "er", other + "es")  # das Kommen, ein Guter
    return is_content and not (setting == Setting.OPENING and is_made_of_other)


@cache
def _function_words(language: str) -> frozenset[str]:
    return frozenset(lower(standardised(word, language), language) for word in function_words(language))
