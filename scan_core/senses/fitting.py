"""From snippets to a model, whichever engine does the work."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from scan_core.arrays import Bools, turns
from scan_core.corpus.snippets import Snippets
from scan_core.errors import InputError, TooLittleDataError
from scan_core.periods import Periods, Span
from scan_core.progress import Progress, no_progress
from scan_core.senses.disambiguation import sense_probabilities
from scan_core.senses.engines.encoded import fit_encoded
from scan_core.senses.engines.fast import AUTO_CLUSTERS, fit_fast
from scan_core.senses.engines.gibbs import fit_gibbs
from scan_core.senses.engines.independent import fit_independent
from scan_core.senses.engines.shares import DRAWS
from scan_core.senses.model import SenseModel
from scan_core.senses.options import FitOptions

MIN_USES = 5
MAX_PARAMETERS = 50_000_000  # of psi
MAX_FITTED = 100_000  # uses; the cap on each period is lowered to keep within this
FEW_USES, THIN_PERIOD, UNSTABLE = 100, 10, 0.4
_ENGINES = {"fast": fit_fast, "gibbs": fit_gibbs, "independent": fit_independent}


def fit(
    snippets: Snippets,
    periods: Periods | None = None,
    options: FitOptions | None = None,
    progress: Progress = no_progress,
) -> SenseModel:
    """Fit SCAN. The same snippets, periods and options always give the same model.

    Senses come in order of their number of uses. Without `periods`, the axis is chosen from the years.
    """
    options = options or FitOptions()
    if periods is not None:
        snippets = snippets.take(periods.span.holds(snippets.years))
    if len(snippets) < MIN_USES:
        raise TooLittleDataError(
            f"It has {len(snippets)} uses, and training needs at least {MIN_USES}. Add documents or widen the years."
        )
    return fit_any(snippets, periods, options, progress)


def fit_any(snippets: Snippets, periods: Periods | None, options: FitOptions, progress: Progress) -> SenseModel:
    """As `fit`, for as little as one use. All of them must lie within the periods."""
    periods = periods or Periods.covering(Span(int(snippets.years.min()), int(snippets.years.max())))
    bags = snippets.bags.pruned(options.min_count, options.max_vocabulary)
    if snippets.space and not bags.vocabulary:  # the senses do not rest on these words, so any will do for ψ
        bags = snippets.bags.pruned(1, options.max_vocabulary)
        bags = bags if bags.vocabulary else replace(bags, vocabulary=[""])  # ψ needs a column, even if no use has it
    if not bags.vocabulary:
        raise TooLittleDataError(
            f"No context word occurs {options.min_count} times. Add documents, widen the window or lower min_count."
        )
    senses = AUTO_CLUSTERS if options.senses == "auto" else int(options.senses)
    genres = len(np.unique(snippets.genres)) if options.by_genre else 1
    if periods.count * senses * max(len(bags.vocabulary), DRAWS * genres) > MAX_PARAMETERS:
        raise InputError(
            f"The model would have over {MAX_PARAMETERS:,} parameters. "
            "Raise interval_years, lower senses or max_vocabulary, or leave out by_genre."
        )
    snippets = replace(snippets, bags=bags)
    sampled = _sample(snippets, periods, options)
    model = _engine(snippets, options)(
        snippets if sampled.all() else snippets.take(sampled), periods, options, progress
    )
    if not sampled.all():
        model = _extended(model, snippets, sampled)
    model = model.reordered(np.argsort(-model.probabilities.sum(axis=0), kind="stable"))
    model = replace(model, diagnostics={**model.diagnostics, "uses_fitted": int(sampled.sum())})
    return replace(model, warnings=fit_warnings(model, options))


def _engine(snippets: Snippets, options: FitOptions) -> Callable[[Snippets, Periods, FitOptions, Progress], SenseModel]:
    if snippets.space is None:
        return _ENGINES[options.engine]
    if options.engine != "fast":
        raise InputError(f"The engine {options.engine} cannot use the sense encoder. Leave the engine out.")
    return fit_encoded


def _sample(snippets: Snippets, periods: Periods, options: FitOptions) -> Bools:
    """The uses to learn from: all anchored ones, and a random choice where a period is over the cap."""
    groups, lots = periods.of(snippets.years), np.random.default_rng(options.seed).random(len(snippets))
    order, places = np.argsort(lots), np.empty(len(lots), np.int64)
    places[order] = turns(groups[order])
    sizes, cap = np.bincount(groups), options.max_uses_per_period
    while np.minimum(sizes, cap).sum() > MAX_FITTED:
        cap = cap * 9 // 10
    return places < cap if snippets.anchors is None else (places < cap) | (snippets.anchors >= 0)


def _extended(model: SenseModel, snippets: Snippets, sampled: Bools) -> SenseModel:
    """The model with a sense for the uses that it did not learn from, too."""
    rest = snippets.take(~sampled)
    timed, undated = np.empty((2, len(snippets), model.senses))
    timed[sampled], timed[~sampled] = model.probabilities, sense_probabilities(model, rest, dated=True)
    undated[sampled], undated[~sampled] = model.undated, sense_probabilities(model, rest, dated=False)
    return replace(model, snippets=snippets, probabilities=timed, undated=undated)


def fit_warnings(model: SenseModel, options: FitOptions) -> list[str]:
    fitted = model.diagnostics["uses_fitted"]
    uses, sizes = len(model.snippets), model.counts.sum(axis=1)
    thin, unstable = int(((sizes > 0) & (sizes < THIN_PERIOD)).sum()), int((model.stability < UNSTABLE).sum())
    found = {
        f"Only {uses:,} uses: too few to trust these senses. Add documents.": uses < FEW_USES,
        f"{thin} of {len(sizes)} periods have under {THIN_PERIOD} uses, so their shares rest on little. "
        "Longer periods would help.": thin > len(sizes) / 4,
        f"{unstable} of {model.senses} senses may be an accident: separate runs disagree there.": unstable > 0,
        f"The uses hold only {model.senses} of the {options.senses} senses that were asked for.": (
            options.senses != "auto" and model.senses < int(options.senses)
        ),
        "The sampler had not converged when it stopped.": not model.diagnostics["converged"],
        f"The fit used a random {fitted:,} of {uses:,} uses, at most {options.max_uses_per_period:,} a period. "
        "Every use has a sense.": fitted < uses,
    }
    return [text for text, holds in found.items() if holds]
