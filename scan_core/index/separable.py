"""German and Dutch verbs whose particle stands apart: *fängt … an* is a use of *anfangen*, not of *fangen*.

Such a particle closes its clause, where no preposition could stand, and the dictionary lists it with the clause's verb.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from scan_core.text.dictionary import dictionary
from scan_core.text.languages import PARTICLES
from scan_core.text.pipeline import WordType
from scan_core.text.tokens import HYPHEN, SENTENCE, Setting, Tokens


class _Grammar(NamedTuple):
    conjunctions: str
    also_closing: str  # other words before which a particle may stand
    before_nouns: str  # no finite verb follows these
    stranding: str  # after these, a preposition may close a clause: *daar denk ik aan*


_GRAMMARS = {
    "de": _Grammar("und oder aber sondern", "", "dem den des einem einen einer eines im am zum zur vom beim zu", ""),
    "nl": _Grammar(
        "en of maar want", "aan bij dat door in met naar om op over tot van voor", "de een te", "er daar waar hier"
    ),
}
_CLOSES_CLAUSE = re.compile(r"""\s*(?:[,.;:!?)–—]|\Z)|["“”«»’]""")
_COPULAS = ("sein", "werden", "zijn", "worden")  # *ist aus* is written apart in every form
_LONGEST_CLAUSE = 30  # words
_OPPOSITES = ("ohne", "gegen", "zonder")  # prepositions that are no particles, as in *mit und ohne*


def joined_verbs(
    tokens: Tokens, word_types: list[WordType], texts: Sequence[str], language: str
) -> Iterator[tuple[int, str]]:
    """The place and the whole lemma of each verb whose particle stands apart."""
    if language not in _GRAMMARS:
        return
    clauses = _Clauses(tokens, word_types, language)
    is_particle = np.array([form in PARTICLES[language] for form in tokens.forms], bool)
    particles = np.flatnonzero(is_particle[tokens.types])
    rows = np.searchsorted(tokens.bounds, particles, "right") - 1
    for at, row in zip(particles.tolist(), rows.tolist(), strict=True):
        if clauses.is_last(at, texts[row], int(tokens.bounds[row + 1])) and (found := clauses.verb_before(at)):
            yield found


class _Clauses:
    """The words around a token, which is given by its place."""

    def __init__(self, tokens: Tokens, word_types: list[WordType], language: str) -> None:
        self._tokens = tokens
        self._word_types = word_types
        self._language = language
        self._conjunctions, self._also_closing, self._before_nouns, self._stranding = map(
            str.split, _GRAMMARS[language]
        )

    def is_last(self, at: int, text: str, stop: int) -> bool:
        """Whether a particle closes its clause. Those of *ab und zu* and *af en toe* are adverbs."""
        if self._tokens.gaps[at] >= HYPHEN or self._is_paired(at, -1):
            return False
        if _CLOSES_CLAUSE.match(text, self._tokens.starts[at] + len(self._word(at))):
            return True
        if at + 1 == stop or self._tokens.gaps[at + 1] >= HYPHEN or self._is_paired(at, 1):
            return False
        return self._word(at + 1) in self._conjunctions or self._word(at + 1) in self._also_closing

    def verb_before(self, at: int) -> tuple[int, str] | None:
        """The place and whole lemma of the clause's first verb that takes the particle at a place."""
        particle = self._word(at)
        found = None
        for place in range(at - 1, max(at - _LONGEST_CLAUSE, -1), -1):
            word = self._word(place)
            if word in self._stranding:
                return None
            if found and word in self._conjunctions:
                break
            opens_clause = self._tokens.gaps[place] > HYPHEN
            spelling, lemma, tag, setting = self._word_types[self._tokens.types[place]]
            is_verb = tag in ("VERB", "AUX") if tag else spelling.islower() or setting != Setting.PLAIN
            if is_verb and lemma.startswith(particle) and not word.startswith(particle):
                return None  # its file has joined them
            if is_verb and (opens_clause or self._word(place - 1) not in self._before_nouns):
                whole = _whole_verb(particle, word, lemma, self._language)
                found = (place, whole) if whole else found
            if opens_clause:
                break
        return found

    def _word(self, at: int) -> str:
        return self._tokens.forms[self._tokens.types[at]].lower()

    def _is_paired(self, at: int, step: int) -> bool:
        other = at + 2 * step
        if (
            not 0 <= other < len(self._tokens.types)
            or SENTENCE in self._tokens.gaps[min(at, other) + 1 : max(at, other) + 1]
        ):
            return False
        is_preposition = self._word(other) in PARTICLES[self._language] or self._word(other) in _OPPOSITES
        return is_preposition and self._word(at + step) in self._conjunctions


@lru_cache(maxsize=1 << 16)
def _whole_verb(particle: str, word: str, supplied: str, language: str) -> str | None:
    """The verb that the dictionary lists for a particle and a word in lower case, if that may be a finite verb."""
    words = dictionary(language)
    for verb in (supplied,) if supplied else (words.listed_lemma(word), word):
        whole = particle + verb
        is_participle = (word.startswith("ge") and not verb.startswith("ge")) or word.startswith(verb + "d")
        if not verb.endswith("n") or verb in _COPULAS or is_participle:
            continue
        if words.entries.get(whole) == whole or whole in words.headwords:
            return whole
    return None
