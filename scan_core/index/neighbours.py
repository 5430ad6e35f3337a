"""The few lemmas that a spelling cannot give alone, and that the words around it settle."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from scan_core.index.separable import joined_verbs
from scan_core.text.pipeline import WordType
from scan_core.text.tokens import HYPHEN, Tokens

# Nouns that are spelled as a form of an auxiliary, whose uses would swamp them. Each has its lemma, and the words after
# which it is the noun.
_PLURAL = "les des aux ces ses leurs d de deux trois plusieurs"
_NOUNS = {
    "fr": {
        "est": ("est", "l d nord- sud- centre- ouest-"),
        "été": ("été", "l d un cet en chaque bel plein même dernier"),
        "avions": ("avion", _PLURAL),
        "sommes": ("somme", _PLURAL),
    },
    "it": {
        "stato": ("stato", "lo uno dello allo nello dallo sullo di in nuovo proprio suo"),
        "stati": ("stato", "gli degli agli negli dagli sugli di altri"),
    },
    "es": {"era": ("era", "la una nueva nuestra")},
    "pt": {"era": ("era", "a uma da na nova nossa")},
}
_BEFORE_OBJECT_PRONOUNS = ("il", "elle", "on", "nous", "ce", "cela", "qui", "ne")  # *il l'est*, *nous les avions*


def with_settled_lemmas(
    tokens: Tokens, word_types: list[WordType], texts: Sequence[str], language: str
) -> tuple[Tokens, list[WordType]]:
    """The same tokens and their types. Those whose neighbours settle their lemma have it as if it were supplied."""
    lemmas = [*joined_verbs(tokens, word_types, texts, language), *_nouns(tokens, word_types, language)]
    if not lemmas:
        return tokens, word_types
    codes = {word_type: code for code, word_type in enumerate(word_types)}
    types = tokens.types.copy()
    for at, lemma in lemmas:
        spelling, _, tag, setting = word_types[tokens.types[at]]
        types[at] = codes.setdefault((spelling, lemma, tag, setting), len(codes))
    used, types = np.unique(types, return_inverse=True)  # a type may have lost its only token
    every = list(codes)
    kept = [every[code] for code in used.tolist()]
    forms = [spelling for spelling, _, _, _ in kept]
    settings = [setting for _, _, _, setting in kept]
    return replace(tokens, forms=forms, settings=settings, types=types.astype(np.int32)), kept


def _nouns(tokens: Tokens, word_types: list[WordType], language: str) -> Iterator[tuple[int, str]]:
    """The place and lemma of each noun that is spelled as an auxiliary, unless its file says what it is."""
    if not (nouns := _NOUNS.get(language)):
        return
    words = [spelling.lower() for spelling in tokens.forms]
    is_open = np.array([spelling.lower() in nouns and not lemma and not tag for spelling, lemma, tag, _ in word_types])
    for at in np.flatnonzero(is_open[tokens.types] & (tokens.gaps <= HYPHEN)).tolist() if words else ():
        lemma, cues = nouns[words[tokens.types[at]]]
        before = words[tokens.types[at - 1]] + ("-" if tokens.gaps[at] == HYPHEN else "")
        is_pronoun = tokens.gaps[at - 1] <= HYPHEN and words[tokens.types[at - 2]] in _BEFORE_OBJECT_PRONOUNS
        if before in cues.split() and not is_pronoun:
            yield at, lemma
