"""Choosing among the uses of a sense."""

from typing import Literal

import numpy as np

from scan_core.arrays import Bools, Ints, turns
from scan_core.senses.attestation import secure_uses
from scan_core.senses.model import SenseModel
from scan_core.senses.support import originals

UseOrder = Literal["earliest", "latest", "typical", "doubtful", "random", "spread"]
_LEAST_GAP, _GAP_RATIO = 15, 5  # years, and times the usual gap between the years that follow
_DOUBTFUL = 0.7  # a probability
_STRETCHES = 8
_STRETCH_TURNS = np.argsort([0, 7, 4, 2, 6, 1, 5, 3])  # both ends first, then the widest gap, so any few cover all


def ordered(model: SenseModel, chosen: Ints, order: UseOrder, sources: Ints, seed: int = 0) -> Ints:
    """Some uses, in an order. `sources` (N,) names each use's author or document."""
    if order in ("earliest", "latest"):
        return chosen[:: 1 if order == "earliest" else -1]
    if order == "random":
        return np.random.default_rng(seed).permutation(chosen)
    senses = model.likeliest[chosen]
    if order == "doubtful":
        return chosen[np.argsort(model.probabilities[chosen, senses], kind="stable")]
    merit = np.zeros(len(chosen))
    for sense in np.unique(senses):
        merit[senses == sense] = model.typicality(sense)[chosen[senses == sense]]
    chosen = chosen[np.argsort(-merit, kind="stable")]
    return chosen if order == "typical" or not len(chosen) else _spread(model, chosen, sources)


def isolated(model: SenseModel) -> Bools:
    """(N,) the uses from a sense's first one or two documents, where a long silence follows them."""
    found, years, documents = np.zeros(len(model.snippets), bool), model.snippets.years, model.snippets.documents
    for sense in np.unique(model.likeliest):
        own = model.likeliest == sense
        distinct = np.unique(years[own])
        gaps = np.diff(distinct)
        for at, gap in enumerate(gaps[:2]):
            early, usual = own & (years <= distinct[at]), np.median(gaps[at + 1 : at + 11]) if at + 1 < len(gaps) else 1
            if gap >= max(_LEAST_GAP, _GAP_RATIO * usual) and len(np.unique(documents[early])) <= 2 < own.sum():
                found |= early
    return found


def _spread(model: SenseModel, typical: Ints, sources: Ints) -> Ints:
    """Round by round, the best use of each stretch of years. A source waits for all others.

    Secure uses come first, and set the stretches, so a misread stray does not stand for a sense's beginning. Reprints
    come last.
    """
    years, is_secure = model.snippets.years[typical], secure_uses(model)[typical]
    is_doubtful = model.probabilities[typical, model.likeliest[typical]] < _DOUBTFUL
    is_reprint = originals(model.snippets)[typical] != typical
    ranks = np.select([is_reprint, is_doubtful, ~is_secure], [3, 2, 1], 0)
    life = years[is_secure] if is_secure.any() else years
    stretches = np.clip((years - life.min()) * _STRETCHES // max(np.ptp(life), 1), 0, _STRETCHES - 1)
    by_source = np.lexsort((turns(sources[typical]), ranks))
    stretches, ranks = stretches[by_source], ranks[by_source]
    return typical[by_source][np.lexsort((_STRETCH_TURNS[stretches], turns(stretches), ranks))]
