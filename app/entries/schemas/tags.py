"""New texts, and the senses of the words in them."""

from pydantic import BaseModel, Field

from app.api.schemas import Body, PartOfSpeech
from app.entries.schemas.timelines import InventoryId

_SENSE = "The likeliest, or null if `reason` says why there is none."
_NONE_OF_THESE = "Whether it is unlike all of the word's senses. Only the context `meanings` can tell."


class NewText(Body):
    id: str | int | None = None
    text: str | None = Field(max_length=100_000, description="Null is taken as an empty text.")
    date: int | str | None = Field(None, description="Without it, the senses' overall shares and words are used.")


class TextsToTag(Body):
    snippets: list[NewText] = Field(min_length=1, max_length=1000)


class Sentence(NewText):
    start: int | None = Field(None, ge=0, description="Where the word stands. By default, its first use in the text.")
    end: int | None = Field(None, ge=0)


class Sentences(Body):
    snippets: list[Sentence] = Field(min_length=1, max_length=1000)


class Disambiguation(BaseModel):
    id: str | int | None
    sense: str | None = Field(None, description=_SENSE)
    label: str | None = None
    pos: PartOfSpeech = None
    inventory_id: InventoryId = None
    none_of_these: bool = Field(False, description=_NONE_OF_THESE)
    probabilities: dict[str, float] = {}
    start: int | None = None
    end: int | None = None
    evidence: list[str] = Field([], description="The words that the model knows, those most for this sense first.")
    reason: str | None = None


class Tag(BaseModel):
    word: str = Field(description="The trained word of which this is a use.")
    match: str = Field(description="As it is written.")
    start: int
    end: int
    pos: PartOfSpeech = None
    sense: str | None = Field(None, description=_SENSE)
    label: str | None = None
    inventory_id: InventoryId = None
    probability: float | None = Field(None, description="Of that sense, among the word's senses.")
    none_of_these: bool = Field(False, description=_NONE_OF_THESE)
    reason: str | None = None


class TaggedText(BaseModel):
    id: str | int | None
    uses: list[Tag] = Field(description="In the order of the text.")
    reason: str | None = Field(None, description="Why it was not read, such as a date that is none.")
