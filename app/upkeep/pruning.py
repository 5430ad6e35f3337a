"""Removing what is no longer needed."""

import datetime
from typing import NamedTuple

import sqlalchemy as sa

from app.change.scores import forget_old
from app.corpora.deletion import clear_shelf, drop_segments, purge_deleted
from app.corpora.indexing import segments_of
from app.corpora.tables import corpora, documents, removed, segments
from app.dating.tables import pins
from app.jobs import files
from app.jobs.service import has_active_jobs
from app.jobs.tables import ACTIVE, file_chunks, jobs
from app.senses.readings import ALL_WORDS, lock_readings
from app.senses.tables import models, readings
from app.state.db import Database, Row, now
from app.state.runtime import Runtime
from app.surveys.store import drop_stray_pieces
from app.surveys.tables import surveys
from app.upkeep.erasing import erase

_UNCLAIMED = datetime.timedelta(hours=6)  # a file is stored before its job, so a young one may still get one
_MODELS_AT_ONCE = 100  # that one transaction deletes


def clear_leftovers(runtime: Runtime) -> None:
    """Remove old novelties, and what dead processes left: staged segments, stray files and half-deleted corpora."""
    db = runtime.db
    _drop_abandoned_segments(db)
    _discard_stray_files(db)
    drop_stray_pieces(db)
    purge_deleted(db)
    forget_old(db)


def _drop_abandoned_segments(db: Database) -> None:
    """Remove the staged segments whose job is no longer active."""
    for row in db.all(sa.select(segments.c.batch).filter_by(version=None).distinct()):
        job_id, _, _ = row.batch.partition("/")
        if not db.first(sa.select(jobs.c.id).where(jobs.c.id == job_id, jobs.c.status.in_(ACTIVE))):
            drop_segments(db, segments.c.batch == row.batch, segments.c.version.is_(None))


def _discard_stray_files(db: Database) -> None:
    """Remove the old files that belong to no active job, and are no job's result."""
    old_files = sa.select(file_chunks.c.file_id).where(file_chunks.c.created_at < now() - _UNCLAIMED).distinct()
    for row in db.all(old_files):
        job = db.first(sa.select(jobs.c.status, jobs.c.result).filter_by(id=files.job_of(row.file_id)))
        if job and job.status in ACTIVE:
            continue
        if job and job.result and job.result.get("file_id") == row.file_id:
            continue
        files.discard(db, row.file_id)


class Erasure(NamedTuple):
    revisions: int
    busy_corpora: list[str]  # which were passed over, since their jobs may still read or store what is to go


def erase_texts(runtime: Runtime, corpus_name: str | None = None) -> Erasure:
    """Erase the needless revisions of one corpus or of all, and remove this machine's files that held them."""
    db = runtime.db
    clear_leftovers(runtime)
    clear_shelf(runtime)
    revisions = 0
    busy_corpora = []
    for row in db.all(corpora.select().where(corpora.c.name == corpus_name if corpus_name else sa.true())):
        with db.read() as connection:
            has_revisions = connection.scalar(sa.select(sa.exists().where(removed(row.id), ~documents.c.is_erased)))
            is_busy = has_active_jobs(connection, row.id)
        if has_revisions and is_busy:
            busy_corpora.append(row.name)
            continue
        revisions += erase(db, row.id)
        runtime.shelf.keep_only_packs_of(row.id, segments_of(db, row.id, row.version))
    return Erasure(revisions, busy_corpora)


def prune_readings(db: Database, corpus_name: str | None = None) -> int:
    """Drop each word's readings by a reader that none of its models has, and count those words.

    A corpus with a job under way keeps them, since they may be that job's. Those of surveys go with the last one.
    """
    is_needed = sa.exists().where(
        models.c.corpus_id == readings.c.corpus_id,
        models.c.reader == readings.c.reader,
        models.c.readings_word == readings.c.word,
    ) | sa.exists().where(surveys.c.corpus_id == readings.c.corpus_id, readings.c.word == ALL_WORDS)
    words = 0
    for row in db.all(sa.select(corpora.c.id).where(corpora.c.name == corpus_name if corpus_name else sa.true())):
        with db.write() as connection:
            lock_readings(connection, row.id)
            if not has_active_jobs(connection, row.id):
                needless = readings.delete().filter_by(corpus_id=row.id).where(~is_needed)
                words += len(set(connection.scalars(needless.returning(readings.c.word))))
    return words


def prune_models(db: Database, keep: int, corpus: str | None = None) -> int:
    """Delete old models, and count them.

    Each word keeps its newest models of each context. Those that a dater pins, or may be about to, stay too.
    """
    rows = _needless_models(db, keep, corpus)
    for start in range(0, len(rows), _MODELS_AT_ONCE):
        batch = rows[start : start + _MODELS_AT_ONCE]
        with db.write() as connection:
            touch_corpora = corpora.update().where(corpora.c.id.in_({row.corpus_id for row in batch}))
            connection.execute(touch_corpora.values(stamp=corpora.c.stamp + 1))
            connection.execute(models.delete().where(models.c.id.in_([row.id for row in batch])))
    return len(rows)


def _needless_models(db: Database, keep: int, corpus: str | None) -> list[Row]:
    """The `id` and `corpus_id` of each model that `prune_models` deletes."""
    series = models.c.corpus_id, models.c.word, models.c.context, models.c.role
    age = sa.func.row_number().over(partition_by=series, order_by=models.c.number.desc())  # the newest has 1
    ranked = sa.select(models.c.id, models.c.corpus_id, models.c.role, age.label("age")).subquery()
    is_superseded = sa.and_(ranked.c.role == "word", ranked.c.age > keep)
    corpora_training_a_dater = sa.select(jobs.c.corpus_id).where(jobs.c.kind == "dater", jobs.c.status.in_(ACTIVE))
    is_unpinned = sa.and_(
        ranked.c.role == "dater",
        ranked.c.id.not_in(sa.select(pins.c.model_id)),
        ranked.c.corpus_id.not_in(corpora_training_a_dater),
    )
    query = sa.select(ranked).where(is_superseded | is_unpinned)
    if corpus:
        query = query.where(ranked.c.corpus_id.in_(sa.select(corpora.c.id).filter_by(name=corpus)))
    return db.all(query)
