"""From snippets to a model, whichever engine does the work."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np

from scan_core.arrays import Bools, Floats, rank_within_group
from scan_core.days import Dates
from scan_core.errors import InputError, TooLittleDataError
from scan_core.index.totals import DateTotals
from scan_core.periods import Periods
from scan_core.progress import Progress, no_progress
from scan_core.senses.disambiguation import sense_probabilities
from scan_core.senses.engines.encoded import fit_encoded
from scan_core.senses.engines.fast import AUTO_CLUSTERS, fit_fast
from scan_core.senses.engines.gibbs import fit_gibbs
from scan_core.senses.engines.independent import fit_independent
from scan_core.senses.engines.shares import DRAWS
from scan_core.senses.holding import held
from scan_core.senses.model import SenseModel
from scan_core.senses.options import FitOptions, fixed_senses
from scan_core.senses.start import Start
from scan_core.targets.snippets import Bags, Snippets

MIN_USES = 5
MAX_PARAMETERS = 50_000_000  # of psi
MAX_FITTED = 100_000  # uses; the cap on each period is lowered to keep within this
FEW_USES = 100  # a model with fewer gets a warning
THIN_PERIOD = 10  # a period with fewer uses, but some, is thin
UNSTABLE = 0.4  # a sense with a lower stability gets a warning
_MANY_THIN = 0.25  # the part of the periods that may be thin without a warning
_Engine = Callable[[Snippets, Periods, FitOptions, Progress], SenseModel]
_ENGINES = {"fast": fit_fast, "gibbs": fit_gibbs, "independent": fit_independent}


def fit(
    snippets: Snippets,
    periods: Periods | None = None,
    options: FitOptions | None = None,
    progress: Progress = no_progress,
    start: Start | None = None,
) -> SenseModel:
    """Fit SCAN. The same snippets, periods, options and start always give the same model.

    Senses come in order of their number of uses. Without `periods`, the axis is chosen from the dates. A use that
    no period holds is left out. Given the `start` of an earlier model with the same encoder, options and document
    numbers, its senses change only where the uses that came since bear that out.
    """
    options = options or FitOptions()
    if len(snippets):
        periods = periods or _usual_periods(snippets.dates)
        snippets = snippets.take(periods.holds(snippets.dates))
    if len(snippets) < MIN_USES:
        raise TooLittleDataError(
            f"It has {len(snippets)} uses, and training needs at least {MIN_USES}. Add documents or widen the years."
        )
    return fit_any(snippets, periods, options, progress, start=start)


def _usual_periods(dates: Dates) -> Periods:
    totals = DateTotals.of(dates, np.ones(len(dates), np.int64))
    return Periods.covering(totals.span, precision=totals.precision)


def fit_any(
    snippets: Snippets,
    periods: Periods | None,
    options: FitOptions,
    progress: Progress,
    subsenses: bool = True,
    start: Start | None = None,
) -> SenseModel:
    """As `fit`, for as little as one use. All of them must lie within the periods. Sub-senses may be left unsought."""
    if not snippets.is_read.any():
        raise TooLittleDataError("None of its uses was read by the encoder. Set read_all.")
    periods = periods or _usual_periods(snippets.dates)
    snippets = replace(snippets, bags=pruned_bags(snippets, options))
    check_size(snippets, periods, options, fixed_senses(options) or AUTO_CLUSTERS)
    engine = _engine(snippets, options, subsenses)
    sampled = _sample(snippets, periods, options)
    if sampled.all():
        model = engine(snippets, periods, options, progress)
    else:
        model = _extended(engine(snippets.take(sampled), periods, options, progress), snippets, sampled)
    model = model.reordered(np.argsort(-model.probabilities.sum(axis=0), kind="stable"))
    if snippets.space:
        model = held(model, start if snippets.anchors is None else None, options)
    model = replace(model, diagnostics={**model.diagnostics, "uses_fitted": int(sampled.sum())})
    return replace(model, warnings=fit_warnings(model, options))


def pruned_bags(snippets: Snippets, options: FitOptions) -> Bags:
    """The uses' bags, cut down to the vocabulary that the model will have."""
    bags = snippets.bags.pruned(options.min_count, options.max_vocabulary)
    if bags.vocabulary:
        return bags
    if not snippets.space:
        raise TooLittleDataError(
            f"No context word occurs {options.min_count} times. Add documents, widen the window or lower min_count."
        )
    # The senses rest on vectors, so any words will do for ψ. It needs a column, even if no use has that word.
    bags = snippets.bags.pruned(1, options.max_vocabulary)
    return bags if bags.vocabulary else replace(bags, vocabulary=[""])


def check_size(snippets: Snippets, periods: Periods, options: FitOptions, senses: int) -> None:
    """Raise `InputError` if ψ, or the draws of φ, would be too large."""
    genres = len(np.unique(snippets.genres)) if options.by_genre else 1
    if periods.count * senses * max(len(snippets.bags.vocabulary), DRAWS * genres) > MAX_PARAMETERS:
        raise InputError(
            f"The model would have over {MAX_PARAMETERS:,} parameters. "
            "Choose a longer interval, lower senses or max_vocabulary, or leave out by_genre."
        )


def _engine(snippets: Snippets, options: FitOptions, subsenses: bool) -> _Engine:
    if snippets.space is None:
        if options.grain == "fine":
            raise InputError("Only the sense encoder can divide meanings. Use it, or leave the grain out.")
        return _ENGINES[options.engine]
    if options.engine != "fast":
        raise InputError(f"The engine {options.engine} cannot use the sense encoder. Leave the engine out.")
    return partial(fit_encoded, subsenses=subsenses)


def _sample(snippets: Snippets, periods: Periods, options: FitOptions) -> Bools:
    """The uses to learn from: all anchored ones, and a random choice where a period is over the cap."""
    if snippets.space:  # it bounds its own work
        return np.ones(len(snippets), bool)
    groups = periods.of(snippets.dates)
    period_sizes = np.bincount(groups)
    cap = options.max_uses_per_period
    while np.minimum(period_sizes, cap).sum() > MAX_FITTED:
        cap = cap * 9 // 10

    shuffled = np.argsort(np.random.default_rng(options.seed).random(len(snippets)))
    sampled = np.empty(len(snippets), bool)
    sampled[shuffled] = rank_within_group(groups[shuffled]) < cap
    if snippets.anchors is not None:
        sampled |= snippets.anchors >= 0
    return sampled


def _extended(model: SenseModel, snippets: Snippets, sampled: Bools) -> SenseModel:
    """The model with a sense for the uses that it did not learn from, too."""
    rest = snippets.take(~sampled)

    def for_all_uses(of_sample: Floats, dated: bool) -> Floats:
        probabilities = np.empty((len(snippets), model.senses))
        probabilities[sampled] = of_sample
        probabilities[~sampled] = sense_probabilities(model, rest, dated)
        return probabilities

    timed = for_all_uses(model.probabilities, dated=True)
    undated = for_all_uses(model.undated, dated=False)
    return replace(model, snippets=snippets, probabilities=timed, undated=undated)


def fit_warnings(model: SenseModel, options: FitOptions) -> list[str]:
    """What a reader should know before trusting a model, a sentence or two each."""
    warnings = []
    uses = len(model.snippets)
    if uses < FEW_USES:
        warnings.append(f"Only {uses:,} uses: too few to trust these senses. Add documents.")

    period_sizes = model.counts.sum(axis=1)
    thin = np.count_nonzero((period_sizes > 0) & (period_sizes < THIN_PERIOD))
    if thin > _MANY_THIN * len(period_sizes):
        warnings.append(
            f"{thin} of {len(period_sizes)} periods have under {THIN_PERIOD} uses, so their shares rest on little. "
            "Longer periods would help."
        )

    if unstable := np.count_nonzero(model.stability < UNSTABLE):
        warnings.append(f"{unstable} of {model.senses} senses may be an accident: separate runs disagree there.")
    if options.senses != "auto" and model.senses < int(options.senses):
        warnings.append(f"The uses hold only {model.senses} of the {options.senses} senses that were asked for.")
    if not model.diagnostics["converged"]:
        warnings.append("The sampler had not converged when it stopped.")

    fitted = model.diagnostics["uses_fitted"]
    if fitted < uses:
        warnings.append(
            f"The fit used a random {fitted:,} of {uses:,} uses, at most {options.max_uses_per_period:,} a period. "
            "Every use has a sense."
        )
    return warnings
