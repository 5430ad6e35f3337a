from typing import Annotated

from fastapi import APIRouter, Form, Response, UploadFile

from app.api import policy
from app.api.schemas import Page, Paging
from app.corpora.corpus import PREFIX, CurrentCorpus
from app.corpora.schemas import codec_of
from app.inventories import coverage, service
from app.inventories.schemas import Coverage, Inventory, InventoryReport, NewInventory
from app.jobs.accepting import accepted
from app.jobs.schemas import Job
from app.senses.schemas import ModelSettings

router = APIRouter(prefix=PREFIX, tags=["Inventories"])


@router.put("/words/{word:path}/inventory", summary="Give a word a dictionary's senses")
@policy.EDIT
def put_inventory(corpus: CurrentCorpus, word: str, new: NewInventory) -> Inventory:
    """The word need not be trained. Later training follows these senses, even on a single use."""
    return service.put_inventory(corpus, word, new)


@router.get("/words/{word:path}/inventory", summary="Read a word's inventory")
@policy.READ
def get_inventory(corpus: CurrentCorpus, word: str) -> Inventory:
    return service.get_inventory(corpus, word)


@router.delete("/words/{word:path}/inventory", status_code=204, summary="Delete a word's inventory")
@policy.EDIT
def delete_inventory(corpus: CurrentCorpus, word: str) -> None:
    service.delete_inventory(corpus, word)


@router.post("/inventories/files", summary="Upload the inventories of many words")
@policy.UPLOAD
def upload_inventories(
    corpus: CurrentCorpus,
    file: UploadFile,
    encoding: Annotated[str, Form(max_length=40, description="Of a CSV file, such as windows-1252.")] = "utf-8",
) -> InventoryReport:
    """CSV, xlsx or TEI Lex-0, our own exports included. All of it is stored, or none."""
    return service.upload(corpus, file.file, file.filename or "", codec_of(encoding))


@router.post("/inventories/models", status_code=202, summary="Train every word that has an inventory")
@policy.EDIT
def train_inventories(corpus: CurrentCorpus, response: Response, settings: ModelSettings | None = None) -> Job:
    """The job is that of `POST ~/models`."""
    return accepted(response, service.train_all(corpus, settings or ModelSettings()))


@router.get("/inventories", summary="Rank the inventories' words by evidence for an unrecorded sense")
@policy.HEAVY_READ
def list_inventories(corpus: CurrentCorpus, paging: Paging) -> Page[Coverage]:
    """Each also names the recorded senses that fell out of use, and those that the corpus never has."""
    return coverage.ranking(corpus, paging)
