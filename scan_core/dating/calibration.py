"""From raw scores to honest probabilities, with weights learned on held-out text.

A signal gives a text one score a period. The log probability of a year is a weighted sum of the signals, each blurred
over time at several widths and scaled by the text's length, plus terms for named years and for how much of the corpus
lies near that year.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property

import numpy as np
from scipy.optimize import minimize
from scipy.special import softmax

from scan_core.arrays import Floats, Ints, normalise
from scan_core.dating.named_years import SHAPES
from scan_core.dating.texts import FULL_LENGTH
from scan_core.periods import Periods, Span

COVERAGE = 0.8
_HELD_OUT_COVERAGE = 0.785  # the final fit learns from a quarter more text, and covers a little more
WIDTHS = (0.0, 1.5, 5.0)  # in periods
_PENALTY = 2.0  # on squared weights, against the summed log likelihood


@cache
def blur(count: int, width: float) -> Floats:
    """(T, T) a Gaussian of height one."""
    steps = np.arange(count)
    return np.exp(-0.5 * ((steps[:, None] - steps) / max(width, 1e-3)) ** 2).astype(np.float32)


@dataclass(frozen=True)
class Axis:
    """Signals score `periods`. Answers are given on a finer grid, of single years unless the span is very long."""

    periods: Periods
    grid: Periods

    @classmethod
    def of(cls, span: Span, periods: Periods) -> "Axis":
        return cls(periods, Periods.covering(span, start=span.start, about=400))

    def shares(self, years: Ints) -> Floats:
        """(N, T) each year, divided between the two periods whose middles are nearest."""
        places = np.clip((years - self.periods.start + 0.5) / self.periods.width - 0.5, 0, self.periods.count - 1)
        return np.maximum(1 - np.abs(places[:, None] - np.arange(self.periods.count)), 0).astype(np.float32)

    def years_at(self, places: Ints) -> Ints:
        """(3, N) the years of a lower end, a middle and an upper end on the grid."""
        return self.grid.starts[places] + np.array([0, self.grid.width // 2, self.grid.width - 1])[:, None]

    @cached_property
    def onto_grid(self) -> Floats:
        """(T, G) linear interpolation."""
        return np.ascontiguousarray(self.shares(self.grid.starts + self.grid.width // 2).T)

    @cached_property
    def blurs(self) -> Floats:
        """(widths, T, T)"""
        return np.stack([normalise(blur(self.periods.count, width), axis=0) for width in WIDTHS])


@dataclass(frozen=True)
class Scores:
    """What is known of N texts."""

    signals: Mapping[str, Floats]  # (N, T) each
    lengths: Ints  # (N,) in words
    named: Mapping[int, Floats]  # (G, SHAPES) for each text that names a year


def length_scales(lengths: Ints) -> Floats:
    """(2, N)"""
    return np.stack([np.ones(len(lengths)), np.sqrt(np.minimum(lengths, FULL_LENGTH) / 70)]).astype(np.float32)


@dataclass(frozen=True)
class Blend:
    signals: Sequence[str]
    weights: Floats  # (signals, 2 scales, widths)
    named: Floats  # (SHAPES,)
    prior: Floats  # (G,) log

    @classmethod
    def plain(cls, signal: str, axis: Axis) -> "Blend":
        """One signal as it stands, with no calibration."""
        weights = np.zeros((1, 2, len(WIDTHS)), np.float32)
        weights[0, 0, 0] = 1
        return cls([signal], weights, np.zeros(SHAPES), np.zeros(axis.grid.count))

    def mixed(self, signals: Mapping[str, Floats], lengths: Ints, axis: Axis) -> Floats:
        """(rows, T) the weighted sum of signals. Rows may be texts, or tokens with the lengths of their texts."""
        stacked = np.concatenate([signals[name] for name in self.signals], axis=1)
        operators = np.einsum("slw,wab->lsab", self.weights.astype(np.float32), axis.blurs).reshape(
            2, stacked.shape[1], -1
        )
        return (stacked @ operators * length_scales(lengths)[:, :, None]).sum(axis=0)

    def logits(self, scores: Scores, axis: Axis) -> Floats:
        """(N, G)"""
        logits = self.mixed(scores.signals, scores.lengths, axis) @ axis.onto_grid + self.prior
        for text, shapes in scores.named.items():
            logits[text] += shapes @ self.named
        return logits


def quantiles(probabilities: Floats) -> Ints:
    """(3, N) the places of the interval's lower end, the median, and the upper end."""
    cumulative = probabilities.cumsum(axis=1)
    return np.stack([(cumulative < level).sum(axis=1) for level in (0.5 - COVERAGE / 2, 0.5, 0.5 + COVERAGE / 2)])


def calibrate(
    scores: Scores, years: Ints, signals: Sequence[str], with_years: bool, axis: Axis, density: Floats
) -> Blend:
    """The weights of greatest likelihood, then one temperature that gives the interval its coverage."""
    truth, count = axis.grid.of(years), len(years)
    stacked = np.stack([scores.signals[name] for name in signals])
    parts = np.einsum("swnt,ln->slwnt", stacked[:, None] @ axis.blurs, length_scales(scores.lengths))
    parts -= parts.mean(axis=-1, keepdims=True)
    spreads = np.sqrt((parts**2).mean(axis=(3, 4))) + 1e-3
    flat = (parts / spreads[..., None, None]).reshape(spreads.size, -1)
    rows = list(scores.named) if with_years else []
    shapes = np.array([scores.named[row] for row in rows]).reshape(len(rows), axis.grid.count, SHAPES)
    # Until held-out text shows otherwise, a text is taken to be from soon after the years that it names.
    start = np.concatenate([np.zeros(len(flat)), np.array([0.5, 1, 1, 1, 1, 1]) * with_years, [0.5]])

    def loss(values: Floats) -> tuple[float, Floats]:
        weights, named, prior = np.split(values, [len(flat), -1])
        logits = (weights.astype(np.float32) @ flat).reshape(count, -1) @ axis.onto_grid + prior * density
        logits[rows] += shapes @ named
        errors = softmax(logits, axis=1)
        total = -np.log(errors[np.arange(count), truth] + 1e-300).sum()
        errors[np.arange(count), truth] -= 1
        by_period = (errors.astype(np.float32) @ axis.onto_grid.T).ravel()
        slopes = flat @ by_period, np.tensordot(errors[rows], shapes), [errors.sum(axis=0) @ density]
        moved = (values - start) * np.r_[np.ones(len(flat)), np.full(SHAPES, 0.05), 1]
        return total + _PENALTY / 2 * moved @ (values - start), np.concatenate(slopes) + _PENALTY * moved

    found = minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": 150, "maxcor": 40, "ftol": 1e-6}).x
    weights, named, prior = np.split(found, [len(flat), -1])
    blend = Blend(list(signals), weights.reshape(spreads.shape) / spreads, named, prior * density)
    logits = blend.logits(scores, axis)

    def miss(sharpness: float) -> float:
        lower, _, upper = quantiles(softmax(sharpness * logits, axis=1))
        return abs(np.mean((lower <= truth) & (truth <= upper)) - _HELD_OUT_COVERAGE) + 0.02 * abs(np.log(sharpness))

    sharpness = min(np.geomspace(2 / 3, 1.5, 17), key=miss)
    return replace(blend, weights=blend.weights * sharpness, named=named * sharpness, prior=blend.prior * sharpness)
