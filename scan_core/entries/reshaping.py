"""A model as it reads once an editor has merged, rejected and moved things. Nothing is fitted again."""

from dataclasses import dataclass, replace

import numpy as np
from scipy.special import betaincinv

from scan_core.arrays import Bools, Floats, Ints, group_sums, normalise
from scan_core.periods import MAX_PERIODS, Periods, Span
from scan_core.senses.engines.smoothing import smooth_words, word_counts
from scan_core.senses.fitting import MAX_PARAMETERS
from scan_core.senses.model import GenreShares, SenseModel
from scan_core.senses.options import Priors


@dataclass(frozen=True)
class Changes:
    """From a model's K senses and N uses to an editor's E senses."""

    senses: int  # E
    owners: Ints  # (K,) the sense that each now belongs to, or -1 if it is rejected
    moves: Ints  # (N,) the sense that a use was given, or -1
    excluded: Bools  # (N,)
    years: Ints  # (N,)


def reach(model: SenseModel, senses: int) -> Span:
    """The years to which redating can lengthen a model's time axis, within the limits on a model's size."""
    periods = model.periods
    most = min(MAX_PERIODS, MAX_PARAMETERS // (senses * max(len(model.vocabulary), 1)))
    margin = max(most - periods.count, 0) // 2 * periods.width
    return Span(periods.span.start - margin, periods.span.end + margin)


def reshaped(model: SenseModel, changes: Changes) -> SenseModel:
    """The model after some changes, which must leave it a use.

    A merged sense has the sum of its parts' shares and uses. A moved use takes its own weight along.
    """
    moved, merging = changes.moves >= 0, np.eye(changes.senses + 1)[changes.owners][:, :-1]
    assigned = np.where(moved, changes.moves, changes.owners[model.likeliest])
    kept = np.flatnonzero((assigned >= 0) & ~changes.excluded)
    kept = kept[np.argsort(changes.years[kept], kind="stable")]
    periods = _lengthened(model.periods, changes.years[kept])
    spread, certain = model.periods.of(periods.starts), np.eye(changes.senses)[assigned]
    before = model.probabilities @ merging
    timed, undated = (
        np.where(moved[:, None], certain, normalise(own @ merging + 1e-9 * certain))
        for own in (model.probabilities, model.undated)
    )
    touched = moved | changes.excluded | (changes.years != model.snippets.years)
    old_groups, groups = periods.of(model.snippets.years), periods.of(changes.years)
    arriving = touched & (assigned >= 0) & ~changes.excluded

    def shares(phi: Floats, lower: Floats, upper: Floats, own: Bools) -> list[Floats]:
        gain = group_sums(groups[own & arriving], timed[own & arriving], periods.count)
        gain -= group_sums(old_groups[own & touched], before[own & touched], periods.count)
        return _shares(
            phi[spread],
            lower[spread],
            upper[spread],
            merging,
            gain,
            np.bincount(old_groups[own], minlength=periods.count),
        )

    snippets = replace(model.snippets, years=changes.years).take(kept)
    psi = np.einsum("tke,tkv->tev", normalise((model.phi[:, :, None] + 1e-12) * merging, 1).astype("f"), model.psi)[
        spread
    ]
    if len(new := np.flatnonzero(~merging.any(axis=0))):
        counts = word_counts(snippets.bags, groups[kept], periods.count, timed[kept][:, new])
        psi[:, new] = smooth_words(counts, np.full(psi.shape[2], Priors.word_concentration), Priors.word_precision)
    by_genre = None
    if own := model.by_genre:
        each = [
            shares(own.phi[at], own.lower[at], own.upper[at], model.snippets.genres == genre)
            for at, genre in enumerate(own.genres)
        ]
        by_genre = GenreShares(own.genres, *np.stack(each, axis=1))
    phi, lower, upper = shares(model.phi, model.lower, model.upper, np.ones(len(moved), bool))
    sizes = model.probabilities.sum(axis=0)[:, None] * merging
    stability = np.where(merging.any(axis=0), model.stability @ normalise(sizes, 0), 1)
    return SenseModel(
        periods,
        snippets,
        phi,
        lower,
        upper,
        psi,
        timed[kept],
        undated[kept],
        stability,
        by_genre,
        model.diagnostics,
        model.warnings,
        assigned[kept],
    )


def _lengthened(periods: Periods, years: Ints) -> Periods:
    places = (np.array([years.min(), years.max()]) - periods.start) // periods.width
    first, last = min(int(places[0]), 0), max(int(places[1]), periods.count - 1)
    return Periods(periods.start + first * periods.width, periods.width, last - first + 1)


def _shares(phi: Floats, lower: Floats, upper: Floats, merging: Floats, gain: Floats, uses: Ints) -> list[Floats]:
    """A sense that was neither merged nor newly made keeps the width of its interval.

    The others get that of a Beta distribution which is as sure as the model's own intervals are in that period.
    """
    weights = np.maximum(phi @ merging + gain / np.maximum(uses, 1)[:, None], 1e-9)
    total, shares = weights.sum(axis=1, keepdims=True), normalise(weights)
    variance = (((upper - lower) / 3.29) ** 2).sum(axis=1)
    sureness = np.where(variance > 1e-12, (phi * (1 - phi)).sum(axis=1) / (variance + 1e-18), uses + 1)[:, None] * total
    alone, ends = merging.sum(axis=0) == 1, []
    for end, level in ((lower, 0.05), (upper, 0.95)):
        beta = betaincinv(shares * sureness + 0.3, (1 - shares) * sureness + 0.3, level)
        ends.append(np.where(alone & (variance > 1e-12)[:, None], shares + (end - phi) @ merging / total, beta))
    if shares.shape[1] == 1:
        return [shares] * 3
    return [shares, np.clip(ends[0], 0, shares), np.clip(ends[1], shares, 1)]
