"""What a corpus is made of."""

from itertools import groupby

import numpy as np

from app.corpora.schemas import GenreAmount, PeriodAmount, Reprint, Statistics
from app.corpora.service import Corpus
from app.schemas import Years
from scan_core.arrays import Bools
from scan_core.corpus.reprints import reprints

_LISTED = 100


def statistics(corpus: Corpus, interval_years: int | None) -> Statistics:
    index, periods = corpus.index, corpus.periods(interval_years, about=30)

    def amounts(rows: Bools) -> list[PeriodAmount]:
        counts = periods.tally(index.years[rows]).tolist(), periods.tally(index.years[rows], index.sizes[rows]).tolist()
        return [PeriodAmount(**vars(span), documents=d, tokens=t) for span, d, t in zip(periods, *counts, strict=True)]

    sizes, genres, whole = np.bincount(index.genres, (index.sizes + 1) * index.alive), [], amounts(index.alive)
    for genre in np.argsort(-sizes, kind="stable")[: min(_LISTED, np.count_nonzero(sizes))]:
        own = index.alive & (index.genres == genre)
        name = index.genre_names[genre] or None
        genres.append(GenreAmount(genre=name, documents=own.sum(), tokens=index.sizes[own].sum(), periods=amounts(own)))
    gaps = [list(run) for empty, run in groupby(whole, lambda period: not period.documents) if empty]
    groups = corpus.cached("reprints", lambda: reprints(index), lambda found: sum(120 + g.nbytes for g in found))
    return Statistics(
        periods=whole,
        genres=genres,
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
