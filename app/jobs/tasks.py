"""Running one part of a job.

A part may run twice, for instance when its worker is wrongly taken for dead. What it makes is therefore
saved in the transaction that marks it done, and only the first run to get there saves anything.
"""

import threading
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from itertools import count
from typing import Any, NoReturn

import sqlalchemy as sa

from app.api.errors import DISK_FULL, ApiError, NotYetError, driver_error, log, outage_of
from app.api.work import CURRENT_WORK, Work
from app.jobs import files
from app.jobs.service import DOWNLOADING, end, enqueue_stage, part_results, wake
from app.jobs.tables import ACTIVE, job_parts, jobs
from app.state.db import Row, now
from app.state.runtime import Runtime
from scan_core.encoder.fetching import announcing_downloads
from scan_core.errors import InputError
from scan_core.progress import checking

REPORT_SECONDS = 0.25  # the least time between two writes of a part's progress
_CHECK_SECONDS = 1.0  # between two looks at whether a silent part is still wanted
# Between two looks at the pages of packs. Scattered reads can map gigabytes before the housekeeping next looks.
_LIMIT_SECONDS = 0.002
_MOST_TRIES = 30  # while the database is away. They take about five minutes.
_FIRST_PAUSE_SECONDS = 0.5  # between tries. It doubles each time, up to the longest.
_LONGEST_PAUSE_SECONDS = 10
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
    _reported_at: float = field(default_factory=time.monotonic)
    _checked_at: float = field(default_factory=time.monotonic)
    _limited_at: float = 0
    _is_stopped: bool = False

    def progress(self, done: float) -> None:
        """Report the share of this part that is done. It raises if the work should stop, so call it often."""
        if self.stopping.is_set():
            self._stop(HandedBack)
        if time.monotonic() - self._reported_at >= REPORT_SECONDS:
            self._checked_at = time.monotonic()
            share = max(0.0, min(float(done), 1.0))
            if not self._report(progress=share, result=None):
                self._stop(_EndedError)
            self._reported_at = time.monotonic()

    def check(self) -> None:
        """Raise if the work should stop. Every `checkpoint` calls it, so it raises only once, and lets it tidy up."""
        if self._is_stopped:
            return
        if self.stopping.is_set():
            self._stop(HandedBack)
        if time.monotonic() - self._limited_at >= _LIMIT_SECONDS:
            self.runtime.limit_pack_pages()
            self._limited_at = time.monotonic()
        if time.monotonic() - self._checked_at >= _CHECK_SECONDS:
            self._checked_at = time.monotonic()  # first, since the query passes a checkpoint too
            if not self.runtime.db.first(sa.select(job_parts.c.number).filter_by(**self._open_part)):
                self._stop(_EndedError)

    def announce_download(self) -> None:
        """Have the job say that it waits for the encoder's files, until this part next reports its progress."""
        self._report(result=DOWNLOADING)

    def _report(self, **values: Any) -> bool:
        """Whether the part is still open, and so took the values."""
        return bool(self.runtime.db.execute(job_parts.update().filter_by(**self._open_part).values(values)))

    @property
    def _open_part(self) -> dict[str, Any]:
        return {"job_id": self.job.id, "number": self.part.number, "done": False}

    def _stop(self, reason: type[BaseException]) -> NoReturn:
        self._is_stopped = True
        raise reason


@dataclass(frozen=True)
class Outcome:
    """What a part made: its result, and a function that stores the rest in the transaction that marks it done."""

    result: Result  # `save` may add to it
    save: Callable[[sa.Connection], None] = lambda connection: None


@dataclass(frozen=True)
class JobKind:
    """How the jobs of one kind are done. `run` does a part, and `merge` makes the job's result from the parts'."""

    run: Callable[[Task], Outcome]
    merge: Callable[[list[Result]], Result] = lambda results: results[-1]
    tidy: Callable[[Runtime, str], None] = lambda runtime, job_id: None  # drops what an ended job left behind


def run_part(
    runtime: Runtime, kinds: Mapping[str, JobKind], job_id: str, number: int, stopping: threading.Event
) -> None:
    """Run a part of a job, and wait out outages.

    While the database is away, the part waits and starts again, until its job fails in the end. On a full disk, the job
    fails as soon as that can be recorded.
    """
    token = CURRENT_WORK.set(Work(job_id=job_id))
    failure = None
    pause = _FIRST_PAUSE_SECONDS
    try:
        for tries in count(1):
            try:
                return _try_part(runtime, kinds, job_id, number, stopping, failure)
            except Exception as error:
                outage = outage_of(error)
                if outage is None:
                    raise
                log.warning("A part of a job is waiting: %s", driver_error(error))
                gives_up = outage == DISK_FULL or tries >= _MOST_TRIES
                failure = outage.reason if gives_up else None
            if stopping.wait(pause):
                raise HandedBack
            pause = min(2 * pause, _LONGEST_PAUSE_SECONDS)
    finally:
        CURRENT_WORK.reset(token)


def _try_part(
    runtime: Runtime,
    kinds: Mapping[str, JobKind],
    job_id: str,
    number: int,
    stopping: threading.Event,
    failure: str | None,
) -> None:
    """Run a part until it is done or its job has ended, and tidy up after an ended job. An outage is raised.

    With a `failure`, the job is failed for that reason instead.
    """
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
            task = Task(runtime, job, part, stopping)
            with checking(task.check), announcing_downloads(task.announce_download):
                outcome = kind.run(task)
            _complete(runtime, kind, part, outcome)
        except (StaleError, _EndedError):
            continue
        except NotYetError:
            if stopping.wait(_FIRST_PAUSE_SECONDS):
                raise HandedBack from None
        except (ApiError, InputError) as error:
            fail(runtime, job_id, str(error), getattr(error, "extra", None) or None)
        except Exception as error:
            if outage_of(error):
                raise
            log.exception("A job failed")
            fail(runtime, job_id, f"The job failed with {type(error).__name__}. The worker's log has the details.")
    left = db.first(sa.select(jobs.c.status).filter_by(id=job_id))
    if left is None:  # it went with its corpus
        files.discard_all(db, {job_id})
    elif left.status not in ACTIVE:
        log.info("A job has ended: %s %s", job.kind, left.status)
        kind.tidy(runtime, job_id)
        files.discard(db, job_id)


def _complete(runtime: Runtime, kind: JobKind, part: Row, outcome: Outcome) -> None:
    """Mark a part done and save its outcome, unless another run has. Then queue the next stage, or end the job."""
    of_this_job = job_parts.c.job_id == part.job_id
    queues: set[str] = set()
    with runtime.db.write() as connection:
        connection.execute(sa.select(jobs.c.id).filter_by(id=part.job_id).with_for_update())  # parts end in turn
        its_row = job_parts.update().where(of_this_job).filter_by(number=part.number)
        if not connection.execute(its_row.filter_by(done=False).values(done=True, progress=1)).rowcount:
            return
        outcome.save(connection)
        connection.execute(its_row.values(result=outcome.result))
        open_stage = connection.scalar(sa.select(sa.func.min(job_parts.c.stage)).where(of_this_job, ~job_parts.c.done))
        if open_stage is None:
            end(connection, part.job_id, "succeeded", kind.merge(part_results(connection, part.job_id)))
        elif open_stage > part.stage:
            queues = enqueue_stage(runtime, connection, part.job_id, open_stage)
    wake(runtime, queues)


def fail(runtime: Runtime, job_id: str, reason: str, result: Result | None = None) -> None:
    with runtime.db.write() as connection:
        end(connection, job_id, "failed", result, reason)
