"""The job of a survey. Each round chooses passages and reads them; then the best words are trained."""

import math
from dataclasses import dataclass

import sqlalchemy as sa

from app.api.errors import InvalidError
from app.corpora.corpus import Corpus
from app.jobs.schemas import Job
from app.jobs.service import Part, merge_training, submit
from app.jobs.tasks import JobKind, Outcome, Result, Task
from app.senses.contexts import reading_cost, usual_choice
from app.state.runtime import Runtime
from app.surveys import candidates, screening, store
from app.surveys.comparison import checked, coarse_warnings, comparison_of, describe_side
from app.surveys.lists import WINDOW_CAVEAT
from app.surveys.schemas import Report, SurveySettings
from scan_core.surveys.comparison import Comparison
from scan_core.surveys.pool import LEAST_DOCUMENTS
from scan_core.surveys.rounds import ROUNDS
from scan_core.surveys.sides import FOCUS, REFERENCE

_PASSAGES_A_PART = 1500  # under half a minute of one core
_CHOOSING_COST = 0.1  # for each screened word, in passages that are read
_CONCLUDING_COST = 1.0  # likewise
_STEPS = {
    "choose": screening.choose,
    "read": screening.read,
    "conclude": screening.conclude,
    "read uses": lambda task: Outcome({}),  # only an earlier release queues it
    "fit": candidates.fit,
}


@dataclass(frozen=True)
class _Stage:
    payload: Result  # what is done
    shares: int  # in how many parts
    cost: float  # of all of those, in passages that are read


def start(corpus: Corpus, asked: SurveySettings) -> Job:
    """Queue a survey. It can be read from now on, under its job's id."""
    settings = checked(corpus, asked)
    choice = usual_choice(corpus, settings.context, settings.encoder)
    settings = settings.model_copy(update={"context": choice.settings.context, "encoder": choice.settings.encoder})
    comparison = comparison_of(corpus, settings)
    words = len(comparison.pool.terms)
    if not words:
        raise InvalidError(_no_words(comparison))
    caveats = [f"{WINDOW_CAVEAT} {choice.reason or ''}".strip()] if settings.context == "window" else []
    axis = comparison.whole.sides.axis
    report = Report(
        settings=settings,
        reference=describe_side(comparison, REFERENCE),
        focus=describe_side(comparison, FOCUS),
        years=axis and str(axis.span),
        interval=axis and str(axis.periods.interval),
        held=comparison.held_constant,
        warnings=[*caveats, *coarse_warnings(corpus, settings, comparison), *comparison.warnings],
        words=words,
    )

    def record(connection: sa.Connection, job_id: str) -> None:
        store.insert(connection, corpus, job_id, report)

    parameters = {"corpus_version": corpus.version, "settings": settings.model_dump()}
    threads = corpus.runtime.settings.threads
    reading_threads = threads if reading_cost(corpus, choice.settings) else 1
    shares = [_share_count(round_.passages(words, settings.uses_per_word), reading_threads) for round_ in ROUNDS]
    parts = _parts(_stages(words, settings, shares))
    return submit(corpus.runtime, "survey", corpus, parameters, parts, record=record)


def _no_words(comparison: Comparison) -> str:
    reference, focus = comparison.labels
    least_in_reference, least_in_focus = comparison.least_uses
    if comparison.whole.sides.axis:
        return (
            f"No word has {least_in_reference + least_in_focus:,} uses in {2 * LEAST_DOCUMENTS} documents. "
            "Survey more text, or lower min_uses."
        )
    return (
        f"No word has {least_in_reference:,} uses in {reference} and {least_in_focus:,} in {focus}, "
        f"in {LEAST_DOCUMENTS} documents each. Widen the sides, or lower min_uses."
    )


def _share_count(passages: float, threads: int) -> int:
    """The number of parts that read some passages. It is a multiple of the threads, so that none stands idle."""
    return threads * math.ceil(passages / (threads * _PASSAGES_A_PART))


def _stages(words: int, settings: SurveySettings, shares: list[int]) -> list[_Stage]:
    """A survey's stages in order. `shares` has the number of parts that read in each round."""
    stages = []
    for number, (round_, count) in enumerate(zip(ROUNDS, shares, strict=True)):
        stages.append(_Stage({"step": "choose", "round": number}, 1, _CHOOSING_COST * words))
        stages.append(_Stage({"step": "read", "round": number}, count, round_.passages(words, settings.uses_per_word)))
    stages.append(_Stage({"step": "conclude"}, 1, _CONCLUDING_COST * words))
    if settings.train != 0:
        trained = candidates.most_words(words, settings)
        stages.append(_Stage({"step": "fit"}, trained, candidates.expected_uses(words, settings)))
    return stages


def _parts(stages: list[_Stage]) -> list[Part]:
    return [
        Part("batch", {**stage.payload, "share": share, "shares": stage.shares}, stage.cost / stage.shares, number)
        for number, stage in enumerate(stages)
        for share in range(stage.shares)
    ]


def _run(task: Task) -> Outcome:
    return _STEPS[task.part.payload["step"]](task)


def _merge(results: list[Result]) -> Result:
    conclusion = next(result for result in results if "id" in result)
    return conclusion | merge_training(results)


def _tidy(runtime: Runtime, job_id: str) -> None:
    store.Pieces(runtime.db, job_id).drop()


SURVEY = JobKind(_run, _merge, _tidy)
