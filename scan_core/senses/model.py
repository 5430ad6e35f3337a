"""The fitted model that every engine returns."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np

from scan_core.arrays import Floats, Ints, normalise
from scan_core.corpus.snippets import Snippets
from scan_core.periods import Periods, Span


@dataclass(frozen=True)
class SenseModel:
    """K senses of one word over T periods, learned from N uses with V context words."""

    periods: Periods
    snippets: Snippets  # the uses, with their bags cut down to the model's vocabulary
    phi: Floats  # (T, K) the share of each sense
    lower: Floats  # (T, K) the 90% interval of phi
    upper: Floats
    psi: Floats  # (T, K, V) the words of each sense
    probabilities: Floats  # (N, K) the sense of each use, with that use left out of psi
    undated: Floats  # (N, K) the same with the overall shares in place of phi[t]
    diagnostics: Mapping[str, Any] = field(default_factory=dict)

    @property
    def senses(self) -> int:
        return self.phi.shape[1]

    @property
    def vocabulary(self) -> Sequence[str]:
        return self.snippets.bags.vocabulary

    @property
    def nbytes(self) -> int:
        """About how much memory it takes."""
        return self.psi.nbytes + 3 * self.probabilities.nbytes + 120 * (len(self.snippets) + len(self.vocabulary))

    @cached_property
    def word_ids(self) -> dict[str, int]:
        return {word: at for at, word in enumerate(self.vocabulary)}

    @cached_property
    def use_periods(self) -> Ints:
        return self.periods.of(self.snippets.years)

    @cached_property
    def likeliest(self) -> Ints:
        """(N,) the sense under which each use is counted."""
        return self.probabilities.argmax(axis=1)

    @cached_property
    def counts(self) -> Ints:
        """(T, K) the uses for which each sense is the likeliest."""
        return np.bincount(self.use_periods * self.senses + self.likeliest, minlength=self.phi.size).reshape(
            self.phi.shape
        )

    def weights(self, span: Span) -> Floats:
        """(T,) how much each period counts in a span: by the span's uses or, if it has none, by its years."""
        uses = self.periods.tally(self.snippets.years[span.holds(self.snippets.years)])
        if not uses.any():
            uses = np.bincount(self.periods.of(np.arange(span.start, span.end + 1)), minlength=len(uses))
        return normalise(uses.astype(float))

    def phi_over(self, span: Span) -> Floats:
        return self.weights(span) @ self.phi

    def psi_over(self, span: Span) -> Floats:
        return np.tensordot(self.weights(span).astype(self.psi.dtype), self.psi, 1)
