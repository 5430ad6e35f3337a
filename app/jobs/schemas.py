import datetime
from typing import Any, Literal

from pydantic import BaseModel, Field

JobStatus = Literal["queued", "running", "succeeded", "failed", "cancelled"]


class Job(BaseModel):
    id: str
    kind: str
    corpus: str
    status: JobStatus
    progress: float = Field(description="From 0 to 1.")
    seconds_left: int | None = Field(description="While it runs: an estimate from its progress so far.")
    result: dict[str, Any] | None = Field(description="Described at the route that starts the job.")
    error: str | None = Field(description="Why the job failed.")
    created_at: datetime.datetime
    started_at: datetime.datetime | None
    finished_at: datetime.datetime | None
