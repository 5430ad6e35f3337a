"""Running one part of a job.

A part may run twice, for instance when its worker is wrongly taken for dead. What it makes is therefore
saved in the transaction that marks it done, and only the first run to get there saves anything.
"""

import threading
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from itertools import count
from typing import Any

import sqlalchemy as sa

from app.api.errors import ApiError, log, outage
from app.api.work import CURRENT_WORK, Work
from app.jobs import files
from app.jobs.service import end, enqueue_stage, part_results, wake
from app.jobs.tables import ACTIVE, job_parts, jobs
from app.state.db import Row, now
from app.state.runtime import Runtime
from scan_core.errors import InputError

REPORT_SECONDS = 0.25
_OUTAGES = 30  # tries, over about five minutes
Result = dict[str, Any]


class StaleError(Exception):
    """Raised while saving, when the data changed under the part. It runs again."""


class HandedBack(BaseException):
    """The worker is stopping. Not an `Exception`, so the engine leaves the part pending for another worker."""


class _EndedError(Exception):
    """The job was cancelled, or another of its parts failed."""


@dataclass
class Task:
    """One run of one part."""

    runtime: Runtime
    job: Row
    part: Row
    stopping: threading.Event
    _reported: float = field(default_factory=time.monotonic)

    def progress(self, done: float) -> None:
        """Report the share of this part that is done. It raises if the work should stop, so call it often."""
        if self.stopping.is_set():
            raise HandedBack
        if time.monotonic() - self._reported >= REPORT_SECONDS:
            this = job_parts.update().filter_by(job_id=self.job.id, number=self.part.number, done=False)
            if not self.runtime.db.execute(this.values(progress=max(0.0, min(float(done), 1.0)))):
                raise _EndedError
            self._reported = time.monotonic()


@dataclass(frozen=True)
class Outcome:
    result: Result
    save: Callable[[sa.Connection], None] = lambda connection: None


@dataclass(frozen=True)
class JobKind:
    run: Callable[[Task], Outcome]
    merge: Callable[[list[Result]], Result] = lambda results: results[-1]
    tidy: Callable[[Runtime, str], None] = lambda runtime, job_id: None  # drops what an ended job left behind


def run_part(
    runtime: Runtime, kinds: Mapping[str, JobKind], job_id: str, number: int, stopping: threading.Event
) -> None:
    """While the database is away or the disk is full, the part waits and starts again. In the end its job fails."""
    token, reason = CURRENT_WORK.set(Work(job_id=job_id)), None
    try:
        for outages in count(1):
            try:
                return _run(runtime, kinds, job_id, number, stopping, reason)
            except Exception as error:
                if not (found := outage(error)):
                    raise
                log.warning("A part of a job is waiting: %s", getattr(error, "orig", error))
                reason = found[1] if found[0] == 507 or outages >= _OUTAGES else None
            if stopping.wait(min(0.25 * 2 ** min(outages, 6), 10)):
                raise HandedBack
    finally:
        CURRENT_WORK.reset(token)


def _run(
    runtime: Runtime,
    kinds: Mapping[str, JobKind],
    job_id: str,
    number: int,
    stopping: threading.Event,
    failure: str | None,
) -> None:
    db = runtime.db
    job = db.first(jobs.select().filter_by(id=job_id))
    if job is None:
        return
    kind = kinds[job.kind]
    if failure:
        fail(runtime, job_id, failure)
    while part := db.first(job_parts.select().filter_by(job_id=job_id, number=number, done=False)):
        db.execute(jobs.update().filter_by(id=job_id, status="queued").values(status="running", started_at=now()))
        try:
            _complete(runtime, kind, part, kind.run(Task(runtime, job, part, stopping)))
        except (StaleError, _EndedError):
            continue
        except (ApiError, InputError) as error:
            fail(runtime, job_id, str(error), getattr(error, "extra", None) or None)
        except Exception as error:
            if outage(error):
                raise
            log.exception("A job failed")
            fail(runtime, job_id, f"The job failed with {type(error).__name__}. The worker's log has the details.")
    if ended := db.first(sa.select(jobs.c.status).where(jobs.c.id == job_id, jobs.c.status.not_in(ACTIVE))):
        log.info("A job has ended: %s %s", job.kind, ended.status)
        kind.tidy(runtime, job_id)
        files.discard(db, job_id)


def _complete(runtime: Runtime, kind: JobKind, part: Row, outcome: Outcome) -> None:
    own = job_parts.c.job_id == part.job_id
    queues: set[str] = set()
    with runtime.db.write() as connection:
        connection.execute(sa.select(jobs.c.id).filter_by(id=part.job_id).with_for_update())
        this = job_parts.update().where(own).filter_by(number=part.number, done=False)
        if not connection.execute(this.values(done=True, progress=1, result=outcome.result)).rowcount:
            return
        outcome.save(connection)
        stage = connection.scalar(sa.select(sa.func.min(job_parts.c.stage)).where(own, ~job_parts.c.done))
        if stage is None:
            end(connection, part.job_id, "succeeded", kind.merge(part_results(connection, part.job_id)))
        elif stage > part.stage:
            queues = enqueue_stage(runtime, connection, part.job_id, stage)
    wake(runtime, queues)


def fail(runtime: Runtime, job_id: str, reason: str, result: Result | None = None) -> None:
    with runtime.db.write() as connection:
        end(connection, job_id, "failed", result, reason)
