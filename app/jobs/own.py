"""Jobs that the service starts by itself, when a request needs their result."""

import datetime
from collections.abc import Callable
from contextvars import Context
from typing import Any

from app.api.schemas import PageRequest
from app.api.work import CURRENT_WORK, Work
from app.jobs.schemas import Job, JobStatus
from app.jobs.service import list_jobs
from app.state.db import now

_PAUSE = datetime.timedelta(minutes=1)


def own_job(corpus: Any, kind: str, start: Callable[[], Job], *pauses_after: JobStatus) -> Job:
    """A corpus's job that is under way or has just ended in certain ways, or else the one that `start` queues."""
    latest = list_jobs(corpus.runtime, PageRequest(0, 1), corpus=corpus.name, kind=kind).items
    for job in latest:
        if job.finished_at is None or (job.status in pauses_after and now() - job.finished_at < _PAUSE):
            return job

    def queue() -> Job:
        # The job is the service's own, not the request's. With this key, callers at the same moment get the same one.
        CURRENT_WORK.set(Work(idempotency_key=f"{kind} after {latest[0].id if latest else 'none'}"))
        return start()

    return Context().run(queue)
