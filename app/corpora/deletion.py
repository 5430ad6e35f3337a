"""Deleting a corpus: its keys, its jobs and their files, its rows, and its packs on this machine."""

import sqlalchemy as sa

from app.access.keys import revoke_keys_of
from app.api.errors import ConflictError
from app.corpora.corpus import Corpus, unknown_corpus
from app.corpora.tables import corpora, segments
from app.jobs import files
from app.jobs.service import has_active_jobs, lock_jobs_of, remove_jobs_of
from app.state.db import Database
from app.state.runtime import Runtime


def delete_corpus(corpus: Corpus, only_if_unused: bool = False) -> None:
    """Hide the corpus at once, then remove its rows in short transactions.

    `only_if_unused` takes back its creation instead: it is refused if anything has been stored or is under way, and a
    key that was made for its name stays.
    """
    with corpus.db.write() as connection:
        lock_jobs_of(connection, corpus.id)
        hiding = corpora.update().filter_by(id=corpus.id, name=corpus.name).values(name=None)
        stamp = connection.scalar(hiding.returning(corpora.c.stamp))
        if stamp is None:
            raise unknown_corpus(corpus.name)
        if not only_if_unused:
            revoke_keys_of(connection, corpus.name)
        elif stamp or has_active_jobs(connection, corpus.id):
            raise ConflictError(f"The corpus {corpus.name!r} is in use. Leave out `only_if_unused` to delete it.")
        job_ids = remove_jobs_of(connection, corpus.id)
    corpus.runtime.cache.supersede(("index", corpus.id), None)
    clear_shelf(corpus.runtime)
    files.discard_all(corpus.db, set(job_ids))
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
