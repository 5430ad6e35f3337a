"""Temporal feature modification: where a term marks a category far more in one slice of time than it does overall,
it is replaced there by a pseudo-term of its own, `term+slice`."""

from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from scipy.sparse import csr_array, hstack
from scipy.special import entr

from scan_core.arrays import Floats, Ints

_LEAST_DOCUMENTS = 2  # of the category and slice that hold the term


@dataclass(frozen=True)
class Modification:
    """The first two fields are the paper's L and f. The others are the extensions that it proposes."""

    top_terms: int = 20
    factor: float = 1.5
    measure: Literal["odds_ratio", "information_gain"] = "odds_ratio"  # what ranks the terms
    declines: bool = False  # also modify a category's top terms where their ratio falls by the factor
    competition: bool = False  # only modify a term where it marks another category than it does overall
    smoothing: float = 0.0  # the weight of each neighbouring slice's documents
    interval_years: int = 1
    keep_original: bool = False  # add the pseudo-term, and keep the term too


def odds_ratios(holding: Floats, sizes: Floats) -> Floats:
    """(C, V) p(1 - q) / (q(1 - p)) with Laplace smoothing, from the documents of each category that hold a term."""
    inside = (holding + 1) / (sizes[:, None] + 2)
    outside = (holding.sum(axis=0) - holding + 1) / (sizes.sum() - sizes[:, None] + 2)
    return inside * (1 - outside) / (outside * (1 - inside))


def information_gains(holding: Floats, sizes: Floats) -> Floats:
    """(C, V) the mutual information of holding a term and being in a category, in nats."""
    total, terms, inside = sizes.sum(), holding.sum(axis=0), sizes[:, None]

    def entropy(*cells: Floats) -> Floats:
        return sum((entr(np.maximum(cell, 0) / total) for cell in cells), np.zeros(1))

    joint = entropy(holding, inside - holding, terms - holding, total - inside - terms + holding)
    return entropy(terms, total - terms) + entropy(inside, total - inside) - joint


def choose(counts: csr_array, years: Ints, labels: Ints, options: Modification) -> Floats:
    """(M, 4) the slice, term, category and ratio to the overall odds ratio of each modification, by slice and term."""
    presence, slices, classes = counts.sign(), years // options.interval_years, int(labels.max()) + 1

    def tallied(weights: Floats) -> tuple[csr_array, Any]:
        rows = np.flatnonzero(weights)
        return csr_array((weights[rows], (labels[rows], rows)), (classes, len(labels))) @ presence, np.bincount(
            labels, weights, classes
        )

    def leaders(holding: Floats, sizes: Floats, ratios: Floats) -> tuple[Ints, Ints]:
        merit = ratios if options.measure == "odds_ratio" else information_gains(holding, sizes) * (ratios > 1)
        merit = merit * (holding >= _LEAST_DOCUMENTS)
        top = np.argsort(-merit, axis=1, kind="stable")[:, : options.top_terms]
        categories, places = np.nonzero(np.take_along_axis(merit, top, axis=1))
        return categories, top[categories, places]

    whole, whole_sizes = tallied(np.ones(len(labels)))
    overall = odds_ratios(whole.toarray(), whole_sizes)
    usual, found = leaders(whole.toarray(), whole_sizes, overall) if options.declines else None, [np.zeros((0, 4))]
    for own in np.unique(slices):
        sparse, sizes = tallied((slices == own) + options.smoothing * (np.abs(slices - own) == 1))
        terms = np.unique(sparse.indices)
        holding = sparse[:, terms].toarray()
        ratios = odds_ratios(holding, sizes)
        moves, moved = ratios / overall[:, terms], np.zeros(ratios.shape, bool)
        moved[leaders(holding, sizes, ratios)] = True
        moved &= moves >= options.factor
        if usual:
            tops = np.zeros(overall.shape, bool)
            tops[usual] = True
            moved |= (
                tops[:, terms] & (moves <= 1 / options.factor) & (holding.sum(axis=0) - holding >= _LEAST_DOCUMENTS)
            )
        if options.competition:
            moved &= ratios.argmax(axis=0) != overall[:, terms].argmax(axis=0)
        places = np.flatnonzero(moved.any(axis=0))
        best = (moved * (1 + np.abs(np.log(moves))))[:, places].argmax(axis=0)
        found.append(np.stack([np.full(len(places), own), terms[places], best, moves[best, places]], axis=1))
    return np.concatenate(found)


def modified(counts: csr_array, years: Ints, chosen: Floats, options: Modification) -> csr_array:
    """(N, V + M) the counts, with a column for each pseudo-term."""
    size, entries = counts.shape[1], counts.tocoo()
    keys = chosen[:, 0].astype(np.int64) * size + chosen[:, 1].astype(np.int64)
    own = years[entries.row].astype(np.int64) // options.interval_years * size + entries.col
    places = np.searchsorted(keys, own)
    hit = np.append(keys, np.iinfo(np.int64).max)[places] == own
    pseudo = csr_array(
        (entries.data[hit], (entries.row[hit], places[hit].astype(np.int32))), (counts.shape[0], len(keys))
    )
    if not options.keep_original:
        counts = csr_array((entries.data[~hit], (entries.row[~hit], entries.col[~hit])), counts.shape)
    return hstack([counts, pseudo], "csr")
