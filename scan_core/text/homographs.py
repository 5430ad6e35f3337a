"""The words that one spelling may belong to: *left* is a word, and a form of *leave*.

The index files each spelling under one term. Given a use's part of speech, and whether it is inflected, this says which
word it is. English has a list from WordNet, and the other languages go by their `paradigms`.
"""

from collections import defaultdict
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

from scan_core.text.casefolding import casefold, standardised
from scan_core.text.dictionary import CAPITAL_NOUNS, dictionary
from scan_core.text.languages import PARTICLES
from scan_core.text.lemmas import analyse
from scan_core.text.paradigms import paradigms

_NOMINAL = ("NOUN", "ADJ", "ADV")
_TAKEN_AS = {"AUX": ("VERB",), "PROPN": ("NOUN", "ADJ")}  # a name belongs to the word that it is made of


class Lexeme(NamedTuple):
    """A word that a spelling may belong to."""

    term: str
    tags: tuple[str, ...]  # the parts of speech with which it does
    is_listed: bool = True  # false for a word that the dictionary lacks, so that only the sentence speaks for it


def headword_of(spelling: str, term: str, tag: str, is_inflected: bool, language: str) -> str:
    """The word of a use that the index has under `term`. That stays, unless the dictionary has one that fits better."""
    folded = casefold(spelling, language)
    for wanted in _TAKEN_AS.get(tag, (tag,)):
        fitting = [lexeme for lexeme in lexemes(spelling, term, language) if wanted in lexeme.tags]
        for lexeme in fitting:
            if is_inflected != (lexeme.term.lower() == folded):
                return lexeme.term
        if listed := [lexeme.term for lexeme in fitting if lexeme.is_listed]:
            return listed[0]
    return term


@lru_cache(maxsize=1 << 14)
def lexemes(spelling: str, term: str, language: str) -> tuple[Lexeme, ...]:
    """The words that a spelling under a term may belong to, the likeliest first. There may be none but the term."""
    word = standardised(spelling, language)
    if language in PARTICLES and _has_particle(term, word.lower(), language):
        return ()
    if language in CAPITAL_NOUNS and not word.islower():
        small = word.lower()
        noun = analyse(small.capitalize(), language)[0]
        others = [lexeme for lexeme in _by_paradigms(small, analyse(small, language)[0], language) if lexeme.is_listed]
        return () if term.isupper() else (Lexeme(noun, ("NOUN",)), *others)
    if term != term.lower():  # an acronym
        return ()
    folded = casefold(spelling, language)
    return _english().get(folded, ()) if language == "en" else _by_paradigms(folded, term, language)


def _has_particle(term: str, form: str, language: str) -> bool:
    """Whether a term is a form's verb with a particle from further on in its sentence, which leaves no doubt."""
    verbs = form, dictionary(language).listed_lemma(form)
    return any(term.endswith(verb) and term.removesuffix(verb) in PARTICLES[language] for verb in verbs)


def headword_meant(typed: str, term: str, tag: str | None, language: str) -> str:
    """The word that someone asks for by a spelling: *saw* and not *see*, since that is a word too."""
    if tag:
        return headword_of(typed, term, tag, False, language)
    words = [lexeme.term for lexeme in lexemes(typed, term, language) if lexeme.is_listed]
    itself = typed if language in CAPITAL_NOUNS else casefold(typed, language)
    if itself == term:  # whose other uses stay under it, as the noun *doping* does
        return term
    return next((word for word in (itself, term) if word in words), (*words, term)[0])


def possible_spellings(headword: str, language: str) -> set[str]:
    """The spellings in lower case among which to look for a word's uses under other terms."""
    if language == "en":
        return _english_spellings().get(headword, set())
    lemmas = {headword, headword.capitalize()} if language in CAPITAL_NOUNS else {headword}
    return {form.lower() for lemma in lemmas for form in (lemma, *paradigms(language).forms_of(lemma))}


def _by_paradigms(form: str, term: str, language: str) -> tuple[Lexeme, ...]:
    """The term, and the other lemmas whose paradigms have a form. Verbs are told from the rest by their endings."""
    if not dictionary(language).knows(form):
        return ()
    known = paradigms(language)
    rivals = [lemma for lemma in known.lemmas_of(form) if casefold(lemma, language) == lemma != term]
    filed = dictionary(language).filed_under(form)
    if filed != term == dictionary(language).lemma(form) and (filed != form or known.is_verb(form)):
        rivals = list(dict.fromkeys([filed, *rivals]))  # the dictionary's own word, which is the rarer one
    if not known.knows_verbs:
        return tuple(Lexeme(lemma, (*_NOMINAL, "VERB")) for lemma in (term, *rivals))
    verbs = [Lexeme(lemma, ("VERB",)) for lemma in (term, *rivals) if known.is_verb(lemma)]
    others = [lemma for lemma in rivals if not known.is_verb(lemma)]
    nominal = ("ADJ", "ADV") if language in CAPITAL_NOUNS else _NOMINAL
    if known.is_verb(term):
        itself = Lexeme(form, tuple(tag for tag in nominal if tag != "ADJ"), is_listed=False)
        return *verbs[:1], *(Lexeme(lemma, nominal) for lemma in others), *([itself] if form != term else [])
    if not known.listed(term):  # it has no forms, like an adverb
        return Lexeme(term, nominal), *verbs[:1], *(Lexeme(lemma, nominal) for lemma in others)
    # French *commune* is a noun, and the feminine of the adjective *commun*.
    adjectives = [Lexeme(lemma, ("ADJ",)) for lemma in others if term in known.forms_of(lemma)]
    return *adjectives, Lexeme(term, nominal), *verbs[:1]


@cache
def _english() -> dict[str, tuple[Lexeme, ...]]:
    """Each line is a spelling with its words, as in `left VERB:leave NOUN,ADJ,ADV`. See `training.word_lists`."""
    listed = {}
    for line in files(__package__).joinpath("homographs.txt").read_text("utf-8").splitlines():
        form, *words = line.split()
        parts = (word.partition(":") for word in words)
        listed[form] = tuple(Lexeme(lemma or form, tuple(tags.split(","))) for tags, _, lemma in parts)
    return listed


@cache
def _english_spellings() -> dict[str, set[str]]:
    spellings = defaultdict(set)
    for form, words in _english().items():
        for word in words:
            spellings[word.term].add(form)
    return dict(spellings)
