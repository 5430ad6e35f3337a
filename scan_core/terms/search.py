"""Ranking documents for a query, with Liebscher's temporal term weighting beside TF-IDF and BM25."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, Self

import numpy as np

from scan_core.arrays import Floats, Ints
from scan_core.days import Dates
from scan_core.errors import InputError
from scan_core.index.index import Index
from scan_core.index.rows import dates_of, sizes_of
from scan_core.index.totals import DateTotals
from scan_core.periods import MAX_PERIODS, Interval, Periods
from scan_core.targets.queries import is_pattern, lost_characters
from scan_core.targets.uses import DocumentCounts

Weighting = Literal["ttw", "tfidf", "bm25"]
MAX_TERMS = 20
SEMINAL = 1  # see `standings`
REVIEW = -1
_K1 = 1.2  # BM25: how soon further uses of a term stop counting
_B = 0.75  # BM25: how much a document's length counts against it
_DOCUMENTS_A_SLICE = 10  # in one that is shorter than a year, or longer because single years have too few
_SHORT_SLICES = tuple(map(Interval.of, ("1d", "1w", "1m", "3m")))
_PEAK = 3  # how many times as common a topic must be at another time, for a document to be early or late
_FIRST_MATCHES = 0.2  # the part of the matches among which a seminal document must lie
_LAST_MATCHES = 0.8  # and the part after which a review must


def query_terms(query: str, index: Index) -> list[str]:
    """The words and "quoted phrases" of a query. Function words are dropped unless there is nothing else."""
    parts = [phrase or word for phrase, word in re.findall(r'["“]([^"”]*)["”]|(\S+)', query)]
    parts = [part for part in parts if index.pipeline.forms(part)]
    terms = [part for part in parts if _is_telling(part, index)] or parts
    if not 1 <= len(terms) <= MAX_TERMS:
        raise InputError(f"A query needs from 1 to {MAX_TERMS} words or phrases.")
    return terms


def _is_telling(part: str, index: Index) -> bool:
    """Whether a part of a query is more than a function word."""
    if is_pattern(part, index) or " " in part:
        return True
    pipeline = index.pipeline
    forms = pipeline.forms(part)
    is_joined_by_signs = len(forms) > 1 and not re.search("['’]", part)  # as *9/11* is
    if is_joined_by_signs or lost_characters(part, index):  # *C++* loses some
        return True
    return any(is_content for _, is_content in map(pipeline.analyse, forms))


@dataclass(frozen=True)
class Matches:
    """The M living documents that hold any of a query's Q terms."""

    rows: Ints  # (M,) rising
    counts: Ints  # (Q, M)
    dates: Dates  # (M,)

    @classmethod
    def of(cls, index: Index, terms: Sequence[DocumentCounts]) -> Self:
        with_repeats = np.sort(np.concatenate([term.rows for term in terms]), kind="stable")
        rows = DocumentCounts.of(with_repeats).rows
        counts = np.zeros((len(terms), len(rows)), np.int32)
        for place, term in enumerate(terms):
            counts[place, np.searchsorted(rows, term.rows)] = term.counts
        return cls(rows, counts, dates_of(index, rows))


def slices(index: Index, interval: Interval | None = None) -> Periods:
    """The slices of time within which terms are weighted.

    By default they are single years. Where most years have one document, they are wide enough to hold about ten.
    A corpus of few years has the shortest slices, from its `time_unit` up, that mostly hold ten.
    """
    if interval is not None:
        return index.periods(interval)
    span = index.usual_span
    text = index.date_totals()

    def median_documents(periods: Periods) -> float:
        documents = periods.tally(text.dates, text.documents)
        return float(np.median(documents[documents > 0])) if documents.any() else 0

    for short in _SHORT_SLICES:
        if short.mean_days >= index.time_unit.mean_days:
            periods = Periods.covering(span, short)
            if median_documents(periods) >= _DOCUMENTS_A_SLICE:
                return periods
    years = Periods.covering(span, about=MAX_PERIODS)
    if median_documents(years) < 2:
        return Periods.covering(span, about=max(int(text.documents.sum()) // _DOCUMENTS_A_SLICE, 2))
    return years


def scores(index: Index, matches: Matches, weighting: Weighting, periods: Periods) -> Floats:
    """(M,) the score of each match. `ttw` is tf log(N(t) / n(t)) in the document's own slice.

    A document whose date is too coarse for a slice is weighted in the whole corpus, as all are by `tfidf`.
    """
    text = index.date_totals()
    if weighting == "bm25":
        return _bm25(matches, sizes_of(index, matches.rows), text)
    whole = periods.count  # the place of the whole corpus, after those of the slices
    slice_of_match = periods.of_or_beyond(matches.dates) if weighting == "ttw" else np.full(len(matches.rows), whole)
    documents = np.bincount(periods.of_or_beyond(text.dates), text.documents, whole + 1)
    documents[whole] = documents.sum()
    total = np.zeros(len(matches.rows))
    for counts in matches.counts:
        holding = np.bincount(slice_of_match, counts > 0, whole + 1)
        holding[whole] = holding.sum()
        rarity = np.log(np.maximum(documents, 1) / np.maximum(holding, 1))
        total += counts * rarity[slice_of_match]
    return total


def _bm25(matches: Matches, sizes: Ints, text: DateTotals) -> Floats:
    """(M,) the BM25 score of each match, given its number of tokens."""
    documents = text.documents.sum()
    mean_size = max(text.tokens.sum() / documents, 1)
    length_factors = 1 - _B + _B * sizes / mean_size
    total = np.zeros(len(sizes))
    for counts in matches.counts:
        holding = max(int(np.count_nonzero(counts)), 1)
        rarity = np.log(1 + (documents - holding + 0.5) / (holding + 0.5))
        total += rarity * counts * (_K1 + 1) / (counts + _K1 * length_factors)
    return total


def standings(index: Index, matches: Matches, periods: Periods) -> Ints:
    """(M,) `SEMINAL` for a likely seminal document, `REVIEW` for a likely late review, and else 0.

    Such a document holds every term, at least as often as the median match, in a slice where a third as many
    documents do so as in a later slice, or an earlier one. A slice is credited with the low end of its interval.
    """
    weights = matches.counts.min(axis=0)  # 0 unless it holds every term
    slice_of_match = periods.of_or_beyond(matches.dates)
    holding = np.bincount(slice_of_match, weights > 0, periods.count + 1)[:-1]
    if not holding.any():
        return np.zeros(len(weights), np.int64)
    text = index.date_totals()
    documents = np.bincount(periods.of_or_beyond(text.dates), text.documents, periods.count + 1)[:-1]
    of_slices = np.append(_slice_standings(holding, documents), 0)  # a date that is too coarse gives none
    is_weighty = weights >= np.median(weights[weights > 0])
    return np.where(is_weighty, of_slices[slice_of_match], 0)


def _slice_standings(holding: Ints, documents: Ints) -> Ints:
    """(T,) the standing that each slice gives, from how many of its documents hold every term."""
    shares = np.maximum(holding - 0.5, 0) / np.maximum(documents, 1)
    sure_shares = np.maximum(holding - np.sqrt(holding), 0) / np.maximum(documents, 1)
    peaks_earlier = np.maximum.accumulate(sure_shares) >= _PEAK * shares
    peaks_later = np.maximum.accumulate(sure_shares[::-1])[::-1] >= _PEAK * shares

    matches_to_end = holding.cumsum() / holding.sum()
    matches_to_start = matches_to_end - holding / holding.sum()
    is_seminal = peaks_later & ~peaks_earlier & (matches_to_start < _FIRST_MATCHES)
    is_review = peaks_earlier & ~peaks_later & (matches_to_end > _LAST_MATCHES)
    return np.select([is_seminal, is_review], [SEMINAL, REVIEW], 0)
