"""Which of a corpus's terms WordNet has as names of one thing, and which as names of different things."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy.sparse import csr_array

from scan_core.arrays import Bools, Floats, Ints
from scan_core.encoder import glossary
from scan_core.terms.spellings import Spellings


@dataclass(frozen=True)
class Synonyms:
    """The senses of a lexicon's U units. Outside English, none has any."""

    senses: csr_array  # (U, synsets) the root of each sense's share of a unit's uses

    @classmethod
    def of(cls, spellings: Spellings, language: str) -> Self:
        words = spellings.words.tolist() if language == "en" else []
        unit_of = {" ".join(parts).strip(): unit for unit, parts in enumerate(words)}
        entries = [
            (unit, line, 1 + uses)
            for word, line, uses in (glossary.senses_of_all() if unit_of else ())
            if (unit := unit_of.get(word.replace("-", " "))) is not None
        ]
        units, lines, weights = np.array(entries, np.int64).reshape(-1, 3).T
        shares = weights / np.bincount(units, weights)[units]
        return cls(csr_array((np.sqrt(shares), (units, lines)), (len(spellings.words), lines.max(initial=0) + 1)))

    @property
    def nbytes(self) -> int:
        return 16 * self.senses.nnz + 8 * self.senses.shape[0]

    def likeness(self, firsts: Ints, seconds: Ints) -> Floats:
        """(P,) from 0 to 1: how far the senses of some pairs of units overlap."""
        return np.minimum((self.senses[firsts] * self.senses[seconds]).sum(axis=1), 1)

    def table(self, firsts: Ints, seconds: Ints) -> Floats:
        """(firsts, seconds) the likeness of every pair."""
        return (self.senses[firsts] @ self.senses[seconds].T).toarray()

    def are_apart(self, firsts: Ints, seconds: Ints) -> Bools:
        """(P,) whether both units of some pairs have senses, and none in common."""
        is_known = np.diff(self.senses.indptr) > 0
        return is_known[firsts] & is_known[seconds] & (self.likeness(firsts, seconds) == 0)

    def near(self, unit: int) -> Ints:
        """The units that share a sense with one, itself among them."""
        return np.flatnonzero(self.senses @ self.senses[[unit]].toarray()[0])
