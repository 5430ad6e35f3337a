"""A page of a search: the best documents in order, and the stretch of each that shows why it matched."""

from bisect import bisect_left
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Literal, Self

import numpy as np

from scan_core.arrays import Bools, Ints
from scan_core.index.index import Index
from scan_core.index.ordering import foremost
from scan_core.periods import Interval
from scan_core.spans import Span
from scan_core.targets.offsets import Offsets
from scan_core.targets.uses import DocumentCounts, Uses
from scan_core.terms.search import REVIEW, SEMINAL, Matches, Weighting, scores, slices, standings
from scan_core.text.passages import words_around

Standing = Literal["seminal", "review"]
_STANDINGS: dict[int, Standing] = {SEMINAL: "seminal", REVIEW: "review"}
_TIED_DECIMALS = 9  # scores that agree so far are equal, and the document with more uses leads
_EXCERPT_REACH = 120  # characters on each side of an excerpt's central match
_MOST_CENTRES = 1000  # matches in one document that are tried as the centre of its excerpt
_NEW_TERM_WORTH = 100  # in an excerpt, a further term of the query counts as much as so many further uses


@dataclass(frozen=True)
class SearchTerm:
    """The uses that count for one term of a query."""

    counts: DocumentCounts
    offsets_in: Callable[[Ints], Offsets]  # gives at least the uses in some rising rows, in order

    @classmethod
    def of_uses(cls, uses: Uses, index: Index) -> Self:
        return cls(uses.by_document, lambda rows: uses.in_text(index, uses.within(rows)))

    @classmethod
    def of_offsets(cls, uses: Offsets) -> Self:
        return cls(DocumentCounts.of(uses.rows), lambda rows: uses)


@dataclass(frozen=True)
class Hit:
    """A document that matches."""

    row: int
    date: Span
    score: float
    counts: dict[str, int]  # of each term of the query
    standing: Standing | None  # well before its topic's peak, or well after
    uses: list[Offsets]  # of each term, in this document


@dataclass(frozen=True)
class Excerpt:
    start: int  # its offset in the document
    text: str
    highlights: list[tuple[int, int]]  # the start and end of each match in `text`


def search(
    index: Index,
    terms: Mapping[str, SearchTerm],
    allowed: Bools,
    page: slice,
    weighting: Weighting = "ttw",
    interval: Interval | None = None,
) -> tuple[list[Hit], int]:
    """A page of the `allowed` documents that hold any of some terms, the best first, and the number of all such.

    Scores are those in the whole index, whichever documents are allowed.
    """
    periods = slices(index, interval)
    matches = Matches.of(index, [term.counts for term in terms.values()])
    match_scores = scores(index, matches, weighting, periods)
    match_standings = standings(index, matches, periods)

    wanted = np.flatnonzero(allowed[matches.rows])
    merits = match_scores[wanted].round(_TIED_DECIMALS), matches.counts.sum(axis=0)[wanted]
    shown = wanted[foremost(index, matches.rows[wanted], page.stop, merits)[page]]
    offsets = [term.offsets_in(np.sort(matches.rows[shown])) for term in terms.values()]
    dates = matches.dates[shown]
    hits = [
        Hit(
            row=int(matches.rows[match]),
            date=Span.of_days(first_day, last_day),
            score=float(match_scores[match]),
            counts=dict(zip(terms, matches.counts[:, match].tolist(), strict=True)),
            standing=_STANDINGS.get(match_standings[match]),
            uses=[_in_row(uses, matches.rows[match]) for uses in offsets],
        )
        for match, first_day, last_day in np.transpose([shown, dates.first_days, dates.last_days]).tolist()
    ]
    return hits, len(wanted)


def best_excerpt(text: str, uses: Sequence[Offsets]) -> Excerpt:
    """The stretch of a document that holds the most of a query's terms, given each term's uses there."""
    starts_by_term = [of_term.starts.tolist() for of_term in uses]
    ends_by_term = [of_term.ends.tolist() for of_term in uses]
    matches = list(zip(chain(*starts_by_term), chain(*ends_by_term), strict=True))

    def merit(match: tuple[int, int]) -> int:
        nearby = [_count_near(starts, match[0]) for starts in starts_by_term]
        return sum(_NEW_TERM_WORTH + count for count in nearby if count)

    centres = matches[:: 1 + len(matches) // _MOST_CENTRES]
    start, end = words_around(text, *max(centres, key=merit), _EXCERPT_REACH)
    highlights = [(first - start, stop - start) for first, stop in matches if start <= first and stop <= end]
    return Excerpt(start, text[start:end], sorted(highlights))


def _in_row(uses: Offsets, row: int) -> Offsets:
    return uses.take(slice(*uses.rows.searchsorted([row, row + 1])))


def _count_near(starts: list[int], centre: int) -> int:
    """How many of some uses in one document begin within an excerpt's reach of an offset."""
    return bisect_left(starts, centre + _EXCERPT_REACH) - bisect_left(starts, centre - _EXCERPT_REACH)
