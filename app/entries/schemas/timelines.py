"""A word's senses over time, and their uses."""

from typing import Annotated, Any

from fastapi import Query
from pydantic import BaseModel, Field

from app.api.periods import Period
from app.api.schemas import FormCount, PartOfSpeech, SetAsideForm
from app.corpora.schemas import Quotation
from app.senses.schemas import OUT_OF_DATE, USES_CHANGED
from scan_core.senses.support import Flag
from scan_core.senses.tree import SenseKind

InventoryId = Annotated[str | None, Field(description="Its id in the inventory, or its parent's. Null if unrecorded.")]
Estimated = Annotated[
    list[bool],
    Field(
        description="For each period, whether the share rests on no use: the period lacks the word, or lacks the sense "
        "and lies before its first attestation. Show such a share only as an estimate, with its interval."
    ),
]
# The query parameters that a list of uses and an export share.
WholeSentences = Annotated[bool, Query(description="Quote whole sentences, whatever the `width`.")]
UsePos = Annotated[str | None, Query(max_length=20, description="Only the uses of this part of speech, such as NOUN.")]
SubSenses = Annotated[bool, Query(description="With a `sense`: also the uses of its sub-senses.")]
Seed = Annotated[int, Query(ge=0, description="Of the order `random`.")]


class SenseWord(BaseModel):
    word: str
    probability: float
    count: int = Field(description="How often the word is attested with this sense.")


class TimelinePeriod(Period):
    uses: int
    tokens: int = Field(description="Of the whole corpus, for rates per million.")


class Suggestion(BaseModel):
    """A language model's draft, or else WordNet's definition, if it has the meaning."""

    definition: str
    source: str = Field(description="`wordnet`, or the name of the language model that drafted it.")
    synset: str | None = Field(description="Null for a draft, as is `similarity`.")
    similarity: float | None = Field(description="The cosine of the definition and the sense's uses.")


class SenseTitle(BaseModel):
    """Which sense this is, and where it stands in the entry."""

    id: str
    number: str | None = Field(description="Such as 2 or 2.1. Edits and retraining change it. Null if it is left out.")
    label: str = Field(description="Its name, or else the inventory's definition, or else one made from its uses.")
    kind: SenseKind = Field(description="A `usage` is a kind of use inside a meaning, told apart by its history.")
    parent: str | None = Field(description="The sense of which this is a sub-sense.")


class SenseHeading(SenseTitle):
    pos: str | None = Field(description="An editor's, or else the commonest part of speech of its uses.")
    synonyms: list[str] = Field(description="The words that could stand in its place, the best first.")
    name: str | None
    usage_label: str | None = Field(description="An editor's, such as `dated`.")
    definition: str | None
    inventory_id: InventoryId


class Section(BaseModel):
    pos: str | None = Field(description="Null where it is not known, and for senses in an inventory's order.")
    senses: list[str] = Field(description="Their ids, each parent straight before its sub-senses.")


Sections = Annotated[list[Section], Field(description="The senses as one tree: a section for each part of speech.")]


class TimelineSense(SenseHeading):
    suggestion: Suggestion | None
    first_year: int | None = Field(description="Of its earliest secure use, if it has one.")
    first_date: str | None = Field(description="That use's date, such as 2020-03-16.")
    earliest_year: int | None = Field(description="Of the earliest use that is counted under it, however doubtful.")
    earliest_date: str | None
    first_is_isolated: bool = Field(description="Whether a long silence follows that use.")
    words: list[SenseWord] = Field(description="From ψ: window words or substitutes, as the model's `context` says.")
    context_words: list[SenseWord] = Field(description="The words around its uses, whatever the `context`.")
    flags: list[Flag] = Field(description="What the sense rests on, if that is narrow.")
    share: list[float] = Field(description="φ in each period.")
    lower: list[float] = Field(description="The share's 90% interval.")
    upper: list[float]
    estimated: Estimated
    uses: list[int] = Field(description="The uses for which this sense is the likeliest.")
    stability: float = Field(description="From 0 to 1: how well separate runs agree on this sense.")


class ParentSense(SenseHeading):
    """A sense together with its sub-senses."""

    share: list[float]
    lower: list[float]
    upper: list[float]
    estimated: Estimated
    uses: list[int]


class GenreSense(BaseModel):
    id: str
    share: list[float]
    lower: list[float]
    upper: list[float]
    estimated: Estimated
    uses: list[int]


class GenreTimeline(BaseModel):
    genre: str | None
    senses: list[GenreSense]


class GroupTimeline(BaseModel):
    value: str
    uses: int
    senses: list[GenreSense] = Field(description="As a timeline has them with this value in `where`.")


class NeedsTraining(BaseModel):
    """The model learnt from edits that have since been undone, and only training takes that back."""

    detail: str
    edits: list[int] = Field(description="Their versions.")
    request: dict[str, Any] = Field(description="The body of the `POST ~/models` that does it.")


class Timeline(BaseModel):
    word: str
    model: str
    version: int = Field(description="How many edits it shows. Cite it with `model`.")
    context: str
    caveat: str | None = Field(description="What to keep in mind about senses from this context.")
    interval: str = Field(description="The length of a period, such as 10y or 1m.")
    periods: list[TimelinePeriod]
    senses: list[TimelineSense] = Field(description="Each use is counted under one of these.")
    parents: list[ParentSense] = Field(description="The senses that have sub-senses, each before its own.")
    sections: Sections
    follows_inventory: bool
    genres: list[GenreTimeline] = Field(description="Empty unless trained with `by_genre`.")
    groups: list[GroupTimeline] = Field(description="With `by`: the 20 values that have the most uses.")
    warnings: list[str]
    forms: list[FormCount] = Field(description="How the uses are written, before any edits.")
    left_out: list[str] = Field(description="The forms that it was trained without.")
    set_aside: list[SetAsideForm] = Field(description="What its sentences showed to be no use of the word.")
    out_of_date: bool = Field(description=OUT_OF_DATE)
    uses_changed: bool = Field(description=USES_CHANGED)
    needs_training: NeedsTraining | None


class PeriodWords(Period):
    uses: int
    words: list[SenseWord]


class SenseWords(BaseModel):
    word: str
    model: str
    sense: str
    periods: list[PeriodWords]


class Use(Quotation):
    sense: str = Field(description="The likeliest.")
    pos: PartOfSpeech
    probabilities: dict[str, float]
    confirmed: bool = Field(description="Whether an editor gave it this sense.")
    redated: bool = Field(description="Whether `year` is an editor's. `date` is then still the document's.")
    redated_to: str | None = Field(description="The editor's date, such as 1875 or 2020-03-16.")
    isolated: bool = Field(description="Among the first of its sense, with a long silence after it.")
    suspect_date: str | None = Field(
        None, description="If the dater finds its document probably misdated, the date that the text suggests."
    )
    read: bool = Field(description="False if the encoder did not read it, so its sense is inferred from its words.")


class EditedUse(Quotation):
    """A use that the entry may have left out."""

    sense: str | None = Field(description="Null if it is left out, or is not in this model.")
    redated: bool = Field(description="Whether `year` is an editor's. `date` is then still the document's.")
    redated_to: str | None


class SimilarUse(Use):
    similarity: float = Field(description="Its cosine to the given use.")
