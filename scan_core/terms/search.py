"""Ranking documents for a query, with the paper's temporal term weighting beside TF-IDF and BM25."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, Self

import numpy as np

from scan_core.arrays import Floats, Ints
from scan_core.corpus.index import Index, sizes_of, year_totals, years_of
from scan_core.corpus.queries import is_pattern, lost_characters
from scan_core.corpus.uses import DocumentCounts
from scan_core.errors import InputError
from scan_core.periods import Periods

Weighting = Literal["ttw", "tfidf", "bm25"]
MAX_TERMS = 20
_K1, _B = 1.2, 0.75
_PEAK = 3  # how many times as common a topic must be at another time, for a document to be early or late


def query_terms(query: str, index: Index) -> list[str]:
    """The words and "quoted phrases" of a query. Function words are dropped unless there is nothing else."""
    pipeline = index.pipeline
    parts = [phrase or word for phrase, word in re.findall(r'["“]([^"”]*)["”]|(\S+)', query)]
    parts = [part for part in parts if pipeline.forms(part)]

    def is_telling(part: str) -> bool:
        if is_pattern(part, index):
            return True
        forms = pipeline.forms(part)
        has_signs = (len(forms) > 1 and not re.search("['’]", part)) or lost_characters(part, index)  # 9/11 and C++
        return " " in part or bool(has_signs and pipeline.rules > 1) or any(pipeline.analyse(form)[1] for form in forms)

    telling = list(filter(is_telling, parts))
    if not 1 <= len(telling or parts) <= MAX_TERMS:
        raise InputError(f"A query needs from 1 to {MAX_TERMS} words or phrases.")
    return telling or parts


@dataclass(frozen=True)
class Matches:
    """The M living documents that hold any of a query's Q terms."""

    rows: Ints  # (M,) rising
    counts: Ints  # (Q, M)
    years: Ints  # (M,)

    @classmethod
    def of(cls, index: Index, terms: Sequence[DocumentCounts]) -> Self:
        rows = DocumentCounts.of(np.sort(np.concatenate([term.rows for term in terms]), kind="stable")).rows
        counts = np.zeros((len(terms), len(rows)), np.int32)
        for row, term in zip(counts, terms, strict=True):
            row[np.searchsorted(rows, term.rows)] = term.counts
        return cls(rows, counts, years_of(index, rows))


def slices(index: Index, width: int | None = None) -> Periods:
    """By default single years. Where most years have one document, slices wide enough to hold about ten."""
    span = index.span
    documents = year_totals(index).documents
    if width is None and len(documents) and np.median(documents) < 2:
        return Periods.covering(span, about=max(int(documents.sum()) // 10, 2))
    return Periods.covering(span, width, about=1000)


def scores(index: Index, matches: Matches, weighting: Weighting, periods: Periods) -> Floats:
    """(M,) the score of each match. `ttw` is tf log(N(t) / n(t)) in the document's own slice."""
    text = year_totals(index)
    groups = periods.of(matches.years) * (weighting == "ttw")
    everything = np.bincount(periods.of(text.years) * (weighting == "ttw"), text.documents)
    total = np.zeros(len(groups))
    if weighting == "bm25":
        lengths = 1 - _B + _B * sizes_of(index, matches.rows) / max(text.tokens.sum() / text.documents.sum(), 1)
    for counts in matches.counts:
        holding = np.maximum(np.bincount(groups, counts > 0, len(everything)), 1)
        if weighting == "bm25":
            rarity = np.log(1 + (everything - holding + 0.5) / (holding + 0.5))
            total += rarity[groups] * counts * (_K1 + 1) / (counts + _K1 * lengths)
        else:
            total += counts * np.log(np.maximum(everything, 1) / holding)[groups]
    return total


def standings(index: Index, matches: Matches, periods: Periods) -> Ints:
    """(M,) 1 for a likely seminal document, -1 for a likely late review, and else 0.

    Such a document holds every term, at least as often as the median match, in a slice where a third as many
    documents do so as in a later slice, or an earlier one. A slice is credited with the low end of its interval.
    """
    weights = matches.counts.min(axis=0)
    groups = periods.of(matches.years)
    if not weights.any():
        return np.zeros(len(groups), np.int64)
    text = year_totals(index)
    holding = np.bincount(groups, weights > 0, periods.count)
    everything = periods.tally(text.years, text.documents)
    shares, surely = np.maximum([holding - 0.5, holding - np.sqrt(holding)], 0) / np.maximum(everything, 1)
    earlier = np.maximum.accumulate(surely)
    later = np.maximum.accumulate(surely[::-1])[::-1]
    when = (later >= _PEAK * shares).astype(np.int64) - (earlier >= _PEAK * shares)
    before = holding.cumsum() / holding.sum()  # it must also lie in the first or last fifth of the matches
    when *= np.where(when > 0, before - holding / holding.sum() < 0.2, before > 0.8)
    return when[groups] * (weights >= np.median(weights[weights > 0]))
