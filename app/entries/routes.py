import io
from typing import Annotated, Literal

from fastapi import APIRouter, Body, Query, Response

from app.context import current
from app.corpora.service import PREFIX, CurrentCorpus
from app.downloads import documented, download
from app.entries import edits, exports, review
from app.entries.entry import entry
from app.entries.lex0 import tei_entry
from app.entries.schemas import AnyEdit, Diff, Edit, Entry
from app.errors import InvalidError
from app.schemas import OptionalSpanText, Page, Paging
from app.senses import uses
from app.senses.store import CurrentModel, open_model
from app.spreadsheets import write_csv, write_xlsx

router = APIRouter(prefix=PREFIX + "/words/{word:path}", tags=["Entries"])
Quotations = Annotated[int, Query(ge=0, le=100, description="How many to cite for a sense.")]
MAX_EXPORTED = 200_000


@router.get("/entry", summary="Read a word's entry: senses, first attestations and citations")
def get_entry(stored: CurrentModel, quotations: Quotations = 5) -> Entry:
    return entry(stored, quotations)


@router.post("/edits", status_code=201, summary="Edit a word's senses or uses")
def make_edit(corpus: CurrentCorpus, word: str, asked: Annotated[AnyEdit, Body(discriminator="action")]) -> Edit:
    return edits.make_edit(open_model(corpus, word), asked, current().key_name)


@router.get("/edits", summary="List a word's edits, newest first")
def list_edits(corpus: CurrentCorpus, word: str, window: Paging) -> Page[Edit]:
    return window.cut(edits.history(open_model(corpus, word)))


@router.get("/diff", summary="Compare a model with an earlier one")
def diff(
    stored: CurrentModel, against: Annotated[str | None, Query(description="By default, the one before.")] = None
) -> Diff:
    return review.diff(stored, against)


@router.get("/export", summary="Download uses, a timeline or an entry", **documented("csv", "xlsx", "xml"))
def export(
    stored: CurrentModel,
    format: Annotated[Literal["csv", "xlsx", "dwug", "tei"], Query(description="`tei` is the entry in Lex-0.")] = "csv",
    table: Annotated[Literal["uses", "timeline"], Query(description="For `csv` and `xlsx`.")] = "uses",
    sense: str | None = None,
    years: OptionalSpanText = None,
    quotations: Quotations = 5,
) -> Response:
    if format == "tei":
        return download(tei_entry(stored, entry(stored, quotations)), stored.row.word, "xml")
    file, chosen = io.BytesIO(), uses.select(stored, sense, uses.span_of(stored, years))
    if len(chosen) > MAX_EXPORTED and (table == "uses" or format == "dwug"):
        raise InvalidError(f"That is {len(chosen):,} uses, and the limit is {MAX_EXPORTED:,}. Choose a sense or years.")
    if format == "dwug":
        exports.write_dwug(file, stored, chosen)
        return download(file.getvalue(), "uses", "csv")
    header, rows = exports.uses_table(stored, chosen) if table == "uses" else exports.timeline_table(stored)
    (write_csv if format == "csv" else write_xlsx)(file, header, rows)
    return download(file.getvalue(), f"{stored.row.word}-{table}", format)
