"""Terms that came into use or went out of it, each with the period in which it turned."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
import pyarrow.compute as pc

from scan_core.arrays import Bools, Floats, Ints
from scan_core.periods import Periods
from scan_core.terms.lexicon import Lexicon
from scan_core.terms.trends import surplus

MAX_FALLS = 6000
PASSING = 1 / 16  # of the corpus's time. A term with a shorter life names a passing event or a holder of an office
_RATIO = 2.5  # of the share of documents on the two sides of a clear fall
_LEAST_DOCUMENTS = 8
_SLIGHT_RATIO, _SLIGHT_DOCUMENTS, _SLIGHT_STRENGTH = 1.5, 4, 8  # likewise for a turn that is only worth a look
_TAIL = 0.05  # of a term's documents: those that may lie outside its lifetime


@dataclass(frozen=True)
class Falls:
    """S units that clearly fell, the clearest first."""

    units: Ints
    turns: Ints  # the first period of the low level
    heydays: Ints  # the first period of the high level


@dataclass(frozen=True)
class Movements:
    lexicon: Lexicon
    periods: Periods
    holding: Floats  # (T + 1, U) how many documents before each period hold each unit

    @classmethod
    def of(cls, lexicon: Lexicon) -> Self:
        periods = Periods.covering(lexicon.index.span, about=80)
        holding = np.zeros((periods.count + 1, len(lexicon)), np.float32)
        living = np.flatnonzero(lexicon.index.alive)
        np.cumsum(lexicon.by_period(periods, living, presence=True), axis=0, out=holding[1:])
        return cls(lexicon, periods, holding)

    @cached_property
    def shares(self) -> Floats:
        """(T + 1,) the share of the text that lies before each period. Long documents hold more terms."""
        totals = self.holding.sum(axis=1, dtype=float)
        return totals / max(totals[-1], 1)

    def year(self, period: int) -> int:
        return int(self.periods.start + self.periods.width * period)

    def terms(self, least_documents: int) -> Ints:
        """The units in so many documents that are terms by themselves, and are not numbered as *75th session* is."""
        return np.flatnonzero((self.holding[-1] >= least_documents) & self._is_term)

    def lifetimes(self, units: Ints) -> Floats:
        """The share of the corpus's time over which the bulk of each one's documents lie."""
        shares = self.holding[:, units] / np.maximum(self.holding[-1, units], 1)
        return ((shares > 2 * _TAIL) & (shares < 1 - 2 * _TAIL)).sum(axis=0) / self.periods.count

    def turned(self, rising: bool, most: int) -> tuple[Ints, Ints]:
        """The units that rose, or fell, at some time of their lives, the clearest first, and the period of each turn.

        The test is lenient. A term that later went out of use has still risen, and one that came late may fall.
        """
        units = self.terms(_SLIGHT_DOCUMENTS)
        holding, shares = self.holding[:, units], self.shares
        if not rising:  # a fall is a rise with time reversed
            holding, shares = holding[-1] - holding[::-1], 1 - shares[::-1]
        each = np.arange(len(units))
        ends = (holding < (1 - _TAIL) * holding[-1]).sum(axis=0)
        totals, lifetimes = holding[ends, each], shares[ends] + 1e-9
        scores = np.stack(
            [
                np.where(period < ends, -surplus(before, totals, np.minimum(share / lifetimes, 1)), 0)
                for period, (before, share) in enumerate(zip(holding, shares, strict=True))
            ]
        )
        turns = scores.argmax(axis=0)
        before, share = holding[turns, each], shares[turns]
        has_grown = (totals - before) * share > _SLIGHT_RATIO * before * (lifetimes - share)
        strengths = scores[turns, each] * has_grown
        kept = np.argsort(-strengths, kind="stable")[: min(most, np.count_nonzero(strengths > _SLIGHT_STRENGTH))]
        return units[kept], turns[kept] if rising else self.periods.count - turns[kept]

    def clear_falls(self) -> Falls:
        """The falls that are clearer than the best that chance gives among all units and periods."""
        lexicon, shares = self.lexicon, self.shares
        units = self.terms(_LEAST_DOCUMENTS)
        holding = self.holding[:, units]
        each, totals = np.arange(len(units)), holding[-1]
        scores = np.stack([surplus(before, totals, share) for before, share in zip(holding, shares, strict=True)])
        likeliest, strengths = scores.argmax(axis=0), scores.max(axis=0)
        before, share = holding[likeliest, each], shares[likeliest]
        is_clear = strengths > 2 * np.log(max(len(units), 1) * self.periods.count) + 4
        is_clear &= before * (1 - share) > _RATIO * (totals - before) * share
        # The likeliest step lies far out in the tail of a slow change. The step of least squares lies at its middle.
        turns = ((holding - shares[:, None] * totals) / np.sqrt(shares * (1 - shares) + 1e-9)[:, None]).argmax(axis=0)
        heydays = (holding < 0.1 * holding[turns, each]).sum(axis=0) - 1
        # A pair that only follows one of its own words is no event of its own.
        turn_of = np.full(len(lexicon) + 1, -1000)
        turn_of[units[is_clear]] = turns[is_clear]
        own_words = lexicon.unit_of_form[lexicon.parts[units]]
        follows = (np.abs(turn_of[own_words] - turns[:, None]) <= max(len(shares) // 8, 1)).any(axis=1)
        follows &= (units >= len(lexicon.words)) & ~lexicon.hyphenated[units]
        has_lasted = (turns - heydays >= len(shares) * PASSING) | (heydays == 0)
        kept = np.flatnonzero(is_clear & has_lasted & ~follows)
        kept = kept[np.argsort(-strengths[kept], kind="stable")[:MAX_FALLS]]
        return Falls(units[kept], turns[kept], heydays[kept])

    @cached_property
    def _is_term(self) -> Bools:
        has_digit = pc.match_substring_regex(self.lexicon.index.forms.arrow, "[0-9]").to_numpy(zero_copy_only=False)
        return ~self.lexicon.fragments & ~np.append(has_digit, False)[self.lexicon.parts].any(axis=1)
