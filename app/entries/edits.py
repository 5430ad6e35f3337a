"""Making edits, and reading their history."""

from typing import Any

import sqlalchemy as sa

from app.corpora.staging import touch
from app.db import Row, now
from app.entries.schemas import AnyEdit, Edit, UseReference
from app.errors import ConflictError, InvalidError
from app.senses.decisions import Decisions, edit_log, standing
from app.senses.store import StoredModel
from app.senses.tables import edits
from scan_core.corpus.snippets import Place


def history(stored: StoredModel) -> list[Edit]:
    """Newest first."""
    rows = edit_log(stored.corpus, stored.row.word)
    kept = standing(row.change for row in rows)
    return [_shown(stored, row, row.version not in kept and row.change["action"] != "undo") for row in reversed(rows)]


def make_edit(stored: StoredModel, asked: AnyEdit, editor: str | None) -> Edit:
    changes = [row.change for row in edit_log(stored.corpus, stored.row.word)]
    if not asked.version == stored.edits == len(changes):
        raise _stale(stored, len(changes))
    change = _checked(stored, asked)
    if change["action"] == "undo" and not standing(changes):
        raise InvalidError("There is no edit to undo.")
    stored.under(Decisions.of([*changes, change]))  # refuses an edit that leaves nothing to read
    row = {"corpus_id": stored.corpus.id, "word": stored.row.word, "version": len(changes) + 1, "change": change}
    try:
        with stored.corpus.db.write() as connection:
            touch(connection, stored.corpus)
            insert = edits.insert().values(**row, editor=editor or asked.editor, created_at=now())
            return _shown(stored, connection.execute(insert.returning(edits)).one(), False)
    except sa.exc.IntegrityError as error:
        raise _stale(stored, len(changes) + 1) from error


def _checked(stored: StoredModel, asked: AnyEdit) -> dict[str, Any]:
    change = asked.model_dump(exclude={"version", "editor"}, exclude_unset=True)
    if "uses" in change:
        change["uses"] = _places(stored, change["uses"])
    if "sense" in change:
        change["sense"] = stored.sense_ids[stored.sense(change["sense"])]
    if asked.action == "merge":
        change["sense"], *change["senses"] = dict.fromkeys(
            stored.sense_ids[stored.sense(own)] for own in change["senses"]
        )
        if not change["senses"]:
            raise InvalidError("These are one sense already. Name two different ones.")
    elif asked.action == "split":
        change["sense"] = f"e{asked.version + 1}"
    elif asked.action == "review":
        change["model"] = stored.row.id
    return change


def _places(stored: StoredModel, references: list[dict[str, Any]]) -> list[Place]:
    index, snippets = stored.corpus.index, stored.fitted.snippets
    keys = (index.keys[row] for row in index.rows_of(snippets.documents).tolist())
    known = {(key, place[1]): place for key, place in zip(keys, snippets.places(), strict=True)}
    for own in references:
        if (own["document"], own["start"]) not in known:
            raise InvalidError(
                f"{stored.row.word!r} has no use at {own['start']} in {own['document']!r}. "
                "Give `document` and `start` as the list of uses shows them."
            )
    return [known[own["document"], own["start"]] for own in references]


def _shown(stored: StoredModel, row: Row, undone: bool) -> Edit:
    change, index = dict(row.change), stored.corpus.index
    return Edit(
        action=change.pop("action"),
        sense=change.pop("sense", None),
        uses=[
            UseReference(document=index.keys[index.rows_of(n)], start=start) for n, start, _ in change.pop("uses", ())
        ],
        details=change,
        undone=undone,
        **{name: getattr(row, name) for name in ("version", "editor", "created_at")},
    )


def _stale(stored: StoredModel, version: int) -> ConflictError:
    return ConflictError(
        f"{stored.row.word!r} is at version {version}: somebody else edited it. Read it again, and repeat the edit.",
        version=version,
    )
