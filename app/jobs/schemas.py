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


class Estimate(BaseModel):
    """What a training takes, as it can be told beforehand."""

    words: int
    uses: int = Field(description="Of all its words, with those that their sentences may give to another word.")
    uses_to_read: int = Field(description="About how many of those the encoder or language model has yet to read.")
    seconds: int = Field(description="From its start, at the speed that the workers have lately had.")
    scarce: dict[str, int] = Field({}, description="Up to 100 of its words that have too few uses, with their counts.")


class Job(BaseModel):
    id: str
    kind: str
    corpus: str
    subject: Subject | None = Field(description="Its words or its file, if it has either.")
    status: JobStatus
    progress: float = Field(description="From 0 to 1.")
    estimate: Estimate | None = Field(description="For a training.")
    seconds_left: int | None = Field(description="Until it ends: from its `estimate`, and from its progress so far.")
    downloading: bool = Field(description="Whether it waits for the encoder's files. Then no time left can be told.")
    result: dict[str, Any] | None = Field(
        description="Described at the route that starts the job. A running training lists the words done so far."
    )
    error: str | None = Field(description="Why the job failed.")
    created_at: datetime.datetime
    started_at: datetime.datetime | None
    finished_at: datetime.datetime | None
