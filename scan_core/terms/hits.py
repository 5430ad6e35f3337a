"""A page of a search: the best documents in order, and the stretch of each that shows why it matched."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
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
    matches = Offsets.joined(uses)
    centre = 0
    if len(matches) > 1:
        nearby = np.array([_count_near(of_term, matches.starts) for of_term in uses])  # (terms, matches)
        centre = int(np.argmax(_NEW_TERM_WORTH * (nearby > 0).sum(axis=0) + nearby.sum(axis=0)))
    start, end = words_around(text, int(matches.starts[centre]), int(matches.ends[centre]), _EXCERPT_REACH)
    inside = matches.take((matches.starts >= start) & (matches.ends <= end))
    highlights = zip((inside.starts - start).tolist(), (inside.ends - start).tolist(), strict=True)
    return Excerpt(start, text[start:end], sorted(highlights))


def _in_row(uses: Offsets, row: int) -> Offsets:
    return uses.take(slice(*uses.rows.searchsorted([row, row + 1])))


def _count_near(uses: Offsets, centres: Ints) -> Ints:
    """How many of some uses in one document begin within an excerpt's reach of each of some offsets."""
    firsts = uses.starts.searchsorted(centres - _EXCERPT_REACH)
    return uses.starts.searchsorted(centres + _EXCERPT_REACH) - firsts
