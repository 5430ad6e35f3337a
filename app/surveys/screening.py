"""The parts of a survey's job that screen its words."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import sqlalchemy as sa

from app.corpora.corpus import Corpus, corpus_of
from app.jobs.tasks import Outcome, Task
from app.senses.contexts import open_for_job
from app.senses.schemas import ModelSettings
from app.surveys import candidates, store
from app.surveys.comparison import comparison_of
from app.surveys.readings import SurveyReadings
from app.surveys.schemas import Report
from scan_core.progress import Progress, within
from scan_core.senses.contexts.meanings import Meanings
from scan_core.surveys.absences import one_sided_words
from scan_core.surveys.comparison import Comparison
from scan_core.surveys.evidence import Evidence
from scan_core.surveys.findings import converted_words, screened_words
from scan_core.surveys.rounds import ROUNDS
from scan_core.surveys.sampling import Sample
from scan_core.surveys.scores import WINDOW_SOFTNESS, Measures, WordScores
from scan_core.surveys.sides import FOCUS, REFERENCE
from scan_core.surveys.vectors import window_vectors
from scan_core.targets.stream import NOTHING

_EARLY_WORDS = 100  # that are listed while the screening goes on
_PASSING_BY_CHANCE = 0.001  # far fewer than the cut-off allows, since a word that is high by chance is read again


@dataclass
class _Screening:
    """A survey as one of its parts finds it."""

    task: Task

    @cached_property
    def corpus(self) -> Corpus:
        return corpus_of(self.task.runtime, self.task.job)

    @cached_property
    def report(self) -> Report:
        survey = store.get_survey(self.corpus, self.task.job.id)
        return Report(**survey.model_dump(include=set(Report.model_fields)))

    @cached_property
    def comparison(self) -> Comparison:
        return comparison_of(self.corpus, self.report.settings)

    @property
    def pieces(self) -> store.Pieces:
        return store.Pieces(self.corpus.db, self.task.job.id)

    @cached_property
    def readings(self) -> SurveyReadings | None:
        """None for window words, whose vectors cost less to make than to store."""
        settings = self.report.settings
        context = open_for_job(self.corpus, ModelSettings(context=settings.context, encoder=settings.encoder), 1)
        stream = self.comparison.pool.stream
        return SurveyReadings(self.corpus, context, stream) if isinstance(context, Meanings) else None

    def sample(self, rounds: int) -> Sample:
        """All that the first rounds have chosen."""
        return Sample.joined([Sample(**self.pieces.arrays(f"sample {number}")) for number in range(rounds)])

    def evidence(self, sample: Sample) -> Evidence:
        pool = self.comparison.pool
        if self.readings:
            return Evidence.of(pool, sample, *self.readings.of(sample))
        return Evidence.of(pool, sample, window_vectors(sample, pool.stream), np.full(len(sample), NOTHING))

    def scores_after(self, number: int, sample: Sample, progress: Progress) -> WordScores:
        """The scores once a round has been read. Only its own words are measured again."""
        begun = self.pieces.arrays(f"round {number}")
        evidence = self.evidence(sample.of_words(begun.pop("leaders")))
        softness = self.readings.meanings.encoder.rule.softness if self.readings else WINDOW_SOFTNESS
        return WordScores.of(Measures(**begun).updated(evidence, softness, progress), self.comparison.pool)


def choose(task: Task) -> Outcome:
    """Choose a round's passages, and list the best words so far."""
    survey = _Screening(task)
    pool = survey.comparison.pool
    number = task.part.payload["round"]
    earlier = survey.sample(number)
    report = survey.report
    measures = Measures.blank(len(pool.terms))
    findings = None
    if number:
        scores = survey.scores_after(number - 1, earlier, within(task.progress, 0, 0.7))
        measures = scores.measures
        report = _with_scores(report, earlier, scores)
        if len(best := scores.ranked[:_EARLY_WORDS]):
            early = screened_words(survey.evidence(earlier.of_words(best)), scores, best, survey.comparison.whole)
            findings = store.packed({"words": list(early)})
    leaders = ROUNDS[number].leaders(pool, measures)
    sample = ROUNDS[number].sample(pool, leaders, earlier, report.settings.uses_per_word)
    unread = survey.readings.lacking(sample) if survey.readings else Sample.joined([])
    report = report.model_copy(update={"passages_read": report.passages_read + len(unread.passage_bounds) - 1})

    def save(connection: sa.Connection) -> None:
        survey.pieces.put_arrays(connection, f"round {number}", vars(measures) | {"leaders": leaders})
        survey.pieces.put_arrays(connection, f"sample {number}", vars(sample))
        survey.pieces.put_arrays(connection, f"unread {number}", vars(unread))
        store.update(connection, task.job.id, report, findings)

    return Outcome({}, save)


def read(task: Task) -> Outcome:
    """Read one share of those passages of a round that no survey has read yet."""
    survey = _Screening(task)
    payload = task.part.payload
    unread = Sample(**survey.pieces.arrays(f"unread {payload['round']}"))
    bounds = unread.passage_bounds
    first, stop = (bounds[(len(bounds) - 1) * (payload["share"] + end) // payload["shares"]] for end in (0, 1))
    if first < stop and survey.readings:
        survey.readings.read(unread.take(slice(first, stop)), task.progress)
    return Outcome({})


def conclude(task: Task) -> Outcome:
    """Store the final lists, and choose the words to train."""
    survey = _Screening(task)
    comparison = survey.comparison
    readings = survey.readings
    sample = survey.sample(len(ROUNDS))
    scores = survey.scores_after(len(ROUNDS) - 1, sample, within(task.progress, 0, 0.2))
    evidence = survey.evidence(sample)
    space_of = (lambda word: readings.meanings.encoder.space([word])) if readings else None
    progress = within(task.progress, 0.2, 0.9)
    words = list(screened_words(evidence, scores, scores.ranked, comparison.whole, space_of, progress))
    with_names = bool(evidence.uses.is_name.any())
    findings = store.packed(
        {
            "words": words,
            "converted": list(converted_words(evidence, scores, comparison.whole)),
            "new": list(one_sided_words(comparison, FOCUS, with_names)),
            "vanished": list(one_sided_words(comparison, REFERENCE, with_names)),
        }
    )
    report = _concluded(_with_scores(survey.report, sample, scores))
    plan, skipped = candidates.plan_training(survey.corpus, report.settings, words)

    def save(connection: sa.Connection) -> None:
        store.update(connection, task.job.id, report, findings)
        candidates.store_plan(connection, survey.pieces, plan)
        if readings:
            readings.trim(connection, task.job.id, sample)

    result = {"id": task.job.id, "screened": report.screened, "passing": report.passing, "skipped": skipped}
    return Outcome(result, save)


def _concluded(report: Report) -> Report:
    """The report of a screening that has ended."""
    warnings = list(report.warnings)
    if 0 < report.passing <= _PASSING_BY_CHANCE * report.screened:
        warnings.append(f"Among {report.screened:,} words, as many as pass here may pass by chance.")
    return report.model_copy(update={"provisional": False, "warnings": warnings})


def _with_scores(report: Report, sample: Sample, scores: WordScores) -> Report:
    figures = {
        "screened": len(scores.ranked),
        "passing": int(scores.passes.sum()),
        "cut_off": scores.cut_off,
        "sampled_uses": len(sample),
        "passages": len(np.unique(sample.firsts)),
    }
    return report.model_copy(update=figures)
