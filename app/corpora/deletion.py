"""Deleting a corpus: its jobs, its rows, and its packs on this machine."""

import sqlalchemy as sa

from app.corpora.corpus import Corpus
from app.corpora.tables import corpora, segments
from app.jobs.service import cancel_all
from app.state.db import Database
from app.state.runtime import Runtime


def delete_corpus(corpus: Corpus) -> None:
    """Hide the corpus at once, then remove its rows in short transactions."""
    with corpus.db.write() as connection:
        cancel_all(connection, corpus.id)
        connection.execute(corpora.update().filter_by(id=corpus.id).values(name=None))
    corpus.runtime.cache.supersede(("index", corpus.id), None)
    clear_shelf(corpus.runtime)
    purge_deleted(corpus.db)


def clear_shelf(runtime: Runtime) -> None:
    """Remove this machine's packs of corpora that were deleted."""
    existing = sa.select(corpora.c.id).where(corpora.c.name.is_not(None))
    runtime.shelf.keep_only(lambda: {row.id for row in runtime.db.all(existing)})


def purge_deleted(db: Database) -> None:
    """Remove the rows of the corpora that have been hidden."""
    for corpus in db.all(sa.select(corpora.c.id).filter_by(name=None)):
        drop_segments(db, segments.c.corpus_id == corpus.id)
        db.execute(corpora.delete().filter_by(id=corpus.id))


def drop_segments(db: Database, *conditions: sa.ColumnElement[bool]) -> None:
    """Remove the segments that meet some conditions, with their documents, each in a transaction of its own."""
    for segment in db.all(sa.select(segments.c.id).where(*conditions)):
        db.execute(segments.delete().filter_by(id=segment.id).where(*conditions))
