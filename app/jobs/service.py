"""Starting, reading and ending jobs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import IO, Any, Literal

import sqlalchemy as sa

from app.db import Row, new_id, now
from app.errors import NotFoundError
from app.jobs import files
from app.jobs.schemas import Job, JobStatus
from app.jobs.tables import ACTIVE, job_parts, jobs
from app.runtime import Runtime
from app.schemas import Page, Window

# Each queue has its own slots on every worker, so quick work never waits behind a batch or a long job.
Queue = Literal["quick", "batch", "long"]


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
) -> Job:
    """Record a job and queue its first stage in one transaction. Its file goes by the job's id."""
    job_id, cost = new_id(), sum(part.cost for part in parts)
    if file is not None:
        files.store(runtime.db, job_id, file)
    job = {
        "id": job_id,
        "kind": kind,
        "corpus_id": corpus.id,
        "corpus": corpus.name,
        "parameters": parameters,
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
    with runtime.db.write() as connection:
        connection.execute(jobs.insert().values(**job, status="queued", progress=0, created_at=now()))
        connection.execute(job_parts.insert().values(job_id=job_id, progress=0, done=False), rows)
        enqueue_stage(runtime, connection, job_id, min(part.stage for part in parts))
    if runtime.wake:
        runtime.wake(parts[0].queue)
    return get_job(runtime, job_id)


def enqueue_stage(runtime: Runtime, connection: sa.Connection, job_id: str, stage: int) -> None:
    query = sa.select(job_parts.c.number, job_parts.c.queue).filter_by(job_id=job_id, stage=stage)
    for part in connection.execute(query).all():
        runtime.enqueue(connection, part.queue, job_id, part.number)


def end(
    connection: sa.Connection, job_id: str, status: JobStatus, result: Any = None, error: str | None = None
) -> None:
    """End a job, unless it has ended already. Parts that still run notice at their next report."""
    progress = 1.0 if status == "succeeded" else _PROGRESS
    changes = {"status": status, "result": result, "error": error, "finished_at": now(), "progress": progress}
    connection.execute(jobs.update().where(jobs.c.id == job_id, jobs.c.status.in_(ACTIVE)).values(changes))
    connection.execute(job_parts.delete().filter_by(job_id=job_id))


def cancel(runtime: Runtime, job_id: str) -> Job:
    with runtime.db.write() as connection:
        end(connection, job_id, "cancelled")
    return get_job(runtime, job_id)


def cancel_all(connection: sa.Connection, corpus_id: int) -> None:
    active = sa.select(jobs.c.id).where(jobs.c.corpus_id == corpus_id, jobs.c.status.in_(ACTIVE))
    for job_id in connection.scalars(active).all():
        end(connection, job_id, "cancelled")


def get_job(runtime: Runtime, job_id: str) -> Job:
    row = runtime.db.first(_JOBS.where(jobs.c.id == job_id))
    if row is None:
        raise NotFoundError(f"There is no job {job_id!r}. GET /v1/jobs lists them.")
    return _job(row)


def list_jobs(runtime: Runtime, window: Window, **filters: str | None) -> Page[Job]:
    query = _JOBS.where(*(jobs.c[name] == value for name, value in filters.items() if value is not None))
    rows, total = runtime.db.page(query.order_by(jobs.c.created_at.desc(), jobs.c.id), window)
    return window.page([_job(row) for row in rows], total)


def _job(row: Row) -> Job:
    return Job.model_validate({**row._mapping, "progress": min(round(row.progress, 4), 1.0)})


_PROGRESS = sa.func.coalesce(
    sa.select(sa.func.sum(job_parts.c.weight * job_parts.c.progress))
    .where(job_parts.c.job_id == jobs.c.id)
    .scalar_subquery(),
    jobs.c.progress,
)
_JOBS = sa.select(*(jobs.c[name] for name in Job.model_fields if name != "progress"), _PROGRESS.label("progress"))
