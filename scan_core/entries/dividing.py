"""Dividing one sense into sub-senses."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from scan_core.entries.sorting import Sorting
from scan_core.entries.view import View
from scan_core.errors import InputError
from scan_core.senses.engines.grain import divided
from scan_core.senses.exemplars import best_known, sorted_by, use_points
from scan_core.senses.fitting import MIN_USES
from scan_core.senses.options import FitOptions


def division(view: View, sense: str, parts: Sequence[str], options: FitOptions) -> Sorting:
    """A sorting of a sense's uses into `parts`, the largest first. Dates have no say, so they are not mere eras."""
    snippets = view.model.snippets
    in_sense = view.model.likeliest == view.ids.index(sense)
    if in_sense.sum() < MIN_USES:
        raise InputError(f"The sense has {in_sense.sum()} uses, and dividing needs {MIN_USES}. Split some off instead.")
    points = use_points(view.model)
    found = divided(points[best_known(snippets, in_sense)], len(parts), options.seed)
    probabilities = sorted_by(lambda _: found.probabilities, snippets, points, in_sense)
    sizes = np.bincount(probabilities.argmax(axis=1), minlength=len(parts))
    if not sizes.all():
        raise InputError(f"Its uses do not fall into {len(parts)} groups. Ask for fewer, or split some off instead.")
    order = np.argsort(-sizes, kind="stable")
    sorting = Sorting.of(sense, parts, snippets.spots[in_sense], probabilities[:, order])
    return replace(sorting, stability=found.stability[order].round(3).tolist())
