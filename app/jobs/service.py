"""Starting, reading and ending jobs."""

import datetime
import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import IO, Any, Literal

import sqlalchemy as sa

from app.api.errors import InvalidError, NotFoundError, TooManyError, log
from app.api.schemas import Page, PageRequest
from app.api.work import current_work
from app.jobs import files
from app.jobs.schemas import Job, JobStatus, Subject
from app.jobs.tables import ACTIVE, job_parts, jobs
from app.state.db import Database, Row, new_id, now
from app.state.runtime import Runtime

# Each queue has its own slots on every worker, so quick work never waits behind a batch or a long job.
Queue = Literal["quick", "batch", "long"]
_TRAINING = ("train", "survey")  # the kinds of job that store words' models as they go


@dataclass(frozen=True)
class Part:
    queue: Queue
    payload: Mapping[str, Any] = field(default_factory=dict)
    cost: float = 1.0  # relative to the job's other parts
    stage: int = 0


def submit(
    runtime: Runtime,
    kind: str,
    corpus: Any,
    parameters: Mapping[str, Any],
    parts: Sequence[Part],
    file: IO[bytes] | None = None,
    record: Callable[[sa.Connection, str], None] = lambda connection, job_id: None,
    subject: Subject | None = None,
) -> Job:
    """Record a job, and whatever `record` adds, and queue its first stage in one transaction.

    Its file goes by the job's id.
    """
    job_id, cost, request = new_id(), sum(part.cost for part in parts), _request(parameters, file)
    if earlier := _repeated(runtime, corpus.id, request):
        return earlier
    limit = runtime.settings.max_queued_jobs
    if runtime.db.all(sa.select(sa.func.count()).where(jobs.c.status.in_(ACTIVE)))[0][0] >= limit:
        raise TooManyError(f"{limit:,} jobs are queued or running, which is the limit. Wait, or cancel some.", 10)
    if file is not None:
        files.store(runtime.db, job_id, file)
    job = {
        "id": job_id,
        "kind": kind,
        "corpus_id": corpus.id,
        "corpus": corpus.name,
        "parameters": parameters,
        "subject": subject and subject.model_dump(),
        **request,
    }
    rows = [
        {
            "number": number,
            "stage": part.stage,
            "queue": part.queue,
            "weight": part.cost / cost,
            "payload": part.payload,
        }
        for number, part in enumerate(parts)
    ]
    try:
        with runtime.db.write() as connection:
            connection.execute(jobs.insert().values(**job, status="queued", progress=0, created_at=now()))
            connection.execute(job_parts.insert().values(job_id=job_id, progress=0, done=False), rows)
            record(connection, job_id)
            queues = enqueue_stage(runtime, connection, job_id, min(part.stage for part in parts))
    except sa.exc.IntegrityError:  # the same key, at the same moment
        files.discard(runtime.db, job_id)
        if earlier := _repeated(runtime, corpus.id, request):
            return earlier
        raise
    log.info("Queued a job: %s", kind, extra={"fields": {"job_id": job_id}})
    wake(runtime, queues)
    return get_job(runtime, job_id)


def _request(parameters: Mapping[str, Any], file: IO[bytes] | None) -> dict[str, str]:
    """The request's idempotency key and fingerprint, if it has a key."""
    context = current_work()
    if context.idempotency_key is None:
        return {}
    digest = context.fingerprint.copy()
    if file is not None:
        file.seek(0)
        digest.update(repr(parameters).encode(errors="replace"))
        for chunk in iter(lambda: file.read(1 << 20), b""):
            digest.update(chunk)
    return {"idempotency_key": context.idempotency_key, "fingerprint": digest.hexdigest()}


def _repeated(runtime: Runtime, corpus_id: int, request: Mapping[str, str]) -> Job | None:
    query = sa.select(jobs.c.id, jobs.c.fingerprint).filter_by(corpus_id=corpus_id)
    row = runtime.db.first(query.filter_by(idempotency_key=request["idempotency_key"])) if request else None
    if row and row.fingerprint != request["fingerprint"]:
        raise InvalidError("This Idempotency-Key was sent with another request. Use a new key for each.")
    return get_job(runtime, row.id) if row else None


def enqueue_stage(runtime: Runtime, connection: sa.Connection, job_id: str, stage: int) -> set[str]:
    """Queue a stage's parts, and give their queues, to `wake` once the transaction has ended."""
    query = sa.select(job_parts.c.number, job_parts.c.queue).filter_by(job_id=job_id, stage=stage)
    parts = connection.execute(query).all()
    for part in parts:
        runtime.enqueue(connection, part.queue, job_id, part.number)
    return {part.queue for part in parts}


def wake(runtime: Runtime, queues: Iterable[str]) -> None:
    """Have this process's worker, if it has one, look at some queues before its next poll."""
    for queue in queues:
        if wake_queue := runtime.wake:
            wake_queue(queue)


def end(
    connection: sa.Connection, job_id: str, status: JobStatus, result: Any = None, error: str | None = None
) -> None:
    """End a job, unless it has ended already. Parts that still run notice at their next report.

    A training that ends early gets the result of its finished parts, since their models are kept.
    """
    kind = connection.scalar(sa.select(jobs.c.kind).filter_by(id=job_id).with_for_update())
    if result is None and kind in _TRAINING:
        result = merge_training(part_results(connection, job_id))
    progress = 1.0 if status == "succeeded" else _PROGRESS
    changes = {"status": status, "result": result, "error": error, "finished_at": now(), "progress": progress}
    connection.execute(jobs.update().where(jobs.c.id == job_id, jobs.c.status.in_(ACTIVE)).values(changes))
    connection.execute(job_parts.delete().filter_by(job_id=job_id))


def part_results(connection: sa.Connection, job_id: str) -> list[dict[str, Any]]:
    """The results of a job's finished parts, in order."""
    query = sa.select(job_parts.c.result).filter_by(job_id=job_id, done=True).order_by(job_parts.c.number)
    return list(connection.scalars(query))


def merge_training(results: list[dict[str, Any]]) -> dict[str, Any]:
    """The result of a training, from those of its parts."""
    lists = "models", "replaced", "skipped"
    return {name: [item for result in results for item in result.get(name, ())] for name in lists}


def cancel(runtime: Runtime, job_id: str) -> Job:
    get_job(runtime, job_id)  # refuses another corpus's job to a key for one
    with runtime.db.write() as connection:
        end(connection, job_id, "cancelled")
    return get_job(runtime, job_id)


def cancel_all(connection: sa.Connection, corpus_id: int) -> None:
    active = sa.select(jobs.c.id).where(jobs.c.corpus_id == corpus_id, jobs.c.status.in_(ACTIVE))
    for job_id in connection.scalars(active).all():
        end(connection, job_id, "cancelled")


def prune_jobs(db: Database, before: datetime.datetime) -> int:
    """Forget the jobs that ended before a moment. Workers then discard their files."""
    return db.execute(jobs.delete().where(jobs.c.finished_at < before))


def get_job(runtime: Runtime, job_id: str) -> Job:
    row = runtime.db.first(_JOBS.where(jobs.c.id == job_id))
    if row is None or current_work().only_corpus not in (None, row.corpus):
        raise NotFoundError(f"There is no job {job_id!r}. GET /v1/jobs lists them.")
    return _job(row)


def list_jobs(runtime: Runtime, paging: PageRequest, **filters: str | None) -> Page[Job]:
    query = _JOBS.where(*(jobs.c[name] == value for name, value in filters.items() if value is not None))
    if only := current_work().only_corpus:
        query = query.where(jobs.c.corpus == only)
    rows, total = runtime.db.page(query.order_by(jobs.c.created_at.desc(), jobs.c.id), paging)
    return paging.page([_job(row) for row in rows], total)


def _job(row: Row) -> Job:
    progress = min(round(row.progress, 4), 1.0)
    job = Job.model_validate({**row._mapping, "progress": progress, "seconds_left": None})
    if job.status == "running" and job.started_at and progress > 0:
        elapsed = max((now() - job.started_at).total_seconds(), 0)
        job.seconds_left = math.ceil(elapsed * (1 - progress) / progress)
    return job


_PROGRESS = sa.func.coalesce(
    sa.select(sa.func.sum(job_parts.c.weight * job_parts.c.progress))
    .where(job_parts.c.job_id == jobs.c.id)
    .scalar_subquery(),
    jobs.c.progress,
)
_STORED = [jobs.c[name] for name in Job.model_fields if name not in ("progress", "seconds_left")]
_JOBS = sa.select(*_STORED, _PROGRESS.label("progress"))
