"""What a corpus is made of."""

from itertools import groupby

import numpy as np

from app.api.schemas import Years
from app.corpora.schemas import GenreAmount, PeriodAmount, Reprint, Statistics
from app.corpora.service import Corpus
from scan_core.arrays import Ints
from scan_core.corpus.index import Index, year_totals
from scan_core.corpus.reprints import reprints
from scan_core.periods import Periods

_LISTED = 100


def statistics(corpus: Corpus, interval_years: int | None) -> Statistics:
    index = corpus.index
    periods = corpus.periods(interval_years, about=30)
    text = year_totals(index)
    whole = _amounts(periods, periods.tally(text.years, text.documents), periods.tally(text.years, text.tokens))
    gaps = [list(run) for empty, run in groupby(whole, lambda period: not period.documents) if empty]
    groups = corpus.cached("reprints", lambda: reprints(index), lambda found: sum(120 + g.nbytes for g in found))
    return Statistics(
        periods=whole,
        genres=_genres(index, periods),
        gaps=[Years(start=run[0].start, end=run[-1].end) for run in gaps],
        reprinted=sum(len(group) - 1 for group in groups),
        reprints=[
            Reprint(
                copies=len(group),
                documents=[index.keys[row] for row in group[:20]],
                first_year=index.years[group[0]],
                last_year=index.years[group[-1]],
            )
            for group in groups[:_LISTED]
        ],
        parts_of_speech=[tag for tag in index.tags if tag],
    )


def _genres(index: Index, periods: Periods) -> list[GenreAmount]:
    """The largest genres, counted in one pass over the documents."""
    sizes = np.bincount(index.genres, (index.sizes + 1) * index.alive)
    largest = np.argsort(-sizes, kind="stable")[: min(_LISTED, np.count_nonzero(sizes))]
    places = np.full(len(sizes), len(largest))  # the others share one more place
    places[largest] = np.arange(len(largest))
    cells = places[index.genres] * periods.count + periods.of(index.years)
    documents, tokens = (
        np.bincount(cells, weights, (len(largest) + 1) * periods.count).astype(np.int64).reshape(-1, periods.count)
        for weights in (index.alive, index.sizes * index.alive)
    )
    return [
        GenreAmount(
            genre=index.genre_names[genre] or None,
            documents=documents[place].sum(),
            tokens=tokens[place].sum(),
            periods=_amounts(periods, documents[place], tokens[place]),
        )
        for place, genre in enumerate(largest)
    ]


def _amounts(periods: Periods, documents: Ints, tokens: Ints) -> list[PeriodAmount]:
    rows = zip(periods, documents.tolist(), tokens.tolist(), strict=True)
    return [PeriodAmount(**vars(span), documents=count, tokens=size) for span, count, size in rows]
