"""All of time in pieces: the steps of a dater's axis and what lies beyond them, cut at the ends of some spans."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
from scipy.special import softmax

from scan_core.arrays import Bools, Floats, Ints, normalise
from scan_core.dating.axis import Axis
from scan_core.dating.pooling import MARGIN
from scan_core.spans import Span

_FAR = 1 << 40  # days


@dataclass(frozen=True)
class Pieces:
    axis: Axis
    edges: Ints  # (P + 1,) days
    allowed: Bools  # (P,)

    @classmethod
    def of(cls, axis: Axis, conditions: Sequence[Sequence[Span]] = ()) -> Self:
        """A piece is allowed if it lies in a span of each condition."""
        cuts = [_edges_of(spans) for spans in conditions]
        edges = np.unique(np.concatenate([[-_FAR, _FAR], axis.step_edges, *(days.ravel() for days in cuts)]))
        allowed = np.ones(len(edges) - 1, bool)
        for firsts, stops in cuts:  # a piece lies in a span if more of them have begun than have ended
            begun, ended = (np.searchsorted(np.sort(days), edges[:-1], "right") for days in (firsts, stops))
            allowed &= begun > ended
        return cls(axis, edges, allowed)

    @cached_property
    def _steps(self) -> Ints:
        """(P,) the step of each piece, which is -1 before the first and their count after the last."""
        return np.searchsorted(self.axis.step_edges, self.edges[:-1], "right") - 1

    @cached_property
    def is_earlier(self) -> Bools:
        return self._steps < 0

    @cached_property
    def is_later(self) -> Bools:
        return self._steps == len(self.axis.step_edges) - 1

    @cached_property
    def inside(self) -> Ints:
        """The allowed pieces within the corpus's time."""
        return np.flatnonzero(self.allowed & ~self.is_earlier & ~self.is_later)

    def probabilities(self, logits: Floats, foresight: float = 0, named_day: int = 0) -> Floats:
        """(P,) those of the pieces, from the `logits` of an earlier date, of each place and of a later date.

        Beyond the axis they fade with the distance. What `foresight` adds to the later ones begins on `named_day`.
        """
        first, stop = self.axis.step_edges[[0, -1]]
        width = self.axis.steps_in(self.axis.grid)
        steps = np.clip(self._steps, 0, len(self.axis.step_edges) - 2)
        shares = np.diff(self.edges) / np.diff(self.axis.step_edges)[steps] / width

        def fading(distances: Ints) -> Floats:
            return np.abs(np.diff(1 / (1 + np.maximum(distances, 0) / (MARGIN * (stop - first)))))

        unnamed = np.exp(-foresight)
        later = unnamed * fading(self.edges - stop) + (1 - unnamed) * fading(self.edges - max(named_day, stop))
        shares = np.where(self.is_earlier, fading(first - self.edges), np.where(self.is_later, later, shares))
        places = np.where(self.is_earlier, 0, np.where(self.is_later, -1, 1 + steps // width))
        return softmax(np.where(self.allowed, logits[places] + np.log(shares + 1e-300), -np.inf))

    def span_of(self, piece: int) -> Span:
        return Span.of_days(self.edges[piece], self.edges[piece + 1] - 1)

    def distribution(self, probabilities: Floats, bins: Sequence[Span]) -> list[tuple[Span, float]]:
        """Each bin with its share of their probability. A bin that lies beyond the axis must be one of the spans."""
        before, through = np.interp(_edges_of(bins), self.edges, np.append(0, probabilities.cumsum()))
        return list(zip(bins, normalise(through - before).round(6).tolist(), strict=True))


def _edges_of(spans: Sequence[Span]) -> Ints:
    """(2, spans) the first day of each, and the day after its last."""
    return np.array([[span.first_day for span in spans], [span.last_day + 1 for span in spans]])
