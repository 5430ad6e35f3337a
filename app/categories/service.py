"""Stored classifiers, and their predictions."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np
import sqlalchemy as sa

from app.api.errors import NotFoundError
from app.api.schemas import Page, PageRequest, echoed_id
from app.categories.schemas import ClassifierInfo, Prediction
from app.categories.tables import classifiers
from app.categories.training import labelled
from app.corpora.corpus import Corpus, corpus_of
from app.corpora.tables import documents
from app.jobs.schemas import Job
from app.jobs.service import Part, submit
from app.jobs.tasks import JobKind, Outcome, Task
from scan_core.arrays import Ints
from scan_core.categories.categoriser import Categoriser
from scan_core.documents import Document
from scan_core.errors import InputError
from scan_core.index.index import Index

_BYTES_A_STEM = 100
_INFO = sa.select(classifiers.c.id, classifiers.c.corpus_version, classifiers.c.created_at, classifiers.c.report)


def list_classifiers(corpus: Corpus, paging: PageRequest) -> Page[ClassifierInfo]:
    query = _INFO.filter_by(corpus_id=corpus.id).order_by(classifiers.c.created_at.desc())
    rows, total = corpus.db.page(query, paging)
    return paging.page([ClassifierInfo(**row._asdict(), **row.report) for row in rows], total)


def get_classifier(corpus: Corpus, classifier_id: str) -> ClassifierInfo:
    row = corpus.db.first(_INFO.filter_by(corpus_id=corpus.id, id=classifier_id))
    if row is None:
        raise NotFoundError(
            f"There is no classifier {classifier_id!r}. GET /v1/corpora/{corpus.name}/classifiers lists them."
        )
    return ClassifierInfo(**row._asdict(), **row.report)


def delete_classifier(corpus: Corpus, info: ClassifierInfo) -> None:
    corpus.db.execute(classifiers.delete().filter_by(id=info.id))


def predict(corpus: Corpus, info: ClassifierInfo, records: Sequence[Any]) -> list[Prediction]:
    """A prediction for each record, or the reason why it cannot be read as a document."""
    predictions = [Prediction(id=echoed_id(record), category=None) for record in records]
    readable: dict[int, Document] = {}
    for place, record in enumerate(records):
        try:
            readable[place] = Document.from_record(record)
        except InputError as error:
            predictions[place].reason = str(error)
    if readable:
        index = Index.build(readable.values(), corpus.pipeline)
        categories = _categories(corpus, info, index, np.arange(len(readable)))
        for place, category in zip(readable, categories, strict=True):
            predictions[place].category = category
    return predictions


def fill(corpus: Corpus, info: ClassifierInfo) -> Job:
    return submit(corpus.runtime, "fill", corpus, {"classifier": info.id}, [Part("long")])


def _categories(corpus: Corpus, info: ClassifierInfo, index: Index, rows: Ints) -> list[str]:
    """The category that a stored classifier gives to each of some documents of any index."""

    def load() -> tuple[Categoriser, list[str]]:
        [row] = corpus.db.all(sa.select(classifiers.c.data).filter_by(id=info.id))
        return Categoriser.from_bytes(row.data)

    def size(loaded: tuple[Categoriser, list[str]]) -> int:
        categoriser, stems = loaded
        return sum(array.nbytes for array in categoriser.classifier.arrays.values()) + _BYTES_A_STEM * len(stems)

    categoriser, stems = corpus.runtime.cache.get(("classifier", info.id), load, size)
    return [info.categories[label] for label in categoriser.predict_documents(index, rows, stems)]


def _fill(task: Task) -> Outcome:
    corpus = corpus_of(task.runtime, task.job)
    index = corpus.index
    info = get_classifier(corpus, task.job.parameters["classifier"])
    labelled_rows, _ = labelled(corpus)
    rows = np.setdiff1d(np.flatnonzero(index.alive), labelled_rows)
    categories = _categories(corpus, info, index, rows) if len(rows) else []
    update = documents.update().filter_by(corpus_id=corpus.id, number=sa.bindparam("document"))
    changes = [
        {"document": number, "predicted_category": category}
        for number, category in zip(index.numbers[rows].tolist(), categories, strict=True)
    ]

    def save(connection: sa.Connection) -> None:
        if changes:
            connection.execute(update, changes)

    return Outcome({"filled": len(categories), "categories": dict(Counter(categories).most_common())}, save)


FILL = JobKind(_fill)
