"""Seeing to it that a corpus with an outdated index has a job. `app.upkeep.reindexing` does the work."""

import datetime
from contextvars import Context
from typing import TYPE_CHECKING

from app.api.errors import NotYetError
from app.api.schemas import PageRequest
from app.api.work import CURRENT_WORK, Work
from app.jobs.schemas import Job
from app.jobs.service import Part, list_jobs, submit
from app.state.db import now

if TYPE_CHECKING:
    from app.corpora.corpus import Corpus

_PAUSE = datetime.timedelta(minutes=1)  # after a job that failed


def reindexing_job(corpus: "Corpus") -> Job:
    """The job that indexes a corpus again. It is queued, unless one is under way or has just failed."""
    latest = list_jobs(corpus.runtime, PageRequest(0, 1), corpus=corpus.name, kind="reindex").items
    for job in latest:
        if job.finished_at is None or (job.status == "failed" and now() - job.finished_at < _PAUSE):
            return job

    def queue() -> Job:
        # The job is the service's own, not the request's. With this key, callers at the same moment get the same one.
        CURRENT_WORK.set(Work(idempotency_key=f"reindex after {latest[0].id if latest else 'none'}"))
        return submit(corpus.runtime, "reindex", corpus, {}, [Part("index")])

    return Context().run(queue)


def still_indexing(corpus: "Corpus") -> NotYetError:
    job = reindexing_job(corpus)
    state = f"The last try failed: {job.error}" if job.error else f"That is {job.progress:.0%} done."
    detail = f"The corpus {corpus.name!r} is being indexed again for this release. {state}"
    return NotYetError(f"{detail} Wait for GET /v1/jobs/{job.id}, and try again.", job.id)
