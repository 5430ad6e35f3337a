from pydantic import BaseModel, Field

from app.corpora.schemas import Quotation
from app.entries.schemas.timelines import SenseTitle
from scan_core.change.novelty import Presence
from scan_core.change.status import Status, Usage
from scan_core.senses.support import Flag


class Drift(BaseModel):
    score: float = Field(description="From 0 to 1: how unlike the sense's contexts are in the two spans.")
    gained: list[str]
    lost: list[str]


class InSpan(BaseModel):
    uses: int = Field(description="Those for which this sense is the likeliest.")
    share: float = Field(description="Their part of the word's uses in the span, or 0 if it has none.")
    per_million: float | None = Field(description="Null if the span has no text.")
    total_uses: int = Field(description="With those of its sub-senses. Its `status` and `usage` go by these.")
    total_share: float


class SenseNovelty(SenseTitle):
    relevance: float
    status: Status = Field(
        description="What happened to it, with its sub-senses. It is `stable` too if the spans are not `comparable`."
    )
    since: int | None = Field(description="The first year of its new level.")
    since_lower: int | None = Field(description="The year's 90% interval.")
    since_upper: int | None
    since_date: str | None = Field(description="`since` as finely as the periods and dates allow, such as 2020-03.")
    since_lower_date: str | None
    since_upper_date: str | None
    usage: Usage = Field(description="What happened to its rate in the text.")
    outgrown: bool = Field(description="Its share fell, but only because other senses grew.")
    departure: float = Field(description="Near 1, it has none of the word's other collocates; lower, it is a topic.")
    reference: InSpan
    focus: InSpan
    drift: Drift | None = Field(description="Null unless it has five uses in each span.")
    flags: list[Flag]


class Reason(BaseModel):
    summary: str
    sense: str | None = Field(description="The sense that accounts for most of the change, if one moved.")
    words: list[str]
    quotation: Quotation | None


class Novelty(BaseModel):
    word: str
    model: str
    context: str
    reader: str | None = Field(description="Its encoder or language model. Scores compare only within one of each.")
    comparable: bool = Field(description="False if the spans overlap or one has no text. There is then no verdict.")
    relevance: float = Field(description="The paper's score: that of the most relevant sense.")
    change: float | None = Field(
        description="From 0, for uses that stayed alike, to 1. Null without `comparable` spans that both have the word."
    )
    p_value: float | None = Field(description="Small if some sense's share moved by more than 0.05, beyond chance.")
    rank: int | None = Field(None, description="In a list: its place among the words of its `context` and `reader`.")
    q_value: float | None = Field(None, description="In a list: the false-discovery rate down to this p-value.")
    percentile: float | None = Field(
        None, description="Of `change`, from 0 to 100, among the 40 trained words nearest in frequency. It needs five."
    )
    presence: Presence = Field(description="Of the word itself.")
    reason: Reason
    senses: list[SenseNovelty]
    warnings: list[str]


class Onset(BaseModel):
    """When a value took up a sense, with its sub-senses."""

    year: int
    date: str = Field(description="Of its first document, apart from strays, such as 2020-03.")
    lower: str = Field(description="The date's 90% interval.")
    upper: str
    documents: int = Field(description="Those that have the sense from `date` on, without reprints.")
    quotations: list[Quotation] = Field(description="From the first three of those.")


class ValueShare(BaseModel):
    id: str
    uses: int = Field(description="Those for which this sense is the likeliest.")
    share: float = Field(description="Of the value's uses.")
    adjusted: float | None = Field(description="The share if all values had the same dates. Null if not compared.")
    onset: Onset | None = Field(
        description="Null if few of its documents have the sense, or it may always have had it."
    )


class ContrastValue(BaseModel):
    value: str
    uses: int
    documents: int
    compared_uses: int = Field(description="Those that have contemporaries with another value.")
    senses: list[ValueShare]


class ContrastSense(SenseTitle):
    leader: str | None = Field(description="The value that began it. Null unless the evidence parts one from the rest.")
    summary: str = Field(description="Who began it, or why that cannot be told.")


class Contrast(BaseModel):
    word: str
    model: str
    by: str
    comparable: bool = Field(description="False unless two values have uses at the same time. There is then no test.")
    difference: float | None = Field(
        description="From 0 to 1: the share of uses that would have to change sense for two values to agree."
    )
    by_chance: float | None = Field(description="The `difference` that shuffled documents give on average.")
    p_value: float | None = Field(description="How often shuffling contemporary documents parts the values as far.")
    senses: list[ContrastSense]
    values: list[ContrastValue] = Field(description="Those with the most uses first.")
    warnings: list[str]


class Keyword(BaseModel):
    word: str
    score: float = Field(description="(Per million where it is typical + 10) / (per million in the other span + 10).")
    reference_count: int
    focus_count: int
    reference_per_million: float
    focus_per_million: float


class SenseSynset(SenseTitle):
    synset: str | None = Field(description="Null if none of the word's synsets fits the sense.")
    gloss: str | None
    similarity: float | None


class WordNetCheck(BaseModel):
    word: str
    model: str
    senses: list[SenseSynset]
    novel_sense: str | None = Field(description="With two spans: the most relevant sense that is new, if one is.")
    confirmed: bool | None = Field(
        description="Whether the senses of the reference span have other synsets. Null if synsets cannot tell."
    )
