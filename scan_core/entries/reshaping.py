"""A model as it reads once an editor has merged, rejected and moved things. Nothing is fitted again."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.special import betaincinv

from scan_core.arrays import Bools, Floats, Ints, group_sums, normalise
from scan_core.days import Dates
from scan_core.periods import MAX_PERIODS, Periods
from scan_core.senses.engines.shares import TAIL
from scan_core.senses.engines.smoothing import smooth_words, word_counts
from scan_core.senses.fitting import MAX_PARAMETERS
from scan_core.senses.model import GenreShares, SenseModel
from scan_core.senses.options import Priors
from scan_core.spans import Span
from scan_core.targets.snippets import Bags

_INTERVAL_DEVIATIONS = 3.29  # the width of a normal distribution's central 90%, in standard deviations
_PSEUDO_USES = 0.3  # added to both sides of a Beta distribution, so that a share of 0 or 1 still has an interval


@dataclass(frozen=True)
class Changes:
    """From a model's K senses and N uses to an editor's E senses."""

    senses: int  # E
    owners: Ints  # (K,) the sense that each now belongs to, or -1 if it is rejected
    moves: Ints  # (N,) the sense that a use was given, or -1
    excluded: Bools  # (N,)
    dates: Dates  # (N,)


def reach(model: SenseModel, senses: int) -> Periods:
    """The periods to which redating can lengthen a model's time axis, within the limits on a model's size."""
    periods = model.periods
    most_periods = min(MAX_PERIODS, MAX_PARAMETERS // (senses * max(len(model.vocabulary), 1)))
    margin = max(most_periods - periods.count, 0) // 2
    first_day = int(periods.interval.after(periods.first_day, -margin))
    return Periods.from_day(first_day, periods.interval, periods.count + 2 * margin)


@dataclass(frozen=True)
class _Shares:
    phi: Floats  # (T, senses)
    lower: Floats  # the 90% interval of phi
    upper: Floats

    def in_periods(self, periods: Ints) -> "_Shares":
        return _Shares(self.phi[periods], self.lower[periods], self.upper[periods])


def reshaped(model: SenseModel, changes: Changes) -> SenseModel:
    """The model after some changes, which must leave it a use.

    A merged sense has the sum of its parts' shares and uses. A moved use takes its own weight along.
    """
    return _Reshaping(model, changes).new_model()


def summed_shares(model: SenseModel, senses: Sequence[int]) -> tuple[Floats, Floats, Floats]:
    """(T,) each: the share of some senses together, and the ends of its interval, as merging them would give."""
    is_summed = np.isin(np.arange(model.senses), senses)
    merging = np.column_stack([is_summed] if is_summed.all() else [is_summed, ~is_summed]).astype(float)
    no_gain = np.zeros((model.periods.count, merging.shape[1]))
    summed = _merged_shares(_Shares(model.phi, model.lower, model.upper), merging, no_gain, model.counts.sum(axis=1))
    return summed.phi[:, 0], summed.lower[:, 0], summed.upper[:, 0]


class _Reshaping:
    """The steps of `reshaped`. Arrays of uses have a row for each of the old model's N, whether it is kept or not."""

    def __init__(self, model: SenseModel, changes: Changes) -> None:
        self.model = model
        self.changes = changes
        self.merging = (changes.owners[:, None] == np.arange(changes.senses)).astype(float)  # (K, E)
        self.is_moved = changes.moves >= 0
        self.use_senses = np.where(self.is_moved, changes.moves, changes.owners[model.likeliest])
        self.is_kept = (self.use_senses >= 0) & ~changes.excluded
        self.is_edited = self.is_moved | changes.excluded | (changes.dates.days != model.snippets.dates.days)
        self.timed = self._in_new_senses(model.probabilities)
        self.timed_before_edits = model.probabilities @ self.merging

        # Redating may lengthen the time axis. A period that is added starts as a copy of the nearest old one.
        days = changes.dates.days[self.is_kept]
        self.periods = model.periods.lengthened(Span.of_days(days.min(), days.max()))
        self.source_periods = model.periods.of_days(self.periods.middles)
        self.old_use_periods = self.periods.of(model.snippets.dates)
        self.new_use_periods = self.periods.of(changes.dates)

    def new_model(self) -> SenseModel:
        """The model of the kept uses, in the order of their new dates."""
        model = self.model
        kept = np.flatnonzero(self.is_kept)
        kept = kept[np.argsort(self.changes.dates.first_days[kept], kind="stable")]
        snippets = replace(model.snippets, dates=self.changes.dates).take(kept)
        shares = self._shares(_Shares(model.phi, model.lower, model.upper), np.ones(len(model.snippets), bool))
        return SenseModel(
            periods=self.periods,
            snippets=snippets,
            phi=shares.phi,
            lower=shares.lower,
            upper=shares.upper,
            psi=self._psi(snippets.bags, kept),
            probabilities=self.timed[kept],
            undated=self._in_new_senses(model.undated)[kept],
            stability=self._stability(),
            by_genre=self._genre_shares(model.by_genre) if model.by_genre else None,
            diagnostics=model.diagnostics,
            warnings=model.warnings,
            assigned=self.use_senses[kept],
        )

    def _in_new_senses(self, probabilities: Floats) -> Floats:
        """(N, E) the probabilities (N, K), summed into the editor's senses. A moved use is certain of its sense."""
        certain = np.eye(self.changes.senses)[self.use_senses]
        summed = normalise(probabilities @ self.merging + 1e-9 * certain)
        return np.where(self.is_moved[:, None], certain, summed)

    def _psi(self, bags: Bags, kept: Ints) -> Floats:
        """(T, E, V) the words of each sense. `bags` are those of the `kept` uses.

        A merged sense has the mean of its parts' words, weighted by their shares. A new one has those of its uses.
        """
        part_weights = normalise((self.model.phi[:, :, None] + 1e-12) * self.merging, axis=1).astype(np.float32)
        psi = np.einsum("tke,tkv->tev", part_weights, self.model.psi)[self.source_periods]
        new_senses = np.flatnonzero(~self.merging.any(axis=0))
        if len(new_senses):
            counts = word_counts(bags, self.new_use_periods[kept], self.periods.count, self.timed[kept][:, new_senses])
            word_prior = np.full(psi.shape[2], Priors.word_concentration)
            psi[:, new_senses] = smooth_words(counts, word_prior, Priors.word_precision)
        return psi

    def _stability(self) -> Floats:
        """(E,) the mean stability of each sense's parts, weighted by their sizes. A sense that is new has 1."""
        part_sizes = self.model.probabilities.sum(axis=0)[:, None] * self.merging
        return np.where(self.merging.any(axis=0), self.model.stability @ normalise(part_sizes, axis=0), 1)

    def _genre_shares(self, old: GenreShares) -> GenreShares:
        genre_shares = [
            self._shares(_Shares(old.phi[at], old.lower[at], old.upper[at]), self.model.snippets.genres == genre)
            for at, genre in enumerate(old.genres)
        ]
        return GenreShares(
            genres=old.genres,
            phi=np.stack([shares.phi for shares in genre_shares]),
            lower=np.stack([shares.lower for shares in genre_shares]),
            upper=np.stack([shares.upper for shares in genre_shares]),
        )

    def _shares(self, old: _Shares, uses: Bools) -> _Shares:
        """The new shares among some uses. Each edited use is taken from where it was, and added where it is now."""
        leaving = uses & self.is_edited
        arriving = leaving & self.is_kept
        gain = group_sums(self.new_use_periods[arriving], self.timed[arriving], self.periods.count)
        gain -= group_sums(self.old_use_periods[leaving], self.timed_before_edits[leaving], self.periods.count)
        period_sizes = np.bincount(self.old_use_periods[uses], minlength=self.periods.count)
        return _merged_shares(old.in_periods(self.source_periods), self.merging, gain, period_sizes)


def _merged_shares(old: _Shares, merging: Floats, gain: Floats, period_sizes: Ints) -> _Shares:
    """The shares once K senses are summed into E by `merging` (K, E), and those have gained `gain` (T, E) uses.

    A sense that was neither merged nor newly made keeps the width of its interval. The others get that of a Beta
    distribution which is as sure as the model's own intervals are in that period.
    """
    weights = np.maximum(old.phi @ merging + gain / np.maximum(period_sizes, 1)[:, None], 1e-9)
    total = weights.sum(axis=1, keepdims=True)
    phi = normalise(weights)
    if phi.shape[1] == 1:
        return _Shares(phi, phi, phi)

    # A share p among n uses has the variance p (1 - p) / n. So the old intervals say how many uses they are worth.
    variance = (((old.upper - old.lower) / _INTERVAL_DEVIATIONS) ** 2).sum(axis=1)
    has_intervals = variance > 1e-12  # a model of one sense has none
    implied_uses = (old.phi * (1 - old.phi)).sum(axis=1) / (variance + 1e-18)
    effective_uses = np.where(has_intervals, implied_uses, period_sizes + 1)[:, None] * total
    keeps_width = has_intervals[:, None] & (merging.sum(axis=0) == 1)

    def interval_end(old_end: Floats, level: float) -> Floats:
        shifted = phi + (old_end - old.phi) @ merging / total
        of_beta = betaincinv(phi * effective_uses + _PSEUDO_USES, (1 - phi) * effective_uses + _PSEUDO_USES, level)
        return np.where(keeps_width, shifted, of_beta)

    lower = np.clip(interval_end(old.lower, TAIL), 0, phi)
    upper = np.clip(interval_end(old.upper, 1 - TAIL), phi, 1)
    return _Shares(phi, lower, upper)
