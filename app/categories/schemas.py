import datetime
from typing import Annotated, Literal, Self

from pydantic import BaseModel, Field, SkipValidation, model_validator

from app.api.periods import INTERVAL_YEARS, interval_of
from app.api.schemas import Body
from app.corpora.schemas import NewDocument
from scan_core.categories.categoriser import Time
from scan_core.categories.classifiers import Algorithm
from scan_core.categories.modification import Modification


class ModificationSettings(Body):
    top_terms: int = Field(Modification.top_terms, ge=1, le=10_000, description="L: for each category and slice.")
    factor: float = Field(Modification.factor, gt=0, le=1000, description="f: how far the odds ratio must move.")
    measure: Literal["odds_ratio", "information_gain"] = Field("odds_ratio", description="What ranks the terms.")
    declines: bool = Field(False, description="Also modify terms whose ratio falls.")
    competition: bool = Field(False, description="Only modify terms that pass to another category.")
    smoothing: float = Field(0, ge=0, le=1, description="The weight of each neighbouring slice.")
    interval: str | None = Field(
        None, max_length=20, description="The width of a slice. By default 1y, or less in a corpus of few years."
    )
    interval_years: int | None = Field(None, ge=1, le=10_000, description=INTERVAL_YEARS)
    keep_original: bool = Field(False, description="Keep the term beside its pseudo-term.")

    @model_validator(mode="after")
    def _interval_by_both_names(self) -> Self:
        if interval := interval_of(self.interval, self.interval_years):
            self.interval, self.interval_years = str(interval), interval.years
        return self


class ClassifierSettings(Body):
    algorithm: Algorithm | Literal["auto"] = "auto"
    time: Time | Literal["auto"] = Field(
        "auto", description="Ignore it, use the date as a feature (`year`), `modification`, or `both`."
    )
    modification: ModificationSettings | None = Field(None, description="By default, three settings are tried.")
    folds: int = Field(5, ge=2, le=10)
    seed: int = Field(0, ge=0, lt=2**63)


class Trial(BaseModel):
    algorithm: Algorithm
    time: Time
    modification: ModificationSettings | None
    accuracy: float = Field(description="By cross-validation.")


class ModifiedTerm(BaseModel):
    term: str = Field(description="A stem.")
    year: int = Field(description="The first of its slice.")
    date: str | None = Field(None, description="Its slice's label. Null if it was trained before slices had one.")
    category: str
    ratio: float = Field(description="Its odds ratio there, over that of all time.")


class Accuracies(BaseModel):
    """Of the chosen algorithm."""

    commonest_category: float
    without_time: float
    with_year: float
    with_modification: float


class ClassifierInfo(BaseModel):
    id: str
    documents: int = Field(description="How many had a category.")
    categories: list[str]
    chosen: Trial
    accuracy: Accuracies
    trials: list[Trial]
    modified_count: int
    modified_terms: list[ModifiedTerm] = Field(description="The top 500 of the best modification, chosen or not.")
    corpus_version: int
    created_at: datetime.datetime


class Unlabelled(Body):
    documents: list[Annotated[NewDocument, SkipValidation]] = Field(min_length=1, max_length=100_000)


class Prediction(BaseModel):
    id: str | int | None
    category: str | None
    reason: str | None = Field(None, description="Why there is no category.")
