import datetime
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, Field, model_validator

from app.api.errors import InvalidError
from app.api.periods import INTERVAL, INTERVAL_YEARS, interval_of
from app.api.schemas import Body, FormCount, WhereFields, Word, Year
from app.senses.time_axis import TimeAxis
from scan_core.encoder.catalogue import Size
from scan_core.index.index import Index
from scan_core.periods import EARLIEST_START
from scan_core.senses.options import (
    MAX_FIRST_VARIANCE,
    MAX_PRIOR,
    MAX_SENSES,
    MIN_PRIOR,
    Engine,
    FitOptions,
    Grain,
    Priors,
)
from scan_core.spans import Span
from scan_core.targets.snippets import WINDOW
from scan_core.targets.targets import UseSource

OUT_OF_DATE = "Whether the word has gained or lost uses since its training. A refresh mends that."
USES_CHANGED = "Whether the rules for words have changed since training, so that the same texts now give it other uses."
MAX_WORDS = 100_000


FirstYear = Annotated[int, Field(ge=EARLIEST_START, le=9999)]
ShortText = Annotated[str, Field(max_length=20)]
Positive = Annotated[float, Field(ge=MIN_PRIOR, le=MAX_PRIOR)]


class PriorSettings(Body):
    """A precision is that of the move of a logit's random walk over a tenth of the time axis."""

    word_precision: Positive = Field(Priors.word_precision, description="κψ.")
    share_precision: Positive = Field(Priors.share_precision, description="κφ at the start of `gibbs`. It is learned.")
    share_precision_shape: Positive = Field(Priors.share_precision_shape, description="a of κφ's Gamma prior.")
    share_precision_rate: Positive = Field(Priors.share_precision_rate, description="b, a rate.")
    first_variance: float = Field(
        Priors.first_variance, ge=MIN_PRIOR, le=MAX_FIRST_VARIANCE, description="Of the first period's logits."
    )
    word_concentration: Positive = Field(Priors.word_concentration, description="Pseudo-count of a word in a sense.")
    share_concentration: Positive = Field(Priors.share_concentration, description="Pseudo-count of a sense.")


class ModelSettings(Body):
    senses: Annotated[int, Field(ge=1, le=MAX_SENSES)] | Literal["auto"] = Field("auto", description="K.")
    grain: Grain = Field("coarse", description="For meanings: `fine` also divides each into sub-senses.")
    interval: ShortText | None = Field(None, description=INTERVAL)
    start: FirstYear | ShortText | None = Field(None, description="The first year, month, week or day, as 2020-03.")
    end: Year | ShortText | None = Field(None, description="The last one, included.")
    interval_years: Annotated[int, Field(ge=1, le=10_000)] | None = Field(None, description=INTERVAL_YEARS)
    start_year: FirstYear | None = Field(None, description="The same as `start`, as a year.")
    end_year: Year | None = Field(None, description="The same as `end`, as a year.")
    window: int = Field(WINDOW, ge=1, le=100, description="Content words on each side of a use.")
    context_pos: list[Word] = Field([], max_length=50, description="Only these parts of speech count as context.")
    engine: Engine = "fast"
    context: Literal["auto", "meanings", "window", "substitutes"] = Field(
        "auto", description="`auto` is `meanings` where the encoder can serve, else `window`. `substitutes` needs `lm`."
    )
    encoder: Size | None = Field(None, description="For meanings; by default `small`. `large` reads English only.")
    language_model: Word | None = Field(None, description="For substitutes: one of those that the operator allows.")
    source: UseSource = Field("auto", description="`marked` uses, `all`, or the marked ones if the word has any.")
    where: WhereFields = Field({}, description="A subcorpus, as `{field: [values]}`.")
    min_count: int = Field(FitOptions.min_count, ge=1, le=10**6, description="Rarer context words are dropped.")
    max_vocabulary: int = Field(FitOptions.max_vocabulary, ge=2, le=100_000)
    seed: int = Field(0, ge=0, lt=2**63)
    by_genre: bool = Field(False, description="Shares for each genre too. The overall ones then hold the mix still.")
    max_uses_per_period: int = Field(
        FitOptions.max_uses_per_period, ge=1, le=100_000, description="Not for meanings. More are sampled for the fit."
    )
    read_all: bool = Field(False, description="For meanings: the encoder reads every use, and not about a thousand.")
    iterations: int = Field(FitOptions.iterations, ge=1, le=100_000, description="Of the engine `gibbs`.")
    anchors: bool = Field(True, description="Whether the uses that an editor confirmed re-sort the others.")
    inventory: bool = Field(True, description="Whether to follow the word's inventory, if it has one.")
    priors: PriorSettings = PriorSettings()

    def time_axis(self, index: Index) -> TimeAxis:
        """The span and the periods that these settings mean. What they leave open follows the corpus."""
        start = _either("start", self.start, self.start_year)
        span = index.years_between(start, _either("end", self.end, self.end_year))
        return TimeAxis(span, index.periods(interval_of(self.interval, self.interval_years), span, start))

    def span_in(self, text: Span) -> Span:
        """The part of some text's span that lies between the start and the end."""
        start, end = _either("start", self.start, self.start_year), _either("end", self.end, self.end_year)
        asked = Span(text.ends[0] if start is None else start, text.ends[1] if end is None else end)
        return asked.within(text) if asked.overlaps(text) else asked


def _either(name: str, date: int | str | None, year: int | None) -> int | str | None:
    """One end of the time axis, which a request may give by either name."""
    if date is not None and year is not None and not Span(date, date).overlaps(Span(year, year)):
        raise InvalidError(f"`{name}` and `{name}_year` differ. Give only one of them.")
    return year if date is None else date


class TargetSpec(Body):
    """A word with a part of speech, or a set of forms."""

    word: Word | None = None
    forms: list[Word] = Field([], max_length=1000, description="Words or phrases that count as one.")
    pos: Word | None = Field(None, description="A universal part of speech, such as NOUN.")
    without: list[Word] = Field([], max_length=1000, description="Written forms to leave out, as `forms` lists them.")
    name: Word | None = Field(None, description="Its `{word}` in other routes. By default, such as `bank_noun`.")

    @model_validator(mode="after")
    def _has_a_form(self) -> Self:
        if not (self.word or self.forms):
            raise ValueError("give `word` or `forms`")
        return self


KeepSettings = Annotated[
    bool,
    Field(description="Whether a trained word keeps what was asked of it last, except for the settings given here."),
]

Fresh = Annotated[bool, Field(description="Whether to find senses afresh, and not start from a word's last model.")]


class Training(ModelSettings):
    keep_settings: KeepSettings = False
    fresh: Fresh = False
    words: Annotated[list[Word | TargetSpec], Field(min_length=1, max_length=MAX_WORDS)] | None = None
    top: Annotated[int, Field(ge=1, le=MAX_WORDS)] | None = Field(
        None, description="Instead of `words`: that many of the most frequent content words."
    )

    @model_validator(mode="after")
    def _one_choice(self) -> Self:
        if (self.words is None) == (self.top is None):
            raise ValueError("give either `words` or `top`")
        return self


_PINNED = "Whether it outlasts every refresh. Citing or exporting it pins it."


class Pin(Body):
    pinned: bool = Field(description=_PINNED)


class ModelInfo(BaseModel):
    id: str
    word: str
    role: Literal["word", "dater"] = Field(description="A dater's model is never its word's newest.")
    senses: int
    uses: int
    forms: list[FormCount] | None = Field(description="How its uses are written. If null, see its timeline.")
    left_out: list[str] = Field(description="The forms that it was trained without.")
    settings: dict[str, Any] = Field(description="As in the request, with the time axis filled in.")
    asked: dict[str, Any] = Field(description="Those that the request gave. The others were automatic.")
    started_from: str | None = Field(description="The model whose senses it began with. It may have been deleted.")
    diagnostics: dict[str, Any]
    warnings: list[str]
    corpus_version: int
    edit_version: int = Field(description="How many edits its word had when it was trained.")
    out_of_date: bool = Field(description=OUT_OF_DATE)
    routine: bool = Field(description="Whether a refresh made it. Later ones remove it, unless it is pinned or edited.")
    pinned: bool = Field(description=_PINNED)
    uses_changed: bool = Field(description=USES_CHANGED)
    code_version: str
    job: str
    created_at: datetime.datetime


def fit_options(settings: ModelSettings) -> FitOptions:
    fields = settings.model_dump(include=set(FitOptions.__dataclass_fields__))
    return FitOptions(priors=Priors(**fields.pop("priors")), **fields)
