import datetime
from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from app.api.schemas import Body, Word
from app.entries.schemas.edits import Definition, Name
from app.entries.schemas.timelines import Use
from app.senses.schemas import Fresh, KeepSettings, ModelSettings
from scan_core.entries.inventory import MAX_SENSES
from scan_core.text.tags import POS_NAMES

Action = Literal["put", "wordnet", "upload", "delete", "undo"]
Pos = Annotated[str, Field(pattern=f"^({'|'.join(POS_NAMES)})$")]


class InventoryExample(Body):
    text: str = Field(max_length=100_000, pattern=r"^[^\x00]*$")
    start: int | None = Field(None, ge=0, description="Where the word stands. By default, its first use in the text.")
    end: int | None = Field(None, ge=0)


class InventorySense(Body):
    """It needs a definition, examples, or both."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    id: Word
    definition: Definition | None = None
    examples: list[InventoryExample] = Field([], max_length=1000)
    name: Name | None = None
    parent: Word | None = Field(None, description="The id of an earlier sense, of which this is a sub-sense.")
    sense: Word | None = Field(None, description="The sense of the word's timeline that it is, such as `s2`, if known.")
    pos: Pos | None = Field(None, description="Its part of speech, which the sense then has in the entry.")


class Revision(Body):
    version: int | None = Field(
        None,
        ge=0,
        description="As you last read it, or 0 for none. If the inventory has moved on, the answer is 409.",
    )
    editor: Word | None = Field(None, description="Who made the change. A key's name is used instead, if there is one.")


class NewInventory(Revision):
    senses: Annotated[list[InventorySense], Field(min_length=1, max_length=MAX_SENSES)] | None = None
    source: Literal["wordnet"] | None = Field(None, description="Instead of `senses`: take them from WordNet.")
    pos: Literal["NOUN", "VERB", "ADJ", "ADV"] | None = Field(None, description="Only WordNet's of this kind.")

    @model_validator(mode="after")
    def _one_choice(self) -> Self:
        if (self.senses is None) == (self.source is None) or (self.pos and not self.source):
            raise ValueError("give either `senses`, or `source` and perhaps `pos`")
        return self


class Inventory(BaseModel):
    word: str
    headword: str = Field(description="As it was given.")
    senses: list[InventorySense]
    version: int = Field(description="How many changes led to these senses.")
    updated_at: datetime.datetime
    followed: bool = Field(description="Whether the word's newest model follows these senses.")


class InventoryUndo(Revision):
    change: int = Field(ge=1, description="The version that it made.")


class InventoryChange(BaseModel):
    version: int = Field(description="The one that it made. Give it to the inventory's route to read those senses.")
    action: Action
    summary: str
    senses: int = Field(description="How many it left.")
    undoes: int | None = Field(description="The change that an undo took back.")
    undone: bool
    editor: str | None
    created_at: datetime.datetime


class InventoryTraining(ModelSettings):
    keep_settings: KeepSettings = True
    fresh: Fresh = False


class SkippedHeadword(BaseModel):
    word: str
    reason: str


class InventoryReport(BaseModel):
    words: int
    senses: int
    replaced: int = Field(description="How many of the words had an inventory before.")
    skipped: list[SkippedHeadword] = Field(description="The first 1,000 headwords or senses that were left out.")
    skipped_count: int
    warnings: list[str] = Field(description="What else was left out, and what was read but may be wrong.")


class UnrecordedSense(BaseModel):
    sense: str
    label: str
    uses: int
    evidence: float
    first_year: int | None = Field(description="Of its earliest secure use.")
    first_date: str | None = Field(description="That use's date, such as 2020-03-16.")
    suggestion: str | None = Field(description="The nearest WordNet definition, where one fits.")
    quotation: Use = Field(description="Its most typical use.")


class UnusedSense(BaseModel):
    inventory_id: str
    sense: str
    label: str
    uses: int
    last_year: int | None = Field(description="After which it has only strays. Null if it has no use at all.")
    last_date: str | None = Field(description="The same, or the period if those are not years, such as 2020-03.")


class Coverage(BaseModel):
    word: str
    recorded_senses: int
    followed: bool = Field(description="Whether the word's newest model follows the inventory as it is now.")
    model: str | None = Field(None, description="The newest, if it follows an inventory. The rest comes from it.")
    uses: int | None = None
    evidence: float | None = Field(
        None, description="From 0 to 1: the least share of its documents that have its best-attested unrecorded sense."
    )
    unrecorded: list[UnrecordedSense] = []
    out_of_use: list[UnusedSense] = Field([], description="Recorded senses that the word went on without.")
    unattested: list[UnusedSense] = Field([], description="Recorded senses that have no use in the corpus.")
