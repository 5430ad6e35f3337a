"""The refresh job: train the words whose uses changed, look for what is new, and drop the routine models of before."""

import datetime
from collections.abc import Iterator
from contextlib import suppress

import sqlalchemy as sa

from app.api.errors import ConflictError
from app.corpora.alignments import corrections_of
from app.corpora.corpus import Corpus, corpus_of, corpus_of_row
from app.corpora.staging import touch
from app.corpora.tables import corpora
from app.entries.edited import newest_edited
from app.entries.tables import edits
from app.entries.training import TRAIN
from app.jobs.schemas import Job, Subject
from app.jobs.service import Part, get_job, merge_training, submit
from app.jobs.tables import ACTIVE, jobs
from app.jobs.tasks import JobKind, Outcome, Result, Task
from app.senses.requests import plan_retraining
from app.senses.store import newest_models
from app.senses.tables import models
from app.state.db import now
from app.state.runtime import Runtime
from app.watching import findings
from app.watching.store import Finding, record
from scan_core.index.segment import INDEX_VERSION
from scan_core.progress import checkpoint

LOOK_SECONDS = 2  # between a worker's looks for corpora that are due
_QUIET = datetime.timedelta(seconds=10)  # without a change, after which a corpus refreshes by itself,
_LONGEST_WAIT = datetime.timedelta(minutes=15)  # and after which it does so even while uploads go on
_WORDS_A_PART = 20  # that are searched for events
_SEARCH_COST = 500  # of one word, and of the corpus for each so many words. See `workloads`
_ROUTINE_KEPT = 2  # of a word's models. A page may still show the one before the newest, and a diff needs it


def start(corpus: Corpus, is_automatic: bool = False) -> Job:
    """Queue a refresh, unless one of this version is under way."""
    for job in corpus.db.all(sa.select(jobs.c.id, jobs.c.parameters).where(_is_active(corpus.id, "refresh"))):
        if job.parameters["corpus_version"] == corpus.version:
            return get_job(corpus.runtime, job.id)
    changed = [stored for stored in newest_models(corpus) if stored.out_of_date]
    parameters, parts, estimate = plan_retraining(corpus, changed)
    versions = [(stored.row.word, stored.row.corpus_version) for stored in changed]
    queue, stage = (parts[-1].queue, parts[-1].stage + 1) if parts else ("quick", 0)
    for first in range(0, len(versions), _WORDS_A_PART):
        searched = versions[first : first + _WORDS_A_PART]
        parts.append(Part(queue, {"searched": dict(searched)}, _SEARCH_COST * len(searched), stage))
    seen = max((version for _, version in versions), default=corpus.version)
    parts.append(Part(queue, {"seen": seen}, _SEARCH_COST * _WORDS_A_PART, stage))

    def mark_refreshed(connection: sa.Connection, _: str) -> None:
        its_row = corpora.update().filter_by(id=corpus.id, version=corpus.version)
        marking = its_row.where(corpora.c.unrefreshed_since.is_not(None)).values(unrefreshed_since=None)
        if not connection.execute(marking).rowcount and is_automatic:
            raise ConflictError("Another refresh was queued first, or the corpus has changed again.")

    subject = Subject.of_words([word for word, _ in versions])
    return submit(corpus.runtime, "refresh", corpus, parameters, parts, None, mark_refreshed, subject, estimate)


def queue_due_refreshes(runtime: Runtime) -> None:
    """Refresh the corpora that do so by themselves, once a run of uploads has ended."""
    is_quiet = (corpora.c.changed_at < now() - _QUIET) & ~sa.exists().where(_is_active(corpora.c.id, "upload"))
    due = corpora.select().where(
        corpora.c.auto_refresh,
        corpora.c.name.is_not(None),
        corpora.c.index_version == INDEX_VERSION,
        corpora.c.unrefreshed_since.is_not(None),
        is_quiet | (corpora.c.unrefreshed_since < now() - _LONGEST_WAIT),
        ~sa.exists().where(_is_active(corpora.c.id, "refresh")),
    )
    for row in runtime.db.all(due):
        with suppress(ConflictError):
            start(corpus_of_row(runtime, row), is_automatic=True)


def _is_active(corpus_id: int | sa.ColumnElement[int], kind: str) -> sa.ColumnElement[bool]:
    return sa.and_(jobs.c.corpus_id == corpus_id, jobs.c.kind == kind, jobs.c.status.in_(ACTIVE))


def _run(task: Task) -> Outcome:
    """Do a part: train some words, search some for events, or search the corpus for new words."""
    payload = task.part.payload
    if "group" in payload:
        return TRAIN.run(task)
    corpus = corpus_of(task.runtime, task.job)
    searched = payload.get("searched", {})
    found = list(_of_searched_words(corpus, searched) if searched else findings.of_new_words(corpus, payload["seen"]))
    corrections = corrections_of(corpus)
    result = {"skipped": task.job.parameters["skipped"] if task.part.number == 0 else [], "alerts": 0}

    def save(connection: sa.Connection) -> None:
        touch(connection, corpus)
        result["alerts"] = sum(record(connection, corpus, corrections, finding) for finding in found)
        for word in searched:
            _drop_routine_models(connection, corpus, word)

    return Outcome(result, save)


def _of_searched_words(corpus: Corpus, versions: dict[str, int]) -> Iterator[Finding]:
    """The events of some words, each of which was trained before on one of some `versions`."""
    for stored in newest_edited(corpus):
        if stored.row.word in versions and stored.row.corpus_version == corpus.version:
            checkpoint()
            yield from findings.of_senses(stored, versions[stored.row.word])


def _drop_routine_models(connection: sa.Connection, corpus: Corpus, word: str) -> None:
    """Delete a word's older models that refreshes made, unless they are pinned or an edit was made on them."""
    own = {"corpus_id": corpus.id, "word": word}
    newest = sa.select(models.c.id).filter_by(**own, role="word").order_by(models.c.number.desc()).limit(_ROUTINE_KEPT)
    edited = {change.get("model") for change in connection.scalars(sa.select(edits.c.change).filter_by(**own))}
    kept = {*connection.scalars(newest), *filter(None, edited)}
    routine = models.delete().filter_by(**own, is_routine=True, is_pinned=False)
    connection.execute(routine.where(models.c.id.not_in(kept)))


def _merge(results: list[Result]) -> Result:
    return merge_training(results) | {"alerts": sum(result.get("alerts", 0) for result in results)}


REFRESH = JobKind(_run, _merge)
