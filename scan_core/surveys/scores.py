"""How much each word of a survey changed, and how much of that shuffled documents give. A score has two terms.

Its *novelty* is how far the focus's uses lie from the nearest uses of the reference, beyond how far the reference's own
do. That finds a new sense, even one with a small share, and measures it against the word's own spread.

Its *shift* is half the squared distance between the sides' mean vectors, which finds senses that were lost or that
changed their shares. It is a sum over pairs of uses from one side: of how far the two lie from the other side's mean,
in the same direction.

Both discount uses that prove little together: those from one author, in one phrase, or that are both names.
Both compare like with like: each part of speech is scored apart, and counts by the share that it has on both sides.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy.ndimage import median_filter

from scan_core.arrays import Bools, Floats, Ints
from scan_core.progress import Progress, no_progress
from scan_core.surveys.conversions import LEAST_RISE, ClassShares
from scan_core.surveys.evidence import Evidence, ReadUses
from scan_core.surveys.sides import FOCUS
from scan_core.targets.stream import NOTHING

FALSE_ALARMS = 0.005  # the share of words that pass the cut-off when documents are shuffled
PEERS = 201  # the words of like frequency against which one is measured
_FORMULA_WEIGHT = 0.2  # of two uses in one phrase, or two names. Above 0, so that a new phrase still beats no change
_SHIFT_WEIGHT = 0.25  # beside the novelty. A larger one buries new senses under shifts of share
WINDOW_SOFTNESS = 0.05  # for the vectors of window words; see `Rule.softness`
_TIED_DISCOUNT = 3  # a use that shares its author or formula with all of the focus counts 1 / (1 + this)
_NULL_SCORES = 40_000  # over all words, which puts about 200 above the cut-off
_FEWEST_SHUFFLES = 16  # of one word
_MOST_SHUFFLES = 400
_LEAST_OF_A_CLASS = 2  # uses on each side, for a part of speech to be compared
_CONVERSION_WEIGHT = 0.25  # of the squared move between parts of speech, in choosing the words to read further
_BEND = 0.005  # below about this, `change` bends towards 0 rather than crossing it. The order stays the same


@dataclass(frozen=True)
class WordScores:
    """The scores of W words. A word that has not been read on both sides has NaN."""

    merits: Floats  # for being read further: the raw score, with something for a change of part of speech
    classes: Ints  # the class that adds most to the raw score, or `NOTHING` if none can be compared
    distances: Floats  # the shift, with nothing discounted
    changes: Floats  # from 0 to 1: the raw score beyond the usual one at its frequency, less one standard error
    cut_off: float
    conversions: Floats  # the part of its uses that passed to another open class; 0 if that is slight or may be chance

    @classmethod
    def of(
        cls,
        evidence: Evidence,
        progress: Progress = no_progress,
        roughly: bool = False,
        softness: float = WINDOW_SOFTNESS,
    ) -> Self:
        """The scores of the words that have been read.

        `roughly` takes few shuffles. That serves to choose the next words, and for a provisional list.
        """
        pool = evidence.pool
        count = len(pool.terms)
        shuffles = _FEWEST_SHUFFLES
        if not roughly:
            shuffles = int(np.clip(_NULL_SCORES // max(count, 1), _FEWEST_SHUFFLES, _MOST_SHUFFLES))
        rng = np.random.default_rng(pool.seed)
        raw = np.full((count, 1 + shuffles), np.nan)  # column 0 is the real one
        distances = np.full(count, np.nan)
        classes = np.full(count, NOTHING)
        moves = np.zeros(raw.shape)
        certainties = np.zeros(raw.shape)
        for word, uses in enumerate(evidence):
            progress(word / count)
            has_both_sides = 0 < np.count_nonzero(uses.sides == FOCUS) < len(uses)
            if has_both_sides:
                sides = shuffled_sides(uses, shuffles, rng)
                raw[word], distances[word], classes[word] = like_with_like(uses, sides, softness)
                shares = ClassShares.of(uses, sides)
                moves[word], certainties[word] = shares.moves, shares.certainties
        read = np.flatnonzero(~np.isnan(distances))
        changes = np.full(raw.shape, np.nan)
        changes[read] = _changes(raw[read], pool.counts[read])
        cut_off = np.quantile(changes[read, 1:], 1 - FALSE_ALARMS) if len(read) else 1

        merits = raw[:, 0] + _CONVERSION_WEIGHT * (moves[:, 0] ** 2 - np.mean(moves[:, 1:] ** 2, axis=1))
        is_converted = (moves[:, 0] >= LEAST_RISE) & (certainties[:, 0] > _by_chance(certainties[read, 1:]))
        return cls(merits, classes, distances, changes[:, 0], float(cut_off), np.where(is_converted, moves[:, 0], 0))

    @property
    def passes(self) -> Bools:
        return (self.changes > self.cut_off) & (self.classes != NOTHING)


def like_with_like(uses: ReadUses, sides: Ints, softness: float = WINDOW_SOFTNESS) -> tuple[Floats, float, int]:
    """A word's raw score for each column of `sides` (N, R). For the first, also its distance and its leading class."""
    sizes = np.stack([(1 - sides).sum(axis=0), sides.sum(axis=0)])
    raw = np.zeros(sides.shape[1])
    distance = 0.0
    parts = {}
    for code in np.unique(uses.classes).tolist():
        members = np.flatnonzero(uses.classes == code)
        in_focus = sides[members].sum(axis=0)
        counts = np.stack([len(members) - in_focus, in_focus])
        is_compared = counts.min(axis=0) >= _LEAST_OF_A_CLASS
        if not is_compared.any():
            continue
        weights = (counts / sizes).min(axis=0)[is_compared]
        pairs = Pairs.of(uses.take(members))
        compared = sides[members][:, is_compared]
        scores = weights * (pairs.novelties(compared, softness) + _SHIFT_WEIGHT * pairs.shifts(compared))
        raw[is_compared] += scores
        if is_compared[0]:
            parts[code] = scores[0]
            distance += weights[0] * pairs.distance(compared[:, 0])
    return raw, distance, max(parts, key=parts.__getitem__, default=NOTHING)


def _by_chance(certainties: Floats) -> float:
    """The certainty of a conversion that few shuffles reach, among those of words with more than one class."""
    varied = certainties[certainties.any(axis=1)]
    return float(np.quantile(varied, 1 - FALSE_ALARMS)) if varied.size else np.inf


def shuffled_sides(uses: ReadUses, shuffles: int, rng: np.random.Generator) -> Ints:
    """(N, 1 + shuffles) each use's side as it is, and after each shuffle of the documents within their strata."""
    opens_document = np.diff(uses.rows, prepend=-1) != 0
    document_of_use = np.cumsum(opens_document) - 1
    sides = uses.sides[opens_document]
    strata = uses.strata[opens_document]
    by_stratum = np.argsort(strata, kind="stable")
    _, stratum_ranks = np.unique(strata[by_stratum], return_inverse=True)
    permutations = np.argsort(stratum_ranks[:, None] + rng.random((len(sides), shuffles)), axis=0)
    shuffled = np.empty(permutations.shape, np.int64)
    shuffled[by_stratum] = sides[by_stratum][permutations]
    return np.column_stack([uses.sides, shuffled[document_of_use]])


@dataclass(frozen=True)
class Pairs:
    """(N, N) tables over the uses of one word. Methods take `sides` (N, R), and give a number for each column."""

    cosines: Floats
    apart: Floats  # 1 for uses from different documents
    independent: Floats  # 1 for uses from different sources
    is_formula: Bools  # both are in one phrase, or both are names

    @classmethod
    def of(cls, uses: ReadUses) -> Self:
        return cls(
            cosines=uses.points @ uses.points.T,
            apart=(uses.rows[:, None] != uses.rows).astype(np.float32),
            independent=(uses.sources[:, None] != uses.sources).astype(np.float32),
            is_formula=_shared(uses.before) | _shared(uses.after) | (uses.is_name[:, None] & uses.is_name),
        )

    def novelties(self, sides: Ints, softness: float = WINDOW_SOFTNESS) -> Floats:
        """The mean over the focus of the squared distance to the reference, less the reference's own mean.

        A use's distance is a soft minimum over the reference's uses from other sources.
        """
        focus = sides.astype(np.float32)
        reference = 1 - focus
        neighbours = self.independent @ reference  # how many uses each is measured against
        closeness = np.exp((self.cosines - 1) / softness) * self.independent
        mean_closeness = closeness @ reference / np.maximum(neighbours, 1)
        squares = np.minimum(-softness * np.log(mean_closeness + 1e-30), 1) ** 2

        judged_reference = np.where(neighbours > 0, reference, 0)
        judged_focus = np.where(neighbours > 0, focus, 0)
        usual = (squares * judged_reference).sum(axis=0) / np.maximum(judged_reference.sum(axis=0), 1)

        # Two uses from different documents are tied if they share a formula or a source.
        ties = np.where(self.is_formula, self.apart, self.apart - self.independent)
        tied_share = ties @ focus / focus.sum(axis=0)
        excess = (squares - usual) * judged_focus / (1 + _TIED_DISCOUNT * tied_share)
        return np.where(judged_reference.any(axis=0), excess.sum(axis=0) / focus.sum(axis=0), 0)

    def shifts(self, sides: Ints) -> Floats:
        """Half the squared distance between the sides' means, with tied uses discounted.

        Either side's pairs give an estimate. The lower counts, since a side that a formula fills draws the other's up.
        """
        weights = self.independent * np.where(self.is_formula, _FORMULA_WEIGHT, 1).astype(np.float32)
        focus = sides.astype(np.float32)
        return np.minimum(
            _departure(self.cosines, weights, self.apart, focus, 1 - focus),
            _departure(self.cosines, weights, self.apart, 1 - focus, focus),
        )

    def distance(self, sides: Ints) -> float:
        """The shift between (N,) sides, with nothing discounted."""
        focus = sides.astype(np.float32)[:, None]
        return float(_departure(self.cosines, self.apart, self.apart, focus, 1 - focus)[0])


def _shared(neighbours: Ints) -> Bools:
    """(N, N) whether two uses have the same word beside them."""
    return (neighbours[:, None] == neighbours) & (neighbours != NOTHING)


def _departure(cosines: Floats, weights: Floats, apart: Floats, moved: Floats, fixed: Floats) -> Floats:
    """(R,) half the mean of weight × (x - m) · (y - m) over pairs x, y of `moved` uses from different documents.

    m is the mean of the `fixed` uses. `moved` and `fixed` (N, R) are 1 for their members.
    """

    def over_pairs(values: Floats, members: Floats) -> Floats:
        return ((values @ members) * members).sum(axis=0)

    moved_pairs = over_pairs(apart, moved)
    fixed_pairs = over_pairs(apart, fixed)
    squared_mean = over_pairs(cosines * apart, fixed) / np.maximum(fixed_pairs, 1)  # m · m, without its own noise
    to_mean = cosines @ fixed / fixed.sum(axis=0)
    partners = (weights @ moved) * moved
    total = over_pairs(cosines * weights, moved) + (partners * (squared_mean - 2 * to_mean)).sum(axis=0)
    return np.where(fixed_pairs > 0, total / np.maximum(2 * moved_pairs, 1), 0)


def _changes(raw: Floats, counts: Ints) -> Floats:
    """`change` for each of the `raw` scores (W, 1 + shuffles), given the words' `counts` (W, 2)."""
    excess = raw - raw[:, 1:].std(axis=1, keepdims=True)
    if len(raw) >= PEERS:  # with fewer words, the median is no usual score
        by_frequency = np.argsort(counts.prod(axis=1, dtype=float), kind="stable")
        usual = [median_filter(column, PEERS, mode="reflect") for column in raw[by_frequency].T]
        excess[by_frequency] -= np.transpose(usual)
    return np.minimum(_BEND * np.logaddexp(0, excess / _BEND), 1)
