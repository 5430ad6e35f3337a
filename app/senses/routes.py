from typing import Literal

from fastapi import APIRouter, Response

from app.api import policy
from app.api.downloads import download, file_responses
from app.api.schemas import Page, Paging
from app.corpora.corpus import PREFIX, CurrentCorpus
from app.jobs.accepting import accepted
from app.jobs.schemas import Estimate, Job
from app.senses import requests, store
from app.senses.lookup import trained_key
from app.senses.parameters import parameters
from app.senses.schemas import ModelInfo, Pin, Training

router = APIRouter(prefix=PREFIX, tags=["Senses"])


@router.post("/models", status_code=202, summary="Train sense models")
@policy.EDIT
def train(corpus: CurrentCorpus, asked: Training, response: Response) -> Job:
    """The job's result has `models: [{word, id}]`, `skipped: [{word, reason}]`, `replaced` and `unchanged`.

    The last two list the words that had a model before: those that got a new one, and those that keep theirs because
    it came out the same. A job that is running, is cancelled or fails lists what it has stored.
    """
    return accepted(response, requests.train(corpus, asked))


@router.post("/models/estimate", summary="Tell what a training would take")
@policy.HEAVY_READ
def estimate_training(corpus: CurrentCorpus, asked: Training) -> Estimate:
    """It takes the body of a training, and gives the `estimate` that its job would have. Nothing is started."""
    return requests.estimate_training(corpus, asked)


@router.get("/models", summary="List every stored model, newest first")
@policy.READ
def list_models(corpus: CurrentCorpus, paging: Paging) -> Page[ModelInfo]:
    return store.list_models(corpus, paging)


@router.get("/models/{id}", summary="Read a model's settings and diagnostics")
@policy.MODEL_READ
def get_model(corpus: CurrentCorpus, id: str) -> ModelInfo:
    return store.get_model(corpus, id).info()


@router.patch("/models/{id}", summary="Pin a model, or release it")
@policy.EDIT
def pin_model(corpus: CurrentCorpus, id: str, asked: Pin) -> ModelInfo:
    store.pin(store.get_model(corpus, id), asked.pinned)
    return store.get_model(corpus, id).info()


@router.delete("/models/{id}", status_code=204, summary="Delete a model")
@policy.EDIT
def delete_model(corpus: CurrentCorpus, id: str) -> None:
    store.delete_model(corpus, id)


@router.get("/models/{id}/parameters", summary="Download φ and ψ", **file_responses("npz", "json"))
@policy.MODEL_READ
def download_parameters(corpus: CurrentCorpus, id: str, format: Literal["npz", "json"] = "npz") -> Response:
    """`phi`, `lower`, `upper` and `estimated` are periods by senses; `psi` is periods by senses by words.

    `periods` (first and last years), `period_labels`, `senses` and `vocabulary` name the axes.
    `numpy.load` opens the `npz` form.
    """
    stored = store.get_model(corpus, id)
    return download(parameters(stored, format == "json"), stored.row.id, format)


@router.get("/words/{word:path}/models", summary="List a word's models, newest first")
@policy.READ
def list_word_models(corpus: CurrentCorpus, word: str, paging: Paging) -> Page[ModelInfo]:
    return store.list_models(corpus, paging, word=trained_key(corpus, word))
