from pathlib import PurePath

from fastapi import APIRouter, Response

from app.api import policy
from app.api.downloads import download, file_responses
from app.api.errors import NotFoundError
from app.api.schemas import Page, Paging
from app.jobs import files, service
from app.jobs.accepting import PREFIX
from app.jobs.schemas import Job, JobStatus
from app.state.runtime import CurrentRuntime

router = APIRouter(prefix=PREFIX, tags=["Jobs"])


@router.get("", summary="List jobs, newest first")
@policy.READ
def list_jobs(
    runtime: CurrentRuntime,
    paging: Paging,
    corpus: str | None = None,
    kind: str | None = None,
    status: JobStatus | None = None,
) -> Page[Job]:
    return service.list_jobs(runtime, paging, corpus=corpus, kind=kind, status=status)


@router.get("/{id}", summary="Read a job")
@policy.READ
def get_job(runtime: CurrentRuntime, id: str) -> Job:
    return service.get_job(runtime, id)


@router.get("/{id}/file", summary="Download a job's result as CSV", **file_responses("csv"))
@policy.READ
def download_result(runtime: CurrentRuntime, id: str) -> Response:
    job = service.get_job(runtime, id)
    if not job.result or "file_id" not in job.result:
        raise NotFoundError(
            f"The job is {job.status}, and has no file. A job that dates a file has one once it succeeds."
        )
    name = f"{PurePath(job.subject.file).stem}-dates" if job.subject and job.subject.file else "dates"
    return download(files.chunks(runtime.db, job.result["file_id"]), name, "csv")


@router.post("/{id}/cancel", summary="Cancel a job")
@policy.EDIT
def cancel_job(runtime: CurrentRuntime, id: str) -> Job:
    """A cancelled upload stores nothing. Cancelled training keeps its finished models, which `result` lists."""
    return service.cancel(runtime, id)
