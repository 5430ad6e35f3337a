"""A word's entry, and what retraining did to it."""

from typing import Literal

from pydantic import BaseModel, Field

from app.corpora.schemas import Quotation
from app.entries.schemas.timelines import NeedsTraining, Sections, SenseHeading, SenseTitle, Suggestion, Use
from scan_core.entries.review import Kind


class EntrySense(SenseHeading):
    uses: int
    share: float = Field(description="Of all the word's uses.")
    confirmed_uses: int
    suggestion: Suggestion | None
    first_attestation: Use | None = Field(description="The earliest secure use. Null if it has no use.")
    candidates: list[Use] = Field(description="Doubtful uses from before it, earliest first. At most ten.")
    quotations: list[Use] = Field(description="Confirmed ones, then the best to quote; in order of date.")


class OtherSense(SenseHeading):
    uses: int = Field(description="With those of its sub-senses.")


class Concern(BaseModel):
    kind: Kind
    detail: str
    sense: str | None = None
    quotation: Quotation | None = None


class Entry(BaseModel):
    word: str
    model: str
    version: int = Field(description="The next edit must give this.")
    senses: list[EntrySense]
    parents: list[OtherSense] = Field(description="The senses that have sub-senses, each before its own.")
    absent: list[OtherSense] = Field(description="Edited senses that this model lacks. `merge` puts one back.")
    sections: Sections
    rejected: list[str]
    rejected_senses: list[OtherSense] = Field(description="The same, described. `restore` brings one back.")
    excluded_uses: int
    review: list[Concern] = Field(description="What retraining did to the edits.")
    needs_training: NeedsTraining | None
    drafting_model: str | None = Field(
        description="The language model that can draft its definitions, if there is one."
    )


class SenseDiff(SenseTitle):
    status: Literal["kept", "new", "gone"]
    uses_before: int
    uses_after: int
    overlap: float = Field(description="From 0 to 1: Jaccard's, over the uses that both models have.")
    came_from: dict[str, int] = Field(description="The senses that its uses had before.")


class MovedUse(Use):
    former_sense: str = Field(description="The sense that it had in the earlier model.")
    former_label: str
    given_sense: str = Field(description="The one that the training gave it. An editor may have changed that since.")
    given_label: str


class Diff(BaseModel):
    word: str
    model: str
    against: str
    added_uses: int
    removed_uses: int
    moved_uses: int
    moved: list[Use] = Field(description="The first 20, with their senses now.")
    senses: list[SenseDiff]
    review: list[Concern]
