"""Making a method honest: on text that it has not seen, its 80% intervals hold 80% of the time, at any length."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.ndimage import gaussian_filter1d
from scipy.special import softmax

from scan_core.arrays import Floats, Ints, normalise, ranges
from scan_core.dating.axis import Axis
from scan_core.dating.blends import Blend, BlendFitter, TextScores
from scan_core.dating.familiarity import Familiarity
from scan_core.dating.pooling import Evidence, Strengths
from scan_core.progress import checkpoint

COVERAGE = 0.8
LEVELS = (0.5 - COVERAGE / 2, 0.5, 0.5 + COVERAGE / 2)  # the quantiles of `Estimates`
_SHARPNESSES = np.geomspace(1 / 3, 3, 25)  # the factors on a passage's evidence that are tried
_SHARPNESS_PENALTY = 0.02  # in coverage, for each unit of log sharpness
_SIZES = 4, 16, 64  # passages of a text, at which the strength of pooled evidence is measured
_LEAST_TEXTS = 20  # of such a size
_MOST_TEXTS = 2000
_DENSITY_PERIODS = 1.5  # the deviation over which the amount of text is smoothed
_DENSITY_FLOOR = 0.01  # of the mean amount, so that a date in a gap is not ruled out
_BEYOND_THE_FOLD = 0.5  # the part of a fold's prior that is spread over all the corpus's dates
_BATCH = 2000  # passages


class Estimates(NamedTuple):
    """For each of N texts, the median of its date and the ends of its 80% interval: steps, or places on a grid."""

    lower: Ints
    median: Ints
    upper: Ints

    @classmethod
    def of(cls, likely: Floats, posterior: Floats) -> "Estimates":
        """The medians of `likely` (N, G), within the intervals of `posterior`, which has a place beyond each end."""
        lower, _, upper = np.clip(np.array(quantiles(posterior)) - 1, 0, likely.shape[1] - 1)
        return cls(lower, np.clip(quantiles(likely).median, lower, upper), upper)

    def coverage(self, truth: Ints) -> float:
        """The share of the intervals that hold their true value."""
        return float(np.mean((self.lower <= truth) & (truth <= self.upper)))

    def in_steps(self, width: int) -> "Estimates":
        """The steps of places that have `width` each. An interval takes in the whole of the places at its ends."""
        return Estimates(self.lower * width, self.median * width + width // 2, self.upper * width + width - 1)


def quantiles(probabilities: Floats) -> Estimates:
    """The places of each row's median, and of its interval's ends."""
    cumulative = probabilities.cumsum(axis=1)
    return Estimates(*((cumulative < level).sum(axis=1) for level in LEVELS))


@dataclass(frozen=True)
class Calibrator:
    """N passages, each of which was scored by tables that had not seen its fold. A document's stand together."""

    axis: Axis
    truth: Ints  # (N,) places on the grid
    folds: Ints
    documents: Ints
    distances: Floats
    years_ahead: Ints
    familiarity: Familiarity
    prior: Floats  # (G,)
    by_author: bool  # whether the folds are of whole authors

    @property
    def runs(self) -> tuple[Ints, Ints]:
        """The first passage of each document, and how many it has."""
        firsts = np.flatnonzero(np.diff(self.documents, prepend=-1))
        return firsts, np.diff(firsts, append=len(self.documents))

    def estimates(self, evidence: Evidence, sharpness: float) -> Estimates:
        """Those from pooled evidence; see `Strengths`."""
        posterior = evidence.log_posterior(self.prior, self.familiarity.of(evidence.distances))
        return Estimates.of(softmax(evidence.logits / sharpness + self.prior, axis=1), np.exp(posterior))

    def blend(
        self, scores: TextScores, signals: Sequence[str], tested: Ints, with_years: bool
    ) -> tuple[Blend, Evidence]:
        """The blend that dates the `tested` passages best, and the evidence of all under blends of the other folds."""
        truth, folds = self.truth[tested], self.folds[tested]
        fitter = BlendFitter(scores.take(tested), truth, self._fold_priors(truth, folds), with_years, self.axis)
        logits = np.zeros((len(self.truth), self.axis.grid.count), np.float32)
        for fold in np.unique(self.folds):
            of_others = fitter.fit(signals, self.prior, (folds != fold).astype(np.float32))
            members = np.flatnonzero(self.folds == fold)
            for batch in np.array_split(members, 1 + len(members) // _BATCH):
                logits[batch] = of_others.logits(scores.take(batch), self.axis)
        blend = fitter.fit(signals, self.prior, np.ones(len(tested), np.float32))
        return blend, Evidence.of(logits, self.distances, self.years_ahead)

    def strengths(self, evidence: Evidence, tested: Ints) -> Strengths:
        """Those that make the intervals hold, for the `tested` passages and for longer texts."""
        firsts, counts = self.runs
        sizes, factors = [1], [self._factor(evidence[tested], self.truth[tested], _SHARPNESSES)]
        for size in _SIZES:
            starts = (firsts + (counts - size) // 2)[counts >= size]
            starts = starts[:: 1 + len(starts) // _MOST_TEXTS]
            if len(starts) >= _LEAST_TEXTS:
                lengths = np.full(len(starts), size)
                means = evidence[ranges(starts, lengths)].means(lengths)
                factors.append(
                    self._factor(means, self.truth[starts], np.geomspace(1 / 3, 2 * size, 2 * len(_SHARPNESSES)))
                )
                sizes.append(size)
        return Strengths(np.array(sizes), np.array(factors))

    def _factor(self, evidence: Evidence, truth: Ints, factors: Floats) -> float:
        """The factor on some evidence that brings the coverage nearest to its aim. Of equals, the nearest to 1."""

        def miss(factor: float) -> float:
            checkpoint()
            coverage = self.estimates(evidence.times(factor), factor).coverage(truth)
            return abs(coverage - COVERAGE) + _SHARPNESS_PENALTY * abs(np.log(factor))

        return float(min(factors, key=miss))

    def _fold_priors(self, truth: Ints, folds: Ints) -> Floats:
        """(texts, G) the log of how common each date is, partly in a text's own fold and partly in the corpus.

        Holding out an author leaves a gap in time. Judged against the corpus's dates alone, a blend would learn to seek
        gaps, which flatters it on held-out text and misleads it on any other. A new text may be from a gap or not.
        """
        priors = np.tile(self.prior, (len(truth), 1))
        for fold in np.unique(folds) if self.by_author else ():
            counts = np.bincount(truth[folds == fold], minlength=self.axis.grid.count)
            own = normalise(gaussian_filter1d(counts.astype(float), 1))
            priors[folds == fold] = np.log((1 - _BEYOND_THE_FOLD) * own + _BEYOND_THE_FOLD * softmax(self.prior))
        return priors


def density(truth: Ints, axis: Axis) -> Floats:
    """(G,) the log of how many passages lie around each place."""
    counts = np.bincount(truth, minlength=axis.grid.count).astype(float)
    smoothed = gaussian_filter1d(counts, _DENSITY_PERIODS * axis.steps_in(axis.periods) / axis.steps_in(axis.grid))
    return np.log(smoothed + _DENSITY_FLOOR * counts.mean())
