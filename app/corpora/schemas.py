import datetime
from typing import TYPE_CHECKING, Annotated, Any, Literal

from fastapi import Depends, Form
from pydantic import BaseModel, Field, SkipValidation

from app.api.periods import Period, TimeSpan
from app.api.schemas import Body, Word
from scan_core.readers.formats import FORMATS
from scan_core.readers.records import ReadOptions
from scan_core.text.pipeline import PipelineName

if TYPE_CHECKING:
    Format = str
else:
    Format = Literal[*FORMATS]


_AUTO_REFRESH = "Whether a refresh starts by itself, once the documents have stopped changing for a few seconds."


class CorpusSettings(Body):
    auto_refresh: bool = Field(description=_AUTO_REFRESH)


class NewCorpus(Body):
    name: str = Field(
        pattern=r"^[\p{L}\p{N}][\p{L}\p{M}\p{N}_.-]{0,99}$", description="Letters, digits, `_`, `.`, `-`."
    )
    language: str = Field("en", description="An ISO 639 code of two or three letters, or a name such as German.")
    pipeline: PipelineName = Field("lemmas", description="For Korean, `lemmas` becomes `kiwi` where that is installed.")
    stop_words: list[Word] = Field([], max_length=100_000, description="Left out of contexts, beside function words.")
    variants: dict[Word, Word] = Field(
        {}, max_length=100_000, description="Spellings, each with its standard one.", examples=[{"vpon": "upon"}]
    )
    auto_refresh: bool = Field(False, description=_AUTO_REFRESH)


_FIRST_DATE = "The earliest date, as fine as its document has it, such as 1891, 2020-Q2 or 2020-03-16."
_LAST_DATE = "Likewise, the latest."


class UsualSpan(TimeSpan):
    first_date: str = Field(description=_FIRST_DATE)
    last_date: str = Field(description=_LAST_DATE)


class CorpusInfo(BaseModel):
    name: str
    language: str
    pipeline: str
    version: int = Field(description="Rises with every change of the documents or of how their words are counted.")
    documents: int
    tokens: int
    first_year: int | None
    last_year: int | None
    first_date: str | None = Field(description=_FIRST_DATE)
    last_date: str | None = Field(description=_LAST_DATE)
    usual_years: UsualSpan | None = Field(description="What default periods cover: all but a few far or future years.")
    auto_refresh: bool = Field(description=_AUTO_REFRESH)
    created_at: datetime.datetime
    indexing_job: str | None = Field(description="The job that is indexing it again. Until it ends, reads answer 503.")
    warnings: list[str] = Field(description="Why its language's counts would be far off, and the cure.")


class TargetMark(BaseModel):
    word: str
    start: int = Field(description="In code points.")
    end: int


class NewDocument(BaseModel):
    """Fields of other names are kept in `meta`."""

    text: str
    date: int | str = Field(examples=[1891, "1891-06-02", "2020-W14", "1590..1610", -430])
    id: str | int | None = Field(None, description="By default, derived from the content and date.")
    title: str | None = None
    author: str | None = None
    genre: str | None = None
    category: str | None = None
    meta: dict[str, Any] | None = None
    target: TargetMark | None = Field(None, description="Marks the document as one ready-made use of a word.")


# `scan_core` checks documents, so that a request and a file are held to the same rules.
RawDocument = Annotated[NewDocument, SkipValidation]


INSIST = "Accept years that lie far from the rest of the corpus or in the future, or that have two digits."
OnChange = Literal["ask", "replace", "add"]
CHANGED_ROWS = (
    "For a row without an id that has a stored document's text, but another date or description. "
    "`ask` rejects it if the upload looks like an earlier one that was edited, and otherwise adds it with a warning."
)


class NewDocuments(Body):
    documents: list[RawDocument] = Field(min_length=1)
    skip_invalid: bool = Field(False, description="Add the good documents even if others are rejected.")
    insist: bool = Field(False, description=INSIST)
    changed_rows: OnChange = Field("ask", description=CHANGED_ROWS)


MetaIsCut = Annotated[
    bool, Field(description="Whether `meta` is shortened to 10,000 characters. The document itself has all of it.")
]


class DocumentInfo(BaseModel):
    id: str
    year: int = Field(description="The year in which it counts: the midpoint of a ranged date.")
    date: str = Field(description="As written.")
    title: str | None
    opening: str | None = Field(description="If it has no title: its first words, by which a reader can know it.")
    author: str | None
    genre: str | None
    category: str | None
    predicted_category: str | None = Field(description="A classifier's guess.")
    meta: dict[str, Any]
    meta_is_cut: MetaIsCut = False
    target: TargetMark | None
    tokens: int


class WholeDocument(DocumentInfo):
    text: str


class FieldValue(BaseModel):
    value: str = Field(description="As `where` takes it.")
    documents: int
    tokens: int
    first_year: int
    last_year: int
    first_date: str = Field(description=_FIRST_DATE)
    last_date: str = Field(description=_LAST_DATE)


class FieldInfo(BaseModel):
    field: str
    documents: int = Field(description="How many have it.")
    value_count: int
    values: list[FieldValue] = Field(description="The commonest 20.")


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
    category: str | None
    meta: dict[str, Any]
    meta_is_cut: MetaIsCut = False


Column = Annotated[str | None, Form(max_length=200, description="The file's name for this field.")]


def codec_of(encoding: str | None) -> str | None:
    """The codec for an encoding that a user names. That for UTF-8 drops the mark which Excel writes."""
    return "utf-8-sig" if encoding and encoding.lower() in ("utf-8", "utf8") else encoding


async def _file_options(
    format: Annotated[Format | None, Form(description="By default, told from the content.")] = None,
    encoding: Annotated[str | None, Form(max_length=40, description="By default, told from the content.")] = None,
    date: Annotated[str | None, Form(max_length=100, description="One date for the whole file.")] = None,
    word: Annotated[str | None, Form(max_length=200, description="The word of which the rows are uses.")] = None,
    text_column: Column = None,
    date_column: Column = None,
    id_column: Column = None,
    title_column: Column = None,
    author_column: Column = None,
    genre_column: Column = None,
    category_column: Column = None,
    token_columns: Annotated[
        str | None, Form(max_length=500, description="A vertical file's columns in order, such as word,pos,lemma.")
    ] = None,
    insist: Annotated[bool, Form(description=INSIST)] = False,
    changed_rows: Annotated[OnChange, Form(description=CHANGED_ROWS)] = "ask",
    accept_edition_date: Annotated[
        bool, Form(description="Date a TEI document by its digital edition, if it has no other date.")
    ] = False,
) -> ReadOptions:
    """How an uploaded file is to be read, from the fields of its form."""
    column_of_field = {
        "text": text_column,
        "date": date_column,
        "id": id_column,
        "title": title_column,
        "author": author_column,
        "genre": genre_column,
        "category": category_column,
    }
    columns = {field: column for field, column in column_of_field.items() if column}
    return ReadOptions(
        format,
        codec_of(encoding),
        columns,
        date,
        word,
        token_columns=token_columns,
        insist=insist,
        changed_rows=changed_rows,
        accept_edition_date=accept_edition_date,
    )


FileOptions = Annotated[ReadOptions, Depends(_file_options)]


class Rejection(BaseModel):
    row: int
    reason: str


class Outlier(BaseModel):
    year: int
    documents: int
    rows: list[int] = Field(description="The first five.")


class ChangedRow(BaseModel):
    row: int
    date: str
    document: str = Field(description="The id of the stored document that has its text.")
    stored_date: str


class UploadReport(BaseModel):
    added: int = 0
    replaced: int = Field(0, description="Rows that became a new revision of a document, by `changed_rows`.")
    changed: list[ChangedRow] = Field([], description="The first 1,000 rows that are or may be such corrections.")
    duplicates: int = Field(0, description="Rows that repeat a document, even as a spreadsheet rewrites it.")
    known_texts: int = Field(0, description="Added rows whose text the corpus has under another id or date.")
    rejected_count: int = 0
    rejected: list[Rejection] = Field([], description="The first 1,000.")
    formats: dict[str, int] = Field({}, description="How many rows were read in each format.")
    encodings: dict[str, int] = Field({}, description="How many in each encoding.")
    columns: dict[str, str] = Field({}, description="Where each field was found.")
    date_fields: dict[str, int] = Field({}, description="How many documents took their date from each field.")
    marked: dict[str, int] = Field({}, description="How many are marked uses of each word, for the first 100 words.")
    first_year: int | None = None
    last_year: int | None = None
    first_date: str | None = Field(None, description=_FIRST_DATE)
    last_date: str | None = Field(None, description=_LAST_DATE)
    outliers: list[Outlier] = Field([], description="Up to 100 years that lie far from the rest of the corpus.")
    warnings: list[str] = Field([], description="What was read, but may be wrong.")


class Preview(UploadReport):
    complete: bool = Field(description="False if only the start of the file was read.")
    documents: list[NewDocument] = Field(description="The first ten, with their texts cut short.")


class Amount(BaseModel):
    documents: int
    tokens: int


class PeriodAmount(Amount, Period):
    pass


class GenreAmount(Amount):
    genre: str | None
    periods: list[PeriodAmount]


class Reprint(BaseModel):
    copies: int
    documents: list[str] = Field(description="The ids of the oldest 20.")
    first_year: int
    last_year: int
    first_date: str = Field(description=_FIRST_DATE)
    last_date: str = Field(description=_LAST_DATE)


class Statistics(BaseModel):
    periods: list[PeriodAmount]
    genres: list[GenreAmount] = Field(description="The 100 largest.")
    gaps: list[TimeSpan] = Field(
        description="Runs of periods without text: by default of years, or of a short corpus's finer units."
    )
    reprinted: int = Field(description="How many documents are copies or near copies of an earlier one.")
    reprints: list[Reprint] = Field(description="The 100 largest groups of them.")
    parts_of_speech: list[str]
    warnings: list[str]
