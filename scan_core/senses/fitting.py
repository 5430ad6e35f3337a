"""From snippets to a model, whichever engine does the work."""

from dataclasses import replace

import numpy as np

from scan_core.corpus.snippets import Snippets
from scan_core.errors import InputError, TooLittleDataError
from scan_core.periods import Periods, Span
from scan_core.senses.fast import fit_fast
from scan_core.senses.model import SenseModel
from scan_core.senses.options import FitOptions, Progress, no_progress

MIN_USES = 5
MAX_PARAMETERS = 50_000_000  # of psi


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
    periods = periods or Periods.covering(Span(int(snippets.years.min()), int(snippets.years.max())))
    bags = snippets.bags.pruned(options.min_count, options.max_vocabulary)
    if not bags.vocabulary:
        raise TooLittleDataError(
            f"No context word occurs {options.min_count} times. Add documents, widen the window or lower min_count."
        )
    if periods.count * options.senses * len(bags.vocabulary) > MAX_PARAMETERS:
        raise InputError(
            f"The model would have over {MAX_PARAMETERS:,} parameters. "
            "Raise interval_years, or lower senses or max_vocabulary."
        )
    return _by_size(fit_fast(replace(snippets, bags=bags), periods, options, progress))


def _by_size(model: SenseModel) -> SenseModel:
    order = np.argsort(-model.probabilities.sum(axis=0), kind="stable")
    names = ("phi", "lower", "upper", "psi", "probabilities", "undated")
    return replace(model, **{name: getattr(model, name)[:, order] for name in names})
