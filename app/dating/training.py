"""The dater's job: first any word models that the paper's methods lack, then each method and its calibration."""

from collections.abc import Iterator, Sequence
from typing import Any

import sqlalchemy as sa

from app.api.errors import ConflictError
from app.api.periods import interval_of
from app.corpora.corpus import Corpus, corpus_of
from app.corpora.documents import revisions
from app.corpora.segments import text_of
from app.corpora.staging import touch
from app.dating.misdated import stored_rows
from app.dating.schemas import DaterSettings
from app.dating.store import DaterWord, dater_word, insert_pieces, list_daters
from app.dating.tables import daters, pins
from app.jobs.own import own_job
from app.jobs.schemas import Job
from app.jobs.service import Part, submit
from app.jobs.tasks import JobKind, Outcome, Task
from app.senses import training
from app.senses.planning import plan
from app.senses.schemas import ModelSettings, Training, fit_options
from app.senses.store import StoredModel, load_models
from app.senses.tables import models
from app.senses.time_axis import under_both_names
from app.senses.workloads import Workload
from app.state.db import new_id, now
from scan_core.dating.accuracy import Accuracy
from scan_core.dating.dater import PAPER_METHODS
from scan_core.dating.holdout import folds_of
from scan_core.dating.training import SENSE_OPTIONS, dater_axis, dater_periods, train_dater
from scan_core.senses.model import SenseModel

_WORD_MODELS, _CALIBRATION = range(2)  # the job's stages
_CALIBRATION_COST = 3  # times that of the word models
_RETRY_SECONDS = 30  # until the job's pace is known
_SIZE_OPTIONS = ("min_count", "max_vocabulary", "max_uses_per_period")


def train(corpus: Corpus, asked: DaterSettings) -> Job:
    """The job that trains a corpus's dater."""
    index = corpus.index
    periods = dater_periods(index, interval_of(asked.interval, asked.interval_years))
    folds_of(index, dater_axis(index, periods), asked.holdout, asked.seed)  # refuses a corpus that is too small
    fields = asked.model_dump(exclude={"paper", "holdout", "top", "words"})
    fields |= {"words": asked.words} if asked.words else {"top": asked.top if asked.paper else 1}
    fields |= {name: getattr(SENSE_OPTIONS, name) for name in _SIZE_OPTIONS}
    fields |= {"interval": str(periods.interval), "context": "window"}
    targets, parameters = training.prepare(corpus, Training(**fields))
    targets = [target for target in targets if target.terms and asked.paper]
    words = [target.key for target in targets]
    modelled = {stored.row.word for stored in _usable_models(corpus, parameters["settings"], words)}
    lacking = [target for target in targets if target.key not in modelled]
    workloads = [Workload.of(corpus, lacking, ModelSettings(**parameters["settings"]))] if lacking else []
    parts = plan(workloads, corpus.runtime.settings.threads)
    cost = _CALIBRATION_COST * sum(part.cost for part in parts) or 1
    parts.append(Part("long", {"words": words}, cost, stage=_CALIBRATION))
    return submit(corpus.runtime, "dater", corpus, parameters | {"asked": asked.model_dump()}, parts)


def not_yet(corpus: Corpus, method: str | None) -> ConflictError:
    """The refusal of a request that needs a dater, or a method that the dater lacks. It starts that training."""
    settings = next((dater.settings for dater in list_daters(corpus)), {})
    if settings:
        settings["interval_years"] = None  # which `interval` repeats
    asked = DaterSettings(**settings | {"paper": method in PAPER_METHODS})
    job = own_job(corpus, "dater", lambda: train(corpus, asked), "failed", "cancelled")
    lacking = f"has yet to learn the method {method}" if settings else "is not trained yet"
    seconds = job.seconds_left or _RETRY_SECONDS
    states = {"failed": f"The last try failed: {job.error}", "cancelled": "The last try was cancelled."}
    state = states.get(job.status, f"Its training is under way, and {job.progress:.0%} done.")
    detail = f"The corpus's dater {lacking}. {state} Try again in {seconds} seconds. GET /v1/jobs/{job.id} follows it."
    return ConflictError(detail, {"Retry-After": str(seconds)}, job=job.id)


def _usable_models(corpus: Corpus, settings: dict[str, Any], words: Sequence[str]) -> list[StoredModel]:
    """The models of these words that a dater's job has made, with these settings and on this version of the corpus."""
    query = models.select().filter_by(corpus_id=corpus.id, role="dater", corpus_version=corpus.version)
    wanted = _in_full(settings)
    rows = {row.word: row for row in corpus.db.all(query) if _in_full(row.settings) == wanted}
    return [StoredModel(corpus, rows[word]) for word in words if word in rows]


def _in_full(settings: dict[str, Any]) -> ModelSettings:
    """Settings with the fields that an older release did not store."""
    return ModelSettings(**under_both_names(settings))


def _run(task: Task) -> Outcome:
    if task.part.stage == _WORD_MODELS:
        return training.run(task, lambda word: word.new_model(word.fit()))
    return _calibrate(task)


def _calibrate(task: Task) -> Outcome:
    """The job's result, with the step that stores the dater in place of the last one."""
    corpus = corpus_of(task.runtime, task.job)
    parameters = task.job.parameters
    settings = _in_full(parameters["settings"])
    periods = dater_periods(corpus.index, settings.interval)
    words: list[DaterWord] = []

    def pinned_models() -> Iterator[tuple[str, int, SenseModel]]:
        usable = _usable_models(corpus, parameters["settings"], task.part.payload["words"])
        for stored, model in load_models(usable):
            words.append(dater_word(stored, model))
            yield stored.target.terms[0], settings.window, model

    dater, held_out = train_dater(
        corpus.index,
        lambda numbers: ((row.number, text_of(row)) for row in revisions(corpus, numbers)),
        periods,
        pinned_models() if task.part.payload["words"] else None,
        fit_options(settings),
        parameters["asked"]["holdout"],
        task.progress,
    )
    accuracies = [held_out.accuracy(method) for method in held_out.answers]
    report = {
        "settings": parameters["asked"] | {"interval": settings.interval, "interval_years": settings.interval_years},
        "resolution": str(dater.axis.step),
        "warnings": corpus.index.coarse_notice(periods),
        "holdout": held_out.holdout,
        "passages": len(held_out.dates),
        "words": len(words),
        "best": "ensemble",
        "methods": [_stored(accuracy) for accuracy in accuracies],
        "checked": held_out.checked,
        "misdated": stored_rows(held_out),
    }
    dater_id = new_id()
    blob = dater.to_bytes()

    def save(connection: sa.Connection) -> None:
        touch(connection, corpus)
        connection.execute(daters.delete().filter_by(corpus_id=corpus.id))
        row = {"corpus_id": corpus.id, "corpus_version": corpus.version, "report": report, "words": words}
        connection.execute(daters.insert().values(id=dater_id, created_at=now(), **row))
        insert_pieces(connection, dater_id, blob)
        if words:
            connection.execute(pins.insert(), [{"dater_id": dater_id, "model_id": word["model"]} for word in words])

    mean_errors = {accuracy.method: accuracy.mean_error for accuracy in accuracies}
    return Outcome({"id": dater_id, "best": report["best"], "mean_errors": mean_errors}, save)


def _stored(accuracy: Accuracy) -> dict[str, Any]:
    """A method's errors, with each period as the two ends that make its `Span`."""
    periods = []
    for period in accuracy.periods:
        start, end = period.span.ends
        periods.append({"start": start, "end": end, "passages": period.passages, "mean_error": period.mean_error})
    return vars(accuracy) | {"periods": periods}


DATER = JobKind(_run)
