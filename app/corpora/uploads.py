"""The upload job: read a file, set aside what is repeated or invalid, and index the rest."""

import io
import json
from collections.abc import Iterable
from dataclasses import asdict, replace
from typing import IO, Any

import sqlalchemy as sa

from app.api.errors import InvalidError
from app.corpora.reports import MAX_LISTED, Report
from app.corpora.screening import screened
from app.corpora.service import Corpus, corpus_of, drop_segments
from app.corpora.staging import Prepared, next_version, publish, stage, was_reindexed
from app.corpora.tables import documents, living, segments
from app.corpora.totals import Growth
from app.jobs import files
from app.jobs.schemas import Job, Subject
from app.jobs.service import Part, submit
from app.jobs.tasks import JobKind, Outcome, StaleError, Task
from app.state.db import new_id
from app.state.runtime import Runtime
from scan_core.corpus.readers import read_file
from scan_core.corpus.readers.records import ReadOptions

_QUICK_BYTES = 1 << 20


def upload_records(corpus: Corpus, records: Iterable[Any], skip_invalid: bool = False) -> Job:
    file = io.BytesIO()
    file.writelines(json.dumps(record).encode() + b"\n" for record in records)
    return upload_file(corpus, file, "", ReadOptions("jsonl"), skip_invalid, check_all=True)


def upload_file(
    corpus: Corpus,
    file: IO[bytes],
    name: str,
    options: ReadOptions,
    skip_invalid: bool,
    check_all: bool = False,
) -> Job:
    """Queue a file, unless its first rows already show that the job would fail."""
    size, report = file.seek(0, io.SEEK_END), Report()
    file.seek(0)
    options = replace(options, language=corpus.pipeline.language)
    rows = read_file(file, name, options)
    for _ in screened(corpus, rows, report):
        if skip_invalid or not check_all or report.rejected_count > MAX_LISTED:
            break
    rows.close()
    if not skip_invalid:
        report.require_clean(corpus)
    if not (report.added or report.duplicates or report.rejected):
        raise InvalidError("The file holds no documents. Give it rows with a text and a date.")
    parameters = {"name": name, "options": asdict(options), "skip_invalid": skip_invalid, "size": size}
    parts = [Part("quick" if size < _QUICK_BYTES else "long")]
    return submit(corpus.runtime, "upload", corpus, parameters, parts, file, subject=Subject.of_file(name))


def _run(task: Task) -> Outcome:
    corpus, asked = corpus_of(task.runtime, task.job), task.job.parameters
    batch = f"{task.job.id}/{new_id()}"
    report = Report()
    growth = Growth()
    with files.opened(corpus.db, task.job.id) as file:
        rows = read_file(file, asked["name"], ReadOptions(**asked["options"]))

        def tick() -> None:
            task.progress(0.99 * file.tell() / asked["size"])

        for fresh in screened(corpus, rows, report, batch):
            if fresh and (asked["skip_invalid"] or not report.rejected):
                prepared = Prepared.of(corpus, fresh, tick)
                with corpus.db.write() as connection:
                    stage(connection, corpus, batch, prepared)
                growth.count(prepared.years_and_sizes)
            tick()
    if not asked["skip_invalid"]:
        report.require_clean(corpus)
    corpus.prepare(batch, lambda: task.progress(0.99))

    def save(connection: sa.Connection) -> None:
        if report.added:
            version = next_version(connection, corpus)
            has_changed = version > corpus.version + 1
            if has_changed and (was_reindexed(connection, corpus) or connection.scalar(_collisions(corpus, batch))):
                raise StaleError
            publish(connection, batch, version)
            growth.save(connection, corpus.id)

    return Outcome(report.concluded(corpus).model_dump(), save)


def _collisions(corpus: Corpus, batch: str) -> sa.Select[bool]:
    """Whether another upload has meanwhile published one of a batch's ids."""
    ours = documents.alias()
    own_segments = sa.select(segments.c.id).filter_by(batch=batch)
    keys = sa.select(ours.c.key).where(ours.c.segment_id.in_(own_segments))
    return sa.select(sa.exists().where(living(corpus.id), documents.c.key.in_(keys)))


def _tidy(runtime: Runtime, job_id: str) -> None:
    drop_segments(runtime.db, segments.c.batch.startswith(f"{job_id}/"), segments.c.version.is_(None))


UPLOAD = JobKind(_run, tidy=_tidy)
