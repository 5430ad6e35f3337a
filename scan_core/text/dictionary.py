"""The lemma of a word, by simplemma's dictionary of its language. Every lemma given here is its own lemma."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache, cached_property, lru_cache
from itertools import combinations, islice, product

import regex
import simplemma
from simplemma.strategies.dictionaries.dictionary_factory import DEFAULT_DICTIONARY_FACTORY, SUPPORTED_LANGUAGES

from scan_core.text import english
from scan_core.text.casefolding import casefold, unaccented
from scan_core.text.normal_forms import normalised

CAPITAL_NOUNS = ("de", "lb")
_BARE_CAPITALS = ("ca", "el", "es", "fr", "gl", "grc", "it", "pt", "ro")  # capitals may be printed without accents
_MOST_ACCENTS, _MOST_TRIALS = 3, 2000
_LONGEST_CHAIN = 5
_LONGEST_ENTRY = 200  # letters. No dictionary lists a longer word, so its other spellings need not be tried
_SEPARATOR = regex.compile(r"[^\p{L}\p{M}\p{N}\u200c'·]")
_CONSONANT_U = regex.compile(r"(?<!q)u(?=[aeiouy])")


class Dictionary:
    """A language that simplemma lacks has an empty one, in which each word is its own lemma."""

    def __init__(self, language: str) -> None:
        self.language = language
        self.listed_lemma = lru_cache(1 << 16)(self._listed_lemma)
        self.entries: Mapping[str, str] = (
            DEFAULT_DICTIONARY_FACTORY.get_dictionary(language) if language in SUPPORTED_LANGUAGES else {}
        )

    def knows(self, word: str) -> bool:
        """Whether a word in lower case is listed, so or as a name."""
        return word in self.entries or word.capitalize() in self.entries

    def lemma(self, word: str) -> str:
        """The lemma of a standardised spelling. It is in lower case, unless it is a German noun."""
        seen = [word]
        while len(seen) <= _LONGEST_CHAIN:
            following = self._step(seen[-1])
            if following in seen:
                return min(seen[seen.index(following) :])
            seen.append(following)
        return seen[-1]

    def _listed_lemma(self, word: str) -> str:
        """The lemma that simplemma gives, even to a word that is another's lemma: *meet* for *meeting*."""
        if self.language not in SUPPORTED_LANGUAGES or word.isdigit():
            return word
        lemma = lemmatised(word, self.language)
        if lemma == word and self.language not in CAPITAL_NOUNS:  # *states* may be listed only as *States*
            lemma = lemmatised(word.capitalize(), self.language)
            lemma = word if lemma == word.capitalize() else lemma
        if _SEPARATOR.search(lemma):  # a term stays one token
            return word
        return lemma if self.language in CAPITAL_NOUNS else casefold(lemma, self.language)

    def with_accents(self, word: str, capitals: int) -> str:
        """A word in lower case, with the accents that its first letters lost by being capitals."""
        if self.language not in _BARE_CAPITALS or len(word) > _LONGEST_ENTRY or self.knows(word):
            return word
        return next(filter(self.knows, islice(self._accented(word, capitals), _MOST_TRIALS)), word)

    def _step(self, word: str) -> str:
        if self.language == "en":
            return self._english(word)
        if self.language == "de":
            return self._german(word)
        if self.language == "la":
            word = self._latin_spelling(word)
        return casefold(word, self.language) if word in self._headwords else self.listed_lemma(word)

    @cached_property
    def _headwords(self) -> frozenset[str]:
        """The lemmas of inflected forms. *Meeting* is one, since *meetings* is listed under it.

        Where nouns have capitals there are none, since there they would only part a participle from its verb.
        """
        if self.language in CAPITAL_NOUNS:
            return frozenset()
        lemmas = {lemma for form, lemma in self.entries.items() if form != lemma and lemma.islower() and form.islower()}
        return frozenset(casefold(lemma, self.language) for lemma in lemmas)

    def _english(self, word: str) -> str:
        if word in english.overrides():
            return english.overrides()[word]
        lemma = self.listed_lemma(word)
        if word in english.verb_forms():
            return lemma
        if lemma in english.verb_forms() or english.overrides().get(lemma, lemma) != lemma:
            return word  # *sayings* is no form of *say*
        if lemma in english.CLOSED and word not in english.CLOSED and not word.endswith("s"):
            return word  # *ai* and *don* are listed as pieces of *ain't* and *don't*
        if word in self._headwords and word not in (lemma + "s", lemma + "es") and word not in english.CLOSED:
            return word
        return lemma if self.knows(word) else english.singular(word, self._is_word_or_acronym)

    def _is_word_or_acronym(self, word: str) -> bool:
        return self.knows(word) or word.upper() in self.entries

    def _german(self, word: str) -> str:
        """The lemma in today's spelling: *Fluss* for *Fluß*, whose other forms have ss, but *Fuß*."""
        lemma = self._with_sharp_s(word)
        if re.search("ß(?![aeiouäöü])", lemma) and self.entries.get(lemma + "e") != lemma:
            return lemma.replace("ß", "ss") if lemma.replace("ß", "ss") in self.entries else lemma
        return lemma

    def _with_sharp_s(self, word: str) -> str:
        """Capitals, Fraktur and Swiss texts have ss for ß. Of two lemmas, the one that needs less ending wins."""
        lemma = self.listed_lemma(word)
        if "ss" not in word or len(word) > _LONGEST_ENTRY:
            return lemma
        if word in self.entries and "ss" not in lemma.replace("ß", "ss"):
            return lemma
        for double in re.finditer("ss", word):
            if (sharp := f"{word[: double.start()]}ß{word[double.end() :]}") in self.entries:
                other = self.listed_lemma(sharp)
                if word not in self.entries or len(other.casefold()) >= len(lemma.casefold()):
                    return other
        return lemma

    def _latin_spelling(self, word: str) -> str:
        """A word with v for the consonant and no j, and without the *-que* that means "and"."""
        word = word.replace("j", "i")
        if "v" in word and word in self.entries:
            return word
        bare = word.replace("v", "u")
        if len(word) > _LONGEST_ENTRY:
            return bare
        places = [found.start() for found in _CONSONANT_U.finditer(bare)][:4]
        for letters in product("vu", repeat=len(places)):
            if self.knows(spelling := _replaced(bare, dict(zip(places, letters, strict=True)))):
                return spelling
        if bare.endswith("que") and len(bare) > 4 and self.knows(host := self._latin_spelling(word[:-3])):
            return host
        return bare

    def _accented(self, word: str, capitals: int) -> Iterator[str]:
        """The spellings with accents on some of the first letters, those with the fewest first."""
        places = [at for at, letter in enumerate(word[:capitals]) if letter in self._accents]
        for count in range(1, _MOST_ACCENTS + 1):
            for chosen in combinations(places, count):
                for letters in product(*(self._accents[word[at]] for at in chosen)):
                    yield _replaced(word, dict(zip(chosen, letters, strict=True)))

    @cached_property
    def _accents(self) -> dict[str, list[str]]:
        """The accented letters of the language under their bare ones, the commonest first."""
        letters, accents = "".join(self._headwords), defaultdict(list)
        for letter in sorted(set(letters), key=lambda own: (-letters.count(own), own)):
            if unaccented(letter) != letter:
                accents[unaccented(letter)].append(letter)
        return dict(accents)


def lemmatised(word: str, language: str) -> str:
    """simplemma's lemma. It composes the word itself, which is quick only if the marks are already in order."""
    return simplemma.lemmatize(normalised("NFC", word), lang=language)


def _replaced(word: str, letters: Mapping[int, str]) -> str:
    return "".join(letters.get(at, letter) for at, letter in enumerate(word))


@cache
def dictionary(language: str) -> Dictionary:
    return Dictionary(language)
