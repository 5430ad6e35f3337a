"""Which of a checkpoint's words may stand as a substitute in one language, and under which lemma."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, lru_cache

import regex
from babel.core import get_global

from scan_core.encoder import glossary
from scan_core.text.casefolding import unaccented
from scan_core.text.dictionary import CAPITAL_NOUNS, dictionary
from scan_core.text.pipeline import Pipeline

OPEN_CLASSES = ("NOUN", "VERB", "ADJ", "ADV")  # the parts of speech to which substitutes are kept
_SHORTEST = 3  # letters of a word in an alphabet. Shorter pieces are mostly initials and the starts of words
_SHORTEST_STEM = 4  # letters that two words must share to be forms of one
_LEAST_SHARE = 0.15  # of an English word's uses that a part of speech must have
_SCRIPTS = {"Hans": r"\p{Han}", "Jpan": r"\p{Han}\p{Katakana}", "Kore": r"\p{Hangul}"}  # one letter can be a word


class Lexicon:
    """Some words of a language, by number."""

    def __init__(self, spellings: Sequence[str], language: str) -> None:
        self._spellings = spellings
        self._spelled = set(spellings)
        self._pipeline = Pipeline(language=language)
        self._is_english = language == "en"
        self._classes = glossary.parts_of_speech(self._forms) if self._is_english else {}
        self._lemma = lru_cache(1 << 16)(self._lemma_of)
        self._stems = lru_cache(1 << 16)(self._stems_of)
        self.relatives = lru_cache(256)(self._relatives_of)
        self._antonyms = lru_cache(256)(self._antonyms_of)

    @classmethod
    def among(cls, spellings: Sequence[str], language: str) -> tuple["Lexicon", list[int]]:
        """The lexicon of those spellings that are words of a language, and their places among all."""
        is_word = _test_for_words(language)
        kept = [place for place, spelling in enumerate(spellings) if is_word(spelling)]
        return cls([spellings[place] for place in kept], language), kept

    def substitutes(self, candidates: Iterable[int], written: str, tag: str | None) -> list[str]:
        """The distinct lemmas of those candidates that could replace a word: neither its forms nor its opposites."""
        own = {stem for part in written.split() for stem in self._stems(part)}
        antonyms = self._antonyms(written, tag)
        lemmas = dict.fromkeys(self._lemma(candidate, tag) for candidate in candidates)
        return [
            lemma
            for lemma in lemmas
            if lemma and lemma not in antonyms and not any(_are_akin(a, b) for a in own for b in self._stems(lemma))
        ]

    def _lemma_of(self, number: int, tag: str | None) -> str | None:
        """The lemma of a content word as a part of speech, or None if it is none such."""
        spelling = self._spellings[number]
        pipeline = self._pipeline
        lemma, is_content = pipeline.analyse(spelling)
        if not is_content:
            return None
        if pipeline.language in CAPITAL_NOUNS:
            lemma = dictionary(pipeline.language).lemma(spelling)
            return None if tag in OPEN_CLASSES and lemma.istitle() != (tag == "NOUN") else lemma
        if not self._is_english:
            return None if tag in OPEN_CLASSES and spelling.istitle() else lemma
        if tag not in OPEN_CLASSES:
            return spelling if spelling in self._classes else lemma
        if tag in ("NOUN", "VERB"):
            lemma = pipeline.analyse(spelling, tag=tag)[0]
            if tag == "NOUN" and self._has_class(spelling, tag) and lemma not in self._spelled:  # *sunglasses*
                return spelling
        else:  # *united* is no form of *unite* here
            lemma = spelling if self._has_class(spelling, tag) and spelling.endswith(("ed", "ing")) else lemma
        if lemma not in self._classes:  # it is newer than WordNet, or a name
            return lemma if tag == "NOUN" and lemma in dictionary("en").entries else None
        return lemma if self._has_class(lemma, tag) else None

    def _has_class(self, word: str, tag: str) -> bool:
        return word in self._classes and self._classes[word][tag] >= _LEAST_SHARE * self._classes[word].total()

    def _lemmas_of(self, word: str) -> set[str]:
        return {word, *(self._pipeline.analyse(word, tag=tag)[0] for tag in ("", "NOUN", "VERB"))}

    def _stems_of(self, word: str) -> frozenset[str]:
        """A word and its lemmas in any part of speech, without capitals and accents."""
        return frozenset(unaccented(self._pipeline.casefold(lemma)) for lemma in self._lemmas_of(word))

    def _relatives_of(self, word: str, tag: str | None) -> list[int]:
        """The words that WordNet has as synonyms of any sense of a word, or as the next broader or narrower terms."""
        if not self._is_english:
            return []
        senses = [sense for sense in glossary.definitions_of(self._lemmas_of(word)) if tag in (None, sense.pos)]
        related = glossary.words_at(line for sense in senses for line in sense.broader + sense.narrower)
        lemmas = {*related, *(synonym for sense in senses for synonym in sense.synonyms)}
        return [number for lemma in lemmas for number in self._forms.get(lemma, ())]

    @cached_property
    def _forms(self) -> dict[str, list[int]]:
        """The words under their lemmas, and under their own spellings."""
        forms = defaultdict(list)
        for number, spelling in enumerate(self._spellings):
            for lemma in {spelling, self._pipeline.analyse(spelling)[0]}:
                forms[lemma].append(number)
        return forms

    def _antonyms_of(self, word: str, tag: str | None) -> set[str]:
        if not self._is_english:
            return set()
        tags = [tag] if tag else OPEN_CLASSES
        return {antonym for each in tags for antonym in glossary.antonyms_of(self._lemmas_of(word), each)}


def _are_akin(first: str, second: str) -> bool:
    """Whether two words are the same but for an ending."""
    stem = max(_SHORTEST_STEM, min(len(first), len(second)) - 1)
    return first[:stem] == second[:stem]


def _test_for_words(language: str) -> Callable[[str], bool]:
    """A word is in its language's dictionary, if there is one, and else at least in its script."""
    listed = dictionary(language)
    if listed.entries:
        is_listed = listed.knows if language == "en" else listed.entries.__contains__  # English pieces have no capitals
        return lambda spelling: len(spelling) >= _SHORTEST and is_listed(spelling)
    script = get_global("likely_subtags").get(language, "und_Latn").split("_")[1]
    letters = rf"[{_SCRIPTS[script]}]+" if script in _SCRIPTS else rf"[\p{{Script={script}}}\p{{M}}]{{{_SHORTEST},}}"
    pattern = regex.compile(letters)
    return lambda spelling: bool(pattern.fullmatch(spelling))
