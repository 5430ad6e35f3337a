"""The routes by which an editor works on a word."""

from typing import Annotated, Literal

from fastapi import APIRouter, Body, Query, Response

from app.api import policy
from app.api.downloads import download, file_responses
from app.api.errors import InvalidError
from app.api.periods import OptionalSpanText
from app.api.schemas import Page, Paging, Width
from app.corpora.corpus import PREFIX, CurrentCorpus
from app.corpora.documents import QUOTATION_WIDTH
from app.corpora.lines import CurrentNear
from app.entries import drafting, edits, exports, review, uses
from app.entries.citation import Citation, citation
from app.entries.edited import CurrentModel, ModelInSubcorpus, open_model
from app.entries.edited_uses import left_out, uses_of_edit
from app.entries.entry import entry
from app.entries.lex0 import tei_entry
from app.entries.schemas.edits import AnyEdit, Edit, Resorting
from app.entries.schemas.entries import Diff, Entry, MovedUse
from app.entries.schemas.timelines import EditedUse, Seed, SubSenses, UsePos, WholeSentences
from app.jobs.accepting import accepted
from app.jobs.schemas import Job
from app.senses.store import pin

router = APIRouter(prefix=PREFIX + "/words/{word:path}", tags=["Entries"])
Quotations = Annotated[int, Query(ge=0, le=100, description="How many to cite for a sense.")]
Against = Annotated[str | None, Query(description="By default, the one before.")]


@router.get("/entry", summary="Read a word's entry: senses, first attestations and citations")
@policy.MODEL_READ
def get_entry(stored: ModelInSubcorpus, quotations: Quotations = 5) -> Entry:
    return entry(stored, quotations)


@router.get("/citation", summary="Read what identifies a word's senses, for citing them")
@policy.MODEL_READ
def get_citation(stored: ModelInSubcorpus) -> Citation:
    """This pins the model."""
    pin(stored)
    return citation(stored)


@router.post("/edits", status_code=201, summary="Edit a word's senses or uses")
@policy.EDIT
def make_edit(corpus: CurrentCorpus, word: str, asked: Annotated[AnyEdit, Body(discriminator="action")]) -> Edit:
    """An edit that is sent again is answered as it was the first time, and is not made twice."""
    return edits.make_edit(open_model(corpus, word), asked)


@router.get("/edits", summary="List a word's edits, newest first")
@policy.READ
def list_edits(corpus: CurrentCorpus, word: str, paging: Paging) -> Page[Edit]:
    return edits.history(open_model(corpus, word), paging)


@router.get("/edited", summary="List the uses that an edit was about")
@policy.READ
def list_uses_of_edit(
    stored: CurrentModel, edit: Annotated[int, Query(ge=1, description="The edit's `version`.")], paging: Paging
) -> Page[EditedUse]:
    """Those that it named, or else those whose sense, date or presence it changed. Each has its present sense."""
    return uses_of_edit(stored, edit, paging)


@router.post("/definitions", status_code=202, summary="Have the operator's language model draft definitions")
@policy.EDIT
def draft_definitions(
    corpus: CurrentCorpus, word: str, response: Response, asked: drafting.DraftingRequest | None = None
) -> Job:
    """Each draft becomes its sense's `suggestion`. The job's result lists the senses `drafted` and `skipped`.

    The answer is 409 if the operator has named no language model.
    """
    return accepted(response, drafting.start(open_model(corpus, word), asked or drafting.DraftingRequest()))


@router.delete("/definitions", status_code=204, summary="Discard a word's drafted definitions")
@policy.EDIT
def discard_drafts(
    corpus: CurrentCorpus, word: str, sense: Annotated[str | None, Query(description="Only this one's.")] = None
) -> None:
    drafting.discard(open_model(corpus, word), sense)


@router.get("/resorting", summary="See which uses the confirmed ones would move")
@policy.READ
def preview_resorting(stored: CurrentModel, paging: Paging) -> Resorting:
    """Nothing changes until the edit `resort` accepts it."""
    return uses.proposed_moves(stored, paging)


@router.get("/excluded", summary="List the excluded uses, or those of a rejected sense")
@policy.READ
def list_excluded(
    stored: ModelInSubcorpus, paging: Paging, sense: Annotated[str | None, Query(description="A rejected one.")] = None
) -> Page[EditedUse]:
    return left_out(stored, sense, paging)


@router.get("/diff", summary="Compare a model with an earlier one")
@policy.READ
def diff(stored: CurrentModel, against: Against = None) -> Diff:
    return review.diff(stored, against)


@router.get("/moved", summary="List the uses that had another sense in an earlier model")
@policy.READ
def list_moved(stored: CurrentModel, paging: Paging, against: Against = None) -> Page[MovedUse]:
    return review.moved_uses(stored, against, paging)


@router.get("/export", summary="Download uses, a timeline or an entry", **file_responses("csv", "xlsx", "xml"))
@policy.HEAVY_READ
def export(
    stored: ModelInSubcorpus,
    near: CurrentNear,
    format: Annotated[Literal["csv", "xlsx", "dwug", "tei"], Query(description="`tei` is the entry in Lex-0.")] = "csv",
    table: Annotated[Literal["uses", "timeline", "senses"], Query(description="For `csv` and `xlsx`.")] = "uses",
    sense: str | None = None,
    sub_senses: SubSenses = False,
    years: OptionalSpanText = None,
    pos: UsePos = None,
    quotations: Annotated[int, Query(ge=0, le=100, description="For `tei`: how many, besides the confirmed ones.")] = 5,
    order: Annotated[uses.Order | None, Query(description="By default `earliest`, and `spread` for `tei`.")] = None,
    seed: Seed = 0,
    sentences: WholeSentences = True,
    width: Width = QUOTATION_WIDTH,
) -> Response:
    """The filters are those of `uses`. The file names its model, which is therefore pinned."""
    if (near or pos) and (table != "uses" or format == "tei"):
        raise InvalidError(
            f"`{'near' if near else 'pos'}` chooses uses, and so goes only with a table of uses. Leave it out."
        )
    order = order or ("spread" if format == "tei" else "earliest")
    selection = exports.Selection(
        stored, sense, uses.span_of(stored, years), order, seed, sentences, width, near, pos, sub_senses
    )
    pin(stored)
    if format == "tei":
        return download(tei_entry(selection, quotations), stored.row.word, "xml")
    if format == "dwug":
        return download(exports.dwug_file(selection), "uses", "csv")
    return download(exports.table_file(selection, table, format), f"{stored.row.word}-{table}", format)
