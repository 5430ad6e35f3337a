"""The job that brings a corpus up to the latest rules.

Each segment gets new arrays beside its old ones, and one change of version puts them to use. The old ones stay, since
earlier models go on reading the corpus as they saw it.
"""

from dataclasses import asdict, replace

import numpy as np
import sqlalchemy as sa

from app.corpora.corpus import Corpus, corpus_of
from app.corpora.documents import text_of
from app.corpora.staging import next_version, touch
from app.corpora.tables import corpora, documents, segment_arrays, segments
from app.corpora.totals import recount
from app.jobs.schemas import Job
from app.jobs.service import Part, submit
from app.jobs.tasks import JobKind, Outcome, StaleError, Task
from scan_core.dates import Date
from scan_core.documents import Document, Mark
from scan_core.index.reindexing import reindexed
from scan_core.index.segment import SegmentBody, SegmentHead
from scan_core.text.pipeline import Pipeline
from scan_core.text.rules import LATEST

_NEARLY_DONE = 0.99  # the progress that is reported while the packs are made


def reindex(corpus: Corpus) -> Job:
    return submit(corpus.runtime, "reindex", corpus, {}, [Part("long")])


def _run(task: Task) -> Outcome:
    """Index all segments by the latest rules. Saving the outcome puts them to use."""
    corpus = corpus_of(task.runtime, task.job)
    if not corpus.newer_rules:
        return Outcome({"rules": corpus.pipeline.rules, "reindexed": False})
    pipeline = replace(corpus.pipeline, rules=LATEST)
    new_sizes = _reindex_segments(task, corpus, pipeline)
    replace(corpus, pipeline=pipeline).prepare(tick=lambda: task.progress(_NEARLY_DONE))

    def save(connection: sa.Connection) -> None:
        if next_version(connection, corpus) != corpus.version + 1:
            raise StaleError  # the next run finds the segments that are done
        earlier = [{"until": era.until, "pipeline": asdict(era.pipeline)} for era in corpus.pipelines_until_now]
        update = corpora.update().filter_by(id=corpus.id)
        connection.execute(update.values(pipeline=asdict(pipeline), earlier_pipelines=earlier))
        if new_sizes:
            resize = documents.update().filter_by(corpus_id=corpus.id, number=sa.bindparam("document"))
            connection.execute(resize, [{"document": number, "tokens": size} for number, size in new_sizes.items()])
            recount(connection, corpus.id)

    return Outcome({"rules": LATEST, "reindexed": True}, save)


def _reindex_segments(task: Task, corpus: Corpus, pipeline: Pipeline) -> dict[int, int]:
    """Give each segment arrays under a new pipeline, and return the counts of tokens that change, by document."""
    query = sa.select(segments).where(segments.c.corpus_id == corpus.id, segments.c.version <= corpus.version)
    published = corpus.db.all(query)
    new_sizes = {}
    for done, segment in enumerate(published):
        progress = done / len(published)
        task.progress(progress)
        old_head, new_head = _both_heads(task, corpus, segment.id, pipeline, progress)
        sizes = np.diff(new_head.bounds)
        for place in np.flatnonzero(sizes != np.diff(old_head.bounds)).tolist():
            new_sizes[segment.first_number + place] = int(sizes[place])
    return new_sizes


def _both_heads(
    task: Task, corpus: Corpus, segment_id: int, pipeline: Pipeline, progress: float
) -> tuple[SegmentHead, SegmentHead]:
    """A segment's head under the corpus's rules and under new ones. The new arrays are made unless they are there."""
    query = segment_arrays.select().filter_by(segment_id=segment_id)
    arrays_by_rules = {row.rules: row for row in corpus.db.all(query)}
    old_arrays = arrays_by_rules.get(corpus.pipeline.rules)
    if old_arrays is None:
        raise StaleError  # the corpus is being deleted
    old_head = SegmentHead.from_bytes(old_arrays.head)
    if pipeline.rules in arrays_by_rules:
        return old_head, SegmentHead.from_bytes(arrays_by_rules[pipeline.rules].head)
    old_body = SegmentBody.from_bytes(old_arrays.body)
    texts = _documents(corpus, segment_id)
    head, body = reindexed(old_head, old_body, texts, corpus.pipeline, pipeline, lambda: task.progress(progress))
    values = {"segment_id": segment_id, "rules": pipeline.rules, "head": head.to_bytes(), "body": body.to_bytes()}
    with corpus.db.write() as connection:
        touch(connection, corpus)  # so that two runs take turns
        if not connection.scalar(sa.select(query.filter_by(rules=pipeline.rules).exists())):
            connection.execute(segment_arrays.insert().values(values))
    return old_head, head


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
