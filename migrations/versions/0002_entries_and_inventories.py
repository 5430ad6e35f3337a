"""Give each trained word an entry and a ledger of its sense ids, and make room for inventories and sortings.

No edit is rewritten. The ledgers are worked out here, not by the service's code, which may change.
"""

import re
from typing import Any

import numpy as np
import sqlalchemy as sa
from alembic import op

from scan_core import archive

revision = "0002"
down_revision = "0001"

_models = sa.table(
    "models",
    *map(sa.column, ("number", "id", "corpus_id", "word", "role", "created_at", "edit_version")),
    sa.column("sense_ids", sa.JSON),
)
_arrays = sa.table("model_arrays", sa.column("model_id"), sa.column("data", sa.LargeBinary))
_edits = sa.table(
    "edits", *map(sa.column, ("corpus_id", "word", "version", "created_at")), sa.column("change", sa.JSON)
)


def upgrade() -> None:
    op.add_column("models", sa.Column("edit_version", sa.Integer(), server_default="0", nullable=False))
    op.add_column("models", sa.Column("inventory", sa.JSON(), nullable=True))
    op.add_column("edits", sa.Column("sortings", sa.LargeBinary(), nullable=True))
    entries = _create_by_word("entries", sa.Column("version", sa.Integer(), nullable=False))
    ledgers = _create_by_word("ledgers", sa.Column("data", sa.LargeBinary(), nullable=False))
    _create_by_word(
        "inventories",
        sa.Column("headword", sa.String(), nullable=False),
        sa.Column("senses", sa.JSON(), nullable=False),
        sa.Column("updated_at", sa.DateTime(timezone=True), nullable=False),
    )
    op.create_index(op.f("ix_inventories_corpus_id_headword"), "inventories", ["corpus_id", "headword"], unique=False)

    connection = op.get_bind()
    trained = sa.select(_models.c.corpus_id, _models.c.word).filter_by(role="word")
    for corpus_id, word in connection.execute(trained.union(sa.select(_edits.c.corpus_id, _edits.c.word))).all():
        key = {"corpus_id": corpus_id, "word": word}
        models = connection.execute(_models.select().filter_by(**key, role="word").order_by(_models.c.number)).all()
        edits = connection.execute(_edits.select().filter_by(**key).order_by(_edits.c.version)).all()
        connection.execute(entries.insert().values(**key, version=len(edits)))
        connection.execute(ledgers.insert().values(**key, data=_ledger(connection, models, edits)))
        # Offshoots followed all the edits that there were, so they go on following these.
        connection.execute(_models.update().filter_by(**key, role="word").values(edit_version=len(edits)))


def _create_by_word(name: str, *columns: sa.Column[Any]) -> sa.Table:
    return op.create_table(
        name,
        sa.Column("corpus_id", sa.Integer(), nullable=False),
        sa.Column("word", sa.String(), nullable=False),
        *columns,
        sa.ForeignKeyConstraint(["corpus_id"], ["corpora.id"], name=op.f(f"fk_{name}_corpus_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("corpus_id", "word", name=op.f(f"pk_{name}")),
    )


def _ledger(connection: sa.Connection, models: list[Any], edits: list[Any]) -> bytes:
    """An edited sense means what it did in the last model that an editor saw it in, and any other in the newest."""
    changes = _standing(edits)
    edited = {sense for change in changes for sense in (change.get("sense"), *change.get("senses", ())) if sense}
    seen = [model for model in models if edits and model.created_at < edits[-1].created_at]
    moves = {
        document << 32 | start: change["sense"]
        for change in changes
        if change["action"] in ("move", "split")
        for document, start, _ in change["uses"]
    }
    sources = [(model, edited) for model in seen[::-1]] + [(model, None) for model in models[-1:]]
    id_lists, arrays, placed = [], {}, set()
    for model, wanted in sources:
        ids = list(dict.fromkeys([*model.sense_ids, *moves.values()]))
        named = {sense for sense in ids if wanted is None or sense in wanted} - placed
        if named:
            spots, senses = _uses(connection, model.id, {spot: ids.index(sense) for spot, sense in moves.items()})
            named &= {ids[sense] for sense in np.unique(senses)}
            arrays[f"steps{len(id_lists)}"] = np.diff(spots, prepend=0)
            arrays[f"senses{len(id_lists)}"] = senses.astype(np.int16)
            id_lists.append([sense if sense in named else None for sense in ids])
            placed |= named
    ever = [sense for model in models for sense in model.sense_ids]
    ever += [sense for edit in edits for sense in (edit.change.get("sense", ""), *edit.change.get("senses", ()))]
    issued = max((int(sense[1:]) for sense in ever if re.fullmatch(r"s\d+", sense)), default=0)
    return archive.pack("ledger", 1, {"issued": issued, "edits": len(edits), "ids": id_lists, "recorded": {}}, arrays)


def _standing(edits: list[Any]) -> list[dict[str, Any]]:
    changes: list[dict[str, Any]] = []
    for edit in edits:
        if edit.change["action"] == "undo":
            changes.pop()
        else:
            changes.append(edit.change)
    return changes


def _uses(connection: sa.Connection, model_id: str, moves: dict[int, int]) -> tuple[Any, Any]:
    """The spot and the sense of each of a model's uses, in the order of the spots."""
    _, arrays = archive.unpack(
        connection.scalar(sa.select(_arrays.c.data).filter_by(model_id=model_id)), "sense model", 2
    )
    spots = arrays["documents"].astype(np.int64) << 32 | arrays["starts"]
    senses = arrays["probabilities"].argmax(axis=1)
    for use in np.flatnonzero(np.isin(spots, list(moves))):
        senses[use] = moves[int(spots[use])]
    order = np.argsort(spots)
    return spots[order], senses[order]
