"""Terms that came into use or went out of it, each with its change point: the first period of its new level."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
import pyarrow.compute as pc

from scan_core.arrays import Bools, Floats, Ints
from scan_core.index.index import Index
from scan_core.periods import Periods
from scan_core.terms.highest import highest
from scan_core.terms.lexicon import Lexicon
from scan_core.terms.trends import signed_g2

MAX_FALLS = 6000
PASSING = 1 / 16  # of the corpus's time. A term with a shorter life names a passing event or a holder of an office
_RATIO = 2.5  # of the share of documents on the two sides of a clear fall
_LEAST_DOCUMENTS = 8  # that hold a term, for a clear fall
_CHANCE_MARGIN = 4  # in G²: by how much a clear fall must exceed the best that chance gives
_SLIGHT_RATIO = 1.5  # of the share of documents on the two sides of a change that is only worth a look
_SLIGHT_DOCUMENTS = 4  # that hold its term
_SLIGHT_STRENGTH = 8  # its G²
_TAIL = 0.05  # of a term's documents: those that may lie outside its lifetime
_BEFORE_ONSET = 0.1  # of a term's documents up to its fall: those that lie before its onset
_SAME_TIME = 8  # two falls are one event if they lie within the corpus's time divided by this
_ABOUT_PERIODS = 80
_NO_CHANGE = -1000  # far from any period


def change_periods(index: Index) -> Periods:
    """The periods by which a rise or fall is dated."""
    return index.periods(about=_ABOUT_PERIODS)


@dataclass(frozen=True)
class Falls:
    """S units that clearly fell, the clearest first."""

    units: Ints
    change_points: Ints  # the first period of the low level
    onsets: Ints  # the first period of the high level


@dataclass(frozen=True)
class Histories:
    """How many documents hold each of a lexicon's U units, over T periods."""

    lexicon: Lexicon
    periods: Periods
    holding: Floats  # (T + 1, U) how many documents before each period hold each unit

    @classmethod
    def of(cls, lexicon: Lexicon) -> Self:
        periods = change_periods(lexicon.index)
        holding = np.zeros((periods.count + 1, len(lexicon)), np.float32)
        living = np.flatnonzero(lexicon.index.during(periods))
        np.cumsum(lexicon.by_period(periods, living, presence=True), axis=0, out=holding[1:])
        return cls(lexicon, periods, holding)

    @cached_property
    def shares(self) -> Floats:
        """(T + 1,) the share of the text that lies before each period. Long documents hold more terms."""
        totals = self.holding.sum(axis=1, dtype=float)
        return totals / max(totals[-1], 1)

    def terms(self, least_documents: int) -> Ints:
        """The units in so many documents that are terms by themselves, and are not numbered as *75th session* is."""
        return np.flatnonzero((self.holding[-1] >= least_documents) & self._is_term)

    def lifetimes(self, units: Ints) -> Floats:
        """The share of the corpus's time over which the bulk of each one's documents lie."""
        shares = self.holding[:, units] / np.maximum(self.holding[-1, units], 1)
        return ((shares > 2 * _TAIL) & (shares < 1 - 2 * _TAIL)).sum(axis=0) / self.periods.count

    def changed(self, rising: bool, most: int) -> tuple[Ints, Ints]:
        """The units that rose, or fell, at some time of their lives, the clearest first, and their change points.

        The test is lenient. A term that later went out of use has still risen, and one that came late may fall.
        """
        units = self.terms(_SLIGHT_DOCUMENTS)
        holding = self.holding[:, units]
        if rising:
            change_points, strengths = _clearest_rises(holding, self.shares)
        else:  # a fall is a rise with time reversed
            holding = holding[-1] - holding[::-1]
            reversed_change_points, strengths = _clearest_rises(holding, 1 - self.shares[::-1])
            change_points = self.periods.count - reversed_change_points
        kept = highest(strengths, most, above=_SLIGHT_STRENGTH)
        return units[kept], change_points[kept]

    def clear_falls(self) -> Falls:
        """The falls that are clearer than the best that chance gives among all units and periods."""
        units = self.terms(_LEAST_DOCUMENTS)
        holding = self.holding[:, units]
        strengths, is_clear = self._test_falls(holding)
        change_points = self._middles_of_falls(holding)
        before_change_points = holding[change_points, np.arange(len(units))]
        onsets = (holding < _BEFORE_ONSET * before_change_points).sum(axis=0) - 1
        has_lasted = (change_points - onsets >= len(holding) * PASSING) | (onsets == 0)
        kept = np.flatnonzero(is_clear & has_lasted & ~self._follows_its_word(units, change_points, is_clear))
        kept = kept[highest(strengths[kept], MAX_FALLS)]
        return Falls(units[kept], change_points[kept], onsets[kept])

    def _test_falls(self, holding: Floats) -> tuple[Floats, Bools]:
        """(S,) the G² of each unit's likeliest step down, and whether that step is both sure and steep."""
        unit_count = holding.shape[1]
        totals = holding[-1]
        scores = np.stack(
            [signed_g2(before, totals, share) for before, share in zip(holding, self.shares, strict=True)]
        )
        strengths = scores.max(axis=0)
        by_chance = 2 * np.log(max(unit_count, 1) * self.periods.count)  # about the largest G² among so many tests
        is_sure = strengths > by_chance + _CHANCE_MARGIN

        likeliest = scores.argmax(axis=0)
        before = holding[likeliest, np.arange(unit_count)]
        text_before = self.shares[likeliest]
        is_steep = before * (1 - text_before) > _RATIO * (totals - before) * text_before
        return strengths, is_sure & is_steep

    def _middles_of_falls(self, holding: Floats) -> Ints:
        """(S,) the period of each unit's step down, by least squares.

        That lies at the middle of a slow change, where the likeliest step lies far out in its tail.
        """
        shares = self.shares[:, None]
        excess_before = holding - shares * holding[-1]
        return (excess_before / np.sqrt(shares * (1 - shares) + 1e-9)).argmax(axis=0)

    def _follows_its_word(self, units: Ints, change_points: Ints, is_clear: Bools) -> Bools:
        """Whether each unit is a pair that fell when one of its words clearly did, and so is no event of its own."""
        lexicon = self.lexicon
        change_point_of_unit = np.full(len(lexicon) + 1, _NO_CHANGE)  # the last entry serves for words that are no unit
        change_point_of_unit[units[is_clear]] = change_points[is_clear]
        lags = np.abs(change_point_of_unit[lexicon.word_units(units)] - change_points[:, None])
        at_same_time = (lags <= max(len(self.shares) // _SAME_TIME, 1)).any(axis=1)
        return at_same_time & lexicon.is_pair(units) & ~lexicon.hyphenated[units]

    @cached_property
    def _is_term(self) -> Bools:
        has_digit = pc.match_substring_regex(self.lexicon.index.forms.arrow, "[0-9]").to_numpy(zero_copy_only=False)
        return ~self.lexicon.fragments & ~np.append(has_digit, False)[self.lexicon.parts].any(axis=1)


def _clearest_rises(holding: Floats, shares: Floats) -> tuple[Ints, Floats]:
    """(S,) the period of each unit's likeliest step up within its life, and its G², or 0 if the step is slight.

    `holding` (T + 1, S) and `shares` (T + 1,) are the documents and the share of the text before each period.
    """
    units = np.arange(holding.shape[1])
    ends = (holding < (1 - _TAIL) * holding[-1]).sum(axis=0)
    totals = holding[ends, units]
    text_to_end = shares[ends] + 1e-9
    by_period = []
    for period, (before, share) in enumerate(zip(holding, shares, strict=True)):
        shortfall_before = -signed_g2(before, totals, np.minimum(share / text_to_end, 1))
        by_period.append(np.where(period < ends, shortfall_before, 0))
    scores = np.stack(by_period)

    change_points = scores.argmax(axis=0)
    before = holding[change_points, units]
    text_before = shares[change_points]
    has_grown = (totals - before) * text_before > _SLIGHT_RATIO * before * (text_to_end - text_before)
    return change_points, np.where(has_grown, scores[change_points, units], 0)
