from typing import Annotated, Literal

from fastapi import APIRouter, Query, Response

from app.api import policy
from app.api.downloads import download, file_responses
from app.api.schemas import Page, Paging, Width
from app.api.spreadsheets import table_content
from app.corpora.corpus import PREFIX, CurrentCorpus
from app.corpora.documents import QUOTATION_WIDTH
from app.jobs.accepting import accepted
from app.jobs.schemas import Job
from app.surveys import job, store
from app.surveys.lists import WordList
from app.surveys.schemas import ListedWord, ListName, SampledWord, ScreenedWords, Survey, SurveySettings
from scan_core.surveys.findings import Mark

router = APIRouter(prefix=PREFIX + "/surveys", tags=["Surveys"])
Without = Annotated[list[Mark], Query(default_factory=list, description="Leave out the words that have these marks.")]
Passes = Annotated[bool | None, Query(description="Only the words above the cut-off, or only the others.")]


@router.post("", status_code=202, summary="Screen every word for a change of meaning")
@policy.EDIT
def start_survey(corpus: CurrentCorpus, asked: SurveySettings, response: Response) -> Job:
    """The survey has the job's id, and can be read while it runs. The result has `id`, and the `models` it trained."""
    return accepted(response, job.start(corpus, asked))


@router.get("", summary="List surveys, newest first")
@policy.READ
def list_surveys(corpus: CurrentCorpus, paging: Paging) -> Page[Survey]:
    return store.list_surveys(corpus, paging)


@router.get("/{survey}", summary="Read what a survey compared, its cut-off and its warnings")
@policy.READ
def get_survey(corpus: CurrentCorpus, survey: str) -> Survey:
    return store.get_survey(corpus, survey)


@router.delete("/{survey}", status_code=204, summary="Delete a survey")
@policy.EDIT
def delete_survey(corpus: CurrentCorpus, survey: str) -> None:
    """One that is running is cancelled. The models that it trained stay."""
    store.delete_survey(corpus, survey)


@router.get("/{survey}/words", summary="List the screened words, the most changed first")
@policy.READ
def list_screened_words(
    corpus: CurrentCorpus,
    survey: str,
    paging: Paging,
    without: Without,
    passes: Passes = None,
    width: Width = QUOTATION_WIDTH,
) -> ScreenedWords:
    words = WordList.of(corpus, survey, "words", without, passes)
    page = paging.page(words.screened(paging.slice, width), len(words.findings))
    return ScreenedWords(**dict(page), provisional=words.survey.provisional)


@router.get("/{survey}/converted", summary="List the words that passed to another part of speech")
@policy.READ
def list_converted_words(
    corpus: CurrentCorpus, survey: str, paging: Paging, without: Without, width: Width = QUOTATION_WIDTH
) -> Page[SampledWord]:
    """Such as a noun that became a verb. Those that moved furthest come first."""
    words = WordList.of(corpus, survey, "converted", without)
    return paging.page(words.sampled(paging.slice, width), len(words.findings))


@router.get("/{survey}/new", summary="List the words that the reference all but lacks")
@policy.READ
def list_new_words(
    corpus: CurrentCorpus, survey: str, paging: Paging, without: Without, width: Width = QUOTATION_WIDTH
) -> Page[ListedWord]:
    """Those in the most documents first, up to 1,000."""
    words = WordList.of(corpus, survey, "new", without)
    return paging.page(words.listed(paging.slice, width), len(words.findings))


@router.get("/{survey}/vanished", summary="List the words that the focus all but lacks")
@policy.READ
def list_vanished_words(
    corpus: CurrentCorpus, survey: str, paging: Paging, without: Without, width: Width = QUOTATION_WIDTH
) -> Page[ListedWord]:
    """Those in the most documents first, up to 1,000."""
    words = WordList.of(corpus, survey, "vanished", without)
    return paging.page(words.listed(paging.slice, width), len(words.findings))


@router.get("/{survey}/export", summary="Export one of a survey's lists", **file_responses("csv", "xlsx"))
@policy.HEAVY_READ
def export_survey(
    corpus: CurrentCorpus,
    survey: str,
    without: Without,
    table: ListName = "words",
    format: Literal["csv", "xlsx"] = "csv",
    passes: Passes = None,
    width: Width = QUOTATION_WIDTH,
) -> Response:
    words = WordList.of(corpus, survey, table, without, passes)
    return download(table_content(format, *words.table(width)), f"{corpus.name}-survey-{table}", format)
