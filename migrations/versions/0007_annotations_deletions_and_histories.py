"""Keep each document's annotation, deletions, alignments and the history of inventories. Segments become derived."""

import datetime
import hashlib
from pathlib import Path

import orjson
import sqlalchemy as sa
import zstandard
from alembic import op, util

from scan_core.dates import Date
from scan_core.dates.parsing import read_again
from scan_core.targets.corrections import unchanged_stretches
from scan_core.text.revisions import OffsetMap

revision = "0007"
down_revision = "0006"

_MARK_DELETED = """
UPDATE documents SET is_deleted = TRUE WHERE removed_in IS NOT NULL AND EXISTS (
    SELECT 1 FROM documents AS last
    WHERE last.corpus_id = documents.corpus_id AND last.key = documents.key AND last.removed_in >= documents.removed_in
    AND NOT EXISTS (
        SELECT 1 FROM documents AS next JOIN segments ON segments.id = next.segment_id
        WHERE next.corpus_id = last.corpus_id AND next.key = last.key AND segments.version = last.removed_in
    )
)
"""
_IS_ORPHAN = "jobs.corpus_id NOT IN (SELECT id FROM corpora WHERE name IS NOT NULL)"
_REVOKE_KEYS = f"""
UPDATE api_keys SET revoked_at = :now WHERE revoked_at IS NULL
AND corpus IN (SELECT corpus FROM jobs WHERE {_IS_ORPHAN})
AND NOT EXISTS (SELECT 1 FROM corpora WHERE name = api_keys.corpus AND created_at <= api_keys.created_at)
"""
_EXAMPLES_READ = 100  # of a sense
_inventories = sa.table(
    "inventories",
    sa.column("corpus_id"),
    sa.column("word"),
    sa.column("headword"),
    sa.column("senses", sa.JSON),
    sa.column("texts"),
    sa.column("updated_at", sa.DateTime(timezone=True)),
)
# A correction removed one revision in the very version in which it published the next.
_CORRECTIONS = sa.text(
    """
    SELECT later.corpus_id, later.number AS later, earlier.number AS earlier, segments.version
    FROM documents AS earlier
    JOIN documents AS later ON later.corpus_id = earlier.corpus_id AND later.key = earlier.key
    JOIN segments ON segments.id = later.segment_id AND segments.version = earlier.removed_in
    WHERE earlier.removed_in IS NOT NULL
    """
)
_TEXT = sa.text("SELECT text FROM documents WHERE corpus_id = :corpus_id AND number = :number")
_corpora = sa.table("corpora", sa.column("id"), sa.column("pipeline", sa.JSON))
_dates = sa.table("documents", *map(sa.column, ("corpus_id", "number", "segment_id")), sa.column("date", sa.JSON))
_SEGMENTS = sa.text("SELECT id FROM segments WHERE corpus_id = :corpus_id")
_OTHER_ARRAYS = sa.text(f"DELETE FROM segment_arrays WHERE rules != :rules AND segment_id IN ({_SEGMENTS})")
_ARRAYS = sa.text("SELECT head, body FROM segment_arrays WHERE segment_id = :segment_id")
_TEXTS = sa.text("SELECT number, text FROM documents WHERE segment_id = :segment_id ORDER BY number")
_ANNOTATE = sa.text("UPDATE documents SET annotation = :annotation WHERE corpus_id = :corpus_id AND number = :number")


def upgrade() -> None:
    op.execute("DELETE FROM segments WHERE version IS NULL")  # an upload that was cut short starts again
    _mark_deletions()
    _keep_inventory_versions()
    _align_corrections()
    _keep_annotations()
    _refine_dates()
    _make_room_for_reindexing()


def _mark_deletions() -> None:
    """Tell deleted documents from replaced ones, and remove what deleted corpora left behind."""
    op.add_column("corpora", sa.Column("erasures", sa.Integer(), server_default="0", nullable=False))
    for name in ("is_deleted", "is_erased"):
        op.add_column("documents", sa.Column(name, sa.Boolean(), server_default=sa.false(), nullable=False))
    op.execute(_MARK_DELETED)
    op.execute("UPDATE corpora SET erasures = 1 WHERE id IN (SELECT corpus_id FROM documents WHERE is_deleted)")

    # Only its jobs show that a name once meant another corpus. Workers discard the files of jobs that are gone.
    now = sa.bindparam("now", datetime.datetime.now(datetime.UTC), sa.DateTime(timezone=True))
    op.execute(sa.text(_REVOKE_KEYS).bindparams(now))
    op.execute(f"DELETE FROM jobs WHERE {_IS_ORPHAN}")


def _keep_inventory_versions() -> None:
    """Keep every version of an inventory, and the settings of a model as they were asked for."""
    op.add_column("models", sa.Column("asked", sa.JSON(), nullable=True))
    op.add_column("inventories", sa.Column("texts", sa.Integer(), nullable=False, server_default="0"))
    versions = op.create_table(
        "inventory_versions",
        sa.Column("corpus_id", sa.Integer(), nullable=False),
        sa.Column("word", sa.String(), nullable=False),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("headword", sa.String(), nullable=False),
        sa.Column("action", sa.String(), nullable=False),
        sa.Column("undoes", sa.Integer(), nullable=True),
        sa.Column("summary", sa.String(), nullable=False),
        sa.Column("editor", sa.String(), nullable=True),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("senses", sa.Integer(), nullable=False),
        sa.Column("digest", sa.String(), nullable=False),
        sa.Column("data", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(
            ["corpus_id"], ["corpora.id"], name="fk_inventory_versions_corpus_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("corpus_id", "word", "version", name="pk_inventory_versions"),
    )
    op.create_index("ix_inventory_versions_corpus_id_headword", "inventory_versions", ["corpus_id", "headword"])

    connection = op.get_bind()
    for key in connection.execute(sa.select(_inventories.c.corpus_id, _inventories.c.word)).mappings().all():
        row = connection.execute(_inventories.select().filter_by(**key)).one()
        texts = sum(1 + min(len(sense["examples"]), _EXAMPLES_READ) for sense in row.senses)
        connection.execute(_inventories.update().filter_by(**key).values(texts=texts))
        content = orjson.dumps(row.senses, option=orjson.OPT_SORT_KEYS)
        first = {
            "version": 1,
            "headword": row.headword,
            "action": "put",
            "summary": "Added the senses that it had when its history began.",
            "created_at": row.updated_at,
            "senses": len(row.senses),
            "digest": hashlib.sha256(content).hexdigest(),
            "data": zstandard.compress(content),
        }
        connection.execute(versions.insert(), {**key, **first})


def _align_corrections() -> None:
    """Keep what each correction left of a document, and what tells a repeated edit from a new one."""
    op.add_column("edits", sa.Column("idempotency_key", sa.String(), nullable=True))
    op.add_column("edits", sa.Column("fingerprint", sa.String(), nullable=True))
    alignments = op.create_table(
        "alignments",
        sa.Column("corpus_id", sa.Integer(), nullable=False),
        sa.Column("later", sa.Integer(), nullable=False),
        sa.Column("earlier", sa.Integer(), nullable=False),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("stretches", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(["corpus_id"], ["corpora.id"], name="fk_alignments_corpus_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("corpus_id", "later", "earlier", name="pk_alignments"),
    )
    connection = op.get_bind()
    for row in connection.execute(_CORRECTIONS).all():
        blobs = (connection.scalar(_TEXT, {"corpus_id": row.corpus_id, "number": n}) for n in (row.earlier, row.later))
        stretches = unchanged_stretches(OffsetMap.between(*(zstandard.decompress(blob).decode() for blob in blobs)))
        connection.execute(alignments.insert().values(**row._asdict(), stretches=stretches))


def _keep_annotations() -> None:
    """Move the tokens, lemmas and tags that files brought from the segments to the documents' own rows."""
    op.add_column("documents", sa.Column("annotation", sa.LargeBinary(), nullable=True))
    supplied = util.load_python_file(Path(__file__).parents[1], "supplied_tokens.py")
    connection = op.get_bind()
    for corpus_id, pipeline in connection.execute(_corpora.select()).all():
        rules = pipeline.pop("rules", 1)
        connection.execute(_corpora.update().filter_by(id=corpus_id).values(pipeline=pipeline))
        connection.execute(_OTHER_ARRAYS, {"corpus_id": corpus_id, "rules": rules})
        for segment_id in connection.scalars(_SEGMENTS, {"corpus_id": corpus_id}).all():
            rows = connection.execute(_TEXTS, {"segment_id": segment_id}).all()
            texts = [zstandard.decompress(row.text).decode() for row in rows]
            for head, body in connection.execute(_ARRAYS, {"segment_id": segment_id}).all():
                if values := [
                    {"corpus_id": corpus_id, "number": rows[place].number, "annotation": annotation}
                    for place, annotation in supplied.annotations_in(head, body, texts, pipeline, rules)
                ]:
                    connection.execute(_ANNOTATE, values)


def _refine_dates() -> None:
    """Give weeks, quarters and worded dates the precision that they were written with. No document leaves its year."""
    connection = op.get_bind()
    its_row = _dates.update().filter_by(corpus_id=sa.bindparam("corpus"), number=sa.bindparam("revision"))
    for segment_id in connection.scalars(sa.text("SELECT id FROM segments")).all():
        changes = []
        for row in connection.execute(_dates.select().filter_by(segment_id=segment_id)):
            old = Date(**row.date)
            if not old.day and (new := read_again(old)) != old and new.year == old.year:
                changes.append({"corpus": row.corpus_id, "revision": row.number, "date": vars(new)})
        if changes:
            connection.execute(its_row, changes)


def _make_room_for_reindexing() -> None:
    """A segment has one set of arrays. Those of the rules 1 and 2 count as outdated versions of the index."""
    with op.batch_alter_table("segment_arrays") as table:
        table.drop_constraint("pk_segment_arrays", type_="primary")
        table.create_primary_key("pk_segment_arrays", ["segment_id"])
        table.alter_column("rules", new_column_name="index_version", server_default=None)
    op.drop_column("corpora", "earlier_pipelines")
    op.add_column("corpora", sa.Column("index_version", sa.Integer(), server_default="0", nullable=False))
    op.add_column("models", sa.Column("present_target", sa.JSON(), nullable=True))
    op.add_column("models", sa.Column("uses_changed", sa.Boolean(), server_default=sa.false(), nullable=False))
    op.create_table(
        "former_keys",
        sa.Column("corpus_id", sa.Integer(), nullable=False),
        sa.Column("key", sa.String(), nullable=False),
        sa.Column("former", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(["corpus_id"], ["corpora.id"], name="fk_former_keys_corpus_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("corpus_id", "key", "former", name="pk_former_keys"),
    )
