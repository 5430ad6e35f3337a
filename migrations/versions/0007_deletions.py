"""Tell deleted documents from replaced ones, and remove what deleted corpora left behind."""

import datetime

import sqlalchemy as sa
from alembic import op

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


def upgrade() -> None:
    op.add_column("corpora", sa.Column("erasures", sa.Integer(), server_default="0", nullable=False))
    for name in ("is_deleted", "is_erased"):
        op.add_column("documents", sa.Column(name, sa.Boolean(), server_default=sa.false(), nullable=False))
    op.execute(_MARK_DELETED)
    op.execute("UPDATE corpora SET erasures = 1 WHERE id IN (SELECT corpus_id FROM documents WHERE is_deleted)")

    # Only its jobs show that a name once meant another corpus. Workers discard the files of jobs that are gone.
    now = sa.bindparam("now", datetime.datetime.now(datetime.UTC), sa.DateTime(timezone=True))
    op.execute(sa.text(_REVOKE_KEYS).bindparams(now))
    op.execute(f"DELETE FROM jobs WHERE {_IS_ORPHAN}")
