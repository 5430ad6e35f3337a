"""The job of a survey. Each round chooses passages and reads them; then the best words are trained."""

import math

import sqlalchemy as sa

from app.api.errors import InvalidError
from app.corpora.service import Corpus
from app.jobs.schemas import Job
from app.jobs.service import Part, merge_training, submit
from app.jobs.tasks import JobKind, Outcome, Result, Task
from app.senses.contexts import reading_cost, usual_choice
from app.state.runtime import Runtime
from app.surveys import candidates, screening, store
from app.surveys.comparison import Comparison, checked
from app.surveys.schemas import Report, SurveySettings
from scan_core.surveys.pool import LEAST_DOCUMENTS
from scan_core.surveys.rounds import ROUNDS

_PASSAGES_A_PART = 1500  # under half a minute of one core
_CHOOSING_COST = 0.1  # for each screened word, in passages that are read
_CONCLUDING_COST = 1.0
_STEPS = {
    "choose": screening.choose,
    "read": screening.read,
    "conclude": screening.conclude,
    "read uses": candidates.read_uses,
    "fit": candidates.fit,
}


def start(corpus: Corpus, asked: SurveySettings) -> Job:
    """Queue a survey. It can be read from now on, under its job's id."""
    settings = checked(corpus, asked)
    choice = usual_choice(corpus, settings.context, settings.encoder)
    settings = settings.model_copy(update={"context": choice.settings.context, "encoder": choice.settings.encoder})
    comparison = Comparison.of(corpus, settings)
    words = len(comparison.pool.terms)
    if not words:
        raise InvalidError(
            f"No word has {comparison.least_uses[0]:,} uses in {comparison.labels[0]} and {comparison.least_uses[1]:,} "
            f"in {comparison.labels[1]}, in {LEAST_DOCUMENTS} documents each. Widen the sides, or lower min_uses."
        )
    report = Report(
        settings=settings,
        reference=comparison.side(0),
        focus=comparison.side(1),
        held=comparison.held,
        warnings=comparison.warnings,
        words=words,
    )

    def record(connection: sa.Connection, job_id: str) -> None:
        store.insert(connection, corpus, job_id, report)

    parameters = {
        "corpus_version": corpus.version,
        "settings": settings.model_dump(),
        "may_fall_back": choice.may_fall_back,
        "warning": choice.warning,
    }
    threads = corpus.runtime.settings.threads
    shares = _shares(words, settings, threads if reading_cost(corpus, choice.settings) else 1)
    parts = _parts(words, settings, shares, threads)
    return submit(corpus.runtime, "survey", corpus, parameters | {"shares": shares}, parts, record=record)


def _shares(words: int, settings: SurveySettings, threads: int) -> list[int]:
    """The number of parts that read in each round."""
    passages = (round_.passages(words, settings.uses_per_word) for round_ in ROUNDS)
    return [threads * math.ceil(count / (threads * _PASSAGES_A_PART)) for count in passages]


def _parts(words: int, settings: SurveySettings, shares: list[int], threads: int) -> list[Part]:
    stages: list[tuple[Result, int, float]] = []  # what is done, in how many parts, at what cost in passages
    for number, (round_, count) in enumerate(zip(ROUNDS, shares, strict=True)):
        stages.append(({"step": "choose", "round": number}, 1, _CHOOSING_COST * words))
        stages.append(({"step": "read", "round": number}, count, round_.passages(words, settings.uses_per_word)))
    stages.append(({"step": "conclude"}, 1, _CONCLUDING_COST * words))
    if settings.train != 0:
        uses = candidates.expected_uses(words, settings)
        stages.append(({"step": "read uses"}, threads * math.ceil(uses / (threads * _PASSAGES_A_PART)), uses))
        stages.append(({"step": "fit"}, threads, uses / 10))
    return [
        Part("batch", {**payload, "share": share, "shares": count}, cost / count, stage)
        for stage, (payload, count, cost) in enumerate(stages)
        for share in range(count)
    ]


def _run(task: Task) -> Outcome:
    return _STEPS[task.part.payload["step"]](task)


def _merge(results: list[Result]) -> Result:
    conclusion = next(result for result in results if "id" in result)
    return conclusion | merge_training(results)


def _tidy(runtime: Runtime, job_id: str) -> None:
    store.Pieces(runtime.db, job_id).drop()


SURVEY = JobKind(_run, _merge, _tidy)
