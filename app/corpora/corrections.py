"""Correcting a document, which makes a new revision of it."""

from dataclasses import replace
from typing import Any

import sqlalchemy as sa

from app.api.errors import ConflictError, InvalidError
from app.corpora.corpus import Corpus
from app.corpora.documents import get_document, mark_removed
from app.corpora.schemas import WholeDocument
from app.corpora.staging import PreparedSegment, next_version, publish, stage, was_reindexed
from app.corpora.tables import documents, living
from app.state.db import new_id
from scan_core.corpus.documents import Document


def put_document(corpus: Corpus, key: str, record: Any) -> WholeDocument:
    """Make a new revision, unless the content is the same. Stored models go on quoting the old one."""
    if isinstance(record, dict):
        if record.get("id") is not None and str(record["id"]) != key:
            raise InvalidError(f"The body's id differs from {key!r} in the path. Leave it out.")
        record = record | {"id": key}
    document = Document.from_record(record)
    unchanged = sa.select(documents.c.key).where(living(corpus.id)).filter_by(key=document.key, digest=document.digest)
    if not corpus.db.first(unchanged):
        _publish_revision(corpus, document)
    return get_document(corpus, document.key)


def _publish_revision(corpus: Corpus, document: Document) -> None:
    """Add a document in a segment of its own, and remove any earlier revision, in one change of version."""
    segment = PreparedSegment.of(corpus, [document])
    batch = new_id()
    with corpus.db.write() as connection:
        version = next_version(connection, corpus)
        if was_reindexed(connection, corpus):
            raise ConflictError("The corpus was indexed again just now. Send the document once more.")
        totals = mark_removed(connection, corpus, document.key, version)
        stage(connection, corpus, batch, segment)
        publish(connection, batch, version)
        totals.add(segment.years_and_sizes)
        totals.save(connection, corpus.id)
    replace(corpus, version=version).warm_up()
