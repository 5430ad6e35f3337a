"""The words right beside each use, as they are written: what its phrase or name is made of."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np

from scan_core.arrays import Bools, Floats, Ints, bounds_of
from scan_core.index.pack import Pack
from scan_core.targets.matching import Runs
from scan_core.text.tokens import HYPHEN, SPACE

REACH = 4  # words on each side. The use itself has this column
NOTHING = -1  # in place of a word that lies beyond punctuation or the document
_JOINERS = " ", "-", ""


@dataclass(frozen=True)
class Adjacent:
    """N rows of words, with a use in the middle of each. A use of several words, or of none, is `NOTHING` itself."""

    words: Ints  # (N, 2 * REACH + 1) into the W below
    joiners: Ints  # the same shape: what stands before each, in `_JOINERS`
    spellings: Sequence[str]  # (W,)
    terms: Sequence[str]
    is_content: Bools
    rates: Floats  # the part of the corpus's tokens that each one's term has

    @classmethod
    def of(cls, pack: Pack, runs: Runs, rates: Floats) -> Self:
        """The rows of some runs in a pack. `rates` has that of each of its terms."""
        before = runs.firsts[:, None] + np.arange(-REACH, 0)
        tokens = np.hstack([before, runs.firsts[:, None], runs.stops[:, None] + np.arange(REACH)])
        is_inside = (tokens >= pack.bounds[runs.documents, None]) & (tokens < pack.bounds[runs.documents + 1, None])
        tokens = np.where(is_inside, tokens, 0)
        gaps = pack.gaps[tokens]
        is_joined = is_inside & ((gaps == SPACE) | (gaps == HYPHEN))
        is_inside[:, :REACH] &= np.logical_and.accumulate(is_joined[:, REACH:0:-1], axis=1)[:, ::-1]
        is_inside[:, REACH + 1 :] = np.logical_and.accumulate(is_joined[:, REACH + 1 :], axis=1)
        is_inside[:, REACH] = runs.stops - runs.firsts == 1
        touches = pack.starts[tokens] == pack.starts[tokens - 1] + pack.lengths[pack.types[tokens - 1]]
        joiners = np.where(touches, _JOINERS.index(""), gaps == HYPHEN).astype(np.uint8)

        types = pack.types[tokens]
        is_present = np.zeros(len(pack.content), bool)
        is_present[types[is_inside]] = True
        words = np.where(is_inside, is_present.cumsum(dtype=np.int32)[types] - 1, NOTHING)
        spellings, terms = (column.names.take(column.codes[is_present]) for column in (pack.spellings, pack.terms))
        return cls(words, joiners, spellings, terms, pack.content[is_present], rates[pack.terms.codes[is_present]])

    @classmethod
    def joined(cls, parts: Sequence[Self]) -> Self | None:
        """The rows of several, end to end."""
        if not parts:
            return None
        firsts = bounds_of([len(part.terms) for part in parts]).tolist()
        words = [np.where(part.words >= 0, part.words + at, NOTHING) for part, at in zip(parts, firsts, strict=False)]
        return cls(
            np.concatenate(words),
            np.concatenate([part.joiners for part in parts]),
            [spelling for part in parts for spelling in part.spellings],
            [term for part in parts for term in part.terms],
            np.concatenate([part.is_content for part in parts]),
            np.concatenate([part.rates for part in parts]),
        )

    def __getitem__(self, chosen: Ints | Bools) -> Self:
        return replace(self, words=self.words[chosen], joiners=self.joiners[chosen])

    def term_codes(self) -> Ints:
        """The shape of `words`: one number for all forms of a word, which rises with its text, or `NOTHING`."""
        codes = {term: code for code, term in enumerate(sorted(set(self.terms)))}
        return np.array([*map(codes.get, self.terms), NOTHING], np.int32)[self.words]

    @cached_property
    def _folded(self) -> list[str]:
        return [spelling.casefold() for spelling in self.spellings]

    def having(self, folded: Collection[str], terms: Collection[str] = ()) -> Bools:
        """The shape of `words`: where a word has one of these spellings, whatever its capitals, or terms."""
        has = [own in folded or term in terms for own, term in zip(self._folded, self.terms, strict=True)]
        return np.array([*has, False])[self.words]

    def plainest(self, word: int) -> str:
        """A word's spelling with the fewest capitals that it has in any row."""
        alike = [text for text, own in zip(self.spellings, self._folded, strict=True) if own == self._folded[word]]
        return min(alike, key=lambda text: (sum(map(str.isupper, text)), text))

    def text(self, use: int, columns: range, headword: str, spelled: Callable[[int], str] | None = None) -> str:
        """How some columns of one row are written, or how `spelled` writes each of their words."""
        spelled = spelled or self.spellings.__getitem__
        pieces = []
        for column in columns:
            word = self.words[use, column]
            pieces += [_JOINERS[self.joiners[use, column]], headword if word == NOTHING else spelled(word)]
        return "".join(pieces[1:])
