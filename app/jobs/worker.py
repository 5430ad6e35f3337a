"""A worker: DBOS takes parts off the queues, and a heartbeat passes a dead worker's parts to the living."""

import gc
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import get_args

import sqlalchemy as sa
from dbos import DBOS, DBOSPortableJSONSerializer
from threadpoolctl import threadpool_limits

from app.api.errors import log
from app.jobs.service import Queue
from app.jobs.tables import workers
from app.jobs.tasks import JobKind, fail, run_part
from app.state.db import Database, new_id
from app.state.memory import return_freed
from app.state.runtime import ENGINE_NAME, ENGINE_VERSION, WORKFLOW, Runtime

_POLL_SECONDS = 0.25
_STOPPED = -1  # in place of a worker's count of heartbeats
_BEATS_A_TIMEOUT = 10
_LONG_PART_SECONDS = 10  # after a part that took longer, its memory is given back
UPKEEP_SECONDS = 60
_CLEARED_AT_ONCE = 5000  # parts of each status in one upkeep, so that its transaction stays short
_RECOVERIES = 25  # a part that has outlived this many workers is probably what kills them

Chores = Mapping[Callable[[Runtime], None], float]  # each with the seconds between its runs


@contextmanager
def working(runtime: Runtime, kinds: Mapping[str, JobKind], chores: Chores) -> Iterator[None]:
    """Run jobs in this process until the block ends, and do each chore at once and then again and again.

    DBOS allows one worker a process.
    """
    worker_id = new_id()
    stopping = threading.Event()
    settings = runtime.settings
    threadpool_limits(1, "blas")  # parts already fill the cores, and sums must not depend on their number
    engine = _new_engine(runtime.db, worker_id)

    @DBOS.step(name="work")
    def work(job_id: str, number: int) -> None:
        start = time.monotonic()
        run_part(runtime, kinds, job_id, number, stopping)
        if time.monotonic() - start > _LONG_PART_SECONDS:
            gc.collect()
            return_freed()

    @DBOS.workflow(name=WORKFLOW, max_recovery_attempts=_RECOVERIES)
    def workflow(job_id: str, number: int) -> None:
        work(job_id, number)

    _listen(engine, settings.threads)
    runtime.db.execute(workers.insert().values(id=worker_id, beats=0, threads=settings.threads))
    DBOS.launch()
    heartbeat = threading.Thread(target=_beat, args=(runtime, worker_id, stopping), name="heartbeat", daemon=True)
    heartbeat.start()
    for chore, seconds in {_look_after_parts: UPKEEP_SECONDS, **chores}.items():
        threading.Thread(target=_repeat, args=(runtime, chore, seconds, stopping), name="upkeep", daemon=True).start()
    runtime.wake = DBOS.wake_queue
    try:
        yield
    finally:
        runtime.wake = None
        DBOS.destroy(destroy_registry=True, workflow_completion_timeout_sec=settings.drain_seconds)
        stopping.set()
        heartbeat.join()
        with suppress(sa.exc.OperationalError):  # the others will notice its silence
            runtime.db.execute(workers.update().filter_by(id=worker_id).values(beats=_STOPPED))


def _new_engine(db: Database, worker_id: str) -> DBOS:
    """The engine of one worker, which keeps its tables in the service's database."""
    return DBOS(
        config={
            "name": ENGINE_NAME,
            "system_database_url": db.url.render_as_string(hide_password=False),
            "system_database_engine": db.engine,
            "application_version": ENGINE_VERSION,
            "executor_id": worker_id,
            "serializer": DBOSPortableJSONSerializer(),
            "run_migrations": False,
            "enable_otlp": False,
            "log_level": "WARNING",
        }
    )


def _listen(engine: DBOS, threads: int) -> None:
    """Have the engine take up to `threads` parts at a time from each queue, and leave the rest to other workers.

    The public `register_queue` keeps one limit for all workers in the database. An internal queue takes the same parts,
    but keeps its limit in this process, and overrides a stored queue of the same name.
    """
    for queue in get_args(Queue):
        engine._registry._register_internal_queue(queue, worker_concurrency=threads, polling_interval_sec=_POLL_SECONDS)


def _repeat(runtime: Runtime, chore: Callable[[Runtime], None], seconds: float, stopping: threading.Event) -> None:
    while not stopping.is_set():
        try:
            chore(runtime)
        except Exception as error:
            log.warning("Upkeep failed: %s", error)
        stopping.wait(seconds)


def _look_after_parts(runtime: Runtime) -> None:
    _clear_ended_parts(runtime)
    _recover_stranded_parts(runtime.db)


def _clear_ended_parts(runtime: Runtime) -> None:
    """Fail the jobs whose parts the engine gave up, and clear the engine's tables of what is done."""
    reason = "Workers kept stopping while they ran this job. They may be short of memory or disk."
    for status in ("ERROR", "MAX_RECOVERY_ATTEMPTS_EXCEEDED", "SUCCESS"):
        parts = DBOS.list_workflows(status=status, limit=_CLEARED_AT_ONCE, load_input=False, load_output=False)
        if status != "SUCCESS":
            for part in parts:
                job_id, _, _ = part.workflow_id.partition("/")
                fail(runtime, job_id, reason)
        if parts:
            DBOS.delete_workflows([part.workflow_id for part in parts])


def _recover_stranded_parts(db: Database) -> None:
    """Queue again the parts of workers that have no row, such as one that took a part after it was taken for dead."""
    busy_ids = _workers_with_parts()  # read before the rows, since a new worker has its row before it takes a part
    known_ids = {row.id for row in db.all(sa.select(workers.c.id))}
    if forgotten := busy_ids - known_ids:
        DBOS.recover_workflows(sorted(forgotten))


def _workers_with_parts() -> set[str]:
    """The ids of the workers, dead or alive, that hold a part."""
    parts = DBOS.list_workflows(status="PENDING", load_input=False, load_output=False)
    return {part.executor_id for part in parts if part.executor_id}


def _retire(db: Database, worker_id: str, beats: int) -> None:
    """Queue a dead worker's parts again, and remove its row once it holds none. Until then each heartbeat tries."""
    DBOS.recover_workflows([worker_id])  # it only logs a part that it cannot queue
    if worker_id not in _workers_with_parts():
        db.execute(workers.delete().filter_by(id=worker_id, beats=beats))


def _beat(runtime: Runtime, worker_id: str, stopping: threading.Event) -> None:
    """Until the worker stops, raise its count of heartbeats, and retire the workers whose counts stand still."""
    db = runtime.db
    timeout = runtime.settings.worker_timeout_seconds
    first_seen: dict[tuple[str, int], float] = {}  # when each worker was first seen with its present count
    while True:
        try:
            if not db.execute(workers.update().filter_by(id=worker_id).values(beats=workers.c.beats + 1)):
                # It was taken for dead.
                db.execute(workers.insert().values(id=worker_id, beats=0, threads=runtime.settings.threads))
            moment = time.monotonic()
            counts = [(row.id, row.beats) for row in db.all(sa.select(workers))]
            first_seen = {count: first_seen.get(count, moment) for count in counts}
            for (other_id, beats), since in first_seen.items():
                if beats == _STOPPED or moment - since > timeout:
                    _retire(db, other_id, beats)
        except Exception as error:
            log.warning("A heartbeat failed: %s", error)
            first_seen = {}  # the others could not beat either
        if stopping.wait(timeout / _BEATS_A_TIMEOUT):
            return
