from pydantic import BaseModel, Field

from scan_core.change.status import Status


class SenseNovelty(BaseModel):
    id: str
    label: str
    relevance: float
    status: Status
    since: int | None


class Novelty(BaseModel):
    word: str
    model: str
    relevance: float = Field(description="The paper's score: that of the most relevant sense.")
    change: float | None = Field(description="From 0 to 1. Null if either span has no use of the word.")
    p_value: float | None
    senses: list[SenseNovelty]
