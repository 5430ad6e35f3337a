"""The fitted model that every engine returns."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np
from scipy.special import softmax

from scan_core.arrays import Bools, Floats, Ints, normalise
from scan_core.days import Dates
from scan_core.periods import Periods
from scan_core.senses.start import Start
from scan_core.senses.tree import Branch, among, flat
from scan_core.spans import Span
from scan_core.targets.snippets import Bags, Snippets
from scan_core.targets.targets import Target

_ITEM_BYTES = 120  # about what a use or a word takes, apart from the large arrays
_WORDS_WEIGHT = 0.1  # the part of a use's typicality that depends on its having the sense's usual words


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
    tree: Sequence[Branch] = ()  # (K,) each sense's kind and parent. Left out, all are meanings
    start: Start | None = None  # for the word's next training, if vectors decided the senses

    def __post_init__(self) -> None:
        object.__setattr__(self, "tree", tuple(self.tree) or flat(self.senses))
        assert len(self.tree) == self.senses, "a model with other senses needs another tree"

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
        items = len(self.snippets) + len(self.vocabulary)
        return vectors + self.psi.nbytes + 3 * self.probabilities.nbytes + _ITEM_BYTES * items

    @cached_property
    def word_ids(self) -> dict[str, int]:
        return {word: at for at, word in enumerate(self.vocabulary)}

    @cached_property
    def use_periods(self) -> Ints:
        return self.periods.of(self.snippets.dates)

    @property
    def time_steps(self) -> Ints:
        """(N,) each use's year or, if the periods are not whole years, its period. `step_span` tells their days."""
        return self.snippets.dates.years if self.periods.interval.years else self.use_periods

    def step_span(self, step: int) -> Span:
        return Span(step, step) if self.periods.interval.years else self.periods[step]

    def date_of(self, use: int) -> Span:
        return Span.around(self.snippets.dates[[use]])

    @cached_property
    def likeliest(self) -> Ints:
        """(N,) the sense under which each use is counted."""
        return self.probabilities.argmax(axis=1) if self.assigned is None else self.assigned

    @cached_property
    def counts(self) -> Ints:
        """(T, K) the uses for which each sense is the likeliest."""
        cells = self.use_periods * self.senses + self.likeliest
        return np.bincount(cells, minlength=self.phi.size).reshape(self.phi.shape)

    def typicality(self, sense: int) -> Floats:
        """(N,) from 0 to 1: the use's probability of the sense, less a little where it has few of the sense's words.

        It is halved for an unread use, so that one which was read is quoted first.
        """
        bags = self.snippets.bags.matrix
        bags.sum_duplicates()
        probabilities = self.probabilities[:, sense]
        word_weights = np.sqrt(bags.T @ probabilities)
        familiarity = bags.sign() @ word_weights
        probabilities = np.where(self.snippets.is_read, probabilities, probabilities / 2)
        return probabilities * (1 - _WORDS_WEIGHT + _WORDS_WEIGHT * familiarity / (familiarity.max() + 1e-12))

    def weights(self, span: Span) -> Floats:
        """(T,) how much each period counts in a span: by the span's uses or, if it has none, by its days."""
        uses = np.bincount(self.use_periods[span.holds(self.snippets.dates)], minlength=self.periods.count)
        if not uses.any():
            inner_edges = np.clip(self.periods.edges[1:-1], span.first_day, span.last_day + 1)
            uses = np.diff([span.first_day, *inner_edges, span.last_day + 1])  # the end periods take what is beyond
        return normalise(uses.astype(float))

    def phi_over(self, span: Span) -> Floats:
        """(K,) the senses' shares, averaged over a span."""
        return self.weights(span) @ self.phi

    def psi_over(self, span: Span) -> Floats:
        """(K, V) the senses' words, averaged over a span."""
        return np.tensordot(self.weights(span).astype(self.psi.dtype), self.psi, 1)

    def phi_at(self, dates: Dates) -> Floats:
        """(N, K) the senses' shares at some dates. One that is longer than its period gets their mean over its days."""
        shares = self.phi[self.periods.of(dates)]
        for span, chosen in self._coarse(dates):
            shares[chosen] = self.phi_over(span)
        return shares

    def _coarse(self, dates: Dates) -> Iterator[tuple[Span, Bools]]:
        """Each distinct date that is longer than its period, and where it is among the dates."""
        is_coarse = self.periods.too_coarse(dates)
        firsts, lasts = dates.first_days, dates.last_days
        for first, last in set(zip(firsts[is_coarse].tolist(), lasts[is_coarse].tolist(), strict=True)):
            yield Span.of_days(first, last), (firsts == first) & (lasts == last)

    def assign(self, bags: Bags, dates: Dates | None = None) -> Floats:
        """(N, K) the senses of new uses. Without dates, φ and ψ are averaged over the model's own uses."""
        if bags.vocabulary is not self.vocabulary:
            bags = bags.translated(self.vocabulary, self.word_ids)
        if dates is None:
            whole = self.periods.span
            return softmax(_log_joint(bags, self.phi_over(whole), self.psi_over(whole)), axis=1)
        use_periods = self.periods.of(dates)
        logs = np.zeros((len(bags), self.senses))
        for period in np.unique(use_periods):
            in_period = use_periods == period
            logs[in_period] = _log_joint(bags.take(in_period), self.phi[period], self.psi[period])
        for span, chosen in self._coarse(dates):
            logs[chosen] = _log_joint(bags.take(chosen), self.phi_over(span), self.psi_over(span))
        return softmax(logs, axis=1)

    def reordered(self, order: Ints) -> "SenseModel":
        """The same model with its senses in another order."""
        by_genre = self.by_genre
        if by_genre:
            by_genre = replace(
                by_genre,
                phi=by_genre.phi[..., order],
                lower=by_genre.lower[..., order],
                upper=by_genre.upper[..., order],
            )
        return replace(
            self,
            phi=self.phi[:, order],
            lower=self.lower[:, order],
            upper=self.upper[:, order],
            psi=self.psi[:, order],
            probabilities=self.probabilities[:, order],
            undated=self.undated[:, order],
            stability=self.stability[order],
            by_genre=by_genre,
            assigned=None if self.assigned is None else np.argsort(order)[self.assigned],
            tree=among(self.tree, order),
        )


def _log_joint(bags: Bags, phi: Floats, psi: Floats) -> Floats:
    """(N, K) the log probability of each bag together with each sense, under shares (K,) and words (K, V)."""
    return bags.matrix @ np.log(psi).T + np.log(phi + 1e-12)
