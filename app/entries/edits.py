"""Making edits, and reading their history."""

from dataclasses import replace

import sqlalchemy as sa

from app.api.errors import ConflictError, InvalidError
from app.api.schemas import Page, PageRequest
from app.corpora.staging import touch
from app.entries.changes import checked_edit
from app.entries.edited import EditedModel
from app.entries.schemas.edits import AnyEdit, Edit, UseReference
from app.entries.store import edit_version
from app.entries.tables import edits, entries
from app.senses.store import newest_row
from app.state.db import Row, now
from scan_core.entries import decisions
from scan_core.entries.history import summary
from scan_core.entries.sorting import sortings_to_bytes

_WITHOUT_SORTINGS = [column for column in edits.c if column.name != "sortings"]


def history(stored: EditedModel, paging: PageRequest) -> Page[Edit]:
    """Newest first."""
    query = sa.select(*_WITHOUT_SORTINGS).filter_by(corpus_id=stored.corpus.id, word=stored.row.word)
    query = query.where(edits.c.version <= stored.version).order_by(edits.c.version.desc())
    rows, total = stored.corpus.db.page(query, paging)
    standing = stored.decisions.standing
    items = [_shown(stored, row, row.version not in standing and row.change["action"] != "undo") for row in rows]
    return paging.page(items, total)


def make_edit(stored: EditedModel, asked: AnyEdit, editor: str | None) -> Edit:
    corpus, key = stored.corpus, {"corpus_id": stored.corpus.id, "word": stored.row.word}
    if asked.model not in (None, stored.row.id):
        raise _retrained(stored, stored.row.id)
    if asked.version != stored.version:
        raise _stale(stored, stored.version)
    edit = checked_edit(stored, asked)
    _refuse_conflict(stored, edit)
    values = key | {
        "version": edit.version,
        "editor": editor or asked.editor,
        "created_at": now(),
        "change": {**edit.change, "summary": _summary(stored, edit)},
        "sortings": sortings_to_bytes(edit.sortings) if edit.sortings else None,
    }
    with corpus.db.write() as connection:
        touch(connection, corpus)  # from here on no model and no other edit can come in between
        newest = newest_row(corpus, stored.row.word)
        if newest is None or newest.id != stored.row.id:
            raise _retrained(stored, newest.id if newest else None)
        advance = entries.update().filter_by(**key, version=stored.version).values(version=edit.version)
        if not connection.execute(advance).rowcount:
            raise _stale(stored, edit_version(corpus, stored.row.word))
        row = connection.execute(edits.insert().values(values).returning(*_WITHOUT_SORTINGS)).one()
    return _shown(stored, row, undone=False)


def _refuse_conflict(stored: EditedModel, edit: decisions.Edit) -> None:
    """Refuse an edit that could not be applied even to the model on which it is made."""
    if edit.action not in ("reject", "exclude", "redate"):
        return
    conflicts = set(stored.view_under(replace(stored.outline, decisions=stored.decisions.after([edit]))).conflicts)
    new = conflicts - set(stored.view.conflicts)
    if new - {"years"} or (edit.action == "reject" and "rejections" in conflicts):
        raise InvalidError("That would leave the word with no uses.")
    if new:
        raise InvalidError("That year would make too many periods. Train the word with a longer interval_years first.")


def _summary(stored: EditedModel, edit: decisions.Edit) -> str:
    """Senses go by their labels, except where an edit is made without loading the model."""
    if edit.action == "undo":
        return summary(edit, {}, stored.decisions.standing[edit.change["edit"]])
    if edit.action in decisions.WORDING:
        return summary(edit, {sense: stored.name(sense) for sense in edit.senses})
    senses = edit.senses | {edit.change.get("parent") or edit.sense}
    return summary(edit, {sense: label for sense in senses if (label := stored.label(sense)) != sense})


def _shown(stored: EditedModel, row: Row, undone: bool) -> Edit:
    details = dict(row.change)
    places = details.pop("uses", ())
    index = stored.corpus.index if places else None
    return Edit(
        action=details.pop("action"),
        summary=details.pop("summary", None) or summary(decisions.Edit(row.version, row.change), {}),
        model=details.get("model") if row.change["action"] == "review" else details.pop("model", None),
        sense=details.pop("sense", None),
        uses=[
            UseReference(document=index.keys[int(index.rows_of(number))], start=start)
            for number, start, _ in places
            if index
        ],
        details=details,
        undone=undone,
        **{name: getattr(row, name) for name in ("version", "editor", "created_at")},
    )


def _stale(stored: EditedModel, version: int) -> ConflictError:
    return ConflictError(
        f"{stored.row.word!r} is at version {version}: somebody else edited it. Read it again, and repeat the edit.",
        version=version,
    )


def _retrained(stored: EditedModel, model: str | None) -> ConflictError:
    return ConflictError(
        f"{stored.row.word!r} has another model now: somebody retrained it. Read it again, and repeat the edit.",
        version=stored.version,
        model=model,
    )
