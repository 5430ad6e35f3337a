"""From raw scores to honest probabilities, with weights learned on held-out text.

A signal gives a text one score a period. The log probability of a date is a weighted sum of the signals, each blurred
over time at several widths and scaled by the text's length, plus terms for named years and for how much of the corpus
lies near that date.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.special import softmax

from scan_core.arrays import Floats, Ints
from scan_core.dating.axis import WIDTHS, Axis
from scan_core.dating.named_years import SHAPES
from scan_core.dating.texts import FULL_LENGTH

COVERAGE = 0.8
LEVELS = (0.5 - COVERAGE / 2, 0.5, 0.5 + COVERAGE / 2)  # the quantiles of `Estimates`
_HELD_OUT_COVERAGE = 0.785  # the final fit learns from a quarter more text, and covers a little more
_TYPICAL_LENGTH = 70  # words; a text of this length has the scale 1
_PENALTY = 2.0  # on squared weights, against the summed log likelihood
# Until held-out text shows otherwise, a text is taken to be from soon after the years that it names.
_GUESSED_SHAPES = (0.5, 1, 1, 1, 1, 1)
_GUESSED_DENSITY = 0.5
_SHAPE_STIFFNESS = 0.05  # the part of the penalty that falls on the shapes' weights
_LEAST_DEVIATION = 1e-3  # so that a signal which says nothing is not blown up
_OPTIMISER = {"maxiter": 150, "maxcor": 40, "ftol": 1e-6}
_SHARPNESSES = np.geomspace(2 / 3, 1.5, 17)  # the factors on the logits that are tried
_SHARPNESS_PENALTY = 0.02  # in coverage, for each unit of log sharpness


class Estimates(NamedTuple):
    """For each of N texts, the median of its date and the ends of its 80% interval: steps, or places on a grid."""

    lower: Ints
    median: Ints
    upper: Ints

    def coverage(self, truth: Ints) -> float:
        """The share of the intervals that hold their true value."""
        return float(np.mean((self.lower <= truth) & (truth <= self.upper)))

    def in_steps(self, width: int) -> "Estimates":
        """The steps of places that have `width` each. An interval takes in the whole of the places at its ends."""
        return Estimates(self.lower * width, self.median * width + width // 2, self.upper * width + width - 1)


@dataclass(frozen=True)
class TextScores:
    """What is known of N texts."""

    signals: Mapping[str, Floats]  # (N, T) each
    lengths: Ints  # (N,) in words
    named: Mapping[int, Floats]  # (G, SHAPES) for each text that names a year


def length_scales(lengths: Ints) -> Floats:
    """(2, N) the two scales at which a signal is weighed: one for all texts, and one that grows with the length."""
    growing = np.sqrt(np.minimum(lengths, FULL_LENGTH) / _TYPICAL_LENGTH)
    return np.stack([np.ones(len(lengths)), growing]).astype(np.float32)


@dataclass(frozen=True)
class Blend:
    """The weights by which one method turns signals into log probabilities of dates."""

    signals: Sequence[str]
    weights: Floats  # (signals, 2 scales, widths)
    named: Floats  # (SHAPES,) of the curves around a named year
    prior: Floats  # (G,) what is added for every text

    @classmethod
    def plain(cls, signal: str, axis: Axis) -> "Blend":
        """One signal as it stands, with no calibration."""
        weights = np.zeros((1, 2, len(WIDTHS)), np.float32)
        weights[0, 0, 0] = 1
        return cls([signal], weights, np.zeros(SHAPES), np.zeros(axis.grid.count))

    def mixed(self, signals: Mapping[str, Floats], lengths: Ints, axis: Axis) -> Floats:
        """(rows, T) the weighted sum of signals. Rows may be texts, or tokens with the lengths of their texts."""
        stacked = np.concatenate([signals[name] for name in self.signals], axis=1)
        smoothers = np.einsum("slw,wab->lsab", self.weights.astype(np.float32), axis.blurs)  # (scales, signals, T, T)
        by_scale = stacked @ smoothers.reshape(len(smoothers), stacked.shape[1], -1)
        return (by_scale * length_scales(lengths)[:, :, None]).sum(axis=0)

    def logits(self, scores: TextScores, axis: Axis) -> Floats:
        """(N, G) the log probability of each place on the grid, less a constant."""
        logits = self.mixed(scores.signals, scores.lengths, axis) @ axis.onto_grid + self.prior
        for text, shapes in scores.named.items():
            logits[text] += shapes @ self.named
        return logits


def quantiles(probabilities: Floats) -> Estimates:
    """The places of each row's median, and of its interval's ends."""
    cumulative = probabilities.cumsum(axis=1)
    return Estimates(*((cumulative < level).sum(axis=1) for level in LEVELS))


def calibrate(
    scores: TextScores, truth: Ints, signals: Sequence[str], with_years: bool, axis: Axis, density: Floats
) -> Blend:
    """The blend of some signals that dates held-out texts best, and whose intervals hold as often as they claim.

    `truth` has the texts' places on the grid. `with_years` lets the years that a text names count. `density` (G,) is
    the log of how much text the corpus has around each place.
    """
    blend = _likeliest_blend(scores, truth, signals, with_years, axis, density)
    sharpness = _sharpness(blend.logits(scores, axis), truth)
    return Blend(blend.signals, blend.weights * sharpness, blend.named * sharpness, blend.prior * sharpness)


def _features(scores: TextScores, signals: Sequence[str], axis: Axis) -> tuple[Floats, Floats]:
    """Each signal at each scale and width, standardised, as rows over texts and periods; and their deviations."""
    stacked = np.stack([scores.signals[name] for name in signals])
    features = np.einsum("swnt,ln->slwnt", stacked[:, None] @ axis.blurs, length_scales(scores.lengths))
    features -= features.mean(axis=-1, keepdims=True)
    deviations = np.sqrt((features**2).mean(axis=(3, 4))) + _LEAST_DEVIATION
    return (features / deviations[..., None, None]).reshape(deviations.size, -1), deviations


def _likeliest_blend(
    scores: TextScores, truth: Ints, signals: Sequence[str], with_years: bool, axis: Axis, density: Floats
) -> Blend:
    """The blend under which the true places on the grid are likeliest, with a penalty for leaving a first guess.

    The optimiser sees one vector: the features' weights, those of the shapes around a named year, and the density's.
    """
    features, deviations = _features(scores, signals, axis)
    texts = np.arange(len(truth))
    naming = list(scores.named) if with_years else []  # the texts that name a year
    shapes = np.array([scores.named[text] for text in naming]).reshape(len(naming), axis.grid.count, SHAPES)
    cuts = [len(features), -1]
    guessed_shapes = _GUESSED_SHAPES if with_years else np.zeros(SHAPES)
    guess = np.concatenate([np.zeros(len(features)), guessed_shapes, [_GUESSED_DENSITY]])
    stiffness = np.concatenate([np.ones(len(features)), np.full(SHAPES, _SHAPE_STIFFNESS), [1]])

    def loss_and_gradient(values: Floats) -> tuple[float, Floats]:
        weights, named, prior = np.split(values, cuts)
        logits = (weights.astype(np.float32) @ features).reshape(len(texts), -1) @ axis.onto_grid + prior * density
        logits[naming] += shapes @ named
        probabilities = softmax(logits, axis=1)
        loss = -np.log(probabilities[texts, truth] + 1e-300).sum()
        errors = probabilities  # once the truth is taken off, the loss's slope along each logit
        errors[texts, truth] -= 1
        by_period = (errors.astype(np.float32) @ axis.onto_grid.T).ravel()
        slopes = features @ by_period, np.tensordot(errors[naming], shapes), [errors.sum(axis=0) @ density]
        pull = (values - guess) * stiffness
        return loss + _PENALTY / 2 * pull @ (values - guess), np.concatenate(slopes) + _PENALTY * pull

    best = minimize(loss_and_gradient, guess, jac=True, method="L-BFGS-B", options=_OPTIMISER).x
    weights, named, prior = np.split(best, cuts)
    return Blend(list(signals), weights.reshape(deviations.shape) / deviations, named, prior * density)


def _sharpness(logits: Floats, truth: Ints) -> float:
    """The factor on the logits that brings the intervals' coverage nearest to its aim. Of equals, the nearest to 1."""

    def miss(sharpness: float) -> float:
        coverage = quantiles(softmax(sharpness * logits, axis=1)).coverage(truth)
        return abs(coverage - _HELD_OUT_COVERAGE) + _SHARPNESS_PENALTY * abs(np.log(sharpness))

    return min(_SHARPNESSES, key=miss)
