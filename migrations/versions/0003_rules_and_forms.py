"""Let a segment be indexed under several versions of the rules, and record texts' hashes and models' forms."""

import hashlib

import sqlalchemy as sa
import zstandard
from alembic import op

revision = "0003"
down_revision = "0002"

_documents = sa.table(
    "documents", *map(sa.column, ("corpus_id", "number", "segment_id", "text_hash")), sa.column("text", sa.LargeBinary)
)


def upgrade() -> None:
    op.add_column("corpora", sa.Column("earlier_pipelines", sa.JSON(), nullable=True))
    op.add_column("models", sa.Column("forms", sa.JSON(), nullable=True))
    op.add_column("segment_arrays", sa.Column("rules", sa.Integer(), server_default="1", nullable=False))
    with op.batch_alter_table("segment_arrays") as table:
        table.drop_constraint("pk_segment_arrays", type_="primary")
        table.create_primary_key("pk_segment_arrays", ["segment_id", "rules"])

    op.add_column("documents", sa.Column("text_hash", sa.BigInteger(), server_default="0", nullable=False))
    connection = op.get_bind()
    update = _documents.update().filter_by(corpus_id=sa.bindparam("corpus"), number=sa.bindparam("document"))
    for segment_id in connection.scalars(sa.select(_documents.c.segment_id).distinct()).all():
        rows = connection.execute(_documents.select().filter_by(segment_id=segment_id)).all()
        hashes = [{"corpus": row.corpus_id, "document": row.number, "text_hash": _hash(row.text)} for row in rows]
        connection.execute(update, hashes)
    op.create_index(op.f("ix_documents_corpus_id_text_hash"), "documents", ["corpus_id", "text_hash"], unique=False)


def _hash(frame: bytes) -> int:
    text = zstandard.decompress(frame).decode().strip().replace("\r\n", "\n")
    return int.from_bytes(hashlib.sha256(text.encode()).digest()[:8], signed=True)
