"""Keep every version of an inventory, and the settings of a model as they were asked for."""

import hashlib

import orjson
import sqlalchemy as sa
import zstandard
from alembic import op

revision = "0008"
down_revision = "0007"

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


def upgrade() -> None:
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
