import sqlalchemy as sa

from app.state.db import Timestamp, metadata

api_keys = sa.Table(
    "api_keys",
    metadata,
    sa.Column("name", sa.String, primary_key=True),
    sa.Column("digest", sa.String, nullable=False, unique=True),  # SHA-256; a key is random, so it needs no salt
    sa.Column("role", sa.String, nullable=False),
    sa.Column("corpus", sa.String),  # the only one that it may use, which need not exist yet. It goes with that.
    sa.Column("created_at", Timestamp, nullable=False),
    sa.Column("revoked_at", Timestamp),  # the row stays, so that revoking the last key does not open the service
)
