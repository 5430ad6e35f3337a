"""The list of a corpus's documents, by year and then by the code points of the id, on either database."""

import re

import numpy as np

from app.api.errors import InvalidError
from app.api.schemas import Page
from app.corpora.documents import brief_fields, revisions
from app.corpora.schemas import DocumentInfo
from app.corpora.service import Corpus
from app.corpora.tables import documents
from scan_core.arrays import Ints
from scan_core.corpus.index import numbers_of, year_totals
from scan_core.corpus.ordering import following, foremost
from scan_core.periods import Span

_WITHOUT_TEXT = [column for column in documents.c if column.name != "text"]
_CURSOR = re.compile(r"(?P<is_keyset>d?)(?P<number>[0-9]{1,9})")


def list_documents(corpus: Corpus, cursor: str | None, limit: int, years: Span | None) -> Page[DocumentInfo]:
    """A page's `next` names its last document, so a later page costs no more, and changes between pages skip none."""
    numbers = numbers_of(corpus.index, _rows_after(corpus, cursor, limit + 1, years)).tolist()
    shown = numbers[:limit]
    infos = {row.number: DocumentInfo(**brief_fields(row)) for row in revisions(corpus, shown, _WITHOUT_TEXT)}
    text = year_totals(corpus.index)
    return Page(
        items=[infos[number] for number in shown if number in infos],
        total=(text.during(years) if years else text).documents.sum(),
        next=f"d{shown[-1]}" if len(numbers) > limit else None,
    )


def _rows_after(corpus: Corpus, cursor: str | None, count: int, years: Span | None) -> Ints:
    """A cursor is `d` and the number of a document's revision, or else how many documents to skip."""
    index = corpus.index
    if cursor is None:
        return following(index, None, count, years)
    parts = _CURSOR.fullmatch(cursor)
    if parts and not parts["is_keyset"]:
        rows = np.flatnonzero(index.during(years))
        skipped = int(parts["number"])
        return rows[foremost(index, rows, skipped + count)[skipped:]]
    for last in revisions(corpus, [int(parts["number"])] if parts else [], [documents.c.year, documents.c.key]):
        return following(index, (last.year, last.key), count, years)
    raise InvalidError(f"The cursor {cursor[:20]!r} is none of this list's. Give a page's `next`, or leave it out.")
