"""From raw scores to the log likelihood of each date, with weights that are learned on held-out text.

A signal gives a text one score a period. The log likelihood of a date is a weighted sum of the signals, each blurred
over time at several widths and scaled by the text's length, plus terms for named years.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.optimize import minimize
from scipy.special import softmax

from scan_core.arrays import Floats, Ints
from scan_core.dating.axis import Axis
from scan_core.dating.named_years import SHAPES, year_shapes
from scan_core.dating.texts import FULL_LENGTH
from scan_core.progress import checkpoint

_TYPICAL_LENGTH = 70  # words; a text of this length has the scale 1
_PENALTY = 2.0  # on squared weights, against the summed log likelihood
# Until held-out text shows otherwise, a text is taken to be from soon after the years that it names.
_GUESSED_SHAPES = (0.5, 1, 1, 1, 1, 1)
_SHAPE_STIFFNESS = 0.05  # the part of the penalty that falls on the shapes' weights
_LEAST_DEVIATION = 1e-3  # so that a signal which says nothing is not blown up
_SHRINKAGE = 30  # about how many times less a feature varies among the likely dates of a text than among all
_LEAN_UNIT = 0.1  # in which the optimiser sees a blend's `lean`, so that it is on the scale of the others
_OPTIMISER = {"maxiter": 100, "maxcor": 40, "ftol": 1e-5}


@dataclass(frozen=True)
class TextScores:
    """What is known of N texts."""

    signals: Floats  # (N, signals, T)
    lengths: Ints  # (N,) in words
    named: Mapping[int, Ints]  # the years of each text that names some

    def take(self, texts: Ints) -> "TextScores":
        named = {at: self.named[text] for at, text in enumerate(texts.tolist()) if text in self.named}
        return TextScores(self.signals[texts].astype(np.float32), self.lengths[texts], named)


def length_scales(lengths: Ints) -> Floats:
    """(2, N) the two scales at which a signal is weighed: one for all texts, and one that grows with the length."""
    growing = np.sqrt(np.minimum(lengths, FULL_LENGTH) / _TYPICAL_LENGTH)
    return np.stack([np.ones(len(lengths)), growing]).astype(np.float32)


@dataclass(frozen=True)
class Blend:
    """The weights by which one method turns signals into log likelihoods of dates."""

    signals: Sequence[str]
    weights: Floats  # (signals, 2 scales, widths)
    named: Floats  # (SHAPES,) of the curves around a named year
    prior: Floats  # (G,) the log probability of each place before any evidence, less a constant
    lean: Floats | float = 0.0  # the weight of `prior` in the evidence, since a classifier's scores hold some of it

    def smoothers(self, axis: Axis) -> Floats:
        """(scales, signals, T, T) the matrix by which each signal is multiplied."""
        return np.einsum("slw,wab->lsab", self.weights.astype(np.float32), axis.blurs)

    def mixed(self, signals: Floats, lengths: Ints, axis: Axis) -> Floats:
        """(rows, T) the weighted sum of signals (rows, signals, T). Rows may be tokens, with their texts' lengths."""
        smoothers = self.smoothers(axis)
        width = signals.shape[1] * signals.shape[2]
        by_scale = signals.reshape(-1, width) @ smoothers.reshape(len(smoothers), width, -1)
        return (by_scale * length_scales(lengths)[:, :, None]).sum(axis=0)

    def logits(self, scores: TextScores, axis: Axis) -> Floats:
        """(N, G) the log likelihood of each place on the grid, less a constant."""
        logits = self.mixed(scores.signals, scores.lengths, axis) @ axis.onto_grid + self.lean * self.prior
        for text, years in scores.named.items():
            logits[text] += year_shapes(years, axis.grid) @ self.named
        return logits


class BlendFitter:
    """Finds the blend under which the true places of some of N texts are likeliest, with a penalty on its weights.

    `truth` has the texts' places on the grid, and `priors` (N, G) the log probabilities that they are judged against.
    """

    def __init__(self, scores: TextScores, truth: Ints, priors: Floats, with_years: bool, axis: Axis) -> None:
        self._truth, self._priors, self._axis = truth, priors.astype(np.float32), axis
        self._guessed_shapes = np.array(_GUESSED_SHAPES) * with_years
        self._naming = np.array(list(scores.named) if with_years else [], int)  # the texts that name a year
        shapes = [year_shapes(scores.named[text], axis.grid) for text in self._naming]
        self._shapes = np.array(shapes, np.float32).reshape(len(shapes), axis.grid.count, SHAPES)

        blurred = scores.signals.transpose(1, 0, 2)[:, None] @ axis.blurs  # (signals, widths, N, T)
        blurred -= blurred.mean(axis=-1, keepdims=True)
        features = blurred[:, None] * length_scales(scores.lengths)[:, None, :, None]
        self._features = features.reshape(-1, len(truth) * axis.periods.count)
        squares = (self._features @ self._features.T).astype(float) / axis.periods.count
        self._deviations = (np.sqrt(squares.diagonal() / len(truth)) + _LEAST_DEVIATION).reshape(features.shape[:3])
        # The features are much alike, so the optimiser works on uncorrelated mixtures of them.
        variances, directions = np.linalg.eigh(squares / np.outer(self._deviations, self._deviations))
        self._mixtures = directions / np.sqrt(np.maximum(variances, 0) / _SHRINKAGE + _PENALTY)

    def fit(self, signals: Sequence[str], prior: Floats, counts: Floats) -> Blend:
        """`counts` (N,) is 1 for the texts that it is fitted on, and 0 for the others."""
        axis, texts, deviations = self._axis, np.arange(len(self._truth)), self._deviations.ravel()
        cuts = [1, 1 + SHAPES]  # of the one vector that the optimiser sees

        def loss_and_gradient(values: Floats) -> tuple[float, Floats]:
            checkpoint()
            lean, departures, mixed = np.split(values, cuts)
            weights = self._mixtures @ mixed
            by_period = (weights / deviations).astype(np.float32) @ self._features
            logits = by_period.reshape(len(texts), -1) @ axis.onto_grid + self._priors
            logits += lean * _LEAN_UNIT * prior
            logits[self._naming] += self._shapes @ (self._guessed_shapes + departures).astype(np.float32)
            probabilities = softmax(logits, axis=1)
            loss = -np.log(probabilities[texts, self._truth].astype(float) + 1e-37) @ counts
            errors = probabilities  # once the truth is taken off, the loss's slope along each logit
            errors[texts, self._truth] -= 1
            errors *= counts[:, None]
            slopes = self._features @ (errors @ axis.onto_grid.T).ravel() / deviations + _PENALTY * weights
            shape_slopes = np.tensordot(errors[self._naming], self._shapes) + _PENALTY * _SHAPE_STIFFNESS * departures
            penalty = (
                _PENALTY
                / 2
                * (weights @ weights + _SHAPE_STIFFNESS * departures @ departures + (_LEAN_UNIT * lean[0]) ** 2)
            )
            lean_slope = _LEAN_UNIT * errors.sum(axis=0) @ prior + _PENALTY * _LEAN_UNIT**2 * lean
            return loss + penalty, np.concatenate([lean_slope, shape_slopes, slopes @ self._mixtures])

        start = np.zeros(1 + SHAPES + len(deviations))
        bounds = [(None, 0)] + [(None, None)] * (len(start) - 1)  # a lean only takes the prior out of the scores
        best = minimize(loss_and_gradient, start, jac=True, method="L-BFGS-B", bounds=bounds, options=_OPTIMISER).x
        lean, departures, mixed = np.split(best, cuts)
        weights = (self._mixtures @ mixed).reshape(self._deviations.shape) / self._deviations
        return Blend(list(signals), weights, self._guessed_shapes + departures, prior, lean * _LEAN_UNIT)
