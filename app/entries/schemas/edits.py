"""Edits, as they are asked for and as the history shows them."""

import datetime
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, Field, model_validator

from app.api.schemas import Body, Page, Word, Year
from app.entries.schemas.timelines import NeedsTraining, Use
from scan_core.senses.tree import SenseKind

_EMPTY_IF_BLANK = AfterValidator(lambda text: text if text.strip() else "")
DateText = Annotated[str, Field(max_length=100)]
Definition = Annotated[str, Field(max_length=5000, pattern=r"^[^\x00]*$"), _EMPTY_IF_BLANK]
Name = Annotated[str, Field(max_length=200, pattern=r"^[^\x00]*$"), _EMPTY_IF_BLANK]
UsageLabel = Annotated[str, Field(max_length=100, pattern=r"^[^\x00]*$"), AfterValidator(str.strip)]
Tag = Literal[
    "NOUN",
    "VERB",
    "ADJ",
    "ADV",
    "PROPN",
    "ADP",
    "AUX",
    "CCONJ",
    "DET",
    "INTJ",
    "NUM",
    "PART",
    "PRON",
    "SCONJ",
    "SYM",
    "X",
]


class UseReference(BaseModel):
    """A whole item of `uses` will do."""

    document: str = Field(max_length=500)
    start: int


Uses = Annotated[list[UseReference], Field(min_length=1, max_length=10_000)]


class _Edit(Body):
    version: int = Field(ge=0, description="The entry's, as you last read it. If it has moved on, the answer is 409.")
    model: Word | None = Field(
        None, description="The one that you saw. If the word has a newer one, the answer is 409."
    )
    editor: Word | None = Field(None, description="Who made it. A key's name is used instead, if there is one.")


class NameSense(_Edit):
    """A field that is left out stays as it is. An empty one is cleared."""

    action: Literal["name"]
    sense: Word
    name: Name | None = None
    definition: Definition | None = None
    pos: Tag | Literal[""] | None = Field(None, description="In place of that of its uses. Its sub-senses follow.")
    usage_label: UsageLabel | None = Field(None, description="Such as `dated`, `informal` or `Medicine`.")


class PlaceSense(_Edit):
    """The sense goes under another, or to the top of the entry. Its sub-senses go with it, and no use moves."""

    action: Literal["place"]
    sense: Word
    parent: Word | None = Field(None, description="Without one, it stands at the top.")
    kind: SenseKind | None = Field(
        None, description="By default it keeps its kind, but a usage at the top is a meaning."
    )


class MergeSenses(_Edit):
    action: Literal["merge"]
    senses: list[Word] = Field(min_length=2, max_length=100, description="They go into the first, which may be absent.")
    name: Name | None = Field(None, description="By default the first one's or, if that has none, another's.")
    definition: Definition | None = Field(None, description="Likewise. An empty one is cleared.")


class SplitOff(_Edit):
    """These uses become a new sense."""

    action: Literal["split"]
    uses: Uses
    name: Name | None = None
    definition: Definition | None = None
    parent: Word | None = Field(None, description="The sense of which it is to be a sub-sense.")


class DivideSense(_Edit):
    """All of the sense's uses are clustered into sub-senses."""

    action: Literal["divide"]
    sense: Word
    parts: int = Field(2, ge=2, le=20)


class RejectSense(_Edit):
    """The sense is noise. It and its uses are left out."""

    action: Literal["reject"]
    sense: Word


class MoveUses(_Edit):
    """Moving a use to the sense that it has confirms it."""

    action: Literal["move"]
    uses: Uses
    sense: Word
    source: Word | None = Field(
        None, description="The sense in which you saw them. If some have another now, the answer is 409 and lists them."
    )


class ExcludeUses(_Edit):
    action: Literal["exclude"]
    uses: Uses


class RedateUses(_Edit):
    action: Literal["redate"]
    uses: Uses
    date: Year | DateText | None = Field(None, description="A year, month, week or day, such as 2020-03-16.")
    year: Year | DateText | None = Field(None, description="The same as `date`.")
    insist: bool = Field(False, description="Needed for a date that lies far outside the corpus.")

    @model_validator(mode="after")
    def _one_date(self) -> Self:
        if (self.date is None) == (self.year is None):
            raise ValueError("give either `date` or `year`")
        return self


class Restore(_Edit):
    """Bring back a rejected sense, or excluded uses."""

    action: Literal["restore"]
    sense: Word | None = None
    uses: Uses | None = None


class Resort(_Edit):
    """Accept what `resorting` shows."""

    action: Literal["resort"]


class Undo(_Edit):
    """`undo` takes back an edit. `review` accepts what retraining did."""

    action: Literal["undo", "review"]
    edit: int | None = Field(
        None, ge=1, description="The version of the edit to undo. By default, the last that stands."
    )


AnyEdit = (
    NameSense
    | PlaceSense
    | MergeSenses
    | SplitOff
    | DivideSense
    | RejectSense
    | MoveUses
    | ExcludeUses
    | RedateUses
    | Restore
    | Resort
    | Undo
)


class Edit(BaseModel):
    version: int
    action: str
    summary: str = Field(description="What it did, and to what.")
    model: str | None = Field(description="The one on which it was made, if that is known.")
    sense: str | None = Field(description="For a split, the new sense.")
    details: dict[str, Any]
    uses: list[UseReference]
    has_uses: bool = Field(description="False for an edit that only words, places or reviews senses.")
    undone: bool
    dependents: list[int] = Field(description="The later edits that its undoing would take along.")
    editor: str | None
    created_at: datetime.datetime
    needs_training: NeedsTraining | None = Field(None, description="Only in the answer to an undo.")


class Flow(BaseModel):
    source: str
    target: str
    uses: int


class ProposedMove(Use):
    target: str = Field(description="The sense that it would get.")
    target_probability: float


class Resorting(Page[ProposedMove]):
    """The uses that would move, the most doubtful first."""

    word: str
    model: str
    version: int = Field(description="To accept it, send the edit `resort` with this version and model.")
    flows: list[Flow]
    advice: str | None = Field(description="What to do, if nothing would move.")
