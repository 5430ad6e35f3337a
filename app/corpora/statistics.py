"""What a corpus is made of."""

from itertools import groupby, pairwise
from typing import Any

import numpy as np

from app.api.periods import TimeSpan, period_fields, span_fields
from app.corpora.corpus import Corpus
from app.corpora.ends import end_fields
from app.corpora.schemas import GenreAmount, PeriodAmount, Reprint, Statistics
from scan_core.arrays import Ints, bounds_of, end_to_end
from scan_core.dates.ends import Ends
from scan_core.index.composition import largest_genres
from scan_core.index.index import Index
from scan_core.index.reprints import reprints
from scan_core.periods import Interval, Periods
from scan_core.spans import Span

_PeriodFields = list[dict[str, Any]]
_LISTED = 100  # genres, and groups of reprints
_COPIES_NAMED = 20  # in each group
_USUAL_PERIOD_COUNT = 30
_ARRAY_BYTES = 120  # of an array itself, beside its values


def statistics(corpus: Corpus, interval: Interval | None) -> Statistics:
    """How much text a corpus has in each period and genre, with its gaps and its reprints."""
    index = corpus.index
    periods = corpus.periods(interval, about=_USUAL_PERIOD_COUNT)
    totals = index.date_totals()
    documents = periods.tally(totals.dates, totals.documents)
    tokens = periods.tally(totals.dates, totals.tokens)
    fields = period_fields(periods, index.whole.date_totals().span_in(periods))
    reprint_groups = corpus.cached("reprints", lambda: reprints(index), _size_of_groups)
    return Statistics(
        periods=_amounts(fields, documents, tokens),
        genres=_genres(index, periods, fields),
        gaps=_gaps(periods, documents) if interval else _empty_stretches(index),
        reprinted=sum(len(group) - 1 for group in reprint_groups),
        reprints=_reprints(index, reprint_groups[:_LISTED]),
        parts_of_speech=[tag for tag in index.tags if tag],
        warnings=index.coarse_notice(periods),
    )


def _size_of_groups(groups: list[Ints]) -> int:
    return sum(_ARRAY_BYTES + group.nbytes for group in groups)


def _reprints(index: Index, groups: list[Ints]) -> list[Reprint]:
    """Groups of copies, from their rows in order of date."""
    sizes = [len(rows) for rows in groups]
    dates = index.dates[end_to_end(groups)]
    ends = Ends.of(dates, np.repeat(np.arange(len(groups)), sizes), len(groups))
    years = dates.years.tolist()
    return [
        Reprint(
            copies=len(rows),
            documents=[index.keys[row] for row in rows[:_COPIES_NAMED]],
            first_year=min(years[first:stop]),
            last_year=max(years[first:stop]),
            **end_fields(*ends[group]),
        )
        for group, (rows, (first, stop)) in enumerate(zip(groups, pairwise(bounds_of(sizes)), strict=True))
    ]


def _gaps(periods: Periods, documents: Ints) -> list[TimeSpan]:
    """The runs of periods that have no documents."""
    gaps = []
    for is_empty, run in groupby(range(periods.count), lambda period: not documents[period]):
        if is_empty:
            empty = list(run)
            gaps.append(TimeSpan(**span_fields(Span.of_days(periods[empty[0]].first_day, periods[empty[-1]].last_day))))
    return gaps


def _empty_stretches(index: Index) -> list[TimeSpan]:
    """The runs of years without text or, in a corpus of few years, of months, weeks or days."""
    unit = index.whole.time_unit
    dates = index.date_totals().dates
    span = index.whole.usual_span
    first, last = unit.numbers(span.first_day), unit.numbers(span.last_day)
    numbers = np.union1d(
        np.clip(unit.numbers(dates.days[unit.fits(dates)]), first - 1, last + 1), [first - 1, last + 1]
    ).tolist()
    return [
        TimeSpan(**span_fields(Span.of_days(unit.numbered(before + 1).first_day, unit.numbered(after - 1).last_day)))
        for before, after in pairwise(numbers)
        if after - before > 1
    ]


def _genres(index: Index, periods: Periods, fields: _PeriodFields) -> list[GenreAmount]:
    sizes = largest_genres(index, periods, _LISTED)
    return [
        GenreAmount(
            genre=index.genre_names[genre] or None,
            documents=documents.sum(),
            tokens=tokens.sum(),
            periods=_amounts(fields, documents, tokens),
        )
        for genre, documents, tokens in zip(sizes.genres, sizes.documents, sizes.tokens, strict=True)
    ]


def _amounts(fields: _PeriodFields, documents: Ints, tokens: Ints) -> list[PeriodAmount]:
    rows = zip(fields, documents.tolist(), tokens.tolist(), strict=True)
    return [PeriodAmount(**period, documents=count, tokens=size) for period, count, size in rows]
