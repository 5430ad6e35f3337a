"""How much each word of a survey changed, and how much of that shuffled documents give.

A word's `distance` is the mean cosine distance between two uses from different sides, less that between two uses of
one side. That is half the squared distance between the sides' mean vectors. It is also a sum over pairs of uses from
one side: of how far the two lie from the other side's mean, in the same direction. So pairs that prove little can be
discounted: those from one author, in one phrase, or that are both names.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy.ndimage import median_filter

from scan_core.arrays import Bools, Floats, Ints
from scan_core.corpus.stream import NOTHING
from scan_core.progress import Progress, no_progress
from scan_core.surveys.evidence import Evidence, ReadUses

FALSE_ALARMS = 0.002  # the share of words that pass the cut-off when documents are shuffled
PEERS = 201  # the words of like frequency against which one is measured
_FORMULA_WEIGHT = 0.2  # of two uses in one phrase, or two names. Above 0, so that a new phrase still beats no change
_NULL_SCORES = 40_000  # over all words, which puts about 80 above the cut-off
_FEWEST_SHUFFLES, _MOST_SHUFFLES = 16, 400
_BEND = 0.01  # below about this, `change` bends towards 0 rather than crossing it. The order stays the same


@dataclass(frozen=True)
class Scores:
    """Of W words. A word that has not been read on both sides has NaN."""

    shifts: Floats  # the distance, with pairs discounted
    distances: Floats
    changes: Floats  # from 0 to 1: the shift beyond the usual one at its frequency, less one standard error
    cut_off: float

    @classmethod
    def of(cls, evidence: Evidence, progress: Progress = no_progress) -> Self:
        pool = evidence.pool
        count = len(pool.terms)
        shuffles = int(np.clip(_NULL_SCORES // max(count, 1), _FEWEST_SHUFFLES, _MOST_SHUFFLES))
        rng = np.random.default_rng(pool.seed)
        shifts = np.full((count, 1 + shuffles), np.nan)  # column 0 is the real one
        distances = np.full(count, np.nan)
        for word, uses in enumerate(evidence):
            progress(word / count)
            if 0 < uses.sides.sum() < len(uses):
                shifts[word], distances[word] = shifts_of(uses, dealt_sides(uses, shuffles, rng))
        read = np.flatnonzero(~np.isnan(distances))
        changes = np.full(shifts.shape, np.nan)
        changes[read] = _changes(shifts[read], pool.counts[read])
        cut_off = np.quantile(changes[read, 1:], 1 - FALSE_ALARMS) if len(read) else 1
        return cls(shifts[:, 0], distances, changes[:, 0], float(cut_off))

    @property
    def passes(self) -> Bools:
        return self.changes > self.cut_off


def dealt_sides(uses: ReadUses, shuffles: int, rng: np.random.Generator) -> Ints:
    """(N, 1 + shuffles) each use's side as it is, and after each shuffle of the documents within their strata."""
    is_first = np.diff(uses.rows, prepend=-1) != 0
    order = np.argsort(uses.strata[is_first], kind="stable")
    strata = np.unique(uses.strata[is_first][order], return_inverse=True)[1]
    shuffled = np.argsort(strata[:, None] + rng.random((len(order), shuffles)), axis=0)
    dealt = np.empty(shuffled.shape, np.int64)
    dealt[order] = uses.sides[is_first][order][shuffled]
    return np.column_stack([uses.sides, dealt[np.cumsum(is_first) - 1]])


def shifts_of(uses: ReadUses, sides: Ints) -> tuple[Floats, float]:
    """A word's shift under each column of `sides` (N, R), and its distance under the first.

    Either side's pairs give an estimate. The lower counts, since a side that a formula fills draws the other's up.
    """
    cosines = uses.points @ uses.points.T
    apart = (uses.rows[:, None] != uses.rows).astype(np.float32)
    is_formula = _shared(uses.before) | _shared(uses.after) | (uses.is_name[:, None] & uses.is_name)
    weights = (uses.sources[:, None] != uses.sources) * np.where(is_formula, _FORMULA_WEIGHT, 1).astype(np.float32)
    focus = sides.astype(np.float32)
    reference = 1 - focus
    from_reference = _departure(cosines, weights, apart, focus, reference)
    from_focus = _departure(cosines, weights, apart, reference, focus)
    distance = _departure(cosines, apart, apart, focus[:, :1], reference[:, :1])
    return np.minimum(from_reference, from_focus), float(distance[0])


def _shared(neighbours: Ints) -> Bools:
    return (neighbours[:, None] == neighbours) & (neighbours != NOTHING)


def _departure(cosines: Floats, weights: Floats, apart: Floats, moved: Floats, fixed: Floats) -> Floats:
    """(R,) half the mean of weight × (x - m) · (y - m) over pairs x, y of `moved` uses from different documents.

    m is the mean of the `fixed` uses. `moved` and `fixed` (N, R) are 1 for their members.
    """

    def over_pairs(values: Floats, members: Floats) -> Floats:
        return ((values @ members) * members).sum(axis=0)

    moved_pairs, fixed_pairs = over_pairs(apart, moved), over_pairs(apart, fixed)
    squared_mean = over_pairs(cosines * apart, fixed) / np.maximum(fixed_pairs, 1)  # m · m, without its own noise
    to_mean = cosines @ fixed / fixed.sum(axis=0)
    partners = (weights @ moved) * moved
    total = over_pairs(cosines * weights, moved) + (partners * (squared_mean - 2 * to_mean)).sum(axis=0)
    return total * (fixed_pairs > 0) / np.maximum(2 * moved_pairs, 1)


def _changes(shifts: Floats, counts: Ints) -> Floats:
    """`change` for each of `shifts` (W, 1 + shuffles), given the words' `counts` (W, 2)."""
    excess = shifts - shifts[:, 1:].std(axis=1, keepdims=True)
    if len(shifts) >= PEERS:  # with fewer words, the median is no usual shift
        by_frequency = np.argsort(counts.prod(axis=1, dtype=float), kind="stable")
        usual = [median_filter(column, PEERS, mode="reflect") for column in shifts[by_frequency].T]
        excess[by_frequency] -= np.transpose(usual)
    return np.minimum(_BEND * np.logaddexp(0, excess / _BEND), 1)
