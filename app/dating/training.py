"""The dater's job: first the word models that it lacks, then every method and its calibration."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import sqlalchemy as sa

from app.api.errors import InvalidError
from app.corpora.documents import revisions, text_of
from app.corpora.service import Corpus, corpus_of
from app.corpora.staging import touch
from app.dating.schemas import DaterSettings, MethodReport, PeriodError
from app.dating.store import described, insert_pieces
from app.dating.tables import daters, pins
from app.jobs.schemas import Job
from app.jobs.service import Part, submit
from app.jobs.tasks import JobKind, Outcome, Task
from app.senses import training
from app.senses.planning import plan
from app.senses.schemas import ModelSettings, Training
from app.senses.store import StoredModel, load_models
from app.senses.tables import models
from app.state.db import new_id, now
from scan_core.dating.holdout import folds_of
from scan_core.dating.training import PERIODS, SENSE_OPTIONS, HeldOut, train_dater
from scan_core.periods import Periods, Span
from scan_core.senses.model import SenseModel

MAX_PERIODS = 250


def train(corpus: Corpus, asked: DaterSettings) -> Job:
    periods = Periods.covering(corpus.index.span, asked.interval_years, about=PERIODS)
    if periods.count > MAX_PERIODS:
        raise InvalidError(
            f"That makes {periods.count} periods, and a dater's limit is {MAX_PERIODS}. Raise interval_years."
        )
    folds_of(corpus.index, asked.holdout, asked.seed)  # refuses a corpus that is too small
    fields = asked.model_dump(exclude={"holdout", "top" if asked.words else "words"}) | {
        "interval_years": periods.width
    }
    sizes = {name: getattr(SENSE_OPTIONS, name) for name in ("min_count", "max_vocabulary", "max_uses_per_period")}
    targets, parameters = training.prepare(corpus, Training(**fields, **sizes, context="window"))
    words = [target.key for target in targets if target.terms]
    have = {item.row.word for item in _usable(corpus, parameters["settings"], words)}
    parts = plan(corpus, [target for target in targets if target.terms and target.key not in have])
    parts.append(Part("long", {"words": words}, 3 * sum(part.cost for part in parts) or 1, stage=1))
    return submit(corpus.runtime, "dater", corpus, parameters | {"asked": asked.model_dump()}, parts)


def _usable(corpus: Corpus, settings: dict[str, Any], words: Sequence[str]) -> list[StoredModel]:
    query = models.select().filter_by(corpus_id=corpus.id, role="dater", corpus_version=corpus.version)
    wanted = ModelSettings(**settings)  # it fills in the fields that an older release did not store
    rows = {row.word: row for row in corpus.db.all(query) if ModelSettings(**row.settings) == wanted}
    return [StoredModel(corpus, rows[word]) for word in words if word in rows]


def _run(task: Task) -> Outcome:
    if task.part.stage == 0:
        return training.run(task, lambda word: word.ready(word.fit()))
    corpus, parameters, words = corpus_of(task.runtime, task.job), task.job.parameters, []
    settings = ModelSettings(**parameters["settings"])

    def pinned() -> Iterator[tuple[str, int, SenseModel]]:
        for stored, model in load_models(_usable(corpus, parameters["settings"], task.part.payload["words"])):
            words.append(described(stored, model))
            yield stored.target.terms[0], settings.window, model

    dater, held = train_dater(
        corpus.index,
        lambda numbers: ((row.number, text_of(row)) for row in revisions(corpus, numbers)),
        pinned(),
        Periods.covering(corpus.index.span, settings.interval_years),
        training.fit_options(settings),
        parameters["asked"]["holdout"],
        task.progress,
    )
    methods = {method: _report(held, method, corpus.index.span) for method in held.answers}
    report = {
        "settings": parameters["asked"] | {"interval_years": settings.interval_years},
        "holdout": held.holdout,
        "passages": len(held.years),
        "words": len(words),
        "best": min(("ensemble", "svm", "scan"), key=lambda method: methods[method].mean_error),
        "methods": [item.model_dump() for item in methods.values()],
    }
    dater_id, data = new_id(), dater.to_bytes()

    def save(connection: sa.Connection) -> None:
        touch(connection, corpus)
        connection.execute(daters.delete().filter_by(corpus_id=corpus.id))
        row = {"corpus_id": corpus.id, "corpus_version": corpus.version, "report": report, "words": words}
        connection.execute(daters.insert().values(id=dater_id, created_at=now(), **row))
        insert_pieces(connection, dater_id, data)
        connection.execute(pins.insert(), [{"dater_id": dater_id, "model_id": word["model"]} for word in words])

    errors = {method: item.mean_error for method, item in methods.items()}
    return Outcome({"id": dater_id, "best": report["best"], "mean_errors": errors}, save)


def _report(held: HeldOut, method: str, span: Span) -> MethodReport:
    lower, year, upper = held.answers[method]
    errors = np.abs(year - held.years)
    periods = [(period, errors[period.holds(held.years)]) for period in Periods.covering(span)]
    return MethodReport(
        method=method,
        mean_error=errors.mean().round(2),
        median_error=np.median(errors),
        coverage=np.mean((lower <= held.years) & (held.years <= upper)).round(3),
        mean_width=np.mean(upper - lower + 1).round(1),
        periods=[
            PeriodError(**vars(period), passages=len(own), mean_error=own.mean().round(2) if len(own) else None)
            for period, own in periods
        ],
    )


DATER = JobKind(_run)
