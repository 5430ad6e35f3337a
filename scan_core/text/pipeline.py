"""How a corpus turns spellings into terms."""

import unicodedata
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Literal, get_args

import regex
import simplemma
from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

from scan_core.errors import InputError
from scan_core.text import english
from scan_core.text.annotation import CLOSED_CLASSES
from scan_core.text.languages import function_words
from scan_core.text.tokens import tokenise

PipelineName = Literal["lemmas", "verbatim", "spacy"]

_INVISIBLE = regex.compile(r"[-\u2010\u2011\u00ac\u2e17]\s+|\u00ad|(?<=i)\u0307")
_HAS_LETTER = regex.compile(r"\p{L}")
_SEPARATOR = regex.compile(r"[\p{P}\s]")
_OVERRIDES = {"en": dict(pair.split(":") for pair in english.LEMMA_OVERRIDES.split())}


@dataclass(frozen=True)
class Pipeline:
    """`lemmas` tokenises, lemmatises and drops function words. `spacy` adds parts of speech. `verbatim` only splits."""

    name: PipelineName = "lemmas"
    language: str = "en"
    stop_words: Collection[str] = ()  # dropped from contexts, beside the function words
    variants: Mapping[str, str] = field(default_factory=dict)  # a spelling -> its standard one

    def __post_init__(self) -> None:
        if self.name not in get_args(PipelineName):
            raise InputError(f"There is no pipeline {self.name!r}. Choose lemmas, verbatim or spacy.")
        if self.verbatim and (self.stop_words or self.variants):
            raise InputError("The pipeline verbatim changes and drops nothing. Leave out stop_words and variants.")

    @property
    def verbatim(self) -> bool:
        return self.name == "verbatim"

    def analyse(self, form: str, lemma: str = "", tag: str = "") -> tuple[str, bool]:
        """The term of one spelling, and whether it is a content word. A supplied lemma and universal tag win."""
        if self.verbatim:
            return form, True
        standard = self._standards.get(fold(form)) if self.variants else None
        term, content = _analyse(standard or form, self.language)
        if lemma and not standard:
            term = fold(lemma) or term
        if tag:
            content = tag not in CLOSED_CLASSES and (content or (tag in ("NOUN", "PROPN") and len(term) > 1))
        term = self._standards.get(term, term)
        return term, content and not (self.stop_words and self._stops & {term, fold(form)})

    def word_form(self, spelling: str, term: str) -> str:
        """What trends and replacements count. In English only plurals are folded: *developing* is not *developed*."""
        if self.verbatim or self.language != "en" or (self.variants and fold(spelling) in self._standards):
            return term
        folded = fold(spelling)
        if spelling.endswith("s") and spelling[:-1].isupper() and len(spelling) > 2:  # LLMs
            return folded[:-1]
        return term if folded.endswith(("s", "men", "children")) else folded

    @cached_property
    def _standards(self) -> dict[str, str]:
        return {fold(spelling): fold(standard) for spelling, standard in self.variants.items()}

    @cached_property
    def _stops(self) -> set[str]:
        return {fold(word.strip()) for word in self.stop_words}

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
    if language in ("en", "enm", "la"):  # elsewhere these are letters, not ligatures
        folded = folded.replace("æ", "ae").replace("œ", "oe")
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
