"""Tacit terms: one that fades from documents while the terms that imply it stay."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from scan_core.arrays import Floats, Ints
from scan_core.spans import Span
from scan_core.terms.change_points import Falls, Histories
from scan_core.terms.lexicon import NO_FORM, Lexicon
from scan_core.terms.trends import signed_g2

_IMPLIES = 0.5  # the least share of a sign's documents that held the term, before
_LIFT = 1.5  # over the share of all documents that did
_STAYS = 0.7  # the least part of its rate that a sign keeps
_LEAST_SHARED_DOCUMENTS = 5  # that had both the term and a sign
_LEAST_SHARED_PART = 0.05  # the same, as a part of the term's documents
_SIGNS_SCORED = 3  # a term's score is the mean weight of so many of its best signs
_SIGNS_LISTED = 5
_SURVEYED = 1500  # of the clearest falls
_LEAST_SCORE = 0.25  # for a term to be listed
_LONGEST = 600  # words in a typical document. That two terms share a longer one says too little of either


@dataclass(frozen=True)
class Sign:
    """A term that implies another. It is counted in documents, before and after the change."""

    unit: int
    before: int
    before_with_term: int
    after: int
    after_with_term: int


@dataclass(frozen=True)
class Tacit:
    unit: int
    score: float  # from 0 to 1
    period: Span  # the first after its fall
    signs: list[Sign]


@dataclass(frozen=True)
class _Counts:
    """(units,) the fields of a `Sign`, for all units at once."""

    before: Floats
    before_with_term: Floats
    after: Floats
    after_with_term: Floats

    def sign(self, unit: int) -> Sign:
        columns = self.before, self.before_with_term, self.after, self.after_with_term
        return Sign(int(unit), *(int(column[unit]) for column in columns))


def tacit_terms(histories: Histories) -> list[Tacit]:
    """The terms that came to go without saying, the likeliest first."""
    falls = histories.clear_falls()
    holders = histories.lexicon.by_document(falls.units[:_SURVEYED])
    candidates = (
        _tacit(histories, falls, fall, holders.indices[first:stop])
        for fall, (first, stop) in enumerate(pairwise(holders.indptr))
    )
    return sorted(filter(None, candidates), key=lambda tacit: -tacit.score)


def _tacit(histories: Histories, falls: Falls, fall: int, rows: Ints) -> Tacit | None:
    """A fallen term with the signs that imply it, or None if those are too weak. `rows` hold the term."""
    lexicon = histories.lexicon
    unit = int(falls.units[fall])
    onset = falls.onsets[fall]
    change_point = falls.change_points[fall]
    rows = rows[~histories.periods.too_coarse(lexicon.index.dates[rows])]
    periods = histories.periods.of(lexicon.index.dates[rows])
    early = rows[(periods >= onset) & (periods < change_point)]
    if not len(early) or np.median(lexicon.index.sizes[early]) > _LONGEST:
        return None

    text = lexicon.index.date_totals()
    documents = histories.periods.tally(text.dates, text.documents)
    base_rate = len(early) / documents[onset:change_point].sum()
    counts = _Counts(
        before=histories.holding[change_point] - histories.holding[onset],
        before_with_term=lexicon.holding(early.astype(np.int64)),
        after=histories.holding[-1] - histories.holding[change_point],
        after_with_term=lexicon.holding(rows[periods >= change_point].astype(np.int64)),
    )
    signs = _implying(counts, base_rate, len(early))
    signs = _other_terms(lexicon, signs, unit)
    signs = _there_all_along(histories, signs, counts.before, onset, change_point)
    signs, weights = _weighed(counts, signs, base_rate, len(early))
    score = float(weights[:_SIGNS_SCORED].sum() / _SIGNS_SCORED)
    if score < _LEAST_SCORE:
        return None
    return Tacit(unit, score, histories.periods[change_point], [counts.sign(sign) for sign in signs[:_SIGNS_LISTED]])


def _implying(counts: _Counts, base_rate: float, holders: int) -> Ints:
    """The units that mostly came with the term from its onset to its fall, and that stayed after that.

    `holders` documents had the term then, which is the share `base_rate` of all.
    """
    to_imply = max(_IMPLIES, _LIFT * base_rate) * counts.before
    to_matter = max(_LEAST_SHARED_DOCUMENTS, _LEAST_SHARED_PART * holders)
    growth = counts.after.sum() / counts.before.sum()
    implies = counts.before_with_term >= np.maximum(to_imply, to_matter)
    stays = counts.after >= _STAYS * growth * counts.before
    return np.flatnonzero(implies & stays)


def _other_terms(lexicon: Lexicon, signs: Ints, unit: int) -> Ints:
    """The signs that are terms of their own: no fragment of a longer one, and with no word of the fallen one."""
    words = lexicon.parts[unit][lexicon.parts[unit] != NO_FORM]
    shares_a_word = np.isin(lexicon.parts[signs], words).any(axis=1)
    return signs[~lexicon.fragments[signs] & ~shares_a_word]


def _there_all_along(histories: Histories, signs: Ints, before: Floats, onset: int, change_point: int) -> Ints:
    """The signs that are there in the first half of the term's high level, and in the second half of what follows."""
    end = len(histories.holding) - 1
    soon_after_onset = onset, (onset + change_point + 1) // 2
    long_after = (change_point + end) // 2, end
    for first, stop in (soon_after_onset, long_after):
        holding = histories.holding[stop] - histories.holding[first]
        signs = signs[holding[signs] >= _STAYS**2 * before[signs] * holding.sum() / before.sum()]
    return signs


def _weighed(counts: _Counts, signs: Ints, base_rate: float, holders: int) -> tuple[Ints, Floats]:
    """The signs that were surely tied to the term and now mostly lack it, with their weights, the weightiest first.

    A weight is the fall in the share of a sign's documents that have the term, times the root of the share of the
    term's documents that had the sign.
    """
    shared = counts.before_with_term[signs]
    share_before = shared.astype(float) / counts.before[signs]
    share_after = counts.after_with_term[signs].astype(float) / counts.after[signs]
    by_chance = 2 * np.log(len(counts.before))  # about the largest G² among that many unrelated units
    is_tied = signed_g2(shared.astype(float), counts.before[signs], base_rate) > by_chance
    is_sure = is_tied & (share_after < share_before / 2)
    weights = (share_before - np.maximum(share_after, base_rate)) * np.sqrt(shared / holders)
    order = np.argsort(-weights[is_sure], kind="stable")
    return signs[is_sure][order], weights[is_sure][order]
