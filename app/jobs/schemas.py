import datetime
from collections.abc import Sequence
from typing import Any, Literal, Self

from pydantic import BaseModel, Field

from app.api.errors import printable

JobStatus = Literal["queued", "running", "succeeded", "failed", "cancelled"]
_WORDS_NAMED = 100


class Subject(BaseModel):
    """What a job works on."""

    words: list[str] = Field([], description=f"The first {_WORDS_NAMED} of those that it trains.")
    word_count: int = 0
    file: str | None = Field(None, description="The name of the file that it reads.")

    @classmethod
    def of_words(cls, words: Sequence[str]) -> Self:
        return cls(words=list(words[:_WORDS_NAMED]), word_count=len(words))

    @classmethod
    def of_file(cls, name: str) -> Self | None:
        return cls(file=printable(name)) if name else None


class Job(BaseModel):
    id: str
    kind: str
    corpus: str
    subject: Subject | None = Field(description="Its words or its file, if it has either.")
    status: JobStatus
    progress: float = Field(description="From 0 to 1.")
    seconds_left: int | None = Field(description="While it runs: an estimate from its progress so far.")
    result: dict[str, Any] | None = Field(description="Described at the route that starts the job.")
    error: str | None = Field(description="Why the job failed.")
    created_at: datetime.datetime
    started_at: datetime.datetime | None
    finished_at: datetime.datetime | None
