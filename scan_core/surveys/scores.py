"""How much each word of a survey changed, when, and how much of that shuffled documents give.

A word is scored at each of some cuts through time, and its best counts. Each shuffle gets its best cut too, so chance
has as many tries as the truth. Two given sides leave only one cut. A score has two terms.

Its *novelty* is how far one side's uses lie from the nearest uses of the other, beyond how far the other's own do. That
finds a new or a lost sense, even one with a small share, and measures it against the word's own spread.

Its *shift* is half the squared distance between the sides' mean vectors, which finds senses that changed their shares.
It is a sum over pairs of uses from one side: of how far the two lie from the other side's mean, in the same direction.

Both discount uses that prove little together: those from one author, in one phrase, or that are both names. A use
with a capital may be a name, so a sense counts in full only where it is written in lower case.
Both compare like with like: each part of speech is scored apart, and counts by the share that it has on both sides.

A sense that comes or goes brings or takes uses of its own. So a side's score counts for more where the word's rate is
higher on that side too. Shuffles get the same weights, so a change of rate alone is no change.
"""

import zlib
from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy.ndimage import median_filter

from scan_core.arrays import Bools, Floats, Ints
from scan_core.progress import Progress, no_progress
from scan_core.surveys.axis import around
from scan_core.surveys.conversions import LEAST_RISE, ClassShares
from scan_core.surveys.evidence import Evidence, ReadUses
from scan_core.surveys.pool import LEAST_DOCUMENTS, Pool
from scan_core.targets.stream import NOTHING

FALSE_ALARMS = 0.005  # the share of words that pass the cut-off when documents are shuffled
PEERS = 201  # the words of like frequency against which one is measured
_FORMULA_WEIGHT = 0.2  # of two uses in one phrase, or two names. Above 0, so that a new phrase still beats no change
_SHIFT_WEIGHT = 0.25  # beside the novelty. A larger one buries new senses under shifts of share
WINDOW_SOFTNESS = 0.05  # for the vectors of window words; see `Rule.softness`
_TIED_DISCOUNT = 3  # a use that shares its author or formula with all of the focus counts 1 / (1 + this)
_NULL_SCORES = 40_000  # over all words, which puts about 200 above the cut-off
_FEWEST_NULLS = 6  # of one word
_MOST_NULLS = 100
_SCALING_SHUFFLES = 14  # at least so many further ones tell what chance gives at each cut
_USES_A_SHUFFLE = 4  # a word that is read more gets more of those, or their noise would rank the best words
_CUTS = 9  # at which a word is scored. Its date is then sought among all periods
_UNSTEADY = 0.03  # the standard deviation under shuffling at which a score counts half
_RATE_WEIGHT = 3  # the multiples of itself that a score gains if all of its side's uses are a surplus
_NAME_DISCOUNT = 0.8  # the part that it loses if one side's uses are all names, and that a use with a capital loses
_CAUTION = 2  # the standard deviations that are taken off it
_LEAST_OF_A_CLASS = 2  # uses on each side, for a part of speech to be compared
_CONVERSION_WEIGHT = 0.25  # of the squared move between parts of speech, in choosing the words to read further
_BEND = 0.005  # below about this, a score bends towards 0 rather than crossing it. The order stays the same


@dataclass(frozen=True)
class Measures:
    """What each of W words' uses say by themselves. Column 0 is for the true dates, and the others for K shuffles."""

    excesses: Floats  # (W, 1 + K) the best raw score beyond chance. NaN if the word has not been read on two sides
    certainties: Floats  # (W, 1 + K) the surest rise of an open class, in standard errors
    moves: Floats  # the part of the uses that passed to another open class in that rise
    merits: Floats  # what the excess may prove to be, with something for a change of part of speech. Never below it
    classes: Ints  # the class that adds most at the best cut, or `NOTHING` if none can be compared
    distances: Floats  # the shift there, with nothing discounted

    @classmethod
    def blank(cls, count: int) -> Self:
        columns = 1 + int(np.clip(_NULL_SCORES // max(count, 1), _FEWEST_NULLS, _MOST_NULLS))
        return cls(
            excesses=np.full((count, columns), np.nan),
            certainties=np.zeros((count, columns)),
            moves=np.zeros(count),
            merits=np.full(count, np.nan),
            classes=np.full(count, NOTHING),
            distances=np.zeros(count),
        )

    def updated(self, evidence: Evidence, softness: float, progress: Progress = no_progress) -> "Measures":
        """The measures with new ones for each word that has evidence."""
        measures = Measures(*(values.copy() for values in vars(self).values()))
        pool = evidence.pool
        words = evidence.words
        names = pool.sides.index.vocabulary.take(pool.terms[words])
        for done, (word, name) in enumerate(zip(words.tolist(), names, strict=True)):
            progress(done / len(words))
            uses = evidence.of_word(word)
            cuts = cuts_to_try(uses, LEAST_DOCUMENTS if pool.sides.axis else 1)
            if len(cuts):
                rng = np.random.default_rng([pool.seed, zlib.crc32(name.encode())])
                surpluses = rate_surpluses(pool.uses_before[word], pool.sides.tokens_before, cuts)
                measures._set(word, uses, cuts, surpluses, softness, rng)
        return measures

    def _set(
        self, word: int, uses: ReadUses, cuts: Ints, surpluses: Floats, softness: float, rng: np.random.Generator
    ) -> None:
        tested = self.excesses.shape[1]
        times = shuffled_times(uses, tested - 1 + max(_SCALING_SHUFFLES, len(uses) // _USES_A_SHUFFLE), rng)
        sides = (times[:, :, None] >= cuts).reshape(len(uses), -1).astype(np.float32)
        codes, parts = like_with_like(uses, sides, softness)
        raw = np.nansum(parts, axis=0).reshape(2, -1, len(cuts)).swapaxes(0, 1)  # (shuffles, side, cut)
        noise = raw[tested:].std(axis=0)
        later = sides[:, : len(cuts)].mean(axis=0)
        evenness = 4 * later * (1 - later)  # a short side is easily one story
        weights = evenness * (1 + _RATE_WEIGHT * surpluses) / (1 + noise / _UNSTEADY)
        beyond_usual = weights * (raw[:tested] - raw[tested:].mean(axis=0))
        excesses = beyond_usual - _CAUTION * weights * noise
        side, best = np.unravel_index(excesses[0].argmax(), noise.shape)
        self.excesses[word] = excesses.max(axis=(1, 2))
        at_best = parts[:, side, best]
        is_compared = ~np.isnan(at_best)
        self.classes[word] = codes[np.nanargmax(at_best)] if is_compared.any() else NOTHING
        self.distances[word] = _distance(uses, sides[:, best], codes[is_compared])

        shares = ClassShares.of(uses, sides[:, : tested * len(cuts)])
        certainties = shares.certainties.reshape(tested, -1)
        surest = certainties.argmax(axis=1)
        moves = shares.moves.reshape(tested, -1)[np.arange(tested), surest]
        self.certainties[word] = certainties.max(axis=1)
        self.moves[word] = moves[0]
        conversion = max(moves[0] ** 2 - np.mean(moves[1:] ** 2), 0)
        self.merits[word] = (beyond_usual[0] + weights * noise).max() + _CONVERSION_WEIGHT * conversion


@dataclass(frozen=True)
class WordScores:
    """The measures of W words, set against each other. A word that has not been read on two sides has NaN."""

    measures: Measures
    scores: Floats  # from 0 to 1: the excess beyond the usual one at its frequency
    cut_off: float
    conversions: Floats  # the part of its uses that passed to another open class; 0 if that is slight or may be chance

    @classmethod
    def of(cls, measures: Measures, pool: Pool) -> Self:
        read = np.flatnonzero(~np.isnan(measures.merits))
        counts = pool.counts[read].astype(float)
        frequencies = counts.sum(axis=1) if pool.sides.axis else counts.prod(axis=1)
        scores = np.full(measures.excesses.shape, np.nan)
        scores[read] = _beyond_peers(measures.excesses[read], frequencies)
        cut_off = np.quantile(scores[read, 1:], 1 - FALSE_ALARMS) if len(read) else 1
        is_sure = measures.certainties[:, 0] > _by_chance(measures.certainties[read, 1:])
        conversions = np.where(is_sure & (measures.moves >= LEAST_RISE), measures.moves, 0)
        return cls(measures, scores[:, 0], float(cut_off), conversions)

    @property
    def passes(self) -> Bools:
        return (self.scores > self.cut_off) & (self.measures.classes != NOTHING)

    @property
    def ranked(self) -> Ints:
        """The words that have a score, the highest first."""
        return np.argsort(-self.scores, kind="stable")[: np.count_nonzero(~np.isnan(self.scores))]  # NaN sorts last


def cuts_to_try(uses: ReadUses, least: int) -> Ints:
    """A few cuts that are spread evenly among a word's documents, and leave `least` of them on each side."""
    times = np.sort(uses.times[np.diff(uses.rows, prepend=-1) != 0])
    splits = np.flatnonzero(np.diff(times)) + 1
    splits = splits[(splits >= least) & (splits <= len(times) - least)]
    if len(splits) > _CUTS:
        aims = np.linspace(0, len(times), _CUTS + 2)[1:-1]
        splits = np.unique(splits[np.abs(splits[:, None] - aims).argmin(axis=0)])
    return times[splits]


def rate_surpluses(uses_before: Ints, tokens_before: Ints | Floats, cuts: Ints) -> Floats:
    """(2, cuts) the part of a word's uses on each side that is surely beyond what the other side's rate would give."""
    uses = around(uses_before, cuts) + 1
    rates = np.log(uses / around(tokens_before, cuts))
    return 1 - np.exp(rates[::-1] - rates + 2 * np.sqrt((1 / uses).sum(axis=0))).clip(max=1)


def like_with_like(uses: ReadUses, sides: Floats, softness: float = WINDOW_SOFTNESS) -> tuple[Ints, Floats]:
    """A word's C classes, and (C, 2, R) what each adds to its raw score for each column of `sides` (N, R).

    That is given with the novelty of the reference, and with that of the focus. It is NaN for too few uses.
    """
    codes = np.unique(uses.classes)
    parts = np.full((len(codes), 2, sides.shape[1]), np.nan)
    for row, code in enumerate(codes):
        members = np.flatnonzero(uses.classes == code)
        weights = _shared_share(sides, members)
        if (is_compared := weights > 0).any():
            of_class = uses.take(members)
            pairs = Pairs.of(of_class)
            compared = sides[members][:, is_compared]
            novelties = pairs.novelties(np.hstack([1 - compared, compared]), softness).reshape(2, -1)
            raw = (novelties + _SHIFT_WEIGHT * pairs.shifts(compared)) * (
                1 - _NAME_DISCOUNT * of_class.name_shares(compared)
            )
            parts[row][:, is_compared] = weights[is_compared] * raw
    return codes, parts


def _shared_share(sides: Floats, members: Ints) -> Floats:
    """The smaller of the shares that some uses have of the two sides, or 0 if they are too few to compare."""
    later, all_later = sides[members].sum(axis=0), sides.sum(axis=0)
    earlier, all_earlier = len(members) - later, len(sides) - all_later
    return np.minimum(earlier / all_earlier, later / all_later) * (np.minimum(earlier, later) >= _LEAST_OF_A_CLASS)


def _distance(uses: ReadUses, sides: Floats, codes: Ints) -> float:
    """The plain shift between (N,) sides, over some classes."""
    classes = (np.flatnonzero(uses.classes == code) for code in codes)
    return float(sum(_shared_share(sides, each) * Pairs.of(uses.take(each)).distance(sides[each]) for each in classes))


def _by_chance(certainties: Floats) -> float:
    """The certainty of a conversion that few shuffles reach, among those of words with more than one class."""
    varied = certainties[certainties.any(axis=1)]
    return float(np.quantile(varied, 1 - FALSE_ALARMS)) if varied.size else np.inf


def shuffled_times(uses: ReadUses, shuffles: int, rng: np.random.Generator) -> Ints:
    """(N, 1 + shuffles) each use's time as it is, and after each shuffle of the documents within their strata."""
    opens_document = np.diff(uses.rows, prepend=-1) != 0
    document_of_use = np.cumsum(opens_document) - 1
    times = uses.times[opens_document]
    strata = uses.strata[opens_document]
    by_stratum = np.argsort(strata, kind="stable")
    _, stratum_ranks = np.unique(strata[by_stratum], return_inverse=True)
    permutations = np.argsort(stratum_ranks[:, None] + rng.random((len(times), shuffles)), axis=0)
    shuffled = np.empty(permutations.shape, np.int64)
    shuffled[by_stratum] = times[by_stratum][permutations]
    return np.column_stack([uses.times, shuffled[document_of_use]])


@dataclass(frozen=True)
class Pairs:
    """(N, N) tables over the uses of one word. Methods take `sides` (N, R), and give a number for each column."""

    cosines: Floats
    apart: Floats  # 1 for uses from different documents
    independent: Floats  # 1 for uses from different sources
    is_formula: Bools  # both are in one phrase, or both are names
    credits: Floats  # (N,) 1 for a use that is surely no name. A title hides which of its words are

    @classmethod
    def of(cls, uses: ReadUses) -> Self:
        return cls(
            cosines=uses.points @ uses.points.T,
            apart=(uses.rows[:, None] != uses.rows).astype(np.float32),
            independent=(uses.sources[:, None] != uses.sources).astype(np.float32),
            is_formula=_shared(uses.before) | _shared(uses.after) | (uses.is_name[:, None] & uses.is_name),
            credits=1 - _NAME_DISCOUNT * (uses.is_name | uses.is_capitalised).astype(np.float32),
        )

    def novelties(self, sides: Floats, softness: float = WINDOW_SOFTNESS) -> Floats:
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
        return np.where(judged_reference.any(axis=0), self.credits @ excess / focus.sum(axis=0), 0)

    def shifts(self, sides: Floats) -> Floats:
        """Half the squared distance between the sides' means, with tied uses discounted.

        Either side's pairs give an estimate. The lower counts, since a side that a formula fills draws the other's up.
        """
        weights = self.independent * np.where(self.is_formula, _FORMULA_WEIGHT, 1).astype(np.float32)
        focus = sides.astype(np.float32)
        credit = np.minimum(*(self.credits @ side / side.sum(axis=0) for side in (focus, 1 - focus)))
        return credit * np.minimum(
            _departure(self.cosines, weights, self.apart, focus, 1 - focus),
            _departure(self.cosines, weights, self.apart, 1 - focus, focus),
        )

    def distance(self, sides: Floats) -> float:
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


def _beyond_peers(excesses: Floats, frequencies: Floats) -> Floats:
    """The score for each of the `excesses` (W, 1 + K)."""
    if len(excesses) >= PEERS:  # with fewer words, the median is no usual score
        order = np.argsort(frequencies, kind="stable")
        usual = np.transpose([median_filter(column, PEERS, mode="reflect") for column in excesses[order].T])
        excesses = excesses - usual[np.argsort(order)]
    return np.tanh(_BEND * np.logaddexp(0, excesses / _BEND))
