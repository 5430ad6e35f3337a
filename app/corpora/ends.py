"""The first and last dates that answers give beside their years."""

from collections.abc import Mapping
from typing import Any

import sqlalchemy as sa

from app.api.periods import span_fields
from app.corpora.corpus import Corpus
from app.corpora.schemas import UsualSpan
from app.corpora.tables import documents, living
from scan_core.dates.date import Date, as_array
from scan_core.dates.ends import first_and_last
from scan_core.dates.outliers import usual_span
from scan_core.days import Dates
from scan_core.spans import Span

_PARTS = "first_year", "last_year", "month", "day", "days"


def end_fields(first: Span, last: Span) -> dict[str, Any]:
    return {"first_date": first.label, "last_date": last.label}


def corpus_ends(corpus: Corpus, documents_by_year: Mapping[int, int]) -> dict[str, Any]:
    """The first and last date of a corpus, and its `usual_years`. They are read from the documents of those years."""
    if documents_by_year:
        usual = usual_span(documents_by_year)
        dates = _dates_in(corpus, {min(documents_by_year), usual.start, usual.end, max(documents_by_year)})
        if len(usual_dates := dates[usual.holds(dates)]):  # they may have been deleted meanwhile
            fields = {**span_fields(Span.around(usual_dates)), **end_fields(*first_and_last(usual_dates))}
            return end_fields(*first_and_last(dates)) | {"usual_years": UsualSpan(**fields)}
    return {"first_date": None, "last_date": None, "usual_years": None}


def _dates_in(corpus: Corpus, years: set[int]) -> Dates:
    """The distinct dates of the documents that count in some years."""
    parts = (documents.c.date[name].as_integer().label(name) for name in _PARTS)
    query = sa.select(*parts).distinct().select_from(documents).where(documents.c.year.in_(years), living(corpus.id))
    return as_array(Date(**row._asdict()) for row in corpus.db.all(query))
