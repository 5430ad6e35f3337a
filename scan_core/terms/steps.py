"""Terms that clearly came into use or went out of it, each with the period in which it turned."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from scan_core.arrays import Floats, Ints
from scan_core.periods import Periods
from scan_core.terms.lexicon import Lexicon
from scan_core.terms.trends import surplus

MAX_STEPS = 6000  # in each direction
_RATIO = 2.5  # of the share of documents on the two sides
_LEAST_DOCUMENTS = 8


@dataclass(frozen=True)
class Steps:
    """S units that moved one way, the clearest first."""

    units: Ints
    turns: Ints  # the first period of the new level
    spans: Ints  # (S, 2) the periods between which it turned
    edges: Ints  # how far from the turn the heyday reaches: its first period, or one past its last
    ratios: Floats  # the low level over the high
    strengths: Floats  # G²


@dataclass(frozen=True)
class Movements:
    lexicon: Lexicon
    periods: Periods
    holding: Floats  # (T + 1, U) how many documents before each period hold each unit
    rising: Steps
    falling: Steps

    @classmethod
    def of(cls, lexicon: Lexicon) -> Self:
        """A step must be clearer than the best that chance gives among all units and periods."""
        periods = Periods.covering(lexicon.index.span, about=80)
        holding = np.zeros((periods.count + 1, len(lexicon)), np.float32)
        living = np.flatnonzero(lexicon.index.alive)
        np.cumsum(lexicon.by_period(periods, living, presence=True), axis=0, out=holding[1:])
        shares = holding.sum(axis=1, dtype=float) / max(holding[-1].sum(dtype=float), 1)  # long documents hold more
        units = np.flatnonzero((holding[-1] >= _LEAST_DOCUMENTS) & ~lexicon.fragments)
        bar = 2 * np.log(max(len(units), 1) * periods.count) + 4
        scores = np.stack(
            [surplus(row[units], holding[-1, units], share) for row, share in zip(holding, shares, strict=True)]
        )
        rising, falling = (_steps(lexicon, holding, shares, units, sign * scores, bar, sign < 0) for sign in (-1, 1))
        return cls(lexicon, periods, holding, rising, falling)

    def year(self, period: int) -> int:
        return int(self.periods.start + self.periods.width * period)


def _steps(
    lexicon: Lexicon, holding: Floats, shares: Floats, units: Ints, scores: Floats, bar: float, rising: bool
) -> Steps:
    turns, strengths = scores.argmax(axis=0), scores.max(axis=0)
    before, total, share = holding[turns, units], holding[-1, units], shares[turns]
    rates = before / (share + 1e-9) + 1e-9, (total - before) / (1 - share + 1e-9) + 1e-9
    ratios = np.minimum(*rates) / np.maximum(*rates)
    # The likeliest step lies far out in the tail of a slow change. The step of least squares lies at its middle.
    gaps = (holding[:, units] - shares[:, None] * total) / np.sqrt(shares * (1 - shares) + 1e-9)[:, None]
    likeliest, turns = turns, (-gaps if rising else gaps).argmax(axis=0)
    before, spans = holding[turns, units], np.sort([likeliest, turns], axis=0).T
    edges = (holding[:, units] < (before + 0.9 * (total - before) if rising else 0.1 * before)).sum(axis=0) - (
        not rising
    )
    clear = (strengths > bar) & (ratios < 1 / _RATIO)
    # A pair that only follows one of its own words is no event of its own.
    turn_of = np.full(len(lexicon) + 1, -1000)
    turn_of[units[clear]] = turns[clear]
    own_words = lexicon.unit_of_form[lexicon.parts[units]]
    follows = (np.abs(turn_of[own_words] - turns[:, None]) <= max(len(shares) // 8, 1)).any(axis=1)
    follows &= (units >= len(lexicon.words)) & ~lexicon.hyphenated[units]
    # The name of a passing event is no term that came or went.
    clear &= (np.abs(edges - turns) >= len(shares) / 16) | (edges == (len(shares) - 1) * rising)
    kept = np.flatnonzero(clear & ~follows)
    kept = kept[np.argsort(-strengths[kept], kind="stable")[:MAX_STEPS]]
    return Steps(units[kept], turns[kept], spans[kept], edges[kept], ratios[kept], strengths[kept])
