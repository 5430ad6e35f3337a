"""Keep what each correction left of a document, and what tells a repeated edit from a new one."""

import sqlalchemy as sa
import zstandard
from alembic import op

from scan_core.targets.corrections import unchanged_stretches
from scan_core.text.revisions import OffsetMap

revision = "0009"
down_revision = "0008"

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


def upgrade() -> None:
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
