import datetime
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, Field, model_validator

from app.corpora.schemas import Quotation
from app.schemas import Body, Word, Year, Years
from scan_core.corpus.snippets import WINDOW
from scan_core.corpus.targets import Source
from scan_core.senses.options import MAX_SENSES, Engine, FitOptions

MAX_WORDS = 100_000


class ModelSettings(Body):
    senses: int = Field(FitOptions.senses, ge=1, le=MAX_SENSES, description="K.")
    interval_years: Annotated[int, Field(ge=1, le=10_000)] | None = Field(None, description="The length of a period.")
    start_year: Year | None = None
    end_year: Year | None = None
    window: int = Field(WINDOW, ge=1, le=100, description="Content words on each side of a use.")
    engine: Engine = "fast"
    context: Literal["window"] = "window"
    source: Source = Field("auto", description="`marked` uses, `all`, or the marked ones if the word has any.")
    min_count: int = Field(FitOptions.min_count, ge=1, le=10**6, description="Rarer context words are dropped.")
    max_vocabulary: int = Field(FitOptions.max_vocabulary, ge=2, le=100_000)
    seed: int = Field(0, ge=0, lt=2**63)


class Training(ModelSettings):
    words: Annotated[list[Word], Field(min_length=1, max_length=MAX_WORDS)] | None = None
    top: Annotated[int, Field(ge=1, le=MAX_WORDS)] | None = Field(
        None, description="Instead of `words`: that many of the most frequent content words."
    )

    @model_validator(mode="after")
    def _one_choice(self) -> Self:
        if (self.words is None) == (self.top is None):
            raise ValueError("give either `words` or `top`")
        return self


class ModelInfo(BaseModel):
    id: str
    word: str
    senses: int
    uses: int
    settings: dict[str, Any] = Field(description="As in the request, with the time axis filled in.")
    diagnostics: dict[str, Any]
    warnings: list[str]
    corpus_version: int
    out_of_date: bool = Field(description="Whether the corpus's documents changed after training.")
    code_version: str
    job: str
    created_at: datetime.datetime


class SenseWord(BaseModel):
    word: str
    probability: float
    count: int = Field(description="How often the word is attested with this sense.")


class TimelinePeriod(Years):
    uses: int


class TimelineSense(BaseModel):
    id: str
    label: str
    words: list[SenseWord]
    share: list[float] = Field(description="φ in each period. Where a period has no uses, it is interpolated.")
    lower: list[float] = Field(description="The share's 90% interval.")
    upper: list[float]
    uses: list[int] = Field(description="The uses for which this sense is the likeliest.")


class Timeline(BaseModel):
    word: str
    model: str
    periods: list[TimelinePeriod]
    senses: list[TimelineSense]
    warnings: list[str]
    out_of_date: bool


class PeriodWords(TimelinePeriod):
    words: list[SenseWord]


class SenseWords(BaseModel):
    word: str
    model: str
    sense: str
    periods: list[PeriodWords]


class Use(Quotation):
    sense: str = Field(description="The likeliest.")
    probabilities: dict[str, float]
