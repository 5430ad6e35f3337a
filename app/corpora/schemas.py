import datetime
from typing import Annotated, Any

from pydantic import BaseModel, Field, SkipValidation

from app.schemas import Body
from scan_core.text.pipeline import PipelineName


class NewCorpus(Body):
    name: str = Field(
        pattern=r"^[\p{L}\p{N}][\p{L}\p{M}\p{N}_.-]{0,99}$", description="Letters, digits, `_`, `.`, `-`."
    )
    language: str = Field("en", pattern=r"^[A-Za-z]{2,3}([-_][A-Za-z0-9]{1,8})*$", description="An ISO 639 code.")
    pipeline: PipelineName = "lemmas"


class CorpusInfo(BaseModel):
    name: str
    language: str
    pipeline: str
    version: int = Field(description="Rises with every change of the documents.")
    documents: int
    tokens: int
    first_year: int | None
    last_year: int | None
    created_at: datetime.datetime


class TargetMark(BaseModel):
    word: str
    start: int = Field(description="In code points.")
    end: int


class NewDocument(BaseModel):
    """Fields of other names are kept in `meta`."""

    text: str
    date: int | str = Field(examples=[1891, "1891-06-02", "1590..1610", -430])
    id: str | int | None = Field(None, description="By default, derived from the content and date.")
    title: str | None = None
    author: str | None = None
    genre: str | None = None
    category: str | None = None
    meta: dict[str, Any] | None = None
    target: TargetMark | None = Field(None, description="Marks the document as one ready-made use of a word.")


# `scan_core` checks documents, so that a request and a file are held to the same rules.
RawDocument = Annotated[NewDocument, SkipValidation]


class NewDocuments(Body):
    documents: list[RawDocument] = Field(min_length=1)
    skip_invalid: bool = Field(False, description="Add the good documents even if others are rejected.")


class DocumentInfo(BaseModel):
    id: str
    year: int = Field(description="The year in which it counts: the midpoint of a ranged date.")
    date: str = Field(description="As written.")
    title: str | None
    author: str | None
    genre: str | None
    category: str | None
    meta: dict[str, Any]
    target: TargetMark | None
    tokens: int


class WholeDocument(DocumentInfo):
    text: str


class Quotation(BaseModel):
    document: str = Field(description="The document's `id`.")
    year: int
    start: int = Field(description="`text[start:end]` is `match`, counting code points.")
    end: int
    left: str
    match: str
    right: str
    date: str
    title: str | None
    author: str | None
    genre: str | None
    meta: dict[str, Any]
