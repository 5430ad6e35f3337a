"""The upload job: read a file, set aside what is repeated or invalid, and index the rest."""

import io
import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, replace
from itertools import chain, islice
from typing import IO, Any

import sqlalchemy as sa

from app.corpora.schemas import NewDocument, Preview, Rejection, UploadReport
from app.corpora.service import Corpus, corpus_of, drop_segments
from app.corpora.staging import Prepared, next_version, publish, stage
from app.corpora.tables import documents, living, segments
from app.db import new_id
from app.errors import ConflictError, InvalidError
from app.jobs import files
from app.jobs.schemas import Job
from app.jobs.service import Part, submit
from app.jobs.tasks import JobKind, Outcome, StaleError, Task
from app.runtime import Runtime
from scan_core.corpus.documents import Document
from scan_core.corpus.readers import read_file
from scan_core.corpus.readers.records import ReadOptions, Row
from scan_core.corpus.segment import in_batches

MAX_LISTED = 1000
_PREVIEW_SEGMENTS = 2
_QUICK_BYTES = 1 << 20
_CONFLICT = "already holds other content. Use another id, or PUT the document to make a new revision."


class Report(UploadReport):
    def note(self, row: Row) -> None:
        """Record how a row was read."""
        self.formats[row.format] = self.formats.get(row.format, 0) + 1
        if document := row.document:
            self.columns, source, year = (
                self.columns or dict(row.columns),
                row.columns.get("date", "date"),
                document.date.year,
            )
            self.date_fields[source] = self.date_fields.get(source, 0) + 1
            if self.first_year is None or self.last_year is None or not self.first_year <= year <= self.last_year:
                known = [own for own in (self.first_year, self.last_year, year) if own is not None]
                self.first_year, self.last_year = min(known), max(known)
            if (mark := document.target) and (mark.word in self.marked or len(self.marked) < 100):
                self.marked[mark.word] = self.marked.get(mark.word, 0) + 1

    def reject(self, row: Row, reason: str) -> None:
        self.rejected_count += 1
        if len(self.rejected) < MAX_LISTED:
            self.rejected.append(Rejection(row=row.number, reason=reason.encode(errors="replace").decode()))

    def require_clean(self) -> None:
        if self.rejected:
            first = self.rejected[0]
            kind = ConflictError if all(item.reason.endswith(_CONFLICT) for item in self.rejected) else InvalidError
            raise kind(
                f"Row {first.row}: {first.reason} Nothing was stored. "
                f"Mend the rejected rows ({self.rejected_count:,} found), or set skip_invalid to add the others.",
                **self.model_copy(update={"added": 0}).model_dump(),
            )


def preview(corpus: Corpus, file: IO[bytes], name: str, options: ReadOptions) -> Preview:
    """How the start of a file would be read. Nothing is stored."""
    report, rows = Report(), read_file(file, name, replace(options, language=corpus.pipeline.language))
    first = list(islice(rows, 10))
    count = sum(1 for _ in islice(screened(corpus, chain(first, rows), report), _PREVIEW_SEGMENTS))
    shown = [
        NewDocument.model_validate(
            vars(own)
            | {
                "id": own.key,
                "text": own.text[:500],
                "date": own.date.written,
                "target": own.target and vars(own.target),
            }
        )
        for row in first
        if (own := row.document)
    ]
    return Preview(**dict(report), complete=count < _PREVIEW_SEGMENTS or next(rows, None) is None, documents=shown)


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
        if skip_invalid or not check_all:
            break
    rows.close()
    if not skip_invalid:
        report.require_clean()
    if not (report.added or report.duplicates or report.rejected):
        raise InvalidError("The file holds no documents. Give it rows with a text and a date.")
    parameters = {"name": name, "options": asdict(options), "skip_invalid": skip_invalid, "size": size}
    return submit(
        corpus.runtime, "upload", corpus, parameters, [Part("quick" if size < _QUICK_BYTES else "long")], file
    )


def screened(corpus: Corpus, rows: Iterable[Row], report: Report, batch: str = "") -> Iterator[list[Document]]:
    """The new documents among some rows, a segment's worth at a time. The others go into the report."""
    for group in in_batches(rows, lambda row: len(row.document.text) if row.document else 0):
        known = _digests(corpus, [row.document.key for row in group if row.document], batch)
        fresh = []
        for row in group:
            report.note(row)
            if row.document is None:
                report.reject(row, row.reason)
            elif row.document.key not in known:
                known[row.document.key] = row.document.digest
                fresh.append(row.document)
            elif known[row.document.key] == row.document.digest:
                report.duplicates += 1
            else:
                report.reject(row, f"The id {row.document.key!r} {_CONFLICT}")
        report.added += len(fresh)
        yield fresh


def _digests(corpus: Corpus, keys: Sequence[str], batch: str) -> dict[str, str]:
    query = (
        sa.select(documents.c.key, documents.c.digest, documents.c.removed_in)
        .join(segments)
        .where(documents.c.corpus_id == corpus.id, segments.c.version.is_not(None) | (segments.c.batch == batch))
    )
    return {
        row.key: row.digest
        for start in range(0, len(keys), 500)
        for row in corpus.db.all(query.where(documents.c.key.in_(keys[start : start + 500])))
        if row.removed_in is None
    }


def _run(task: Task) -> Outcome:
    corpus, asked = corpus_of(task.runtime, task.job), task.job.parameters
    batch, report = f"{task.job.id}/{new_id()}", Report()
    with files.opened(corpus.db, task.job.id) as file:
        rows = read_file(file, asked["name"], ReadOptions(**asked["options"]))

        def tick() -> None:
            task.progress(0.99 * file.tell() / asked["size"])

        for fresh in screened(corpus, rows, report, batch):
            if fresh and (asked["skip_invalid"] or not report.rejected):
                prepared = Prepared.of(corpus, fresh, tick)
                with corpus.db.write() as connection:
                    stage(connection, corpus, batch, prepared)
            tick()
    if not asked["skip_invalid"]:
        report.require_clean()

    def save(connection: sa.Connection) -> None:
        if report.added:
            version = next_version(connection, corpus)
            if version > corpus.version + 1 and connection.scalar(_collisions(corpus, batch)):
                raise StaleError
            publish(connection, batch, version)

    return Outcome(report.model_dump(), save)


def _collisions(corpus: Corpus, batch: str) -> sa.Select[bool]:
    """Whether another upload has meanwhile published one of a batch's ids."""
    ours = documents.alias()
    own_segments = sa.select(segments.c.id).filter_by(batch=batch)
    keys = sa.select(ours.c.key).where(ours.c.segment_id.in_(own_segments))
    return sa.select(sa.exists().where(living(corpus.id), documents.c.key.in_(keys)))


def _tidy(runtime: Runtime, job_id: str) -> None:
    drop_segments(runtime.db, segments.c.batch.startswith(f"{job_id}/"), segments.c.version.is_(None))


UPLOAD = JobKind(_run, tidy=_tidy)
