"""The parts of a survey's job that screen its words."""

from collections.abc import Iterable
from dataclasses import astuple, dataclass
from functools import cached_property
from itertools import islice

import numpy as np
import sqlalchemy as sa

from app.corpora.corpus import Corpus, corpus_of
from app.corpora.documents import revisions
from app.corpora.segments import text_of
from app.corpora.tables import documents
from app.jobs.tasks import Outcome, Task
from app.senses.contexts import open_for_job
from app.senses.schemas import ModelSettings
from app.surveys import candidates, store
from app.surveys.comparison import comparison_of
from app.surveys.schemas import Report
from scan_core.arrays import Ints
from scan_core.encoder.grammar import INFLECTED
from scan_core.progress import within
from scan_core.senses.contexts.meanings import Meanings
from scan_core.surveys.comparison import Comparison
from scan_core.surveys.evidence import Evidence
from scan_core.surveys.findings import Finding, converted_words, one_sided_words, screened_words
from scan_core.surveys.rounds import ROUNDS
from scan_core.surveys.sampling import Sample
from scan_core.surveys.scores import FALSE_ALARMS, WINDOW_SOFTNESS, WordScores
from scan_core.surveys.sides import FOCUS, REFERENCE
from scan_core.surveys.vectors import passages_of, window_vectors
from scan_core.targets.stream import NOTHING

_EARLY_WORDS = 100  # that are listed while the screening goes on
_PASSAGES_AT_ONCE = 500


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
    def meanings(self) -> Meanings | None:
        settings = self.report.settings
        context = open_for_job(self.corpus, ModelSettings(context=settings.context, encoder=settings.encoder), 1)
        return context if isinstance(context, Meanings) else None

    @property
    def softness(self) -> float:
        return self.meanings.encoder.rule.softness if self.meanings else WINDOW_SOFTNESS

    def sample(self, rounds: Iterable[int]) -> Sample:
        return Sample.joined([Sample(*self.pieces.array(_sample_piece(number))) for number in rounds])

    def evidence(self, rounds: int) -> tuple[Sample, Evidence]:
        """All that the first rounds have read."""
        shares = self.task.job.parameters["shares"]
        names = (_readings_piece(number, share) for number in range(rounds) for share in range(shares[number]))
        readings = np.concatenate([piece for piece in map(self.pieces.array, names) if len(piece)])
        sample = self.sample(range(rounds))
        return sample, Evidence.of(self.comparison.pool, sample, readings[:, 1:], pos=readings[:, 0])

    def read(self, sample: Sample) -> Ints:
        """(N, 1 + S) each use's part of speech, if there is an encoder to tell it, and then its vector."""
        stream = self.comparison.pool.stream
        if self.meanings is None:
            return np.insert(window_vectors(sample, stream), 0, NOTHING, axis=1)
        vectors, grammar = self.meanings.encoder.encode_passages(passages_of(sample, stream, self._texts))
        return np.insert(vectors, 0, grammar[:, :INFLECTED].argmax(axis=1), axis=1)

    def _texts(self, rows: Iterable[int]) -> dict[int, str]:
        row_of = {int(self.corpus.index.numbers[row]): row for row in rows}
        stored = revisions(self.corpus, row_of, [documents.c.number, documents.c.text])
        return {row_of[row.number]: text_of(row) for row in stored}


def choose(task: Task) -> Outcome:
    """Choose a round's passages, and list the best words so far."""
    survey = _Screening(task)
    number = task.part.payload["round"]
    if number == 0:
        earlier = Sample.joined([])
        scores = None
        report = survey.report
        findings = None
    else:
        earlier, evidence = survey.evidence(number)
        scores = WordScores.of(evidence, within(task.progress, 0, 0.7), roughly=True, softness=survey.softness)
        report = _with_scores(survey.report, earlier, scores)
        best = islice(screened_words(evidence, scores, survey.comparison.whole), _EARLY_WORDS)
        findings = store.packed({"words": list(best)})
    sample = ROUNDS[number].sample(survey.comparison.pool, earlier, scores, report.settings.uses_per_word)

    def save(connection: sa.Connection) -> None:
        survey.pieces.put_array(connection, _sample_piece(number), np.stack(astuple(sample)))
        store.update(connection, task.job.id, report, findings)

    return Outcome({}, save)


def read(task: Task) -> Outcome:
    """Read one share of a round's passages."""
    survey = _Screening(task)
    number = task.part.payload["round"]
    share = task.part.payload["share"]
    shares = task.part.payload["shares"]
    sample = survey.sample([number])
    bounds = sample.passage_bounds
    passages = len(bounds) - 1
    first = passages * share // shares
    stop = passages * (share + 1) // shares
    batches = []
    for start in range(first, stop, _PASSAGES_AT_ONCE):
        task.progress((start - first) / (stop - first))
        end = min(start + _PASSAGES_AT_ONCE, stop)
        batches.append(survey.read(sample.take(slice(bounds[start], bounds[end]))))
    readings = np.concatenate(batches) if batches else np.zeros(0, np.int8)
    return Outcome({}, lambda connection: survey.pieces.put_array(connection, _readings_piece(number, share), readings))


def conclude(task: Task) -> Outcome:
    """Store the final lists, and choose the words to train."""
    survey = _Screening(task)
    comparison = survey.comparison
    meanings = survey.meanings
    sample, evidence = survey.evidence(len(ROUNDS))
    scores = WordScores.of(evidence, within(task.progress, 0, 0.2), softness=survey.softness)
    space_of = (lambda word: meanings.encoder.space([word])) if meanings else None
    words = list(screened_words(evidence, scores, comparison.whole, space_of, within(task.progress, 0.2, 0.9)))
    with_names = bool(evidence.uses.is_name.any())

    def only_on(side: int) -> list[Finding]:
        return list(one_sided_words(comparison.whole, comparison.counts, side, with_names, comparison.pool.seed))

    converted = list(converted_words(evidence, scores, comparison.whole))
    findings = store.packed(
        {"words": words, "converted": converted, "new": only_on(FOCUS), "vanished": only_on(REFERENCE)}
    )
    report = _concluded(_with_scores(survey.report, sample, scores))
    plan, skipped = candidates.plan_training(survey.corpus, report.settings, words)

    def save(connection: sa.Connection) -> None:
        store.update(connection, task.job.id, report, findings)
        candidates.store_plan(connection, survey.pieces, plan)

    result = {"id": task.job.id, "screened": report.screened, "passing": report.passing, "skipped": skipped}
    return Outcome(result, save)


def _sample_piece(round_number: int) -> str:
    return f"sample {round_number}"


def _readings_piece(round_number: int, share: int) -> str:
    return f"readings {round_number} {share}"


def _concluded(report: Report) -> Report:
    """The report of a screening that has ended."""
    warnings = list(report.warnings)
    if 0 < report.passing <= FALSE_ALARMS * report.screened:
        warnings.append(f"Among {report.screened:,} words, as many as pass here may pass by chance.")
    return report.model_copy(update={"provisional": False, "warnings": warnings})


def _with_scores(report: Report, sample: Sample, scores: WordScores) -> Report:
    figures = {
        "screened": int(np.count_nonzero(~np.isnan(scores.changes))),
        "passing": int(scores.passes.sum()),
        "cut_off": scores.cut_off,
        "sampled_uses": len(sample),
        "passages": len(sample.passage_bounds) - 1,
    }
    return report.model_copy(update=figures)
