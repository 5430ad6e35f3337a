from typing import Annotated, Literal

from fastapi import APIRouter, Query, Response

from app.corpora.documents import QUOTATION_WIDTH
from app.corpora.service import PREFIX, CurrentCorpus
from app.downloads import documented, download
from app.jobs.routes import accepted
from app.jobs.schemas import Job
from app.schemas import OptionalSpanText, Page, Paging, Width, whole
from app.senses import disambiguation, reading, store, training, uses
from app.senses.schemas import Disambiguation, ModelInfo, SenseWords, Sentences, Timeline, Training, Use
from app.senses.store import CurrentModel
from scan_core.senses.citations import UseOrder
from scan_core.senses.words import WordOrder

router = APIRouter(prefix=PREFIX, tags=["Senses"])
WordCount = Annotated[int, Query(ge=1, le=200, description="How many words to show for a sense.")]


@router.post("/models", status_code=202, summary="Train sense models")
def train(corpus: CurrentCorpus, asked: Training, response: Response) -> Job:
    """The job's result has `models: [{word, id}]` and `skipped: [{word, reason}]`."""
    return accepted(response, training.train(corpus, asked))


@router.get("/models", summary="List every stored model, newest first")
def list_models(corpus: CurrentCorpus, window: Paging) -> Page[ModelInfo]:
    return store.list_models(corpus, window)


@router.get("/models/{id}", summary="Read a model's settings and diagnostics")
def get_model(corpus: CurrentCorpus, id: str) -> ModelInfo:
    return store.get_model(corpus, id).info()


@router.delete("/models/{id}", status_code=204, summary="Delete a model")
def delete_model(corpus: CurrentCorpus, id: str) -> None:
    store.delete_model(corpus, id)


@router.get("/models/{id}/parameters", summary="Download φ and ψ", **documented("npz", "json"))
def download_parameters(corpus: CurrentCorpus, id: str, format: Literal["npz", "json"] = "npz") -> Response:
    """`phi`, `lower` and `upper` are periods by senses; `psi` is periods by senses by words.

    `periods`, `senses` and `vocabulary` name the axes. `numpy.load` opens the `npz` form.
    """
    stored = store.get_model(corpus, id)
    return download(reading.parameters(stored, format == "json"), stored.row.id, format)


@router.get("/words/{word:path}/models", summary="List a word's models, newest first")
def list_word_models(corpus: CurrentCorpus, word: str, window: Paging) -> Page[ModelInfo]:
    return store.list_models(corpus, window, word=store.target_of(corpus, word).key)


@router.get("/words/{word:path}/timeline", summary="Read a word's senses over time")
def timeline(stored: CurrentModel, words: WordCount = 10, word_order: WordOrder = "distinctiveness") -> Timeline:
    return reading.timeline(stored, words, word_order)


@router.get("/words/{word:path}/senses/{sense}/words", summary="Read a sense's words, period by period")
def sense_words(
    stored: CurrentModel, sense: str, words: WordCount = 10, word_order: WordOrder = "distinctiveness"
) -> SenseWords:
    """Only words that are attested with the sense in a period are shown there."""
    return reading.sense_words(stored, sense, words, word_order)


@router.get("/words/{word:path}/uses", summary="List a word's uses with their senses")
def list_uses(
    stored: CurrentModel,
    window: Paging,
    sense: str | None = None,
    years: OptionalSpanText = None,
    order: Annotated[UseOrder, Query(description="`spread` goes round the years and sources.")] = "earliest",
    sentences: Annotated[bool, Query(description="Quote whole sentences, whatever the `width`.")] = False,
    seed: Annotated[int, Query(ge=0, description="Of the order `random`.")] = 0,
    width: Width = QUOTATION_WIDTH,
) -> Page[Use]:
    """With a sense and a period's years, `total` is the number in that cell of the timeline."""
    chosen = uses.select(stored, sense, uses.span_of(stored, years), order, seed)
    return window.page(uses.quoted(stored, chosen[window.slice], width, sentences), len(chosen))


@router.get("/words/{word:path}/senses/{sense}/antedatings", summary="List likely uses of a sense before a year")
def list_antedatings(
    stored: CurrentModel,
    sense: str,
    before: Annotated[int, Query(ge=-9999, le=9999)],
    window: Paging,
    min_probability: Annotated[float, Query(gt=0, le=1, description="By the words alone, or with the date.")] = 0.3,
) -> Page[Use]:
    """Oldest first, as whole sentences. Some may be counted under another sense."""
    chosen = uses.antedatings(stored, sense, before, min_probability)
    return window.page(uses.quoted(stored, chosen[window.slice]), len(chosen))


@router.post("/words/{word:path}/disambiguations", summary="Give a sense to new sentences")
def disambiguate(stored: CurrentModel, asked: Sentences) -> Page[Disambiguation]:
    return whole(disambiguation.disambiguate(stored, asked.snippets))
