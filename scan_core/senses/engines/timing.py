"""From senses that were found without regard to time to SCAN's φ and ψ, by Newton's method."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from scan_core.arrays import Floats, Ints, normalise
from scan_core.corpus.snippets import Snippets
from scan_core.periods import Periods
from scan_core.senses.engines.consensus import stability
from scan_core.senses.engines.shares import draw_shares, interval, sample_counts, settle, softmax, with_time
from scan_core.senses.engines.smoothing import smooth_words, word_counts
from scan_core.senses.model import GenreShares, SenseModel
from scan_core.senses.options import FitOptions

LEAST_USES = 2  # that a sense must be counted for


@dataclass(frozen=True)
class Found:
    """Senses as several runs found them, before time is taken into account."""

    versions: Floats  # (runs, N, K) each run's version of the senses
    clusterings: Floats  # (runs, N, clusters) what each run found by itself, against which stability is measured
    diagnostics: Mapping[str, Any]

    @property
    def undated(self) -> Floats:
        return normalise(self.versions.mean(axis=0, dtype=float))


def timed_model(
    found: Found, snippets: Snippets, periods: Periods, options: FitOptions, drop_empty: bool
) -> SenseModel:
    """The model of some senses. With `drop_empty`, one that ends with under `LEAST_USES` uses is left out."""
    bags, priors = snippets.bags, options.priors
    undated, use_periods = found.undated, periods.of(snippets.years)
    present, genres = np.unique(snippets.genres * options.by_genre, return_inverse=True)
    shape, groups = (len(present), periods.count), genres * periods.count + use_periods
    walks, probabilities = settle(undated, groups, shape, priors)
    sizes = np.bincount(probabilities.argmax(axis=1), minlength=undated.shape[1])
    if drop_empty and sizes.min() < LEAST_USES:
        return timed_model(_without_smallest(found, sizes), snippets, periods, options, drop_empty)

    rng = np.random.default_rng([options.seed, 1])
    samples = sample_counts(with_time(found.versions, walks.by_group[groups]), groups, shape[0] * shape[1], rng)
    draws, shares = draw_shares(walks, samples.reshape(len(samples), *shape, -1), priors, rng), softmax(walks.logits)
    mix = np.bincount(genres) / len(genres)  # the same in every period, so that make-up is not read as meaning
    phi = np.einsum("g,gtk->tk", mix, shares)
    lower, upper = interval(np.einsum("g,dgtk->dtk", mix, draws), phi)

    counts = word_counts(bags, use_periods, periods.count, probabilities)
    psi = smooth_words(counts, np.full(len(bags.vocabulary), priors.word_concentration), priors.word_precision)
    by_genre = GenreShares(present, shares, *interval(draws, shares)) if options.by_genre else None
    diagnostics = {**found.diagnostics, "share_precision": float(mix @ walks.precisions)}
    steadiness = stability(found.clusterings, undated)
    return SenseModel(
        periods, snippets, phi, lower, upper, psi, probabilities, undated, steadiness, by_genre, diagnostics
    )


def _without_smallest(found: Found, sizes: Ints) -> Found:
    kept = np.delete(found.versions, sizes.argmin(), axis=2)
    return replace(found, versions=normalise(kept + 1e-9))
