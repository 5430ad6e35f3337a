"""The job that brings a corpus up to the latest rules.

Each segment gets new arrays beside its old ones, and one change of version puts them to use. The old ones stay, since
earlier models go on reading the corpus as they saw it.
"""

from dataclasses import asdict, replace

import numpy as np
import sqlalchemy as sa

from app.corpora.documents import text_of
from app.corpora.service import Corpus, corpus_of
from app.corpora.staging import next_version, touch
from app.corpora.tables import corpora, documents, segment_arrays, segments
from app.corpora.totals import recount
from app.jobs.schemas import Job
from app.jobs.service import Part, submit
from app.jobs.tasks import JobKind, Outcome, StaleError, Task
from scan_core.corpus.documents import Document, Mark
from scan_core.corpus.reindexing import reindexed
from scan_core.corpus.segment import SegmentBody, SegmentHead
from scan_core.dates import Date
from scan_core.text.pipeline import Pipeline
from scan_core.text.rules import LATEST


def reindex(corpus: Corpus) -> Job:
    return submit(corpus.runtime, "reindex", corpus, {}, [Part("long")])


def _run(task: Task) -> Outcome:
    corpus = corpus_of(task.runtime, task.job)
    if not corpus.newer_rules:
        return Outcome({"rules": corpus.pipeline.rules, "reindexed": False})
    pipeline = replace(corpus.pipeline, rules=LATEST)
    published = sa.select(segments).where(segments.c.corpus_id == corpus.id, segments.c.version <= corpus.version)
    rows, sizes = corpus.db.all(published), []
    for done, segment in enumerate(rows):
        task.progress(done / len(rows))
        old, new = _both_heads(task, corpus, segment.id, pipeline, done / len(rows))
        tokens = np.diff(new.bounds)
        changed = np.flatnonzero(tokens != np.diff(old.bounds)).tolist()
        sizes += [{"own": segment.first_number + at, "tokens": int(tokens[at])} for at in changed]
    replace(corpus, pipeline=pipeline).prepare(tick=lambda: task.progress(0.99))

    def save(connection: sa.Connection) -> None:
        if next_version(connection, corpus) != corpus.version + 1:
            raise StaleError  # the next run finds the segments that are done
        earlier = [{"until": until, "pipeline": asdict(own)} for until, own in corpus.pipelines_until_now]
        update = corpora.update().filter_by(id=corpus.id)
        connection.execute(update.values(pipeline=asdict(pipeline), earlier_pipelines=earlier))
        if sizes:
            connection.execute(documents.update().filter_by(corpus_id=corpus.id, number=sa.bindparam("own")), sizes)
            recount(connection, corpus.id)

    return Outcome({"rules": LATEST, "reindexed": True}, save)


def _both_heads(
    task: Task, corpus: Corpus, segment_id: int, pipeline: Pipeline, progress: float
) -> tuple[SegmentHead, SegmentHead]:
    """A segment's head under the corpus's rules and under new ones. The new arrays are made unless they are there."""
    own = segment_arrays.select().filter_by(segment_id=segment_id)
    arrays = {row.rules: row for row in corpus.db.all(own)}
    if corpus.pipeline.rules not in arrays:
        raise StaleError  # the corpus is being deleted
    old = SegmentHead.from_bytes(arrays[corpus.pipeline.rules].head)
    if pipeline.rules in arrays:
        return old, SegmentHead.from_bytes(arrays[pipeline.rules].head)
    body, texts = SegmentBody.from_bytes(arrays[corpus.pipeline.rules].body), _documents(corpus, segment_id)
    head, body = reindexed(old, body, texts, corpus.pipeline, pipeline, lambda: task.progress(progress))
    values = {"segment_id": segment_id, "rules": pipeline.rules, "head": head.to_bytes(), "body": body.to_bytes()}
    with corpus.db.write() as connection:
        touch(connection, corpus)  # so that two runs take turns
        if not connection.scalar(sa.select(own.filter_by(rules=pipeline.rules).exists())):
            connection.execute(segment_arrays.insert().values(values))
    return old, head


def _documents(corpus: Corpus, segment_id: int) -> list[Document]:
    """A segment's documents, removed ones too, with the fields that the index holds."""
    rows = corpus.db.all(documents.select().filter_by(segment_id=segment_id).order_by(documents.c.number))
    return [
        Document(
            text_of(row),
            Date(**row.date),
            row.key,
            author=row.author,
            genre=row.genre,
            target=row.target and Mark(**row.target),
        )
        for row in rows
    ]


REINDEX = JobKind(_run)
