"""How a corpus turns spellings into terms."""

import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

import regex
import simplemma
from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

from scan_core.errors import InputError
from scan_core.text import english
from scan_core.text.languages import function_words
from scan_core.text.tokens import tokenise

PipelineName = Literal["lemmas", "verbatim"]

_INVISIBLE = regex.compile(r"[-\u2010\u2011\u00ac\u2e17]\s+|\u00ad|(?<=i)\u0307")
_HAS_LETTER = regex.compile(r"\p{L}")
_SEPARATOR = regex.compile(r"[\p{P}\s]")
_OVERRIDES = {"en": dict(pair.split(":") for pair in english.LEMMA_OVERRIDES.split())}


@dataclass(frozen=True)
class Pipeline:
    """`lemmas` tokenises, lemmatises and drops function words. `verbatim` only splits at spaces."""

    name: PipelineName = "lemmas"
    language: str = "en"

    def __post_init__(self) -> None:
        if self.name not in ("lemmas", "verbatim"):
            raise InputError(f"There is no pipeline {self.name!r}. Choose lemmas or verbatim.")

    @property
    def verbatim(self) -> bool:
        return self.name == "verbatim"

    def analyse(self, form: str) -> tuple[str, bool]:
        """The term of one spelling, and whether it is a content word."""
        return (form, True) if self.verbatim else _analyse(form, self.language)

    def forms(self, text: str) -> list[str]:
        """The tokens of a short text, as written."""
        tokens = tokenise([text], self.verbatim)
        return [tokens.forms[kind] for kind in tokens.types]

    def terms(self, text: str) -> list[str]:
        """The terms of a short text, function words included."""
        return [self.analyse(form)[0] for form in self.forms(text)]


def fold(form: str) -> str:
    """Lower case, with long s, ligatures, combining accents and line-end hyphens resolved."""
    if form.isascii() and form.isalnum():
        return form.lower()
    folded = _INVISIBLE.sub("", unicodedata.normalize("NFKC", form).lower())
    return folded.replace("’", "'")


@lru_cache(maxsize=1 << 18)
def _analyse(form: str, language: str) -> tuple[str, bool]:
    folded = fold(form) or form
    lemma = _OVERRIDES.get(language, {}).get(folded) or _lemma(folded, language)
    is_word = _HAS_LETTER.search(folded) is not None and (len(folded) > 1 or folded == folded.upper())
    listed = function_words(language)  # the English list has every form, so that *cans* and *wills* stay
    return lemma, is_word and folded not in listed and (language == "en" or lemma not in listed)


def _lemma(folded: str, language: str) -> str:
    if language not in SUPPORTED_LANGUAGES:
        return folded
    lemma = simplemma.lemmatize(folded, lang=language).lower()
    if lemma == folded:  # names and German nouns are listed with a capital
        lemma = simplemma.lemmatize(folded.capitalize(), lang=language).lower()
    return folded if _SEPARATOR.search(lemma) else fold(lemma)  # a term stays one token
