"""The job that trains a classifier."""

from dataclasses import asdict
from typing import get_args

import numpy as np
import sqlalchemy as sa

from app.api.errors import InvalidError
from app.categories.schemas import Accuracies, ClassifierSettings, ModifiedTerm, Trial
from app.categories.tables import classifiers
from app.corpora.service import Corpus, corpus_of
from app.corpora.tables import documents
from app.jobs.schemas import Job
from app.jobs.service import Part, submit
from app.jobs.tasks import JobKind, Outcome, Task
from app.state.db import new_id, now
from scan_core.arrays import Ints
from scan_core.progress import within
from scan_core.terms.categorisation import MODIFICATIONS, Categoriser, Examples, Recipe, cross_validate, stem_counts
from scan_core.terms.classifiers import Algorithm
from scan_core.terms.modification import Modification, choose

MIN_DOCUMENTS, MAX_CATEGORIES = 10, 1000
_TRIAL_WORK = 10_000_000  # categories times terms in documents; beyond this, the trials run on a sample
_LISTED = 500


def train(corpus: Corpus, asked: ClassifierSettings) -> Job:
    labels = labelled(corpus)[1]
    if len(labels) < MIN_DOCUMENTS or not 2 <= len(set(labels)) <= MAX_CATEGORIES:
        raise InvalidError(
            f"{len(labels):,} documents have a `category`, of {len(set(labels)):,} kinds. A classifier needs "
            f"{MIN_DOCUMENTS} documents, and from 2 to {MAX_CATEGORIES:,} kinds."
        )
    parameters = {"corpus_version": corpus.version, "settings": asked.model_dump()}
    return submit(corpus.runtime, "classifier", corpus, parameters, [Part("long")])


def labelled(corpus: Corpus) -> tuple[Ints, list[str]]:
    """The rows that have a category, in order of date and id, and those categories."""
    index = corpus.index
    query = sa.select(documents.c.number, documents.c.category).filter_by(corpus_id=corpus.id)
    known = {row.number: row.category for row in corpus.db.all(query.where(documents.c.category.is_not(None)))}
    rows = np.flatnonzero(index.alive & np.isin(index.numbers, list(known)))
    rows = rows[np.argsort(index.ranks[rows])]
    return rows, [known[number] for number in index.numbers[rows].tolist()]


def _recipes(asked: ClassifierSettings) -> list[Recipe]:
    """Simpler ones come first, and win ties."""
    own = [Modification(**asked.modification.model_dump())] if asked.modification else MODIFICATIONS
    algorithms = get_args(Algorithm) if asked.algorithm == "auto" else [asked.algorithm]
    times = [("none", None), ("year", None), *(("modification", item) for item in own), ("both", own[-1])]
    return [Recipe(algorithm, *time) for time in times for algorithm in algorithms]  # type: ignore[arg-type]


def _run(task: Task) -> Outcome:
    corpus, asked = corpus_of(task.runtime, task.job), ClassifierSettings(**task.job.parameters["settings"])
    (rows, names), recipes = labelled(corpus), _recipes(asked)
    categories, labels = np.unique(np.array(names, object), return_inverse=True)
    counts, stems = stem_counts(corpus.index, rows)
    if not stems:
        raise InvalidError("The documents that have a category hold no content word.")
    examples = Examples(counts, corpus.index.years[rows], labels)
    size = max(int(len(rows) * _TRIAL_WORK / (counts.nnz * len(categories))), 2000)
    sample = examples.take(np.sort(np.random.default_rng(asked.seed).permutation(len(rows))[: min(size, 20_000)]))
    scores = dict(
        zip(
            recipes,
            cross_validate(recipes, sample, asked.folds, asked.seed, within(task.progress, 0.02, 0.9)),
            strict=True,
        )
    )
    best = max((recipe for recipe in recipes if asked.time in ("auto", recipe.time)), key=scores.__getitem__)
    by_time = {
        time: max(
            (own for own in recipes if (own.algorithm, own.time) == (best.algorithm, time)), key=scores.__getitem__
        )
        for time in ("none", "year", "modification")
    }
    options = best.modification or by_time["modification"].modification or Modification()
    moved = choose(counts, examples.years, labels, options)
    data = Categoriser.fit(best, examples, len(categories), moved if best.modification else None).to_bytes(stems)
    trials = {
        recipe: Trial(**asdict(recipe), accuracy=round(score, 4)).model_dump() for recipe, score in scores.items()
    }
    accuracy = Accuracies(
        commonest_category=round(np.bincount(labels).max() / len(labels), 4),
        without_time=trials[by_time["none"]]["accuracy"],
        with_year=trials[by_time["year"]]["accuracy"],
        with_modification=trials[by_time["modification"]]["accuracy"],
    )
    terms = [
        ModifiedTerm(
            term=stems[int(term)], year=part * options.interval_years, category=categories[int(own)], ratio=ratio
        )
        for part, term, own, ratio in moved[np.argsort(-np.abs(np.log(moved[:, 3])), kind="stable")[:_LISTED]].round(3)
    ]
    summary = {"id": new_id(), "chosen": trials[best], "accuracy": accuracy.model_dump()}
    report = summary | {
        "documents": len(rows),
        "categories": categories.tolist(),
        "trials": list(trials.values()),
        "modified_count": len(moved),
        "modified_terms": [term.model_dump() for term in terms],
    }

    def save(connection: sa.Connection) -> None:
        row = {"id": report.pop("id"), "corpus_id": corpus.id, "corpus_version": corpus.version, "created_at": now()}
        connection.execute(classifiers.insert().values(**row, report=report, data=data))

    return Outcome(summary, save)


CLASSIFIER = JobKind(_run)
