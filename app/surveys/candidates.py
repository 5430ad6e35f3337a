"""The parts of a survey's job that train its best words in full."""

from collections.abc import Sequence
from dataclasses import asdict, replace

import orjson
import sqlalchemy as sa

from app.corpora.corpus import Corpus, corpus_of
from app.corpora.subcorpora import where_of
from app.entries.training import entry_model
from app.jobs.tasks import Outcome, Result, Task
from app.senses.limits import MAX_TRAINED_USES
from app.senses.schemas import Training
from app.senses.store import newest_row
from app.senses.training import prepare, run_share
from app.surveys.schemas import SurveySettings
from app.surveys.store import Pieces
from scan_core.senses.sampling import expected_reads
from scan_core.surveys.findings import Finding
from scan_core.targets.targets import Target, estimate_uses

_USUAL_WORDS = 20  # that are trained, unless the settings give a number
_USUAL_READS = 12_000  # uses that are read of all those words together
_USES_A_WORD = 600  # a guess, for the job's progress
_SCREENED_PER_PASSING = 50  # likewise
_PIECE = "training"


def most_words(screened: int, settings: SurveySettings) -> int:
    """How many words a survey may come to train."""
    return min(_USUAL_WORDS if settings.train is None else settings.train, screened)


def expected_uses(screened: int, settings: SurveySettings) -> int:
    """A guess at how many uses the training will read."""
    words = min(settings.train or _USUAL_WORDS, 1 + screened // _SCREENED_PER_PASSING)
    return words * _USES_A_WORD


def plan_training(
    corpus: Corpus, settings: SurveySettings, findings: Sequence[Finding]
) -> tuple[Result | None, list[Result]]:
    """The parameters of a training of the best words, if there are any to train, and why others were skipped.

    A word that has a model is left alone, since an editor may be at work on it.
    """
    best = [finding.word for finding in findings if finding.passes]
    index = corpus.within(where_of(settings.where)).index
    words = []
    skipped = []
    reads_left = _USUAL_READS
    for word in best[: _USUAL_WORDS if settings.train is None else settings.train]:
        uses = estimate_uses(index, Target.of_term(word))
        if newest_row(corpus, word):
            skipped.append({"word": word, "reason": "It is trained already."})
        elif uses > MAX_TRAINED_USES or (settings.train is None and expected_reads(uses) > reads_left):
            skipped.append({"word": word, "reason": "It would make the survey take long. Train it by itself."})
        else:
            words.append(word)
            reads_left -= expected_reads(uses)
    if not words:
        return None, skipped
    shared = settings.model_dump(include={"where", "context", "encoder", "seed"})
    _, parameters = prepare(corpus, Training(words=list(words), **shared))
    by_sentence = parameters["settings"]["context"] == "meanings"
    targets = [replace(Target.of_term(word), by_sentence=by_sentence) for word in words]
    return parameters | {"targets": list(map(asdict, targets))}, skipped


def store_plan(connection: sa.Connection, pieces: Pieces, parameters: Result | None) -> None:
    pieces.put(connection, _PIECE, orjson.dumps(parameters))


def fit(task: Task) -> Outcome:
    """Train one share of the words, less any that were trained meanwhile."""
    parameters = _parameters(task)
    payload = task.part.payload
    if not parameters or not (targets := parameters["targets"][payload["share"] :: payload["shares"]]):
        return Outcome({})
    corpus = corpus_of(task.runtime, task.job)
    untrained = [target for target in targets if not newest_row(corpus, target["key"])]
    return run_share(task, entry_model, parameters, {"targets": untrained})


def _parameters(task: Task) -> Result | None:
    """What `store_plan` stored."""
    parameters: Result | None = orjson.loads(Pieces(task.runtime.db, task.job.id).get(_PIECE))
    return parameters
