"""Temporal feature modification: where a term marks a category far more in one slice of time than it does overall,
it is replaced there by a pseudo-term of its own, `term+slice`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, Self

import numpy as np
from scipy.sparse import csr_array, hstack
from scipy.special import entr

from scan_core.arrays import Bools, Floats, Ints
from scan_core.days import Dates
from scan_core.periods import ONE_YEAR, Interval

_LEAST_DOCUMENTS = 2  # of the category and slice that hold the term
_NO_SLICE = -(10**9)  # of a date that is longer than a slice


@dataclass(frozen=True)
class Modification:
    """The first two fields are Liebscher's L and f. The others are the extensions proposed there."""

    top_terms: int = 20
    factor: float = 1.5
    measure: Literal["odds_ratio", "information_gain"] = "odds_ratio"  # what ranks the terms
    declines: bool = False  # also modify a category's top terms where their ratio falls by the factor
    competition: bool = False  # only modify a term where it marks another category than it does overall
    smoothing: float = 0.0  # the weight of each neighbouring slice's documents
    interval: Interval = ONE_YEAR  # of a slice
    keep_original: bool = False  # add the pseudo-term, and keep the term too

    def to_dict(self) -> dict[str, Any]:
        return vars(self) | {"interval": str(self.interval)}

    @classmethod
    def from_dict(cls, fields: Mapping[str, Any]) -> Self:
        """What `to_dict` gave. In place of `interval` there may be `interval_years`, as in format 1."""
        others = {name: value for name, value in fields.items() if name not in ("interval", "interval_years")}
        return cls(**others, interval=Interval.of(fields.get("interval") or fields["interval_years"]))


@dataclass(frozen=True)
class ModifiedTerms:
    """M terms, each in a slice of time where it has a pseudo-term. They are in order of slice, and then of term."""

    slices: Ints  # see `Interval.numbers`
    terms: Ints  # columns of the counts
    categories: Ints  # the one whose odds ratio moved furthest
    ratios: Floats  # that odds ratio in the slice, over the one for all time

    def __len__(self) -> int:
        return len(self.terms)

    @classmethod
    def joined(cls, parts: Sequence["ModifiedTerms"]) -> Self:
        return cls.from_table(np.concatenate([np.zeros((0, 4)), *(part.to_table() for part in parts)]))

    def to_table(self) -> Floats:
        """(M, 4) the fields side by side, as they are stored."""
        return np.stack([self.slices, self.terms, self.categories, self.ratios], axis=1)

    @classmethod
    def from_table(cls, table: Floats) -> Self:
        slices, terms, categories, ratios = table.T
        return cls(slices.astype(np.int64), terms.astype(np.int64), categories.astype(np.int64), ratios)


def odds_ratios(holding: Floats, sizes: Floats) -> Floats:
    """(C, V) p(1 - q) / (q(1 - p)) with Laplace smoothing, from the documents of each category that hold a term."""
    inside = (holding + 1) / (sizes[:, None] + 2)
    outside = (holding.sum(axis=0) - holding + 1) / (sizes.sum() - sizes[:, None] + 2)
    return inside * (1 - outside) / (outside * (1 - inside))


def information_gains(holding: Floats, sizes: Floats) -> Floats:
    """(C, V) the mutual information of holding a term and being in a category, in nats."""
    total = sizes.sum()
    with_term = holding.sum(axis=0)
    in_category = sizes[:, None]

    def entropy(*cells: Floats) -> Floats:
        return sum((entr(np.maximum(cell, 0) / total) for cell in cells), np.zeros(1))

    with_neither = total - in_category - with_term + holding
    joint = entropy(holding, in_category - holding, with_term - holding, with_neither)
    return entropy(with_term, total - with_term) + entropy(in_category, total - in_category) - joint


def terms_to_modify(counts: csr_array, dates: Dates, labels: Ints, options: Modification) -> ModifiedTerms:
    """The terms that get a pseudo-term in each slice, judged from (N, V) counts of labelled documents."""
    presence = counts.sign()
    slice_of_document = _slices(dates, options.interval)
    holding, sizes = _documents_by_category(presence, labels, np.ones(len(labels)))
    overall_ratios = odds_ratios(holding.toarray(), sizes)
    if options.declines:
        leads_overall = _is_leading(holding.toarray(), sizes, overall_ratios, options)
    else:
        leads_overall = np.zeros(overall_ratios.shape, bool)

    by_slice = []
    for time_slice in np.setdiff1d(slice_of_document, _NO_SLICE):
        distances = np.abs(slice_of_document - time_slice)
        weights = np.select([distances == 0, distances == 1], [1.0, options.smoothing])
        holding, sizes = _documents_by_category(presence, labels, weights)
        by_slice.append(_modified_in_slice(time_slice, holding, sizes, overall_ratios, leads_overall, options))
    return ModifiedTerms.joined(by_slice)


def with_pseudo_terms(counts: csr_array, dates: Dates, modified: ModifiedTerms, options: Modification) -> csr_array:
    """(N, V + M) the counts, with a column for each pseudo-term."""
    documents, terms = counts.shape
    entries = counts.tocoo()
    # A key stands for a term in a slice. Those of the modified terms are rising.
    modified_keys = modified.slices * terms + modified.terms
    entry_slices = _slices(dates, options.interval)[entries.row]
    entry_keys = entry_slices * terms + entries.col
    places = np.searchsorted(modified_keys, entry_keys)
    is_modified = np.append(modified_keys, np.iinfo(np.int64).max)[places] == entry_keys

    cells = entries.row[is_modified], places[is_modified].astype(np.int32)
    pseudo_terms = csr_array((entries.data[is_modified], cells), (documents, len(modified)))
    if not options.keep_original:
        cells = entries.row[~is_modified], entries.col[~is_modified]
        counts = csr_array((entries.data[~is_modified], cells), counts.shape)
    return hstack([counts, pseudo_terms], "csr")


def _slices(dates: Dates, interval: Interval) -> Ints:
    return np.where(interval.fits(dates), interval.numbers(dates.days), _NO_SLICE).astype(np.int64)


def _documents_by_category(presence: csr_array, labels: Ints, weights: Floats) -> tuple[csr_array, Floats]:
    """(C, V) the summed weights of each category's documents that hold each term, and (C,) of all its documents."""
    category_count = int(labels.max()) + 1
    rows = np.flatnonzero(weights)
    members = csr_array((weights[rows], (labels[rows], rows)), (category_count, len(labels)))
    return members @ presence, np.bincount(labels, weights, category_count).astype(float)


def _is_leading(holding: Floats, sizes: Floats, ratios: Floats, options: Modification) -> Bools:
    """(C, V) whether a term is among the `top_terms` that mark a category."""
    merits = ratios
    if options.measure != "odds_ratio":
        merits = np.where(ratios > 1, information_gains(holding, sizes), 0)
    merits = np.where(holding >= _LEAST_DOCUMENTS, merits, 0)
    top = np.argsort(-merits, axis=1, kind="stable")[:, : options.top_terms]
    is_top = np.zeros(merits.shape, bool)
    np.put_along_axis(is_top, top, True, axis=1)
    return is_top & (merits != 0)


def _modified_in_slice(
    time_slice: int,
    sparse_holding: csr_array,
    sizes: Floats,
    overall_ratios: Floats,
    leads_overall: Bools,
    options: Modification,
) -> ModifiedTerms:
    """The terms whose odds ratio for some category is far from the overall one in one slice."""
    terms = np.unique(sparse_holding.indices)
    holding = sparse_holding[:, terms].toarray()
    ratios = odds_ratios(holding, sizes)
    moves = ratios / overall_ratios[:, terms]

    has_moved = _is_leading(holding, sizes, ratios, options) & (moves >= options.factor)
    if options.declines:
        is_used_elsewhere = holding.sum(axis=0) - holding >= _LEAST_DOCUMENTS
        has_moved |= leads_overall[:, terms] & (moves <= 1 / options.factor) & is_used_elsewhere
    if options.competition:
        has_moved &= ratios.argmax(axis=0) != overall_ratios[:, terms].argmax(axis=0)

    moved = np.flatnonzero(has_moved.any(axis=0))
    distances = np.where(has_moved, 1 + np.abs(np.log(moves)), 0)  # the 1 puts any move above none
    categories = distances[:, moved].argmax(axis=0)
    return ModifiedTerms(np.full(len(moved), time_slice), terms[moved], categories, moves[categories, moved])
