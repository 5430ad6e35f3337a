"""The lemma of a word, by simplemma's dictionary of its language."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from importlib.resources import files
from itertools import combinations, islice, product

import regex
import simplemma
from simplemma.strategies.dictionaries.dictionary_factory import DEFAULT_DICTIONARY_FACTORY, SUPPORTED_LANGUAGES

from scan_core.text import clitics, english
from scan_core.text.casefolding import casefold, unaccented
from scan_core.text.normal_forms import normalised

CAPITAL_NOUNS = ("de", "lb")
_BARE_CAPITALS = ("ca", "el", "es", "fr", "gl", "grc", "it", "pt", "ro")  # capitals may be printed without accents
_MOST_ACCENTS = 3  # that are put back on one word
_MOST_TRIALS = 2000  # accented spellings that are looked up for one word
_MOST_LATIN_VS = 4  # places in one word at which both v and u are tried
_LONGEST_CHAIN = 5  # steps from a word to its lemma, to that one's lemma, and so on
_LONGEST_ENTRY = 200  # letters. No dictionary lists a longer word, so its other spellings need not be tried
_LEAST_VERB_FORMS = 15  # in the languages that attach pronouns, no other word has so many
_GENITIVE_S = ("da", "nb", "nn", "sv")
_POSSESSED = re.compile("(?:[ae]i?|[uü]k)$")  # Hungarian *neve*, "its name", has all the cases, but is a form of *név*
_SEPARATOR = regex.compile(r"[^\p{L}\p{M}\p{N}\u200c'·]")
_CONSONANT_U = regex.compile(r"(?<!q)u(?=[aeiouy])")


class Dictionary:
    """The words and lemmas of one language. If simplemma lacks it, it is empty, and each word is its own lemma."""

    def __init__(self, language: str) -> None:
        self.language = language
        self.listed_lemma = lru_cache(1 << 16)(self._listed_lemma)
        self.entries: Mapping[str, str] = (
            DEFAULT_DICTIONARY_FACTORY.get_dictionary(language) if language in SUPPORTED_LANGUAGES else {}
        )

    def knows(self, word: str) -> bool:
        """Whether a word in lower case is listed, either as it is or with a capital, as a name."""
        return word in self.entries or word.capitalize() in self.entries

    def lemma(self, word: str) -> str:
        """The lemma of a standardised spelling. It is in lower case, unless it is a German noun."""
        return self._likeliest.get(word) or self.filed_under(word)

    def filed_under(self, word: str) -> str:
        """The lemma by the dictionary alone, which does not know which words are common. It is filed under itself."""
        chain = [word]
        while len(chain) <= _LONGEST_CHAIN:
            following = self._next_lemma(chain[-1])
            if following in chain:
                cycle = chain[chain.index(following) :]  # mostly one word, which is its own lemma
                return min(cycle)
            chain.append(following)
        return chain[-1]

    def _listed_lemma(self, word: str) -> str:
        """The lemma that simplemma gives, even to a word that is another's lemma: *meet* for *meeting*."""
        if self.language not in SUPPORTED_LANGUAGES or word.isdigit():
            return word
        lemma = _lemmatised(word, self.language)
        if lemma == word and self.language not in CAPITAL_NOUNS and self.knows(word):  # *states* may be under *States*
            lemma = _lemmatised(word.capitalize(), self.language)
            if lemma == word.capitalize():
                lemma = word
        if _SEPARATOR.search(lemma):  # a term stays one token
            return word
        return lemma if self.language in CAPITAL_NOUNS else casefold(lemma, self.language)

    def with_accents(self, word: str, capitals: int) -> str:
        """A word in lower case, with the accents that its first letters lost by being capitals."""
        if self.language not in _BARE_CAPITALS or len(word) > _LONGEST_ENTRY or self.knows(word):
            return word
        spellings = islice(self._accented(word, capitals), _MOST_TRIALS)
        return next(filter(self.knows, spellings), word)

    def with_sharp_s(self, word: str) -> str:
        """A German word with ß or ss as the dictionary has it. If it has both for one lemma, as that lemma has it."""
        plain = word.replace("ß", "ss")
        if self.language != "de" or "ss" not in plain or len(word) > _LONGEST_ENTRY:
            return word
        lemma = self.lemma(word)
        spellings = [plain, *(plain[: at.start()] + "ß" + plain[at.end() :] for at in re.finditer("ss", plain))]
        listed = [each for each in spellings if each in self.entries and self.lemma(each) == lemma]
        return min(listed, key=lambda each: ("ß" in each) != ("ß" in lemma), default=plain)

    def _next_lemma(self, word: str) -> str:
        """The lemma of a word by one look at the dictionary. That may have another lemma in turn."""
        if self.language == "en":
            return self._english_lemma(word)
        if self.language == "de":
            return self._german_lemma(word)
        if self.language == "la":
            word = self.latin_spelling(word)
        if verb := self._verb_with_pronouns(word):
            return verb
        if self._is_genitive(word):
            return word[:-1]
        is_headword = word in self.headwords and not (self.language == "hu" and _POSSESSED.search(word))
        return casefold(word, self.language) if is_headword else self.listed_lemma(word)

    @cached_property
    def headwords(self) -> Counter[str]:
        """The lemmas of inflected forms, with their numbers of forms. *Meeting* is one, for it has *meetings*.

        Where nouns have capitals there are none, since there they would only part a participle from its verb.
        """
        if self.language in CAPITAL_NOUNS:
            return Counter()
        inflected = [(form, lemma) for form, lemma in self.entries.items() if form != lemma and form.islower()]
        sizes = Counter(lemma for _, lemma in inflected)
        # A form has a form of its own by mistake where a phrase was cut up: *года* has only *високосного*.
        is_clean = self.language == "en"
        lemmas = {lemma for form, lemma in inflected if is_clean or form[0] == lemma[0] or sizes[lemma] > 2}
        headwords = Counter[str]()
        for lemma in filter(str.islower, lemmas):
            headwords[casefold(lemma, self.language)] += sizes[lemma]
        return headwords

    @cached_property
    def _likeliest(self) -> dict[str, str]:
        """The spellings that mostly belong to another word than they are filed under. See `training.likeliest`."""
        listed = files(__package__).joinpath("likeliest", f"{self.language}.txt")
        if self.language not in SUPPORTED_LANGUAGES or not listed.is_file():
            return {}
        lines = map(str.split, listed.read_text("utf-8").splitlines())
        return {form: lemma for lemma, *forms in lines for form in forms}

    def _is_genitive(self, word: str) -> bool:
        """Whether a word that is not listed is an inflected one with the Scandinavian -s, as *statens* is."""
        host = word[:-1]
        is_inflected = self.entries.get(host, host) != host
        return self.language in _GENITIVE_S and word.endswith("s") and is_inflected and not self.knows(word)

    def _verb_with_pronouns(self, word: str) -> str | None:
        """The verb of a word such as *darle*. One that is listed stays, unless it is a reflexive infinitive."""
        is_reflexive = word.endswith(("rse", "rsi")) and self.entries.get(word) == word
        for host in clitics.hosts(word, self.language):
            verb = self.entries.get(host, "")
            if self.headwords[host] >= _LEAST_VERB_FORMS:
                verb = host
            if self.headwords[verb] >= _LEAST_VERB_FORMS and (is_reflexive or not self.knows(word)):
                return verb
        return None

    def _english_lemma(self, word: str) -> str:
        """The lemma of an English word. A word stays apart if the dictionary files it under one that it seldom is."""
        if word in english.overrides():
            return english.overrides()[word]
        lemma = self.listed_lemma(word)
        if word in english.verb_forms():
            return lemma
        if lemma in english.verb_forms() or english.overrides().get(lemma, lemma) != lemma:
            return word  # *sayings* is no form of *say*
        if lemma in english.CLOSED and word not in english.CLOSED and not word.endswith("s"):
            return word  # *ai* and *don* are listed as pieces of *ain't* and *don't*
        if word in self.headwords and word not in (lemma + "s", lemma + "es") and word not in english.CLOSED:
            return word
        return lemma if self.knows(word) else english.singular(word, self._is_word_or_acronym)

    def _is_word_or_acronym(self, word: str) -> bool:
        return self.knows(word) or word.upper() in self.entries

    def _german_lemma(self, word: str) -> str:
        """The lemma in today's spelling: *Fluss* for *Fluß*, whose other forms have ss, but *Fuß*."""
        lemma = self._lemma_with_sharp_s(word)
        if re.search("ß(?![aeiouäöü])", lemma) and self.entries.get(lemma + "e") != lemma:
            reformed = lemma.replace("ß", "ss")
            if reformed in self.entries:
                return reformed
        return lemma

    def _lemma_with_sharp_s(self, word: str) -> str:
        """The lemma of a word whose ss may stand for ß, as it does in capitals, in Fraktur and in Swiss texts.

        If both spellings are listed, the lemma that needs less ending wins.
        """
        lemma = self.listed_lemma(word)
        if "ss" not in word or len(word) > _LONGEST_ENTRY:
            return lemma
        if word in self.entries and "ss" not in lemma.replace("ß", "ss"):
            return lemma
        for double in re.finditer("ss", word):
            sharp = word[: double.start()] + "ß" + word[double.end() :]
            if sharp in self.entries:
                other = self.listed_lemma(sharp)
                if word not in self.entries or len(other.casefold()) >= len(lemma.casefold()):
                    return other
        return lemma

    def latin_spelling(self, word: str) -> str:
        """A word with v for the consonant and no j, and without the *-que* that means "and"."""
        word = word.replace("j", "i")
        if "v" in word and word in self.entries:
            return word
        bare = word.replace("v", "u")
        if len(word) > _LONGEST_ENTRY:
            return bare
        places = [match.start() for match in _CONSONANT_U.finditer(bare)][:_MOST_LATIN_VS]
        for letters in product("vu", repeat=len(places)):
            spelling = _replaced(bare, places, letters)
            if self.knows(spelling):
                return spelling
        if bare.endswith("que") and len(bare.removesuffix("que")) > 1:
            host = self.latin_spelling(word[: -len("que")])
            if self.knows(host):
                return host
        return bare

    def _accented(self, word: str, capitals: int) -> Iterator[str]:
        """The spellings with accents on some of the first letters, those with the fewest first."""
        places = [at for at, letter in enumerate(word[:capitals]) if letter in self._accents]
        for count in range(1, _MOST_ACCENTS + 1):
            for accented_places in combinations(places, count):
                for letters in product(*(self._accents[word[at]] for at in accented_places)):
                    yield _replaced(word, accented_places, letters)

    @cached_property
    def _accents(self) -> dict[str, list[str]]:
        """The accented letters of the language under their bare ones, the commonest first."""
        letters = "".join(self.headwords)
        accents = defaultdict(list)
        for letter in sorted(set(letters), key=lambda letter: (-letters.count(letter), letter)):
            if unaccented(letter) != letter:
                accents[unaccented(letter)].append(letter)
        return dict(accents)


def _lemmatised(word: str, language: str) -> str:
    """simplemma's lemma. It composes the word itself, which is quick only if the marks are already in order."""
    return simplemma.lemmatize(normalised("NFC", word), lang=language)


def _replaced(word: str, places: Sequence[int], letters: Sequence[str]) -> str:
    """A word with other letters at some places."""
    spelling = list(word)
    for place, letter in zip(places, letters, strict=True):
        spelling[place] = letter
    return "".join(spelling)


@cache
def dictionary(language: str) -> Dictionary:
    return Dictionary(language)
