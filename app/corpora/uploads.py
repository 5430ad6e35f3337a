"""The upload job: read a file, set aside what is repeated or invalid, and index the rest."""

import io
import json
from collections.abc import Iterable
from contextlib import closing
from dataclasses import asdict, replace
from typing import IO, Any

import sqlalchemy as sa

from app.api.errors import InvalidError
from app.corpora.corpus import Corpus, corpus_of
from app.corpora.deletion import drop_segments
from app.corpora.reports import MAX_LISTED, Report
from app.corpora.screening import screened
from app.corpora.staging import PreparedSegment, next_version, publish, stage
from app.corpora.tables import documents, living, segments
from app.corpora.totals import TotalsChange
from app.jobs import files
from app.jobs.schemas import Job, Subject
from app.jobs.service import Part, submit
from app.jobs.tasks import JobKind, Outcome, StaleError, Task
from app.state.db import new_id
from app.state.runtime import Runtime
from scan_core.readers import read_file
from scan_core.readers.records import ReadOptions

_QUICK_BYTES = 1 << 20  # a smaller file goes into the quick queue
_READING_SHARE = 0.99  # of the job's progress. The rest is for making the packs.


def upload_records(corpus: Corpus, records: Iterable[Any], skip_invalid: bool = False, insist: bool = False) -> Job:
    """Queue documents that came as JSON. Unless invalid ones may be skipped, all are checked first."""
    file = io.BytesIO()
    file.writelines(json.dumps(record).encode() + b"\n" for record in records)
    return upload_file(corpus, file, "", ReadOptions("jsonl", insist=insist), skip_invalid, check_all=True)


def upload_file(
    corpus: Corpus,
    file: IO[bytes],
    name: str,
    options: ReadOptions,
    skip_invalid: bool,
    check_all: bool = False,
) -> Job:
    """Queue a file, unless its first rows already show that the job would fail. `check_all` looks at all rows."""
    size = file.seek(0, io.SEEK_END)
    options = replace(options, language=corpus.pipeline.language)

    def check(report: Report) -> bool:
        """Enter the first rows in a report, and say whether those were all."""
        with closing(read_file(file, name, options)) as rows:
            for _ in screened(corpus, rows, report):
                if skip_invalid or not check_all or report.rejected_count > MAX_LISTED:
                    break
            return next(rows, None) is None

    report = Report()
    is_whole = check(report)
    if is_whole and not (skip_invalid or options.insist) and (second := report.for_second_reading(corpus)):
        check(report := second)
    if not skip_invalid:
        report.require_clean(corpus)
    if not (report.added or report.duplicates or report.rejected):
        raise InvalidError("The file holds no documents. Give it rows with a text and a date.")
    parameters = {"name": name, "options": asdict(options), "skip_invalid": skip_invalid, "size": size}
    parts = [Part("quick" if size < _QUICK_BYTES else "long")]
    return submit(corpus.runtime, "upload", corpus, parameters, parts, file, subject=Subject.of_file(name))


def _run(task: Task) -> Outcome:
    """Stage the new documents of the job's file, a segment at a time. Saving the outcome publishes them."""
    corpus = corpus_of(task.runtime, task.job, needs_index=False)
    skip_invalid = task.job.parameters["skip_invalid"]
    report = Report()
    batch, totals = _stage_file(task, corpus, report, stores=True)
    if not task.job.parameters["options"].get("insist") and (second := report.for_second_reading(corpus)):
        report = second
        drop_segments(corpus.db, segments.c.batch == batch)
        batch, totals = _stage_file(task, corpus, report, stores=skip_invalid)
    if not skip_invalid:
        report.require_clean(corpus)
    corpus.prepare(batch, lambda: task.progress(_READING_SHARE))

    def save(connection: sa.Connection) -> None:
        if report.added:
            version = next_version(connection, corpus)
            has_changed = version > corpus.version + 1
            if has_changed and connection.scalar(_collisions(corpus, batch)):
                raise StaleError
            publish(connection, batch, version)
            totals.save(connection, corpus.id)

    return Outcome(report.concluded(corpus).model_dump(), save)


def _stage_file(task: Task, corpus: Corpus, report: Report, stores: bool) -> tuple[str, TotalsChange]:
    """Enter the job's file in a report. If it `stores`, stage the new documents: give their batch and their totals."""
    parameters = task.job.parameters
    batch = f"{task.job.id}/{new_id()}"
    totals = TotalsChange()
    with files.opened(corpus.db, task.job.id) as file:
        rows = read_file(file, parameters["name"], ReadOptions(**parameters["options"]))

        def tick() -> None:
            task.progress(_READING_SHARE * file.tell() / parameters["size"])

        for new_documents in screened(corpus, rows, report, batch):
            if new_documents and stores and (parameters["skip_invalid"] or not report.rejected):
                segment = PreparedSegment.of(corpus, new_documents, tick)
                with corpus.db.write() as connection:
                    stage(connection, corpus, batch, segment)
                totals.add(segment.years_and_sizes)
            tick()
    return batch, totals


def _collisions(corpus: Corpus, batch: str) -> sa.Select[bool]:
    """A query for whether another upload has meanwhile published one of a batch's ids."""
    staged = documents.alias()
    batch_segments = sa.select(segments.c.id).filter_by(batch=batch)
    keys = sa.select(staged.c.key).where(staged.c.segment_id.in_(batch_segments))
    return sa.select(sa.exists().where(living(corpus.id), documents.c.key.in_(keys)))


def _tidy(runtime: Runtime, job_id: str) -> None:
    """Remove what an ended job staged and did not publish."""
    drop_segments(runtime.db, segments.c.batch.startswith(f"{job_id}/"), segments.c.version.is_(None))


UPLOAD = JobKind(_run, tidy=_tidy)
