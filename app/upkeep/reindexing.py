"""The job that indexes a corpus again, when its `index_version` is not this release's.

Each segment is made from its documents and stored in a transaction of its own, so a run that is cut short is taken up
where it stopped. Uploads and corrections go on meanwhile, since what they store has the present version.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, replace
from itertools import zip_longest
from typing import Any

import numpy as np
import sqlalchemy as sa

from app.api.errors import NotFoundError
from app.corpora.corpus import Corpus, corpus_of, corpus_of_row
from app.corpora.documents import count_erasure
from app.corpora.reindexing import reindexing_job
from app.corpora.segments import documents_in_segment, replace_arrays, segment_of
from app.corpora.staging import touch
from app.corpora.tables import corpora, documents, segment_arrays, segments
from app.corpora.totals import recount
from app.jobs.tasks import JobKind, Outcome, Task
from app.senses.store import StoredModel, get_model, trained_rows
from app.senses.tables import former_keys, models
from app.state.db import Row, upsert
from app.state.runtime import Runtime
from scan_core.dates import Date
from scan_core.dates.parsing import read_again
from scan_core.errors import InputError
from scan_core.index.index import Index
from scan_core.index.segment import INDEX_VERSION
from scan_core.progress import Progress, within
from scan_core.senses.model import SenseModel
from scan_core.targets.offsets import Offsets, spot_of
from scan_core.targets.targets import Target, find
from scan_core.text.tokens import GAP_SIGNS

_SEGMENTS_DONE = 0.85  # the job's progress by then
_IS_OUTDATED = segment_arrays.c.index_version != INDEX_VERSION


def queue_reindexing(runtime: Runtime) -> None:
    """Give each corpus that needs it a job."""
    outdated = corpora.select().where(corpora.c.index_version != INDEX_VERSION, corpora.c.name.is_not(None))
    for row in runtime.db.all(outdated):
        reindexing_job(corpus_of_row(runtime, row))


def _run(task: Task) -> Outcome:
    """Make the segments, then the packs, and then look at the models. Saving the outcome opens the corpus to reads."""
    corpus = corpus_of(task.runtime, task.job, needs_index=False)
    if not corpus.is_indexed:
        _index_segments(corpus, within(task.progress, 0, _SEGMENTS_DONE))
        corpus = replace(corpus_of(task.runtime, task.job, needs_index=False), is_indexed=True)
        corpus.prepare(tick=lambda: task.progress(_SEGMENTS_DONE))
        _review_models(corpus, within(task.progress, _SEGMENTS_DONE, 1))
    changed = sa.select(models.c.word).filter_by(corpus_id=corpus.id, role="word", uses_changed=True).distinct()

    def save(connection: sa.Connection) -> None:
        count_erasure(connection, corpus.id)
        recount(connection, corpus.id)
        connection.execute(corpora.update().filter_by(id=corpus.id).values(index_version=INDEX_VERSION))

    return Outcome({"uses_changed": sorted(row.word for row in corpus.db.all(changed))}, save)


def _index_segments(corpus: Corpus, progress: Progress) -> None:
    query = sa.select(segments.c.id, _IS_OUTDATED).join(segment_arrays).where(segments.c.corpus_id == corpus.id)
    listed = corpus.db.all(query.order_by(segments.c.id))
    for done, (segment_id, is_outdated) in enumerate(listed):
        progress(done / len(listed))
        if not is_outdated or not (rows := corpus.db.all(documents_in_segment(segment_id))):
            continue
        if _refine_dates(corpus, rows):
            rows = corpus.db.all(documents_in_segment(segment_id))
        head, body = segment_of(rows, corpus.pipeline)
        with corpus.db.write() as connection:
            touch(connection, corpus)
            if connection.scalar(sa.select(_IS_OUTDATED).where(segment_arrays.c.segment_id == segment_id)):
                replace_arrays(connection, rows, head, body)  # else another run or an erasure came first


def _refine_dates(corpus: Corpus, rows: Sequence[Row]) -> bool:
    """Store a segment's dates as they are read today, where that is finer. It returns whether any changed."""
    changes = []
    for row in rows:
        stored = Date(**row.date)
        if (date := read_again(stored)) != stored:
            changes.append({"revision": row.number, "date": vars(date), "year": date.year})
    if not changes:
        return False
    with corpus.db.write() as connection:
        touch(connection, corpus)
        if not connection.scalar(sa.select(_IS_OUTDATED).where(segment_arrays.c.segment_id == rows[0].segment_id)):
            return False  # its arrays have just been made, with the dates as they are
        connection.execute(documents.update().filter_by(corpus_id=corpus.id, number=sa.bindparam("revision")), changes)
        connection.execute(corpora.update().filter_by(id=corpus.id).values(version=corpora.c.version + 1))
    return True


def _review_models(corpus: Corpus, progress: Progress) -> None:
    """Look at each model whose words may have been counted otherwise: those of an earlier version."""
    query = sa.select(models.c.id).where(models.c.corpus_id == corpus.id, models.c.corpus_version != corpus.version)
    listed = corpus.db.all(query)
    for done, row in enumerate(listed):
        progress(done / len(listed))
        with suppress(NotFoundError, InputError):  # it was deleted, or all the text of its years was
            _review(get_model(corpus, row.id))


def _review(stored: StoredModel) -> None:
    """If a model's target no longer finds its uses, record what its word is now, and whether that does."""
    model = stored.load()
    corpus = stored.corpus
    target = stored.target
    values: dict[str, Any] = {"uses_changed": False}
    keys = set()
    if not _finds_uses(stored, model, target):
        forms = stored.written_forms(model)
        if stored.row.role == "word" and target.key == " ".join(Target.from_dict(stored.row.target).forms[0]):
            keys = {Target.of(form, corpus.index).key for form in forms if corpus.pipeline.forms(form)} - {target.key}
        with suppress(InputError):  # its terms may be no words any more
            target = _read_again(target, corpus.index)
        uses_changed = not _finds_uses(stored, model, target)
        values = {"present_target": asdict(target), "uses_changed": uses_changed, "forms": forms}
    elif not stored.row.uses_changed:
        return
    with corpus.db.write() as connection:
        connection.execute(models.update().filter_by(id=stored.row.id).values(values))
        for key in keys:
            insert = upsert(connection, former_keys).values(corpus_id=corpus.id, key=key, former=target.key)
            connection.execute(insert.on_conflict_do_nothing())


def _finds_uses(stored: StoredModel, model: SenseModel, target: Target) -> bool:
    """Whether a target has exactly a model's uses in the documents that it was trained on."""
    index = stored.corpus.index
    rows = trained_rows(stored.subcorpus, stored.settings, stored.row.corpus_version)
    found = Offsets.joined([hits.in_text for hits in find(index, target, rows, stored.settings.source)])
    if others := model.snippets.set_aside:
        found = found.take(np.isin(spot_of(index.numbers[found.rows], found.starts), others.spots, invert=True))
    places = zip(index.numbers[found.rows].tolist(), found.starts.tolist(), found.ends.tolist(), strict=True)
    return set(places) == set(model.snippets.places())


def _read_again(target: Target, index: Index) -> Target:
    """What a target's terms mean when they are typed now. It keeps its key."""
    if target.key in index.marks:
        return Target.of(target.key, index, by_sentence=target.by_sentence)
    pos = target.pos if target.by_sentence or target.pos in index.tags else None
    spellings = [_typed(words, gaps) for words, gaps in zip_longest(target.forms, target.gaps, fillvalue=())]
    return replace(Target.of_forms(spellings, index, pos, target.key, target.by_sentence), without=target.without)


def _typed(words: Sequence[str], gaps: Sequence[int]) -> str:
    """A phrase of terms, with the punctuation between them."""
    joints = [GAP_SIGNS[gap] or " " for gap in gaps] or [" "] * (len(words) - 1)
    return "".join(word + joint for word, joint in zip(words, [*joints, ""], strict=True))


REINDEX = JobKind(_run)
