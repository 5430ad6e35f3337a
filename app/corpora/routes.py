from typing import Annotated

from fastapi import APIRouter, Body, Form, Query, Response, UploadFile

from app.api import policy
from app.api.downloads import download, file_responses
from app.api.periods import AskedInterval, OptionalSpanText
from app.api.schemas import Limit, Page, Paging
from app.api.spreadsheets import csv_pieces
from app.corpora import (
    corrections,
    deletion,
    documents,
    listing,
    previews,
    service,
    statistics,
    subcorpora,
    uploads,
)
from app.corpora.corpus import PREFIX, AnyCorpus, Corpus
from app.corpora.schemas import (
    INSIST,
    CorpusInfo,
    CorpusSettings,
    DocumentInfo,
    FieldInfo,
    FieldValue,
    FileOptions,
    NewCorpus,
    NewDocuments,
    Preview,
    RawDocument,
    Statistics,
    WholeDocument,
)
from app.corpora.subcorpora import CurrentSubcorpus
from app.jobs.accepting import accepted
from app.jobs.schemas import Job
from app.state.runtime import CurrentRuntime
from scan_core.readers.records import ReadOptions

router = APIRouter(tags=["Corpora"])
Whole = Annotated[bool, Form(description="Read all of the file, and not only its start.")]
Insist = Annotated[bool, Query(description=INSIST)]
Language = Annotated[str, Form(max_length=100, description="That of the corpus to be.")]
_REJECTIONS = file_responses("csv", example="row,reason\r\n3,The text is empty. Give each document a `text`.\r\n")


@router.post("/v1/corpora", status_code=201, summary="Create a corpus")
@policy.ADMIN
def create_corpus(runtime: CurrentRuntime, new: NewCorpus) -> CorpusInfo:
    return service.describe(service.create_corpus(runtime, new))


@router.get("/v1/corpora", summary="List corpora")
@policy.READ
def list_corpora(runtime: CurrentRuntime, paging: Paging) -> Page[CorpusInfo]:
    return service.list_corpora(runtime, paging)


@router.get(PREFIX, summary="Read a corpus's size and years")
@policy.READ
def get_corpus(corpus: AnyCorpus) -> CorpusInfo:
    return service.describe(corpus)


@router.patch(PREFIX, summary="Set whether a corpus refreshes its words by itself")
@policy.EDIT
def set_up_corpus(corpus: AnyCorpus, settings: CorpusSettings) -> CorpusInfo:
    return service.describe(service.set_up(corpus, settings))


@router.delete(PREFIX, status_code=204, summary="Delete a corpus with its documents and models")
@policy.ADMIN
def delete_corpus(
    corpus: AnyCorpus,
    only_if_unused: Annotated[bool, Query(description="Refuse with 409 if it holds anything, or has a job.")] = False,
) -> None:
    """Its jobs go with it, and the keys that are only for it are revoked."""
    deletion.delete_corpus(corpus, only_if_unused)


@router.post(PREFIX + "/documents", status_code=202, summary="Upload documents as JSON")
@policy.EDIT
def add_documents(
    corpus: AnyCorpus, new: NewDocuments, response: Response, skip_invalid: bool = False, insist: Insist = False
) -> Job:
    """The job's result has `added`, `duplicates`, `rejected_count` and `rejected: [{row, reason}]`.

    Rows count from 1. An upload is all or nothing, unless `skip_invalid` is set in the body or the query.
    """
    options = ReadOptions("jsonl", insist=new.insist or insist, changed_rows=new.changed_rows)
    return accepted(response, uploads.upload_records(corpus, new.documents, new.skip_invalid or skip_invalid, options))


@router.post(PREFIX + "/files", status_code=202, summary="Upload a corpus file")
@policy.UPLOAD
def add_file(
    corpus: AnyCorpus,
    response: Response,
    file: UploadFile,
    options: FileOptions,
    skip_invalid: Annotated[bool, Form(description="Add the good rows even if others are rejected.")] = False,
) -> Job:
    """Tables, JSON, CoNLL-U, vertical files, TEI, concordances, or an archive of texts; compressed or not.

    The job's result has the fields of a preview, less `complete` and `documents`.
    """
    return accepted(response, uploads.upload_file(corpus, file.file, file.filename or "", options, skip_invalid))


@router.post(PREFIX + "/files/preview", summary="See how a file would be read, storing nothing")
@policy.UPLOAD
def preview_file(corpus: AnyCorpus, file: UploadFile, options: FileOptions, whole: Whole = False) -> Preview:
    return previews.preview(corpus, file.file, file.filename or "", options, whole)


@router.post(PREFIX + "/files/rejections", summary="Download all of a file's rejected rows", **_REJECTIONS)
@policy.UPLOAD
def list_rejections(corpus: AnyCorpus, file: UploadFile, options: FileOptions) -> Response:
    """The columns are `row` and `reason`. Nothing is stored."""
    return _rejections_file(corpus, file, options)


@router.post("/v1/files/preview", summary="See how a file would be read into a new corpus")
@policy.UPLOAD
def preview_new_file(
    runtime: CurrentRuntime, file: UploadFile, options: FileOptions, language: Language = "en", whole: Whole = False
) -> Preview:
    return previews.preview(service.blank_corpus(runtime, language), file.file, file.filename or "", options, whole)


@router.post("/v1/files/rejections", summary="Download the rows that a new corpus would reject", **_REJECTIONS)
@policy.UPLOAD
def list_new_rejections(
    runtime: CurrentRuntime, file: UploadFile, options: FileOptions, language: Language = "en"
) -> Response:
    return _rejections_file(service.blank_corpus(runtime, language), file, options)


def _rejections_file(corpus: Corpus, file: UploadFile, options: FileOptions) -> Response:
    rows = previews.rejections(corpus, file.file, file.filename or "", options)
    return download(csv_pieces(("row", "reason"), rows), "rejected-rows", "csv")


@router.get(PREFIX + "/statistics", summary="Read a corpus's make-up, gaps and reprints")
@policy.HEAVY_READ
def get_statistics(corpus: CurrentSubcorpus, interval: AskedInterval) -> Statistics:
    return statistics.statistics(corpus, interval)


@router.get(PREFIX + "/fields", summary="List the fields by which a subcorpus can be chosen")
@policy.HEAVY_READ
def list_fields(corpus: CurrentSubcorpus, paging: Paging) -> Page[FieldInfo]:
    return subcorpora.list_fields(corpus, paging)


@router.get(PREFIX + "/fields/{field:path}", summary="List a field's values, the commonest first")
@policy.HEAVY_READ
def list_field_values(corpus: CurrentSubcorpus, field: str, paging: Paging) -> Page[FieldValue]:
    return subcorpora.list_values(corpus, corpus.typed_field(field), paging)


@router.get(PREFIX + "/documents", summary="List documents, oldest first")
@policy.READ
def list_documents(
    corpus: CurrentSubcorpus,
    limit: Limit = 100,
    cursor: Annotated[str | None, Query(description="A page's `next`, or how many documents to skip.")] = None,
    years: OptionalSpanText = None,
) -> Page[DocumentInfo]:
    return listing.list_documents(corpus, cursor, limit, corpus.span(years))


@router.get(PREFIX + "/documents/{id:path}", summary="Read a document with its text")
@policy.READ
def get_document(corpus: AnyCorpus, id: str) -> WholeDocument:
    return documents.get_document(corpus, id)


@router.put(PREFIX + "/documents/{id:path}", summary="Correct a document, making a new revision")
@policy.EDIT
def put_document(
    corpus: AnyCorpus, id: str, document: Annotated[RawDocument, Body()], insist: Insist = False
) -> WholeDocument:
    """Its tokens, lemmas, tags and marked target are kept where the text is unchanged, unless others are sent.

    `tokens: []` and `target: null` drop them. `insist` may be set in the body or the query.
    """
    return corrections.put_document(corpus, id, document, insist)


@router.delete(PREFIX + "/documents/{id:path}", status_code=204, summary="Delete a document")
@policy.EDIT
def delete_document(corpus: AnyCorpus, id: str) -> None:
    """Its uses leave every model at once. `sensescan prune` takes its text off the disk."""
    documents.delete_document(corpus, id)
