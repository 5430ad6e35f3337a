import datetime
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

from app.corpora.schemas import Quotation
from app.schemas import Body, Word, Year
from app.senses.schemas import Suggestion, Use

Definition = Annotated[str, Field(max_length=5000, pattern=r"^[^\x00]*$")]
Name = Annotated[str, Field(max_length=200, pattern=r"^[^\x00]*$")]


class UseReference(BaseModel):
    """A whole item of `uses` will do."""

    document: str = Field(max_length=500)
    start: int


Uses = Annotated[list[UseReference], Field(min_length=1, max_length=10_000)]


class _Edit(Body):
    version: int = Field(ge=0, description="The entry's, as you last read it. If it has moved on, the answer is 409.")
    editor: Word | None = Field(None, description="Who made it. A key's name is used instead, if there is one.")


class NameSense(_Edit):
    """A field that is left out stays as it is. An empty one is cleared."""

    action: Literal["name"]
    sense: Word
    name: Name | None = None
    definition: Definition | None = None


class MergeSenses(_Edit):
    action: Literal["merge"]
    senses: list[Word] = Field(min_length=2, max_length=100, description="They go into the first.")


class SplitOff(_Edit):
    """These uses become a new sense."""

    action: Literal["split"]
    uses: Uses
    name: Name | None = None
    definition: Definition | None = None


class RejectSense(_Edit):
    """The sense is noise. It and its uses are left out."""

    action: Literal["reject"]
    sense: Word


class MoveUses(_Edit):
    """Moving a use to the sense that it has confirms it."""

    action: Literal["move"]
    uses: Uses
    sense: Word


class ExcludeUses(_Edit):
    action: Literal["exclude"]
    uses: Uses


class RedateUses(_Edit):
    action: Literal["redate"]
    uses: Uses
    year: Year


class Undo(_Edit):
    """`undo` takes back the last edit that stands. `review` accepts what retraining did."""

    action: Literal["undo", "review"]


AnyEdit = NameSense | MergeSenses | SplitOff | RejectSense | MoveUses | ExcludeUses | RedateUses | Undo


class Edit(BaseModel):
    version: int
    action: str
    sense: str | None = Field(description="For a split, the new sense.")
    details: dict[str, Any]
    uses: list[UseReference]
    undone: bool
    editor: str | None
    created_at: datetime.datetime


class EntrySense(BaseModel):
    id: str
    label: str
    name: str | None
    definition: str | None
    uses: int
    confirmed_uses: int
    suggestion: Suggestion | None = Field(description="The nearest WordNet definition, where one fits.")
    first_attestation: Use | None = Field(description="The earliest secure use. Null if none is secure.")
    candidates: list[Use] = Field(description="Doubtful uses from before it, earliest first. At most ten.")
    quotations: list[Use] = Field(description="Confirmed ones, then a spread over years and sources; in order of date.")


class Concern(BaseModel):
    kind: Literal["sense_lost", "sense_changed", "use_lost"]
    detail: str
    sense: str | None = None
    quotation: Quotation | None = None


class Entry(BaseModel):
    word: str
    model: str
    version: int = Field(description="The next edit must give this.")
    senses: list[EntrySense]
    rejected: list[str]
    excluded_uses: int
    review: list[Concern] = Field(description="What retraining did to the edits.")


class SenseDiff(BaseModel):
    id: str
    label: str
    status: Literal["kept", "new", "gone"]
    uses_before: int
    uses_after: int
    overlap: float = Field(description="From 0 to 1: Jaccard's, over the uses that both models have.")
    came_from: dict[str, int] = Field(description="The senses that its uses had before.")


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
