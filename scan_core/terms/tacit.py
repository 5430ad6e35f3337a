"""Tacit terms: one that fades from documents while the terms that imply it stay."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from scan_core.arrays import Ints
from scan_core.corpus.index import year_totals
from scan_core.terms.steps import Falls, Movements
from scan_core.terms.trends import surplus

_IMPLIES = 0.5  # the least share of a sign's documents that held the term, before
_LIFT = 1.5  # over the share of all documents that did
_STAYS = 0.7  # the least part of its rate that a sign keeps
_SURVEYED = 1500
_LEAST_SCORE = 0.25
_LONGEST = 600  # words in a typical document. That two terms share a longer one says too little of either


@dataclass(frozen=True)
class Sign:
    """A term that implies another. It is counted in documents, before and after the turn."""

    unit: int
    before: int
    before_with_term: int
    after: int
    after_with_term: int


@dataclass(frozen=True)
class Tacit:
    unit: int
    score: float  # from 0 to 1
    year: int
    signs: list[Sign]


def tacit_terms(movements: Movements) -> list[Tacit]:
    """Best first."""
    falls = movements.clear_falls()
    holders = movements.lexicon.by_document(falls.units[:_SURVEYED])
    found = (
        _tacit(movements, falls, step, holders.indices[first:stop])
        for step, (first, stop) in enumerate(pairwise(holders.indptr))
    )
    return sorted(filter(None, found), key=lambda item: -item.score)


def _tacit(movements: Movements, falls: Falls, step: int, rows: Ints) -> Tacit | None:
    lexicon, holding = movements.lexicon, movements.holding
    unit, start, turn = int(falls.units[step]), falls.heydays[step], falls.turns[step]
    text = year_totals(lexicon.index)
    documents = movements.periods.tally(text.years, text.documents)
    groups = movements.periods.of(lexicon.index.years[rows])
    early, late = rows[(groups >= start) & (groups < turn)], rows[groups >= turn]
    if not len(early) or np.median(lexicon.index.sizes[early]) > _LONGEST:
        return None
    both, still = (lexicon.holding(own.astype(np.int64)) for own in (early, late))
    before, after = holding[turn] - holding[start], holding[-1] - holding[turn]
    base, growth = len(early) / documents[start:turn].sum(), after.sum() / before.sum()
    signs = np.flatnonzero(
        (both >= np.maximum(max(_IMPLIES, _LIFT * base) * before, max(5, 0.05 * len(early))))
        & (after >= _STAYS * growth * before)
    )
    signs = signs[
        ~lexicon.fragments[signs]
        & ~np.isin(lexicon.parts[signs], lexicon.parts[unit][lexicon.parts[unit] >= 0]).any(axis=1)
    ]
    # A sign must be there all along: in the first half of the term's heyday, and in the second half of what follows.
    for low, high in ((start, (start + turn + 1) // 2), ((turn + len(holding) - 1) // 2, len(holding) - 1)):
        part = holding[high] - holding[low]
        signs = signs[part[signs] >= _STAYS**2 * before[signs] * part.sum() / before.sum()]
    was, now = both[signs].astype(float) / before[signs], still[signs].astype(float) / after[signs]
    tied = surplus(both[signs].astype(float), before[signs], base)
    sure = (tied > 2 * np.log(len(lexicon))) & (now < was / 2)
    weights = ((was - np.maximum(now, base)) * np.sqrt(both[signs] / len(early)))[sure]
    order = np.argsort(-weights, kind="stable")[:5]
    score = float(weights[order[:3]].sum() / 3)
    if score < _LEAST_SCORE:
        return None
    found = [
        Sign(int(own), *(int(counts[own]) for counts in (before, both, after, still))) for own in signs[sure][order]
    ]
    return Tacit(unit, score, movements.year(turn), found)
