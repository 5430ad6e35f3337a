"""Single documents: reading and removing them, and quoting from them."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import numpy as np
import sqlalchemy as sa

from app.api.errors import BusyError, NotFoundError
from app.corpora.corpus import Corpus
from app.corpora.schemas import DocumentInfo, Quotation, WholeDocument
from app.corpora.segments import has_lemmas, text_of
from app.corpora.staging import next_version
from app.corpora.tables import WITH_TEXT, WITHOUT_TEXT, corpora, documents, living, removed
from app.corpora.totals import TotalsChange
from app.state.db import Row
from scan_core.arrays import Bools, Ints
from scan_core.targets.snippets import Place
from scan_core.text.passages import sentence_around, words_around

QUOTATION_WIDTH = 100  # characters a side
MAX_SHOWN_META = 10_000  # characters of JSON, where a document is one of many
_ROWS_AT_ONCE = 200
_OPENING_CHARACTERS = 70
_SHOWN_AS_STORED = ("year", "title", "author", "genre", "category", "predicted_category", "meta", "target", "tokens")


def get_document(corpus: Corpus, key: str) -> WholeDocument:
    row = corpus.db.first(sa.select(*WITH_TEXT).where(living(corpus.id), documents.c.key == key))
    if row is None:
        raise _unknown(corpus, key)
    return WholeDocument(**_fields(row), opening=_opening(row), text=text_of(row))


def document_infos(corpus: Corpus, numbers: Iterable[int]) -> dict[int, DocumentInfo]:
    """Some revisions as a list shows them, by number. Only the texts of those without a title are read."""
    text = sa.case((sa.func.coalesce(documents.c.title, "") == "", documents.c.text)).label("text")
    rows = revisions(corpus, numbers, [*WITHOUT_TEXT, text])
    return {row.number: DocumentInfo(**brief_fields(row), opening=_opening(row)) for row in rows}


def _opening(row: Row) -> str | None:
    if row.title:
        return None
    text = text_of(row).lstrip()
    _, stop = words_around(text, 0, 0, _OPENING_CHARACTERS)
    return " ".join(text[:stop].split()) + ("…" if text[stop:].strip() else "")


def delete_document(corpus: Corpus, key: str) -> None:
    """Take a document, with all its revisions, out of every version of the corpus and so out of every model."""
    with corpus.db.write() as connection:
        version = next_version(connection, corpus)
        totals = mark_removed(connection, corpus, key, version)
        if not totals.documents:
            raise _unknown(corpus, key)
        totals.save(connection, corpus.id)
        its_revisions = documents.update().where(removed(corpus.id), documents.c.key == key)
        connection.execute(its_revisions.values(is_deleted=True))
        count_erasure(connection, corpus.id)
    corpus.warm_up_next()


def count_erasure(connection: sa.Connection, corpus_id: int) -> None:
    """Make all that is cached of a corpus stale, that of its past versions too."""
    counters = {counter: counter + 1 for counter in (corpora.c.stamp, corpora.c.erasures)}
    connection.execute(corpora.update().filter_by(id=corpus_id).values(counters))


def quotable(corpus: Corpus, places: Sequence[Place]) -> list[Place]:
    """Those of some places whose text has been neither deleted nor erased."""
    columns = documents.c.number, documents.c.is_deleted, documents.c.is_erased
    rows = revisions(corpus, [number for number, _, _ in places], columns)
    kept = {row.number for row in rows if not (row.is_deleted or row.is_erased)}
    return [place for place in places if place[0] in kept]


def key_of(corpus: Corpus, number: int) -> str:
    """The id of the document of which a revision has this number."""
    index = corpus.index
    return index.keys[int(index.rows_of(np.array(number)))]


def revisions(corpus: Corpus, numbers: Iterable[int], columns: Sequence[Any] = WITH_TEXT) -> Iterator[Row]:
    """Document revisions in order of number, removed ones too."""
    wanted = sorted({int(number) for number in numbers})
    query = sa.select(*columns).where(documents.c.corpus_id == corpus.id).order_by(documents.c.number)
    for start in range(0, len(wanted), _ROWS_AT_ONCE):
        yield from corpus.db.all(query.where(documents.c.number.in_(wanted[start : start + _ROWS_AT_ONCE])))


def lemmatised(corpus: Corpus, numbers: Ints) -> Bools:
    """For each of some revisions, whether its file brought lemmas."""

    def load() -> Ints:
        query = sa.select(documents.c.number).filter_by(corpus_id=corpus.id).where(documents.c.annotation.is_not(None))
        return np.array([row.number for row in corpus.db.all(query)], np.int64)

    if not len(numbers):
        return np.zeros(0, bool)
    annotated = corpus.whole.cached("annotated", load, lambda annotated: annotated.nbytes)
    rows = revisions(corpus, np.intersect1d(numbers, annotated), [documents.c.number, documents.c.annotation])
    return np.isin(numbers, [row.number for row in rows if has_lemmas(row.annotation)])


def texts_at(corpus: Corpus, places: Iterable[Place]) -> Iterator[tuple[Place, Row, str]]:
    """Each distinct place in sorted order, with its document and that document's text."""
    places_by_document: dict[int, list[Place]] = defaultdict(list)
    for number, start, end in sorted(set(places)):
        places_by_document[number].append((number, start, end))
    for row in revisions(corpus, places_by_document):
        text = text_of(row)
        for place in places_by_document[row.number]:
            yield place, row, text


def quote(
    corpus: Corpus, places: Sequence[Place], width: int = QUOTATION_WIDTH, sentences: bool = False
) -> list[Quotation]:
    """Quote each place with its whole sentence, or with up to `width` characters a side, cut between words."""
    quotations = {}
    fields_by_document: dict[int, dict[str, Any]] = {}
    for (number, start, end), row, text in texts_at(corpus, places):
        if row.is_deleted or row.is_erased:
            raise BusyError("A document was deleted just now.")
        if number not in fields_by_document:
            fields_by_document[number] = brief_fields(row)
        if sentences:
            first, stop = sentence_around(text, start, end)
        else:
            first, stop = words_around(text, start, end, width)
        quotations[number, start, end] = Quotation(
            **fields_by_document[number],
            document=row.key,
            start=start,
            end=end,
            left=text[first:start],
            match=text[start:end],
            right=text[end:stop],
        )
    if len(quotations) < len(set(places)):
        raise NotFoundError(f"The corpus {corpus.name!r} was deleted. Create it again.")
    return [quotations[place] for place in places]


def mark_removed(connection: sa.Connection, corpus: Corpus, key: str, version: int) -> TotalsChange:
    """Mark a document as removed in a version, and give what that takes from the totals: nothing, if there is none."""
    update = documents.update().where(living(corpus.id), documents.c.key == key).values(removed_in=version)
    totals = TotalsChange()
    totals.remove(connection.execute(update.returning(documents.c.year, documents.c.tokens)))
    return totals


def brief_fields(row: Row) -> dict[str, Any]:
    """A document's fields as a list or a quotation shows them."""
    meta = brief_meta(row.meta)
    return _fields(row) | {"meta": meta, "meta_is_cut": meta is not row.meta}


def brief_meta(meta: dict[str, Any]) -> dict[str, Any]:
    """`meta` itself if it is small. Otherwise its smallest fields, and an ellipsis for each other that has room."""
    sizes = {name: len(json.dumps({name: value})) for name, value in meta.items()}
    if sum(sizes.values()) <= MAX_SHOWN_META:
        return meta
    room = MAX_SHOWN_META
    kept = {}
    for name in sorted(meta, key=sizes.__getitem__):
        kept_value = meta[name] if sizes[name] <= room else "…"
        room -= len(json.dumps({name: kept_value}))
        if room < 0:
            break
        kept[name] = kept_value
    return {name: kept[name] for name in meta if name in kept}


def _fields(row: Row) -> dict[str, Any]:
    return {"id": row.key, "date": row.date["written"], **{name: getattr(row, name) for name in _SHOWN_AS_STORED}}


def _unknown(corpus: Corpus, key: str) -> NotFoundError:
    return NotFoundError(f"There is no document {key!r}. GET /v1/corpora/{corpus.name}/documents lists them.")
