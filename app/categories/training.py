"""The job that trains a classifier."""

from typing import Any

import numpy as np
import sqlalchemy as sa

from app.categories.schemas import Accuracies, ClassifierSettings, ModifiedTerm, Trial
from app.categories.tables import classifiers
from app.corpora.corpus import Corpus, corpus_of
from app.corpora.tables import documents
from app.jobs.schemas import Job
from app.jobs.service import Part, submit
from app.jobs.tasks import JobKind, Outcome, Task
from app.state.db import new_id, now
from scan_core.arrays import Ints
from scan_core.categories.categoriser import Recipe
from scan_core.categories.modification import Modification
from scan_core.categories.training import ClassifierOptions, TrainedClassifier, check_labels, train_classifier
from scan_core.periods import Interval

_LISTED_TERMS = 500


def train(corpus: Corpus, settings: ClassifierSettings) -> Job:
    _, labels = labelled(corpus)
    check_labels(labels)
    parameters = {"corpus_version": corpus.version, "settings": settings.model_dump()}
    return submit(corpus.runtime, "classifier", corpus, parameters, [Part("long")])


def labelled(corpus: Corpus) -> tuple[Ints, list[str]]:
    """The rows that have a category, in order of date and id, and those categories."""
    index = corpus.index
    query = sa.select(documents.c.number, documents.c.category).filter_by(corpus_id=corpus.id)
    category_of = {row.number: row.category for row in corpus.db.all(query.where(documents.c.category.is_not(None)))}
    rows = np.flatnonzero(index.alive & np.isin(index.numbers, list(category_of)))
    rows = rows[np.argsort(index.ranks[rows])]
    return rows, [category_of[number] for number in index.numbers[rows].tolist()]


def _run(task: Task) -> Outcome:
    corpus = corpus_of(task.runtime, task.job)
    settings = ClassifierSettings(**task.job.parameters["settings"])
    rows, labels = labelled(corpus)
    trained = train_classifier(corpus.index, rows, labels, _options(settings, corpus.index.time_unit), task.progress)
    classifier_id = new_id()
    report = _report(trained)
    blob = trained.categoriser.to_bytes(trained.stems)

    def save(connection: sa.Connection) -> None:
        row = {"id": classifier_id, "corpus_id": corpus.id, "corpus_version": corpus.version, "created_at": now()}
        connection.execute(classifiers.insert().values(**row, report=report, data=blob))

    return Outcome({"id": classifier_id, "chosen": report["chosen"], "accuracy": report["accuracy"]}, save)


def _options(settings: ClassifierSettings, time_unit: Interval) -> ClassifierOptions:
    asked = settings.modification
    modification = None
    if asked:
        modification = Modification.from_dict(asked.model_dump() | {"interval": asked.interval or time_unit})
    return ClassifierOptions(settings.algorithm, settings.time, modification, settings.folds, settings.seed)


def _report(trained: TrainedClassifier) -> dict[str, Any]:
    """The fields of `ClassifierInfo` that have no column of their own."""

    def trial(recipe: Recipe) -> dict[str, Any]:
        return Trial(**recipe.to_dict(), accuracy=round(trained.trials[recipe], 4)).model_dump()

    accuracy = Accuracies(
        commonest_category=round(trained.commonest_share, 4),
        without_time=round(trained.accuracy_with("none"), 4),
        with_year=round(trained.accuracy_with("year"), 4),
        with_modification=round(trained.accuracy_with("modification"), 4),
    )
    terms = [
        ModifiedTerm(
            term=moved.stem,
            year=moved.period.start,
            date=moved.period.label,
            category=moved.category,
            ratio=np.round(moved.ratio, 3),
        )
        for moved in trained.moved_terms(_LISTED_TERMS)
    ]
    return {
        "chosen": trial(trained.categoriser.recipe),
        "accuracy": accuracy.model_dump(),
        "documents": trained.documents,
        "categories": trained.categories,
        "trials": [trial(recipe) for recipe in trained.trials],
        "modified_count": len(trained.modified),
        "modified_terms": [term.model_dump() for term in terms],
    }


CLASSIFIER = JobKind(_run)
