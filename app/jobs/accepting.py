"""How a route answers once it has started a job."""

from fastapi import Response

from app.jobs.schemas import Job

PREFIX = "/v1/jobs"


def accepted(response: Response, job: Job) -> Job:
    """The job, whose address is put into the response's `Location`."""
    response.headers["Location"] = f"{PREFIX}/{job.id}"
    return job
