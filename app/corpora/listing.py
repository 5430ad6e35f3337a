"""The list of a corpus's documents, by date and then by the code points of the id, on either database."""

import re

import numpy as np

from app.api.errors import InvalidError
from app.api.schemas import Page
from app.corpora.corpus import Corpus
from app.corpora.documents import document_infos, revisions
from app.corpora.schemas import DocumentInfo
from app.corpora.tables import documents
from scan_core.arrays import Ints
from scan_core.dates import Date
from scan_core.index.ordering import following, foremost
from scan_core.index.rows import numbers_of
from scan_core.spans import Span

_SKIP_CURSOR = re.compile(r"[0-9]{1,9}")  # how many documents to skip
_DOCUMENT_CURSOR = re.compile(r"d[0-9]{1,9}")  # the number of the revision after which to go on


def list_documents(corpus: Corpus, cursor: str | None, limit: int, years: Span | None) -> Page[DocumentInfo]:
    """One page of the list.

    Its `next` names its last document, so a later page costs no more, and changes between pages skip none.
    """
    rows = _rows_after(corpus, cursor, limit + 1, years)  # the extra one tells whether there is a next page
    numbers = numbers_of(corpus.index, rows).tolist()
    shown = numbers[:limit]
    infos = document_infos(corpus, shown)
    totals = corpus.index.date_totals()
    if years:
        totals = totals.during(years)
    return Page(
        items=[infos[number] for number in shown if number in infos],
        total=totals.documents.sum(),
        next=f"d{shown[-1]}" if len(numbers) > limit else None,
    )


def _rows_after(corpus: Corpus, cursor: str | None, count: int, years: Span | None) -> Ints:
    """The rows in the index of the first `count` documents after a cursor."""
    index = corpus.index
    if cursor is None:
        return following(index, None, count, years)
    if _SKIP_CURSOR.fullmatch(cursor):
        rows = np.flatnonzero(index.during(years))
        skipped = int(cursor)
        return rows[foremost(index, rows, skipped + count)[skipped:]]
    if _DOCUMENT_CURSOR.fullmatch(cursor):
        number = int(cursor.removeprefix("d"))
        if last := next(revisions(corpus, [number], [documents.c.date, documents.c.key]), None):
            return following(index, (Date(**last.date).first_and_last_day[0], last.key), count, years)
    raise InvalidError(f"The cursor {cursor[:20]!r} is none of this list's. Give a page's `next`, or leave it out.")
