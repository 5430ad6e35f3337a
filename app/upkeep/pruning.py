"""Removing what is no longer needed."""

import datetime

import sqlalchemy as sa

from app.change.scores import forget_old
from app.corpora.service import drop_segments, purge_deleted
from app.corpora.tables import corpora, segments
from app.dating.tables import pins
from app.jobs import files
from app.jobs.tables import ACTIVE, file_chunks, jobs
from app.senses.tables import models
from app.state.db import Database, now
from app.state.runtime import Runtime
from app.surveys.store import drop_stray_pieces

_UNCLAIMED = datetime.timedelta(hours=6)  # a file is stored before its job, so a young one may still get one


def clear_leftovers(runtime: Runtime) -> None:
    """Remove old novelties, and what dead processes left: staged segments, stray files and half-deleted corpora."""
    db = runtime.db
    for row in db.all(sa.select(segments.c.batch).filter_by(version=None).distinct()):
        if not db.first(
            sa.select(jobs.c.id).where(jobs.c.id == row.batch.partition("/")[0], jobs.c.status.in_(ACTIVE))
        ):
            drop_segments(db, segments.c.batch == row.batch, segments.c.version.is_(None))
    for row in db.all(sa.select(file_chunks.c.file_id).where(file_chunks.c.created_at < now() - _UNCLAIMED).distinct()):
        job = db.first(sa.select(jobs.c.status, jobs.c.result).filter_by(id=row.file_id.partition("/")[0]))
        if job is None or (job.status not in ACTIVE and (job.result or {}).get("file_id") != row.file_id):
            files.discard(db, row.file_id)
    drop_stray_pieces(db)
    purge_deleted(db)
    forget_old(db)


def prune_models(db: Database, keep: int, corpus: str | None = None) -> int:
    """Keep each word's newest models of each context, and those that a dater pins or may be about to."""
    kinds = models.c.corpus_id, models.c.word, models.c.context, models.c.role
    age = sa.func.row_number().over(partition_by=kinds, order_by=models.c.number.desc())
    ranked = sa.select(models.c.id, models.c.corpus_id, models.c.role, age.label("age")).subquery()
    training = sa.select(jobs.c.corpus_id).where(jobs.c.kind == "dater", jobs.c.status.in_(ACTIVE))
    unpinned = ranked.c.id.not_in(sa.select(pins.c.model_id)) & ranked.c.corpus_id.not_in(training)
    query = sa.select(ranked).where(
        sa.or_((ranked.c.role == "word") & (ranked.c.age > keep), (ranked.c.role == "dater") & unpinned)
    )
    rows = db.all(
        query.where(ranked.c.corpus_id.in_(sa.select(corpora.c.id).filter_by(name=corpus))) if corpus else query
    )
    for start in range(0, len(rows), 100):
        own = rows[start : start + 100]
        with db.write() as connection:
            touched = corpora.update().where(corpora.c.id.in_({row.corpus_id for row in own}))
            connection.execute(touched.values(stamp=corpora.c.stamp + 1))
            connection.execute(models.delete().where(models.c.id.in_([row.id for row in own])))
    return len(rows)
