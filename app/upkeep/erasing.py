"""Erasing the revisions that nothing shows any more: those of deleted documents, and replaced ones that nothing quotes.

Each keeps its number, date and size, on which the rates in older models rest. What was made of a revision goes first
and its text last, so a run that is cut short is finished by the next.
"""

import re
from collections.abc import Iterator
from itertools import groupby

import numpy as np
import sqlalchemy as sa
import zstandard

from app.categories.tables import classifiers
from app.change.tables import novelties
from app.corpora.documents import count_erasure
from app.corpora.segments import documents_in_segment, replace_arrays, segment_of
from app.corpora.tables import corpora, documents, removed, segment_arrays, segments
from app.dating.store import insert_pieces, joined_pieces
from app.dating.tables import dater_pieces, daters
from app.entries.drafts import erase_drafts
from app.entries.tables import edits
from app.senses.blobs import from_blob, to_blob
from app.senses.readings import StoredReadings, lock_readings
from app.senses.schemas import ModelSettings, fit_options
from app.senses.tables import former_keys, model_arrays, models, readings
from app.state.db import Database, Row, new_id
from app.surveys.store import unpacked
from app.surveys.tables import surveys
from app.watching.store import erase_alerts
from scan_core.archive import with_words_blanked
from scan_core.arrays import Ints
from scan_core.categories.stems import stems_of
from scan_core.documents import LABELS
from scan_core.index.segment import INDEX_VERSION, SegmentHead
from scan_core.senses.deletion import without_documents
from scan_core.senses.storage import documents_named_in, model_to_bytes
from scan_core.text.pipeline import Pipeline

_LABEL_IN_SUMMARY = re.compile(r"“[^”]*”|\([^)]*\)")
_LABEL_WORD = re.compile(r"[^\s,:()“”]++(?!:)")  # a part of speech has a colon after it
_BLANK_COLUMNS: dict[str, object] = {
    "text": zstandard.compress(b""),
    "annotation": None,
    "text_hash": 0,
    "meta": {},
    "target": None,
    "predicted_category": None,
    "is_erased": True,
    **dict.fromkeys(LABELS),
}


def erase(db: Database, corpus_id: int) -> int:
    """Erase a corpus's needless revisions, and count them. No job may be at work on a version that had them."""
    columns = documents.c.number, documents.c.segment_id, documents.c.is_deleted
    revisions = db.all(sa.select(*columns).where(removed(corpus_id), ~documents.c.is_erased).order_by(*columns))
    if not revisions:
        return 0
    [corpus] = db.all(corpora.select().filter_by(id=corpus_id))
    deleted = np.array([row.number for row in revisions if row.is_deleted], np.int64)
    erase_alerts(db, corpus_id, deleted)
    quoted = _clear_models(db, corpus_id, deleted)
    quoted.update(_quoted_by_surveys(db, corpus_id))
    needless = [row for row in revisions if row.is_deleted or row.number not in quoted]
    numbers_by_segment = {
        segment_id: [row.number for row in rows] for segment_id, rows in groupby(needless, lambda row: row.segment_id)
    }
    if needless:
        _clear_readings(db, corpus_id, np.array([row.number for row in needless]))
        erase_drafts(db, corpus_id, np.array([row.number for row in needless]))
        _clear_vocabularies(db, corpus, numbers_by_segment)
    for segment_id, numbers in numbers_by_segment.items():
        _erase_in_segment(db, corpus, segment_id, numbers)
    return len(needless)


def _one_by_one(db: Database, table: sa.Table, corpus_id: int) -> Iterator[Row]:
    """A corpus's rows of a table, which may be too large to hold together."""
    for (row_id,) in db.all(sa.select(table.c.id).filter_by(corpus_id=corpus_id)):
        yield from db.all(table.select().filter_by(id=row_id))


def _clear_models(db: Database, corpus_id: int, deleted: Ints) -> set[int]:
    """Store each model without the uses in some deleted revisions, and give the revisions that models quote."""
    quoted: set[int] = set()
    for row in _one_by_one(db, models, corpus_id):
        for (blob,) in db.all(sa.select(model_arrays.c.data).filter_by(model_id=row.id)):
            numbers = documents_named_in(blob)
            quoted.update(numbers.tolist())
            if not np.isin(numbers, deleted).any():
                continue
            options = fit_options(ModelSettings(**row.settings))
            model = without_documents(from_blob(blob, options), deleted, options)
            data = to_blob(model) if row.reader else model_to_bytes(model)  # an older one keeps its own vectors
            changes: dict[str, object] = {"uses": len(model.snippets), "forms": None}
            if len(model.snippets) < row.uses:
                changes["diagnostics"] = row.diagnostics | {"uses_erased": True}
            with db.write() as connection:
                connection.execute(model_arrays.update().filter_by(model_id=row.id).values(data=data))
                connection.execute(models.update().filter_by(id=row.id).values(changes))
    db.execute(
        novelties.delete().where(novelties.c.model_id.in_(sa.select(models.c.id).filter_by(corpus_id=corpus_id)))
    )
    return quoted


def _quoted_by_surveys(db: Database, corpus_id: int) -> Iterator[int]:
    for survey in _one_by_one(db, surveys, corpus_id):
        for findings in unpacked(survey.findings).values():
            usages = (usage for finding in findings for usage in (finding.reference, finding.focus))
            yield from (usage.place[0] for usage in usages if usage.place)


def _clear_readings(db: Database, corpus_id: int, numbers: Ints) -> None:
    """Drop the vectors and substitutes of the uses in some revisions."""
    for row in db.all(sa.select(readings.c.reader, readings.c.word).filter_by(corpus_id=corpus_id).distinct()):
        with db.write() as connection:
            lock_readings(connection, corpus_id)
            StoredReadings(corpus_id, row.reader, row.word).drop_documents(connection, numbers)


def _clear_vocabularies(db: Database, corpus: Row, numbers_by_segment: dict[int, list[int]]) -> None:
    """Take the words that only some revisions have out of the dater, the classifiers and the labels in histories."""
    tables = daters, classifiers, edits, former_keys
    if not any(db.first(sa.select(table.c.corpus_id).filter_by(corpus_id=corpus.id).limit(1)) for table in tables):
        return
    pipeline = Pipeline.from_dict(corpus.pipeline)
    kept_terms: set[str] = set()
    lost_terms: set[str] = set()
    for segment in _one_by_one(db, segments, corpus.id):
        numbers = set(numbers_by_segment.get(segment.id, ()))
        arrays = sa.select(segment_arrays.c.head).filter_by(segment_id=segment.id, index_version=INDEX_VERSION)
        if not numbers and (stored := db.first(arrays)):
            kept_terms.update(SegmentHead.from_bytes(stored.head).terms)
            continue
        rows = db.all(documents_in_segment(segment.id))
        for terms, is_lost in ((kept_terms, False), (lost_terms, True)):
            terms.update(segment_of([row for row in rows if (row.number in numbers) == is_lost], pipeline)[0].terms)
    lost_terms = (lost_terms | set(map(str.lower, lost_terms))) - kept_terms
    _clear_histories(db, corpus.id, lost_terms)
    for former in db.all(former_keys.select().filter_by(corpus_id=corpus.id)):
        if not lost_terms.isdisjoint(former.key.split(" ")):
            db.execute(former_keys.delete().filter_by(corpus_id=corpus.id, key=former.key))
    # Earlier rules may have given these two other terms, so they keep only those that the corpus still has.
    for dater in _one_by_one(db, daters, corpus.id):
        _clear_dater(db, dater, lost_terms, kept_terms)
    kept_stems = None
    for classifier in _one_by_one(db, classifiers, corpus.id):
        kept_stems = kept_stems or set(stems_of(kept_terms, pipeline))
        _clear_classifier(db, classifier, kept_stems)


def _without(label: str, lost_terms: set[str]) -> str:
    """The label of a sense, with an ellipsis for each lost term."""
    return _LABEL_WORD.sub(lambda word: "…" if {word[0], word[0].lower()} & lost_terms else word[0], label)


def _clear_histories(db: Database, corpus_id: int, lost_terms: set[str]) -> None:
    for edit in db.all(sa.select(edits.c.word, edits.c.version, edits.c.change).filter_by(corpus_id=corpus_id)):
        summary = edit.change.get("summary", "")
        if (cleared := _LABEL_IN_SUMMARY.sub(lambda label: _without(label[0], lost_terms), summary)) != summary:
            its_row = edits.update().filter_by(corpus_id=corpus_id, word=edit.word, version=edit.version)
            db.execute(its_row.values(change=edit.change | {"summary": cleared}))


def _clear_dater(db: Database, dater: Row, lost_terms: set[str], kept_terms: set[str]) -> None:
    words = [word | {"labels": [_without(label, lost_terms) for label in word["labels"]]} for word in dater.words]
    with db.write() as connection:
        blob = with_words_blanked(joined_pieces(connection, dater.id), "terms", lambda term: term not in kept_terms)
        connection.execute(dater_pieces.delete().filter_by(dater_id=dater.id))
        insert_pieces(connection, dater.id, blob)
        connection.execute(daters.update().filter_by(id=dater.id).values(words=words))


def _clear_classifier(db: Database, classifier: Row, kept_stems: set[str]) -> None:
    def is_lost(stem_or_pair: str) -> bool:
        return not kept_stems.issuperset(stem_or_pair.split(" "))

    listed = [term for term in classifier.report["modified_terms"] if not is_lost(term["term"])]
    report = classifier.report | {"modified_terms": listed}
    data = with_words_blanked(classifier.data, "stems", is_lost)
    db.execute(classifiers.update().filter_by(id=classifier.id).values(report=report, data=data))


def _erase_in_segment(db: Database, corpus: Row, segment_id: int, numbers: list[int]) -> None:
    """Blank some revisions, and index their segment again. A replaced one keeps its id and digest, for citations."""
    its_row = documents.update().filter_by(corpus_id=corpus.id, number=sa.bindparam("revision"))
    revisions = [{"revision": number} for number in numbers]
    with db.write() as connection:
        count_erasure(connection, corpus.id)
        connection.execute(segments.update().filter_by(id=segment_id).values(batch=new_id()))  # for new packs
        connection.execute(its_row.values(_BLANK_COLUMNS), revisions)
        connection.execute(its_row.where(documents.c.is_deleted).values(key="", digest=""), revisions)
        rows = connection.execute(documents_in_segment(segment_id)).all()
        replace_arrays(connection, rows, *segment_of(rows, Pipeline.from_dict(corpus.pipeline)))
