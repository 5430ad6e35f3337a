"""From the evidence of a text's passages to the probabilities of its dates, inside the corpus's time and beyond it.

The passages of one text share an author's habits, so their evidence is averaged, and then counts only as many times as
held-out documents of that length bear out. A text from just outside the corpus's time reads like one from its edge, so
the axis has a place before it and one after it, which take the evidence of their edges.
"""

from dataclasses import dataclass, field
from typing import Self

import numpy as np
from scipy.special import log_softmax, logsumexp

from scan_core.arrays import Floats, Ints, bounds_of

MARGIN = 0.05  # the part of the axis that lies beyond each of its ends, before any evidence
_DOUBTFUL = 0.25  # the familiarity under which evidence counts for less, and other times for more
_LEAST_TRUST = 0.1
_UNFORESEEN = 0.01  # the part of the margins that no evidence takes away
_FORESIGHT = 2  # naming the year that is d after the corpus's last makes a later date (1 + d) to this power as likely


@dataclass(frozen=True)
class Evidence:
    """What N passages, or N whole texts, tell of their dates."""

    logits: Floats  # (N, G) the log likelihood of each place on the grid, less a constant
    distances: Floats  # (N,) from the corpus; see `Familiarity`
    foresight: Floats  # (N,) the log of how many times likelier a later date is for the years that it names

    @classmethod
    def of(cls, logits: Floats, distances: Floats, years_ahead: Ints) -> Self:
        """`years_ahead` is how long after the corpus the latest year is that each passage names, or 0."""
        return cls(logits, distances, _FORESIGHT * np.log1p(years_ahead))

    def __getitem__(self, chosen: Ints | slice) -> "Evidence":
        return Evidence(self.logits[chosen], self.distances[chosen], self.foresight[chosen])

    def means(self, sizes: Ints) -> "Evidence":
        """The mean of each run of so many passages."""
        starts = bounds_of(sizes)[:-1]
        logits, distances, foresight = (np.add.reduceat(values, starts) for values in vars(self).values())
        return Evidence(logits / sizes[:, None], distances / sizes, foresight / sizes)

    def times(self, strengths: Floats | float) -> "Evidence":
        return Evidence(self.logits * np.reshape(strengths, (-1, 1)), self.distances, self.foresight)

    def log_posterior(self, prior: Floats, familiarities: Floats) -> Floats:
        """(N, 1 + G + 1) the log probability of a date before the corpus's, of each place, and of a later one."""
        trust = np.clip(familiarities / _DOUBTFUL, _LEAST_TRUST, 1)[:, None]
        inside = log_softmax(self.logits * np.sqrt(trust) + prior, axis=1)
        edges = np.logaddexp(inside[:, [0, -1]] + np.log(len(prior)), np.log(_UNFORESEEN))
        earlier, later = (edges + np.log(MARGIN / trust)).T
        logits = np.column_stack([earlier, inside, later + self.foresight])
        return logits - logsumexp(logits, axis=1, keepdims=True)


@dataclass(frozen=True)
class Strengths:
    """How many times the mean evidence of so many passages counts. It grows no further than it was measured."""

    sizes: Ints = field(default_factory=lambda: np.ones(1, int))
    factors: Floats = field(default_factory=lambda: np.ones(1))

    @property
    def sharpness(self) -> float:
        """That of one passage. It is only there to make intervals hold, so a median is the better without it."""
        return float(self.factors[0])

    def pooled(self, evidence: Evidence, sizes: Ints) -> Evidence:
        """The evidence of each run of so many passages, as one text."""
        return evidence.means(sizes).times(np.interp(np.log(sizes), np.log(self.sizes), self.factors))
