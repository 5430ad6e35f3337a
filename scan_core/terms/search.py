"""Ranking documents for a query, with the paper's temporal term weighting beside TF-IDF and BM25."""

import re
from collections.abc import Sequence
from typing import Literal

import numpy as np

from scan_core.arrays import Floats, Ints
from scan_core.corpus.index import Index
from scan_core.corpus.queries import lost_characters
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
        forms = pipeline.forms(part)
        has_signs = (len(forms) > 1 and not re.search("['’]", part)) or lost_characters(part, index)  # 9/11 and C++
        return " " in part or bool(has_signs and pipeline.rules > 1) or any(pipeline.analyse(form)[1] for form in forms)

    telling = list(filter(is_telling, parts))
    if not 1 <= len(telling or parts) <= MAX_TERMS:
        raise InputError(f"A query needs from 1 to {MAX_TERMS} words or phrases.")
    return telling or parts


def slices(index: Index, width: int | None = None) -> Periods:
    """By default single years. Where most years have one document, slices wide enough to hold about ten."""
    years = index.years[index.alive]
    if width is None and np.median(np.unique(years, return_counts=True)[1]) < 2:
        return Periods.covering(index.span, about=max(len(years) // 10, 2))
    return Periods.covering(index.span, width, about=1000)


def scores(index: Index, counts: Sequence[Ints], weighting: Weighting, periods: Periods) -> Floats:
    """(rows,) given each term's count in each document. `ttw` is tf log(N(t) / n(t)) in the document's own slice."""
    groups = periods.of(index.years) * (weighting == "ttw")
    everything, total = np.bincount(groups, index.alive)[groups], np.zeros(len(groups))
    for own in counts:
        holding = np.maximum(np.bincount(groups, own > 0)[groups], 1)
        if weighting == "bm25":
            lengths = 1 - _B + _B * index.sizes / max(index.sizes[index.alive].mean(), 1)
            total += (
                np.log(1 + (everything - holding + 0.5) / (holding + 0.5)) * own * (_K1 + 1) / (own + _K1 * lengths)
            )
        else:
            total += own * np.log(np.maximum(everything, 1) / holding)
    return total


def standings(index: Index, counts: Sequence[Ints], periods: Periods) -> Ints:
    """(rows,) 1 for a likely seminal document, -1 for a likely late review, and else 0.

    Such a document holds every term, at least as often as the median match, in a slice where a third as many
    documents do so as in a later slice, or an earlier one. A slice is credited with the low end of its interval.
    """
    weights, groups = np.min(counts, axis=0), periods.of(index.years)
    if not weights.any():
        return np.zeros(len(groups), np.int64)
    holding, everything = (np.bincount(groups, own, periods.count) for own in (weights > 0, index.alive))
    shares, surely = np.maximum([holding - 0.5, holding - np.sqrt(holding)], 0) / np.maximum(everything, 1)
    earlier, later = np.maximum.accumulate(surely), np.maximum.accumulate(surely[::-1])[::-1]
    when = (later >= _PEAK * shares).astype(np.int64) - (earlier >= _PEAK * shares)
    before = holding.cumsum() / holding.sum()  # it must also lie in the first or last fifth of the matches
    when *= np.where(when > 0, before - holding / holding.sum() < 0.2, before > 0.8)
    return when[groups] * (weights >= np.median(weights[weights > 0]))
