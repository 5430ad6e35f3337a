import datetime
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from app.api.schemas import Body, Page, WhereFields, Word
from app.corpora.schemas import Quotation
from scan_core.encoder.catalogue import Size
from scan_core.surveys.findings import Mark
from scan_core.surveys.rounds import FIRST_USES

ListName = Literal["words", "converted", "new", "vanished"]
SpanOrSubcorpus = Annotated[str, Field(max_length=50)] | Annotated[WhereFields, Field(min_length=1)]


class SurveySettings(Body):
    reference: SpanOrSubcorpus | None = Field(
        None,
        description="A span such as `1900..1919` or `2020-Q2`, or a subcorpus as `{field: [values]}`. "
        "Without it and `focus`, each word is compared before and after a turning point of its own.",
    )
    focus: SpanOrSubcorpus | None = Field(None, description="Of the same kind as `reference`.")
    where: WhereFields = Field({}, description="A subcorpus to which both sides are kept.")
    years: str | None = Field(
        None, max_length=50, description="A span to which the time axis, or two subcorpora, are kept."
    )
    hold: Word | None = Field(None, description="A field whose mix is made the same on both sides.")
    min_uses: int | None = Field(
        None, ge=4, le=10**9, description="That a word needs on each side. By default 4 a million, and at least 12."
    )
    uses_per_word: int = Field(FIRST_USES, ge=3, le=24, description="That are read on each side, in the first round.")
    train: int | None = Field(
        None, ge=0, le=1000, description="How many of the best words to train. By default up to 20, as time allows."
    )
    context: Literal["auto", "meanings", "window"] = Field("auto", description="As in training.")
    encoder: Size | None = Field(None, description="As in training.")
    seed: int = Field(0, ge=0, lt=2**62)


class Side(BaseModel):
    label: str
    documents: int
    tokens: int
    compared_tokens: int = Field(description="Those that are left after thinning, where something is held constant.")
    min_uses: int = Field(description="That a word needs among those.")


class Report(BaseModel):
    settings: SurveySettings = Field(description="As asked, in the corpus's spelling, with the context that was used.")
    reference: Side = Field(description="Without given sides, this and `focus` are the two halves of the text.")
    focus: Side
    years: str | None = Field(None, description="The time axis that was searched, if no sides were given.")
    interval: str | None = Field(None, description="The length of its periods, such as `1m`.")
    held: list[str] = Field(description="What has the same mix on both sides: `time`, or the field of `hold`.")
    warnings: list[str]
    words: int = Field(description="That have enough uses on both sides.")
    screened: int = Field(0, description="Those of them that have been read so far.")
    passing: int = Field(0, description="Those above `cut_off`.")
    cut_off: float | None = Field(None, description="The `score` that 1 word in 200 exceeds in shuffled documents.")
    sampled_uses: int = 0
    passages: int = Field(0, description="In which the sampled uses were read.")
    passages_read: int = Field(0, description="Those that the encoder read, since no earlier survey had.")
    provisional: bool = Field(True, description="Whether the screening is unfinished.")


class Survey(Report):
    id: str = Field(description="Also that of its job.")
    status: Literal["running", "complete", "stopped"] = Field(description="`stopped` if its screening never ended.")
    corpus_version: int
    out_of_date: bool = Field(description="Whether the corpus's documents or index changed since.")
    created_at: datetime.datetime


class Usage(BaseModel):
    """A word on one side."""

    years: str | None = Field(description="The span before `since`, or from it on. Null between given sides.")
    uses: int
    per_million: float
    quotation: Quotation | None = Field(description="A use that is typical of this side.")


class SampledUsage(Usage):
    sampled: int = Field(description="The uses that were read and compared.")
    share: float | None = Field(description="Of those, the share that are of the kind which is typical of the focus.")
    words: list[str] = Field(description="That stand near the kind of use which is typical of this side.")
    definition: str | None = Field(description="WordNet's nearest to that kind, if one fits. A hint only.")
    pos: str | None = Field(description="That kind's part of speech, if it is known.")


class ListedWord(BaseModel):
    word: str
    summary: str
    since: int | None = Field(description="The first year after its turning point. Null between given sides.")
    since_lower: int | None = Field(description="The year's 90% interval.")
    since_upper: int | None
    since_date: str | None = Field(description="`since` as finely as the survey's periods go, such as 2020-03.")
    since_lower_date: str | None
    since_upper_date: str | None
    marks: list[Mark] = Field(description="Most uses on one side are a `name`, in a `phrase`, or from `one_source`.")
    reference: Usage
    focus: Usage


class SampledWord(ListedWord):
    reference: SampledUsage
    focus: SampledUsage


class ScreenedWord(SampledWord):
    score: float = Field(description="From 0 to 1: how far its uses moved, beyond chance and beyond like words.")
    passes: bool = Field(description="Whether `score` is above the survey's cut-off.")
    distance: float = Field(description="The plain distance between the sides, with nothing discounted.")
    phrase: str | None = Field(description="For the mark `phrase`. It can be trained as a word of its own.")
    model: str | None = Field(description="The word's newest model, if it is trained.")


class ScreenedWords(Page[ScreenedWord]):
    provisional: bool = Field(description="If so, these are only the best so far, and their order may change.")
