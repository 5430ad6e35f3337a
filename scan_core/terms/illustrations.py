"""The counts and the uses that show a replacement or a tacit term to a reader."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from scan_core.arrays import Ints
from scan_core.index.ordering import foremost
from scan_core.index.rows import numbers_of, years_of
from scan_core.targets.snippets import Place
from scan_core.targets.targets import find
from scan_core.targets.uses import DocumentCounts
from scan_core.terms.lexicon import Lexicon
from scan_core.terms.replacements import Replacement
from scan_core.terms.tacit import Tacit

_HALVING_YEARS = 5  # a document so far from a turn is half as good an example as one from its year


@dataclass(frozen=True)
class Turn:
    """A unit's uses before a year, and from that year on."""

    before: int
    after: int


class Illustrator:
    """It knows the counts by document of a few units, such as those on one page."""

    def __init__(self, lexicon: Lexicon, units: Iterable[int]) -> None:
        self._lexicon = lexicon
        self._index = lexicon.index
        self._units = sorted(set(units))
        self._columns = lexicon.by_document(np.array(self._units, np.int64))

    def turn(self, unit: int, year: int) -> Turn:
        uses = self._counts(unit)
        is_later = years_of(self._index, uses.rows) >= year
        return Turn(before=int(uses.counts[~is_later].sum()), after=int(uses.counts[is_later].sum()))

    def places_of_replacement(self, pair: Replacement) -> list[Place]:
        """A use of the old term just before the year, and one of the new term just after."""
        return self._use_near(pair.old, pair.year, after=False) + self._use_near(pair.new, pair.year, after=True)

    def places_of_tacit(self, tacit: Tacit) -> list[Place]:
        """A use of the term before the year, and one of its best sign after, in a document without the term."""
        of_term = self._use_near(tacit.unit, tacit.year, after=False)
        of_sign = self._use_near(tacit.signs[0].unit, tacit.year, after=True, avoided=self._counts(tacit.unit).rows)
        return of_term + of_sign

    def _counts(self, unit: int) -> DocumentCounts:
        place = self._units.index(unit)
        entries = slice(*self._columns.indptr[place : place + 2])
        return DocumentCounts(self._columns.indices[entries].astype(np.int64), self._columns.data[entries])

    def _use_near(self, unit: int, year: int, after: bool, avoided: Ints | tuple[()] = ()) -> list[Place]:
        """A use on one side of a year, if there is one, from a document near it that has many and is not `avoided`."""
        index = self._index
        uses = self._counts(unit)
        years = years_of(index, uses.rows)
        is_on_side = years >= year if after else years < year
        is_allowed = is_on_side & ~np.isin(uses.rows, avoided)
        rows = uses.rows[is_allowed]
        merits = np.log1p(uses.counts[is_allowed]) / (_HALVING_YEARS + np.abs(years[is_allowed] - year))
        best = rows[foremost(index, rows, 1, [merits])]
        is_best = np.zeros(len(index.keys), bool)
        is_best[best] = True
        places = []
        for hits in find(index, self._lexicon.target(unit), is_best):
            starts, ends = hits.offsets
            places.append((int(numbers_of(index, best)[0]), int(starts[0]), int(ends[0])))
        return places
