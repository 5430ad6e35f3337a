"""Dividing one sense into sub-senses."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from scan_core.days import Dates
from scan_core.entries.sorting import Sorting
from scan_core.entries.view import View
from scan_core.errors import InputError
from scan_core.senses.exemplars import best_known, use_points
from scan_core.senses.fitting import MIN_USES, fit
from scan_core.senses.options import FitOptions


def division(view: View, sense: str, parts: Sequence[str], options: FitOptions) -> Sorting:
    """A sorting of a sense's uses into `parts`, the largest first, by a fit on those uses alone.

    Dates are left out of it, so that the parts are not mere eras.
    """
    snippets = view.model.snippets
    in_sense = view.model.likeliest == view.ids.index(sense)
    uses = snippets.take(in_sense)
    if len(uses) < MIN_USES:
        raise InputError(f"The sense has {len(uses)} uses, and dividing needs {MIN_USES}. Split some off instead.")
    if not snippets.is_read[best_known(snippets, in_sense)].all():  # too few are read to go by those alone
        uses = replace(uses, vectors=use_points(view.model)[in_sense], read=None, weights=None, picked=None)
    undated = replace(uses, dates=Dates.of_years([0] * len(uses)))
    model = fit(undated, options=replace(options, senses=len(parts), engine="fast", by_genre=False))
    sizes = np.bincount(model.likeliest, minlength=model.senses)
    if np.count_nonzero(sizes) < len(parts):
        raise InputError(f"Its uses do not fall into {len(parts)} groups. Ask for fewer, or split some off instead.")
    order = np.argsort(-sizes, kind="stable")
    sorting = Sorting.of(sense, parts, uses.spots, model.probabilities[:, order])
    return replace(sorting, stability=model.stability[order].round(3).tolist())
