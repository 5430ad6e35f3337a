import sqlalchemy as sa

from app.state.db import Timestamp, metadata, owner

# Every state that a word's inventory has had. It outlives the row in `inventories`, which repeats the last.
inventory_versions = sa.Table(
    "inventory_versions",
    metadata,
    owner("corpus_id", "corpora", primary_key=True),
    sa.Column("word", sa.String, primary_key=True),
    sa.Column("version", sa.Integer, primary_key=True),  # from 1
    sa.Column("headword", sa.String, nullable=False),
    sa.Column("action", sa.String, nullable=False),
    sa.Column("undoes", sa.Integer),  # the version that an undo took back
    sa.Column("summary", sa.String, nullable=False),
    sa.Column("editor", sa.String),
    sa.Column("created_at", Timestamp, nullable=False),
    sa.Column("senses", sa.Integer, nullable=False),  # how many. It has none after a deletion
    sa.Column("digest", sa.String, nullable=False),  # the SHA-256 of their JSON, with sorted keys
    sa.Column("data", sa.LargeBinary, nullable=False),  # that JSON in a zstd frame
    sa.Index(None, "corpus_id", "headword"),
)
