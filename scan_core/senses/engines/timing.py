"""From senses that were found without regard to time to SCAN's φ and ψ, by Newton's method."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np
from scipy.special import softmax

from scan_core.arrays import Bools, Floats, Ints, group_sums, normalise
from scan_core.periods import Periods
from scan_core.senses.engines.bursts import use_weights
from scan_core.senses.engines.consensus import stability
from scan_core.senses.engines.shares import (
    Walks,
    draw_shares,
    fit_walks,
    interval,
    sample_counts,
    settle,
    with_time,
)
from scan_core.senses.engines.smoothing import smooth_words, word_counts
from scan_core.senses.model import GenreShares, SenseModel
from scan_core.senses.options import STRETCHES, FitOptions, steps_a_stretch
from scan_core.senses.tree import Branch, among
from scan_core.targets.snippets import Snippets

LEAST_USES = 2  # that a sense must be counted for
_SAMPLES = 8  # of the uses' senses, which give the doubt about them to the intervals
_ERRORS_A_SAMPLE = 10  # ways in which the quick model may err, that are tried on each
_STRETCH_ERROR = 0.5  # the standard deviation of its error in a sense's log-odds, in one stretch of time


@dataclass(frozen=True)
class UndatedSenses:
    """Senses as several runs found them, before time is taken into account."""

    versions: Floats  # (runs, N, K) each run's version of the senses
    clusterings: Floats  # (runs, read uses, clusters) what each run found by itself. They measure stability
    diagnostics: Mapping[str, Any]
    tree: Sequence[Branch] = ()  # (K,) left out, all are meanings

    @property
    def count(self) -> int:
        return self.versions.shape[2]

    @property
    def probabilities(self) -> Floats:
        """(N, K) the uses' probabilities, averaged over the runs."""
        return normalise(self.versions.mean(axis=0, dtype=float))

    def without(self, sense: int) -> "UndatedSenses":
        """The other senses, among which this one's uses are shared out. Those of a sub-sense go back to its parent."""
        versions = self.versions.copy()
        if self.tree and (parent := self.tree[sense].parent) is not None:
            versions[..., parent] += versions[..., sense]
        kept = np.delete(np.arange(self.count), sense)
        return replace(self, versions=normalise(versions[..., kept] + 1e-9), tree=self.tree and among(self.tree, kept))


class Shares(NamedTuple):
    phi: Floats  # (T, K)
    lower: Floats  # its 90% interval
    upper: Floats
    by_genre: GenreShares | None


@dataclass(frozen=True)
class _Cells:
    """The N uses by genre and period. Without shares by genre, there is one genre."""

    genres: Ints  # (G,) into the snippets' genre names
    periods: int  # T
    groups: Ints  # (N,) each use's cell, numbered genre * T + period
    weights: Floats  # (N,) what each use is worth, given the bursts in which they come
    is_read: Bools  # (N,)

    @classmethod
    def of(cls, snippets: Snippets, undated: Floats, periods: Periods, options: FitOptions) -> "_Cells":
        codes = snippets.genres if options.by_genre else np.zeros_like(snippets.genres)
        genres, use_genres = np.unique(codes, return_inverse=True)
        groups = use_genres * periods.count + periods.of(snippets.dates)
        return cls(genres, periods.count, groups, use_weights(snippets, undated, use_genres), snippets.is_read)

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.genres), self.periods

    @property
    def count(self) -> int:
        return len(self.genres) * self.periods

    @property
    def mix(self) -> Floats:
        """(G,) each genre's part of the uses. It stands for every period, so that make-up is not read as meaning."""
        return np.bincount(self.groups // self.periods) / len(self.groups)


def timed_model(
    senses: UndatedSenses, snippets: Snippets, periods: Periods, options: FitOptions, drop_empty: bool
) -> SenseModel:
    """The model of some senses. With `drop_empty`, one that ends with under `LEAST_USES` uses is left out."""
    undated = senses.probabilities
    cells = _Cells.of(snippets, undated, periods, options)
    walks, probabilities = settle(undated, cells.weights, cells.groups, cells.shape, options.priors)
    sizes = np.bincount(probabilities.argmax(axis=1), minlength=senses.count)
    if drop_empty and senses.count > 1 and sizes.min() < LEAST_USES:
        return timed_model(senses.without(int(sizes.argmin())), snippets, periods, options, drop_empty)

    shares = _shares(walks, with_time(senses.versions, walks.by_group[cells.groups]), cells, options)
    return SenseModel(
        periods=periods,
        snippets=snippets,
        phi=shares.phi,
        lower=shares.lower,
        upper=shares.upper,
        psi=_psi(snippets, periods, probabilities, options),
        probabilities=probabilities,
        undated=undated,
        stability=stability(senses.clusterings, undated[snippets.is_read]),
        by_genre=shares.by_genre,
        tree=senses.tree,
        diagnostics={
            **senses.diagnostics,
            "share_precision": float(cells.mix @ walks.precisions) / steps_a_stretch(periods.count),
            "effective_uses": round(cells.weights.sum()),
        },
    )


def with_senses(
    model: SenseModel, probabilities: Floats, undated: Floats, options: FitOptions, tree: Sequence[Branch] = ()
) -> SenseModel:
    """A model of the same uses with other senses, whose `probabilities` (N, K) are settled.

    A sense is as stable as those from which its uses come. Without a `tree`, all are meanings.
    """
    cells = _Cells.of(model.snippets, undated, model.periods, options)
    counts = group_sums(cells.groups, probabilities * cells.weights[:, None], cells.count)
    walks = fit_walks(counts.reshape(*cells.shape, -1), options.priors)
    versions = np.broadcast_to(probabilities, (_SAMPLES, *probabilities.shape))
    phi, lower, upper, by_genre = _shares(walks, versions, cells, options)
    return replace(
        model,
        phi=phi,
        lower=lower,
        upper=upper,
        psi=_psi(model.snippets, model.periods, probabilities, options),
        probabilities=probabilities,
        undated=undated,
        stability=normalise(probabilities.T @ model.probabilities) @ model.stability,
        by_genre=by_genre,
        assigned=None,
        tree=tree,
    )


def in_time(undated: Floats, snippets: Snippets, periods: Periods, options: FitOptions) -> Floats:
    """(N, K) the senses of some uses once their dates count, given those without (N, K)."""
    cells = _Cells.of(snippets, undated, periods, options)
    return settle(undated, cells.weights, cells.groups, cells.shape, options.priors)[1]


def shares_among(model: SenseModel, uses: Ints, options: FitOptions) -> Shares:
    """The shares of a model's senses among some of its uses. They owe nothing to the shares among the others."""
    undated = model.undated[uses]
    cells = _Cells.of(model.snippets.take(uses), undated, model.periods, options)
    walks, timed = settle(undated, cells.weights, cells.groups, cells.shape, options.priors, model.undated.mean(axis=0))
    return _shares(walks, np.broadcast_to(timed, (_SAMPLES, *timed.shape)), cells, options)


def model_among(model: SenseModel, uses: Ints, options: FitOptions) -> SenseModel:
    """The model as it reads for some of its uses, of which there must be one. Each keeps its sense."""
    snippets = model.snippets.take(uses)
    return replace(
        model,
        **shares_among(model, uses, options)._asdict(),
        snippets=snippets,
        psi=_psi(snippets, model.periods, model.probabilities[uses], options),
        probabilities=model.probabilities[uses],
        undated=model.undated[uses],
        assigned=model.likeliest[uses],
        start=None,
    )


def with_psi(model: SenseModel, options: FitOptions) -> SenseModel:
    """The model with the ψ that follows from its uses' words and probabilities."""
    return replace(model, psi=_psi(model.snippets, model.periods, model.probabilities, options))


def _shares(walks: Walks, versions: Floats, cells: _Cells, options: FitOptions) -> Shares:
    """The shares of some walks. `versions` (runs, N, K) are the uses' probabilities."""
    rng = np.random.default_rng([options.seed, 1])
    samples = sample_counts(versions, cells.weights, cells.groups, cells.count, rng)
    if not cells.is_read.all():
        samples = _with_inference_errors(samples, versions[0], cells, rng)
    draws = draw_shares(walks, samples.reshape(len(samples), *cells.shape, -1), options.priors, rng)
    shares = softmax(walks.logits, axis=2)
    phi = np.einsum("g,gtk->tk", cells.mix, shares)
    lower, upper = interval(np.einsum("g,dgtk->dtk", cells.mix, draws), phi)
    by_genre = GenreShares(cells.genres, shares, *interval(draws, shares)) if options.by_genre else None
    return Shares(phi, lower, upper, by_genre)


def _with_inference_errors(samples: Floats, probabilities: Floats, cells: _Cells, rng: np.random.Generator) -> Floats:
    """More samples (S, cells, K) of the counts, each as it would be if the quick model erred in one way throughout.

    Drawing each unread use's sense by itself would let its errors cancel. But each sense's log-odds are only as well
    known as the read uses allow, and are off by some more in each stretch of time.
    """
    unread = ~cells.is_read
    unsure = probabilities[unread] * (1 - probabilities[unread])
    information = unsure.mean(axis=0) * min(cells.is_read.sum(), unread.sum())
    slopes = group_sums(cells.groups[unread], unsure * cells.weights[unread, None], cells.count)
    samples = np.tile(samples, (_ERRORS_A_SAMPLE, 1, 1))
    count, _, senses = samples.shape
    errors = rng.standard_normal((count, 1, senses)) / np.sqrt(1 + information)
    errors = errors + _STRETCH_ERROR * rng.standard_normal((count, STRETCHES, senses))
    stretches = np.arange(cells.count) % cells.periods * STRETCHES // cells.periods
    errors = errors[:, stretches]
    errors -= (normalise(slopes) * errors).sum(axis=2, keepdims=True)  # so that no use is gained or lost
    return samples + slopes * errors


def _psi(snippets: Snippets, periods: Periods, probabilities: Floats, options: FitOptions) -> Floats:
    """(T, K, V) the most probable ψ, given the uses' probabilities (N, K)."""
    bags = snippets.bags
    priors = options.priors
    counts = word_counts(bags, periods.of(snippets.dates), periods.count, probabilities)
    return smooth_words(counts, np.full(len(bags.vocabulary), priors.word_concentration), priors.word_precision)
