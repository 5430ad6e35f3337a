"""How alike terms are spelled, as *Hayti* and *Haiti* or *data base* and *database* are."""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from scan_core.arrays import Bools, Floats, Ints
from scan_core.terms.change_points import Histories
from scan_core.terms.highest import highest
from scan_core.terms.lexicon import NO_FORM
from scan_core.text.casefolding import unaccented

_SCORER = Levenshtein.normalized_similarity
_UNLIKE = 0.55  # a share of letters in common that says nothing yet
_NEAR = 20  # the most respellings of a term
_LEAST_DOCUMENTS = 3  # that hold a respelling
_COMMON = 2  # a word with over so many times the uses of two phrases is common apart from them


@dataclass(frozen=True)
class Spellings:
    """Likeness runs from 0 to 1, which is for the same letters apart from accents, spaces and hyphens."""

    words: NDArray[Any]  # (U, 2) each unit's words as plain strings. A single word has "" for its second
    letters: NDArray[Any]  # (U,) the two together
    totals: Ints  # (U,)
    word_totals: Ints  # (U, 2) of each of its words, in any phrase
    terms: Ints  # the units that may be another's respelling

    @classmethod
    def of(cls, histories: Histories) -> Self:
        lexicon = histories.lexicon
        used, places = np.unique(np.append(lexicon.parts, NO_FORM), return_inverse=True)  # `NO_FORM` sorts first
        forms = np.array(["", *map(unaccented, lexicon.index.forms.take(used[1:]))], object)
        words = forms[places[:-1].reshape(-1, 2)]
        word_totals = np.append(lexicon.totals, 0)[lexicon.word_units(np.arange(len(lexicon)))]  # 0 for no unit
        return cls(words, words[:, 0] + words[:, 1], lexicon.totals, word_totals, histories.terms(_LEAST_DOCUMENTS))

    @property
    def nbytes(self) -> int:
        return 100 * len(self.letters)

    def likeness(self, firsts: Ints, seconds: Ints) -> Floats:
        """(P,) the likeness of some pairs of units. A word with an affix is another word, and has none.

        A word that two phrases share counts only if it has few other uses, as *Rico* in *Porto Rico* and *Puerto Rico*.
        """
        likeness = _scaled(process.cpdist(self.letters[firsts], self.letters[seconds], scorer=_SCORER))
        for pair in np.flatnonzero((likeness > 0) & (likeness < 1)):
            likeness[pair] = self._close_likeness(firsts[pair], seconds[pair])
        return likeness

    def _close_likeness(self, first: int, second: int) -> Floats | float:
        """The likeness of two units without the common words that they share. 0 if one adds an affix or a word."""
        if self.letters[first] in self.words[second] or self.letters[second] in self.words[first]:
            return 0
        is_counted = ~self.common_words(np.array([first]), np.array([second]))[0]
        spellings = "".join(self.words[first][is_counted]), "".join(self.words[second][is_counted])
        short, long = sorted(spellings, key=len)
        return 0 if _has_affix(long, short) else _scaled(np.array(_SCORER(short, long)))

    def common_words(self, firsts: Ints, seconds: Ints) -> Bools:
        """(P, 2) where some pairs of units have the same word, and that has many other uses."""
        is_common = self.word_totals[firsts] > _COMMON * (self.totals[firsts] + self.totals[seconds])[:, None]
        return (self.words[firsts] == self.words[seconds]) & is_common

    def table(self, firsts: Ints, seconds: Ints) -> Floats:
        """(firsts, seconds) a rough likeness of every pair."""
        return _scaled(process.cdist(self.letters[firsts], self.letters[seconds], scorer=_SCORER, score_cutoff=_UNLIKE))

    def near(self, unit: int) -> Ints:
        """The terms that are spelled most like a unit."""
        likeness = self.table(np.array([unit]), self.terms)[0]
        return self.terms[highest(likeness, _NEAR)]


def _has_affix(word: str, stem: str) -> bool:
    """Whether a word is a stem with an affix, as *Cuban* is.

    A doubled letter or a last *e*, as in *programme*, is only a spelling. So is one more letter in front.
    """
    if word.startswith(stem):
        return word.removeprefix(stem).removeprefix(stem[-1:]) not in ("", "e")
    return word.endswith(stem) and len(word) > len(stem) + 1


def _scaled(shares: Floats) -> Floats:
    """The likeness that some shares of letters in common mean."""
    return np.maximum(shares - _UNLIKE, 0) / (1 - _UNLIKE)
