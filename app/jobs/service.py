"""Starting, reading and ending jobs."""

import datetime
import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import IO, Any, Literal, NamedTuple

import sqlalchemy as sa

from app.api.errors import InvalidError, NotFoundError, TooManyError, log
from app.api.schemas import Page, PageRequest
from app.api.work import current_work
from app.jobs import files
from app.jobs.schemas import Estimate, Job, JobStatus, Subject
from app.jobs.tables import ACTIVE, job_parts, jobs, workers
from app.state.db import Database, Row, new_id, now
from app.state.runtime import Runtime

# Each queue has its own slots on every worker, so a job never waits behind one of a larger kind, and indexing never
# behind the jobs that wait for it. Drafting only waits for another server.
Queue = Literal["quick", "medium", "batch", "long", "index", "drafting"]
_TRAINING = ("train", "refresh", "survey")  # the kinds of job that store words' models as they go
_IS_ACTIVE = jobs.c.status.in_(ACTIVE)
_FULL_QUEUE_RETRY_SECONDS = 10
_ESTIMATE_WEIGHT = 0.05  # for a job's time left, its estimate counts as much as the pace of this part of it
_DIGEST_CHUNK_BYTES = 1 << 20
DOWNLOADING = {"downloading": True}  # the `result` of an unfinished part that waits for the encoder's files


@dataclass(frozen=True)
class Part:
    """A piece of a job that one worker does. It is queued once all parts of the earlier stages are done."""

    queue: Queue
    payload: Mapping[str, Any] = field(default_factory=dict)
    cost: float = 1.0  # relative to the job's other parts
    stage: int = 0


class _Idempotency(NamedTuple):
    """What tells whether a request was sent before. The fields are columns of `jobs`."""

    idempotency_key: str
    fingerprint: str


def submit(
    runtime: Runtime,
    kind: str,
    corpus: Any,
    parameters: Mapping[str, Any],
    parts: Sequence[Part],
    file: IO[bytes] | None = None,
    record: Callable[[sa.Connection, str], None] = lambda connection, job_id: None,
    subject: Subject | None = None,
    estimate: Estimate | None = None,
) -> Job:
    """Record a job, and whatever `record` adds, and queue its first stage in one transaction.

    Its file goes by the job's id. A request that is sent again with the same idempotency key gets the first one's job.
    """
    idempotency = _idempotency(parameters, file)
    if earlier := _earlier_job(runtime, corpus.id, idempotency):
        return earlier
    _refuse_if_queue_is_full(runtime)
    job_id = new_id()
    if file is not None:
        files.store(runtime.db, job_id, file)
    job = {
        "id": job_id,
        "kind": kind,
        "corpus_id": corpus.id,
        "corpus": corpus.name,
        "parameters": parameters,
        "subject": subject.model_dump() if subject else None,
        "estimate": estimate.model_dump() if estimate else None,
    }
    if idempotency:
        job |= idempotency._asdict()
    part_rows = _part_rows(parts)
    try:
        with runtime.db.write() as connection:
            corpus.keep_until_commit(connection)
            connection.execute(jobs.insert().values(**job, status="queued", progress=0, created_at=now()))
            connection.execute(job_parts.insert().values(job_id=job_id, progress=0, done=False), part_rows)
            record(connection, job_id)
            queues = enqueue_stage(runtime, connection, job_id, min(part.stage for part in parts))
    except NotFoundError:
        files.discard(runtime.db, job_id)
        raise
    except sa.exc.IntegrityError:  # the same key, at the same moment
        files.discard(runtime.db, job_id)
        if earlier := _earlier_job(runtime, corpus.id, idempotency):
            return earlier
        raise
    log.info("Queued a job: %s", kind, extra={"fields": {"job_id": job_id}})
    wake(runtime, queues)
    return get_job(runtime, job_id)


def _refuse_if_queue_is_full(runtime: Runtime) -> None:
    limit = runtime.settings.max_queued_jobs
    [active] = runtime.db.all(sa.select(sa.func.count().label("jobs")).where(_IS_ACTIVE))
    if active.jobs >= limit:
        detail = f"{limit:,} jobs are queued or running, which is the limit. Wait, or cancel some."
        raise TooManyError(detail, _FULL_QUEUE_RETRY_SECONDS)


def _part_rows(parts: Sequence[Part]) -> list[dict[str, Any]]:
    """The rows of `job_parts` for a job's parts. Their weights sum to one."""
    total_cost = sum(part.cost for part in parts)
    return [
        {
            "number": number,
            "stage": part.stage,
            "queue": part.queue,
            "weight": part.cost / total_cost,
            "payload": part.payload,
        }
        for number, part in enumerate(parts)
    ]


def _idempotency(parameters: Mapping[str, Any], file: IO[bytes] | None) -> _Idempotency | None:
    """The current request's idempotency key and fingerprint, if it has a key."""
    work = current_work()
    if work.idempotency_key is None:
        return None
    digest = work.fingerprint.copy()
    if file is not None:
        file.seek(0)
        digest.update(repr(parameters).encode(errors="replace"))
        while chunk := file.read(_DIGEST_CHUNK_BYTES):
            digest.update(chunk)
    return _Idempotency(work.idempotency_key, digest.hexdigest())


def _earlier_job(runtime: Runtime, corpus_id: int, idempotency: _Idempotency | None) -> Job | None:
    """The job that the same request started before, if it did. A key that came with another request is refused."""
    if idempotency is None:
        return None
    query = sa.select(jobs.c.id, jobs.c.fingerprint)
    row = runtime.db.first(query.filter_by(corpus_id=corpus_id, idempotency_key=idempotency.idempotency_key))
    if row is None:
        return None
    if row.fingerprint != idempotency.fingerprint:
        raise InvalidError("This Idempotency-Key was sent with another request. Use a new key for each.")
    return get_job(runtime, row.id)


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
    connection.execute(jobs.update().where(jobs.c.id == job_id, _IS_ACTIVE).values(changes))
    connection.execute(job_parts.delete().filter_by(job_id=job_id))


def part_results(connection: sa.Connection, job_id: str) -> list[dict[str, Any]]:
    """The results of a job's finished parts, in order."""
    query = sa.select(job_parts.c.result).filter_by(job_id=job_id, done=True).order_by(job_parts.c.number)
    return list(connection.scalars(query))


def merge_training(results: list[dict[str, Any]]) -> dict[str, Any]:
    """The result of a training, from those of its parts."""
    merged: dict[str, Any] = {"models": [], "replaced": [], "unchanged": [], "skipped": []}
    for result in results:
        for name, items in merged.items():
            items.extend(result.get(name, ()))
    return merged


def cancel(runtime: Runtime, job_id: str) -> Job:
    get_job(runtime, job_id)  # refuses another corpus's job to a key for one
    with runtime.db.write() as connection:
        end(connection, job_id, "cancelled")
    return get_job(runtime, job_id)


def worker_threads(runtime: Runtime) -> int:
    """The threads of all workers together, or this process's if none is running."""
    [(threads,)] = runtime.db.all(sa.select(sa.func.sum(workers.c.threads)).where(workers.c.beats >= 0))
    return threads or runtime.settings.threads


def has_active_jobs(connection: sa.Connection, corpus_id: int) -> bool:
    return bool(connection.scalar(sa.select(sa.exists().where(jobs.c.corpus_id == corpus_id, _IS_ACTIVE))))


def lock_jobs_of(connection: sa.Connection, corpus_id: int) -> None:
    """Lock a corpus's jobs before the corpus itself, as a part that ends does, so that the two cannot deadlock."""
    connection.execute(sa.select(jobs.c.id).where(jobs.c.corpus_id == corpus_id, _IS_ACTIVE).with_for_update())


def remove_jobs_of(connection: sa.Connection, corpus_id: int) -> list[str]:
    """Remove a corpus's jobs, and give their ids, for `files.discard_all`. Running parts stop at their next report."""
    return list(connection.scalars(jobs.delete().filter_by(corpus_id=corpus_id).returning(jobs.c.id)))


def prune_jobs(db: Database, before: datetime.datetime) -> int:
    """Forget the jobs that ended before a moment. Workers then discard their files."""
    return db.execute(jobs.delete().where(jobs.c.finished_at < before))


def get_job(runtime: Runtime, job_id: str) -> Job:
    row = runtime.db.first(_JOBS.where(jobs.c.id == job_id))
    if row is None or current_work().only_corpus not in (None, row.corpus):
        raise NotFoundError(f"There is no job {job_id!r}. GET /v1/jobs lists them.")
    return _job(runtime.db, row)


def list_jobs(runtime: Runtime, paging: PageRequest, **filters: str | None) -> Page[Job]:
    """The jobs that the caller may see, newest first. `filters` are values of columns, and None allows any."""
    query = _JOBS.where(*(jobs.c[name] == value for name, value in filters.items() if value is not None))
    if only_corpus := current_work().only_corpus:
        query = query.where(jobs.c.corpus == only_corpus)
    rows, total = runtime.db.page(query.order_by(jobs.c.created_at.desc(), jobs.c.id), paging)
    return paging.page([_job(runtime.db, row) for row in rows], total)


def _job(db: Database, row: Row) -> Job:
    """A job as it is shown."""
    progress = min(round(row.progress, 4), 1.0)
    downloading = row.status == "running" and _is_downloading(db, row.id)
    job = Job.model_validate({**row._mapping, "progress": progress, "seconds_left": None, "downloading": downloading})
    if job.status in ACTIVE and not downloading:
        job.seconds_left = _seconds_left(job)
    if job.status == "running" and job.kind in _TRAINING:
        with db.read() as connection:
            job.result = merge_training(part_results(connection, job.id))
    return job


def _is_downloading(db: Database, job_id: str) -> bool:
    query = sa.select(job_parts.c.result).filter_by(job_id=job_id, done=False).where(job_parts.c.result.is_not(None))
    return any(part.result == DOWNLOADING for part in db.all(query))


def _seconds_left(job: Job) -> int | None:
    """It is taken to go on at the pace that it has had so far, which at first is that of its estimate."""
    seconds = max((now() - job.started_at).total_seconds(), 0) if job.started_at else 0
    done = job.progress
    if job.estimate:
        seconds += _ESTIMATE_WEIGHT * job.estimate.seconds
        done += _ESTIMATE_WEIGHT
    return math.ceil(round(seconds / done * (1 - job.progress), 3)) if done else None


# A job's progress is the weighted sum of its parts'. Once it has ended, those are gone, and its own row has the value.
_PROGRESS = sa.func.coalesce(
    sa.select(sa.func.sum(job_parts.c.weight * job_parts.c.progress))
    .where(job_parts.c.job_id == jobs.c.id)
    .scalar_subquery(),
    jobs.c.progress,
)
_SHOWN_COLUMNS = [jobs.c[name] for name in Job.model_fields if name in jobs.c and name != "progress"]
_JOBS = sa.select(*_SHOWN_COLUMNS, _PROGRESS.label("progress"))
