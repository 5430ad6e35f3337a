"""The parts of a survey's job that screen its words."""

from collections.abc import Iterable
from dataclasses import astuple, dataclass
from functools import cached_property
from itertools import islice

import numpy as np
import sqlalchemy as sa

from app.corpora.documents import revisions, text_of
from app.corpora.service import Corpus, corpus_of
from app.corpora.tables import documents
from app.jobs.tasks import Outcome, Task
from app.senses.contexts import Choice, open_choice, open_context
from app.senses.schemas import ModelSettings
from app.surveys import candidates, store
from app.surveys.comparison import Comparison
from app.surveys.schemas import Report, SurveySettings
from scan_core.arrays import Ints
from scan_core.progress import within
from scan_core.senses.contexts.meanings import Meanings
from scan_core.surveys.evidence import Evidence
from scan_core.surveys.findings import one_sided_words, screened_words
from scan_core.surveys.rounds import ROUNDS
from scan_core.surveys.sampling import Sample
from scan_core.surveys.scores import FALSE_ALARMS, WordScores
from scan_core.surveys.vectors import passages_of, window_vectors

_EARLY_WORDS = 100  # that are listed while the screening goes on
_PASSAGES_AT_ONCE = 500
_WINDOW_CAVEAT = "The uses were compared by the words around them, so a shift of topic counts as a change."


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
        return Comparison.of(self.corpus, self.report.settings)

    @property
    def pieces(self) -> store.Pieces:
        return store.Pieces(self.corpus.db, self.task.job.id)

    @cached_property
    def meanings(self) -> Meanings | None:
        context = open_context(self.corpus, _reading(self.report.settings), 1)
        return context if isinstance(context, Meanings) else None

    def sample(self, rounds: Iterable[int]) -> Sample:
        return Sample.joined([Sample(*self.pieces.array(f"sample {number}")) for number in rounds])

    def evidence(self, rounds: int) -> tuple[Sample, Evidence]:
        """All that the first rounds have read."""
        shares = self.task.job.parameters["shares"]
        names = (f"vectors {number} {share}" for number in range(rounds) for share in range(shares[number]))
        vectors = [found for found in map(self.pieces.array, names) if len(found)]
        sample = self.sample(range(rounds))
        return sample, Evidence.of(self.comparison.pool, sample, np.concatenate(vectors))

    def vectors(self, sample: Sample) -> Ints:
        stream = self.comparison.pool.stream
        if self.meanings is None:
            return window_vectors(sample, stream)
        return self.meanings.encoder.encode_passages(passages_of(sample, stream, self._texts))

    def _texts(self, rows: Iterable[int]) -> dict[int, str]:
        row_of = {int(self.corpus.index.numbers[row]): row for row in rows}
        found = revisions(self.corpus, row_of, [documents.c.number, documents.c.text])
        return {row_of[row.number]: text_of(row) for row in found}


def choose(task: Task) -> Outcome:
    """Choose a round's passages, and list the best words so far."""
    survey, number = _Screening(task), task.part.payload["round"]
    pool, findings = survey.comparison.pool, None
    if number == 0:
        earlier, scores, report = Sample.joined([]), None, _with_context_settled(survey)
    else:
        earlier, evidence = survey.evidence(number)
        scores = WordScores.of(evidence, within(task.progress, 0, 0.7), roughly=True)
        report = _with_scores(survey.report, earlier, scores)
        findings = store.packed(
            {"words": list(islice(screened_words(evidence, scores, survey.comparison.whole), _EARLY_WORDS))}
        )
    sample = ROUNDS[number].sample(pool, earlier, scores, report.settings.uses_per_word)

    def save(connection: sa.Connection) -> None:
        survey.pieces.put_array(connection, f"sample {number}", np.stack(astuple(sample)))
        store.update(connection, task.job.id, report, findings)

    return Outcome({}, save)


def read(task: Task) -> Outcome:
    """Read one share of a round's passages."""
    survey = _Screening(task)
    number, share, shares = (task.part.payload[name] for name in ("round", "share", "shares"))
    sample = survey.sample([number])
    bounds = sample.passage_bounds
    first, stop = ((len(bounds) - 1) * edge // shares for edge in (share, share + 1))
    found = []
    for start in range(first, stop, _PASSAGES_AT_ONCE):
        task.progress((start - first) / (stop - first))
        found.append(survey.vectors(sample.take(slice(bounds[start], bounds[min(start + _PASSAGES_AT_ONCE, stop)]))))
    vectors = np.concatenate(found) if found else np.zeros(0, np.int8)
    return Outcome({}, lambda connection: survey.pieces.put_array(connection, f"vectors {number} {share}", vectors))


def conclude(task: Task) -> Outcome:
    """Store the final lists, and choose the words to train."""
    survey = _Screening(task)
    comparison, meanings = survey.comparison, survey.meanings
    sample, evidence = survey.evidence(len(ROUNDS))
    scores = WordScores.of(evidence, within(task.progress, 0, 0.2))
    space_of = (lambda word: meanings.encoder.space([word])) if meanings else None
    words = list(screened_words(evidence, scores, comparison.whole, space_of, within(task.progress, 0.2, 0.9)))
    with_names, seed = bool(evidence.uses.is_name.any()), comparison.pool.seed
    vanished, new = (
        list(one_sided_words(comparison.whole, comparison.counts, side, with_names, seed)) for side in (0, 1)
    )
    findings = store.packed({"words": words, "new": new, "vanished": vanished})
    report = _concluded(_with_scores(survey.report, sample, scores))
    chosen, skipped = candidates.chosen(survey.corpus, report.settings, words)

    def save(connection: sa.Connection) -> None:
        store.update(connection, task.job.id, report, findings)
        candidates.hand_on(connection, survey.pieces, chosen)

    return Outcome(
        {"id": task.job.id, "screened": report.screened, "passing": report.passing, "skipped": skipped}, save
    )


def _reading(settings: SurveySettings) -> ModelSettings:
    return ModelSettings(context=settings.context, encoder=settings.encoder)


def _with_context_settled(survey: _Screening) -> Report:
    """The report with the context that all parts must use. It is `window` if the encoder is missing and may be."""
    report, parameters = survey.report, survey.task.job.parameters
    asked = Choice(_reading(report.settings), parameters["may_fall_back"], parameters["warning"])
    choice = open_choice(survey.corpus, asked, 1)[1]
    settings = report.settings.model_copy(update=choice.settings.model_dump(include={"context", "encoder"}))
    caveats = [f"{_WINDOW_CAVEAT} {choice.reason}".strip()] if settings.context == "window" else []
    return report.model_copy(update={"settings": settings, "warnings": [*caveats, *report.warnings]})


def _concluded(report: Report) -> Report:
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
