"""What a corpus is made of."""

from itertools import groupby

from app.api.schemas import Years
from app.corpora.corpus import Corpus
from app.corpora.schemas import GenreAmount, PeriodAmount, Reprint, Statistics
from scan_core.arrays import Ints
from scan_core.index.composition import largest_genres
from scan_core.index.index import Index, year_totals
from scan_core.index.reprints import reprints
from scan_core.periods import Periods

_LISTED = 100  # genres, and groups of reprints
_COPIES_NAMED = 20  # in each group
_USUAL_PERIOD_COUNT = 30
_ARRAY_BYTES = 120  # of an array itself, beside its values


def statistics(corpus: Corpus, interval_years: int | None) -> Statistics:
    """How much text a corpus has in each period and genre, with its gaps and its reprints."""
    index = corpus.index
    periods = corpus.periods(interval_years, about=_USUAL_PERIOD_COUNT)
    totals = year_totals(index)
    documents = periods.tally(totals.years, totals.documents)
    tokens = periods.tally(totals.years, totals.tokens)
    amounts = _amounts(periods, documents, tokens)
    reprint_groups = corpus.cached("reprints", lambda: reprints(index), _size_of_groups)
    return Statistics(
        periods=amounts,
        genres=_genres(index, periods),
        gaps=_gaps(amounts),
        reprinted=sum(len(group) - 1 for group in reprint_groups),
        reprints=[_reprint(index, group) for group in reprint_groups[:_LISTED]],
        parts_of_speech=[tag for tag in index.tags if tag],
    )


def _size_of_groups(groups: list[Ints]) -> int:
    return sum(_ARRAY_BYTES + group.nbytes for group in groups)


def _reprint(index: Index, rows: Ints) -> Reprint:
    """A group of copies, from their rows in order of date."""
    return Reprint(
        copies=len(rows),
        documents=[index.keys[row] for row in rows[:_COPIES_NAMED]],
        first_year=index.years[rows[0]],
        last_year=index.years[rows[-1]],
    )


def _gaps(amounts: list[PeriodAmount]) -> list[Years]:
    """The runs of periods that have no documents."""
    gaps = []
    for is_empty, run in groupby(amounts, lambda period: not period.documents):
        if is_empty:
            periods = list(run)
            gaps.append(Years(start=periods[0].start, end=periods[-1].end))
    return gaps


def _genres(index: Index, periods: Periods) -> list[GenreAmount]:
    sizes = largest_genres(index, periods, _LISTED)
    return [
        GenreAmount(
            genre=index.genre_names[genre] or None,
            documents=documents.sum(),
            tokens=tokens.sum(),
            periods=_amounts(periods, documents, tokens),
        )
        for genre, documents, tokens in zip(sizes.genres, sizes.documents, sizes.tokens, strict=True)
    ]


def _amounts(periods: Periods, documents: Ints, tokens: Ints) -> list[PeriodAmount]:
    rows = zip(periods, documents.tolist(), tokens.tolist(), strict=True)
    return [PeriodAmount(**vars(span), documents=count, tokens=size) for span, count, size in rows]
