import datetime
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, Field, SkipValidation, model_validator

from app.api.periods import INTERVAL_YEARS, TimeSpan
from app.api.schemas import Body, Word, Year
from app.corpora.schemas import DocumentInfo
from scan_core.dating.accuracy import Method
from scan_core.dating.holdout import Holdout, Unit
from scan_core.dating.misdating import SUSPECT
from scan_core.dating.training import SENSE_OPTIONS, WORDS
from scan_core.senses.options import Engine
from scan_core.targets.snippets import WINDOW

MAX_DATER_WORDS = 2000
MAX_CHARACTERS = 10_000_000  # of one request's snippets
Prior = Annotated[str | None, Field(description="A span, such as 1800..1899 or 2020-Q2, known to hold the date.")]
End = Year | Annotated[str, Field(max_length=20)]


_OF_WORD_MODELS = {"top", "words", "senses", "engine", "window"}


class DaterSettings(Body):
    paper: bool | None = Field(
        None,
        description="Whether to train the paper's `scan` and `svm` too, which need a model for each of many words. "
        "By default, only if `top`, `words`, `senses`, `engine` or `window` is given.",
    )
    top: int = Field(WORDS, ge=1, le=MAX_DATER_WORDS, description="How many frequent content words get a model.")
    words: Annotated[list[Word], Field(min_length=1, max_length=MAX_DATER_WORDS)] | None = Field(
        None, description="Instead of `top`."
    )
    senses: Annotated[int, Field(ge=1, le=16)] | Literal["auto"] = SENSE_OPTIONS.senses
    engine: Engine = "fast"
    interval: Annotated[str, Field(max_length=20)] | None = Field(
        None, description="The length of a period, such as 20y, 3m or 1w. By default there are about 50."
    )
    interval_years: Annotated[int, Field(ge=1, le=10_000)] | None = Field(None, description=INTERVAL_YEARS)
    window: int = Field(WINDOW, ge=1, le=100)
    holdout: Holdout = Field(
        "auto", description="What is held out whole. `auto` is authors, or else days or documents."
    )
    seed: int = Field(0, ge=0, lt=2**63)

    @model_validator(mode="after")
    def _settle_paper(self) -> Self:
        if self.paper is None:
            self.paper = bool(self.model_fields_set & _OF_WORD_MODELS)
        return self


class PeriodError(TimeSpan):
    passages: int
    mean_error: float | None


class MethodReport(BaseModel):
    method: str
    mean_error: float = Field(description="In years, on held-out passages.")
    median_error: float
    coverage: float = Field(description="How often the 80% interval held the true date.")
    mean_width: float = Field(description="Of that interval, in years.")
    periods: list[PeriodError]


class DaterInfo(BaseModel):
    id: str
    settings: dict[str, Any]
    resolution: str = Field("1y", description="How fine its answers are, such as 1y, 1m or 1w.")
    holdout: Unit
    passages: int = Field(description="How many held-out ones its errors are measured on.")
    words: int = Field(description="How many have a model.")
    best: Method = Field(description="What a request without `method` gets.")
    methods: list[MethodReport] = Field(description="Those that it has, and a `constant` guess.")
    checked: int = Field(0, description="How many documents it has compared with their stated dates.")
    warnings: list[str] = []
    corpus_version: int
    out_of_date: bool
    created_at: datetime.datetime


class Snippet(BaseModel):
    id: str | int | None = None
    text: str = Field(description="All of it is read.")
    intervals: Annotated[list[tuple[End, End]], Field(max_length=1000)] | None = Field(
        None, description="Candidates, each `[from, to]` in years, months or days. The distribution is over these."
    )
    prior: Prior = None


class DatingOptions(Body):
    method: Method | None = Field(None, description="By default, the dater's `best`.")
    force: bool = Field(False, description="Date a text even if it is unlike the corpus, or seems of another time.")
    character_ngrams: bool = Field(True, description="Whether `svm` uses them beside the senses.")
    prior: Prior = None


class DatingRequest(DatingOptions):
    # Each is checked alone, so that a bad one does not fail the rest.
    snippets: list[Annotated[Snippet, SkipValidation]] = Field(min_length=1, max_length=1000)

    @model_validator(mode="after")
    def _check_length(self) -> Self:
        unchecked: list[Any] = self.snippets
        texts = (snippet.get("text") for snippet in unchecked if isinstance(snippet, dict))
        if sum(len(text) for text in texts if isinstance(text, str)) > MAX_CHARACTERS:
            raise ValueError(f"The snippets have over {MAX_CHARACTERS:,} characters. Send fewer, or send a file")
        return self


class Bin(TimeSpan):
    probability: float


class Evidence(BaseModel):
    word: str = Field(description="As written: `text[start:end]`.")
    start: int
    end: int
    weight: float = Field(description="How strongly it tells the periods apart.")
    shift: float = Field(description="The years by which it alone moves the expected date. Positive is later.")
    year: int = Field(description="The year that it favours most.")
    date: str = Field(description="The same, as finely as the dater tells.")
    sense: str | None = Field(None, description="If the word has a model: its sense here.")
    label: str | None = None
    model: str | None = None


class TextDate(BaseModel):
    year: int | None = Field(description="The median, if the text is of the corpus's time.")
    lower: int | None = Field(description="`lower..upper` is an 80% interval, cut off at the ends of that time.")
    upper: int | None
    date: str | None = Field(description="The median as finely as the dater tells, such as 1891, 2020-03 or 2020-W14.")
    lower_date: str | None = Field(description="Likewise. `lower_date..upper_date` is the 80% interval.")
    upper_date: str | None


class Verdict(TextDate):
    familiarity: float | None = Field(
        description="The share of the corpus's own held-out passages that are no more like it than this text."
    )
    reason: str | None = Field(description="Why it has no date.")


class DatedSection(Verdict):
    start: int = Field(description="It is `text[start:end]`.")
    end: int


class Dated(Verdict):
    id: str | int | None
    method: Method
    calibrated: Literal[True]
    abstained: bool
    earlier: float | None = Field(description="The probability that the text is older than the corpus.")
    later: float | None = Field(description="The probability that it is newer.")
    warnings: list[str]
    distribution: list[Bin] = Field(description="Over the candidates, or else over the corpus's periods.")
    evidence: list[Evidence] = Field(description="The weightiest first.")
    sections: list[DatedSection] = Field(description="The dates along a text of over 1,500 characters.")


class Misdated(BaseModel):
    document: DocumentInfo
    by_text: TextDate = Field(description="What its text alone gives.")
    disagreement: float = Field(description="How many times as far off its stated date is as the interval's end.")
    suspect: bool = Field(description=f"Whether that is {SUSPECT} or more, so that its quotations are flagged.")
