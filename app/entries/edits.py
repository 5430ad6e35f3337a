"""Making edits, and reading their history."""

import hashlib
import json
from dataclasses import replace
from typing import NamedTuple

import sqlalchemy as sa

from app.api.errors import ConflictError, InvalidError
from app.api.schemas import Page, PageRequest
from app.api.work import current_work
from app.corpora.alignments import corrections_of
from app.corpora.documents import key_of
from app.corpora.staging import touch
from app.entries.changes import checked_edit
from app.entries.edited import EditedModel
from app.entries.schemas.edits import AnyEdit, Edit, UseReference
from app.entries.store import edit_version
from app.entries.tables import edits, entries
from app.entries.undoing import needs_training
from app.senses.store import newest_row
from app.state.db import Row, now
from scan_core.entries import decisions
from scan_core.entries.history import summary
from scan_core.entries.sorting import sortings_to_bytes
from scan_core.targets.corrections import Corrections

_WITHOUT_SORTINGS = [column for column in edits.c if column.name != "sortings"]


class _Sender(NamedTuple):
    """The columns of an edit that tell where its request came from."""

    editor: str | None
    idempotency_key: str | None
    fingerprint: str


def history(stored: EditedModel, paging: PageRequest) -> Page[Edit]:
    """The edits that a model shows, newest first."""
    query = sa.select(*_WITHOUT_SORTINGS).filter_by(corpus_id=stored.corpus.id, word=stored.row.word)
    query = query.where(edits.c.version <= stored.version).order_by(edits.c.version.desc())
    rows, total = stored.corpus.db.page(query, paging)
    corrections = corrections_of(stored.corpus)
    return paging.page([_history_item(stored, row, corrections) for row in rows], total)


def make_edit(stored: EditedModel, request: AnyEdit) -> Edit:
    """Add an edit to the word's log. A request that is sent again is answered as it was the first time."""
    work = current_work()
    editor = work.key_name or request.editor
    asked = json.dumps([editor, request.model_dump(exclude_unset=True)], sort_keys=True)
    sender = _Sender(editor, work.idempotency_key, hashlib.sha256(asked.encode()).hexdigest())
    row = _made_before(stored, request, sender)
    if row is None:
        try:
            row = _append(stored, request, sender)
        except ConflictError:  # perhaps with the first try, which was still under way
            row = _made_before(stored, request, sender)
            if row is None:
                raise
    answer = _history_item(stored, row, corrections_of(stored.corpus))
    if answer.action == "undo":
        answer.needs_training = needs_training(replace(stored, version=max(row.version, stored.version)))
    return answer


def _made_before(stored: EditedModel, request: AnyEdit, sender: _Sender) -> Row | None:
    """The edit that a request has made already: that with its key, or else the very same one, if it still stands."""
    query = sa.select(*_WITHOUT_SORTINGS).filter_by(corpus_id=stored.corpus.id, word=stored.row.word)
    key = sender.idempotency_key
    if key and (row := stored.corpus.db.first(query.filter_by(idempotency_key=key))):
        if row.fingerprint != sender.fingerprint:
            raise InvalidError("This Idempotency-Key was sent with another request. Use a new key for each.")
        return row
    if request.version > stored.version:
        return None
    row = stored.corpus.db.first(query.filter_by(version=request.version + 1, fingerprint=sender.fingerprint))
    return row if row and row.version not in stored.decisions.undone else None


def _append(stored: EditedModel, request: AnyEdit, sender: _Sender) -> Row:
    """Check an edit, and store it. It is refused if another edit or a new model came first."""
    corpus = stored.corpus
    key = {"corpus_id": corpus.id, "word": stored.row.word}
    if request.model not in (None, stored.row.id):
        raise _retrained_error(stored, stored.row.id)
    if request.version != stored.version:
        raise _stale_error(stored, stored.version)
    edit = checked_edit(stored, request)
    _refuse_conflict(stored, edit)
    values = {
        **key,
        **sender._asdict(),
        "version": edit.version,
        "created_at": now(),
        "change": {**edit.change, "summary": _summary(stored, edit)},
        "sortings": sortings_to_bytes(edit.sortings) if edit.sortings else None,
    }
    with corpus.db.write() as connection:
        touch(connection, corpus)  # from here on no model and no other edit can come in between
        newest = newest_row(corpus, stored.row.word)
        if newest is None or newest.id != stored.row.id:
            raise _retrained_error(stored, newest.id if newest else None)
        advance = entries.update().filter_by(**key, version=stored.version).values(version=edit.version)
        if not connection.execute(advance).rowcount:
            raise _stale_error(stored, edit_version(corpus, stored.row.word))
        return connection.execute(edits.insert().values(values).returning(*_WITHOUT_SORTINGS)).one()


def _refuse_conflict(stored: EditedModel, edit: decisions.Edit) -> None:
    """Refuse an edit that could not be applied even to the model on which it is made."""
    if edit.action not in ("reject", "exclude", "redate"):
        return
    outline_after = replace(stored.outline, decisions=stored.decisions.after([edit]))
    conflicts = set(stored.view_under(outline_after).conflicts)
    new_conflicts = conflicts - set(stored.view.conflicts)
    if new_conflicts & {"rejections", "exclusions"} or (edit.action == "reject" and "rejections" in conflicts):
        raise InvalidError("That would leave the word with no uses.")
    if "far_dates" in new_conflicts:
        raise InvalidError("That date would make too many periods. Train the word with a longer interval first.")


def _summary(stored: EditedModel, edit: decisions.Edit) -> str:
    """A sentence on what an edit does. Senses go by their labels, unless the edit is made without loading the model."""
    if edit.action == "undo":
        undone = [edit.change["edit"], *edit.change["dependents"]]
        return summary(edit, {}, [stored.decisions.standing[version] for version in undone])
    if edit.action in decisions.WORDING:
        return summary(edit, {sense: stored.name(sense) for sense in edit.senses})
    senses = edit.senses | {edit.change.get("parent") or edit.sense}
    labels = {sense: stored.label(sense) for sense in senses}
    sentence = summary(edit, {sense: label for sense, label in labels.items() if label != sense})
    if edit.action == "merge":
        name = stored.decisions.after([edit]).names.get(edit.sense)
        if name != stored.decisions.names.get(edit.sense):
            sentence += f" It is now called “{name}”." if name else " It has no name now."
    return sentence


def _history_item(stored: EditedModel, row: Row, corrections: Corrections) -> Edit:
    """A line of the log, with its uses where the model has them. What has no field of its own stays in `details`."""
    standing = stored.decisions.standing.get(row.version)
    details = dict(row.change)
    action = details.pop("action")
    places = corrections.places(details.pop("uses", ()), stored.row.corpus_version)
    uses = (UseReference(document=key_of(stored.corpus, number), start=at) for number, at, _ in places)
    sense = details.pop("sense", None)
    sentence = details.pop("summary", None) or summary(decisions.Edit(row.version, row.change), {})
    model = details.get("model")
    if action != "review":  # a review is about its model, so its details keep that
        details.pop("model", None)
    return Edit(
        version=row.version,
        action=action,
        summary=sentence,
        model=model,
        sense=sense,
        details=details,
        uses=[use for use in uses if use.document],  # a deleted document loses its id when it is erased
        has_uses=action not in (*decisions.WORDING, "place"),
        undone=row.version in stored.decisions.undone,
        dependents=stored.decisions.dependents(row.version) if standing and standing.created_senses else [],
        editor=row.editor,
        created_at=row.created_at,
    )


def _stale_error(stored: EditedModel, version: int) -> ConflictError:
    return ConflictError(
        f"{stored.row.word!r} is at version {version}: somebody else edited it. Read it again, and repeat the edit.",
        version=version,
    )


def _retrained_error(stored: EditedModel, model: str | None) -> ConflictError:
    return ConflictError(
        f"{stored.row.word!r} has another model now: somebody retrained it. Read it again, and repeat the edit.",
        version=stored.version,
        model=model,
    )
