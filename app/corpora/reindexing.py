"""Seeing to it that a corpus with an outdated index has a job. `app.upkeep.reindexing` does the work."""

from typing import TYPE_CHECKING

from app.api.errors import NotYetError
from app.jobs.own import own_job
from app.jobs.schemas import Job
from app.jobs.service import Part, submit

if TYPE_CHECKING:
    from app.corpora.corpus import Corpus


def reindexing_job(corpus: "Corpus") -> Job:
    """The job that indexes a corpus again. It is queued, unless one is under way or has just failed."""
    return own_job(corpus, "reindex", lambda: submit(corpus.runtime, "reindex", corpus, {}, [Part("index")]), "failed")


def still_indexing(corpus: "Corpus") -> NotYetError:
    job = reindexing_job(corpus)
    state = f"The last try failed: {job.error}" if job.error else f"That is {job.progress:.0%} done."
    detail = f"The corpus {corpus.name!r} is being indexed again for this release. {state}"
    return NotYetError(f"{detail} Wait for GET /v1/jobs/{job.id}, and try again.", job.id)
