from typing import Literal

from pydantic import BaseModel, Field

from app.schemas import Body, Year, Years


class Snippet(Body):
    id: str | int | None = None
    text: str
    intervals: list[tuple[Year, Year]] | None = None


class DatingRequest(Body):
    snippets: list[Snippet] = Field(min_length=1, max_length=1000)
    method: Literal["scan"] | None = None


class Bin(Years):
    probability: float


class Evidence(BaseModel):
    word: str
    sense: str
    year: int = Field(description="The year that this mention favours.")


class Dated(BaseModel):
    id: str | int | None
    year: int | None = None
    lower: int | None = Field(None, description="`lower..upper` is an 80% interval.")
    upper: int | None = None
    distribution: list[Bin] = []
    evidence: list[Evidence] = []
    abstained: bool = False
    reason: str | None = None
