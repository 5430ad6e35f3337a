from typing import Annotated

from fastapi import APIRouter, Form, Query, Response, UploadFile

from app.api import policy
from app.api.schemas import Page, Paging, Word
from app.corpora.corpus import PREFIX, CurrentCorpus
from app.corpora.schemas import codec_of
from app.inventories import coverage, history, service
from app.inventories.schemas import (
    Coverage,
    Inventory,
    InventoryChange,
    InventoryReport,
    InventoryTraining,
    InventoryUndo,
    NewInventory,
    Revision,
)
from app.jobs.accepting import accepted
from app.jobs.schemas import Job

router = APIRouter(prefix=PREFIX, tags=["Inventories"])


@router.put(
    "/words/{word:path}/inventory", summary="Give a word a dictionary's senses", response_model_exclude_unset=True
)
@policy.EDIT
def put_inventory(corpus: CurrentCorpus, word: str, new: NewInventory) -> Inventory:
    """The word need not be trained. Later training follows these senses, even on a single use."""
    return service.put_inventory(corpus, word, new)


@router.get("/words/{word:path}/inventory", summary="Read a word's inventory", response_model_exclude_unset=True)
@policy.READ
def get_inventory(
    corpus: CurrentCorpus, word: str, version: Annotated[int | None, Query(ge=1, description="An earlier one.")] = None
) -> Inventory:
    return service.get_inventory(corpus, word, version)


@router.delete("/words/{word:path}/inventory", status_code=204, summary="Delete a word's inventory")
@policy.EDIT
def delete_inventory(corpus: CurrentCorpus, word: str, asked: Annotated[Revision, Query()]) -> None:
    """Its history stays, so this can be undone."""
    service.delete_inventory(corpus, word, asked)


@router.get("/words/{word:path}/inventory/history", summary="List the changes of a word's inventory, newest first")
@policy.READ
def list_inventory_changes(corpus: CurrentCorpus, word: str, paging: Paging) -> Page[InventoryChange]:
    return history.history(corpus, word, paging)


@router.post("/words/{word:path}/inventory/undo", status_code=201, summary="Take back a change of a word's inventory")
@policy.EDIT
def undo_inventory_change(corpus: CurrentCorpus, word: str, asked: InventoryUndo) -> InventoryChange:
    """Later changes stay. It is refused if one of them changed the same thing."""
    return history.undo(corpus, word, asked)


@router.post("/inventories/files", summary="Upload the inventories of many words")
@policy.UPLOAD
def upload_inventories(
    corpus: CurrentCorpus,
    file: UploadFile,
    encoding: Annotated[str | None, Form(max_length=40, description="By default, told from the content.")] = None,
    editor: Annotated[Word | None, Form(description="Who uploads it, unless a key tells.")] = None,
) -> InventoryReport:
    """CSV, xlsx, TEI, LIFT or kaikki's Wiktionary, compressed or not. Our own exports are read too.

    All of it is stored, or none. Of Wiktionary, only the corpus's words are kept.
    """
    return service.upload(corpus, file.file, file.filename or "", codec_of(encoding), editor)


@router.post("/inventories/models", status_code=202, summary="Train every word that has an inventory")
@policy.EDIT
def train_inventories(corpus: CurrentCorpus, response: Response, settings: InventoryTraining | None = None) -> Job:
    """The job is that of `POST ~/models`. A trained word keeps its settings, except for those that are given."""
    return accepted(response, service.train_all(corpus, settings or InventoryTraining()))


@router.get("/inventories", summary="Rank the inventories' words by evidence for an unrecorded sense")
@policy.HEAVY_READ
def list_inventories(corpus: CurrentCorpus, paging: Paging) -> Page[Coverage]:
    """Each also names the recorded senses that fell out of use, and those that the corpus never has."""
    return coverage.ranking(corpus, paging)
