"""The counts and the uses that show a replacement or a tacit term to a reader."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from scan_core.arrays import Floats, Ints
from scan_core.index.ordering import foremost
from scan_core.index.rows import dates_of, numbers_of
from scan_core.spans import Span
from scan_core.targets.snippets import Place
from scan_core.targets.targets import find
from scan_core.targets.uses import DocumentCounts
from scan_core.terms.lexicon import Lexicon
from scan_core.terms.replacements import Replacement
from scan_core.terms.tacit import Tacit

_HALVING_DISTANCE = 5  # in the corpus's `time_unit`: a document so far from a change is half as good an example


@dataclass(frozen=True)
class BeforeAndAfter:
    """A unit's uses before a period, and from that period on."""

    before: int
    after: int


class Illustrator:
    """It knows the counts by document of a few units, such as those on one page."""

    def __init__(self, lexicon: Lexicon, units: Iterable[int]) -> None:
        self._lexicon = lexicon
        self._index = lexicon.index
        self._units = sorted(set(units))
        self._columns = lexicon.by_document(np.array(self._units, np.int64))

    def counts_around(self, unit: int, period: Span) -> BeforeAndAfter:
        uses = self._counts(unit)
        distances = self._distances(uses.rows, period)
        return BeforeAndAfter(int(uses.counts[distances < 0].sum()), int(uses.counts[distances >= 0].sum()))

    def places_of_replacement(self, pair: Replacement) -> list[Place]:
        """A use of the old term just before the change, and one of the new term just after."""
        return self._use_near(pair.old, pair.period, after=False) + self._use_near(pair.new, pair.period, after=True)

    def places_of_tacit(self, tacit: Tacit) -> list[Place]:
        """A use of the term before its fall, and one of its best sign after, in a document without the term."""
        of_term = self._use_near(tacit.unit, tacit.period, after=False)
        of_sign = self._use_near(tacit.signs[0].unit, tacit.period, after=True, avoided=self._counts(tacit.unit).rows)
        return of_term + of_sign

    def _distances(self, rows: Ints, period: Span) -> Floats:
        """How many of the corpus's `time_unit` lie from a period's start to each document. NaN for a coarser date."""
        unit = self._index.time_unit
        dates = dates_of(self._index, rows)
        return np.where(unit.fits(dates), unit.numbers(dates.days) - unit.numbers(period.first_day), np.nan)

    def _counts(self, unit: int) -> DocumentCounts:
        place = self._units.index(unit)
        entries = slice(*self._columns.indptr[place : place + 2])
        return DocumentCounts(self._columns.indices[entries].astype(np.int64), self._columns.data[entries])

    def _use_near(self, unit: int, period: Span, after: bool, avoided: Ints | tuple[()] = ()) -> list[Place]:
        """A use on one side of a period's start, if any, from a document near it that has many and is not `avoided`."""
        index = self._index
        uses = self._counts(unit)
        distances = self._distances(uses.rows, period)
        is_on_side = distances >= 0 if after else distances < 0
        is_allowed = is_on_side & ~np.isin(uses.rows, avoided)
        rows = uses.rows[is_allowed]
        merits = np.log1p(uses.counts[is_allowed]) / (_HALVING_DISTANCE + np.abs(distances[is_allowed]))
        best = rows[foremost(index, rows, 1, [merits])]
        is_best = np.zeros(len(index.keys), bool)
        is_best[best] = True
        places = []
        for hits in find(index, self._lexicon.target(unit), is_best):
            starts, ends = hits.offsets
            places.append((int(numbers_of(index, best)[0]), int(starts[0]), int(ends[0])))
        return places
