"""The upload job: read a file, set aside what is repeated or invalid, and index the rest."""

import io
import json
from collections.abc import Iterable
from contextlib import closing
from dataclasses import asdict, replace
from typing import IO, Any

import sqlalchemy as sa

from app.api.errors import InvalidError
from app.corpora.alignments import Alignment, align, save_alignment
from app.corpora.corpus import Corpus, corpus_of
from app.corpora.deletion import drop_segments
from app.corpora.documents import revisions
from app.corpora.reports import MAX_LISTED, Report
from app.corpora.screening import screened
from app.corpora.segments import document_of, text_of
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
from scan_core.text.revisions import OffsetMap

_QUICK_BYTES = 1 << 20  # a smaller file goes into the quick queue
_READING_SHARE = 0.99  # of the job's progress. The rest is for making the packs.


def upload_records(
    corpus: Corpus, records: Iterable[Any], skip_invalid: bool = False, options: ReadOptions | None = None
) -> Job:
    """Queue documents that came as JSON. Unless invalid ones may be skipped, all are checked first."""
    file = io.BytesIO()
    file.writelines(json.dumps(record).encode() + b"\n" for record in records)
    return upload_file(corpus, file, "", options or ReadOptions("jsonl"), skip_invalid, check_all=True)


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
            for _ in screened(corpus, rows, report, options):
                if skip_invalid or not check_all or report.rejected_count > MAX_LISTED:
                    break
            return next(rows, None) is None

    report = Report()
    is_whole = check(report)
    if is_whole and not skip_invalid and (second := report.for_second_reading(corpus, options)):
        check(report := second)
    if not skip_invalid:
        report.require_clean(corpus)
    if not (report.added or report.replaced or report.duplicates or report.rejected):
        raise InvalidError("The file holds no documents. Give it rows with a text and a date.")
    parameters = {"name": name, "options": asdict(options), "skip_invalid": skip_invalid, "size": size}
    parts = [Part("quick" if size < _QUICK_BYTES else "long")]
    return submit(corpus.runtime, "upload", corpus, parameters, parts, file, subject=Subject.of_file(name))


def _run(task: Task) -> Outcome:
    """Stage the new documents of the job's file, a segment at a time. Saving the outcome publishes them."""
    corpus = corpus_of(task.runtime, task.job, needs_index=False)
    skip_invalid = task.job.parameters["skip_invalid"]
    report = Report()
    options = ReadOptions(**task.job.parameters["options"])
    batch, totals = _stage_file(task, corpus, report, options, stores=True)
    if second := report.for_second_reading(corpus, options):
        report = second
        drop_segments(corpus.db, segments.c.batch == batch)
        batch, totals = _stage_file(task, corpus, report, options, skip_invalid or options.changed_rows == "replace")
    if not skip_invalid:
        report.require_clean(corpus)
    corpus.prepare(batch, lambda: task.progress(_READING_SHARE))
    alignments = _alignments(corpus, batch, report) if report.replaced else {}

    def save(connection: sa.Connection) -> None:
        if report.added or report.replaced:
            version = next_version(connection, corpus)
            for old in report.replacements.values():
                update = documents.update().where(living(corpus.id)).filter_by(number=old.number)
                removed = connection.execute(
                    update.values(removed_in=version).returning(documents.c.year, documents.c.tokens)
                ).all()
                if not removed:  # somebody else has corrected or deleted it meanwhile
                    raise StaleError
                totals.remove(removed)
            has_changed = version > corpus.version + 1
            if has_changed and connection.scalar(_collisions(corpus, batch)):
                raise StaleError
            publish(connection, batch, version)
            for key, alignment in alignments.items():
                save_alignment(connection, corpus, key, version, alignment)
            totals.save(connection, corpus.id)

    return Outcome(report.concluded(corpus).model_dump(), save)


def _stage_file(
    task: Task, corpus: Corpus, report: Report, options: ReadOptions, stores: bool
) -> tuple[str, TotalsChange]:
    """Enter the job's file in a report. If it `stores`, stage the new documents: give their batch and their totals."""
    parameters = task.job.parameters
    batch = f"{task.job.id}/{new_id()}"
    totals = TotalsChange()
    with files.opened(corpus.db, task.job.id) as file:
        rows = read_file(file, parameters["name"], options)

        def tick() -> None:
            task.progress(_READING_SHARE * file.tell() / parameters["size"])

        for new_documents in screened(corpus, rows, report, options, batch):
            if new_documents and stores and (parameters["skip_invalid"] or not report.rejected):
                segment = PreparedSegment.of(corpus, new_documents, tick)
                with corpus.db.write() as connection:
                    stage(connection, corpus, batch, segment)
                totals.add(segment.years_and_sizes)
            tick()
    return batch, totals


def _alignments(corpus: Corpus, batch: str, report: Report) -> dict[str, Alignment]:
    """What each staged correction keeps of its document, by which edits follow their uses."""
    alignments = {}
    for replaced in report.replacements.values():
        [old] = revisions(corpus, [replaced.number], [documents])
        staged = documents.select().filter_by(corpus_id=corpus.id, key=old.key).join(segments).filter_by(batch=batch)
        [new] = map(document_of, corpus.db.all(staged))
        alignments[old.key] = align(corpus, old, new, OffsetMap.between(text_of(old), new.text))
    return alignments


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
