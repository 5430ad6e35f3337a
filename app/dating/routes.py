"""The routes that train a dater and date snippets."""

from typing import Annotated

import orjson
from fastapi import APIRouter, Form, Response, UploadFile

from app.api import policy
from app.api.errors import ConflictError
from app.api.schemas import Page, Paging
from app.corpora.corpus import PREFIX, CurrentCorpus
from app.corpora.schemas import FileOptions
from app.dating import files, misdated, service, store, training
from app.dating.schemas import Dated, DaterInfo, DaterSettings, DatingOptions, DatingRequest, Misdated
from app.jobs.accepting import accepted
from app.jobs.schemas import Job
from scan_core.dating.accuracy import Method

router = APIRouter(prefix=PREFIX, tags=["Dating"])


@router.post("/dater", status_code=202, summary="Train and calibrate the corpus's dater")
@policy.EDIT
def train_dater(corpus: CurrentCorpus, response: Response, asked: DaterSettings | None = None) -> Job:
    """It replaces the last one when it is done. The job's result has `id`, `best` and `mean_errors`."""
    return accepted(response, training.train(corpus, asked or DaterSettings()))


@router.get("/dater", summary="Read the dater's held-out error")
@policy.READ
def get_dater(corpus: CurrentCorpus) -> DaterInfo:
    return store.get_dater(corpus)


@router.get("/daters", summary="List the dater, if there is one")
@policy.READ
def list_daters(corpus: CurrentCorpus, paging: Paging) -> Page[DaterInfo]:
    """For clients that would rather not ask by way of a 404."""
    return paging.cut(store.list_daters(corpus))


@router.get("/dater/misdated", summary="List the documents whose text disagrees with their date")
@policy.READ
def list_misdated(corpus: CurrentCorpus, paging: Paging) -> Page[Misdated]:
    """The worst first. Each was dated, as the dater was trained, by tables that had seen neither it nor its author."""
    if not store.get_dater(corpus).checked:
        raise ConflictError("An earlier release trained this dater, so it has checked no document. Train it again.")
    return misdated.list_misdated(corpus, paging)


@router.delete("/dater", status_code=204, summary="Delete the dater")
@policy.EDIT
def delete_dater(corpus: CurrentCorpus) -> None:
    store.delete_dater(corpus)


@router.post("/dates", summary="Date snippets", response_model=Page[Dated])
@policy.READ
def date_snippets(corpus: CurrentCorpus, asked: DatingRequest) -> Response:
    """Answers come in the order of the snippets. One that cannot be dated abstains, with its reason.

    If there is no dater, or it lacks the `method`, its training begins, and the answer is 409 with `Retry-After`.
    """
    items = service.date_snippets(*service.dater_for(corpus, asked), asked, asked.snippets)
    return Response(orjson.dumps({"items": items, "total": len(items), "next": None}), media_type="application/json")


@router.post("/dates/files", status_code=202, summary="Date a file of snippets")
@policy.UPLOAD
def date_file(
    corpus: CurrentCorpus,
    response: Response,
    file: UploadFile,
    read_options: FileOptions,
    method: Annotated[Method | None, Form()] = None,
    prior: Annotated[str | None, Form()] = None,
    force: Annotated[bool, Form()] = False,
) -> Job:
    """A table with a text column, or one snippet a line. The result's `file` is the address of a CSV file."""
    options = DatingOptions(method=method, prior=prior, force=force)
    return accepted(response, files.date_file(corpus, file.file, file.filename or "", read_options, options))
