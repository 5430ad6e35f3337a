"""The fitted model that every engine returns."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np
from scipy.special import softmax

from scan_core.arrays import Floats, Ints, normalise
from scan_core.corpus.snippets import Bags, Snippets
from scan_core.corpus.targets import Target
from scan_core.periods import Periods, Span


@dataclass(frozen=True)
class GenreShares:
    genres: Ints  # (G,) into the snippets' genre names
    phi: Floats  # (G, T, K)
    lower: Floats
    upper: Floats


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
    stability: Floats  # (K,) from 0 to 1: how well separate chains agree on each sense
    by_genre: GenreShares | None = None
    diagnostics: Mapping[str, Any] = field(default_factory=dict)
    warnings: Sequence[str] = ()
    assigned: Ints | None = None  # (N,) each use's sense, where an editor's merges make that differ from the likeliest

    def __repr__(self) -> str:
        word = f" of {self.target.key!r}" if self.target else ""
        return f"<SenseModel{word}: {self.senses} senses, {len(self.snippets):,} uses, {self.periods.span}>"

    @property
    def senses(self) -> int:
        return self.phi.shape[1]

    @property
    def vocabulary(self) -> Sequence[str]:
        return self.snippets.bags.vocabulary

    @property
    def context(self) -> str:
        """What decided which uses belong together. The vocabulary is window words, unless this is `substitutes`."""
        if self.snippets.origin:
            return self.snippets.origin.context
        return "window" if self.snippets.windows is None else "substitutes"

    @property
    def target(self) -> Target | None:
        """The word that it is about. None if it was fitted on ready-made bags."""
        return self.snippets.origin.target if self.snippets.origin else None

    @property
    def nbytes(self) -> int:
        """About how much memory it takes."""
        vectors = 0 if self.snippets.vectors is None else self.snippets.vectors.nbytes
        return (
            vectors
            + self.psi.nbytes
            + 3 * self.probabilities.nbytes
            + 120 * (len(self.snippets) + len(self.vocabulary))
        )

    @cached_property
    def word_ids(self) -> dict[str, int]:
        return {word: at for at, word in enumerate(self.vocabulary)}

    @cached_property
    def use_periods(self) -> Ints:
        return self.periods.of(self.snippets.years)

    @cached_property
    def likeliest(self) -> Ints:
        """(N,) the sense under which each use is counted."""
        return self.probabilities.argmax(axis=1) if self.assigned is None else self.assigned

    @cached_property
    def counts(self) -> Ints:
        """(T, K) the uses for which each sense is the likeliest."""
        return np.bincount(self.use_periods * self.senses + self.likeliest, minlength=self.phi.size).reshape(
            self.phi.shape
        )

    def typicality(self, sense: int) -> Floats:
        """(N,) from 0 to 1: the use's probability of the sense, less a little where it has few of the sense's words."""
        own = self.snippets.bags.matrix
        familiar = own.sign() @ np.sqrt(own.T @ self.probabilities[:, sense])
        return self.probabilities[:, sense] * (0.9 + 0.1 * familiar / (familiar.max() + 1e-12))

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

    def assign(self, bags: Bags, years: Ints | None = None) -> Floats:
        """(N, K) the senses of new uses. Without years, φ and ψ are averaged over the model's own uses."""
        if bags.vocabulary is not self.vocabulary:
            bags = bags.translated(self.vocabulary, self.word_ids)
        if years is None:
            whole = self.periods.span
            return softmax(bags.matrix @ np.log(self.psi_over(whole)).T + np.log(self.phi_over(whole) + 1e-12), axis=1)
        groups, logs = self.periods.of(years), np.zeros((len(bags), self.senses))
        for period in np.unique(groups):
            own = groups == period
            logs[own] = bags.take(own).matrix @ np.log(self.psi[period]).T + np.log(self.phi[period] + 1e-12)
        return softmax(logs, axis=1)

    def reordered(self, order: Ints) -> "SenseModel":
        changes: dict[str, Any] = {
            name: getattr(self, name)[:, order] for name in ("phi", "lower", "upper", "psi", "probabilities", "undated")
        }
        if shares := self.by_genre:
            columns = (array[..., order] for array in (shares.phi, shares.lower, shares.upper))
            changes["by_genre"] = GenreShares(shares.genres, *columns)
        return replace(self, stability=self.stability[order], **changes)
